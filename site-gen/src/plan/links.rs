//! Resolves what the owner's links point at. The same resolution checks them while planning and fills
//! them in while rendering, so a link that passed is the link that is written.

use super::{Body, Entry, Plan, Routes, Site};
use crate::content::Page;
use crate::markdown::{GAP, LinkKind, Prose};
use crate::problem::{Fault, Problem, Problems, nearest};
use crate::route::{folder_of, follow};
use crate::settings::{self, Address};
use percent_encoding::percent_decode_str;
use pulldown_cmark_escape::{FmtWriter, escape_href};
use rayon::prelude::*;
use std::borrow::Cow;
use std::fmt::{self, Display, Write};
use unicode_normalization::UnicodeNormalization;

/// Looking for what a link meant reads every address, so only the first few get a suggestion.
const SUGGESTIONS: usize = 20;

/// Where links are written: on a page, or in `site.toml`.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    site: &'a Site,
    routes: &'a Routes,
    page: Option<&'a Page>,
}

/// A link, taken apart and followed.
struct Target<'a> {
    /// `None` for another site, or for a place on the same page.
    entry: Option<&'a Entry>,
    /// What is written after the entry's address, or in place of one.
    rest: Cow<'a, str>,
}

enum Broken {
    /// Holds the path, as seen from the top of the site.
    Address(String),
    Anchor(Fault),
}

fn is_external(target: &str) -> bool {
    let scheme =
        target.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b"+.-".contains(byte)).count();
    target.starts_with("//") || (scheme > 0 && target[scheme..].starts_with(':'))
}

fn decode(text: &str) -> Cow<'_, str> {
    let text = percent_decode_str(text).decode_utf8_lossy();
    if text.is_ascii() && !text.contains('&') { text } else { text.replace("&amp;", "&").nfc().collect() }
}

/// Generators differ in what they make of a heading's punctuation, so anchors also match without it.
fn bare(anchor: &str) -> impl Iterator<Item = char> {
    anchor.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase)
}

impl<'a> Origin<'a> {
    pub fn new(site: &'a Site, routes: &'a Routes, page: Option<&'a Page>) -> Self {
        Self { site, routes, page }
    }

    /// A path names a file, as it does on GitHub, or else an address, as it does in a browser.
    fn find(&self, path: &str) -> Result<&'a Entry, Broken> {
        let (folder, address, path) = match (path.strip_prefix("@/").or(path.strip_prefix('/')), self.page) {
            (Some(rest), _) => ("content/", "", rest),
            (None, Some(page)) => (folder_of(&page.source), folder_of(page.route.as_str()), path),
            (None, None) => ("content/", "", path),
        };
        let by_file = || self.routes.of_source(&follow(folder, path)?);
        let by_address = || self.routes.at(&follow(address, path)?);
        let as_sibling =
            || self.routes.at(&follow(self.page?.route.parent()?, path).filter(|_| !address.is_empty())?);
        let found = if path.ends_with('/') { None } else { by_file() };
        found.or_else(by_address).or_else(as_sibling).ok_or_else(|| {
            let is_file = path.to_lowercase().ends_with(".md")
                || !address.is_empty() && path.contains('.') && !path.ends_with('/');
            Broken::Address(follow(if is_file { folder } else { address }, path).unwrap_or_default())
        })
    }

    fn resolve<'t>(&self, target: &'t str) -> Result<Target<'t>, Broken>
    where
        'a: 't,
    {
        if is_external(target) {
            return Ok(Target { entry: None, rest: target.into() });
        }
        let (path, rest) = target.split_at(target.find(['?', '#']).unwrap_or(target.len()));
        let entry = if path.is_empty() { None } else { Some(self.find(&decode(path))?) };
        let mut found = Target { entry, rest: rest.into() };
        let Some((query, fragment)) = rest.split_once('#') else { return Ok(found) };
        let fragment = decode(fragment);
        let page = entry.map_or(self.page, |entry| entry.page.as_deref());
        let anchors = page.map_or(&[][..], |page| &page.prose.anchors);
        // A challenge code and a text fragment have `=`, and a copied file is not ours to read.
        let is_unknowable =
            fragment.contains('=') || entry.is_some_and(|entry| matches!(entry.body, Body::Copied(_)));
        let is_built_in = ["", "top", "sg-main"].contains(&&*fragment);
        if is_unknowable
            || is_built_in
            || anchors.binary_search_by(|anchor| (**anchor).cmp(&fragment)).is_ok()
        {
            return Ok(found);
        }
        let similar = anchors.iter().find(|anchor| bare(anchor).eq(bare(&fragment))).ok_or_else(|| {
            let fix = match nearest(&fragment, anchors.iter().map(|anchor| &**anchor)) {
                Some(anchor) => format!("did you mean `#{anchor}`?"),
                None => "link to one of that page's headings, or name one with {#id}".to_owned(),
            };
            Broken::Anchor(Fault::new(format!("the anchor in `{target}` is not on that page"), fix))
        })?;
        found.rest = format!("{query}#{similar}").into();
        Ok(found)
    }

    /// Writes the address for `target`, escaped for an attribute. A broken one is left as it was typed.
    fn write(&self, out: &mut impl Write, target: &str, kind: LinkKind) -> fmt::Result {
        let root = &self.site.settings.base_url.root;
        let Target { entry, rest } = self.resolve(target).unwrap_or_else(|_| Target {
            entry: None,
            rest: target.strip_prefix('/').map_or(target.into(), |inside| [root, inside].concat().into()),
        });
        entry.map_or(Ok(()), |entry| write!(out, "{root}{}", entry.route))?;
        if kind == LinkKind::Raw {
            out.write_str(&rest)?
        } else {
            escape_href(FmtWriter(&mut *out), &rest)?
        }
        match entry.filter(|_| kind == LinkKind::Image).and_then(size_of) {
            // The quote that follows the gap closes the last of these.
            Some((width, height)) => write!(out, "\" width=\"{width}\" height=\"{height}"),
            None => Ok(()),
        }
    }

    /// The URL that `address` leads to, not yet escaped for HTML.
    pub fn url(&self, address: &Address) -> String {
        match self.resolve(&address.target) {
            Ok(Target { entry: Some(entry), rest }) => self.site.settings.base_url.path(&entry.route) + &rest,
            _ => address.target.clone(),
        }
    }

    /// The width and height of the picture at `address`.
    pub fn size(&self, address: &Address) -> Option<(usize, usize)> {
        self.resolve(&address.target).ok()?.entry.and_then(size_of)
    }

    pub fn html(self, prose: &'a Prose) -> Html<'a> {
        Html { origin: self, prose }
    }

    fn broken(
        self,
        prose: &'a Prose,
        addresses: impl Iterator<Item = &'a Address>,
    ) -> impl Iterator<Item = BrokenLink<'a>> {
        let file = self.page.map_or(settings::FILE, |page| &page.source);
        let links = prose.links.iter().map(|link| (&*link.target, link.line));
        let all = links.chain(addresses.map(|address| (&*address.target, address.line)));
        all.filter_map(move |(target, line)| {
            Some(BrokenLink { file, line, target, why: self.resolve(target).err()? })
        })
    }
}

