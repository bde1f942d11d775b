//! Recovery records and the item snapshots in them.

#![no_main]

use em_items::invariants;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    invariants::recovery(bytes);
});
