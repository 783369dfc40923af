//! The Atom feeds. The site's has the newest dated pages and the last week of dailies that have opened, and a
//! section's has its own pages.

use super::context::{Context, Kit};
use super::play;
use super::render::render;
use crate::content::{Listings, Page};
use crate::markdown::escape;
use crate::plan::{Entry, Plan, Site};
use crate::route::{Route, folder_of};
use crate::settings::Settings;
use crate::source::date::{self, Date};
use crate::source::printable;
use askama::Template;
use rustc_hash::FxHashMap;
use serde::Serialize;
use std::cmp::Reverse;
use std::sync::Arc;

const PAGES: usize = 20;
const DAYS: usize = 7;

#[derive(Template, Serialize)]
#[template(path = "atom.xml")]
struct Feed<'a> {
    language: &'a str,
    title: &'a str,
    description: &'a str,
    author: &'a str,
    home: String,
    url: String,
    updated: Stamp,
    items: Vec<Item>,
}

#[derive(Serialize)]
struct Item {
    title: String,
    url: String,
    published: Stamp,
    updated: Stamp,
    authors: Vec<String>,
    summary: String,
    /// Escaped already, since a template does that a byte at a time.
    html: String,
}

/// A moment, which reads as the text that Atom wants.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "String")]
struct Stamp(Date);

impl From<Stamp> for String {
    fn from(stamp: Stamp) -> Self {
        stamp.0.to_rfc3339()
    }
}

impl std::fmt::Display for Stamp {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&String::from(*self))
    }
}

pub fn entries(site: &Site, kit: &Kit) -> Vec<Entry> {
    site.settings.feeds.iter().map(|route| kit.entry(route.clone(), of_site)).collect()
}

/// The addresses of the feeds of the list at `list`.
fn routes_in<'a>(settings: &'a Settings, list: &'a Route) -> impl Iterator<Item = Route> {
    settings.feeds.iter().map(|feed| list.join(&feed.as_str()[folder_of(feed.as_str()).len()..]))
}

/// The URL of the feed of the list that is being rendered, if it has one.
pub fn of_list(context: &Context) -> String {
    let routes = &context.plan.routes;
    let list = routes.at(context.route.as_str()).filter(|entry| entry.is_list);
    let feed = list
        .and_then(|list| routes_in(context.settings, &list.route).next())
        .filter(|feed| routes.at(feed.as_str()).is_some());
    feed.map_or_default(|feed| context.url(&feed))
}

/// A section at the top of the site has a feed if it has dated pages, and any other if it asks for one.
pub fn of_sections(site: &Site, kit: &Kit, others: &[Entry]) -> Vec<Entry> {
    let lists = others
        .iter()
        .filter(|entry| entry.is_list && entry.route.is_folder())
        .filter_map(|entry| entry.page.as_ref());
    let heads: Vec<_> = lists.filter(|head| head.layout.feed.unwrap_or(head.folder() == Some(""))).collect();
    let mut pages: FxHashMap<_, _> =
        heads.iter().map(|head| (head.named_route.as_str(), Vec::new())).collect();
    let listed = others
        .iter()
        .filter(|entry| site.is_listed(entry, |listed| listed.feed))
        .filter_map(|entry| entry.page.as_ref());
    for page in listed.filter(|page| page.date.is_some()) {
        let folder = page.folder().unwrap_or_default();
        for (slash, _) in folder.match_indices('/') {
            pages.get_mut(&folder[..=slash]).into_iter().for_each(|pages| pages.push(page));
        }
    }
    let mut entries = Vec::new();
    for head in heads {
        let mut pages = pages.remove(head.named_route.as_str()).unwrap_or_default();
        pages.sort_unstable_by_key(|page| (Reverse(page.date), &page.route));
        let pages: Arc<[Arc<Page>]> = pages.into_iter().take(PAGES).cloned().collect();
        for route in routes_in(&site.settings, &head.route).filter(|_| !pages.is_empty()) {
            let (head, pages) = (head.clone(), pages.clone());
            entries.push(kit.entry(route, move |context| of_section(context, &head, &pages)).fallback());
        }
    }
    entries
}

/// The `count` latest dated pages.
pub fn newest(plan: &Plan, count: usize, kind: fn(Listings) -> bool) -> Vec<(Date, &Route, &Page)> {
    let mut dated: Vec<_> =
        plan.listed_pages(kind).filter_map(|(route, page)| Some((page.date?, route, page))).collect();
    dated.sort_unstable_by_key(|&(date, route, _)| (Reverse(date), route));
    dated.truncate(count);
    dated
}

fn item(plan: &Plan, route: &Route, page: &Page) -> Option<Item> {
    Some(Item {
        title: page.title.clone(),
        url: plan.site.settings.base_url.absolute(route),
        published: Stamp(page.date?),
        updated: Stamp(page.updated.or(page.date)?),
        authors: page.authors.clone(),
        summary: page.description.clone(),
        html: escape(&printable(plan.html(Some(page)).to_string(), "")),
    })
}

fn of_section(context: &Context, head: &Page, pages: &[Arc<Page>]) -> String {
    let items = pages.iter().filter_map(|page| item(context.plan, &page.route, page)).collect();
    feed(
        context,
        &format!("{} · {}", head.title, context.settings.title),
        &head.description,
        &head.route,
        items,
    )
}

fn of_site(context: &Context) -> String {
    let &Context { plan, settings, .. } = context;
    let (site, base) = (&plan.site, &settings.base_url);
    let pages = newest(plan, PAGES, |listed| listed.feed)
        .into_iter()
        .filter_map(|(_, route, page)| item(plan, route, page));
    let dailies = settings.games.iter().flat_map(|&game| {
        let opened = site.calendar.days(game).iter().rev().filter(|proved| proved.day <= site.today);
        opened.take(DAYS).map(move |proved| {
            let ([title, summary], opens) =
                (play::day_wording(&plan.site.settings, game, proved.day), Stamp(date::start_of(proved.day)));
            Item {
                title,
                url: base.absolute(&game.day_route(proved.day)),
                published: opens,
                updated: opens,
                authors: Vec::new(),
                summary,
                html: String::new(),
            }
        })
    });
    let description = settings.description.as_deref().unwrap_or_default();
    feed(context, &settings.title, description, &Route::default(), pages.chain(dailies).collect())
}

/// `home` is the page that the feed follows.
fn feed(context: &Context, title: &str, description: &str, home: &Route, mut items: Vec<Item>) -> String {
    let (settings, base) = (context.settings, &context.settings.base_url);
    items.sort_by_key(|item| Reverse(item.published));
    let updated =
        items.iter().map(|item| item.updated).max().unwrap_or(Stamp(date::start_of(context.plan.site.today)));
    let (home, url) = (base.absolute(home), base.absolute(context.route));
    let (language, author) = (&settings.language, settings.author.as_ref().unwrap_or(&settings.title));
    render("atom.xml", &Feed { language, title, description, author, home, url, updated, items })
}
