//! `cargo xtask bench`: site-gen beside Zola and Hugo on generated sites, printed as a Markdown table.

mod corpus;
mod edit;
mod measure;
mod parts;
mod photo;
pub mod sites;

use anyhow::Result;
use clap::ValueEnum;
use parts::Bench;
use std::path::PathBuf;
use xshell::{Shell, cmd};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Part {
    /// 10,000 pages against the peers, with `check`, a rebuild and `serve`
    Pages,
    /// The same pages through an owner's `base.html`
    Layout,
    /// 2,000 pages with highlighted code
    Code,
    /// Twelve photos against the peers, and the memory that 500 take
    Photos,
    /// The shipped site: its size, and its rebuilds today and ten years on
    Shipped,
    /// A table of 200,000 rows
    Table,
    /// Unusual sites and the other commands
    Extremes,
    /// The first six at ten times the size
    Scale,
}

#[derive(clap::Args)]
pub struct Args {
    /// Which parts to run [default: all but scale]
    parts: Vec<Part>,
    /// How many runs each figure is the median of
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u8).range(1..))]
    runs: u8,
    /// The site-gen to measure [default: a new release build]
    #[arg(long, value_name = "FILE")]
    executable: Option<PathBuf>,
}

pub fn run(shell: &Shell, args: &Args) -> Result<()> {
    let site_gen = match &args.executable {
        Some(path) => path.canonicalize()?,
        None => crate::release_executable(shell)?,
    };
    let bench = Bench { site_gen, runs: args.runs.into() };
    println!("{} cores, median of {} runs.", std::thread::available_parallelism()?, bench.runs);
    for (peer, ask) in [("zola", "--version"), ("hugo", "version")] {
        let version = cmd!(shell, "{peer} {ask}").quiet().read();
        println!(
            "{}",
            version.unwrap_or_else(|_| format!("{peer} is not on PATH, so its rows are left out."))
        );
    }
    println!("\n| What | Time | CPU time | Peak memory | Compared |\n|---|---|---|---|---|");
    let is_wanted =
        |part: &&Part| args.parts.contains(part) || (args.parts.is_empty() && **part != Part::Scale);
    Part::value_variants().iter().filter(is_wanted).try_for_each(|part| match part {
        Part::Pages => bench.pages(),
        Part::Layout => bench.layout(),
        Part::Code => bench.code(),
        Part::Photos => bench.photos(),
        Part::Shipped => bench.shipped(),
        Part::Table => bench.table(),
        Part::Extremes => bench.extremes(),
        Part::Scale => bench.scale(),
    })
}
