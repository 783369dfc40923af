//! `[challenge]`, the `game` shortcode and the numbering of dailies.

use crate::harness::Site;
use engine::game::Setup;
use engine::games::snake::v1::Mode;
use engine::games::snake::v1::bot::flawed::Player;

const WEEK: &str = "[challenge]\ngame = 'snake'\nboard = 'random/1'";
const LEVEL: &str = "...........\n...........\n...#####...\n...........\n...........\n..>........\n\
    ...........\n...........\n...........\n...........\n...........";

fn site() -> Site {
    Site::with_settings("games = ['snake', 'slide']\ndaily = { first_day = 2027-01-02, days_ahead = 0 }")
}

/// A bot's run on the random maze `seed`, and its score.
fn run(seed: u32, player: Player, luck: u32) -> (String, u32) {
    let run = player.play(Mode::from_spec(&format!("random/{seed}")).unwrap(), luck);
    (
        format!("https://example.org/{}", engine::code::link::fragment(&engine::code::encode(&run))),
        run.outcome.result,
    )
}

#[test]
fn a_bad_challenge_is_an_error_with_its_line_and_fix() {
    let snake = |rest: &str| format!("game = 'snake'\n{rest}");
    for (keys, line, cause, fix) in [
        ("game = 'snak'\nboard = 'random/1'".into(), 4, "no game called `snak`", "`snake`"),
        ("game = 'drift'\nboard = 'circuit/1'".into(), 4, "leaves out the game", "add it to `games`"),
        ("board = 'random/1'".into(), 3, "`game` is missing", "game = \"snake\""),
        (snake(""), 3, "`board` is missing", "random/7"),
        (snake("board = 'circuit/7'"), 5, "not a board of snake", "random/7"),
        (snake("board = 'random'"), 5, "not a board of snake", "random/7"),
        (snake("board = 'maze/..>../#####'"), 5, "not a board of snake", "random/7"),
        (snake("board = 'classic/small/7'"), 5, "no medals", "random/7"),
        (snake("board = 'daily/2027-01-02'"), 5, "its own page", "random/7"),
        (snake("board = 'hal.txt'"), 5, "no file `hal.txt`", "content/hall.txt"),
        (snake("board = '../site.txt'"), 5, "no file", "content/"),
        ("game = 'slide'\nboard = 'hall.txt'".into(), 5, "no level files", "\"easy/7\" or"),
        (
            snake("board = 'random/1'\nopens = 2027-02-02\ncloses = 2027-02-01"),
            7,
            "closes before it opens",
            "after `opens`",
        ),
        (snake("board = 'random/1'\nopens = '01/02/2027'"), 6, "ambiguous", "year first"),
        (snake("board = 'random/1'\nutc_offset = 'PST'"), 6, "not an offset", "-08:00"),
        (snake("board = 'hall'"), 5, "not a board", ".txt"),
        (snake("board = 'random/1'\nclose = 2027-02-01"), 6, "`close`", "`closes`"),
        (snake("board = 'random/1'\nlinks = 'chat.txt'"), 6, "no file `chat.txt`", "content/"),
        (snake("board = 'random/1'\nlinks = 'a.md'"), 6, "would be published", ".txt"),
    ] {
        let site = site().file("content/hall.txt", LEVEL).page("a.md", &format!("[challenge]\n{keys}"), "");
        site.errors().says(&[&format!("content/a.md:{line}"), cause, fix]);
    }
    let blocked = site().file("content/hall.txt", LEVEL.replace("..>..", "..>.#"));
    blocked
        .page("a.md", "[challenge]\ngame = 'snake'\nboard = 'hall.txt'", "")
        .errors()
        .says(&["content/hall.txt:6", "^ column"]);
    site().page("daily.md", WEEK, "").errors().says(&["content/daily.md"]);
}

#[test]
fn an_event_has_its_own_card_poster_and_whole_days() {
    let keys = "[challenge]\ngame = 'Snake'\nboard = 'hall.txt'\nopens = 2027-02-01\ncloses = 2027-02-01";
    let site = site().file("content/cup/hall.txt", LEVEL).page("cup/a.md", keys, "Bring a pencil.");
    let run = site.run(&["build", "--base-url", "https://example.org/b/"]).exits(0).says(&["1 event"]);
    assert!(!run.stdout.contains("Held back"));
    let event = &site.config("cup/a/")["event"];
    assert_eq!(event["closes"].as_i64().unwrap() - event["opens"].as_i64().unwrap(), 86_400_000);
    assert_eq!(event["spec"], format!("maze/{}", LEVEL.replace('\n', "/")));
    site.html("cup/a/")
        .has(&["https://example.org/b/cup/a/card.png", "Bring a pencil."])
        .lacks(&["canonical"]);
    assert!(site.has("cup/a/card.png") && !site.has("cup/hall.txt"));
    site.html("cup/").has(&["/b/cup/a/"]);
    site.html("cup/a/poster/").has(&[">1 February 2027 (UTC)<", "noindex"]).lacks(&["your own computer"]);
    site.built().html("cup/a/poster/").has(&["your own computer"]);
}

