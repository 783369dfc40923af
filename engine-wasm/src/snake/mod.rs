//! Snake: its rules, boards and bots, and how they fit the engine's traits.

pub mod bot;
mod controls;
mod feats;
pub mod grid;
pub mod layout;
pub mod maze;
mod predict;
pub mod rules;
mod setup;
mod view;

pub use controls::TurnQueue;
pub use grid::{Cell, Direction};
pub use layout::Layout;
pub use maze::check::{Flaw, FlawKind};
pub use rules::Snake;
pub use setup::{Mode, Size};

use crate::day::Day;
use crate::game::{Best, Challenge, Game, Input, Outcome, Tick};
use crate::medal::Medals;
use crate::random::{Seed, checksum};
use crate::run::Run;
use bot::flawed::Player;

impl Game for Snake {
    const NAME: &str = "snake";
    const NUMBER: u32 = 0;
    const RULES: u32 = 1;
    const BEST: Best = Best::Highest;
    const INPUTS: u32 = 4;
    const TICK_LIMIT: Tick = rules::TICK_LIMIT;

    type Setup = Mode;
    type Controls = TurnQueue;
    type Predictor = predict::Habits;

    fn start(mode: &Mode) -> Self {
        Self::new(mode)
    }

    #[inline(always)]
    fn held(&self) -> Input {
        self.heading.input()
    }

    #[inline(always)]
    fn allows(&self, input: Input) -> bool {
        input.0 < 4 && self.heading.crosses(Direction::of(input))
    }

    #[inline(always)]
    fn step(&mut self, input: Input) {
        self.advance(Direction::of(input));
    }

    #[inline(always)]
    fn tick(&self) -> Tick {
        self.tick
    }

    fn time_ms(&self) -> u32 {
        self.time_ms
    }

    fn next_tick_ms(&self) -> u32 {
        self.tick_ms
    }

    fn progress(&self) -> u32 {
        self.score
    }

    #[inline(always)]
    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn checksum(&self) -> u32 {
        let mut state = vec![self.tick as i32, self.time_ms as i32, self.tick_ms as i32, self.score as i32];
        self.view(&mut state);
        checksum(&state.into_iter().map(i32::cast_unsigned).collect::<Vec<_>>())
    }

    fn scenery(&self, out: &mut Vec<i32>) {
        view::scenery(self, out);
    }

    fn view(&self, out: &mut Vec<i32>) {
        view::frame(self, out);
    }
}

impl Challenge for Snake {
    const FEATS: &[&str] = &feats::NAMES;

    fn check_daily(&self) -> Result<(), String> {
        self.board.layout.check_generated().map_err(|flaw| flaw.to_string())
    }

    fn par(mode: &Mode, start: &Self) -> Option<Run<Self>> {
        (!matches!(mode, Mode::Classic(..) | Mode::Wrap(..))).then(|| bot::par::play(mode, start))
    }

    fn medals(par: &Outcome) -> Medals {
        // Scores are multiples of ten, so targets are too.
        Medals([3, 20, 60, 100].map(|percent| (par.result * percent).div_ceil(1000) * 10))
    }

    fn feats(run: &Run<Self>) -> u32 {
        feats::earned(run)
    }

    fn sample(index: u32) -> Run<Self> {
        let (seed, size) =
            (Seed(Seed(index).stream(b"test", 0) % 1_000_000), Size::ALL[index as usize / 5 % 3]);
        let mode = match index % 5 {
            0 => Mode::Classic(size, seed),
            1 => Mode::Wrap(size, seed),
            2 => Mode::Maze(maze::random(seed)),
            3 => Mode::Random(seed),
            _ => Mode::Daily(Day::FIRST.plus((seed.0 % 36_500) as i32).unwrap_or(Day::FIRST)),
        };
        [Player::SLOPPY, Player::STEADY, Player::SHARP][index as usize / 15 % 3].play(mode, index)
    }
}
