//! Proved days and their cards are kept between builds, and a build is never the worse for it.

use crate::harness::{Run, Site, Tree, site_gen};
use std::fs::{self, File};
use std::path::PathBuf;
use std::time::UNIX_EPOCH;

const CACHE: &str = ".site-gen-cache";
const DAYS: &str = "daily = { first_day = 2027-01-01, days_ahead = 0 }";

fn build_on(site: &Site, today: &str) -> Tree {
    Run::of(site_gen().current_dir(site.path("")).args(["build", "--today", today])).exits(0);
    site.tree("public")
}

fn entries(site: &Site, ending: &str) -> Vec<PathBuf> {
    let names = site.tree(CACHE).into_keys().filter(|name| name.ends_with(ending));
    names.map(|name| site.path(&format!("{CACHE}{name}"))).collect()
}

#[test]
fn an_entry_is_used_while_it_is_whole_and_made_again_once_it_is_not() {
    let site = Site::with_settings(DAYS);
    site.run(&["check"]).exits(0);
    assert!(!site.path(CACHE).exists());
    let build = || build_on(&site, "2027-01-02");
    let (cold, cache) = (build(), site.tree(CACHE));
    assert!(!cold.keys().any(|name| name.contains("cache")));

    let (cards, days) = (entries(&site, ".card"), entries(&site, ".days"));
    assert_eq!(cards.len(), 2 * days.len());
    let all = || cards.iter().chain(&days);
    all().for_each(|path| File::options().write(true).open(path).unwrap().set_modified(UNIX_EPOCH).unwrap());
    fs::remove_dir_all(site.path("public")).unwrap();
    assert!(build() == cold && all().all(|path| path.metadata().unwrap().modified().unwrap() == UNIX_EPOCH));

    for kind in [&cards, &days] {
        let whole = fs::read(&kind[0]).unwrap();
        let mut flipped = whole.clone();
        flipped[whole.len() - 9] ^= 1;
        for damaged in [flipped, whole[..whole.len() / 2].to_vec(), Vec::new(), fs::read(&kind[1]).unwrap()] {
            fs::write(&kind[0], damaged).unwrap();
            assert!(build() == cold && site.tree(CACHE) == cache);
        }
    }
    site.write("public/daily/2027-01-01/card.png", vec![0; cold["/daily/2027-01-01/card.png"].len()]);
    fs::remove_file(site.path("public/daily/data/2027-01.json")).unwrap();
    assert!(build() == cold);
    fs::remove_dir_all(site.path(CACHE)).unwrap();
    assert!(build() == cold && site.tree(CACHE) == cache);
}

#[test]
fn after_any_change_the_output_and_the_cache_are_a_cold_builds() {
    let site = Site::empty();
    let (snake, theme) = ("games = [\"snake\"]", "theme.light.accent = \"#503090\"");
    let numbered = "daily = { first_day = 2027-01-01, days_ahead = 0, count_from = 2027-01-02 }";
    let steps = [
        ("Pond", "2027-01-02", vec![DAYS]),
        ("Pond", "2027-01-02", vec![DAYS, snake]),
        ("Pond", "2027-01-03", vec![DAYS, snake]),
        ("Lake", "2027-01-03", vec![DAYS, snake]),
        ("Lake", "2027-01-03", vec![numbered, snake]),
        ("Lake", "2027-01-03", vec![DAYS, snake, theme]),
        ("Lake", "2027-01-03", vec![DAYS, snake, theme, "language = \"de\""]),
        ("Lake", "2027-01-03", vec![DAYS, snake, theme]),
        ("Lake", "2027-01-03", vec![DAYS, snake, theme, "wording.date_format = \"{month} {day} {year}\""]),
        ("Lake", "2027-01-03", vec!["daily = { first_day = 2027-01-03, days_ahead = 1 }", snake]),
    ];
    let mut earlier = Tree::new();
    for (title, today, lines) in steps {
        let settings = format!("title = \"{title}\"\n{}", lines.join("\n"));
        site.write("site.toml", &settings);
        let fresh = Site::empty().file("site.toml", &settings);
        assert!(build_on(&site, today) == build_on(&fresh, today), "{settings}");
        assert!(site.tree(CACHE) == fresh.tree(CACHE) && site.tree(CACHE) != earlier, "{settings}");
        earlier = site.tree(CACHE);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn another_executable_uses_nothing_of_this_ones() {
    let site = Site::with_snake("").built();
    let (built, cache, other) = (site.tree("public"), site.tree(CACHE), site.path("../other"));
    // A shell makes the copy, since a file that this process has had open for writing may refuse to run.
    let script = "cp \"$0\" \"$1\" && echo >> \"$1\" && \"$1\" build --today 2027-01-02";
    let mut shell = std::process::Command::new("sh");
    Run::of(shell.current_dir(site.path("")).args(["-c", script, env!("CARGO_BIN_EXE_site-gen")]).arg(other))
        .exits(0);
    let kept: Vec<_> = site.tree(CACHE).into_keys().filter(|name| cache.contains_key(name)).collect();
    assert_eq!(kept, ["/.gitignore", "/CACHEDIR.TAG"]);
    assert!(site.tree("public") == built);
}

#[test]
fn the_cache_cannot_be_the_output() {
    Site::new().run(&["build", "--out", CACHE]).exits(2).says(&["overlap .site-gen-cache/"]);
}
