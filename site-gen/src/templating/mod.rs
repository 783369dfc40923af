//! The site's own `templates/` and `data/`, and the Jinja that reads them. A file that the site doesn't have,
//! or hasn't changed, is the built-in one.

pub mod built_in;
mod data;
mod filters;
mod game;
mod jinja;
mod mistakes;
mod shortcodes;
mod values;

pub use game::SHORTCODE as GAME_SHORTCODE;
pub use shortcodes::Caller;
pub use values::{Markup, record, table_or_empty};

use crate::problem::{Fault, Problem, Problems, nearest};
use crate::settings::Settings;
use crate::source::{SourceFile, TEMPLATES, read_text};
use minijinja::{Environment, ErrorKind, OutputSpan, Value};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, PoisonError};

pub struct Templates {
    /// The site's own, by their names inside `templates/`.
    own: BTreeMap<String, String>,
    /// Those, and every template that leads to one of them.
    changed: BTreeSet<String>,
    /// Those of the site's own that lay out a page, as [`Self::review`] found.
    layouts_in_use: BTreeSet<String>,
    /// What the ones in use quote that may be the name of a file.
    pub mentions: Vec<String>,
    /// A page's table of contents is slow to make, so it is made only if some template may want it.
    pub use_toc: bool,
    /// `site.data`.
    pub data: Value,
    pub jinja: Environment<'static>,
    /// Each template that has run without end, with that problem. It isn't given the time again.
    endless: Mutex<BTreeMap<String, Problem>>,
}

impl Templates {
    pub fn load(files: &[SourceFile], settings: &Settings, problems: &mut Problems) -> Self {
        let read = |file: &SourceFile| {
            let name = file.name.strip_prefix(TEMPLATES)?;
            // What isn't text can't be a template, and is reported as unused.
            let text = read_text(&file.path, &file.name);
            let is_template = [".html", ".md"].iter().any(|ending| name.ends_with(ending));
            let text = if is_template { problems.take(text)? } else { text.unwrap_or_default() };
            (built_in::source(name).map(str::trim_end) != Some(text.trim_end()))
                .then(|| (name.to_owned(), text))
        };
        let own: BTreeMap<_, _> = files.iter().filter_map(read).collect();
        let data = if own.is_empty() {
            minijinja::context! {}
        } else {
            data::load(files, settings, problems)
        };
        let jinja = jinja::environment(own.clone(), settings, &data);
        let mut templates = Self {
            own,
            changed: BTreeSet::new(),
            layouts_in_use: BTreeSet::new(),
            mentions: Vec::new(),
            use_toc: false,
            data,
            jinja,
            endless: Mutex::default(),
        };
        let names = templates.own.keys().map(String::as_str).chain(built_in::public());
        let is_changed = |name: &&str| templates.reach([*name]).iter().any(|used| templates.is_own(used));
        templates.changed = names.filter(is_changed).map(String::from).collect();
        templates.use_toc = templates.mention("toc");
        templates
    }

    pub fn is_own(&self, name: &str) -> bool {
        self.own.contains_key(name)
    }

    pub fn source(&self, name: &str) -> Option<&str> {
        self.own.get(name).map(String::as_str).or_else(|| built_in::source(name))
    }

    /// Whether the site has a hand in what the template `name` gives.
    pub fn changes(&self, name: &str) -> bool {
        self.changed.contains(name)
    }

    pub fn has_own_layouts(&self) -> bool {
        self.own.keys().any(|name| name.ends_with(".html") && !name.starts_with(shortcodes::FOLDER))
    }

    /// Whether `text` stands in any of the site's own templates.
    pub fn mention(&self, text: &str) -> bool {
        self.own.values().any(|source| source.contains(text))
    }

    /// `names`, and all that they extend, include or import.
    fn reach<'a>(&'a self, names: impl IntoIterator<Item = &'a str>) -> BTreeSet<&'a str> {
        let known = || self.own.keys().map(String::as_str).chain(built_in::public());
        built_in::reach(names, |name| self.source(name), &known().collect::<Vec<_>>())
    }

    /// Checks the templates that are in use, given those that pages name or call, and reports the others.
    pub fn review(&mut self, named: &BTreeSet<String>, problems: &mut Problems) {
        let (called, named): (Vec<_>, Vec<_>) =
            named.iter().map(String::as_str).partition(|name| name.starts_with(shortcodes::FOLDER));
        let (layouts, called) = (self.reach(named.into_iter().chain(built_in::LAYOUTS)), self.reach(called));
        let mut mentions = Vec::new();
        for (name, source) in &self.own {
            if layouts.contains(name.as_str()) {
                problems.extend(
                    self.jinja.get_template(name).err().map(|error| self.explain(&error, name, None)),
                );
                problems.extend(self.stray_blocks(name, source));
                let paths = built_in::quoted(source).map(|text| text.rsplit("}}").next().unwrap_or(text));
                mentions.extend(paths.filter(|text| text.contains('.')).map(String::from));
            } else if !called.contains(name.as_str()) {
                problems.push(unused(name));
            }
        }
        (self.layouts_in_use, self.mentions) = (layouts.into_iter().map(String::from).collect(), mentions);
    }

    /// What `name` gives for `values`, and which template wrote each part of that. `jinja` is [`Self::jinja`],
    /// or a copy with more in it.
    pub fn render(
        &self,
        jinja: &Environment,
        name: &str,
        values: &Value,
    ) -> Result<(String, Vec<OutputSpan>), Problem> {
        let endless = || self.endless.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(problem) = endless().get(name) {
            return Err(problem.clone());
        }
        jinja.get_template(name).and_then(|template| template.render_with_spans(values.clone())).map_err(
            |error| {
                let problem = self.explain(&error, name, Some((jinja, values)));
                if mistakes::innermost(&error).kind() == ErrorKind::OutOfFuel {
                    endless().insert(name.to_owned(), problem.clone());
                }
                problem
            },
        )
    }

    /// Whether some page was given another's problem, in place of being rendered.
    pub fn gave_up(&self) -> bool {
        self.endless.lock().is_ok_and(|endless| !endless.is_empty())
    }

    /// Whether a page or another template may ask for `name`.
    pub fn offers(&self, name: &str) -> bool {
        self.is_own(name) || built_in::public().any(|public| public == name)
    }

    /// What is wrong with asking for the template `name`, if there is none.
    pub fn missing(&self, name: &str) -> Option<Fault> {
        let known = || self.own.keys().map(String::as_str).chain(built_in::public());
        (!self.offers(name)).then(|| {
            let fix = match nearest(name, known()) {
                Some(meant) => format!("did you mean `{meant}`?"),
                None => format!("write {TEMPLATES}{name}, or take this out"),
            };
            Fault::new(format!("there is no template `{name}`"), fix)
        })
    }
}

fn unused(name: &str) -> Problem {
    let fix = match nearest(name, built_in::public()).filter(|&meant| meant != name) {
        _ if name.starts_with(shortcodes::FOLDER) => "call it from a page, or delete it".to_owned(),
        _ if built_in::source(name).is_some() && built_in::public().all(|public| public != name) => {
            "delete it: this one can't be replaced, and `site-gen eject` copies those that can".to_owned()
        }
        Some(meant) => format!("to replace the built-in {meant}, give it that name"),
        None if name == "index.html" => "the home page's template is called home.html".to_owned(),
        None => format!("name it in a page with template = \"{name}\", include it in another, or delete it"),
    };
    Fault::new("nothing uses this template", fix).in_file(&format!("{TEMPLATES}{name}")).warning()
}
