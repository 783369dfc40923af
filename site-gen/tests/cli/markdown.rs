//! Markdown's extensions, raw HTML, and what is reported rather than run.

use crate::harness::Site;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use site_gen::markdown::{Context, GAP, render};

#[test]
fn the_extensions_render() {
    let body = "| a |\n|--:|\n| b |\n\n~~old~~ note[^N]\n\n- [x] done\n\n[^n]: Below.\n\n## Same\n## Same\n## Mine {#own}";
    Site::new().page("a.md", "", body).built().html("a/").has(&[
        "<td style=\"text-align: right\">b</td>",
        "<del>old</del>",
        "href=\"#fn-n\"",
        "id=\"fn-n\"",
        "type=\"checkbox\" checked disabled aria-label=\"done\"",
        "tabindex=\"0\"><table>",
        "<h2 id=\"same\">",
        "<h2 id=\"same-1\">",
        "<h2 id=\"own\">Mine</h2>",
    ]);
}

#[test]
fn raw_html_passes_through_and_its_ids_can_be_linked() {
    let html = "<details id=more class='a'>\n  <summary>Hi &amp; bye</summary>\n<!-- <a href=\"/gone\"> -->\n</details>";
    Site::new().page("a.md", "", &format!("{html}\n\n[x](#more)")).built().html("a/").has(&[html]);
}

#[test]
fn template_syntax_and_inline_script_are_reported_but_not_in_code() {
    let body = "{{ youtube(id=\"x\") }}\n\n`{{ fine }}`\n\n```\n{% fine %}\n```\n{{< figure >}}\n\n<script>go()</script>";
    let run = Site::new().page("a.md", "", body).run(&["build"]).exits(0);
    run.says(&[
        "a.md:5: template syntax",
        "a.md:12: template syntax",
        "a.md:14: the content policy",
        "3 warnings",
    ]);
}

#[test]
fn headings_on_a_game_page_take_none_of_its_ids() {
    let body = "## Board\n## Config\n## sg-main\n[x](#config)";
    let page = Site::with_snake("").page("play/snake.md", "", body).built().html("play/snake/");
    page.has(&["<h2 id=\"board\">", "href=\"#_config\""]);
    let mut ids: Vec<_> =
        page.0.split(" id=\"").skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
    ids.retain(|id| !["board", "_config", "_sg-main"].contains(id));
    assert!(ids.iter().all(|id| *id == "config" || id.starts_with("sg-")), "{ids:?}");
    assert_eq!(ids.iter().filter(|id| ["config", "sg-main"].contains(id)).count(), 2);
}

const PIECES: &[&str] = &[
    "# ",
    "\n",
    "\n\n",
    "![",
    "[",
    "](a)",
    "]",
    "<a href=",
    "<img srcset=",
    "\"",
    "'",
    ">",
    "<div ",
    "<!--",
    "é",
    " ",
    "`",
    "{#x}",
    "{{",
    "[^a]",
    ": ",
    "- ",
    "|",
    "*",
    "=",
    ",",
    "&#0;",
    "<script>",
    "a",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_link_has_exactly_one_gap(pieces in prop::collection::vec(prop::sample::select(PIECES), 0..24), needs_title: bool) {
        let prose = render(&pieces.concat(), Context { first_line: 1, needs_title }).unwrap().prose;
        prop_assert_eq!(prose.html.matches(GAP).count(), prose.links.len());
    }
}
