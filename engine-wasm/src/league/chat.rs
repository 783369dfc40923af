//! Finds every link in a text, in one pass, with the line it is on and who posted it.

use super::name::{nickname, sender};
use crate::code::envelope;
use crate::code::link::{Cursor, is_code_byte};

/// One link, as found. Its code may be damaged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Post {
    pub code: String,
    /// The sender in a chat export, or else the link's nickname. Nothing vouches for it.
    pub name: Option<String>,
    /// Counted from 1.
    pub line: u32,
}

/// No run's code is shorter than this, and few words alone on a line are as long.
const SHORTEST_BARE: usize = 12;

/// The links and bare codes in `text`, in order.
pub fn posts(text: &str) -> Vec<Post> {
    let (mut posts, mut speaker) = (Vec::new(), None);
    // Where the search stands. A wrapped link takes it past the end of its line.
    let mut at = 0;
    let mut start = 0;
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        let (end, trimmed) = (start + line.len(), line.as_bytes().trim_ascii());
        speaker = sender(line).unwrap_or(speaker);
        while at < end {
            let rest = &text.as_bytes()[at..];
            let found = match rest[0] {
                b'#' | b'%' => linked(rest),
                b'A' if at == 0 || !is_word_byte(text.as_bytes()[at - 1]) => bare(rest, trimmed),
                _ => None,
            };
            let Some((code, after)) = found else {
                at += 1;
                continue;
            };
            // A code that was cut short has read on into whatever came next, which may be another.
            let stop = text.len() - after.0.len();
            at = if stop > end && envelope::open(&code).is_err() { end } else { stop };
            posts.push(Post { code, name: speaker.clone().or_else(|| nickname(after.0)), line: number });
        }
        start = end;
    }
    posts
}

/// The code after a `#c=` at the start of `text`, and the text after that.
fn linked(text: &[u8]) -> Option<(String, Cursor<'_>)> {
    let mut cursor = Cursor(text);
    cursor.skip(b"#c=").then(|| (cursor.code(), cursor))
}

/// The word at the start of `text`, if it is a whole code. A damaged one can't be told from other
/// words, unless it has `line` to itself. Unlike a link, a bare code is never read across lines.
fn bare<'a>(text: &'a [u8], line: &[u8]) -> Option<(String, Cursor<'a>)> {
    let length = text.iter().position(|&byte| !is_word_byte(byte)).unwrap_or(text.len());
    let (word, after) = text.split_at(length);
    let code = (length >= SHORTEST_BARE).then(|| Cursor(word).code())?;
    let looks_like_one =
        matches!(word[1], b'Q'..=b'Z' | b'a'..=b'f') && word[1..].iter().any(u8::is_ascii_uppercase);
    (word == line && looks_like_one || envelope::open(&code).is_ok()).then_some((code, Cursor(after)))
}

fn is_word_byte(byte: u8) -> bool {
    is_code_byte(byte) || byte == b'%'
}
