//! What a game page calls. It is the same for every game, and for every version of its rules.

use super::report;
use crate::board::{Board, Boards};
use crate::code::{self, envelope, link};
use crate::conduct::Conduct;
use crate::day::Day;
use crate::game::{Challenge, Controls, Playable, Rules, Setup};
use crate::json::object;
use crate::medal::Medals;
use crate::par::Par;
use crate::replay::{Mark, Replay};
use crate::run::Recording;
use crate::streak::{self, Streak};
use crate::verify::{Rejection, Verified, verify_payload};
use crate::version::{Listed, RulesVersion};
use std::cell::RefCell;
use wasm_bindgen::prelude::wasm_bindgen;

/// The id of the rules that this module holds, which `cargo xtask wasm` sets.
const RULES_ID: u32 = match option_env!("SITE_GEN_RULES") {
    Some(id) => match u32::from_str_radix(id, 10) {
        Ok(id) => id,
        Err(_) => panic!("SITE_GEN_RULES is not a number"),
    },
    None => RulesVersion::ALL[0].id(),
};

type Played = <RulesVersion as Listed<RULES_ID>>::Rules;

thread_local! {
    /// A page starts, proves, races and verifies the same few boards, each by a call of its own.
    static BOARDS: RefCell<Boards<Played>> = const { RefCell::new(Boards::new(16)) };
}

fn board(spec: &str) -> Option<Board<Played>> {
    let setup = Setup::from_spec(spec)?;
    let board = BOARDS.with_borrow(|boards| boards.get(setup));
    BOARDS.with_borrow_mut(|boards| boards.keep(&board));
    Some(board)
}

fn verify(code: &str) -> Result<Verified<Played>, Rejection> {
    let payload = envelope::open(code)?;
    let run = BOARDS.with_borrow(|boards| verify_payload(&payload, boards))?;
    BOARDS.with_borrow_mut(|boards| boards.keep(&run.board));
    Ok(run)
}

/// Tick, game time, the next tick's length, progress and ending (0 for none), then the game's own view.
fn view(game: &Played) -> Vec<i32> {
    let ending = game.outcome().map_or(0, |outcome| outcome.ending as u32 + 1);
    let head = [game.tick(), game.time_ms(), game.next_tick_ms(), game.progress(), ending];
    let mut out = head.map(u32::cast_signed).to_vec();
    game.view(&mut out);
    out
}

fn scenery(game: &Played) -> Vec<i32> {
    let mut out = Vec::new();
    game.scenery(&mut out);
    out
}

/// A run being played.
#[wasm_bindgen]
pub struct Live {
    recording: Recording<Played>,
    controls: <Played as Playable>::Controls,
}

#[wasm_bindgen]
impl Live {
    /// Nothing if `spec` names no set-up.
    pub fn start(spec: &str) -> Option<Live> {
        Some(Self { recording: Recording::on(&board(spec)?), controls: Default::default() })
    }

    /// The set-up's own spelling of its spec, and the board on which it ranks, as JSON.
    pub fn names(&self) -> String {
        let board = self.recording.board();
        let day = board.setup().day().map(Day::iso);
        object(&[("spec", &board.setup().spec()), ("board", &board.name()), ("day", &day)])
    }

    pub fn press(&mut self, button: u8) {
        self.controls.press(self.recording.game(), button);
    }

    pub fn release(&mut self, button: u8) {
        self.controls.release(button);
    }

    pub fn step(&mut self) {
        let input = self.controls.take(self.recording.game());
        self.recording.step(input);
    }

    pub fn view(&self) -> Vec<i32> {
        view(self.recording.game())
    }

    pub fn scenery(&self) -> Vec<i32> {
        scenery(self.recording.game())
    }

    /// A good button to press next, or -1.
    pub fn hint(&self) -> i32 {
        self.recording.game().hint().map_or(-1, |input| input.0.into())
    }

    /// Empty until the run is over.
    #[expect(clippy::too_many_arguments, reason = "they are a `Conduct`, which as an object would cost glue")]
    pub fn code(
        &self,
        attempt: u32,
        pauses: u32,
        pace: u32,
        scripted: bool,
        helped: bool,
        chosen_seed: bool,
        practice: bool,
    ) -> String {
        let conduct = Conduct { attempt, pauses, pace, scripted, helped, chosen_seed, practice };
        self.recording.run().map_or_default(|run| code::encode_with(&run, Some(conduct)))
    }
}

