//! Bundles and minifies the scripts and styles with esbuild. The result is committed, so building a site
//! needs no Node.
//!
//! `assets/` is published as it is. Every script in it lies two folders deep, and finds other files from there.

use crate::toolchain::{self, NPM};
use crate::{files_in, root, stamp, target_folder, wasm};
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use xshell::{Cmd, Shell, cmd};

pub const FOLDER: &str = "site-gen/web/bundle";
/// The oldest browsers that `docs/playing.md` names.
const BROWSERS: &str = "safari16,ios16,chrome105,edge105,firefox112";

/// What the pages without a game ask for, and the shared stylesheets, by their names in `site-gen/web/`.
const PAGE_ENTRIES: &[&str] = &[
    "js/site/alias.js",
    "js/site/filters.js",
    "js/site/game-frame.js",
    "js/site/not-found.js",
    "js/site/offline.js",
    "js/site/print.js",
    "js/site/search.js",
    "js/verify/main.js",
    "css/archive.css",
    "css/embed.css",
    "css/event.css",
    "css/game-frame.css",
    "css/poster.css",
    "css/sheets.css",
    "css/site.css",
    "css/verify.css",
];
/// Every script of the games is made to import this. What it takes to start playing is then one chunk,
/// which compresses a kilobyte better than the five that their different needs would cut it into.
const SHELL: &str = "./site-gen/web/js/shell/start.js";
/// The folders of `web/js/` that a page may hold only once, since they have state.
const SHARED_FOLDERS: [&str; 3] = ["play", "save", "shell"];
/// Scripts that must each be one file, which the generator puts where it needs them.
const WHOLE_SCRIPTS: [&str; 3] = ["js/site/live-reload.js", "js/verify/standalone.js", "worker/sw.js"];

pub fn run(shell: &Shell, check: bool) -> Result<()> {
    let (built, committed) = (target_folder().join("bundle"), root().join(FOLDER));
    shell.remove_path(&built)?;
    build(shell, &built)?;
    let files = contents(&built)?;
    if check {
        ensure!(contents(&committed)? == files, "{FOLDER} is not what the scripts and styles build to");
        return Ok(());
    }
    shell.remove_path(&committed)?;
    Ok(files.iter().try_for_each(|(name, bytes)| shell.write_file(committed.join(name), bytes))?)
}

fn contents(folder: &Path) -> Result<BTreeMap<String, Vec<u8>>> {
    files_in(folder)?.into_iter().map(|(name, path)| Ok((name, fs::read(path)?))).collect()
}

fn build(shell: &Shell, out: &Path) -> Result<()> {
    toolchain::packages(shell)?;
    let esbuild = |out: &Path| bundler(shell, out).args(["--minify", &format!("--target={BROWSERS}")]);
    let metafile = target_folder().join("bundle-metafile.json");
    esbuild(&out.join("assets"))
        .args([
            "--splitting",
            "--chunk-names=js/chunks/[hash]",
            &format!("--metafile={}", metafile.display()),
        ])
        .arg(format!("--inject:{SHELL}"))
        .args(gathered(shell)?)
        .args(game_scripts()?)
        .run()?;
    esbuild(&out.join("assets")).args(lone_files()?).run()?;
    squeeze(shell, &out.join("assets"))?;
    esbuild(out)
        .arg("--entry-names=[name]")
        .args(WHOLE_SCRIPTS.map(|name| format!("site-gen/web/{name}")))
        .run()?;
    shell.write_file(out.join("preloads.json"), preloads(&serde_json::from_slice(&fs::read(metafile)?)?)?)?;
    Ok(shell.write_file(out.join(stamp::FILE), stamp::of_bundle()?)?)
}

fn bundler<'s>(shell: &'s Shell, out: &Path) -> Cmd<'s> {
    shell
        .cmd(NPM)
        .args([
            "exec",
            "--no",
            "--",
            "esbuild",
            "--bundle",
            "--format=esm",
            "--charset=utf8",
            "--log-level=warning",
        ])
        .arg(format!("--outdir={}", out.display()))
        .quiet()
}

