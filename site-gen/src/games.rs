//! The games of the engine's catalog, and the addresses at which a site has them.

use crate::embedded;
use crate::problem::{Fault, shorten, suggest};
use crate::route::Route;
use engine::day::Day;
use engine::game::{Challenge, Setup};
use engine::version::{RulesVersion, Task};

/// The calendar of every game's dailies.
pub const ARCHIVE: &str = "daily/archive/";

/// One of the games, whichever it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(&'static str);

macro_rules! list {
    ($($game:ident: $($version:ident :: $rules:ident from $first_day:expr),+;)+) => {
        /// The first game's daily is at `/daily/`, and each other's in a folder below it.
        pub const ALL: &[GameId] = &[$(GameId(stringify!($game))),+];
    };
}
engine::catalog!(list);

impl GameId {
    /// The file that a game's folder has if the game has an editor.
    pub const EDITOR: &str = "editor/page.html";

    pub fn named(name: &str) -> Option<Self> {
        ALL.iter().copied().find(|game| game.0.eq_ignore_ascii_case(name))
    }

    /// The game that the owner means by `name`, which must be one of `choices`.
    pub fn among(choices: &[Self], name: &str) -> Result<Self, Fault> {
        let names: Vec<_> = choices.iter().map(|game| game.name()).collect();
        match Self::named(name) {
            Some(game) if choices.contains(&game) => Ok(game),
            Some(_) => Err(Fault::new(
                format!("this site leaves out the game `{name}`"),
                "add it to `games` in site.toml",
            )),
            None => Err(Fault::new(format!("there is no game called `{name}`"), suggest(name, &names))),
        }
    }

    /// The text of the file `name` in its folder, if it has one.
    pub fn file(self, name: &str) -> Option<&'static str> {
        let path = format!("{}/{name}", self.0);
        str::from_utf8(embedded::GAMES.iter().find(|(known, _)| *known == path)?.1).ok()
    }

    /// The engine's own spelling of the board that the owner `typed`, by the rules of `day`.
    pub fn spec(self, typed: &str, day: Day) -> Result<String, Fault> {
        // The engine would take a missing seed for a word of no letters.
        let parts = typed.split_once('/').filter(|_| !typed.ends_with('/'));
        let spec = parts.and_then(|(mode, rest)| {
            self.rules_on(day).with(Spelling(&format!("{}/{rest}", mode.to_lowercase())))
        });
        spec.ok_or_else(|| {
            Fault::new(
                format!("`{}` is not a board of {}", shorten(typed, 60), self.0),
                self.how_to_name_boards(),
            )
        })
    }

    pub fn how_to_name_boards(self) -> String {
        let examples: Vec<_> = self.file("boards.txt").unwrap_or_default().lines().collect();
        format!("write \"{}\", with any number or word in place of the last part", examples.join("\" or \""))
    }

    pub fn name(self) -> &'static str {
        self.0
    }

    pub fn rules_on(self, day: Day) -> RulesVersion {
        RulesVersion::on(self.0, day).expect("a game's first rules start on the first day")
    }

    pub fn play_route(self) -> Route {
        Route::new(&format!("play/{}/", self.0))
    }

    pub fn daily_route(self) -> Route {
        Route::new(&if self == ALL[0] { "daily/".to_owned() } else { format!("daily/{}/", self.0) })
    }

    /// Its daily with nothing around it, for a frame.
    pub fn embed_route(self) -> Route {
        Route::new(&format!("embed/{}/", self.0))
    }

    pub fn day_route(self, day: Day) -> Route {
        self.daily_route().join(&format!("{day}/"))
    }

    /// As with dailies, the first game's has the short address.
    pub fn editor_route(self) -> Option<Route> {
        let folder = if self == ALL[0] { Route::new("play/") } else { self.play_route() };
        self.file(Self::EDITOR).map(|_| folder.join("editor/"))
    }

    /// Its pages that have no date.
    pub fn routes(self) -> impl Iterator<Item = Route> {
        [self.play_route(), self.daily_route()].into_iter().chain(self.editor_route())
    }
}

struct Spelling<'a>(&'a str);

impl Task for Spelling<'_> {
    type Output = Option<String>;

    fn run<G: Challenge>(self) -> Option<String> {
        G::Setup::from_spec(self.0).map(|setup| setup.spec())
    }
}
