//! The interface's words: the built-in files under `site-gen/wording/` and each game's
//! `wording.toml`, with their translation and then `[wording]` laid over them.

use crate::embedded;
use crate::games::GameId;
use crate::problem::{Fault, suggest};
use crate::source::Fields;
use chrono::Datelike;
use icu_plurals::PluralRules;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::Index;
use std::sync::LazyLock;

/// One of the shared files, or the table of that name in a game's own.
struct WordList {
    /// Where the words are needed, such as `play` or `sheets`.
    part: String,
    game: Option<&'static str>,
    words: BTreeMap<String, String>,
}

const READABLE: &str = "a test has read every built-in file";

static BUILT_IN: LazyLock<Vec<WordList>> = LazyLock::new(|| {
    let mut lists = Vec::new();
    for (name, bytes) in embedded::WORDING {
        let words = toml::from_slice(bytes).expect(READABLE);
        lists.push(WordList { part: name.trim_end_matches(".toml").into(), game: None, words });
    }
    for (name, bytes) in embedded::GAMES {
        if let game @ Some(_) = name.strip_suffix("/wording.toml") {
            let parts: BTreeMap<String, _> = toml::from_slice(bytes).expect(READABLE);
            lists.extend(parts.into_iter().map(|(part, words)| WordList { part, game, words }));
        }
    }
    lists
});

/// Indexed by key. One that no file has gives nothing, and fails any test that asks for it.
#[derive(serde::Serialize)]
#[serde(transparent)]
pub struct Wording {
    texts: FxHashMap<&'static str, String>,
    #[serde(skip)]
    plurals: Option<PluralRules>,
    /// The texts are in the site's language, rather than in English for the lack of it.
    #[serde(skip)]
    is_translated: bool,
}

/// The built-in translation into `language`, from `site-gen/languages/` and each game's `languages/`.
fn pack(language: &str) -> BTreeMap<String, String> {
    let name = format!("{}.toml", language.split('-').next().unwrap_or_default().to_lowercase());
    let files = embedded::LANGUAGES.iter().chain(embedded::GAMES);
    let own = files.filter(|(path, _)| path.rsplit('/').next() == Some(&name));
    own.flat_map(|(_, bytes)| toml::from_slice::<BTreeMap<_, _>>(bytes).expect(READABLE)).collect()
}

impl Wording {
    pub(super) fn read(mut table: Fields, language: &str) -> Self {
        let mut pack = pack(language);
        let is_translated = !pack.is_empty() || language.to_lowercase().split('-').next() == Some("en");
        let words = BUILT_IN.iter().flat_map(|list| &list.words).map(|(key, built_in)| {
            let own = match key.as_str() {
                "month_names" => month_names(&mut table),
                _ => table.parsed(key, |text| checked(key, text, built_in)),
            };
            (key.as_str(), own.or(pack.remove(key)).unwrap_or_else(|| built_in.clone()))
        });
        let locale = icu_locale_core::Locale::try_from_str(language).ok();
        let plurals = locale.and_then(|locale| PluralRules::try_new_cardinal(locale.into()).ok());
        let wording = Self { texts: words.collect(), plurals, is_translated };
        table.finish();
        wording
    }

    pub fn has(&self, key: &str) -> bool {
        self.texts.contains_key(key)
    }

    /// What the language calls itself, if there is wording in it.
    pub fn language_name(&self) -> Option<&str> {
        self.is_translated.then(|| &self["this_language"])
    }

    /// The name that players know `game` by.
    pub fn game(&self, game: GameId) -> &str {
        &self[&format!("name_{}", game.name())]
    }

    /// What `game`'s daily is called.
    pub fn daily(&self, game: GameId) -> String {
        self.fill("daily_heading", &[("game", &self.game(game))])
    }

    /// The names in braces in `text`.
    pub fn placeholders(text: &str) -> impl Iterator<Item = &str> {
        in_braces(text).filter_map(|inside| inside.split('|').next())
    }

    pub fn date(&self, date: chrono::NaiveDate) -> String {
        let month = self["month_names"].split(',').nth(date.month0() as usize).unwrap_or_default().trim();
        self.fill("date_format", &[("day", &date.day()), ("month", &month), ("year", &date.year())])
    }

    /// The text of `key` with its placeholders filled. What is filled in is never read as a placeholder.
    pub fn fill(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let texts: Vec<_> = values.iter().map(|(_, value)| value.to_string()).collect();
        let values: Vec<_> =
            values.iter().zip(&texts).map(|((name, _), text)| (*name, text.as_str())).collect();
        engine::text::fill_by(&self[key], |wanted| {
            let (_, value) = values.iter().find(|(name, _)| *name == wanted.trim_end_matches('|'))?;
            if wanted.ends_with('|') { self.plural_form(value) } else { Some(value) }
        })
    }

    fn plural_form(&self, number: &str) -> Option<&'static str> {
        let form = self.plurals.as_ref()?.category_for(number.parse::<u64>().ok()?);
        Some(["zero", "one", "two", "few", "many", "other"][form as usize])
    }

    /// The words of the named `parts`, shared or of one of `games`.
    pub fn for_scripts(&self, parts: &[&str], games: &[GameId]) -> BTreeMap<&str, &str> {
        let is_wanted = |list: &&WordList| {
            parts.contains(&list.part.as_str())
                && list.game.is_none_or(|own| games.iter().any(|game| game.name() == own))
        };
        let keys = BUILT_IN.iter().filter(is_wanted).flat_map(|list| list.words.keys());
        keys.map(|key| (key.as_str(), &self[key])).collect()
    }
}

