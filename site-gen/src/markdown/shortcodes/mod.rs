//! Shortcodes, as Zola and Hugo spell them. Before a page is parsed, each call is replaced by its Markdown, or
//! by a token that stands for its HTML until [`restore`] puts that among the events.

mod restore;
mod syntax;

pub(super) use restore::{is_marked, restore};

use super::lines::{LineMap, Rewriter};
use super::{Verbatim, cjk};
use crate::problem::Fault;
use crate::source::MAX_TEXT_BYTES;
use minijinja::Value;
use syntax::{Kind, Tag};

const MAX_DEPTH: usize = 20;
/// Noncharacters. The first two enclose a token's number, and the others stand for an escaped `{` and `<`.
const TOKEN_START: char = '\u{fdd1}';
const TOKEN_END: char = '\u{fdd2}';
const BRACE: char = '\u{fdd3}';
const ANGLE: char = '\u{fdd4}';
/// HTML that starts with one of these belongs in a paragraph.
const INLINE: [&str; 19] = [
    "a", "abbr", "b", "br", "button", "cite", "code", "em", "i", "img", "kbd", "mark", "q", "small", "span",
    "strong", "sub", "sup", "time",
];

pub struct Call<'a> {
    pub name: &'a str,
    pub named: Vec<(String, Value)>,
    pub positional: Vec<Value>,
    pub body: Option<String>,
    /// It is written `{{% … %}}`, so whatever it gives is Markdown.
    pub wants_markdown: bool,
    pub line: usize,
}

pub enum Output {
    Html(String),
    Markdown(String),
}

/// The shortcodes that a page may call. They report their own mistakes.
pub trait Shortcodes {
    fn has(&self, name: &str) -> bool;
    fn run(&self, call: Call) -> Output;
}

type Refusal = (usize, Fault);

pub(super) struct Expander<'a> {
    shortcodes: &'a dyn Shortcodes,
    /// What each token stands for.
    pub html: Vec<String>,
    bytes: usize,
}

impl<'a> Expander<'a> {
    pub fn new(shortcodes: &'a dyn Shortcodes) -> Self {
        Self { shortcodes, html: Vec::new(), bytes: 0 }
    }

    /// `text` with its calls replaced, if it has any. They are not run in code.
    pub fn expand(
        &mut self,
        text: &str,
        lines: &LineMap,
        depth: usize,
    ) -> Result<Option<(String, LineMap)>, Refusal> {
        let mut tags = syntax::tags(text);
        if tags.is_empty() {
            return Ok(None);
        }
        let code = Verbatim::of(text);
        tags.retain(|tag| tag.kind == Kind::Escape || !code.fences(tag.place.start + 1));
        let (closers, mut out) = (syntax::closers(&tags), Rewriter::new(text, lines));
        for (tag, closer) in tags.iter().zip(closers) {
            if tag.place.start < out.copied() {
                continue;
            }
            if tag.kind == Kind::Escape {
                out.replace(tag.place.clone(), &unescaped(&text[tag.place.clone()]));
            } else if tag.kind.opens() && !code.holds(tag.place.start + 1) && self.shortcodes.has(tag.name) {
                let (closer, line) = (closer.map(|at| &tags[at]), out.line(tag.place.start));
                let place = tag.place.start..closer.unwrap_or(tag).place.end;
                let body = closer.map(|closer| tag.place.end..closer.place.start);
                let body = body
                    .map(|body| self.body(&text[body.clone()], out.line(body.start), depth))
                    .transpose()?;
                let output = self.call(tag, body, line).map_err(|fault| (line, fault))?;
                let before = text[..place.start].trim_end_matches([' ', '\t']);
                let indent =
                    (before.is_empty() || before.ends_with('\n')).then(|| &text[before.len()..place.start]);
                let ends_line = text[place.end..]
                    .trim_start_matches([' ', '\t'])
                    .chars()
                    .next()
                    .is_none_or(|c| c == '\n');
                let replacement = match output {
                    Output::Markdown(markdown) => {
                        markdown.replace('\n', &format!("\n{}", indent.unwrap_or_default()))
                    }
                    Output::Html(html) => self.token(&html, indent.is_some() && ends_line),
                };
                out.replace(place, &replacement);
            }
        }
        Ok(Some(out.finish()))
    }

    /// What stands between a call's two tags, without its indentation, and with its own calls replaced.
    fn body(&mut self, typed: &str, line: usize, depth: usize) -> Result<String, Refusal> {
        if depth >= MAX_DEPTH {
            return Err((
                line,
                Fault::new(format!("shortcodes are nested more than {MAX_DEPTH} deep"), "flatten them"),
            ));
        }
        let indent_of = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
        let indent = typed.lines().filter(|line| !line.trim().is_empty()).map(indent_of).min().unwrap_or(0);
        let body: String =
            typed.split_inclusive('\n').map(|line| &line[indent.min(indent_of(line))..]).collect();
        let expanded = self.expand(&body, &LineMap::starting_at(line), depth + 1)?;
        Ok(cjk::unmarked(expanded.map_or(body, |(text, _)| text).trim_start_matches('\n').trim_end()).into())
    }

    fn call(&mut self, tag: &Tag, body: Option<String>, line: usize) -> Result<Output, Fault> {
        if tag.kind == Kind::ZolaBlock && body.is_none() {
            return Err(Fault::new(
                format!("the shortcode `{}` is never closed", tag.name),
                "add {% end %} after its body",
            ));
        }
        let mut call = Call {
            name: tag.name,
            named: Vec::new(),
            positional: Vec::new(),
            body,
            wants_markdown: tag.wants_markdown,
            line,
        };
        syntax::read_arguments(&cjk::unmarked(tag.arguments), tag.kind, &mut call)?;
        let output = match self.shortcodes.run(call) {
            Output::Html(html) => Output::Html(restore::in_html(html.trim(), &self.html)),
            markdown => markdown,
        };
        let (Output::Html(text) | Output::Markdown(text)) = &output;
        self.bytes += text.len();
        if self.bytes as u64 > MAX_TEXT_BYTES {
            let cause = format!("this page's shortcodes give more than {} MB", MAX_TEXT_BYTES >> 20);
            return Err(Fault::new(cause, "split the page"));
        }
        Ok(output)
    }

    /// As a comment, a token on a line of its own is a block, and so stays out of any paragraph.
    fn token(&mut self, html: &str, is_alone: bool) -> String {
        let first = html.strip_prefix('<').and_then(|tag| tag.split([' ', '>', '/', '\n']).next());
        let is_block = is_alone && (html.is_empty() || first.is_some_and(|name| !INLINE.contains(&name)));
        let token = format!("{TOKEN_START}{}{TOKEN_END}", self.html.len());
        self.html.push(html.to_owned());
        if is_block { format!("<!--{token}-->") } else { token }
    }
}

/// `{{</* a */>}}` as `{{< a >}}`, in characters that neither the parser nor a later look takes for markup.
fn unescaped(escape: &str) -> String {
    let (opening, rest) = escape.split_once("/*").unwrap_or_default();
    let (inside, closing) = rest.rsplit_once("*/").unwrap_or_default();
    let opening = opening.replace('{', &BRACE.to_string()).replace('<', &ANGLE.to_string());
    [&opening, inside, closing].concat()
}
