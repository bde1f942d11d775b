//! An entry of the guide, as plain values.

use crate::engine::{Enchantments, Obstacle, WeightRange};
use crate::server::Kind;
use crate::server::item::{PotionEffect, Role};
use crate::server::loot::GeneralSource;
use crate::server::loot::income::Earning;

/// An entry, by its place among the guide's.
pub type EntryId = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryKind {
    Dungeon,
    Boss,
    Chest,
    Arena,
    Quest,
    Item,
}

impl EntryKind {
    pub(super) fn of(kind: Kind) -> Option<EntryKind> {
        Some(match kind {
            Kind::Package => EntryKind::Dungeon,
            Kind::Boss => EntryKind::Boss,
            Kind::Chest => EntryKind::Chest,
            Kind::Arena => EntryKind::Arena,
            Kind::Quest => EntryKind::Quest,
            Kind::Item => EntryKind::Item,
            _ => return None,
        })
    }
}

/// Texts keep their colour codes.
pub struct GuideEntry {
    pub kind: EntryKind,
    /// `None` where the files give none.
    pub name: Option<String>,
    /// A boss's names in its later phases.
    pub later_names: Vec<String>,
    pub lore: Vec<String>,
    pub level: Option<i32>,
    pub item: Option<ItemDetails>,
    pub loot: LootList,
    pub earning: Option<Earning>,
    pub mimic_chance: f64,
    pub dungeon: Option<EntryId>,
    pub difficulties: Vec<String>,
    pub members: Vec<EntryId>,
    /// The name of the NPC that offers a quest.
    pub offered_by: Option<String>,
    /// What a quest asks for, and the quests that ask for this.
    pub targets: Vec<EntryId>,
    pub quests: Vec<EntryId>,
}

impl GuideEntry {
    pub(super) fn new(kind: EntryKind, name: Option<String>) -> GuideEntry {
        GuideEntry {
            kind,
            name,
            later_names: Vec::new(),
            lore: Vec::new(),
            level: None,
            item: None,
            loot: LootList::None,
            earning: None,
            mimic_chance: 0.0,
            dungeon: None,
            difficulties: Vec::new(),
            members: Vec::new(),
            offered_by: None,
            targets: Vec::new(),
            quests: Vec::new(),
        }
    }
}

pub struct ItemDetails {
    pub material: String,
    pub role: Option<Role>,
    pub is_book: bool,
    /// As listed, without those that the server leaves off.
    pub enchantments: Enchantments,
    /// A drop has only half of the listed Minecraft levels.
    pub is_halved: bool,
    pub effects: Vec<PotionEffect>,
    /// For an item that players would enchant.
    pub weight: Option<WeightRange>,
    /// It is a book whose enchantments are all switched off.
    pub adds_nothing: bool,
    /// Why the enchanter refuses drops of it. Empty if it takes them all.
    pub obstacles: Vec<Obstacle>,
    pub is_always_refused: bool,
    pub is_soulbound: bool,
    pub general_sources: Vec<GeneralSource>,
    /// Likeliest first.
    pub sources: Vec<(EntryId, GuideDrop)>,
}

pub enum LootList {
    /// It is a dungeon or an item.
    None,
    Own(Vec<GuideDrop>),
    SameAs(EntryId),
    Unknown,
}

#[derive(Clone)]
pub struct GuideDrop {
    pub what: What,
    /// `None` where it is not known.
    pub chance: Option<f64>,
    /// The least and the most.
    pub amounts: (u64, u64),
    pub limits: Vec<Limit>,
}

#[derive(Clone, PartialEq)]
pub enum What {
    Item(EntryId),
    Coins,
    Material(String),
    /// A command, which players must not read.
    Surprise,
}

/// When or for whom a drop's chance holds.
#[derive(Clone)]
pub enum Limit {
    Wave(i32),
    /// By the name that players pick.
    Difficulty(String),
    SomeDifficulties,
    OtherDifficulties,
    OutsideDungeons,
    /// The lowest and the highest level of a player.
    Levels(i32, i32),
    Permission,
    /// No list names it: it is one of the things that the roll for special loot gives.
    SpecialLoot,
    /// The source has no place, or its event is off, so players may never meet it.
    NotPlaced,
}

/// One of the best places to farm something.
pub struct Farm {
    pub entry: EntryId,
    /// The mean for one kill, opening, hand-in or run.
    pub amount: f64,
    /// The one that pays most, where they differ.
    pub difficulty: Option<String>,
}
