//! What each part of the benchmark measures, and its rows.

use super::corpus::{self, Author, write};
use super::edit;
use super::measure::{Cost, Job, medians, side_by_side};
use super::sites::{self, Generator, Work};
use anyhow::Result;
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;

/// The shipped site starts in the first. A build publishes a year ahead, so one in the tenth has ten years.
const FIRST_YEAR: u32 = 2027;
const TENTH_YEAR: u32 = 2036;
const REBUILDS: [&str; 3] = ["nothing changed", "one page changed", "a day later"];
const TABLES: [&str; 2] = ["a Markdown table of 200,000 rows", "a CSV file of 200,000 rows in `data/`"];

pub struct Bench {
    pub site_gen: PathBuf,
    pub runs: usize,
}

/// A folder in memory where the system has one, so that the disk is not what is measured.
fn scratch() -> Result<TempDir> {
    Ok(TempDir::new_in("/dev/shm").or_else(|_| TempDir::new())?)
}

fn generated_in(site: TempDir, work: Work, pages: usize) -> Result<TempDir> {
    sites::write_all(work, pages, &[(Generator::SiteGen, site.path())]).map(|()| site)
}

fn generated(work: Work, pages: usize) -> Result<TempDir> {
    generated_in(scratch()?, work, pages)
}

/// A site for each of [`TABLES`], which has `count` of them.
fn with_tables(count: usize) -> Result<[TempDir; 2]> {
    let ([markdown, csv], sites) =
        (corpus::table(200_000), [generated(Work::Pages, 0)?, generated(Work::Pages, 0)?]);
    write(sites[1].path(), "templates/shortcodes/rows.html", "{{ site.data[name] | length }}")?;
    for number in 0..count {
        let page = format!("content/table-{number}.md");
        write(sites[0].path(), &page, format!("# Table\n\n{markdown}"))?;
        write(sites[1].path(), &page, format!("# Table\n\n{{{{ rows(name=\"t{number}\") }}}} rows"))?;
        write(sites[1].path(), &format!("data/t{number}.csv"), &csv)?;
    }
    Ok(sites)
}

fn row(what: &str, cost: Cost, compared: &str) {
    println!("| {what} | {cost} | {compared} |");
}

fn times(cost: Cost, other: Cost, name: &str) -> String {
    let (time, memory) = (cost.seconds / other.seconds, cost.megabytes / other.megabytes);
    format!("{time:.1}× the time and {memory:.1}× the memory of {name}")
}

fn share(seconds: f64, cold: Cost) -> String {
    format!("{:.2} of a cold build", seconds / cold.seconds)
}

fn output_size(site: &TempDir) -> Result<String> {
    let files = walkdir::WalkDir::new(site.path().join("public")).into_iter().flatten();
    let sizes = files.filter(|file| file.file_type().is_file()).map(|file| Ok(file.metadata()?.len()));
    Ok(format!("{:.1} MB of output", sizes.sum::<Result<u64>>()? as f64 / 1e6))
}

impl Bench {
    fn job(&self, args: &str, site: &TempDir) -> Job {
        Job::new(&self.site_gen, args, site.path())
    }

    fn time(&self, what: &str, job: &Job) -> Result<()> {
        job.cost(self.runs).map(|cost| row(what, cost, ""))
    }

    /// Prints our row and each peer's, and returns our site, built, with its cost.
    fn against_peers(&self, what: &str, work: Work, pages: usize) -> Result<(TempDir, Cost)> {
        let (ours, mut peers) = (scratch()?, Vec::new());
        for peer in [Generator::Zola, Generator::Hugo] {
            let Ok(program) = which::which(format!("{peer:?}").to_lowercase()) else { continue };
            let site = scratch()?;
            peers.push((peer, Job::new(&program, "build", site.path()), site));
        }
        let theirs = peers.iter().map(|(peer, _, site)| (*peer, site.path()));
        sites::write_all(
            work,
            pages,
            &theirs.chain([(Generator::SiteGen, ours.path())]).collect::<Vec<_>>(),
        )?;
        let build = self.job("build", &ours);
        let jobs: Vec<_> = [&build].into_iter().chain(peers.iter().map(|(_, job, _)| job)).collect();
        let costs = side_by_side(&jobs, self.runs)?;
        row(&format!("`build`, {what}"), costs[0], "");
        for ((peer, ..), &cost) in peers.iter().zip(&costs[1..]) {
            row(&format!("{peer:?}, the same"), cost, &times(cost, costs[0], "site-gen"));
        }
        Ok((ours, costs[0]))
    }

    pub fn pages(&self) -> Result<()> {
        let (site, cold) = self.against_peers("10,000 pages", Work::Pages, 10_000)?;
        self.time("`build` again, nothing changed", &self.job("build", &site).over_earlier_output())?;
        self.time("`check`, 10,000 pages", &self.job("check", &site))?;
        let edit::Edits { median_seconds, stale } = edit::time(&self.site_gen, site.path())?;
        println!(
            "| `serve`, from saving one of 10,000 pages to serving it | {:.0} ms | | | {}; {stale} stale answers in {} edits |",
            median_seconds * 1e3,
            share(median_seconds, cold),
            edit::EDITS
        );
        Ok(())
    }

    pub fn layout(&self) -> Result<()> {
        self.against_peers("10,000 pages through an owner's `base.html`", Work::Layout, 10_000).map(drop)
    }

