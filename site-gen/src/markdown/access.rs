//! What tables and task lists need to work with a keyboard and a screen reader.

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

/// Puts each table in a box that can take the focus, so that a wide one scrolls by keyboard.
pub(super) fn wrap_tables(events: Events) -> Events {
    if !events.iter().any(|(event, _)| matches!(event, Event::End(TagEnd::Table))) {
        return events;
    }
    let mut wrapped = Events::with_capacity(events.len());
    for (event, range) in events {
        let html = |html: &'static str| (Event::Html(html.into()), range.clone());
        match event {
            Event::Start(Tag::Table(_)) => {
                wrapped.extend([html("<div class=\"table\" tabindex=\"0\">"), (event, range)])
            }
            Event::End(TagEnd::Table) => wrapped.extend([(event, range.clone()), html("</div>\n")]),
            _ => wrapped.push((event, range)),
        }
    }
    wrapped
}
