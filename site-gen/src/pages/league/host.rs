//! What the engine's league tables need to know of a site. The verifier's script is given the same, as JSON.

use crate::content::{Level, Page};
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
        Self { levels: titles(site), ..Self::untitled(site, home) }
    }

    /// For tables whose boards need no titles.
    pub fn untitled(site: &'a Site, home: Option<&str>) -> Self {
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
        Self {
            wording,
            words,
            top: home.filter(|home| home.starts_with('/')).map(|_| &*site.settings.base_url.top),
            pages,
            levels: BTreeMap::new(),
        }
    }

    /// Has `game`'s runs open on the page at `url`.
    pub fn opening_at(mut self, game: GameId, url: &str) -> Self {
        self.pages.insert(game.name(), GamePages { play: url.into(), daily: url.into() });
        self
    }
}

fn titles(site: &Site) -> BTreeMap<String, String> {
    let Site { settings, content, events, .. } = site;
    let of_level = |(number, level): (u32, &Arc<Level>)| {
        let name = level.name_in(&settings.language);
        (level.board.clone(), settings.wording.fill("level-title", &[("number", &number), ("name", &name)]))
    };
    let of_event = |page: &Arc<Page>| {
        let event = events.of(page).filter(|_| content.listings(page).lists)?;
        Some((event.board.variant.clone(), page.title.clone()))
    };
    (1..).zip(&content.levels).map(of_level).chain(content.pages.iter().filter_map(of_event)).collect()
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
