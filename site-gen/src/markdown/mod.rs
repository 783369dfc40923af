//! Markdown to HTML, as small passes over pulldown-cmark's events. A page is rendered knowing nothing
//! of the rest of the site: each link leaves a gap, which is filled when the page is written.

mod access;
mod attributes;
mod callouts;
mod cjk;
mod code;
mod footnotes;
mod headings;
mod lines;
mod links;
mod loose;
mod more;
mod outline;
mod prose;
mod raw_html;
mod reading;
mod remarks;
pub mod shortcodes;
mod tables;
mod template_syntax;
mod verbatim;

pub use more::MORE;
pub use outline::OutlineItem;
pub use prose::{Embed, GAP, Guess, Link, LinkKind, Prose, Size};
pub use raw_html::needs_reading;
pub use remarks::without_remarks;
pub use verbatim::Verbatim;

use crate::problem::Fault;
use crate::source::printable;
use lines::{LineFinder, LineMap};
use pulldown_cmark::{Event, OffsetIter, Options, Parser};
use shortcodes::{Expander, Shortcodes};
use std::ops::Range;

/// Bounds the memory that a page takes, however it is nested. Ordinary text has 50 to a kilobyte.
const MAX_EVENTS: usize = 4_000_000;

#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// The line of the file on which the Markdown starts.
    pub first_line: usize,
    /// The page has no title yet, and takes its first heading for one.
    pub needs_title: bool,
    /// The site's wording for a key.
    pub word: &'a dyn Fn(&str) -> String,
    pub shortcodes: Option<&'a dyn Shortcodes>,
}

#[derive(Default)]
pub struct Rendered {
    pub prose: Prose,
    pub title: Option<String>,
    /// What will not work as the author may have meant, by line.
    pub warnings: Vec<(usize, Fault)>,
}

/// An event, and the part of the Markdown that it comes from.
type Spanned<'a> = (Event<'a>, Range<usize>);
type Events<'a> = Vec<Spanned<'a>>;

/// What the passes learn about a page.
struct Findings<'a> {
    markdown: &'a str,
    lines: LineFinder<'a>,
    links: Vec<Link>,
    anchors: Vec<Box<str>>,
    mentions: Vec<Box<str>>,
    embeds: Vec<Embed>,
    has_own_html: bool,
    has_more: bool,
    warnings: Vec<(usize, Fault)>,
}

impl<'a> Findings<'a> {
    fn new(markdown: &'a str, lines: &'a LineMap) -> Self {
        Self {
            markdown,
            lines: LineFinder::new(markdown, lines),
            links: Vec::new(),
            anchors: Vec::new(),
            mentions: Vec::new(),
            embeds: Vec::new(),
            has_own_html: false,
            has_more: false,
            warnings: Vec::new(),
        }
    }

    /// The line of the file on which `offset` stands.
    fn line(&mut self, offset: usize) -> usize {
        self.lines.at(offset)
    }

    fn warn(&mut self, offset: usize, fault: Fault) {
        let line = self.line(offset);
        self.warnings.push((line, fault));
    }

    fn finish(mut self, html: &str, title: Option<String>) -> Rendered {
        self.anchors.sort_by_cached_key(|anchor| prose::anchor_key(anchor));
        let prose = Prose {
            html: html.into(),
            links: self.links.into(),
            anchors: self.anchors.into(),
            mentions: self.mentions.into(),
            embeds: self.embeds.into(),
            has_own_html: self.has_own_html,
            has_more: self.has_more,
        };
        Rendered { prose, title, warnings: self.warnings }
    }
}

fn parse(markdown: &str) -> OffsetIter<'_> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS;
    Parser::new_ext(markdown, options).into_offset_iter()
}

/// An error comes with its line.
pub fn render(typed: &str, context: Context) -> Result<Rendered, (usize, Fault)> {
    let marked = cjk::mark_emphasis(typed);
    let public = remarks::remove(marked.as_deref().unwrap_or(typed), context.first_line)?;
    let mut expander = context.shortcodes.map(Expander::new);
    let expanded = expander
        .as_mut()
        .map(|expander| expander.expand(&public.text, &public.lines, 0))
        .transpose()?
        .flatten();
    let (markdown, lines) =
        expanded.as_ref().map_or((&*public.text, &public.lines), |(text, lines)| (text, lines));
    let mut found = Findings { warnings: public.warnings, ..Findings::new(markdown, lines) };

    let mut parser = parse(markdown);
    let mut events = Events::with_capacity(markdown.len() / 16);
    tables::collect(parser.by_ref().take(MAX_EVENTS), &mut events);
    if parser.next().is_some() {
        let fault = Fault::new(format!("this page has over {MAX_EVENTS} pieces of markup"), "split it");
        return Err((context.first_line, fault));
    }
    drop(parser);
    template_syntax::report(&events, &mut found);
    if let Some(expander) = expander.filter(|_| expanded.is_some()) {
        events = shortcodes::restore(events, markdown, &expander.html);
    }
    more::mark(&mut events, &mut found);
    let mut events = footnotes::gather(events, &mut found, context);
    callouts::mark(&mut events, markdown, context);
    access::label_tasks(&mut events);
    let mut headings = headings::read(&mut events, markdown);
    let title = context.needs_title.then(|| headings::take_title(&mut events, &mut headings, &mut found));
    links::open_gaps(&mut events, &mut found);
    headings::add_anchors(&mut events, headings, &mut found);
    code::highlight(&mut events);

    let mut html = String::with_capacity(markdown.len() + markdown.len() / 3);
    pulldown_cmark::html::push_html(&mut html, events.into_iter().map(|(event, _)| event));
    let html = if marked.is_some() { cjk::unmarked(&html) } else { html.as_str().into() };
    Ok(found.finish(&html, title.flatten()))
}

/// The owner's HTML, with no Markdown in it.
pub fn from_html(html: &str, first_line: usize) -> Rendered {
    let lines = LineMap::starting_at(first_line);
    let mut found = Findings::new(html, &lines);
    let gapped = found.scan_html(html, 0..html.len());
    found.finish(&gapped, None)
}

/// The words of `events`, without markup or control characters.
fn plain_text<'e>(events: impl IntoIterator<Item = &'e Spanned<'e>>) -> String {
    let mut text = String::new();
    for (event, _) in events {
        match event {
            Event::Text(words) | Event::Code(words) => text.push_str(&cjk::unmarked(words)),
            Event::SoftBreak | Event::HardBreak => text.push(' '),
            _ => {}
        }
    }
    printable(text, " ")
}

/// Takes out what `events` start with, up to the offset `end` of the Markdown. It does so only if all of
/// that is plain text, and says whether it did.
fn skip_text(events: &mut [Spanned], markdown: &str, end: usize) -> bool {
    let is_text = |(event, _): &&Spanned| matches!(event, Event::Text(_) | Event::SoftBreak);
    let Some(last) = events.iter().take_while(is_text).position(|(_, range)| range.end >= end) else {
        return false;
    };
    let range = end..events[last].1.end;
    events[..last].iter_mut().for_each(|(event, _)| *event = nothing());
    events[last] = (Event::Text(markdown[range.clone()].to_owned().into()), range);
    true
}

/// Markup of our own, which no later pass reads.
fn markup(html: String) -> Event<'static> {
    Event::Html(html.into())
}

/// An event that writes nothing, left where a pass has taken one out.
fn nothing() -> Event<'static> {
    Event::Html("".into())
}

/// `text`, safe between tags and in a quoted attribute.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len() + text.len() / 4);
    pulldown_cmark_escape::escape_html(&mut escaped, text).expect("a String takes any text");
    escaped
}
