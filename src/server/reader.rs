//! Collects what loading one file finds.

use super::content::ParsedEntries;
use super::fact::{Fact, MOST_FACTS, Pair, Shape};
use super::loot::LootEntry;
use super::{Kind, Part, Reference};
use crate::game::kinds::{Key, Link, Type};
use crate::game::{Minecraft, Release};
use crate::yaml::{Entry, Node, Source, Value};

/// The state of reading one file. Its methods lie in `keys`, `text`, `settings` and `content`.
pub(super) struct Reader<'a> {
    pub source: &'a Source,
    pub kind: Kind,
    pub release: &'a Release,
    pub minecraft: Minecraft,
    /// Some release writes a content file of this name.
    pub is_built_in: bool,
    pub facts: Vec<Fact>,
    pub references: Vec<Reference>,
    pub loot: Vec<LootEntry>,
    pub parsed: ParsedEntries,
}

/// The pairs of a value that is a mapping.
fn fields(node: &Node) -> Vec<Pair> {
    node.as_map().map_or(Vec::new(), |map| map.entries.iter().map(Pair::from).collect())
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a Source, kind: Kind, release: &'a Release) -> Reader<'a> {
        Reader {
            source,
            kind,
            release,
            minecraft: Minecraft::NEWEST,
            is_built_in: false,
            parsed: ParsedEntries::default(),
            facts: Vec::new(),
            references: Vec::new(),
            loot: Vec::new(),
        }
    }

    /// Notes that the file names another.
    pub fn refer(&mut self, link: &'static Link, name: Part) {
        self.refer_if(true, link, name);
    }

    /// The same for a name that the plugin may never follow, but that a rename must.
    pub fn refer_if(&mut self, is_followed: bool, link: &'static Link, name: Part) {
        self.references.push(Reference { name, link, is_followed });
    }

    pub fn note(&mut self, fact: Fact) {
        if self.facts.len() <= MOST_FACTS {
            self.facts.push(fact);
        }
    }

    /// Notes a number whose effective value is not the one that a person reads.
    pub fn check_number(&mut self, node: &Node, used: f64, pair: impl FnOnce() -> Pair) {
        let written = self.source.slice(node.span);
        let as_a_person_reads = written.parse::<f64>().ok();
        if as_a_person_reads.map_or(written.contains(':'), |read| read != used) {
            self.note(Fact::NumberMisread { pair: pair(), used });
        }
    }

    /// The entries of a list; anything else is an empty one.
    pub fn list<'n>(&mut self, key: &'static Key, entry: &'n Entry) -> &'n [Node] {
        entry.node.as_list().unwrap_or_else(|| {
            let is_empty = match &entry.node.value {
                Value::Text(text) => text.is_empty(),
                Value::Map(map) => map.entries.is_empty(),
                _ => false,
            };
            if !is_empty {
                self.note(Fact::NotAList {
                    pair: Pair::of(key, entry, &entry.node),
                    fields: fields(&entry.node),
                });
            }
            &[]
        })
    }

    /// Notes an entry that a list of strings does not keep.
    pub fn note_dropped_entry(&mut self, list: &'static Key, node: &Node) {
        let facts_before = self.facts.len();
        if node.is_null() && matches!(list.value, Type::List(Type::Prose)) {
            self.check_for_comment(node.span);
        }
        if self.facts.len() == facts_before {
            let (shape, fields) = (Shape::of(node), fields(node));
            self.note(Fact::EntryDropped { list, entry: node.scalar(), shape, fields });
        }
    }
}
