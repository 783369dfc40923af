//! A file in `data/`, as the value that templates see.

use super::tree::{Node, Shape, bare_value};
use super::{sheet, toml, yaml};
use crate::problem::{Fault, Problem};
use minijinja::Value;

pub const EXTENSIONS: [&str; 5] = ["toml", "yaml", "yml", "json", "csv"];

/// `extension` is one of [`EXTENSIONS`].
pub fn parse(file: &str, extension: &str, text: &str) -> Result<Value, Problem> {
    let parsed = match extension {
        "csv" => return table(file, text),
        "toml" => toml::parse(text).map(|table| Node { line: 1, shape: Shape::Table(table) }),
        // YAML reads JSON too, and finds a key that is given twice, but it would take much that isn't JSON.
        "json" if let Err(error) = serde_json::from_str::<serde::de::IgnoredAny>(text) => {
            let fix = "put straight double quotes around keys and texts, and no comma after the last item";
            Err((error.line(), Fault::new(format!("invalid JSON: {error}"), fix)))
        }
        "json" => yaml::parse_any(text)
            .map_err(|(line, fault)| (line, Fault::new(fault.cause.replace("YAML", "JSON"), "correct it"))),
        _ => yaml::parse_any(text),
    };
    parsed
        .map(|node| node.to_value(["toml", "json"].contains(&extension)))
        .map_err(|(line, fault)| fault.at(file, line).quoting(text))
}

/// Each row below the first, by the first's headings.
fn table(file: &str, text: &str) -> Result<Value, Problem> {
    let rows = sheet::rows(file, text)?;
    let Some((heading, rows)) = rows.split_first() else { return Ok(Vec::<Value>::new().into()) };
    let (mut columns, mut seen) = (Vec::new(), rustc_hash::FxHashSet::default());
    for (column, name) in heading.cells.iter().enumerate().filter(|(_, name)| !name.is_empty()) {
        if !seen.insert(name) {
            return Err(heading.problem(
                file,
                column,
                Fault::new(format!("`{name}` heads two columns"), "rename one"),
            ));
        }
        columns.push((column, Value::from(name.as_str())));
    }
    let record = |row: &sheet::Row| {
        row.fits(file, heading)?;
        let cell = |(column, name): &(usize, Value)| match row.checked(*column) {
            Ok(text) => Ok((name.clone(), bare_value(text))),
            Err(fault) => Err(row.problem(file, *column, fault)),
        };
        Ok(Value::from_pairs(columns.iter().map(cell).collect::<Result<Vec<_>, _>>()?))
    };
    rows.iter().map(record).collect()
}

#[test]
fn json_keeps_its_nulls_exponents_and_keys_that_yaml_would_merge() {
    let read = |text| serde_json::to_string(&parse("a", "json", text).unwrap()).unwrap();
    assert_eq!(read(r#"[null, "null", 1e3, {"<<": {"a": 1}}]"#), r#"[null,"null",1000.0,{"<<":{"a":1}}]"#);
}
