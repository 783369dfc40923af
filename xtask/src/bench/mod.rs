//! `cargo xtask bench`: site-gen beside Zola and Hugo on generated sites, printed as a Markdown table.

pub mod corpus;
mod edit;
mod measure;

use anyhow::Result;
use corpus::Author;
use measure::{Cost, Job, side_by_side};
use std::path::{Path, PathBuf};
use tempfile::TempDir;
use xshell::{Shell, cmd};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Part {
    /// 10,000 pages against the peers, with `check`, a rebuild and `serve`
    Pages,
    /// 100,000 pages against 10,000
    Scale,
    /// The shipped site against Hugo on 2,000 pages
    Shipped,
    /// Unusual sites and the other commands
    Extremes,
}

#[derive(clap::Args)]
pub struct Args {
    /// Which parts to run [default: all]
    parts: Vec<Part>,
    /// How many runs each figure is the median of
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u8).range(1..))]
    runs: u8,
}

struct Bench {
    site_gen: PathBuf,
    runs: usize,
}

pub fn run(shell: &Shell, args: &Args) -> Result<()> {
    let bench = Bench { site_gen: crate::release_executable(shell)?, runs: args.runs.into() };
    println!("{} cores, median of {} runs.", std::thread::available_parallelism()?, bench.runs);
    for (peer, ask) in [("zola", "--version"), ("hugo", "version")] {
        let version = cmd!(shell, "{peer} {ask}").quiet().read();
        println!(
            "{}",
            version.unwrap_or_else(|_| format!("{peer} is not on PATH, so its rows are left out."))
        );
    }
    println!("\n| What | Time | CPU time | Peak memory | Compared |\n|---|---|---|---|---|");
    let wanted = |part| args.parts.is_empty() || args.parts.contains(&part);
    let parts = [
        (Part::Pages, Bench::pages as fn(&Bench) -> Result<()>),
        (Part::Scale, Bench::scale),
        (Part::Shipped, Bench::shipped),
        (Part::Extremes, Bench::extremes),
    ];
    parts.iter().filter(|(part, _)| wanted(*part)).try_for_each(|(_, run)| run(&bench))
}

/// A folder in memory where the system has one, so that the disk is not what is measured.
fn scratch() -> Result<TempDir> {
    Ok(TempDir::new_in("/dev/shm").or_else(|_| TempDir::new())?)
}

fn generated(pages: usize) -> Result<TempDir> {
    let site = scratch()?;
    corpus::site(site.path(), pages).map(|()| site)
}

fn peer(name: &str, site: &Path) -> Option<Job> {
    Some(Job::new(&which::which(name.to_lowercase()).ok()?, "build", site))
}

fn row(what: &str, cost: Cost, against: Option<(Cost, &str)>) {
    let compared = against.map(|(other, name)| {
        let (time, memory) = (cost.seconds / other.seconds, cost.megabytes / other.megabytes);
        format!("{time:.1}× the time and {memory:.1}× the memory of {name}")
    });
    println!("| {what} | {cost} | {} |", compared.unwrap_or_default());
}

impl Bench {
    fn job(&self, args: &str, site: &TempDir) -> Job {
        Job::new(&self.site_gen, args, site.path())
    }

    fn time(&self, what: &str, job: &Job) -> Result<()> {
        job.cost(self.runs).map(|cost| row(what, cost, None))
    }

    /// Prints our row and each peer's, and returns our cost.
    fn against(&self, what: &str, ours: &Job, peers: &[&str], pages: &str, site: &Path) -> Result<Cost> {
        let found: Vec<_> = peers.iter().filter_map(|name| Some((name, peer(name, site)?))).collect();
        let jobs: Vec<_> = [ours].into_iter().chain(found.iter().map(|(_, job)| job)).collect();
        let costs = side_by_side(&jobs, self.runs)?;
        row(what, costs[0], None);
        for ((name, _), &cost) in found.iter().zip(&costs[1..]) {
            row(&format!("{name}, {pages} pages"), cost, Some((costs[0], "site-gen")));
        }
        Ok(costs[0])
    }

    fn pages(&self) -> Result<()> {
        let site = generated(10_000)?;
        let build = self.job("build", &site);
        let clean =
            self.against("`build`, 10,000 pages", &build, &["Zola", "Hugo"], "10,000", site.path())?;
        build.once()?;
        self.time("`build` again, nothing changed", &build.over_earlier_output())?;
        self.time("`check`, 10,000 pages", &self.job("check", &site))?;
        let edit::Edits { median_seconds, stale } = edit::time(&self.site_gen, site.path())?;
        let compared = format!(
            "{:.2} of a build; {stale} stale answers in {} edits",
            median_seconds / clean.seconds,
            edit::EDITS
        );
        println!(
            "| `serve`, from saving one of 10,000 pages to serving it | {:.0} ms | | | {compared} |",
            median_seconds * 1e3
        );
        Ok(())
    }

    fn scale(&self) -> Result<()> {
        let (small, large) = (generated(10_000)?, generated(100_000)?);
        let costs = side_by_side(&[&self.job("build", &small), &self.job("build", &large)], self.runs)?;
        row("`build`, 100,000 pages", costs[1], Some((costs[0], "10,000")));
        Ok(())
    }

    /// The site that `new` makes: the shipped one, starting today.
    fn starter(&self) -> Result<TempDir> {
        let site = scratch()?;
        anyhow::ensure!(self.job("new .", &site).command().output()?.status.success(), "`new` failed");
        Ok(site)
    }

    fn shipped(&self) -> Result<()> {
        let (ours, theirs) = (self.starter()?, generated(2_000)?);
        let what = "`build`, the shipped site with a year of dailies for every game";
        self.against(what, &self.job("build", &ours), &["Hugo"], "2,000", theirs.path()).map(drop)
    }

    fn extremes(&self) -> Result<()> {
        let mut author = Author::new(0);
        let site = generated(0)?;
        corpus::write(site.path(), "content/huge.md", &author.page(30 << 20))?;
        self.time("`build`, one page of 30 MB", &self.job("build", &site))?;

        let site = generated(0)?;
        for number in 0..10_000 {
            let name = format!("content/{}page-{number}.md", "deep/".repeat(number % 99));
            corpus::write(site.path(), &name, &author.page(4096))?;
        }
        self.time("`build`, 10,000 pages in folders up to 99 deep", &self.job("build", &site))?;

        let site = self.starter()?;
        let settings = std::fs::read_to_string(site.path().join("site.toml"))?;
        corpus::write(
            site.path(),
            "site.toml",
            &settings.replace("first_day =", "first_day = 2027-01-01 #"),
        )?;
        self.time("`build`, the shipped site ten years on", &self.job("build --today 2037-01-01", &site))?;

        let daily = self.job("daily 2027-01-01 --days 3650 --json", &site);
        self.time("`daily`, ten years of Snake", &daily)?;
        let days = String::from_utf8(daily.command().output()?.stdout)?;
        let codes = days.lines().filter_map(|day| day.split_once("\"code\":\"")?.1.split('"').next());
        let links = codes.cycle().take(100_000).map(|code| format!("https://example.org/daily/#c={code}\n"));
        corpus::write(site.path(), "links.txt", &links.collect::<String>())?;
        let verify = self.job("verify --json", &site).reading(site.path().join("links.txt"));
        self.time("`verify`, 100,000 links to 3,650 three-minute runs", &verify)
    }
}
