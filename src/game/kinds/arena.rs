//! `customarenas/`.

use super::{FileKind, Key, Type::*};

pub static KIND: FileKind = FileKind {
    has_all_keys: false,
    telling_keys: &["rawArenaReward"],
    ..FileKind::content("arena", "customarenas", KEYS)
};

static KEYS: &[Key] =
    &[Key::new("rawArenaReward", List(&Loot), "The rewards, each with its wave.")];
