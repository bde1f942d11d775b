//! The files of a whole folder, with its configuration and baseline. The last byte picks the release.

#![no_main]

use em_items::invariants;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some((choice, files)) = bytes.split_last() {
        invariants::folder(*choice, files);
    }
});
