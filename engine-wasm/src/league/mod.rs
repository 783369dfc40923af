//! League tables from pasted text: [`posts`] finds the links, a [`Referee`] verifies each, and
//! [`tables`] ranks them. `docs/leaderboards.md` gives the rules.

mod chat;
mod name;
mod referee;
mod table;

pub use chat::{Post, posts};
pub use name::{MAX_NAME, clean_name};
pub use referee::{Entry, Referee, Verdict};
pub use table::{Row, Table, tables};
