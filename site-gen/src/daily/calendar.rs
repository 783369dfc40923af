//! The days that a site publishes, proved for each of its games.

use super::{BoardPicture, prove, prove_all};
use crate::cache::{Cache, Entry, Kind};
use crate::games::GameId;
use crate::problem::{Fault, Problems};
use crate::progress::Progress;
use crate::settings::{self, Settings};
use crate::source::date::parse_day;
use engine::day::Day;
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

const MOST_DAYS: u32 = 40_000;

/// A day that this executable has proved, in this build or an earlier one.
pub struct PublishedDay {
    pub game: GameId,
    pub day: Day,
    /// See [`super::ProvedDay::json`].
    pub json: String,
    board: OnceLock<Box<dyn BoardPicture>>,
}

impl PublishedDay {
    /// The cache holds no boards, so one of its days is proved again if its card has to be drawn.
    pub fn board(&self) -> &dyn BoardPicture {
        &**self.board.get_or_init(|| prove(self.game, self.day).expect("it was proved before").board)
    }
}

#[derive(Clone, Default)]
pub struct Calendar(BTreeMap<GameId, Vec<Arc<PublishedDay>>>);

impl Calendar {
    /// A day depends on nothing but its date, so those in `known`, or else in `cache`, are not proved again.
    pub fn prove(
        settings: &Settings,
        today: Day,
        known: &Self,
        cache: &Cache,
        problems: &mut Problems,
    ) -> Self {
        let (first, last) = settings.published_days(today);
        let mut calendar = Self::default();
        if last.number().saturating_sub(first.number()) >= MOST_DAYS {
            let cause = format!(
                "the days from {first} to {last} are more than the {MOST_DAYS} that a site can publish"
            );
            problems.push(
                Fault::new(cause, "check the date, or set a later daily.first_day").in_file(settings::FILE),
            );
            return calendar;
        }
        for &game in &settings.games {
            let mut days = known.0.get(&game).cloned().or_else(|| recall(cache, game)).unwrap_or_default();
            days.retain(|proved| (first..=last).contains(&proved.day));
            let is_new = |day: &Day| days.binary_search_by_key(day, |proved| proved.day).is_err();
            let missing: Vec<_> = first.through(last).filter(is_new).collect();
            let progress = Progress::new("Proving dailies", missing.len());
            let proved = prove_all(game, &missing, |proved| {
                progress.step();
                PublishedDay {
                    game,
                    day: proved.day,
                    json: proved.json().to_string(),
                    board: proved.board.into(),
                }
            });
            days.extend(proved.into_iter().filter_map(|day| problems.take(day)).map(Arc::new));
            days.sort_by_key(|proved| proved.day);
            calendar.0.insert(game, days);
        }
        calendar
    }

    /// In order of date.
    pub fn days(&self, game: GameId) -> &[Arc<PublishedDay>] {
        self.0.get(&game).map_or(&[], Vec::as_slice)
    }

    pub fn boards(&self) -> usize {
        self.0.values().map(Vec::len).sum()
    }

    /// Keeps each day for the next build, as its date and then its JSON.
    pub fn store(&self, cache: &Cache) {
        for (&game, days) in &self.0 {
            let Some(entry) = entry(cache, game) else { return };
            entry.write(
                &days.iter().map(|proved| format!("{} {}", proved.day, proved.json)).collect::<Vec<_>>(),
            );
        }
    }
}

fn entry(cache: &Cache, game: GameId) -> Option<Entry<'_>> {
    cache.entry(Kind::Days, &[game.name().as_bytes()])
}

fn recall(cache: &Cache, game: GameId) -> Option<Vec<Arc<PublishedDay>>> {
    let read = |stored: Vec<u8>| {
        let (day, json) = str::from_utf8(&stored).ok()?.split_once(' ')?;
        let (day, json) = (parse_day(day).ok()?, json.to_owned());
        Some(Arc::new(PublishedDay { game, day, json, board: OnceLock::new() }))
    };
    entry(cache, game)?.read()?.into_iter().map(read).collect()
}
