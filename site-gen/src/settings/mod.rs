//! `site.toml`: everything that an owner can change without recompiling.

mod alphabet;
mod base_url;
mod collection;
mod languages;
mod policy;
mod theme;
mod wording;

pub use alphabet::Alphabet;
pub use base_url::BaseUrl;
pub use collection::{Collection, FieldKind, ProfileField};
pub use languages::{Languages, direction};
pub use policy::Policy;
pub use theme::Theme;
pub use wording::Wording;

use crate::games::{self, GameId};
use crate::markdown::{self, Prose};
use crate::problem::{Fault, Problems, Severity};
use crate::route::Route;
use crate::source::date;
use crate::source::{Document, Fields, Syntax};
use engine::day::Day;

pub use crate::source::SETTINGS_FILE as FILE;

pub struct Settings {
    pub title: String,
    pub description: Option<String>,
    pub author: Option<String>,
    pub base_url: BaseUrl,
    pub language: String,
    pub languages: Languages,
    /// The order of that language's lists.
    pub alphabet: Alphabet,
    pub logo: Option<Address>,
    /// The preview picture of pages that have none of their own.
    pub picture: Option<Address>,
    pub nav: Option<Vec<NavItem>>,
    pub footer: Prose,
    pub extra_css: Vec<Address>,
    pub head_html: Prose,
    pub theme: Theme,
    pub page_size: usize,
    pub search: bool,
    /// Where the site's feed is. Each section's has the same file name.
    pub feeds: Vec<Route>,
    /// A date at the start of a file's name stays in its address.
    pub dated_addresses: bool,
    pub extra: minijinja::Value,
    pub broken_links: Severity,
    pub games: Vec<GameId>,
    /// Today, if not set.
    pub first_day: Option<Day>,
    pub days_ahead: i32,
    /// The day that is called number 1.
    pub count_from: Day,
    /// Where a frame's share links lead, with `{game}` still open.
    pub share_url: Option<String>,
    pub collection: Option<Collection>,
    pub policy: Policy,
    pub wording: Wording,
}

/// A link or a file's address as the owner wrote it, with its line for when it turns out to be broken.
#[derive(Clone, Debug)]
pub struct Address {
    pub target: String,
    pub line: usize,
}

impl Address {
    pub fn read<'d>(fields: &mut Fields<'d>, key: &'d str) -> Option<Self> {
        Some(Self { target: fields.text(key)?, line: fields.line(key) })
    }
}

pub struct NavItem {
    pub label: String,
    pub address: Address,
}

impl Settings {
    /// Those of each language, the main one first. A bad value is reported and left at its default, so that the content can still be checked.
    /// Only a syntax error gives `None`.
    pub fn parse(text: &str, problems: &mut Problems) -> Option<Vec<Self>> {
        let document = Document::new(FILE, text, 0..text.len(), Syntax::Toml);
        let settings = languages::read_all(&document);
        problems.extend(document.into_problems());
        for settings in settings.iter().flatten() {
            let blocked =
                [&settings.footer, &settings.head_html].map(|prose| settings.policy.blocked_scripts(prose));
            problems
                .extend(blocked.into_iter().flatten().map(|(line, fault)| fault.at(FILE, line).warning()));
        }
        settings
    }

    /// `site` is where the whole site is published.
    pub fn move_to(&mut self, site: BaseUrl) {
        self.base_url = BaseUrl { root: site.top.clone() + &self.languages.folder(), ..site };
    }

    /// The owner's navigation, without what leads to a game that is left out.
    pub fn own_nav(&self) -> impl Iterator<Item = &NavItem> {
        let is_left_out = |target: &str| {
            let leads_to = |route: Route| target.trim_matches('/') == route.as_str().trim_end_matches('/');
            let mut left_out = games::ALL.iter().filter(|game| !self.games.contains(game));
            left_out.any(|game| game.routes().any(leads_to))
                || self.games.is_empty() && leads_to(Route::new(games::ARCHIVE))
        };
        self.nav.iter().flatten().filter(move |item| !is_left_out(&item.address.target))
    }

    /// Everything that the settings point at, outside their HTML.
    pub fn addresses(&self) -> impl Iterator<Item = &Address> {
        let nav = self.own_nav().map(|item| &item.address);
        self.logo.iter().chain(&self.picture).chain(&self.extra_css).chain(nav)
    }

    /// The first and last day that get a page. There are none if the first is the later.
    pub fn published_days(&self, today: Day) -> (Day, Day) {
        (self.first_day.unwrap_or(today), today.plus(self.days_ahead).unwrap_or(Day::LAST))
    }

    /// What this site calls the daily of `day`, unless that comes before its first.
    pub fn number_of(&self, day: Day) -> Option<u32> {
        Some(day.number().checked_sub(self.count_from.number())? + 1)
    }

