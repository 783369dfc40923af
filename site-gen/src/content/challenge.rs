//! A page's `[challenge]` table, as it was written. `daily::Events` finds its files and proves it.

use super::address::is_index;
use super::page::Page;
use crate::games::{self, GameId};
use crate::problem::Fault;
use crate::route::Route;
use crate::settings::{Address, Settings};
use crate::source::Fields;
use crate::source::date::{self, Date};
use chrono::TimeDelta;
use engine::day::Day;
use std::sync::Arc;

pub struct Challenge {
    /// The file that has the table. A translation may borrow it.
    pub source: Arc<str>,
    pub game: GameId,
    /// A spec, or a level's file.
    pub board: Address,
    pub opens: Option<Deadline>,
    pub closes: Option<Deadline>,
    /// The files that hold what players have sent in.
    pub links: Vec<Address>,
}

#[derive(Clone, Copy)]
pub struct Deadline {
    pub written: Date,
    /// Without one, the whole of that UTC day is meant.
    pub has_time: bool,
    /// The date as written.
    pub day: Day,
}

impl Deadline {
    fn parse(text: &str) -> Result<Self, Fault> {
        Ok(Self { written: date::parse(text)?, has_time: text.contains(':'), day: date::parse_day(text)? })
    }

    pub fn end(self) -> Date {
        self.written + TimeDelta::days((!self.has_time).into())
    }
}

impl Challenge {
    pub(super) fn read(source: &Arc<str>, mut fields: Fields, settings: &Settings) -> Option<Self> {
        let game = fields
            .required("game", &format!("name one, like game = \"{}\"", games::ALL[0].name()))
            .and_then(|name| fields.check("game", GameId::among(&settings.games, &name)));
        let fix = game.map_or("name a seed or a level's file".into(), GameId::how_to_name_boards);
        let board =
            fields.required("board", &fix).map(|target| Address { target, line: fields.line("board") });
        let [opens, closes] = ["opens", "closes"].map(|key| fields.parsed(key, Deadline::parse));
        if opens.zip(closes).is_some_and(|(opens, closes)| closes.end() <= opens.written) {
            let fix = "put `closes` after `opens`: the two may be the wrong way round";
            fields.reject("closes", Fault::new("this challenge closes before it opens", fix));
        }
        let (files, line) = (fields.texts("links"), fields.line("links"));
        let links = files.into_iter().map(|target| Address { target, line }).collect();
        fields.finish();
        Some(Self { source: source.clone(), game: game?, board: board?, opens, closes, links })
    }

    /// The day whose rules it is played by, so that no later release changes its board.
    pub fn rules_day(&self) -> Day {
        self.opens.map_or(Day::FIRST, |opens| opens.day)
    }
}

impl Page {
    /// Where its challenge is played. A fact page and a folder's own page keep their layouts, and link to it.
    pub fn challenge_route(&self) -> Option<Route> {
        self.challenge.as_ref().filter(|_| self.redirect.is_none())?;
        let heads_folder =
            is_index(&self.name) && (self.name.contains("/_index.") || self.route == Route::default());
        Some(if heads_folder || self.subject.is_some() {
            self.route.join("challenge/")
        } else {
            self.route.clone()
        })
    }

    pub fn is_event(&self) -> bool {
        self.challenge_route().is_some_and(|route| route == self.route)
    }
}
