//! The runs that were sent in: a table on each event's page, and standings on the list that holds several.

use crate::content::submitted::Pile;
use crate::daily::Event;
use crate::pages::context::Context;
use crate::pages::frame::Frame;
use crate::pages::league::{LeagueHost, tables_html};
use engine::day::Day;
use engine::league::view::{StandingsView, TableView};
use engine::league::{JudgedRun, Span, Table, standings, tables_until};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// A run that was posted after its event is late, as one is after its daily.
fn ranked<'a>(runs: &'a Pile, events: &[Arc<Event>], today: Day) -> Vec<Table<'a>> {
    let last_day = |event: &Arc<Event>| Some((event.board.name.clone(), event.challenge.closes?.day));
    let last_days: FxHashMap<_, _> = events.iter().filter_map(last_day).collect();
    tables_until(&runs.posts, &runs.verdicts, today, &|run: &JudgedRun| last_days.get(&run.board).copied())
}

/// Its runs open at `url`.
pub fn of_event(context: &Context, event: &Arc<Event>, url: &str) -> String {
    let site = &context.plan.site;
    let host = LeagueHost::untitled(site, None).opening_at(event.challenge.game, url);
    let view = |table: &Table| TableView {
        title: context.words["event_results"].to_owned(),
        ..TableView::new(&host, table, &event.runs.posts)
    };
    let tables = ranked(&event.runs, std::slice::from_ref(event), site.today);
    tables_html(context.words, Vec::new(), tables.iter().map(view).collect())
}

/// `frame` with the standings of `events` below its text, once there are any.
pub fn with_standings<'a, 'f>(
    frame: Frame<'a, 'f>,
    context: &Context,
    events: &[Arc<Event>],
) -> Frame<'a, 'f> {
    let (site, mut runs) = (&context.plan.site, Pile::default());
    events.iter().for_each(|event| runs.add(&event.runs, &event.board.name));
    let rows = standings(&ranked(&runs, events, site.today), &runs.posts, Span::default());
    if events.len() < 2 || rows.is_empty() {
        return frame;
    }
    let challenges = || events.iter().map(|event| &event.challenge);
    let first = challenges().map(|challenge| challenge.opens.map(|opens| opens.day)).min().flatten();
    let last_days: Option<Vec<_>> = challenges().map(|challenge| Some(challenge.closes?.day)).collect();
    let span = Span { first, last: last_days.into_iter().flatten().max() };
    let view = StandingsView::new(&LeagueHost::untitled(site, None), rows, span, site.today);
    let addendum = tables_html(context.words, vec![view], Vec::new());
    Frame { addendum, stylesheets: &["css/site.css", "css/event.css"], ..frame }
}
