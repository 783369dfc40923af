//! The par bot. It takes the shortest way to each food, but only one after which it can rejoin its own
//! trail. What it does is part of the rules version, because medals derive from it.

use super::route::{self, Route};
use crate::game::{Game, Input};
use crate::run::{Recording, Run};
use crate::snake::rules::{DAILY_MS, SpecialKind};
use crate::snake::{Mode, Snake};

/// Plays for as long as a daily lasts. In other modes the bot then lets go, and the run ends at a wall.
pub fn play(mode: &Mode, start: &Snake) -> Run<Snake> {
    let mut plan = Route::new();
    Recording::resume(start.clone(), mode.clone()).play_out(|game| -> Input {
        if plan.is_empty() && game.time_ms() < DAILY_MS {
            plan = next_plan(game);
        }
        plan.pop().map_or(game.held(), |direction| direction.input())
    })
}

/// A safe way to a bonus that can be reached in time, else to the food, else one safe step.
pub(super) fn next_plan(game: &Snake) -> Route {
    let is_safe = |route: &Route| route::escape_after(game, route).is_some();
    let to_bonus = game.special().filter(|special| special.kind == SpecialKind::Bonus).and_then(|bonus| {
        let arrival = |route: &Route| game.time_ms() + route.len() as u32 * game.next_tick_ms();
        route::to(game, bonus.cell).filter(|route| arrival(route) < bonus.until_ms)
    });
    let to_food = game.food().and_then(|food| route::to(game, food));
    // The nearer goes first, which keeps the combo alive.
    let food_first =
        to_food.as_ref().zip(to_bonus.as_ref()).is_some_and(|(food, bonus)| food.len() < bonus.len());
    let [first, second] = if food_first { [to_food, to_bonus] } else { [to_bonus, to_food] };
    first.filter(is_safe).or_else(|| second.filter(is_safe)).unwrap_or_else(|| route::stall(game))
}
