//! The tags that the owner's templates write are treated as HTML in a page is: their links are checked and get
//! the site's sub-path, and their pictures get their copies.

use crate::markdown::{self, Embed};
use crate::pages::context::Context;
use crate::problem::Problem;
use crate::route::is_external;
use crate::source::TEMPLATES;
use crate::source::html::{self, StartTag, Token};
use minijinja::{OutputSpan, OutputSpanKind};
use rustc_hash::FxHashMap;
use std::ops::{ControlFlow, Range};
use std::sync::{Arc, PoisonError, RwLock};

/// The tags that all pages share come up long before there are so many.
const MOST_KNOWN: usize = 4096;

/// A tag as it is published, and what it loads that the site's policy doesn't allow as it is.
struct Settled {
    text: String,
    embeds: Vec<Embed>,
}

/// The faultless tags that mean the same on every page, by their text: those with typed addresses, and those with
/// computed ones.
#[derive(Default)]
pub(super) struct KnownTags([RwLock<FxHashMap<Box<str>, Arc<Settled>>>; 2]);

/// `html` as it is published, and what it loads from other sites. `spans` say which template wrote each part of it,
/// and a part that is among the `ready` ones is passed over.
pub(super) fn settle(
    context: &Context,
    html: &str,
    spans: &[OutputSpan],
    ready: &[Arc<str>],
    problems: &mut Vec<Problem>,
) -> (String, Vec<Embed>) {
    let mut settler = Settler { context, html, spans, problems };
    let is_own = |span: &OutputSpan| context.plan.site.templates.is_own(span.name());
    let is_ready = |span: &OutputSpan| ready.iter().any(|part| **part == html[span.output_range()]);
    let (mut text, mut embeds, mut copied) = (String::with_capacity(html.len()), Vec::new(), 0);
    for stretch in spans.split(is_ready) {
        let (end, mut read) = (stretch.last().map_or(0, |span| span.output_range().end), 0);
        for span in stretch {
            let start = span.output_range().start;
            if start < read || !is_own(span) {
                continue;
            }
            read = end;
            html::scan_until(&html[start..end], |token| {
                match token {
                    Token::Start(tag) => {
                        let place = start + tag.span.start..start + tag.span.end;
                        if let Some(settled) = settler.tag(tag, place.clone()) {
                            text.extend([&html[copied..place.start], &settled.text]);
                            embeds.extend_from_slice(&settled.embeds);
                            copied = place.end;
                        }
                    }
                    // No tag, comment or script of the owner's is open after an end tag of ours, so the rest of ours needs no reading.
                    Token::End { end, .. }
                        if !settler.writers(&(start + end - 1..start + end)).iter().any(is_own) =>
                    {
                        read = start + end;
                        return ControlFlow::Break(());
                    }
                    _ => {}
                }
                ControlFlow::Continue(())
            });
        }
    }
    (text + &html[copied..], embeds)
}

struct Settler<'a, 'c> {
    context: &'a Context<'c>,
    html: &'a str,
    spans: &'a [OutputSpan],
    problems: &'a mut Vec<Problem>,
}

impl<'a> Settler<'a, '_> {
    /// The spans that `place` lies in.
    fn writers(&self, place: &Range<usize>) -> &'a [OutputSpan] {
        let from = self.spans.partition_point(|span| span.output_range().end <= place.start);
        &self.spans[from..self.spans.partition_point(|span| span.output_range().start < place.end)]
    }

    /// What the tag at `place` becomes, if it is the owner's and points at something.
    fn tag(&mut self, tag: &StartTag, place: Range<usize>) -> Option<Arc<Settled>> {
        let first = markdown::needs_reading(tag).then(|| self.writers(&place).first())??;
        if !self.context.plan.site.templates.is_own(first.name()) {
            return None;
        }
        // Every URL of a model has the sub-path already, and one that is typed doesn't.
        let mut addresses = tag.attributes.iter().filter(|attribute| attribute.value.starts_with(['/', '#']));
        let is_computed = addresses.any(|attribute| {
            let start = place.start + attribute.value_span.start - tag.span.start;
            let opening = start..start + if attribute.value.starts_with('#') { 2 } else { 1 };
            self.writers(&opening).iter().any(is_expression)
        });
        let (written, known) =
            (&self.html[place.clone()], &self.context.layouts.known.0[usize::from(is_computed)]);
        if let Some(settled) = known.read().unwrap_or_else(PoisonError::into_inner).get(written) {
            return Some(settled.clone());
        }

        let above =
            if is_expression(first) { "" } else { &self.html[first.output_range().start..place.start] };
        let (line, faults) = (first.line() + above.matches('\n').count(), self.problems.len());
        let read = markdown::from_html(written, line);
        let is_fixed =
            read.prose.links.iter().all(|link| link.target.starts_with('/') || is_external(&link.target));
        let settled = Arc::new(self.check(read, &format!("{TEMPLATES}{}", first.name()), is_computed));
        if is_fixed && self.problems.len() == faults {
            let mut known = known.write().unwrap_or_else(PoisonError::into_inner);
            if known.len() < MOST_KNOWN {
                known.insert(written.into(), settled.clone());
            }
        }
        Some(settled)
    }

    /// Reports what is wrong with a tag that was read from `file`.
    fn check(&mut self, tag: markdown::Rendered, file: &str, is_computed: bool) -> Settled {
        let (Context { plan, settings, .. }, markdown::Rendered { prose, warnings, .. }) =
            (self.context, tag);
        let origin = plan.links_on(self.context.text()).finished(is_computed);
        for link in &prose.links {
            // The id that a computed anchor leads to may be computed too.
            if !(is_computed && origin.reaches(&link.target)) {
                self.problems.extend(origin.problem_with(&link.target, file, link.line));
            }
        }
        self.problems.extend(origin.problems_with_pictures(&prose));
        let warnings = warnings.into_iter().chain(settings.policy.blocked_scripts(&prose));
        self.problems.extend(warnings.map(|(line, fault)| fault.at(file, line).warning()));
        let is_allowed = settings.policy.allowing(&prose).text() == settings.policy.text();
        Settled {
            text: origin.html(&prose).to_string(),
            embeds: if is_allowed { Vec::new() } else { prose.embeds.into() },
        }
    }
}

fn is_expression(span: &OutputSpan) -> bool {
    span.kind() == OutputSpanKind::Expression
}
