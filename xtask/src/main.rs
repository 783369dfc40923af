//! Development tasks: `cargo xtask --help`.

mod stamp;
mod test;
mod toolchain;
mod wasm;

use anyhow::Result;
use clap::Parser;
use std::path::Path;
use xshell::Shell;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Set up and run every check: format, lints, types, Rust tests and browser tests
    Test,
    /// Rebuild the committed wasm modules from the engine
    Wasm {
        /// Write nothing, and fail unless the committed bytes are what the engine builds to
        #[arg(long)]
        check: bool,
    },
}

/// The repository's root folder.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the repository")
}

fn main() -> Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(root());
    match Task::parse() {
        Task::Test => test::run(&shell),
        Task::Wasm { check } => wasm::run(&shell, check),
    }
}
