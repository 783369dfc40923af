//! A template's mistake in the owner's terms: its file and line, and what may have been meant.

use super::{Templates, jinja};
use crate::problem::{Fault, Problem, nearest, shorten, suggest};
use crate::source::{TEMPLATES, line_at};
use minijinja::value::ValueKind;
use minijinja::{Environment, Error, ErrorKind, Value};
use std::error::Error as _;

const DOCS: &str = "docs/templates.md lists what a template can use";

/// An error in an included file comes wrapped in one for each `include` that led there.
pub(super) fn innermost(error: &Error) -> &Error {
    error.source().and_then(|source| source.downcast_ref::<Error>()).map_or(error, innermost)
}

fn keys(table: &Value) -> Vec<String> {
    let keys = table.try_iter().into_iter().flatten().filter(|_| table.kind() == ValueKind::Map);
    keys.map(|key| key.to_string()).collect()
}

/// Of a name such as `page.titel`, the first part that `top` lacks, and what there is in its place.
fn first_unknown<'p>(path: &'p str, top: &Value) -> Option<(&'p str, String)> {
    let (mut value, mut end) = (top.clone(), 0);
    for part in path.split('.') {
        let next = value.get_attr(part).unwrap_or_default();
        if next.is_undefined() {
            let names = keys(&value);
            let fix = match nearest(part, names.iter().map(String::as_str)) {
                Some(meant) => format!("did you mean `{}{meant}`?", &path[..end]),
                None if let Some(name) =
                    names.iter().find(|name| name.split(['-', ' ']).next() == Some(part)) =>
                {
                    format!("write {}[\"{name}\"]", path[..end].trim_end_matches('.'))
                }
                None if path.contains(".extra.") || end == 0 => {
                    format!("correct it, or if it may be absent, ask first: {{% if {path} %}}")
                }
                None if names.is_empty() || names.len() > 30 => DOCS.to_owned(),
                None => format!("use one of: {}", names.join(", ")),
            };
            return Some((&path[..end + part.len()], fix));
        }
        (value, end) = (next, end + part.len() + 1);
    }
    None
}

/// The dotted names in `code`.
fn paths(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && !"_.".contains(c))
        .filter(|path| path.starts_with(char::is_alphabetic))
}

/// Each block of `source`: its name, its offset, and how many others it is inside.
fn blocks(source: &str) -> impl Iterator<Item = (&str, usize, usize)> {
    let mut open = 0_usize;
    source.match_indices("{%").filter_map(move |(offset, _)| {
        let mut words = source[offset..]
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .filter(|word| !word.is_empty());
        match words.next()? {
            "block" => open += 1,
            "endblock" => {
                open = open.saturating_sub(1);
                return None;
            }
            _ => return None,
        }
        Some((words.next()?, offset, open - 1))
    })
}

impl Templates {
    /// `rendering` is the template that was asked for, and `given` what it had to work with.
    pub(super) fn explain(
        &self,
        error: &Error,
        rendering: &str,
        given: Option<(&Environment, &Value)>,
    ) -> Problem {
        let error = innermost(error);
        let name = error.name().unwrap_or(rendering);
        let source = self.source(name).unwrap_or_default();
        let detail = error.detail().map_or_else(|| error.kind().to_string(), String::from);
        let fault = match error.kind() {
            ErrorKind::UndefinedError => {
                let place =
                    error.range().filter(|place| source.get(place.clone()).is_some()).unwrap_or_default();
                // The place may be only the last part of a name, or a filter that it was given to.
                let before = source[..place.start]
                    .trim_end()
                    .strip_suffix('|')
                    .map_or(&source[..place.start], str::trim_end);
                let start = before.trim_end_matches(|c: char| c.is_alphanumeric() || "_.".contains(c)).len();
                undefined(&source[start..place.end], given)
            }
            ErrorKind::OutOfFuel => Fault::new(
                format!("this template takes over {} steps for one page", jinja::FUEL),
                "look for a loop that is far longer than it was meant to be",
            ),
            _ if detail.contains("recursion limit") || detail.contains("cycle") => {
                Fault::new("templates or macros use each other without end", "break the circle")
            }
            _ if let Some(fix) =
                habit(source.lines().nth(error.line().unwrap_or(1) - 1).unwrap_or_default(), &detail) =>
            {
                Fault::new(detail, fix)
            }
            ErrorKind::SyntaxError => Fault::new(
                format!("invalid template: {detail}"),
                "close each {{ with }} and each {% with %}, end each block, and use straight quotes",
            ),
            ErrorKind::TemplateNotFound
                if let Some(fault) = detail.split(['"', '\'']).nth(1).and_then(|name| self.missing(name)) =>
            {
                fault
            }
            _ => Fault::new(detail, DOCS),
        };
        fault.at(&format!("{TEMPLATES}{name}"), error.line().unwrap_or(1)).quoting(source)
    }

