//! The settings files. Their keys are in `tables/settings-keys.tsv`.

use super::{FileKind, Group, Key, Kind, LazyTables, Link, Loss, Relation, SettingFlag};
use crate::game::Behaviour;
use setting::*;

/// The table knows the settings of these releases, at least in part.
pub const SETTINGS_LISTED: Behaviour = Behaviour::since(8, 3, 4);
/// It has every key and file of these, so any other is one that they do not read.
pub const ALL_KEYS_LISTED: Behaviour = SETTINGS_LISTED.until(10, 8, 0);
/// The table's placeholders are those of these releases.
pub const PLACEHOLDERS_LISTED: Behaviour = Behaviour::since(10, 0, 0);
/// A mob without death messages gets the default ones.
pub const DEFAULT_DEATH_MESSAGES: Behaviour = Behaviour::since(10, 9, 0);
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

pub const RECIPE_FAILS: Loss = Loss::Other(
    "The plugin's start fails at the recipe, and it then skips its saves at shut-down.",
);

/// A power that random elites may roll.
pub static POOLED_POWER: Link =
    Link::new(Relation::Power, Kind::Power, "The server logs it, and no elite rolls this power.")
        .even_if_off();

pub(super) const fn file(
    id: &'static str,
    path: &'static str,
    tables: &'static LazyTables,
) -> FileKind {
    FileKind {
        id,
        group: Group::Settings,
        has_all_keys: false,
        is_sign: false,
        tables: Some(tables),
        ..FileKind::content("settings file", path, &[])
    }
}

pub static SPECIAL_ITEMS: FileKind = FileKind {
    has_all_keys: true,
    is_sign: true,
    telling_keys: &[TICKET_MULTIPLIER, CHALLENGE_CHANCE],
    ..file("settings", "SpecialItemSystems.yml", lazy_tables!())
};
pub static SCRAPPER: FileKind = FileKind {
    is_sign: true,
    telling_keys: &[SCRAP_CHANCE],
    ..file("scrapper", "menus/scrapper_menu.yml", lazy_tables!())
};
pub static ITEM_SETTINGS: FileKind =
    FileKind { is_sign: true, ..file("item-settings", "ItemSettings.yml", lazy_tables!()) };
pub static ECONOMY: FileKind = file("economy", "EconomySettings.yml", lazy_tables!());
pub static MAIN: FileKind = file("main-settings", "config.yml", lazy_tables!());

// These are folders, in which each file has defaults of its own.
pub static MOB_PROPERTIES: FileKind = FileKind {
    noun: "mob type",
    group: Group::Other,
    ..file("mob-properties", "mobproperties", lazy_tables!())
};
pub static SKILL_BONUS: FileKind = FileKind {
    noun: "skill bonus",
    group: Group::Other,
    ..file("skill-bonus", "skillbonuses", lazy_tables!())
};

/// The files whose keys the calculators use by their bare names.
static ECONOMY_FILES: [&FileKind; 4] = [&SPECIAL_ITEMS, &SCRAPPER, &ITEM_SETTINGS, &ECONOMY];

/// The keys of those files that `--set` takes.
pub fn setting_keys() -> impl Iterator<Item = &'static Key> {
    let tables = ECONOMY_FILES.iter().filter_map(|file| file.settings());
    let settings = tables.flat_map(|table| &table.settings);
    settings.filter(|setting| setting.has(SettingFlag::Settable)).map(|setting| setting.key)
}

/// The one of those files that has this key.
pub fn setting_file(name: &str) -> Option<&'static FileKind> {
    ECONOMY_FILES.into_iter().find(|file| Key::find(file.keys(), name).is_some())
}

pub fn setting_key(name: &str) -> Option<&'static Key> {
    setting_keys().find(|key| key.name == name)
}

/// The default of a numeric setting.
pub fn default_number(name: &str) -> f64 {
    setting_key(name).map_or(0.0, Key::default_number)
}
