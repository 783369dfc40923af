//! `new`, `check`, `daily` and `completions`, and the exit statuses.

use crate::harness::{Run, Site, Text, site_gen};
use std::fs;

fn run(args: &[&str]) -> Run {
    Run::of(site_gen().args(args))
}

#[test]
fn a_new_site_starts_today_and_passes_its_own_check() {
    let site = Site::empty();
    let folder = site.path("").display().to_string();
    let today = || chrono::Utc::now().date_naive().to_string();
    let before = today();
    run(&["new", &folder]).exits(0).says(&["site-gen serve"]);
    let read = |name| fs::read_to_string(site.path(name)).unwrap();
    assert!([before, today()].iter().any(|day| read("site.toml").contains(&format!("first_day = {day}\n"))));
    let workflow = read(".github/workflows/pages.yml");
    assert!(
        workflow.contains(concat!("\"", env!("CARGO_PKG_VERSION"), "\""))
            && workflow.contains("outputs.base_url")
    );

    Text(workflow)
        .has_in_order(&["workflow_call", "rm -r public/.site-gen", "include-hidden-files: true"])
        .lacks(&["schedule"]);
    Text(read(".github/workflows/daily.yml")).has(&["schedule:", "uses: ./.github/workflows/pages.yml"]);

    let files = site.tree("");
    run(&["check", "--root", &folder]).exits(0).says(&["120 facts", "20 mazes"]).all.lacks(&["warning"]);
    run(&["new", &folder]).exits(2).says(&["not an empty folder"]);
    assert!(site.tree("") == files);
}

#[test]
fn the_new_site_can_lose_its_species_and_mazes() {
    let site = Site::empty();
    run(&["new", site.path("").to_str().unwrap()]).exits(0);
    fs::remove_dir_all(site.path("content/species")).unwrap();
    fs::remove_dir_all(site.path("content/mazes")).unwrap();
    let settings = fs::read_to_string(site.path("site.toml")).unwrap();
    site.write("site.toml", settings.split("[collection]").next().unwrap().replace("= 366", "= 0"));
    assert!(!site.built().has("species"));
}

#[test]
fn only_the_shipped_facts_say_that_a_model_collected_them() {
    let site = Site::empty();
    run(&["new", site.path("").to_str().unwrap()]).exits(0);
    site.write("site.toml", fs::read_to_string(site.path("site.toml")).unwrap().replace("= 366", "= 0"));
    let fact = "[[facts]]\ntext = 'Mine.'\nsource_title = 'A'\nsource_url = 'https://example.org/'";
    let site = site.page("species/frog.md", fact, "").built();
    site.html("species/grass-snake/").has(&["by a language model"]);
    site.html("species/frog/").has(&["Mine."]).lacks(&["model"]);
    site.html("species/").lacks(&["model"]);
}

#[test]
fn bad_usage_exits_with_two() {
    run(&[]).exits(2);
    run(&["biuld"]).exits(2).says(&["build"]);
    run(&["daily", "03/04/2024"]).exits(2).says(&["ambiguous"]);
    run(&["daily", "--game", "chess"]).exits(2).says(&["snake"]);
    Site::new().run(&["build", "--base-url", "example.org"]).exits(2).says(&["https://"]);
    Site::empty().run(&["build"]).exits(2).says(&["there is no site here", "site-gen new"]);
}

#[test]
fn daily_draws_a_board_or_prints_a_line_for_each_day() {
    run(&["daily", "2024-02-29"]).exits(0).says(&["Thursday 2024-02-29", "██", "bronze"]);
    let printed = run(&["daily", "2024-02-28", "--days", "3", "--json"]).exits(0).stdout;
    let days: Vec<serde_json::Value> =
        printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        days.iter().map(|day| &day["date"]).collect::<Vec<_>>(),
        ["2024-02-28", "2024-02-29", "2024-03-01"]
    );
    let run =
        engine::verify::verify::<engine::games::snake::v1::Snake>(days[1]["par"]["code"].as_str().unwrap())
            .unwrap();
    assert_eq!(days[1]["par"]["score"], run.outcome.result);
}

#[test]
fn a_mistyped_year_is_refused_before_any_day_is_proved() {
    let site = Site::with_snake("");
    run(&["check", "--root", site.path("").to_str().unwrap(), "--today", "9027-01-02"])
        .exits(1)
        .says(&["more than the 40000"]);
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        run(&["completions", shell]).exits(0).says(&["base-url"]);
    }
}

#[test]
fn a_blank_site_has_no_snake_but_the_game() {
    let site = Site::empty();
    Run::of(site_gen().args(["new", "--blank"]).arg(site.path(""))).exits(0);
    let settings = fs::read_to_string(site.path("site.toml")).unwrap();
    let site = site.file("site.toml", settings.replace("days_ahead = 366", "days_ahead = 0")).built();
    for word in ["serpent", "cobra", "viper", "python", "great coil", "field guide", "species"] {
        assert_eq!(
            site.leaks(word)
                .into_iter()
                // The one-file verifier holds its wasm in base64, which spells any short word by chance.
                .filter(|name| ![".js", ".css", "/offline.html"].iter().any(|ending| name.ends_with(ending)))
                .collect::<Vec<_>>(),
            [""; 0],
            "{word}"
        );
    }
    assert!(site.data("levels").as_array().unwrap().len() > 15);
    assert_ne!(site.tree("public")["/app-icon.png"], include_bytes!("../../web/app-icon.png"));
    assert_ne!(site.read("logo.svg").0, include_str!("../../../static/logo.svg"));
}
