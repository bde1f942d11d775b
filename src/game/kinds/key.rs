//! A row of a key table.

use std::ops::RangeInclusive;

use super::Type;
use crate::game::Behaviour;

pub struct Key {
    pub name: &'static str,
    pub value: Type,
    pub meaning: &'static str,
    /// The releases that read it.
    pub read: Behaviour,
    /// As it would be written; empty for none.
    pub default: &'static str,
    /// What the server does with a value that it cannot use. Empty where its type says it all.
    pub if_lost: &'static str,
    /// The same for one entry of its list.
    pub if_entry_lost: &'static str,
    /// What follows from its absence, where that is more than the default.
    pub if_absent: &'static str,
    /// What to write in its place, once it is retired.
    pub instead: &'static str,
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
            if_lost: "",
            if_entry_lost: "",
            if_absent: "",
            instead: "",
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

    pub const fn if_lost(self, if_lost: &'static str) -> Key {
        Key { if_lost, ..self }
    }

    pub const fn if_entry_lost(self, if_entry_lost: &'static str) -> Key {
        Key { if_entry_lost, ..self }
    }

    pub const fn if_absent(self, if_absent: &'static str) -> Key {
        Key { if_absent, ..self }
    }

    pub const fn instead(self, instead: &'static str) -> Key {
        Key { instead, ..self }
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

    /// What the server does with a value, or with an element of it, that it cannot use.
    pub fn effect(&self, is_element: bool) -> &'static str {
        match if is_element { self.if_entry_lost } else { self.if_lost } {
            "" if is_element => "The server skips this entry.",
            "" => super::outcome::IGNORED,
            effect => effect,
        }
    }

    /// No current release reads it.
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

    /// A switch is 0 or 1.
    pub fn default_number(&self) -> f64 {
        if self.default == "true" { 1.0 } else { self.default.parse().unwrap_or(0.0) }
    }

    /// Whether a number is one that the key cannot mean.
    pub fn is_out_of_range(&self, value: f64) -> bool {
        self.range.start().is_finite() && !self.range.contains(&value)
    }
}
