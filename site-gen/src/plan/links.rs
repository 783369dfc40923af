//! Resolves what the owner's links point at. The same resolution checks them while planning and fills
//! them in while rendering, so a link that passed is the link that is written.

use super::{Body, Entry, Plan, Routes, Site};
use crate::content::Page;
use crate::markdown::{GAP, LinkKind, Prose};
use crate::route::{folder_of, follow};
use crate::settings::Address;
use percent_encoding::percent_decode_str;
use pulldown_cmark_escape::{FmtWriter, escape_href};
use std::borrow::Cow;
use std::fmt::{self, Display, Write};
use unicode_normalization::UnicodeNormalization;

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

pub(super) enum Broken<'a> {
    /// Holds the path, as seen from the top of the site.
    Address(String),
    /// Holds the fragment, and the text that it was looked for in.
    Anchor(String, Option<&'a Prose>),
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

impl<'a> Origin<'a> {
    pub fn new(site: &'a Site, routes: &'a Routes, page: Option<&'a Page>) -> Self {
        Self { site, routes, page }
    }

    /// A path names a file, as it does on GitHub, or else an address, as it does in a browser.
    fn find(&self, path: &str) -> Result<&'a Entry, Broken<'a>> {
        let (page, path) = match path.strip_prefix("@/").or(path.strip_prefix('/')) {
            Some(from_top) => (None, from_top),
            None => (self.page, path),
        };
        let folder = page.map_or("content/", |page| folder_of(&page.source));
        let address = page.map_or("", |page| folder_of(page.route.as_str()));
        let is_file = path[folder_of(path).len()..].contains('.');
        let by_file = || self.routes.of_source(&follow(folder, path)?);
        let by_address = |from| self.routes.at(&follow(from, path)?);
        // `b/` on the page `a.md` most likely means its sibling, though a browser would look inside `a/`.
        let as_sibling = || by_address(page?.route.parent()?);
        is_file.then(by_file).flatten().or_else(|| by_address(address)).or_else(as_sibling).ok_or_else(|| {
            let meant_file = is_file && (page.is_some() || path.ends_with(".md"));
            Broken::Address(follow(if meant_file { folder } else { address }, path).unwrap_or_default())
        })
    }

    fn resolve<'t>(&self, target: &'t str) -> Result<Target<'t>, Broken<'a>>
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
        let prose = page.map(|page| &page.prose);
        // A challenge code and a text fragment have `=`, and a copied file is not ours to read.
        let is_copied = entry.is_some_and(|entry| matches!(entry.body, Body::Copied(_)));
        if is_copied || fragment.contains('=') || ["", "top", "sg-main"].contains(&&*fragment) {
            return Ok(found);
        }
        match prose.and_then(|prose| prose.anchor(&fragment)) {
            Some(anchor) if anchor == fragment => {}
            Some(anchor) => found.rest = format!("{query}#{anchor}").into(),
            None => return Err(Broken::Anchor(fragment.into_owned(), prose)),
        }
        Ok(found)
    }

    pub(super) fn why_broken(&self, target: &str) -> Option<Broken<'a>> {
        self.resolve(target).err()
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
