//! Gives each ordinary page its place, and each folder the paginated list of its pages.

use super::article::{self, Neighbours};
use super::context::{Context, Kit};
use super::frame::Frame;
use super::model::{PageModel, SiteModel, Teaser};
use super::{aliases, event, feed, play};
use crate::content::Page;
use crate::daily::Event;
use crate::plan::{Entry, Site};
use crate::route::{Route, folder_of, slugify, title_from_name};
use crate::settings::{Settings, Wording};
use crate::templating::table_or_empty;
use askama::Template;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;
use std::sync::Arc;

/// The home page has room for so many of the newest pages.
pub const LATEST: usize = 5;
/// Where the dated pages at the top of `content/` are listed, if the home page can't hold them.
pub const ALL_POSTS: &str = "page/1/";

#[derive(Template, Serialize)]
#[template(path = "list.html")]
struct List<'a> {
    #[serde(skip)]
    site: &'a SiteModel,
    page: PageModel<'a>,
    #[serde(skip)]
    words: &'a Wording,
    items: Vec<Teaser<'a>>,
    /// "Page 2 of 5", if there is more than one.
    position: String,
    previous_url: String,
    next_url: String,
    feed_url: String,
}

/// For the pages that none of the `generated` entries shows.
pub fn entries(site: &Site, kit: &Kit, generated: &[Entry]) -> Vec<Entry> {
    let of_games = play::texts(site);
    let shown = generated.iter().filter_map(|entry| entry.page.as_ref()).chain(&of_games);
    // An event needs its address for itself, so it clashes with any other use.
    let shown: FxHashSet<_> = shown.filter(|page| !page.is_event()).map(|page| &page.source).collect();
    let mut pages: Vec<_> =
        site.content.pages.iter().filter(|page| !shown.contains(&page.source)).cloned().collect();
    add_implied_folders(site, &mut pages, generated);
    let mut folders: FxHashMap<&str, Vec<Arc<Page>>> = FxHashMap::default();
    for page in pages.iter().filter(|page| site.content.listings(page).folder) {
        // At the top, an undated page such as "About" is no part of a series.
        let folder = page.folder().filter(|folder| !folder.is_empty() || page.date.is_some());
        folder.into_iter().for_each(|folder| folders.entry(folder).or_default().push(page.clone()));
    }
    let mut folders: FxHashMap<_, _> =
        folders.into_iter().map(|(folder, pages)| (folder, in_order(pages, &site.settings))).collect();
    let mut neighbours: FxHashMap<_, _> = folders.values().flat_map(|pages| neighbours(pages)).collect();
    let named: FxHashSet<_> = pages.iter().map(|page| &page.named_route).collect();
    let mut entries = all_posts(site, kit, &folders.remove("").unwrap_or_default());
    for page in &pages {
        // A page that has moved to the address of a folder with no page of its own heads that folder.
        let items = folders
            .remove(page.named_route.as_str())
            .or_else(|| (!named.contains(&page.route)).then(|| folders.remove(page.route.as_str()))?);
        match items {
            _ if page.redirect.is_some() => {
                entries.push(Entry { is_list: items.is_some(), ..aliases::redirect(kit, page) })
            }
            _ if page.is_event() => {
                entries.push(event::entry(kit, page).showing(Some(page.clone())).listed())
            }
            Some(items) => entries.extend(list_entries(site, kit, page, &items)),
            None => {
                let neighbours = neighbours.remove(&page.source).unwrap_or_default();
                let entry = kit.entry(page.route.clone(), move |context| article::page(context, &neighbours));
                entries.push(entry.showing(Some(page.clone())).listed());
            }
        }
    }
    entries
}

pub fn in_order(mut pages: Vec<Arc<Page>>, settings: &Settings) -> Vec<Arc<Page>> {
    pages.par_sort_unstable_by(|a, b| a.list_order(b, &settings.alphabet));
    pages
}

/// By each page's name. A list has the newest first, and yet the next to read is the newer.
fn neighbours(list: &[Arc<Page>]) -> impl Iterator<Item = (Arc<str>, Neighbours)> {
    list.iter().enumerate().map(|(at, page)| {
        let steps = if page.date.is_some() && page.weight.is_none() { [1, -1] } else { [-1, 1] };
        (page.source.clone(), steps.map(|step| list.get(at.checked_add_signed(step)?).cloned()))
    })
}

