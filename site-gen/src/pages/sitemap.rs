//! The sitemap. Past the protocol's limit on one file, it becomes an index of several.

use super::render::render;
use crate::plan::{Entry, Plan, Site};
use crate::route::Route;
use askama::Template;
use serde::Serialize;

pub const ROUTE: &str = "sitemap.xml";
const URLS_PER_FILE: usize = 50_000;

#[derive(Template, Serialize)]
#[template(path = "sitemap.xml")]
struct Sitemap {
    locations: Vec<Location>,
}

#[derive(Serialize)]
struct Location {
    url: String,
    modified: String,
}

#[derive(Template, Serialize)]
#[template(path = "sitemap-index.xml")]
struct Index {
    urls: Vec<String>,
}

fn mapped<'a>(site: &'a Site, entries: &'a [Entry]) -> impl Iterator<Item = &'a Entry> {
    entries.iter().filter(|entry| site.is_listed(entry, |listed| listed.sitemap))
}

pub fn entries(site: &Site, others: &[Entry]) -> Vec<Entry> {
    let files = mapped(site, others).count().div_ceil(URLS_PER_FILE);
    if files <= 1 {
        return vec![Entry::new(Route::new(ROUTE), |plan| part(plan, 0))];
    }
    let entry =
        |index| Entry::new(Route::new(&format!("sitemap-{}.xml", index + 1)), move |plan| part(plan, index));
    let mut entries: Vec<_> = (0..files).map(entry).collect();
    let urls: Vec<_> = entries.iter().map(|part| site.settings.base_url.absolute(&part.route)).collect();
    entries.push(Entry::new(Route::new(ROUTE), move |_| index(urls.clone())));
    entries
}

pub fn index(urls: Vec<String>) -> String {
    render("sitemap-index.xml", &Index { urls })
}

fn part(plan: &Plan, index: usize) -> String {
    let location = |entry: &Entry| {
        let modified = entry.page.as_ref().and_then(|page| page.updated.or(page.date));
        let modified = modified.map_or_default(|date| date.date_naive().to_string());
        Location { url: plan.site.settings.base_url.absolute(&entry.route), modified }
    };
    let entries = mapped(&plan.site, plan.routes.entries()).skip(index * URLS_PER_FILE).take(URLS_PER_FILE);
    render("sitemap.xml", &Sitemap { locations: entries.map(location).collect() })
}
