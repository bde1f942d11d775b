//! Entries of `powers`. The last byte picks the release.

#![no_main]

use em_items::invariants;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some((choice, text)) = bytes.split_last() {
        invariants::summons(*choice, &String::from_utf8_lossy(text));
    }
});
