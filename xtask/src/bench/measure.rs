//! Times commands. Rivals take turns, so that a busy moment on the machine falls on all of them.

use anyhow::{Context, Result, ensure};
use std::fmt;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use wait4::Wait4;

/// The output, and the caches of site-gen, Zola and Hugo.
const LEFT_BY_BUILDS: [&str; 4] = ["public", ".site-gen-cache", "static/processed_images", "resources"];

pub struct Job {
    program: PathBuf,
    args: Vec<String>,
    site: PathBuf,
    input: Option<PathBuf>,
    /// What earlier builds left is removed before each run.
    clean: bool,
}

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    pub cpu_seconds: f64,
    pub megabytes: f64,
}

impl Job {
    pub fn new(program: &Path, args: &str, site: &Path) -> Self {
        let args = args.split(' ').map(String::from).collect();
        Self { program: program.into(), args, site: site.into(), input: None, clean: true }
    }

    pub fn over_earlier_output(self) -> Self {
        Self { clean: false, ..self }
    }

    pub fn reading(self, input: PathBuf) -> Self {
        Self { input: Some(input), ..self }
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.args).current_dir(&self.site);
        command
    }

    pub fn once(&self) -> Result<Cost> {
        let (left, log) = (LEFT_BY_BUILDS.map(|name| self.site.join(name)), self.site.join("errors.log"));
        left.iter().filter(|folder| self.clean && folder.exists()).try_for_each(fs::remove_dir_all)?;
        let input = self.input.as_ref().map(File::open).transpose()?.map_or_else(Stdio::null, Stdio::from);
        // On Linux a child's peak memory starts from its parent's. This resets ours to what we hold now, which is little.
        _ = fs::write("/proc/self/clear_refs", "5");
        let started = Instant::now();
        let used =
            self.command().stdin(input).stdout(Stdio::null()).stderr(File::create(&log)?).spawn()?.wait4()?;
        let seconds = started.elapsed().as_secs_f64();
        ensure!(used.status.success(), "{:?} failed:\n{}", self.command(), fs::read_to_string(log)?);
        let cpu_seconds = (used.rusage.utime + used.rusage.stime).as_secs_f64();
        Ok(Cost { seconds, cpu_seconds, megabytes: used.rusage.maxrss as f64 / 1e6 })
    }

    pub fn cost(&self, runs: usize) -> Result<Cost> {
        side_by_side(&[self], runs)?.pop().context("one job has one cost")
    }
}

/// Each job's median cost.
pub fn side_by_side(jobs: &[&Job], runs: usize) -> Result<Vec<Cost>> {
    medians(runs, || jobs.iter().map(|job| job.once()).collect())
}

/// The median of each of the costs that a `round` gives.
pub fn medians(runs: usize, mut round: impl FnMut() -> Result<Vec<Cost>>) -> Result<Vec<Cost>> {
    let rounds = (0..runs).map(|_| round()).collect::<Result<Vec<_>>>()?;
    let summary = |job: usize| {
        let of = |part: fn(&Cost) -> f64| median(rounds.iter().map(|round| part(&round[job])).collect());
        Cost {
            seconds: of(|c| c.seconds),
            cpu_seconds: of(|c| c.cpu_seconds),
            megabytes: of(|c| c.megabytes),
        }
    };
    Ok((0..rounds[0].len()).map(summary).collect())
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Three cells of a Markdown table.
impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.2} s | {:.2} s | {:.0} MB", self.seconds, self.cpu_seconds, self.megabytes)
    }
}
