//! What front matter says about being seen, in the words of Zola, Hugo, Jekyll and Obsidian.
//! [`publication`](super::publication) acts on it.

use crate::problem::Fault;
use crate::source::date::{self, Date};
use crate::source::{Fields, as_flag};
use chrono::Datelike;

/// Each key that hides a page, and the value with which it does.
const DRAFT_KEYS: [(&str, bool); 5] =
    [("draft", true), ("private", true), ("publish", false), ("published", false), ("dg-publish", false)];
const RENDER_KEYS: [(&str, bool); 2] = [("headless", true), ("render", false)];
const UNLISTED_KEYS: [(&str, bool); 2] = [("hidden", true), ("unlisted", true)];

/// What is `None` was not said, and may be handed down by a folder.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wishes {
    pub draft: Option<bool>,
    pub unrendered: Option<bool>,
    pub opens: Option<Date>,
    pub expires: Option<Date>,
    /// It can be reached by its address alone.
    pub unlisted: Option<bool>,
    pub in_search: Option<bool>,
    pub in_feed: Option<bool>,
    pub in_sitemap: Option<bool>,
}

#[derive(Clone, Debug, Default)]
pub struct Visibility {
    pub own: Wishes,
    /// For the page and all below it, unless they say otherwise.
    pub cascade: Option<Box<Wishes>>,
    /// The page opens on its date, unless it says when else.
    pub date: Option<Date>,
    /// The other pages of its folder are only material for it.
    pub is_headless: bool,
    /// The other pages of its folder are listed on it alone.
    pub is_closed: bool,
}

/// Whether `key: value` reads as a wish to be hidden, wherever it stands.
pub(super) fn says_hide(key: &str, value: &str) -> bool {
    let is =
        |(name, hiding): &(&str, bool)| key.eq_ignore_ascii_case(name) && as_flag(value) == Some(*hiding);
    DRAFT_KEYS.iter().chain(&RENDER_KEYS).any(is) || is_draft_status(key, value)
}

/// Whether a spreadsheet's `heading`, with `cell` under it, may have been meant to hide a row.
pub(super) fn may_hide(heading: &str, cell: &str) -> bool {
    let starts = ["hid", "unlisted", "secret", "embargo", "donotpublish", "dontpublish", "nopublish"];
    let is_marked = as_flag(cell) == Some(true) && starts.iter().any(|start| heading.starts_with(start));
    let is_hiding_word =
        |word: &str| is_draft_status(heading, if word.starts_with("embargo") { "hidden" } else { word });
    let has_word = cell.to_lowercase().split(|c: char| !c.is_alphabetic()).any(is_hiding_word);
    is_marked || has_word || says_hide(heading, cell) || slip_for(heading, cell).is_some()
}

fn is_draft_status(key: &str, value: &str) -> bool {
    let is_among = |text: &str, words: &[&str]| words.iter().any(|word| text.eq_ignore_ascii_case(word));
    is_among(key, &["status", "post_status", "visibility"])
        && is_among(
            value.trim_matches(|c: char| !c.is_alphanumeric()),
            &["draft", "private", "hidden", "unpublished"],
        )
}

/// The key that `key: value` was probably meant for, as `drafts: yes` is.
fn slip_for(key: &str, value: &str) -> Option<&'static str> {
    let key = key.to_lowercase();
    let key = key.trim_prefix("is").trim_start_matches(['_', '-']);
    let (flag, is_date) = (as_flag(value), || date::parse(value).is_ok());
    match key {
        "publisher" => None,
        "unpublished" if flag == Some(true) => Some("draft"),
        "public" | "visible" if flag == Some(false) => Some("draft"),
        "expires" | "expiry" if is_date() => Some("expirydate"),
        _ if is_draft_status(key, value) => Some("draft"),
        _ => {
            let flags = DRAFT_KEYS.iter().filter(|(_, hiding)| flag == Some(*hiding)).map(|(name, _)| *name);
            let dates = ["expirydate", "publishdate"].into_iter().filter(|_| is_date());
            flags.chain(dates).find(|name| strsim::osa_distance(key, name) <= 1)
        }
    }
}

/// Whether `text` reads like the `Penguin, 1999` of a page about a book.
fn is_imprint(text: &str) -> bool {
    let has_year = text.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.len() == 4);
    has_year && (text.len() == 4 || text.contains(char::is_alphabetic))
}

impl Wishes {
    /// These, with what they leave open taken from `above`.
    pub fn or(self, above: &Self) -> Self {
        Self {
            draft: self.draft.or(above.draft),
            unrendered: self.unrendered.or(above.unrendered),
            opens: self.opens.or(above.opens),
            expires: self.expires.or(above.expires),
            unlisted: self.unlisted.or(above.unlisted),
            in_search: self.in_search.or(above.in_search),
            in_feed: self.in_feed.or(above.in_feed),
            in_sitemap: self.in_sitemap.or(above.in_sitemap),
        }
    }

