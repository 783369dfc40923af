//! Reads each file, and sorts what may be published by language.

use super::publication::Judge;
use super::submitted::{HALL_FILE, Pile};
use super::{Attachment, Cache, Content, Headers, HeldBack, Level, Listings, Page, Reason, Tags};
use super::{address, companions, level, spreadsheet, translations};
use crate::problem::{Fault, Problem, Problems};
use crate::progress::Progress;
use crate::settings::Settings;
use crate::source::date::Now;
use crate::source::{Snapshot, SourceFile, read_text};
use crate::templating::Templates;
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// What each language's pages are read with, the main one first.
pub type Readers = [(Settings, Templates)];

/// What one file turned out to be.
#[derive(Clone)]
pub(super) enum Item {
    Page(Arc<Page>),
    Attachment(Arc<Attachment>),
    Level(Arc<Level>),
    Hall(Arc<Pile>),
    Headers(Headers),
}

#[derive(Clone)]
pub(super) struct Loaded {
    source: Arc<str>,
    language: usize,
    item: Option<Item>,
    problems: Vec<Problem>,
}

/// Decides what kind of content a file is, and reads it.
fn load_file(file: &SourceFile, readers: &Readers) -> Loaded {
    let extension = file.name.rsplit_once('.').map_or("", |(_, extension)| extension).to_ascii_lowercase();
    let text = || read_text(&file.path, &file.name);
    let (mut language, mut problems) = (0, Vec::new());
    if file.name.starts_with(level::FOLDER) && extension != "txt" {
        let fault = Fault::new(
            "this file is not a level, since its name does not end in .txt",
            "rename it, or move it",
        );
        problems.push(fault.in_file(&file.name).warning());
    }
    let item = match extension.as_str() {
        "md" | "markdown" if file.name.starts_with("content/") => text().map(|text| {
            language = readers[0].0.languages.mark_of(&file.name).0.unwrap_or(0);
            let (settings, templates) = &readers[language];
            Item::Page(Page::parse(&file.name, &text, settings, templates, &mut problems).into())
        }),
        "txt" if file.name.starts_with(level::FOLDER) => {
            text().and_then(|text| Level::parse(&file.name, &text)).map(|level| Item::Level(level.into()))
        }
        _ if file.name.eq_ignore_ascii_case(HALL_FILE) => {
            text().map(|text| Item::Hall(Pile::of_hall(&text, &mut problems).into()))
        }
        _ if &*file.name == "static/_headers" => {
            text().and_then(|text| Headers::parse(&file.name, &text)).map(Item::Headers)
        }
        _ => Ok(Item::Attachment(Attachment::new(file).into())),
    };
    Loaded {
        source: file.name.clone(),
        language,
        item: item.map_err(|problem| problems.push(problem)).ok(),
        problems,
    }
}

