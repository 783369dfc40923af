//! Draws in spans of flat colour, which is quick and compresses well.

use super::Ink;

pub const WIDTH: i32 = 1200;
pub const HEIGHT: i32 = 630;
/// Two pixels share a byte.
pub const ROW_BYTES: usize = WIDTH as usize / 2;

pub type Point = (i32, i32);

/// A card's pixels. Points count from the top left corner of the part that is being painted.
#[derive(Clone)]
pub struct Plate {
    pixels: Vec<u8>,
    pub(super) origin: Point,
}

impl Plate {
    /// Of the square of paper on which a game paints its board.
    pub const SIDE: i32 = 532;
    /// The width and height of the paper on which it paints its art.
    pub const ART: Point = (500, 190);

    pub(super) fn filled(ink: Ink) -> Self {
        Self { pixels: vec![ink as u8 * 0x11; ROW_BYTES * HEIGHT as usize], origin: (0, 0) }
    }

    pub(super) fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    /// Fills the row `y` from `left` up to `right`.
    pub(super) fn span(&mut self, y: i32, left: i32, right: i32, ink: Ink) {
        let [left, right] = [left, right].map(|x| (x + self.origin.0).clamp(0, WIDTH) as usize);
        if left >= right || !(0..HEIGHT).contains(&(y + self.origin.1)) {
            return;
        }
        let (row, ink) = (&mut self.pixels[(y + self.origin.1) as usize * ROW_BYTES..], ink as u8);
        row[left.div_ceil(2)..right / 2].fill(ink * 0x11);
        if left % 2 == 1 {
            row[left / 2] = row[left / 2] & 0xf0 | ink;
        }
        if right % 2 == 1 {
            row[right / 2] = row[right / 2] & 0x0f | ink << 4;
        }
    }

    pub fn rectangle(&mut self, (x, y): Point, (width, height): Point, ink: Ink) {
        (y..y + height).for_each(|row| self.span(row, x, x + width, ink));
    }

    pub fn disc(&mut self, centre: Point, radius: i32, ink: Ink) {
        self.stroke(centre, centre, radius, ink);
    }

    /// A line with round ends: a disc dragged from one point to the other, filled a row at a time.
    pub fn stroke(&mut self, from: Point, to: Point, radius: i32, ink: Ink) {
        let top = from.1.min(to.1) - radius;
        let mut rows = vec![(i32::MAX / 2, i32::MIN / 2); ((from.1 - to.1).abs() + 2 * radius + 1) as usize];
        let reaches: Vec<i32> =
            (-radius..=radius).map(|dy| (radius * radius + radius - dy * dy).isqrt()).collect();
        let steps = (from.1 - to.1).abs().max(1);
        for step in 0..=steps {
            let (x, y) = (from.0 + (to.0 - from.0) * step / steps, from.1 + (to.1 - from.1) * step / steps);
            for (row, reach) in rows[(y - radius - top) as usize..].iter_mut().zip(&reaches) {
                *row = (row.0.min(x - reach), row.1.max(x + reach + 1));
            }
        }
        (top..).zip(rows).for_each(|(y, (left, right))| self.span(y, left, right, ink));
    }
}
