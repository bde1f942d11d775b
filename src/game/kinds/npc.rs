//! `npcs/`.

use super::{FileKind, Key, Type::*};

pub static KIND: FileKind = FileKind {
    has_all_keys: false,
    id: "npc",
    is_sign: false,
    ..FileKind::content("NPC", "npcs", KEYS)
};

static KEYS: &[Key] = &[Key::new("command", Text, "The command that a click runs.")];
