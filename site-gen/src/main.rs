use clap::Parser;
use site_gen::cli::Cli;
use std::process::ExitCode;

/// A build makes millions of small allocations on several threads, and frees them on others.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    Cli::parse().run().unwrap_or_else(site_gen::commands::Failure::report)
}
