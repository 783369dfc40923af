//! Any text as a page, with front matter and shortcodes. Each problem points at a line of it.
#![no_main]

use site_gen::content::{Page, front_matter};
use site_gen_fuzz::{SITE, assert_lines_in, assert_sound, is_as_read};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match front_matter::split(text) {
        Ok(found) => {
            assert!(found.block.end <= found.body_start);
            assert!(text.get(found.block).is_some() && text.get(found.body_start..).is_some());
        }
        Err((offset, _)) => assert!(!text[offset..].trim().is_empty()),
    }
    if !is_as_read(text) {
        return;
    }
    let source = if text.contains("profile") { "content/species/a.md" } else { "content/a.md" };
    let mut problems = Vec::new();
    let page = Page::parse(&source.into(), text, &SITE.0, &SITE.1, &mut problems);
    assert_sound(&page.prose, text);
    let own = problems.iter().filter(|problem| &*problem.file == source);
    assert_lines_in(text, own.filter_map(|problem| problem.line));
});
