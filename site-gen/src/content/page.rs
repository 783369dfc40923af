//! A Markdown page: its front matter, its address and its rendered body.

use super::address::{self, is_index, stem};
use super::challenge::{self, Challenge};
use super::front_matter::{self, Split};
use super::subject::Subject;
use super::visibility::{self, Visibility};
use crate::images::clean_data_urls;
use crate::markdown::{self, Prose};
use crate::problem::Problem;
use crate::route::{Route, folder_of, is_external, title_from_name};
use crate::settings::{Address, Alphabet, Settings};
use crate::source::date::{self, Date};
use crate::source::{Document, Fields, line_at};
use crate::templating::{Caller, Templates, table_or_empty};
use minijinja::{Value, context};
use std::cmp::{Ordering, Reverse};
use std::sync::Arc;

#[derive(Clone, Default)]
pub struct Page {
    /// The file's name from the site's folder.
    pub source: Arc<str>,
    /// The same without a language's mark, which it shares with its translations.
    pub name: Arc<str>,
    pub route: Route,
    /// The address that its name gives, whatever its front matter says.
    pub named_route: Route,
    pub title: String,
    /// The page's own, or else its opening words.
    pub description: String,
    pub has_own_description: bool,
    pub date: Option<Date>,
    pub updated: Option<Date>,
    pub(super) visibility: Visibility,
    pub weight: Option<i32>,
    pub tags: Vec<String>,
    pub authors: Vec<String>,
    pub aliases: Vec<Route>,
    /// Where its visitors are sent, in place of seeing it.
    pub redirect: Option<Address>,
    pub layout: Layout,
    pub extra: Value,
    pub picture: Option<Address>,
    pub picture_alt: String,
    pub picture_credit: String,
    pub prose: Prose,
    /// What may be the names of files, under keys that mean nothing to us.
    pub mentions: Vec<String>,
    /// Present on the collection's pages.
    pub subject: Option<Box<Subject>>,
    pub challenge: Option<Arc<Challenge>>,
    pub(super) ignored_keys: Vec<String>,
    /// The templates of the shortcodes that it calls.
    pub shortcodes: Vec<String>,
}

/// What a page asks of how it is shown. A folder's own page hands the last two down.
#[derive(Clone, Default)]
pub struct Layout {
    pub template: Option<Address>,
    /// Whether its list has a feed.
    pub feed: Option<bool>,
    pub page_template: Option<Address>,
    pub toc: Option<bool>,
}

impl Layout {
    fn read(fields: &mut Fields) -> Self {
        // Other generators' themes put tables under this key.
        let has_toc = fields.peek("toc").and_then(crate::source::as_flag).is_some();
        Self {
            template: Address::read(fields, "template"),
            feed: fields.flag("generate_feeds"),
            page_template: Address::read(fields, "page_template"),
            toc: has_toc.then(|| fields.flag("toc")).flatten(),
        }
    }
}

impl Page {
    /// A page with mistakes still has an address, so that links to it are not reported as well.
    pub fn parse(
        source: &Arc<str>,
        text: &str,
        settings: &Settings,
        templates: &Templates,
        problems: &mut Vec<Problem>,
    ) -> Self {
        let cleaned = clean_data_urls(text.as_bytes()).and_then(|bytes| String::from_utf8(bytes).ok());
        let text = cleaned.as_deref().unwrap_or(text);
        let split = front_matter::split(text).unwrap_or_else(|(offset, fault)| {
            problems.push(fault.at(source, line_at(text, offset)));
            Split { body_start: text.len(), ..Split::NONE }
        });
        let mut page = Self::named(source.clone(), settings);
        let cut = front_matter::cut_texts(text, &split);
        problems.extend(cut.map(|(offset, fault)| fault.at(source, line_at(text, offset)).warning()));
        let document = Document::new(source, text, split.block, split.syntax);
        if let Some(fields) = document.fields() {
            page.read(fields, settings);
        }
        problems.extend(document.into_problems());

        problems.extend(
            challenge::misplaced(text, split.body_start)
                .map(|(line, fault)| fault.at(source, line).warning()),
        );

        let about = || context! { title => &page.title, url => format!("/{}", page.route), extra => table_or_empty(&page.extra) };
        let caller = Caller::new(templates, source, &about);
        let needs_title = page.title.is_empty();
        let context = markdown::Context {
            shortcodes: Some(&caller),
            first_line: line_at(text, split.body_start),
            needs_title,
            word: &|key| settings.wording[key].to_owned(),
        };
        let body = markdown::render(&text[split.body_start..], context)
            .map_err(|(line, fault)| problems.push(fault.at(source, line)))
            .unwrap_or_default();
        problems.extend(caller.problems.take());
        page.shortcodes = caller.used.take().into_iter().collect();
        let warnings = body.warnings.into_iter().chain(settings.policy.blocked_scripts(&body.prose));
        problems.extend(warnings.map(|(line, fault)| fault.at(source, line).warning()));
        if needs_title {
            page.title = body.title.unwrap_or_else(|| page.title_from_source(settings));
        }
        page.has_own_description = !page.description.is_empty();
        if !page.has_own_description {
            let first_fact = || Some(page.subject.as_ref()?.facts.first()?.text.clone());
            page.description = Some(body.prose.summary())
                .filter(|text| !text.is_empty())
                .or_else(first_fact)
                .unwrap_or_default();
        }
        Self { prose: body.prose, ..page }
    }

