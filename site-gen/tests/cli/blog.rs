//! What a blog or a site of docs brings along: bylines, summaries, contents, feeds and old addresses.

use crate::harness::{Site, picture};

#[test]
fn authors_are_named_on_the_page_in_lists_and_in_feeds() {
    let site = Site::new()
        .page("blog/a.md", "date = 2024-01-01\nauthors = ['Ana', '<Bo>']\nauthor = 'Ana'", "")
        .page("blog/b.md", "date = 2024-01-02\ntaxonomies.authors = ['Doe, Cy']", "")
        .page("blog/c.md", "author = { name = 'A table' }", "")
        .built();
    site.html("blog/a/").has(&["By Ana, &#60;Bo&#62;<"]);
    site.html("blog/").has(&["By Ana, &#60;Bo&#62;<", "By Doe, Cy"]);
    assert_eq!(site.read("atom.xml").xml("name"), ["Test", "Doe, Cy", "Ana", "<Bo>"]);
}

#[test]
fn a_list_shows_what_stands_above_the_more_mark() {
    let site = Site::new()
        .page("blog/a.md", "", "One[^n] [b](b.md).\n\nTwo.\n<!--more-->\n\nThree.\n\n[^n]: Note.")
        .page("blog/b.md", "", "- Four <!-- more -->\n- Five\n\nSix\n\n`<!-- more -->`")
        .built();
    let list = site.html("blog/");
    list.has(&[
        "href=\"/blog/a/#",
        "href=\"/blog/b/\">b</a>",
        "Two.",
        "Five</li>\n</ul>",
        "/blog/a/#continue-reading",
    ])
    .lacks(&["Three", "Six"]);
    site.html("blog/a/").has_in_order(&["Two.", "id=\"continue-reading\"", "Three."]);
}

#[test]
fn a_folder_asks_for_contents_and_a_page_can_decline() {
    let body = "## One *& a*[^n]\n\n### Two {#own}\n\n[^n]: Note.";
    let site = Site::new().page("docs/_index.md", "toc = true", "").page("docs/a.md", "", body);
    let site = site.page("docs/b.md", "toc = false", body).page("c.md", "", body).built();
    site.html("docs/a/").has(&[
        "data-level=\"1\"><a href=\"#one--a\">One &#38; a</a>",
        "data-level=\"2\"><a href=\"#own\">Two</a>",
    ]);
    site.html("docs/b/").lacks(&["class=\"toc\""]);
    site.html("c/").lacks(&["class=\"toc\""]);
}

#[test]
fn the_next_page_is_the_newer_post_or_the_heavier_page() {
    let mut site =
        Site::new().page("blog/hidden.md", "date = 2024-01-02\nunlisted = true", "").page("about.md", "", "");
    for n in 1..=3 {
        site = site.page(&format!("blog/{n}.md"), &format!("date = 2024-0{n}-01"), "").page(
            &format!("docs/{n}.md"),
            &format!("weight = {n}"),
            "",
        );
    }
    let site = site.built();
    for folder in ["blog", "docs"] {
        site.html(&format!("{folder}/2/"))
            .has(&[&format!("/{folder}/1/\" rel=\"prev\""), &format!("/{folder}/3/\" rel=\"next\"")]);
        site.html(&format!("{folder}/1/")).lacks(&["rel=\"prev\""]);
    }
    site.html("about/").lacks(&["pager"]);
}

