//! League tables from pasted text: [`posts`] finds the links and their senders, a [`Referee`] verifies
//! each, [`tables`] ranks them, [`standings`] adds the tables up, and [`view`] words both.
//! `docs/leaderboards.md` gives the rules.

mod chat;
mod copies;
mod referee;
mod standings;
mod table;
pub mod view;

pub use chat::{Post, WrittenDate, days_posted, is_text_file, listed_name, posts, posts_of_all};
pub use referee::{JudgedRun, Referee, Verdict};
pub use standings::{Span, Standing, csv, standings, weeks};
pub use table::{Apart, Row, Table, tables, tables_until};
