//! The values that the plugin ends up with. What it loses on the way is noted by the key reader.

mod effective;

use std::borrow::Cow;

pub use effective::Effective;

use super::content::Location;
use crate::game::Release;
use crate::game::kinds::{FileKind, Key, Kind, Type};
use crate::yaml::{Entry, Map, Node};

/// An entry of a section, by a key in which each dot leads one level down.
pub(super) fn at_path<'a>(mut map: &'a Map, mut path: &str) -> Option<&'a Entry> {
    while let Some(dot) = path.bytes().position(|byte| byte == b'.') {
        map = map.get(&path[..dot])?.node.as_map()?;
        path = &path[dot + 1..];
    }
    map.get(path)
}

/// The number that a switch or a numeric key gets from a value; `None` for a wrong type.
pub(super) fn number_of(wanted: Type, node: &Node) -> Option<f64> {
    match wanted {
        Type::Integer => node.as_int_value().map(f64::from),
        Type::Number | Type::Chance => node.as_number(),
        // A switch, also one that is not checked, such as a quest's `isEnabled`.
        _ => node.as_bool().map(f64::from),
    }
}

/// What a value of the wrong type gives: the default in settings, and elsewhere 0 or false.
pub(super) fn fallback(table: &FileKind, key: &Key) -> f64 {
    if table.defaults_if_mistyped() || key.keeps_default { key.default_number() } else { 0.0 }
}

/// The choices that a release knows.
pub(super) fn choices_in(
    key: &'static Key,
    names: &'static [&'static str],
    release: &Release,
) -> impl Iterator<Item = &'static str> {
    names.iter().copied().filter(move |name| knows_choice(key, name, release))
}

/// Whether a release has one of a key's choices yet.
pub(super) fn knows_choice(key: &Key, choice: &str, release: &Release) -> bool {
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
    name.filter(|name| knows_choice(key, name, release))
}

/// An entry of a section whose keys ignore case. Of two, the last counts.
pub fn any_case<'a>(map: &'a Map, key: &str) -> Option<&'a Entry> {
    map.entries
        .iter()
        .rev()
        .find(|entry| entry.key.eq_ignore_ascii_case(key) && !entry.node.is_null())
}

/// The top level of a file, seen through its key table on one release.
#[derive(Clone, Copy)]
pub struct Values<'a> {
    pub table: &'static FileKind,
    pub map: &'a Map,
    pub release: &'a Release,
}

impl<'a> Values<'a> {
    pub fn new(kind: Kind, map: &'a Map, release: &'a Release) -> Values<'a> {
        Values { table: kind.table(), map, release }
    }

    /// `None` if the key is absent or empty, or if this release does not read it.
    pub fn entry(self, name: &str) -> Option<&'a Entry> {
        self.row_and_entry(name).map(|(_, entry)| entry)
    }

    fn row_and_entry(self, name: &str) -> Option<(&'static Key, &'a Entry)> {
        let entry = at_path(self.map, name)?;
        let key = Key::find(self.table.keys(), name)?;
        self.release.does(key.read).then_some((key, entry))
    }

    /// The number that a written switch or numeric key ends up with. A switch is 0 or 1.
    pub fn written_number(self, name: &str) -> Option<f64> {
        let (key, entry) = self.row_and_entry(name)?;
        Some(number_of(key.value, &entry.node).unwrap_or_else(|| fallback(self.table, key)))
    }

    /// The same, with the default for a key that is not written.
    pub fn number(self, name: &str) -> f64 {
        let default = || Key::find(self.table.keys(), name).map_or(0.0, Key::default_number);
        self.written_number(name).unwrap_or_else(default)
    }

    pub fn integer(self, name: &str) -> i32 {
        self.number(name) as i32
    }

    pub fn written_switch(self, name: &str) -> Option<bool> {
        self.written_number(name).map(|number| number != 0.0)
    }

    pub fn switch(self, name: &str) -> bool {
        self.number(name) != 0.0
    }

    /// The number of a switch or numeric key that is written, and with the right type.
    pub fn valid_number(self, name: &str) -> Option<f64> {
        let (key, entry) = self.row_and_entry(name)?;
        number_of(key.value, &entry.node)
    }

    pub fn text(self, name: &str) -> Option<Cow<'a, str>> {
        Some(self.entry(name)?.node.to_text())
    }

    /// `None` if it is absent or no choice.
    pub fn choice(self, name: &str) -> Option<&'static str> {
        let (key, entry) = self.row_and_entry(name)?;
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

    /// The places that the plugin can read under a key, which may hold one or a list of them.
    pub fn locations(self, name: &str) -> impl Iterator<Item = (&'a Node, Location<'a>)> + use<'a> {
        let nodes = match self.row_and_entry(name) {
            Some((key, entry)) if key.value.element().is_none() => {
                std::slice::from_ref(&entry.node)
            }
            _ => self.list(name),
        };
        nodes.iter().filter_map(|node| Some((node, Location::parse(node.as_str()?).ok()??)))
    }
}
