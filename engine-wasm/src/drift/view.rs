//! The state as flat numbers, which `web/js/drift/frame.js` reads back.

use super::Drift;
use super::car::{MAX_CHARGE, MIN_CHARGE};
use super::circuit::CHECKPOINTS;
use super::geometry::{degrees, wrap};
use super::race::LAPS;

pub fn scenery(game: &Drift, out: &mut Vec<i32>) {
    let circuit = game.circuit();
    out.extend_from_slice(&[circuit.half_width, circuit.reach(), LAPS as i32, CHECKPOINTS]);
    out.extend_from_slice(&[MIN_CHARGE, MAX_CHARGE]);
    for node in &circuit.nodes {
        out.extend_from_slice(&[node.at.x, node.at.y, node.heading]);
    }
}

pub fn frame(game: &Drift, out: &mut Vec<i32>) {
    let car = game.car();
    let wrong_way = wrap(car.course - game.circuit().node(car.gate).heading).abs() > degrees(120);
    out.extend_from_slice(&[
        car.at.x,
        car.at.y,
        car.heading,
        car.course,
        car.speed,
        car.spin,
        car.steer as i32,
        car.charge,
        car.boost,
        car.gate,
        car.on_verge.into(),
        car.impact.unwrap_or(-1),
        wrong_way.into(),
    ]);
    for &split in game.splits() {
        out.push(split as i32);
    }
}