    fn read(fields: &mut Fields) -> Self {
        // Of keys that disagree, the one that hides wins.
        let any = |fields: &mut Fields, keys: &[(&'static str, bool)]| {
            keys.iter().filter_map(|&(key, hiding)| Some(fields.flag(key)? == hiding)).max()
        };
        // Hugo writes the year 1 for a date that is not set.
        let first_date = |fields: &mut Fields, keys: [&'static str; 2]| {
            keys.map(|key| fields.parsed(key, date::parse)).into_iter().flatten().find(|date| date.year() > 1)
        };
        // Jekyll's `published` is a flag, and Hugo's a date.
        let published = ["published", "publish"].map(|key| {
            let is_date = fields.peek(key).is_some_and(|text| date::parse(text).is_ok());
            is_date.then(|| fields.parsed(key, date::parse)).flatten()
        });
        let has_imprint = fields.peek("published").is_some_and(is_imprint);
        let draft_keys: Vec<_> =
            DRAFT_KEYS.into_iter().filter(|&(key, _)| !has_imprint || key != "published").collect();
        let mut wishes = Self {
            draft: any(fields, &draft_keys),
            unrendered: any(fields, &RENDER_KEYS),
            opens: first_date(fields, ["publishDate", "pubdate"]).or(published[0]).or(published[1]),
            expires: first_date(fields, ["expiryDate", "unpublishdate"]),
            unlisted: any(fields, &UNLISTED_KEYS),
            in_search: fields.flag("in_search_index"),
            in_feed: fields.flag("include_in_feeds"),
            in_sitemap: match fields.has_table("sitemap") {
                true => fields.table("sitemap").flag("disable").map(|disabled| !disabled),
                false => fields.flag("sitemap"),
            },
        };
        for key in ["build", "_build"] {
            if fields.has_table(key) {
                wishes.read_build_options(fields.table(key));
            }
        }
        wishes
    }

    fn read_build_options(&mut self, mut build: Fields) {
        let shared = [("always", false), ("true", false), ("never", true), ("false", true)];
        self.unrendered =
            self.unrendered.max(build.choice("render", &[&shared[..], &[("link", true)]].concat()));
        self.unlisted = self.unlisted.max(build.choice("list", &[&shared[..], &[("local", false)]].concat()));
        reject_misplaced(&build);
    }
}

impl Visibility {
    pub(super) fn read(fields: &mut Fields) -> Self {
        let says = |key| fields.peek(key).and_then(as_flag) == Some(true);
        let (is_headless, is_closed) = (says("headless"), UNLISTED_KEYS.iter().any(|(key, _)| says(key)));
        let cascades = match fields.has_table("cascade") {
            true => vec![fields.table("cascade")],
            false => fields.tables("cascade"),
        };
        let cascade = cascades.into_iter().map(read_cascade).reduce(|first, next| first.or(&next));
        Self { own: Wishes::read(fields), cascade: cascade.map(Box::new), date: None, is_headless, is_closed }
    }
}

fn read_cascade(mut cascade: Fields) -> Wishes {
    let wishes = Wishes::read(&mut cascade);
    reject_misplaced(&cascade);
    let target = ["target", "_target"].into_iter().find(|key| cascade.has(key));
    if let Some(key) = target.filter(|_| wishes != Wishes::default()) {
        let fix = "put these keys in the pages themselves, or in their own folder's _index.md with no target";
        cascade.reject(key, Fault::new("a cascade that hides pages can't choose them by `target` here", fix));
        return Wishes::default();
    }
    wishes
}

/// Reports what is left in `fields` and was probably meant to hide the page.
pub(super) fn reject_misplaced(fields: &Fields) {
    for left in fields.leftovers() {
        let (key, would_be) = (left.key, "so this page would be published");
        let fault = match slip_for(key, left.text) {
            Some(meant) if left.depth == 0 => {
                Fault::new(format!("`{key}` is not a key, {would_be}"), format!("did you mean `{meant}`?"))
            }
            None if left.depth == 0 && key.eq_ignore_ascii_case("password") && !left.text.is_empty() => {
                Fault::new(
                    "no page can be locked with a password, so this one would be published",
                    "add draft = true to hold it back, or remove the key",
                )
            }
            meant if left.depth == 1 && (meant.is_some() || says_hide(key, left.text)) => Fault::new(
                format!("`{key}` stands under [{}], {would_be}", left.top_key),
                "move it to the top, above the first [table]; if it means something else, rename it",
            ),
            _ => continue,
        };
        fields.reject_leftover(&left, fault);
    }
}
