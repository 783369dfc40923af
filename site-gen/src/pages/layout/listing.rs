//! `pages_in` and `pages_tagged`, with which any template lists other pages.

use crate::content::{Page, Tags};
use crate::pages::model::Teaser;
use crate::plan::Plan;
use crate::problem::nearest;
use crate::route::{Route, folder_of, slugify};
use minijinja::value::{Kwargs, Serde};
use minijinja::{Environment, Error, ErrorKind, Value};
use rustc_hash::FxHashMap;

/// Teasers in the order of lists, by the address of a folder or a tag.
type Lists = FxHashMap<String, Vec<Value>>;

pub(super) fn add_functions(jinja: &mut Environment<'static>, plan: &Plan) {
    let (content, root) = (&plan.site.content, plan.site.settings.base_url.root.clone());
    // Few sites list pages, and this takes a while for a large one.
    if !plan.site.templates.mention("pages_") {
        return;
    }
    let own = plan.routes.entries().iter().filter(|entry| entry.listed);
    let pages = own.filter_map(|entry| Some((&entry.route, entry.page.as_deref()?)));
    let mut pages: Vec<(&Route, &Page)> =
        pages.filter(|(_, page)| page.source.starts_with("content/")).collect();
    pages.sort_by(|a, b| a.1.list_order(b.1, &plan.site.settings.alphabet));

    let (mut direct, mut deep, mut tagged) = (Lists::default(), Lists::default(), Lists::default());
    // A folder in which nothing is published yet is no mistake.
    let held_back = content
        .held_back
        .iter()
        .map(|held| folder_address(folder_of(&held.source).trim_start_matches("content/")));
    direct.extend(
        held_back
            .chain(pages.iter().map(|(_, page)| page.named_route.as_str().into()))
            .map(|folder| (folder, Vec::new())),
    );
    for (route, page) in pages {
        let (listings, teaser) = (content.listings(page), Value::from(Serde(Teaser::new(plan, route, page))));
        let Some(folder) = page.folder().filter(|_| listings.folder) else { continue };
        direct.entry(folder.into()).or_default().push(teaser.clone());
        let above = [""].into_iter().chain(folder.match_indices('/').map(|(slash, _)| &folder[..=slash]));
        above
            .filter(|_| listings.lists)
            .for_each(|folder| deep.entry(folder.into()).or_default().push(teaser.clone()));
        let tags: rustc_hash::FxHashSet<_> =
            page.tags.iter().filter(|_| listings.lists).map(|name| Tags::identity(name)).collect();
        tags.into_iter().for_each(|tag| tagged.entry(tag).or_default().push(teaser.clone()));
    }
    let [direct, deep, tagged] = [direct, deep, tagged].map(|lists| {
        lists.into_iter().map(|(name, list)| (name, Value::from(list))).collect::<FxHashMap<_, _>>()
    });

    jinja.add_function("pages_in", move |name: &str, options: Kwargs| {
        let is_deep = options.get::<Option<bool>>("deep")?.unwrap_or(false);
        options.assert_all_used()?;
        let folder = folder_address(name.trim_prefix(&root).trim_end_matches("_index.md"));
        let Some(list) = direct.get(&folder) else {
            return Err(unknown("folder", name, nearest(&folder, direct.keys().map(String::as_str))));
        };
        Ok(deep.get(&folder).filter(|_| is_deep).unwrap_or(list).clone())
    });
    jinja.add_function("pages_tagged", move |name: &str| match tagged.get(&Tags::identity(name)) {
        Some(list) => Ok(list.clone()),
        // A tag's last page may well expire, so only what looks like a slip is an error.
        None => match nearest(name, tagged.keys().map(String::as_str)).filter(|_| name.len() > 4) {
            Some(meant) => Err(unknown("tag", name, Some(meant))),
            None => Ok(Vec::<Value>::new().into()),
        },
    });
}

fn folder_address(path: &str) -> String {
    let path = percent_encoding::percent_decode_str(path).decode_utf8_lossy();
    path.split('/').filter(|part| !part.is_empty()).map(|part| slugify(part) + "/").collect()
}

fn unknown(kind: &str, name: &str, meant: Option<&str>) -> Error {
    let hint = meant.map_or_default(|meant| format!("; did you mean `{}`?", meant.trim_end_matches('/')));
    Error::new(ErrorKind::InvalidOperation, format!("no page is in a {kind} called `{name}`{hint}"))
}
