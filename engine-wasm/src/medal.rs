//! Medals, and the grades that sum a run up in share text.

use crate::game::{Best, Challenge};
use crate::replay::Replay;

/// The results that earn bronze, silver, gold and the par medal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Medals(pub [u32; 4]);

impl Medals {
    pub const NAMES: [&str; 4] = ["bronze", "silver", "gold", "par"];

    /// How many of the four medals `result` earns.
    pub fn earned(self, best: Best, result: u32) -> u32 {
        self.0.iter().filter(|&&target| best.merit(result) >= best.merit(target)).count() as u32
    }
}

/// Cuts the par run's time into six spells, and grades `run` in each by the medal that its pace was
/// good for: 1 for none, up to 5 for par, and 0 where it had crashed before the spell began.
pub fn grades<G: Challenge>(run: &Replay<G>, par: &Replay<G>) -> [u32; 6] {
    let (own, bots) = (run.run().outcome, par.run().outcome);
    // A race is cut by its own length, since every finisher covers the whole distance.
    let span = if G::BEST == Best::Highest { bots.time_ms } else { own.time_ms } / 6;
    let whole = u64::from(par.progress_at(bots.time_ms).max(1));
    std::array::from_fn(|spell| {
        let from = span * spell as u32;
        if from >= own.time_ms {
            return 0;
        }
        let gained = u64::from(run.progress_at(from + span) - run.progress_at(from));
        let projected = match G::BEST {
            Best::Highest => gained * 6,
            Best::Lowest => whole * u64::from(span) / gained.max(1),
        };
        1 + G::medals(&bots).earned(G::BEST, projected.min(u32::MAX.into()) as u32)
    })
}