    /// A block that the extended template doesn't have would be left out without a word.
    pub(super) fn stray_blocks(&self, name: &str, source: &str) -> Vec<Problem> {
        let Some(parent) = source.split_once("extends ").and_then(|(_, rest)| rest.split(['"', '\'']).nth(1))
        else {
            return Vec::new();
        };
        let above = self.reach([parent]).into_iter().filter_map(|name| self.source(name));
        let known: Vec<_> = above.flat_map(blocks).map(|(block, ..)| block).collect();
        let strays = blocks(source)
            .filter(|(block, _, depth)| *depth == 0 && !known.is_empty() && !known.contains(block));
        let problem = |(block, offset, _)| {
            let fault = Fault::new(
                format!("{parent} has no block `{block}`, so this would not show"),
                suggest(block, &known),
            );
            fault.at(&format!("{TEMPLATES}{name}"), line_at(source, offset))
        };
        strays.map(problem).collect()
    }

    /// `{% if page.titel %}` would pass as false, so the names under `page` and `site` are looked up in advance.
    /// `known` has those two.
    pub fn misspelt_names(&self, known: &Value) -> Vec<Problem> {
        let mut problems = Vec::new();
        for (name, source) in self.own.iter().filter(|(name, _)| self.layouts_in_use.contains(*name)) {
            let used =
                self.jinja.get_template(name).map_or_default(|template| template.undeclared_variables(true));
            for path in used.iter().filter(|path| path.starts_with("page.") || path.starts_with("site.")) {
                let depth = if path.starts_with("site.data.") { 3 } else { 2 };
                let path = path.match_indices('.').nth(depth - 1).map_or(&**path, |(dot, _)| &path[..dot]);
                let Some((unknown, fix)) = first_unknown(path, known) else { continue };
                let line = line_at(source, source.find(unknown).unwrap_or(0));
                problems.push(no_such(unknown, fix).at(&format!("{TEMPLATES}{name}"), line).quoting(source));
            }
        }
        problems
    }
}

/// What to write in place of Go's or Tera's way of saying something on `line`.
fn habit(line: &str, detail: &str) -> Option<&'static str> {
    let habits = [
        ("{{ .", "this is Jinja, not Go: write {{ page.title }}"),
        ("{% end %}", "say what ends: {% endif %}, {% endfor %} or {% endblock %}"),
        (
            "get_url(",
            "write the address itself, as in href=\"/about/\": it is checked, and gets the sub-path",
        ),
        ("get_section(", "write pages_in(\"blog\")"),
        ("(value=", "write default(\"text\")"),
        ("date(", "write page.date, or its iso or year; date_format under [wording] sets the form"),
    ];
    let typed = habits.into_iter().find(|(habit, _)| line.contains(habit)).map(|(_, fix)| fix);
    typed.or(detail
        .contains("not iterable")
        .then_some("to go through a table, write {% for key, value in table|items %}"))
}

fn no_such(name: &str, fix: String) -> Fault {
    let fix = match name {
        "body" => "give the call a body, and close it with {{< /name >}} or {% end %}".to_owned(),
        _ if name.starts_with("config") => "the settings are under `site`, as in site.title".to_owned(),
        _ => fix,
    };
    Fault::new(format!("`{}` has no value", shorten(name, 80)), fix)
}

fn undefined(code: &str, given: Option<(&Environment, &Value)>) -> Fault {
    let top = given.map(|(jinja, values)| {
        minijinja::value::merge_maps([Value::from_pairs(jinja.globals()), values.clone()])
    });
    let path = paths(code).next().unwrap_or(code);
    match top.and_then(|top| first_unknown(path, &top)) {
        // The first part may be a loop's own name, which only the template knows.
        Some((unknown, fix)) if unknown.contains('.') || unknown == path || fix.starts_with("did") => {
            no_such(unknown, fix)
        }
        _ => no_such(code, format!("correct it; {DOCS}")),
    }
}