#[test]
fn feeds_stay_where_subscribers_look_for_them() {
    let site = Site::with_settings("games = []\nfeed = ['/feed.xml', 'index.xml']")
        .page("blog/a.md", "date = 2024-01-01", "")
        .page("blog/deep/b.md", "date = 2024-01-02", "")
        .page("blog/asks/_index.md", "generate_feeds = true", "")
        .page("blog/asks/c.md", "date = 2024-01-03", "")
        .page("blog/quiet.md", "date = 2024-01-04\ninclude_in_feeds = false", "")
        .page("news/_index.md", "generate_feeds = false", "")
        .page("news/d.md", "date = 2024-01-05", "")
        .page("docs/e.md", "", "")
        .built();
    let entries = |feed| site.read(feed).xml("entry").len();
    assert_eq!(
        ["feed.xml", "index.xml", "blog/feed.xml", "blog/index.xml", "blog/asks/feed.xml"].map(entries),
        [4, 4, 3, 3, 1]
    );
    assert!(
        ["atom.xml", "blog/deep/feed.xml", "news/feed.xml", "docs/feed.xml"]
            .iter()
            .all(|feed| !site.has(feed))
    );
    site.html("blog/").has_in_order(&["atom+xml\" href=\"/blog/feed.xml\"", "atom+xml\" href=\"/feed.xml\""]);
    Site::with_settings("feed = '/feed/'").errors().says(&["site.toml:2: `/feed/` is not a feed's address"]);
}

#[test]
fn a_page_with_its_own_address_stays_in_its_folder_s_list_and_takes_its_files() {
    let site = Site::new()
        .page("blog/a.md", "path = '2024/07/25/a'", "![](own.png) ![](shared.png)")
        .page("blog/b.md", "", "![](shared.png) [old](/blog/own.png)")
        .page("blog/c/index.md", "slug = 'see'", "[demo](more/demo.html)")
        .file("content/blog/own.png", picture(3, 2))
        .file("content/blog/shared.png", picture(3, 2))
        .file("content/blog/c/more/demo.html", "<script src=demo.js></script>")
        .file("content/blog/c/more/demo.js", "")
        .built();
    site.html("blog/").has(&["/2024/07/25/a/", "25 July 2024", "/blog/see/"]);
    site.html("2024/07/25/a/").has(&[
        "href=\"/blog/\">Blog<",
        "src=\"/2024/07/25/a/own.png\"",
        "src=\"/blog/shared.png\"",
    ]);
    site.html("blog/b/").has(&["href=\"/2024/07/25/a/own.png\""]);
    assert!(
        site.has("blog/see/more/demo.js")
            && !site.has("2024/index.html")
            && !site.has("2024/07/25/index.html")
    );
}

#[test]
fn posts_at_the_top_get_a_list_once_the_home_page_is_full() {
    let with = |count| {
        let site = Site::with_settings("games = []\npage_size = 4\ndated_addresses = false");
        (1..=count).fold(site, |site, n| site.page(&format!("2024-01-0{n}-post{n}.md"), "", "")).built()
    };
    assert!(!with(5).has("page"));
    let site = with(6);
    site.html("").has(&["href=\"/page/1/\">All posts"]);
    site.html("page/2/").has(&["href=\"/post1/\"", "1 January 2024", "href=\"/page/1/\" rel=\"prev\""]);
}

#[test]
fn old_addresses_and_redirects_lead_on() {
    let site = Site::new()
        .page("docs/in/a.md", "aliases = ['../old', './near', 'top']", "")
        .page("docs/_index.md", "redirect_to = 'docs/in/a'", "")
        .page("away.md", "redirect_to = 'https://example.net/?a&b'\ndate = 2024-01-01", "")
        .built();
    for from in ["docs/old/", "docs/in/near/", "top/", "docs/"] {
        site.html(from).has(&["<a href=\"/docs/in/a/\">"]);
    }
    site.html("away/").has(&["canonical\" href=\"https://example.net/?a&#38;b\""]);
    site.read("sitemap.xml").lacks(&["away", "/docs/<"]);
    site.html("").has(&["href=\"/docs/\""]);
    for (keys, message) in [
        ("redirect_to = '/gone/'", "leads to no page"),
        ("redirect_to = 'javascript:alert(1)'", "is not a page's address"),
        ("aliases = '../../up'", "is not an address inside the site"),
    ] {
        Site::new().page("a.md", keys, "").errors().says(&["a.md:3: ", message]);
    }
}

#[test]
fn a_summary_that_ends_in_a_table_has_all_of_its_box() {
    Site::new()
        .prose("|a|\n|-|\n|b <!-- more -->|\n|c|\n\nRest")
        .has(&["</table>\n</div>\n<span id=\"continue-reading\">"]);
}
