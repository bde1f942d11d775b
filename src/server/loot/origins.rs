//! The loot of a whole server, by source and by item. Each is built on first use.

use std::sync::{Arc, OnceLock};

use rustc_hash::{FxHashMap, FxHashSet};

use super::income::{Repeat, SpecialLootBosses};
use super::sources::{self, LootSource};
use super::table::{Drop, LootTable};
use super::{LootEntry, NeverGiven, Reward};
use crate::game::kinds::Relation;
use crate::server::{File, FileId, Kind, Reference, Server};

/// A loot list or command that hands an item out.
#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    /// The index of the file that names the item.
    pub file: FileId,
    /// The files that give it by this list, in the order of their paths. There is at least one.
    pub sources: Arc<[FileId]>,
    /// Those of them that are not merely the last phase of another.
    pub spawned: Arc<[FileId]>,
    /// `None` for a command.
    pub drop: Option<Drop>,
}

/// A boss's list in a phase that a later one follows.
pub struct EarlyList {
    pub last_phase: FileId,
    /// The last phase names everything that this list does.
    pub is_repeated: bool,
    /// The file is also spawned by itself, ends another fight, or passes its list on.
    pub drops_elsewhere: bool,
}

#[derive(Default)]
pub struct Origins {
    /// The files whose list is rolled by something.
    rolled_lists: OnceLock<FxHashSet<FileId>>,
    /// What the list of each last phase names, by the list's file.
    last_lists: OnceLock<FxHashMap<FileId, FxHashSet<String>>>,
    sources: OnceLock<Vec<LootSource>>,
    pub(super) repeats: OnceLock<FxHashMap<FileId, Repeat>>,
    pub(super) special_loot: OnceLock<SpecialLootBosses>,
    /// By the item's file name.
    by_item: OnceLock<FxHashMap<String, Vec<Origin>>>,
}

impl Origins {
    pub fn new() -> Origins {
        Origins::default()
    }
}

impl Server {
    /// Every boss, chest, arena and quest that parses, in the order of their paths.
    pub fn loot_sources(&self) -> &[LootSource] {
        self.origins.sources.get_or_init(|| sources::all(self))
    }

    /// By the index of its file.
    pub fn loot_source(&self, file: FileId) -> Option<&LootSource> {
        let sources = self.loot_sources();
        sources.get(sources.binary_search_by_key(&file, |source| source.file).ok()?)
    }

    /// The file with the list that drops at the end of a fight in which this is an earlier phase.
    fn last_list(&self, source: &LootSource) -> Option<FileId> {
        match source.last_phase {
            Some(_) => Some(source.list_file),
            None => Some(self.loot_source(source.followed_by?)?.list_file),
        }
    }

    /// By the index of the boss's file.
    pub fn early_list(&self, file: FileId) -> Option<EarlyList> {
        let source = self.loot_source(file)?;
        let last_phase = source.followed_by?;
        let last_list = self.last_list(source)?;
        let named = |file: FileId| {
            let entries =
                self.files[file].as_content().into_iter().flat_map(|content| &content.loot);
            entries.map(LootEntry::subject)
        };
        let last_lists = self.origins.last_lists.get_or_init(|| {
            let lists = FxHashSet::from_iter(
                self.loot_sources().iter().filter_map(|source| self.last_list(source)),
            );
            lists.into_iter().map(|list| (list, named(list).map(str::to_owned).collect())).collect()
        });
        let in_last_list = last_lists.get(&last_list)?;
        let rolled = self.origins.rolled_lists.get_or_init(|| {
            let rolling =
                self.loot_sources().iter().filter(|source| source.context.obstacle.is_none());
            rolling.map(|source| source.list_file).collect()
        });
        (last_list != file).then(|| EarlyList {
            last_phase,
            is_repeated: named(file).all(|name| in_last_list.contains(name)),
            drops_elsewhere: rolled.contains(&file),
        })
    }

