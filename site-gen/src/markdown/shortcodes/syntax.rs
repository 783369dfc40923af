//! Finds what is spelt like a shortcode, and reads its arguments.

use super::Call;
use crate::problem::{Fault, shorten};
use crate::source::bare_value;
use minijinja::Value;
use rustc_hash::FxHashMap;
use std::ops::Range;

const LONGEST_TAG: usize = 16 << 10;
const MAX_LIST_DEPTH: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// `{{ name(…) }}`
    Zola,
    /// `{% name(…) %}`, which needs an `{% end %}`.
    ZolaBlock,
    ZolaEnd,
    /// `{{< name … >}}`, which may have a `{{< /name >}}`.
    Hugo,
    /// `{{< name … />}}`
    HugoAlone,
    HugoEnd,
    /// Any of them with `/*` and `*/` inside its braces.
    Escape,
}

impl Kind {
    pub fn opens(self) -> bool {
        matches!(self, Self::Zola | Self::ZolaBlock | Self::Hugo | Self::HugoAlone)
    }
}

pub(super) struct Tag<'t> {
    pub place: Range<usize>,
    pub kind: Kind,
    pub name: &'t str,
    pub arguments: &'t str,
    pub wants_markdown: bool,
}

pub(super) fn tags(text: &str) -> Vec<Tag<'_>> {
    let mut found: Vec<Tag> = Vec::new();
    for start in memchr::memchr_iter(b'{', text.as_bytes()) {
        if found.last().is_none_or(|last| last.place.end <= start) {
            found.extend(tag_at(&text[..text.floor_char_boundary(start + LONGEST_TAG)], start));
        }
    }
    found
}

fn tag_at(text: &str, start: usize) -> Option<Tag<'_>> {
    let brackets = [("{{<", ">}}"), ("{{%", "%}}"), ("{{", "}}"), ("{%", "%}")];
    let (opening, closing) = brackets.into_iter().find(|(opening, _)| text[start..].starts_with(opening))?;
    let (rest, is_hugo) = (&text[start + opening.len()..], opening.len() == 3);
    let is_escape = rest.starts_with("/*");
    let length =
        if is_escape { rest.find(&format!("*/{closing}"))? + 2 } else { unquoted(rest, closing, is_hugo)? };
    let inside = if is_escape { rest.get(2..length - 2)? } else { &rest[..length] }.trim();
    let (is_end, inside) = inside.strip_prefix('/').map_or((false, inside), |name| (true, name.trim_start()));
    let (is_alone, inside) = inside.strip_suffix('/').map_or((false, inside), |call| (true, call));
    let name_length =
        inside.find(|c: char| !c.is_alphanumeric() && !"_-/.".contains(c)).unwrap_or(inside.len());
    let (name, mut arguments) = inside.split_at(name_length);
    let kind = match opening {
        _ if is_hugo && is_end => Kind::HugoEnd,
        _ if is_hugo && is_alone => Kind::HugoAlone,
        _ if is_hugo => Kind::Hugo,
        "{%" if inside == "end" => Kind::ZolaEnd,
        _ => {
            arguments = arguments.trim_start().strip_circumfix('(', ')')?;
            if opening == "{{" { Kind::Zola } else { Kind::ZolaBlock }
        }
    };
    let (place, kind) =
        (start..start + opening.len() + length + closing.len(), if is_escape { Kind::Escape } else { kind });
    Some(Tag { place, kind, name, arguments, wants_markdown: opening == "{{%" })
}

fn quotes(is_hugo: bool) -> &'static [char] {
    if is_hugo { &['"', '`'] } else { &['"', '`', '\''] }
}

/// Where `closing` first stands outside quotes, unless another tag opens before it.
fn unquoted(text: &str, closing: &str, is_hugo: bool) -> Option<usize> {
    let mut rest = text;
    while !rest.starts_with(closing) {
        let first = rest.chars().next().filter(|_| !rest.starts_with("{{") && !rest.starts_with("{%"))?;
        rest = if quotes(is_hugo).contains(&first) { quoted(rest)?.1 } else { &rest[first.len_utf8()..] };
    }
    Some(text.len() - rest.len())
}

