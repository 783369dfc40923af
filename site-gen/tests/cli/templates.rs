//! A site's own layouts.

use crate::harness::{Run, Site, picture, site_gen};

const BASE: &str = "<!doctype html><html><head>{{ page.head }}</head><body>\nEXTRA\n{% block main %}{% endblock %}</body></html>";

fn with_base(site: Site, extra: &str) -> Site {
    site.file("templates/base.html", BASE.replace("EXTRA", extra))
}

fn eject(site: &Site, names: &[&str]) -> Run {
    Run::of(site_gen().current_dir(site.path("")).arg("eject").args(names))
}

#[test]
fn the_shipped_site_is_the_same_through_both_engines() {
    let site = Site::empty();
    Run::of(site_gen().arg("new").arg(site.path(""))).exits(0);
    let settings = std::fs::read_to_string(site.path("site.toml"))
        .unwrap()
        .replace("days_ahead = 366", "days_ahead = 0");
    site.write("site.toml", settings.replace("first_day = ", "first_day = 2027-01-01 # "));
    let keys = "date = 2024-01-01\ntags = \"a & 'b'\"\nauthor = '<A>'\ntoc = true";
    let site =
        site.page("blog/a.md", keys, "One\n\n<!-- more -->\n\n## é & 'Two'").page("blog/it's.md", keys, "");
    let build = |out| {
        site.run(&["build", "--base-url", "https://example.org/blog/", "--out", out])
            .exits(0)
            .all
            .lacks(&["warning"]);
        site.tree(out)
    };
    let compiled = build("compiled");
    eject(&site, &[]).exits(0).says(&["Copied templates/base.html", "Copied templates/play/game.html"]);
    for (name, bytes) in site.tree("templates").iter().filter(|(name, _)| !name.contains("shortcodes")) {
        site.write(&format!("templates{name}"), [b"{# mine #}", &bytes[..]].concat());
    }
    let interpreted = build("interpreted");
    for (name, bytes) in &compiled {
        assert!(interpreted[name] == *bytes, "{name}:\n{}", String::from_utf8_lossy(&interpreted[name]));
    }
    assert_eq!(compiled.len(), interpreted.len());
    site.write("templates/parts/tags.html", "{{ 6 * 7 }} tags");
    assert!(String::from_utf8_lossy(&build("interpreted")["/blog/a/index.html"]).contains("42 tags"));
}

#[test]
fn eject_overwrites_nothing_and_an_unchanged_copy_is_no_change() {
    let site = Site::new().file("templates/page.html", "mine");
    eject(&site, &["page.html", "base"])
        .exits(0)
        .says(&["Kept templates/page.html", "Copied templates/base.html"]);
    assert_eq!(site.tree("templates").len(), 2);
    assert_eq!(site.tree("templates")["/page.html"], b"mine");
    eject(&site, &["bsae.html"]).exits(2).says(&["did you mean `base.html`?"]);
    eject(&site, &["parts/head.html"]).exits(2);
    eject(&site, &[]).exits(0);
    site.run(&["check"]).exits(0).all.lacks(&["warning"]);
}

#[test]
fn values_reach_a_template_as_text() {
    let line = "{{ page.extra.who }}|{{ site.extra.n + 1 }}|{{ page.extra.v }}|{{ page.extra.no|default('-') }}|\
        {{ page.date }}|{{ page.date.year }}|{% if not page.updated and not page.picture %}neither{% endif %}|\
        {% for day, hours in site.data.open|items %}{{ day }}={{ hours }} {% endfor %}|{{ site.data.a.b[0].c }}|{{ site.data.j[1] }}|\
        {% for row in site.data.staff|sort(attribute='Age') %}{{ row['Full name'] }};{% endfor %}|{{ page.content }}";
    let site = Site::with_settings("games = []\n[extra]\nn = 1")
        .file("templates/event.html", line)
        .file("data/open.toml", "tue = 9\nmon = '<10>'")
        .file("data/a/b.yml", "- c: 007")
        .file("data/j.json", "[1, 3.10]")
        .file("data/staff.CSV", "\u{feff}Full name;Age\r\n\"Bo; jr\";10.50\r\n;\r\nAna;9\r\n")
        .file(
            "content/a.md",
            "---\ntemplate: event.html\ndate: 2024-03-01\nextra:\n  who: <b>&\nparams: {v: 3.10}\n---\n*Hi*",
        )
        .built();
    site.html("a/").has(&["&#60;b&#62;&#38;|2|3.10|-|1 March 2024|2024|neither|tue=9 mon=&#60;10&#62; |007|3.1|Ana;Bo; jr;|<p><em>Hi</em></p>"]);
    assert!(!site.has("data") && !site.has("templates"));
}

