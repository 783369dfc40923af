//! What a driver saw before each tick, as cues for the packed log. `docs/drift.md` specifies them.
//!
//! A tick asks "did the input change?", and if so offers the other inputs in turn. Left and right are
//! taken from the side that the car is turning to, so they share all that is learnt.

use super::Drift;
use super::car::Steer;
use crate::code::coder::Coder;
use crate::code::packed::Predictor;
use crate::game::{Input, Tick};

/// Where each table starts, within the weights of one question and one kind of held input.
const FAR: u32 = 0;
const NEAR: u32 = FAR + 11;
const AGE: u32 = NEAR + 11;
const BEFORE: u32 = AGE + 12;
const TABLES: u32 = BEFORE + 5;

/// What the predictor remembers of earlier ticks.
#[derive(Default)]
pub struct Habits {
    /// The input before the held one, and the last tick on which it was in force.
    before: Steer,
    changed_at: Tick,
}

fn bits(value: u32) -> u32 {
    u32::BITS - value.leading_zeros()
}

/// A slope as one of 11 steps, finest near straight ahead.
fn step_of(slope: i32) -> u32 {
    (5 + slope.signum() * bits(slope.unsigned_abs() / 4).min(5) as i32) as u32
}

impl Predictor<Drift> for Habits {
    /// A run has thousands of ticks to learn from, and priors fitted to bots would only suit bots.
    const PRIORS: &[i8] = &[];

    fn settle(&mut self, game: &Drift, coder: &mut Coder, played: Input) -> Input {
        let (car, held) = (game.car(), game.car().steer);
        let [far, near] = [8, 4].map(|sight| car.bearing(game.circuit(), sight));
        let side = match held.side() {
            0 if far < 0 => -1,
            0 => 1,
            side => side,
        };
        let choices = [(0, false), (side, false), (side, true), (-side, false), (-side, true)]
            .map(|(side, drift)| Steer::towards(side, drift));
        let place = |steer| choices.iter().take_while(|&&choice| choice != steer).count() as u32;
        let cues = [
            FAR + step_of(far * side),
            NEAR + step_of(near * side),
            AGE + bits((game.tick - self.changed_at).pow(2)).min(11),
            BEFORE + place(self.before),
        ];
        let mut ask = |question: u32, answer| {
            coder.ask_seldom(cues.map(|cue| (question * 3 + place(held)) * TABLES + cue), answer)
        };

        if !ask(0, played != held.input()) {
            return held.input();
        }
        (self.before, self.changed_at) = (held, game.tick);
        // The last of the four others needs no question.
        (1..)
            .zip(choices.into_iter().filter(|&choice| choice != held))
            .find(|&(question, choice)| question == 4 || ask(question, played == choice.input()))
            .map_or(held, |(_, choice)| choice)
            .input()
    }
}
