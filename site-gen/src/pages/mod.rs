//! Every kind of page and file that a site has. Each module gives its entries, which are routes with
//! the recipes for their bytes, and fills a template with a plain model. A new kind is one more module,
//! and one more line in [`entries`].

mod aliases;
mod article;
mod assets;
mod collection;
mod context;
mod event;
mod feed;
mod frame;
mod home;
mod hosts;
mod layout;
mod league;
mod lists;
mod model;
mod not_found;
mod offline;
mod picture;
mod play;
pub mod preview;
mod render;
mod search;
mod sitemap;
mod tags;

pub use layout::misspelt_names;

use crate::plan::{Entry, Site};
use context::Kit;

/// Everything but the owner's own files, in no meaningful order.
pub fn entries(site: &Site) -> Vec<Entry> {
    let kit = Kit::new(site);
    let kinds = [
        home::entries,
        not_found::entries,
        search::entries,
        play::entries,
        event::entries,
        league::entries,
        collection::entries,
        tags::entries,
        feed::entries,
        offline::entries,
        hosts::entries,
    ];
    let mut entries: Vec<_> = kinds.iter().flat_map(|kind| kind(site, &kit)).collect();
    entries.extend(kit.files(site));
    // These are about the others: the pages that none of them shows, the feeds of their lists, everything's
    // old addresses, and the map of it all.
    entries.extend(lists::entries(site, &kit, &entries));
    entries.extend(feed::of_sections(site, &kit, &entries));
    entries.extend(aliases::entries(&kit, &entries));
    entries.extend(sitemap::entries(site, &entries));
    entries
}