#[test]
fn a_folder_sets_the_template_of_its_pages() {
    let site = Site::new()
        .file(
            "templates/post.html",
            "{% extends 'base.html' %}{% block main %}post in {{ page.section }}{% endblock %}",
        )
        .file(
            "templates/shelf.html",
            "{% extends 'base.html' %}{% block main %}shelf of {{ items|length }}{% endblock %}",
        )
        .page("a/_index.md", "template = 'shelf.html'\npage_template = 'post.html'", "")
        .page("a/deep/one.md", "", "")
        .page("a/plain.md", "template = 'page.html'", "")
        .built();
    site.html("a/").has(&["shelf of 2"]);
    site.html("a/deep/one/").has(&["post in Deep"]);
    site.html("a/deep/").has(&["class=\"teasers\""]);
    site.html("a/plain/").has(&["<article>"]);
    site.page("b.md", "template = 'psot.html'", "")
        .errors()
        .says(&["b.md:3: there is no template", "`post.html`"]);
    Site::new()
        .page("b.md", "template = 'theme.html'", "")
        .run(&["check"])
        .exits(0)
        .says(&["warning: content/b.md:3"]);
}

#[test]
fn a_template_lists_any_folder_or_tag_but_nothing_hidden() {
    let list = |call: &str| {
        format!(
            "[{{% for item in {call} %}}{{{{ item.url }}}}{{{{ item.extra.x|default('') }}}} {{% endfor %}}]"
        )
    };
    let calls = [
        "pages_in('Blog')",
        "pages_in('/blog/', deep=true)[:2]",
        "pages_tagged('FROGS')",
        "pages_in('soon')",
        "pages_tagged('none')",
    ];
    let site = Site::new()
        .file("templates/home.html", calls.map(list).concat())
        .page("blog/old.md", "date = 2020-01-01\ntags = 'frogs'\nextra.x = 1", "")
        .page("blog/in/new.md", "date = 2024-01-01", "")
        .page("blog/unlisted.md", "unlisted = true\ntags = 'frogs'", "")
        .page("soon/draft.md", "draft = true\ntags = 'frogs'", "")
        .built();
    site.html("").has(&["[/blog/old/1 /blog/in/ ][/blog/in/new/ /blog/old/1 ][/blog/old/1 ][][]"]);
    site.file("templates/home.html", list("pages_in('blgo')"))
        .errors()
        .says(&["home.html:1:", "did you mean `blog`?"]);
}

#[test]
fn a_mistake_names_its_file_its_line_and_the_page_once() {
    for (mistake, message) in [
        ("{{ page.titel }}", "`page.titel` has no value"),
        ("{% if site.titel %}{% endif %}", "did you mean `site.title`?"),
        ("{% if site.data.staff %}{% endif %}", "`site.data.staff` has no value"),
        ("{{ page.extra.place }}", "on the page /"),
        ("{{ paeg.title }}", "did you mean `page`?"),
        ("{{ words.nothing }}", "`words.nothing` has no value"),
        ("{{ page.title|uper }}", "uper"),
        ("{{ .Title }}", "this is Jinja, not Go"),
        ("{{ [site]|sort(attribute='titel') }}", "has a `titel` to sort by"),
        ("{% if %}", "invalid template"),
        ("{% include 'parts/tasg.html' %}", "did you mean `parts/tags.html`?"),
        ("{% include 'base.html' %}", "without end"),
        ("{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}", "without end"),
        (
            "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
            "steps for one page",
        ),
        (
            "{% set s = namespace(t='x') %}{% for a in range(99) %}{% set s.t = s.t ~ s.t %}{% endfor %}",
            "steps for one page",
        ),
        ("<a href=\"/gone/\">", "`/gone/` leads to no page"),
        ("<img src=\"{{ site.url }}{{ 'gone' }}.png\">", "`/gone.png` leads to no page"),
    ] {
        let site = with_base(Site::new().page("a.md", "", "").page("b.md", "", ""), mistake);
        for command in ["check", "build"] {
            site.run(&[command]).exits(1).says(&[
                "error: templates/base.html:2: ",
                message,
                "Stopped by 1 error",
            ]);
        }
        assert!(!site.has("index.html"));
    }
}

#[test]
fn what_would_silently_not_show_is_reported() {
    let page = "{% extends 'base.html' %}\n{% block content %}{% block inner %}{% endblock %}{% endblock %}";
    Site::new().file("templates/page.html", page).errors().says(&[
        "page.html:2: base.html has no block `content`",
        "main",
        "1 error",
    ]);
    let damaged = with_base(Site::new(), "<img src=\"/a.png\">").file("static/a.png", "no picture");
    damaged.errors().says(&["error: static/a.png: "]);
    let site = Site::new()
        .file("static/css/a.css", "a { background: url(/a.png), url(../a.png) }")
        .file("static/a.png", "");
    site.run(&["check"]).exits(0).all.lacks(&["warning"]);
    site.run(&["check", "--base-url", "https://example.org/sub/"])
        .says(&["static/css/a.css: a browser will not find `/a.png`"]);
}

