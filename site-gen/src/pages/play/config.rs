//! What a game's scripts are told about the site: `Config` in `js/play/types.d.ts`.

use super::GameData;
use crate::games::GameId;
use crate::pages::league;
use crate::pages::render::script_json;
use crate::plan::Site;
use engine::day::Day;
use engine::medal::Medals;
use engine::version::RulesVersion;
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// What is the same on all of a game's pages. There are thousands, so each value is written once.
pub struct Config(BTreeMap<&'static str, Box<RawValue>>);

/// These change from build to build, so in a file named by its hash they would strand yesterday's pages.
const PASSING: [&str; 2] = ["firstDay", "lastDay"];

#[derive(Serialize)]
struct PageConfig<'a> {
    daily: bool,
    day: Option<String>,
    /// What an event's page or a frame adds.
    #[serde(flatten)]
    more: Option<Value>,
    #[serde(flatten)]
    shared: &'a BTreeMap<&'static str, Box<RawValue>>,
}

impl Config {
    pub fn new(site: &Site, data: &GameData, game: GameId) -> Self {
        let (settings, days) = (&site.settings, site.calendar.days(game));
        let version = |rules: &RulesVersion| {
            let RulesVersion { game, version, first_day, .. } = *rules;
            json!({ "game": game, "rules": version, "firstDay": first_day.iso(), "module": rules.module() })
        };
        let routes = |game: &GameId| {
            (game.name(), json!({ "play": game.play_route().as_str(), "daily": game.daily_route().as_str() }))
        };
        let shared: [(_, Value); _] = [
            ("root", json!(settings.base_url.root)),
            ("top", json!(settings.base_url.top)),
            ("title", json!(settings.title)),
            ("game", json!(game.name())),
            ("games", settings.games.iter().map(|game| game.name()).collect()),
            (
                "names",
                settings.games.iter().map(|&game| (game.name(), settings.wording.game(game))).collect(),
            ),
            ("routes", settings.games.iter().map(routes).collect()),
            ("verifyRoute", json!(league::VERIFY)),
            ("versions", RulesVersion::ALL.iter().map(version).collect()),
            ("medals", json!(Medals::NAMES)),
            ("firstDay", json!(days.first().map(|proved| proved.day.iso()))),
            ("lastDay", json!(days.last().map(|proved| proved.day.iso()))),
            ("dayZero", json!(settings.count_from.number() - 1)),
            ("skin", data.default_skin.clone()),
            ("words", json!(settings.wording.for_scripts(&["play"], &[game]))),
            (
                "data",
                data.named().iter().map(|file| (file.name, settings.base_url.path(&file.route))).collect(),
            ),
        ];
        Self(shared.map(|(key, value)| (key, to_raw_value(&value).expect("a JSON value is JSON"))).into())
    }

    pub fn html(&self, daily: bool, day: Option<Day>) -> String {
        self.element("config", daily, day, None)
    }

    /// With the keys of the table `more` too.
    pub fn html_with(&self, daily: bool, more: Value) -> String {
        self.element("config", daily, None, Some(more))
    }

    /// For a day's page, on which [`Self::script`] adds the rest. In each, that would be a third of its bytes.
    pub fn html_for_day(&self, day: Day) -> String {
        self.part(|key| PASSING.contains(key)).html(true, Some(day))
    }

    /// It runs as the page is parsed, and so before any module.
    pub fn script(&self) -> String {
        let lasting = script_json(&self.part(|key| !PASSING.contains(key)).0);
        let element = "const element = document.getElementById(\"config\");";
        format!(
            "{{{element} element.text = JSON.stringify({{...{lasting}, ...JSON.parse(element.text)}});}}\n"
        )
    }

    fn part(&self, is_wanted: impl Fn(&&str) -> bool) -> Self {
        let wanted = self.0.iter().filter(|(key, _)| is_wanted(key));
        Self(wanted.map(|(key, value)| (*key, value.clone())).collect())
    }

    /// Today's block has an id of its own, so that a page can hold a game too.
    pub fn html_for_today(&self) -> String {
        self.element("sg-today-config", true, None, None)
    }

    fn element(&self, id: &str, daily: bool, day: Option<Day>, more: Option<Value>) -> String {
        let json = script_json(&PageConfig { daily, day: day.map(Day::iso), more, shared: &self.0 });
        format!("<script type=\"application/json\" id=\"{id}\">{json}</script>\n")
    }
}
