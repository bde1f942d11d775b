//! The keys whose values differ between two versions of a file.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::change::{Change, Subject};
use super::pairs::{Pair, States};
use crate::game::Release;
use crate::game::kinds::{Group, Key, SettingFlag, Syntax, Type, setting};
use crate::server::loot::{Parser, list_key};
use crate::server::{Effective, EnchantmentFile, File, Kind};

/// The server keeps a chest's timers in its file.
const KEPT_BY_THE_SERVER: [&str; 2] = ["restockTime", "restockTimers"];
/// The keys that make a boss run commands. Only `TEST_BOSS` has one when the server writes it.
const COMMAND_KEYS: [&str; 5] = [
    "onSpawnCommands",
    "onDeathCommands",
    "onCombatEnterCommands",
    "onCombatLeaveCommands",
    "eliteScript",
];
const TEST_BOSS: &str = "test_boss.yml";
/// An inherited list with more entries is given by the file that holds it, so no heir repeats it.
const MOST_INHERITED_ENTRIES: usize = 20;

type Fields = [(String, Effective)];

impl States<'_> {
    /// Compares the wanted keys. An absent file counts as an empty one.
    pub(super) fn key_changes(self, pair: Pair, is_wanted: fn(&Key) -> bool) -> Vec<Change> {
        let (site, files) = (self.site(pair), self.files(pair));
        let releases = self.servers.map(|server| server.setup.release());
        let parents = |key: &Key| {
            [0, 1].map(|side| {
                let id =
                    self.servers[side].inherits_from(files[side]?, key.name, &releases[side])?;
                Some(&self.servers[side].files[id].place)
            })
        };
        let is_compared = |key: &Key| {
            // What an heir takes from the same parent as before shows in that parent.
            let has_same_parent = || matches!(parents(key), [Some(old), Some(new)] if old.file_name() == new.file_name());
            is_wanted(key)
                && !KEPT_BY_THE_SERVER.contains(&key.name)
                && releases.iter().all(|release| release.does(key.read))
                && !has_same_parent()
        };
        let values = [0, 1].map(|side| match files[side] {
            Some(file) => self.servers[side].effective(file, &releases[side], &is_compared),
            None => Some(Vec::new()),
        });
        let [Some(old), Some(new)] = values else { return Vec::new() };

        // A key that such a file lacks has a value of that file's own, which we do not hold.
        let is_built_in = self.is_built_in_content(pair);
        let is_generated =
            is_built_in || !matches!(site.kind.table().group, Group::Content | Group::Items);
        let mut changes = Vec::new();
        for (path, written) in side_by_side(&old, &new) {
            if written[0] == written[1] {
                continue;
            }
            let key = site.kind.key(path);
            let defaults = [0, 1].map(|side| {
                let (setup, release) = (&self.servers[side].setup, &releases[side]);
                if site.kind.table().settings().is_some() {
                    return default_setting(site.kind, &site.inner, path, release);
                }
                let shipped = files[side].and_then(|file| {
                    EnchantmentFile::default_of(&file.place, path, setup, release)
                });
                shipped
                    .or_else(|| key.filter(|_| !is_built_in).map(Effective::default_of))
                    .unwrap_or(Effective::Empty)
            });
            let mut values = [0, 1].map(|side| written[side].unwrap_or(&defaults[side]).clone());
            let is_set = key.is_some_and(is_set);
            if values[0].meaning(is_set) == values[1].meaning(is_set) {
                continue;
            }
            for (value, parent) in values.iter_mut().zip(key.map(parents).unwrap_or_default()) {
                if let (Effective::List(entries), Some(parent)) = (&*value, parent)
                    && entries.len() > MOST_INHERITED_ENTRIES
                {
                    *value = Effective::Text(format!("as in {}", parent.inner));
                }
            }
            let may_be_default = is_generated
                && written.contains(&None)
                && defaults.contains(&Effective::Empty)
                && !(site.kind == Kind::Boss && COMMAND_KEYS.contains(&path));
            for (path, values) in innermost_differences(path.to_owned(), values.each_ref()) {
                let change = Change::new(&site, Subject::Key(path), values.map(Effective::clone));
                changes.push(Change { may_be_default, ..change });
            }
        }
        changes
    }

    /// The commands in a new file of a built-in boss, of which the rest may be the server's own.
    pub(super) fn added_commands(self, pair: Pair) -> Vec<Change> {
        match self.files(pair) {
            [None, Some(new)]
                if new.place.kind == Kind::Boss && new.place.file_name() != TEST_BOSS =>
            {
                self.key_changes(pair, |key| COMMAND_KEYS.contains(&key.name))
            }
            _ => Vec::new(),
        }
    }

    /// Compares the item levels that a loot list asks for. The rest of it is compared as drops.
    pub(super) fn item_level_changes(self, pair: Pair) -> Vec<Change> {
        let [Some(old), Some(new)] = self.files(pair) else { return Vec::new() };
        let Some(list) = list_key(new.place.kind) else { return Vec::new() };
        let [old, new] = [(0, old), (1, new)].map(|(side, file)| {
            item_levels(file, Parser::all_of(&self.servers[side].setup.release())[0])
        });
        let value = |levels: &BTreeSet<i32>| match levels.len() {
            0 | 1 => Effective::from(levels.first().copied()),
            _ => Effective::List(levels.iter().map(|&level| level.into()).collect()),
        };
        let mut changes = Vec::new();
        for (name, after) in &new {
            if let Some(before) = old.get(name).filter(|before| *before != after) {
                let subject = Subject::Key(format!("{list}[{name}].itemlevel"));
                changes.push(Change::new(&self.site(pair), subject, [before, after].map(value)));
            }
        }
        changes
    }

    /// Compares the weights of special loot, whose defaults come from the release and not from a key table.
    pub(super) fn special_loot_changes(self) -> Vec<Change> {
        let [old, new] = self.servers.map(|server| server.setup.settings.special_loot().weights);
        let site = self.site_at(Kind::SpecialItems.path());
        let mut changes = Vec::new();
        for (name, after) in &new {
            if let Some((_, before)) = old.iter().find(|(other, _)| other == name) {
                let subject = Subject::Key(format!("{}.{name}", setting::WEIGHTS));
                changes.extend(Change::between(&site, subject, [*before, *after]));
            }
        }
        changes
    }
}

