//! The daily pipeline, written once over the engine's traits: date, seed, board, validation, par run
//! and medals. Each game of the engine's catalog implements [`Publish`] in its folder's `drawing.rs`.

mod calendar;
pub mod card;
mod events;

pub use calendar::{Calendar, PublishedDay};
pub use events::{Event, Events};

use crate::games::GameId;
use crate::problem::{Fault, Problem};
use engine::day::Day;
use engine::game::Challenge;
use engine::medal::Medals;
use engine::par::Daily;
use engine::random::Seed;
use rayon::prelude::*;
use serde_json::{Value, json};

type Prover = fn(Day) -> Result<ProvedDay, String>;

macro_rules! publish {
    ($($game:ident: $($version:ident :: $rules:ident from $first_day:expr),+;)+) => {
        #[path = "../../games"]
        mod drawings {
            $(mod $game { mod drawing; })+
        }

        /// Each game's name, and a prover for each of its rules versions, oldest first.
        const PROVERS: &[(&str, &[Prover])] =
            &[$((stringify!($game), &[$(prove_by::<engine::games::$game::$version::$rules>),+])),+];
        const BOARD_PROVERS: &[(&str, &[events::Prover])] =
            &[$((stringify!($game), &[$(events::prove_by::<engine::games::$game::$version::$rules>),+])),+];
    };
}
engine::catalog!(publish);

/// Rules whose dailies the generator can show.
trait Publish: Challenge {
    /// What is kept of a day's opening state.
    fn picture(&self) -> impl BoardPicture + use<Self>;
}

/// A day's board, in the forms that are published.
pub trait BoardPicture: Send + Sync + 'static {
    /// What a result is called in JSON.
    fn result_name(&self) -> &'static str;
    /// A key and value for the day's JSON.
    fn json(&self) -> (&'static str, Value);
    /// Lines for a terminal.
    fn drawing(&self) -> Vec<String>;
    fn paint(&self, plate: &mut card::Plate);
    /// The game at a glance, the same for every board, on paper of the size [`card::Plate::ART`].
    fn paint_art(&self, _plate: &mut card::Plate) {}
}

/// Of `provers`, the one for `game`'s rules on `day`.
fn of_rules<T: Copy>(provers: &[(&str, &[T])], game: GameId, day: Day) -> T {
    let (_, own) = provers.iter().find(|(name, _)| *name == game.name()).expect("both lists are the catalog");
    own[game.rules_on(day).version as usize - 1]
}

/// Proves `day` by the rules of that date.
fn prove(game: GameId, day: Day) -> Result<ProvedDay, String> {
    of_rules(PROVERS, game, day)(day)
}

fn prove_by<G: Publish>(day: Day) -> Result<ProvedDay, String> {
    let Daily { day, seed, board, par } = Daily::<G>::prove(day)?;
    let (board, par_result) = (Box::new(board.opening().picture()), par.run.outcome.result);
    Ok(ProvedDay { day, seed, board, par_result, par_code: par.code, medals: par.medals })
}

/// A day whose board passed validation, and which the bot played to the end.
pub struct ProvedDay {
    pub day: Day,
    pub seed: Seed,
    pub board: Box<dyn BoardPicture>,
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

/// Proves `days` in parallel, and gives what `keep` makes of each.
pub fn prove_all<T: Send>(
    game: GameId,
    days: &[Day],
    keep: impl Fn(ProvedDay) -> T + Sync,
) -> Vec<Result<T, Problem>> {
    let prove_one = |&day: &Day| {
        prove(game, day).map(&keep).map_err(|why| {
            let fix = "this is a fault in site-gen's rules, not in the site: please report the date";
            Fault::new(format!("this day cannot be published: {why}"), fix)
                .in_file(&format!("{} on {day}", game.name()))
        })
    };
    days.par_iter().map(prove_one).collect()
}
