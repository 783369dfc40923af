//! A block of TOML or YAML, parsed into one kind of tree. Positions are not kept: the line of a value
//! is looked up again only when there is something to say about it.

use super::unknown_keys::FinishedTable;
use super::{Fields, line_at};
use crate::problem::{Fault, Problem};
use serde_json::{Map, Value};
use std::cell::RefCell;
use std::ops::Range;
use toml::de::{DeTable, DeValue};

const MAX_BYTES: usize = 256 << 10;
const MOST_PROBLEMS: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Toml,
    Yaml,
}

/// One step on the way from the top of a document to a value.
#[derive(Clone, Debug)]
pub(super) enum Step {
    Key(String),
    Index(usize),
}

pub struct Document<'a> {
    file: &'a str,
    /// The whole file, of which `block` is the TOML or YAML.
    text: &'a str,
    block: Range<usize>,
    syntax: Syntax,
    problems: RefCell<Vec<Problem>>,
    finished: RefCell<Vec<FinishedTable>>,
}

impl<'a> Document<'a> {
    pub fn new(file: &'a str, text: &'a str, block: Range<usize>, syntax: Syntax) -> Self {
        Self { file, text, block, syntax, problems: RefCell::default(), finished: RefCell::default() }
    }

    /// The top-level keys, or `None` after a syntax error.
    pub fn fields(&self) -> Option<Fields<'_>> {
        let parsed = match self.syntax {
            _ if self.block.len() > MAX_BYTES => {
                let cause = format!("these settings are over the limit of {} KB", MAX_BYTES >> 10);
                Err((1, Fault::new(cause, "move long text into the body of a page")))
            }
            Syntax::Toml => self.parse_toml(),
            Syntax::Yaml => self.parse_yaml(),
        };
        let map = parsed.map_err(|(line, fault)| self.report_line(line, fault)).ok()?;
        Some(Fields::new(self, Vec::new(), map))
    }

    pub fn into_problems(self) -> Vec<Problem> {
        let tables = self.finished.take();
        let unknown =
            tables.iter().flat_map(|table| table.unknown.iter().map(|key| table.explain(key, &tables)));
        unknown
            .take_while(|_| self.has_room_for_problems())
            .for_each(|(path, fault)| self.report(&path, fault));
        self.problems.into_inner()
    }

    pub(super) fn note_finished(&self, table: FinishedTable) {
        self.finished.borrow_mut().push(table);
    }

    fn source(&self) -> &'a str {
        &self.text[self.block.clone()]
    }

    fn parse_toml(&self) -> Result<Map<String, Value>, (usize, Fault)> {
        parse_toml(self.source()).or_else(|error| parse_toml(&quote_dates(self.source())).map_err(|_| error))
    }

    fn parse_yaml(&self) -> Result<Map<String, Value>, (usize, Fault)> {
        let fix = "write `key: value`, once for each key, and quote a value that has `: ` or ` #` in it";
        // Strict booleans keep `title: No` a title.
        let options = serde_saphyr::options! { strict_booleans: true, leading_zero_numbers_as_strings: true };
        match serde_saphyr::from_str_with_options(self.source(), options) {
            Ok(Value::Object(mut map)) => {
                // As a number, `title: 1.10` has lost its last digit.
                for (key, value) in map
                    .iter_mut()
                    .filter(|(key, value)| value.is_f64() && ["title", "slug"].contains(&key.as_str()))
                {
                    let line = self
                        .source()
                        .lines()
                        .find_map(|line| line.strip_prefix(key.as_str())?.strip_prefix(':'));
                    if let Some(typed) = line.and_then(|line| line.split_whitespace().next()) {
                        *value = typed.into();
                    }
                }
                Ok(map)
            }
            Ok(Value::Null) => Ok(Map::new()),
            Ok(_) => Err((1, Fault::new("the front matter is not a set of keys and values", fix))),
            Err(error) => {
                let message = error.without_snippet().to_string();
                // The position in the message counts from the block, not from the top of the file.
                let cause = message.split(" at line ").next().unwrap_or_default();
                let line = error.location().map_or(1, |location| location.line() as usize);
                Err((line, Fault::new(format!("invalid YAML: {cause}"), fix)))
            }
        }
    }

    pub(super) fn report(&self, path: &[Step], fault: Fault) {
        self.report_line(self.line_in_block(path), fault);
    }

    /// The line of the file on which the value at `path` stands, or else its nearest parent.
    pub(super) fn line(&self, path: &[Step]) -> usize {
        self.line_in_file(self.line_in_block(path))
    }

    fn line_in_file(&self, line_in_block: usize) -> usize {
        line_at(self.text, self.block.start) + line_in_block.max(1) - 1
    }

    fn report_line(&self, line_in_block: usize, fault: Fault) {
        let problem = fault.at(self.file, self.line_in_file(line_in_block)).quoting(self.text);
        self.problems.borrow_mut().push(problem);
    }

    /// Each look-up reads the block again, so a file full of mistakes is reported only this far.
    pub(super) fn has_room_for_problems(&self) -> bool {
        self.problems.borrow().len() < MOST_PROBLEMS
    }

    fn line_in_block(&self, path: &[Step]) -> usize {
        match self.syntax {
            Syntax::Toml => line_at(self.source(), toml_offset(self.source(), path)),
            Syntax::Yaml => yaml_line(self.source(), path),
        }
    }
}

