//! The fields of a loot entry, for editors.

use super::names::DROP;
use crate::game::kinds::Type::*;
use crate::game::kinds::{Key, Syntax};

#[rustfmt::skip]
pub static ENTRY_KEYS: &[Key] = &[
    Key::new("filename", Name(&DROP), "The custom item to give."),
    Key::new("material", Special(Syntax::Material), "The vanilla item to give, in place of a custom one."),
    Key::new("currencyAmount", Integer, "The coins to pay, in place of an item."),
    Key::new("command", Text, "A console command to run, in place of an item. It cannot hold a colon."),
    Key::new("chance", Chance, "From 0 to 1: 0.25 means 25%.").default("1"),
    Key::new("amount", Integer, "The copies given after one roll.").default("1"),
    Key::new("permission", Text, "Only players with this permission get it. A vanilla item ignores it."),
    Key::new("wave", Integer, "In an arena, the wave after which it is paid."),
    Key::new("itemlevel", Integer, "In an arena, the level of the item.").default("1"),
    Key::new("difficultyID", Text, "In an instanced dungeon, the only difficulty on which a custom item drops."),
];