#[test]
fn dates_are_by_the_owners_clocks_unless_they_say_otherwise() {
    for (offset, opens, closes, expected) in [
        ("'-08:00'", "2027-02-01", "'2027-02-01 16:00'", ["2027-02-01T08:00:00Z", "2027-02-02T00:00:00Z"]),
        ("-8", "2027-02-01T09:00:00Z", "2027-02-01", ["2027-02-01T09:00:00Z", "2027-02-02T08:00:00Z"]),
        (
            "'UTC+5:30'",
            "2027-02-01T09:00:00",
            "2027-02-01T09:00:00-01:00",
            ["2027-02-01T03:30:00Z", "2027-02-01T10:00:00Z"],
        ),
    ] {
        let keys = format!("{WEEK}\nutc_offset = {offset}\nopens = {opens}\ncloses = {closes}");
        let event = &site().page("a.md", &keys.replace("random", "Random"), "").built().config("a/")["event"];
        let expected =
            expected.map(|text| chrono::DateTime::parse_from_rfc3339(text).unwrap().timestamp_millis());
        assert_eq!(
            [&event["opens"], &event["closes"]],
            expected.map(serde_json::Value::from).each_ref(),
            "{keys}"
        );
    }
}

#[test]
fn a_table_that_has_slipped_is_reported() {
    let check = |text: &str| site().file("content/a.md", text).run(&["check"]);
    check(&format!("+++\ntitle = 'A'\n+++\n\n{WEEK}")).says(&["a.md:5", "outside the front matter"]);
    check("+++\n[challange]\ngame = 'snake'\n+++").says(&["did you mean `challenge`"]);
    // Either would publish the file that it names.
    check(&format!("+++\n{}\nlinks = 'a.csv'\n+++", WEEK.replace("challenge", "event")))
        .exits(1)
        .says(&["a.md:3"]);
    check(&format!("+++\nlinks = 'a.csv'\n{WEEK}\n+++")).exits(1).says(&["a.md:2", "`links` is outside"]);
    check("+++\n[review]\ngame = 'chess'\nboard = 'oak'\n+++").exits(0);
    check("+++\n[[challenge]]\ngame = 'snake'\n+++").exits(1).says(&["must be a table"]);
    check("---\nchallenge:\ngame: snake\nboard: random/7\n---").exits(1);
    check("---\nchallenge: hard\n---").exits(0);
}

#[test]
fn contacts_are_not_published_and_runs_on_a_changed_board_are_reported() {
    let [a, b, c] = [1, 2, 3].map(|luck| run(1, Player::SLOPPY, luck).0);
    let site = site().page("a.md", &format!("{WEEK}\nlinks = ['form.csv', 'chat.txt', 'class.csv']"), "");
    let site = site.file("content/form.csv", format!("Username,Link\nsecret@example.org,{a}&n=Ana"));
    let site = site.file("content/chat.txt", format!("02/01/2027, 21:05 - +44 7700 900123: {b}"));
    let site =
        site.file("content/class.csv", format!("Username,Student name,Link\nsecret@example.org,Cy,{c}"));
    site.run(&["build"]).exits(0).says(&["form.csv:2", "chat.txt:1", "never shown"]);
    site.html("a/").has(&[">Ana<", ">No name<", ">Cy<"]);
    assert_eq!([site.leaks("secret@"), site.leaks("900123")].concat(), [""; 0]);
    let site = site.page("a.md", &format!("{}\nlinks = 'class.csv'", WEEK.replace('1', "2")), "");
    site.run(&["check"]).exits(0).says(&["class.csv:2", "the board of 1 run"]);
}

#[test]
fn a_hidden_event_leaves_nothing_behind() {
    let site =
        site().file("content/a.md", format!("+++\ntitle = 'Surprise'\ndraft = true\n{WEEK}\n+++")).built();
    assert_eq!((site.leaks("Surprise"), site.has("a")), (vec![], false));
}

#[test]
fn four_weeks_of_a_form_end_in_standings() {
    let (mut site, mut form) = (site(), "Timestamp,Email,Name,Link\n".to_owned());
    for week in 1..=4 {
        let (opens, closes) = (7 * week - 5, 7 * week - 1);
        let dates = format!("opens = 2026-11-{opens:02}\ncloses = 2026-11-{closes:02}\nlinks = 'form.csv'");
        site = site.page(
            &format!("cup/{week}.md"),
            &format!("[challenge]\ngame = 'snake'\nboard = 'random/{week}'\n{dates}"),
            "",
        );
        let mut runs = [1, 2, 3].map(|luck| run(week, Player::SLOPPY, luck));
        runs.sort_by_key(|(_, score)| *score);
        assert!(runs[0].1 < runs[1].1 && runs[1].1 < runs[2].1);
        // Cy has the best run each week, but in the first two sends it on the Monday after.
        let days = [closes, closes + 1, if week < 3 { closes + 3 } else { opens }];
        for ((name, day), (link, _)) in ["Bo", "<Ana>", "Cy"].iter().zip(days).zip(runs) {
            form += &format!("{day:02}/11/2026 10:00:00,private@example.org,{name},{link}\n");
        }
    }
    form += &format!("03/11/2026 10:00:00,,Dee,{}\n", &run(1, Player::STEADY, 4).0[..40]);
    let site = site.file("content/cup/form.csv", form);
    site.run(&["build"]).exits(0).says(&["leave out 1 link", "line 14, from Dee"]);
    site.html("cup/1/").has(&["posted late", "href=\"/cup/1/#c="]).lacks(&["<Ana>"]);
    site.html("cup/3/").lacks(&["posted late"]);
    let standings = site.html("cup/");
    standings.has(&["Won by &#60;Ana&#62;", "2 November 2026 to 27 November 2026"]);
    standings.has(&[
        "Ana&#62;</bdi></th><td>4</td><td>2</td><td>8</td>",
        "Cy</bdi></th><td>2</td><td>2</td><td>6</td>",
    ]);
    assert_eq!(site.leaks("private@"), [""; 0]);
}

