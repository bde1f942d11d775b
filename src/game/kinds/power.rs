//! `powers/`.

use super::{FileKind, Key, Type::*};

pub static KIND: FileKind =
    FileKind { has_all_keys: false, is_sign: false, ..FileKind::content("power", "powers", KEYS) };

static KEYS: &[Key] = &[Key::new("eliteScript", Special(super::Syntax::Unchecked), "Its scripts.")];
