//! Puts back what tokens and escapes stand for, now that the parser has passed over them.

use super::super::Events;
use super::{ANGLE, BRACE, TOKEN_END, TOKEN_START};
use pulldown_cmark::{CodeBlockKind, Event, Tag};
use std::ops::Range;

/// The tokens in `text`, each with its HTML.
fn tokens<'h>(text: &str, html: &'h [String]) -> impl Iterator<Item = (Range<usize>, &'h str)> {
    text.match_indices(TOKEN_START).filter_map(move |(start, mark)| {
        let after = &text[start + mark.len()..];
        let (number, rest) = after.split_at(after.find(|c: char| !c.is_ascii_digit())?);
        Some((
            start..text.len() - rest.strip_prefix(TOKEN_END)?.len(),
            html.get(number.parse::<usize>().ok()?)?.as_str(),
        ))
    })
}

/// `text` with each token's HTML in its place, and in place of the comment around it, escaped or not.
pub(super) fn in_html(text: &str, html: &[String]) -> String {
    let (mut filled, mut copied) = (String::new(), 0);
    for (token, html) in tokens(text, html) {
        let (before, after) = (&text[copied..token.start], &text[token.end..]);
        let mut wrappers = [("<!--", "-->"), ("&#60;!--", "--&#62;"), ("&lt;!--", "--&gt;")].into_iter();
        let (open, close) = wrappers
            .find(|(open, close)| before.ends_with(open) && after.starts_with(close))
            .unwrap_or_default();
        filled.extend([&before[..before.len() - open.len()], html]);
        copied = token.end + close.len();
    }
    (filled + &text[copied..]).replace(BRACE, "{").replace(ANGLE, "&lt;")
}

fn in_text(text: &str, html: &[String]) -> String {
    in_html(&text.replace(ANGLE, "<"), html)
}

/// Whether [`restore`] has anything to put back in `text`.
pub fn is_marked(text: &str) -> bool {
    text.contains([TOKEN_START, BRACE])
}

pub fn restore<'a>(events: Events<'a>, markdown: &str, html: &[String]) -> Events<'a> {
    let (mut restored, mut is_code) = (Events::with_capacity(events.len()), false);
    for (mut event, range) in events {
        match &mut event {
            Event::Text(text) if is_marked(text) && !is_code => {
                // Later passes read on from an event's place, so each part gets its own where that is known.
                let is_as_typed = markdown[range.clone()] == **text;
                let place = |part: Range<usize>| {
                    if is_as_typed { range.start + part.start..range.start + part.end } else { range.clone() }
                };
                let words = |part: Range<usize>| {
                    (Event::Text(in_text(&text[part.clone()], html).into()), place(part))
                };
                let mut copied = 0;
                for (token, html) in tokens(text, html) {
                    restored.extend([
                        words(copied..token.start),
                        (Event::InlineHtml(html.to_owned().into()), place(token.clone())),
                    ]);
                    copied = token.end;
                }
                restored.push(words(copied..text.len()));
                continue;
            }
            Event::Text(text) | Event::Code(text) if is_marked(text) => *text = in_text(text, html).into(),
            Event::Html(text) | Event::InlineHtml(text) if is_marked(text) => {
                *text = in_html(text, html).into()
            }
            Event::Start(Tag::Link { dest_url, title, .. } | Tag::Image { dest_url, title, .. }) => {
                for text in [dest_url, title].into_iter().filter(|text| is_marked(text)) {
                    *text = in_text(text, html).into();
                }
            }
            // A call on a fence's own line is no part of its language.
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) if is_marked(info) => {
                *info = info.split([TOKEN_START, BRACE]).next().unwrap_or_default().to_owned().into();
                is_code = true;
            }
            Event::Start(tag) => is_code = matches!(tag, Tag::CodeBlock(_)),
            Event::End(_) => is_code = false,
            _ => {}
        }
        restored.push((event, range));
    }
    restored
}
