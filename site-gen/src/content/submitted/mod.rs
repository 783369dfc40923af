//! Links that players have sent in: the hall of fame's file, and chats. Finding and judging them is the
//! engine's work.

pub mod chat_file;
mod hall;
mod pile;

pub use hall::FILE as HALL_FILE;
pub use pile::Pile;

use engine::league::{Post, Referee, Verdict};
use engine::verify::Rejection;
use rayon::prelude::*;

/// How many links one referee judges, and so the most boards that it keeps.
const LARGEST_SHARE: usize = 256;

/// The verdict on each post, in order. They are judged board by board, so that a board is built about once, and not kept.
pub fn judge_all(posts: &[Post]) -> Vec<Verdict> {
    let mut verdicts = vec![Err(Rejection::Damaged); posts.len()];
    let mut cases: Vec<_> = posts.iter().zip(&mut verdicts).collect();
    cases.par_sort_by_cached_key(|(post, _)| Referee::board_order(&post.code));
    let share = posts.len().div_ceil(rayon::current_num_threads()).clamp(1, LARGEST_SHARE);
    cases.par_chunks_mut(share).for_each(|cases| {
        let mut referee = Referee::default();
        cases.iter_mut().for_each(|(post, verdict)| **verdict = referee.judge(&post.code));
    });
    verdicts
}

/// What is wrong with a link, and what can be done about it, for a terminal.
pub fn explain(rejection: Rejection) -> [&'static str; 2] {
    match rejection {
        Rejection::Damaged => ["this link is cut off or damaged", "ask for it again, or for a replay file"],
        Rejection::DoesNotReplay => {
            ["this link's run doesn't replay to the result that it claims", "leave it out"]
        }
        Rejection::Newer => ["this link needs a newer site-gen", "update site-gen"],
    }
}
