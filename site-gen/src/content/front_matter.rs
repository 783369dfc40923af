//! Splits a page into its front matter and its body. Only a whole line is a delimiter. What looks like
//! front matter and isn't is an error, since it may be what was meant to keep the page private.

use super::visibility::says_hide;
use crate::markdown::Verbatim;
use crate::problem::Fault;
use crate::source::Syntax;
use std::borrow::Cow;
use std::ops::Range;

/// The keys that show a line to be front matter, and that an ignored key may be a slip for.
pub(super) const KEYS: [&str; 10] =
    ["title", "description", "date", "updated", "draft", "weight", "slug", "aliases", "tags", "picture"];

/// This much of a line tells whether it has a key, and whether that hides the page.
const LONGEST_KEY_LINE: usize = 60;

#[derive(Debug, PartialEq, Eq)]
pub struct Split {
    pub syntax: Syntax,
    /// Empty if the page has no front matter.
    pub block: Range<usize>,
    pub body_start: usize,
}

impl Split {
    pub const NONE: Self = Self { syntax: Syntax::Toml, block: 0..0, body_start: 0 };
}

/// A fault, and the offset of its line.
type Refusal = (usize, Fault);

/// Each line of `text` from `start`, without its trailing space, and where it lies.
fn lines(text: &str, start: usize) -> impl Iterator<Item = (&str, Range<usize>)> {
    text[start..].split_inclusive('\n').scan(start, |end, line| {
        *end += line.len();
        Some((line.trim_end(), *end - line.len()..*end))
    })
}

/// Copying from the web and joining files leave characters that no editor shows.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

pub fn split(text: &str) -> Result<Split, Refusal> {
    let start = text.len() - text.trim_start_matches(is_blank).len();
    let split = match lines(text, start).next() {
        Some(("+++", opening)) => delimited(text, opening, Syntax::Toml, &["+++"])?,
        Some(("---", opening)) => delimited(text, opening, Syntax::Yaml, &["---", "..."])?,
        _ if opens_json(&text[start..]) => json(text, start)?,
        _ => Split::NONE,
    };
    let refusal = swallowed_key(text, &split)
        .or_else(|| stray_keys(text, split.body_start))
        .or_else(|| late_block(text, split.body_start));
    refusal.map_or(Ok(split), Err)
}

fn delimited(text: &str, opening: Range<usize>, syntax: Syntax, closers: &[&str]) -> Result<Split, Refusal> {
    // Any deeper, and a `---` belongs to a YAML value.
    let indent = &text[text[..opening.start].trim_end_matches([' ', '\t']).len()..opening.start];
    match lines(text, opening.end).find(|(line, _)| closers.contains(&line.trim_prefix(indent))) {
        Some((_, closing)) => {
            Ok(Split { syntax, block: opening.end..closing.start, body_start: closing.end })
        }
        None => {
            let fix = format!("end it with a line that holds only {}", closers[0]);
            Err((opening.start, Fault::new("the front matter that starts here is never closed", fix)))
        }
    }
}

fn opens_json(text: &str) -> bool {
    let Some(inside) = text.strip_prefix('{').map(str::trim_start) else { return false };
    let key = inside.split([':', '\n']).next().unwrap_or_default().trim_matches(['\'', '“', '”', ' ']);
    inside.starts_with('"') || KEYS.contains(&key) || says_hide(key, "false")
}

fn json(text: &str, start: usize) -> Result<Split, Refusal> {
    let mut values = serde_json::Deserializer::from_str(&text[start..]).into_iter::<serde::de::IgnoredAny>();
    if let Some(Err(error)) = values.next() {
        // What is never closed fails at the end of the file, which may be a blank line.
        let read = lines(text, start).take(error.line().max(1)).filter(|(line, _)| !line.is_empty());
        let line = read.last().map_or(start, |(_, line)| line.start);
        let (message, fix) =
            (error.to_string(), "write it like {\"title\": \"A\"}, or put it in a code block");
        let cause = message.split(" at line ").next().unwrap_or_default();
        return Err((line, Fault::new(format!("invalid JSON front matter: {cause}"), fix)));
    }
    let end = start + values.byte_offset();
    let has_key = |key: &&str| text[start..end].to_lowercase().contains(&format!("\"{key}"));
    let starts_sentence = lines(text, end).next().is_some_and(|(rest, _)| !rest.is_empty())
        && !KEYS.iter().chain(&["publish", "private"]).any(has_key);
    Ok(if starts_sentence {
        Split::NONE
    } else {
        Split { syntax: Syntax::Yaml, block: start..end, body_start: end }
    })
}

/// What may have been meant as a delimiter, and what follows it on its line. Editors turn hyphens
/// into dashes.
fn after_rule(line: &str) -> Option<&str> {
    let rest = line.trim_start_matches(['-', '+', '–', '—', ';', '=', '*', '_', ' ']);
    let rule = line[..line.len() - rest.len()].trim();
    (rule.len() > 1 && (rest.is_empty() || !rule.contains(['*', '_']))).then_some(rest)
}

fn key_and_value(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line[..line.floor_char_boundary(LONGEST_KEY_LINE)].split_once([':', '=', '：'])?;
    let key = key.trim().trim_matches('"');
    let value = value.split(" #").next()?.trim_matches([' ', '"', '\'', ',', ':']);
    key.chars().all(|c| c.is_alphanumeric() || "_-.".contains(c)).then_some((key, value))
}

