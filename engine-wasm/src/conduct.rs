//! How a run was played, on its player's own word: no replay can show a pause or a hint. It is inside a
//! code's checksum and outside the run's identity.

use crate::code::Coding;
use crate::code::varint::{Reader, Writer};
use crate::game::Challenge;
use crate::verify::Rejection;

/// A phone rings now and then. More pauses than this buy time to think.
pub const MOST_PAUSES: u32 = 3;
/// The slowest pace that is ranked, which leaves room for a device that stutters.
pub const SLOWEST_PACE: u32 = 90;
/// Any other is from a newer engine.
const KNOWN_MARKS: u32 = 0b10_1111;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conduct {
    /// Which try on its board this was, counted from 1. A start is a try.
    pub attempt: u32,
    pub pauses: u32,
    /// Game time as a percentage of real time, from 1 to 100.
    pub pace: u32,
    pub scripted: bool,
    /// A hint was taken, or a solution seen.
    pub helped: bool,
    /// Its seed was typed or used again, on a board that ranks all seeds together.
    pub chosen_seed: bool,
    /// It began on an event's page after that had closed.
    pub practice: bool,
}

/// What in a run's conduct keeps it from being ranked with the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advantage {
    Scripted,
    Helped,
    Slowed,
    Paused,
    ChosenSeed,
    Practice,
}

impl Advantage {
    pub fn name(self) -> &'static str {
        match self {
            Self::Scripted => "scripted",
            Self::Helped => "helped",
            Self::Slowed => "slowed",
            Self::Paused => "paused",
            Self::ChosenSeed => "chosen-seed",
            Self::Practice => "practice",
        }
    }
}

impl Conduct {
    /// A first try, with nothing to declare.
    pub const CLEAN: Self = Self {
        attempt: 1,
        pauses: 0,
        pace: 100,
        scripted: false,
        helped: false,
        chosen_seed: false,
        practice: false,
    };

    /// The first that applies. Time to think is no advantage in a puzzle.
    pub fn advantage<G: Challenge>(self) -> Option<Advantage> {
        Some(if self.scripted {
            Advantage::Scripted
        } else if self.helped {
            Advantage::Helped
        } else if !G::IS_PUZZLE && self.pace < SLOWEST_PACE {
            Advantage::Slowed
        } else if !G::IS_PUZZLE && self.pauses > MOST_PAUSES {
            Advantage::Paused
        } else if self.chosen_seed {
            Advantage::ChosenSeed
        } else if self.practice {
            Advantage::Practice
        } else {
            return None;
        })
    }

    /// Its marks share a varint with the log's coding. A try or a pace out of range is written as the nearest.
    pub(crate) fn write(self, coding: Coding, out: &mut Writer) {
        let [scripted, helped, chosen_seed, practice] =
            [self.scripted, self.helped, self.chosen_seed, self.practice].map(u32::from);
        out.varint(coding as u32 | scripted << 1 | helped << 2 | chosen_seed << 3 | practice << 5);
        out.varint(self.attempt.max(1));
        out.varint(self.pauses);
        out.varint(self.pace.clamp(1, 100));
    }

    pub(crate) fn read(reader: &mut Reader) -> Result<(Self, Coding), Rejection> {
        let mut next = || reader.varint().ok_or(Rejection::DoesNotReplay);
        let marks = next()?;
        if marks & !KNOWN_MARKS != 0 {
            return Err(Rejection::Newer);
        }
        let has = |bit: u32| marks >> bit & 1 == 1;
        let (attempt, pauses, pace) = (next()?, next()?, next()?);
        if attempt == 0 || !(1..=100).contains(&pace) {
            return Err(Rejection::DoesNotReplay);
        }
        let conduct = Self {
            attempt,
            pauses,
            pace,
            scripted: has(1),
            helped: has(2),
            chosen_seed: has(3),
            practice: has(5),
        };
        Ok((conduct, if has(0) { Coding::Packed } else { Coding::Plain }))
    }
}