#[test]
fn a_layout_s_links_get_the_sub_path_once() {
    let links = "<a href=\"/blog/\">1</a><a href=\"{{ site.url }}\">2</a><a href='{{ site.extra.to }}'>3</a>\
        <a href=\"{{ page.url }}#end\" id=\"end\">4</a><img src=\"/crest.png\"><iframe src=\"https://maps.example/{{ 1 }}\"></iframe>";
    let site = with_base(
        Site::with_settings(
            "games = []\nbase_url = 'https://example.org/blog/'\nextra.to = \"/it's.txt?a&b\"",
        ),
        links,
    )
    .page("blog/a.md", "", "[down](#end)")
    .file("static/it's.txt", "")
    .file("content/crest.png", picture(3, 2))
    .file("content/unused.png", picture(3, 2))
    .built();
    site.html("blog/a/").has(&[
        "<a href=\"/blog/blog/\">1</a><a href=\"/blog/\">2</a><a href='/blog/it%27s.txt?a&amp;b'>3</a><a href=\"/blog/blog/a/#end\"",
        "<img src=\"/blog/crest.png\">",
        "frame-src 'self' https://maps.example",
    ]);
    assert!(site.has("crest.png") && !site.has("unused.png"));
}

#[test]
fn no_layout_can_break_the_head_a_game_or_offline_use() {
    let bare = "<!doctype html><head><title>Mine</title><link rel=stylesheet href=/own.css></head>{% block main %}{% endblock %}";
    let site = Site::with_snake("")
        .file("templates/base.html", bare)
        .file("static/own.css", "@font-face { src: url(own.woff2) }")
        .file("static/own.woff2", "")
        .built();
    let daily = site.html("daily/");
    daily.has_in_order(&[
        "<head>",
        "Content-Security-Policy",
        "games/snake/main.js",
        "<title>Mine",
        "id=\"config\"",
    ]);
    assert_eq!(daily.0.matches("<title>").count(), 1);
    site.read("sw.js").has(&["\"/own.css\"", "\"/own.woff2\""]);
    let site = site.file("templates/base.html", "<p>{{ page.title }}</p>");
    site.errors().says(&["templates/base.html: this layout leaves out the page's game", "page's verifier"]);
}

#[test]
fn a_template_that_nothing_uses_is_reported() {
    let site = with_base(
        Site::new(),
        "{% include 'parts/mine.html' %}{% include 'icons/' ~ 'a.svg' %}{# 'old.html' #}",
    )
    .page("draft.md", "draft = true\ntemplate = 'later.html'", "");
    for name in [
        "parts/mine.html",
        "icons/a.svg",
        "later.html",
        "old.html",
        "hom.html",
        "parts/head.html",
        "shortcodes/x.html",
    ] {
        site.write(&format!("templates/{name}"), "mine");
    }
    site.run(&["check"]).exits(0).says(&[
        "4 warnings",
        "old.html: nothing uses",
        "built-in home.html",
        "can't be replaced",
        "x.html",
    ]);
}

#[test]
fn a_data_file_that_cannot_be_read_is_an_error_with_its_place() {
    for (name, text, message) in [
        ("a.json", "{\n\"a\": 1,\n}", "a.json:3: invalid JSON"),
        ("a.yaml", "a: 1\na: 2", "a.yaml:2: invalid YAML"),
        ("a.toml", "\na = “b”", "a.toml:2: invalid TOML"),
        ("a.csv", "a,b\n\"1\n2\",2\n\n1,2,3", "a.csv:5: row 4, column C: `3` stands under no heading"),
        (
            "a.csv",
            "a,b\n1,\"2\n3,4",
            "a.csv:2: row 2, column B: the quote that opens this cell is never closed",
        ),
        ("a.csv", "a,a", "`a` heads two columns"),
        ("twin.json", "1", "another file already gives site.data.twin"),
    ] {
        with_base(Site::new(), "")
            .file("data/twin.toml", "")
            .file(&format!("data/{name}"), text)
            .errors()
            .says(&[message]);
    }
}

#[test]
fn a_tag_that_many_pages_have_means_on_each_what_it_would_alone() {
    let layout = r##"<a href="/sub/">typed</a><a href="{{ site.url }}">computed</a><a href="#one">here</a>
        <!-- {% include "parts/byline.html" %} <a href="/hidden/"> -->{{ page.content }}<a href="/sub/">last</a>"##;
    let keys = "template = \"own.html\"\ndate = 2024-01-01";
    let site = Site::with_settings("games = []\nbase_url = \"https://example.org/sub/\"")
        .file("templates/own.html", layout.replace("{% include", "{% set item = page %}{% include"))
        .page("sub.md", keys, "## One")
        .page("b.md", keys, "## O-ne")
        .built();
    for (page, anchor) in [("sub/", "\"#one\">here"), ("b/", "\"#o-ne\">here")] {
        let links = [
            "\"/sub/sub/\">typed",
            "\"/sub/\">computed",
            anchor,
            "</time>",
            "\"/hidden/\"",
            "\"/sub/sub/\">last",
        ];
        site.html(page).has_in_order(&links);
    }
    site.page("c.md", keys, "").errors().says(&["the anchor in `#one`", "content/c.md"]);
}
