//! Loads `content/` and `static/`. Each file is read on its own, in parallel, knowing only the settings,
//! which is what lets `serve` keep the result until that file changes.

mod address;
mod attachment;
mod cache;
mod challenge;
mod companions;
pub mod front_matter;
mod headers;
mod layouts;
mod level;
mod loading;
mod page;
mod publication;
mod spreadsheet;
mod subject;
pub mod submitted;
mod tags;
mod translations;
mod visibility;

pub use attachment::Attachment;
pub use cache::Cache;
pub use challenge::{Challenge, Deadline};
pub use headers::Headers;
pub use level::{FOLDER as LEVELS, Level};
pub use loading::load;
pub use page::Page;
pub use publication::{HeldBack, Listings, Reason, Report};
pub use subject::{Fact, ProfileValue, Subject};
pub use tags::Tags;

use crate::problem::{Fault, Problem, counted, nearest, shorten};
use crate::route::{Route, folder_of};
use crate::settings::Settings;
use loading::Item;
use rustc_hash::FxHashMap;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use submitted::Pile;

/// What may be published in one language, in order of file name.
#[derive(Default)]
pub struct Content {
    pub pages: Vec<Arc<Page>>,
    /// Those in `content/` go out only if something uses them.
    pub attachments: Vec<Arc<Attachment>>,
    pub levels: Vec<Arc<Level>>,
    pub hall: Option<Arc<Pile>>,
    /// The rules in `static/_headers`.
    pub own_headers: Headers,
    pub tags: Tags,
    pub held_back: Vec<HeldBack>,
    /// The addresses of the folders whose own page asks not to be rendered.
    pub unrendered_folders: Vec<Route>,
    /// In another language, the main one's listed pages that have a pattern.
    pub lent_skins: Vec<Arc<Page>>,
    /// The templates that any page names or calls, published or not.
    pub named_templates: BTreeSet<String>,
    /// The folders' own pages that hand a layout down, by folder.
    layout_heads: FxHashMap<String, Arc<Page>>,
    /// Of the pages that are kept out of something, by name.
    listings: FxHashMap<Arc<str>, Listings>,
    by_named_route: FxHashMap<Route, usize>,
}

impl Content {
    fn add(&mut self, source: &Arc<str>, item: Option<Item>, verdict: Result<Listings, Reason>) {
        if let Some(Item::Page(page)) = &item {
            self.named_templates
                .extend(page.templates().map(|name| &name.target).chain(&page.shortcodes).cloned());
            self.layout_heads
                .extend(page.hands_layout_down().then(|| (folder_of(source).into(), page.clone())));
        }
        match (item, verdict) {
            (Some(Item::Page(page)), Ok(listings)) => {
                self.listings.extend((listings != Listings::default()).then(|| (source.clone(), listings)));
                self.by_named_route.entry(page.named_route.clone()).or_insert(self.pages.len());
                self.pages.push(page);
            }
            (Some(Item::Page(page)), Err(reason)) => {
                self.unrendered_folders
                    .extend(address::is_index(&page.name).then(|| page.named_route.clone()));
                self.held_back.push(HeldBack { reason, source: source.clone() });
            }
            (Some(Item::Attachment(attachment)), Ok(_)) => self.attachments.push(attachment),
            (Some(Item::Level(level)), Ok(_)) => self.levels.push(level),
            (Some(Item::Hall(hall)), Ok(_)) => self.hall = Some(hall),
            (Some(Item::Headers(rules)), Ok(_)) => self.own_headers = rules,
            (_, Err(_)) => self.held_back.push(HeldBack { reason: Reason::Unused, source: source.clone() }),
            (None, Ok(_)) => {}
        }
    }

    pub fn listings(&self, page: &Page) -> Listings {
        self.listings.get(&page.source).copied().unwrap_or_default()
    }

    /// The page that gives its text to the generated page at `route`: for `daily/`, that is
    /// `content/daily.md` or `content/Daily/_index.md`, or any other whose name gives that address.
    pub fn text_for(&self, route: &str) -> Option<Arc<Page>> {
        let folder = route.strip_suffix(".html").map(|stem| format!("{stem}/"));
        self.by_named_route.get(folder.as_deref().unwrap_or(route)).map(|&index| self.pages[index].clone())
    }

    /// The collection's pages.
    pub fn subjects(&self) -> impl Iterator<Item = (&Arc<Page>, &Subject)> {
        self.pages.iter().filter_map(|page| Some((page, page.subject.as_deref()?)))
    }

    /// Those of them that the index, the home page and the games show, in the order of the index.
    pub fn listed_subjects(&self, settings: &Settings) -> Vec<(&Arc<Page>, &Subject)> {
        let mut subjects: Vec<_> = self.subjects().filter(|(page, _)| self.listings(page).lists).collect();
        subjects.sort_by(|a, b| a.0.list_order(b.0, &settings.alphabet));
        subjects
    }

    /// One warning for the pages that are written as fact pages, but lie outside the collection.
    fn stray_subjects(&self, settings: &Settings) -> Option<Problem> {
        let is_subject_key = |key: &String| ["facts", "pattern", "profile"].contains(&key.as_str());
        let mut strays = self.pages.iter().filter(|page| page.ignored_keys.iter().any(is_subject_key));
        let (first, others) = (strays.next()?, strays.count());
        let cause = format!(
            "the facts, profile and pattern of {} outside the collection are not shown",
            counted(others + 1, "page")
        );
        let fix = match &settings.collection {
            Some(collection) => format!(
                "move such pages to content/{}, or change the collection's path in site.toml",
                collection.route.as_str()
            ),
            None => "declare their folder as the [collection] in site.toml, or delete them".to_owned(),
        };
        Some(Fault::new(cause, fix).in_file(&first.source).warning())
    }

    /// One warning for all the front matter that other generators use and we do not.
    fn ignored_keys(&self) -> Option<Problem> {
        let mut uses: BTreeMap<&str, (usize, &str)> = BTreeMap::new();
        for page in &self.pages {
            for key in &page.ignored_keys {
                uses.entry(key).or_insert((0, &page.source)).0 += 1;
            }
        }
        let row = |(key, (count, first)): (&&str, &(usize, &str))| {
            let hint = nearest(key, front_matter::KEYS.into_iter().chain(["challenge"]))
                .map(|known| format!("; did you mean `{known}`?"));
            format!(
                "{}: {}, first {first}{}",
                shorten(key, 60),
                counted(*count, "page"),
                hint.unwrap_or_default()
            )
        };
        let rows: Vec<_> = uses.iter().take(100).map(row).collect();
        let fault = Fault::new(
            "these front matter keys are ignored",
            "correct any that is a slip, or move it under [extra] for templates; none of them hides a page here",
        );
        (!rows.is_empty()).then(|| fault.in_file("content").warning().showing(rows.join("\n")))
    }
}
