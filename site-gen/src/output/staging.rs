//! The folder in which new and changed files wait until all of them are complete.

use super::ledger::Ledger;
use crate::problem::{Fault, Problem};
use rayon::prelude::*;
use rustc_hash::FxHashSet;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::path::{Path, PathBuf};

pub struct Staging<'a> {
    out: &'a Path,
    folder: PathBuf,
    /// What earlier builds wrote, by exact name. Only these can be left as they are: where letter case
    /// is ignored, another name may open a file that is about to be removed.
    known: FxHashSet<&'a str>,
}

pub struct Staged {
    pub name: String,
    pub bytes: u64,
    pub changed: bool,
}

impl<'a> Staging<'a> {
    pub fn new(out: &'a Path, ledger: &'a Ledger) -> Result<Self, Problem> {
        let folder = ledger.staging_folder();
        let cleared = if folder.exists() { fs::remove_dir_all(&folder) } else { Ok(()) };
        cleared
            .and_then(|()| fs::create_dir(&folder))
            .map_err(|error| Problem::io(&folder, "prepare this folder", &error))?;
        Ok(Self { out, folder, known: ledger.names().collect() })
    }

    pub fn put(&self, name: String, bytes: &[u8]) -> Result<Staged, Problem> {
        self.stage(name, bytes.len() as u64, || Ok(bytes), |path| fs::write(path, bytes))
    }

    /// Copies the bytes alone: a read-only source must not make a read-only output.
    pub fn copy(&self, name: String, source: &Path) -> Result<Staged, Problem> {
        let opened = File::open(source).and_then(|file| file.metadata());
        let length = opened.map_err(|error| Problem::io(source, "read this file", &error))?.len();
        let write = |path: &Path| {
            File::create(path).and_then(|mut copy| io::copy(&mut File::open(source)?, &mut copy)).map(drop)
        };
        self.stage(name, length, || File::open(source).map(BufReader::new), write)
    }

    fn stage<R: BufRead>(
        &self,
        name: String,
        bytes: u64,
        read: impl Fn() -> io::Result<R>,
        write: impl Fn(&Path) -> io::Result<()>,
    ) -> Result<Staged, Problem> {
        let changed = !self.known.contains(&*name)
            || !read().and_then(|new| holds(&self.out.join(&name), bytes, new)).unwrap_or(false);
        if changed {
            let path = self.folder.join(&name);
            path.parent()
                .map_or(Ok(()), fs::create_dir_all)
                .and_then(|()| write(&path))
                .map_err(|error| Problem::io(self.out.join(&name), "write this file", &error))?;
        }
        Ok(Staged { name, bytes, changed })
    }

    pub fn commit(&self) -> Result<(), Problem> {
        merge(&self.folder, self.out)
    }
}

impl Drop for Staging<'_> {
    /// What this cannot remove, the next build does.
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.folder);
    }
}

/// Whether the file at `path` has exactly the `length` bytes of `new`.
fn holds(path: &Path, length: u64, mut new: impl BufRead) -> io::Result<bool> {
    let mut old = File::open(path)?;
    let (mut same, mut block) = (old.metadata()?.len() == length, Vec::new());
    while same && let wanted @ [_, ..] = new.fill_buf()? {
        block.resize(wanted.len(), 0);
        old.read_exact(&mut block)?;
        same = block == wanted;
        new.consume(block.len());
    }
    Ok(same)
}

/// Moves what is in `from` into `to`. A folder that `to` lacks moves in one step, whatever it holds.
fn merge(from: &Path, to: &Path) -> Result<(), Problem> {
    let entries = fs::read_dir(from).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    entries.map_err(|error| Problem::io(from, "read this folder", &error))?.par_iter().try_for_each(|entry| {
        let (staged, target) = (entry.path(), to.join(entry.file_name()));
        let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
        match target.symlink_metadata().map(|found| found.is_dir()) {
            Ok(true) if is_folder => merge(&staged, &target),
            Ok(found_folder) if found_folder != is_folder => {
                let fault = Fault::new(
                    "something that no build wrote is in the way of the site",
                    "move it, and build again",
                );
                Err(fault.in_file(&target.display().to_string()))
            }
            Err(error) if error.kind() != ErrorKind::NotFound => {
                Err(Problem::io(&target, "look at this path", &error))
            }
            _ => fs::rename(&staged, &target)
                .map_err(|error| Problem::io(&target, "move this into place", &error)),
        }
    })
}
