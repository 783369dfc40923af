//! Resolves what the owner's links point at. The same resolution checks them while planning and fills
//! them in while rendering, so a link that passed is the link that is written.

use super::languages::Found;
use super::{Edition, Entry, Plan, Routes, Site};
use crate::content::{Attachment, Page};
use crate::markdown::{GAP, Link, LinkKind, Prose};
use crate::route::{Route, folder_of, follow, is_external};
use crate::settings::Address;
use percent_encoding::percent_decode_str;
use pulldown_cmark_escape::{FmtWriter, escape_href};
use std::borrow::Cow;
use std::fmt::{self, Display, Write};
use std::sync::Arc;
use unicode_normalization::UnicodeNormalization;

/// Where links are written: on a page, in a copied file, or in `site.toml`.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    pub(super) site: &'a Site,
    pub(super) routes: &'a Routes,
    /// The other languages, if links may lead there.
    pub(super) editions: &'a [Edition],
    /// A link may be a URL as it is published, which has its sub-path and its language already.
    pub(super) is_finished: bool,
    /// The file's name and its address, which relative links start from.
    pub(super) place: Option<(&'a str, &'a Route)>,
    pub(super) page: Option<&'a Page>,
}

/// A link, taken apart and followed.
struct Target<'a, 't> {
    /// `None` for another site, or for a place on the same page.
    entry: Option<Found<'a>>,
    /// What is written after the entry's address, or in place of one.
    rest: Cow<'t, str>,
}

pub(super) enum Broken<'a> {
    /// Holds the path, as seen from the top of the site.
    Address(String),
    /// Holds the fragment, and the text that it was looked for in.
    Anchor(String, Option<&'a Prose>),
}

/// The path, and the query and fragment that follow it.
fn split_path(url: &str) -> (&str, &str) {
    url.split_at(memchr::memchr2(b'?', b'#', url.as_bytes()).unwrap_or(url.len()))
}

fn decode(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && memchr::memchr2(b'%', b'&', text.as_bytes()).is_none() {
        return text.into();
    }
    percent_decode_str(text).decode_utf8_lossy().replace("&amp;", "&").nfc().collect()
}

impl<'a> Origin<'a> {
    pub fn new(site: &'a Site, routes: &'a Routes, page: Option<&'a Page>) -> Self {
        Self {
            site,
            routes,
            editions: &[],
            is_finished: false,
            place: page.map(|page| (&*page.name, &page.route)),
            page,
        }
    }

    pub fn in_file(self, file: &'a Attachment) -> Self {
        Self { place: Some((&file.source, &file.route)), page: None, ..self }
    }

    pub fn finished(self, is_finished: bool) -> Self {
        Self { is_finished, ..self }
    }

