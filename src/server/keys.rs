//! The one reader for all key tables: walks a file against its table and notes what is lost.

use super::content::{At, Fault};
use super::fact::Fact;
use super::loot;
use super::reader::Reader;
use super::values::{Values, at_path, choice_of, choices_in, fallback, number_of};
use crate::game::kinds::{Key, Loss, Type};
use crate::yaml::{Entry, Map, Span};

/// Whether the entry only exists for an alias to copy from.
fn holds_template(entry: &Entry, used_anchors: &[Span]) -> bool {
    let next = used_anchors.partition_point(|anchor| anchor.start() < entry.key_span.start());
    used_anchors.get(next).is_some_and(|anchor| entry.span().contains(*anchor))
}

/// Whether an entry would be right if it were indented below this key.
fn belongs_below(key: &Key, entry: &Entry) -> bool {
    let is_among = |keys, entry: &Entry| Key::find_any_case(keys, &entry.key).is_some();
    match key.value.named().zip(entry.node.as_map()) {
        Some((named, map)) => map.entries.iter().any(|inner| is_among(named.keys(), inner)),
        None => is_among(key.value.keys(), entry),
    }
}

impl Reader<'_> {
    /// Checks the top level of a file. `is_handled` picks the entries that the caller judges itself.
    pub fn read_keys(
        &mut self,
        values: Values<'_>,
        used_anchors: &[Span],
        is_handled: impl Fn(&Entry) -> bool,
    ) {
        let Values { table, map: root, .. } = values;
        if table.has_all_keys {
            let is_skipped = |entry: &Entry| {
                is_handled(entry)
                    || (Key::find(table.keys(), &entry.key).is_none()
                        && holds_template(entry, used_anchors))
            };
            return self.section(Type::Section(table.keys()), root, false, is_skipped);
        }
        for key in table.keys() {
            if let Some(entry) = at_path(root, key.name).filter(|entry| !is_handled(entry)) {
                self.known(key, entry);
            }
        }
    }

    /// Checks each entry of a mapping against its row, and notes those that have none.
    pub fn section(
        &mut self,
        section: Type,
        map: &Map,
        ignores_case: bool,
        is_skipped: impl Fn(&Entry) -> bool,
    ) {
        let keys = section.keys();
        // The last key with nothing below it, and whether that has been noted.
        let mut empty: Option<(At<'_>, bool)> = None;
        for entry in map.entries.iter().filter(|entry| !is_skipped(entry)) {
            let find = if ignores_case { Key::find_any_case } else { Key::find };
            match (find(keys, &entry.key), &mut empty) {
                (Some(key), _) => {
                    let is_empty = entry.node.is_null() && self.kind.is_content();
                    empty = is_empty.then_some((At { key, entry, node: &entry.node }, false));
                    self.known(key, entry);
                }
                (None, Some((above, is_noted))) if belongs_below(above.key, entry) => {
                    if !std::mem::replace(is_noted, true) {
                        self.note_unindented(*above);
                    }
                }
                (None, _) => self.note(Fact::UnknownKey { pair: entry.into(), section }),
            }
        }
    }

    /// Notes an empty key whose lines stand beside it, and not below.
    fn note_unindented(&mut self, at: At<'_>) {
        let lines_lost = Loss::Other("The server ignores the lines that were meant for it.");
        let lost = at.key_loss().with_loss(at.key.if_absent.unwrap_or(lines_lost));
        self.note(Fact::Content(Fault::NotASection { pair: at.pair(), lost }));
    }

    /// Checks an entry that has a row: whether this release reads it, and then its value.
    pub fn known(&mut self, key: &'static Key, entry: &Entry) {
        let at = At { key, entry, node: &entry.node };
        if entry.node.is_null() {
            if matches!(key.value, Type::Prose) {
                self.check_text(&entry.node);
            }
        } else if self.is_built_in && key.is_retired() {
            // The plugin wrote this itself, and never takes a key out again.
        } else if self.release.does(key.read) {
            self.value(key.value, at);
        } else if key.read.is_over_in(self.release.version) {
            self.note(Fact::RetiredKey(at.pair()));
        } else if !self.is_built_in {
            self.note(Fact::KeyNotYetRead(at.pair()));
        }
    }

    /// Checks a value against its type, which is the key's or that of an entry in its list.
    pub fn value(&mut self, wanted: Type, at: At<'_>) {
        let At { key, entry, node } = at;
        let fallback = || fallback(self.kind.table(), key);
        match wanted {
            Type::Switch if node.as_bool().is_none() => {
                self.note(Fact::NotABoolean { pair: at.pair(), used: fallback() != 0.0 });
            }
            Type::Integer | Type::Number | Type::Chance => match number_of(wanted, node) {
                None => self.note(Fact::NotANumber { pair: at.pair(), used: fallback() }),
                Some(value) if key.is_out_of_range(value) => {
                    self.note(Fact::OutOfRange { pair: at.pair(), value });
                }
                Some(used) => self.check_number(node, used, || at.pair()),
            },
            Type::Prose => self.check_text(node),
            Type::Choice(names) | Type::ExactChoice(names) => {
                let is_spelt_right =
                    |name: &&str| matches!(wanted, Type::Choice(_)) || node.as_str() == Some(name);
                // A release writes only the choices that it knows.
                let is_its_own =
                    self.is_built_in && node.as_str().is_some_and(|text| names.contains(&text));
                if !is_its_own
                    && choice_of(key, names, node, self.release).filter(is_spelt_right).is_none()
                {
                    let choices = choices_in(key, names, self.release).collect();
                    self.note(Fact::UnknownChoice { pair: at.pair(), choices });
                }
            }
            Type::Name(link) if node.as_str() != Some("") => self.refer(link, at.whole()),
            Type::Loot => loot::read_entry(node, self),
            Type::List(&element) => {
                let nodes = self.list(key, entry);
                if matches!(element, Type::Loot) {
                    // An entry is large, so growing by doubling would waste much.
                    self.loot.reserve_exact(nodes.len());
                }
                for node in nodes {
                    if element.is_text_entry() && !node.survives_in_string_list() {
                        self.note_dropped_entry(key, node);
                    } else {
                        self.value(element, At { node, ..at });
                    }
                }
            }
            Type::Section(_) => match node.as_map() {
                Some(map) => self.section(wanted, map, false, |_| false),
                None => self.note(Fact::Content(Fault::NotASection {
                    pair: at.pair(),
                    lost: at.key_loss(),
                })),
            },
            Type::Special(syntax) => self.special(syntax, at),
            Type::Switch | Type::Text | Type::Name(_) => {}
        }
    }
}
