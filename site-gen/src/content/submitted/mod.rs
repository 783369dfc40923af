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

/// The verdict on each post, in order. Each thread takes one long share, so that it builds a board once.
pub fn judge_all(posts: &[Post]) -> Vec<Verdict> {
    let shares = posts.par_chunks(posts.len().div_ceil(rayon::current_num_threads()).max(1));
    let judge = |share: &[Post]| {
        let mut referee = Referee::default();
        share.iter().map(|post| referee.judge(&post.code)).collect::<Vec<_>>()
    };
    shares.flat_map_iter(judge).collect()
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
