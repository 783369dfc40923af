use std::collections::HashSet;

use serde::Deserialize;

use super::{
    ILLUSTRATION_HEIGHT, ILLUSTRATION_WIDTH, Pattern,
    figure::Figure,
    shape::{Shape, path_data},
};

const MANUAL: &str = include_str!("../../../docs/patterns.md");
const BUILDS: [&str; 5] = ["thread", "slender", "medium", "stout", "heavy"];
const POSES: [&str; 6] = ["wave", "coil", "ess", "meander", "hook", "rear"];

fn green(keys: &str) -> Result<Pattern, toml::de::Error> {
    toml::from_str(&format!("colour = \"#3a4\"\n{keys}"))
}

fn marked(keys: &str) -> Pattern {
    green(&format!("markings = [{{ colour = \"#123456\", {keys} }}]")).unwrap()
}

fn skin(pattern: &Pattern) -> serde_json::Value {
    serde_json::to_value(pattern.skin()).unwrap()
}

fn documented_kinds() -> Vec<&'static str> {
    let table = MANUAL.lines().skip_while(|line| !line.starts_with("| Kind")).skip(2);
    table.map_while(|row| row.split('`').nth(1)).collect()
}

#[test]
fn the_manuals_examples_draw_well_formed_svg() {
    #[derive(Deserialize)]
    struct Page {
        pattern: Pattern,
    }
    let examples: Vec<_> =
        MANUAL.split("```toml").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert_eq!(examples.len(), 2);
    for example in examples {
        let svg = toml::from_str::<Page>(example).unwrap().pattern.illustration();
        let document = roxmltree::Document::parse(&svg).unwrap();
        let ids: Vec<_> = document.descendants().filter_map(|node| node.attribute("id")).collect();
        assert_eq!(ids.iter().collect::<HashSet<_>>().len(), ids.len(), "an id is used twice");
        for target in document.descendants().filter_map(|node| node.attribute("href")) {
            assert!(ids.contains(&&target[1..]), "{target} is not defined");
        }
    }
}

#[test]
fn every_kind_has_its_own_look_in_both_pictures_on_every_part() {
    let kinds = documented_kinds();
    assert_eq!(kinds.len(), 14);
    for zone in ["body", "tail", "head", "hood"] {
        let (mut illustrations, mut skins) = (HashSet::new(), HashSet::new());
        for kind in &kinds {
            let pattern = marked(&format!("kind = \"{kind}\", on = \"{zone}\""));
            let (svg, paints) = (pattern.illustration(), skin(&pattern)[zone].to_string());
            assert!(paints.contains("\"#123456\",\"m"), "{kind} is missing from the skin's {zone}");
            assert!(svg.contains("#123456") && illustrations.insert(svg), "{kind} on the {zone}");
            assert!(skins.insert(paints), "{kind} on the {zone}");
        }
    }
}

#[test]
fn tail_markings_show_however_long_the_repeat() {
    let keys = "repeat = 6\nmarkings = [{ kind = \"rings\", colour = \"#123456\", on = \"tail\" }]";
    for (build, pose) in BUILDS.iter().flat_map(|build| POSES.map(|pose| (build, pose))) {
        let svg = green(&format!("build = \"{build}\"\npose = \"{pose}\"\n{keys}")).unwrap().illustration();
        assert!(svg.contains("\"#123456\" d=\"m"), "{build} {pose}");
    }
}

#[test]
fn edges_lie_under_a_mark_and_its_centre_on_top() {
    let body = &skin(&marked(r##"kind = "diamonds", edges = ["#111", "#222"], centre = "#333""##))["body"];
    let layers: Vec<_> =
        (0..4).map(|i| (body[i][0].as_str().unwrap(), body[i][2].as_u64().unwrap())).collect();
    assert_eq!(layers, [("#222222", 14), ("#111111", 7), ("#123456", 0), ("#333333", 0)]);
}

#[test]
fn every_build_stays_on_the_page_and_clear_of_itself_in_every_pose() {
    let page = (f64::from(2 * ILLUSTRATION_WIDTH), f64::from(2 * ILLUSTRATION_HEIGHT));
    for (build, pose) in BUILDS.iter().flat_map(|build| POSES.map(|pose| (build, pose))) {
        let figure = Figure::new(&green(&format!("build = \"{build}\"\npose = \"{pose}\"")).unwrap(), page);
        let stations = 0..figure.length() as u32;
        let flanks = stations.clone().flat_map(|x| [-1.0, 1.0].map(|y| figure.on_body((x.into(), y))));
        let tongue = [-0.3, 0.3].map(|y| figure.on_head((-1.3, y)));
        for (x, y) in flanks.chain(tongue) {
            assert!((0.0..page.0).contains(&x) && (0.0..page.1).contains(&y), "{build} {pose} at {x}, {y}");
        }
        let spine: Vec<_> = stations.map(|x| figure.on_body((x.into(), 0.0))).collect();
        for (i, a) in spine.iter().enumerate() {
            let apart = |b: &(f64, f64)| (a.0 - b.0).hypot(a.1 - b.1) > 2.0 * figure.girth;
            assert!(spine.iter().skip(i + 8).all(apart), "{build} {pose} touches itself");
        }
    }
}

#[test]
fn a_bad_value_is_refused_with_its_line_and_a_fix() {
    let spots = |keys: &str| format!("markings = [{{ kind = \"spots\", colour = \"#000\", {keys} }}]");
    let too_many = format!("markings = [{}]", "{ kind = \"spots\", colour = \"#000\" },".repeat(17));
    for (keys, fix) in [
        ("eye = \"red\"", "3 or 6 hex digits"),
        ("eye = '#12\"/><script>'", "3 or 6 hex digits"),
        ("eye = \"#ééé\"", "3 or 6 hex digits"),
        ("repeat = 0", "from 0.5 to 6"),
        ("repeat = nan", "from 0.5 to 6"),
        ("biuld = \"stout\"", "`build`"),
        ("features = [\"wings\"]", "`rattle`"),
        (&spots("count = 9"), "from 1 to 8"),
        (&spots("side = -1"), "from 0 to 1.2"),
        (&too_many, "at most 16"),
    ] {
        let error = green(keys).unwrap_err().to_string();
        assert!(error.contains("line 2") && error.contains(fix), "{keys} gave {error}");
    }
}

#[test]
fn spellings_of_one_pattern_give_the_same_bytes() {
    let other: Pattern = toml::from_str("color = \" #33AA44 \"\nrepeat = 2.0").unwrap();
    assert_eq!(other.illustration(), green("repeat = 2").unwrap().illustration());
}

#[test]
fn path_data_is_relative_and_has_no_spare_characters() {
    let square = [(0.0, 0.0), (8.0, 0.0), (8.0, 8.0), (0.0, 8.0)];
    assert_eq!(path_data([Shape::polygon(square), Shape::curve([(3.9, -2.0)])]), "m0 0l8 0 0 8-8 0zm4-2z");
    assert_eq!(path_data([Shape::blob(square)]), "m4 0q4 0 4 4t-4 4-4-4 4-4z");
}
