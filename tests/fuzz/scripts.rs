//! EliteScript. The last byte picks the kind of file and the release.

#![no_main]

use em_items::invariants;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some((choice, text)) = bytes.split_last() {
        invariants::scripts(*choice, &String::from_utf8_lossy(text));
    }
});