/// A verified run, played back.
#[wasm_bindgen]
pub struct Playback(Replay<Played>);

#[wasm_bindgen]
impl Playback {
    /// Nothing unless `code` verifies.
    pub fn open(code: &str) -> Option<Playback> {
        verify(code).ok().map(|run| Self(Replay::new(run)))
    }

    pub fn seek(&mut self, time_ms: u32) {
        self.0.seek(time_ms);
    }

    pub fn view(&self) -> Vec<i32> {
        view(self.0.game())
    }

    pub fn scenery(&self) -> Vec<i32> {
        scenery(self.0.game())
    }

    pub fn checksum(&self) -> u32 {
        self.0.game().checksum()
    }

    pub fn progress(&self, time_ms: u32) -> u32 {
        self.0.progress_at(time_ms)
    }

    /// By how much a player with `progress` at `time_ms` leads this run.
    pub fn lead(&self, time_ms: u32, progress: u32) -> i32 {
        self.0.lead(Mark { time_ms, progress })
    }
}

#[wasm_bindgen]
pub fn inspect(code: &str) -> String {
    report::verdict(verify(code), code, |_| None)
}

/// As [`inspect`], with the achievements that the run earned. They take a slower replay, which a link is spared.
#[wasm_bindgen]
pub fn appraise(code: &str) -> String {
    report::verdict(verify(code), code, |run| Some(Played::feats(run)))
}

/// For the benchmark, verifies `code` and does nothing more: the ticks of its run, or 0 if it is rejected.
#[cfg(feature = "testing")]
#[wasm_bindgen(js_name = verifiedTicks)]
pub fn verified_ticks(code: &str) -> u32 {
    verify(code).map_or(0, |run| run.outcome.ticks)
}

/// The first code in `text`, or an empty string.
#[wasm_bindgen(js_name = findCode)]
pub fn find_code(text: &str) -> String {
    link::first_code(text).unwrap_or_default()
}

/// The nickname of the first link in `text`, or an empty string.
#[wasm_bindgen(js_name = findNickname)]
pub fn find_nickname(text: &str) -> String {
    link::first_nickname(text).unwrap_or_default()
}

/// The name of the game that `code` is for, or an empty string.
#[wasm_bindgen(js_name = gameOf)]
pub fn game_of(code: &str) -> String {
    RulesVersion::of_code(code).map_or("", |rules| rules.game).into()
}

/// The name of the module that can verify `code`, or an empty string.
#[wasm_bindgen(js_name = moduleOf)]
pub fn module_of(code: &str) -> String {
    RulesVersion::of_code(code).map_or_default(RulesVersion::module)
}

#[wasm_bindgen]
pub fn fragment(code: &str) -> String {
    link::fragment(code)
}

/// The par run and medal targets of `spec` as JSON: `null` in a mode without medals.
#[wasm_bindgen]
pub fn par(spec: &str) -> String {
    let par = board(spec).and_then(|board| Par::on(&board));
    par.map_or("null".into(), |par| object(&[("code", &par.code), ("targets", &par.medals.0.as_slice())]))
}

/// The medals' names, lowest first, as JSON.
#[wasm_bindgen(js_name = medalNames)]
pub fn medal_names() -> String {
    object(&[("names", &Medals::NAMES.as_slice())])
}

/// How many medals `result` earns against the targets that [`par`] gave.
#[wasm_bindgen]
pub fn medals(result: u32, bronze: u32, silver: u32, gold: u32, par: u32) -> u32 {
    Medals([bronze, silver, gold, par]).earned(Played::BEST, result)
}

/// The number of the daily on `date`, or 0 if there is none.
#[wasm_bindgen(js_name = dayNumber)]
pub fn day_number(date: &str) -> u32 {
    Day::parse(date).map_or(0, Day::number)
}

/// The streak over the daily numbers in `played`, and every achievement there is, as JSON.
#[wasm_bindgen]
pub fn standing(played: &[u32], today: u32) -> String {
    let streak = Streak::of(played, today);
    let all = [Played::FEATS, &Medals::NAMES, &streak::FEATS.map(|(_, name)| name)].concat();
    object(&[
        ("streak", &streak.current),
        ("longest", &streak.longest),
        ("streakFeats", &streak.feats().collect::<Vec<_>>().as_slice()),
        ("allFeats", &all.as_slice()),
    ])
}
