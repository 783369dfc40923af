//! An ordinary page.

use super::context::Context;
use super::frame::Frame;
use super::model::{Link, PageModel, SiteModel};
use super::picture;
use super::render::filters;
use crate::content::Page;
use crate::settings::Wording;
use askama::Template;
use serde::Serialize;
use std::sync::Arc;

#[derive(Template, Serialize)]
#[template(path = "page.html")]
struct Article<'a> {
    #[serde(skip)]
    site: &'a SiteModel,
    page: PageModel<'a>,
    #[serde(skip)]
    words: &'a Wording,
    /// The page's picture has a description or a credit, and its text doesn't show it.
    shows_picture: bool,
}

/// The pages to read before and after one.
pub type Neighbours = [Option<Arc<Page>>; 2];

pub fn page(context: &Context, neighbours: &Neighbours) -> String {
    let &Context { plan, settings, words, site, .. } = context;
    let frame = Frame { is_article: true, ..Frame::new(context, "") };
    let link = |page: &Arc<Page>| Link::to(settings, &page.title, &page.route);
    let [previous, next] = neighbours.each_ref().map(|page| page.as_ref().map_or_default(link));
    let section = frame.text.map_or_default(|page| section(context, page));
    let shows_picture = frame.text.is_some_and(|page| picture::heads_text(plan, page));
    let page = PageModel { section, previous, next, ..frame.model(context) };
    context.lay_out("page.html", &Article { site, page, words, shows_picture })
}

/// The list that `page` is in.
pub fn section(context: &Context, page: &Page) -> Link {
    let plan = context.plan;
    let folder = page.folder().filter(|folder| !folder.is_empty());
    let head = folder.and_then(|folder| {
        plan.site.content.text_for(folder).or_else(|| plan.routes.at(folder)?.page.clone())
    });
    let head = head.filter(|head| plan.routes.at(head.route.as_str()).is_some());
    head.map_or_default(|head| Link::to(context.settings, &head.title, &head.route))
}
