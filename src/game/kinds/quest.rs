//! `customquests/`.

use super::{FileKind, Key, Type::*};

pub static KIND: FileKind = FileKind {
    has_all_keys: false,
    telling_keys: &["customObjectives", "customRewards"],
    ..FileKind::content("quest", "customquests", KEYS)
};

static KEYS: &[Key] = &[
    Key::new("customRewards", List(&Loot), "The rewards."),
    Key::new("customObjectives", Special(super::Syntax::Objectives), "The tasks."),
];
