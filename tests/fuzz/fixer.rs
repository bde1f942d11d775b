//! The rules, the fixer and the migration. The last byte picks the kind of file and the version.

#![no_main]

use em_items::invariants;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some((choice, file)) = bytes.split_last() {
        invariants::linting(*choice, file);
        invariants::fixing(*choice, choice & 0x80 == 0, file);
        invariants::migrating(file);
    }
});
