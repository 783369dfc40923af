//! What TOML, YAML and JSON are parsed into. A value keeps the text that was typed, and its line.

use crate::problem::Fault;
use serde_json::Value;

/// Why a block can't be parsed, and on which of its lines.
pub(super) type SyntaxError = (usize, Fault);

pub(super) type Table = Vec<(String, Node)>;

#[derive(Clone, Debug)]
pub(super) struct Node {
    /// Counted from the start of the block. Under a key, it is the key's line.
    pub line: usize,
    pub shape: Shape,
}

#[derive(Clone, Debug)]
pub(super) enum Shape {
    /// A key with nothing after it.
    Empty,
    Quoted(String),
    /// Typed without quotes. It is a number, a flag or text, as its key requires.
    Bare(String),
    List(Vec<Node>),
    Table(Table),
}

impl Node {
    pub fn text(&self) -> Option<&str> {
        match &self.shape {
            Shape::Quoted(text) | Shape::Bare(text) => Some(text),
            _ => None,
        }
    }

    pub fn child(&self, key: &str) -> Option<&Node> {
        let Shape::Table(table) = &self.shape else { return None };
        table.iter().find(|(name, _)| name == key).map(|(_, node)| node)
    }

    pub fn item(&self, index: usize) -> Option<&Node> {
        let Shape::List(items) = &self.shape else { return None };
        items.get(index)
    }

    /// Calls `visit` with each text in this value, the key that it stands under, and how many tables
    /// lie between.
    pub fn each_text<'a>(
        &'a self,
        key: &'a str,
        depth: usize,
        visit: &mut impl FnMut(&'a Self, &'a str, usize),
    ) {
        match &self.shape {
            Shape::List(items) => items.iter().for_each(|item| item.each_text(key, depth, visit)),
            Shape::Table(table) => table.iter().for_each(|(key, node)| node.each_text(key, depth + 1, visit)),
            _ => visit(self, key, depth),
        }
    }

    fn overlay(&mut self, upper: Self) {
        let key_of = |item: &Self| item.child("key").and_then(Self::text).map(String::from);
        match (&mut self.shape, upper.shape) {
            (Shape::Table(lower), Shape::Table(upper)) => overlay(lower, upper),
            (Shape::List(lower), Shape::List(upper)) if lower.iter().any(|item| key_of(item).is_some()) => {
                for item in upper {
                    match lower.iter_mut().find(|under| key_of(under) == key_of(&item)) {
                        Some(under) => under.overlay(item),
                        None => lower.push(item),
                    }
                }
            }
            (_, shape) => *self = Self { line: upper.line, shape },
        }
    }

    /// For templates. Where a text `must_be_quoted`, as in TOML and JSON, `2.50` can only be a number.
    pub fn to_value(&self, must_be_quoted: bool) -> minijinja::Value {
        match &self.shape {
            Shape::Empty => ().into(),
            Shape::Quoted(text) => text.as_str().into(),
            Shape::Bare(text) if is_null(text) => ().into(),
            Shape::Bare(text)
                if must_be_quoted
                    && text.contains(['.', 'e', 'E'])
                    && let Ok(number) = text.parse::<f64>() =>
            {
                number.into()
            }
            Shape::Bare(text) => bare_value(text),
            Shape::List(items) => items.iter().map(|item| item.to_value(must_be_quoted)).collect(),
            Shape::Table(table) => minijinja::Value::from_pairs(
                table.iter().map(|(key, node)| (key.as_str(), node.to_value(must_be_quoted))),
            ),
        }
    }

    /// For serde, which needs to be told a number from text.
    pub fn to_json(&self) -> Value {
        match &self.shape {
            Shape::Empty => Value::Null,
            Shape::Quoted(text) => text.as_str().into(),
            Shape::Bare(text) => (text.parse::<bool>().map(Value::from).ok())
                .or_else(|| text.parse::<i64>().map(Value::from).ok())
                .or_else(|| serde_json::Number::from_f64(text.parse().ok()?).map(Value::from))
                .unwrap_or_else(|| text.as_str().into()),
            Shape::List(items) => items.iter().map(Self::to_json).collect(),
            Shape::Table(table) => table.iter().map(|(key, node)| (key, node.to_json())).collect(),
        }
    }
}

/// Whether `text`, without quotes, stands for no value.
pub(super) fn is_null(text: &str) -> bool {
    text == "null" || text == "~"
}

/// Lays `upper` over `lower`. Tables are merged, and so are the items of two lists that have the same `key`.
pub(super) fn overlay(lower: &mut Table, upper: Table) {
    for (key, node) in upper {
        match lower.iter_mut().find(|(name, _)| name.eq_ignore_ascii_case(&key)) {
            Some((_, under)) => under.overlay(node),
            None => lower.push((key, node)),
        }
    }
}

/// What was typed without quotes. It is a number only if it would show as it was typed: `3.10` and `007` are text.
pub fn bare_value(text: &str) -> minijinja::Value {
    let number =
        text.parse::<i64>().map(minijinja::Value::from).or(text.parse::<f64>().map(minijinja::Value::from));
    match number {
        _ if ["true", "True", "TRUE"].contains(&text) => true.into(),
        _ if ["false", "False", "FALSE"].contains(&text) => false.into(),
        Ok(number) if text.ends_with(|c: char| c.is_ascii_digit()) && number.to_string() == text => number,
        _ => text.into(),
    }
}
