//! Reads the hall of fame's file: a name and a link on each line.

use crate::league::{explain, judge_all};
use crate::problem::{Fault, Problem, shorten};
use engine::league::{Post, Verdict, clean_name, posts};
use engine::verify::Rejection;
use rustc_hash::FxHashMap;

pub const FILE: &str = "content/hall-of-fame.txt";

/// The hall is one page, which should stay within a few megabytes.
const MAX_LINKS: usize = 10_000;
const FORMAT: &str =
    "write one whole link a line, like `Ana: https://example.org/daily/#c=…`, or start a comment with #";

pub struct Hall {
    pub posts: Vec<Post>,
    pub verdicts: Vec<Verdict>,
}

impl Hall {
    pub fn parse(text: &str, problems: &mut Vec<Problem>) -> Self {
        let lines: Vec<_> = text.lines().map(str::trim).collect();
        let at = |fault: Fault, line: u32| {
            fault
                .at(FILE, line as usize)
                .showing(format!("{line} | {}", shorten(lines[line as usize - 1], 120)))
        };
        let is_entry = |line: &str| line.starts_with("#c=") || !line.is_empty() && !line.starts_with('#');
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
            match verdict.as_ref().map(|entry| *first_lines.entry(&entry.identity).or_insert(post.line)) {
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
    // A name may stand right against its link.
    let spaced = line.replacen("https://", " https://", 1).replacen("http://", " http://", 1);
    let words: Vec<_> = spaced.split_whitespace().filter(|word| posts(word).is_empty()).collect();
    let name = clean_name(words.join(" ").trim_matches([' ', ':', ',', ';', '-', '–', '—', '<', '"']));
    Ok(Post { name: name.or(post.name), ..post })
}
