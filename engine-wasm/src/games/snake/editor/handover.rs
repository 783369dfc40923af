//! A finished maze as it leaves the editor: in a link, or as a level file. `docs/editor.md` specifies the link.

use super::super::v1::Layout;
use super::Sketch;
use crate::code::envelope;
use crate::code::link::{self, Cursor};
use crate::code::varint::Reader;
use crate::name::{clean_name, nickname, nickname_field};

const KEY: &str = "#m=";
/// How much of a text is searched for a link, in bytes. The longest link takes under 700.
const MAX_TEXT: usize = 4000;

impl Sketch {
    /// What follows the editor's address in a link to this maze. Only one without a flaw opens again.
    pub fn fragment(&self, name: &str) -> String {
        let code = &link::fragment(&envelope::seal(&self.0.bytes()))[KEY.len()..];
        String::from(KEY) + code + &clean_name(name).map_or_default(|name| nickname_field(&name))
    }

    /// The maze of the first link in `text`, and its name. `None` if there is none, or it is damaged.
    pub fn linked_in(text: &str) -> Option<(Self, Option<String>)> {
        let text = &text.as_bytes()[..text.len().min(MAX_TEXT)];
        let mut starts = (0..text.len()).filter(|&at| matches!(text[at], b'#' | b'%'));
        let mut cursor = starts.find_map(|at| {
            let mut cursor = Cursor(&text[at..]);
            cursor.skip(KEY.as_bytes()).then_some(cursor)
        })?;
        let payload = envelope::open(&cursor.code()).ok()?;
        let mut reader = Reader::new(&payload);
        let layout = Layout::read(&mut reader).filter(|_| reader.rest().is_empty())?;
        Some((Self(layout), nickname(cursor.0)))
    }

    /// The text of a file for `content/mazes/`.
    pub fn level_file(&self, name: &str) -> String {
        let heading = clean_name(name).map(|name| String::from("name: ") + &name + "\n");
        heading.unwrap_or_default() + &self.0.rows(true).join("\n") + "\n"
    }
}
