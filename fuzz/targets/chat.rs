//! Any bytes as a chat, a form's answers or a zip of them. Names stay short and plain, nothing before a link can
//! hide it, and each post of a run is in the league's tables once.
#![no_main]

use engine::code::link;
use engine::day::Day;
use engine::league::{self, Referee, Span, listed_name, posts};
use engine::name::MAX_NAME;
use site_gen::content::submitted::chat_file;
use std::cell::RefCell;

const CODE: &str = "AQooB_8TlgGC0sXFjhI";

thread_local! {
    /// It keeps the boards, which are slow to make.
    static REFEREE: RefCell<Referee> = RefCell::default();
}

fn check(text: &str) {
    assert!(link::first_code(text).is_none_or(|code| code.bytes().all(link::is_code_byte)));
    let found = posts(&format!("{text}\nhttps://example.org/{}", link::fragment(CODE)));
    assert_eq!(found.last().unwrap().code, CODE);
    assert!(found.is_sorted_by_key(|post| post.line));

    let verdicts: Vec<_> =
        REFEREE.with_borrow_mut(|referee| found.iter().map(|post| referee.judge(&post.code)).collect());
    let tables = league::tables(&found, &verdicts, Day::LAST);
    let listed: usize = tables.iter().flat_map(|table| &table.rows).map(|row| 1 + row.repeats.len()).sum();
    assert_eq!(listed, verdicts.iter().flatten().count());
    let standings = league::standings(&tables, &found, Span { first: None, last: None });
    assert!(standings.is_sorted_by_key(|standing| standing.rank));

    let names = found.into_iter().flat_map(|post| [post.name, post.signed]).chain([listed_name(text)]);
    for name in names.flatten() {
        assert!((1..=MAX_NAME).contains(&name.chars().count()) && !name.contains(char::is_control));
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    chat_file::read(Ok(bytes), None).iter().flatten().for_each(|chat| check(&chat.text));
});
