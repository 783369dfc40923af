//! Embeds the browser's files, the interface wording and the starter site, so that the binary needs
//! nothing beside it. Each becomes a table of names and bytes, sorted by name.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let tables = [
        table("BUNDLE", "site-gen/web/bundle/assets", &[""], &[""])?,
        table("WASM", "site-gen/web", &["wasm"], &[".wasm"])?,
        table("WORDING", "site-gen/wording", &[""], &[".toml"])?,
        table("LANGUAGES", "site-gen/languages", &[""], &[".toml"])?,
        table("GAMES", "site-gen/games", &[""], &[".html", ".svg", ".toml", ".txt"])?,
        table("TEMPLATES", "templates", &[""], &[""])?,
        table("BLANK", "site-gen/starter/blank", &[""], &[""])?,
        table("STARTER", "", &["site.toml", "content", "static"], &[""])?,
    ];
    fs::write(folder("OUT_DIR").join("embedded.rs"), tables.concat())
}

fn folder(variable: &str) -> PathBuf {
    env::var_os(variable).expect("cargo sets this variable").into()
}

/// The files in `parts` of `base` whose names have one of `endings`, named from `base`.
fn table(constant: &str, base: &str, parts: &[&str], endings: &[&str]) -> io::Result<String> {
    let base = folder("CARGO_MANIFEST_DIR").join(base);
    let mut files = Vec::new();
    for part in parts {
        println!("cargo::rerun-if-changed={}", base.join(part).display());
        collect(&base.join(part), &mut files)?;
    }
    files.retain(|path| endings.iter().any(|ending| path.to_string_lossy().ends_with(ending)));
    let row = |path: &PathBuf| {
        let name = path.trim_prefix(&base).to_string_lossy().replace('\\', "/");
        format!("({name:?}, include_bytes!({path:?})),\n")
    };
    let mut rows: Vec<_> = files.iter().map(row).collect();
    rows.sort();
    Ok(format!("pub static {constant}: &[(&str, &[u8])] = &[\n{}];\n", rows.concat()))
}

fn collect(path: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if name.starts_with('.') || name.ends_with('~') {
        return Ok(());
    }
    if path.is_dir() {
        return fs::read_dir(path)?.try_for_each(|entry| collect(&entry?.path(), files));
    }
    files.extend(path.is_file().then(|| path.to_owned()));
    Ok(())
}
