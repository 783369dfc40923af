//! Gives every heading an id, as GitHub would, and finds a title for a page that has none.

use super::{Events, Findings, escape, nothing, plain_text};
use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};
use rustc_hash::FxHashMap;
use std::ops::RangeInclusive;

/// The events of the first heading at or after `from`.
fn next_heading(events: &Events, from: usize) -> Option<RangeInclusive<usize>> {
    let start =
        from + events[from..].iter().position(|(e, _)| matches!(e, Event::Start(Tag::Heading { .. })))?;
    let length = events[start..].iter().position(|(e, _)| matches!(e, Event::End(TagEnd::Heading(_))))?;
    Some(start..=start + length)
}

/// Removes a closing `{#id}` from a heading, and returns the id.
fn take_explicit_id(events: &mut Events, heading: &RangeInclusive<usize>) -> Option<String> {
    let Event::Text(text) = &mut events[heading.end() - 1].0 else { return None };
    let (words, id) = text.strip_suffix('}')?.rsplit_once("{#")?;
    let valid = !id.is_empty() && id.chars().all(|c| c.is_alphanumeric() || "-_.:".contains(c));
    let (words, id) = valid.then(|| (words.trim_end().to_owned(), id.to_owned()))?;
    *text = words.into();
    Some(id)
}

/// The id that a heading asks for. Those of the site's own elements (`sg-…` and `config`) are avoided.
fn wanted_id(events: &mut Events, heading: &RangeInclusive<usize>) -> String {
    let id = take_explicit_id(events, heading).unwrap_or_else(|| {
        let text = plain_text(&events[heading.clone()]).to_lowercase();
        let kept = text.trim().chars().filter(|&c| c.is_alphanumeric() || matches!(c, ' ' | '-' | '_'));
        kept.map(|c| if c == ' ' { '-' } else { c }).collect()
    });
    match id.as_str() {
        "" => "section".to_owned(),
        _ if id == "config" || id.starts_with("sg-") => format!("_{id}"),
        _ => id,
    }
}

/// The text of the first heading. If that is a `#` heading at the very top, the template's own takes
/// its place, and only its anchor stays.
pub(super) fn take_title(events: &mut Events, found: &mut Findings) -> Option<String> {
    let heading = next_heading(events, 0)?;
    if matches!(events[0].0, Event::Start(Tag::Heading { level: HeadingLevel::H1, .. })) {
        let id = wanted_id(events, &heading);
        let title = plain_text(&events[heading.clone()]);
        events[heading].iter_mut().for_each(|(event, _)| *event = nothing());
        events[0].0 = Event::InlineHtml(format!("<span id=\"{}\"></span>", escape(&id)).into());
        found.anchors.push(id.into());
        return Some(title).filter(|title| !title.is_empty());
    }
    let mut copy = events[heading].to_vec();
    let whole = 0..=copy.len() - 1;
    take_explicit_id(&mut copy, &whole);
    Some(plain_text(&copy)).filter(|title| !title.is_empty())
}

pub(super) fn add_anchors(events: &mut Events, found: &mut Findings) {
    // For each id in use, the last number that was added to it.
    let mut used: FxHashMap<Box<str>, usize> = found.anchors.drain(..).map(|id| (id, 0)).collect();
    let mut from = 0;
    while let Some(heading) = next_heading(events, from) {
        let wanted = wanted_id(events, &heading);
        let mut unique = wanted.clone();
        while used.contains_key(unique.as_str()) {
            let repeats = used.entry(wanted.as_str().into()).or_default();
            *repeats += 1;
            unique = format!("{wanted}-{repeats}");
        }
        used.insert(unique.as_str().into(), 0);
        if let Event::Start(Tag::Heading { id, .. }) = &mut events[*heading.start()].0 {
            *id = Some(unique.into());
        }
        from = *heading.end();
    }
    found.anchors.extend(used.into_keys());
}
