//! Finds the files of a site. Hidden and editor files are skipped, and a symbolic link is followed only
//! while it stays among the site's visible files, so nothing else can be published by accident.

use crate::problem::{Fault, Problem};
use rayon::prelude::*;
use std::fs::{self, DirEntry};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use unicode_normalization::UnicodeNormalization;

const MAX_DEPTH: usize = 100;

/// A folder that holds one of this name was made by a build.
pub const OUTPUT_MARK: &str = ".site-gen";

/// What editors, patches, downloads and file managers leave behind, in lower case.
const LEFTOVER_ENDINGS: [&str; 13] = [
    ".swp",
    ".swo",
    ".bak",
    ".backup",
    ".orig",
    ".rej",
    ".old",
    ".save",
    ".autosave",
    ".tmp",
    ".crdownload",
    ".part",
    "zone.identifier",
];
const LEFTOVER_NAMES: [&str; 5] = ["thumbs.db", "ehthumbs.db", "desktop.ini", "__macosx", "icon\r"];

#[derive(Clone, Debug, PartialEq)]
pub struct SourceFile {
    /// The path from the site's folder, with `/` between its parts and accents composed.
    pub name: Arc<str>,
    /// Where the bytes are, with every link resolved.
    pub path: PathBuf,
    pub stamp: Option<super::Stamp>,
}

pub(super) enum Found {
    File(SourceFile),
    Leftover(Arc<str>),
    Problem(Problem),
}

/// Everything under `root/folder`. `root` is canonical. A missing folder is empty.
pub(super) fn walk(root: &Path, folder: &str) -> Vec<Found> {
    let (path, top) = (root.join(folder), Folder { root, path: root, parent: None, depth: 0 });
    let visit = |metadata: fs::Metadata| top.visit(folder.to_owned(), path.clone(), metadata.file_type());
    let mut found = path.symlink_metadata().map_or_default(visit);
    found.extend(misnamed(root, folder).map(Found::Problem));
    found
}

/// `Content/` is `content/` on macOS and Windows, and not where the site is published from.
fn misnamed(root: &Path, folder: &str) -> Option<Problem> {
    let names = fs::read_dir(root).ok()?.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    let twin = names.filter(|name| name != folder).find(|name| name.trim().eq_ignore_ascii_case(folder))?;
    let cause = format!("only a folder named exactly {folder}/ is read, so these files would be missing");
    let problem = Fault::new(cause, format!("rename it to {folder}")).in_file(&twin);
    // A folder called `Data` may well have nothing to do with the site.
    Some(if folder == "data" { problem.warning() } else { problem })
}

pub fn is_skipped(name: &str) -> bool {
    is_noise(name) || is_leftover(name)
}

/// What no owner means to publish, so it isn't worth a word.
fn is_noise(name: &str) -> bool {
    (name.starts_with('.') && name != ".well-known")
        || (name.starts_with('#') && name.ends_with('#'))
        || name.starts_with("~$")
        || name.ends_with('~')
        || LEFTOVER_NAMES.iter().any(|known| name.eq_ignore_ascii_case(known))
}

fn is_leftover(name: &str) -> bool {
    // A second copy gets a number, as in `a.md.save.1`.
    let unnumbered =
        name.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches('.').to_ascii_lowercase();
    LEFTOVER_ENDINGS.iter().any(|ending| unnumbered.ends_with(ending))
}

/// A folder being read, with the chain of folders that led to it.
struct Folder<'a> {
    root: &'a Path,
    path: &'a Path,
    parent: Option<&'a Folder<'a>>,
    depth: usize,
}

impl Folder<'_> {
    fn visit(&self, name: String, path: PathBuf, kind: fs::FileType) -> Vec<Found> {
        let refuse = |fault: Fault| vec![Found::Problem(fault.in_file(&name))];
        if kind.is_file() {
            vec![Found::File(SourceFile { name: name.into(), path, stamp: None })]
        } else if kind.is_symlink() {
            self.follow(&path).map_or_else(refuse, |(target, kind)| self.visit(name.clone(), target, kind))
        } else if !kind.is_dir() {
            refuse(Fault::new("this is neither a file nor a folder", "remove it"))
        } else if self.depth >= MAX_DEPTH {
            refuse(Fault::new(format!("folders are nested more than {MAX_DEPTH} deep"), "flatten them"))
        } else {
            Folder { root: self.root, path: &path, parent: Some(self), depth: self.depth + 1 }.read(&name)
        }
    }

    fn read(&self, name: &str) -> Vec<Found> {
        match fs::read_dir(self.path).and_then(Iterator::collect::<Result<Vec<_>, _>>) {
            Ok(entries) => entries.par_iter().flat_map_iter(|entry| self.entry(name, entry)).collect(),
            Err(error) => vec![Found::Problem(Problem::io(name, "read this folder", &error))],
        }
    }

    fn entry(&self, folder: &str, entry: &DirEntry) -> Vec<Found> {
        let own_name = entry.file_name();
        let readable = own_name.to_string_lossy();
        if is_noise(&readable) {
            return Vec::new();
        }
        let name = [folder, "/", &readable].concat();
        if is_leftover(&readable) {
            return vec![Found::Leftover(name.replace(char::is_control, "").into())];
        }
        if own_name.to_str().is_none() || readable.contains(|c: char| c.is_control() || c == '\\') {
            let cause = "this name has a backslash, or something that is not printable text";
            return vec![Found::Problem(Fault::new(cause, "rename it").in_file(&name))];
        }
        let name = if name.is_ascii() { name } else { name.nfc().collect() };
        match entry.file_type() {
            Ok(kind) => self.visit(name, entry.path(), kind),
            Err(error) => vec![Found::Problem(Problem::io(&name, "read this file", &error))],
        }
    }

    fn follow(&self, link: &Path) -> Result<(PathBuf, fs::FileType), Fault> {
        let broken = |error| {
            Fault::new(format!("this symbolic link is dangling or a loop: {error}"), "repair or remove it")
        };
        let target = link.canonicalize().map_err(broken)?;
        let visible = |inside: &Path| !inside.iter().any(|part| is_skipped(&part.to_string_lossy()));
        if !target.strip_prefix(self.root).is_ok_and(visible) {
            let cause = "this symbolic link leads outside the site, or to a hidden file";
            return Err(Fault::new(cause, "copy the file here if it should be published"));
        }
        if std::iter::successors(Some(self), |folder| folder.parent).any(|up| up.path.starts_with(&target)) {
            return Err(Fault::new("this symbolic link makes a loop", "remove it"));
        }
        let mut inside = target.ancestors().take_while(|&folder| folder != self.root);
        if inside.any(|folder| folder == self.root.join("public") || folder.join(OUTPUT_MARK).exists()) {
            let cause = "this symbolic link leads into a built site, which would publish its old pages again";
            return Err(Fault::new(cause, "remove it, or link to the source of those files"));
        }
        let kind = target.metadata().map_err(broken)?.file_type();
        Ok((target, kind))
    }
}
