//! The values that the plugin ends up with. What it loses on the way is noted by the key reader.

use std::borrow::Cow;

use super::keys::at_path;
use crate::game::Release;
use crate::game::kinds::{Key, Type};
use crate::yaml::{Entry, Map, Node};

/// The choices that a release knows.
pub(super) fn choices_in(
    key: &'static Key,
    names: &'static [&'static str],
    release: &Release,
) -> impl Iterator<Item = &'static str> {
    names.iter().copied().filter(move |name| is_known(key, name, release))
}

fn is_known(key: &Key, choice: &str, release: &Release) -> bool {
    key.late_choices.iter().all(|&(name, since)| name != choice || release.does(since))
}

/// A choice is upper-cased and not trimmed.
pub(super) fn choice_of(
    key: &Key,
    names: &'static [&'static str],
    node: &Node,
    release: &Release,
) -> Option<&'static str> {
    let written = node.to_text().to_uppercase();
    let name = names.iter().copied().find(|name| name.eq_ignore_ascii_case(&written));
    name.filter(|name| is_known(key, name, release))
}

/// An entry of a section whose keys ignore case. Of two, the last counts.
pub fn any_case<'a>(map: &'a Map, key: &str) -> Option<&'a Entry> {
    map.entries
        .iter()
        .rev()
        .find(|entry| entry.key.eq_ignore_ascii_case(key) && !entry.node.is_null())
}

/// A section of an item or content file, seen through its key table on one release.
#[derive(Clone, Copy)]
pub struct Values<'a> {
    pub keys: &'static [Key],
    pub map: &'a Map,
    pub release: &'a Release,
}

impl<'a> Values<'a> {
    /// `None` if the key is absent or empty, or if this release does not read it.
    pub fn entry(self, name: &str) -> Option<&'a Entry> {
        let entry = at_path(self.map, name)?;
        self.release.does(Key::find(self.keys, name)?.read).then_some(entry)
    }

    fn default_number(self, name: &str) -> f64 {
        Key::find(self.keys, name).map_or(0.0, Key::default_number)
    }

    /// Anything but a YAML boolean is false.
    pub fn written_switch(self, name: &str) -> Option<bool> {
        self.entry(name).map(|entry| entry.node.as_bool().unwrap_or(false))
    }

    pub fn switch(self, name: &str) -> bool {
        self.written_switch(name).unwrap_or_else(|| self.default_number(name) != 0.0)
    }

    /// Anything but a YAML number is 0.
    pub fn number(self, name: &str) -> f64 {
        let written = self.entry(name).map(|entry| entry.node.as_number().unwrap_or(0.0));
        written.unwrap_or_else(|| self.default_number(name))
    }

    pub fn integer(self, name: &str) -> i32 {
        let written = self.entry(name).map(|entry| entry.node.as_int_value().unwrap_or(0));
        written.unwrap_or_else(|| self.default_number(name) as i32)
    }

    pub fn text(self, name: &str) -> Option<Cow<'a, str>> {
        Some(self.entry(name)?.node.to_text())
    }

    /// `None` if it is absent or no choice.
    pub fn choice(self, name: &str) -> Option<&'static str> {
        let (entry, key) = (self.entry(name)?, Key::find(self.keys, name)?);
        let Type::Choice(names) = key.value else { return None };
        choice_of(key, names, &entry.node, self.release)
    }

    /// Anything but a list is an empty one.
    pub fn list(self, name: &str) -> &'a [Node] {
        self.entry(name).and_then(|entry| entry.node.as_list()).unwrap_or(&[])
    }

    /// The entries that survive in a list of strings.
    pub fn texts(self, name: &str) -> impl Iterator<Item = &'a Node> + use<'a> {
        self.list(name).iter().filter(|node| node.survives_in_string_list())
    }
}
