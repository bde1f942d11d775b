//! Walks a settings file against its table, and hands each value to the key reader.

use std::sync::Arc;

use super::{SettingsMistake, Superseded, Unlisted};
use crate::game::Releases;
use crate::game::kinds::settings::{ALL_KEYS_LISTED, SETTINGS_LISTED};
use crate::game::kinds::{
    Key, Kind, Loss, Setting, SettingFlag, SettingForm, SettingsTable, Type, setting,
};
use crate::server::content::{At, Fault};
use crate::server::fact::{Fact, Pair, SettingFault};
use crate::server::reader::Reader;
use crate::server::values::{at_path, number_of};
use crate::server::{Effective, Place, Setup};
use crate::yaml::{Entry, Map, Node};

/// The state of checking one settings file. More of its methods lie in `forms` and `menus`.
pub(super) struct SettingsWalk<'r, 'a> {
    pub reader: &'r mut Reader<'a>,
    pub table: &'static SettingsTable,
    pub root: &'r Map,
    pub releases: Releases,
}

/// Checks a file whose keys are in the settings table.
pub(in crate::server) fn check(place: &Place, root: &Map, reader: &mut Reader<'_>, setup: &Setup) {
    let (kind, releases) = (reader.kind, setup.releases);
    let Some(table) = kind.settings_in(place.file_name()) else {
        if releases.all(ALL_KEYS_LISTED) && kind != Kind::PotionEffect {
            reader.note(Fact::Setting(SettingFault::Mistake(SettingsMistake::UnlistedFile)));
        }
        return;
    };
    // The plugin leaves the files of older releases behind.
    if !releases.any(table.read) && !kind.is_settings() {
        return;
    }
    reader.minecraft = setup.minecraft;
    let mut walk = SettingsWalk { reader, table, root, releases };
    walk.section(root, "");
    walk.shared_slots();
    let runs_commands = |setting: &Setting| setting.form == SettingForm::Commands;
    if table.settings.iter().any(|setting| runs_commands(setting) && walk.reads(setting.key)) {
        walk.reader.read_commands(root, kind.path());
    }
    if kind == Kind::PeaceBanner {
        walk.recipe();
    }
}

/// Whether a value differs from its key's default. `None` if we cannot tell.
pub(super) fn is_edited(key: &Key, node: &Node) -> Option<bool> {
    match (key.value, Effective::default_of(key)) {
        (_, Effective::Switch(_) | Effective::Number(_)) => {
            Some(number_of(key.value, node).is_some_and(|number| number != key.default_number()))
        }
        (Type::List(_), Effective::List(default)) => {
            let written = node.as_list()?.iter().map(Node::as_number);
            Some(!written.eq(default.iter().map(Effective::as_number)))
        }
        // Of a button we know only the material.
        (Type::Section(_), _) => {
            let material = node.as_map()?.get("material")?;
            (material.node.to_text() != key.default).then_some(true)
        }
        (Type::Switch | Type::Integer | Type::Number | Type::Chance, _) => Some(true),
        _ => None,
    }
}

impl SettingsWalk<'_, '_> {
    pub fn note(&mut self, mistake: SettingsMistake) {
        self.reader.note(Fact::Setting(SettingFault::Mistake(mistake)));
    }

    /// The plugin writes the keys of its own release, so a key that any release of the range reads
    /// counts as read.
    pub fn reads(&self, key: &Key) -> bool {
        self.releases.any(key.read)
    }

    pub fn note_no_section(&mut self, at: At<'_>, loss: Loss) {
        let lost = at.key_loss().with_loss(loss);
        self.reader.note(Fact::Content(Fault::NotASection { pair: at.pair(), lost }));
    }

    /// `section` is the path of the mapping with a final dot, or empty.
    fn section(&mut self, map: &Map, section: &str) {
        let (table, mut unlisted) = (self.table, Vec::new());
        for entry in &map.entries {
            let path = format!("{section}{}", entry.key);
            let (setting, inner) = (table.find(&path), entry.node.as_map());
            let below = path + ".";
            let first_below = || table.names_below(&below).next().map(|(_, key)| key);
            match (setting, inner) {
                (_, Some(inner)) if first_below().is_some() => self.section(inner, &below),
                (Some(setting), _) => self.setting(setting, entry),
                (None, _) if entry.node.is_null() => {}
                (None, _) => match first_below() {
                    Some(key) if self.reads(key) => {
                        let defaults = Loss::Other("The server uses the defaults of this section.");
                        self.note_no_section(At { key, entry, node: &entry.node }, defaults);
                    }
                    Some(_) => {}
                    None => unlisted.push(entry),
                },
            }
        }
        self.note_unlisted(&unlisted, map, section, table.names_below(section));
    }

