//! A Lua script. The last byte picks its folder and the release.

#![no_main]

use em_items::invariants;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some((choice, script)) = bytes.split_last() {
        invariants::lua(*choice, script);
    }
});
