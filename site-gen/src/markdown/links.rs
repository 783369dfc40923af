//! Collects what a page points at and what can be pointed at in it, and leaves a gap for each address.

use super::{Events, Findings, GAP, Link, LinkKind, escape, nothing, plain_text, raw_html};
use crate::problem::Fault;
use pulldown_cmark::{CowStr, Event, LinkType, Tag, TagEnd};
use std::ops::Range;

pub(super) fn open_gaps(events: &mut Events, found: &mut Findings) {
    for at in 0..events.len() {
        let offset = events[at].1.start;
        let html = match &mut events[at].0 {
            Event::Start(Tag::Link { link_type: LinkType::Email, .. }) => continue,
            Event::Start(Tag::Link { dest_url, title, .. }) => {
                found.link(dest_url, offset, LinkKind::Link);
                format!("<a href=\"{GAP}\"{}>", title_attribute(title))
            }
            Event::Start(Tag::Image { dest_url, title, .. }) => {
                found.link(dest_url, offset, LinkKind::Image);
                let title = title_attribute(title);
                let alt = escape(&take_alt_text(&mut events[at..]));
                format!("<img src=\"{GAP}\" alt=\"{alt}\"{title} loading=\"lazy\" />")
            }
            Event::Start(Tag::FootnoteDefinition(name)) | Event::FootnoteReference(name) => {
                // Labels match in any letter case, and must not take a heading's id.
                *name = format!("fn-{}", name.to_lowercase().replace(' ', "-")).into();
                found.anchors.push(name.as_ref().into());
                continue;
            }
            Event::InlineHtml(html) if !html.is_empty() => found.scan_html(html, offset),
            Event::Start(Tag::HtmlBlock) => {
                // A tag can span lines, and a block arrives as one event a line.
                let block = take_html_lines(&mut events[at + 1..]);
                let opens_item = at > 0 && matches!(events[at - 1].0, Event::Start(Tag::Item));
                let html = [if opens_item { "\n" } else { "" }, &found.scan_html(&block, offset)].concat();
                events[at].0 = Event::Html(html.into());
                continue;
            }
            _ => continue,
        };
        events[at].0 = Event::InlineHtml(html.into());
    }
}

fn title_attribute(title: &CowStr) -> String {
    if title.is_empty() { String::new() } else { format!(" title=\"{}\"", escape(title)) }
}

/// Empties the image that starts `events`, and returns its words.
fn take_alt_text(events: &mut [(Event, Range<usize>)]) -> String {
    let mut depth = 0;
    let end = events.iter().position(|(event, _)| {
        depth += i32::from(matches!(event, Event::Start(Tag::Image { .. })));
        depth -= i32::from(matches!(event, Event::End(TagEnd::Image)));
        depth == 0
    });
    let image = &mut events[..=end.expect("the parser closes every tag")];
    let alt = plain_text(image);
    image.iter_mut().for_each(|(event, _)| *event = nothing());
    alt
}

fn take_html_lines(events: &mut [(Event, Range<usize>)]) -> String {
    let mut block = String::new();
    for (event, _) in events {
        let (Event::Html(line) | Event::Text(line)) = event else { break };
        block.push_str(line);
        *event = nothing();
    }
    block
}

impl Findings<'_> {
    fn link(&mut self, target: &str, offset: usize, kind: LinkKind) {
        self.links.push(Link { target: target.into(), line: self.lines.at(offset), kind });
    }

    /// The owner's `html` as it is, but for a gap in place of each address.
    pub(super) fn scan_html(&mut self, html: &str, offset: usize) -> String {
        let mut lines = crate::source::Lines::new(html, self.lines.at(offset));
        let (mut gapped, mut copied) = (String::with_capacity(html.len()), 0);
        for tag in raw_html::tags(html) {
            if tag.is_inline_script(html) {
                let fix = "move the code to a file in static/, and load it with <script src=\"/name.js\">";
                let fault = Fault::new("the content policy stops browsers from running inline script", fix);
                self.warnings.push((lines.at(tag.start), fault));
            }
            for (name, value) in &tag.attributes {
                let is = |known: &str| name.eq_ignore_ascii_case(known);
                if is("id") || (is("name") && tag.name.eq_ignore_ascii_case("a")) {
                    self.anchors.push(html[value.clone()].into());
                }
                let addresses = match () {
                    _ if is("href") || is("src") || is("poster") => vec![value.clone()],
                    _ if is("srcset") => raw_html::srcset(html, value.clone()),
                    _ => continue,
                };
                for address in addresses.into_iter().filter(|address| !address.is_empty()) {
                    let line = lines.at(address.start);
                    self.links.push(Link { target: html[address.clone()].into(), line, kind: LinkKind::Raw });
                    gapped.extend([&html[copied..address.start], GAP]);
                    copied = address.end;
                }
            }
        }
        gapped + &html[copied..]
    }
}
