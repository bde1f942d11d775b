//! Bosses, quests and the other content files. The key reader does most of the work.

mod objectives;

pub use objectives::{Fetch, FetchFault};

use super::loot::{self, LootEntry};
use super::reader::Reader;
use super::{File, Kind, Values};
use crate::game::Release;
use crate::yaml::{Document, Map};

#[derive(Clone, Debug)]
pub enum Fault {}

#[derive(Debug)]
pub struct ContentFile {
    pub enabled: bool,
    /// For the checks and figures that rest on several files.
    root: Map,
    pub loot: Vec<LootEntry>,
    pub fetches: Vec<Fetch>,
}

impl ContentFile {
    pub(super) fn read(document: Document, reader: &mut Reader<'_>) -> ContentFile {
        let root = document.root;
        reader.read_keys(&root, &document.used_anchors, |_| false);
        let fetches =
            if reader.kind == Kind::Quest { objectives::read(&root, reader) } else { Vec::new() };
        loot::read_commands(&root, reader);
        ContentFile {
            enabled: root.get("isEnabled").and_then(|entry| entry.node.as_bool()) != Some(false),
            loot: std::mem::take(&mut reader.loot),
            fetches,
            root,
        }
    }
}

impl File {
    /// What a content file says itself, without anything that it inherits.
    pub fn values<'a>(&'a self, release: &'a Release) -> Option<Values<'a>> {
        Some(Values { keys: self.place.kind.keys(), map: &self.as_content()?.root, release })
    }
}
