//! Finds the opening tags in HTML and where their attribute values lie, so that an address can be
//! replaced while every other byte stays as the owner wrote it.

use std::ops::Range;

pub struct OpenTag<'a> {
    pub start: usize,
    pub name: &'a str,
    pub attributes: Vec<(&'a str, Range<usize>)>,
}

impl OpenTag<'_> {
    pub fn value<'h>(&self, html: &'h str, attribute: &str) -> Option<&'h str> {
        let found = self.attributes.iter().find(|(name, _)| name.eq_ignore_ascii_case(attribute));
        found.map(|(_, value)| &html[value.clone()])
    }

    pub(super) fn is_inline_script(&self, html: &str) -> bool {
        let is_data = self.value(html, "type").is_some_and(|kind| kind.ends_with("json"));
        let is_handler = |name: &str| name.len() > 4 && name.starts_with("on");
        (self.name.eq_ignore_ascii_case("script") && self.value(html, "src").is_none() && !is_data)
            || self.attributes.iter().any(|(name, _)| is_handler(name))
    }
}

struct Cursor<'a> {
    html: &'a str,
    at: usize,
}

impl<'a> Cursor<'a> {
    fn rest(&self) -> &'a str {
        &self.html[self.at..]
    }

    /// Moves up to the first character that `stops`, and returns what was passed.
    fn until(&mut self, stops: impl Fn(char) -> bool) -> Range<usize> {
        let start = self.at;
        self.at += self.rest().find(stops).unwrap_or(self.rest().len());
        start..self.at
    }

    fn skip_past(&mut self, end: &str) {
        self.at += self.rest().find(end).map_or(self.rest().len(), |found| found + end.len());
    }

    fn eat(&mut self, c: char) -> bool {
        let found = self.rest().starts_with(c);
        self.at += usize::from(found);
        found
    }

    fn value(&mut self) -> Range<usize> {
        self.until(|c| !c.is_ascii_whitespace());
        let Some(quote) = ['"', '\''].into_iter().find(|&quote| self.eat(quote)) else {
            return self.until(|c| c.is_ascii_whitespace() || c == '>');
        };
        let value = self.until(|c| c == quote);
        self.eat(quote);
        value
    }

    /// Reads the tag whose name starts here.
    fn tag(&mut self) -> OpenTag<'a> {
        let (html, start) = (self.html, self.at);
        let ends_name = |c: char| c.is_ascii_whitespace() || matches!(c, '/' | '>' | '=');
        let mut tag = OpenTag { start, name: &html[self.until(ends_name)], attributes: Vec::new() };
        loop {
            self.until(|c| !c.is_ascii_whitespace() && c != '/');
            if self.rest().is_empty() || self.eat('>') {
                return tag;
            }
            let name = &html[self.until(ends_name)];
            self.until(|c| !c.is_ascii_whitespace());
            if self.eat('=') {
                tag.attributes.push((name, self.value()));
            }
        }
    }
}

pub fn tags(html: &str) -> impl Iterator<Item = OpenTag<'_>> {
    let mut cursor = Cursor { html, at: 0 };
    std::iter::from_fn(move || {
        loop {
            cursor.skip_past("<");
            if cursor.rest().is_empty() {
                return None;
            } else if cursor.rest().starts_with("!--") {
                cursor.skip_past("-->");
            } else if cursor.rest().starts_with(|c: char| c.is_ascii_alphabetic()) {
                let tag = cursor.tag();
                if ["script", "style", "textarea"].iter().any(|raw| tag.name.eq_ignore_ascii_case(raw)) {
                    cursor.skip_past(&format!("</{}", tag.name));
                }
                return Some(tag);
            }
        }
    })
}

/// The addresses in the `srcset` attribute whose value is `html[value]`.
pub(super) fn srcset(html: &str, value: Range<usize>) -> Vec<Range<usize>> {
    let mut cursor = Cursor { html: &html[..value.end], at: value.start };
    let mut addresses = Vec::new();
    while !cursor.rest().is_empty() {
        cursor.until(|c| !c.is_ascii_whitespace() && c != ',');
        let word = cursor.until(|c| c.is_ascii_whitespace());
        let length = html[word.clone()].trim_end_matches(',').len();
        addresses.push(word.start..word.start + length);
        if length == word.len() {
            cursor.until(|c| c == ',');
        }
    }
    addresses
}
