//! Validates a circuit from its nodes alone, whatever drew them.

use super::super::geometry::{METRE, RADIAN, scale, wrap};
use super::Circuit;

const MIN_HALF_WIDTH: i32 = 6 * METRE;
const MIN_RADIUS: i32 = 13 * METRE;
const MAX_STRETCH: i32 = 41 * METRE / 10;
/// What lies between the walls of two parts of the lap, counted as the reach is.
const GAP: i32 = 4 * METRE;
/// The gates that must be in one straight line: the grid, and the run to the first corner.
const GRID: std::ops::Range<i32> = -4..8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Narrow,
    Broken,
    TightCorner,
    BentGrid,
    Overlap,
}

impl Flaw {
    pub fn explain(self) -> &'static str {
        match self {
            Self::Narrow => "the road is under 12 m wide",
            Self::Broken => "the centre line does not join up",
            Self::TightCorner => "a corner's radius is under 13 m",
            Self::BentGrid => "the grid is not on a straight",
            Self::Overlap => "two parts of the lap cross or touch",
        }
    }
}

impl Circuit {
    pub fn check(&self) -> Result<(), Flaw> {
        let require = |holds: bool, flaw| if holds { Ok(()) } else { Err(flaw) };
        require(self.half_width >= MIN_HALF_WIDTH, Flaw::Narrow)?;
        require(
            GRID.into_iter().all(|gate| self.node(gate).heading == self.node(0).heading),
            Flaw::BentGrid,
        )?;
        for gate in 0..self.gates() {
            let [before, here, after] = [-1, 0, 1].map(|step| self.node(gate + step));
            let stretch = here.past(after.at);
            require((1..MAX_STRETCH).contains(&stretch), Flaw::Broken)?;
            require(here.offset(after.at).abs() < METRE / 10, Flaw::Broken)?;
            let bend = wrap(here.heading - before.heading).abs();
            require(
                scale(MIN_RADIUS, bend, RADIAN) <= (before.past(here.at) + stretch) / 2,
                Flaw::TightCorner,
            )?;
        }
        // Round the tightest corner, nodes are clear of each other once twice the clearance apart.
        let clearance = 2 * self.reach() + GAP;
        for (index, first) in self.nodes.iter().enumerate() {
            for second in &self.nodes[..index] {
                let apart = first.distance - second.distance;
                let distant = apart.min(self.length - apart) > 2 * clearance;
                require(!(distant && (first.at - second.at).is_shorter_than(clearance)), Flaw::Overlap)?;
            }
        }
        Ok(())
    }
}