const MOVE_UP: &str = "put the keys at the very top, between two lines that hold only --- (YAML) or +++ (TOML); \
    if this is meant to show, put it in *italics* or backticks";

fn hiding_key(line: &str) -> Option<&str> {
    key_and_value(line).filter(|(key, value)| says_hide(key, value)).map(|(key, _)| key)
}

fn outside(offset: usize, key: &str) -> Refusal {
    let cause = format!("`{key}` is outside the front matter, so this page would be published");
    (offset, Fault::new(cause, MOVE_UP))
}

/// A key that its indentation makes a part of the YAML text above it.
fn swallowed_key(text: &str, split: &Split) -> Option<Refusal> {
    let mut is_in_text = false;
    let block = lines(&text[..split.block.end], split.block.start).filter(|_| split.syntax == Syntax::Yaml);
    for (line, place) in block {
        if line.starts_with(|c: char| !c.is_whitespace()) {
            is_in_text = line.trim_end_matches(['-', '+']).ends_with(['>', '|']);
        } else if is_in_text && let Some(key) = hiding_key(line) {
            let cause = format!("`{key}` is a part of the text above it, so this page would be published");
            return Some((
                place.start,
                Fault::new(cause, "remove the spaces before it, or put it in backticks"),
            ));
        }
    }
    None
}

/// The lines on which YAML takes what was typed as text, as in `title: Release #1`, for a comment.
pub fn cut_texts<'t>(text: &'t str, split: &Split) -> impl Iterator<Item = (usize, Fault)> + use<'t> {
    let block = if split.syntax == Syntax::Yaml { split.block.clone() } else { 0..0 };
    lines(&text[..block.end], block.start).filter_map(|(line, place)| {
        let (key, value) =
            line.split_once(':').filter(|(key, _)| ["title", "description", "tags"].contains(key))?;
        let (kept, lost) =
            value.split_once(" #").filter(|(_, lost)| lost.starts_with(char::is_alphanumeric))?;
        let fault = Fault::new(
            format!("YAML leaves `#{lost}` out of `{key}`, as a comment"),
            "put the text in quotes",
        );
        (!kept.contains(['"', '\''])).then_some((place.start, fault))
    })
}

/// A whole block of keys further down, which would hide the page if it stood at the top.
fn late_block(text: &str, body_start: usize) -> Option<Refusal> {
    let body = &text[body_start..];
    let code = std::cell::LazyCell::new(|| Verbatim::of(body));
    let rules =
        ["\n---\n", "\n+++\n"].into_iter().flat_map(|rule| memchr::memmem::find_iter(body.as_bytes(), rule));
    rules.into_iter().find_map(|rule| {
        let is_in_block = |(line, _): &(&str, _)| {
            key_and_value(line).is_some() || line.starts_with([' ', '[']) || line.starts_with("- ")
        };
        let mut keys = lines(body, rule + 5).take_while(is_in_block);
        let (key, place) = keys.find_map(|(line, place)| Some((hiding_key(line)?, place)))?;
        (!code.holds(place.start)).then(|| outside(body_start + place.start, key))
    })
}

/// Rich-text editors put a backslash before what looks like markup.
fn unescaped(line: &str) -> Cow<'_, str> {
    if line.contains('\\') {
        line.replace("\\-", "-").replace("\\+", "+").replace("\\=", "=").into()
    } else {
        line.into()
    }
}

/// Reads the body up to its first line of prose or code. No front matter may stand there.
fn stray_keys(text: &str, body_start: usize) -> Option<Refusal> {
    let refuse = |offset, cause: &str| Some((offset, Fault::new(cause, MOVE_UP)));
    let (has_none, mut rule, mut own_key, mut hiding) = (body_start == 0, None, None, None);
    for (line, Range { start, .. }) in lines(text, body_start) {
        let is_indented = line.starts_with("    ");
        let line = &*unescaped(line.trim_start_matches(is_blank));
        let after_rule = after_rule(line);
        match (key_and_value(after_rule.unwrap_or(line)).filter(|_| !is_indented), after_rule) {
            (Some((key, value)), _) => {
                hiding = hiding.or(says_hide(key, value).then(|| outside(start, key)));
                rule = rule.or(after_rule.map(|_| start));
                own_key =
                    own_key.or((KEYS.contains(&key) || key == "layout" || hiding.is_some()).then_some(start));
                if let Some(rule) = rule.filter(|_| has_none && own_key.is_some()) {
                    return refuse(rule, "this looks like front matter, but this line does not open any");
                }
            }
            (None, Some("")) if has_none && own_key.is_some() => {
                return refuse(own_key?, "this front matter is closed but never opened");
            }
            (None, Some("" | "yaml" | "toml" | "json")) => rule = Some(start),
            _ if line.starts_with("{{") || line.starts_with("{%") => break,
            _ if line.is_empty() || is_indented || line.starts_with(['#', '[', '-', '{', '}']) => {}
            _ if line.starts_with("<!--") || line.ends_with("-->") => {}
            _ => break,
        }
    }
    hiding
}
