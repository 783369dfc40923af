//! The files that hosts and crawlers read. Nothing depends on `_headers`, which GitHub Pages ignores:
//! the content policy is in each page.

use super::sitemap;
use crate::plan::{Entry, Plan, Routes};
use crate::route::Route;

pub(super) fn add(routes: &mut Routes) {
    routes.add(Entry::new(Route::new(".nojekyll"), |_| ""));
    routes.add(Entry::new(Route::new("_headers"), headers));
    if routes.of_source("static/robots.txt").is_none() {
        routes.add(Entry::new(Route::new("robots.txt"), |plan| {
            let sitemap = plan.site.settings.base_url.absolute(&Route::new(sitemap::ROUTE));
            format!("User-agent: *\nAllow: /\n\nSitemap: {sitemap}\n")
        }));
    }
}

/// Only what is named by its hash is cached for good, not the owner's own `assets/` folder.
fn headers(plan: &Plan) -> String {
    let base = &plan.site.settings.base_url;
    let mut rules = format!(
        "{}*\n  X-Content-Type-Options: nosniff\n  Referrer-Policy: strict-origin-when-cross-origin\n",
        base.root
    );
    let hashed = plan.site.data.files().map(|file| base.path(&file.route));
    for path in [base.path(&plan.site.assets.folder) + "*"].iter().chain(&hashed) {
        rules += &format!("{path}\n  Cache-Control: public, max-age=31536000, immutable\n");
    }
    rules + &plan.site.content.own_headers
}