fn size_of(entry: &Entry) -> Option<(usize, usize)> {
    if let Body::Copied(attachment) = &entry.body { attachment.size() } else { None }
}

/// Prose with its links filled in.
pub struct Html<'a> {
    origin: Origin<'a>,
    prose: &'a Prose,
}

impl askama::filters::HtmlSafe for Html<'_> {}

impl Display for Html<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (html, mut copied) = (&*self.prose.html, 0);
        for (gap, link) in memchr::memchr_iter(GAP.as_bytes()[0], html.as_bytes()).zip(&self.prose.links) {
            f.write_str(&html[copied..gap])?;
            self.origin.write(f, &link.target, link.kind)?;
            copied = gap + GAP.len();
        }
        f.write_str(&html[copied..])
    }
}

impl Plan {
    /// The text of `page`, which is empty if there is none.
    pub fn html<'a>(&'a self, page: Option<&'a Page>) -> Html<'a> {
        static EMPTY: std::sync::LazyLock<Prose> = std::sync::LazyLock::new(Prose::default);
        self.links_on(page).html(page.map_or(&EMPTY, |page| &page.prose))
    }

    pub fn links_on<'a>(&'a self, page: Option<&'a Page>) -> Origin<'a> {
        Origin::new(&self.site, &self.routes, page)
    }
}

struct BrokenLink<'a> {
    file: &'a str,
    line: usize,
    target: &'a str,
    why: Broken,
}

impl BrokenLink<'_> {
    fn explain(self, candidates: &[Entry]) -> Problem {
        let fault = match self.why {
            Broken::Anchor(fault) => fault,
            Broken::Address(path) => {
                let names = candidates
                    .iter()
                    .flat_map(|entry| [Some(entry.route.as_str()), entry.source().map(|source| &**source)]);
                let fix = match nearest(&path, names.flatten()) {
                    Some(file) if file.starts_with("content/") => format!("did you mean the file {file}?"),
                    Some(route) => format!("did you mean /{route}?"),
                    None => "correct it, add what it points at (not as a draft), or set broken_links = \"warn\" in site.toml".to_owned(),
                };
                Fault::new(format!("`{}` leads to no page or file of this site", self.target), fix)
            }
        };
        fault.at(self.file, self.line)
    }
}

pub(super) fn check(site: &Site, routes: &Routes, problems: &mut Problems) {
    let settings = &site.settings;
    let nav = crate::render::own_nav(settings).map(|item| &item.address);
    let addresses = settings.logo.iter().chain(&settings.picture).chain(&settings.extra_css).chain(nav);
    let from_settings = Origin::new(site, routes, None);
    let mut broken: Vec<_> = from_settings.broken(&settings.footer, addresses).collect();
    broken.extend(from_settings.broken(&settings.head_html, [].into_iter()));
    let pages = routes.entries().par_iter().filter_map(|entry| entry.page.as_deref());
    broken.par_extend(pages.flat_map_iter(|page| {
        Origin::new(site, routes, Some(page)).broken(&page.prose, page.picture.iter())
    }));
    for (index, link) in broken.into_iter().enumerate() {
        let candidates = if index < SUGGESTIONS { routes.entries() } else { &[] };
        problems.push(link.explain(candidates).with_severity(settings.broken_links));
    }
}
