//! What `/verify/` and a player's friends call: every game's verifier, the tables and the standings, without
//! play. `web/js/league/types.d.ts` has the shapes of its JSON as types.

use crate::day::Day;
use crate::json::{Value, object};
use crate::league::view::{Host, RowView, StandingView, StandingsView, TableView, doubt, say, span_title};
use crate::league::{
    self, Post, Referee, Span, Table, Verdict, WrittenDate, days_posted, posts_of_all, tables,
};
use crate::name::clean_name;
use crate::text;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(typescript_custom_section)]
const SITE: &str = "export interface Site {
    word(key: string): string | undefined;
    date(iso: string): string;
    level(board: string): string | undefined;
    page(game: string, isDaily: boolean): string | null;
}";

#[wasm_bindgen]
extern "C" {
    /// The page's side of [`Host`].
    #[wasm_bindgen(typescript_type = "Site")]
    pub type Site;

    #[wasm_bindgen(method)]
    fn word(this: &Site, key: &str) -> Option<String>;
    #[wasm_bindgen(method)]
    fn date(this: &Site, iso: &str) -> String;
    #[wasm_bindgen(method)]
    fn level(this: &Site, board: &str) -> Option<String>;
    #[wasm_bindgen(method)]
    fn page(this: &Site, game: &str, is_daily: bool) -> Option<String>;
}

impl Host for Site {
    fn word(&self, key: &str) -> Option<String> {
        Site::word(self, key)
    }

    fn date(&self, day: Day) -> String {
        Site::date(self, &day.iso())
    }

    fn level(&self, board: &str) -> Option<String> {
        Site::level(self, board)
    }

    fn page(&self, game: &str, is_daily: bool) -> Option<String> {
        Site::page(self, game, is_daily)
    }
}

/// Whether the file at `path` in a zip is read.
#[wasm_bindgen(js_name = isTextFile)]
pub fn is_text_file(path: &str) -> bool {
    league::is_text_file(path)
}

/// The links of some texts. They are verified one call at a time, so that a page can breathe between.
#[wasm_bindgen]
pub struct League {
    posts: Vec<Post>,
    verdicts: Vec<Verdict>,
    referee: Referee,
}

#[wasm_bindgen]
impl League {
    #[wasm_bindgen(constructor)]
    pub fn new(texts: Vec<String>) -> League {
        let posts = posts_of_all(texts.iter().map(String::as_str));
        Self { posts, verdicts: Vec::new(), referee: Referee::default() }
    }

    /// Adds a link that was kept, with the date on which it was posted if that is known.
    pub fn add(&mut self, code: String, name: &str, posted: &str) {
        let date = Day::parse(posted).map(WrittenDate::Certain);
        self.posts.push(Post { code, name: clean_name(name), date, ..Post::default() });
    }

    /// How many links have not been verified yet.
    pub fn left(&self) -> usize {
        self.posts.len() - self.verdicts.len()
    }

    /// Verifies the next link.
    pub fn advance(&mut self) {
        if let Some(post) = self.posts.get(self.verdicts.len()) {
            self.verdicts.push(self.referee.judge(&post.code));
        }
    }

    /// The tables on the date `today`, and the links that were rejected, as JSON.
    pub fn report(&self, today: &str, site: &Site) -> String {
        let tables = tables(&self.posts, &self.verdicts, Day::parse(today).unwrap_or(Day::FIRST));
        let weeks: Vec<_> =
            league::weeks(&tables).into_iter().map(|span| Week(span, span_title(site, span))).collect();
        let views: Vec<_> = tables.iter().map(|table| TableView::new(site, table, &self.posts)).collect();
        let rejected =
            self.posts.iter().zip(&self.verdicts).filter_map(|(post, verdict)| {
                Some(Rejected { post, reason: verdict.as_ref().err()?.name() })
            });
        let sole = tables.first().filter(|_| self.posts.len() == 1);
        object(&[
            ("tables", &views.as_slice()),
            ("rejected", &rejected.collect::<Vec<_>>().as_slice()),
            ("weeks", &weeks.as_slice()),
            ("sole", &sole.map(|table| SoleRun::new(site, table, &self.posts[0]))),
        ])
    }

