//! A game's markup: the stage that all games share, and the parts that each brings in its folder.

use super::GameData;
use crate::games::{ARCHIVE, GameId};
use crate::markdown::escape;
use crate::pages::render::render;
use crate::plan::Site;
use crate::route::Route;
use crate::settings::Wording;
use askama::Template;
use engine::medal::Medals;
use serde::Serialize;

/// What a page plays.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Free,
    Daily,
    Event,
}

#[derive(Template, Serialize)]
#[template(path = "play/stage.html")]
struct Stage<'a> {
    words: &'a Wording,
    game: &'a str,
    is_daily: bool,
    is_event: bool,
    daily_url: String,
    archive_url: String,
    goal: &'a str,
    keys: &'a str,
    hint_keys: &'a str,
    hint_touch: &'a str,
    medals: Vec<Medal<'a>>,
    /// HTML, as are the next two.
    buttons: String,
    pad: String,
    skins: String,
}

#[derive(Serialize)]
struct Medal<'a> {
    name: &'a str,
    title: &'a str,
}

/// The file `name` of `game`'s folder, with the site's words in its `{placeholders}`, or else nothing.
pub fn part(words: &Wording, game: GameId, name: &str) -> String {
    let markup = game.file(name).unwrap_or_default();
    let keys: Vec<_> = Wording::placeholders(markup).map(|key| (key, escape(&words[key]))).collect();
    engine::text::fill(
        markup.trim_end(),
        &keys.iter().map(|(key, text)| (*key, text.as_str())).collect::<Vec<_>>(),
    )
}

pub fn html(site: &Site, data: &GameData, game: GameId, kind: Kind) -> String {
    let (words, base) = (&site.settings.wording, &site.settings.base_url);
    let own = |key: &str| &words[&format!("{}-{key}", game.name())];
    let stage = Stage {
        words,
        game: game.name(),
        is_daily: kind == Kind::Daily,
        is_event: kind == Kind::Event,
        daily_url: base.path(&game.daily_route()),
        archive_url: base.path(&Route::new(ARCHIVE)),
        goal: own("goal"),
        keys: own("keys"),
        hint_keys: own("hint-keys"),
        hint_touch: own("hint-touch"),
        medals: Medals::NAMES.map(|name| Medal { name, title: &words[name] }).into(),
        buttons: part(words, game, "buttons.html"),
        pad: part(words, game, "pad.html"),
        skins: if data.default_skin.is_null() { String::new() } else { part(words, game, "skins.html") },
    };
    render("play/stage.html", &stage)
}
