//! The only code that knows about JavaScript. Each `bind-*` feature builds one wasm module.

#[cfg(feature = "bind-play")]
mod play;
#[cfg(feature = "bind-verify")]
mod verify;

/// The game that a play module holds.
#[cfg(feature = "bind-snake")]
type Played = crate::snake::Snake;
