//! Challenge codes: a run as a line of text. `docs/codes.md` specifies the format.
//!
//! A payload is a [`Label`], perhaps a [`Conduct`], the game's set-up, the result that it claims, and the log
//! of inputs.

pub mod coder;
pub mod envelope;
pub mod link;
pub mod packed;
pub mod plain;
pub mod varint;

use crate::conduct::Conduct;
use crate::game::{Rules, Setup};
use crate::run::Run;
use crate::verify::Rejection;
use varint::{Reader, Writer};

/// How a payload's log is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coding {
    Plain,
    Packed,
}

/// In place of a coding, this says that a [`Conduct`] comes next and names it.
const WITH_CONDUCT: u32 = 3;

/// A payload's first varint: `rules × 32 + coding × 8 + game`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    pub game: u32,
    /// `None` if a [`Conduct`] follows.
    pub coding: Option<Coding>,
    pub rules: u32,
}

impl Label {
    pub fn read(reader: &mut Reader) -> Result<Self, Rejection> {
        let value = reader.varint().ok_or(Rejection::DoesNotReplay)?;
        let coding = match value / 8 % 4 {
            0 => Some(Coding::Plain),
            1 => Some(Coding::Packed),
            WITH_CONDUCT => None,
            _ => return Err(Rejection::Newer),
        };
        Ok(Self { game: value % 8, coding, rules: value / 32 })
    }

    pub const fn value(self) -> u32 {
        let coding = match self.coding {
            Some(coding) => coding as u32,
            None => WITH_CONDUCT,
        };
        self.rules * 32 + coding * 8 + self.game
    }

    pub fn is_for<G: Rules>(self) -> bool {
        (self.game, self.rules) == (G::NUMBER, G::VERSION)
    }
}

/// `None` only for a packed log of a run that breaks the rules.
pub fn payload<G: Rules>(run: &Run<G>, coding: Coding, conduct: Option<Conduct>) -> Option<Vec<u8>> {
    let mut out = Writer::default();
    let label = Label { game: G::NUMBER, coding: conduct.is_none().then_some(coding), rules: G::VERSION };
    out.varint(label.value());
    if let Some(conduct) = conduct {
        conduct.write(coding, &mut out);
    }
    run.setup().write(&mut out);
    out.varint(run.outcome.result);
    match coding {
        Coding::Plain => plain::write(run, &mut out),
        Coding::Packed => out.bytes(&packed::write(run)?),
    }
    Some(out.into_bytes())
}

/// The payload of `run` with a plain log and no conduct. A run has exactly one, so it also identifies the run.
pub fn plain_payload<G: Rules>(run: &Run<G>) -> Vec<u8> {
    payload(run, Coding::Plain, None).unwrap_or_default()
}

/// The payload of `run` with a packed log and no conduct. `None` if the run breaks the rules.
pub fn packed_payload<G: Rules>(run: &Run<G>) -> Option<Vec<u8>> {
    payload(run, Coding::Packed, None)
}

/// The code of a run that says nothing of how it was played, such as a bot's.
pub fn encode<G: Rules>(run: &Run<G>) -> String {
    encode_with(run, None)
}

/// The code of `run`, with whichever log is shorter.
pub fn encode_with<G: Rules>(run: &Run<G>, conduct: Option<Conduct>) -> String {
    let plain = payload(run, Coding::Plain, conduct).unwrap_or_default();
    let packed = payload(run, Coding::Packed, conduct).filter(|packed| packed.len() < plain.len());
    envelope::seal(&packed.unwrap_or(plain))
}
