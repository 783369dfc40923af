//! What a Snake player saw before each tick, as cues for the packed log. `docs/codes.md` specifies them.
//!
//! A tick asks "did it turn?", and if so "to the near side?". The near side is the one where the
//! target lies, so left and right share all that is learnt.

mod priors;

use super::Snake;
use super::grid::{Cell, Direction};
use crate::code::coder::Coder;
use crate::code::packed::Predictor;
use crate::game::Input;

/// Where each table of weights starts. The second question has its own copy of all four.
const SIGHT: u32 = 0;
const RHYTHM: u32 = SIGHT + 8 * 5 * 3;
const REACTION: u32 = RHYTHM + 5 * 4 * 2 * 2;
const ROOM: u32 = REACTION + 5 * 7 * 2;
const SECOND_QUESTION: u32 = ROOM + 5 * 6 * 2;

/// Quarter turns clockwise.
const RIGHT: u8 = 1;
const LEFT: u8 = 3;

/// What the predictor remembers of earlier ticks.
#[derive(Default)]
pub struct Habits {
    turned_left: bool,
    /// The tick of the last turn.
    turned_at: u32,
    /// The tick on which the score last rose, and that score.
    scored_at: u32,
    score: u32,
}

/// Where something lies from the head, in cells.
#[derive(Clone, Copy)]
struct Bearing {
    ahead: i32,
    right: i32,
}

impl Bearing {
    #[inline(always)]
    fn of(game: &Snake, cell: Cell) -> Self {
        let (from, to) = (game.head().index() as i32, cell.index() as i32);
        let (mut x, mut y) = ((to & 31) - (from & 31), (to >> 5) - (from >> 5));
        if game.board.wraps {
            let side = game.board.layout.width as i32;
            (x, y) = (shorter_way(x, side), shorter_way(y, side));
        }
        // Headings are unpredictable, so this selects where a `match` would jump.
        let (ahead, right) = if game.heading as u8 & 1 == 0 { (-y, x) } else { (x, y) };
        if game.heading as u8 & 2 == 0 {
            Self { ahead, right }
        } else {
            Self { ahead: -ahead, right: -right }
        }
    }

    #[inline(always)]
    fn distance(self) -> i32 {
        self.ahead.abs() + self.right.abs()
    }

    /// 0 dead ahead, 1 ahead and to a side, 2 level with the head, 3 behind.
    #[inline(always)]
    fn course(self) -> u32 {
        if self.ahead > 0 { (self.right != 0) as u32 } else { 2 + (self.ahead < 0) as u32 }
    }
}

/// The course of a target that is level with the head, but behind something solid.
const SCREENED: u32 = 4;

fn shorter_way(offset: i32, side: i32) -> i32 {
    if 2 * offset.abs() > side { offset - offset.signum() * side } else { offset }
}

#[inline(always)]
fn at_most(value: u32, limit: u32) -> u32 {
    if value < limit { value } else { limit }
}

/// Whether any of the `cells` cells from the head towards `direction` is solid.
fn is_screened(game: &Snake, direction: Direction, cells: u32) -> bool {
    let mut cell = game.head();
    (0..cells).any(|_| {
        cell = game.neighbour(cell, direction);
        game.is_solid(cell)
    })
}

impl Predictor<Snake> for Habits {
    const PRIORS: &[i8] = priors::PRIORS;

    #[inline(always)]
    fn settle(&mut self, game: &Snake, coder: &mut Coder, played: Input) -> Input {
        let (head, heading) = (game.head(), game.heading);
        if game.score != self.score {
            (self.score, self.scored_at) = (game.score, game.tick);
        }

        // The target is the nearer of the food and the special.
        let mut target = Bearing::of(game, if let Some(food) = game.food { food } else { head });
        let mut other = 0;
        if let Some(special) = &game.special {
            let mut farther = Bearing::of(game, special.cell);
            if farther.distance() < target.distance() {
                (target, farther) = (farther, target);
            }
            let is_opposite = farther.right * target.right < 0 && farther.ahead <= 0;
            other = if is_opposite { 5 } else { 1 + farther.course() };
        }
        let is_left = if target.right == 0 { self.turned_left } else { target.right < 0 };
        let near = heading.turned(if is_left { LEFT } else { RIGHT });
        let far = near.turned(2);
        let aside = target.right.unsigned_abs();
        let course =
            if target.ahead == 0 && is_screened(game, near, aside) { SCREENED } else { target.course() };

        let front = game.neighbour(head, heading);
        let blocked = game.is_solid(front) as u32;
        let near_blocked = game.is_solid(game.neighbour(head, near)) as u32;
        let far_blocked = game.is_solid(game.neighbour(head, far)) as u32;
        let closing = game.is_solid(front.step(heading)) as u32;
        let rounding = game.is_solid(game.segment(1).step(near)) as u32;
        let ahead = at_most(if target.ahead < -2 { 0 } else { target.ahead + 2 } as u32, 4);
        let again = (is_left == self.turned_left) as u32;
        let cues = [
            SIGHT + ((blocked * 4 + near_blocked * 2 + far_blocked) * 5 + ahead) * 3 + at_most(aside, 2),
            RHYTHM + ((course * 4 + at_most(game.tick - self.turned_at, 3)) * 2 + again) * 2 + rounding,
            REACTION + (course * 7 + at_most(game.tick - self.scored_at, 6)) * 2 + blocked,
            ROOM + (course * 6 + other) * 2 + closing,
        ];

        if !coder.ask(cues, played.0 != heading as u8) {
            return heading.input();
        }
        let [a, b, c, d] = cues;
        let cues = [a + SECOND_QUESTION, b + SECOND_QUESTION, c + SECOND_QUESTION, d + SECOND_QUESTION];
        let is_near = coder.ask_seldom(cues, played.0 == near as u8);
        (self.turned_left, self.turned_at) = (is_left == is_near, game.tick + 1);
        if is_near { near } else { far }.input()
    }
}
