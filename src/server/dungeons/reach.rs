//! Follows phases, mounts, summons and mimics from the files that are placed.

use indexmap::IndexSet;
use rustc_hash::FxHashMap;

use super::MOST_DUNGEONS;
use crate::game::Release;
use crate::game::kinds::Relation;
use crate::server::{File, FileId, Kind, Reference, Server};

/// Where players meet a file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Reach {
    /// By their index, in order.
    pub dungeons: Vec<usize>,
    /// Also in an arena, an event, another world, or by a command.
    pub is_elsewhere: bool,
}

impl Reach {
    pub fn add(&mut self, dungeon: usize) {
        match self.dungeons.binary_search(&dungeon) {
            Ok(_) => {}
            Err(at) if self.dungeons.len() < MOST_DUNGEONS => self.dungeons.insert(at, dungeon),
            Err(_) => self.is_elsewhere = true,
        }
    }

    /// Returns whether that added anything.
    fn join(&mut self, other: &Reach) -> bool {
        let before = (self.dungeons.len(), self.is_elsewhere);
        for &dungeon in &other.dungeons {
            self.add(dungeon);
        }
        self.is_elsewhere |= other.is_elsewhere;
        before != (self.dungeons.len(), self.is_elsewhere)
    }
}

/// Stands for where players meet a file. Files that are met in the same places have the same one.
/// The default is for a file that nothing in the folder places or spawns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ReachId(usize);

pub(super) struct Reaches {
    distinct: IndexSet<Reach>,
    by_file: FxHashMap<FileId, (ReachId, bool)>,
    by_list: FxHashMap<FileId, ReachId>,
}

impl Default for Reaches {
    fn default() -> Reaches {
        Reaches {
            distinct: IndexSet::from([Reach::default()]),
            by_file: FxHashMap::default(),
            by_list: FxHashMap::default(),
        }
    }
}

/// The file that a name leads to in play.
fn target(server: &Server, named: &Reference) -> Option<FileId> {
    let id = server.index.resolve(named).filter(|_| named.is_followed)?.1.file()?;
    Some(id).filter(|&id| !server.files[id].is_switched_off())
}

/// What a file brings with it, wherever it is.
fn companions(server: &Server, file: &File, release: &Release) -> Vec<(FileId, Relation)> {
    use Relation::{Mimic, Mount, OfferedQuest, Phase, Power, Summoned};
    let phases = server.supplier(file, "phases", release).kin_by(Phase);
    let mount = server.supplier(file, "mountedEntity", release).kin_by(Mount);
    let others = (file.references.iter())
        .filter(|named| matches!(named.link.relation, Summoned | Power | Mimic | OfferedQuest));
    let with_target = |named: &Reference| Some((target(server, named)?, named.link.relation));
    phases.chain(mount).chain(others).filter_map(with_target).collect()
}

fn spawns_anywhere(named: &Reference) -> bool {
    named.link.to == Kind::Boss
        && matches!(
            named.link.relation,
            Relation::WaveBoss | Relation::EventBoss | Relation::Command
        )
}

impl Reaches {
    /// Takes where each file is placed, and passes that on to the files that it brings along.
    pub fn from_placements(server: &Server, mut reaches: Vec<Reach>, release: &Release) -> Reaches {
        let used = || server.each_file().filter(|(_, file)| !file.is_switched_off());
        for named in used().flat_map(|(_, file)| &file.references) {
            if spawns_anywhere(named)
                && let Some(boss) = target(server, named)
            {
                reaches[boss].is_elsewhere = true;
            }
        }
        let mut is_summoned = vec![false; server.files.len()];
        let mut known: FxHashMap<FileId, Vec<(FileId, Relation)>> = FxHashMap::default();
        let mut open: Vec<FileId> =
            used().map(|(id, _)| id).filter(|&id| reaches[id] != Reach::default()).collect();
        // A file comes back only when it has gained something, which `MOST_DUNGEONS` bounds.
        while let Some(id) = open.pop() {
            let reach = reaches[id].clone();
            let brought =
                known.entry(id).or_insert_with(|| companions(server, &server.files[id], release));
            for &(next, relation) in &*brought {
                let is_newly_summoned = !is_summoned[next]
                    && (relation.spawns_boss() || (relation == Relation::Phase && is_summoned[id]));
                is_summoned[next] |= is_newly_summoned;
                if reaches[next].join(&reach) || is_newly_summoned {
                    open.push(next);
                }
            }
        }
        for (id, quest) in used().filter(|(_, file)| file.place.kind == Kind::Quest) {
            for boss in quest.references.iter().filter(|named| named.is(Relation::Kill)) {
                if let Some(boss) = target(server, boss) {
                    let reach = reaches[boss].clone();
                    reaches[id].join(&reach);
                }
            }
        }

        let mut all = Reaches::default();
        let mut lists: FxHashMap<FileId, Reach> = FxHashMap::default();
        for (id, file) in used().filter(|&(id, _)| reaches[id] != Reach::default()) {
            let list = server.inherits_from(file, "uniqueLootList", release).unwrap_or(id);
            lists.entry(list).or_default().join(&reaches[id]);
            let reach = all.id_for(reaches[id].clone());
            all.by_file.insert(id, (reach, is_summoned[id]));
        }
        for (list, reach) in lists {
            let reach = all.id_for(reach);
            all.by_list.insert(list, reach);
        }
        all
    }

    fn id_for(&mut self, reach: Reach) -> ReachId {
        ReachId(self.distinct.insert_full(reach).0)
    }

    pub fn get(&self, reach: ReachId) -> &Reach {
        &self.distinct[reach.0]
    }

    pub fn of(&self, id: FileId) -> ReachId {
        self.by_file.get(&id).map_or(ReachId::default(), |&(reach, _)| reach)
    }

    pub fn of_list(&self, id: FileId) -> ReachId {
        self.by_list.get(&id).copied().unwrap_or_default()
    }

    pub fn is_summoned(&self, id: FileId) -> bool {
        self.by_file.get(&id).is_some_and(|&(_, is_summoned)| is_summoned)
    }
}
