//! What `serve` remembers between builds. An entry is used only if the file's size and time are the
//! same and the watcher has not named it since: either alone can miss an edit.

use super::Loaded;
use crate::source::SourceFile;
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

type Stamp = (u64, SystemTime);

struct Entry {
    path: PathBuf,
    stamp: Option<Stamp>,
    loaded: Loaded,
}

#[derive(Default)]
pub struct Cache(FxHashMap<Arc<str>, Entry>);

impl Cache {
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.0.values().map(|entry| entry.path.as_path())
    }

    /// Forgets the files at or under `path`.
    pub fn forget(&mut self, path: &Path) {
        let prefix = path.as_os_str().as_encoded_bytes();
        self.0.retain(|_, entry| !entry.path.as_os_str().as_encoded_bytes().starts_with(prefix));
    }

    /// What each of `files` holds now.
    pub(super) fn refresh(
        &mut self,
        files: &[SourceFile],
        load: impl Fn(&SourceFile) -> Loaded + Sync,
    ) -> Vec<Loaded> {
        let reload = |file: &SourceFile| {
            // Stamped before reading, so that an edit in between shows as a change next time.
            let stamp = file.path.metadata().and_then(|file| Ok((file.len(), file.modified()?))).ok();
            let same = |entry: &Entry| {
                stamp.is_some() && entry.stamp == stamp && entry.path.as_os_str() == file.path
            };
            let fresh = || (file.name.clone(), Entry { path: file.path.clone(), stamp, loaded: load(file) });
            (!self.0.get(&file.name).is_some_and(same)).then(fresh)
        };
        let changed: Vec<_> = files.par_iter().filter_map(reload).collect();
        self.0.extend(changed);
        if self.0.len() > files.len() {
            self.0.retain(|name, _| files.binary_search_by(|file| file.name.cmp(name)).is_ok());
        }
        files.iter().map(|file| self.0[&file.name].loaded.clone()).collect()
    }
}