    /// Notes the entries of a mapping that are none of its `known` names.
    pub fn note_unlisted(
        &mut self,
        entries: &[&Entry],
        map: &Map,
        section: &str,
        known: impl Iterator<Item = (&'static str, &'static Key)>,
    ) {
        // A file that came with a later release proves that release.
        let from = self.releases.from.max(self.table.read.since);
        let releases = Releases { from, to: self.releases.to.map(|to| to.max(from.unwrap_or(to))) };
        if entries.is_empty() || !releases.all(SETTINGS_LISTED) {
            for &entry in entries {
                self.note(SettingsMistake::UnlistedEarly(entry.into()));
            }
            return;
        }
        let is_proved = self.reader.kind.table().has_all_keys || releases.all(ALL_KEYS_LISTED);
        let current = known.filter(|(_, key)| self.reads(key));
        let mut siblings = Vec::from_iter(current.map(|(name, _)| (name, map.get(name).is_some())));
        siblings.sort_unstable();
        siblings.dedup();
        let siblings: Arc<[_]> = siblings.into();
        for &entry in entries {
            if is_proved {
                let section = Type::Section(self.table.keys);
                self.reader.note(Fact::UnknownKey { pair: entry.into(), section });
            }
            let (section, siblings) = (section.to_owned(), siblings.clone());
            let unlisted = Unlisted { pair: entry.into(), section, siblings, is_proved };
            self.note(SettingsMistake::Unlisted(unlisted));
        }
    }

    /// Checks an entry that has a row: whether the server reads it, and then its value.
    fn setting(&mut self, setting: &'static Setting, entry: &Entry) {
        let key = setting.key_if(|before| self.reader.release.does(before));
        let at = At { key, entry, node: &entry.node };
        if entry.node.is_null() {
            if matches!(key.value, Type::Prose) {
                self.reader.check_text(&entry.node);
            }
        } else if self.reads(key) {
            self.value(setting, at);
            let is_idle = setting.has(SettingFlag::Idle) || setting.has(SettingFlag::MenuOnly);
            // Later releases put some of these to use.
            if is_idle
                && !key.default.is_empty()
                && is_edited(key, &entry.node) == Some(true)
                && self.releases.any(ALL_KEYS_LISTED)
            {
                self.note(SettingsMistake::NoEffect(at.pair(), setting));
            }
        } else if !key.read.is_over_in(self.reader.release.version) {
            self.reader.note(Fact::KeyNotYetRead(at.pair()));
        } else if key.name == setting::SCRAP_CHANCE {
            self.reader.note(Fact::Setting(SettingFault::Retired(entry.into())));
        } else if !setting.has(SettingFlag::Record) {
            self.superseded(setting, at);
        }
    }

    fn superseded(&mut self, setting: &'static Setting, at: At<'_>) {
        let is_edited = match (&setting.each, at.node.as_map()) {
            (Some(each), Some(names)) => {
                Some(names.present().any(|name| is_edited(each, &name.node) != Some(false)))
            }
            _ => is_edited(at.key, at.node),
        };
        let successor = at.key.replaced_by.and_then(|name| self.table.find(name));
        let successor = successor.filter(|newer| self.reads(newer.key));
        let written =
            successor.and_then(|newer| Some((newer, at_path(self.root, newer.key.name)?)));
        // A menu keeps the old key beside the new one, which the admin may have set since.
        let is_settled = written.is_some_and(|(newer, entry)| {
            is_edited != Some(true) || self::is_edited(newer.key, &entry.node) == Some(true)
        });
        if is_settled {
            return;
        }
        let takes_the_same = |newer: &&Setting| {
            setting.placeholders().all(|old| newer.placeholders().any(|new| new == old))
                && self.root.written(newer.key.name).is_none()
        };
        let free_successor = successor.filter(takes_the_same).map(|newer| newer.key.name);
        let pair = Pair::of(at.key, at.entry, at.node);
        self.note(SettingsMistake::Superseded(Superseded {
            pair,
            setting,
            is_edited,
            free_successor,
        }));
    }
}
