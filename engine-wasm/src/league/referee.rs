//! Verifies codes of any game, and builds each board and par run only once.

use super::copies::Outline;
use crate::board::Boards;
use crate::code::varint::Reader;
use crate::code::{self, Coding, Label, envelope, link};
use crate::conduct::{Advantage, Conduct};
use crate::day::Day;
use crate::game::{Best, Challenge, Outcome, Setup};
use crate::medal::Medals;
use crate::random::Seed;
use crate::text::{push_number, split_slash};
use crate::verify::{Rejection, verify_payload};
use crate::version::{RulesVersion, Task};
use std::any::Any;
use std::collections::BTreeMap;

/// The most boards of one rules version that are remembered at once: decades of dailies, in some tens of megabytes.
const MAX_BOARDS: usize = 8192;

pub type Verdict = Result<JudgedRun, Rejection>;

/// A verified run, in terms that are the same for every game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JudgedRun {
    pub rules: RulesVersion,
    pub best: Best,
    /// See [`crate::board::Board::name`].
    pub board: String,
    pub day: Option<Day>,
    /// The same for every code of this run.
    pub identity: String,
    pub outcome: Outcome,
    /// The best medal earned, in a mode that has them.
    pub medal: Option<&'static str>,
    /// Whether this is the par bot's own run.
    pub is_par: bool,
    /// Whether it is mostly the par run, with some changes.
    pub copies_par: bool,
    /// See [`Challenge::IS_PUZZLE`].
    pub is_puzzle: bool,
    pub conduct: Option<Conduct>,
    pub advantage: Option<Advantage>,
    pub(super) outline: Outline,
    /// How long the run's code would be in a link with a plain log.
    pub plain_chars: usize,
}

impl JudgedRun {
    /// The mode, and what sets the board apart within it: a size, seed, date or layout digest.
    pub fn mode(&self) -> (&str, &str) {
        split_slash(split_slash(split_slash(&self.board).1).1)
    }

    /// Whether the run has a result to rank: any score, but only a finisher's time.
    pub fn counts(&self) -> bool {
        self.best.counts(self.outcome.ending)
    }

    /// Runs on one board rank by this, the highest first. One without a result has none.
    pub fn merit(&self) -> Option<u32> {
        self.counts().then(|| self.best.merit(self.outcome.result))
    }

    /// What its result is: `score`, `moves` or `time`.
    pub fn unit(&self) -> &'static str {
        match self.best {
            Best::Highest => "score",
            Best::Lowest if self.is_puzzle => "moves",
            Best::Lowest => "time",
        }
    }

    /// The result as people read it: a score or a count of moves, a time like `1:02.345`, or `DNF` for no finish.
    pub fn shown_result(&self) -> String {
        let (result, mut out) = (u64::from(self.outcome.result), String::new());
        let parts: &[_] = match self.unit() {
            _ if !self.counts() => return "DNF".into(),
            "time" => &[("", result / 60_000, 1), (":", result / 1000 % 60, 2), (".", result % 1000, 3)],
            _ => &[("", result, 1)],
        };
        for &(separator, number, width) in parts {
            out.push_str(separator);
            push_number(&mut out, number, 10, width);
        }
        out
    }

    /// Whether the run can be ranked on `today`: a daily can't before its date.
    pub fn is_open(&self, today: Day) -> bool {
        self.day.is_none_or(|day| day <= today)
    }
}

#[derive(Default)]
pub struct Referee {
    /// The [`Boards`] of each rules version.
    boards: BTreeMap<RulesVersion, Box<dyn Any + Send>>,
}

impl Referee {
    /// In the order of this, the codes of one board come together.
    pub fn board_order(code: &str) -> Option<(u32, u32, Vec<u8>)> {
        let payload = envelope::open(code).ok()?;
        let mut reader = Reader::new(&payload);
        let label = Label::read(&mut reader).ok()?;
        if label.coding.is_none() {
            Conduct::read(&mut reader).ok()?;
        }
        // The mode comes next, and then its set-up.
        Some((label.game, label.rules, reader.rest().to_vec()))
    }

    pub fn judge(&mut self, code: &str) -> Verdict {
        let payload = envelope::open(code)?;
        let rules = RulesVersion::of_payload(&payload)?;
        rules.with(Judge { referee: self, rules, payload: &payload })
    }
}

struct Judge<'a> {
    referee: &'a mut Referee,
    rules: RulesVersion,
    payload: &'a [u8],
}

impl Task for Judge<'_> {
    type Output = Verdict;

    fn run<G: Challenge>(self) -> Verdict {
        let Self { referee, rules, payload } = self;
        let boards = referee.boards.entry(rules).or_insert_with(|| Box::new(Boards::<G>::new(MAX_BOARDS)));
        let boards = boards.downcast_mut::<Boards<G>>().expect("a rules version has one type");
        let run = verify_payload(payload, boards)?;
        let par = run.board.par();
        // A board without a par run is quick to build, and its seed seldom comes again.
        if par.is_some() {
            boards.keep(&run.board);
        }
        let earned = par.map_or(0, |par| G::medals(&par.outcome).earned(G::BEST, run.outcome.result));
        let plain = code::payload(&run, Coding::Plain, run.conduct()).unwrap_or_default();
        // In a puzzle a player may find the bot's very moves, but the bot's own code has no conduct.
        let is_par =
            par.is_some_and(|par| par.changes == run.changes) && !(G::IS_PUZZLE && run.conduct().is_some());
        let setup = Seed::of(run.setup().spec().as_bytes()).0;
        let outline = if G::IS_PUZZLE { Outline::default() } else { Outline::of(setup, &run.changes) };
        Ok(JudgedRun {
            rules,
            best: G::BEST,
            board: run.board.name(),
            day: run.setup().day(),
            identity: run.identity(),
            outcome: run.outcome,
            medal: Medals::NAMES[..earned as usize].last().copied(),
            is_par,
            copies_par: !is_par
                && par.is_some_and(|par| {
                    Outline::of(setup, &par.changes).phrases().sorted().is_copied_by(&outline.phrases())
                }),
            is_puzzle: G::IS_PUZZLE,
            conduct: run.conduct(),
            advantage: run.conduct().and_then(Conduct::advantage::<G>),
            outline,
            plain_chars: link::written_length(&envelope::seal(&plain)),
        })
    }
}
