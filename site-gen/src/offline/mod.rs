//! What makes a site work without a connection, and installable: the service worker and the app's
//! manifest. `docs/offline.md` describes both.

mod manifest;
mod worker;

pub use worker::UNREACHABLE;

use crate::plan::{Entry, Routes, Site};
use crate::route::Route;

/// A site without games has nothing to keep, and a preview must never show a saved page.
pub fn is_enabled(site: &Site) -> bool {
    !site.preview && !site.settings.games.is_empty()
}

/// This follows the owner's files, which may stand in for the icon and the manifest.
pub fn add(site: &Site, routes: &mut Routes) {
    if !is_enabled(site) {
        return;
    }
    routes.add(Entry::new(Route::new(worker::ROUTE), worker::script));
    let defaults = [
        Entry::new(Route::new(manifest::ROUTE), manifest::json),
        Entry::new(Route::new(manifest::ICON), |_| manifest::DEFAULT_ICON),
    ];
    for entry in defaults {
        if routes.at(entry.route.as_str()).is_none() {
            routes.add(entry);
        }
    }
}
