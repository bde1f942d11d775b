//! Locations and other values with a syntax. The last two bytes pick the key and the release.

#![no_main]

use em_items::invariants;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some((text, choices)) = bytes.split_last_chunk() {
        invariants::locations(*choices, &String::from_utf8_lossy(text));
    }
});
