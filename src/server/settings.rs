//! `SpecialItemSystems.yml` and the few other settings that concern items.

use rustc_hash::FxHashMap;

use super::fact::{Fact, Pair, SettingFault};
use super::values::Reader;
use crate::engine::{Enchanter, ScrapTier, Scrapper, SpecialLoot};
use crate::game::keys::{SETTING_KEYS, SettingKey, SettingValue, SettingsFile, setting};
use crate::game::{Era, built_in};
use crate::yaml::{Entry, Map, Node, Span};

const ITEM_NAME: &str = "$itemName";

/// One setting's effective value. A switch is 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Override {
    Setting(&'static str, f64),
    /// An entry of `enchantedBookWeightedDropChance`.
    Weight(&'static str, f64),
}

/// What one settings file says.
#[derive(Debug, Default)]
pub struct SettingsRead {
    values: Vec<Override>,
    /// Where each special-loot entry is written.
    pub weight_spans: Vec<(&'static str, Span)>,
    is_translated: bool,
}

/// The effective settings.
#[derive(Clone, Debug)]
pub struct Settings {
    era: Era,
    numbers: FxHashMap<&'static str, f64>,
    weights: Vec<(&'static str, f64)>,
    /// The server's language is not English.
    pub is_translated: bool,
}

impl Settings {
    pub(super) fn new(era: Era) -> Settings {
        let default = |key: &SettingKey| match key.value {
            SettingValue::Chance(value) | SettingValue::Number(value) => value,
            SettingValue::Switch(on) => on.into(),
            SettingValue::Message | SettingValue::Weights => 1.0,
        };
        let numbers = SETTING_KEYS.iter().map(|key| (key.name, default(key))).collect();
        Settings {
            era,
            numbers,
            weights: built_in::special_loot(era).collect(),
            is_translated: false,
        }
    }

    pub(super) fn apply(&mut self, read: &SettingsRead) {
        read.values.iter().for_each(|value| self.set(value));
        self.is_translated |= read.is_translated;
    }

    pub(super) fn set(&mut self, change: &Override) {
        match *change {
            Override::Setting(name, value) => drop(self.numbers.insert(name, value)),
            Override::Weight(key, value) => {
                self.weights.iter_mut().filter(|entry| entry.0 == key).for_each(|e| e.1 = value);
            }
        }
    }

    pub fn number(&self, name: &str) -> f64 {
        self.numbers.get(name).copied().unwrap_or(0.0)
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.number(name) != 0.0
    }

    pub fn enchanter(&self) -> Enchanter {
        Enchanter::from_settings(self.era, |name| self.number(name))
    }

    pub fn scrapper(&self) -> Scrapper {
        Scrapper { scrap_chance: self.number(setting::SCRAP_CHANCE) }
    }

    /// With every entry, whether or not its item loads.
    pub fn special_loot(&self) -> SpecialLoot {
        SpecialLoot {
            enabled: self.is_on(setting::SPECIAL_LOOT),
            boss_chance: self.number(setting::BOSS_CHANCE),
            normal_chance: self.number(setting::NORMAL_CHANCE),
            weights: self.weights.iter().map(|&(key, weight)| (key.to_owned(), weight)).collect(),
        }
    }

    /// Whether the special-loot roll can pick the item with this file name.
    pub fn drops_as_special_loot(&self, file_name: &str) -> bool {
        let is_entry = |&(key, weight): &(&str, f64)| {
            file_name.strip_suffix(".yml") == Some(key) && SpecialLoot::can_pick(weight)
        };
        self.is_on(setting::SPECIAL_LOOT) && self.weights.iter().any(is_entry)
    }

    /// The coins for each item level of a repair, once scrap is retired.
    pub fn repair_cost_per_level(&self) -> f64 {
        if self.is_on(setting::ECONOMY) { self.number(setting::REPAIR_COST) } else { 0.0 }
    }

    /// What this much scrap is exchanged for, once it is retired.
    pub fn retired_scrap_coins(&self, tier: ScrapTier, amount: i32) -> u32 {
        let size = built_in::SCRAP_SIZES[tier.number() as usize - 1];
        crate::engine::retired_scrap_coins(
            self.number(&format!("{}.{size}", setting::SCRAP_VALUE)),
            amount,
        )
    }
}

fn at_path<'a>(root: &'a Map, path: &str) -> Option<&'a Entry> {
    match path.split_once('.') {
        Some((section, key)) => root.get(section)?.node.as_map()?.get(key),
        None => root.get(path),
    }
}

pub(super) fn read(
    file: SettingsFile,
    root: &Map,
    reader: &mut Reader<'_>,
    era: Era,
) -> SettingsRead {
    let mut read = SettingsRead::default();
    let keys = || SETTING_KEYS.iter().filter(|key| key.file == file);
    for (key, entry) in keys().filter_map(|key| Some((key, at_path(root, key.name)?))) {
        if key.is_read_in(era) {
            read.setting(key, entry, reader, era);
        } else if !era.has_scrap() {
            reader.note(Fact::Setting(SettingFault::Retired(entry.into())));
        }
    }
    match file {
        SettingsFile::SpecialItems => {
            for entry in root.present().filter(|entry| keys().all(|key| key.name != entry.key)) {
                reader.note(Fact::Setting(SettingFault::UnknownKey(entry.into())));
            }
        }
        SettingsFile::Scrapper => {
            // The menu's other keys are not ours to know, but no other one is about a chance.
            let is_near = |entry: &&Entry| entry.key.to_lowercase().contains("chan");
            for entry in root.present().filter(is_near).filter(|e| e.key != setting::SCRAP_CHANCE) {
                reader.note(Fact::Setting(SettingFault::UnknownKey(entry.into())));
            }
        }
        SettingsFile::Items => {
            let lines = root.get(setting::LORE_STRUCTURE).and_then(|entry| entry.node.as_list());
            for line in lines.unwrap_or(&[]).iter().filter(|line| line.is_null()) {
                reader.note(Fact::Setting(SettingFault::BlankLoreLine(line.span)));
            }
        }
        SettingsFile::Main => {
            let language = root.get("language").map(|entry| entry.node.to_text().to_lowercase());
            read.is_translated = language.is_some_and(|language| !language.starts_with("english"));
        }
        SettingsFile::Economy => {}
    }
    read
}

/// In settings files, a value of the wrong type gives the default.
fn number(entry: &Entry, default: f64, reader: &mut Reader<'_>) -> f64 {
    let Some(value) = entry.node.as_number() else {
        reader.note(Fact::NotANumber { pair: entry.into(), used: default });
        return default;
    };
    value
}

/// Whether a value is one that the setting cannot mean.
pub fn is_out_of_range(key: &SettingKey, value: f64) -> bool {
    match key.value {
        SettingValue::Chance(_) => !(0.0..=1.0).contains(&value),
        _ => key.name == setting::TICKET_MULTIPLIER && !(1.0..f64::INFINITY).contains(&value),
    }
}

impl SettingsRead {
    fn setting(
        &mut self,
        key: &'static SettingKey,
        entry: &Entry,
        reader: &mut Reader<'_>,
        era: Era,
    ) {
        let value = match key.value {
            SettingValue::Switch(default) => f64::from(entry.node.as_bool().unwrap_or_else(|| {
                reader.note(Fact::NotABoolean { pair: entry.into(), used: default });
                default
            })),
            SettingValue::Chance(default) | SettingValue::Number(default) => {
                let value = number(entry, default, reader);
                if is_out_of_range(key, value) {
                    reader.note(Fact::Setting(SettingFault::OutOfRange {
                        key,
                        pair: entry.into(),
                        value,
                    }));
                } else if entry.node.as_number().is_some() {
                    reader.check_number(entry, value);
                }
                value
            }
            SettingValue::Message => {
                if let Some(fault) = message_fault(key, &entry.node) {
                    reader.note(Fact::Setting(fault(entry.into())));
                }
                f64::from(entry.node.as_bool() != Some(false))
            }
            SettingValue::Weights => return self.weights(entry, reader, era),
        };
        self.values.push(Override::Setting(key.name, value));
    }

    fn weights(&mut self, section: &Entry, reader: &mut Reader<'_>, era: Era) {
        let Some(map) = section.node.as_map() else {
            return reader.note(Fact::Setting(SettingFault::BadLootWeight(section.into())));
        };
        let mut weights: Vec<(&'static str, f64)> = built_in::special_loot(era).collect();
        for entry in map.present() {
            // `name.yml: 5` is a section `name` with the key `yml`.
            let with_extension = entry.node.as_map().and_then(|inner| inner.get("yml"));
            let known = weights.iter_mut().find(|(key, _)| *key == entry.key);
            let fault = match (with_extension, known) {
                (Some(inner), _) => SettingFault::UnknownLootKey(Pair {
                    key: format!("{}.yml", entry.key),
                    ..inner.into()
                }),
                (None, Some((key, weight))) => {
                    *weight = number(entry, *weight, reader);
                    self.values.push(Override::Weight(key, *weight));
                    self.weight_spans.push((key, entry.span()));
                    if *weight == 0.0 || SpecialLoot::can_pick(*weight) {
                        if entry.node.as_number().is_some() {
                            reader.check_number(entry, *weight);
                        }
                        continue;
                    }
                    SettingFault::BadLootWeight(entry.into())
                }
                _ if entry.key == "elite_scrap_huge" => SettingFault::Retired(entry.into()),
                _ => SettingFault::UnknownLootKey(entry.into()),
            };
            reader.note(Fact::Setting(fault));
        }
        if weights.iter().all(|&(_, weight)| weight == 0.0) {
            reader.note(Fact::Setting(SettingFault::NoLootWeight(section.key_span)));
        }
    }
}

fn message_fault(key: &SettingKey, node: &Node) -> Option<fn(Pair) -> SettingFault> {
    let text = node.to_text();
    let looks_like_switch =
        matches!(text.to_lowercase().as_str(), "true" | "false" | "no" | "off" | "0" | "");
    match text.matches(ITEM_NAME).count() {
        _ if !key.name.ends_with("Announcement") => None,
        0 if looks_like_switch => Some(SettingFault::AnnouncementSwitch),
        1 if text.ends_with(ITEM_NAME) => Some(SettingFault::EndsInItemName),
        2.. => Some(SettingFault::ItemNameTwice),
        _ => None,
    }
}
