//! A page's old addresses. Static hosts cannot be relied on to redirect, so each is a small page whose
//! script forwards the visitor with the fragment, where a challenge code lives.

use super::{Frame, text};
use crate::plan::{Entry, Routes};
use crate::route::Route;
use askama::Template;

#[derive(Template)]
#[template(path = "alias.html")]
struct Alias<'a> {
    /// The frame of the page that the alias leads to.
    frame: Frame<'a>,
}

pub(super) fn forward(from: Route, to: Route) -> Entry {
    Entry::new(from, move |plan| text(&Alias { frame: Frame::new(plan, &to, &plan.site.settings.title) }))
}

pub(super) fn add(routes: &mut Routes) {
    let mut aliases = Vec::new();
    for entry in routes.entries() {
        let Some(page) = &entry.page else { continue };
        // Sites that come from elsewhere often list a page's present address among its old ones.
        for alias in page.aliases.iter().filter(|&alias| *alias != entry.route) {
            aliases.push(
                forward(alias.clone(), entry.route.clone()).owned_by(format!("an alias of {}", page.source)),
            );
        }
    }
    aliases.dedup_by(|a, b| a.route == b.route && a.owner == b.owner);
    aliases.into_iter().for_each(|alias| routes.add(alias));
}
