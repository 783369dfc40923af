//! The daily pipeline, written once over the engine's traits: date, seed, board, validation, par run
//! and medals. A game joins it by implementing [`Publish`] and taking a place in [`ALL`].

mod calendar;
pub mod card;
mod data;
mod drift;
mod snake;

pub use calendar::Calendar;
pub use data::{DataFile, GameData};

use crate::problem::{Fault, Problem};
use crate::route::Route;
use engine::day::Day;
use engine::game::Challenge;
use engine::medal::Medals;
use engine::par::Daily;
use engine::random::Seed;
use rayon::prelude::*;
use serde_json::{Value, json};
use std::marker::PhantomData;

/// The first game's daily is at `/daily/`, and each other's in a folder below it.
pub const ALL: &[&dyn Game] =
    &[&Rules::<engine::snake::Snake>(PhantomData), &Rules::<engine::drift::Drift>(PhantomData)];

/// A game whose dailies the generator can show.
trait Publish: Challenge {
    /// What is kept of a day's opening state.
    fn to_board(&self) -> impl Board + use<Self>;
}

/// A day's board, in the forms that are published.
pub trait Board: Send + Sync + 'static {
    /// What a result is called in JSON.
    fn result_name(&self) -> &'static str;
    /// A key and value for the day's JSON.
    fn json(&self) -> (&'static str, Value);
    /// Lines for a terminal.
    fn drawing(&self) -> Vec<String>;
    fn paint(&self, plate: &mut card::Plate);
}

/// One of the games, whichever it is.
pub trait Game: Sync {
    fn name(&self) -> &'static str;
    fn prove(&self, day: Day) -> Result<ProvedDay, String>;

    fn play_route(&self) -> Route {
        Route::new(&format!("play/{}/", self.name()))
    }

    fn daily_route(&self) -> Route {
        let is_first = self.name() == ALL[0].name();
        Route::new(&if is_first { "daily/".to_owned() } else { format!("daily/{}/", self.name()) })
    }

    fn day_route(&self, day: Day) -> Route {
        self.daily_route().join(&format!("{day}/"))
    }
}

struct Rules<G>(PhantomData<G>);

impl<G: Publish> Game for Rules<G> {
    fn name(&self) -> &'static str {
        G::NAME
    }

    fn prove(&self, day: Day) -> Result<ProvedDay, String> {
        let Daily { day, seed, start, par } = Daily::<G>::prove(day)?;
        let (board, par_result) = (Box::new(start.to_board()), par.run.outcome.result);
        Ok(ProvedDay { day, seed, board, par_result, par_code: par.code, medals: par.medals })
    }
}

pub fn named(name: &str) -> Option<&'static dyn Game> {
    ALL.iter().copied().find(|game| game.name().eq_ignore_ascii_case(name))
}

/// A day whose board passed validation, and which the bot played to the end.
pub struct ProvedDay {
    pub day: Day,
    pub seed: Seed,
    pub board: Box<dyn Board>,
    pub par_result: u32,
    pub par_code: String,
    pub medals: Medals,
}

impl ProvedDay {
    /// The day as `site-gen daily --json` prints it and the monthly files hold it.
    pub fn json(&self) -> Value {
        let (board_key, board) = self.board.json();
        let medals = Medals::NAMES.into_iter().zip(self.medals.0).collect::<Value>();
        json!({
            "date": self.day.iso(),
            "number": self.day.number(),
            "seed": self.seed.0,
            board_key: board,
            "medals": medals,
            "par": { self.board.result_name(): self.par_result, "code": self.par_code },
        })
    }
}

/// Proves `days` in parallel, calling `step` after each.
pub fn prove_all(game: &dyn Game, days: &[Day], step: impl Fn() + Sync) -> Vec<Result<ProvedDay, Problem>> {
    let prove = |&day: &Day| {
        let proved = game.prove(day).map_err(|why| {
            let fix = "this is a fault in site-gen's rules, not in the site: please report the date";
            Fault::new(format!("this day cannot be published: {why}"), fix)
                .in_file(&format!("{} on {day}", game.name()))
        });
        step();
        proved
    };
    days.par_iter().map(prove).collect()
}
