//! `SpecialItemSystems.yml`, and the few other settings that concern items.

use super::Loss::*;
use super::Syntax::*;
use super::Type::*;
use super::{FileKind, Group, Key};
use crate::game::Behaviour;
use crate::game::behaviour::{ANNOUNCEMENTS, COIN_REPAIRS, ENCHANTER, SCRAP};
use setting::*;

/// A chance or ticket multiplier out of range blocks the enchanter. Before, it is used.
pub const CHECKS_ENCHANTER_SETTINGS: Behaviour = Behaviour::since(10, 9, 0);
/// A special-loot weight that is not a finite number above 0 is never picked.
pub const SKIPS_BAD_WEIGHTS: Behaviour = Behaviour::since(10, 9, 0);
/// A broadcast that fails no longer interrupts the attempt.
pub const BROADCASTS_FAIL_ALONE: Behaviour = Behaviour::since(10, 9, 0);
/// The scrapper hands out a scrap file only if that is scrap of its tier.
pub const SCRAPPER_CHECKS_ROLES: Behaviour = Behaviour::since(10, 9, 0);

/// The plugin's own key names.
pub mod setting {
    pub const SPECIAL_LOOT: &str = "dropSpecialLoot";
    pub const BOSS_CHANCE: &str = "bossChanceToDrop";
    pub const NORMAL_CHANCE: &str = "normalChanceToDrop";
    pub const WEIGHTS: &str = "enchantedBookWeightedDropChance";
    pub const TICKET_MULTIPLIER: &str = "luckyTicketMultiplier";
    pub const CRITICAL_CHANCE: &str = "criticalFailureChanceV2";
    pub const CHALLENGE_CHANCE: &str = "challengeChance";
    pub const CHALLENGE_LOSS: &str = "criticalFailureChanceDuringChallengeChance";
    pub const SUCCESS_ANNOUNCEMENT: &str = "successAnnouncement";
    pub const SCRAP_CHANCE: &str = "scrapChance";
    pub const ELITE_ENCHANTMENTS: &str = "useEliteEnchantments";
    pub const REPAIR_COST: &str = "repairCostPerItemLevel";
    pub const SCRAP_VALUE: &str = "retiredScrapCoinValue";
    pub const ECONOMY: &str = "enableEconomy";
    pub const LORE_STRUCTURE: &str = "itemLoreStructureV2";
}

const fn file(id: &'static str, path: &'static str, keys: &'static [Key]) -> FileKind {
    FileKind {
        id,
        group: Group::Settings,
        has_all_keys: false,
        ..FileKind::content("settings file", path, keys)
    }
}

pub static SPECIAL_ITEMS: FileKind = FileKind {
    has_all_keys: true,
    telling_keys: &[TICKET_MULTIPLIER, CHALLENGE_CHANCE],
    ..file("settings", "SpecialItemSystems.yml", SPECIAL_ITEM_KEYS)
};
pub static SCRAPPER: FileKind = FileKind {
    telling_keys: &[SCRAP_CHANCE],
    ..file("scrapper", "menus/scrapper_menu.yml", SCRAPPER_KEYS)
};
pub static ITEM_SETTINGS: FileKind = file("item-settings", "ItemSettings.yml", ITEM_SETTING_KEYS);
pub static ECONOMY: FileKind =
    FileKind { is_sign: false, ..file("economy", "EconomySettings.yml", ECONOMY_KEYS) };
pub static MAIN: FileKind = FileKind { is_sign: false, ..file("main-settings", "config.yml", &[]) };

