//! The search index, which `web/js/site/search-index.js` reads. It is cut into small files, so that a
//! search loads the same few whatever the size of the site:
//!
//! - `index.json`: how many pages there are, and the first word of each shard.
//! - `words-N.json`: a run of the sorted [keys](super::words), each with the pages that have it.
//! - `spellings.json`: the words to which a typo is corrected, wherever in the alphabet they are.
//! - `pages-N.json`: the address, title and description of [`PAGES_PER_FILE`] pages.

use super::cutter::Cutter;
use super::postings::{self, Inverter, LONGEST_RUN, Listing};
use super::profile;
use super::words::{bare, is_unspaced};
use crate::content::Page;
use crate::pages::assets::fingerprint;
use crate::plan::Emit;
use crate::problem::shorten;
use crate::route::Route;
use crate::settings::Settings;
use rayon::prelude::*;
use serde_json::{Value, json};
use std::cmp::Reverse;

pub const FOLDER: &str = "search/index";

const PAGES_PER_FILE: usize = 50;
const SHARD_BYTES: usize = 24 << 10;
const SPELLINGS_BYTES: usize = 80 << 10;

/// Indexes `pages`, whose profiles `settings` describes, and hands each file to `emit` as soon as it is made.
pub fn make(pages: &[(&Route, &Page)], settings: &Settings, emit: &Emit) {
    // Of two pages that match as well, the script puts the earlier first. So "Snake" comes before "Corn snake".
    let mut pages = pages.to_vec();
    pages.sort_by_cached_key(|(_, page)| page.title.chars().count());
    let listings = invert(&pages, settings);
    let words = by_word(&listings);
    let shards = shards(&words);
    let spellings = rayon::iter::once(&words).map(|words| ("spellings.json".into(), spellings_file(words)));
    let keys = shards.par_iter().enumerate().map(|(n, shard)| (format!("words-{n}.json"), words_file(shard)));
    let rows = pages
        .par_chunks(PAGES_PER_FILE)
        .enumerate()
        .map(|(n, pages)| (format!("pages-{n}.json"), pages_file(pages)));
    let publish = |(name, bytes): (String, Vec<u8>)| {
        emit(&name, &bytes);
        blake3::hash(&bytes)
    };
    let hashes: Vec<_> = spellings.chain(keys).chain(rows).map(publish).collect();
    let head = json!({
        // Scripts add the version to each request, so that a cache never mixes two builds.
        "version": fingerprint(hashes.iter().map(blake3::Hash::as_slice)),
        "root": settings.base_url.root,
        "pages": pages.len(),
        "pagesPerFile": PAGES_PER_FILE,
        "shards": shards.iter().map(|shard| shard[0].bare).collect::<Value>(),
    });
    emit("index.json", head.to_string().as_bytes());
}

/// The threads read runs of pages. The sort is stable, which keeps a word's runs in order, so the
/// index does not depend on how many there were.
fn invert(pages: &[(&Route, &Page)], settings: &Settings) -> Vec<Listing> {
    let runs = pages.len().div_ceil(LONGEST_RUN).max(1).next_multiple_of(rayon::current_num_threads());
    let run = pages.len().div_ceil(runs).max(1);
    let read_run = |(number, pages): (usize, &[(&Route, &Page)])| {
        let (mut cutter, mut inverter) = (Cutter::default(), Inverter::default());
        for (place, (_, page)) in (0..).zip(pages) {
            cutter.add_text(&page.title);
            inverter.count(&mut cutter, true);
            add_body(page, settings, &mut cutter);
            inverter.count(&mut cutter, false);
            inverter.end_page(place);
        }
        inverter.finish((number * run) as u32)
    };
    let mut listings: Vec<_> = pages.par_chunks(run).enumerate().flat_map_iter(read_run).collect();
    listings.par_sort_by(|a, b| a.key.cmp(&b.key));
    listings
}

