//! What the pages of another language take from the main one's.

use super::{Content, Page};
use crate::problem::{Fault, Problem};
use crate::settings::Settings;
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::Arc;

impl Content {
    /// Takes the levels, the hall of fame and the skins, and gives each page what its original has and needs no
    /// translating. `settings` are the main language's.
    pub(super) fn borrow_from(&mut self, main: &Self, settings: &Settings) {
        (self.levels, self.hall) = (main.levels.clone(), main.hall.clone());
        let with_pattern =
            main.listed_subjects(settings).into_iter().filter(|(_, subject)| subject.pattern.is_some());
        self.lent_skins = with_pattern.map(|(page, _)| page.clone()).collect();
        for (folder, head) in &main.layout_heads {
            self.layout_heads.entry(folder.clone()).or_insert_with(|| head.clone());
        }
        let originals: FxHashMap<_, _> = main.pages.iter().map(|page| (&page.name, page)).collect();
        for page in &mut self.pages {
            let Some(original) = originals.get(&page.name) else { continue };
            let page = Arc::make_mut(page);
            (page.date, page.weight) = (page.date.or(original.date), page.weight.or(original.weight));
            page.challenge = page.challenge.take().or_else(|| original.challenge.clone());
            if page.picture.is_none() {
                page.picture.clone_from(&original.picture);
                page.picture_credit.clone_from(&original.picture_credit);
            }
            if let (Some(own), Some(original)) = (&mut page.subject, &original.subject) {
                own.pattern = own.pattern.take().or_else(|| original.pattern.clone());
            }
        }
    }
}

/// One warning for a page such as `frog.es.md` beside `frog.md`, on a site that doesn't have that language.
pub(super) fn undeclared(main: &Content) -> Option<Problem> {
    let mark_of = |page: &Page| {
        let (stem, mark) = page.name.strip_suffix(".md")?.rsplit_once('.')?;
        let language = mark.split('-').next().filter(|language| language.len() == 2)?;
        language
            .bytes()
            .all(|byte| byte.is_ascii_lowercase())
            .then(|| (format!("{stem}.md"), mark.to_owned()))
    };
    let names =
        std::cell::LazyCell::new(|| main.pages.iter().map(|page| &*page.name).collect::<FxHashSet<_>>());
    main.pages.iter().find_map(|page| {
        let (_, mark) = mark_of(page).filter(|(original, _)| names.contains(&**original))?;
        let fault = Fault::new(
            "this looks like a translation, but is published in the site's main language",
            format!("add a line with [languages.{mark}] at the end of site.toml"),
        );
        Some(fault.in_file(&page.source).warning())
    })
}
