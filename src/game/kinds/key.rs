//! A row of a key table.

use std::ops::RangeInclusive;

use super::{Loss, Type};
use crate::game::Behaviour;

/// One key of a kind of file: its type, its default, and what a mistake in it costs.
pub struct Key {
    pub name: &'static str,
    pub value: Type,
    pub meaning: &'static str,
    /// The releases that read it.
    pub read: Behaviour,
    /// As it would be written; empty for none.
    pub default: &'static str,
    /// A value of the wrong type gives the default, where content usually gets 0 or false.
    pub keeps_default: bool,
    /// What the server does with a value that it cannot use. `None` where its type says it all.
    pub if_lost: Option<Loss>,
    /// The same for one entry of its list.
    pub if_entry_lost: Option<Loss>,
    /// What follows from its absence, where that is more than the default.
    pub if_absent: Option<Loss>,
    /// What to write in its place, once it is retired.
    pub instead: &'static str,
    /// The key that took over its job and its value.
    pub replaced_by: Option<&'static str>,
    /// The releases in which a target's bare type may stand for its section.
    pub bare_target: Option<Behaviour>,
    /// The numbers that it can mean.
    pub range: RangeInclusive<f64>,
    /// The choices that only some releases know.
    pub late_choices: &'static [(&'static str, Behaviour)],
}

impl std::fmt::Debug for Key {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name)
    }
}

impl Key {
    pub const fn new(name: &'static str, value: Type, meaning: &'static str) -> Key {
        let range = match value {
            Type::Chance => 0.0..=1.0,
            _ => f64::NEG_INFINITY..=f64::INFINITY,
        };
        Key {
            name,
            value,
            meaning,
            read: Behaviour::ALWAYS,
            default: "",
            keeps_default: false,
            if_lost: None,
            if_entry_lost: None,
            if_absent: None,
            instead: "",
            replaced_by: None,
            bare_target: None,
            range,
            late_choices: &[],
        }
    }

    pub const fn read(self, read: Behaviour) -> Key {
        Key { read, ..self }
    }

    pub const fn default(self, default: &'static str) -> Key {
        Key { default, ..self }
    }

    pub const fn keeps_default(self) -> Key {
        Key { keeps_default: true, ..self }
    }

    pub const fn at_least(self, least: f64) -> Key {
        self.range(least..=f64::INFINITY)
    }

    pub const fn above_zero(self) -> Key {
        self.at_least(f64::MIN_POSITIVE)
    }

    pub const fn if_lost(self, loss: Loss) -> Key {
        Key { if_lost: Some(loss), ..self }
    }

    pub const fn if_entry_lost(self, loss: Loss) -> Key {
        Key { if_entry_lost: Some(loss), ..self }
    }

    pub const fn if_absent(self, loss: Loss) -> Key {
        Key { if_absent: Some(loss), ..self }
    }

    pub const fn instead(self, instead: &'static str) -> Key {
        Key { instead, ..self }
    }

    pub const fn replaced_by(self, name: &'static str) -> Key {
        Key { replaced_by: Some(name), ..self }
    }

    pub const fn bare_target(self, releases: Behaviour) -> Key {
        Key { bare_target: Some(releases), ..self }
    }

    pub const fn range(self, range: RangeInclusive<f64>) -> Key {
        Key { range, ..self }
    }

    pub const fn late_choices(self, late_choices: &'static [(&'static str, Behaviour)]) -> Key {
        Key { late_choices, ..self }
    }

    pub fn find(keys: &'static [Key], name: &str) -> Option<&'static Key> {
        keys.iter().find(|key| key.name == name)
    }

    pub fn find_any_case(keys: &'static [Key], name: &str) -> Option<&'static Key> {
        keys.iter().find(|key| key.name.eq_ignore_ascii_case(name))
    }

    /// What the server does with a value, or with an element of it, that it cannot use.
    pub fn loss(&self, is_element: bool) -> Loss {
        match is_element {
            true => self.if_entry_lost.unwrap_or(Loss::EntrySkipped),
            false => self.if_lost.unwrap_or(Loss::Ignored),
        }
    }

    /// Whether no current release reads it.
    pub fn is_retired(&self) -> bool {
        self.read.is_over_in(crate::game::PluginVersion::CURRENT)
    }

    /// Its meaning, its default and its releases, for an editor.
    pub fn description(&self) -> String {
        let mut sentences = vec![self.meaning.to_owned()];
        sentences.extend((!self.default.is_empty()).then(|| format!("Default: {}.", self.default)));
        sentences.extend(self.read.since.map(|since| format!("Read from EliteMobs {since} on.")));
        sentences
            .extend(self.read.until.map(|until| format!("Not read from EliteMobs {until} on.")));
        sentences.join(" ")
    }

    /// Its default as a number, with 0 for none. A switch is 0 or 1.
    pub fn default_number(&self) -> f64 {
        if self.default == "true" { 1.0 } else { self.default.parse().unwrap_or(0.0) }
    }

    /// Whether a number is one that the key cannot mean.
    pub fn is_out_of_range(&self, value: f64) -> bool {
        self.range.start().is_finite() && !self.range.contains(&value)
    }
}
