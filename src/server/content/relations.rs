//! What the content files say about each other, gathered once for the whole server.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Location;
use crate::game::Release;
use crate::game::kinds::Relation;
use crate::game::kinds::quest::BUILT_IN_MARKERS;
use crate::server::{File, Kind, Server};
use crate::yaml::Node;

/// Files are given by their index.
#[derive(Default)]
pub struct Relations {
    /// The worlds in which some boss has a place.
    pub boss_worlds: FxHashSet<String>,
    /// What finishing some quest gives.
    pub quest_markers: FxHashSet<String>,
    /// For a later phase, the bosses whose fights lead to it.
    pub first_phases: FxHashMap<usize, Vec<usize>>,
    /// The bosses that another file brings into the world.
    pub spawned: FxHashSet<usize>,
    /// For a quest, an NPC that offers it.
    pub offered_by: FxHashMap<usize, usize>,
}

fn world_of(place: &str) -> Option<&str> {
    Location::parse(place).ok()??.world
}

impl File {
    /// The worlds in a boss's `spawnLocations`, whether or not the plugin uses the list.
    pub fn worlds<'a>(&'a self, release: &'a Release) -> impl Iterator<Item = &'a str> {
        let places = self.values(release).into_iter().flat_map(|boss| boss.list("spawnLocations"));
        places.filter_map(|place| world_of(place.as_str()?))
    }
}

impl Relations {
    fn add(&mut self, server: &Server, index: usize, release: &Release) {
        let file = &server.files[index];
        let Some(values) = file.values(release) else { return };
        match file.place.kind {
            Kind::Boss => {
                // Bosses have thousands of places in a few worlds, so each is parsed only if new.
                for place in values.list("spawnLocations").iter().filter_map(Node::as_str) {
                    if !self.boss_worlds.contains(place.split(',').next().unwrap_or(place)) {
                        self.boss_worlds.extend(world_of(place).map(str::to_owned));
                    }
                }
            }
            Kind::Quest => {
                self.quest_markers.extend(values.text("questLockoutPermission").map(Into::into));
            }
            _ => {}
        }
        for named in file.references.iter().filter(|named| named.is_followed) {
            let target = server.index.resolve(named).and_then(|(_, target)| target.file());
            let Some(target) = target.filter(|_| !file.is_switched_off()) else { continue };
            if named.is(Relation::Phase) {
                self.first_phases.entry(target).or_default().push(index);
            } else if named.is(Relation::OfferedQuest) {
                self.offered_by.entry(target).or_insert(index);
            } else if named.link.relation.spawns_boss() {
                self.spawned.insert(target);
            }
        }
    }
}

impl Server {
    pub fn relations(&self) -> &Relations {
        self.index.relations.get_or_init(|| {
            let (mut relations, release) = (Relations::default(), self.setup.release());
            relations.quest_markers.extend(BUILT_IN_MARKERS.map(str::to_owned));
            (0..self.files.len()).for_each(|index| relations.add(self, index, &release));
            relations
        })
    }

    /// The boss whose fight leads to this file, if nothing spawns the file by itself.
    pub fn only_a_phase_of(&self, boss: &File, release: &Release) -> Option<usize> {
        let (relations, index) =
            (self.relations(), self.index.find(Kind::Boss, boss.place.file_name())?.file()?);
        let starts_a_fight =
            |first: &usize| *first != index && !relations.first_phases.contains_key(first);
        let first = relations.first_phases.get(&index)?.iter().copied().find(starts_a_fight)?;
        (!relations.spawned.contains(&index) && !self.is_placed(boss, release)).then_some(first)
    }

    /// A switch of a boss, which it may inherit.
    pub fn boss_switch(&self, boss: &File, key: &str, release: &Release) -> bool {
        self.inherited(boss, key, release).is_some_and(|values| values.switch(key))
    }

    /// Whether the plugin reads a boss's `spawnLocations`.
    pub fn uses_places(&self, boss: &File, release: &Release) -> bool {
        let is = |key| self.boss_switch(boss, key, release);
        is("isRegionalBoss") && (!is("reinforcement") || is("instanced"))
    }

    /// Whether a boss stands somewhere without being summoned.
    pub fn is_placed(&self, boss: &File, release: &Release) -> bool {
        self.uses_places(boss, release) && boss.worlds(release).next().is_some()
    }
}
