//! Bosses, quests and the other content files. The key reader does most of the work.

mod boss;
mod entries;
mod family;
mod fault;
mod fields;
mod location;
mod objectives;
mod powers;
mod script;
mod special;

pub use fault::{Expected, Fault, Slot};
pub use location::{Location, LocationFault};
pub use objectives::{Fetch, FetchFault};
pub(super) use special::At;

use super::loot::{self, LootEntry};
use super::reader::Reader;
use super::{File, Kind, Part, Place, Reference, Setup, Values};
use crate::game::behaviour::CONSUMABLES;
use crate::game::kinds::{Link, event, npc};
use crate::game::{Behaviour, Release};
use crate::yaml::{Document, Entry, Map};

/// These rewrite a `summon:` string as a mapping, and keep only its type.
const LOSES_OLD_SUMMONS: Behaviour = Behaviour::since(8, 2, 0).until(10, 9, 0);

/// What the readers of single entries found, for the checks and figures that need all of them.
#[derive(Debug, Default)]
pub struct Particulars {
    pub phases: Vec<boss::Phase>,
    pub fetches: Vec<Fetch>,
    pub spawn_points: Vec<String>,
    pub wave_bosses: Vec<entries::WaveBoss>,
    /// Each with its weight.
    pub mimics: Vec<(Part, f64)>,
}

#[derive(Debug)]
pub struct ContentFile {
    /// False if it is switched off, or lies in a folder that the release does not read.
    pub enabled: bool,
    pub is_in_unread_folder: bool,
    /// The plugin writes a file of this name, whose values fill the keys that are missing here.
    pub is_built_in: bool,
    /// For the checks and figures that rest on several keys or files.
    root: Map,
    pub loot: Vec<LootEntry>,
    pub particulars: Particulars,
}

impl ContentFile {
    pub(super) fn read(
        place: &Place,
        document: Document,
        reader: &mut Reader<'_>,
        setup: &Setup,
    ) -> ContentFile {
        let (root, kind, release) = (document.root, reader.kind, reader.release);
        let is_in_unread_folder = !place.is_loose && !kind.is_read_from(&place.inner, release);
        reader.minecraft = setup.minecraft;
        reader.is_built_in = kind.written_by(place.file_name()).is_some();
        if !is_in_unread_folder {
            reader.read_content(&root, &document.used_anchors);
        }
        let values = Values { keys: kind.keys(), map: &root, release };
        // NPCs offer a quest, and bosses use a power, whatever it says.
        let obeys_switch =
            || kind != Kind::Power && (kind != Kind::Quest || release.does(CONSUMABLES));
        ContentFile {
            enabled: !is_in_unread_folder && (values.switch("isEnabled") || !obeys_switch()),
            is_in_unread_folder,
            is_built_in: reader.is_built_in,
            loot: std::mem::take(&mut reader.loot),
            particulars: std::mem::take(&mut reader.particulars),
            root,
        }
    }
}

impl Reader<'_> {
    fn read_content(&mut self, root: &Map, used_anchors: &[crate::yaml::Span]) {
        let extends = root
            .get("extends")
            .filter(|_| self.kind == Kind::Boss && !self.release.does(CONSUMABLES));
        extends.inspect(|&entry| self.fault(Fault::ExtendsIgnored(entry.into())));
        self.read_keys(root, used_anchors, |entry: &Entry| {
            extends.is_some() && entry.key == "extends"
        });
        loot::read_commands(root, self);
        let values = Values { keys: self.kind.keys(), map: root, release: self.release };
        // Some names count only for one type of NPC or event.
        let is_followed = |link: &Link| {
            let needs = [
                (&npc::OFFERED, "interactionType", "CUSTOM_QUEST_GIVER"),
                (&npc::ARENA, "interactionType", "ARENA_MASTER"),
                (&npc::TELEPORT, "interactionType", "COMMAND"),
                (&event::SPAWN, "eventType", "TIMED"),
            ];
            let need = needs.iter().find(|(needy, ..)| std::ptr::eq(*needy, link));
            need.is_none_or(|(_, key, choice)| values.choice(key) == Some(choice))
        };
        self.references.iter_mut().for_each(|named| named.is_followed &= is_followed(named.link));
    }
}

impl File {
    /// What a content file says itself, without anything that it inherits.
    pub fn values<'a>(&'a self, release: &'a Release) -> Option<Values<'a>> {
        Some(Values { keys: self.place.kind.keys(), map: &self.as_content()?.root, release })
    }

    /// The names that the plugin follows by one link.
    pub fn named_by(&self, link: &'static Link) -> impl Iterator<Item = &Reference> {
        self.references
            .iter()
            .filter(move |named| named.is_followed && std::ptr::eq(named.link, link))
    }
}
