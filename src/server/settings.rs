//! The settings files: what is wrong in them, and the values that the server ends up with.

mod fault;
mod forms;
mod menus;
mod walk;

use std::sync::Arc;

use rustc_hash::FxHashMap;

pub(super) use fault::stops_plugin;
pub use fault::{SettingsMistake, Superseded, Unlisted, doubtful_key};
pub(super) use walk::check;

use super::content::At;
use super::fact::{Fact, Pair, SettingFault};
use super::reader::Reader;
use super::{Effective, Place, Setup, Values};
use crate::engine::{ScrapTier, Scrapper, SpecialLoot};
use crate::game::kinds::settings::setting_file;
use crate::game::kinds::{FileKind, Kind, Type, setting};
use crate::game::{Era, PluginVersion, Release, Releases, built_in};
use crate::yaml::{Entry, Map, Span};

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
#[derive(Debug)]
pub struct SettingsRead {
    path: &'static str,
    root: Arc<Map>,
    /// The special-loot entries that it gives a weight, each with where it is written.
    pub weights: Vec<(&'static str, f64, Span)>,
    is_translated: bool,
}

/// The effective settings.
#[derive(Clone, Debug)]
pub struct Settings {
    version: PluginVersion,
    /// What each file says, by its path. The defaults stay in the key tables.
    written: FxHashMap<&'static str, Arc<Map>>,
    overridden: FxHashMap<SettingId, f64>,
    weights: Vec<(String, f64)>,
    /// The server's language is not English.
    pub is_translated: bool,
}

impl Settings {
    pub(super) fn new(version: PluginVersion) -> Settings {
        Settings {
            version,
            written: FxHashMap::default(),
            overridden: FxHashMap::default(),
            weights: SpecialLoot::new(version.era()).weights,
            is_translated: false,
        }
    }

    pub(super) fn apply(&mut self, read: &SettingsRead) {
        self.written.insert(read.path, read.root.clone());
        for &(entry, weight, _) in &read.weights {
            self.set(&Override::Weight(entry, weight));
        }
        self.is_translated |= read.is_translated;
    }

    pub(super) fn set(&mut self, change: &Override) {
        match *change {
            Override::Setting(name, value) => {
                if let Some(file) = setting_file(name) {
                    self.overridden.insert((file.path, name), value);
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

    /// What a key of one file holds, or else its default on this release. A dot in the name leads
    /// into a section. `None` if the file has no such key.
    pub fn value(&self, file: &'static FileKind, name: &str) -> Option<Effective> {
        let release = Release::new(self.version, Releases::exactly(self.version));
        let key = file.settings()?.find(name)?.key_if(|before| release.does(before));
        if let Some(&number) = self.overridden.get(&(file.path, key.name)) {
            return Some(Effective::Number(number));
        }
        let is_figure = matches!(key.value, Type::Integer | Type::Number | Type::Chance);
        let written = self.written.get(file.path).and_then(|map| {
            let values = Values { table: file, map, release: &release };
            values.effective(name).filter(|_| !is_figure || values.valid_number(name).is_some())
        });
        Some(written.unwrap_or_else(|| Effective::default_of(key)))
    }

    /// A number or a switch of one file. A switch is 0 or 1.
    pub fn number_in(&self, file: Kind, name: &str) -> f64 {
        as_figure(self.value(file.table(), name))
    }

    /// One of the settings of the item economy, by its bare name. A switch is 0 or 1.
    pub fn number(&self, name: &str) -> f64 {
        as_figure(setting_file(name).and_then(|file| self.value(file, name)))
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

fn as_figure(value: Option<Effective>) -> f64 {
    match value {
        Some(Effective::Number(number)) => number,
        Some(Effective::Switch(false)) | None => 0.0,
        // An announcement's text counts as switched on.
        Some(_) => 1.0,
    }
}

/// Checks a settings file against its key table, and keeps what it says.
pub(super) fn read(
    place: &Place,
    root: Map,
    reader: &mut Reader<'_>,
    setup: &Setup,
) -> SettingsRead {
    check(place, &root, reader, setup);
    let (mut weights, mut is_translated) = (Vec::new(), false);
    match reader.kind {
        Kind::SpecialItems => {
            let values = Values::new(reader.kind, &root, reader.release);
            if let Some(section) = values.entry(setting::WEIGHTS).and_then(|e| e.node.as_map()) {
                weights = written_weights(section, setup.era());
            }
        }
        Kind::MainSettings => {
            let language = root.get("language").map(|entry| entry.node.to_text());
            is_translated =
                language.is_some_and(|name| super::translations::language(&name).is_some());
        }
        _ => {}
    }
    SettingsRead { path: reader.kind.path(), root: Arc::new(root), weights, is_translated }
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
