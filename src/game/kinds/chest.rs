//! `customtreasurechests/`.

use super::{FileKind, Key, Type::*};

pub static KIND: FileKind = FileKind {
    has_all_keys: false,
    telling_keys: &["lootList"],
    ..FileKind::content("chest", "customtreasurechests", KEYS)
};

static KEYS: &[Key] = &[Key::new("lootList", List(&Loot), "What it holds.")];
