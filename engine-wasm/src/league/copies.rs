//! Tells a run that copies most of another from one that merely resembles it.
//!
//! Runs are compared by their phrases: two dozen changes in a row, with the waits between them. So a copy shows
//! even if it starts late, or has another ending.

use crate::code::varint::{Reader, Writer};
use crate::run::Change;
use std::collections::BTreeMap;

/// How many changes a phrase has.
const PHRASE: usize = 24;
/// Two players may well open alike, so fewer changes than this in common are never a copy.
const FEWEST_SHARED: usize = 25;
/// A crowd has more coincidences, so that many more are allowed each time that it doubles.
const PER_DOUBLING: usize = 8;
/// How many of the runs that first had its phrases a run is compared with in full.
const SUSPECTS: usize = 4;

/// A run's changes in about a byte each, which is how many runs wait to be compared. Phrases take four times that.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outline {
    /// A digest of the run's set-up, since the same turns on another seed are another run.
    setup: u32,
    /// One more than the highest input.
    inputs: u32,
    /// For each change, the wait before it times `inputs`, plus its input.
    steps: Box<[u8]>,
}

impl Outline {
    pub fn of(setup: u32, changes: &[Change]) -> Self {
        let inputs = 1 + changes.iter().map(|change| u32::from(change.input.0)).max().unwrap_or(0);
        let (mut steps, mut tick) = (Writer::default(), 0);
        for change in changes {
            steps.varint((change.tick - tick) * inputs + u32::from(change.input.0));
            tick = change.tick;
        }
        Self { setup, inputs, steps: steps.into_bytes().as_slice().into() }
    }

    pub fn phrases(&self) -> Phrases {
        const MULTIPLIER: u32 = 0x9e37_79b1;
        let (mut steps, mut tick, mut changes) = (Reader::new(&self.steps), 0, Vec::new());
        while let Some(step) = steps.varint() {
            tick += step / self.inputs;
            changes.push((tick, step % self.inputs));
        }
        let mix = |sum: u32, value: u32| (sum ^ value).wrapping_mul(MULTIPLIER).rotate_left(15);
        let digest = |phrase: &[(u32, u32)]| {
            phrase.iter().map(|(tick, input)| (tick - phrase[0].0) << 8 | input).fold(self.setup, mix)
        };
        Phrases(changes.windows(PHRASE).map(digest).collect())
    }
}

/// A digest of each phrase of a run, in order.
pub struct Phrases(Vec<u32>);

impl Phrases {
    fn changes(&self) -> usize {
        self.0.len() + PHRASE - 1
    }

    pub fn sorted(&self) -> Source {
        let mut phrases = self.0.clone();
        phrases.sort_unstable();
        Source(Self(phrases))
    }
}

/// A run that may have been copied, with its phrases in order of their digests.
pub struct Source(Phrases);

impl Source {
    fn shared_changes(&self, run: &Phrases) -> usize {
        let (mut shared, mut counted_to) = (0, 0);
        for (at, _) in run.0.iter().enumerate().filter(|(_, phrase)| self.0.0.binary_search(phrase).is_ok()) {
            shared += at + PHRASE - counted_to.max(at);
            counted_to = at + PHRASE;
        }
        shared
    }

    /// Whether over half of either run is in the other.
    pub fn is_copied_by(&self, run: &Phrases) -> bool {
        let shared = self.shared_changes(run);
        shared >= FEWEST_SHARED && 2 * shared > self.0.changes().min(run.changes())
    }
}

/// The runs that have been posted on one board so far, each under its caller's number for it.
#[derive(Default)]
pub struct Originals {
    runs: BTreeMap<usize, Source>,
    first_with: BTreeMap<u32, usize>,
}

impl Originals {
    pub fn add(&mut self, number: usize, run: &Phrases) {
        for &phrase in &run.0 {
            self.first_with.entry(phrase).or_insert(number);
        }
        self.runs.insert(number, run.sorted());
    }

    /// The run of which `run` repeats over half, among those that `is_rival` admits.
    pub fn copied_by(&self, run: &Phrases, is_rival: impl Fn(usize) -> bool) -> Option<usize> {
        let mut hits: BTreeMap<usize, usize> = BTreeMap::new();
        for &number in run.0.iter().filter_map(|phrase| self.first_with.get(phrase)) {
            *hits.entry(number).or_default() += 1;
        }
        let fewest = FEWEST_SHARED + PER_DOUBLING * self.runs.len().checked_ilog2()? as usize;
        let mut likeliest = || {
            let (&number, _) = hits.iter().rev().max_by_key(|&(_, count)| count)?;
            hits.remove(&number).map(|_| number)
        };
        std::iter::from_fn(&mut likeliest).filter(|&number| is_rival(number)).take(SUSPECTS).find(|number| {
            let source = &self.runs[number];
            let shared = source.shared_changes(run);
            // A short run is often just a good opening and a slip, so one that goes far beyond it needs more in common.
            let goes_far_beyond = 2 * shared <= run.changes();
            shared >= (if goes_far_beyond { 2 * fewest } else { fewest }) && 2 * shared > source.0.changes()
        })
    }
}
