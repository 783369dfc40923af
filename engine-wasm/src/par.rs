//! Proves a board: the bot plays it, and its run goes through the verifier like anyone's.

use crate::code;
use crate::day::Day;
use crate::game::{Challenge, Ending, Setup};
use crate::medal::Medals;
use crate::random::Seed;
use crate::verify::{Verified, verify_from};

/// The bot's run on a board, and the medals that it sets.
#[derive(Clone)]
pub struct Par<G: Challenge> {
    pub run: Verified<G>,
    pub code: String,
    pub medals: Medals,
}

impl<G: Challenge> Par<G> {
    /// `start` is the opening state of `setup`. `None` in a mode without medals, or if the run
    /// doesn't verify.
    pub fn on(setup: &G::Setup, start: &G) -> Option<Self> {
        let code = code::encode_from(&G::par(setup, start)?, start.clone());
        let run = verify_from(&code::envelope::open(&code).ok()?, |_| start.clone()).ok()?;
        Some(Self { medals: G::medals(&run.outcome), run, code })
    }
}

/// A day whose board passed validation and was played to the end.
#[derive(Clone)]
pub struct Daily<G: Challenge> {
    pub day: Day,
    pub seed: Seed,
    /// The opening state, which holds the board.
    pub start: G,
    pub par: Par<G>,
}

impl<G: Challenge> Daily<G> {
    /// The error says what is wrong with the day.
    pub fn prove(day: Day) -> Result<Self, String> {
        let setup = G::Setup::daily(day);
        let start = G::start(&setup);
        start.check_daily()?;
        let par = Par::on(&setup, &start).ok_or("its par run does not verify")?;
        if par.run.outcome.ending == Ending::Crashed {
            return Err("the par bot did not last to the end".into());
        }
        Ok(Self { day, seed: day.seed(G::NAME), start, par })
    }
}
