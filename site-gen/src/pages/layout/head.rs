//! Whatever a layout writes, its page has the head that the content policy, the games and offline use need.

use crate::markdown::{Embed, Prose};
use crate::pages::context::Context;
use crate::source::html::{self, Token};
use std::borrow::Cow;
use std::ops::ControlFlow;

/// `html` with a policy that allows the layout's `embeds` too.
pub(super) fn allowing(context: &Context, html: String, embeds: Vec<Embed>) -> String {
    if embeds.is_empty() {
        return html;
    }
    let policy = &context.settings.policy;
    let of_text = context.text().map_or(Cow::Borrowed(policy), |page| policy.allowing(&page.prose));
    let wider = of_text.allowing(&Prose { embeds: embeds.into(), ..Prose::default() }).into_owned();
    html.replacen(of_text.text(), wider.text(), 1)
}

/// A browser puts the tags in the head even where none has been opened. The layout's own title stays.
pub(super) fn with_head(html: &str, head: &str) -> String {
    let (mut place, mut has_title) = (None, false);
    html::scan_until(html, |token| {
        match token {
            Token::Start(tag) if tag.name == "html" || tag.name == "head" => place = Some(tag.span.end),
            Token::Start(tag) if tag.name == "title" => has_title = true,
            Token::Start(tag) if !["meta", "link", "style", "script"].contains(&&*tag.name) => {
                return ControlFlow::Break(());
            }
            _ => {}
        }
        ControlFlow::Continue(())
    });
    let doctype = html
        .trim_start()
        .get(..2)
        .filter(|&start| start == "<!")
        .and_then(|_| html.find('>'))
        .map(|end| end + 1);
    let (before, after) = html.split_at(place.or(doctype).unwrap_or(0));
    let title = head.find("<title>").zip(head.find("</title>\n")).filter(|_| has_title);
    let head = title
        .map_or(head.into(), |(start, end)| [&head[..start], &head[end + "</title>\n".len()..]].concat());
    [if doctype.is_some() { "" } else { "<!doctype html>\n" }, before, "\n", &head, after].concat()
}