    /// An empty page, where the name `source` puts it.
    pub(super) fn named(source: Arc<str>, settings: &Settings) -> Self {
        let (mark, unmarked) = settings.languages.mark_of(&source);
        let name = if mark.is_some() { unmarked.into() } else { source.clone() };
        let route = address::named_route(&name);
        Self { source, name, named_route: route.clone(), route, ..Self::default() }
    }

    /// The page of a folder that has no `_index.md`.
    pub fn for_folder(source: &str, route: Route, title: String) -> Self {
        Self {
            source: source.into(),
            name: source.into(),
            named_route: route.clone(),
            route,
            title,
            ..Self::default()
        }
    }

    fn read<'d>(&mut self, mut fields: Fields<'d>, settings: &'d Settings) {
        let within =
            |folder: &Route| self.route != *folder && self.route.as_str().starts_with(folder.as_str());
        let collection = settings.collection.as_ref().filter(|collection| within(&collection.route));
        self.title = fields.parsed("title", markdown::without_remarks).unwrap_or_default();
        self.description = fields.parsed("description", markdown::without_remarks).unwrap_or_default();
        self.visibility = Visibility::read(&mut fields);
        self.read_addresses(&mut fields, settings);
        self.date = fields
            .parsed("date", date::parse)
            .or(self.visibility.own.opens)
            .or_else(|| address::date_in_name(&self.name))
            .or_else(|| address::date_in_route(&self.route).filter(|_| self.route != self.named_route));
        self.visibility.date = self.date;
        self.updated = fields.parsed("updated", date::parse).or(fields.parsed("lastmod", date::parse));
        self.weight = fields.number("weight", i32::MIN..=i32::MAX);
        self.picture = Address::read(&mut fields, "picture");
        self.picture_alt = fields.text("picture_alt").unwrap_or_default();
        self.picture_credit = fields.text("picture_credit").unwrap_or_default();
        self.tags = fields.names("tags");
        self.layout = Layout::read(&mut fields);
        self.read_authors(&mut fields);
        self.subject = collection.map(|collection| Subject::read(&mut fields, collection).into());
        visibility::reject_misplaced(&fields);
        // A text under this key is the owner's own.
        let has_challenge = fields.has("challenge") && !fields.has_texts("challenge");
        if has_challenge {
            self.challenge = Challenge::read(&self.source, fields.table("challenge"), settings).map(Arc::new);
        }
        challenge::reject_strays(&fields, has_challenge);
        let may_be_file = |text: &&str| text.contains('.') && text.len() < 256 && !is_external(text);
        self.mentions =
            fields.leftovers().iter().map(|left| left.text).filter(may_be_file).map(String::from).collect();
        let tables: Vec<_> = ["params", "extra"].into_iter().filter(|key| fields.has_table(key)).collect();
        if !tables.is_empty() {
            self.extra = fields.free_table(&tables);
        }
        if collection.is_some() {
            return fields.finish();
        }
        if fields.has("taxonomies") {
            let mut taxonomies = fields.table("taxonomies");
            self.tags.extend(taxonomies.names("tags"));
            self.read_authors(&mut taxonomies);
            self.ignored_keys.extend(taxonomies.into_unused().map(|key| format!("taxonomies.{key}")));
        }
        self.ignored_keys.extend(fields.into_unused());
    }

    fn read_authors(&mut self, fields: &mut Fields) {
        for key in ["authors", "author"] {
            let names = if fields.has_texts(key) { fields.texts(key) } else { Vec::new() };
            self.authors
                .extend(names.into_iter().filter(|name| !self.authors.contains(name)).collect::<Vec<_>>());
        }
    }

    fn read_addresses(&mut self, fields: &mut Fields, settings: &Settings) {
        let undated = || address::undated_slug(&self.route).filter(|_| !settings.dated_addresses);
        if let (Some(slug), Some(parent)) =
            (fields.parsed("slug", address::slug).or_else(undated), self.route.parent())
        {
            self.route = Route::new(&format!("{parent}{slug}/"));
        }
        // Zola and Hugo each have a key for the whole address.
        for key in ["path", "url"] {
            if let Some(route) = fields.parsed(key, Route::typed) {
                self.route = route;
            }
        }
        for key in ["aliases", "redirect_from"] {
            self.aliases.extend(fields.each_parsed(key, |text| address::alias(text, &self.route)));
        }
        let line = fields.line("redirect_to");
        self.redirect =
            fields.parsed("redirect_to", address::redirect).map(|target| Address { target, line });
    }

    fn title_from_source(&self, settings: &Settings) -> String {
        match folder_of(&self.source).trim_end_matches('/').rsplit_once('/') {
            _ if !is_index(&self.name) => title_from_name(stem(&self.name)),
            Some((_, folder)) => title_from_name(folder),
            None => settings.title.clone(),
        }
    }

    /// What its front matter points at.
    pub fn addresses(&self) -> impl Iterator<Item = &Address> {
        self.picture.iter().chain(&self.redirect)
    }

    /// The folder whose list it is in, by the address that the folder's name gives.
    pub fn folder(&self) -> Option<&str> {
        self.named_route.parent()
    }

    /// The order of lists: lightest first, then newest first, then events as they open, then by title.
    pub fn list_order(&self, other: &Self, alphabet: &Alphabet) -> Ordering {
        let rank = |page: &Self| {
            let opens = page.challenge.as_ref().and_then(|challenge| Some(challenge.opens?.written));
            (page.weight.is_none(), page.weight, Reverse(page.date), opens)
        };
        rank(self)
            .cmp(&rank(other))
            .then_with(|| alphabet.compare(&self.title, &other.title))
            .then_with(|| self.route.cmp(&other.route))
    }
}
