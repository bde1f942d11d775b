//! The keys whose values differ between two versions of a file.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::effect::{Effect, Subject};
use super::pairs::{Pair, States};
use super::values::{Reading, Section, loose, number};
use crate::game::kinds::{Group, Key, Syntax, Type, setting};
use crate::server::loot::{Parser, list_key};
use crate::server::{File, Kind};

/// Whether a key makes a boss run commands, which a built-in boss does not do by default.
fn runs_commands(kind: Kind, key: &str) -> bool {
    const KEYS: [&str; 5] = [
        "onSpawnCommands",
        "onDeathCommands",
        "onCombatEnterCommands",
        "onCombatLeaveCommands",
        "eliteScript",
    ];
    kind == Kind::Boss && KEYS.contains(&key)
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

fn have_same_entries(lists: [&Value; 2]) -> bool {
    let sorted = |list: &Value| {
        let mut list = list.clone();
        list.sort_all_objects();
        let mut entries: Vec<String> = list.as_array()?.iter().map(Value::to_string).collect();
        entries.sort();
        Some(entries)
    };
    matches!(lists.map(sorted), [Some(old), Some(new)] if old == new)
}

/// In the order of the later one.
fn keys_of<'a>(old: &'a Section, new: &'a Section) -> impl Iterator<Item = &'a String> {
    new.keys().chain(old.keys().filter(|key| !new.contains_key(*key)))
}

/// Within sections, and lists of them that keep their length, names the very values that differ.
fn narrow(path: String, values: [&Value; 2], found: &mut dyn FnMut(String, [&Value; 2])) {
    let are_sections =
        |(old, new): (&Value, &Value)| old == new || (old.is_object() && new.is_object());
    match values {
        [old, new] if old == new => {}
        [Value::Array(old), Value::Array(new)]
            if old.len() == new.len() && old.iter().zip(new).all(are_sections) =>
        {
            for (index, (old, new)) in old.iter().zip(new).enumerate() {
                narrow(format!("{path}[{}]", index + 1), [old, new], found);
            }
        }
        [Value::Object(old), Value::Object(new)] => {
            for key in keys_of(old, new) {
                narrow(format!("{path}.{key}"), values.map(|side| &side[key]), found);
            }
        }
        _ => found(path, values),
    }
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

impl States<'_> {
    /// An absent file counts as an empty one, and one that does not parse gives nothing.
    pub(super) fn key_effects(self, pair: Pair, is_skipped: fn(&Key) -> bool) -> Vec<Effect> {
        let (site, files) = (self.site(pair), self.files(pair));
        let kind = site.kind;
        let readings = self.servers.map(|server| Reading {
            kind,
            server,
            release: server.setup.release(),
            is_skipped,
        });
        let values = [0, 1].map(|side| {
            files[side].map_or(Some(Section::new()), |file| readings[side].values(file))
        });
        let [Some(old), Some(new)] = &values else { return Vec::new() };
        // A key that such a file lacks has a value of that file's own, which we do not hold.
        let is_built_in = self.is_built_in_content(pair);
        let is_generated =
            is_built_in || !matches!(kind.table().group, Group::Content | Group::Items);
        let mut effects = Vec::new();
        for path in keys_of(old, new) {
            let key = kind.key(path);
            let default =
                key.filter(|_| !is_built_in).map_or(Value::Null, |key| loose(key.default));
            let values = [old, new].map(|section| section.get(path).unwrap_or(&default));
            if key.is_some_and(|key| {
                readings.iter().any(|reading| !reading.reads(key))
                    || (is_set(key) && have_same_entries(values))
            }) {
                continue;
            }
            let is_unwritten = [old, new].iter().any(|section| !section.contains_key(path));
            let may_be_default =
                is_generated && is_unwritten && default.is_null() && !runs_commands(kind, path);
            narrow(path.clone(), values, &mut |path, values| {
                let effect =
                    Effect::new(site.clone(), Subject::Key(path), values.map(Value::clone));
                effects.push(Effect { may_be_default, ..effect });
            });
        }
        effects
    }

    /// The commands in a built-in boss's file that is new, and so may else be the server's own.
    pub(super) fn added_commands(self, pair: Pair) -> Vec<Effect> {
        /// The one exception: the server writes it with a command.
        const TEST_BOSS: &str = "test_boss.yml";
        if pair[0].is_some() || self.place(pair).is_none_or(|place| place.file_name() == TEST_BOSS)
        {
            return Vec::new();
        }
        let mut effects = self.key_effects(pair, |key| !runs_commands(Kind::Boss, key.name));
        effects.retain(|effect| effect.site.kind == Kind::Boss);
        effects
    }

    /// All else about a loot list is compared by what it gives.
    pub(super) fn item_level_effects(self, pair: Pair) -> Vec<Effect> {
        let [Some(old), Some(new)] = self.files(pair) else { return Vec::new() };
        let Some(list) = list_key(new.place.kind) else { return Vec::new() };
        let [old, new] = [(0, old), (1, new)].map(|(side, file)| {
            item_levels(file, Parser::all_of(&self.servers[side].setup.release())[0])
        });
        let value = |levels: &BTreeSet<i32>| {
            if levels.len() > 1 { json!(levels) } else { json!(levels.first()) }
        };
        let effect = |(name, levels): (&&str, _)| {
            let subject = || Subject::Key(format!("{list}[{name}].itemlevel"));
            Effect::between(|| self.site(pair), subject, [old.get(name)?, levels].map(value))
        };
        new.iter().filter_map(effect).collect()
    }

    /// The defaults of these weights come from the release, and not from a key table.
    pub(super) fn special_loot_effects(self) -> Vec<Effect> {
        let [old, new] = self.servers.map(|server| server.setup.settings.special_loot().weights);
        let effect = |(name, weight): &(String, f64)| {
            let (_, before) = old.iter().find(|(other, _)| other == name)?;
            Effect::between(
                || self.site_at(Kind::SpecialItems.path()),
                || Subject::Key(format!("{}.{name}", setting::WEIGHTS)),
                [*before, *weight].map(number),
            )
        };
        new.iter().filter_map(effect).collect()
    }
}
