//! Any text as the kind of file that its first line names. Each problem points at a line of it, JSON means what it
//! means to serde_json, a quoted cell comes back whole, and what is filled into wording stays as it is.
#![no_main]

use engine::text::fill_by;
use serde_json::Value;
use site_gen::content;
use site_gen::problem::Problems;
use site_gen::settings::Settings;
use site_gen::source::date::Now;
use site_gen::source::{Snapshot, SourceFile, data, sheet};
use site_gen_fuzz::{SITE, assert_lines_in, file_with, is_as_read};

const SHEET: &str = "data/species.csv";

fn assert_placed(problems: &Problems, file: &str, text: &str) {
    let own = problems.iter().filter(|problem| &*problem.file == file);
    assert_lines_in(text, own.filter_map(|problem| problem.line));
}

/// Numbers are left out, since serde_json rounds a long one, and we keep its digits as a text.
fn without_numbers(value: Value) -> Value {
    match value {
        Value::Number(_) => 0.into(),
        Value::String(text) if text.parse::<f64>().is_ok() => 0.into(),
        Value::Array(items) => items.into_iter().map(without_numbers).collect(),
        Value::Object(pairs) => pairs.into_iter().map(|(key, value)| (key, without_numbers(value))).collect(),
        other => other,
    }
}

fn data_file(extension: &str, text: &str) {
    match data::parse("data/a", extension, text) {
        Ok(value) if extension == "json" => {
            if let Ok(expected) = serde_json::from_str(text) {
                assert_eq!(without_numbers(serde_json::to_value(value).unwrap()), without_numbers(expected));
            }
        }
        Ok(_) => {}
        Err(problem) => assert_lines_in(text, problem.line),
    }
}

fn spreadsheet(text: &str) {
    let quoted = format!("a,b\nc,d\n\"{}\",e", text.replace('"', "\"\""));
    assert_eq!(sheet::rows(SHEET, &quoted).unwrap()[2].cells, [text.trim(), "e"]);

    let file = SourceFile { name: SHEET.into(), path: file_with(text.as_bytes(), "csv"), stamp: None };
    let (files, leftovers, problems) = Default::default();
    let sources = Snapshot { settings: Ok(String::new()), files, materials: vec![file], leftovers, problems };
    let mut problems = Problems::default();
    content::load(&sources, std::slice::from_ref(&SITE), Now::on(None), false, None, &mut problems);
    assert_placed(&problems, SHEET, text);
}

fn settings(text: &str) {
    let mut problems = Problems::default();
    let settings = Settings::parse(text, &mut problems);
    assert_placed(&problems, "site.toml", text);
    assert!(settings.is_some() || problems.unless_errors().is_err());
}

fn wording(text: &str) {
    let filled = |value| fill_by(text, |name| Some(if name.ends_with('|') { "one" } else { value }));
    assert_eq!(filled("{a|other:#}"), filled("\0").replace('\0', "{a|other:#}"));
    assert_eq!(fill_by(text, |_| None), text);
}

libfuzzer_sys::fuzz_target!(|input: &str| {
    match input.split_once('\n').filter(|_| is_as_read(input)) {
        Some((extension, text)) if data::EXTENSIONS.contains(&extension) => data_file(extension, text),
        Some(("spreadsheet", text)) => spreadsheet(text),
        Some(("settings", text)) => settings(text),
        Some(("wording", text)) => wording(text),
        _ => {}
    }
});
