//! The hall of fame: links that the owner keeps in one file, verified by the build and ranked on a page.

use super::{HALL, LeagueHost, STYLES};
use crate::content::submitted::{HALL_FILE, Pile};
use crate::pages::context::{Context, Kit};
use crate::pages::frame::Frame;
use crate::pages::model::{PageModel, SiteModel};
use crate::pages::render::render;
use crate::plan::{Entry, Site};
use crate::route::Route;
use crate::settings::Wording;
use crate::templating::Markup;
use askama::Template;
use engine::league::view::{StandingsView, TableView};
use engine::league::{Span, standings, tables, weeks};
use serde::Serialize;

#[derive(Template, Serialize)]
#[template(path = "verify/hall.html")]
struct HallPage<'a> {
    #[serde(skip)]
    site: &'a SiteModel,
    page: PageModel<'a>,
    #[serde(skip)]
    words: &'a Wording,
    tables: Markup,
    has_runs: bool,
}

#[derive(Template, Serialize)]
#[template(path = "verify/tables.html")]
struct Tables<'a> {
    words: &'a Wording,
    /// Of the latest week, and of all the boards, where there is more than one board to add up.
    spans: Vec<StandingsView>,
    tables: Vec<TableView>,
}

pub fn tables_html(words: &Wording, spans: Vec<StandingsView>, tables: Vec<TableView>) -> String {
    render("verify/tables.html", &Tables { words, spans, tables })
}

/// A site has the page if it has the file.
pub fn entry(site: &Site, kit: &Kit) -> Option<Entry> {
    let hall = site.content.hall.clone()?;
    Some(
        kit.page(site, Route::new(HALL), move |context| page(context, &hall))
            .owned_by(HALL_FILE.into())
            .listed(),
    )
}

fn page(context: &Context, hall: &Pile) -> String {
    let &Context { plan, words, site, .. } = context;
    let host = LeagueHost::new(&plan.site, Some(&site.url));
    let page = Frame { stylesheets: &[STYLES], ..Frame::new(context, &words["fame-heading"]) }.model(context);
    let today = plan.site.today;
    let tables = tables(&hall.posts, &hall.verdicts, today);
    let latest_week = weeks(&tables).into_iter().take(1);
    let mut spans: Vec<_> = latest_week
        .chain([Span::default()])
        .map(|span| (standings(&tables, &hall.posts, span), span))
        .collect();
    spans.dedup_by(|all, week| all.0 == week.0);
    spans.retain(|(rows, _)| tables.len() > 1 && !rows.is_empty());
    let spans = spans.into_iter().map(|(rows, span)| StandingsView::new(&host, rows, span, today)).collect();
    let tables: Vec<_> = tables.iter().map(|table| TableView::new(&host, table, &hall.posts)).collect();
    let has_runs = !tables.is_empty();
    let tables = Markup(tables_html(words, spans, tables));
    context.lay_out("verify/hall.html", &HallPage { site, page, words, tables, has_runs })
}
