//! Which pages have each word, and how that is written: as text, since hosts compress JSON but not
//! files of unknown type.
//!
//! Each page is one number, `4 × (gap to the page before) + weight`, where the first gap counts from −1.
//! The weight is 0 for one mention, 1 for two, 2 for more and 3 for the title. The number is written in
//! base 32, lowest digit first: from `]` for a digit that has more after it, and from `(` for the last.

use super::words::Word;
use rustc_hash::FxHashMap;

const MORE: u8 = b']';
const LAST: u8 = b'(';

/// A tally holds the mentions in the text, up to three, or this for a word of the title.
const IN_TITLE: u8 = 4;

/// A page's number times four, plus the weight.
pub type Posting = u32;

/// Builds the postings of a run of pages. Its steps are separate loops with no data-dependent branch,
/// which lets the processor overlap their cache misses.
#[derive(Default)]
pub struct Inverter {
    ids: FxHashMap<Word, u32>,
    /// These two are indexed by id. The tallies are of the page being read.
    postings: Vec<Vec<Posting>>,
    tallies: Vec<u8>,
    /// The ids that have a tally.
    on_page: Vec<u32>,
}

impl Inverter {
    pub fn count(&mut self, words: &[Word], in_title: bool) {
        let earlier = self.on_page.len();
        self.on_page.extend(words.iter().map(|&word| {
            let next = self.ids.len() as u32;
            *self.ids.entry(word).or_insert(next)
        }));
        self.tallies.resize(self.ids.len(), 0);
        let mut distinct = earlier;
        for at in earlier..self.on_page.len() {
            let id = self.on_page[at];
            let tally = &mut self.tallies[id as usize];
            self.on_page[distinct] = id;
            distinct += usize::from(*tally == 0);
            *tally = if in_title { IN_TITLE } else { *tally + u8::from(*tally < 3) };
        }
        self.on_page.truncate(distinct);
    }

    /// Files what was counted under `page`. Pages must come in order.
    pub fn end_page(&mut self, page: u32) {
        self.postings.resize_with(self.ids.len(), Vec::new);
        for id in self.on_page.drain(..) {
            let weight = std::mem::take(&mut self.tallies[id as usize]) - 1;
            self.postings[id as usize].push(page * 4 + u32::from(weight));
        }
    }

    pub fn finish(mut self) -> impl Iterator<Item = (Word, Vec<Posting>)> {
        self.ids.into_iter().map(move |(word, id)| (word, std::mem::take(&mut self.postings[id as usize])))
    }
}

pub fn write<'a>(postings: impl Iterator<Item = &'a Posting>, out: &mut Vec<u8>) {
    let mut before = 0;
    for posting in postings {
        let mut number = posting + 4 - before;
        before = (posting | 3) + 1;
        // Whether a number has one digit or two is a coin toss, so that case takes no branch.
        if number < 32 * 32 {
            let (low, high) = ((number % 32) as u8, (number / 32) as u8);
            out.extend([low + if high > 0 { MORE } else { LAST }, LAST + high]);
            out.truncate(out.len() - usize::from(high == 0));
            continue;
        }
        while number >= 32 {
            out.push(MORE + (number % 32) as u8);
            number /= 32;
        }
        out.push(LAST + number as u8);
    }
}
