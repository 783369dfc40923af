//! `/verify/offline.html`: the verifier as one file, which works from a disk with no site behind it.

use super::page::verifier;
use crate::assets::Assets;
use crate::plan::Plan;
use crate::render::{Frame, text};
use crate::route::Route;
use crate::settings::BaseUrl;
use askama::Template;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use sha2::{Digest, Sha256};

pub const ROUTE: &str = "verify/offline.html";
const ENTRY: &str = "js/verify/standalone.js";

#[derive(Template)]
#[template(path = "verify/standalone.html")]
struct Standalone<'a> {
    frame: Frame<'a>,
    verifier: String,
    /// The site's address, and the words of a link to it.
    site: Option<(String, String)>,
    styles: &'a str,
    engine: String,
    script: String,
    script_hash: String,
}

pub(super) fn page(plan: &Plan) -> String {
    let (settings, assets) = (&plan.site.settings, &plan.site.assets);
    let frame = Frame::new(plan, &Route::new(ROUTE), settings.wording.get("verify-heading"));
    let has_address = settings.base_url.origin != BaseUrl::default().origin;
    let home = has_address.then(|| settings.base_url.absolute(&Route::default()));
    let script = joined(assets);
    text(&Standalone {
        verifier: verifier(&frame, home.as_deref()),
        frame,
        site: home.map(|home| (home, settings.wording.fill("verify-site", &[("site", &settings.title)]))),
        styles: &String::from_utf8_lossy(&assets.files["css/verify.css"]),
        engine: STANDARD.encode(&assets.files["wasm/verify.wasm"]),
        script_hash: STANDARD.encode(Sha256::digest(&script)),
        script,
    })
}

/// The verifier's modules as one. The entry goes last, since only it does anything on loading. This relies
/// on each import having a line to itself, and on the glue's default export being imported as `init`.
fn joined(assets: &Assets) -> String {
    let mut modules: Vec<_> = assets.modules(ENTRY).into_iter().collect();
    modules.sort_by_key(|module| *module == ENTRY);
    let mut script = String::new();
    for module in modules {
        for line in
            String::from_utf8_lossy(&assets.files[module]).lines().filter(|line| !line.starts_with("import "))
        {
            match line.strip_suffix(" as default };").and_then(|list| list.rsplit(' ').next()) {
                Some(default) => script += &format!("const init = {default};\n"),
                None => script.extend([line.strip_prefix("export ").unwrap_or(line), "\n"]),
            }
        }
    }
    script
}
