//! Cuts text into words, exactly as `search-index.js` cuts a query: runs of letters and digits, in
//! lower case and without accents. In scripts that are written without spaces, each character is a word.

use std::fmt;
use unicode_normalization::char::{decompose_canonical, is_combining_mark};

/// A word's first 16 bytes of UTF-8, from the top byte down, so that numbers sort as the words do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Word(u128);

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(String::from_utf8_lossy(&self.0.to_be_bytes()).trim_end_matches('\0'))
    }
}

/// Thai, Lao, kana and Han.
fn stands_alone(c: char) -> bool {
    matches!(c, '\u{e00}'..='\u{eff}' | '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}')
}

struct Cutter<F> {
    bytes: [u8; 16],
    /// Counts on past what `bytes` holds.
    length: usize,
    emit: F,
}

impl<F: FnMut(Word)> Cutter<F> {
    fn end_word(&mut self) {
        if self.length > 0 {
            (self.emit)(Word(u128::from_be_bytes(self.bytes)));
            (self.bytes, self.length) = ([0; 16], 0);
        }
    }

    fn push(&mut self, c: char) {
        if let Some(room) = self.bytes.get_mut(self.length..self.length + c.len_utf8()) {
            c.encode_utf8(room);
        }
        self.length += c.len_utf8();
    }

    fn take_any(&mut self, c: char) {
        decompose_canonical(c, |c| match c {
            _ if is_combining_mark(c) => {}
            _ if !c.is_alphanumeric() => self.end_word(),
            _ if stands_alone(c) => {
                self.end_word();
                self.push(c);
                self.end_word();
            }
            _ => c.to_lowercase().for_each(|c| self.push(if c == 'ς' { 'σ' } else { c })),
        });
    }

    fn take(&mut self, text: &str) {
        for c in text.chars() {
            match c {
                'a'..='z' | '0'..='9' | 'A'..='Z' => self.push(c.to_ascii_lowercase()),
                '\0'..='\x7f' => self.end_word(),
                _ => self.take_any(c),
            }
        }
        self.end_word();
    }
}

pub fn in_text(text: &str, emit: impl FnMut(Word)) {
    Cutter { bytes: [0; 16], length: 0, emit }.take(text);
}

/// The words between the tags and entities of `html`.
pub fn in_html(html: &str, mut emit: impl FnMut(Word)) {
    let mut rest = html;
    while let Some(start) = memchr::memchr2(b'<', b'&', rest.as_bytes()) {
        in_text(&rest[..start], &mut emit);
        let markup = &rest[start + 1..];
        let length = match rest.as_bytes()[start] {
            b'&' => markup.bytes().take(10).position(|byte| byte == b';').unwrap_or(0),
            _ => {
                let hidden = [("!--", "-->"), ("script", "</script>"), ("style", "</style>")];
                match hidden.iter().find(|(opening, _)| markup.starts_with(opening)) {
                    Some((_, closing)) => markup.find(closing).map(|at| at + closing.len()),
                    None => memchr::memchr(b'>', markup.as_bytes()).map(|at| at + 1),
                }
                .unwrap_or(markup.len())
            }
        };
        rest = &markup[length..];
    }
    in_text(rest, emit);
}
