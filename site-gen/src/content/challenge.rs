//! A page's `[challenge]` table, as it was written. `daily::Events` finds its files and proves it.

use super::address::is_index;
use super::page::Page;
use crate::games::{self, GameId};
use crate::problem::Fault;
use crate::route::Route;
use crate::settings::{Address, Settings};
use crate::source::date::{self, Date};
use crate::source::{Fields, Leftover, line_at};
use chrono::{FixedOffset, TimeDelta};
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
    /// Without one, the whole of that day is meant.
    pub has_time: bool,
    /// The date as written.
    pub day: Day,
}

impl Deadline {
    /// `zone` is for a text that has no offset of its own.
    fn parse(text: &str, zone: Option<FixedOffset>) -> Result<Self, Fault> {
        let (written, time) = (date::parse(text)?, text.split_once(':').map(|(_, time)| time));
        let has_offset = time.is_some_and(|time| time.contains(['+', '-', 'Z', 'z', 'U']));
        let moved = zone
            .filter(|_| !has_offset)
            .and_then(|zone| written.naive_local().and_local_timezone(zone).single());
        Ok(Self { written: moved.unwrap_or(written), has_time: time.is_some(), day: date::parse_day(text)? })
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
        let zone = fields.parsed("utc_offset", utc_offset);
        let [opens, closes] =
            ["opens", "closes"].map(|key| fields.parsed(key, |text| Deadline::parse(text, zone)));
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

/// Refuses a challenge's keys that stand outside its table. Left there, `links` would have its file published, as
/// any file is that front matter names.
pub(super) fn reject_strays(fields: &Fields, has_challenge: bool) {
    let leftovers = fields.leftovers();
    let beside_board = |game: &Leftover| {
        let is_sibling = |other: &Leftover| {
            other.depth == game.depth && (game.depth == 0 || other.top_key == game.top_key)
        };
        leftovers.iter().any(|other| other.key == "board" && is_sibling(other))
    };
    let is_stray = |left: &&Leftover| match left.key {
        "game" => {
            !["extra", "params"].contains(&left.top_key)
                && GameId::named(left.text).is_some()
                && beside_board(left)
        }
        key => key == "links" && left.depth == 0 && has_challenge,
    };
    if let Some(stray) = leftovers.iter().find(is_stray) {
        let fix =
            "put it under a line that says [challenge]; if it means something else, put it under [extra]";
        fields.reject_leftover(
            stray,
            Fault::new(format!("`{}` is outside the challenge's table", stray.key), fix),
        );
    }
}

/// The line of a table that stands just below the front matter, where it is text.
pub(super) fn misplaced(text: &str, body_start: usize) -> Option<(usize, Fault)> {
    let body = text[body_start..].trim_start();
    let fault = || {
        Fault::new(
            "this [challenge] is outside the front matter, so the page has no game",
            "move the closing +++ below it",
        )
    };
    body.starts_with("[challenge]\n").then(|| (line_at(text, text.len() - body.len()), fault()))
}

/// Such as `-08:00`, `-8` or `UTC+5:30`.
fn utc_offset(text: &str) -> Result<FixedOffset, Fault> {
    let number = text.trim_start_matches("UTC").trim().replace('−', "-");
    let (hours, minutes) = number.split_once(':').unwrap_or((&number, "0"));
    let size = hours.parse::<i8>().ok().zip(minutes.parse::<u8>().ok()).filter(|&(_, minutes)| minutes < 60);
    let seconds = size.map(|(hours, minutes)| i32::from(hours).abs() * 3600 + i32::from(minutes) * 60);
    let offset =
        seconds.and_then(if number.starts_with('-') { FixedOffset::west_opt } else { FixedOffset::east_opt });
    let fix = "write how far your clocks are from UTC on those dates, like \"-08:00\" or \"+05:30\"";
    offset.ok_or_else(|| Fault::new(format!("`{text}` is not an offset from UTC"), fix))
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
