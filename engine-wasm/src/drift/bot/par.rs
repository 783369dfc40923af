//! The par bot, which has no flaws but is no perfect driver either.

use super::Style;
use crate::drift::{Drift, Mode};
use crate::run::{Recording, Run};

/// Chooses among `styles` every 20 ticks, and steers every second tick.
pub fn play(mode: Mode, start: &Drift, styles: &[Style]) -> Run<Drift> {
    let mut style = styles[0];
    Recording::resume(start.clone(), mode).play_out(|game| {
        if game.tick.is_multiple_of(20) {
            style = Style::best(styles, game.circuit(), game.car);
        }
        if game.tick.is_multiple_of(2) { style.steer(game.circuit(), &game.car) } else { game.car.steer }
            .input()
    })
}
