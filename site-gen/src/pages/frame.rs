//! Makes a page's [`PageModel`], and in it the head: the tags that the content policy, the games, offline
//! use and link previews depend on, which reach a layout as ready HTML.

use super::assets::imports_of;
use super::context::Context;
use super::model::{LanguageLink, Link, PageModel, Teaser, Text};
use super::offline;
use super::render::render;
use super::{event, feed};
use crate::content::Page;
use crate::templating::{GAME_SHORTCODE, Markup};
use askama::Template;
use serde::Serialize;
use std::borrow::Cow;

/// What a page asks of its head. [`Frame::new`] gives what an ordinary one needs.
pub struct Frame<'a, 'files> {
    /// Where the text comes from.
    pub text: Option<&'a Page>,
    pub title: &'a str,
    pub description: &'a str,
    /// The absolute URL of the preview picture.
    pub picture: Cow<'a, str>,
    pub is_article: bool,
    /// A browser's own Share button sends a page's canonical address, which would lose a challenge code.
    pub takes_codes: bool,
    /// It is for another page's frame, where nothing is to be installed.
    pub is_embedded: bool,
    /// HTML that follows the text.
    pub addendum: String,
    /// By their names in the assets, as are the next three.
    pub stylesheets: &'files [&'files str],
    pub script: Option<&'files str>,
    /// The modules that the script imports as it starts.
    pub imports: &'files [&'files str],
    pub wasm: Option<&'files str>,
}

#[derive(Template, Serialize)]
#[template(path = "parts/head.html")]
struct Head<'a> {
    policy: &'a str,
    title: &'a str,
    site_title: &'a str,
    description: &'a str,
    is_indexed: bool,
    canonical: String,
    is_article: bool,
    picture: &'a str,
    picture_alt: &'a str,
    logo: &'a str,
    root: &'a str,
    top: &'a str,
    origin: &'a str,
    translations: Vec<&'a LanguageLink<'a>>,
    feeds: Vec<String>,
    is_app: bool,
    stylesheets: Vec<String>,
    fetches: Vec<String>,
    /// HTML, as is the next.
    scripts: String,
    own: &'a str,
}

#[derive(Template, Serialize)]
#[template(path = "parts/scripts.html")]
struct Scripts {
    entries: Vec<String>,
    imports: Vec<String>,
}

