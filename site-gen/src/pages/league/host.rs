//! What the engine's league tables need to know of a site. The verifier's script is given the same, as JSON.

use crate::content::Level;
use crate::games::{self, GameId};
use crate::plan::Site;
use crate::route::Route;
use crate::settings::Wording;
use engine::day::Day;
use engine::league::view::Host;
use serde::Serialize;
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Serialize)]
pub struct LeagueHost<'a> {
    #[serde(skip)]
    wording: &'a Wording,
    words: BTreeMap<String, &'a str>,
    /// The site's path, which names its save, if that is within reach.
    top: Option<&'a str>,
    /// By game. One that the site lacks is left out.
    pages: BTreeMap<&'a str, GamePages>,
    /// The titles of the site's own levels and events, by their boards.
    levels: BTreeMap<String, String>,
}

#[derive(Serialize)]
struct GamePages {
    play: String,
    daily: String,
}

impl<'a> LeagueHost<'a> {
    /// Runs open on the site at `home`, if there is one to link to.
    pub fn new(site: &'a Site, home: Option<&str>) -> Self {
        let wording = &site.settings.wording;
        let (mut words, mut pages) = (BTreeMap::new(), BTreeMap::new());
        for &game in games::ALL {
            words.insert(format!("name_{}", game.name()), wording.game(game));
            if let Some(home) = home.filter(|_| site.settings.games.contains(&game)) {
                let url = |route: Route| format!("{home}{route}");
                pages.insert(
                    game.name(),
                    GamePages { play: url(game.play_route()), daily: url(game.daily_route()) },
                );
            }
        }
        words.extend(
            wording
                .for_scripts(&["verify", "links", "play", "stage"], games::ALL)
                .into_iter()
                .map(|(key, text)| (key.to_owned(), text)),
        );
        let titled = |(number, level): (u32, &Arc<Level>)| {
            let title = wording.fill(
                "level-title",
                &[("number", &number), ("name", &level.name_in(&site.settings.language))],
            );
            (level.board.clone(), title)
        };
        let events = site
            .content
            .pages
            .iter()
            .filter(|page| page.challenge.is_some() && site.content.listings(page).lists);
        let events =
            events.filter_map(|page| Some((site.events.of(page)?.board.variant.clone(), page.title.clone())));
        Self {
            wording,
            words,
            top: home.filter(|home| home.starts_with('/')).map(|_| &*site.settings.base_url.top),
            pages,
            levels: (1..).zip(&site.content.levels).map(titled).chain(events).collect(),
        }
    }

    /// Has `game`'s runs open on the page at `url`.
    pub fn opening_at(mut self, game: GameId, url: &str) -> Self {
        self.pages.insert(game.name(), GamePages { play: url.into(), daily: url.into() });
        self
    }
}

impl Host for LeagueHost<'_> {
    fn word(&self, key: &str) -> Option<String> {
        self.words.get(key).map(|&text| text.to_owned())
    }

    fn date(&self, day: Day) -> String {
        self.wording.date(day.date())
    }

    fn level(&self, board: &str) -> Option<String> {
        self.levels.get(board).cloned()
    }

    fn page(&self, game: &str, is_daily: bool) -> Option<String> {
        self.pages.get(game).map(|pages| if is_daily { &pages.daily } else { &pages.play }).cloned()
    }
}
