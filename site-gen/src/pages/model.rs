//! What several templates are given. A model is plain data: texts, flags, numbers, lists and tables, so
//! that any Jinja can fill a template from it. A text that doesn't apply is empty. `docs/templates.md` has
//! every name, and they are a promise to owners.

use super::picture::Picture;
use super::{event, league, tags};
use crate::content::Page;
use crate::games::ARCHIVE;
use crate::markdown::{MORE, OutlineItem};
use crate::plan::{Entry, Html, Plan, Site};
use crate::route::Route;
use crate::settings::{Address, NavItem, Settings, direction};
use crate::source::date::Date;
use crate::templating::{Markup, record, table_or_empty};
use chrono::Datelike;
use minijinja::Value;
use serde::{Serialize, Serializer};
use std::fmt;

/// `site`, in every template that extends `base.html`.
#[derive(Serialize)]
pub struct SiteModel {
    pub title: String,
    pub description: String,
    pub language: String,
    /// `ltr` or `rtl`.
    pub direction: &'static str,
    /// Such as `https://example.org`.
    pub origin: String,
    /// Of the home page, from the host's root.
    pub url: String,
    pub logo: String,
    pub search_url: String,
    pub feed_url: String,
    pub footer: Markup,
    pub footer_links: Vec<Link>,
    pub today: ShownDate,
    pub extra: Value,
    pub data: Value,
    #[serde(skip)]
    pub(super) nav: Vec<Link>,
    #[serde(skip)]
    pub(super) head: SiteHead,
}

/// What the settings put in every page's head.
pub(super) struct SiteHead {
    /// Absolute.
    pub picture: String,
    pub stylesheets: Vec<String>,
    pub html: String,
}

/// `page`, in every template that extends `base.html`. It has all that a [`Teaser`] has.
#[derive(Serialize)]
pub struct PageModel<'a> {
    pub title: &'a str,
    /// From the host's root.
    pub url: String,
    pub description: &'a str,
    pub date: ShownDate,
    pub updated: ShownDate,
    pub authors: &'a [String],
    pub byline: String,
    pub tags: Vec<Link>,
    pub picture: Picture<'a>,
    pub summary: Markup,
    pub has_summary: bool,
    pub extra: Value,
    pub content: Markup<Text<'a>>,
    pub has_content: bool,
    pub toc: Vec<OutlineItem>,
    pub shows_toc: bool,
    /// The list that the page is in, and its neighbours there.
    pub section: Link,
    pub previous: Link,
    pub next: Link,
    /// All that the page needs in its `<head>`.
    pub head: Markup,
    pub nav: Vec<NavLink<'a>>,
    /// Empty on a site with one language.
    pub languages: Vec<LanguageLink<'a>>,
}

/// A page's own text, and the HTML that the site adds below it.
pub struct Text<'a>(pub Html<'a>, pub String);

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.0, self.1)
    }
}

/// The way to a page in one of the site's languages.
#[derive(Serialize)]
pub struct LanguageLink<'a> {
    pub language: &'a str,
    pub label: &'a str,
    /// Of that language's home page, if the page has no translation.
    pub url: String,
    pub is_translated: bool,
    pub is_current: bool,
}

impl<'a> LanguageLink<'a> {
    pub fn all(plan: &'a Plan, route: &Route) -> Vec<Self> {
        let entry = plan.routes.at(route.as_str()).filter(|_| plan.editions.len() > 1);
        let link = |(site, translation): (&'a Site, Option<&Entry>)| Self {
            language: &site.settings.language,
            label: &site.settings.languages.name,
            url: site.settings.base_url.path(&translation.map_or_default(|entry| entry.route.clone())),
            is_translated: translation.is_some(),
            is_current: site.settings.language == plan.site.settings.language,
        };
        entry.into_iter().flat_map(|entry| plan.translations(entry)).map(link).collect()
    }
}

#[derive(Default)]
pub struct Link {
    pub label: String,
    pub url: String,
}

impl Serialize for Link {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        record("label", [("url", self.url.as_str().into()), ("label", self.label.as_str().into())])
            .serialize(serializer)
    }
}

#[derive(Serialize)]
pub struct NavLink<'a> {
    pub label: &'a str,
    pub url: &'a str,
    /// For `aria-current`: `page` on the page itself, and `true` below it.
    pub current: &'static str,
}

/// A page as it appears in a list.
#[derive(Default, Serialize)]
pub struct Teaser<'a> {
    pub url: String,
    pub title: &'a str,
    pub description: &'a str,
    pub date: ShownDate,
    pub updated: ShownDate,
    pub authors: &'a [String],
    pub byline: String,
    pub tags: Vec<Link>,
    pub picture: Picture<'a>,
    /// The text above `<!-- more -->`.
    pub summary: Markup,
    pub has_summary: bool,
    pub extra: Value,
}

#[derive(Default)]
pub struct ShownDate {
    pub iso: String,
    pub text: String,
    pub year: i32,
}

impl Serialize for ShownDate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = [
            ("iso", self.iso.as_str().into()),
            ("text", self.text.as_str().into()),
            ("year", self.year.into()),
        ];
        record("text", fields).serialize(serializer)
    }
}

