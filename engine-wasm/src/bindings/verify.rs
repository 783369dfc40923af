//! What `/verify/` calls: every game's verifier and the league table, without play.
//! `web/js/verify/league.js` has the shapes of its JSON as types.

use crate::code::link;
use crate::day::Day;
use crate::game::Best;
use crate::json::{Value, object};
use crate::league::{Post, Referee, Row, Table, Verdict, posts, tables};
use wasm_bindgen::prelude::wasm_bindgen;

/// The links of one text. They are verified one call at a time, so that a page can breathe between.
#[wasm_bindgen]
pub struct League {
    posts: Vec<Post>,
    verdicts: Vec<Verdict>,
    referee: Referee,
}

#[wasm_bindgen]
impl League {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> League {
        Self { posts: posts(text), verdicts: Vec::new(), referee: Referee::default() }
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
    pub fn report(&self, today: &str) -> String {
        let tables = tables(&self.verdicts, Day::parse(today).unwrap_or(Day::FIRST));
        let tables: Vec<_> = tables.iter().map(|table| self.table(table)).collect();
        let rejected = self.posts.iter().zip(&self.verdicts).filter_map(|(post, verdict)| {
            let reason = verdict.as_ref().err()?.name();
            Some(Object(object(&[("line", &post.line), ("name", &post.name), ("reason", &reason)])))
        });
        object(&[("tables", &tables.as_slice()), ("rejected", &rejected.collect::<Vec<_>>().as_slice())])
    }

    fn table(&self, table: &Table) -> Object {
        let (entry, (mode, variant)) = (table.sample(), table.sample().mode());
        Object(object(&[
            ("game", &entry.game.name()),
            ("mode", &mode),
            ("variant", &variant),
            ("timed", &(entry.best == Best::Lowest)),
            ("open", &table.is_open),
            ("rows", &table.rows.iter().map(|row| self.row(row)).collect::<Vec<_>>().as_slice()),
        ]))
    }

    fn row(&self, row: &Row) -> Object {
        let (post, entry) = (&self.posts[row.first], row.entry);
        Object(object(&[
            ("rank", &row.rank),
            ("name", &post.name),
            ("par", &entry.is_par),
            ("result", &entry.shown_result()),
            ("medal", &entry.medal),
            ("repeats", &(row.repeats.len() as u32)),
            ("fragment", &link::fragment(&post.code)),
        ]))
    }
}

/// An object that is JSON already.
struct Object(String);

impl Value for Object {
    fn write(&self, out: &mut String) {
        out.push_str(&self.0);
    }
}
