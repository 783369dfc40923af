//! Refuses an output folder in which a build could damage anything.

use crate::cache;
use crate::problem::{Fault, Problem};
use crate::source::{FOLDERS, OUTPUT_MARK};
use std::fs;
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

/// What a checkout of a Pages branch holds before its first build.
const HARMLESS: [&str; 4] = [".git", "CNAME", ".DS_Store", ".gitkeep"];

/// The real path of `out`.
pub fn approve(out: &Path, root: &Path) -> Result<PathBuf, Fault> {
    let refuse =
        |cause: String| Fault::new(cause, "name a new or empty folder with --out; nothing was touched");
    let unusable = |error| refuse(format!("this cannot be the output folder: {error}"));
    let out = real_path(&std::path::absolute(out).map_err(unusable)?);
    if root.starts_with(&out) {
        return Err(refuse("the output folder would hold the site's own sources".into()));
    }
    for folder in FOLDERS.into_iter().chain([cache::FOLDER]) {
        let source = real_path(&root.join(folder));
        if out.starts_with(&source) || source.starts_with(&out) {
            return Err(refuse(format!("the output folder would overlap {folder}/")));
        }
    }
    let mut entries = match fs::read_dir(&out) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(out),
        entries => entries.map_err(unusable)?.flatten(),
    };
    let foreign = entries.find(|entry| !HARMLESS.iter().any(|name| entry.file_name() == *name));
    match foreign.filter(|_| !out.join(OUTPUT_MARK).symlink_metadata().is_ok_and(|found| found.is_dir())) {
        Some(entry) => {
            Err(refuse(format!("this folder holds {}, and no build made it", entry.file_name().display())))
        }
        None => Ok(out),
    }
}

/// An empty file that says that the site in `out` was built from a `content/` folder.
fn content_note(out: &Path) -> PathBuf {
    out.join(OUTPUT_MARK).join("had-content")
}

pub fn note_content(out: &Path, root: &Path) -> Result<(), Problem> {
    let note = content_note(out);
    let is_due = root.join("content").exists() && !note.exists();
    if is_due { fs::write(&note, "") } else { Ok(()) }
        .map_err(|error| Problem::io(&note, "write this file", &error))
}

/// A folder that was moved or renamed by mistake would take every page off the site.
pub fn lost_content(out: &Path, root: &Path) -> Option<Problem> {
    let fix = "bring it back, or make an empty one if the site is to have no pages; nothing was touched";
    let fault =
        || Fault::new("this folder is gone, and the last build was made from it", fix).in_file("content");
    (content_note(out).exists() && !root.join("content").exists()).then(fault)
}

/// Resolves links and dots in an absolute `path` whose end may not exist yet.
fn real_path(path: &Path) -> PathBuf {
    path.components().fold(PathBuf::new(), |mut real, part| {
        if part == Component::ParentDir {
            real.pop();
            return real;
        }
        real.push(part);
        // A Windows drive without its root would resolve to the current folder on that drive.
        if real.has_root() { real.canonicalize().unwrap_or(real) } else { real }
    })
}
