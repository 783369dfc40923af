//! A hash of everything that the wasm, or the bundle, is built from, so that a stale build fails a test.

use crate::toolchain::WASM_RUST;
use crate::{files_in, root};
use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use std::collections::BTreeSet;
use std::fs;
use toml::{Table, Value};

pub const FILE: &str = "stamp.txt";

pub fn of_wasm() -> Result<String> {
    let mut hash = Sha256::new_with_prefix(WASM_RUST);
    let engine = root().join("engine-wasm");
    add_sources(&mut hash, "engine-wasm/src", &["rs"])?;
    let manifest = fs::read_to_string(engine.join("Cargo.toml"))?;
    hash.update(&manifest);
    hash.update(include_str!("wasm.rs"));
    hash.update(pinned("binaryen")?);
    hash.update(read("Cargo.toml")?["profile"]["wasm"].to_string());
    for package in locked_dependencies(&manifest.parse()?)? {
        hash.update(package);
    }
    Ok(text_of(hash))
}

pub fn of_bundle() -> Result<String> {
    let mut hash = Sha256::new_with_prefix(pinned("esbuild")? + &pinned("terser")?);
    hash.update(include_str!("bundle.rs"));
    for folder in ["web/js", "web/css", "web/worker", "web/wasm", "games"] {
        add_sources(&mut hash, &format!("site-gen/{folder}"), &["js", "css"])?;
    }
    Ok(text_of(hash))
}

/// The version of an npm `package`.
fn pinned(package: &str) -> Result<String> {
    let packages: serde_json::Value = serde_json::from_slice(&fs::read(root().join("package.json"))?)?;
    Ok(packages["devDependencies"][package].to_string())
}

/// Adds the name and the bytes of each file under `folder` that has one of `extensions`.
fn add_sources(hash: &mut Sha256, folder: &str, extensions: &[&str]) -> Result<()> {
    for (name, path) in files_in(&root().join(folder))? {
        if name.rsplit_once('.').is_some_and(|(_, extension)| extensions.contains(&extension)) {
            hash.update(name);
            hash.update(fs::read(path)?);
        }
    }
    Ok(())
}

fn text_of(hash: Sha256) -> String {
    hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect::<String>() + "\n"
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
    assert_eq!(committed, of_wasm().unwrap(), "the engine has changed: run `cargo xtask wasm`");
}

#[test]
fn the_committed_bundle_is_built_from_these_sources() {
    let committed = fs::read_to_string(root().join(crate::bundle::FOLDER).join(FILE)).unwrap();
    assert_eq!(committed, of_bundle().unwrap(), "a script or a style has changed: run `cargo xtask bundle`");
}
