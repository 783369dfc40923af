//! Any text as a code. What opens as an envelope has no other spelling.
#![no_main]

use engine::code::envelope;
use engine::league::Referee;

libfuzzer_sys::fuzz_target!(|code: &str| {
    let verdict = Referee::default().judge(code);
    match envelope::open(code) {
        Ok(payload) => {
            assert_eq!(envelope::seal(&payload), code);
            assert!(
                code.get(..envelope::PREFIX_CHARS)
                    .is_none_or(|start| envelope::declared_chars(start) == Some(code.len()))
            );
        }
        Err(rejection) => assert_eq!(verdict, Err(rejection)),
    }
});
