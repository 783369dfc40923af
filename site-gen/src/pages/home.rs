//! The home page.

use super::collection::{self, Specimen};
use super::context::{Context, Kit};
use super::feed;
use super::frame::Frame;
use super::lists::{ALL_POSTS, LATEST};
use super::model::{Link, PageModel, SiteModel, Teaser};
use super::play::today::{self, GameCard};
use super::render::filters;
use crate::plan::{Entry, Site};
use crate::route::Route;
use crate::settings::Wording;
use crate::templating::Markup;
use askama::Template;
use serde::Serialize;

const SPECIMENS: usize = 6;

#[derive(Template, Serialize)]
#[template(path = "home.html")]
struct Home<'a> {
    #[serde(skip)]
    site: &'a SiteModel,
    page: PageModel<'a>,
    #[serde(skip)]
    words: &'a Wording,
    lede: &'a str,
    /// Of the first game.
    daily_url: String,
    games: Vec<GameCard<'a>>,
    /// Those games' dailies as a block.
    today: Markup,
    /// The collection's first page.
    frontispiece: Specimen<'a>,
    collection_name: &'a str,
    collection_link: Link,
    specimens: Vec<Specimen<'a>>,
    latest: Vec<Teaser<'a>>,
    /// Of the list of all posts, if there is one.
    posts_url: String,
    /// The lists at the top of the site.
    sections: Vec<Teaser<'a>>,
}

pub fn entries(site: &Site, kit: &Kit) -> Vec<Entry> {
    vec![kit.page(site, Route::default(), home).listed()]
}

fn home(context: &Context) -> String {
    let &Context { plan, settings, words, site, .. } = context;
    let frame = Frame::new(context, &settings.title);
    let own_lede = frame.text.filter(|page| page.has_own_description).map(|page| &page.description);
    let latest = feed::newest(plan, LATEST, |listed| listed.lists);
    let is_section = |entry: &&Entry| {
        entry.is_list
            && entry.route.parent() == Some("")
            && entry.page.as_ref().is_some_and(|page| plan.site.content.listings(page).lists)
    };
    let sections = plan.routes.entries().iter().filter(is_section).take(settings.page_size);

    let subjects = plan.site.content.listed_subjects(settings);
    let specimens =
        |from| subjects.iter().skip(from).map(|(page, subject)| collection::specimen(context, page, subject));
    let see_all = words.fill("home_all", &[("count", &subjects.len())]);
    let games = today::cards(context);
    let home = Home {
        site,
        words,
        lede: own_lede.or(settings.description.as_ref()).map_or("", |text| text),
        page: frame.model(context),
        daily_url: settings.games.first().map_or_default(|game| context.url(&game.daily_route())),
        today: today::html(context, &games),
        games,
        frontispiece: specimens(0).next().unwrap_or_default(),
        collection_name: settings.collection.as_ref().map_or("", |collection| &collection.name),
        collection_link: settings
            .collection
            .as_ref()
            .map_or_default(|own| Link::to(settings, &see_all, &own.route)),
        // The first is on show already, unless leaving it out would leave a gap.
        specimens: specimens(usize::from(subjects.len() > SPECIMENS)).take(SPECIMENS).collect(),
        latest: latest.into_iter().map(|(_, route, page)| Teaser::new(plan, route, page)).collect(),
        posts_url: plan.routes.at(ALL_POSTS).map_or_default(|list| context.url(&list.route)),
        sections: sections
            .filter_map(|entry| Some(Teaser::new(plan, &entry.route, entry.page.as_ref()?)))
            .collect(),
    };
    context.lay_out("home.html", &home)
}
