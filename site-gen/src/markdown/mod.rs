//! Markdown to HTML, as small passes over pulldown-cmark's events. A page is rendered knowing nothing
//! of the rest of the site: each link leaves a gap, which is filled when the page is written.

mod access;
mod headings;
mod links;
pub mod raw_html;
mod template_syntax;

use crate::problem::Fault;
use crate::source::{Lines, is_unprintable};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use std::ops::Range;

/// Marks where a link's address goes. No text that is read holds a NUL.
pub const GAP: &str = "\0";

const SUMMARY_CHARS: usize = 160;
/// Bounds the memory that a page takes, however it is nested. Ordinary text has 50 to a kilobyte.
const MAX_EVENTS: usize = 4_000_000;

/// HTML with one [`GAP`] for each of `links`, in order.
#[derive(Debug, Default)]
pub struct Prose {
    pub html: Box<str>,
    pub links: Box<[Link]>,
    /// The ids in the HTML, in order of their [`bare`] forms.
    pub anchors: Box<[Box<str>]>,
}

impl Prose {
    /// The id that `fragment` means. Generators differ in what they make of a heading's punctuation,
    /// so failing an exact match, one without it will do.
    pub fn anchor(&self, fragment: &str) -> Option<&str> {
        let place = self.anchors.partition_point(|anchor| anchor_order(anchor, fragment).is_lt());
        let neighbours = [place, place.wrapping_sub(1)].into_iter().filter_map(|at| self.anchors.get(at));
        neighbours.map(|anchor| &**anchor).find(|anchor| bare(anchor).eq(bare(fragment)))
    }
}

fn bare(anchor: &str) -> impl Iterator<Item = char> {
    anchor.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase)
}

fn anchor_order(a: &str, b: &str) -> std::cmp::Ordering {
    bare(a).cmp(bare(b)).then_with(|| a.cmp(b))
}

#[derive(Debug)]
pub struct Link {
    pub target: Box<str>,
    pub line: usize,
    pub kind: LinkKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkKind {
    Link,
    /// Its gap is inside `src="…"`, and the image's size follows.
    Image,
    /// An attribute in the owner's HTML, which is already escaped.
    Raw,
}

#[derive(Clone, Copy)]
pub struct Context {
    /// The line of the file on which the Markdown starts.
    pub first_line: usize,
    /// The page has no title yet, and takes its first heading for one.
    pub needs_title: bool,
}

impl Context {
    pub fn fragment(first_line: usize) -> Self {
        Self { first_line, needs_title: false }
    }
}

#[derive(Default)]
pub struct Rendered {
    pub prose: Prose,
    pub title: Option<String>,
    /// The opening words, as plain text.
    pub summary: String,
    /// What will not work as the author meant, by line.
    pub warnings: Vec<(usize, Fault)>,
}

type Events<'a> = Vec<(Event<'a>, Range<usize>)>;

/// What the passes learn about a page.
struct Findings<'a> {
    lines: Lines<'a>,
    links: Vec<Link>,
    anchors: Vec<Box<str>>,
    warnings: Vec<(usize, Fault)>,
}

impl<'a> Findings<'a> {
    fn new(text: &'a str, first_line: usize) -> Self {
        Self {
            lines: Lines::new(text, first_line),
            links: Vec::new(),
            anchors: Vec::new(),
            warnings: Vec::new(),
        }
    }

    fn finish(mut self, html: String) -> Rendered {
        self.anchors.sort_unstable_by(|a, b| anchor_order(a, b));
        // A copy, since shrinking in place would keep the spare room of every page.
        let prose =
            Prose { html: html.as_str().into(), links: self.links.into(), anchors: self.anchors.into() };
        Rendered { prose, title: None, summary: String::new(), warnings: self.warnings }
    }
}

pub fn render(markdown: &str, context: Context) -> Result<Rendered, Fault> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS;
    let mut events = Events::with_capacity(markdown.len() / 16);
    events.extend(Parser::new_ext(markdown, options).into_offset_iter().take(MAX_EVENTS));
    if events.len() == MAX_EVENTS {
        return Err(Fault::new(format!("this page has over {MAX_EVENTS} pieces of markup"), "split it"));
    }
    let mut found = Findings::new(markdown, context.first_line);

    template_syntax::report(markdown, &events, &mut found);
    let summary = summary(&events);
    let title = context.needs_title.then(|| headings::take_title(&mut events, &mut found)).flatten();
    access::label_tasks(&mut events);
    let mut events = access::wrap_tables(events);
    links::open_gaps(&mut events, &mut found);
    headings::add_anchors(&mut events, &mut found);

    let mut html = String::with_capacity(markdown.len() + markdown.len() / 3);
    pulldown_cmark::html::push_html(&mut html, events.into_iter().map(|(event, _)| event));
    Ok(Rendered { title, summary, ..found.finish(html) })
}

/// The owner's HTML, with no Markdown in it.
pub fn from_html(html: &str, first_line: usize) -> Rendered {
    let mut found = Findings::new(html, first_line);
    let gapped = found.scan_html(html, 0);
    found.finish(gapped)
}

/// The words of `events`, without markup or control characters.
fn plain_text(events: &[(Event, Range<usize>)]) -> String {
    let mut text = String::new();
    for (event, _) in events {
        match event {
            Event::Text(words) | Event::Code(words) => text.push_str(words),
            Event::SoftBreak | Event::HardBreak => text.push(' '),
            _ => {}
        }
    }
    if text.contains(is_unprintable) { text.replace(is_unprintable, " ") } else { text }
}

/// The start of the first paragraph that opens with words, cut between two of them.
fn summary(events: &Events) -> String {
    let opens_prose = |pair: &[(Event, Range<usize>)]| {
        matches!(pair[0].0, Event::Start(Tag::Paragraph))
            && !matches!(pair[1].0, Event::Start(Tag::Image { .. }) | Event::InlineHtml(_))
    };
    let rest = &events[events.windows(2).position(opens_prose).unwrap_or(events.len())..];
    let end = rest.iter().position(|(event, _)| matches!(event, Event::End(TagEnd::Paragraph)));
    let text = plain_text(&rest[..end.unwrap_or(0)]);
    match text.char_indices().nth(SUMMARY_CHARS) {
        Some((limit, _)) => format!("{}…", &text[..text[..limit].rfind(' ').unwrap_or(limit)]),
        None => text,
    }
}

/// An event that writes nothing, left where a pass has taken one out.
fn nothing() -> Event<'static> {
    Event::InlineHtml("".into())
}

/// `text`, safe between tags and in a quoted attribute.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    pulldown_cmark_escape::escape_html(&mut escaped, text).expect("a String takes any text");
    escaped
}
