//! What task lists need to work with a keyboard and a screen reader.

use super::{Events, escape, plain_text};
use pulldown_cmark::{Event, Tag, TagEnd};

/// Names each checkbox after the words that follow it.
pub(super) fn label_tasks(events: &mut Events) {
    for at in 0..events.len() {
        let Event::TaskListMarker(done) = events[at].0 else { continue };
        let ends_line = |(event, _): &(Event, _)| {
            matches!(event, Event::End(TagEnd::Item | TagEnd::Paragraph) | Event::Start(Tag::List(_)))
        };
        let length = events[at..].iter().position(ends_line).unwrap_or(0);
        let (label, checked) =
            (escape(&plain_text(&events[at..at + length])), if done { " checked" } else { "" });
        events[at].0 = Event::Html(
            format!("<input type=\"checkbox\"{checked} disabled aria-label=\"{label}\">\n").into(),
        );
    }
}
