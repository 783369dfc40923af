//! The state as flat numbers, which `web/js/snake/frame.js` reads back.

use super::Snake;
use super::grid::Cell;
use super::rules::{COMBO_MS, SLOW_MS, SPECIAL_MS};

/// Appends `x` and `y`; for no cell, -1 twice.
fn push_cell(out: &mut Vec<i32>, cell: Option<Cell>) {
    out.extend_from_slice(&cell.map_or([-1; 2], |cell| [cell.x(), cell.y()]));
}

pub fn scenery(game: &Snake, out: &mut Vec<i32>) {
    let board = game.board();
    let limit_ms = if board.limit_ms == u32::MAX { 0 } else { board.limit_ms };
    let (width, height) = (board.layout.width, board.layout.height);
    out.extend(
        [width, height, board.wraps.into(), limit_ms, COMBO_MS, SPECIAL_MS, SLOW_MS].map(|n| n as i32),
    );
    for wall in board.layout.walls.list() {
        push_cell(out, Some(wall));
    }
}

pub fn frame(game: &Snake, out: &mut Vec<i32>) {
    let left = |until_ms: u32| until_ms.saturating_sub(game.time_ms) as i32;
    let (events, special) = (game.events(), game.special());
    out.extend_from_slice(&[
        game.heading() as i32,
        game.multiplier() as i32,
        left(game.combo_until_ms),
        left(game.slow_until_ms),
        events.ate.into(),
        events.took.map_or(-1, |special| special.kind as i32),
        special.map_or(-1, |special| special.kind as i32),
        special.map_or(0, |special| left(special.until_ms)),
    ]);
    push_cell(out, special.map(|special| special.cell));
    push_cell(out, game.food());
    push_cell(
        out,
        Some(if events.ate || game.tick == 0 { game.tail() } else { game.segment(game.length()) }),
    );
    for back in 0..game.length() {
        push_cell(out, Some(game.segment(back)));
    }
}