#[test]
fn the_hall_of_fame_feeds_an_event_and_calls_it_by_its_title() {
    let site = site().file("content/a.md", format!("+++\ntitle = 'Sports day'\n{WEEK}\n+++"));
    let site = site.file("content/hall-of-fame.txt", format!("Flo: {}", run(1, Player::STEADY, 1).0)).built();
    site.html("a/").has(&["Flo"]);
    site.html("hall-of-fame/").has(&["Snake · Sports day"]);
    site.page("b.md", WEEK, "").run(&["check"]).exits(0).says(&["content/a.md has this board too"]);
}

#[test]
fn a_puzzles_table_offers_no_race() {
    let site = site().page("a.md", "[challenge]\ngame = 'slide'\nboard = 'easy/1395573551'", "");
    site.file("content/hall-of-fame.txt", "Flo: #c=AQkqAa-Gu5kFB8ccPQ")
        .built()
        .html("a/")
        .has(&["race\">Play<"]);
}

#[test]
fn a_page_with_another_job_links_to_its_challenge_and_a_translation_borrows_it() {
    let site = Site::with_snake("collection = { name = 'Birds' }\nlanguages.es = {}");
    let site = site.page("_index.md", WEEK, "").page("birds/owl.md", &WEEK.replace('1', "2"), "");
    let site = site.page("a.md", &WEEK.replace('1', "3"), "").page("a.es.md", "", "Hola").built();
    site.html("").has(&["href=\"/challenge/\""]);
    site.html("birds/owl/").has(&["href=\"/birds/owl/challenge/\""]);
    for (route, spec) in
        [("challenge/", "random/1"), ("birds/owl/challenge/", "random/2"), ("es/a/", "random/3")]
    {
        assert_eq!(site.config(route)["event"]["spec"], spec);
        site.html(&format!("{route}poster/")).has(&[&format!("\"http://localhost/{route}\"")]);
    }
}

#[test]
fn the_game_shortcode_is_checked_and_frames_are_bare() {
    let call = |arguments: &str| site().page("a.md", "", &format!("{{{{ game({arguments}) }}}}"));
    call("name='snek'").errors().says(&["content/a.md:5", "snake, slide"]);
    call("name='slide', board='random/7'").errors().says(&["content/a.md:5", "easy/7"]);
    call("").errors().says(&["content/a.md:5"]);
    let site = call("name='snake', board='random/\"><b>'").built();
    site.html("a/").has(&["src=\"/embed/snake/#s=random/%22%3E%3Cb%3E\"", "game-frame.js"]);
    site.html("").lacks(&["game-frame.js"]);
    site.html("embed/slide/").has(&["noindex"]).lacks(&["site-header", "offline.js"]);
    site.read("sitemap.xml").lacks(&["embed"]);
    Site::with_snake("embed.share_url = 'javascript:alert(1)'").errors().says(&["not the address of a page"]);
}

#[test]
fn an_owner_numbers_dailies_from_their_own_day_and_the_boards_stay() {
    let plain = Site::with_snake("").built();
    let own = Site::with_settings(
        "games = ['snake']\ndaily = { first_day = 2027-01-01, days_ahead = 1, count_from = 2027-01-02 }",
    )
    .built();
    plain.html("daily/2027-01-02/").has(&["Daily Snake #2559"]);
    own.html("daily/2027-01-02/").has(&["Daily Snake #1<"]);
    own.html("daily/2027-01-01/").has(&["Daily Snake, 1 January 2027"]);
    own.read("atom.xml").has(&["Daily Snake #1<"]);
    let [before, after] = [&plain, &own].map(|site| site.tree("public/daily"));
    assert_eq!(before["/data/2027-01.json"], after["/data/2027-01.json"]);
    assert_ne!(before["/2027-01-02/card.png"], after["/2027-01-02/card.png"]);

    let new = Site::empty();
    assert!(crate::harness::site_gen().arg("new").arg(new.path("")).output().unwrap().status.success());
    let settings = std::fs::read_to_string(new.path("site.toml")).unwrap();
    let value = |key: &str| settings.lines().find_map(|line| line.strip_prefix(key)).unwrap();
    assert_eq!(value("count_from"), value("first_day"));
}
