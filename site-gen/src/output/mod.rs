//! Writes a plan to the output folder. Files that differ from what is there are first written to a
//! staging folder, and move in only when all of them are complete and nothing is in their way. So a
//! failure leaves the old site as it was, and a kill leaves pages that work.

mod guard;
mod ledger;
mod moving;
mod obstacles;
mod staging;
mod written;

pub use written::Written;

use crate::plan::{Body, Copies, Entry, Plan, Plans};
use crate::problem::{Problem, Problems};
use crate::progress::Progress;
use ledger::Ledger;
use moving::Move;
use rayon::prelude::*;
use staging::{Staged, Staging};
use std::path::{Path, PathBuf};

const MOST_OBSTACLES: usize = 20;

/// A folder that it is safe to build into.
pub struct Destination {
    out: PathBuf,
    root: PathBuf,
}

impl Destination {
    /// `root` is the site's folder, canonical.
    pub fn approve(out: &Path, root: &Path) -> Result<Self, Problem> {
        let approved = guard::approve(out, root).map_err(|fault| fault.in_file(&out.display().to_string()));
        Ok(Self { out: approved?, root: root.to_owned() })
    }

    /// Finds what would stop [`Self::write`], and touches nothing.
    pub fn check(&self, plans: &Plans) -> Result<(), Problems> {
        let names_of = |(plan, entry): (&Plan, &Entry)| match (&entry.body, file_name(plan, entry)) {
            (Body::Folder(make, _), name) => plan.make_folder(*make, |file, _| format!("{name}/{file}")),
            (_, name) => vec![name],
        };
        let names: Vec<_> = entries(plans).into_iter().flat_map(names_of).collect();
        self.survey(plans, &names.iter().map(String::as_str).collect::<Vec<_>>(), &Ledger::read(&self.out)?)
    }

    pub fn write(&self, plans: &Plans) -> Result<Written, Problems> {
        self.write_while(plans, &|| true)
    }

    /// As [`Self::write`], but it stops before any step of the move at which `may_go_on` says no.
    pub fn write_while(
        &self,
        plans: &Plans,
        may_go_on: &(dyn Fn() -> bool + Sync),
    ) -> Result<Written, Problems> {
        let _lock = ledger::lock(&self.out)?;
        let ledger = Ledger::read(&self.out)?;
        let staging = Staging::new(&self.out, &ledger)?;
        let entries = entries(plans);
        let progress = Progress::new("Writing", entries.len());
        let stage = |(plan, entry)| {
            progress.step();
            let mut found = Problems::default();
            let files = stage_entry(plan, entry, &staging, &mut found);
            files.into_iter().collect::<Result<Vec<_>, _>>().map(|files| (files, found))
        };
        let (staged, found): (Vec<_>, Vec<_>) =
            entries.into_par_iter().map(stage).collect::<Result<_, _>>()?;
        let warnings = found.into_iter().flatten().collect::<Problems>().unless_errors()?;
        let mut staged: Vec<Staged> = staged.into_iter().flatten().collect();
        drop(progress);
        staged.extend(stage_pictures(plans.main(), &staging)?);

        let mut names: Vec<&str> = staged.iter().map(|file| file.name.as_str()).collect();
        names.sort_unstable();
        self.survey(plans, &names, &ledger)?;
        let removed =
            Move { out: &self.out, staging: &staging.folder, ledger: &ledger, may_go_on }.run(&names)?;
        guard::note_content(&self.out, &self.root)?;
        let site = &plans.main().site;
        site.calendar.store(&site.cache);
        site.cache.prune();
        Ok(Written::new(&staged, removed, warnings))
    }

    fn survey(&self, plans: &Plans, names: &[&str], ledger: &Ledger) -> Result<(), Problems> {
        // As when a branch has a `CNAME`, and `static/` has the same one.
        let is_same = |name: &str| {
            let (path, (plan, name)) = (self.out.join(name), plans.locate(name));
            let holds = |bytes: &[u8]| staging::holds(&path, bytes.len() as u64, bytes);
            match plan.routes.at(name).map(|entry| &entry.body) {
                Some(Body::Copied(file)) => {
                    file.open().is_ok_and(|new| staging::holds(&path, new.length, new.bytes))
                }
                Some(Body::Rendered(render)) => holds(&render(plan, &mut Problems::default())),
                Some(Body::Resized(copies, index)) => {
                    plan.make_copies(copies).is_ok_and(|files| holds(&files[*index]))
                }
                _ => plan.file_in_folder(name).is_some_and(holds),
            }
        };
        let mut problems = Problems::default();
        problems.extend(guard::lost_content(&self.out, &self.root));
        let mut obstacles = obstacles::find(&self.out, names, ledger, is_same);
        obstacles.sort();
        problems.extend(obstacles.into_iter().take(MOST_OBSTACLES));
        if problems.iter().next().is_some() { Err(problems) } else { Ok(()) }
    }
}

fn entries(plans: &Plans) -> Vec<(&Plan, &Entry)> {
    plans.all.iter().flat_map(|plan| plan.routes.entries().iter().map(move |entry| (plan, entry))).collect()
}

/// From the top of the output.
fn file_name(plan: &Plan, entry: &Entry) -> String {
    plan.site.settings.languages.folder() + &entry.route.file()
}

fn stage_entry(
    plan: &Plan,
    entry: &Entry,
    staging: &Staging,
    found: &mut Problems,
) -> Vec<Result<Staged, Problem>> {
    let name = file_name(plan, entry);
    match &entry.body {
        Body::Rendered(render) => vec![staging.put(name, &render(plan, found))],
        Body::Copied(attachment) => vec![staging.copy(name, attachment)],
        Body::Resized(..) => Vec::new(),
        Body::Folder(make, _) => {
            plan.make_folder(*make, |file, bytes| staging.put(format!("{name}/{file}"), bytes))
        }
    }
}

/// A picture is the work of a thousand pages, so they are shared among the cores one by one.
fn stage_pictures(plan: &Plan, staging: &Staging) -> Result<Vec<Staged>, Problems> {
    let firsts = plan.routes.entries().iter().filter_map(|entry| match &entry.body {
        Body::Resized(copies, 0) => Some(&**copies),
        _ => None,
    });
    let pictures: Vec<_> = firsts.collect();
    let progress = Progress::new("Resizing", pictures.len());
    let stage = |copies: &&Copies| -> Result<Vec<Staged>, Problem> {
        let files = plan.make_copies(copies)?;
        progress.step();
        copies.routes.iter().zip(files).map(|(route, bytes)| staging.put(route.file(), &bytes)).collect()
    };
    let results: Vec<_> = pictures.par_iter().with_max_len(1).map(stage).collect();
    let mut problems = Problems::default();
    let staged = results.into_iter().filter_map(|result| problems.take(result)).flatten().collect();
    if problems.iter().next().is_some() { Err(problems) } else { Ok(staged) }
}
