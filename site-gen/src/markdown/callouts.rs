//! A quotation that opens with `[!NOTE]` is a callout, as on GitHub, in Hugo and in Obsidian.

use super::{Context, Events, escape, markup, skip_text};
use crate::route::title_from_name;
use pulldown_cmark::{Event, Tag, TagEnd};

/// These have wording and a colour. Any other kind is headed by its own name.
const KINDS: [&str; 5] = ["note", "tip", "important", "warning", "caution"];

/// The kind that `line` opens with, and the length of its marker.
fn marker(line: &str) -> Option<(String, usize)> {
    let (kind, rest) = line.strip_prefix("[!")?.split_once(']')?;
    let is_kind = !kind.is_empty() && kind.chars().all(|c| c.is_ascii_alphabetic());
    // A sign says whether Obsidian folds it.
    let title = rest.trim_prefix(['+', '-']).trim_start_matches(' ');
    is_kind.then(|| (kind.to_ascii_lowercase(), line.len() - title.len()))
}

pub(super) fn mark(events: &mut Events, markdown: &str, context: Context) {
    for at in 0..events.len() {
        let [(Event::Start(Tag::BlockQuote(_)), _), (Event::Start(Tag::Paragraph), paragraph), ..] =
            &events[at..]
        else {
            continue;
        };
        let (start, line) = (paragraph.start, markdown[paragraph.clone()].lines().next().unwrap_or_default());
        let Some((kind, length)) = marker(line.trim_end()) else { continue };
        if !skip_text(&mut events[at + 2..], markdown, start + length) {
            continue;
        }
        let title = match KINDS.contains(&kind.as_str()) {
            _ if length < line.trim_end().len() => String::new(),
            true => (context.word)(&format!("callout_{kind}")),
            false => title_from_name(&kind),
        };
        events[at].0 = markup(format!("<blockquote class=\"callout\" data-kind=\"{kind}\">\n"));
        events[at + 1].0 = markup(format!("<p class=\"callout-title\">{}", escape(&title)));
        end_title(&mut events[at + 2..]);
    }
}

/// Ends the paragraph at the first line break that lies outside any emphasis or link.
fn end_title(events: &mut [super::Spanned]) {
    let mut depth = 0;
    for (event, _) in events {
        match event {
            Event::End(TagEnd::Paragraph) => return,
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            Event::SoftBreak | Event::HardBreak if depth == 0 => return *event = markup("</p>\n<p>".into()),
            _ => {}
        }
    }
}
