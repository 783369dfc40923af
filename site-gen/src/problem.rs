//! What is wrong with a site, in the owner's terms: the file, the line, the cause and the fix.
//! Every stage adds to one list, so that a run reports everything at once.

use std::fmt::{self, Display};
use std::io::Write;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Warning,
    Error,
}

/// A cause and its fix, before it is known where they apply.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fault {
    pub cause: String,
    pub fix: String,
}

impl Fault {
    pub fn new(cause: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { cause: cause.into(), fix: fix.into() }
    }

    /// An error in `file`, which is named relative to the site's folder.
    pub fn in_file(self, file: &str) -> Problem {
        Problem { severity: Severity::Error, file: file.into(), line: None, fault: self, excerpt: None }
    }

    pub fn at(self, file: &str, line: usize) -> Problem {
        Problem { line: Some(line), ..self.in_file(file) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    pub severity: Severity,
    pub file: Box<str>,
    pub line: Option<usize>,
    pub fault: Fault,
    /// The offending text, drawn under the cause.
    pub excerpt: Option<Box<str>>,
}

impl Problem {
    pub fn io(path: impl AsRef<Path>, action: &str, error: &std::io::Error) -> Self {
        Fault::new(format!("cannot {action}: {error}"), "check the path, its permissions and the free space")
            .in_file(&path.as_ref().display().to_string())
    }

    pub fn with_severity(self, severity: Severity) -> Self {
        Self { severity, ..self }
    }

    pub fn warning(self) -> Self {
        self.with_severity(Severity::Warning)
    }

    pub fn showing(self, excerpt: impl Into<Box<str>>) -> Self {
        Self { excerpt: Some(excerpt.into()), ..self }
    }

    /// With one more row under what it shows.
    pub fn noting(self, row: &str) -> Self {
        let rows = self.excerpt.as_deref().into_iter().chain([row]).collect::<Vec<_>>().join("\n");
        self.showing(rows)
    }

    /// Shows this problem's line of `text`, the whole file.
    pub fn quoting(self, text: &str) -> Self {
        match self.line.and_then(|line| Some((line, text.lines().nth(line.checked_sub(1)?)?))) {
            Some((number, line)) => self.showing(format!("{number} | {}", shorten(line, 120))),
            None => self,
        }
    }
}

impl Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let label = if self.severity == Severity::Error { "error" } else { "warning" };
        let line = self.line.map_or_default(|line| format!(":{line}"));
        let mut text = format!("{label}: {}{line}: {}\n", self.file, shorten(&self.fault.cause, 1000));
        for row in self.excerpt.iter().flat_map(|excerpt| excerpt.lines()) {
            text += &format!("    {row}\n");
        }
        text += &format!("  fix: {}\n", self.fault.fix);
        // Problems quote the owner's files, which must not be able to drive the terminal.
        f.write_str(&text.replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), "\u{fffd}"))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Problems(Vec<Problem>);

impl Problems {
    pub fn push(&mut self, problem: Problem) {
        self.0.push(problem);
    }

    /// The value, or `None` with the problem recorded.
    pub fn take<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.push(problem)).ok()
    }

    pub fn count(&self, severity: Severity) -> usize {
        self.distinct().iter().filter(|problem| problem.severity == severity).count()
    }

    /// These, as warnings to go on with or as the reason to stop.
    pub fn unless_errors(self) -> Result<Self, Self> {
        if self.0.iter().any(|problem| problem.severity == Severity::Error) { Err(self) } else { Ok(self) }
    }

    /// In order. A template's mistake comes up on each of its pages, and counts once.
    fn distinct(&self) -> Vec<&Problem> {
        let mut sorted: Vec<_> = self.0.iter().collect();
        sorted.sort();
        sorted.dedup_by_key(|problem| (problem.severity, &problem.file, problem.line, &problem.fault));
        sorted
    }

    pub fn iter(&self) -> impl Iterator<Item = &Problem> {
        self.0.iter()
    }
}

impl Extend<Problem> for Problems {
    fn extend<I: IntoIterator<Item = Problem>>(&mut self, problems: I) {
        self.0.extend(problems);
    }
}

impl FromIterator<Problem> for Problems {
    fn from_iter<I: IntoIterator<Item = Problem>>(problems: I) -> Self {
        Self(problems.into_iter().collect())
    }
}

impl IntoIterator for Problems {
    type Item = Problem;
    type IntoIter = std::vec::IntoIter<Problem>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

/// Warnings come first, so that the errors are what stays on the screen.
impl Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.distinct().iter().try_for_each(|problem| writeln!(f, "{problem}"))
    }
}

/// Writes to standard error. If that is closed there is no one left to tell, and the work goes on.
pub fn tell(text: &str) {
    let _ = std::io::stderr().write_all(text.as_bytes());
}

/// The candidate that `word` was most likely meant to be, if any is close.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    // Of a path, only the last part says how much may have been mistyped.
    let name = word.trim_end_matches(".md").trim_end_matches('/').rsplit('/').next().unwrap_or_default();
    let reach = (name.len() / 3).clamp(1, 4);
    candidates
        .into_iter()
        .filter(|candidate| candidate.len().abs_diff(word.len()) <= reach)
        .map(|candidate| (strsim::osa_distance(&word, &candidate.to_lowercase()), candidate))
        .filter(|&(distance, _)| distance <= reach)
        .min()
        .map(|(_, candidate)| candidate)
}

/// The fix for a `word` that is not one of `valid`.
pub fn suggest(word: &str, valid: &[&str]) -> String {
    match nearest(word, valid.iter().copied()) {
        Some(candidate) => format!("did you mean `{candidate}`?"),
        None if valid.is_empty() => "remove it".to_owned(),
        None if valid.len() > 30 => "remove it, or look up its spelling in the documentation".to_owned(),
        None => format!("use one of: {}", valid.join(", ")),
    }
}

/// `text`, cut to at most `limit` characters and an ellipsis.
pub fn shorten(text: &str, limit: usize) -> String {
    // A text of so few bytes needs no counting.
    match (text.len() > limit).then(|| text.char_indices().nth(limit)).flatten() {
        Some((end, _)) => format!("{}…", text[..end].trim_end()),
        None => text.to_owned(),
    }
}

/// "1 page", "2 pages".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
