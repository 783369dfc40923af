//! Tables, which are dealt with as they are parsed, since one can have more events than all else on a site.

use super::{Events, Spanned, loose, shortcodes};
use pulldown_cmark::{Alignment, Event, Tag, TagEnd};

/// Adds what is `parsed` to `events`. Each table goes in a box that can take the focus, so that a wide one scrolls
/// by keyboard, and each row that no pass has anything to do with becomes one event.
pub(super) fn collect<'a>(parsed: impl Iterator<Item = Spanned<'a>>, events: &mut Events<'a>) {
    let (mut columns, mut row_start) = (Vec::new(), 0);
    for (event, range) in parsed {
        match &event {
            Event::Start(Tag::Table(alignments)) => {
                columns.clone_from(alignments);
                events.push((Event::Html("<div class=\"table\" tabindex=\"0\">".into()), range.clone()));
            }
            Event::End(TagEnd::Table) => {
                events.extend([(event, range.clone()), (Event::Html("</div>\n".into()), range)]);
                continue;
            }
            Event::Start(Tag::TableRow) => row_start = events.len(),
            Event::End(TagEnd::TableRow) if events[row_start..].iter().all(|(event, _)| is_plain(event)) => {
                let html =
                    row_html(&columns, events.drain(row_start..).map(|(event, _)| event).chain([event]));
                events.push((Event::Html(html.into()), range));
                continue;
            }
            _ => {}
        }
        events.push((event, range));
    }
}

fn is_plain(event: &Event) -> bool {
    match event {
        Event::Start(tag) => matches!(tag, Tag::TableRow | Tag::TableCell | Tag::Emphasis | Tag::Strong),
        Event::End(_) => true,
        Event::Text(text) => !loose::may_start_in(text) && !shortcodes::is_marked(text),
        _ => false,
    }
}

/// The writer knows how to align a cell only from inside a table's body, so it is first led into one.
fn row_html<'a>(columns: &[Alignment], row: impl Iterator<Item = Event<'a>>) -> String {
    let (opening, mut html) =
        ([Event::Start(Tag::Table(columns.to_vec())), Event::End(TagEnd::TableHead)], String::new());
    pulldown_cmark::html::push_html(&mut html, opening.into_iter().chain(row));
    html[html.find("<tr>").expect("a row starts with its tag")..].into()
}

#[cfg(test)]
mod tests {
    use super::super::parse;
    use super::*;
    use pulldown_cmark::html::push_html;

    #[test]
    fn a_plain_row_is_one_event_with_the_html_of_its_many() {
        let markdown =
            "|a|b|c|\n|:-|-:|-|\n|1 < 2|*\"x\"* & **y**|\n|`code`|[a](b)|https://a.b|\n|é||z|more|\n";
        let (mut events, mut folded, mut whole) = (Vec::new(), String::new(), String::new());
        collect(parse(markdown), &mut events);
        assert_eq!(events.iter().filter(|(event, _)| *event == Event::End(TagEnd::TableRow)).count(), 1);
        push_html(&mut folded, events.into_iter().map(|(event, _)| event));
        push_html(&mut whole, parse(markdown).map(|(event, _)| event));
        assert_eq!(folded, format!("<div class=\"table\" tabindex=\"0\">{whole}</div>\n"));
    }
}
