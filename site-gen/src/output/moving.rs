//! Moves a staged build in, one rename or removal at a time, in an order that keeps every page working:
//! what pages load, then the pages, then the service worker that saves them, and last what is obsolete.

use super::ledger::Ledger;
use super::obstacles::Needs;
use crate::problem::{Fault, Problem};
use crate::route::WORKER;
use rayon::prelude::*;
use std::fs;
use std::io;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wave {
    Assets,
    Pages,
    Worker,
}

impl Wave {
    const ALL: [Self; 3] = [Self::Assets, Self::Pages, Self::Worker];

    pub fn of(name: &str) -> Self {
        match name.rsplit('/').next() {
            Some(WORKER) => Self::Worker,
            // No page loads a feed. Sent ahead, it would make its section's folder, whose pages would then move one by one.
            Some("atom.xml") => Self::Pages,
            _ if name.ends_with(".html") || name.ends_with(".htm") => Self::Pages,
            _ => Self::Assets,
        }
    }

    /// Where its files wait, in the staging folder.
    pub fn folder(self) -> &'static str {
        ["assets", "pages", "worker"][self as usize]
    }
}

pub struct Move<'a> {
    pub out: &'a Path,
    pub staging: &'a Path,
    pub ledger: &'a Ledger,
    /// Asked before each step. The output is whole wherever it says no.
    pub may_go_on: &'a (dyn Fn() -> bool + Sync),
}

impl Move<'_> {
    /// Makes `names`, which are sorted, the folder's files. Returns how many others were removed.
    pub fn run(&self, names: &[&str]) -> Result<usize, Problem> {
        let mut stale: Vec<_> =
            self.ledger.names().filter(|name| names.binary_search(name).is_err()).collect();
        stale.sort_unstable_by_key(|name| (std::cmp::Reverse(Wave::of(name)), *name));
        if names.iter().any(|name| !self.ledger.has(name)) {
            self.step()?;
            self.ledger.save(&[names, &stale].concat())?;
        }
        // A file that becomes a folder, or changes only its letter case, has to make way.
        let needs = Needs::new(if stale.is_empty() { &[] } else { names });
        let (blocking, obsolete): (Vec<&str>, Vec<&str>) =
            stale.iter().partition(|name| needs.is_blocked_by(name));
        let mut removed = self.remove(&blocking)?;
        for staged in
            Wave::ALL.map(|wave| self.staging.join(wave.folder())).iter().filter(|wave| wave.exists())
        {
            self.merge(staged, self.out)?;
        }
        removed += self.remove(&obsolete)?;
        if !stale.is_empty() {
            self.step()?;
            self.ledger.save(names)?;
        }
        Ok(removed)
    }

    fn step(&self) -> Result<(), Problem> {
        let stopped =
            || Fault::new("the build was stopped", "run it again").in_file(&self.out.display().to_string());
        (self.may_go_on)().ok_or_else(stopped)
    }

    fn remove(&self, names: &[&str]) -> Result<usize, Problem> {
        let remove = |name: &&str| {
            self.step()?;
            let gone = self.ledger.remove(Path::new(name));
            gone.map(usize::from)
                .map_err(|error| Problem::io(self.out.join(name), "remove this file", &error))
        };
        names.iter().map(remove).sum()
    }

    /// Moves what is in `from` into `to`. A folder that `to` lacks moves in one step, whatever it holds.
    fn merge(&self, from: &Path, to: &Path) -> Result<(), Problem> {
        let entries = fs::read_dir(from).and_then(Iterator::collect::<io::Result<Vec<_>>>);
        entries.map_err(|error| Problem::io(from, "read this folder", &error))?.par_iter().try_for_each(
            |entry| {
                let (staged, target) = (entry.path(), to.join(entry.file_name()));
                if entry.file_type().is_ok_and(|kind| kind.is_dir()) && target.is_dir() {
                    return self.merge(&staged, &target);
                }
                self.step()?;
                fs::rename(&staged, &target)
                    .map_err(|error| Problem::io(&target, "move this into place", &error))
            },
        )
    }
}
