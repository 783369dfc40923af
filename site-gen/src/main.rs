use clap::Parser;
use site_gen::cli::Cli;
use std::process::ExitCode;

fn main() -> ExitCode {
    Cli::parse().run().unwrap_or_else(site_gen::commands::Failure::report)
}
