//! Ranks verified runs: one table for each game, rules version and board, and one place for each player.

use super::chat::{Post, days_posted};
use super::copies::Originals;
use super::referee::{JudgedRun, Verdict};
use crate::conduct::Advantage;
use crate::day::Day;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A daily closes as the next day begins. That day is allowed for posting it, which covers every time zone.
const DAYS_TO_POST: u32 = 1;

/// Why a run is listed apart, without a rank or points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Apart {
    Declared(Advantage),
    CopiesPar,
    /// It is mostly the run of the post with this index.
    Copies(usize),
    Late,
}

impl Apart {
    /// The reason, for programs.
    pub fn name(self) -> &'static str {
        match self {
            Self::Declared(advantage) => advantage.name(),
            Self::CopiesPar => "copies-par",
            Self::Copies(_) => "copy",
            Self::Late => "late",
        }
    }
}

/// One run, however often it was posted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row<'a> {
    pub run: &'a JudgedRun,
    /// The index of the post that first held the run. The run belongs to that poster.
    pub first: usize,
    /// The indices of the later ones.
    pub repeats: Vec<usize>,
    /// The poster's name in lower case, by which players are told apart. The par run has none.
    pub player: Option<String>,
    pub apart: Option<Apart>,
    /// Whether its player has a better run here that is also ranked, or also apart.
    pub is_bettered: bool,
    /// Equal results share a rank. The par run has none, nor has a run that is apart, bettered or without a
    /// result, or a daily that isn't open yet.
    pub rank: Option<u32>,
}

/// The runs on one board, best first, with those that are apart at the end. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table<'a> {
    pub rows: Vec<Row<'a>>,
    pub is_open: bool,
}

impl<'a> Table<'a> {
    /// Any of its runs, for what they all share: game, board and day.
    pub fn sample(&self) -> &'a JudgedRun {
        self.rows[0].run
    }

    /// The rows that people see, which leave out a player's lesser runs.
    pub fn shown(&self) -> impl Iterator<Item = &Row<'a>> {
        self.rows.iter().filter(|row| !row.is_bettered)
    }
}

/// The tables of `posts`, which are in the order posted, with a verdict each. Dailies come first, the
/// latest on top, then the other boards, then dailies that aren't open yet.
pub fn tables<'a>(posts: &[Post], verdicts: &'a [Verdict], today: Day) -> Vec<Table<'a>> {
    tables_until(posts, verdicts, today, &|run| run.day)
}

/// As [`tables`], where `last_day` gives the date on which a run's board closes.
pub fn tables_until<'a>(
    posts: &[Post],
    verdicts: &'a [Verdict],
    today: Day,
    last_day: &dyn Fn(&JudgedRun) -> Option<Day>,
) -> Vec<Table<'a>> {
    let posted = days_posted(posts, |index| last_day(verdicts.get(index)?.as_ref().ok()?));
    let mut boards: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (index, (post, verdict)) in posts.iter().zip(verdicts).enumerate() {
        let Ok(run) = verdict else { continue };
        let place = (!run.is_open(today), Reverse(run.day), run.rules, run.board.as_str());
        let is_late = posted[index]
            .zip(last_day(run))
            .is_some_and(|(posted, day)| posted.number() > day.number() + DAYS_TO_POST);
        boards.entry(place).or_default().push((index, post, run, is_late));
    }
    // Finding copies takes much memory, so it is done for one board at a time.
    let mut tables = Vec::new();
    for ((is_closed, ..), runs) in boards {
        let mut entries = Entries::default();
        runs.into_iter().for_each(|(index, post, run, is_late)| entries.add(index, post, run, is_late));
        tables.push(ranked(entries.rows, !is_closed));
    }
    tables
}

/// The runs on one board, in the order posted.
#[derive(Default)]
struct Entries<'a> {
    rows: Vec<Row<'a>>,
    /// The place in `rows` of each identity. In a puzzle, each player may have a row with it.
    places: BTreeMap<(&'a str, Option<String>), usize>,
    originals: Originals,
}

impl<'a> Entries<'a> {
    fn add(&mut self, index: usize, post: &Post, run: &'a JudgedRun, is_late: bool) {
        let key_of = |name: &Option<String>| name.as_deref().filter(|_| !run.is_par).map(str::to_lowercase);
        let owned_by = |name| (run.identity.as_str(), key_of(name).filter(|_| run.is_puzzle));
        // A link that is signed with another's name passes on their run.
        let mut owners = [&post.name].into_iter().chain(post.signed.is_some().then_some(&post.signed));
        if let Some(&place) = owners.find_map(|name| self.places.get(&owned_by(name))) {
            return self.rows[place].repeats.push(index);
        }
        let (player, phrases) = (key_of(&post.name), run.outline.phrases());
        let is_rival = |place: usize| player.is_none() || self.rows[place].player != player;
        let copied = || {
            self.originals.copied_by(&phrases, is_rival).map(|place| Apart::Copies(self.rows[place].first))
        };
        let copy = run.copies_par.then_some(Apart::CopiesPar).or_else(copied);
        if copy.is_none() && !run.is_par {
            self.originals.add(self.rows.len(), &phrases);
        }
        let apart = run
            .advantage
            .map(Apart::Declared)
            .or(copy)
            .or(is_late.then_some(Apart::Late))
            .filter(|_| !run.is_par);
        self.places.insert(owned_by(&post.name), self.rows.len());
        self.rows.push(Row {
            run,
            first: index,
            repeats: Vec::new(),
            player,
            apart,
            is_bettered: false,
            rank: None,
        });
    }
}

fn ranked(mut rows: Vec<Row>, is_open: bool) -> Table {
    rows.sort_unstable_by_key(|row| (row.apart.is_some(), Reverse(row.run.merit()), row.first));
    let mut listed = BTreeMap::new();
    for row in &mut rows {
        row.is_bettered =
            row.player.is_some() && listed.insert((row.player.clone(), row.apart.is_some()), ()).is_some();
    }
    let competes = |row: &&mut Row| {
        is_open && row.run.counts() && !row.run.is_par && row.apart.is_none() && !row.is_bettered
    };
    let mut above = None;
    for (place, row) in (1..).zip(rows.iter_mut().filter(competes)) {
        let rank = above.filter(|&(tied, _)| tied == row.run.merit()).map_or(place, |(_, rank)| rank);
        (row.rank, above) = (Some(rank), Some((row.run.merit(), rank)));
    }
    Table { rows, is_open }
}