/// The quoted text that `typed` starts with, and what follows it.
fn quoted(typed: &str) -> Option<(&str, &str)> {
    let (quote, rest) = typed.split_at(1);
    let (end, _) = rest.match_indices(quote).find(|&(at, _)| quote != "\"" || !rest[..at].ends_with('\\'))?;
    Some((&rest[..end], &rest[end + 1..]))
}

/// For each of `tags`, the one that closes it.
pub(super) fn closers(tags: &[Tag]) -> Vec<Option<usize>> {
    let (mut closers, mut open) = (vec![None; tags.len()], FxHashMap::<Option<&str>, Vec<usize>>::default());
    for (at, tag) in tags.iter().enumerate() {
        let alike =
            open.entry(matches!(tag.kind, Kind::Hugo | Kind::HugoEnd).then_some(tag.name)).or_default();
        match tag.kind {
            Kind::Hugo | Kind::ZolaBlock => alike.push(at),
            Kind::HugoEnd | Kind::ZolaEnd => {
                alike.pop().into_iter().for_each(|opener| closers[opener] = Some(at))
            }
            _ => {}
        }
    }
    closers
}

pub(super) fn read_arguments(typed: &str, kind: Kind, call: &mut Call) -> Result<(), Fault> {
    let mut reader = Reader { rest: typed, is_hugo: matches!(kind, Kind::Hugo | Kind::HugoAlone) };
    while !reader.skip_gap().is_empty() {
        let unreadable =
            format!("the arguments of `{}` can't be read from `{}`", call.name, shorten(reader.rest, 40));
        let is_key =
            |key: &str| !key.is_empty() && key.chars().all(|c| c.is_alphanumeric() || "_-".contains(c));
        let key = reader.rest.split_once('=').filter(|(key, _)| is_key(key.trim_end())).map(|(key, rest)| {
            reader.rest = rest.trim_start();
            key.trim_end().replace('-', "_")
        });
        let value = reader
            .value(0)
            .ok_or_else(|| Fault::new(unreadable, "write key=\"value\", with straight quotes"))?;
        match key {
            Some(key) => call.named.push((key, value)),
            None => call.positional.push(value),
        }
    }
    Ok(())
}

struct Reader<'t> {
    rest: &'t str,
    is_hugo: bool,
}

impl Reader<'_> {
    fn skip_gap(&mut self) -> &str {
        self.rest = self.rest.trim_start_matches(|c: char| c.is_whitespace() || c == ',');
        self.rest
    }

    fn value(&mut self, depth: usize) -> Option<Value> {
        if self.rest.starts_with(quotes(self.is_hugo)) {
            let (text, rest) = quoted(self.rest)?;
            let value =
                if self.rest.starts_with('"') { text.replace("\\\"", "\"").into() } else { text.into() };
            self.rest = rest;
            return Some(value);
        }
        if let Some(rest) = self.rest.strip_prefix('[').filter(|_| depth < MAX_LIST_DEPTH) {
            let mut items = Vec::new();
            self.rest = rest;
            while !self.skip_gap().starts_with(']') {
                items.push(self.value(depth + 1)?);
            }
            self.rest = &self.rest[1..];
            return Some(items.into());
        }
        let ends = |c: char| {
            c.is_whitespace() || (c == ',' && (depth > 0 || !self.is_hugo)) || (c == ']' && depth > 0)
        };
        let (word, rest) = self.rest.split_at(self.rest.find(ends).unwrap_or(self.rest.len()));
        self.rest = rest;
        (!word.is_empty() && !word.starts_with(['“', '”', '‘', '„', '[', '='])).then(|| bare_value(word))
    }
}
