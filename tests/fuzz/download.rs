//! A host's zip or tar of a server.

#![no_main]

use em_items::invariants;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    invariants::download(bytes);
});
