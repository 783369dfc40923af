//! What the games load from the site: its levels, skins, facts and the sheets' words, each as a file
//! named by its hash.

use super::config::Config;
use crate::content::{Content, Page, Subject};
use crate::games::{self, GameId};
use crate::pages::assets::{self, fingerprint};
use crate::plan::Site;
use crate::route::Route;
use crate::settings::Settings;
use rustc_hash::FxHashMap;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Every visitor keeps these files for offline play, so a large collection lends only this many of each.
const MOST_ITEMS: usize = 500;

pub struct DataFile {
    pub name: &'static str,
    pub route: Route,
    pub bytes: Arc<[u8]>,
}

impl DataFile {
    fn new(name: &'static str, contents: Value) -> Self {
        Self::of_text(name, "json", &contents.to_string())
    }

    fn of_text(name: &'static str, extension: &str, text: &str) -> Self {
        let hash = fingerprint([text.as_bytes()]);
        let route = Route::new(&format!("{}data/{name}.{hash}.{extension}", assets::FOLDER));
        Self { name, route, bytes: text.as_bytes().into() }
    }
}

pub struct GameData {
    pub levels: DataFile,
    pub skins: DataFile,
    pub facts: DataFile,
    pub words: DataFile,
    /// The first of the skins, or null.
    pub default_skin: Value,
    /// Each game's, with the file that holds its [`Config::script`].
    configs: BTreeMap<&'static str, (Config, DataFile)>,
}

impl GameData {
    pub fn new(site: &Site) -> Self {
        let data = Self::without_configs(&site.settings, &site.content);
        let config = |&game: &GameId| {
            let config = Config::new(site, &data, game);
            let script = DataFile::of_text(game.name(), "js", &config.script());
            (game.name(), (config, script))
        };
        Self { configs: site.settings.games.iter().map(config).collect(), ..data }
    }

    fn without_configs(settings: &Settings, content: &Content) -> Self {
        let (subjects, mut facts) = (content.listed_subjects(settings), Vec::new());
        let skins = skins(settings, content, &subjects);
        for (page, subject) in subjects {
            let url = settings.base_url.path(&page.route);
            facts.extend(subject.facts.iter().map(|fact| {
                json!({
                    "id": &fingerprint([fact.text.as_bytes()])[..8],
                    "text": fact.text,
                    "subject": page.title,
                    "url": url,
                    "source": { "title": fact.source_title, "publisher": fact.source_publisher, "url": fact.source_url },
                })
            }));
        }
        let stride = facts.len().div_ceil(MOST_ITEMS).max(1);
        let levels = content.levels.iter().map(
            |level| json!({ "name": level.name_in(&settings.language), "rows": level.layout.rows(true), "medals": level.medals.0 }),
        );
        Self {
            configs: BTreeMap::new(),
            default_skin: skins.first().cloned().unwrap_or_default(),
            levels: DataFile::new("levels", levels.collect()),
            skins: DataFile::new("skins", skins.into_iter().take(MOST_ITEMS).collect()),
            facts: DataFile::new("facts", facts.into_iter().step_by(stride).collect()),
            words: DataFile::new(
                "words",
                json!(settings.wording.for_scripts(&["sheets", "links", "stage"], games::ALL)),
            ),
        }
    }

    /// `game` is one of the site's.
    pub fn config(&self, game: GameId) -> &Config {
        &self.configs[game.name()].0
    }

    pub fn config_script(&self, game: GameId) -> &Route {
        &self.configs[game.name()].1.route
    }

    /// What the scripts ask for by name.
    pub fn named(&self) -> [&DataFile; 4] {
        [&self.levels, &self.skins, &self.facts, &self.words]
    }

    pub fn files(&self) -> impl Iterator<Item = &DataFile> {
        self.named().into_iter().chain(self.configs.values().map(|(_, script)| script))
    }
}

/// A save is shared by all languages, so each has the main one's skins, under their translated names where it can.
fn skins(settings: &Settings, content: &Content, subjects: &[(&Arc<Page>, &Subject)]) -> Vec<Value> {
    let (base, folder) =
        (&settings.base_url, settings.collection.as_ref().map_or("", |own| own.route.as_str()));
    let skin = |page: &Page, name: &str, url: String| {
        let mut skin = json!(page.subject.as_ref()?.pattern.as_ref()?.skin());
        skin["id"] = page.route.as_str().trim_start_matches(folder).trim_end_matches('/').into();
        (skin["name"], skin["url"]) = (json!(name), json!(url));
        Some(skin)
    };
    if settings.languages.is_main() {
        return subjects
            .iter()
            .filter_map(|(page, _)| skin(page, &page.title, base.path(&page.route)))
            .collect();
    }
    let translations: FxHashMap<_, _> = subjects.iter().map(|(page, _)| (&page.name, page)).collect();
    let lent = |page: &Arc<Page>| match translations.get(&page.name) {
        Some(own) => skin(page, &own.title, base.path(&own.route)),
        None => skin(page, &page.title, base.shared(&page.route)),
    };
    content.lent_skins.iter().filter_map(lent).collect()
}
