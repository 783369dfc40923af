//! Writes a plan to the output folder. Files that differ from what is there are first written to a
//! staging folder, and moved into place only when all of them are complete. So a failure leaves the
//! old site as it was, and a kill never leaves half a file at a published path.

mod guard;
mod ledger;
mod staging;

use crate::plan::{Body, Entry, Plan};
use crate::problem::{Fault, Problem, counted};
use crate::progress::Progress;
use ledger::Ledger;
use rayon::prelude::*;
use staging::{Staged, Staging};
use std::fmt;
use std::path::{Path, PathBuf};

/// The most files that Cloudflare Pages takes on its free plan, and the most bytes that GitHub Pages does.
const HOST_FILES: usize = 20_000;
const HOST_BYTES: u64 = 1_000_000_000;

/// A folder that it is safe to build into.
pub struct Destination(PathBuf);

#[derive(Default)]
pub struct Written {
    files: usize,
    changed: usize,
    removed: usize,
    bytes: u64,
}

impl Destination {
    /// `root` is the site's folder, canonical.
    pub fn approve(out: &Path, root: &Path) -> Result<Self, Problem> {
        guard::approve(out, root).map(Self).map_err(|fault| fault.in_file(&out.display().to_string()))
    }

    pub fn write(&self, plan: &Plan) -> Result<Written, Problem> {
        let ledger = Ledger::open(&self.0)?;
        let staging = Staging::new(&self.0, &ledger)?;
        let progress = Progress::new("Writing", plan.routes.entries().len());
        let stage = |entry| {
            progress.step();
            stage_entry(plan, entry, &staging)
        };
        let staged: Vec<Staged> =
            plan.routes.entries().par_iter().flat_map_iter(stage).collect::<Result<_, _>>()?;

        let names: Vec<&str> = staged.iter().map(|file| file.name.as_str()).collect();
        let removed = ledger.replace(names, || staging.commit())?;
        let changed = staged.iter().filter(|file| file.changed).count();
        Ok(Written {
            files: staged.len(),
            changed,
            removed,
            bytes: staged.iter().map(|file| file.bytes).sum(),
        })
    }
}

fn stage_entry(plan: &Plan, entry: &Entry, staging: &Staging) -> Vec<Result<Staged, Problem>> {
    let name = entry.route.file();
    match &entry.body {
        Body::Rendered(render) => vec![staging.put(name, &render(plan))],
        Body::Copied(attachment) => vec![staging.copy(name, &attachment.path)],
        Body::Folder(make, _) => {
            plan.make_folder(*make, |file, bytes| staging.put(format!("{name}/{file}"), bytes))
        }
    }
}

impl Written {
    pub fn beyond_host_limits(&self, out: &Path) -> impl Iterator<Item = Problem> {
        let fix =
            "use another host, or publish less: a later daily.first_day or a smaller daily.days_ahead helps";
        let causes = [
            (self.files > HOST_FILES).then(|| {
                format!(
                    "{} files are more than the {HOST_FILES} that Cloudflare Pages takes for free",
                    self.files
                )
            }),
            (self.bytes > HOST_BYTES).then(|| {
                format!("{} MB is more than the 1 GB that GitHub Pages takes", self.bytes / 1_000_000)
            }),
        ];
        causes
            .into_iter()
            .flatten()
            .map(move |cause| Fault::new(cause, fix).in_file(&out.display().to_string()).warning())
    }
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (files, megabytes) = (counted(self.files, "file"), self.bytes as f64 / 1e6);
        let unchanged = self.files - self.changed;
        write!(
            f,
            "{files}, {megabytes:.1} MB ({} written, {unchanged} unchanged, {} removed)",
            self.changed, self.removed
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_host_limit_warns_only_once_it_is_passed() {
        let warnings = |files, bytes| {
            let written = Written { files, bytes, ..Written::default() };
            written
                .beyond_host_limits(Path::new("public"))
                .map(|warning| warning.to_string())
                .collect::<String>()
        };
        assert_eq!(warnings(20_000, 1_000_000_000), "");
        assert!(warnings(20_001, 0).contains("Cloudflare Pages"));
        assert!(warnings(0, 1_000_000_001).contains("GitHub Pages"));
    }
}
