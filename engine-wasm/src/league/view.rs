//! Tables and standings in a site's words, for the hall of fame, `/verify/` and a player's friends alike.

use super::{Apart, JudgedRun, Post, Row, Span, Standing, Table};
use crate::code::link;
use crate::day::Day;
use crate::name::nickname_field;
use crate::text::{decimal, fill};

/// How much of a seed or a digest a title shows.
const SHOWN_VARIANT: usize = 10;

/// What a table needs to know of the site that shows it.
pub trait Host {
    /// The wording of `key`, with its placeholders still open.
    fn word(&self, key: &str) -> Option<String>;
    fn date(&self, day: Day) -> String;
    /// The title of the site's own level that ranks on `board`, which is a mode, a slash and a digest.
    fn level(&self, board: &str) -> Option<String>;
    /// The address of the page that opens a run of `game`, if there is one.
    fn page(&self, game: &str, is_daily: bool) -> Option<String>;
}

#[derive(Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct TableView {
    pub title: String,
    pub is_open: bool,
    /// The heading of the results.
    pub unit: String,
    pub rows: Vec<RowView>,
}

/// A text is empty where the row has nothing to say.
#[derive(Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct RowView {
    /// The index of its post.
    pub post: u32,
    pub rank: String,
    pub name: String,
    /// What else there is to know of who posted the run.
    pub note: String,
    /// Why it is listed apart.
    pub apart: String,
    pub result: String,
    /// The medal's name in styles.
    pub medal: String,
    pub medal_title: String,
    /// Where the run opens.
    pub link: String,
    /// What taking it on is called in its game.
    pub race: String,
}

impl TableView {
    /// `table` ranks `posts`.
    pub fn new(host: &dyn Host, table: &Table, posts: &[Post]) -> Self {
        let run = table.sample();
        let page = host.page(run.rules.game, run.day.is_some()).filter(|_| table.is_open);
        let row = |row: &Row| RowView::new(host, row, posts, page.as_deref());
        Self {
            title: title(host, run),
            is_open: table.is_open,
            unit: say(host, &(String::from("league-") + run.unit()), &[]),
            rows: table.shown().map(row).collect(),
        }
    }
}

impl RowView {
    fn new(host: &dyn Host, row: &Row, posts: &[Post], page: Option<&str>) -> Self {
        let (run, post) = (row.run, &posts[row.first]);
        let name = match &post.name {
            _ if run.is_par => say(host, "league-bot", &[]),
            Some(name) => name.clone(),
            None => say(host, "league-anonymous", &[]),
        };
        let posted = decimal(row.repeats.len() as u32 + 1);
        let repeats = (!row.repeats.is_empty()).then(|| say(host, "league-repeats", &[("count", &posted)]));
        let attempt =
            run.conduct.map(|conduct| say(host, "league-try", &[("number", &decimal(conduct.attempt))]));
        let notes: Vec<_> =
            [attempt, doubt(host, post).filter(|_| !run.is_par), repeats].into_iter().flatten().collect();
        let nickname = post.name.as_deref().filter(|_| !run.is_par).map_or_default(nickname_field);
        Self {
            post: row.first as u32,
            apart: row.apart.map_or_default(|apart| why_apart(host, apart, posts)),
            rank: row.rank.map_or("–".into(), decimal),
            name,
            note: notes.join(" · "),
            result: run.shown_result(),
            medal: run.medal.unwrap_or_default().into(),
            medal_title: run.medal.map_or_default(|medal| say(host, medal, &[])),
            race: host.word(&[run.rules.game, "-race"].concat()).unwrap_or_else(|| say(host, "race", &[])),
            link: page.map_or_default(|page| [page, &link::fragment(&post.code), &nickname].concat()),
        }
    }
}

fn why_apart(host: &dyn Host, apart: Apart, posts: &[Post]) -> String {
    let original = if let Apart::Copies(index) = apart { posts[index].name.as_deref() } else { None };
    match original {
        Some(name) => say(host, "apart-copy-of", &[("name", name)]),
        None => say(host, &["apart-", apart.name()].concat(), &[]),
    }
}

#[derive(Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct StandingsView {
    /// What the span is called.
    pub title: String,
    /// Who leads, or once the span is over who won. It is empty until someone has a point.
    pub leader: String,
    pub rows: Vec<StandingView>,
    /// All of it, to share.
    pub text: String,
}

#[derive(Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct StandingView {
    pub rank: u32,
    pub name: String,
    pub points: u32,
    pub wins: u32,
    pub boards: u32,
    pub is_leader: bool,
}

impl StandingsView {
    pub fn new(host: &dyn Host, standings: Vec<Standing>, span: Span, today: Day) -> Self {
        let view = |Standing { rank, name, points, wins, boards }| StandingView {
            rank,
            name,
            points,
            wins,
            boards,
            is_leader: rank == 1 && points > 0,
        };
        let rows: Vec<_> = standings.into_iter().map(view).collect();
        let leaders: Vec<_> = rows.iter().filter(|row| row.is_leader).map(|row| row.name.as_str()).collect();
        let key =
            if span.last.is_some_and(|last| last < today) { "standings-won" } else { "standings-leading" };
        let leader = if leaders.is_empty() {
            String::new()
        } else {
            say(host, key, &[("names", &leaders.join(", "))])
        };
        let title = span_title(host, span);
        let mut text = say(host, "standings-share-title", &[("span", &title)]);
        for row in &rows {
            let key = if row.is_leader { "standings-share-leader" } else { "standings-share-row" };
            let values =
                [("rank", &*decimal(row.rank)), ("name", &row.name), ("points", &decimal(row.points))];
            text = text + "\n" + &say(host, key, &values);
        }
        Self { title, leader, rows, text }
    }
}

pub fn span_title(host: &dyn Host, span: Span) -> String {
    let [first, last] = [span.first, span.last].map(|day| day.map_or_default(|day| host.date(day)));
    let key = match (span.first, span.last) {
        (Some(day), _) if span == Span::week_of(day) => "span-week",
        (Some(_), Some(_)) => "span-between",
        (Some(_), None) => "span-since",
        (None, Some(_)) => "span-until",
        (None, None) => "span-all",
    };
    say(host, key, &[("first", &first), ("last", &last)])
}

/// Why a post's name may not be its player's.
pub fn doubt(host: &dyn Host, post: &Post) -> Option<String> {
    match &post.signed {
        Some(name) => Some(say(host, "league-signed", &[("name", name)])),
        None => post.is_sender_uncertain.then(|| say(host, "league-uncertain", &[])),
    }
}

/// The wording of `key`, filled. It is empty if the site has none.
pub fn say(host: &dyn Host, key: &str, values: &[(&str, &str)]) -> String {
    fill(&host.word(key).unwrap_or_default(), values)
}

fn title(host: &dyn Host, run: &JudgedRun) -> String {
    let mut title = board_title(host, run);
    if run.rules.has_siblings() {
        title.extend([" · ", &say(host, "league-rules", &[("version", &decimal(run.rules.version))])]);
    }
    title
}

fn board_title(host: &dyn Host, run: &JudgedRun) -> String {
    let (game, (mode, variant)) = (say(host, &["name_", run.rules.game].concat(), &[]), run.mode());
    if let Some(level) = host.level(&[mode, variant].join("/")) {
        return [game, level].join(" · ");
    }
    let worded = run.day.map(|day| host.date(day)).or_else(|| host.word(&["size-", variant].concat()));
    let variant = worded.unwrap_or_else(|| variant.chars().take(SHOWN_VARIANT).collect());
    say(host, &["league-board-", mode].concat(), &[("game", &game), ("variant", &variant)])
}
