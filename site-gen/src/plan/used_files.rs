//! A file in `content/` is published only if something published uses it: a page, the settings, a
//! template, or another file such as a stylesheet. Working files and what belongs to drafts stay behind.

use super::links::Origin;
use super::{Body, Entry, Routes, Site};
use crate::content::{Attachment, HeldBack, Page, Reason};
use crate::markdown::Prose;
use rayon::prelude::*;
use rustc_hash::FxHashSet;
use std::sync::Arc;

fn entry(file: &Arc<Attachment>) -> Entry {
    Entry::with_body(file.route.clone(), Body::Copied(file.clone()))
}

/// The entries for the owner's files that go out with the pages of any language, and the files that don't.
pub(super) fn sort_out(parts: &[(Arc<Site>, Vec<Entry>)]) -> (Vec<Entry>, Vec<HeldBack>) {
    let files = &parts[0].0.content.attachments;
    let offered = Routes::new(files.iter().filter(|file| !file.is_static()).map(entry).collect());
    let users = parts.iter().filter(|_| !offered.entries().is_empty());
    let used: FxHashSet<_> = users.flat_map(|(site, entries)| used(site, entries, &offered)).collect();
    let (kept, left): (Vec<_>, Vec<_>) =
        files.iter().partition(|file| file.is_static() || used.contains(&file.source));
    let unused = |file: &Arc<Attachment>| HeldBack { reason: Reason::Unused, source: file.source.clone() };
    (
        kept.into_iter().map(entry).collect(),
        left.into_iter()
            .filter(|file| !parts[0].0.events.materials.contains(&file.source))
            .map(unused)
            .collect(),
    )
}

fn used(site: &Site, entries: &[Entry], offered: &Routes) -> FxHashSet<Arc<str>> {
    let (settings, top) = (&site.settings, Origin::new(site, offered, None));
    let mut pending: Vec<_> = settings.addresses().filter_map(|address| top.file(&address.target)).collect();
    pending
        .extend([&settings.footer, &settings.head_html].into_iter().flat_map(|prose| in_prose(top, prose)));
    pending.extend(site.templates.mentions.iter().filter_map(|mention| top.file(mention)));
    let pages = entries.par_iter().filter_map(|entry| entry.page.as_deref());
    pending.par_extend(pages.flat_map_iter(|page| on_page(Origin::new(site, offered, Some(page)), page)));
    let in_file = |file: &Attachment| {
        let origin = top.in_file(file);
        file.mentions().iter().filter_map(|mention| origin.file(mention).cloned()).collect::<Vec<_>>()
    };
    let mut pending: Vec<_> = pending.into_iter().cloned().collect();
    pending.extend(site.content.attachments.iter().filter(|file| file.is_static()).cloned());
    let mut used = FxHashSet::default();
    while !pending.is_empty() {
        pending.retain(|file| used.insert(file.source.clone()));
        pending = pending.par_iter().flat_map_iter(|file| in_file(file)).collect();
    }
    used
}

fn on_page<'a>(origin: Origin<'a>, page: &'a Page) -> impl Iterator<Item = &'a Arc<Attachment>> {
    let named = page.addresses().map(|address| &address.target).chain(&page.mentions);
    named.filter_map(move |target| origin.file(target)).chain(in_prose(origin, &page.prose))
}

fn in_prose<'a>(origin: Origin<'a>, prose: &'a Prose) -> impl Iterator<Item = &'a Arc<Attachment>> {
    let linked = prose.links.iter().filter_map(move |link| origin.linked_file(link));
    linked.chain(prose.mentions.iter().filter_map(move |mention| origin.file(mention)))
}
