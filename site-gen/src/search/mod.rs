//! The search index, which `web/js/site/search-index.js` reads. It is cut into small files, so that a
//! search loads the same few whatever the size of the site:
//!
//! - `index.json`: how many pages there are, and the first word of each shard.
//! - `words-N.json`: a run of the sorted words, each with the pages that have it.
//! - `pages-N.json`: the address, title and description of [`PAGES_PER_FILE`] pages.

mod postings;
mod words;

use crate::assets::fingerprint;
use crate::content::{Page, ProfileValue};
use crate::plan::Plan;
use crate::problem::shorten;
use crate::route::Route;
use postings::{Postings, Weight};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde_json::{Value, json};
use words::Word;

pub const FOLDER: &str = "search/index";

const PAGES_PER_FILE: usize = 50;
const SHARD_BYTES: usize = 48 << 10;

pub fn index(plan: &Plan) -> Vec<(String, Vec<u8>)> {
    let pages: Vec<_> = plan.routes.listed_pages().collect();
    let shards = shards(invert(&pages));
    let first_words: Vec<_> = shards.iter().map(|(first, _)| first.to_string()).collect();
    let mut files: Vec<_> = shards
        .into_iter()
        .enumerate()
        .map(|(n, (_, json))| (format!("words-{n}.json"), json.into_bytes()))
        .collect();
    files.par_extend(pages.par_chunks(PAGES_PER_FILE).enumerate().map(|(n, pages)| {
        let row = |(route, page): &(&Route, &Page)| {
            json!([route.to_string(), shorten(&page.title, 200), shorten(&page.description, 200)])
        };
        (format!("pages-{n}.json"), pages.iter().map(row).collect::<Value>().to_string().into_bytes())
    }));
    // Scripts add the version to each request, so that a cache never mixes two builds.
    let hashes: Vec<_> = files.par_iter().map(|(_, bytes)| fingerprint([&bytes[..]])).collect();
    let version = fingerprint(hashes.iter().map(String::as_bytes));
    let head = json!({ "version": version, "pages": pages.len(), "pagesPerFile": PAGES_PER_FILE, "shards": first_words });
    files.push(("index.json".into(), head.to_string().into_bytes()));
    files
}

/// Every word with its pages, sorted. Each thread reads one run of pages, and the runs are joined in
/// order, so the result does not depend on how many there were.
fn invert(pages: &[(&Route, &Page)]) -> Vec<(Word, Postings)> {
    let run = pages.len().div_ceil(rayon::current_num_threads()).max(1);
    let read_run = |(number, pages): (usize, &[(&Route, &Page)])| {
        let mut found: FxHashMap<Word, Postings> = FxHashMap::default();
        for (id, (_, page)) in ((number * run) as u32..).zip(pages) {
            read_page(page, |word, weight| found.entry(word).or_default().note(id, weight));
        }
        found
    };
    let mut words: Vec<_> = pages.par_chunks(run).enumerate().flat_map_iter(read_run).collect();
    words.par_sort_by_key(|&(word, _)| word);
    words.dedup_by(|later, earlier| {
        let same = later.0 == earlier.0;
        if same {
            earlier.1.append(std::mem::take(&mut later.1));
        }
        same
    });
    words
}

fn read_page(page: &Page, mut note: impl FnMut(Word, Weight)) {
    words::in_text(&page.title, |word| note(word, Weight::TITLE));
    words::in_html(&page.prose.html, |word| note(word, Weight::BODY));
    let subject = page.subject.iter().flat_map(|subject| {
        let profile = subject.profile.iter().flat_map(|value| match value {
            ProfileValue::Texts(texts) => &texts[..],
            ProfileValue::Flag(_) => &[],
        });
        profile.chain(subject.facts.iter().map(|fact| &fact.text))
    });
    for text in page.tags.iter().chain([&page.description]).chain(subject) {
        words::in_text(text, |word| note(word, Weight::BODY));
    }
}

/// Each shard's first word, and its JSON. Neither words nor postings hold anything that needs escaping.
fn shards(words: Vec<(Word, Postings)>) -> Vec<(Word, String)> {
    let mut shards: Vec<(Word, String)> = Vec::new();
    for (word, postings) in words {
        let member = format!("\"{word}\":\"{}\"", postings.into_text());
        match shards.last_mut() {
            Some((_, json)) if json.len() + member.len() < SHARD_BYTES => json.extend([",", &member]),
            _ => shards.push((word, format!("{{{member}"))),
        }
    }
    shards.iter_mut().for_each(|(_, json)| json.push('}'));
    shards
}
