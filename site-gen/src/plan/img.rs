//! What an `<img>` says of one of the site's pictures: its size, its copies, and how wide it will be shown.
//! Its `src` stays the original, which a browser that reads `srcset` never loads.

use super::links::Origin;
use super::pictures;
use crate::content::Attachment;
use crate::markdown::Size;
use crate::route::Route;
use crate::settings::Address;
use crate::source::html::{self, StartTag, Token};
use std::borrow::Cow;

/// The width of the column of text in `base.css`, and the screen that it fills with its margins.
const COLUMN: usize = 672;
const NARROW_SCREEN: usize = 704;

/// A picture's copies, as a browser is offered them. Both are empty if it has none.
#[derive(Default)]
pub struct Offer {
    pub srcset: String,
    /// For a picture as wide as the text.
    pub sizes: String,
}

impl<'a> Origin<'a> {
    /// The width and height of the picture at `address`, and its copies.
    pub fn picture(&self, address: &Address) -> (Option<(usize, usize)>, Offer) {
        self.file(&address.target).map_or_default(|file| (file.size(), self.offer(file, None)))
    }

    /// The absolute URL of what a link preview shows for the picture at `address`.
    pub fn preview_url(&self, address: &Address) -> String {
        let base = &self.site.settings.base_url;
        match self.file(&address.target).and_then(|file| pictures::preview(file)) {
            Some((route, _)) if self.files().at(route.as_str()).is_some() => {
                base.complete(&base.shared(&route))
            }
            _ => base.complete(&self.url(address)),
        }
    }

    /// Whether the page's own text shows the picture at `address`.
    pub fn is_in_text(&self, address: &Address) -> bool {
        let Some((page, own)) = self.page.zip(self.file(&address.target)) else { return false };
        pictures::shown_in(*self, &page.prose).any(|file| file.source == own.source)
    }

    /// `width` is the most that the owner wants it shown at.
    fn offer(&self, file: &Attachment, width: Option<usize>) -> Offer {
        let (Ok(picture), Some((own_width, _))) = (file.picture(), file.size()) else {
            return Offer::default();
        };
        let candidate =
            |route: &Route, width| format!("{} {width}w", self.site.settings.base_url.shared(route));
        let mut candidates: Vec<_> =
            pictures::widths(file).map(|(route, target)| candidate(&route, target.size.0)).collect();
        if candidates.is_empty() {
            return Offer::default();
        }
        candidates.extend(picture.offers_original.then(|| candidate(&file.route, own_width)));
        let sizes = match width.unwrap_or(own_width) {
            narrow @ ..COLUMN => format!("(max-width: {narrow}px) 100vw, {narrow}px"),
            // A photo gains nothing that shows from a phone's third pixel to a point. Small print does.
            _ if picture.is_photo() => {
                format!("(min-width: {NARROW_SCREEN}px) {COLUMN}px, (min-resolution: 2.5dppx) 60vw, 92vw")
            }
            _ => format!("(min-width: {NARROW_SCREEN}px) {COLUMN}px, 92vw"),
        };
        Offer { srcset: candidates.join(", "), sizes }
    }

    /// What follows `src` in the tag of a Markdown picture.
    pub(super) fn img_attributes(&self, file: Option<&Attachment>, wanted: Size) -> String {
        let size = shown_size(wanted, file.and_then(Attachment::size));
        let Offer { srcset, sizes } = file.map_or_default(|file| self.offer(file, size[0]));
        let [width, height] = size.map(text);
        attributes([("srcset", &*srcset), ("sizes", &sizes), ("width", &width), ("height", &height)])
    }

    /// `html`, whose addresses are final, with the copies, the size and lazy loading added to each `<img>` that
    /// shows a large picture. What a tag says already stays, and one that has a `srcset` is left alone.
    pub fn fit_pictures<'h>(&self, html: &'h str) -> Cow<'h, str> {
        let opens_img =
            |at: usize| html.get(at + 1..at + 4).is_some_and(|name| name.eq_ignore_ascii_case("img"));
        if !memchr::memchr_iter(b'<', html.as_bytes()).any(opens_img) || !self.files().has_copies() {
            return html.into();
        }
        let (mut fitted, mut copied) = (String::new(), 0);
        html::scan(html, |token| {
            if let Token::Start(tag) = token
                && let Some(added) = self.missing_attributes(tag)
            {
                let name_end = tag.span.start + "<img".len();
                fitted.extend([&html[copied..name_end], &added]);
                copied = name_end;
            }
        });
        if copied == 0 { html.into() } else { (fitted + &html[copied..]).into() }
    }

    fn missing_attributes(&self, tag: &StartTag) -> Option<String> {
        let src = tag.value("src").filter(|_| tag.name == "img" && tag.value("srcset").is_none())?;
        let file = self.published_file(src.trim())?;
        // The logo is kept for offline use at its own address.
        let top = Origin::new(self.site, self.files(), None);
        let logo = self.site.settings.logo.as_ref().and_then(|logo| top.file(&logo.target));
        if logo.is_some_and(|logo| logo.source == file.source) {
            return None;
        }
        let pixels = |name| tag.value(name)?.trim().trim_end_matches("px").parse().ok();
        let wanted = Size { width: pixels("width"), height: pixels("height") };
        // Nothing follows from a side such as `50%`.
        let is_relative =
            ["width", "height"].iter().any(|name| tag.value(name).is_some() && pixels(name).is_none());
        let size = if is_relative { [None; 2] } else { shown_size(wanted, file.size()) };
        let srcset = Some(self.offer(file, None).srcset).filter(|srcset| !srcset.is_empty())?;
        // The layout is the owner's. Of a lazy picture, a browser can measure the place before it chooses.
        let is_lazy = tag.value("loading").is_none_or(|loading| loading.eq_ignore_ascii_case("lazy"));
        let at_most =
            size[0].map_or("100vw".into(), |width| format!("(max-width: {width}px) 100vw, {width}px"));
        let sizes = if is_lazy && !is_relative { format!("auto, {at_most}") } else { at_most };
        let [width, height] = size.map(text);
        let all = [
            ("srcset", &*srcset),
            ("sizes", &sizes),
            ("width", &width),
            ("height", &height),
            ("loading", "lazy"),
        ];
        Some(attributes(all.into_iter().filter(|(name, _)| tag.value(name).is_none())))
    }
}

/// What the owner leaves open of a picture's width and height follows from its `own`.
fn shown_size(wanted: Size, own: Option<(usize, usize)>) -> [Option<usize>; 2] {
    let (width, height) = (wanted.width.map(usize::from), wanted.height.map(usize::from));
    let scaled = |side: usize, of: usize, to: usize| (side * to + of / 2).checked_div(of);
    match (width, height, own) {
        (None, None, Some((width, height))) => [Some(width), Some(height)],
        (Some(width), None, Some(own)) => [Some(width), scaled(own.1, own.0, width)],
        (None, Some(height), Some(own)) => [scaled(own.0, own.1, height), Some(height)],
        _ => [width, height],
    }
}

fn text(pixels: Option<usize>) -> String {
    pixels.map_or_default(|pixels| pixels.to_string())
}

/// Those that have a value, each after a space. No value needs escaping.
fn attributes<'t>(all: impl IntoIterator<Item = (&'t str, &'t str)>) -> String {
    let given = all.into_iter().filter(|(_, value)| !value.is_empty());
    given.map(|(name, value)| format!(" {name}=\"{value}\"")).collect()
}
