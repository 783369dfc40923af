//! Loads `content/` and `static/`. Each file is read on its own, in parallel, knowing only the settings,
//! which is what lets `serve` keep the result until that file changes.

mod attachment;
mod cache;
pub mod date;
pub mod front_matter;
mod level;
mod page;
mod subject;

pub use attachment::Attachment;
pub use cache::Cache;
pub use level::Level;
pub use page::Page;
pub use subject::{Fact, ProfileValue, Subject};

use crate::fame::{self, Hall};
use crate::problem::{Fault, Problem, Problems, counted, nearest, shorten};
use crate::progress::Progress;
use crate::route::folder_of;
use crate::settings::Settings;
use crate::source::{SourceFile, read_text, walk};
use rayon::prelude::*;
use rustc_hash::FxHashSet;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

/// The folders that a site is read from.
pub const FOLDERS: [&str; 2] = ["content", "static"];

/// Everything is in order of file name.
#[derive(Default)]
pub struct Content {
    pub pages: Vec<Arc<Page>>,
    pub attachments: Vec<Arc<Attachment>>,
    pub levels: Vec<Arc<Level>>,
    pub hall: Option<Arc<Hall>>,
    /// The rules in `static/_headers`, which follow the generated ones.
    pub own_headers: String,
    pub drafts_left_out: usize,
}

/// What one file turned out to be.
#[derive(Clone)]
enum Item {
    Page(Arc<Page>),
    Attachment(Arc<Attachment>),
    Level(Arc<Level>),
    Hall(Arc<Hall>),
    Headers(String),
}

#[derive(Clone)]
struct Loaded {
    item: Option<Item>,
    problems: Vec<Problem>,
}

/// Decides what kind of content a file is, and reads it.
fn load_file(file: &SourceFile, settings: &Settings) -> Loaded {
    let extension = file.name.rsplit_once('.').map_or("", |(_, extension)| extension).to_ascii_lowercase();
    let text = || read_text(&file.path, &file.name);
    let mut problems = Vec::new();
    if file.name.starts_with(level::FOLDER) && extension != "txt" {
        let fault = Fault::new(
            "this file is not a level, since its name does not end in .txt",
            "rename it, or move it",
        );
        problems.push(fault.in_file(&file.name).warning());
    }
    let item = match extension.as_str() {
        "md" | "markdown" if file.name.starts_with("content/") => {
            text().map(|text| Item::Page(Page::parse(&file.name, &text, settings, &mut problems).into()))
        }
        "txt" if file.name.starts_with(level::FOLDER) => {
            text().and_then(|text| Level::parse(&file.name, &text)).map(|level| Item::Level(level.into()))
        }
        _ if file.name.eq_ignore_ascii_case(fame::FILE) => {
            text().map(|text| Item::Hall(Hall::parse(&text, &mut problems).into()))
        }
        _ if &*file.name == "static/_headers" => text().map(Item::Headers),
        _ => Ok(Item::Attachment(Attachment::new(file).into())),
    };
    Loaded { item: item.map_err(|problem| problems.push(problem)).ok(), problems }
}

impl Content {
    pub fn load(
        root: &Path,
        settings: &Settings,
        drafts: bool,
        cache: Option<&mut Cache>,
        problems: &mut Problems,
    ) -> Self {
        let files: Vec<_> = FOLDERS.iter().flat_map(|folder| walk(root, folder, problems)).collect();
        let progress = Progress::new("Reading", files.len());
        let load = |file: &SourceFile| {
            progress.step();
            load_file(file, settings)
        };
        let loaded = match cache {
            Some(cache) => cache.refresh(&files, load),
            None => files.par_iter().map(load).collect(),
        };

        let hidden = if drafts { FxHashSet::default() } else { draft_names(&loaded) };
        let is_hidden = |name: &str| {
            let mut folders = name.match_indices('/').map(|(slash, _)| &name[..=slash]);
            !hidden.is_empty() && (hidden.contains(name) || folders.any(|folder| hidden.contains(folder)))
        };
        let mut content = Self::default();
        for (file, loaded) in files.iter().zip(loaded) {
            if is_hidden(&file.name) {
                content.drafts_left_out += usize::from(matches!(loaded.item, Some(Item::Page(_))));
                continue;
            }
            problems.extend(loaded.problems);
            match loaded.item {
                Some(Item::Page(page)) => content.pages.push(page),
                Some(Item::Attachment(attachment)) => content.attachments.push(attachment),
                Some(Item::Level(level)) => content.levels.push(level),
                Some(Item::Hall(hall)) => content.hall = Some(hall),
                Some(Item::Headers(rules)) => content.own_headers = rules,
                None => {}
            }
        }
        level::put_in_order(&mut content.levels, problems);
        problems.extend(content.ignored_keys().into_iter().chain(content.stray_subjects(settings)));
        content
    }

