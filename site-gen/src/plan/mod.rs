//! The plan: every address of the site, each with the recipe for its bytes. Making one finds every
//! clash and broken link, and after that nothing changes it. No page is rendered until it is asked for.

mod link_check;
mod links;
mod routes;

pub use links::{Html, Origin};
pub use routes::{Body, Emit, Entry, Routes};

use crate::assets::Assets;
use crate::content::Content;
use crate::games::{Calendar, GameData};
use crate::problem::Problems;
use crate::render::{self, Chrome};
use crate::settings::Settings;
use engine::day::Day;

/// What a plan is made from.
pub struct Site {
    pub settings: Settings,
    pub content: Content,
    pub calendar: Calendar,
    pub assets: Assets,
    pub data: GameData,
    pub today: Day,
    /// This is `serve`, where nothing may be cached.
    pub preview: bool,
}

pub struct Plan {
    pub site: Site,
    pub routes: Routes,
    pub chrome: Chrome,
}

impl Plan {
    pub fn new(site: Site, problems: &mut Problems) -> Self {
        let mut routes = Routes::with_capacity(site.content.pages.len() + site.content.attachments.len());
        render::add_routes(&site, &mut routes);
        problems.extend(routes.take_clashes());
        link_check::check(&site, &routes, problems);
        let chrome = Chrome::new(&site, &routes);
        Self { site, routes, chrome }
    }
}
