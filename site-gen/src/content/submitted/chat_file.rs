//! The texts in a file that holds links: a chat export, a form's answers or a replay, or a zip of them.

use crate::problem::{Fault, Problem};
use crate::source::line_at;
use engine::league::is_text_file;
use std::io::{self, Cursor, Read};
use zip::ZipArchive;

/// Room for a million links. It limits a file, and also all the text in a zip.
const MAX_BYTES: u64 = 256 << 20;
const STANDARD_INPUT: &str = "standard input";

pub struct ChatText {
    /// `None` for standard input.
    pub file: Option<String>,
    /// Its lines end in `\n`.
    pub text: String,
    is_garbled: bool,
}

impl ChatText {
    fn new(file: Option<String>, bytes: &[u8]) -> Self {
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
        Self { file, text: text.replace("\r\n", "\n").replace('\r', "\n"), is_garbled }
    }

    /// Links survive a wrong encoding, but names may not.
    pub fn warning(&self) -> Option<Problem> {
        let at = self.text.find(char::REPLACEMENT_CHARACTER).filter(|_| self.is_garbled)?;
        let fault =
            Fault::new("this is not UTF-8 text, so some names may be wrong", "save it again as UTF-8");
        Some(fault.at(self.file.as_deref().unwrap_or(STANDARD_INPUT), line_at(&self.text, at)).warning())
    }
}

/// Reads the file `name`, or standard input.
pub fn read(opened: io::Result<impl Read>, name: Option<&str>) -> Result<Vec<ChatText>, Problem> {
    let shown = name.unwrap_or(STANDARD_INPUT);
    let bytes = opened.and_then(|source| up_to(MAX_BYTES, source));
    let bytes = bytes.map_err(|error| Problem::io(shown, "read this file", &error))?;
    let bytes = bytes.ok_or_else(|| too_large().in_file(shown))?;
    if bytes.starts_with(b"PK\x03\x04") {
        return unzipped(&bytes).map_err(|fault| fault.in_file(shown));
    }
    Ok(vec![ChatText::new(name.map(String::from), &bytes)])
}

fn unzipped(zip: &[u8]) -> Result<Vec<ChatText>, Fault> {
    let unreadable = |error: &dyn std::error::Error| {
        let fix = "export it again, or pipe the chat in it: unzip -p chat.zip _chat.txt | site-gen verify";
        Fault::new(format!("this zip file can't be read: {error}"), fix)
    };
    let mut archive = ZipArchive::new(Cursor::new(zip)).map_err(|error| unreadable(&error))?;
    let names: Result<Vec<_>, _> = archive.file_names().map(|name| name.map(String::from)).collect();
    let names = names.map_err(|error| unreadable(&error))?;
    let (mut texts, mut room) = (Vec::new(), MAX_BYTES);
    for (index, name) in names.into_iter().enumerate().filter(|(_, name)| is_text_file(name)) {
        let file = archive.by_index(index).map_err(|error| unreadable(&error))?;
        let bytes = up_to(room, file).map_err(|error| unreadable(&error))?.ok_or_else(too_large)?;
        room -= bytes.len() as u64;
        texts.push(ChatText::new(Some(name), &bytes));
    }
    Ok(texts)
}

/// `None` if `source` holds more than `limit` bytes.
fn up_to(limit: u64, source: impl Read) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    Ok(Some(bytes).filter(|bytes| bytes.len() as u64 <= limit))
}

fn too_large() -> Fault {
    let cause = format!("this is over the limit of {} MB", MAX_BYTES >> 20);
    Fault::new(cause, "export the chat without media, or verify it in parts")
}
