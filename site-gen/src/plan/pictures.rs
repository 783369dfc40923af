//! Gives each large picture that is published its smaller copies, at addresses beside its own, and reports the
//! pictures that can't be shown. Any picture may be shown by a template, so all of them get copies.

use super::links::Origin;
use super::{Body, Entry, Plan, Routes, Site};
use crate::content::{Attachment, Page};
use crate::images::{Encoding, Picture, Target, make_copies};
use crate::markdown::{LinkKind, Prose};
use crate::problem::{Fault, Problem, Problems};
use crate::route::{Route, folder_of};
use rayon::prelude::*;
use rustc_hash::FxHashSet;
use std::sync::Arc;

/// A longer name leaves no room for a copy's ending, on most file systems.
const LONGEST_NAME: usize = 240;

/// The copies of one picture, which are made together from one decoding.
pub struct Copies {
    pub of: Arc<Attachment>,
    pub routes: Vec<Route>,
    targets: Vec<Target>,
}

impl Plan {
    /// The file for each of `copies.routes`.
    pub fn make_copies(&self, copies: &Copies) -> Result<Vec<Vec<u8>>, Problem> {
        let made = make_copies(&copies.of.path, &copies.targets, &self.site.cache);
        made.map_err(|fault| fault.in_file(&copies.of.source))
    }
}

fn with_copies(file: &Attachment) -> Option<&Picture> {
    let name = &file.route.as_str()[folder_of(file.route.as_str()).len()..];
    (file.may_have_copies() && name.len() <= LONGEST_NAME).then(|| file.picture().ok())?
}

/// The copies of `file` for a `srcset`, from the narrowest.
pub(super) fn widths(file: &Attachment) -> impl Iterator<Item = (Route, Target)> {
    let targets = with_copies(file).into_iter().flat_map(|picture| &picture.copies);
    targets.map(|&target| {
        let extension = if matches!(target.encoding, Encoding::Png) { "png" } else { "jpg" };
        (file.route.join(&format!(".{}w.{extension}", target.size.0)), target)
    })
}

pub(super) fn preview(file: &Attachment) -> Option<(Route, Target)> {
    let target = with_copies(file)?.preview?;
    Some((file.route.join(".preview.jpg"), target))
}

/// The entries for the copies of the pictures in the first of `parts`, which are each language's routes.
pub(super) fn entries(parts: &[(Arc<Site>, Routes)], problems: &mut Problems) -> Vec<Entry> {
    let (site, routes) = &parts[0];
    let (mut previewed, mut shown) = (Vec::new(), Vec::new());
    for (site, own) in parts {
        let (settings, top) = (&site.settings, Origin::new(site, routes, None));
        let pages = || own.entries().par_iter().filter_map(|entry| entry.page.as_deref());
        let origin = |page| Origin::new(site, routes, Some(page));
        previewed.par_extend(pages().filter_map(|page| own_picture(origin(page), page)));
        previewed.extend(settings.picture.iter().filter_map(|address| top.file(&address.target)));
        shown.par_extend(pages().flat_map_iter(|page| shown_in(origin(page), &page.prose)));
        shown.extend(shown_in(top, &settings.footer));
        shown.extend(settings.logo.iter().filter_map(|address| top.file(&address.target)));
    }
    shown.extend(&previewed);
    shown.par_sort_unstable_by_key(|file| &*file.source);
    shown.dedup_by_key(|file| file.source.clone());
    problems.extend(shown.par_iter().filter_map(|file| problem_with(site, file)).collect::<Vec<_>>());

    let previewed: FxHashSet<_> = previewed.iter().map(|file| &file.source).collect();
    let files = routes.entries().par_iter().filter_map(Entry::copied);
    files.flat_map_iter(|file| entries_of(file, previewed.contains(&file.source))).collect()
}

fn own_picture<'a>(origin: Origin<'a>, page: &Page) -> Option<&'a Arc<Attachment>> {
    origin.file(&page.picture.as_ref()?.target)
}

pub(super) fn shown_in<'a>(
    origin: Origin<'a>,
    prose: &'a Prose,
) -> impl Iterator<Item = &'a Arc<Attachment>> {
    let pictures =
        prose.links.iter().filter(|link| matches!(link.kind, LinkKind::Image(_) | LinkKind::RawImage));
    pictures.filter_map(move |link| origin.linked_file(link))
}

impl Origin<'_> {
    /// For what a template shows, which is known only once it is rendered.
    pub fn problems_with_pictures(self, prose: &Prose) -> Vec<Problem> {
        shown_in(self, prose).filter_map(|file| problem_with(self.site, file)).collect()
    }
}

/// To a reader, a picture that can't be shown is like a broken link.
fn problem_with(site: &Site, file: &Attachment) -> Option<Problem> {
    match file.picture() {
        Err(fault) => Some(fault.clone().in_file(&file.source).with_severity(site.settings.broken_links)),
        Ok(picture) if picture.is_for_few_browsers => {
            let fault = Fault::new("only Safari shows a picture in this format", "export it as a JPEG");
            Some(fault.in_file(&file.source).warning())
        }
        Ok(_) => None,
    }
}

fn entries_of(file: &Arc<Attachment>, is_previewed: bool) -> Vec<Entry> {
    let (routes, targets) = widths(file).chain(preview(file).filter(|_| is_previewed)).unzip();
    let copies = Arc::new(Copies { of: file.clone(), routes, targets });
    let entry = |(index, route): (usize, &Route)| {
        let entry = Entry::with_body(route.clone(), Body::Resized(copies.clone(), index));
        entry.owned_by(format!("a smaller copy of {}", file.source))
    };
    copies.routes.iter().enumerate().map(entry).collect()
}