    /// The standings from the date `first` to `last`, either of which may be empty, as JSON.
    pub fn standings(&self, today: &str, first: &str, last: &str, site: &Site) -> String {
        let (today, span) = (
            Day::parse(today).unwrap_or(Day::FIRST),
            Span { first: Day::parse(first), last: Day::parse(last) },
        );
        let standings = league::standings(&tables(&self.posts, &self.verdicts, today), &self.posts, span);
        let csv = league::csv(&standings);
        let StandingsView { title, leader, rows, text } = StandingsView::new(site, standings, span, today);
        object(&[
            ("title", &title),
            ("leader", &leader),
            ("rows", &rows.as_slice()),
            ("text", &text),
            ("csv", &csv),
        ])
    }

    /// The links that have a name and verified, but for the par bot's runs, as JSON. A link's own name comes
    /// before its sender's, so that it is the same as when the link is opened.
    pub fn named(&self) -> String {
        let posted = days_posted(&self.posts, |index| self.verdicts.get(index)?.as_ref().ok()?.day);
        let links =
            self.posts.iter().zip(&self.verdicts).zip(posted).filter_map(|((post, verdict), posted)| {
                let run = verdict.as_ref().ok().filter(|run| !run.is_par && post.name.is_some())?;
                Some(Json(object(&[
                    ("board", &run.board),
                    ("code", &post.code),
                    ("name", &post.signed.clone().or(post.name.clone())),
                    ("isPuzzle", &run.is_puzzle),
                    ("posted", &posted.map(Day::iso)),
                ])))
            });
        object(&[("links", &links.collect::<Vec<_>>().as_slice())])
    }
}

/// The week around the date `day` as JSON.
#[wasm_bindgen(js_name = weekOf)]
pub fn week_of(day: &str, site: &Site) -> String {
    let (span, mut out) = (Span::week_of(Day::parse(day).unwrap_or(Day::FIRST)), String::new());
    Week(span, span_title(site, span)).write(&mut out);
    out
}

/// Text that is JSON already.
struct Json(String);

impl Value for Json {
    fn write(&self, out: &mut String) {
        out.push_str(&self.0);
    }
}

/// A span with its title.
struct Week(Span, String);

impl Value for Week {
    fn write(&self, out: &mut String) {
        let [first, last] = [self.0.first, self.0.last].map(|day| day.map_or_default(Day::iso));
        out.push_str(&object(&[("first", &first), ("last", &last), ("title", &self.1)]));
    }
}

impl Value for StandingView {
    fn write(&self, out: &mut String) {
        out.push_str(&object(&[
            ("rank", &self.rank),
            ("name", &self.name),
            ("points", &self.points),
            ("wins", &self.wins),
            ("boards", &self.boards),
            ("isLeader", &self.is_leader),
        ]));
    }
}

/// What the verdict on a single link says in place of a row.
struct SoleRun {
    result: String,
    byline: String,
}

impl SoleRun {
    fn new(site: &Site, table: &Table, post: &Post) -> Self {
        let (run, result) = (table.sample(), table.sample().shown_result());
        let worded = site.word(&[run.rules.game, "-result"].concat());
        let by_name = post.name.as_ref().map(|name| say(site, "by-name", &[("name", name)]));
        let names: Vec<_> = by_name.into_iter().chain(doubt(site, post)).collect();
        Self {
            result: text::fill(worded.as_deref().unwrap_or("{result}"), &[("result", &result)]),
            byline: if run.is_par { say(site, "by-bot", &[]) } else { names.join(" · ") },
        }
    }
}

impl Value for SoleRun {
    fn write(&self, out: &mut String) {
        out.push_str(&object(&[("result", &self.result), ("byline", &self.byline)]));
    }
}

struct Rejected<'a> {
    post: &'a Post,
    reason: &'a str,
}

impl Value for Rejected<'_> {
    fn write(&self, out: &mut String) {
        let Self { post, reason } = self;
        let text = post.text as u32;
        out.push_str(&object(&[
            ("text", &text),
            ("line", &post.line),
            ("name", &post.name),
            ("reason", reason),
        ]));
    }
}

impl Value for TableView {
    fn write(&self, out: &mut String) {
        out.push_str(&object(&[
            ("title", &self.title),
            ("isOpen", &self.is_open),
            ("unit", &self.unit),
            ("rows", &self.rows.as_slice()),
        ]));
    }
}

impl Value for RowView {
    fn write(&self, out: &mut String) {
        out.push_str(&object(&[
            ("rank", &self.rank),
            ("name", &self.name),
            ("post", &self.post),
            ("apart", &self.apart),
            ("note", &self.note),
            ("result", &self.result),
            ("medal", &self.medal),
            ("medalTitle", &self.medal_title),
            ("link", &self.link),
            ("race", &self.race),
        ]));
    }
}