impl<'a> Frame<'a, '_> {
    /// `title` is for a page that has no text in `content/`.
    pub fn new(context: &Context<'a>, title: &'a str) -> Self {
        let frame = Self {
            text: None,
            title,
            description: context.settings.description.as_deref().unwrap_or_default(),
            picture: context.site.head.picture.as_str().into(),
            is_article: false,
            takes_codes: false,
            is_embedded: false,
            addendum: String::new(),
            stylesheets: &["css/site.css"],
            script: None,
            imports: &[],
            wasm: None,
        };
        frame.showing(context, context.plan.text_at(context.route))
    }

    /// Takes the title, text and picture of `text`.
    pub fn showing(self, context: &Context<'a>, text: Option<&'a Page>) -> Self {
        let Some(page) = text else { return self };
        let url = |picture| context.plan.links_on(text).preview_url(picture).into();
        Self {
            text,
            title: &page.title,
            picture: page.picture.as_ref().map_or(self.picture, url),
            description: if page.description.is_empty() { self.description } else { &page.description },
            ..self
        }
    }

    pub fn model(self, context: &Context<'a>) -> PageModel<'a> {
        let (plan, url) = (context.plan, context.url(context.route));
        let Teaser { date, updated, authors, byline, tags, picture, summary, has_summary, extra, .. } =
            self.text.map_or_else(Teaser::blank, |page| Teaser::new(plan, context.route, page));
        let asks_for_toc = self.text.is_some_and(|page| plan.site.content.shows_toc(page));
        let with_toc = self.text.filter(|_| asks_for_toc || plan.site.templates.use_toc);
        let toc = with_toc.map_or_default(|page| page.prose.outline());
        let languages = LanguageLink::all(plan, context.route);
        context.show(self.text);
        let addendum = self.text.map_or_default(|page| event::invitation(context, page)) + &self.addendum;
        PageModel {
            title: self.title,
            description: self.description,
            has_content: !addendum.is_empty() || self.text.is_some_and(|page| !page.prose.html.is_empty()),
            content: Markup(Text(plan.html(self.text), addendum)),
            shows_toc: asks_for_toc && !toc.is_empty(),
            section: Link::default(),
            previous: Link::default(),
            next: Link::default(),
            head: Markup(self.head(context, &url, &languages)),
            nav: context.site.nav_on(&url),
            url,
            date,
            updated,
            authors,
            byline,
            tags,
            picture,
            summary,
            has_summary,
            extra,
            toc,
            languages,
        }
    }

    fn head(&self, context: &Context, url: &str, languages: &[LanguageLink]) -> String {
        let Context { plan, settings, site, .. } = context;
        let policy =
            self.text.map_or(Cow::Borrowed(&settings.policy), |page| settings.policy.allowing(&page.prose));
        let has_game =
            self.text.is_some_and(|page| page.shortcodes.iter().any(|name| name == GAME_SHORTCODE));
        let ours = self.stylesheets.iter().copied().chain(has_game.then_some("css/game-frame.css"));
        let is_app = offline::is_enabled(&plan.site) && !self.is_embedded;
        // A reader who doesn't play the game in an article is spared the worker's download too.
        let installs = is_app && (self.takes_codes || !has_game);
        let scripts = [
            installs.then_some("js/site/offline.js"),
            self.script,
            has_game.then_some("js/site/game-frame.js"),
        ];
        let head = Head {
            policy: policy.text(),
            title: self.title,
            site_title: &site.title,
            description: self.description,
            is_indexed: plan
                .routes
                .at(context.route.as_str())
                .is_some_and(|entry| plan.site.is_listed(entry, |listed| listed.lists)),
            canonical: if self.takes_codes { String::new() } else { settings.base_url.complete(url) },
            is_article: self.is_article,
            picture: &self.picture,
            picture_alt: self.text.filter(|page| page.picture.is_some()).map_or("", |page| &page.picture_alt),
            logo: &site.logo,
            root: &site.url,
            top: &settings.base_url.top,
            origin: &settings.base_url.origin,
            translations: Some(languages.iter().filter(|link| link.is_translated).collect::<Vec<_>>())
                .filter(|all| all.len() > 1)
                .unwrap_or_default(),
            feeds: [feed::of_list(context), site.feed_url.clone()]
                .into_iter()
                .filter(|url| !url.is_empty())
                .collect(),
            is_app,
            stylesheets: ours
                .map(|name| context.asset(name))
                .chain(site.head.stylesheets.iter().cloned())
                .collect(),
            fetches: self.wasm.iter().map(|name| context.asset(name)).collect(),
            scripts: tags_of(context, scripts.into_iter().flatten(), self.imports),
            own: &site.head.html,
        };
        render("parts/head.html", &head)
    }
}

/// The tags that load `entries`, such as `js/site/search.js`, with all that they import, in one round trip.
pub fn script_tags<'e>(context: &Context, entries: impl IntoIterator<Item = &'e str>) -> String {
    tags_of(context, entries, &[])
}

fn tags_of<'e>(context: &Context, entries: impl IntoIterator<Item = &'e str>, imports: &[&str]) -> String {
    let entries: Vec<_> = entries.into_iter().collect();
    let mut modules = imports.to_vec();
    for module in entries.iter().chain(imports).flat_map(|script| imports_of(script)) {
        if !modules.contains(module) {
            modules.push(module);
        }
    }
    let urls = |names: &[&str]| names.iter().map(|name| context.asset(name)).collect();
    render("parts/scripts.html", &Scripts { entries: urls(&entries), imports: urls(&modules) })
}
