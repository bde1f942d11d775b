//! The log, the history and the jar that tell a release.

#![no_main]

use em_items::invariants;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    invariants::log(bytes);
});
