//! A league table in the site's words, as `templates/verify/parts.html` shows it.

use crate::content::Level;
use crate::games;
use crate::plan::Site;
use engine::code::link;
use engine::game::{Best, Setup};
use engine::league::{Entry, Post, Row, Table};
use engine::snake::Mode;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Default)]
pub struct TableView<'a> {
    pub title: String,
    pub is_open: bool,
    /// The heading of the results.
    pub unit: &'a str,
    pub rows: Vec<RowView<'a>>,
}

#[derive(Default)]
pub struct RowView<'a> {
    pub rank: String,
    pub name: &'a str,
    pub note: Option<String>,
    pub result: String,
    /// The medal's name in styles, and in words.
    pub medal: Option<(&'a str, &'a str)>,
    /// Where the run opens, if it can.
    pub link: Option<String>,
}

impl<'a> TableView<'a> {
    /// One view of each of `tables`, which rank `posts`.
    pub fn all(site: &'a Site, tables: &[Table], posts: &'a [Post]) -> Vec<Self> {
        let levels = level_titles(site);
        let view = |table: &Table| {
            let entry = table.sample();
            let game =
                games::named(entry.game.name()).filter(|&game| table.is_open && site.settings.has_game(game));
            let route =
                game.map(|game| if entry.day.is_some() { game.daily_route() } else { game.play_route() });
            let page = route.map(|route| site.settings.base_url.path(&route));
            Self {
                title: board_title(site, entry, &levels),
                is_open: table.is_open,
                unit: site.settings.wording.get(if entry.best == Best::Lowest {
                    "league-time"
                } else {
                    "league-score"
                }),
                rows: table
                    .rows
                    .iter()
                    .map(|row| RowView::new(site, row, &posts[row.first], page.as_deref()))
                    .collect(),
            }
        };
        tables.iter().map(view).collect()
    }
}

impl<'a> RowView<'a> {
    fn new(site: &'a Site, row: &Row, post: &'a Post, page: Option<&str>) -> Self {
        let wording = &site.settings.wording;
        let name = post.name.as_deref().filter(|_| !row.entry.is_par);
        let nickname = name.map(|name| format!("&n={}", utf8_percent_encode(name, NON_ALPHANUMERIC)));
        Self {
            rank: row.rank.map_or("–".into(), |rank| rank.to_string()),
            name: name.unwrap_or(wording.get(if row.entry.is_par {
                "league-bot"
            } else {
                "league-anonymous"
            })),
            note: None,
            result: row.entry.shown_result(),
            medal: row.entry.medal.map(|medal| (medal, wording.get(medal))),
            link: page
                .map(|page| [page, &link::fragment(&post.code), &nickname.unwrap_or_default()].concat()),
        }
    }

    /// A row with every part present and empty, for a script to fill.
    pub fn blank() -> Self {
        Self {
            note: Some(String::new()),
            medal: Some(("", "")),
            link: Some(String::new()),
            ..Self::default()
        }
    }
}

/// The titles of the site's own levels, by the digest that names their boards.
pub fn level_titles(site: &Site) -> BTreeMap<String, String> {
    let titled = |(number, level): (u32, &Arc<Level>)| {
        let digest = Mode::Maze(level.layout.clone()).board().replace("maze/", "");
        (digest, site.settings.wording.fill("level-title", &[("number", &number), ("name", &level.name)]))
    };
    (1..).zip(&site.content.levels).map(titled).collect()
}

fn board_title(site: &Site, entry: &Entry, levels: &BTreeMap<String, String>) -> String {
    let (wording, (mode, variant)) = (&site.settings.wording, entry.mode());
    let game = wording.get(&format!("name_{}", entry.game.name()));
    let variant = match (entry.day, mode) {
        (Some(day), _) => wording.date(day.date()),
        (_, "classic" | "wrap") => wording.get(&format!("size-{variant}")).to_owned(),
        _ => match levels.get(variant) {
            Some(level) => return format!("{game} · {level}"),
            None => variant.chars().take(10).collect(),
        },
    };
    wording.fill(&format!("league-board-{mode}"), &[("game", &game), ("variant", &variant)])
}
