//! `customtreasurechests/`.

use super::Loss::*;
use super::Syntax::*;
use super::Type::*;
use super::choices::*;
use super::{FileKind, Key, Kind, Link, Relation};
use crate::game::Behaviour;

/// A chest's location is rounded down to its block. Before, one with a fraction opens empty.
pub const ROUNDS_LOCATIONS: Behaviour = Behaviour::since(10, 9, 0);

pub static KIND: FileKind = FileKind {
    telling_keys: &["lootList", "chestType"],
    synonyms: &[("loot", "lootList"), ("uniquelootlist", "lootList")],
    ..FileKind::content("chest", "customtreasurechests", KEYS)
};

pub static MIMIC: Link = Link::new(
    Relation::Mimic,
    Kind::Boss,
    "When this mimic is drawn, the player gets neither a boss nor loot.",
);

#[rustfmt::skip]
static KEYS: &[Key] = &[
    Key::new("isEnabled", Switch, "Whether the chest is placed.").default("true"),
    Key::new("chestType", Special(AnyMaterial), "Block that is placed.").default("CHEST").if_lost(DefaultUsed),
    Key::new("facing", Choice(FACES), "Side that the chest faces.").default("NORTH").if_lost(DefaultUsed),
    Key::new("chestTier", Integer, "Ten times this is the base level of its loot and mimics.").default("0"),
    Key::new("location", Special(Location), "Block position of a single chest, before 10.9 in whole numbers; replaces locations.")
        .if_lost(Other("The chest is not placed.")),
    Key::new("locations", List(&Special(Location)), "Positions of several chests; not read if location is set.")
        .if_lost(EmptyList).if_entry_lost(Other("No chest is placed there.")),
    Key::new("dropStyle", Choice(DROP_STYLES), "SINGLE: vanishes when opened. GROUP: opens once for each player.").default("SINGLE").if_lost(DefaultUsed),
    Key::new("restockTimer", Integer, "Minutes until it can be opened again.").default("0"),
    Key::new("restockTime", Integer, "Kept by the plugin: when the chest returns, in Unix seconds.").default("0"),
    Key::new("restockTimers", List(&Text), "Kept by the plugin: each player's wait.").if_lost(EmptyList),
    Key::new("lootList", List(&Loot), "What the chest drops."),
    Key::new("mimicChance", Chance, "Chance from 0 to 1 of a boss instead of loot.").default("0"),
    Key::new("mimicCustomBossesList", List(&Special(Mimic)), "Bosses that can come out.")
        .if_lost(EmptyList).if_entry_lost(Other("The server uses a weight of 1, without a message.")),
    Key::new("instanced", Switch, "Placed in each copy of an instanced dungeon's world instead.").default("false").read(Behaviour::since(9, 0, 2)),
    Key::new("effects", Special(Unchecked), "Read but not used."),
];
