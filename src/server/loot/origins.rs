//! The loot of a whole server, by giver and by item. Each is built on first use.

use std::sync::{Arc, OnceLock};

use rustc_hash::{FxHashMap, FxHashSet};

use super::givers::{self, LootSource};
use super::table::{Drop, Table};
use super::{LootEntry, Obstacle, Reward};
use crate::game::kinds::Relation;
use crate::server::{File, Reference, Server};

/// A loot list or command that hands an item out.
#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    /// The index of the file that names the item.
    pub file: usize,
    /// The files that give it by this list, in the order of their paths. There is at least one.
    pub givers: Arc<[usize]>,
    /// Those of them that are not merely the last phase of another.
    pub spawned: Arc<[usize]>,
    /// `None` for a command.
    pub drop: Option<Drop>,
}

/// A boss's list in a phase that a later one follows.
pub struct EarlyList {
    pub last_phase: usize,
    /// The last phase names everything that this list does.
    pub is_repeated: bool,
    /// The file is also spawned by itself, ends another fight, or passes its list on.
    pub drops_elsewhere: bool,
}

#[derive(Default)]
pub struct Origins {
    /// The files whose list is rolled by something.
    rolled_lists: OnceLock<FxHashSet<usize>>,
    /// What the list of each last phase names, by the list's file.
    last_lists: OnceLock<FxHashMap<usize, FxHashSet<String>>>,
    givers: OnceLock<Vec<LootSource>>,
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
    pub fn givers(&self) -> &[LootSource] {
        self.origins.givers.get_or_init(|| givers::all(self))
    }

    /// By the index of its file.
    pub fn giver(&self, file: usize) -> Option<&LootSource> {
        let givers = self.givers();
        givers.get(givers.binary_search_by_key(&file, |giver| giver.file).ok()?)
    }

    /// The file with the list that drops at the end of a fight in which this is an earlier phase.
    fn last_list(&self, giver: &LootSource) -> Option<usize> {
        match giver.last_phase {
            Some(_) => Some(giver.list_file),
            None => Some(self.giver(giver.followed_by?)?.list_file),
        }
    }

    /// By the index of the boss's file.
    pub fn early_list(&self, file: usize) -> Option<EarlyList> {
        let giver = self.giver(file)?;
        let last_phase = giver.followed_by?;
        let last_list = self.last_list(giver)?;
        let named = |file: usize| {
            let entries = self.files[file].as_content().into_iter().flat_map(|own| &own.loot);
            entries.map(LootEntry::subject)
        };
        let last_lists = self.origins.last_lists.get_or_init(|| {
            let lists =
                FxHashSet::from_iter(self.givers().iter().filter_map(|own| self.last_list(own)));
            lists.into_iter().map(|list| (list, named(list).map(str::to_owned).collect())).collect()
        });
        let in_last_list = last_lists.get(&last_list)?;
        let rolled = self.origins.rolled_lists.get_or_init(|| {
            let rolling = self.givers().iter().filter(|giver| giver.terms.obstacle.is_none());
            rolling.map(|giver| giver.list_file).collect()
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
    pub fn dead_ends(&self, file_name: &str) -> Vec<(usize, Obstacle)> {
        let origins = self.origins(file_name);
        let mut givers_of_it: FxHashSet<usize> = origins.iter().map(|origin| origin.file).collect();
        let mut lists = FxHashSet::default();
        let shared = origins.iter().filter(|origin| lists.insert(Arc::as_ptr(&origin.givers)));
        givers_of_it.extend(shared.flat_map(|origin| origin.givers.iter()));
        let mut seen: FxHashSet<*const Table> = FxHashSet::default();
        let dead_end = |giver: &LootSource| {
            let unseen = giver.tables().filter(|table| seen.insert(Arc::as_ptr(table)));
            let lost = unseen
                .flat_map(|table| &table.lost)
                .find(|lost| lost.gift.item() == Some(file_name));
            Some((giver.file, lost?.obstacle))
        };
        let others = self.givers().iter().filter(|giver| !givers_of_it.contains(&giver.file));
        others.filter_map(dead_end).collect()
    }

    fn all_origins(&self) -> FxHashMap<String, Vec<Origin>> {
        let mut sharers: FxHashMap<*const Table, (&LootSource, Vec<usize>)> = FxHashMap::default();
        for giver in self.givers().iter().filter(|giver| !giver.table.drops.is_empty()) {
            sharers
                .entry(Arc::as_ptr(&giver.table))
                .or_insert((giver, Vec::new()))
                .1
                .push(giver.file);
        }
        let mut origins: FxHashMap<String, Vec<Origin>> = FxHashMap::default();
        for (first, givers) in sharers.into_values() {
            let is_spawned =
                |file: &usize| self.giver(*file).is_some_and(|own| own.phase_of.is_none());
            let spawned: Vec<usize> = givers.iter().copied().filter(is_spawned).collect();
            let spawned: Arc<[usize]> =
                if spawned.is_empty() { givers.clone() } else { spawned }.into();
            let givers: Arc<[usize]> = givers.into();
            for drop in &first.table.drops {
                let Some(item) = drop.prize.gift.item() else { continue };
                let origin = Origin {
                    file: first.list_file,
                    givers: givers.clone(),
                    spawned: spawned.clone(),
                    drop: Some(drop.clone()),
                };
                origins.entry(item.to_owned()).or_default().push(origin);
            }
        }
        for (index, file) in self.files.iter().enumerate() {
            for command in self.commands_that_run(index, file) {
                let givers: Arc<[usize]> = [index].into();
                let origin = Origin { file: index, spawned: givers.clone(), givers, drop: None };
                origins.entry(command.file_name().into_owned()).or_default().push(origin);
            }
        }
        origins.values_mut().for_each(|list| list.sort_by_key(|origin| origin.givers[0]));
        origins
    }

    /// A command in a loot list counts only if the list ever gives a command.
    fn commands_that_run<'a>(&self, index: usize, file: &'a File) -> Vec<&'a Reference> {
        let Some(content) = file.as_content().filter(|content| content.enabled) else {
            return Vec::new();
        };
        let is_command = |named: &&Reference| named.is_followed && named.is(Relation::Command);
        let mut commands: Vec<&Reference> = file.references.iter().filter(is_command).collect();
        let gives_commands = |giver: &LootSource| {
            giver.table.drops.iter().any(|drop| drop.prize.gift.reward == Reward::Command)
        };
        if let (Some(first), Some(last), false) =
            (content.loot.first(), content.loot.last(), commands.is_empty())
            && !self.giver(index).is_some_and(gives_commands)
        {
            let list = first.written.span.to(last.written.span);
            commands.retain(|command| !list.contains(command.name.value.span));
        }
        commands
    }
}
