//! The commands, and what they share: the options that name a site, and the ways to fail.

pub mod build;
pub mod daily;
pub mod eject;
pub mod new;
pub mod serve;
pub mod verify;

use crate::output::Destination;
use crate::pipeline::Options;
use crate::problem::{Fault, Problem, Problems, Severity, counted, tell};
use crate::settings::{self, BaseUrl};
use crate::source::date;
use engine::day::Day;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

pub type Outcome = Result<ExitCode, Failure>;

pub enum Failure {
    /// The site is wrong, or could not be written: exit status 1.
    Site(Problems),
    /// The command is wrong: exit status 2.
    Usage(Problem),
    /// Standard input or output failed.
    Stream(io::Error),
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let (text, status) = match self {
            Self::Site(problems) => {
                (format!("{problems}Stopped by {}.\n", counted(problems.count(Severity::Error), "error")), 1)
            }
            Self::Usage(problem) => (problem.to_string(), 2),
            // A reader such as `head` has all that it wants.
            Self::Stream(error) if error.kind() == io::ErrorKind::BrokenPipe => (String::new(), 0),
            Self::Stream(error) => (format!("error: {error}\n"), 1),
        };
        tell(&text);
        ExitCode::from(status)
    }
}

impl From<Problems> for Failure {
    fn from(problems: Problems) -> Self {
        Self::Site(problems)
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Site(problem.into())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Stream(error)
    }
}

#[derive(clap::Args)]
pub struct SiteArgs {
    /// The site's folder, which holds site.toml
    #[arg(long, value_name = "DIR", default_value = ".")]
    root: PathBuf,
    /// The output folder [default: public, in the site's folder]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Where the site will be published, in place of base_url in site.toml
    #[arg(long, value_name = "URL", value_parser = |text: &str| text.parse::<BaseUrl>().map_err(advice))]
    base_url: Option<BaseUrl>,
    /// Build as if on this UTC date, written YYYY-MM-DD
    #[arg(long, value_name = "DATE", value_parser = day)]
    today: Option<Day>,
    /// Include the pages marked as drafts, and those dated in the future
    #[arg(long)]
    drafts: bool,
}

impl SiteArgs {
    fn options(&self) -> Result<Options, Failure> {
        Ok(Options {
            root: site_root(&self.root)?,
            base_url: self.base_url.clone(),
            today: self.today,
            drafts: self.drafts,
            preview: None,
        })
    }

    /// The output folder, if `--out` names one.
    fn named_destination(&self, options: &Options) -> Result<Option<Destination>, Failure> {
        self.out
            .as_ref()
            .map(|out| Destination::approve(out, &options.root).map_err(Failure::Usage))
            .transpose()
    }

    fn out(&self) -> PathBuf {
        let default = || self.root.trim_prefix(".").join("public");
        self.out.clone().unwrap_or_else(default)
    }
}

/// The real path of the site's folder `root`.
fn site_root(root: &Path) -> Result<PathBuf, Failure> {
    let file = root.join(settings::FILE);
    root.canonicalize().ok().filter(|_| file.is_file()).ok_or_else(|| {
        let fix = "run this in a site's folder, name one with --root, or start one with `site-gen new DIR`";
        Failure::Usage(Fault::new("there is no site here", fix).in_file(&file.display().to_string()))
    })
}

/// Writes a file unless there is one, and says whether it did.
fn write_new(path: &Path, bytes: &[u8]) -> Result<bool, Problem> {
    let made = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| match File::create_new(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
        file => file?.write_all(bytes).map(|()| true),
    });
    made.map_err(|error| Problem::io(path, "write this file", &error))
}

fn day(text: &str) -> Result<Day, String> {
    date::parse_day(text).map_err(advice)
}

fn advice(fault: Fault) -> String {
    format!("{}; {}", fault.cause, fault.fix)
}

/// `path` as it would be typed in a shell.
fn typed(path: &Path) -> String {
    let text = path.display().to_string();
    let plain = text.chars().all(|c| c.is_alphanumeric() || "/\\:._-".contains(c));
    if plain { text } else { format!("'{}'", text.replace('\'', r"'\''")) }
}
