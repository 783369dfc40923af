//! `<!-- more -->` ends the part of a page that lists show.

use super::{Events, Findings, markup};
use pulldown_cmark::{Event, TagEnd};

const ANCHOR: &str = "continue-reading";
/// What stands in a page's HTML at that place.
pub const MORE: &str = "<span id=\"continue-reading\"></span>";

fn is_marker(event: &Event) -> bool {
    let (Event::Html(html) | Event::InlineHtml(html)) = event else { return false };
    let comment = html.trim_start().strip_prefix("<!--").and_then(|rest| rest.split_once("-->"));
    comment.is_some_and(|(inside, _)| inside.trim().eq_ignore_ascii_case("more"))
}

/// The cut comes after the whole block that holds the marker, so that no element is left open.
pub(super) fn mark(events: &mut Events, found: &mut Findings) {
    let Some(marker) = events.iter().position(|(event, _)| is_marker(event)) else { return };
    let mut depth = 0;
    let end = events.iter().enumerate().position(|(at, (event, _))| {
        depth += i32::from(matches!(event, Event::Start(_))) - i32::from(matches!(event, Event::End(_)));
        at > marker && depth == 0
    });
    let end = end.expect("the parser closes every tag");
    // The end of a table's box follows its own.
    let end = end + usize::from(events[end].0 == Event::End(TagEnd::Table));
    events.insert(end + 1, (markup(format!("{MORE}\n")), events[end].1.end..events[end].1.end));
    found.has_more = true;
    found.anchors.push(ANCHOR.into());
}
