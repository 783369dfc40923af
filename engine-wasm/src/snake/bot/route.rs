//! Shortest ways across a board on which the snake's body moves out of the way as time passes.

use crate::game::Game;
use crate::snake::Snake;
use crate::snake::grid::{Cell, Direction, GRID_CELLS};

/// Directions in reverse, so that the next one can be popped.
pub type Route = Vec<Direction>;

/// Searches breadth first, straight on before left before right, for a cell that `wanted` accepts. It is
/// also told whether the snake lies on that cell now. The search never enters `avoid`.
fn search(game: &Snake, avoid: Option<Cell>, wanted: &dyn Fn(Cell, bool) -> bool) -> Option<Route> {
    const CLOSED: u16 = u16::MAX;
    let mut opens_at = [0; GRID_CELLS];
    for back in 0..game.length() {
        opens_at[game.segment(back).index()] = (game.length() - back) as u16;
    }
    if let Some(cell) = avoid {
        opens_at[cell.index()] = CLOSED;
    }
    // Each entry: a cell, the way in, the steps taken, and the entry before.
    let mut queue = Vec::with_capacity(GRID_CELLS);
    queue.push((game.head(), game.heading(), 0, 0u16));
    let mut current = 0;
    while let Some(&(from, heading, steps, _)) = queue.get(current) {
        for direction in heading.onward() {
            let cell = game.neighbour(from, direction);
            let opens = std::mem::replace(&mut opens_at[cell.index()], CLOSED);
            if opens > steps + 1 || opens == 0 && game.is_solid(cell) {
                opens_at[cell.index()] = opens;
            } else if wanted(cell, opens > 0) {
                let mut route = vec![direction];
                while current > 0 {
                    route.push(queue[current].1);
                    current = queue[current].3.into();
                }
                return Some(route);
            } else {
                queue.push((cell, direction, steps + 1, current as u16));
            }
        }
        current += 1;
    }
    None
}

/// The shortest way to `target`.
pub fn to(game: &Snake, target: Cell) -> Option<Route> {
    search(game, None, &|cell, _| cell == target)
}

/// Plays `route` on a copy, and then finds how many steps the snake needs to rejoin its own trail
/// without eating. A snake that can do so can circle for ever; `None` means that it is in danger.
pub fn escape_after(game: &Snake, route: &[Direction]) -> Option<usize> {
    let mut future = game.clone();
    for direction in route.iter().rev() {
        future.step(direction.input());
        if let Some(outcome) = future.outcome() {
            return (outcome.ending != crate::game::Ending::Crashed).then_some(0);
        }
    }
    search(&future, future.food(), &|_, on_trail| on_trail).map(|route| route.len())
}

/// One step that keeps an escape, and leaves it furthest away so that the snake uncoils.
pub fn stall(game: &Snake) -> Route {
    let mut best = (None, game.heading());
    for direction in game.heading().onward() {
        let escape = escape_after(game, &[direction]);
        if escape > best.0 {
            best = (escape, direction);
        }
    }
    vec![best.1]
}
