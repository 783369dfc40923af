//! Finds the links and bare codes of a text in one pass, and tells a damaged code from an ordinary word.

use crate::code::envelope;
use crate::code::link::{Cursor, is_code_byte};
use crate::name::nickname;
use crate::version::RulesVersion;

pub struct Link {
    pub code: String,
    pub nickname: Option<String>,
    /// The offset of its `#c=`, or of the bare code.
    pub at: usize,
    /// Counted from 1.
    pub line: u32,
}

/// No run's code is shorter than this, and few words alone on a line are as long.
const SHORTEST_CODE: usize = 12;
/// A code that was cut shorter than this shows nothing but its format.
const SHORTEST_TELLING: usize = 4;

pub fn find(text: &str) -> Vec<Link> {
    let mut links = Vec::new();
    // Where the search stands. A wrapped link takes it past the end of its line.
    let mut at = 0;
    let mut start = 0;
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        let (end, trimmed) = (start + line.len(), line.as_bytes().trim_ascii());
        while at < end {
            let rest = &text.as_bytes()[at..];
            let found = match rest[0] {
                b'#' | b'%' => linked(rest),
                b'A' if at == 0 || !is_word_byte(text.as_bytes()[at - 1]) => bare(rest, trimmed),
                _ => None,
            };
            let Some((mut code, after)) = found else {
                at += 1;
                continue;
            };
            // A code that was cut short has read on into whatever came next, which may be another.
            let stop = text.len() - after.0.len();
            let next = if stop > end && envelope::open(&code).is_err() { end } else { stop };
            code.shrink_to_fit();
            links.push(Link { code, nickname: nickname(after.0), at, line: number });
            at = next;
        }
        start = end;
    }
    links
}

/// The code after a `#c=` at the start of `text`, and the text after that. Other sites use `#c=` too.
fn linked(text: &[u8]) -> Option<(String, Cursor<'_>)> {
    let mut cursor = Cursor(text);
    cursor.skip(b"#c=").then_some(())?;
    let word = first_word(&cursor.0[..cursor.0.len().min(4 * SHORTEST_CODE)]);
    let code = cursor.code();
    (was_a_code(word, &code) || is_whole(&code)).then_some((code, cursor))
}

/// The word at the start of `text`, if it is a whole code. A damaged one can't be told from other
/// words, unless it has `line` to itself. Unlike a link, a bare code is never read across lines.
fn bare<'a>(text: &'a [u8], line: &[u8]) -> Option<(String, Cursor<'a>)> {
    let word = first_word(text);
    let code = (word.len() >= SHORTEST_CODE).then(|| Cursor(word).code())?;
    let is_damaged_code = word == line && has_both_cases(word) && has_known_label(&code);
    (is_damaged_code || is_whole(&code)).then_some((code, Cursor(&text[word.len()..])))
}

/// Whether `word`, which was read as `code`, started out as one. A code shows by its first two characters
/// and by its label, and one wrong character spares one of them.
fn was_a_code(word: &[u8], code: &str) -> bool {
    let has_format = matches!(word, [] | [b'A'] | [b'A', b'Q'..=b'Z' | b'a'..=b'f', ..]);
    let has_capital = word.iter().skip(1).any(u8::is_ascii_uppercase);
    if has_format {
        return word.len() < SHORTEST_TELLING || has_both_cases(word) || has_capital && has_known_label(code);
    }
    // The two starts are those of a short code and a long one.
    let mended = |start: &&str| has_known_label(&[start, code.get(2..).unwrap_or_default()].concat());
    word.len() >= SHORTEST_CODE && has_both_cases(word) && ["AQ", "AY"].iter().any(mended)
}

fn is_whole(code: &str) -> bool {
    envelope::open(code) != Err(crate::verify::Rejection::Damaged)
}

fn has_known_label(code: &str) -> bool {
    envelope::payload_start(code).is_some_and(|start| RulesVersion::of_payload(&start).is_ok())
}

/// Words, capitalised or shouted, have one case after their first letter.
fn has_both_cases(word: &[u8]) -> bool {
    let rest = word.get(1..).unwrap_or_default();
    rest.iter().any(u8::is_ascii_uppercase) && rest.iter().any(u8::is_ascii_lowercase)
}

fn first_word(text: &[u8]) -> &[u8] {
    text.split(|&byte| !is_word_byte(byte)).next().unwrap_or_default()
}

fn is_word_byte(byte: u8) -> bool {
    is_code_byte(byte) || byte == b'%'
}
