//! Levels in `content/mazes/`.

use crate::harness::Site;

const ROWS: [&str; 9] = [
    "..........",
    "..........",
    "..>.......",
    "..........",
    "...####...",
    "...####...",
    "...####...",
    "..........",
    "..........",
];

fn with_row(y: usize, row: &str) -> String {
    let mut rows = ROWS;
    rows[y] = row;
    rows.join("\n")
}

#[test]
fn levels_are_named_numbered_and_given_medals() {
    let site = Site::with_snake("")
        .file("content/mazes/10-last-one.txt", ROWS.join("\r\n") + "\r\n\r\n")
        .file("content/mazes/9-x.txt", format!("name: The Ninth\n\n{}", with_row(4, "....##....")))
        .built();
    let levels = site.data("levels");
    assert_eq!([&levels[0]["name"], &levels[1]["name"]], ["The Ninth", "Last one"]);
    assert_eq!(levels[1]["rows"], serde_json::json!(ROWS));
    assert!(levels[1]["medals"][0].as_u64() > Some(0) && !site.has("mazes"));
}

#[test]
fn a_faulty_maze_is_drawn_with_a_mark_under_the_cell() {
    for (y, row, cause, column) in [
        (3, "........", "not as long as the first", 9),
        (7, "....<.....", "a second start", 5),
        (5, "...#.##...", "sealed off", 5),
        (2, "..>.#.....", "start is blocked", 5),
        (1, "...█......", "not a maze symbol", 4),
    ] {
        let site = Site::new().file("content/mazes/a.txt", format!("name: A\n{}", with_row(y, row)));
        let mark = format!("{} | {row}\n        | {}^", y + 2, " ".repeat(column - 1));
        site.errors().says(&[&format!("content/mazes/a.txt:{}: ", y + 2), cause, &mark]);
    }
    let site = Site::new().file("content/mazes/a.txt", with_row(2, ".........."));
    site.errors().says(&["has no start", "5 | ...####..."]);
}

#[test]
fn a_level_with_another_ending_is_reported() {
    let site = Site::new().file("content/mazes/a.maze", ROWS.join("\n"));
    site.run(&["check"]).exits(0).says(&["warning: content/mazes/a.maze: this file is not a level"]);
}

#[test]
fn the_level_in_the_documentation_builds() {
    let manual = crate::harness::Text(include_str!("../../../docs/content.md").to_owned());
    let site =
        Site::with_snake("").file("content/mazes/21-pond.txt", manual.between("```text", "```")).built();
    assert_eq!(site.data("levels")[0]["name"], "The Pond");
}
