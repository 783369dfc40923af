//! Development tasks: `cargo xtask --help`.

mod bench;
mod bundle;
mod dist;
mod stamp;
mod test;
mod toolchain;
mod wasm;

use anyhow::Result;
use bench::sites::{self, Generator, Work};
use clap::Parser;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;
use xshell::{Shell, cmd};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Set up and run every check: format, lints, types, Rust tests and browser tests
    Test {
        /// Also play, share, verify and go offline in Firefox and WebKit (needs Debian's packages)
        #[arg(long)]
        all_browsers: bool,
    },
    /// Rebuild the committed wasm modules from the engine
    Wasm {
        /// Write nothing, and fail unless the committed bytes are what the engine builds to
        #[arg(long)]
        check: bool,
    },
    /// Rebuild the committed bundle from the scripts and styles
    Bundle {
        /// Write nothing, and fail unless the committed bytes are what the sources build to
        #[arg(long)]
        check: bool,
    },
    /// Build wasm modules with the toy game and the benchmark's export, in target/wasm/testing
    TestWasm {
        #[arg(required = true)]
        modules: Vec<String>,
    },
    /// Format all the Rust, with the games' modules that `cargo fmt` can't find
    Fmt,
    /// Time site-gen beside the `zola` and `hugo` on PATH, and print a table
    Bench(bench::Args),
    /// Write the benchmark's generated site to a folder
    BenchSite { folder: PathBuf, pages: usize },
    /// Make the release archive for this platform, in target/dist
    Dist,
}

/// The repository's root folder.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the repository")
}

fn target_folder() -> PathBuf {
    root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// Every file under `folder`, by its name from there, which is the same on every system.
fn files_in(folder: &Path) -> Result<BTreeMap<String, PathBuf>> {
    let mut files = BTreeMap::new();
    for entry in WalkDir::new(folder) {
        let path = entry?.into_path();
        if path.is_file() {
            files.insert(path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/"), path);
        }
    }
    Ok(files)
}

/// Builds site-gen as it is released, and returns where it is.
fn release_executable(shell: &Shell) -> Result<PathBuf> {
    cmd!(shell, "cargo build --release --locked --package site-gen").run()?;
    Ok(target_folder().join("release/site-gen").with_extension(std::env::consts::EXE_EXTENSION))
}

fn main() -> Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(root());
    match Task::parse() {
        Task::Bench(args) => bench::run(&shell, &args),
        Task::BenchSite { folder, pages } => {
            sites::write_all(Work::Pages, pages, &[(Generator::SiteGen, &folder)])
        }
        Task::Bundle { check } => bundle::run(&shell, check),
        Task::Dist => dist::run(&shell),
        Task::Test { all_browsers } => test::run(&shell, all_browsers),
        Task::Fmt => test::rustfmt(&shell, &[]),
        Task::TestWasm { modules } => wasm::for_tests(&shell, &modules),
        Task::Wasm { check } => wasm::run(&shell, check),
    }
}