fn parse_toml(source: &str) -> Result<Map<String, Value>, (usize, Fault)> {
    let table = DeTable::parse(source).map_err(|error| {
        let offset = source.floor_char_boundary(error.span().map_or(0, |span| span.start));
        let line = line_at(source, offset);
        let is_odd_space = |c: char| c.is_whitespace() && !c.is_ascii();
        let fix = match source.lines().nth(line - 1) {
            Some(text) if text.contains(is_odd_space) => {
                "this line has a no-break or wide space: type a plain one"
            }
            _ => "write `key = \"value\"`, once for each key, with straight quotes around text",
        };
        // The quoted line is cut short, so a fault far along it is quoted here.
        let before = source[..offset].rsplit('\n').next().unwrap_or_default();
        let tail = &before[before.floor_char_boundary(before.len().saturating_sub(30))..];
        let place = if before.len() > 100 { format!(", after `…{tail}`") } else { String::new() };
        (line, Fault::new(format!("invalid TOML: {}{place}", error.message()), fix))
    })?;
    Ok(from_toml_table(table.into_inner()))
}

/// Quotes the values that are typed like dates. TOML's own syntax for them is narrow, and as text they
/// are either understood or refused with the real reason.
fn quote_dates(source: &str) -> String {
    let is_date = |value: &str| {
        value.starts_with(|c: char| c.is_ascii_digit())
            && value.matches(['-', '/', '.']).count() >= 2
            && value.chars().all(|c| c.is_ascii_digit() || "-/.:+ TZ".contains(c))
    };
    let quote = |line: &str| match line.split_once('=') {
        Some((key, value)) if is_date(value.trim()) => format!("{key}= \"{}\"\n", value.trim()),
        _ => format!("{line}\n"),
    };
    source.lines().map(quote).collect()
}

fn from_toml_table(table: DeTable) -> Map<String, Value> {
    table.into_iter().map(|(key, value)| (key.into_inner().into(), from_toml(value.into_inner()))).collect()
}

fn from_toml(value: DeValue) -> Value {
    match value {
        DeValue::String(text) => text.into(),
        DeValue::Boolean(flag) => flag.into(),
        DeValue::Datetime(date) => date.to_string().into(),
        DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
            .map_or_else(|_| number.as_str().into(), Value::from),
        DeValue::Float(number) => {
            number.as_str().parse().map_or_else(|_| number.as_str().into(), Value::Number)
        }
        DeValue::Array(items) => items.into_iter().map(|item| from_toml(item.into_inner())).collect(),
        DeValue::Table(table) => from_toml_table(table).into(),
    }
}

fn toml_offset(source: &str, path: &[Step]) -> usize {
    let top = DeValue::Table(DeTable::parse_recoverable(source).0.into_inner());
    let (mut value, mut offset) = (&top, 0);
    for step in path {
        let next = match step {
            Step::Key(key) => value.get(key.as_str()),
            Step::Index(index) => value.get(*index),
        };
        let Some(next) = next else { break };
        (value, offset) = (next.get_ref(), next.span().start);
    }
    offset
}

/// Follows `path` by indentation. In flow style (`[a, b]`) it stops at the enclosing key.
fn yaml_line(source: &str, path: &[Step]) -> usize {
    let lines: Vec<&str> = source.lines().collect();
    let indent = |line: usize| lines[line].len() - lines[line].trim_start().len();
    let mut at = 0;
    for (depth, step) in path.iter().enumerate() {
        let found = match step {
            Step::Key(key) => {
                (at..lines.len()).filter(|&line| depth > 0 || indent(line) == 0).find(|&line| {
                    let rest =
                        lines[line].trim_start_matches([' ', '-', '"', '\'']).strip_prefix(key.as_str());
                    rest.is_some_and(|rest| rest.trim_start_matches([' ', '"', '\'']).starts_with(':'))
                })
            }
            Step::Index(index) => {
                let is_item = |&line: &usize| lines[line].trim_start().starts_with('-');
                let first = Some(at + 1).filter(|&line| line < lines.len()).filter(is_item);
                first.and_then(|first| {
                    (first..lines.len()).filter(is_item).filter(|&l| indent(l) == indent(first)).nth(*index)
                })
            }
        };
        let Some(found) = found else { break };
        at = found;
    }
    at + 1
}
