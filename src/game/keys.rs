//! The keys of item files and of the settings that concern items.
//! The loader, the linter's suggestions and the editor schemas all read these tables.

use super::Era;

pub const ITEM_TYPES: [&str; 4] = ["CUSTOM", "DROPPABLE", "UNIQUE", "CLASS_LOOT"];
pub const SCALABILITIES: [&str; 3] = ["SCALABLE", "LIMITED", "FIXED"];
pub const MAGIC_WEAPON_TYPES: [&str; 2] = ["STAVES", "WANDS"];
pub const CONSUMABLE_TYPES: [&str; 3] = ["unbind", "repair_scrap", "lucky_ticket"];
pub const CONSUMABLE_FIELDS: [&str; 2] = ["type", "tier"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ItemValue {
    Boolean,
    Integer,
    Text,
    Choice(&'static [&'static str]),
    Material,
    Lore,
    Enchantments,
    PotionEffects,
    DropWeight,
    Consumable,
    /// No longer read.
    Retired,
}

#[derive(Debug)]
pub struct ItemKey {
    pub name: &'static str,
    pub value: ItemValue,
    pub since: Era,
    pub meaning: &'static str,
}

const fn key(name: &'static str, value: ItemValue, meaning: &'static str) -> ItemKey {
    ItemKey { name, value, since: Era::Markers, meaning }
}

const fn new_key(name: &'static str, value: ItemValue, meaning: &'static str) -> ItemKey {
    ItemKey { name, value, since: Era::Consumables, meaning }
}

#[rustfmt::skip]
pub static ITEM_KEYS: [ItemKey; 22] = {
    use ItemValue::*;
    [
        key("isEnabled", Boolean, "false switches the item off. Default: true."),
        key("material", Material, "The Minecraft item, such as IRON_SWORD. Default: WOODEN_SWORD."),
        key("name", Text, "The name in game. Put it in quotes if it starts with a colour code."),
        key("lore", Lore, "The lines under the name."),
        key("enchantments", Enchantments, "Entries of the form NAME,level without spaces."),
        key("potionEffects", PotionEffects, "Entries of the form EFFECT,amplifier,self or target,continuous or onHit. Amplifier 0 is level I."),
        key("itemType", Choice(&ITEM_TYPES), "CUSTOM (the default) is sold and drops at random, DROPPABLE only drops, UNIQUE comes only from loot tables."),
        key("scalability", Choice(&SCALABILITIES), "SCALABLE (the default) and LIMITED drop with half of their Minecraft enchantment levels; FIXED keeps all."),
        key("dropWeight", DropWeight, "dynamic, or a weight among the random drops. A number makes the item FIXED."),
        key("level", Integer, "The item's level. Default: 0, which derives it from the item."),
        key("soulbound", Boolean, "false lets players trade the item. Default: true."),
        key("permission", Text, "Only players with this permission get the item."),
        key("showSource", Boolean, "Whether the lore names where the item came from."),
        key("customModelV2", Text, "An item model key in lower case, such as mypack:sword."),
        key("equipmentModelID", Text, "The model key for armour when worn."),
        key("scriptedItem", Text, "A FreeMinecraftModels item id."),
        key("customModelID", Retired, "Not read since EliteMobs 9.2. Use customModelV2."),
        new_key("consumable", Consumable, "From 10.9: makes the item an unbind scroll, repair scrap or a lucky ticket."),
        new_key("weaponType", Choice(&MAGIC_WEAPON_TYPES), "From 10.9: makes the item a magic weapon. Needs FreeMinecraftModels."),
        new_key("fmmItemModel", Text, "From 10.9: a FreeMinecraftModels model id."),
        new_key("proceduralEnchantments", Boolean, "From 10.9: adds random enchantments to each drop."),
        new_key("classLootFamily", Text, "From 10.9: the family of a CLASS_LOOT item, such as TANK_HELMETS."),
    ]
};

/// A file of settings that concern items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingsFile {
    SpecialItems,
    Scrapper,
    Items,
    Economy,
    Main,
}

impl SettingsFile {
    pub const ALL: [SettingsFile; 5] = [
        SettingsFile::SpecialItems,
        SettingsFile::Scrapper,
        SettingsFile::Items,
        SettingsFile::Economy,
        SettingsFile::Main,
    ];

