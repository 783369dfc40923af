//! Streaks, derived from the days on which a player finished that day's daily.

/// The streak lengths that earn an achievement, with its name.
pub const FEATS: [(u32, &str); 3] = [(3, "streak-3"), (7, "streak-7"), (30, "streak-30")];

/// Days played in a row. Two evenings in a row can skip a UTC date, so one missed day is forgiven.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: u32,
    pub longest: u32,
}

impl Streak {
    /// `played` holds daily numbers in rising order. Those after `today`, left by a clock that ran
    /// ahead, wait for their date.
    pub fn of(played: &[u32], today: u32) -> Self {
        const LONGEST_STEP: u32 = 2;
        let (mut streak, mut last) = (Self::default(), 0);
        for &day in played.iter().filter(|&&day| day <= today) {
            streak.current = if day.wrapping_sub(last) <= LONGEST_STEP { streak.current + 1 } else { 1 };
            streak.longest = streak.longest.max(streak.current);
            last = day;
        }
        if today - last > LONGEST_STEP {
            streak.current = 0;
        }
        streak
    }

    /// The achievements that the longest streak has earned.
    pub fn feats(self) -> impl Iterator<Item = &'static str> {
        FEATS.into_iter().filter(move |&(days, _)| self.longest >= days).map(|(_, name)| name)
    }
}
