//! HTML as a browser tokenizes it. Everything that reads markup does so through here.

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Emitter, ForwardingEmitter, Span, Tokenizer};
use std::ops::{ControlFlow, Range};

/// Elements whose content is not for reading.
const UNREAD: [&str; 3] = ["script", "style", "template"];

pub enum Token<'a> {
    Start(&'a StartTag),
    End {
        name: &'a str,
        end: usize,
    },
    /// Words, with their entities decoded.
    Text(&'a str),
    /// What is inside a `<script>`, `<style>` or `<template>`.
    Unread(&'a str),
}

#[derive(Default)]
pub struct StartTag {
    /// In lower case, as are the names of attributes.
    pub name: String,
    pub span: Range<usize>,
    pub closes_itself: bool,
    pub attributes: Vec<Attribute>,
}

pub struct Attribute {
    pub name: String,
    /// With its entities decoded.
    pub value: String,
    /// Where its name starts.
    pub start: usize,
    /// Where its value is written, inside any quotes.
    pub value_span: Range<usize>,
}

impl StartTag {
    pub fn value(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|attribute| attribute.name == name).map(|attribute| &*attribute.value)
    }
}

/// Asks for no parse errors, which the tokenizer would look for in every byte.
struct Forgiving<E>(E);

impl<E: Emitter> ForwardingEmitter for Forgiving<E> {
    type Token = E::Token;

    fn inner(&mut self) -> &mut impl Emitter<Token = E::Token> {
        &mut self.0
    }

    fn should_emit_errors(&mut self) -> bool {
        false
    }
}

/// Gives `visit` each token in turn, until it breaks off.
pub fn scan_until(html: &str, mut visit: impl FnMut(Token) -> ControlFlow<()>) {
    let (mut tag, mut unread) = (StartTag::default(), 0_usize);
    let take = |event: CallbackEvent, span: Span<usize>| {
        let text = |bytes| str::from_utf8(bytes).unwrap_or_default();
        let token = match event {
            CallbackEvent::OpenStartTag { name } => {
                tag.name.replace_range(.., text(name));
                tag.span.start = span.start;
                tag.attributes.clear();
                return None;
            }
            CallbackEvent::AttributeName { name } => {
                let (name, value) = (text(name).to_owned(), String::new());
                tag.attributes.push(Attribute {
                    name,
                    value,
                    start: span.start,
                    value_span: span.end..span.end,
                });
                return None;
            }
            CallbackEvent::AttributeValue { value } => {
                let attribute = tag.attributes.last_mut()?;
                (attribute.value, attribute.value_span) = (text(value).to_owned(), span.start..span.end);
                return None;
            }
            CallbackEvent::CloseStartTag { self_closing } => {
                (tag.span.end, tag.closes_itself) = (span.end, self_closing);
                unread += usize::from(UNREAD.contains(&&*tag.name));
                Token::Start(&tag)
            }
            CallbackEvent::EndTag { name } => {
                unread -= usize::from(unread > 0 && UNREAD.contains(&text(name)));
                Token::End { name: text(name), end: span.end }
            }
            CallbackEvent::String { value } if unread > 0 => Token::Unread(text(value)),
            CallbackEvent::String { value } => Token::Text(text(value)),
            _ => return None,
        };
        visit(token).break_value()
    };
    let mut emitter = CallbackEmitter::new(take);
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, Forgiving(emitter)).next();
}

pub fn scan(html: &str, mut visit: impl FnMut(Token)) {
    scan_until(html, |token| {
        visit(token);
        ControlFlow::Continue(())
    });
}

/// The addresses in the value of a `srcset` attribute.
pub fn srcset(value: &str) -> Vec<Range<usize>> {
    let (mut addresses, mut in_descriptor) = (Vec::new(), false);
    let mut offset = 0;
    for word in value.split(|c: char| c.is_ascii_whitespace()) {
        // An address may have commas inside it, but the first comma ends what describes it.
        let skipped = if in_descriptor { word.find(',').unwrap_or(word.len()) } else { 0 };
        let rest = word[skipped..].trim_start_matches(',');
        let address = rest.trim_end_matches(',');
        if !address.is_empty() {
            let start = offset + word.len() - rest.len();
            addresses.push(start..start + address.len());
        }
        if skipped < word.len() {
            in_descriptor = !address.is_empty() && !word.ends_with(',');
        }
        offset += word.len() + 1;
    }
    addresses
}

/// What `css` may load: whatever follows `url(` or `@import`.
pub fn addresses_in_css(css: &str) -> impl Iterator<Item = &str> {
    let starts = css.split("url(").skip(1).chain(css.split("@import").skip(1));
    starts.filter_map(|rest| {
        let rest = rest.trim_start();
        match rest.chars().next()? {
            quote @ ('"' | '\'') => rest[1..].split(quote).next(),
            _ => rest.split(')').next().map(str::trim_end),
        }
    })
}

/// Everything in `token` that may name a file: any attribute's value, and what its styles load.
pub fn mentions(token: &Token, mut add: impl FnMut(&str)) {
    match token {
        Token::Start(tag) => {
            for Attribute { name, value, .. } in &tag.attributes {
                match name.as_str() {
                    "style" => addresses_in_css(value).for_each(&mut add),
                    "alt" | "title" | "download" => {}
                    _ if name.ends_with("srcset") => srcset(value).into_iter().for_each(|at| add(&value[at])),
                    _ => add(value),
                }
            }
        }
        Token::Unread(text) => addresses_in_css(text).for_each(add),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_srcset_is_cut_at_the_commas_that_end_a_candidate() {
        let value = " a.png 1x,b,c.png 2x , d.png, e.png\n480w,,f.png";
        let found: Vec<_> = srcset(value).into_iter().map(|at| &value[at]).collect();
        assert_eq!(found, ["a.png", "b,c.png", "d.png", "e.png", "f.png"]);
    }

    #[test]
    fn a_value_is_found_where_it_is_written() {
        let html = "é<A HREF=a&amp;b x = 'c>d' y=\"&lt;\"z=&amp; w=\"\r\n\" v=last>";
        let mut found = Vec::new();
        scan(html, |token| {
            let Token::Start(tag) = token else { return };
            found.extend(tag.attributes.iter().map(|attribute| &html[attribute.value_span.clone()]));
        });
        assert_eq!(found, ["a&amp;b", "c>d", "&lt;", "&amp;", "\r\n", "last"]);
    }
}