/// Each game's `main.js`, the archive and Today as entries, each with its own copy of all that isn't the shell. One
/// file compresses a kilobyte better than the four that sharing would make of it, and the sheets stay in one piece.
fn gathered(shell: &Shell) -> Result<Vec<String>> {
    let gather = |entry: String| {
        let (name, source) = entry.split_once('=').context("an entry has a name")?;
        // A chunk's name depends on its sources' paths, so this one is the same wherever cargo builds.
        let folder = format!("target/gathered/{name}");
        shell.remove_path(&folder)?;
        bundler(shell, Path::new(&folder))
            .args(["--splitting", source, &format!("--external:./{}", source.replace("main.js", "menus.js"))])
            .args(SHARED_FOLDERS.map(|shared| format!("--external:./site-gen/web/js/{shared}/*")))
            .run()?;
        Ok(format!("{name}={folder}/main.js"))
    };
    let pages = ["js/archive/main.js", "js/today/main.js"].map(|name| entry("site-gen/web", name));
    game_entries(&["main.js"])?.into_iter().chain(pages).map(gather).collect()
}

/// terser takes a further few per cent off what esbuild has minified. It is slow, so it gets only the games' scripts.
fn squeeze(shell: &Shell, assets: &Path) -> Result<()> {
    let is_wanted = |name: &str| {
        name.ends_with(".js")
            && ["games/", "js/chunks/", "wasm/"].iter().any(|folder| name.starts_with(folder))
    };
    for (_, path) in files_in(assets)?.into_iter().filter(|(name, _)| is_wanted(name)) {
        let terser = "node_modules/terser/bin/terser";
        cmd!(shell, "node {terser} {path} --module --ecma 2020 --compress passes=2 --mangle --output {path}")
            .quiet()
            .run()?;
    }
    Ok(())
}

/// As esbuild takes it: the published name without its extension, `=`, and the source.
fn entry(base: &str, name: &str) -> String {
    format!("{}={base}/{name}", name.rsplit_once('.').map_or(name, |(stem, _)| stem))
}

/// The files with one of `names` in each game's folder.
fn game_entries(names: &[&str]) -> Result<Vec<String>> {
    let files = files_in(&root().join("site-gen/games"))?.into_keys();
    let wanted = files.filter(|path| path.split_once('/').is_some_and(|(_, name)| names.contains(&name)));
    Ok(wanted.map(|path| entry("site-gen", &format!("games/{path}"))).collect())
}

/// The other scripts that share chunks. The archive and Today load a game's `menus.js` without its `main.js`.
fn game_scripts() -> Result<Vec<String>> {
    let pages = ["embed", "event"].map(|name| entry("site-gen/web", &format!("js/{name}/main.js")));
    Ok([game_entries(&["menus.js"])?, pages.into()].concat())
}

/// The published files that share nothing.
fn lone_files() -> Result<Vec<String>> {
    // A game page picks its module's glue as it runs. The verifier's is a part of its script.
    let modules = files_in(&root().join(wasm::FOLDER))?.into_keys();
    let glue = modules
        .filter(|name| name.ends_with(".js") && name != "verify.js")
        .map(|name| format!("wasm/{name}"));
    let shared =
        PAGE_ENTRIES.iter().map(|&name| name.to_owned()).chain(glue).map(|name| entry("site-gen/web", &name));
    // An editor shares no chunk with its game, whose first load would otherwise be cut up to suit it.
    let editors = game_entries(&["editor/main.js", "editor/style.css"])?.into_iter();
    let editors = editors.map(|entry| entry.replacen("/main=", "=", 1).replacen("/style=", "=", 1));
    Ok(shared.chain(game_entries(&["style.css"])?).chain(editors).collect())
}

/// For each script that has any, the files that it imports statically, as JSON. esbuild has an entry
/// import all that it needs itself, so there are none to find at a further remove.
fn preloads(metafile: &Value) -> Result<String> {
    let published = |path: &str| path.rsplit("/assets/").next().unwrap_or(path).to_owned();
    let mut lists = BTreeMap::new();
    for (path, output) in metafile["outputs"].as_object().context("the metafile lists no outputs")? {
        let imports = output["imports"].as_array().into_iter().flatten();
        let needed = imports.filter(|import| import["kind"] == "import-statement");
        let names: Vec<_> = needed.filter_map(|import| import["path"].as_str()).map(published).collect();
        if output["entryPoint"].is_string() && !names.is_empty() {
            lists.insert(published(path), names);
        }
    }
    Ok(serde_json::to_string_pretty(&lists)? + "\n")
}
