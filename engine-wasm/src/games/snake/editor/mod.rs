//! What the maze editor does to a maze. Whether one can be played is still for the rules to say.

mod handover;
mod review;

pub use review::{Mend, Review};

use super::v1::grid::{Cells, MAX_SIDE};
use super::v1::layout::MIN_SIDE;
use super::v1::{Cell, Direction, Layout};

/// A column and a row. Unlike a [`Cell`], it may be anywhere off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot(pub i32, pub i32);

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Self {
        Self(cell.x(), cell.y())
    }
}

/// What a stroke makes of the spots that it went through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// All of them, with the gaps that a quick finger leaves filled in.
    Path,
    /// From the first towards the last: across, down or on a diagonal, whichever is nearest.
    Line,
    /// The rectangle between the first and the last.
    Block,
}

#[derive(Clone, Copy, Debug)]
pub struct Brush {
    pub shape: Shape,
    /// Whether it leaves wall, or floor.
    pub is_wall: bool,
    /// Whether it also paints the mirror image left to right, and top to bottom.
    pub mirrors: [bool; 2],
}

/// A maze being drawn. It has a legal size and a head on its floor, and may have any other flaw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch(Layout);

impl Sketch {
    /// A square without walls, as near to `side` as a maze may be.
    pub fn open(side: u32) -> Self {
        Self(Layout::open(side.clamp(MIN_SIDE, MAX_SIDE)))
    }

    /// Reads what [`Self::text`] writes.
    pub fn read(text: &str) -> Option<Self> {
        Layout::parse_unchecked(text.as_bytes().split(|&byte| byte == b'/')).ok().map(Self)
    }

    /// Its rows with slashes between them, as in a maze's spec.
    pub fn text(&self) -> String {
        self.0.rows(true).join("/")
    }

    pub fn layout(&self) -> &Layout {
        &self.0
    }

    fn cell(&self, Spot(x, y): Spot) -> Option<Cell> {
        let (x, y) = (u32::try_from(x).ok()?, u32::try_from(y).ok()?);
        (x < self.0.width && y < self.0.height).then(|| Cell::at(x, y))
    }

    fn nearest(&self, Spot(x, y): Spot) -> Cell {
        let within = |at: i32, side: u32| at.max(0).cast_unsigned().min(side - 1);
        Cell::at(within(x, self.0.width), within(y, self.0.height))
    }

    /// A stroke that leaves the board runs along its edge. The head's cell stays floor.
    pub fn painted(mut self, stroke: &[Spot], brush: Brush) -> Self {
        let stroke: Vec<Spot> = stroke.iter().map(|&spot| self.nearest(spot).into()).collect();
        let image = |at: i32, side: u32, is_mirrored| if is_mirrored { side as i32 - 1 - at } else { at };
        for Spot(x, y) in brush.shape.covers(&stroke) {
            let far_x = image(x, self.0.width, brush.mirrors[0]);
            let far_y = image(y, self.0.height, brush.mirrors[1]);
            for spot in [Spot(x, y), Spot(far_x, y), Spot(x, far_y), Spot(far_x, far_y)] {
                match self.cell(spot).filter(|&cell| cell != self.0.start) {
                    Some(cell) if brush.is_wall => self.0.walls.add(cell),
                    Some(cell) => self.0.walls.remove(cell),
                    None => {}
                }
            }
        }
        self
    }

    /// With the head on the cell nearest to `spot`, in place of any wall there.
    pub fn started_at(mut self, spot: Spot, heading: Direction) -> Self {
        (self.0.start, self.0.heading) = (self.nearest(spot), heading);
        self.0.walls.remove(self.0.start);
        self
    }

    /// Grown or cropped about its middle, so that walls which mirror each other still do where they can.
    pub fn resized(&self, width: u32, height: u32) -> Self {
        let [width, height] = [width, height].map(|side| side.clamp(MIN_SIDE, MAX_SIDE));
        let shift = |new: u32, old: u32| (new / 2) as i32 - (old / 2) as i32;
        let moved =
            |cell: Cell| Spot(cell.x() + shift(width, self.0.width), cell.y() + shift(height, self.0.height));
        let mut resized = Self(Layout { width, height, walls: Cells::default(), ..self.0 });
        for wall in self.0.walls.list() {
            if let Some(cell) = resized.cell(moved(wall)) {
                resized.0.walls.add(cell);
            }
        }
        resized.started_at(moved(self.0.start), self.0.heading)
    }
}

impl Shape {
    fn covers(self, stroke: &[Spot]) -> Vec<Spot> {
        let (Some(&first), Some(&last)) = (stroke.first(), stroke.last()) else { return Vec::new() };
        match self {
            Self::Path => {
                let joined = stroke.windows(2).flat_map(|ends| between(ends[0], ends[1]));
                joined.chain([first]).collect()
            }
            Self::Line => {
                let (across, down) = (last.0 - first.0, last.1 - first.1);
                let length = across.abs().max(down.abs());
                let reach = |way: i32| if 2 * way.abs() > length { way.signum() * length } else { 0 };
                between(first, Spot(first.0 + reach(across), first.1 + reach(down))).collect()
            }
            Self::Block => {
                let rows = first.1.min(last.1)..=first.1.max(last.1);
                rows.flat_map(|y| between(Spot(first.0, y), Spot(last.0, y))).collect()
            }
        }
    }
}

/// The spots on the straight way from one to another, with both.
fn between(from: Spot, to: Spot) -> impl Iterator<Item = Spot> {
    let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs()).max(1);
    let part = move |way: i32, step: i32| (2 * way * step + steps).div_euclid(2 * steps);
    (0..=steps).map(move |step| Spot(from.0 + part(to.0 - from.0, step), from.1 + part(to.1 - from.1, step)))
}