    fn read(mut top: Fields, language: String) -> Self {
        let (mut daily, mut embed) = (top.table("daily"), top.table("embed"));
        let severities = [("error", Severity::Error), ("warn", Severity::Warning)];
        let footer = top.text("footer").unwrap_or_default();
        let wording = Wording::read(top.table("wording"), &language);
        let name = top.text("language_name").or_else(|| wording.language_name().map(String::from));
        let languages = Languages { name: name.unwrap_or_else(|| language.clone()), ..Languages::default() };
        let word = &|key: &str| wording[key].to_owned();
        let footer = markdown::render(
            &footer,
            markdown::Context { first_line: top.line("footer"), needs_title: false, word, shortcodes: None },
        );
        let footer = top
            .check("footer", footer.map_err(|(_, fault)| fault))
            .unwrap_or_default()
            .report(&top, "footer");
        let head_html = top.text("head_html").unwrap_or_default();
        let head_html = markdown::from_html(&head_html, top.line("head_html")).report(&top, "head_html");
        let policy = Policy::read(top.table("allow")).allowing(&footer).allowing(&head_html).into_owned();
        let css_line = top.line("extra_css");
        let settings = Self {
            title: top.required("title", "name the site: title = \"My site\"").unwrap_or_default(),
            description: top.text("description"),
            author: top.text("author"),
            base_url: top.parsed("base_url", str::parse).unwrap_or_default(),
            alphabet: Alphabet::of(&language),
            language,
            languages,
            logo: Address::read(&mut top, "logo"),
            picture: Address::read(&mut top, "picture"),
            nav: top
                .has("nav")
                .then_some(top.tables("nav"))
                .map(|items| items.into_iter().filter_map(nav_item).collect()),
            footer,
            extra_css: top
                .texts("extra_css")
                .into_iter()
                .map(|target| Address { target, line: css_line })
                .collect(),
            head_html,
            theme: theme::read(top.table("theme")),
            page_size: top.number("page_size", 1..=1000).unwrap_or(20) as usize,
            search: top.flag("search").unwrap_or(true),
            feeds: if top.has("feed") {
                top.each_parsed("feed", feed_address)
            } else {
                vec![Route::new("atom.xml")]
            },
            dated_addresses: top.flag("dated_addresses").unwrap_or(true),
            extra: top.free_table(&["extra"]),
            broken_links: top.choice("broken_links", &severities).unwrap_or(Severity::Error),
            games: enabled_games(&mut top),
            first_day: daily.parsed("first_day", date::parse_day),
            days_ahead: daily.number("days_ahead", 0..=3660).unwrap_or(366),
            count_from: daily.parsed("count_from", date::parse_day).unwrap_or(Day::FIRST),
            share_url: embed.parsed("share_url", share_url),
            collection: top.has("collection").then_some(top.table("collection")).map(Collection::read),
            policy,
            wording,
        };
        daily.finish();
        embed.finish();
        top.finish();
        settings
    }
}

impl markdown::Rendered {
    /// In the settings, what would not work is an error: it would be wrong on every page.
    fn report(self, fields: &Fields, key: &str) -> Prose {
        self.warnings.into_iter().for_each(|(_, fault)| fields.reject(key, fault));
        self.prose
    }
}

fn feed_address(text: &str) -> Result<Route, Fault> {
    let typed = Route::typed(text)?;
    let file = typed.as_str().trim_end_matches('/');
    match file.rsplit_once('.') {
        Some((_, "xml" | "atom" | "rss")) => Ok(Route::new(file)),
        _ => Err(Fault::new(
            format!("`{text}` is not a feed's address"),
            "write a file's name, like \"feed.xml\"",
        )),
    }
}

fn share_url(text: &str) -> Result<String, Fault> {
    let rest = text.strip_prefix("https://").or(text.strip_prefix("http://")).unwrap_or_default();
    if rest.starts_with(char::is_alphanumeric) && !rest.contains(|c: char| c == '#' || c.is_whitespace()) {
        return Ok(text.to_owned());
    }
    let fix = "write it whole, with no # and no spaces, like \"https://example.org/games/\"";
    Err(Fault::new(format!("`{text}` is not the address of a page"), fix))
}

fn nav_item(mut fields: Fields) -> Option<NavItem> {
    let fix = "write each item like { label = \"About\", url = \"/about/\" }";
    let (label, target) = (fields.required("label", fix), fields.required("url", fix));
    let line = fields.line("url");
    fields.finish();
    Some(NavItem { label: label?, address: Address { target: target?, line } })
}

fn enabled_games(top: &mut Fields) -> Vec<GameId> {
    let chosen = top.has("games");
    let mut games = top.each_parsed("games", |name| GameId::among(games::ALL, name));
    let mut seen = std::collections::BTreeSet::new();
    games.retain(|game| seen.insert(*game));
    if chosen { games } else { games::ALL.to_vec() }
}
