//! A hash of everything that the wasm is built from, so that a stale build fails a test.

use crate::root;
use crate::toolchain::WASM_RUST;
use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use std::collections::BTreeSet;
use std::fs;
use toml::{Table, Value};
use walkdir::WalkDir;

pub const FILE: &str = "stamp.txt";

pub fn current() -> Result<String> {
    let mut hash = Sha256::new_with_prefix(WASM_RUST);
    let engine = root().join("engine-wasm");
    for entry in WalkDir::new(engine.join("src")).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "rs") {
            hash.update(path.strip_prefix(&engine)?.to_string_lossy().replace('\\', "/"));
            hash.update(fs::read(&path)?);
        }
    }
    let manifest = fs::read_to_string(engine.join("Cargo.toml"))?;
    hash.update(&manifest);
    hash.update(include_str!("wasm.rs"));
    hash.update(read("Cargo.toml")?["profile"]["wasm"].to_string());
    for package in locked_dependencies(&manifest.parse()?)? {
        hash.update(package);
    }
    Ok(hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect::<String>() + "\n")
}

fn read(name: &str) -> Result<Table> {
    Ok(fs::read_to_string(root().join(name))?.parse()?)
}

/// The name and version of each package that the manifest's dependencies pull in.
fn locked_dependencies(manifest: &Table) -> Result<BTreeSet<String>> {
    let lock = read("Cargo.lock")?;
    let packages = lock["package"].as_array().context("Cargo.lock lists no packages")?;
    let text = |package: &Value, key: &str| package[key].as_str().unwrap_or_default().to_owned();
    let tables =
        [&manifest["dependencies"], &manifest["target"][r#"cfg(target_family = "wasm")"#]["dependencies"]];
    let direct = tables.into_iter().filter_map(Value::as_table).flat_map(Table::keys);
    let (mut wanted, mut found) = (direct.cloned().collect::<Vec<_>>(), BTreeSet::new());
    while let Some(name) = wanted.pop() {
        for package in packages {
            let versioned = format!("{} {}", text(package, "name"), text(package, "version"));
            if (name == text(package, "name") || name == versioned) && found.insert(versioned) {
                let needs = package.get("dependencies").and_then(Value::as_array).into_iter().flatten();
                wanted.extend(needs.filter_map(Value::as_str).map(String::from));
            }
        }
    }
    Ok(found)
}

#[test]
fn the_committed_wasm_is_built_from_these_sources() {
    let committed = fs::read_to_string(root().join(crate::wasm::FOLDER).join(FILE)).unwrap();
    assert_eq!(committed, current().unwrap(), "the engine has changed: run `cargo xtask wasm`");
}
