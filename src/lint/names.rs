//! The names that suggestions are drawn from. Only a mistake needs them, so each is built on first use.

use std::sync::OnceLock;

use super::rule::Context;
use super::suggest::{Names, Suggestion, nearest};
use crate::game::kinds::{Key, Kind};
use crate::game::vocabulary::Vocabulary;
use crate::server::Target;

#[derive(Default)]
pub(super) struct KnownNames {
    /// By kind.
    files: OnceLock<[OnceLock<Names>; Kind::ALL.len()]>,
    /// By vocabulary.
    minecraft: [OnceLock<Names>; Vocabulary::COUNT],
    quest_markers: OnceLock<Names>,
    pub enchantments: OnceLock<Names>,
}

impl<'a> Context<'a> {
    /// A file that nothing names is the likeliest to be meant.
    pub fn file_names(&self, kind: Kind) -> &'a Names {
        let server = self.server;
        let is_unused = |name: &str| match server.index.find(kind, name) {
            _ if kind == Kind::Item => server.origins(name).is_empty(),
            Some(Target::File(index)) => server.uses_of(index).is_empty(),
            _ => false,
        };
        let files =
            self.linter.names.files.get_or_init(|| [const { OnceLock::new() }; Kind::ALL.len()]);
        files[kind as usize].get_or_init(|| {
            Names::preferring(
                server.index.names(kind).map(|name| (name.to_owned(), is_unused(name))),
            )
        })
    }

    /// The materials that can be an item.
    pub fn material_names(&self) -> &'a Names {
        self.minecraft_names(Vocabulary::Item)
    }

    pub fn minecraft_names(&self, among: Vocabulary) -> &'a Names {
        let names = || Names::new(among.all(self.setup.minecraft));
        self.linter.names.minecraft[among as usize].get_or_init(names)
    }

    pub fn quest_markers(&self) -> &'a Names {
        let names = || Names::new(self.server.quest_markers());
        self.linter.names.quest_markers.get_or_init(names)
    }

    /// The key of a section that an unknown one stands for.
    pub fn nearest_key(&self, written: &str, among: &'static [Key]) -> Option<Suggestion> {
        let letters = written.to_lowercase().replace(['_', '-', ' '], "");
        let is_its_synonym =
            |(word, key): &&(&str, &str)| *word == letters && Key::find(among, key).is_some();
        let synonym = self.kind().table().synonyms.iter().find(is_its_synonym);
        let current = among.iter().filter(|key| !key.is_retired()).map(|key| key.name);
        // No key starts with a digit, so those are slips of the finger.
        let name = written.trim_start_matches(|c: char| c.is_ascii_digit());
        nearest(synonym.map_or(name, |(_, key)| key), current)
    }
}
