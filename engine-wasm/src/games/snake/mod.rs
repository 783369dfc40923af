//! Snake. `docs/snake.md` specifies the rules.

pub mod controls;
pub mod editor;
pub mod v1;
mod view;
