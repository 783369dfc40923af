//! The exact solver. A position has three moves at most and under two on average, so trying every line
//! of a puzzle's length takes some hundreds of slides, and needs no table of positions.

use super::grid::{Direction, Path};
use super::position::Position;

/// What came of trying every line of play up to some length.
#[derive(Clone, Copy, Debug, Default)]
pub struct Solutions {
    /// The shortest, and of those the first in the order of [`Direction::ALL`].
    pub best: Option<Path>,
    /// Whether no other is as short.
    pub is_unique: bool,
    /// How many there are, of any length.
    pub count: u32,
    /// Whether lines that are longer than the best so far are given up.
    narrows: bool,
}

impl Solutions {
    /// Those of at most `within` moves.
    pub fn of(position: &Position, within: u32) -> Self {
        let mut found = Self::default();
        found.search(position, Path::default(), position.apples.spread(), within);
        found
    }

    /// As [`Self::of`], but quicker, and its `count` may fall short.
    pub fn shortest(position: &Position, within: u32) -> Self {
        let mut found = Self { narrows: true, ..Self::default() };
        found.search(position, Path::default(), position.apples.spread(), within);
        found
    }

    /// A move stays in one row or column, so at least as many are still needed as the apples' `spread`.
    fn search(&mut self, position: &Position, line: Path, spread: u32, within: u32) {
        if position.is_solved() {
            self.count += 1;
            match self.best {
                Some(best) if best.len() < line.len() => {}
                Some(best) if best.len() == line.len() => self.is_unique = false,
                _ => (self.best, self.is_unique) = (Some(line), true),
            }
        } else if line.len() + spread <= self.best.filter(|_| self.narrows).map_or(within, Path::len) {
            for direction in (0..4).map(Direction::of) {
                if let Some(next) = position.slide(direction) {
                    let spread = if next.apples == position.apples { spread } else { next.apples.spread() };
                    self.search(&next, line.then(direction), spread, within);
                }
            }
        }
    }
}

/// Whether always going for an apple that is the fewest moves away can finish within so many moves,
/// however the ties are broken.
pub fn greed_finishes(position: &Position, within: u32) -> bool {
    position.is_solved() || (1..=within).find_map(|moves| after_bite(position, moves, within)) == Some(true)
}

/// `None` if no line of exactly `moves` moves eats. Otherwise, whether greed finishes after any that does.
fn after_bite(position: &Position, moves: u32, within: u32) -> Option<bool> {
    let follow = |next: Position| match moves {
        1 => (next.apples != position.apples).then(|| greed_finishes(&next, within - 1)),
        _ => after_bite(&next, moves - 1, within - 1),
    };
    position.ways().filter_map(|direction| follow(position.slide(direction)?)).max()
}
