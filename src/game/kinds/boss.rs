//! `custombosses/`.

use super::{FileKind, Key, Type::*};

pub static KIND: FileKind = FileKind {
    has_all_keys: false,
    telling_keys: &["uniqueLootList", "entityType"],
    ..FileKind::content("boss", "custombosses", KEYS)
};

static KEYS: &[Key] = &[
    Key::new("uniqueLootList", List(&Loot), "Its own drops."),
    Key::new("extends", Text, "The boss whose values it inherits.")
        .read(crate::game::behaviour::CONSUMABLES),
];