    /// Where the item with this file name really comes from, in the order of paths.
    pub fn origins(&self, file_name: &str) -> &[Origin] {
        let by_item = self.origins.by_item.get_or_init(|| self.all_origins());
        by_item.get(file_name).map_or(&[], Vec::as_slice)
    }

    /// The files that name this item and never give it, by their index, each with the reason.
    pub fn dead_ends(&self, file_name: &str) -> Vec<(FileId, NeverGiven)> {
        let origins = self.origins(file_name);
        let mut its_sources: FxHashSet<FileId> = origins.iter().map(|origin| origin.file).collect();
        let mut lists = FxHashSet::default();
        let shared = origins.iter().filter(|origin| lists.insert(Arc::as_ptr(&origin.sources)));
        its_sources.extend(shared.flat_map(|origin| origin.sources.iter()));
        let mut seen: FxHashSet<*const LootTable> = FxHashSet::default();
        let dead_end = |source: &LootSource| {
            let unseen = source.tables().filter(|table| seen.insert(Arc::as_ptr(table)));
            let lost = unseen
                .flat_map(|table| &table.lost)
                .find(|lost| lost.loot.item() == Some(file_name));
            Some((source.file, lost?.obstacle))
        };
        let others =
            self.loot_sources().iter().filter(|source| !its_sources.contains(&source.file));
        others.filter_map(dead_end).collect()
    }

    fn all_origins(&self) -> FxHashMap<String, Vec<Origin>> {
        let mut sharers: FxHashMap<*const LootTable, (&LootSource, Vec<FileId>)> =
            FxHashMap::default();
        for source in self.loot_sources().iter().filter(|source| !source.table.drops.is_empty()) {
            sharers
                .entry(Arc::as_ptr(&source.table))
                .or_insert((source, Vec::new()))
                .1
                .push(source.file);
        }
        let mut origins: FxHashMap<String, Vec<Origin>> = FxHashMap::default();
        for (first, sources) in sharers.into_values() {
            let is_spawned = |file: &FileId| {
                self.loot_source(*file).is_some_and(|source| source.phase_of.is_none())
            };
            let spawned: Vec<FileId> = sources.iter().copied().filter(is_spawned).collect();
            let spawned: Arc<[FileId]> =
                if spawned.is_empty() { sources.clone() } else { spawned }.into();
            let sources: Arc<[FileId]> = sources.into();
            for drop in &first.table.drops {
                let Some(item) = drop.key.loot.item() else { continue };
                let origin = Origin {
                    file: first.list_file,
                    sources: sources.clone(),
                    spawned: spawned.clone(),
                    drop: Some(drop.clone()),
                };
                origins.entry(item.to_owned()).or_default().push(origin);
            }
        }
        for (index, file) in self.each_file() {
            for command in self.commands_that_run(index, file) {
                let sources: Arc<[FileId]> = [index].into();
                let origin = Origin { file: index, spawned: sources.clone(), sources, drop: None };
                origins.entry(command.file_name().into_owned()).or_default().push(origin);
            }
        }
        for list in origins.values_mut() {
            list.sort_by_key(|origin| origin.sources[0]);
        }
        origins
    }

    /// A command in a loot list counts only if the list ever gives a command.
    fn commands_that_run<'a>(&self, index: FileId, file: &'a File) -> Vec<&'a Reference> {
        if file.is_switched_off() {
            return Vec::new();
        }
        let loot = file.as_content().map_or(&[][..], |content| &content.loot);
        let is_command = |named: &&Reference| {
            named.is_followed && named.is(Relation::Command) && named.link.to == Kind::Item
        };
        let mut commands: Vec<&Reference> = file.references.iter().filter(is_command).collect();
        let gives_commands = |source: &LootSource| {
            source.table.drops.iter().any(|drop| drop.key.loot.reward == Reward::Command)
        };
        if let (Some(first), Some(last), false) = (loot.first(), loot.last(), commands.is_empty())
            && !self.loot_source(index).is_some_and(gives_commands)
        {
            let list = first.written.span.to(last.written.span);
            commands.retain(|command| !list.contains(command.name.value.span));
        }
        commands
    }
}
