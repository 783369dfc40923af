//! Holds the templates to the Jinja that both engines read, and to words that exist.

mod names;

use crate::pages::context::Context;
use crate::pages::{self, preview};
use crate::pipeline::{Options, Pipeline};
use crate::plan::{Body, Plan, Plans};
use minijinja::value::{Serde, merge_maps};
use minijinja::{Environment, UndefinedBehavior};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::{LazyLock, Mutex};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

static LOADED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());

static JINJA: LazyLock<Environment> = LazyLock::new(|| {
    let mut jinja = Environment::new();
    jinja.set_undefined_behavior(UndefinedBehavior::Strict);
    jinja.set_loader(|name| {
        LOADED.lock().unwrap().insert(name.to_owned());
        Ok(fs::read_to_string(Path::new(ROOT).join("templates").join(name)).ok())
    });
    jinja.set_formatter(|out, _, value| {
        let escaped = askama::filters::escape(value, askama::filters::Html).unwrap();
        Ok(if value.is_safe() { write!(out, "{value}") } else { write!(out, "{escaped}") }?)
    });
    jinja
});

pub fn compare_layout(context: &Context, name: &str, model: &impl serde::Serialize, expected: &str) {
    let shared = minijinja::context! { site => Serde(context.site), words => Serde(context.words) };
    compare(name, &merge_maps([shared, Serde(model).into()]), expected);
    names::note(name, context, Serde(model).into());
}

pub(super) fn compare(name: &str, model: &impl serde::Serialize, expected: &str) {
    let rendered = JINJA.get_template(name).and_then(|template| template.render(Serde(model)));
    assert_eq!(rendered.unwrap_or_else(|error| panic!("{error}")), expected, "{name}");
}

/// The shipped site, with what it lacks of each kind of page.
fn full_site() -> Plan {
    full_plans().all.remove(0)
}

fn full_plans() -> Plans {
    let folder = tempfile::TempDir::new().unwrap();
    let write = |name: &str, bytes: &[u8]| {
        fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        fs::write(folder.path().join(name), bytes).unwrap();
    };
    crate::embedded::STARTER.iter().for_each(|(name, bytes)| write(name, bytes));
    let settings = fs::read_to_string(folder.path().join("site.toml")).unwrap();
    write(
        "site.toml",
        format!("page_size = 1\nlanguages.es = {{}}\n{}", settings.replace("= 366", "= 0")).as_bytes(),
    );
    write("content/hall-of-fame.txt", b"Ana: #c=AQooB_8TlgGC0sXFjhI\n<Bo>: #c=AQYoAAEe960vRQ\n");
    for name in ["a", "b"] {
        let page = format!(
            "+++\ntitle = \"<{name}> & 'c'\"\ndate = 2024-01-01\ntags = 't'\nauthor = 'A'\ntoc = true\naliases = 'old-{name}'\n+++\nText\n\n<!-- more -->\n\n## Part"
        );
        write(&format!("content/notes/{name}.md"), page.as_bytes());
    }
    write(
        "content/notes/cup.md",
        b"+++\n[challenge]\ngame = 'snake'\nboard = 'random/7'\nopens = 2027-01-01\n+++",
    );
    write("content/notes/_index.md", b"+++\n[challenge]\ngame = 'slide'\nboard = 'easy/7'\n+++");
    let today = crate::source::date::parse_day("2027-01-02").ok();
    let options = Options {
        root: folder.path().canonicalize().unwrap(),
        base_url: None,
        today,
        drafts: false,
        preview: None,
    };
    Pipeline::new(options).run().ok().unwrap().0
}

fn bytes(plan: &Plan) -> Vec<(&str, Vec<u8>)> {
    let entries = plan.routes.entries().iter();
    let files = entries.map(|entry| match &entry.body {
        Body::Rendered(render) => (entry.route.as_str(), render(plan, &mut Default::default())),
        Body::Folder(..) => (
            entry.route.as_str(),
            plan.file_in_folder(&format!("{}/index.json", entry.route)).unwrap().to_vec(),
        ),
        Body::Resized(copies, _) => (entry.route.as_str(), copies.of.source.as_bytes().to_vec()),
        Body::Copied(file) => (entry.route.as_str(), file.source.as_bytes().to_vec()),
    });
    files.collect()
}

fn files_in(folder: &Path, prefix: &str) -> Vec<String> {
    let entries = fs::read_dir(folder)
        .unwrap()
        .flatten()
        .map(|entry| (format!("{prefix}{}", entry.file_name().display()), entry.path()));
    entries
        .flat_map(
            |(name, path)| if path.is_dir() { files_in(&path, &format!("{name}/")) } else { vec![name] },
        )
        .collect()
}

#[test]
fn both_engines_give_the_same_bytes_for_every_template() {
    bytes(&full_site());
    preview::errors("<errors>");
    preview::warnings("<warnings>");
    pages::sitemap::index(vec!["https://example.org/a&b.xml".into()]);
    // Shortcodes take arguments of any name, so only MiniJinja reads them.
    let all = files_in(&Path::new(ROOT).join("templates"), "").into_iter();
    let all: BTreeSet<_> = all.filter(|name| !name.starts_with("shortcodes/")).collect();
    assert_eq!(*LOADED.lock().unwrap(), all);
}

#[test]
fn no_byte_depends_on_the_order_of_the_entries() {
    let forwards = full_plans();
    let reversed = |plan: &Plan| (plan.site.clone(), pages::entries(&plan.site).into_iter().rev().collect());
    let backwards = Plans::new(forwards.all.iter().map(reversed).collect(), &mut Default::default());
    assert!(forwards.all.iter().map(bytes).eq(backwards.all.iter().map(bytes)));
}

/// Branches that no test takes have words too.
#[test]
fn every_word_that_is_asked_for_by_name_exists() {
    let plan = full_site();
    let words = &plan.site.settings.wording;
    let mut asked = 0;
    for folder in ["templates", "site-gen/src"].map(|name| Path::new(ROOT).join(name)) {
        for name in files_in(&folder, "").iter().filter(|name| !name.ends_with("tests.rs")) {
            let text = fs::read_to_string(folder.join(name)).unwrap();
            let keys =
                ["words[\"", "wording[\"", ".fill(\""].iter().flat_map(|opening| text.split(opening).skip(1));
            for key in keys.filter_map(|rest| rest.split('"').next()) {
                assert!(words.has(key), "{name} asks for `{key}`");
                asked += 1;
            }
        }
    }
    assert!(asked > 80);
}
