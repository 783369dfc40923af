//! The games that this engine has, for callers that take any of them.

use crate::code::varint::Reader;
use crate::code::{Label, envelope};
use crate::drift::Drift;
use crate::game::Challenge;
use crate::snake::Snake;
use crate::verify::Rejection;

/// Work that is written once, for whichever game it is given.
pub trait Task {
    type Output;

    fn run<G: Challenge>(self) -> Self::Output;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum GameId {
    Snake,
    Drift,
}

impl GameId {
    pub const ALL: &[Self] = &[Self::Snake, Self::Drift];

    /// Runs `task` with this game's rules.
    pub fn with<T: Task>(self, task: T) -> T::Output {
        match self {
            Self::Snake => task.run::<Snake>(),
            Self::Drift => task.run::<Drift>(),
        }
    }

    pub fn name(self) -> &'static str {
        struct Name;
        impl Task for Name {
            type Output = &'static str;

            fn run<G: Challenge>(self) -> &'static str {
                G::NAME
            }
        }
        self.with(Name)
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|game| game.name() == name)
    }

    /// The game that can verify `payload`.
    pub fn of_payload(payload: &[u8]) -> Result<Self, Rejection> {
        struct Reads(Label);
        impl Task for Reads {
            type Output = bool;

            fn run<G: Challenge>(self) -> bool {
                self.0.is_for::<G>()
            }
        }
        let label = Label::read(&mut Reader::new(payload))?;
        Self::ALL.iter().copied().find(|game| game.with(Reads(label))).ok_or(Rejection::Newer)
    }

    /// The game that can verify `code`.
    pub fn of_code(code: &str) -> Result<Self, Rejection> {
        Self::of_payload(&envelope::open(code)?)
    }
}
