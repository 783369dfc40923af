//! Reads the hall of fame's file: a name and a link on each line.

use super::{Pile, explain, judge_all};
use crate::problem::{Fault, Problem, shorten};
use engine::code::link;
use engine::league::{JudgedRun, Post, listed_name, posts};
use engine::verify::Rejection;
use rustc_hash::FxHashMap;

pub const FILE: &str = "content/hall-of-fame.txt";

/// The hall is one page, which should stay within a few megabytes.
const MAX_LINKS: usize = 10_000;
const FORMAT: &str =
    "write one whole link a line, like `Ana: https://example.org/daily/#c=…`, or start a comment with #";

impl Pile {
    pub fn of_hall(text: &str, problems: &mut Vec<Problem>) -> Self {
        let lines: Vec<_> = text.lines().map(str::trim).collect();
        let at = |fault: Fault, line: u32| {
            fault
                .at(FILE, line as usize)
                .showing(format!("{line} | {}", shorten(lines[line as usize - 1], 120)))
        };
        let is_entry = |line: &str| line.starts_with("#c=") || !line.is_empty() && !line.starts_with('#');
        for (number, _) in (1..).zip(&lines).filter(|(_, line)| !is_entry(line) && hides_entry(line)) {
            let cause = "this line starts with #, so it is a comment and its link is left out";
            let fix = "remove the # to enter the run, or put a space after it to keep the comment";
            problems.push(at(Fault::new(cause, fix), number).warning());
        }
        let mut posts = Vec::new();
        for (index, (number, line)) in (1..).zip(&lines).filter(|(_, line)| is_entry(line)).enumerate() {
            if index == MAX_LINKS {
                let cause = format!("the hall of fame is over its limit of {MAX_LINKS} links");
                problems.push(at(Fault::new(cause, "remove the oldest, or the lowest ranked"), number));
                break;
            }
            match entry(line) {
                Ok(post) => posts.push(Post { line: number, ..post }),
                Err(cause) => problems.push(at(Fault::new(cause, FORMAT), number)),
            }
        }
        let verdicts = judge_all(&posts);
        let mut first_lines = FxHashMap::default();
        for (post, verdict) in posts.iter().zip(&verdicts) {
            // Each player may find the same solution to a puzzle.
            let key = |run: &JudgedRun| (run.identity.clone(), post.name.clone().filter(|_| run.is_puzzle));
            match verdict.as_ref().map(|run| *first_lines.entry(key(run)).or_insert(post.line)) {
                Err(&rejection) => problems.push(at(unverified(rejection), post.line)),
                Ok(first) if first != post.line => {
                    let cause = format!("this run is already on line {first}, and counts only there");
                    problems.push(at(Fault::new(cause, "remove this line"), post.line).warning());
                }
                Ok(_) => {}
            }
        }
        Self { posts, verdicts }
    }
}

fn unverified(rejection: Rejection) -> Fault {
    let [cause, fix] = explain(rejection);
    let first =
        if rejection == Rejection::Damaged { "check that all of it is on this line, or " } else { "" };
    Fault::new(cause, [first, fix].concat())
}

/// A line's link, named by the rest of the line, or else by its own nickname.
fn entry(line: &str) -> Result<Post, &'static str> {
    let [post] = posts(line).try_into().map_err(|found: Vec<_>| {
        if found.is_empty() {
            "there is no challenge link on this line"
        } else {
            "this line has more than one link"
        }
    })?;
    // A chat's line may say anything, but here all that isn't the link is the name.
    let post = Post { code: post.code, name: link::first_nickname(line), date: post.date, ..Post::default() };
    Ok(match listed_name(line) {
        Some(name) => post.sent_by(name),
        None => post,
    })
}

/// Whether a comment looks like an entry with its rank or a tag in front, as in `#1 Dee: LINK`.
fn hides_entry(comment: &str) -> bool {
    !comment.trim_start_matches('#').starts_with(char::is_whitespace) && !posts(comment).is_empty()
}
