//! What several targets need: a site to read pages for, a file to hand to readers, and checks of what they give.

use site_gen::markdown::{GAP, Prose};
use site_gen::problem::Problems;
use site_gen::settings::Settings;
use site_gen::templating::Templates;
use std::path::PathBuf;
use std::sync::LazyLock;

const SETTINGS: &str = r#"
title = "Pond"
[collection]
name = "Species"
path = "species"
source = "data/species.csv"
fields = [{ key = "family" }, { key = "region", type = "list" }, { key = "venomous", type = "flag" }]
"#;

pub static SITE: LazyLock<(Settings, Templates)> = LazyLock::new(|| {
    let mut problems = Problems::default();
    let settings = Settings::parse(SETTINGS, &mut problems).unwrap().remove(0);
    let templates = Templates::load(&[], &settings, &mut problems);
    assert_eq!(problems, Problems::default());
    (settings, templates)
});

/// Whether `source::read_text` could have given `text`.
pub fn is_as_read(text: &str) -> bool {
    !text.contains(['\0', '\r'])
}

/// A file that holds `bytes` until the next call.
pub fn file_with(bytes: &[u8], extension: &str) -> PathBuf {
    let path = std::env::temp_dir().join(format!("site-gen-fuzz-{}.{extension}", std::process::id()));
    // Some file systems flush a file that is overwritten, which is slow.
    std::fs::remove_file(&path).ok();
    std::fs::write(&path, bytes).unwrap();
    path
}

/// A parser may point just past the last line, at what is missing.
pub fn assert_lines_in(text: &str, lines: impl IntoIterator<Item = usize>) {
    let last = text.split('\n').count() + 1;
    for line in lines {
        assert!((1..=last).contains(&line), "line {line} of {last}");
    }
}

/// The passes over Markdown keep these noncharacters for their own use.
pub fn is_mark(c: char) -> bool {
    matches!(c, '\u{fdd0}'..='\u{fdef}')
}

/// Each link has its gap and its line, and none of the passes' own marks is left.
pub fn assert_sound(prose: &Prose, text: &str) {
    assert_eq!(prose.html.matches(GAP).count(), prose.links.len());
    assert_lines_in(text, prose.links.iter().map(|link| link.line));
    if !text.contains(is_mark) && !text.to_lowercase().contains("fdd") {
        assert!(!prose.as_typed().contains(is_mark), "{prose:?}");
    }
}
