//! What hosts, crawlers and chat apps get, and which days are published.

use crate::harness::{Run, Site, site_gen};
use serde_json::Value;

#[test]
fn hosts_get_what_they_need() {
    let site = Site::with_snake("base_url = \"https://example.org\"")
        .file("static/_headers", "/mine\n  A: b\n")
        .built();
    assert!(site.has(".nojekyll"));
    site.read("404.html").has(&["noindex", "href=\"/assets/"]);
    site.read("robots.txt").has(&["Sitemap: https://example.org/sitemap.xml"]);
    site.read("_headers").has_in_order(&["nosniff", "/assets/", "immutable", "/mine\n  A: b"]);
    site.html("").has(&["rel=\"canonical\" href=\"https://example.org/\"", "og:url"]);
    assert_eq!(site.file("static/robots.txt", "mine").built().read("robots.txt").0, "mine");
}

#[test]
fn a_page_that_takes_a_code_names_no_address_to_share_in_its_place() {
    let site = Site::with_snake("").built();
    for route in ["daily/", "daily/2027-01-02/", "play/snake/", "verify/"] {
        site.html(route).has(&["og:title"]).lacks(&["canonical", "og:url"]);
    }
}

#[test]
fn the_owners_headers_join_ours_in_one_rule_for_each_path() {
    let own = "# Mine\n/*\n  X-Frame-Options: DENY\n/a\nA: b\n/*\n\treferrer-policy: no-referrer\n";
    let site = Site::new().file("static/_headers", own).built();
    let expected = "/*\n  X-Content-Type-Options: nosniff\n  X-Frame-Options: DENY\n  referrer-policy: no-referrer\n/assets/";
    assert!(site.read("_headers").has(&["/a\n  A: b\n"]).lacks(&["\n/*"]).0.starts_with(expected));
    site.file("static/_headers", "\nA: b").errors().says(&["static/_headers:2:"]);
}

#[test]
fn a_file_that_cloudflare_would_refuse_gets_a_warning() {
    let site = Site::new()
        .file("static/fits.bin", vec![0; 25 << 20])
        .file("static/big.bin", vec![0; (25 << 20) + 1]);
    site.run(&["build"]).exits(0).says(&["big.bin: this file is over the 25 MiB", "1 warning"]);
}

#[test]
fn the_policy_is_in_every_page_and_no_page_needs_inline_script() {
    let site = Site::with_snake("").page("notes/a.md", "aliases = [\"old\"]\ntags = [\"t\"]", "").built();
    let tree = site.tree("public");
    // The offline verifier is one file, whose script is allowed by its hash.
    let pages: Vec<_> =
        tree.iter().filter(|(name, _)| name.ends_with(".html") && !name.contains("offline")).collect();
    assert!(pages.len() > 12);
    for (name, bytes) in pages {
        let html = String::from_utf8_lossy(bytes);
        assert!(html.contains("script-src 'self' 'wasm-unsafe-eval';"), "{name}");
        for tag in html.split("<script").skip(1).map(|rest| rest.split('>').next().unwrap()) {
            assert!(tag.contains(" src=") || tag.contains("application/json"), "{tag} in {name}");
        }
    }
}

#[test]
fn future_days_have_pages_but_are_listed_nowhere() {
    let site = Site::with_snake("").built();
    for listing in ["sitemap.xml", "atom.xml"] {
        site.read(listing).has(&["/daily/2027-01-01/", "/daily/2027-01-02/"]).lacks(&["2027-01-03"]);
    }
    assert!(
        site.tree("public/search")
            .values()
            .all(|bytes| !String::from_utf8_lossy(bytes).contains("2027-01-03"))
    );
    site.html("daily/2027-01-03/").has(&["noindex"]);
    site.html("daily/2027-01-02/").lacks(&["noindex"]);
    let config = site.config("daily/2027-01-03/");
    assert_eq!(
        [&config["day"], &config["firstDay"], &config["lastDay"]],
        ["2027-01-03", "2027-01-01", "2027-01-03"]
    );
    assert!(!site.has("daily/2027-01-04") && !site.has("daily/2026-12-31"));
}

#[test]
fn the_shipped_site_with_a_year_of_dailies_is_within_26_megabytes() {
    let site = Site::empty();
    Run::of(site_gen().arg("new").arg(site.path(""))).exits(0);
    let settings = std::fs::read_to_string(site.path("site.toml")).unwrap();
    let settings = settings.replace("count_from", "# count_from");
    site.write("site.toml", settings.replace("first_day = ", "first_day = 2027-01-01 # "));
    let files = site.built().tree("public");
    let bytes: usize = files.values().map(Vec::len).sum();
    assert!(files.keys().filter(|name| name.ends_with("/card.png")).count() > 3 * 365);
    assert!(bytes <= 26_000_000, "{bytes}");
}

/// The red, green and blue of each pixel of a day's card.
fn card_of(site: &Site) -> Vec<u8> {
    let file = std::fs::read(site.path("public/daily/2027-01-02/card.png")).unwrap();
    let mut decoder = png::Decoder::new(std::io::Cursor::new(file));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut pixels = vec![0; 1200 * 630 * 3];
    decoder.read_info().unwrap().next_frame(&mut pixels).unwrap();
    pixels
}

#[test]
fn a_card_has_the_themes_colours_and_the_names_of_its_site_and_game() {
    let card = |title: &str, rest: &str| {
        let settings = format!(
            "title = \"{title}\"\nbase_url = \"https://pond.example/\"\ngames = [\"snake\"]\ndaily.days_ahead = 0\n{rest}"
        );
        card_of(&Site::with_snake("").file("site.toml", settings).built())
    };
    let differing_rows = |one: &[u8], other: &[u8]| -> Vec<usize> {
        (0..630).filter(|y| one[y * 3600..][..3600] != other[y * 3600..][..3600]).collect()
    };
    let plain = card("pond.example", "");
    assert_eq!(card("pond.example", "theme.light.accent = \"rgb(90 20 140)\"")[..3], [90, 20, 140]);
    let retitled = differing_rows(&plain, &card(&"Лягушки ".repeat(20), ""));
    assert!(retitled.len() > 15 && retitled.iter().all(|&y| y < 100), "{retitled:?}");
    let renamed = differing_rows(&plain, &card("pond.example", "wording.name_snake = \"Worm\""));
    assert!(renamed.len() > 50 && renamed.iter().all(|y| (90..210).contains(y)), "{renamed:?}");
    // The font has no such letters, so the site's address stands in.
    assert!(card("池の蛙", "") == plain);
}

#[test]
fn the_monthly_data_and_the_card_show_the_board_that_daily_prints() {
    let site = Site::with_snake("").built();
    let printed = Run::of(site_gen().args(["daily", "2027-01-02", "--json"])).exits(0).stdout;
    let day: Value = serde_json::from_str(&printed).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&site.read("daily/data/2027-01.json").0).unwrap()[1], day);

    let pixels = card_of(&site);
    let rows = day["maze"].as_array().unwrap();
    let side = 532 / rows.len();
    // Near a cell's corner, where neither snake nor food is drawn.
    let pixel = |cell: usize| (630 - side * rows.len()) / 2 + cell * side + 1;
    let symbol = |x, y| if pixels[(pixel(y) * 1200 + pixel(x)) * 3] < 128 { '#' } else { '.' };
    for (y, row) in rows.iter().enumerate() {
        assert_eq!(*row, (0..rows.len()).map(|x| symbol(x, y)).collect::<String>());
    }
}
