//! Takes typed values out of a table, key by key. A bad value is reported with its line and read as
//! absent, so one pass finds every mistake in a file. The keys that were asked for are the valid ones.

use super::document::{Document, Step};
use super::unknown_keys::FinishedTable;
use crate::problem::{Fault, suggest};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use serde_path_to_error::Segment;

pub struct Fields<'d> {
    document: &'d Document<'d>,
    path: Vec<Step>,
    map: Map<String, Value>,
    asked: Vec<&'d str>,
}

impl<'d> Fields<'d> {
    pub(super) fn new(document: &'d Document<'d>, path: Vec<Step>, map: Map<String, Value>) -> Self {
        Self { document, path, map, asked: Vec::new() }
    }

    fn path_to(&self, key: &str) -> Vec<Step> {
        self.path.iter().cloned().chain([Step::Key(key.to_owned())]).collect()
    }

    pub fn line(&self, key: &str) -> usize {
        self.document.line(&self.path_to(key))
    }

    /// Reports `fault` at `key`, or at this table if the key is absent.
    pub fn reject(&self, key: &str, fault: Fault) {
        if self.document.has_room_for_problems() {
            self.document.report(&self.path_to(key), fault);
        }
    }

    pub fn has(&self, key: &str) -> bool {
        self.map.contains_key(key)
    }

    /// Of the keys that nothing has asked for yet.
    pub fn keys_set_to_true(&self) -> impl Iterator<Item = &str> {
        self.map.iter().filter(|(_, value)| **value == true).map(|(key, _)| key.as_str())
    }

    /// Hugo reads keys in any letter case, and `Draft: true` must not be published.
    fn take(&mut self, key: &'d str) -> Option<Value> {
        self.asked.push(key);
        let written = self.map.keys().find(|written| written.eq_ignore_ascii_case(key))?.clone();
        self.map.remove(&written).filter(|value| !value.is_null())
    }

    fn expect<T>(&self, key: &str, value: Option<T>, kind: &str, example: &str) -> Option<T> {
        if value.is_none() {
            self.reject(
                key,
                Fault::new(format!("`{key}` must be {kind}"), format!("write it like {example}")),
            );
        }
        value
    }

    /// Trimmed text; blank text is absent.
    pub fn text(&mut self, key: &'d str) -> Option<String> {
        let value = self.take(key)?;
        self.expect(key, as_text(value), "printable text", "\"some words\"").filter(|text| !text.is_empty())
    }

    /// Text that must be there. `fix` says what to write if it is not.
    pub fn required(&mut self, key: &'d str, fix: &str) -> Option<String> {
        let text = self.take(key).and_then(as_text).filter(|text| !text.is_empty());
        if text.is_none() {
            self.reject(key, Fault::new(format!("`{key}` is missing, empty or not text"), fix));
        }
        text
    }

    /// The result of a check on the value of `key`, with its fault reported.
    pub fn check<T>(&self, key: &str, result: Result<T, Fault>) -> Option<T> {
        result.map_err(|fault| self.reject(key, fault)).ok()
    }

    pub fn parsed<T>(&mut self, key: &'d str, parse: impl FnOnce(&str) -> Result<T, Fault>) -> Option<T> {
        let text = self.text(key)?;
        self.check(key, parse(&text))
    }

    /// One of the named `options`.
    pub fn choice<T: Copy>(&mut self, key: &'d str, options: &[(&str, T)]) -> Option<T> {
        self.parsed(key, |text| {
            let found = options.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
            found.map(|&(_, value)| value).ok_or_else(|| {
                let names: Vec<_> = options.iter().map(|&(name, _)| name).collect();
                Fault::new(format!("`{text}` is not a choice for `{key}`"), suggest(text, &names))
            })
        })
    }

    pub fn flag(&mut self, key: &'d str) -> Option<bool> {
        let flag = as_text(self.take(key)?).and_then(|text| match text.to_lowercase().as_str() {
            "true" | "yes" => Some(true),
            "false" | "no" => Some(false),
            _ => None,
        });
        self.expect(key, flag, "true or false", "true")
    }