    pub fn code(&self) -> Result<()> {
        self.against_peers("2,000 pages with two highlighted blocks each", Work::Code, 2_000).map(drop)
    }

    pub fn photos(&self) -> Result<()> {
        self.against_peers("twelve 12-megapixel photos in three widths", Work::Photos, 12)?;
        // They take gigabytes, so these are on disk.
        let many = generated_in(TempDir::new()?, Work::Photos, 500)?;
        self.job("build", &many)
            .once()
            .map(|cost| row("`build`, 500 such photos, once and on disk", cost, ""))
    }

    /// The site that `new` makes, which is the shipped one, from [`FIRST_YEAR`].
    fn starter(&self) -> Result<TempDir> {
        let site = scratch()?;
        anyhow::ensure!(self.job("new .", &site).command().output()?.status.success(), "`new` failed");
        let settings =
            fs::read_to_string(site.path().join("site.toml"))?.replace("count_from", "# count_from");
        write(
            site.path(),
            "site.toml",
            settings.replace("first_day =", &format!("first_day = {FIRST_YEAR}-01-01 #")),
        )?;
        Ok(site)
    }

    /// The costs of a cold build of the shipped site in `year` and of each of [`REBUILDS`], and its size.
    fn rebuilds(&self, year: u32) -> Result<(Vec<Cost>, String)> {
        let site = self.starter()?;
        let build = |day| self.job(&format!("build --today {year}-01-{day}"), &site);
        let page = site.path().join("content/about.md");
        let costs = medians(self.runs, || {
            let (cold, unchanged) = (build("01").once()?, build("01").over_earlier_output().once()?);
            fs::write(&page, fs::read_to_string(&page)? + "\nOne more line.\n")?;
            let edited = build("01").over_earlier_output().once()?;
            Ok(vec![cold, unchanged, edited, build("02").over_earlier_output().once()?])
        })?;
        Ok((costs, output_size(&site)?))
    }

    pub fn shipped(&self) -> Result<()> {
        for (year, what) in [(FIRST_YEAR, "with a year of dailies"), (FIRST_YEAR + 10, "ten years on")] {
            let (costs, size) = self.rebuilds(year)?;
            row(&format!("`build`, the shipped site {what}"), costs[0], &size);
            for (change, &cost) in REBUILDS.iter().zip(&costs[1..]) {
                row(&format!("Again, {change}"), cost, &share(cost.seconds, costs[0]));
            }
        }
        Ok(())
    }

    pub fn table(&self) -> Result<()> {
        let time = |(what, site)| self.time(&format!("`build`, {what}"), &self.job("build", &site));
        TABLES.into_iter().zip(with_tables(1)?).try_for_each(time)
    }

    pub fn extremes(&self) -> Result<()> {
        let mut author = Author::new(0);
        let site = generated(Work::Pages, 0)?;
        write(site.path(), "content/huge.md", author.page(30 << 20))?;
        self.time("`build`, one page of 30 MB", &self.job("build", &site))?;

        let site = generated(Work::Pages, 0)?;
        for number in 0..10_000 {
            let name = format!("content/{}page-{number}.md", "deep/".repeat(number % 99));
            write(site.path(), &name, author.page(4096))?;
        }
        self.time("`build`, 10,000 pages in folders up to 99 deep", &self.job("build", &site))?;

        let daily = self.job("daily 2027-01-01 --days 3650 --json", &site);
        self.time("`daily`, ten years of Snake", &daily)?;
        let days = String::from_utf8(daily.command().output()?.stdout)?;
        let codes = days.lines().filter_map(|day| day.split_once("\"code\":\"")?.1.split('"').next());
        let links = codes.cycle().take(100_000).map(|code| format!("https://example.org/daily/#c={code}\n"));
        write(site.path(), "links.txt", links.collect::<String>())?;
        let verify = self.job("verify --json", &site).reading(site.path().join("links.txt"));
        self.time("`verify`, 100,000 links to 3,650 three-minute runs", &verify)
    }

    pub fn scale(&self) -> Result<()> {
        let compare = |what: &str, small: &TempDir, large: &TempDir| -> Result<()> {
            let costs = side_by_side(&[&self.job("build", small), &self.job("build", large)], self.runs)?;
            row(&format!("`build`, {what}"), costs[1], &times(costs[1], costs[0], "a tenth"));
            Ok(())
        };
        for (what, work, pages) in [
            ("100,000 pages", Work::Pages, 10_000),
            ("100,000 pages through an owner's `base.html`", Work::Layout, 10_000),
            ("20,000 pages with highlighted blocks", Work::Code, 2_000),
            ("120 photos", Work::Photos, 12),
        ] {
            compare(what, &generated(work, pages)?, &generated(work, pages * 10)?)?;
        }
        for (what, (small, large)) in TABLES.iter().zip(with_tables(1)?.iter().zip(&with_tables(10)?)) {
            compare(&format!("ten times {what}"), small, large)?;
        }
        let ((small, _), (large, size)) = (self.rebuilds(FIRST_YEAR)?, self.rebuilds(TENTH_YEAR)?);
        let cold = format!("`build`, the shipped site with ten years of dailies, in {size}");
        let names = [cold].into_iter().chain(REBUILDS.map(|change| format!("Again, {change}")));
        for (what, (small, large)) in names.zip(small.into_iter().zip(large)) {
            row(&what, large, &times(large, small, "a tenth"));
        }
        Ok(())
    }
}
