//! The pages that rank links: `/verify/`, where a link or a whole chat is pasted, its one-file twin, and
//! the hall of fame. Finding, ranking and titling runs is the engine's work.

mod hall;
mod host;
mod standalone;

pub use hall::tables_html;
pub use host::LeagueHost;

use super::context::{Context, Kit};
use super::frame::Frame;
use super::model::{PageModel, SiteModel};
use super::render::{render, script_json};
use crate::plan::{Entry, Site};
use crate::route::Route;
use crate::settings::Wording;
use crate::templating::Markup;
use askama::Template;
use engine::league::view::{RowView, TableView};
use serde::Serialize;

pub const VERIFY: &str = "verify/";
pub const HALL: &str = "hall-of-fame/";
const STYLES: &str = "css/verify.css";
const WASM: &str = "wasm/verify.wasm";

#[derive(Template, Serialize)]
#[template(path = "verify/page.html")]
struct VerifyPage<'a> {
    #[serde(skip)]
    site: &'a SiteModel,
    page: PageModel<'a>,
    #[serde(skip)]
    words: &'a Wording,
    verifier: Markup,
    download_url: String,
    hall_url: String,
}

#[derive(Template, Serialize)]
#[template(path = "verify/verifier.html")]
struct Verifier<'a> {
    words: &'a Wording,
    /// JSON, safe inside a script element.
    settings: String,
    /// These two are blanks for the script to fill.
    table: TableView,
    row: RowView,
}

pub fn entries(site: &Site, kit: &Kit) -> Vec<Entry> {
    if site.settings.games.is_empty() {
        return Vec::new();
    }
    let verifiers = [
        kit.page(site, Route::new(VERIFY), page).listed(),
        kit.entry(Route::new(standalone::ROUTE), standalone::page),
    ];
    verifiers.into_iter().chain(hall::entry(site, kit)).collect()
}

fn page(context: &Context) -> String {
    let &Context { plan, words, site, .. } = context;
    let frame = Frame::new(context, &words["verify-heading"]);
    let frame = Frame {
        takes_codes: true,
        stylesheets: &[STYLES],
        script: Some("js/verify/main.js"),
        wasm: Some(WASM),
        ..frame
    };
    let page = VerifyPage {
        site,
        page: frame.model(context),
        words,
        verifier: Markup(verifier(context, Some(&site.url))),
        download_url: context.url(&Route::new(standalone::ROUTE)),
        hall_url: plan.routes.at(HALL).map_or_default(|hall| context.url(&hall.route)),
    };
    context.lay_out("verify/page.html", &page)
}

/// The verifier's markup. Runs open on the site at `home`, if there is one to link to.
fn verifier(context: &Context, home: Option<&str>) -> String {
    let settings = script_json(&LeagueHost::new(&context.plan.site, home));
    // Every part is present, for the script to fill or remove.
    let blank = || " ".to_owned();
    let row = RowView { note: blank(), apart: blank(), medal: blank(), link: blank(), ..RowView::default() };
    render(
        "verify/verifier.html",
        &Verifier { words: context.words, settings, table: TableView::default(), row },
    )
}
