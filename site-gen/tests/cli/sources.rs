//! Which files are read, and how their bytes become text.

use crate::harness::Site;

const CLEAN: &str = "+++\ntitle = \"Ñandú\"\n+++\n# One\n\nText\nwrapped.\n\n```\ncode\n```\n";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

#[test]
fn a_page_is_the_same_however_it_was_saved() {
    let page = |bytes: &[u8]| Site::new().file("content/a.md", bytes).built().html("a/");
    let (clean, windows) = (page(CLEAN.as_bytes()), CLEAN.replace('\n', "\r\n"));
    clean.has(&["Ñandú", "<code>code\n</code>"]);
    for bytes in [
        format!("\u{feff}{CLEAN}").into(),
        utf16(&windows, u16::to_le_bytes),
        utf16(CLEAN, u16::to_be_bytes),
        windows.into(),
        format!("\n  \n{CLEAN}").into(),
        CLEAN.replace("+++", "+++ ").into(),
    ] {
        assert_eq!(page(&bytes), clean);
    }
}

#[test]
fn bytes_that_are_not_text_name_their_file_and_line() {
    let site = Site::new().file("content/a.md", b"# A\n\ncaf\xe9\n").file("content/b.md", b"#\0 \0B\0");
    site.errors().says(&["content/a.md:3: this file is not valid UTF-8", "content/b.md:1:"]);
}

#[test]
fn sizes_and_depths_past_the_limits_are_refused() {
    let site = Site::new()
        .page("keys.md", &format!("a = \"{}\"", "x".repeat(300_000)), "")
        .page("toml.md", &format!("a = {}", "[".repeat(50_000)), "")
        .page("path.md", &format!("path = '{}'", "a/".repeat(200)), "")
        .page("dense.md", "", &">".repeat(2_000_001))
        .file("content/yaml.md", format!("---\na: {}\n---\n", "[".repeat(50_000)))
        .file(
            "content/laughs.md",
            (1..30).fold("---\nk0: &k0 x\n".to_owned(), |text, n| {
                text + &format!("k{n}: &k{n} [*k{0}, *k{0}]\n", n - 1)
            }) + "---",
        )
        .file(&format!("content/{}a.md", "d/".repeat(101)), "");
    std::fs::File::create(site.path("content/huge.md")).unwrap().set_len(33 << 20).unwrap();
    site.errors().says(&[
        "limit of 256 KB",
        "toml.md:3",
        "yaml.md:2",
        "repeats too much",
        "100 deep",
        "over 255 bytes",
        "pieces of markup",
        "limit of 32 MB",
    ]);
}

#[test]
fn hidden_and_editor_files_are_not_published() {
    let names = [
        "content/a.md~",
        "content/#a.md#",
        "content/.DS_Store",
        "static/.env",
        "static/.git/config",
        "static/a.md.save",
        "static/a.save.1",
        "static/a.OLD",
        "static/a.rej",
        "static/thumbs.DB",
        "static/a.png:Zone.Identifier",
    ];
    let site = names.iter().fold(Site::new(), |site, name| site.file(name, "PRIVATE"));
    let site = site.file("static/.well-known/security.txt", "public").built();
    assert!(site.has(".well-known/security.txt"));
    assert!(site.tree("public").values().all(|bytes| bytes != b"PRIVATE"));
}

#[cfg(unix)]
#[test]
fn links_are_followed_only_inside_the_site() {
    let link = |site: &Site, name, target| std::os::unix::fs::symlink(target, site.path(name)).unwrap();
    let site = Site::new()
        .page("a.md", "", "")
        .file("static/a.txt", "")
        .file("common/b.txt", "b")
        .file(".env", "x")
        .file("../outside.txt", "x");
    link(&site, "content/.#a.md", "someone@host.1234");
    link(&site, "static/b.txt", "../common/b.txt");
    let site = site.built();
    assert_eq!(site.read("b.txt").0, "b");

    link(&site, "content/out.txt", "../../outside.txt");
    link(&site, "content/env.txt", "../.env");
    link(&site, "content/loop", "..");
    link(&site, "content/self", "self");
    link(&site, "content/gone.md", "nothing.md");
    site.errors().says(&[
        "content/out.txt: this symbolic link leads outside",
        "content/env.txt: this symbolic link leads outside the site, or to a hidden file",
        "content/loop: this symbolic link makes a loop",
        "content/self: this symbolic link is dangling or a loop",
        "content/gone.md: this symbolic link is dangling",
    ]);
}
