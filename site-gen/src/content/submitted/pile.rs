//! Links, each with its verdict.

use super::{chat_file, explain, judge_all};
use crate::problem::{Fault, Problem, Problems, counted};
use crate::source::SourceFile;
use engine::league::{Post, Verdict, posts_of_all};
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
        let posts = posts_of_all(texts.iter().map(|text| text.text.as_str()));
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
