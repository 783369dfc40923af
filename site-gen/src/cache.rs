//! Keeps what is slow to make between builds, in a hidden folder of the site that Git is told to ignore.
//!
//! An entry is named by a hash of all that it follows from, and of this executable, which holds the engine, the
//! drawings and the codecs. It starts with a checksum. What is missing or damaged is made again, and a cache that
//! can't be written costs only time.

use blake3::Hasher;
use rustc_hash::FxHashSet;
use std::fs::{self, DirEntry, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};
use std::time::Duration;

pub const FOLDER: &str = ".site-gen-cache";
/// What tells Git and backup programs to pass the folder over.
const MARKS: [(&str, &str); 2] =
    [(".gitignore", "*\n"), ("CACHEDIR.TAG", "Signature: 8a477f597d28d172789f06886806bc55\n")];
const LONGEST_KEPT: Duration = Duration::from_hours(30 * 24);

/// BLAKE3. Each build reads tens of megabytes here, and SHA-256 is slow on processors with no instructions for it.
pub type Hash = [u8; 32];

static EXECUTABLE: LazyLock<Option<Hash>> = LazyLock::new(|| {
    let file = File::open(std::env::current_exe().ok()?).ok()?;
    Some(Hasher::new().update_reader(file).ok()?.finalize().into())
});

#[derive(Clone, Copy)]
pub enum Kind {
    /// A picture's smaller copies.
    Copies,
    /// A game's proved days.
    Days,
    Card,
}

/// The ending of each [`Kind`]'s files, in order.
const EXTENSIONS: [&str; 3] = ["copies", "days", "card"];

pub struct Cache {
    /// There is none if a link stands in its place, since that could lead into what is published.
    folder: Option<PathBuf>,
    is_marked: OnceLock<bool>,
    used: Mutex<FxHashSet<String>>,
}

impl Cache {
    /// Hashes the executable now, for a caller that has a core to spare.
    pub fn prepare() {
        LazyLock::force(&EXECUTABLE);
    }

    pub fn in_site(root: &Path) -> Self {
        let folder = Some(root.join(FOLDER)).filter(|folder| !folder.is_symlink());
        Self { folder, is_marked: OnceLock::new(), used: Mutex::default() }
    }

    /// The place for files that follow from `inputs` alone. Asking for it saves it from [`Self::prune`].
    pub fn entry(&self, kind: Kind, inputs: &[&[u8]]) -> Option<Entry<'_>> {
        let (folder, extension) = (self.folder.as_ref()?, EXTENSIONS[kind as usize]);
        let key = hash(&[&[EXECUTABLE.as_ref()?, extension.as_bytes()], inputs].concat());
        let name = format!("{}.{extension}", blake3::Hash::from(key));
        let path = folder.join(&name);
        self.used.lock().unwrap_or_else(PoisonError::into_inner).insert(name);
        Some(Entry { cache: self, key, path })
    }

    /// The files that `make` gives, which must follow from `inputs` alone.
    pub fn get_or_make<E>(
        &self,
        kind: Kind,
        inputs: &[&[u8]],
        make: impl FnOnce() -> Result<Vec<Vec<u8>>, E>,
    ) -> Result<Vec<Vec<u8>>, E> {
        let Some(entry) = self.entry(kind, inputs) else { return make() };
        entry.read().map_or_else(|| make().inspect(|files| entry.write(files)), Ok)
    }

    /// Makes the folder, and says whether it is ready.
    fn mark(&self) -> bool {
        let mark = |folder: &PathBuf| {
            fs::create_dir_all(folder).is_ok()
                && MARKS.iter().all(|(name, text)| replace(&folder.join(name), text.as_bytes()).is_ok())
        };
        *self.is_marked.get_or_init(|| self.folder.as_ref().is_some_and(mark))
    }

    /// Removes all that was not asked for, so that the cache holds what one build needs and no more.
    pub fn prune(&self) {
        let used = self.used.lock().unwrap_or_else(PoisonError::into_inner);
        self.remove(|name, _| !used.contains(name));
    }

    /// For `serve`, which never learns all that a site needs, and so would only ever add to the cache.
    pub fn prune_old(&self) {
        let age = |file: &DirEntry| file.metadata().ok()?.modified().ok()?.elapsed().ok();
        self.remove(|_, file| age(file).is_some_and(|age| age > LONGEST_KEPT));
    }

    fn remove(&self, is_spare: impl Fn(&str, &DirEntry) -> bool) {
        for file in self.folder.iter().flat_map(fs::read_dir).flatten().flatten() {
            let Ok(name) = file.file_name().into_string() else { continue };
            let is_ours = name.rsplit_once('.').is_some_and(|(_, ending)| EXTENSIONS.contains(&ending));
            if is_ours && is_spare(&name, &file) {
                _ = fs::remove_file(file.path());
            }
        }
    }
}

pub struct Entry<'a> {
    cache: &'a Cache,
    key: Hash,
    path: PathBuf,
}

impl Entry<'_> {
    pub fn read(&self) -> Option<Vec<Vec<u8>>> {
        unpack(&self.key, &fs::read(&self.path).ok()?)
    }

    /// Two builds may write at once, since a reader goes by the checksum.
    pub fn write(&self, files: &[impl AsRef<[u8]>]) {
        if self.cache.mark() {
            _ = replace(&self.path, &pack(&self.key, files));
        }
    }
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if fs::read(path).is_ok_and(|found| found == bytes) {
        return Ok(());
    }
    // Writing through a link would change some other file.
    _ = fs::remove_file(path);
    fs::write(path, bytes)
}

/// Stands for `parts` among the inputs of many entries.
pub fn hash(parts: &[&[u8]]) -> Hash {
    let mut hasher = Hasher::new();
    for part in parts {
        hasher.update(&(part.len() as u64).to_le_bytes());
        hasher.update(part);
    }
    hasher.finalize().into()
}

/// The checksum, and then each file after its length. The checksum covers the key, in case files are renamed.
fn pack(key: &Hash, files: &[impl AsRef<[u8]>]) -> Vec<u8> {
    let mut body = Vec::new();
    for file in files.iter().map(AsRef::as_ref) {
        body.extend((file.len() as u64).to_le_bytes());
        body.extend(file);
    }
    [&hash(&[key, &body])[..], &body].concat()
}

fn unpack(key: &Hash, stored: &[u8]) -> Option<Vec<Vec<u8>>> {
    let (_, mut body) =
        stored.split_first_chunk().filter(|(checksum, body)| **checksum == hash(&[key, body]))?;
    let mut files = Vec::new();
    while let Some((length, rest)) = body.split_first_chunk() {
        let (file, rest) = rest.split_at_checked(usize::try_from(u64::from_le_bytes(*length)).ok()?)?;
        files.push(file.to_vec());
        body = rest;
    }
    Some(files)
}