    pub fn number(&mut self, key: &'d str, range: std::ops::RangeInclusive<i32>) -> Option<i32> {
        let number = as_text(self.take(key)?).and_then(|text| text.parse().ok());
        let number = number.filter(|number| range.contains(number));
        self.expect(key, number, &format!("a whole number from {} to {}", range.start(), range.end()), "10")
    }

    /// A list of texts. One text alone is a list of one.
    pub fn texts(&mut self, key: &'d str) -> Vec<String> {
        let texts: Option<Vec<_>> = match self.take(key) {
            None => return Vec::new(),
            Some(Value::Array(items)) => items.into_iter().map(as_text).collect(),
            Some(single) => as_text(single).map(|text| vec![text]),
        };
        let mut texts = self.expect(key, texts, "a list of texts", "[\"one\", \"two\"]").unwrap_or_default();
        texts.retain(|text| !text.is_empty());
        texts
    }

    pub fn each_parsed<T>(&mut self, key: &'d str, parse: impl Fn(&str) -> Result<T, Fault>) -> Vec<T> {
        self.texts(key).iter().filter_map(|text| self.check(key, parse(text))).collect()
    }

    /// The table at `key`, which is empty if absent.
    pub fn table(&mut self, key: &'d str) -> Fields<'d> {
        let map = self.take(key).and_then(|value| self.expect(key, as_table(value), "a table", "[name]"));
        Fields::new(self.document, self.path_to(key), map.unwrap_or_default())
    }

    pub fn tables(&mut self, key: &'d str) -> Vec<Fields<'d>> {
        let maps: Option<Vec<_>> = match self.take(key) {
            None => return Vec::new(),
            Some(Value::Array(items)) => items.into_iter().map(as_table).collect(),
            Some(_) => None,
        };
        let maps = self.expect(key, maps, "a list of tables", &format!("[[{key}]], with double brackets"));
        let path = |index| self.path_to(key).into_iter().chain([Step::Index(index)]).collect();
        let table = |(index, map)| Fields::new(self.document, path(index), map);
        maps.into_iter().flatten().enumerate().map(table).collect()
    }

    /// A value that reads itself through serde.
    pub fn typed<T: DeserializeOwned>(&mut self, key: &'d str) -> Option<T> {
        let error = match serde_path_to_error::deserialize(self.take(key)?) {
            Ok(value) => return Some(value),
            Err(error) => error,
        };
        let mut path = self.path_to(key);
        path.extend(error.path().iter().filter_map(|segment| match segment {
            Segment::Map { key } => Some(Step::Key(key.clone())),
            Segment::Seq { index } => Some(Step::Index(*index)),
            _ => None,
        }));
        let message = error.inner().to_string();
        // serde words it as "unknown field `a`, expected one of `b`, `c`".
        let quoted: Vec<_> = message.split('`').skip(1).step_by(2).collect();
        let fault = match quoted.split_first() {
            Some((word, valid)) if message.starts_with("unknown ") => {
                path.push(Step::Key((*word).to_owned()));
                Fault::new(format!("unknown name `{word}` in `{key}`"), suggest(word, valid))
            }
            _ => Fault::new(format!("in `{key}`: {message}"), "correct this value"),
        };
        self.document.report(&path, fault);
        None
    }

    /// Has every key that nothing asked for reported.
    pub fn finish(self) {
        self.finish_advising("");
    }

    /// As [`Self::finish`], with `advice` added to the fix for an unknown key.
    pub fn finish_advising(self, advice: &'static str) {
        let valid = self.asked.iter().map(|&key| key.to_owned()).collect();
        let unknown = self.map.into_iter().map(|(key, _)| key).collect();
        self.document.note_finished(FinishedTable { path: self.path, valid, unknown, advice });
    }

    /// The keys that nothing asked for, where those are tolerated.
    pub fn into_unused(self) -> impl Iterator<Item = String> {
        self.map.into_iter().map(|(key, _)| key)
    }
}

/// Numbers count as text, since YAML reads `title: 1984` as one.
fn as_text(value: Value) -> Option<String> {
    match value {
        Value::String(text) => (!text.contains(super::is_unprintable)).then(|| text.trim().to_owned()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}

fn as_table(value: Value) -> Option<Map<String, Value>> {
    match value {
        Value::Object(map) => Some(map),
        _ => None,
    }
}
