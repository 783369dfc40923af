//! Lays a page out: by the compiled template, unless the site's own `templates/` have a hand in it.

mod head;
mod links;
mod listing;

use super::context::Context;
use super::model::SiteModel;
use super::render::render_compiled;
use crate::plan::Plan;
use crate::problem::{Fault, Problem};
use crate::source::TEMPLATES;
use askama::Template;
use minijinja::value::Serde;
use minijinja::{Environment, Value};
use serde::Serialize;
use std::sync::OnceLock;

/// The layouts whose pages take the `page_template` of their folder.
const INHERITING: [&str; 2] = ["page.html", "collection/subject.html"];
/// Ready HTML without which a page that has it is of no use.
const ESSENTIALS: [&str; 3] = ["game", "calendar", "verifier"];
/// The names under `page`, which a test holds to the model.
pub(super) const PAGE_NAMES: [&str; 22] = [
    "title",
    "url",
    "description",
    "date",
    "updated",
    "authors",
    "byline",
    "tags",
    "picture",
    "summary",
    "has_summary",
    "extra",
    "content",
    "has_content",
    "toc",
    "shows_toc",
    "section",
    "previous",
    "next",
    "head",
    "nav",
    "languages",
];

/// What one plan's pages share, where the owner's templates lay them out.
#[derive(Default)]
pub struct Layouts {
    /// With all of the site in it. It is made when a page first needs it.
    jinja: OnceLock<Environment<'static>>,
    known: links::KnownTags,
}

impl Layouts {
    pub(super) fn jinja(&self, context: &Context) -> &Environment<'static> {
        self.jinja.get_or_init(|| {
            let mut jinja = context.plan.site.templates.jinja.clone();
            jinja.add_global("site", Serde(context.site));
            listing::add_functions(&mut jinja, context.plan);
            jinja
        })
    }
}

impl Context<'_> {
    /// `name` is the built-in layout that `model` derives its template from. The model's `site` and `words` are
    /// the same on every page, so it leaves them out of its serialized form.
    pub fn lay_out<T: Template + Serialize>(&self, name: &str, model: &T) -> String {
        let (site, templates) = (&self.plan.site, &self.plan.site.templates);
        let chosen = self.text().and_then(|page| site.content.template_of(page, INHERITING.contains(&name)));
        let chosen = chosen.filter(|chosen| templates.offers(chosen)).unwrap_or(name);
        if chosen == name && !templates.changes(name) {
            let text = render_compiled(name, model);
            #[cfg(test)]
            super::render::tests::compare_layout(self, name, model, &text);
            return text;
        }
        let mut problems = Vec::new();
        let text = self
            .by_own_template(chosen, &Serde(model).into(), &mut problems)
            .map_err(|problem| problems.push(problem));
        let page = self.text().map_or_default(|page| format!(", from {}", page.source));
        let noted = problems
            .into_iter()
            .map(|problem| problem.noting(&format!("on the page /{}{page}", self.route.as_str())));
        self.problems.borrow_mut().extend(noted);
        text.unwrap_or_default()
    }

    fn by_own_template(
        &self,
        name: &str,
        values: &Value,
        problems: &mut Vec<Problem>,
    ) -> Result<String, Problem> {
        let (html, spans) = self.plan.site.templates.render(self.layouts.jinja(self), name, values)?;
        let (page, part) =
            (values.get_attr("page").unwrap_or_default(), |of: &Value, key| of.get_attr(key).ok()?.to_str());
        let essentials = ESSENTIALS.map(|key| part(values, key).map(|html| (key, html)));
        if let Some((key, _)) = essentials.iter().flatten().find(|(_, part)| !html.contains(&**part)) {
            let own = spans.iter().map(|span| span.name()).find(|name| self.plan.site.templates.is_own(name));
            let fix = format!(
                "keep {{{{ {key} }}}} in {name}, and {{% block main %}}{{% endblock %}} in the template that it extends"
            );
            let blamed = if self.plan.site.templates.is_own(name) { name } else { own.unwrap_or(name) };
            return Err(Fault::new(format!("this layout leaves out the page's {key}"), fix)
                .in_file(&format!("{TEMPLATES}{blamed}")));
        }
        let head = part(&page, "head").unwrap_or_default();
        let ready = essentials
            .into_iter()
            .flatten()
            .map(|(_, html)| html)
            .chain([head.clone()])
            .chain(part(&page, "content"));
        let has_head = spans.iter().any(|span| html[span.output_range()] == *head);
        let (html, embeds) = links::settle(self, &html, &spans, &ready.collect::<Vec<_>>(), problems);
        let html = if has_head || html.contains(&*head) { html } else { head::with_head(&html, &head) };
        Ok(head::allowing(self, html, embeds))
    }
}

/// The names under `page` and `site` that the owner's layouts use and that don't exist.
pub fn misspelt_names(plan: &Plan) -> Vec<Problem> {
    if !plan.site.templates.has_own_layouts() {
        return Vec::new();
    }
    let page = Value::from_pairs(PAGE_NAMES.map(|name| (name, true)));
    plan.site.templates.misspelt_names(&minijinja::context! { page, site => Serde(SiteModel::new(plan)) })
}
