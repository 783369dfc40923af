//! The list of files that builds have written, kept in the output folder. Only a file on it is ever
//! removed or replaced, and a file is on it before it appears, so an interrupted build leaves nothing
//! unaccounted for.

use crate::problem::{Fault, Problem};
use crate::source::OUTPUT_MARK;
use rustc_hash::FxHashSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};

/// What macOS leaves in any folder that has been looked at. It goes with its folder.
pub const FINDER_FILE: &str = ".DS_Store";

pub struct Ledger {
    out: PathBuf,
    names: FxHashSet<String>,
}

/// Makes `out` a build's folder. Until the file is dropped, no other build can write there.
pub fn lock(out: &Path) -> Result<File, Problem> {
    let folder = out.join(OUTPUT_MARK);
    let failed = |error| Problem::io(&folder, "use the output folder", &error);
    fs::create_dir_all(&folder).map_err(failed)?;
    let lock =
        File::options().create(true).append(true).read(true).open(folder.join("lock")).map_err(failed)?;
    // A file system without locks is no reason not to build.
    if let Err(fs::TryLockError::WouldBlock) = lock.try_lock() {
        let fault = Fault::new("another build is writing to this folder", "wait for it to end");
        return Err(fault.in_file(&out.display().to_string()));
    }
    Ok(lock)
}

impl Ledger {
    pub fn read(out: &Path) -> Result<Self, Problem> {
        let list = out.join(OUTPUT_MARK).join("files");
        let text = match fs::read_to_string(&list) {
            Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
            text => text.map_err(|error| Problem::io(&list, "read the list of files", &error))?,
        };
        Ok(Self { out: out.to_owned(), names: text.lines().map(String::from).collect() })
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(String::as_str)
    }

    pub fn has(&self, name: &str) -> bool {
        self.names.contains(name)
    }

    pub fn save(&self, names: &[&str]) -> Result<(), Problem> {
        let folder = self.out.join(OUTPUT_MARK);
        let (draft, list) = (folder.join("staging.files"), folder.join("files"));
        let saved = fs::write(&draft, names.join("\n") + "\n").and_then(|()| fs::rename(&draft, &list));
        saved.map_err(|error| Problem::io(list, "write the list of files", &error))
    }

    /// Removes a file, and the folders that it leaves empty, and says whether it was there. The list is
    /// only a file in a folder that others can edit, so a name that leads out of the output, by dots or by
    /// a link, is passed over.
    pub fn remove(&self, name: &Path) -> io::Result<bool> {
        let folders = || {
            name.ancestors().skip(1).filter(|folder| !folder.is_empty()).map(|folder| self.out.join(folder))
        };
        let is_plain =
            name.components().all(|part| matches!(part, Component::Normal(part) if part != ".git"));
        if !is_plain || folders().any(|folder| folder.is_symlink()) {
            return Ok(false);
        }
        let path = self.out.join(name);
        let is_file = path.symlink_metadata().is_ok_and(|found| !found.is_dir());
        if is_file {
            fs::remove_file(path)?;
        }
        // These fail, as they should, on a folder that still holds something.
        for folder in folders().filter(|folder| fs::remove_dir(folder).is_err()) {
            if fs::read_dir(&folder).is_ok_and(|mut entries| entries.nth(1).is_none()) {
                _ = fs::remove_file(folder.join(FINDER_FILE)).and_then(|()| fs::remove_dir(folder));
            }
        }
        Ok(is_file)
    }
}
