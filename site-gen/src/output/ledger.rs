//! The list of files that builds have written, kept in the output folder. Only a file on it is ever
//! removed, and a file is on it before it appears, so an interrupted build leaves nothing unaccounted for.

use crate::problem::{Fault, Problem};
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};

/// Its presence marks a folder as made by a build.
pub const FOLDER: &str = ".site-gen";

pub struct Ledger<'a> {
    out: &'a Path,
    folder: PathBuf,
    text: String,
    /// Held until the build ends, so that two never share a staging folder.
    _lock: File,
}

impl<'a> Ledger<'a> {
    pub fn open(out: &'a Path) -> Result<Self, Problem> {
        let folder = out.join(FOLDER);
        let failed = |error| Problem::io(&folder, "use the output folder", &error);
        fs::create_dir_all(&folder).map_err(failed)?;
        let lock =
            File::options().create(true).append(true).read(true).open(folder.join("lock")).map_err(failed)?;
        // A file system without locks is no reason not to build.
        if let Err(fs::TryLockError::WouldBlock) = lock.try_lock() {
            let fault = Fault::new("another build is writing to this folder", "wait for it to end");
            return Err(fault.in_file(&out.display().to_string()));
        }
        let text = match fs::read_to_string(folder.join("files")) {
            Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
            text => text.map_err(failed)?,
        };
        Ok(Self { out, folder, text, _lock: lock })
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.text.lines()
    }

    pub fn staging_folder(&self) -> PathBuf {
        self.folder.join("staging")
    }

    /// Makes `names` the folder's files: removes the others, which frees their paths, and runs `commit`.
    /// Returns how many went.
    pub fn replace(
        &self,
        mut names: Vec<&str>,
        commit: impl FnOnce() -> Result<(), Problem>,
    ) -> Result<usize, Problem> {
        names.sort_unstable();
        let stale: Vec<_> = self.names().filter(|name| names.binary_search(name).is_err()).collect();
        let current = names.join("\n") + "\n";
        if !stale.is_empty() {
            self.save(&(current.clone() + &stale.join("\n")))?;
        }
        let mut removed = 0;
        for name in stale {
            let gone = self
                .remove(Path::new(name))
                .map_err(|error| Problem::io(self.out.join(name), "remove this file", &error))?;
            removed += usize::from(gone);
        }
        if current != self.text {
            self.save(&current)?;
        }
        commit().map(|()| removed)
    }

    fn save(&self, text: &str) -> Result<(), Problem> {
        let (draft, list) = (self.staging_folder().with_extension("files"), self.folder.join("files"));
        let saved = fs::write(&draft, text).and_then(|()| fs::rename(&draft, &list));
        saved.map_err(|error| Problem::io(list, "write the list of files", &error))
    }

    /// Removes a file, and the folders that it leaves empty. The list is only a file in a folder that
    /// others can edit, so a name that leads out of the output, by dots or by a link, is passed over.
    fn remove(&self, name: &Path) -> io::Result<bool> {
        let folders = || {
            name.ancestors()
                .skip(1)
                .filter(|folder| !folder.as_os_str().is_empty())
                .map(|folder| self.out.join(folder))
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
        // This fails, as it should, on a folder that still holds something.
        folders().for_each(|folder| _ = fs::remove_dir(folder));
        Ok(is_file)
    }
}
