//! Splits a page into its front matter and its body. Only a whole line is a delimiter.

use crate::problem::Fault;
use crate::source::Syntax;
use std::ops::Range;

#[derive(Debug, PartialEq, Eq)]
pub struct Split {
    pub syntax: Syntax,
    /// Empty if the page has no front matter.
    pub block: Range<usize>,
    pub body_start: usize,
}

impl Split {
    pub const NONE: Self = Self { syntax: Syntax::Toml, block: 0..0, body_start: 0 };
}

/// The error comes with the offset of the line that opened the front matter.
pub fn split(text: &str) -> Result<Split, (usize, Fault)> {
    let mut end = 0;
    let mut lines = text.split_inclusive('\n').map(|line| {
        end += line.len();
        (line.trim_end(), end - line.len()..end)
    });
    let Some((first, opening)) = lines.find(|(line, _)| !line.is_empty()) else { return Ok(Split::NONE) };
    let (delimiter, syntax) = match first.trim_start() {
        "+++" => ("+++", Syntax::Toml),
        "---" => ("---", Syntax::Yaml),
        _ => {
            let key_before =
                |sign| first.split_once(sign).map(|(key, _)| key.trim()).filter(|key| !key.contains(' '));
            // `title: A` over `---` is valid Markdown too, but hardly meant as a heading.
            let closing = key_before('=')
                .map(|_| "+++")
                .or(key_before(':').filter(|&key| key == "title").map(|_| "---"));
            return match closing.filter(|&closing| lines.any(|(line, _)| line == closing)) {
                Some(missing) => {
                    let fix = format!("start the file with a line that holds only {missing}");
                    Err((opening.start, Fault::new("this front matter is closed but never opened", fix)))
                }
                None => Ok(Split::NONE),
            };
        }
    };
    // An indented `---` belongs to a YAML value.
    match lines.find(|&(line, _)| line == delimiter || line == first) {
        Some((_, closing)) => {
            Ok(Split { syntax, block: opening.end..closing.start, body_start: closing.end })
        }
        None => {
            let fix = format!("end it with a line that holds only {delimiter}");
            Err((opening.start, Fault::new("the front matter that starts here is never closed", fix)))
        }
    }
}
