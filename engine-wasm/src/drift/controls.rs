//! Three buttons for a keyboard, of which two are enough for two thumbs: holding one side steers, and
//! adding the other side drifts.

use super::Drift;
use super::car::Steer;
use crate::game::{Controls, Input};

pub const LEFT: u8 = 0;
pub const RIGHT: u8 = 1;
pub const HANDBRAKE: u8 = 2;

#[derive(Clone, Debug, Default)]
pub struct Buttons {
    /// One bit for each button that is down.
    down: u8,
    /// Those pressed since the last tick, so that the shortest tap still counts for one.
    tapped: u8,
    /// The side that was last held alone, which a drift turns towards.
    side: i32,
}

impl Controls<Drift> for Buttons {
    fn press(&mut self, _: &Drift, button: u8) {
        if button > HANDBRAKE {
            return;
        }
        self.down |= 1 << button;
        self.tapped |= 1 << button;
        self.note_side();
    }

    fn release(&mut self, button: u8) {
        self.down &= !(1 << button.min(7));
        self.note_side();
    }

    fn take(&mut self, _: &Drift) -> Input {
        let held = self.down | std::mem::take(&mut self.tapped);
        let [left, right, handbrake] = [LEFT, RIGHT, HANDBRAKE].map(|button| held >> button & 1 == 1);
        Steer::towards(if left || right { self.side } else { 0 }, handbrake || left && right).input()
    }
}

impl Buttons {
    fn note_side(&mut self) {
        match self.down & !(1 << HANDBRAKE) {
            0b01 => self.side = -1,
            0b10 => self.side = 1,
            _ => {}
        }
    }
}
