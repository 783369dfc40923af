//! Any text as Markdown, as HTML, and as code in the language that its first word names. Highlighting changes no
//! character of the code.
#![no_main]

use site_gen::markdown::{self, Context, Prose};
use site_gen::source::html::{self, Token};
use site_gen_fuzz::{assert_lines_in, assert_sound, is_as_read, is_mark};

fn render(text: &str) -> Option<Prose> {
    let context = Context { first_line: 1, needs_title: true, word: &str::to_owned, shortcodes: None };
    let rendered = markdown::render(text, context).map_err(|(line, _)| assert_lines_in(text, [line])).ok()?;
    assert_lines_in(text, rendered.warnings.iter().map(|(line, _)| *line));
    assert_sound(&rendered.prose, text);
    Some(rendered.prose)
}

/// What a reader sees of a block of `code`.
fn shown(language: &str, code: &str) -> Option<String> {
    let mut words = String::new();
    html::scan(&render(&format!("~~~~~~ {language}\n{code}"))?.html, |token| {
        if let Token::Text(text) = token {
            words += text;
        }
    });
    Some(words)
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    if !is_as_read(text) {
        return;
    }
    render(text).as_ref().map(Prose::summary);
    assert_sound(&markdown::from_html(text, 1).prose, text);
    if let Some((language, code)) = text.split_once('\n')
        && language.chars().all(|c| c.is_ascii_lowercase())
        && !code.contains(is_mark)
    {
        assert_eq!(shown(language, code), shown("unknown", code));
    }
});
