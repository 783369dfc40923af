//! An event: its page, its preview card and its poster.

mod poster;
mod tables;

pub use tables::with_standings;

use super::article;
use super::context::{Context, Kit};
use super::frame::Frame;
use super::model::{Link, PageModel, SiteModel};
use super::play::stage::{self, Kind};
use super::play::{self, CARD, Venue};
use super::render::render;
use crate::content::{Challenge, Deadline, Page};
use crate::daily::Event;
use crate::daily::card::Backdrop;
use crate::plan::{Entry, Site};
use crate::settings::Wording;
use crate::templating::Markup;
use askama::Template;
use serde::Serialize;
use serde_json::json;
use std::sync::Arc;

const VENUE: Venue = Venue { stylesheet: "css/event.css", script: "js/event/main.js" };
const POSTER: &str = "poster/";

#[derive(Template, Serialize)]
#[template(path = "play/event.html")]
struct EventPage<'a> {
    #[serde(skip)]
    site: &'a SiteModel,
    page: PageModel<'a>,
    #[serde(skip)]
    words: &'a Wording,
    game: Markup,
    /// When it is open.
    dates: String,
    /// Of the runs that were sent in.
    tables: Markup,
    poster_url: String,
}

#[derive(Template, Serialize)]
#[template(path = "play/invitation.html")]
struct Invitation {
    link: Link,
    dates: String,
}

/// All but the events that are pages of a folder, which its list makes.
pub fn entries(site: &Site, kit: &Kit) -> Vec<Entry> {
    let mut entries = Vec::new();
    for page in &site.content.pages {
        let Some((event, route)) = site.events.of(page).zip(page.challenge_route()) else { continue };
        let (text, painted, title) = (page.clone(), event.clone(), page.title.clone());
        let card = Entry::new(route.join(CARD), move |plan| card(&plan.site, &painted, &title));
        let poster = kit.entry(route.join(POSTER), move |context| poster::page(context, &text));
        let own = [card, poster].into_iter().chain((!page.is_event()).then(|| entry(kit, page)));
        entries.extend(own.map(|entry| entry.owned_by(format!("the challenge of {}", page.source))));
    }
    entries
}

pub fn entry(kit: &Kit, text: &Arc<Page>) -> Entry {
    let text = text.clone();
    kit.entry(text.challenge_route().unwrap_or_default(), move |context| page(context, &text))
}

/// The way to `page`'s challenge, where that is played on another page.
pub fn invitation(context: &Context, page: &Page) -> String {
    let elsewhere =
        page.challenge_route().filter(|route| *route != page.route && *context.route == page.route);
    let Some((route, challenge)) = elsewhere.zip(page.challenge.as_ref()) else { return String::new() };
    let link = Link::to(context.settings, &context.words["event_play"], &route);
    render("play/invitation.html", &Invitation { link, dates: dates(context.words, challenge, true) })
}

fn page(context: &Context, text: &Page) -> String {
    let &Context { plan, settings, words, site, .. } = context;
    let Some(event) = plan.site.events.of(text) else { return String::new() };
    let challenge = &*event.challenge;
    let mut frame = Frame::new(context, "").showing(context, plan.text_at(&text.route));
    if text.picture.is_none() {
        frame.picture = settings.base_url.absolute(&context.route.join(CARD)).into();
    }
    let page = play::model(context, frame, challenge.game, challenge.rules_day(), Some(&VENUE));
    if !text.is_event() {
        // A template that the text names is for its own page.
        context.show(None);
    }
    let told = json!({
        "spec": event.board.spec,
        "title": text.title,
        "path": page.url,
        "rulesDay": challenge.rules_day().iso(),
        "opens": challenge.opens.map(|opens| opens.written.timestamp_millis()),
        "closes": challenge.closes.map(|closes| closes.end().timestamp_millis()),
        "words": words.for_scripts(&["event"], &[]),
    });
    let config = context.data.config(challenge.game);
    let game = config.html_with(false, json!({ "venue": VENUE.script, "event": told }))
        + &stage::html(&plan.site, context.data, challenge.game, Kind::Event);
    let model = EventPage {
        site,
        words,
        game: Markup(game),
        dates: dates(words, challenge, true),
        tables: Markup(tables::of_event(context, event, &page.url)),
        poster_url: context.url(&context.route.join(POSTER)),
        page: PageModel { section: article::section(context, text), ..page },
    };
    context.lay_out("play/event.html", &model)
}

fn card(site: &Site, event: &Event, title: &str) -> Vec<u8> {
    let (board, challenge) = (&*event.board.picture, &event.challenge);
    let dates = dates(&site.settings.wording, challenge, false);
    Backdrop::new(&site.settings, challenge.game, board).event_card(board, title, &dates)
}

/// When `challenge` is open: if it `is_exact`, with its times and their zone. It is empty if that is always.
pub fn dates(words: &Wording, challenge: &Challenge, is_exact: bool) -> String {
    let deadlines = [challenge.opens, challenge.closes];
    let zone_of = |deadline: &Deadline| format!("UTC{}", deadline.written.offset()).replace("+00:00", "");
    let mut zones: Vec<_> = deadlines.iter().flatten().map(zone_of).collect();
    zones.dedup();
    let written = |Deadline { written, has_time, day }| {
        let (date, time) = (words.date(day.date()), written.format("%H:%M"));
        if has_time && is_exact {
            words.fill("event_moment", &[("date", &date), ("time", &time)])
        } else {
            date
        }
    };
    let dates = match deadlines.map(|deadline| deadline.map(written)) {
        [Some(first), Some(last)] if first == last => first,
        [Some(first), Some(last)] => words.fill("span-between", &[("first", &first), ("last", &last)]),
        [Some(first), None] => words.fill("event_from", &[("first", &first)]),
        [None, Some(last)] => words.fill("span-until", &[("last", &last)]),
        [None, None] => return String::new(),
    };
    if is_exact {
        words.fill("event_zone", &[("dates", &dates), ("zone", &zones.join(" / "))])
    } else {
        dates
    }
}
