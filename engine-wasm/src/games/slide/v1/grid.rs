//! Directions, and sets of cells as the bits of one word.
//!
//! Cell `8y + x` is bit `8y + x`. No board is wider than seven cells, so the eighth row and column are
//! never floor, and a step off any edge lands in one of them.

use crate::game::Input;
use crate::random::Generator;
use std::ops::{BitAnd, BitOr, BitXor, Sub};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The direction that the lowest two bits of `bits` number.
    pub const fn of(bits: u64) -> Self {
        match bits % 4 {
            0 => Self::Up,
            1 => Self::Right,
            2 => Self::Down,
            _ => Self::Left,
        }
    }

    pub fn input(self) -> Input {
        Input(self as u8)
    }
}

/// A set of cells. A single cell is a set of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cells(pub u64);

impl Cells {
    pub const NONE: Self = Self(0);

    pub const fn at(x: u32, y: u32) -> Self {
        Self(1 << (8 * y + x))
    }

    /// Every cell of a board.
    pub fn square(side: u32) -> Self {
        Self((0..side).fold(0, |rows, _| rows << 8 | ((1 << side) - 1)))
    }

    /// The number of its first cell.
    pub fn number(self) -> u32 {
        self.0.trailing_zeros()
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn step(self, direction: Direction) -> Self {
        static ROTATIONS: [u8; 4] = [64 - 8, 1, 8, 64 - 1];
        Self(self.0.rotate_left(ROTATIONS[direction as usize].into()))
    }

    /// Its cells, in reading order.
    pub fn each(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let first = Self(self.0.isolate_lowest_one());
            self = self - first;
            (first != Self::NONE).then_some(first)
        })
    }

    /// The size of one set of its cells in which no two share a row or a column.
    pub fn spread(mut self) -> u32 {
        const FIRST_ROW: u64 = 0xff;
        const FIRST_COLUMN: u64 = u64::MAX / 0xff;
        let mut count = 0;
        while self != Self::NONE {
            let (x, y) = (self.number() % 8, self.number() / 8);
            self = self - Self(FIRST_ROW << (8 * y) | FIRST_COLUMN << x);
            count += 1;
        }
        count
    }

    /// One of its cells, by one draw.
    pub fn pick(self, random: &mut impl Generator) -> Self {
        self.each().nth(random.below(self.count()) as usize).unwrap_or(Self::NONE)
    }
}

macro_rules! set_operation {
    ($operator:ident, $method:ident, $of_bits:expr) => {
        impl $operator for Cells {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self($of_bits(self.0, other.0))
            }
        }
    };
}
set_operation!(BitAnd, bitand, u64::bitand);
set_operation!(BitOr, bitor, u64::bitor);
set_operation!(BitXor, bitxor, u64::bitxor);
set_operation!(Sub, sub, |kept: u64, taken: u64| kept & !taken);

/// Up to 32 directions in order, two bits each: a solution's moves, or the steps along a body.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Path {
    /// The latest is lowest.
    bits: u64,
    len: u32,
}

impl Path {
    pub fn len(self) -> u32 {
        self.len
    }

    pub fn is_empty(self) -> bool {
        self.len == 0
    }

    pub fn then(self, direction: Direction) -> Self {
        Self { bits: self.bits << 2 | direction as u64, len: self.len + 1 }
    }

    pub fn last(self) -> Direction {
        Direction::of(self.bits)
    }

    /// Removes the earliest direction, which must exist.
    pub fn take_first(&mut self) -> Direction {
        self.len -= 1;
        let first = Direction::of(self.bits >> (2 * self.len));
        self.bits &= (1 << (2 * self.len)) - 1;
        first
    }

    pub fn moves(mut self) -> impl Iterator<Item = Direction> {
        (0..self.len).map(move |_| self.take_first())
    }
}
