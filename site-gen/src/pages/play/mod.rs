//! The game pages: free play, today's daily, a page and a card for each day, the archive, and the
//! proved days as monthly data.

mod config;
mod data;
mod editor;
mod embed;
pub mod stage;
pub mod today;

pub use data::GameData;

use super::aliases;
use super::context::{Context, Kit};
use super::frame::Frame;
use super::model::{PageModel, SiteModel};
use crate::content::Page;
use crate::daily::PublishedDay;
use crate::daily::card::Backdrop;
use crate::games::{self, ARCHIVE, GameId};
use crate::markdown::escape;
use crate::plan::{Entry, Site};
use crate::route::Route;
use crate::settings::{Settings, Wording};
use crate::templating::Markup;
use askama::Template;
use chrono::Datelike;
use engine::day::Day;
use serde::Serialize;
use stage::Kind;
use std::sync::{Arc, OnceLock};

pub const CARD: &str = "card.png";

#[derive(Template, Serialize)]
#[template(path = "play/game.html")]
struct GamePage<'a> {
    #[serde(skip)]
    site: &'a SiteModel,
    page: PageModel<'a>,
    #[serde(skip)]
    words: &'a Wording,
    /// The game itself, with all that its scripts need.
    game: Markup,
}

#[derive(Template, Serialize)]
#[template(path = "play/archive.html")]
struct ArchivePage<'a> {
    #[serde(skip)]
    site: &'a SiteModel,
    page: PageModel<'a>,
    #[serde(skip)]
    words: &'a Wording,
    /// Its place, and what its script needs.
    calendar: Markup,
}

/// What one game's pages share.
struct GamePages {
    game: GameId,
    free_stage: String,
    daily_stage: String,
    backdrop: OnceLock<Backdrop>,
}

/// The texts of every game's pages. Those of a game that is left out go with it.
pub fn texts(site: &Site) -> Vec<Arc<Page>> {
    let routes = games::ALL.iter().flat_map(|game| game.routes()).chain([Route::new(ARCHIVE)]);
    routes.filter_map(|route| site.content.text_for(route.as_str())).collect()
}

pub fn entries(site: &Site, kit: &Kit) -> Vec<Entry> {
    let Some(&first) = site.settings.games.first() else { return Vec::new() };
    let mut entries =
        vec![kit.page(site, Route::new(ARCHIVE), move |context| archive(context, first)).listed()];
    // `/daily/` is the address that people guess, so it leads somewhere even without its own game.
    if !site.settings.games.contains(&games::ALL[0]) {
        entries.push(aliases::forward(kit, games::ALL[0].daily_route(), first.daily_route()));
    }
    for &game in &site.settings.games {
        let [free_stage, daily_stage] =
            [Kind::Free, Kind::Daily].map(|kind| stage::html(site, kit.data(), game, kind));
        let pages = Arc::new(GamePages { game, free_stage, daily_stage, backdrop: OnceLock::new() });
        for (route, is_daily) in [(game.play_route(), false), (game.daily_route(), true)] {
            let pages = pages.clone();
            entries.push(kit.page(site, route, move |context| pages.undated(context, is_daily)).listed());
        }
        entries.extend(day_entries(site, kit, &pages));
        // A page of the owner's may have had this address first.
        entries.push(kit.entry(game.embed_route(), move |context| embed::page(context, &pages)).fallback());
    }
    entries.extend(editor::entries(site, kit));
    entries
}

fn day_entries(site: &Site, kit: &Kit, pages: &Arc<GamePages>) -> Vec<Entry> {
    let (game, mut entries) = (pages.game, Vec::new());
    // Other languages use the main one's cards and data.
    let (days, is_main) = (site.calendar.days(game), site.settings.languages.is_main());
    for proved in days {
        let (day, painted, painter, pages) = (proved.day, proved.clone(), pages.clone(), pages.clone());
        let card = Entry::new(game.day_route(day).join(CARD), move |plan| painter.card(&plan.site, &painted));
        entries.extend(is_main.then_some(card));
        let entry = kit.entry(game.day_route(day), move |context| pages.dated(context, day));
        entries.push(Entry { listed: day <= site.today, ..entry });
    }
    for month in days.chunk_by(|a, b| a.day.date().month() == b.day.date().month()).filter(|_| is_main) {
        let route = game.daily_route().join(&format!("data/{}.json", month[0].day.date().format("%Y-%m")));
        let month = month.to_vec();
        entries.push(Entry::new(route, move |_| {
            format!("[{}]", month.iter().map(|day| &*day.json).collect::<Vec<_>>().join(","))
        }));
    }
    entries
}

