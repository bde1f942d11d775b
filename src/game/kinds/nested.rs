//! The keys of a kind of file at every depth.

use std::sync::OnceLock;

use super::{Key, Kind, Type};

/// The keys that a value of this type may have, or each of its entries.
fn keys_inside(value: Type) -> &'static [Key] {
    value.element().or(value.named()).unwrap_or(value).keys()
}

impl Kind {
    /// The keys of all its sections, the top level first.
    pub fn keys_at_any_depth(self) -> &'static [&'static Key] {
        static KEYS: [OnceLock<Vec<&'static Key>>; Kind::ALL.len() + 1] =
            [const { OnceLock::new() }; Kind::ALL.len() + 1];
        KEYS[self as usize].get_or_init(|| {
            let mut keys: Vec<&Key> = self.keys().iter().collect();
            let mut next = 0;
            while let Some(key) = keys.get(next) {
                for inner in keys_inside(key.value) {
                    // Sections may hold one another.
                    if !keys.iter().any(|known| std::ptr::eq(*known, inner)) {
                        keys.push(inner);
                    }
                }
                next += 1;
            }
            keys
        })
    }

    /// The key of this name, in whichever section.
    pub fn key_at_any_depth(self, name: &str) -> Option<&'static Key> {
        self.keys_at_any_depth().iter().copied().find(|key| key.name == name)
    }
}
