//! The only code that knows about JavaScript. Each `bind-*` feature builds one wasm module.

#[cfg(feature = "bind-play")]
mod play;
#[cfg(feature = "bind-play")]
mod report;
#[cfg(feature = "bind-verify")]
mod verify;

/// A third of the size of the default allocator.
#[cfg(all(target_family = "wasm", feature = "wasm-bindgen"))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// The game that a play module holds.
#[cfg(feature = "bind-snake")]
type Played = crate::snake::Snake;
#[cfg(feature = "bind-drift")]
type Played = crate::drift::Drift;