    pub fn path(self) -> &'static str {
        match self {
            SettingsFile::SpecialItems => "SpecialItemSystems.yml",
            SettingsFile::Scrapper => "menus/scrapper_menu.yml",
            SettingsFile::Items => "ItemSettings.yml",
            SettingsFile::Economy => "EconomySettings.yml",
            SettingsFile::Main => "config.yml",
        }
    }
}

/// A setting's kind, with its default.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SettingValue {
    Switch(bool),
    Chance(f64),
    Number(f64),
    Message,
    Weights,
}

#[derive(Debug)]
pub struct SettingKey {
    pub file: SettingsFile,
    pub name: &'static str,
    pub value: SettingValue,
    pub meaning: &'static str,
}

impl SettingKey {
    pub fn is_read_in(&self, era: Era) -> bool {
        match self.name {
            setting::SCRAP_CHANCE => era.has_scrap(),
            setting::REPAIR_COST | setting::ECONOMY => !era.has_scrap(),
            name => !era.has_scrap() || !name.starts_with(setting::SCRAP_VALUE),
        }
    }
}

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

#[rustfmt::skip]
pub static SETTING_KEYS: [SettingKey; 22] = {
    use {SettingValue::*, SettingsFile::*, setting::*};
    const fn key(file: SettingsFile, name: &'static str, value: SettingValue, meaning: &'static str) -> SettingKey {
        SettingKey { file, name, value, meaning }
    }
    [
        key(SpecialItems, SPECIAL_LOOT, Switch(true), "Whether custom bosses drop books and tickets."),
        key(SpecialItems, BOSS_CHANCE, Chance(0.1), "The first special-loot roll, for custom bosses with a healthMultiplier above 1."),
        key(SpecialItems, NORMAL_CHANCE, Chance(0.01), "The second special-loot roll, for every custom boss."),
        key(SpecialItems, WEIGHTS, Weights, "Relative weights of a fixed list of items. Added entries are ignored; 0 stops a drop."),
        key(SpecialItems, TICKET_MULTIPLIER, Number(2.0), "A lucky ticket multiplies the chance of success by this."),
        key(SpecialItems, CRITICAL_CHANCE, Chance(0.01), "The share of unsuccessful attempts that destroy the item."),
        key(SpecialItems, CHALLENGE_CHANCE, Chance(0.3), "The share of the remaining attempts that start a boss fight."),
        key(SpecialItems, CHALLENGE_LOSS, Chance(0.1), "The chance that a lost fight destroys the item."),
        key(SpecialItems, "insufficientFundsMessage", Message, "Shown without enough coins. Takes $price, $currencyName, $itemName and $currentAmount."),
        key(SpecialItems, "newFundsMessage", Message, "Shown after paying. Takes $price, $currencyName and $currentAmount."),
        key(SpecialItems, SUCCESS_ANNOUNCEMENT, Message, "Broadcast on success above weight 10; false switches all three broadcasts off. Must not end in $itemName."),
        key(SpecialItems, "challengeAnnouncement", Message, "Broadcast when a challenge begins. Must not end in $itemName."),
        key(SpecialItems, "criticalFailureAnnouncement", Message, "Broadcast when an item is destroyed. Must not end in $itemName."),
        key(Scrapper, SCRAP_CHANCE, Chance(0.75), "The chance of one scrap for each item handed in."),
        key(Items, ELITE_ENCHANTMENTS, Switch(true), "Whether levels above the vanilla maximum become an elite bonus."),
        key(Items, REPAIR_COST, Number(1.0), "Coins for each item level of a full repair."),
        key(Items, "retiredScrapCoinValue.tiny", Number(5.0), "Coins for one tier 1 scrap."),
        key(Items, "retiredScrapCoinValue.small", Number(30.0), "Coins for one tier 2 scrap."),
        key(Items, "retiredScrapCoinValue.medium", Number(80.0), "Coins for one tier 3 scrap."),
        key(Items, "retiredScrapCoinValue.large", Number(150.0), "Coins for one tier 4 scrap."),
        key(Items, "retiredScrapCoinValue.huge", Number(225.0), "Coins for one tier 5 scrap."),
        key(Economy, ECONOMY, Switch(true), "Whether coins are in use."),
    ]
};

pub fn setting_key(name: &str) -> Option<&'static SettingKey> {
    SETTING_KEYS.iter().find(|key| key.name == name)
}

/// The default of a numeric setting.
pub fn default_number(name: &str) -> f64 {
    match setting_key(name).map(|key| key.value) {
        Some(SettingValue::Chance(default) | SettingValue::Number(default)) => default,
        _ => 0.0,
    }
}
