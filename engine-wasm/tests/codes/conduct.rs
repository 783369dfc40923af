//! Codes that say how their run was played.

use crate::seeded;
use engine::code::{self, Coding, envelope};
use engine::conduct::{Advantage, Conduct};
use engine::game::Challenge;
use engine::games::snake::v1::Snake;
use engine::verify::verify;
use engine::version::{RulesVersion, Task};
use proptest::prelude::*;

#[test]
fn golden_conduct_reads_and_writes_as_it_was_recorded() {
    let rows: Vec<_> =
        include_str!("../golden/conduct.txt").lines().filter(|line| !line.starts_with('#')).collect();
    assert!(rows.len() >= 10);
    for row in rows {
        let [attempt, pauses, pace, marks, apart, code] = row.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let [attempt, pauses, pace] = [attempt, pauses, pace].map(|number| number.parse().unwrap());
        let [scripted, helped, chosen_seed, practice] = ['s', 'h', 'c', 'p'].map(|mark| marks.contains(mark));
        let conduct = Conduct { attempt, pauses, pace, scripted, helped, chosen_seed, practice };
        let run = verify::<Snake>(code).unwrap();
        assert_eq!((run.conduct(), run.identity().as_str()), (Some(conduct), "34e784d77cb3b69f"), "{row}");
        assert_eq!(conduct.advantage::<Snake>().map_or("-", Advantage::name), apart, "{row}");
        let spellings = [Coding::Plain, Coding::Packed]
            .map(|coding| envelope::seal(&code::payload(&run, coding, Some(conduct)).unwrap()));
        assert!(spellings.contains(&code.to_owned()), "{row}");
    }
}

struct RoundTrip(u32, Conduct);

impl Task for RoundTrip {
    type Output = ();

    fn run<G: Challenge>(self) {
        let run = G::sample(self.0);
        let [bare, told] =
            [None, Some(self.1)].map(|conduct| verify::<G>(&code::encode_with(&run, conduct)).unwrap());
        assert_eq!((bare.conduct(), told.conduct()), (None, Some(self.1)));
        assert_eq!(bare.identity(), told.identity());
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn conduct_survives_a_code_and_leaves_the_identity_alone(
        index: u32,
        (attempt, pauses, pace) in (1..=u32::MAX, any::<u32>(), 1..=100u32),
        (scripted, helped, chosen_seed, practice) in any::<(bool, bool, bool, bool)>(),
    ) {
        let conduct = Conduct { attempt, pauses, pace, scripted, helped, chosen_seed, practice };
        RulesVersion::ALL.iter().for_each(|rules| rules.with(RoundTrip(index, conduct)));
    }
}
