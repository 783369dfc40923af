//! What a reader sees of a page: all its words for the search, and its opening for lists and link previews.

use super::Prose;
use crate::source::html::{self, Token};
use crate::source::is_unprintable;
use std::ops::ControlFlow;

const CHARS: usize = 160;
/// Elements whose text is no opening.
const PASSED_OVER: [&str; 18] = [
    "h1", "h2", "h3", "h4", "h5", "h6", "pre", "table", "ul", "ol", "figure", "nav", "summary", "svg",
    "video", "audio", "iframe", "noscript",
];
/// Elements that may start or end in the middle of a word.
const WITHIN_WORDS: [&str; 8] = ["em", "strong", "b", "i", "u", "mark", "sub", "wbr"];
const OURS: [&str; 3] = ["footnote-reference", "callout-title", "credit"];

impl Prose {
    /// Gives `take` the text piece by piece, with a space wherever markup parts two words.
    pub fn read(&self, mut take: impl FnMut(&str)) {
        if self.has_own_html {
            return html::scan(&self.html, |token| match token {
                Token::Text(text) => take(text),
                Token::Start(tag) if WITHIN_WORDS.contains(&&*tag.name) => {}
                Token::End { name, .. } if WITHIN_WORDS.contains(&name) => {}
                _ => take(" "),
            });
        }
        // Tokenizing every page adds a third to a build. What we write ourselves has `<`, `>` and `&` only as
        // markup, and no entity that is a letter.
        let (html, mut from) = (&*self.html, 0);
        for at in memchr::memchr2_iter(b'<', b'&', html.as_bytes()) {
            if at >= from {
                take(&html[from..at]);
                let closer = if html.as_bytes()[at] == b'<' { b'>' } else { b';' };
                from = html
                    .bytes()
                    .skip(at)
                    .position(|byte| byte == closer)
                    .map_or(html.len(), |end| at + end + 1);
                match &html[at..from] {
                    "<em>" | "</em>" | "<strong>" | "</strong>" => {}
                    "&#39;" | "&#x27;" => take("'"),
                    _ => take(" "),
                }
            }
        }
        take(&html[from..]);
    }

    /// The start of the first paragraph that has words, cut between two of them.
    pub fn summary(&self) -> String {
        let text = opening(&self.html);
        match text.char_indices().nth(CHARS) {
            Some((limit, _)) => format!("{}…", &text[..text[..limit].rfind(' ').unwrap_or(limit)]),
            None => text,
        }
    }
}

/// The words of the first paragraph in `html` that has any, or as many as have over [`CHARS`] letters.
fn opening(html: &str) -> String {
    // The element that is being passed over, and how many of that name are open.
    let (mut text, mut passing, mut depth) = (String::new(), String::new(), 0);
    let mut letters = 0;
    html::scan_until(html, |token| {
        let is_enough = match token {
            Token::Start(tag) if depth > 0 => {
                depth += i32::from(tag.name == passing);
                false
            }
            Token::End { name, .. } if depth > 0 => {
                depth -= i32::from(name == passing);
                false
            }
            Token::Start(tag) => {
                let is_block = PASSED_OVER.contains(&&*tag.name);
                if is_block || tag.value("class").is_some_and(|class| OURS.contains(&class)) {
                    (passing, depth) = (tag.name.clone(), i32::from(!tag.closes_itself));
                }
                text.extend((tag.name == "br").then_some(' '));
                (is_block && tag.name != "svg") || tag.name == "p"
            }
            Token::End { name, .. } => ["p", "div"].contains(&name),
            Token::Text(words) if depth == 0 => {
                text.extend(words.split(super::GAP));
                letters += words.chars().filter(|c| c.is_alphanumeric()).take(CHARS + 1).count();
                letters > CHARS
            }
            _ => false,
        };
        if is_enough && !text.trim().is_empty() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let words =
        text.split(|c: char| c.is_ascii_whitespace() || is_unprintable(c)).filter(|word| !word.is_empty());
    words.take(CHARS).collect::<Vec<_>>().join(" ")
}
