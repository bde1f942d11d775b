//! Which dungeon each boss, chest, NPC and quest belongs to.
//!
//! A package lists no members. A file belongs to it by a location in the package's world, or
//! because a member brings it in.

mod difficulties;
mod reach;

use rustc_hash::FxHashMap;

pub use difficulties::{DungeonDifficulty, Runs, difficulties_of};
pub use reach::ReachId;

use super::content::Location;
use super::{File, FileId, Kind, Server, Values};
use crate::game::Release;
use crate::yaml::Node;
use reach::{Reach, Reaches};

/// A package with a world of its own: an open, instanced or dynamic dungeon, or a hub.
#[derive(Debug)]
pub struct Dungeon {
    pub package: FileId,
    pub world: String,
    /// False for a package that is not installed. The plugin writes dozens of those.
    pub is_enabled: bool,
    /// Each run has its own copy of the world.
    pub is_instanced: bool,
    /// In the order of the menu. Empty unless it is instanced.
    pub difficulties: Vec<DungeonDifficulty>,
    /// The bosses, chests, NPCs and quests that are switched on, in the order of their paths.
    pub members: Vec<Member>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member {
    pub file: FileId,
    pub kind: Kind,
    /// How many it has in this dungeon. A phase, summon, mount, mimic or quest has none.
    pub locations: usize,
}

pub(super) struct Dungeons {
    /// Those that are switched on come first.
    all: Vec<Dungeon>,
    by_world: FxHashMap<String, Vec<usize>>,
    reaches: Reaches,
    /// `hard` and the like stand for numbers.
    knows_words: bool,
}

/// A file is followed into this many dungeons. Past that, it counts as one that is met anywhere.
const MOST_DUNGEONS: usize = 32;

/// `None` for a package without a world of its own.
fn is_instanced(package: Values<'_>) -> Option<bool> {
    let overriding = ["customItemFilenames", "customEventFilenames", "modelNames"];
    if overriding.iter().any(|key| package.entry(key).is_some()) {
        return None;
    }
    let former = || package.text("dungeonLocationType");
    match package.choice("contentType").map(Into::into).or_else(former).as_deref()? {
        "INSTANCED_DUNGEON" | "DYNAMIC_DUNGEON" | "INSTANCED" => Some(true),
        "OPEN_DUNGEON" | "HUB" | "WORLD" => Some(false),
        _ => None,
    }
}

impl Dungeon {
    fn read(package: FileId, file: &File, release: &Release) -> Option<Dungeon> {
        let values = file.values(release)?;
        let is_instanced = is_instanced(values)?;
        Some(Dungeon {
            package,
            world: values.text("worldName")?.into_owned(),
            is_enabled: !file.is_switched_off(),
            is_instanced,
            difficulties: if is_instanced { difficulties_of(values) } else { Vec::new() },
            members: Vec::new(),
        })
    }
}

impl Dungeons {
    fn new(server: &Server) -> Dungeons {
        let release = server.setup.release();
        let mut all = Vec::new();
        for (id, file) in server.each_file() {
            if file.place.kind == Kind::Package && server.id_in_use(file) == Some(id) {
                all.extend(Dungeon::read(id, file, &release));
            }
        }
        crate::sort::by_key(&mut all, |dungeon| !dungeon.is_enabled);
        let mut by_world: FxHashMap<String, Vec<usize>> = FxHashMap::default();
        for (index, dungeon) in all.iter().enumerate() {
            let in_world = by_world.entry(dungeon.world.clone()).or_default();
            // One more than is followed, so that `Reach` sees that there are too many.
            if in_world.len() <= MOST_DUNGEONS {
                in_world.push(index);
            }
        }
        let knows_words = release.does(difficulties::DIFFICULTY_WORDS);
        let mut dungeons = Dungeons { all, by_world, reaches: Reaches::default(), knows_words };
        if !dungeons.all.is_empty() {
            dungeons.find_members(server, &release);
        }
        dungeons
    }

