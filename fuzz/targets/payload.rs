//! Any bytes behind a valid checksum. What verifies is one of its run's two spellings, and both verify.
#![no_main]

use engine::code::{self, Coding, envelope};
use engine::game::Challenge;
use engine::verify::verify;
use engine::version::{RulesVersion, Task};

struct Check<'a>(&'a [u8]);

impl Task for Check<'_> {
    type Output = ();

    fn run<G: Challenge>(self) {
        let Ok(run) = verify::<G>(&envelope::seal(self.0)) else { return };
        let spellings =
            [Coding::Plain, Coding::Packed].map(|coding| code::payload(&run, coding, run.conduct()).unwrap());
        assert!(spellings.iter().any(|payload| payload == self.0));
        for payload in spellings {
            let again = verify::<G>(&envelope::seal(&payload)).unwrap();
            assert_eq!((again.identity(), again.conduct()), (run.identity(), run.conduct()));
        }
    }
}

libfuzzer_sys::fuzz_target!(|payload: &[u8]| {
    if let Ok(game) = RulesVersion::of_payload(payload) {
        game.with(Check(payload));
    }
});