    /// The routes that have the owner's files.
    pub(super) fn files(&self) -> &'a Routes {
        self.editions.first().map_or(self.routes, |main| &main.routes)
    }

    /// A path names a file, as it does on GitHub, or else an address, as it does in a browser.
    fn find(&self, path: &str) -> Result<&'a Entry, Broken<'a>> {
        self.find_exactly(path)
            .or_else(|broken| path.strip_prefix('@').and_then(|name| self.find_page(name)).ok_or(broken))
    }

    /// As Hugo's `ref` does: from this file's folder or from the top, or else by the end of the page's name.
    fn find_page(&self, name: &str) -> Option<&'a Entry> {
        if name.is_empty() {
            return self.routes.of_source(self.place?.0);
        }
        let stem = name.trim_end_matches(".md").trim_end_matches('/');
        let files = [".md", "/_index.md", "/index.md"].map(|ending| [stem, ending].concat());
        let from = |folder: &str| files.iter().find_map(|file| self.routes.of_source(&follow(folder, file)?));
        let is_relative = !name.starts_with('/');
        let beside = self.place.filter(|_| is_relative).and_then(|(source, _)| from(folder_of(source)));
        beside
            .or_else(|| from("content/"))
            .or_else(|| files.iter().filter(|_| is_relative).find_map(|file| self.routes.named(file)))
    }

    fn find_exactly(&self, path: &str) -> Result<&'a Entry, Broken<'a>> {
        let (place, path) = match path.strip_prefix("@/").or(path.strip_prefix('/')) {
            Some(from_top) => (None, from_top),
            None => (self.place, path),
        };
        let folder = place.map_or("content/", |(source, _)| folder_of(source));
        let address = place.map_or("", |(_, route)| folder_of(route.as_str()));
        let is_file = path[folder_of(path).len()..].contains('.');
        let by_file = || self.routes.of_source(&follow(folder, path)?);
        let by_address = |from| self.routes.at(&follow(from, path)?);
        // `b/` on the page `a.md` most likely means its sibling, though a browser would look inside `a/`.
        let as_sibling = || by_address(place?.1.parent()?);
        is_file.then(by_file).flatten().or_else(|| by_address(address)).or_else(as_sibling).ok_or_else(|| {
            let meant_file = is_file && (place.is_some() || path.ends_with(".md"));
            Broken::Address(follow(if meant_file { folder } else { address }, path).unwrap_or_default())
        })
    }

    /// As in Obsidian: the file beside this one, or else any whose path ends in `name`.
    fn find_by_name(&self, name: &str) -> Result<&'a Entry, Broken<'a>> {
        let beside = |name: &str| self.routes.of_source(&follow(folder_of(self.place?.0), name)?);
        let names = [name.to_owned(), format!("{name}.md")];
        let found = names.iter().find_map(|name| beside(name).or_else(|| self.routes.named(name)));
        found.ok_or_else(|| Broken::Address(name.to_owned()))
    }

    /// The copied file that `target` names, also if it does so by its published URL.
    pub(super) fn file(&self, target: &str) -> Option<&'a Arc<Attachment>> {
        self.resolve(target)
            .ok()
            .and_then(|target| target.entry?.0.copied())
            .or_else(|| self.published_file(target))
    }

    /// The copied file that a browser gets for `url`, as it stands in a finished page.
    pub fn published_file(&self, url: &str) -> Option<&'a Arc<Attachment>> {
        let base = &self.site.settings.base_url;
        let url = url.trim_prefix(&base.origin);
        let path = |url: &str| decode(split_path(url).0).into_owned();
        let route = match url.strip_prefix(&base.top) {
            Some(inside) => follow("", &path(inside))?,
            None if url.starts_with('/') || is_external(url) => return None,
            None => follow(folder_of(self.place?.1.as_str()), &path(url))?,
        };
        self.files().at(&route)?.copied()
    }

    pub(super) fn linked_file(&self, link: &Link) -> Option<&'a Arc<Attachment>> {
        if link.guess.is_some() { self.follow(link).ok()?.entry?.0.copied() } else { self.file(&link.target) }
    }

    fn follow<'t>(&self, link: &'t Link) -> Result<Target<'a, 't>, Broken<'a>> {
        match &link.guess {
            Some(guess) if guess.by_name => self.resolve_by(&link.target, Self::find_by_name),
            Some(_) => self.resolve_by(&link.target, Self::find),
            None => self.resolve(&link.target),
        }
    }

    fn resolve<'t>(&self, target: &'t str) -> Result<Target<'a, 't>, Broken<'a>> {
        if is_external(target) {
            Ok(Target { entry: None, rest: target.into() })
        } else {
            self.resolve_by(target, Self::find)
        }
    }

    fn resolve_by<'t>(
        &self,
        target: &'t str,
        find: impl Fn(&Self, &str) -> Result<&'a Entry, Broken<'a>>,
    ) -> Result<Target<'a, 't>, Broken<'a>> {
        let (path, rest) = split_path(target);
        let entry = if path.is_empty() { None } else { Some(self.find_in_any(&decode(path), find)?) };
        let mut found = Target { entry, rest: rest.into() };
        let entry = entry.map(|(entry, _)| entry);
        let Some((query, fragment)) = rest.split_once('#') else { return Ok(found) };
        let fragment = decode(fragment);
        let page = entry.map_or(self.page, |entry| entry.page.as_deref());
        let prose = page.map(|page| &page.prose);
        // A challenge code and a text fragment have `=`, and a copied file is not ours to read.
        let is_copied = entry.and_then(Entry::copied).is_some();
        if is_copied || fragment.contains('=') || ["", "top", "sg-main"].contains(&&*fragment) {
            return Ok(found);
        }
        match prose.and_then(|prose| prose.anchor(&fragment)) {
            Some(anchor) if anchor == fragment => {}
            Some(anchor) => found.rest = format!("{query}#{anchor}").into(),
            None if self.site.templates.mention(&format!("id=\"{fragment}\"")) => {}
            None => return Err(Broken::Anchor(fragment.into_owned(), prose)),
        }
        Ok(found)
    }

    pub(super) fn why_broken(&self, target: &str) -> Option<Broken<'a>> {
        self.resolve(target).err()
    }

    /// Fills the gap of `link`. A broken one is left as it was typed.
    fn write(&self, out: &mut impl Write, link: &Link) -> fmt::Result {
        let root = &self.site.settings.base_url.top;
        let target = match (self.follow(link), &link.guess) {
            (Ok(target), _) => target,
            (Err(_), Some(guess)) => return out.write_str(&guess.otherwise),
            (Err(_), None) => {
                let typed = link
                    .target
                    .strip_prefix('/')
                    .map_or((*link.target).into(), |inside| [root, inside].concat().into());
                Target { entry: None, rest: typed }
            }
        };
        let [before, after] =
            link.guess.as_ref().map_or(["", ""], |guess| [&guess.around[0], &guess.around[1]]);
        let address = fmt::from_fn(|f| {
            target.entry.map_or(Ok(()), |(entry, site)| {
                write!(f, "{}{}", site.settings.base_url.root, entry.route)
            })?;
            if matches!(link.kind, LinkKind::Raw | LinkKind::RawImage) {
                f.write_str(&target.rest)
            } else {
                escape_href(FmtWriter(f), &target.rest)
            }
        });
        match link.kind {
            LinkKind::Address | LinkKind::Raw | LinkKind::RawImage => write!(out, "{before}{address}{after}"),
            LinkKind::Image(size) => write!(
                out,
                "{before}src=\"{address}\"{}{after}",
                self.img_attributes(
                    target.entry.and_then(|(entry, _)| entry.copied()).map(|file| &**file),
                    size
                )
            ),
            LinkKind::End => out.write_str(before),
        }
    }

    /// The URL that `address` leads to, not yet escaped for HTML.
    pub fn url(&self, address: &Address) -> String {
        match self.resolve(&address.target) {
            Ok(Target { entry: Some((entry, site)), rest }) => {
                site.settings.base_url.path(&entry.route) + &rest
            }
            _ => address.target.clone(),
        }
    }

    pub fn html(self, prose: &'a Prose) -> Html<'a> {
        Html { origin: self, prose }
    }
}

/// Prose with its links filled in.
pub struct Html<'a> {
    origin: Origin<'a>,
    prose: &'a Prose,
}

impl Display for Html<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.prose.links.iter().any(|link| link.kind == LinkKind::RawImage) {
            return self.fill_gaps(f);
        }
        let mut filled = String::new();
        self.fill_gaps(&mut filled)?;
        f.write_str(&self.origin.fit_pictures(&filled))
    }
}

impl Html<'_> {
    fn fill_gaps(&self, f: &mut impl Write) -> fmt::Result {
        let (html, mut copied) = (&*self.prose.html, 0);
        for (gap, link) in memchr::memchr_iter(GAP.as_bytes()[0], html.as_bytes()).zip(&self.prose.links) {
            f.write_str(&html[copied..gap])?;
            self.origin.write(f, link)?;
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
        Origin { editions: &self.editions, ..Origin::new(&self.site, &self.routes, page) }
    }
}
