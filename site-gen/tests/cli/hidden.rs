//! The ways in which a page asks not to be published, and the slips that would publish it anyway.

use crate::harness::Site;

/// Whole pages that must not be published.
pub const HIDDEN: [&str; 20] = [
    "+++\ndraft = true\n+++",
    "---\nDraft: yes\n---",
    "---\npublished: false\n...",
    "---\npublish: false\n---",
    "---\nprivate: true\ndraft: false\n---",
    "+++\nrender = false\n+++",
    "---\nheadless: true\n---",
    "---\nbuild:\n  render: never\n---",
    "---\n_build: {render: link}\n---",
    "+++\n[cascade]\ndraft = true\n+++",
    "---\nexpiryDate: 2027-01-01\n---",
    "---\nunpublishdate: 2027-01-02\n---",
    "+++\ndate = 2027-01-03\n+++",
    "---\ndate: 2020-01-01\npublishDate: 2030-01-01\n---",
    "---\npublished: 2030-01-01\n---",
    "{\"draft\": true}",
    "{\n\t\"title\": \"\\ud83d\\udc0d }\",\n\t\"draft\":true\n}",
    "\u{200b}---\ndraft: true\n---",
    "---\nshared: {a: &hide {draft: true}}\n<<: *hide\n---",
    "---\ndraft: \"true\" # for now\n---",
];

#[test]
fn whatever_says_hide_me_hides() {
    let mut site =
        Site::new().page("open.md", "date = 2027-01-02T23:00:00-11:00\nexpiryDate = 2027-01-03", "");
    for (number, front) in HIDDEN.iter().enumerate() {
        site.write(&format!("content/{number}.md"), format!("{front}\nsecret"));
    }
    for name in ["_drafts/a.md", "blog/_Drafts/b.md", "_notes/a.md", "_aside.md", "2027-02-01-post.md"] {
        site = site.page(name, "", "secret");
    }
    site.run(&["build"]).exits(0).says(&[
        "Built 1 page",
        "Held back 13 unpublished drafts",
        "Held back 2 pages under a name that starts with _",
        "Held back 4 pages dated in the future",
        "content/12.md, until 2027-01-03",
        "Held back 2 expired pages",
        "Held back 4 pages marked as not to be rendered",
    ]);
    assert_eq!(site.leaks("secret"), [""; 0]);
    assert!(site.has("open") && !site.has("blog"));
    site.read("atom.xml").lacks(&["2027-02", "2030"]);
    site.run(&["build", "--drafts"]).exits(0).says(&["Built 20 pages"]);
}

#[test]
fn what_only_resembles_hiding_is_published() {
    let site = Site::new()
        .page("event.md", "date = 2030-01-01\npublishDate = 2026-01-01\n[extra]\ndraft = false", "")
        .page("_posts/a.md", "published = true", "Draft: the second one")
        .page("_exit.md", "draft = false", "```\ndraft: true\n```")
        .file("content/rule.md", "----\n\nNote: prose\n\n{\"a\": 1}")
        .file("content/json.md", "{\"title\": \"J\", \"tags\": [1.10]}\nText");
    site.run(&["build"]).exits(0).says(&["Built 5 pages"]).all.lacks(&["Held back"]);
    site.html("json/").has(&["<title>J ·", "/tags/1.10/", "<p>Text</p>"]);
}

#[test]
fn other_meanings_of_the_same_words_are_no_error() {
    let site = Site::new()
        .file("content/a.md", "---\npublished: Penguin, 1999\npublisher: false\n---\n*Private*: yes")
        .file("content/b.md", "---\npubDate: Jul 08 2022\nexpiryDate: 0001-01-01T00:00:00Z\n---")
        .file(
            "content/c.md",
            "---\npublish: 2024-01-01\ntitle: Release #1\n---\nLike so:\n```\n---\ndraft: true\n---\n```",
        )
        .file("content/d.md", "{\"a\": 1} is JSON.")
        .page("v1.old/e.md", "", "");
    let run = site.run(&["build"]).exits(0);
    run.says(&[
        "Built 4 pages",
        "c.md:3: YAML leaves `#1` out of `title`",
        "1 backup or temporary file",
        "content/v1.old",
    ]);
    site.html("d/").has(&["1} is JSON."]);
}

#[test]
fn an_unlisted_folder_lists_its_pages_on_itself_alone() {
    let site = Site::new()
        .page("club/_index.md", "unlisted = true", "")
        .page("club/inner.md", "date = 2024-01-01\ntags = 't'", "")
        .page("next/_index.en.md", "draft = true", "")
        .page("next/a.md", "", "secret")
        .built();
    assert_eq!(site.leaks("/inner/"), ["/.site-gen/files", "/club/index.html", "/club/inner/index.html"]);
    assert_eq!(site.leaks("secret"), [""; 0]);
}

#[test]
fn a_folder_hands_its_wishes_down() {
    let site = Site::new()
        .page("a/_index.md", "[[cascade]]\ndraft = true", "secret")
        .page("a/deep/one.md", "", "secret")
        .page("a/out.md", "draft = false", "")
        .page("b/index.md", "headless = true", "secret")
        .page("b/part.md", "", "secret")
        .file("content/b/shared.txt", "shared")
        .page("c/_index.md", "render = false", "secret")
        .page("c/child.md", "", "[s](../b/shared.txt)")
        .page("d/_index.md", "date = 2030-01-01", "")
        .page("d/old.md", "date = 2020-01-01", "secret")
        .built();
    assert_eq!(site.leaks("secret"), [""; 0]);
    assert!(
        site.has("a/out") && site.has("c/child") && site.has("b/shared.txt") && !site.has("c/index.html")
    );
}

