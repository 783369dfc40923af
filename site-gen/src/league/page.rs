//! `/verify/`: where a link or a whole chat is pasted.

use super::view::level_titles;
use super::{RowView, TableView, standalone};
use crate::plan::{Entry, Plan, Routes, Site};
use crate::render::{Frame, script_json, text};
use crate::route::Route;
use crate::{fame, games};
use askama::Template;
use serde_json::{Value, json};

pub const ROUTE: &str = "verify/";

#[derive(Template)]
#[template(path = "verify/page.html")]
struct VerifyPage<'a> {
    frame: Frame<'a>,
    verifier: String,
    has_hall: bool,
}

#[derive(Template)]
#[template(path = "verify/verifier.html")]
struct Verifier<'a> {
    frame: &'a Frame<'a>,
    /// JSON, safe inside a script element.
    settings: String,
    blank_table: TableView<'a>,
    blank_row: RowView<'a>,
}

pub fn add(site: &Site, routes: &mut Routes) {
    if !site.settings.games.is_empty() {
        routes.add(Entry::new(Route::new(ROUTE), page).showing(site.content.text_for(ROUTE)).listed());
        routes.add(Entry::new(Route::new(standalone::ROUTE), standalone::page));
    }
}

fn page(plan: &Plan) -> String {
    let frame = Frame::new(plan, &Route::new(ROUTE), plan.site.settings.wording.get("verify-heading"));
    let verifier = verifier(&frame, Some(frame.root()));
    text(&VerifyPage { frame, verifier, has_hall: plan.routes.at(fame::ROUTE).is_some() })
}

/// The verifier's markup. Runs open on the site at `home`, if there is one to link to.
pub(super) fn verifier(frame: &Frame, home: Option<&str>) -> String {
    let settings = frame.settings;
    let game = |&game: &&dyn games::Game| {
        let url =
            |route: Route| home.filter(|_| settings.has_game(game)).map(|home| format!("{home}{route}"));
        let name = settings.wording.game(game);
        (
            game.name(),
            json!({ "name": name, "play": url(game.play_route()), "daily": url(game.daily_route()) }),
        )
    };
    let files: Vec<_> =
        ["verify", "play"].into_iter().chain(games::ALL.iter().map(|game| game.name())).collect();
    let for_scripts = json!({
        "words": settings.wording.of_files(&files),
        "games": games::ALL.iter().map(game).collect::<Value>(),
        "levels": level_titles(&frame.plan.site),
    });
    let (blank_table, blank_row) = (TableView::default(), RowView::blank());
    text(&Verifier { frame, settings: script_json(&for_scripts), blank_table, blank_row })
}