/// What a release writes for a setting that a file lacks. `Empty` if we do not hold it.
fn default_setting(kind: Kind, inner: &str, path: &str, release: &Release) -> Effective {
    let file_name = inner.rsplit('/').next().unwrap_or(inner);
    let Some(table) = kind.settings_in(file_name) else { return Effective::Empty };
    if let Some(setting) = table.find(path) {
        return Effective::default_of(setting.key_if(|before| release.does(before)));
    }
    match path.split_once('.').and_then(|(outer, inner)| Some((table.find(outer)?, inner))) {
        Some((button, "material")) if button.each.is_none() => button.key.default.into(),
        Some((worlds, _)) if worlds.has(SettingFlag::ByWorld) => Effective::Switch(true),
        _ => Effective::Empty,
    }
}

/// Whether the entries of a list count in any order.
fn is_set(key: &Key) -> bool {
    use Syntax::{DamageModifier, Mimic, PowerEntry, SpawnLocation};
    matches!(
        key.value.element(),
        Some(
            Type::Name(_)
                | Type::Choice(_)
                | Type::Special(DamageModifier | Mimic | PowerEntry | SpawnLocation)
        )
    )
}

/// Each key of either section with both its values, in the order of the later section.
fn side_by_side<'a>(
    old: &'a Fields,
    new: &'a Fields,
) -> Vec<(&'a str, [Option<&'a Effective>; 2])> {
    let mut unmatched: FxHashMap<&str, &Effective> =
        old.iter().map(|(key, value)| (&**key, value)).collect();
    let mut rows = Vec::new();
    for (key, value) in new {
        rows.push((&**key, [unmatched.remove(&**key), Some(value)]));
    }
    for (key, value) in old {
        if unmatched.contains_key(&**key) {
            rows.push((&**key, [Some(value), None]));
        }
    }
    rows
}

/// Looks into sections, and lists of them that keep their length, for the very values that differ.
fn innermost_differences(path: String, values: [&Effective; 2]) -> Vec<(String, [&Effective; 2])> {
    let can_look_into = |entries: (&Effective, &Effective)| {
        entries.0 == entries.1 || matches!(entries, (Effective::Section(_), Effective::Section(_)))
    };
    let mut found = Vec::new();
    match values {
        [Effective::List(old), Effective::List(new)]
            if old.len() == new.len() && old.iter().zip(new).all(can_look_into) =>
        {
            for (index, (old, new)) in old.iter().zip(new).enumerate() {
                found.extend(innermost_differences(format!("{path}[{}]", index + 1), [old, new]));
            }
        }
        [Effective::Section(old), Effective::Section(new)] => {
            for (key, values) in side_by_side(old, new) {
                let values = values.map(|value| value.unwrap_or(&Effective::Empty));
                found.extend(innermost_differences(format!("{path}.{key}"), values));
            }
        }
        [old, new] if old.meaning(false) == new.meaning(false) => {}
        _ => found.push((path, values.map(Effective::unmarked))),
    }
    found
}

/// The levels that a file's loot list asks for, by what it gives.
fn item_levels(file: &File, parser: Parser) -> BTreeMap<&str, BTreeSet<i32>> {
    let mut levels: BTreeMap<&str, BTreeSet<i32>> = BTreeMap::new();
    for entry in file.as_content().into_iter().flat_map(|content| &content.loot) {
        if let Some(roll) = entry.reading(parser).roll() {
            levels.entry(entry.subject()).or_default().extend(roll.item_level);
        }
    }
    levels
}
