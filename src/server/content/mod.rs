//! Bosses, quests and the other content files. The key reader does most of the work.

mod boss;
mod containers;
mod entries;
mod fault;
mod location;
mod objectives;
mod points;
mod power_settings;
mod powers;
mod script;
mod script_flow;
mod script_parts;
mod script_values;
mod special;
mod trials;

pub use entries::WaveBoss;
pub use fault::{Expected, Fault, KeyLoss, WithoutData};
pub use location::{Location, LocationFault};
pub use objectives::{Fetch, FetchFault};
pub use script_flow::{ScriptFlow, Starts};
pub use script_parts::{Aim, Conditions, Script, ScriptAction, ScriptTarget, least_number};
pub(super) use special::At;

use super::loot::{self, LootEntry};
use super::reader::Reader;
use super::{File, Kind, Part, Place, Reference, Setup, Values};
use crate::game::kinds::arena::FROM_CONTAINER;
use crate::game::kinds::boss::EXTENDS;
use crate::game::kinds::item::BUILT_INS_IN_SUBFOLDERS;
use crate::game::kinds::quest::QUEST_SWITCH;
use crate::game::kinds::{Key, Relation};
use crate::game::{Behaviour, Release};
use crate::yaml::{Document, Map, Span};

/// These rewrite a `summon:` string as a mapping, and keep only its type.
const LOSES_OLD_SUMMONS: Behaviour = Behaviour::since(8, 2, 0).until(10, 9, 0);

/// What the readers of single entries found, for the checks and figures that need all of them.
#[derive(Debug, Default)]
pub struct ParsedEntries {
    pub phases: Vec<boss::Phase>,
    pub fetches: Vec<Fetch>,
    /// The names of an arena's spawn points, and their locations.
    pub spawn_points: Vec<String>,
    pub spawn_places: Vec<Part>,
    pub wave_bosses: Vec<entries::WaveBoss>,
    /// Each with its weight.
    pub mimics: Vec<(Part, f64)>,
}

/// A boss, quest or other content file, loaded.
#[derive(Debug)]
pub struct ContentFile {
    /// False if it is switched off, or if the plugin passes it over.
    pub enabled: bool,
    pub is_in_unread_folder: bool,
    /// A power whose name leads to a Lua file instead.
    pub has_lua_twin: bool,
    /// The plugin writes a file of this name, whose values fill the keys that are missing here.
    pub is_built_in: bool,
    /// For the checks and figures that rest on several keys or files.
    root: Map,
    pub loot: Vec<LootEntry>,
    pub parsed: ParsedEntries,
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
        let values = Values::new(kind, &root, release);
        // Bosses use a power whatever its switch says.
        let obeys_switch =
            || kind != Kind::Power && (kind != Kind::Quest || release.does(QUEST_SWITCH));
        let has_lua_twin = kind == Kind::Power && setup.is_lua_power(place.file_name(), release);
        ContentFile {
            enabled: !is_in_unread_folder
                && !has_lua_twin
                && (values.switch("isEnabled") || !obeys_switch()),
            has_lua_twin,
            is_in_unread_folder,
            is_built_in: reader.is_built_in,
            loot: std::mem::take(&mut reader.loot),
            parsed: std::mem::take(&mut reader.parsed),
            root,
        }
    }
}

impl Reader<'_> {
    fn read_content(&mut self, root: &Map, used_anchors: &[Span]) {
        let values = Values::new(self.kind, root, self.release);
        let mut ignores_extends = false;
        if self.kind == Kind::Boss
            && let Some(entry) = root.get("extends")
            && !self.release.does(EXTENDS)
        {
            ignores_extends = true;
            self.fault(Fault::ExtendsIgnored(entry.into()));
        }
        self.read_keys(values, used_anchors, |entry| {
            (ignores_extends && entry.key == "extends") || values.leaves_unread(&entry.key)
        });
        loot::read_unlisted(root, self);
        self.read_commands(root, self.kind.path());
        // Some names count only for one type of NPC or event.
        for named in &mut self.references {
            let (key, choice) = match named.link.relation {
                Relation::OfferedQuest => ("interactionType", "CUSTOM_QUEST_GIVER"),
                Relation::OpenedArena => ("interactionType", "ARENA_MASTER"),

                Relation::OfferedRoute => ("interactionType", "TRANSPORT"),
                Relation::EventSpawn => ("eventType", "TIMED"),
                _ => continue,
            };
            named.is_followed &= values.choice(key) == Some(choice) || values.leaves_to_kin(key);
        }
    }
}

impl Values<'_> {
    /// Whether an arena takes its place from another.
    pub fn has_container(self) -> bool {
        self.text("arenaContainer").is_some_and(|name| !name.is_empty())
    }

    /// Whether other values keep the plugin from using a top-level key.
    pub fn leaves_unread(self, key: &str) -> bool {
        match key {
            "patrol" => {
                let patrol = self.entry(key).and_then(|entry| entry.node.as_map());
                let switch = patrol.and_then(|patrol| patrol.get("enabled"));
                switch.is_some_and(|switch| switch.node.as_bool() == Some(false))
            }
            _ => FROM_CONTAINER.contains(&key) && self.has_container(),
        }
    }

    /// Whether a key is absent, and may come from the file's parent, or from a child of a file that
    /// only serves as a parent.
    pub(super) fn leaves_to_kin(self, key: &str) -> bool {
        self.entry(key).is_none()
            && Key::find(self.table.keys, "extends").is_some_and(|row| self.release.does(row.read))
            && (self.entry("extends").is_some() || !self.switch("isEnabled"))
    }
}

impl File {
    /// What a content file says itself, without anything that it inherits.
    pub fn values<'a>(&'a self, release: &'a Release) -> Option<Values<'a>> {
        Some(Values::new(self.place.kind, &self.as_content()?.root, release))
    }

    /// What it names as its parent, its phases, its mount or its container.
    pub fn kin_by(&self, relation: Relation) -> impl Iterator<Item = &Reference> {
        self.kin.iter().map(|&at| &self.references[at]).filter(move |named| named.is(relation))
    }
}

impl Reference {
    /// Whether it names a parent, a phase, a mount or a container.
    pub(super) fn is_to_kin(&self) -> bool {
        self.is_followed
            && matches!(
                self.link.relation,
                Relation::Parent | Relation::Phase | Relation::Mount | Relation::Container
            )
    }
}

impl Place {
    /// Whether this is a boss or power in a subfolder that a built-in one of its name hides.
    pub fn is_hidden_by_built_in(&self, setup: &Setup, release: &Release) -> bool {
        matches!(self.kind, Kind::Boss | Kind::Power)
            && self.is_in_subfolder()
            && !setup.is_pack_alone()
            && self.kind.writes(self.file_name(), release)
            && !release.does(BUILT_INS_IN_SUBFOLDERS)
    }
}
