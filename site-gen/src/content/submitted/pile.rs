//! Links, each with its verdict.

use super::{chat_file, explain, judge_all};
use crate::problem::{Fault, Problem, Problems, counted};
use crate::source::SourceFile;
use engine::league::{JudgedRun, Post, Verdict, posts_of_all};
use std::fs::File;

#[derive(Default)]
pub struct Pile {
    pub posts: Vec<Post>,
    pub verdicts: Vec<Verdict>,
}

impl Pile {
    /// Of a chat export, a form's answers or a list. Players wrote these, so a bad link stops no build.
    pub fn of_chat(file: &SourceFile, problems: &mut Problems) -> Self {
        let texts =
            problems.take(chat_file::read(File::open(&file.path), Some(&file.name))).unwrap_or_default();
        problems.extend(texts.iter().filter_map(|text| text.warning()));
        let mut posts = posts_of_all(texts.iter().map(|text| text.text.as_str()));
        let hidden: Vec<_> = posts.iter_mut().filter_map(hide_contacts).collect();
        problems.extend(hidden.first().map(|&line| {
            let cause = format!("an e-mail address or a phone number is never shown, so the tables use the link's own nickname, or no name, for {}", counted(hidden.len(), "link"));
            Fault::new(cause, "write a name in its place, or in a column called Name").at(&file.name, line as usize).warning()
        }));
        let pile = Self { verdicts: judge_all(&posts), posts };
        problems.extend(pile.rejected(&file.name));
        pile
    }

    /// One warning for all the links that don't verify.
    fn rejected(&self, file: &str) -> Option<Problem> {
        const NAMED: usize = 20;
        let rejected: Vec<_> =
            self.judged().filter_map(|(post, verdict)| Some((post, verdict.as_ref().err()?))).collect();
        let rows = rejected.iter().take(NAMED).map(|&(post, &why)| {
            format!(
                "line {}, from {}: {}",
                post.line,
                post.name.as_deref().unwrap_or("no name"),
                explain(why)[0]
            )
        });
        let &(first, &why) = rejected.first()?;
        let fault =
            Fault::new(format!("the tables leave out {}", counted(rejected.len(), "link")), explain(why)[1]);
        Some(fault.at(file, first.line as usize).warning().showing(rows.collect::<Vec<_>>().join("\n")))
    }

    /// One warning for the runs that no event takes, but for those on dailies.
    pub fn strays(&self, file: &str, is_taken: impl Fn(&str) -> bool) -> Option<Problem> {
        let is_stray = |run: &JudgedRun| run.day.is_none() && !is_taken(&run.board);
        let mut strays = self.judged().filter(|(_, verdict)| verdict.as_ref().is_ok_and(is_stray));
        let ((first, _), others) = (strays.next()?, strays.count());
        let cause = format!("no event that names this file has the board of {}", counted(others + 1, "run"));
        let fix =
            "if you changed an event's seed or level after it opened, change it back; otherwise remove them";
        Some(Fault::new(cause, fix).at(file, first.line as usize).warning())
    }

    fn judged(&self) -> impl Iterator<Item = (&Post, &Verdict)> {
        self.posts.iter().zip(&self.verdicts)
    }

    /// The runs of `other` on `board` follow these.
    pub fn add(&mut self, other: &Self, board: &str) {
        // Each text has its own way of writing dates.
        let first_text = self.posts.iter().map(|post| post.text + 1).max().unwrap_or(0);
        for (post, verdict) in
            other.judged().filter(|(_, verdict)| verdict.as_ref().is_ok_and(|run| run.board == board))
        {
            self.posts.push(Post { text: first_text + post.text, ..post.clone() });
            self.verdicts.push(verdict.clone());
        }
    }
}

/// Chats and forms call people by their phone numbers and e-mail addresses. Gives the line, if it had one.
fn hide_contacts(post: &mut Post) -> Option<u32> {
    let is_contact = |name: &mut String| {
        name.trim_start_matches('@').contains('@') || name.matches(char::is_numeric).count() >= 7
    };
    let hidden = [post.signed.take_if(is_contact), post.name.take_if(is_contact)];
    post.name = post.name.take().or_else(|| post.signed.take());
    hidden.iter().any(Option::is_some).then_some(post.line)
}
