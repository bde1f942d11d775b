//! The journal of `undo`.

#![no_main]

use em_items::invariants;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    invariants::journal(bytes);
});
