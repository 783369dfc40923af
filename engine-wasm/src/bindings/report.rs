//! What scripts are told about a code, as JSON. `web/js/play/types.d.ts` has the same shape as a type.

use crate::day::Day;
use crate::game::{Challenge, Setup};
use crate::json::{Value, object};
use crate::verify::{Rejection, Verified, verify};

/// Verifies a code of the game `G`, and describes the run or the reason for rejecting it.
pub fn inspect<G: Challenge>(code: &str) -> String {
    verify::<G>(code).map_or_else(rejected, |run| verified(&run, code))
}

fn rejected(rejection: Rejection) -> String {
    object(&[("verified", &false), ("reason", &rejection.name())])
}

fn verified<G: Challenge>(run: &Verified<G>, code: &str) -> String {
    let outcome = run.outcome;
    let fields: &[(&str, &dyn Value)] = &[
        ("verified", &true),
        ("game", &G::NAME),
        ("code", &code),
        ("id", &run.identity()),
        ("spec", &run.setup.spec()),
        ("board", &run.board()),
        ("day", &run.setup.day().map(Day::iso)),
        ("result", &outcome.result),
        ("merit", &G::BEST.merit(outcome.result)),
        ("extent", &outcome.extent),
        ("ticks", &outcome.ticks),
        ("timeMs", &outcome.time_ms),
        ("ending", &outcome.ending.name()),
        ("counts", &G::BEST.counts(outcome.ending)),
    ];
    object(fields)
}

/// The achievements that a code's run earned. It takes a second, slower replay, so it is asked for apart.
pub fn feats<G: Challenge>(code: &str) -> String {
    let earned = verify::<G>(code).map_or(0, |run| G::feats(&run));
    let names: Vec<_> =
        (0..).zip(G::FEATS).filter(|(bit, _)| earned >> bit & 1 == 1).map(|feat| *feat.1).collect();
    object(&[("feats", &names.as_slice())])
}
