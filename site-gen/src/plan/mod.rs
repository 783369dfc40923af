//! The plan: every address of the site, each with the recipe for its bytes. Making one finds every
//! clash and broken link, and after that nothing changes it. No page is rendered until it is asked for.

mod clashes;
mod entry;
mod img;
mod languages;
mod link_check;
mod links;
mod pictures;
mod plans;
mod routes;
mod used_files;

pub use entry::{Body, Emit, Entry};
pub use img::Offer;
pub use links::{Html, Origin};
pub use pictures::Copies;
pub use plans::Plans;
pub use routes::Routes;

use crate::cache::Cache;
use crate::content::{Content, Listings, Page};
use crate::daily::{Calendar, Events};
use crate::problem::Problems;
use crate::route::Route;
use crate::settings::Settings;
use crate::templating::Templates;
use engine::day::Day;
use rayon::prelude::*;
use std::sync::Arc;

/// What one language's plan is made from.
pub struct Site {
    pub settings: Settings,
    pub templates: Templates,
    pub content: Content,
    pub calendar: Calendar,
    pub events: Arc<Events>,
    pub today: Day,
    pub cache: Arc<Cache>,
    /// This is `serve`, where nothing may be cached.
    pub preview: bool,
}

impl Site {
    /// The rest of `path`, which goes from the top of the site, if that is among this language's pages.
    fn inside<'p>(&self, path: &'p str) -> Option<&'p str> {
        let folder = self.settings.languages.folder();
        path.strip_prefix(&folder).or((path == folder.trim_end_matches('/')).then_some(""))
    }

    /// Whether `entry` is in the kind of listing that `kind` picks.
    pub fn is_listed(&self, entry: &Entry, kind: fn(Listings) -> bool) -> bool {
        entry.listed && entry.page.as_ref().is_none_or(|page| kind(self.content.listings(page)))
    }
}

/// One language's part of the site.
#[derive(Clone)]
pub struct Edition {
    pub site: Arc<Site>,
    /// From where that language's pages are. The main one has the owner's files too.
    pub routes: Arc<Routes>,
}

/// An [`Edition`] that knows the others, and so can be rendered.
pub struct Plan {
    pub site: Arc<Site>,
    pub routes: Arc<Routes>,
    /// All of them, the main one first.
    pub editions: Arc<[Edition]>,
}

impl Plan {
    /// What rendering every page would bring up, which is nothing unless the site has layouts of its own.
    fn rehearse(&self) -> Problems {
        let entries = if self.site.templates.has_own_layouts() { self.routes.entries() } else { &[] };
        let problems_of = |entry: &Entry| {
            let mut problems = Problems::default();
            if let (Body::Rendered(render), true) = (&entry.body, entry.route.file().ends_with(".html")) {
                render(self, &mut problems);
            }
            problems
        };
        entries.par_iter().flat_map_iter(problems_of).collect::<Vec<_>>().into_iter().collect()
    }

    /// The page whose text is shown at `route`.
    pub fn text_at(&self, route: &Route) -> Option<&Page> {
        self.routes.at(route.as_str())?.page.as_deref()
    }

    /// The pages in the kind of listing that `kind` picks, with where they are shown.
    pub fn listed_pages(&self, kind: fn(Listings) -> bool) -> impl Iterator<Item = (&Route, &Page)> {
        let listed = self.routes.entries().iter().filter(move |entry| self.site.is_listed(entry, kind));
        listed.filter_map(|entry| Some((&entry.route, entry.page.as_deref()?)))
    }
}
