//! Reading the owner's files: finding them, decoding them and taking typed values out of TOML, YAML
//! and HTML.

pub mod data;
pub mod date;
mod document;
mod fields;
pub mod html;
pub mod sheet;
mod snapshot;
mod toml;
mod tree;
mod unknown_keys;
mod walk;
mod yaml;

pub use document::{Document, Syntax};
pub use fields::{COMMAS, Fields, Leftover, as_flag};
pub use snapshot::{DATA, FOLDERS, SETTINGS_FILE, Snapshot, Stamp, TEMPLATES};
pub use tree::bare_value;
pub use walk::{OUTPUT_MARK, SourceFile, is_skipped};

use crate::problem::{Fault, Problem};
use std::io::Read;
use std::path::Path;

/// The largest text file that is read. Other files are copied, whatever their size.
pub const MAX_TEXT_BYTES: u64 = 32 << 20;

/// The text of the file `name` at `path`: UTF-8, or UTF-16 with a byte-order mark. Lines end in `\n`,
/// and there is no NUL in it.
pub fn read_text(path: &Path, name: &str) -> Result<String, Problem> {
    let mut bytes = Vec::with_capacity(16 << 10);
    std::fs::File::open(path)
        .and_then(|file| file.take(MAX_TEXT_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| Problem::io(name, "read this file", &error))?;
    if bytes.len() as u64 > MAX_TEXT_BYTES {
        let cause = format!("this file is over the limit of {} MB", MAX_TEXT_BYTES >> 20);
        return Err(Fault::new(cause, "split it, or move it to static/ to publish it as it is").in_file(name));
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if malformed || memchr::memchr(0, text.as_bytes()).is_some() {
        let line = line_at(&text, text.find(['\u{fffd}', '\0']).unwrap_or(0));
        let format = if name.to_lowercase().ends_with(".csv") { "“CSV UTF-8”" } else { "UTF-8" };
        let fault = Fault::new("this file is not valid UTF-8 text", format!("save it again as {format}"));
        return Err(fault.at(name, line));
    }
    Ok(match memchr::memchr(b'\r', text.as_bytes()) {
        Some(_) => text.replace("\r\n", "\n").replace('\r', "\n"),
        None => text.into_owned(),
    })
}

/// Whether `c` is a character that XML has no way to write.
pub fn is_unprintable(c: char) -> bool {
    (c < ' ' && !matches!(c, '\n' | '\t')) || matches!(c, '\u{fffe}' | '\u{ffff}')
}

/// `text` with `stand_in` for each character that [`is_unprintable`].
pub fn printable(text: String, stand_in: &str) -> String {
    // Few texts have a byte that could start one, and a loop without branches is quick to tell.
    let is_suspect = |byte: u8| ((byte < b' ') & (byte != b'\n') & (byte != b'\t')) | (byte == 0xef);
    let may_have_one = text.bytes().fold(false, |found, byte| found | is_suspect(byte));
    if may_have_one { text.replace(is_unprintable, stand_in) } else { text }
}

/// The line, counted from 1, that holds the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    Lines::new(text, 1).at(offset)
}

/// Turns byte offsets into line numbers, in linear time overall when the offsets mostly rise.
pub struct Lines<'a> {
    text: &'a [u8],
    offset: usize,
    line: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, first_line: usize) -> Self {
        Self { text: text.as_bytes(), offset: 0, line: first_line }
    }

    pub fn at(&mut self, offset: usize) -> usize {
        let offset = offset.min(self.text.len());
        let between = &self.text[offset.min(self.offset)..offset.max(self.offset)];
        let breaks = memchr::memchr_iter(b'\n', between).count();
        self.line = if offset < self.offset { self.line - breaks } else { self.line + breaks };
        self.offset = offset;
        self.line
    }
}
