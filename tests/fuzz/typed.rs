//! The values of options.

#![no_main]

use em_items::invariants;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    invariants::typed(&String::from_utf8_lossy(bytes));
});
