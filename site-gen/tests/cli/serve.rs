//! `serve`, over plain HTTP. What it does in a browser is in `browser/site-serve.spec.js`.

use crate::harness::{Site, Text};
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::time::Duration;

struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start(site: &Site) -> Self {
        let mut command = site.command(&["serve", "--port", "0"]);
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut lines =
            BufReader::new(process.stdout.take().unwrap()).lines().map(|line| Text(line.unwrap()));
        let address =
            lines.find(|line| line.0.starts_with("Serving")).unwrap().between("http://", "/").to_owned();
        assert!(address.starts_with("127.0.0.1:"));
        Self { process, address }
    }

    fn send(&self, request: &str) -> Text {
        let (mut stream, mut reply) = (TcpStream::connect(&self.address).unwrap(), Vec::new());
        stream.write_all(format!("{request}\r\n\r\n").as_bytes()).unwrap();
        stream.read_to_end(&mut reply).unwrap();
        Text(String::from_utf8_lossy(&reply).into())
    }

    fn get(&self, path: &str) -> Text {
        self.send(&format!("GET {path} HTTP/1.1\r\nHost: {}", self.address))
    }

    /// The system tells the server of a change a moment after it is made.
    #[track_caller]
    fn comes_to_show(&self, path: &str, text: &str) {
        for _ in 0..500 {
            if self.get(path).0.contains(text) {
                return;
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        self.get(path).has(&[text]);
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[test]
fn a_pictures_copies_are_made_when_they_are_asked_for() {
    let site = Site::new().file("static/p.jpg", crate::copies::photo()).page("a.md", "", "![](/p.jpg)");
    let server = Server::start(&site);
    server.get("/a/").has(&["/p.jpg.360w.jpg 360w"]);
    assert!(!site.path(".site-gen-cache").exists());
    server.get("/p.jpg.360w.jpg").has(&["200 OK", "image/jpeg", "JFIF"]);
    server.get("/.site-gen-cache/CACHEDIR.TAG").has(&["404"]);
}

#[test]
fn a_preview_clears_the_cache_of_what_is_over_a_month_old() {
    let names = ["new.copies", "old.copies", "old.txt"].map(|name| format!(".site-gen-cache/{name}"));
    let site = names.iter().fold(Site::new(), |site, name| site.file(name, ""));
    for name in &names[1..] {
        let file = std::fs::File::options().write(true).open(site.path(name)).unwrap();
        file.set_modified(std::time::UNIX_EPOCH).unwrap();
    }
    Server::start(&site).get("/").has(&["200 OK"]);
    assert_eq!(names.map(|name| site.path(&name).exists()), [true, false, true]);
}

#[test]
fn it_behaves_as_a_host_and_gives_out_only_the_site() {
    let site = Site::with_settings("games = []\nbase_url = \"https://example.org/sub\"")
        .page("蛇.md", "", "Hello")
        .page("draft.md", "draft = true", "")
        .file("static/.env", "x");
    let server = Server::start(&site);
    server.get("/").has(&["302", "Location: /sub/\r"]);
    server.get("/sub/%E8%9B%87?a=1").has(&["302", "Location: /sub/%E8%9B%87/?a=1\r"]);
    server.get("/sub/%E8%9B%87/").has(&["200 OK", "text/html; charset=utf-8", "Hello", "live-reload.js"]);
    server.get("/sub/search/index/words-0.json?v=1").has(&["200 OK", "\"hello\""]);
    for path in [
        "/sub/../site.toml",
        "/sub/%2e%2e/site.toml",
        "/sub/.env",
        "/sub/draft/",
        "/sub/draft.md",
        "/site.toml",
        "/sub/%ff",
    ] {
        server.get(path).has(&["404 Not Found", "Page not found"]);
    }
    server.send("GET /sub/ HTTP/1.1\r\nHost: elsewhere.example").has(&["403"]);
    server.send("POST /sub/ HTTP/1.1").has(&["405"]);
    server.send("nonsense").has(&["400"]);
    assert!(!site.has(""));
}

#[test]
fn every_kind_of_change_shows() {
    let site = Site::new().page("notes/a.md", "", "one");
    let server = Server::start(&site);
    // The same length and the same time: only the watcher can tell.
    let path = site.path("content/notes/a.md");
    let modified = path.metadata().unwrap().modified().unwrap();
    let site = site.page("notes/a.md", "", "two");
    fs::File::options().write(true).open(&path).unwrap().set_modified(modified).unwrap();
    server.comes_to_show("/notes/a/", "<p>two</p>");
    server.get("/notes/").has(&["two"]);
    server.get("/search/index/words-0.json").has(&["\"two\""]).lacks(&["\"one\""]);

    site.write("static/new/file.txt", "first");
    server.comes_to_show("/new/file.txt", "first");
    site.write("static/new/other.txt", "second");
    server.comes_to_show("/new/other.txt", "second");
    fs::rename(site.path("content/notes"), site.path("content/moved")).unwrap();
    server.comes_to_show("/moved/a/", "<p>two</p>");
    server.get("/notes/a/").has(&["404"]);
    site.write("site.toml", "title = \"Renamed\"\ngames = []");
    server.comes_to_show("/moved/a/", "Renamed");
}

#[test]
fn templates_and_data_are_followed_and_their_mistakes_shown() {
    let site = Site::new().page("a.md", "", "{{< say >}}");
    let server = Server::start(&site);
    site.write("data/words.json", "[\"first\"]");
    site.write("templates/shortcodes/say.html", "{{ site.data.words[0] }}");
    server.comes_to_show("/a/", "<p>first</p>");
    site.write("data/words.json", "[\"second\"]");
    server.comes_to_show("/a/", "<p>second</p>");
    site.write("templates/page.html", "\n{{ page.extra.lost }}");
    server.comes_to_show("/a/", "templates/page.html:2: `page.extra.lost` has no value");
    server.get("/a/").has(&["500", "on the page /a/, from content/a.md"]);
    site.write("templates/page.html", "mended");
    server.comes_to_show("/a/", "mended");
}

#[cfg(unix)]
#[test]
fn a_linked_file_is_watched_where_it_really_is() {
    let site = Site::new().page("a.md", "", "").file("papers/notes.md", "First");
    std::os::unix::fs::symlink("../papers/notes.md", site.path("content/notes.md")).unwrap();
    let server = Server::start(&site);
    site.write("papers/notes.md", "Second");
    server.comes_to_show("/notes/", "Second");
}

#[test]
fn it_follows_a_site_folder_that_is_replaced() {
    let site = Site::new().page("a.md", "", "one");
    let server = Server::start(&site);
    fs::rename(site.path(""), site.path("").with_file_name("old")).unwrap();
    server.comes_to_show("/a/", "site.toml: cannot read");
    let site = site.file("site.toml", "title = 'New'\ngames = []").page("a.md", "", "two");
    server.comes_to_show("/a/", "<p>two</p>");
    let _site = site.page("a.md", "", "three");
    server.comes_to_show("/a/", "<p>three</p>");
}

#[test]
fn warnings_show_on_the_page_and_photos_have_no_location() {
    let site = Site::new().page("a.md", "", "{{ <b> }}").file("static/p.svg", crate::photos::xmp());
    let server = Server::start(&site);
    server.get("/").has(&["200 OK", "sg-warnings", "content/a.md:5: template syntax"]).lacks(&["<b>"]);
    server.get("/p.svg").has(&[crate::photos::OWNER]).lacks(&[crate::photos::PLACE]);
    let _site = site.page("a.md", "", "Fixed");
    server.comes_to_show("/a/", "Fixed");
    server.get("/").lacks(&["warnings"]);
}

#[test]
fn errors_show_in_place_of_pages_until_they_are_fixed() {
    let site = Site::new().page("a.md", "date = \"<b>\"", "");
    let server = Server::start(&site);
    server.get("/").has(&["500", "content/a.md:3", "live-reload.js"]).lacks(&["<b>"]);
    let _site = site.page("a.md", "", "Fixed");
    server.comes_to_show("/a/", "Fixed");
}