/// What a day is called, and a line about it, on its page and in the feed.
pub fn day_wording(settings: &Settings, game: GameId, day: Day) -> [String; 2] {
    let (words, number) = (&settings.wording, settings.number_of(day));
    let values: [(_, &dyn std::fmt::Display); 3] = [
        ("game", &words.game(game)),
        ("number", &number.unwrap_or_default()),
        ("date", &words.date(day.date())),
    ];
    match number {
        Some(_) => [words.fill("day_heading", &values), words.fill("day_description", &values)],
        None => [(); 2].map(|()| words.fill("day_unnumbered", &values)),
    }
}

/// What a game's page has beyond the game, by their names in the assets.
pub struct Venue {
    pub stylesheet: &'static str,
    pub script: &'static str,
}

/// The model of a page that plays `game`, at first by the rules of `day`.
pub fn model<'a>(
    context: &Context<'a>,
    frame: Frame<'a, '_>,
    game: GameId,
    day: Day,
    venue: Option<&Venue>,
) -> PageModel<'a> {
    let (name, module) = (game.name(), game.rules_on(day).module());
    let (styles, script) = (format!("games/{name}/style.css"), format!("games/{name}/main.js"));
    let (glue, wasm) = (format!("wasm/{module}.js"), format!("wasm/{module}.wasm"));
    let stylesheets: Vec<_> = [&*styles].into_iter().chain(venue.map(|venue| venue.stylesheet)).collect();
    let imports: Vec<_> = [&*glue].into_iter().chain(venue.map(|venue| venue.script)).collect();
    let frame = Frame {
        takes_codes: true,
        stylesheets: &stylesheets,
        script: Some(&script),
        imports: &imports,
        wasm: Some(&wasm),
        ..frame
    };
    frame.model(context)
}

impl GamePages {
    fn card(&self, site: &Site, proved: &PublishedDay) -> Vec<u8> {
        let backdrop = self.backdrop.get_or_init(|| Backdrop::new(&site.settings, self.game, proved.board()));
        let (number, date) = (
            site.settings.number_of(proved.day).map_or_default(|number| format!("#{number}")),
            site.settings.wording.date(proved.day.date()),
        );
        backdrop.day_card(&site.cache, proved, &number, &date)
    }

    fn undated(&self, context: &Context, is_daily: bool) -> String {
        let title =
            if is_daily { context.words.daily(self.game) } else { context.words.game(self.game).to_owned() };
        self.page(context, Frame::new(context, &title), is_daily, None)
    }

    fn dated(&self, context: &Context, day: Day) -> String {
        let [title, description] = &day_wording(context.settings, self.game, day);
        let base = &context.settings.base_url;
        let picture = base.complete(&base.shared(&context.route.join(CARD))).into();
        let daily = Frame::new(context, "").showing(context, context.plan.text_at(&self.game.daily_route()));
        self.page(context, Frame { title, description, picture, ..daily }, true, Some(day))
    }

    fn page<'a>(
        &self,
        context: &Context<'a>,
        frame: Frame<'a, '_>,
        is_daily: bool,
        day: Option<Day>,
    ) -> String {
        let page = model(context, frame, self.game, day.unwrap_or(context.plan.site.today), None);
        let stage = if is_daily { &self.daily_stage } else { &self.free_stage };
        let config = context.data.config(self.game);
        let game = match day {
            Some(day) => {
                let rest = escape(&context.url(context.data.config_script(self.game)));
                format!("{}<script src=\"{rest}\"></script>\n{stage}", config.html_for_day(day))
            }
            None => config.html(is_daily, day) + stage,
        };
        context.lay_out(
            "play/game.html",
            &GamePage { site: context.site, page, words: context.words, game: Markup(game) },
        )
    }
}

fn archive(context: &Context, game: GameId) -> String {
    let (site, words) = (context.site, context.words);
    let frame = Frame::new(context, &words["archive_heading"]);
    let calendar = Markup(context.data.config(game).html(true, None) + "<div id=\"sg-calendar\"></div>");
    let frame = Frame { stylesheets: &["css/archive.css"], script: Some("js/archive/main.js"), ..frame };
    context.lay_out("play/archive.html", &ArchivePage { site, page: frame.model(context), words, calendar })
}
