//! The level check's verdict on a sketch, spread over all the cells at fault, and a way to put it right.

use super::super::v1::grid::Cells;
use super::super::v1::maze::check::{FIRST_FOOD, RUN_UP, START_LENGTH};
use super::super::v1::{Cell, Direction, FlawKind, Layout};
use super::{Sketch, Spot};

/// All that the editor shows of a sketch besides its walls.
pub struct Review {
    /// Head first.
    pub snake: Vec<Spot>,
    pub food: Spot,
    pub flaw: Option<FlawKind>,
    pub at_fault: Cells,
    /// Floor that is within reach, and where no food ever appears.
    pub barren: Cells,
}

/// A change that removes a sketch's flaw, though another may then show.
#[derive(Debug, PartialEq, Eq)]
pub enum Mend {
    /// The floor that was sealed off is wall.
    Filled(Sketch),
    /// The start is in the nearest place that suits.
    Moved(Sketch),
}

impl Sketch {
    /// The spot `steps` ahead of the head.
    fn ahead(&self, steps: i32) -> Spot {
        let (head, next) = (self.0.start, self.0.start.step(self.0.heading));
        Spot(head.x() + steps * (next.x() - head.x()), head.y() + steps * (next.y() - head.y()))
    }

    pub fn review(&self) -> Review {
        let (layout, food) = (&self.0, self.ahead(FIRST_FOOD as i32));
        let flaw = layout.check_level().err().map(|flaw| flaw.kind);
        let reached = layout.floor().flood(layout.start);
        let barren = reached.without(&layout.food_cells());
        let at_fault = match (flaw, self.cell(food)) {
            (None, _) => Cells::default(),
            (Some(FlawKind::Unreachable), _) => layout.floor().without(&reached),
            (Some(FlawKind::StartInDeadEnd), Some(food)) => barren.flood(food),
            _ => self.in_the_way(),
        };
        let snake = (0..START_LENGTH as i32).map(|back| self.ahead(-back)).collect();
        Review { snake, food, flaw, at_fault, barren }
    }

    /// The walls in the start's lane, or all of a lane that runs off the board.
    fn in_the_way(&self) -> Cells {
        let lane = (1 - START_LENGTH as i32..=RUN_UP as i32).map(|steps| self.cell(self.ahead(steps)));
        let is_cut_short = lane.clone().any(|cell| cell.is_none());
        let mut cells = Cells::default();
        lane.flatten()
            .filter(|&cell| is_cut_short || self.0.walls.has(cell))
            .for_each(|cell| cells.add(cell));
        cells
    }

    /// `None` if it has no flaw, or there is nowhere to move the start to.
    pub fn mend(&self) -> Option<Mend> {
        let Review { flaw, at_fault, .. } = self.review();
        if flaw? != FlawKind::Unreachable {
            return self.nearest_start().map(Mend::Moved);
        }
        let mut filled = self.clone();
        at_fault.list().into_iter().for_each(|cell| filled.0.walls.add(cell));
        Some(Mend::Filled(filled))
    }

    fn nearest_start(&self) -> Option<Self> {
        let Layout { start: from, heading: facing, .. } = self.0;
        let distance = |cell: Cell| (cell.x() - from.x()).abs() + (cell.y() - from.y()).abs();
        let starts =
            self.0.floor().list().into_iter().flat_map(|start| Direction::ALL.map(|way| (start, way)));
        let mut nearest = (i32::MAX, None);
        for (start, heading) in starts {
            let cost = 2 * distance(start) + i32::from(heading != facing);
            if cost < nearest.0 {
                let moved = Self(Layout { start, heading, ..self.0 });
                if moved.has_sound_start() {
                    nearest = (cost, Some(moved));
                }
            }
        }
        nearest.1
    }

    /// Whether it would pass the check once any sealed floor was filled.
    fn has_sound_start(&self) -> bool {
        match self.0.check_level() {
            Err(flaw) if flaw.kind == FlawKind::Unreachable => {
                matches!(self.mend(), Some(Mend::Filled(filled)) if filled.0.check_level().is_ok())
            }
            verdict => verdict.is_ok(),
        }
    }
}