/// The content of each language. All the files that aren't pages are the main one's.
pub fn load(
    sources: &Snapshot,
    readers: &Readers,
    now: Now,
    drafts: bool,
    cache: Option<&mut Cache>,
    problems: &mut Problems,
) -> Vec<Content> {
    let leftover = |source: &Arc<str>| HeldBack { reason: Reason::Leftover, source: source.clone() };
    let mut held_back = sources.leftovers.iter().map(leftover).collect();
    let loaded = read_all(sources, readers, cache, &mut held_back, problems);
    let judge = |(language, (settings, _)): (usize, &(Settings, _))| {
        let heads_in = |language| {
            let pages =
                loaded.iter().filter(move |loaded| loaded.language == language).filter_map(Loaded::page);
            pages.filter(|page| address::speaks_for_folder(&page.name, &settings.language))
        };
        // What hides a folder in the main language hides it in all.
        let heads = heads_in(language).chain(heads_in(0).filter(|_| language > 0));
        Judge::new(now, drafts, heads.map(|page| (&*page.name, &page.visibility)))
    };
    let judges: Vec<_> = readers.iter().enumerate().map(judge).collect();
    let verdicts: Vec<_> = loaded.iter().map(|loaded| loaded.verdict(&judges[loaded.language])).collect();
    problems.extend(links_to_hidden(&sources.files, &verdicts));

    let mut all: Vec<_> = readers.iter().map(|_| Content::default()).collect();
    all[0].held_back = held_back;
    for (loaded, verdict) in loaded.into_iter().zip(verdicts) {
        // A draft may be unfinished, but a scheduled page goes out with no one watching.
        if matches!(verdict, Ok(_) | Err(Reason::Scheduled(_))) {
            problems.extend(loaded.problems);
        }
        all[loaded.language].add(&loaded.source, loaded.item, verdict);
    }
    let (main, others) = all.split_first_mut().expect("a site has a main language");
    companions::follow_pages(&main.pages, &mut main.attachments);
    level::put_in_order(&mut main.levels, problems);
    problems.extend(translations::undeclared(main));
    others.iter_mut().for_each(|content| content.borrow_from(main, &readers[0].0));
    for (content, (settings, templates)) in all.iter_mut().zip(readers) {
        content.tags = Tags::new(content.pages.iter().filter(|page| content.listings(page).lists));
        problems.extend(content.missing_templates(templates));
        problems.extend(content.ignored_keys().into_iter().chain(content.stray_subjects(settings)));
    }
    all
}

/// Each file in order, and then the pages of the spreadsheets.
fn read_all(
    sources: &Snapshot,
    readers: &Readers,
    cache: Option<&mut Cache>,
    held_back: &mut Vec<HeldBack>,
    problems: &mut Problems,
) -> Vec<Loaded> {
    let progress = Progress::new("Reading", sources.files.len());
    let load = |file: &SourceFile| {
        progress.step();
        load_file(file, readers)
    };
    let mut loaded: Vec<_> = match cache {
        Some(cache) => cache.refresh(&sources.files, load),
        None => sources.files.par_iter().map(load).collect(),
    };
    let mut of_sheets = Vec::new();
    for (language, (settings, _)) in readers.iter().enumerate() {
        for (page, problems) in spreadsheet::pages(settings, sources, held_back, &mut of_sheets) {
            loaded.push(Loaded {
                source: page.source.clone(),
                language,
                item: Some(Item::Page(page.into())),
                problems,
            });
        }
    }
    problems.extend(of_sheets);
    loaded
}

impl Loaded {
    fn page(&self) -> Option<&Page> {
        if let Some(Item::Page(page)) = &self.item { Some(page) } else { None }
    }

    fn verdict(&self, judge: &Judge) -> Result<Listings, Reason> {
        let source = &self.source;
        let visibility = match &self.item {
            Some(Item::Page(page)) => Some(&page.visibility),
            Some(Item::Attachment(attachment)) => attachment.visibility.as_deref(),
            _ => None,
        };
        match visibility {
            Some(visibility) => judge.page_verdict(source, visibility),
            None => judge.folder_verdict(source).map_or(Ok(Listings::default()), Err),
        }
    }
}

/// A symbolic link must not publish what is hidden under its own name.
fn links_to_hidden(files: &[SourceFile], verdicts: &[Result<Listings, Reason>]) -> Vec<Problem> {
    let judged = || files.iter().zip(verdicts);
    let hidden = judged().filter(|(_, verdict)| verdict.is_err()).map(|(file, _)| (&file.path, &file.name));
    let hidden: FxHashMap<_, _> = hidden.collect();
    let leak = |(file, _): (&SourceFile, _)| {
        let cause = format!(
            "a symbolic link makes this the same file as {}, which is not published",
            hidden.get(&file.path)?
        );
        Some(Fault::new(cause, "remove the link, or publish that file").in_file(&file.name))
    };
    judged().filter(|(_, verdict)| verdict.is_ok() && !hidden.is_empty()).filter_map(leak).collect()
}
