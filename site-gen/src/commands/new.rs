//! `new`: a copy of the shipped site, or a blank one, that starts today, with a workflow that publishes it.

use super::{Failure, Outcome, typed, write_new};
use crate::problem::Fault;
use crate::source::date;
use crate::{embedded, settings};
use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

const WORKFLOW: &str = include_str!("../../starter/pages.yml");
const SCHEDULE: &str = include_str!("../../starter/daily.yml");

#[derive(clap::Args)]
pub struct Args {
    /// The folder to create. It may exist if it is empty or a fresh Git repository
    dir: PathBuf,
    /// Start with the games alone, and no field guide
    #[arg(long)]
    blank: bool,
}

pub fn run(args: &Args) -> Outcome {
    let files = starter_files(args.blank);
    let in_the_way = fs::read_dir(&args.dir)
        .into_iter()
        .flatten()
        .flatten()
        .any(|entry| ![".git", ".DS_Store"].iter().any(|harmless| entry.file_name() == *harmless));
    if in_the_way || args.dir.is_file() {
        let fault = Fault::new("this is not an empty folder", "name a new folder");
        return Err(Failure::Usage(fault.in_file(&args.dir.display().to_string())));
    }
    for (name, bytes) in files {
        write_new(&args.dir.join(name), &bytes)?;
    }
    let dir = typed(&args.dir);
    let next = "Its title and colours are in site.toml, and its pages in content/.";
    writeln!(std::io::stdout(), "Started a site in {dir}. {next}\nTo view it: site-gen serve --root {dir}")?;
    Ok(ExitCode::SUCCESS)
}

/// Of the shipped site's files, a blank one has the games' own pages, and the levels that aren't named after snakes.
fn is_about_games(name: &str) -> bool {
    let has_subject = ["cobra", "coil", "serpent"].iter().any(|word| name.contains(word));
    ["content/daily", "content/play/", "content/mazes/"].iter().any(|start| name.starts_with(start))
        && !has_subject
}

fn starter_files(is_blank: bool) -> Vec<(&'static str, Vec<u8>)> {
    let workflow = WORKFLOW
        .replace("@VERSION@", env!("CARGO_PKG_VERSION"))
        .replace("@REPOSITORY@", env!("CARGO_PKG_REPOSITORY"));
    let shipped = embedded::STARTER.iter().filter(|(name, _)| !is_blank || is_about_games(name));
    let copies =
        shipped.chain(embedded::BLANK.iter().filter(|_| is_blank)).map(|&(name, bytes)| match name {
            settings::FILE => (name, starting_today(&String::from_utf8_lossy(bytes)).into()),
            _ => (name, bytes.to_vec()),
        });
    copies
        .chain([
            (".github/workflows/pages.yml", workflow.into()),
            (".github/workflows/daily.yml", SCHEDULE.into()),
            (".gitignore", "/public\n".into()),
        ])
        .collect()
}

fn starting_today(settings: &str) -> String {
    let dated = |line: &str| {
        let key = ["first_day", "count_from"]
            .into_iter()
            .find(|key| line.trim_start_matches("# ").starts_with(key));
        key.map_or_else(|| line.to_owned(), |key| format!("{key} = {}\n", date::today()))
    };
    settings.split_inclusive('\n').map(dated).collect()
}
