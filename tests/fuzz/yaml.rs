//! The YAML bridge and tree.

#![no_main]

use em_items::invariants;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    invariants::parsing(bytes);
});
