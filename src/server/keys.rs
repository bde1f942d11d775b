//! The one reader for all key tables: walks a file against its table and notes what is lost.

use super::fact::{Fact, Pair};
use super::reader::Reader;
use super::values::choice_of;
use super::{Part, loot};
use crate::game::kinds::{Key, Type};
use crate::yaml::{Entry, Map, Node, Span};

/// An entry of a section, by a key that may have one dot.
pub(super) fn at_path<'a>(root: &'a Map, path: &str) -> Option<&'a Entry> {
    match path.split_once('.') {
        Some((section, key)) => root.get(section)?.node.as_map()?.get(key),
        None => root.get(path),
    }
}

/// Whether the entry only exists for an alias to copy from.
fn holds_template(entry: &Entry, used_anchors: &[Span]) -> bool {
    let next = used_anchors.partition_point(|anchor| anchor.start() < entry.key_span.start());
    used_anchors.get(next).is_some_and(|anchor| entry.span().contains(*anchor))
}

impl Reader<'_> {
    /// Reads the top level. `is_handled` picks the entries that the caller judges itself.
    pub fn read_keys(
        &mut self,
        root: &Map,
        used_anchors: &[Span],
        is_handled: impl Fn(&Entry) -> bool,
    ) {
        let table = self.kind.table();
        if table.has_all_keys {
            let is_skipped = |entry: &Entry| {
                is_handled(entry)
                    || (Key::find(table.keys, &entry.key).is_none()
                        && holds_template(entry, used_anchors))
            };
            return self.section(table.keys, root, is_skipped);
        }
        for key in table.keys {
            if let Some(entry) = at_path(root, key.name).filter(|entry| !is_handled(entry)) {
                self.known(key, entry);
            }
        }
    }

    fn section(&mut self, keys: &'static [Key], map: &Map, is_skipped: impl Fn(&Entry) -> bool) {
        for entry in map.entries.iter().filter(|entry| !is_skipped(entry)) {
            match Key::find(keys, &entry.key) {
                None => self.note(Fact::UnknownKey { pair: entry.into(), among: keys }),
                Some(key) => self.known(key, entry),
            }
        }
    }

    fn known(&mut self, key: &'static Key, entry: &Entry) {
        if entry.node.is_null() {
            if matches!(key.value, Type::Prose) {
                self.check_text(&entry.node);
            }
        } else if self.release.does(key.read) {
            self.value(key, key.value, entry, &entry.node);
        } else if key.read.is_over_in(self.release.version) {
            self.note(Fact::RetiredKey(Pair::of(key, entry, &entry.node)));
        }
    }

    /// `node` is the entry's value, or an element of it.
    fn value(&mut self, key: &'static Key, wanted: Type, entry: &Entry, node: &Node) {
        let pair = || Pair::of(key, entry, node);
        let fallback = || if self.kind.is_settings() { key.default_number() } else { 0.0 };
        match wanted {
            Type::Switch if node.as_bool().is_none() => {
                self.note(Fact::NotABoolean { pair: pair(), used: fallback() != 0.0 });
            }
            Type::Integer | Type::Number | Type::Chance => {
                let whole = node.as_int_value().filter(|_| matches!(wanted, Type::Integer));
                match whole.map(f64::from).or(node.as_number()) {
                    None => self.note(Fact::NotANumber { pair: pair(), used: fallback() }),
                    Some(value) if key.is_out_of_range(value) => {
                        self.note(Fact::OutOfRange { pair: pair(), value });
                    }
                    Some(used) => self.check_number(node, used, pair),
                }
            }
            Type::Prose => self.check_text(node),
            Type::Choice(names) if choice_of(key, names, node, self.release).is_none() => {
                let choices = super::values::choices_in(key, names, self.release).collect();
                self.note(Fact::UnknownChoice { pair: pair(), choices });
            }
            Type::Name(link) => self.refer(link, Part::whole(node.scalar())),
            Type::Loot => loot::read_entry(node, self),
            Type::List(&element) => {
                for node in self.list(key, entry) {
                    if matches!(element, Type::Loot) || self.is_text_entry(key, node) {
                        self.value(key, element, entry, node);
                    }
                }
            }
            Type::Section(keys) => {
                node.as_map().inspect(|map| self.section(keys, map, |_| false));
            }
            Type::Switch | Type::Text | Type::Choice(_) | Type::Special(_) => {}
        }
    }
}
