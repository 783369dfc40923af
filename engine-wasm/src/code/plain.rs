//! The plain log: one varint for each change, `ticks since the previous change × inputs + input`.

use super::varint::{Reader, Writer};
use crate::game::{Game, Input, Tick};
use crate::run::Change;

pub fn write<G: Game>(changes: &[Change], out: &mut Writer) {
    let mut previous = 0;
    for change in changes {
        out.varint((change.tick - previous) * G::INPUTS + u32::from(change.input.0));
        previous = change.tick;
    }
}

/// Plays `game` through the log to tick `ticks`. `None` if a change is illegal or the run ends sooner.
pub fn play<G: Game>(mut reader: Reader, game: &mut G, ticks: Tick) -> Option<Vec<Change>> {
    let mut changes = Vec::with_capacity(reader.rest().len());
    while !reader.rest().is_empty() {
        let value = reader.varint()?;
        let (wait, input) = (value / G::INPUTS, Input((value % G::INPUTS) as u8));
        if wait == 0 || wait > ticks - game.tick() {
            return None;
        }
        hold(game, wait - 1)?;
        if game.outcome().is_some() || input == game.held() || !game.allows(input) {
            return None;
        }
        game.step(input);
        changes.push(Change { tick: game.tick(), input });
    }
    hold(game, ticks - game.tick())?;
    Some(changes)
}

#[inline(always)]
fn hold<G: Game>(game: &mut G, mut ticks: Tick) -> Option<()> {
    let held = game.held();
    while ticks > 0 {
        if game.outcome().is_some() {
            return None;
        }
        game.step(held);
        ticks -= 1;
    }
    Some(())
}
