//! A rendered text, with a gap wherever it depends on the rest of the site.

use super::escape;

/// Marks where a link goes. No text that is read holds a NUL.
pub const GAP: &str = "\0";

/// HTML with one [`GAP`] for each of `links`, in order.
#[derive(Clone, Debug, Default)]
pub struct Prose {
    pub html: Box<str>,
    pub links: Box<[Link]>,
    /// The ids in the HTML, in order of their [`bare`] forms.
    pub anchors: Box<[Box<str>]>,
    /// Whatever else in the owner's HTML may name a file. It is neither checked nor rewritten.
    pub mentions: Box<[Box<str>]>,
    pub embeds: Box<[Embed]>,
    /// Some of the HTML is the owner's, and may be written in any way that a browser takes.
    pub has_own_html: bool,
    /// It holds [`MORE`](super::MORE).
    pub has_more: bool,
}

impl Prose {
    /// The HTML with each link as it was typed, for what will be read again as the owner's HTML.
    pub fn as_typed(&self) -> String {
        let typed = |link: &Link| match (&link.guess, link.kind) {
            (Some(guess), _) => guess.otherwise.to_string(),
            (None, LinkKind::Raw | LinkKind::RawImage) => link.target.to_string(),
            (None, LinkKind::Image(size)) => {
                let side = |name, pixels: Option<u16>| {
                    pixels.map_or_default(|pixels| format!(" {name}=\"{pixels}\""))
                };
                format!(
                    "src=\"{}\"{}{}",
                    escape(&link.target),
                    side("width", size.width),
                    side("height", size.height)
                )
            }
            (None, _) => escape(&link.target),
        };
        let links = self.links.iter().map(typed).chain([String::new()]);
        self.html.split(GAP).zip(links).map(|(html, link)| html.to_owned() + &link).collect()
    }

    /// The id that `fragment` means. Generators differ in what they make of a heading's punctuation,
    /// so failing an exact match, one without it will do.
    pub fn anchor(&self, fragment: &str) -> Option<&str> {
        let key = anchor_key(fragment);
        let place = self.anchors.partition_point(|anchor| anchor_key(anchor) < key);
        let neighbours = [place, place.wrapping_sub(1)].into_iter().filter_map(|at| self.anchors.get(at));
        neighbours.map(|anchor| &**anchor).find(|anchor| bare(anchor).eq(bare(fragment)))
    }
}

fn bare(anchor: &str) -> impl Iterator<Item = char> {
    anchor.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase)
}

/// What anchors are sorted by.
pub(super) fn anchor_key(anchor: &str) -> String {
    let mut key = String::with_capacity(2 * anchor.len() + 1);
    key.extend(bare(anchor));
    key + "\0" + anchor
}

#[derive(Clone, Debug)]
pub struct Link {
    pub target: Box<str>,
    pub line: usize,
    pub kind: LinkKind,
    /// Present if this is a link only where its file exists.
    pub guess: Option<Box<Guess>>,
}

/// What fills a link's gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkKind {
    /// Its address.
    Address,
    /// Its address, in the owner's HTML, where the target is already escaped.
    Raw,
    /// The same, as the `src` of an `<img>`.
    RawImage,
    /// The attributes `src`, `width` and `height`, and those that offer its smaller copies.
    Image(Size),
    /// Nothing: this is the end of a guessed link.
    End,
}

/// The size in pixels that the owner gave a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub width: Option<u16>,
    pub height: Option<u16>,
}

/// What CommonMark leaves as text, but other editors take for a link.
#[derive(Clone, Debug)]
pub struct Guess {
    /// As in `[[name]]`: the file may be in any folder, and a page needs no `.md`.
    pub by_name: bool,
    /// The HTML before and after the link, if there is such a file.
    pub around: [Box<str>; 2],
    /// The HTML in its place, if there is none.
    pub otherwise: Box<str>,
}

/// Something that the owner's HTML loads from another site.
#[derive(Clone, Debug)]
pub struct Embed {
    /// The directive of the content policy that governs it.
    pub directive: &'static str,
    pub url: Box<str>,
    pub line: usize,
}
