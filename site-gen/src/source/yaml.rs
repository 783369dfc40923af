//! YAML as a [`tree`](super::tree), straight from the parser's events, so that `3.10` and `No` stay as
//! they were typed. JSON is YAML too.

use super::tree::{Node, Shape, SyntaxError, Table, is_null};
use crate::problem::Fault;
use granit_parser::{Event, Parser, ScalarStyle, StrInput};
use rustc_hash::{FxHashMap, FxHashSet};

const FIX: &str = "write `key: value`, once for each key, and quote a value that has `: ` or ` #` in it";
/// A few aliases of aliases could otherwise fill the memory. This counts bytes of text, and values.
const MAX_WEIGHT: usize = 1 << 20;
const MAX_DEPTH: usize = 80;

pub(super) fn parse(source: &str) -> Result<Table, SyntaxError> {
    match parse_any(source)?.shape {
        Shape::Table(table) => Ok(table),
        Shape::Empty => Ok(Table::new()),
        _ => Err((1, Fault::new("the front matter is not a set of keys and values", FIX))),
    }
}

pub(super) fn parse_any(source: &str) -> Result<Node, SyntaxError> {
    let (parser, max_weight) = (Parser::new_from_str(source), MAX_WEIGHT.max(source.len() * 2));
    let mut reader = Reader { parser, anchors: FxHashMap::default(), weight: 0, max_weight };
    let top = reader.node(0)?;
    match reader.node(0)? {
        Some(second) => Err(invalid(second.line, "a second document starts here")),
        None => Ok(top.unwrap_or(Node { line: 1, shape: Shape::Empty })),
    }
}

fn invalid(line: usize, cause: &str) -> SyntaxError {
    (line, Fault::new(format!("invalid YAML: {cause}"), FIX))
}

struct Reader<'a> {
    parser: Parser<'a, StrInput<'a>>,
    /// Each with its weight and its height.
    anchors: FxHashMap<usize, (Shape, usize, usize)>,
    weight: usize,
    max_weight: usize,
}

impl Reader<'_> {
    /// The next value, or `None` at the end of the list, table or text that holds it.
    fn node(&mut self, depth: usize) -> Result<Option<Node>, SyntaxError> {
        while let Some(next) = self.parser.next() {
            let (event, span) = next.map_err(|error| invalid(error.marker().line(), &error.info()))?;
            let (line, weight_before) = (span.start.line(), self.weight);
            let (shape, anchor) = match event {
                Event::SequenceEnd { .. } | Event::MappingEnd { .. } => break,
                _ if depth > MAX_DEPTH || self.weight > self.max_weight => {
                    return Err(invalid(line, "this is nested too deeply, or repeats too much"));
                }
                Event::Scalar { value, style, anchor_id, .. } => {
                    self.weight += value.len();
                    let shape = match style {
                        ScalarStyle::Plain { implicit: true, .. } => Shape::Empty,
                        ScalarStyle::Plain { .. } => Shape::Bare(value.into()),
                        _ => Shape::Quoted(value.into()),
                    };
                    (shape, anchor_id)
                }
                Event::SequenceStart { anchor_id, .. } => {
                    let items = std::iter::from_fn(|| self.node(depth + 1).transpose());
                    (Shape::List(items.collect::<Result<_, _>>()?), anchor_id)
                }
                Event::MappingStart { anchor_id, .. } => (Shape::Table(self.table(depth + 1)?), anchor_id),
                Event::Alias { anchor_id, .. } => {
                    let found =
                        self.anchors.get(&anchor_id).filter(|(.., height)| depth + height <= MAX_DEPTH);
                    let (shape, weight, _) =
                        found.ok_or_else(|| invalid(line, "this alias nests too deeply"))?;
                    self.weight += weight;
                    (shape.clone(), 0)
                }
                _ => continue,
            };
            self.weight += 1;
            if anchor != 0 {
                self.anchors.insert(anchor, (shape.clone(), self.weight - weight_before, height(&shape)));
            }
            return Ok(Some(Node { line, shape }));
        }
        Ok(None)
    }

    fn table(&mut self, depth: usize) -> Result<Table, SyntaxError> {
        let (mut table, mut merged, mut keys) = (Table::new(), Table::new(), FxHashSet::default());
        while let Some(key) = self.node(depth)? {
            let name = key.text().ok_or_else(|| invalid(key.line, "a key must be text"))?;
            let shape = match self.node(depth)?.map_or(Shape::Empty, |value| value.shape) {
                Shape::Bare(text) if is_null(&text) => Shape::Empty,
                shape => shape,
            };
            if name == "<<" && matches!(key.shape, Shape::Bare(_)) {
                merge(shape, &mut merged);
            } else if keys.insert(name.to_owned()) {
                table.push((name.to_owned(), Node { line: key.line, shape }));
            } else {
                return Err(invalid(key.line, &format!("`{name}` is given twice")));
            }
        }
        table.extend(merged.into_iter().filter(|(name, _)| keys.insert(name.clone())));
        Ok(table)
    }
}

/// `<<` takes the keys of a table, or of each in a list.
fn merge(shape: Shape, merged: &mut Table) {
    match shape {
        Shape::Table(table) => merged.extend(table),
        Shape::List(tables) => tables.into_iter().for_each(|table| merge(table.shape, merged)),
        _ => {}
    }
}

fn height(shape: &Shape) -> usize {
    let below = match shape {
        Shape::List(items) => items.iter().map(|item| height(&item.shape)).max(),
        Shape::Table(table) => table.iter().map(|(_, node)| height(&node.shape)).max(),
        _ => None,
    };
    below.map_or(0, |below| below + 1)
}
