//! Watches the settings and the source folders, and nothing else that may lie in the site's folder.

use super::state::State;
use crate::content::FOLDERS;
use crate::problem::{Fault, Problem};
use crate::settings;
use notify::event::{AccessKind, AccessMode};
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub struct Watch {
    watcher: RecommendedWatcher,
    root: PathBuf,
}

impl Watch {
    pub fn new(root: &Path, state: Arc<State>) -> Result<Self, Problem> {
        let sources: Vec<_> = FOLDERS.iter().chain([&settings::FILE]).map(|name| root.join(name)).collect();
        let handle = move |event: notify::Result<Event>| match event {
            Ok(event) if !event.need_rescan() => {
                // Our own reading is reported too.
                let is_read = matches!(event.kind, EventKind::Access(how) if how != AccessKind::Close(AccessMode::Write));
                let paths = event
                    .paths
                    .into_iter()
                    .filter(|path| !is_read && sources.iter().any(|source| path.starts_with(source)));
                paths.for_each(|path| state.note_change(path));
            }
            _ => state.note_change(PathBuf::new()),
        };
        let mut watcher = notify::recommended_watcher(handle).map_err(|error| failed(root, &error))?;
        watcher.watch(root, RecursiveMode::NonRecursive).map_err(|error| failed(root, &error))?;
        let mut watch = Self { watcher, root: root.to_owned() };
        watch.follow_folders(&[PathBuf::new()].into())?;
        Ok(watch)
    }

    /// Watches each source folder that `changes` may have created or replaced.
    pub fn follow_folders(&mut self, changes: &BTreeSet<PathBuf>) -> Result<(), Problem> {
        for folder in FOLDERS.map(|name| self.root.join(name)) {
            if changes.iter().any(|path| folder.starts_with(path)) && folder.is_dir() {
                match self.watcher.watch(&folder, RecursiveMode::Recursive) {
                    Err(error) if matches!(error.kind, notify::ErrorKind::MaxFilesWatch) => {
                        return Err(failed(&folder, &error));
                    }
                    // A folder that has just gone or cannot be read is the build's to report.
                    _ => {}
                }
            }
        }
        Ok(())
    }
}

fn failed(path: &Path, error: &notify::Error) -> Problem {
    let fix = "close other programs that watch files, or raise the system's limit on watches";
    Fault::new(format!("cannot watch for changes: {error}"), fix).in_file(&path.display().to_string())
}