fn all_posts(site: &Site, kit: &Kit, posts: &[Arc<Page>]) -> Vec<Entry> {
    let title = site.settings.wording["all_posts"].to_owned();
    let head = Page::for_folder("the list of all posts", Route::new(ALL_POSTS), title).into();
    let entries = list_entries(site, kit, &head, if posts.len() > LATEST { posts } else { &[] });
    entries.into_iter().map(Entry::fallback).collect()
}

/// Gives a page to every folder that has listed pages in it and none of its own.
fn add_implied_folders(site: &Site, pages: &mut Vec<Arc<Page>>, generated: &[Entry]) {
    let routes = pages
        .iter()
        .flat_map(|page| [&page.route, &page.named_route])
        .chain(generated.iter().map(|entry| &entry.route));
    let mut known: FxHashSet<Route> = routes.chain(&site.content.unrendered_folders).cloned().collect();
    let mut next = 0;
    while let Some(page) = pages.get(next) {
        next += 1;
        let Some(parent) =
            page.folder().filter(|&parent| site.content.listings(page).lists && !known.contains(parent))
        else {
            continue;
        };
        // The folder's own name has the accents and capitals that its address has lost.
        let slug = parent.trim_end_matches('/').rsplit('/').next().unwrap_or_default();
        let name = folder_of(&page.source).rsplit('/').find(|name| slugify(name) == slug).unwrap_or(slug);
        let source = page
            .source
            .split_once(&format!("/{name}/"))
            .map_or_else(|| format!("content/{parent}"), |(above, _)| format!("{above}/{name}/"));
        let folder = Page::for_folder(&source, Route::new(parent), title_from_name(name));
        known.insert(folder.route.clone());
        pages.push(folder.into());
    }
}

/// `head` gives the list its address, its title and the text on its first page.
pub fn list_entries(site: &Site, kit: &Kit, head: &Arc<Page>, items: &[Arc<Page>]) -> Vec<Entry> {
    let count = items.len().div_ceil(site.settings.page_size);
    let events: Vec<_> = items.iter().filter_map(|page| site.events.of(page)).cloned().collect();
    let entry = |(number, items): (usize, &[Arc<Page>])| {
        let (own, items, events) =
            (head.route.clone(), items.to_vec(), if number == 1 { events.clone() } else { Vec::new() });
        let entry = kit.entry(list_route(head, number), move |context| {
            list(context, &own, &items, &events, number, count)
        });
        match number {
            1 => Entry { is_list: true, ..entry.showing(Some(head.clone())).listed() },
            _ => Entry {
                listed: site.content.listings(head).sitemap,
                ..entry.owned_by(format!("page {number} of the list of {}", head.source))
            },
        }
    };
    (1..).zip(items.chunks(site.settings.page_size)).map(entry).collect()
}

fn list_route(head: &Page, number: usize) -> Route {
    let folder = if head.route.as_str() == ALL_POSTS { "" } else { head.route.as_str() };
    if number == 1 { head.route.clone() } else { Route::new(&format!("{folder}page/{number}/")) }
}

fn list(
    context: &Context,
    first: &Route,
    items: &[Arc<Page>],
    events: &[Arc<Event>],
    number: usize,
    count: usize,
) -> String {
    let Some(head) = context.plan.text_at(first) else { return String::new() };
    let &Context { words, site, .. } = context;
    let url = |number| {
        if (1..=count).contains(&number) { context.url(&list_route(head, number)) } else { String::new() }
    };
    let list = List {
        site,
        page: PageModel {
            extra: table_or_empty(&head.extra),
            ..event::with_standings(Frame::new(context, &head.title), context, events).model(context)
        },
        words,
        items: items.iter().map(|page| Teaser::new(context.plan, &page.route, page)).collect(),
        position: if count > 1 {
            words.fill("list_position", &[("page", &number), ("pages", &count)])
        } else {
            String::new()
        },
        previous_url: url(number - 1),
        next_url: url(number + 1),
        feed_url: feed::of_list(context),
    };
    context.show(Some(head));
    context.lay_out("list.html", &list)
}
