//! What the content files say about each other, gathered once for the whole server.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Location;
use crate::game::Release;
use crate::game::kinds::quest::BUILT_IN_MARKERS;
use crate::game::kinds::{Link, arena, boss, chest, event, npc};
use crate::server::{File, Kind, Server};

static SPAWNING: [&Link; 5] =
    [&boss::SUMMONED, &boss::MOUNT, &arena::WAVE_BOSS, &chest::MIMIC, &event::EVENT_BOSS];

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

impl File {
    /// The worlds in a boss's `spawnLocations`, whether or not the plugin uses the list.
    pub fn worlds<'a>(&'a self, release: &'a Release) -> impl Iterator<Item = &'a str> {
        let places = self.values(release).into_iter().flat_map(|boss| boss.list("spawnLocations"));
        places.filter_map(|place| Location::parse(place.as_str()?).ok()??.world)
    }
}

impl Relations {
    fn add(&mut self, server: &Server, index: usize, release: &Release) {
        let file = &server.files[index];
        let Some(values) = file.values(release) else { return };
        match file.place.kind {
            Kind::Boss => self.boss_worlds.extend(file.worlds(release).map(str::to_owned)),
            Kind::Quest => {
                self.quest_markers.extend(values.text("questLockoutPermission").map(Into::into));
            }
            _ => {}
        }
        for named in file.references.iter().filter(|named| named.is_followed) {
            let target = server.index.resolve(named).and_then(|(_, target)| target.file());
            let Some(target) = target.filter(|_| !file.is_switched_off()) else { continue };
            if named.is_by(&boss::PHASE) {
                self.first_phases.entry(target).or_default().push(index);
            } else if named.is_by(&npc::OFFERED) {
                self.offered_by.entry(target).or_insert(index);
            } else if SPAWNING.iter().any(|link| named.is_by(link)) {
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
