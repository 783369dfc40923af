//! The files that hosts and crawlers read. Nothing depends on `_headers`, which GitHub Pages ignores:
//! the content policy is in each page.

use super::context::{Context, Kit};
use super::sitemap;
use crate::content::Headers;
use crate::plan::{Entry, Plan, Site};
use crate::route::Route;

pub fn entries(site: &Site, kit: &Kit) -> Vec<Entry> {
    if !site.settings.languages.is_main() {
        return Vec::new();
    }
    vec![
        Entry::new(Route::new(".nojekyll"), |_| ""),
        kit.entry(Route::new("_headers"), headers),
        Entry::new(Route::new("robots.txt"), robots).fallback(),
    ]
}

fn robots(plan: &Plan) -> String {
    let sitemaps = plan
        .editions
        .iter()
        .map(|edition| edition.site.settings.base_url.absolute(&Route::new(sitemap::ROUTE)));
    sitemaps.fold("User-agent: *\nAllow: /\n\n".into(), |text, url| format!("{text}Sitemap: {url}\n"))
}

/// Only what is named by its hash is cached for good, not the owner's own `assets/` folder.
fn headers(context: &Context) -> String {
    let base = &context.settings.base_url;
    let (mut rules, everything) = (Headers::default(), format!("{}*", base.root));
    rules.add(&everything, "X-Content-Type-Options: nosniff");
    rules.add(&everything, "Referrer-Policy: strict-origin-when-cross-origin");
    let hashed: Vec<_> = context.data.files().map(|file| base.path(&file.route)).collect();
    for path in [base.path(&context.assets.folder) + "*"].iter().chain(&hashed) {
        rules.add(path, "Cache-Control: public, max-age=31536000, immutable");
        // A sandboxed frame has no origin, so even its own site's scripts are foreign to it.
        rules.add(path, "Access-Control-Allow-Origin: *");
    }
    rules.overridden_by(&context.plan.site.content.own_headers).to_string()
}