    /// The page that gives its text to the generated page at `route`: for `daily/`, that is
    /// `content/daily.md` or `content/daily/_index.md`.
    pub fn text_for(&self, route: &str) -> Option<Arc<Page>> {
        let stem = route.trim_end_matches('/').trim_end_matches(".html");
        [format!("{stem}.md"), format!("{route}_index.md"), format!("{route}index.md")].iter().find_map(
            |name| {
                let source = format!("content/{name}");
                let found = self.pages.binary_search_by(|page| (*page.source).cmp(&source));
                found.ok().map(|index| self.pages[index].clone())
            },
        )
    }

    /// The collection's pages, in the order of its index.
    pub fn subjects(&self) -> Vec<(&Arc<Page>, &Subject)> {
        let subjects = self.pages.iter().filter_map(|page| Some((page, page.subject.as_deref()?)));
        let mut subjects: Vec<_> = subjects.collect();
        subjects.sort_by(|a, b| a.0.list_order(b.0));
        subjects
    }

    /// One warning for the pages that are written as fact pages, but lie outside the collection.
    fn stray_subjects(&self, settings: &Settings) -> Option<Problem> {
        let is_subject_key = |key: &String| ["facts", "pattern", "profile"].contains(&key.as_str());
        let mut strays = self.pages.iter().filter(|page| page.ignored_keys.iter().any(is_subject_key));
        let (first, others) = (strays.next()?, strays.count());
        let cause = format!(
            "the facts, profile and pattern of {} outside the collection are not shown",
            counted(others + 1, "page")
        );
        let fix = match &settings.collection {
            Some(collection) => format!(
                "move such pages to content/{}, or change the collection's path in site.toml",
                collection.route.as_str()
            ),
            None => "declare their folder as the [collection] in site.toml, or delete them".to_owned(),
        };
        Some(Fault::new(cause, fix).in_file(&first.source).warning())
    }

    /// One warning for all the front matter that other generators use and we do not.
    fn ignored_keys(&self) -> Option<Problem> {
        let mut uses: BTreeMap<&str, (usize, &str)> = BTreeMap::new();
        for page in &self.pages {
            for key in &page.ignored_keys {
                uses.entry(key).or_insert((0, &page.source)).0 += 1;
            }
        }
        let row = |(key, (count, first)): (&&str, &(usize, &str))| {
            let hint = nearest(key, page::KEYS).map(|known| format!("; did you mean `{known}`?"));
            format!(
                "{}: {}, first {first}{}",
                shorten(key, 60),
                counted(*count, "page"),
                hint.unwrap_or_default()
            )
        };
        let rows: Vec<_> = uses.iter().take(100).map(row).collect();
        let fault = Fault::new(
            "these front matter keys are ignored",
            "correct any that is a slip; those of other generators can stay",
        );
        (!rows.is_empty()).then(|| fault.in_file("content").warning().showing(rows.join("\n")))
    }
}

/// The drafts' file names. A draft that is a folder's own page hides the folder, pictures and all.
fn draft_names(loaded: &[Loaded]) -> FxHashSet<String> {
    let name = |loaded: &Loaded| match &loaded.item {
        Some(Item::Page(page)) if page.draft => {
            let hides_folder = page::is_index(&page.source) && !page.route.as_str().is_empty();
            Some(if hides_folder { folder_of(&page.source) } else { &page.source }.to_owned())
        }
        _ => None,
    };
    loaded.iter().filter_map(name).collect()
}