impl Link {
    pub fn to(settings: &Settings, label: &str, route: &Route) -> Self {
        Self { label: label.to_owned(), url: settings.base_url.path(route) }
    }
}

impl SiteModel {
    pub fn new(plan: &Plan) -> Self {
        let (settings, links) = (&plan.site.settings, plan.links_on(None));
        let own_link = |item: &NavItem| Link { label: item.label.clone(), url: links.url(&item.address) };
        let further =
            [(ARCHIVE, "archive_heading"), (league::VERIFY, "footer_verify"), (league::HALL, "fame-heading")];
        let further = further.into_iter().filter(|(path, _)| plan.routes.at(path).is_some());
        let picture = settings.picture.as_ref().map(|picture| links.preview_url(picture));
        Self {
            title: settings.title.clone(),
            description: settings.description.clone().unwrap_or_default(),
            language: settings.language.clone(),
            direction: direction(&settings.language),
            origin: settings.base_url.origin.clone(),
            feed_url: settings.feeds.first().map_or_default(|feed| settings.base_url.path(feed)),
            today: ShownDate::new(settings, Some(crate::source::date::start_of(plan.site.today))),
            extra: settings.extra.clone(),
            data: plan.site.templates.data.clone(),
            url: settings.base_url.root.clone(),
            logo: settings.logo.as_ref().map_or_default(|logo| links.url(logo)),
            search_url: if settings.search {
                settings.base_url.path(&Route::new(super::search::ROUTE))
            } else {
                String::new()
            },
            footer: Markup(links.html(&settings.footer).to_string()),
            footer_links: further
                .map(|(path, key)| Link::to(settings, &settings.wording[key], &Route::new(path)))
                .collect(),
            nav: if settings.nav.is_some() {
                settings.own_nav().map(own_link).collect()
            } else {
                default_nav(plan)
            },
            head: SiteHead {
                picture: picture.unwrap_or_default(),
                stylesheets: settings.extra_css.iter().map(|address| links.url(address)).collect(),
                html: links.html(&settings.head_html).to_string(),
            },
        }
    }

    /// The navigation, as it shows on the page at `url`.
    pub(super) fn nav_on(&self, url: &str) -> Vec<NavLink<'_>> {
        let current = |link: &Link| match url.strip_prefix(&link.url) {
            Some("") => "page",
            Some(_) if link.url != self.url && link.url.ends_with('/') => "true",
            _ => "",
        };
        self.nav
            .iter()
            .map(|link| NavLink { label: &link.label, url: &link.url, current: current(link) })
            .collect()
    }
}

fn default_nav(plan: &Plan) -> Vec<Link> {
    let settings = &plan.site.settings;
    let (words, link) = (&settings.wording, |label: &str, route: &Route| Link::to(settings, label, route));
    let daily = settings.games.first().map(|game| link(&words["nav_daily"], &game.daily_route()));
    let games = settings.games.iter().map(|&game| link(words.game(game), &game.play_route()));
    // A language with no fact pages leads to the main one's.
    let collection = settings.collection.as_ref().map(|collection| Link {
        label: collection.name.clone(),
        url: plan.links_on(None).url(&Address { target: format!("/{}", collection.route), line: 0 }),
    });
    daily.into_iter().chain(games).chain(collection).collect()
}

impl<'a> Teaser<'a> {
    pub fn new(plan: &Plan, route: &Route, page: &'a Page) -> Self {
        let (settings, url) = (&plan.site.settings, plan.site.settings.base_url.path(route));
        let byline = match &page.challenge {
            _ if !page.authors.is_empty() => {
                settings.wording.fill("byline", &[("authors", &page.authors.join(", "))])
            }
            Some(challenge) if page.is_event() => event::dates(&settings.wording, challenge, false),
            _ => String::new(),
        };
        Self {
            title: &page.title,
            description: &page.description,
            date: ShownDate::new(settings, page.date),
            updated: ShownDate::new(settings, page.updated),
            authors: &page.authors,
            byline,
            tags: tags::of(plan, page),
            picture: Picture::of(plan, page),
            summary: Markup(summary(plan, page, &url).unwrap_or_default()),
            has_summary: page.prose.has_more,
            extra: table_or_empty(&page.extra),
            url,
        }
    }

    /// Of a generated page that has no text in `content/`.
    pub fn blank() -> Self {
        Self { extra: table_or_empty(&Value::UNDEFINED), ..Self::default() }
    }
}

/// Its links to places in the page at `url` lead there from any other.
fn summary(plan: &Plan, page: &Page, url: &str) -> Option<String> {
    let html = page.prose.has_more.then(|| plan.html(Some(page)).to_string())?;
    Some(html.split_once(MORE)?.0.replace("href=\"#", &format!("href=\"{url}#")))
}

impl ShownDate {
    fn new(settings: &Settings, date: Option<Date>) -> Self {
        let shown = |day: chrono::NaiveDate| Self {
            iso: day.to_string(),
            text: settings.wording.date(day),
            year: day.year(),
        };
        date.map_or_default(|date| shown(date.date_naive()))
    }
}
