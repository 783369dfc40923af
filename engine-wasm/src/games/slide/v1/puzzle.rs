//! Makes a board that is worth thinking about. Few random ones are, so a draft is improved a hedge or an
//! apple at a time, and the solver judges each change.

use super::grid::{Cells, Direction, Path};
use super::position::Position;
use super::solve::{Solutions, greed_finishes};
use crate::random::{Generator, Mulberry32, Seed};

/// How many moves over par still earn gold.
pub const GOLD_MARGIN: u32 = 2;
/// How many changes a draft gets before it is dropped.
const CHANGES: u32 = 400;

/// What a board is made of, and what its best solution must be like.
#[derive(Clone, Copy, Debug)]
pub struct Grade {
    pub side: u32,
    pub hedges: u32,
    pub apples: u32,
    pub length: u32,
    pub par: u32,
    /// How many turns must start from a stop against the snake's own body.
    pub brakes: u32,
    /// How many moves must pass up an apple that another move would eat.
    pub passes: u32,
}

/// From Monday to Sunday.
pub static GRADES: [Grade; 7] = [
    Grade { side: 6, hedges: 4, apples: 3, length: 4, par: 7, brakes: 0, passes: 1 },
    Grade { side: 6, hedges: 5, apples: 4, length: 4, par: 8, brakes: 1, passes: 1 },
    Grade { side: 6, hedges: 5, apples: 4, length: 4, par: 9, brakes: 1, passes: 1 },
    Grade { side: 7, hedges: 7, apples: 4, length: 5, par: 10, brakes: 1, passes: 1 },
    Grade { side: 7, hedges: 7, apples: 5, length: 5, par: 11, brakes: 1, passes: 2 },
    Grade { side: 7, hedges: 7, apples: 5, length: 5, par: 12, brakes: 1, passes: 2 },
    Grade { side: 7, hedges: 7, apples: 6, length: 5, par: 14, brakes: 1, passes: 2 },
];

/// A board, and its best solution.
#[derive(Clone, Copy, Debug)]
pub struct Puzzle {
    pub side: u32,
    pub opening: Position,
    pub best: Path,
}

impl Puzzle {
    pub fn generate(seed: Seed, grade: &Grade) -> Self {
        // Each draft has a stream of its own. Long streams overlap, and would bring two days to one board.
        let attempt = |number| {
            let mut random = Mulberry32::new(seed.stream(b"slid", number));
            grade.improve(grade.draft(&mut random)?, &mut random)
        };
        (0..).find_map(attempt).expect("one draft in a few dozen is fit")
    }

    pub fn hedges(&self) -> Cells {
        Cells::square(self.side) - self.opening.floor
    }

    fn choices(&self) -> Choices {
        let (mut position, mut has_braked, mut choices) = (self.opening, false, Choices::default());
        for (made, direction) in self.best.moves().enumerate() {
            let Some(next) = position.slide(direction) else { break };
            let eats = |way| position.slide(way).is_some_and(|after| after.apples != position.apples);
            choices.forks += u32::from(position.ways().count() > 1);
            // Carrying on the same way makes no use of the stop.
            choices.brakes += u32::from(has_braked && direction != position.heading());
            // Bait beside the start is the easiest to lay. If it counted, players would learn never to take it.
            choices.passes += u32::from(made > 0 && !eats(direction) && position.ways().any(eats));
            (position, has_braked) = (next, position.brakes(&next));
        }
        choices
    }
}

/// How many of a solution's moves were chosen from several, turned after a brake, and passed up an apple.
#[derive(Default)]
struct Choices {
    forks: u32,
    brakes: u32,
    passes: u32,
}

impl Grade {
    fn draft(&self, random: &mut Mulberry32) -> Option<Position> {
        let all = Cells::square(self.side);
        let mut draft = Position::lay(all, all.pick(random), *random.pick(&Direction::ALL), self.length)?;
        for placed in 0..self.hedges + self.apples {
            let cell = draft.empty().pick(random);
            if placed < self.hedges {
                draft.floor = draft.floor - cell
            } else {
                draft.apples = draft.apples | cell
            }
        }
        Some(draft)
    }

    /// Keeps each change that does no harm, until the board has all that is asked of it.
    fn improve(&self, mut kept: Position, random: &mut Mulberry32) -> Option<Puzzle> {
        let (mut tried, mut kept_merit) = (kept, 0);
        for _ in 0..CHANGES {
            match self.judge(&tried) {
                Some((puzzle, merit)) if self.is_met(&puzzle, merit) => {
                    return Some(puzzle);
                }
                Some((_, merit)) if merit >= kept_merit => (kept, kept_merit) = (tried, merit),
                None if kept_merit == 0 => break,
                _ => {}
            }
            tried = self.change(kept, random);
        }
        None
    }

    /// Moves an apple or a hedge.
    fn change(&self, mut position: Position, random: &mut Mulberry32) -> Position {
        let to = position.empty().pick(random);
        if random.below(2) > 0 {
            position.apples = position.apples ^ position.apples.pick(random) ^ to;
        } else {
            position.floor = position.floor ^ (Cells::square(self.side) - position.floor).pick(random) ^ to;
        }
        position
    }

    /// The board as a puzzle, and how near it comes to this grade. `None` if it takes more moves than par.
    fn judge(&self, opening: &Position) -> Option<(Puzzle, u32)> {
        let Solutions { best, is_unique, .. } = Solutions::shortest(opening, self.par);
        let puzzle = Puzzle { side: self.side, opening: *opening, best: best? };
        let Choices { forks, brakes, passes } = puzzle.choices();
        let depth = puzzle.best.len() + brakes.min(self.brakes) + passes.min(self.passes);
        Some((puzzle, 2 * depth + forks.min(self.forks()) + u32::from(is_unique)))
    }

    /// More than half of the moves are a choice.
    fn forks(&self) -> u32 {
        self.par / 2 + 1
    }

    /// Besides full merit: a near miss earns gold, but only with a plan; par takes the body as a tool and
    /// not just as something in the way; and there are other ways to finish for those who miss both.
    fn is_met(&self, Puzzle { opening, .. }: &Puzzle, merit: u32) -> bool {
        merit == 2 * (self.par + self.brakes + self.passes) + self.forks() + 1
            && Solutions::of(opening, self.par + GOLD_MARGIN).count >= 2
            && !greed_finishes(opening, self.par + GOLD_MARGIN)
            && (self.brakes == 0 || Solutions::of(&opening.stunted(), self.par).best.is_none())
            && Solutions::of(opening, self.par + 6).count >= 4
    }

    /// Whether `opening` is all that [`Puzzle::generate`] promises.
    pub fn admits(&self, opening: &Position) -> bool {
        self.judge(opening).is_some_and(|(puzzle, merit)| self.is_met(&puzzle, merit))
    }
}