impl Index<&str> for Wording {
    type Output = str;

    fn index(&self, key: &str) -> &str {
        debug_assert!(self.has(key), "no wording has the key `{key}`");
        self.texts.get(key).map_or("", String::as_str)
    }
}

fn in_braces(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).filter_map(|piece| Some(piece.split_once('}')?.0))
}

fn month_names(table: &mut Fields) -> Option<String> {
    let names = Some(table.names("month_names")).filter(|names| !names.is_empty())?;
    let cause = format!("`month_names` has {} names, and a year has 12 months", names.len());
    let fault = Fault::new(cause, "write all twelve, with commas between them");
    table.check("month_names", if names.len() == 12 { Ok(names.join(",")) } else { Err(fault) })
}

/// `text`, if it can take the place of `built_in`.
fn checked(key: &str, text: &str, built_in: &str) -> Result<String, Fault> {
    let known: Vec<_> = Wording::placeholders(built_in).collect();
    match Wording::placeholders(text).find(|name| !known.contains(name)) {
        Some(name) => {
            Err(Fault::new(format!("this text has no placeholder `{{{name}}}`"), suggest(name, &known)))
        }
        // These pages have no engine to fill their words.
        None if ["search_", "filter_"].iter().any(|start| key.starts_with(start))
            && in_braces(text).any(|inside| inside.contains('|')) =>
        {
            Err(Fault::new(
                "this text can't have plural forms",
                "word it to suit any number, like \"Found: {count}\"",
            ))
        }
        None if in_braces(text).any(|inside| inside.contains('|') && !inside.contains("|other:")) => Err(
            Fault::new("these plural forms lack `other`", "write them like {count|one:# day|other:# days}"),
        ),
        None => Ok(text.to_owned()),
    }
}

#[cfg(test)]
mod tests {
    use super::{BUILT_IN, Wording, checked, embedded, pack};
    use engine::code::varint::Writer;
    use engine::game::{Challenge, Setup};
    use engine::text::split_slash;
    use engine::version::{RulesVersion, Task};
    use std::collections::{BTreeMap, BTreeSet, HashSet};

    #[test]
    fn keys_are_unique_and_each_table_of_a_game_adds_to_a_shared_file() {
        let mut seen = HashSet::new();
        for list in BUILT_IN.iter() {
            assert!(
                BUILT_IN.iter().any(|shared| shared.game.is_none() && shared.part == list.part),
                "{}",
                list.part
            );
            for key in list.words.keys() {
                assert!(seen.insert(key), "`{key}` is in two files");
            }
        }
    }

    #[test]
    fn every_language_has_every_key_and_placeholder_and_no_other() {
        let english: BTreeMap<_, _> = BUILT_IN.iter().flat_map(|list| &list.words).collect();
        let names = |text: &str| Wording::placeholders(text).map(String::from).collect::<BTreeSet<_>>();
        let mut faults = Vec::new();
        for tag in embedded::LANGUAGES.iter().map(|(name, _)| name.trim_end_matches(".toml")) {
            let pack = pack(tag);
            faults.extend(
                pack.keys()
                    .filter(|key| !english.contains_key(key))
                    .map(|key| format!("{tag}: remove {key}")),
            );
            for (key, text) in &english {
                let is_sound = |own: &String| names(own) == names(text) && checked(key, own, text).is_ok();
                faults.extend((!pack.get(*key).is_some_and(is_sound)).then(|| format!("{tag}: {key}")));
            }
            assert_eq!(pack["month_names"].split(',').count(), 12, "{tag}");
        }
        assert_eq!((faults, embedded::LANGUAGES.len()), (Vec::new(), 6));
    }

    /// The keys that shared code asks a game for, each with the part in which it is looked for.
    struct NeededWords;

    impl Task for NeededWords {
        type Output = Vec<(&'static str, String)>;

        fn run<G: Challenge>(self) -> Self::Output {
            // Each mode's name, by the number that a code's set-up starts with.
            let (game, mut modes) = (G::NAME, BTreeMap::new());
            for index in 0..50 {
                let (run, mut written) = (G::sample(index), Writer::default());
                run.setup().write(&mut written);
                modes.insert(written.into_bytes()[0], split_slash(&run.setup().board()).0.to_owned());
            }
            assert_eq!(modes.len(), G::Setup::MODES as usize, "the sample runs of {game} leave out a mode");
            let mut needed = vec![("site", format!("name_{game}")), ("sheets", format!("{game}-extent"))];
            needed.extend(["goal", "keys", "hint-touch"].map(|key| ("stage", format!("{game}-{key}"))));
            needed.extend(["hint-keys", "result"].map(|key| ("play", format!("{game}-{key}"))));
            needed.extend(G::FEATS.iter().map(|feat| ("sheets", format!("feat-{feat}"))));
            needed.extend(modes.values().map(|mode| ("verify", format!("league-board-{mode}"))));
            needed
        }
    }

    #[test]
    fn every_game_has_the_words_it_needs_and_a_title_for_each_mode() {
        for rules in RulesVersion::ALL {
            for (part, key) in rules.with(NeededWords) {
                let mut lists =
                    BUILT_IN.iter().filter(|list| list.game.is_none_or(|game| game == rules.game));
                // What a script has at once, the markup has too.
                let serves = |own: &str| own == part || (own, part) == ("play", "stage");
                let is_there = lists.any(|list| serves(&list.part) && list.words.contains_key(&key));
                assert!(is_there, "games/{}/wording.toml needs `{key}` under [{part}]", rules.game);
            }
        }
    }
}