fn add_body(page: &Page, settings: &Settings, cutter: &mut Cutter) {
    page.prose.read(|text| cutter.append(text));
    let description = page.has_own_description.then_some(&page.description);
    page.tags.iter().chain(description).for_each(|text| cutter.add_text(text));
    let (Some(subject), Some(collection)) = (&page.subject, &settings.collection) else { return };
    for (field, value) in collection.fields.iter().zip(&subject.profile) {
        profile::add(field, value, cutter);
    }
    subject.facts.iter().for_each(|fact| cutter.add_text(&fact.text));
}

/// The listings of all keys that differ only in their accents.
struct Word<'a> {
    bare: &'a str,
    listings: &'a [Listing],
    postings: usize,
}

fn by_word(listings: &[Listing]) -> Vec<Word<'_>> {
    let words =
        listings.chunk_by(|a, b| a.key == b.key || bare(&a.key) == bare(&b.key)).map(|listings| Word {
            bare: bare(&listings[0].key),
            listings,
            postings: listings.iter().map(|listing| listing.postings.len()).sum(),
        });
    words.collect()
}

/// Cuts the words into shards of about [`SHARD_BYTES`].
fn shards<'a>(words: &'a [Word]) -> Vec<&'a [Word<'a>]> {
    let (mut shards, mut start, mut bytes) = (Vec::new(), 0, 0);
    for (at, word) in words.iter().enumerate() {
        let estimate = word.listings[0].key.len() + 6 + 2 * word.postings;
        if bytes > 0 && bytes + estimate > SHARD_BYTES {
            shards.push(&words[start..at]);
            (start, bytes) = (at, 0);
        }
        bytes += estimate;
    }
    shards.extend(Some(&words[start..]).filter(|last| !last.is_empty()));
    shards
}

/// The words of titles, and then the others. Where there is no room for all, those on most pages are kept.
fn spellings_file(words: &[Word]) -> Vec<u8> {
    let in_no_title = |word: &Word| !word.listings.iter().any(|listing| listing.is_in_a_title);
    let can_be_misspelt =
        |word: &&Word| word.bare.starts_with(char::is_alphabetic) && !is_unspaced(word.bare);
    let mut ranked: Vec<_> = words
        .iter()
        .filter(can_be_misspelt)
        .map(|word| (in_no_title(word), word.postings, word.bare))
        .collect();
    ranked.sort_by_key(|&(in_no_title, postings, _)| (in_no_title, Reverse(postings)));
    let (mut lists, mut bytes) = ([Vec::new(), Vec::new()], 0);
    for (in_no_title, _, word) in ranked {
        bytes += word.len() + 1;
        if bytes > SPELLINGS_BYTES {
            break;
        }
        lists[usize::from(in_no_title)].push(word);
    }
    // In order, they compress better.
    lists.iter_mut().for_each(|list| list.sort_unstable());
    json!(lists.map(|list| list.join(" "))).to_string().into_bytes()
}

/// Neither keys nor postings hold anything that needs escaping.
fn words_file(shard: &[Word]) -> Vec<u8> {
    let mut json = Vec::with_capacity(SHARD_BYTES);
    for listings in shard.iter().flat_map(|word| word.listings.chunk_by(|a, b| a.key == b.key)) {
        json.push(if json.is_empty() { b'{' } else { b',' });
        ["\"", &listings[0].key, "\":\""].iter().for_each(|part| json.extend_from_slice(part.as_bytes()));
        postings::write(listings, &mut json);
        json.push(b'"');
    }
    json.push(b'}');
    json
}

fn pages_file(pages: &[(&Route, &Page)]) -> Vec<u8> {
    let row = |(route, page): &(&Route, &Page)| {
        [route.to_string(), shorten(&page.title, 200), shorten(&page.description, 200)]
    };
    serde_json::to_vec(&pages.iter().map(row).collect::<Vec<_>>()).expect("lists of text are JSON")
}