#[rustfmt::skip]
static SPECIAL_ITEM_KEYS: &[Key] = &[
    Key::new(SPECIAL_LOOT, Switch, "Whether custom bosses drop books and tickets.").default("true").read(ENCHANTER),
    Key::new(BOSS_CHANCE, Chance, "The first special-loot roll, for custom bosses with a healthMultiplier above 1.").default("0.1").read(ENCHANTER),
    Key::new(NORMAL_CHANCE, Chance, "The second special-loot roll, for every custom boss.").default("0.01").read(ENCHANTER),
    Key::new(WEIGHTS, Special(SpecialLootWeights), "Relative weights of a fixed list of items. Added entries are ignored; 0 stops a drop.").read(ENCHANTER),
    Key::new(TICKET_MULTIPLIER, Number, "A lucky ticket multiplies the chance of success by this.").default("2.0").range(1.0..=f64::MAX).read(ENCHANTER),
    Key::new(CRITICAL_CHANCE, Chance, "The share of unsuccessful attempts that destroy the item.").default("0.01").read(ENCHANTER),
    Key::new(CHALLENGE_CHANCE, Chance, "The share of the remaining attempts that start a boss fight.").default("0.3").read(ENCHANTER),
    Key::new(CHALLENGE_LOSS, Chance, "The chance that a lost fight destroys the item.").default("0.1").read(ENCHANTER),
    Key::new("insufficientFundsMessage", Text, "Shown without enough coins. Takes $price, $currencyName, $itemName and $currentAmount.").read(ENCHANTER),
    Key::new("newFundsMessage", Text, "Shown after paying. Takes $price, $currencyName and $currentAmount.").read(ENCHANTER),
    Key::new(SUCCESS_ANNOUNCEMENT, Special(Announcement), "Broadcast on success above weight 10; false switches all three broadcasts off. Must not end in $itemName.").read(ANNOUNCEMENTS),
    Key::new("challengeAnnouncement", Special(Announcement), "Broadcast when a challenge begins. Must not end in $itemName.").read(ANNOUNCEMENTS),
    Key::new("criticalFailureAnnouncement", Special(Announcement), "Broadcast when an item is destroyed. Must not end in $itemName.").read(ANNOUNCEMENTS),
    Key::new("criticalFailureChance", Special(Unchecked), "Read by one early build only.").read(Behaviour::before(8, 4, 0))
        .if_lost(Other("The server deletes it from the file."))
        .replaced_by(CRITICAL_CHANCE),
];

#[rustfmt::skip]
static SCRAPPER_KEYS: &[Key] = &[
    Key::new(SCRAP_CHANCE, Chance, "The chance of one scrap for each item handed in.").default("0.75").read(SCRAP),
];

#[rustfmt::skip]
static ITEM_SETTING_KEYS: &[Key] = &[
    Key::new(ELITE_ENCHANTMENTS, Switch, "Whether levels above the vanilla maximum become an elite bonus.").default("true"),
    Key::new("putLootDirectlyIntoPlayerInventory", Switch, "Whether loot goes straight into the inventory.").default("false"),
    Key::new("lootLevelDifferenceLockout", Integer, "The gap in levels beyond which a player gets no loot.").default("10"),
    Key::new(REPAIR_COST, Number, "Coins for each item level of a full repair.").default("1").read(COIN_REPAIRS),
    Key::new("retiredScrapCoinValue.tiny", Number, "Coins for one tier 1 scrap.").default("5").read(COIN_REPAIRS),
    Key::new("retiredScrapCoinValue.small", Number, "Coins for one tier 2 scrap.").default("30").read(COIN_REPAIRS),
    Key::new("retiredScrapCoinValue.medium", Number, "Coins for one tier 3 scrap.").default("80").read(COIN_REPAIRS),
    Key::new("retiredScrapCoinValue.large", Number, "Coins for one tier 4 scrap.").default("150").read(COIN_REPAIRS),
    Key::new("retiredScrapCoinValue.huge", Number, "Coins for one tier 5 scrap.").default("225").read(COIN_REPAIRS),
];

#[rustfmt::skip]
static ECONOMY_KEYS: &[Key] = &[
    Key::new(setting::ECONOMY, Switch, "Whether coins are in use.").default("true"),
];

/// The files whose keys the calculators use. No name recurs among them, so `--set` takes bare names.
static ECONOMY_FILES: [&FileKind; 4] = [&SPECIAL_ITEMS, &SCRAPPER, &ITEM_SETTINGS, &ECONOMY];

/// The keys of those files that a current release reads.
pub fn setting_keys() -> impl Iterator<Item = &'static Key> {
    ECONOMY_FILES.iter().flat_map(|file| file.keys).filter(|key| !key.is_retired())
}

/// The one of those files that has this key.
pub fn setting_file(name: &str) -> Option<&'static FileKind> {
    ECONOMY_FILES.into_iter().find(|file| Key::find(file.keys, name).is_some())
}

pub fn setting_key(name: &str) -> Option<&'static Key> {
    setting_keys().find(|key| key.name == name)
}

/// The default of a numeric setting.
pub fn default_number(name: &str) -> f64 {
    setting_key(name).map_or(0.0, Key::default_number)
}