    fn find_members(&mut self, server: &Server, release: &Release) {
        let mut placed = vec![Reach::default(); server.files.len()];
        let mut locations: FxHashMap<(FileId, usize), usize> = FxHashMap::default();
        for (id, file) in server.each_file() {
            let places = server.places(file, release);
            if places.is_empty() || file.is_switched_off() || server.id_in_use(file) != Some(id) {
                continue;
            }
            let is_instanced = server.inherited_switch(file, "instanced", release);
            for (_, world) in places {
                let in_world = self.by_world.get(world).into_iter().flatten();
                let mut is_in_dungeon = false;
                for &index in in_world.filter(|&&at| self.all[at].is_instanced == is_instanced) {
                    placed[id].add(index);
                    *locations.entry((id, index)).or_default() += 1;
                    is_in_dungeon = true;
                }
                placed[id].is_elsewhere |= !is_in_dungeon;
            }
        }
        self.reaches = Reaches::from_placements(server, placed, release);
        for (id, file) in server.each_file().filter(|(_, file)| file.place.kind != Kind::Power) {
            for &index in &self.reaches.get(self.reaches.of(id)).dungeons {
                let locations = locations.get(&(id, index)).copied().unwrap_or(0);
                self.all[index].members.push(Member { file: id, kind: file.place.kind, locations });
            }
        }
    }
}

impl Server {
    fn dungeon_map(&self) -> &Dungeons {
        self.index.dungeons.get_or_init(|| Dungeons::new(self))
    }

    /// Those that are switched on, and then the others, each in the order of their paths.
    pub fn dungeons(&self) -> &[Dungeon] {
        &self.dungeon_map().all
    }

    /// The first of the [`dungeons`](Self::dungeons) that has this file as a member.
    pub fn dungeon_of(&self, id: FileId) -> Option<&Dungeon> {
        let map = self.dungeon_map();
        map.reaches.get(map.reaches.of(id)).dungeons.first().map(|&index| &map.all[index])
    }

    pub fn dungeons_in<'a>(&'a self, world: &str) -> impl Iterator<Item = &'a Dungeon> + use<'a> {
        let map = self.dungeon_map();
        map.by_world.get(world).into_iter().flatten().map(|&index| &map.all[index])
    }

    /// The locations at which the plugin places a boss, chest or NPC, each with its world.
    pub fn places<'a>(&self, file: &'a File, release: &'a Release) -> Vec<(&'a Node, &'a str)> {
        let Some(values) = file.values(release) else { return Vec::new() };
        let key = match file.place.kind {
            Kind::Boss if self.uses_places(file, release) => "spawnLocations",
            Kind::Chest if values.entry("location").is_some() => "location",
            Kind::Chest => "locations",
            Kind::Npc if values.list("spawnLocations").is_empty() => "spawnLocation",
            Kind::Npc => "spawnLocations",
            _ => return Vec::new(),
        };
        let with_world = |(node, at): (&'a Node, Location<'a>)| Some((node, at.world?));
        values.locations(key).filter_map(with_world).collect()
    }

    /// How many [`places`](Self::places) a file has.
    pub fn location_count(&self, id: FileId) -> usize {
        self.index.location_counts.get_or_init(|| {
            let release = self.setup.release();
            self.files.iter().map(|file| self.places(file, &release).len()).collect()
        })[id]
    }

    /// Where players meet a boss or chest.
    pub fn reach(&self, id: FileId) -> ReachId {
        self.dungeon_map().reaches.of(id)
    }

    /// Where a file's loot list is rolled: for the file itself, and for the bosses that inherit it.
    pub fn reach_of_list(&self, id: FileId) -> ReachId {
        self.dungeon_map().reaches.of_list(id)
    }

    /// Whether some fight with this boss begins by a summon, a mount or a mimic.
    pub fn is_summoned_in_dungeon(&self, id: FileId) -> bool {
        self.dungeon_map().reaches.is_summoned(id)
    }
}
