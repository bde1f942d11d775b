//! Enchantment, potion effect and loot entries. The last byte picks the list and the version.

#![no_main]

use em_items::invariants;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some((choice, text)) = bytes.split_last() {
        invariants::entries(*choice, &String::from_utf8_lossy(text));
    }
});
