//! Slide's rules version 1: play, boards, solver, medals, predictor and digests. Once it is released,
//! what it does never changes.

mod feats;
mod grid;
mod lessons;
mod position;
mod predict;
pub mod puzzle;
mod setup;
pub mod solve;

pub use grid::{Cells, Direction, Path};
pub use position::Position;
pub use puzzle::Puzzle;
pub use setup::{Level, Mode};

use crate::board::Board;
use crate::day::Day;
use crate::game::{Best, Challenge, Ending, Input, Outcome, Rules, Tick};
use crate::medal::Medals;
use crate::random::{Generator, Mulberry32, Seed, checksum};
use crate::run::{Recording, Run};
use solve::Solutions;

pub const MOVE_LIMIT: Tick = 60;
/// The result of a run that left an apple, which is worse than any finish.
pub const UNFINISHED: u32 = MOVE_LIMIT + 1;
/// The game has no clock. This is only the pace of a replay.
const MOVE_MS: u32 = 1000;

/// A tick is one move.
#[derive(Clone, Debug)]
pub struct Slide {
    puzzle: Puzzle,
    /// The position after each move.
    history: Vec<Position>,
    /// Whether the last move went nowhere, which gives the run up.
    has_resigned: bool,
}

impl Slide {
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn position(&self) -> &Position {
        self.history.last().unwrap_or(&self.puzzle.opening)
    }

    pub fn history(&self) -> &[Position] {
        &self.history
    }
}

impl Rules for Slide {
    const NAME: &str = "slide";
    const NUMBER: u32 = 2;
    const VERSION: u32 = 1;
    const BEST: Best = Best::Lowest;
    const INPUTS: u32 = 4;
    const TICK_LIMIT: Tick = MOVE_LIMIT;

    type Setup = Mode;
    type Predictor = predict::OpenWays;

    fn start(mode: &Mode) -> Self {
        Self { puzzle: mode.puzzle(), history: Vec::new(), has_resigned: false }
    }

    fn held(&self) -> Input {
        self.position().heading().input()
    }

    fn allows(&self, input: Input) -> bool {
        input.0 < 4 && self.position().is_open(Direction::of(input.0.into()))
    }

    fn step(&mut self, input: Input) {
        match self.position().slide(Direction::of(input.0.into())) {
            Some(next) => self.history.push(next),
            None => self.has_resigned = true,
        }
    }

    fn tick(&self) -> Tick {
        self.history.len() as Tick + Tick::from(self.has_resigned)
    }

    fn time_ms(&self) -> u32 {
        self.tick() * MOVE_MS
    }

    fn next_tick_ms(&self) -> u32 {
        MOVE_MS
    }

    /// Apples eaten.
    fn progress(&self) -> u32 {
        (self.puzzle.opening.apples - self.position().apples).count()
    }

    fn outcome(&self) -> Option<Outcome> {
        let (ending, result) = match () {
            () if self.position().is_solved() => (Ending::Finished, self.tick()),
            () if self.has_resigned => (Ending::Crashed, UNFINISHED),
            () if self.tick() == MOVE_LIMIT => (Ending::TimeUp, UNFINISHED),
            () => return None,
        };
        Some(Outcome { result, extent: self.progress(), ticks: self.tick(), time_ms: self.time_ms(), ending })
    }

    fn checksum(&self) -> u32 {
        let Position { floor: Cells(floor), apples: Cells(apples), .. } = *self.position();
        let snake = self.position().segments().fold(0, |sum, cell| checksum(&[sum, cell.number()]));
        let halves = [floor, floor >> 32, apples, apples >> 32].map(|bits| bits as u32);
        checksum(&[checksum(&halves), snake, self.tick(), self.has_resigned.into()])
    }

    fn opening_checksum(&self) -> u32 {
        self.puzzle.best.moves().fold(self.checksum(), |sum, direction| checksum(&[sum, direction as u32]))
    }
}

impl Challenge for Slide {
    const FEATS: &[&str] = &feats::NAMES;
    const IS_PUZZLE: bool = true;

    fn check_daily(&self) -> Result<(), String> {
        let is_graded = puzzle::GRADES.iter().any(|grade| {
            (grade.side, grade.par) == (self.puzzle.side, self.puzzle.best.len())
                && grade.admits(self.position())
        });
        is_graded.ok_or_else(|| "its board is not the puzzle that its grade asks for".into())
    }

    fn par(board: &Board<Self>) -> Option<Run<Self>> {
        let mut recording = Recording::on(board);
        board.opening().puzzle.best.moves().for_each(|direction| recording.step(direction.input()));
        recording.run()
    }

    fn medals(par: &Outcome) -> Medals {
        let gold = par.result + puzzle::GOLD_MARGIN;
        Medals([3 * par.result, gold + par.result / 2, gold, par.result])
    }

    fn feats(run: &Run<Self>) -> Vec<&'static str> {
        feats::earned(run)
    }

    /// The bot wanders until it sees a finish a few moves ahead, so some of its runs get stuck.
    fn sample(index: u32) -> Run<Self> {
        let mut random = Mulberry32::new(Seed(index).stream(b"test", 0));
        let mode = match index % 4 {
            _ if index % 50 == 4 => Mode::Lesson(1 + random.below(lessons::COUNT)),
            0 => Mode::Daily(Day::FIRST.plus(random.below(36_500) as i32).unwrap_or(Day::FIRST)),
            level => Mode::Seeded(Level::ALL[level as usize - 1], Seed(random.draw())),
        };
        let foresight = 4 + 3 * (index % 3);
        Recording::new(mode).play_out(|game: &Self| {
            let seen = Solutions::of(game.position(), foresight).best.and_then(|line| line.moves().next());
            let any =
                game.position().ways().nth(random.below(game.position().ways().count() as u32) as usize);
            seen.or(any).map_or(game.held(), Direction::input)
        })
    }
}
