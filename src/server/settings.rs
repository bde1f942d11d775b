//! `SpecialItemSystems.yml` and the few other settings that concern items.

use rustc_hash::FxHashMap;

use super::content::At;
use super::fact::{Fact, Pair, SettingFault};
use super::reader::Reader;
use super::{Effective, Values};
use crate::engine::{ScrapTier, Scrapper, SpecialLoot};
use crate::game::kinds::settings::setting_file;
use crate::game::kinds::{FileKind, Key, Kind, setting};
use crate::game::{Era, built_in};
use crate::yaml::{Document, Entry, Map, Span};

const ITEM_NAME: &str = "$itemName";

/// A value that the user gives in place of a file's. A switch is 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Override {
    Setting(&'static str, f64),
    /// An entry of `enchantedBookWeightedDropChance`.
    Weight(&'static str, f64),
}

/// The path of a settings file, and a key in it. Many names recur from file to file.
type SettingId = (&'static str, &'static str);

/// What one settings file says.
#[derive(Debug, Default)]
pub struct SettingsRead {
    values: Vec<(SettingId, Effective)>,
    /// The special-loot entries that it gives a weight, each with where it is written.
    pub weights: Vec<(&'static str, f64, Span)>,
    is_translated: bool,
}

/// The effective settings.
#[derive(Clone, Debug)]
pub struct Settings {
    /// Only what is written or overridden. The defaults stay in the key tables.
    values: FxHashMap<SettingId, Effective>,
    weights: Vec<(String, f64)>,
    /// The server's language is not English.
    pub is_translated: bool,
}

impl Settings {
    pub(super) fn new(era: Era) -> Settings {
        let weights = SpecialLoot::new(era).weights;
        Settings { values: FxHashMap::default(), weights, is_translated: false }
    }

    pub(super) fn apply(&mut self, read: &SettingsRead) {
        self.values.extend(read.values.iter().cloned());
        for &(entry, weight, _) in &read.weights {
            self.set(&Override::Weight(entry, weight));
        }
        self.is_translated |= read.is_translated;
    }

    pub(super) fn set(&mut self, change: &Override) {
        match *change {
            Override::Setting(name, value) => {
                if let Some(file) = setting_file(name) {
                    self.values.insert((file.path, name), Effective::Number(value));
                }
            }
            Override::Weight(entry, value) => {
                if let Some((_, weight)) = self.weights.iter_mut().find(|(name, _)| *name == entry)
                {
                    *weight = value;
                }
            }
        }
    }

    /// What a key of one file holds, or else its default. `None` if the file has no such key.
    pub fn value(&self, file: &FileKind, name: &str) -> Option<Effective> {
        let key = Key::find(file.keys, name)?;
        let written = self.values.get(&(file.path, key.name)).cloned();
        Some(written.unwrap_or_else(|| Effective::default_of(key)))
    }

    /// One of the settings of the item economy, by its bare name. A switch is 0 or 1.
    pub fn number(&self, name: &str) -> f64 {
        match setting_file(name).and_then(|file| self.value(file, name)) {
            Some(Effective::Number(number)) => number,
            Some(Effective::Switch(false)) | None => 0.0,
            // An announcement's text counts as switched on.
            Some(_) => 1.0,
        }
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
            weights: self.weights.clone(),
        }
    }

    /// Whether the special-loot roll can pick the item with this file name.
    pub fn drops_as_special_loot(&self, file_name: &str) -> bool {
        let is_entry = |(key, weight): &(String, f64)| {
            file_name.strip_suffix(".yml") == Some(key.as_str()) && SpecialLoot::can_pick(*weight)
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

/// Checks a settings file against its key table, and keeps the values of its keys.
pub(super) fn read(document: &Document, reader: &mut Reader<'_>) -> SettingsRead {
    let (root, era) = (&document.root, reader.release.version.era());
    let values = Values::new(reader.kind, root, reader.release);
    let is_retired_scrap = |entry: &Entry| entry.key == setting::SCRAP_CHANCE && !era.has_scrap();
    let is_scrapper = reader.kind == Kind::Scrapper;
    reader.read_keys(values, &[], |entry| {
        entry.node.is_null() || (is_scrapper && is_retired_scrap(entry))
    });
    let mut read = SettingsRead::default();
    for key in values.table.keys {
        if let Some(value) = values.effective(key.name) {
            read.values.push(((values.table.path, key.name), value));
        }
    }
    match reader.kind {
        Kind::SpecialItems => {
            if let Some(section) = values.entry(setting::WEIGHTS).and_then(|e| e.node.as_map()) {
                read.weights = written_weights(section, era);
            }
        }
        Kind::Scrapper => {
            // The menu's other keys are not ours to know, but no other one is about a chance.
            for entry in root.present().filter(|entry| entry.key.to_lowercase().contains("chan")) {
                if is_retired_scrap(entry) {
                    reader.note(Fact::Setting(SettingFault::Retired(entry.into())));
                } else if entry.key != setting::SCRAP_CHANCE {
                    let section = crate::game::kinds::Type::Section(values.table.keys);
                    reader.note(Fact::UnknownKey { pair: entry.into(), section });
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

/// The entry that is written as `name.yml: 5`, which YAML reads as a section with the key `yml`.
fn with_extension(entry: &Entry) -> Option<&Entry> {
    entry.node.as_map()?.get("yml")
}

/// The weights that a section gives to the plugin's own entries. A wrong type gives the default.
fn written_weights(section: &Map, era: Era) -> Vec<(&'static str, f64, Span)> {
    let written = |(name, default)| {
        let entry = section.get(name).filter(|entry| with_extension(entry).is_none())?;
        Some((name, entry.node.as_number().unwrap_or(default), entry.span()))
    };
    built_in::special_loot(era).filter_map(written).collect()
}

impl Reader<'_> {
    pub(super) fn special_loot_weights(&mut self, at: At<'_>) {
        let Some(section) = at.node.as_map() else {
            return self.note(Fact::Setting(SettingFault::BadLootWeight(at.entry.into())));
        };
        let mut weights: Vec<_> = built_in::special_loot(self.release.version.era()).collect();
        for entry in section.present() {
            let known = weights.iter_mut().find(|(name, _)| *name == entry.key);
            let fault = match (with_extension(entry), known) {
                (Some(inner), _) => {
                    let key = format!("{}.yml", entry.key);
                    SettingFault::UnknownLootKey(Pair { key, ..inner.into() })
                }
                (None, Some((_, weight))) => {
                    let Some(written) = entry.node.as_number() else {
                        self.note(Fact::NotANumber { pair: entry.into(), used: *weight });
                        continue;
                    };
                    *weight = written;
                    if written == 0.0 || SpecialLoot::can_pick(written) {
                        self.check_number(&entry.node, written, || entry.into());
                        continue;
                    }
                    SettingFault::BadLootWeight(entry.into())
                }
                _ if entry.key == "elite_scrap_huge" => SettingFault::Retired(entry.into()),
                _ => SettingFault::UnknownLootKey(entry.into()),
            };
            self.note(Fact::Setting(fault));
        }
        if weights.iter().all(|&(_, weight)| weight == 0.0) {
            self.note(Fact::Setting(SettingFault::NoLootWeight(at.entry.key_span)));
        }
    }

    pub(super) fn announcement(&mut self, at: At<'_>) {
        let text = at.node.to_text();
        let looks_like_switch =
            matches!(text.to_lowercase().as_str(), "true" | "false" | "no" | "off" | "0" | "");
        let fault = match text.matches(ITEM_NAME).count() {
            0 if looks_like_switch => SettingFault::AnnouncementSwitch,
            1 if text.ends_with(ITEM_NAME) => SettingFault::EndsInItemName,
            2.. => SettingFault::ItemNameTwice,
            _ => return,
        };
        self.note(Fact::Setting(fault(at.entry.into())));
    }
}