#[test]
fn a_page_can_stay_out_of_lists_the_search_the_feed_or_the_sitemap() {
    let keys = [
        "hidden = true",
        "build.list = 'never'",
        "in_search_index = false",
        "include_in_feeds = false",
        "sitemap = false",
    ];
    let page = |site: Site, (n, key)| {
        site.page(
            &format!("s/p{n}.md"),
            &format!("date = 2024-01-01\ntags = 't{n}'\n{key}"),
            &format!("word{n}"),
        )
    };
    let site = keys.into_iter().enumerate().fold(Site::new(), page).built();
    let places = |n| {
        assert!(site.has(&format!("s/p{n}/index.html")));
        let [list, feed, sitemap] = ["s/index.html", "atom.xml", "sitemap.xml"]
            .map(|file| site.read(file).0.contains(&format!("/s/p{n}/")));
        [list && site.has(&format!("tags/t{n}")), site.finds(&format!("word{n}")), feed, sitemap]
            .map(u8::from)
    };
    assert_eq!(
        [0, 1, 2, 3, 4].map(places),
        [[0, 0, 0, 0], [0, 0, 0, 0], [1, 0, 1, 1], [1, 1, 0, 1], [1, 1, 1, 0]]
    );
    assert_eq!(site.leaks("/p0/"), ["/.site-gen/files", "/s/p0/index.html"]);
}

#[test]
fn what_looks_like_hiding_and_cannot_be_read_is_an_error_with_its_line() {
    for (page, message) in [
        ("+++\ntitle = 'A'\n[extra]\ntoc = true\ndraft = true\n+++", "5: `draft` stands under [extra]"),
        ("---\nparams:\n  published: false\n---", "3: `published` stands under [params]"),
        ("+++\n[build]\nlist = 'local'\ndraft = true\n+++", "4: `draft`"),
        ("---\ndrafts: yes\n---", "2: `drafts` is not a key"),
        ("---\nis_draft: true\n---", "2: `is_draft` is not a key"),
        ("---\nstatus: draft\n---", "2: `status` is not a key"),
        ("---\npublised: false\n---", "2: `publised` is not a key"),
        ("---\nexpiry_date: 2020-01-01\n---", "2: `expiry_date` is not a key"),
        ("---\ndraft: false\nDraft: true\n---", "3: `Draft` is given twice"),
        ("---\ndraft: false\ndraft: true\n---", "3: invalid YAML: `draft` is given twice"),
        ("---\ndraft:true\n---", "2: the front matter is not a set of keys"),
        ("---\nbuild:\n  render: nevr\n---", "3: `nevr` is not a choice"),
        ("---\ncascade:\n  draft: true\n  target: {path: /a}\n---", "4: a cascade that hides"),
        ("----\ndraft: true\n----", "1: this looks like front matter"),
        ("\n—\ntitle: A\n—", "2: this looks like front matter"),
        ("++\ndraft = true\n++", "1: this looks like front matter"),
        ("--- draft: true\n---", "1: this looks like front matter"),
        ("---toml\ndraft = true\n---", "1: this looks like front matter"),
        ("# Title\n\n---\ndraft: true\n---", "3: this looks like front matter"),
        ("<!-- x -->\n+++\ndraft = true\n+++", "2: this looks like front matter"),
        ("draft: true\n---", "1: this front matter is closed but never opened"),
        ("author: me\ndraft: true", "2: `draft` is outside the front matter"),
        ("+++\ntitle = 'A'\n+++\ndraft = true", "4: `draft` is outside the front matter"),
        ("---\ntitle: A\n---\n---\ndraft: true\n---", "5: `draft` is outside the front matter"),
        ("Some words.\n\n---\ntitle: A\ndraft: true\n---", "5: `draft` is outside the front matter"),
        ("---\ndescription: >\n  Words\n  draft: true\n---", "4: `draft` is a part of the text above"),
        ("\\---\ndraft: true\n\\-\\--", "1: this looks like front matter"),
        ("\\+++\ndraft \\= true\n\\+++", "1: this looks like front matter"),
        ("draft:: true", "1: `draft` is outside the front matter"),
        ("---\nvisibility: private\n---", "2: `visibility` is not a key"),
        ("---\nStatus: Draft 📝\n---", "2: `Status` is not a key"),
        ("---\npublic: false\n---", "2: `public` is not a key"),
        ("---\nexpires: 2020-01-01\n---", "2: `expires` is not a key"),
        ("---\npassword: frog\n---", "2: no page can be locked"),
        ("{\n\"draft\": true,\n}", "3: invalid JSON front matter"),
        ("{draft: true}", "1: invalid JSON front matter"),
    ] {
        Site::new()
            .file("content/a.md", format!("{page}\n\nText."))
            .errors()
            .says(&[&format!("error: content/a.md:{message}")]);
    }
    let unclosed = Site::new().file("content/a.md", "{\n\"title\":\n\n \n");
    unclosed.errors().says(&["error: content/a.md:2: invalid JSON front matter"]);
}
