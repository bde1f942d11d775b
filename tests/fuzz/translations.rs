//! The reader for language files, and the names that come from them.

#![no_main]

use em_items::invariants;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    invariants::translation(bytes);
});
