//! A board's walls and start, as text and as the bytes of a code.

use super::grid::{Cell, Cells, Direction, MAX_SIDE};
use super::maze::check::{Flaw, FlawKind};
use crate::code::varint::{Reader, Writer};
use crate::game::Input;

/// The shortest side of a board.
pub const MIN_SIDE: u32 = 8;
const HEADS: [u8; 4] = *b"^>v<";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    pub width: u32,
    pub height: u32,
    pub walls: Cells,
    /// Where the head starts.
    pub start: Cell,
    pub heading: Direction,
}

impl Layout {
    /// A square without walls.
    pub fn open(side: u32) -> Self {
        let start = Cell::at(side / 4 + 1, side / 2);
        Self { width: side, height: side, walls: Cells::default(), start, heading: Direction::Right }
    }

    pub fn floor(&self) -> Cells {
        Cells::rectangle(self.width, self.height).without(&self.walls)
    }

    /// Reads rows of `#` for wall, `.` for floor, and one of `^>v<` for the head and its heading, and
    /// checks that the level can be played.
    pub fn parse<'a>(rows: impl IntoIterator<Item = &'a [u8]>) -> Result<Self, Flaw> {
        let layout = Self::parse_unchecked(rows)?;
        layout.check_level().map(|()| layout)
    }

    /// As [`Self::parse`], for a level that is still being drawn.
    #[inline(always)]
    pub fn parse_unchecked<'a>(rows: impl IntoIterator<Item = &'a [u8]>) -> Result<Self, Flaw> {
        let (mut width, mut height, mut walls, mut head) = (0, 0, Cells::default(), None);
        for (y, row) in (0..).zip(rows) {
            for (x, symbol) in (0..).zip(row) {
                let flaw = |kind| Err(Flaw { kind, at: Some((x, y)) });
                match (symbol, HEADS.iter().position(|head| head == symbol)) {
                    _ if x >= MAX_SIDE || y >= MAX_SIDE => return flaw(FlawKind::Size),
                    (b'#', _) => walls.add(Cell::at(x, y)),
                    (b'.', _) => {}
                    (_, None) => return flaw(FlawKind::Symbol),
                    _ if head.is_some() => return flaw(FlawKind::SecondStart),
                    (_, Some(heading)) => head = Some((Cell::at(x, y), Direction::of(Input(heading as u8)))),
                }
            }
            let length = row.len() as u32;
            if y > 0 && length != width {
                return Err(Flaw { kind: FlawKind::Ragged, at: Some((length.min(width), y)) });
            }
            (width, height) = (length, y + 1);
        }
        if width.min(height) < MIN_SIDE {
            return Err(Flaw { kind: FlawKind::Size, at: None });
        }
        let (start, heading) = head.ok_or(Flaw { kind: FlawKind::NoStart, at: None })?;
        Ok(Self { width, height, walls, start, heading })
    }

    /// Rows of `#` and `.`; with `head`, in the form that [`Self::parse`] reads.
    pub fn rows(&self, head: bool) -> Vec<String> {
        let symbol = |cell| match cell {
            _ if head && cell == self.start => char::from(HEADS[self.heading as usize]),
            _ if self.walls.has(cell) => '#',
            _ => '.',
        };
        (0..self.height).map(|y| (0..self.width).map(|x| symbol(Cell::at(x, y))).collect()).collect()
    }

    /// The cells that a code spells out, given that the walls mirror left to right (bit 0) and top to
    /// bottom (bit 1). Each comes with the images that share its bit.
    fn spelled(&self, mirrors: u32) -> Vec<[Cell; 4]> {
        let image = |at: u32, side: u32, bit: u32| if mirrors & bit == 0 { at } else { side - 1 - at };
        let mut groups = Vec::new();
        for y in 0..self.height {
            for x in 0..self.width {
                let (far_x, far_y) = (image(x, self.width, 1), image(y, self.height, 2));
                if x <= far_x && y <= far_y {
                    groups.push([
                        Cell::at(x, y),
                        Cell::at(far_x, y),
                        Cell::at(x, far_y),
                        Cell::at(far_x, far_y),
                    ]);
                }
            }
        }
        groups
    }

    /// Which mirror symmetries the walls have, as the bits of [`Self::spelled`].
    fn mirrors(&self) -> u32 {
        let holds =
            |bit| self.spelled(bit).iter().all(|group| self.walls.has(group[0]) == self.walls.has(group[3]));
        u32::from(holds(1)) + 2 * u32::from(holds(2))
    }

    pub fn write(&self, out: &mut Writer) {
        let mirrors = self.mirrors();
        out.varint(self.width + 32 * self.height + 1024 * mirrors);
        out.varint(self.start.x() as u32 + 32 * self.start.y() as u32 + 1024 * self.heading as u32);
        for eight in self.spelled(mirrors).chunks(8) {
            out.bytes(&[eight
                .iter()
                .rev()
                .fold(0, |byte, group| byte << 1 | u8::from(self.walls.has(group[0])))]);
        }
    }

    /// `None` unless the bytes are a level that can be played, spelled as [`Self::write`] would.
    pub fn read(reader: &mut Reader) -> Option<Self> {
        let (shape, head) = (reader.varint()?, reader.varint()?);
        let (width, height, mirrors) = (shape % 32, shape / 32 % 32, shape / 1024);
        let (x, y, heading) = (head % 32, head / 32 % 32, *Direction::ALL.get(head as usize / 1024)?);
        if width.min(height) < MIN_SIDE || width.max(height) > MAX_SIDE || x >= width || y >= height {
            return None;
        }
        let mut layout = Self { width, height, walls: Cells::default(), start: Cell::at(x, y), heading };
        let groups = layout.spelled(mirrors);
        for (index, byte) in reader.bytes(groups.len().div_ceil(8))?.iter().enumerate() {
            for bit in (0..8).filter(|bit| byte >> bit & 1 == 1) {
                groups.get(index * 8 + bit)?.iter().for_each(|&cell| layout.walls.add(cell));
            }
        }
        (layout.mirrors() == mirrors && layout.check_level().is_ok()).then_some(layout)
    }

    /// The layout's bytes in a code, from which its seed and its name in saves derive.
    pub fn bytes(&self) -> Vec<u8> {
        let mut out = Writer::default();
        self.write(&mut out);
        out.into_bytes()
    }
}
