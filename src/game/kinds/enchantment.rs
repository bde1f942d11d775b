//! `enchantments/` and `potionEffects/`.

use super::Syntax::Unchecked;
use super::Type::*;
use super::{FileKind, Group, Key};
use crate::game::Behaviour;
use crate::game::behaviour::COIN_REPAIRS;
use crate::game::enchantments::{ATTACK_KINDS, GEAR_TYPES, SLOTS};

/// A custom enchantment has an id with a namespace, and a file that defines it.
pub const ENCHANTMENT_DEFINITIONS: Behaviour = Behaviour::since(10, 9, 0);
/// `isEnabled: false` in a potion effect's file keeps items from applying it.
pub const EFFECT_SWITCHES: Behaviour = Behaviour::since(10, 9, 0);
/// A book is any ENCHANTED_BOOK with an enchantment, also one of the game's own.
pub const VANILLA_BOOKS: Behaviour = Behaviour::since(10, 9, 0);

/// The keys are those of a custom enchantment from 10.9 on. Other files here have further ones.
pub static KIND: FileKind = FileKind {
    group: Group::Catalogue,
    has_all_keys: false,
    is_sign: false,
    ..FileKind::content("enchantment", "enchantments", KEYS)
};

/// The file of a Minecraft enchantment, and up to 10.8 that of a custom one.
pub static SWITCH_AND_CAP: FileKind = FileKind {
    group: Group::Catalogue,
    has_all_keys: false,
    ..FileKind::content("enchantment", "enchantments", SWITCH_AND_CAP_KEYS)
};

pub static POTION_EFFECT: FileKind = FileKind {
    id: "effect",
    group: Group::Catalogue,
    has_all_keys: false,
    is_sign: false,
    tables: Some(lazy_tables!()),
    ..FileKind::content("potion effect", "potionEffects", &[])
};

#[rustfmt::skip]
static SWITCH_AND_CAP_KEYS: &[Key] = &[
    Key::new("isEnabled", Switch, "false switches the enchantment off.").default("true"),
    Key::new("maxEnchantmentLevel", Integer, "The highest level that the enchanter allows."),
];

#[rustfmt::skip]
static KEYS: &[Key] = &[
    Key::new("isEnabled", Switch, "false switches the enchantment off.").default("true"),
    Key::new("name", Prose, "The name in an item's lore."),
    Key::new("maxLevel", Integer, "The highest level that the enchanter allows."),
    Key::new("script", Text, "The .lua file under enchantments that makes it work."),
    Key::new("description", Prose, "What it does, in words."),
    Key::new("curse", Switch, "Whether it counts as a curse."),
    Key::new("validSlots", List(&Choice(&SLOTS)), "The slots in which it works."),
    Key::new("itemTypes", List(&Choice(&GEAR_TYPES)), "The gear that it goes on."),
    Key::new("attackKinds", List(&Choice(&ATTACK_KINDS)), "The magic attacks that it changes."),
    Key::new("conflicts", List(&Text), "The ids of the enchantments that it cannot go with."),
    Key::new("requires", List(&Text), "What must be installed for it."),
    Key::new("stacking", Choice(&["source_item", "sum_equipped_levels"]), "Whether levels on several items add up."),
    Key::new("parameters", Special(Unchecked), "Values for its script, each single or with one for each level."),
    Key::new("set", Special(Unchecked), "The pieces of an item set.").read(COIN_REPAIRS),
];
