//! The only code that knows about JavaScript. `bind-play` builds the module of one rules version,
//! `bind-verify` the one that verifies them all, and `bind-editor` the maze editor's.

#[cfg(feature = "bind-editor")]
mod editor;
#[cfg(feature = "bind-play")]
mod play;
#[cfg(feature = "bind-play")]
mod report;
#[cfg(feature = "bind-verify")]
mod verify;
#[cfg(feature = "wasm-bindgen")]
mod words;

/// A third of the size of the default allocator.
#[cfg(all(target_family = "wasm", feature = "wasm-bindgen"))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
