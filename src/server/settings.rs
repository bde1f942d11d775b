//! `SpecialItemSystems.yml` and the few other settings that concern items.

use rustc_hash::FxHashMap;

use super::Values;
use super::fact::{Fact, Pair, SettingFault};
use super::reader::Reader;
use crate::engine::{ScrapTier, Scrapper, SpecialLoot};
use crate::game::kinds::{Key, Kind, Syntax, Type, setting, setting_keys};
use crate::game::{Era, built_in};
use crate::yaml::{Document, Entry, Node, Span};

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
    numbers: FxHashMap<&'static str, f64>,
    weights: Vec<(&'static str, f64)>,
    /// The server's language is not English.
    pub is_translated: bool,
}

impl Settings {
    pub(super) fn new(era: Era) -> Settings {
        let default = |key: &Key| if key.default.is_empty() { 1.0 } else { key.default_number() };
        let numbers = setting_keys().map(|key| (key.name, default(key))).collect();
        Settings { numbers, weights: built_in::special_loot(era).collect(), is_translated: false }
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

pub(super) fn read(document: &Document, reader: &mut Reader<'_>) -> SettingsRead {
    let (root, keys) = (&document.root, reader.kind.keys());
    let era = reader.release.version.era();
    let is_retired_scrap = |entry: &Entry| entry.key == setting::SCRAP_CHANCE && !era.has_scrap();
    let is_scrapper = reader.kind == Kind::Scrapper;
    reader.read_keys(root, &[], |entry| {
        entry.node.is_null() || (is_scrapper && is_retired_scrap(entry))
    });
    let mut read = SettingsRead::default();
    let values = Values { keys, map: root, release: reader.release };
    for (key, entry) in keys.iter().filter_map(|key| Some((key, values.entry(key.name)?))) {
        read.setting(key, entry, reader, era);
    }
    match reader.kind {
        Kind::Scrapper => {
            // The menu's other keys are not ours to know, but no other one is about a chance.
            for entry in root.present().filter(|entry| entry.key.to_lowercase().contains("chan")) {
                if is_retired_scrap(entry) {
                    reader.note(Fact::Setting(SettingFault::Retired(entry.into())));
                } else if entry.key != setting::SCRAP_CHANCE {
                    reader.note(Fact::UnknownKey { pair: entry.into(), among: keys });
                }
            }
        }
        Kind::ItemSettings => {
            let lines = root.get(setting::LORE_STRUCTURE).and_then(|entry| entry.node.as_list());
            for line in lines.unwrap_or(&[]).iter().filter(|line| line.is_null()) {
                reader.note(Fact::Setting(SettingFault::BlankLoreLine(line.span)));
            }
        }
        Kind::MainSettings => {
            let language = root.get("language").map(|entry| entry.node.to_text().to_lowercase());
            read.is_translated = language.is_some_and(|language| !language.starts_with("english"));
        }
        _ => {}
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

impl SettingsRead {
    fn setting(&mut self, key: &'static Key, entry: &Entry, reader: &mut Reader<'_>, era: Era) {
        let value = match key.value {
            Type::Switch => entry.node.as_bool().map(f64::from),
            Type::Chance | Type::Number => entry.node.as_number(),
            Type::Special(Syntax::Announcement) => {
                if let Some(fault) = announcement_fault(&entry.node) {
                    reader.note(Fact::Setting(fault(entry.into())));
                }
                entry.node.as_bool().map(f64::from)
            }
            Type::Special(Syntax::SpecialLootWeights) => return self.weights(entry, reader, era),
            _ => None,
        };
        self.values.extend(value.map(|value| Override::Setting(key.name, value)));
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
                            reader.check_number(&entry.node, *weight, || entry.into());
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

fn announcement_fault(node: &Node) -> Option<fn(Pair) -> SettingFault> {
    let text = node.to_text();
    let looks_like_switch =
        matches!(text.to_lowercase().as_str(), "true" | "false" | "no" | "off" | "0" | "");
    match text.matches(ITEM_NAME).count() {
        0 if looks_like_switch => Some(SettingFault::AnnouncementSwitch),
        1 if text.ends_with(ITEM_NAME) => Some(SettingFault::EndsInItemName),
        2.. => Some(SettingFault::ItemNameTwice),
        _ => None,
    }
}
