//! The templates that the executable carries, and which of them a site may replace.

use super::shortcodes;
use crate::embedded::TEMPLATES;
use std::collections::BTreeSet;
use std::sync::LazyLock;

/// One for each kind of page. The rest of `templates/` is what these use, or else makes ready HTML and XML
/// that play, the content policy and offline use depend on.
pub const LAYOUTS: [&str; 14] = [
    "404.html",
    "collection/index.html",
    "collection/subject.html",
    "home.html",
    "list.html",
    "page.html",
    "play/archive.html",
    "play/event.html",
    "play/game.html",
    "play/poster.html",
    "search.html",
    "tags.html",
    "verify/hall.html",
    "verify/page.html",
];

pub fn source(name: &str) -> Option<&'static str> {
    TEMPLATES.iter().find(|(known, _)| *known == name).and_then(|(_, bytes)| str::from_utf8(bytes).ok())
}

/// The names of those that a site may replace.
pub fn public<'a>() -> impl Iterator<Item = &'a str> {
    static NAMES: LazyLock<BTreeSet<&str>> = LazyLock::new(|| {
        let all: Vec<_> = TEMPLATES.iter().map(|(name, _)| *name).collect();
        let shortcodes = all.iter().copied().filter(|name| name.starts_with(shortcodes::FOLDER));
        reach(shortcodes.chain(LAYOUTS), source, &all)
    });
    NAMES.iter().map(|name| &**name)
}

/// Whatever stands between two quotes or in a `url()` on one line, outside comments.
pub(super) fn quoted(source: &str) -> impl Iterator<Item = &str> {
    let mut parts = source.split("{#");
    let live = parts
        .next()
        .into_iter()
        .chain(parts.map(|part| part.split_once("#}").map_or(part, |(_, after)| after)));
    let pieces = live.flat_map(|part| {
        part.split(['"', '\'']).chain(part.split("url(").skip(1).filter_map(|rest| rest.split(')').next()))
    });
    pieces.filter(|piece| !piece.is_empty() && !piece.contains('\n'))
}

/// `names`, and all of `known` that they quote, at any remove. A quoted folder, as in `"icons/" ~ name`, stands
/// for all that it holds.
pub(super) fn reach<'a>(
    names: impl IntoIterator<Item = &'a str>,
    source: impl Fn(&str) -> Option<&'a str>,
    known: &[&'a str],
) -> BTreeSet<&'a str> {
    let (mut pending, mut reached): (Vec<_>, _) = (names.into_iter().collect(), BTreeSet::new());
    while let Some(name) = pending.pop() {
        for text in source(name).filter(|_| reached.insert(name)).into_iter().flat_map(quoted) {
            pending.extend(
                known
                    .iter()
                    .filter(|known| **known == text || text.ends_with('/') && known.starts_with(text)),
            );
        }
    }
    reached
}
