//! A zip in `imports`.

#![no_main]

use em_items::invariants;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    invariants::pack(bytes);
});
