//! The graph of bosses: which are placed, which are spawned, and how each fight runs.
//!
//! It is built once for a server, and both the rules and the loot tables read it.

use rustc_hash::FxHashSet;

use super::content::Location;
use super::{File, FileId, Kind, Server, Target};
use crate::game::Release;
use crate::game::kinds::boss::STRICT_PHASES;
use crate::yaml::Node;

/// How a fight that begins with some boss ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FightEnd {
    /// The boss has no later phase.
    #[default]
    AsItself,
    /// It dies in the phase of this file.
    DiesAs(FileId),
    /// It vanishes at a phase whose file is missing or switched off.
    Vanishes,
    /// A mistake in its phases keeps it from being created.
    NeverBegins,
    /// We have no readable file of the last phase.
    Unknown,
}

impl FightEnd {
    pub fn last_phase(self) -> Option<FileId> {
        if let FightEnd::DiesAs(last) = self { Some(last) } else { None }
    }
}

/// One boss file's place among the others.
#[derive(Clone, Debug, Default)]
pub struct Boss {
    /// It stands at a location of its own.
    pub is_placed: bool,
    /// A summon, rider, arena, chest or event that is switched on brings it into the world.
    pub is_spawned: bool,
    pub end: FightEnd,
    /// The other bosses that list it as a phase, in the order of their paths.
    pub phase_of: Vec<FileId>,
}

impl Boss {
    /// Whether a fight can begin with this file. Commands can spawn any boss, so that holds for
    /// every file but one that is only used as a later phase.
    fn starts_fights(&self) -> bool {
        self.is_placed || self.is_spawned || self.phase_of.is_empty()
    }
}

pub(super) struct Bosses {
    /// By file. The entries of other kinds of file are empty.
    by_file: Vec<Boss>,
    /// The worlds in which some boss has a location.
    worlds: FxHashSet<String>,
}

impl Bosses {
    fn new(server: &Server) -> Bosses {
        let release = server.setup.release();
        let by_file = vec![Boss::default(); server.files.len()];
        let mut bosses = Bosses { by_file, worlds: FxHashSet::default() };
        for (id, file) in server.each_file() {
            let Some(content) = file.as_content() else { continue };
            if content.enabled {
                bosses.note_spawns(server, file);
            }
            if file.place.kind == Kind::Boss {
                bosses.note_worlds(file, &release);
                bosses.note_phases(server, id, &release);
                bosses.by_file[id].is_placed = server.is_placed(file, &release);
            }
        }
        bosses
    }

    fn note_spawns(&mut self, server: &Server, file: &File) {
        for named in &file.references {
            if named.is_followed
                && named.link.relation.spawns_boss()
                && let Some((_, Target::File(spawned))) = server.index.resolve(named)
            {
                self.by_file[spawned].is_spawned = true;
            }
        }
    }

    fn note_worlds(&mut self, boss: &File, release: &Release) {
        for location in boss.spawn_locations(release) {
            // Bosses have thousands of locations in a few worlds, so each is parsed only if new.
            if !self.worlds.contains(location.split(',').next().unwrap_or(location)) {
                self.worlds.extend(world_of(location).map(str::to_owned));
            }
        }
    }

    fn note_phases(&mut self, server: &Server, id: FileId, release: &Release) {
        let file = &server.files[id];
        let Some(content) = server.supplier(file, "phases", release).as_content() else { return };
        let listed = &content.parsed.phases;
        if listed.is_empty() {
            return;
        }
        let is_used = !file.is_switched_off() && server.id_in_use(file) == Some(id);
        let mut fight = Vec::new();
        for phase in listed {
            let target = server.index.resolve(&phase.name).map(|(_, target)| target);
            if let Some(Target::File(later)) = target
                && is_used
                && later != id
                && self.by_file[later].phase_of.last() != Some(&id)
            {
                self.by_file[later].phase_of.push(id);
            }
            fight.extend(phase.fraction.map(|fraction| (fraction, target)));
        }
        let is_sound = |&(fraction, target): &(f64, Option<Target>)| {
            (0.0..1.0).contains(&fraction)
                && end_of(server, std::iter::once(target)) != FightEnd::Vanishes
        };
        // Before the strict releases, one unreadable fraction loses all phases.
        let is_read = fight.len() == listed.len();
        if !(is_read && fight.iter().all(is_sound)) && release.does(STRICT_PHASES) {
            self.by_file[id].end = FightEnd::NeverBegins;
        } else if is_read {
            // The boss's own file is sorted in at 1, and the fight never switches to the first entry.
            fight.insert(0, (1.0, Some(Target::File(id))));
            fight.sort_by(|first, second| second.0.total_cmp(&first.0));
            let later = fight.into_iter().skip(1).map(|(_, target)| target);
            self.by_file[id].end = end_of(server, later);
        }
    }
}

/// Follows the later phases of a fight in their order.
fn end_of(server: &Server, phases: impl Iterator<Item = Option<Target>>) -> FightEnd {
    let mut end = FightEnd::AsItself;
    for phase in phases {
        end = match phase {
            Some(Target::BuiltIn) => FightEnd::Unknown,
            Some(Target::File(id)) if server.files[id].as_content().is_none() => FightEnd::Unknown,
            Some(Target::File(id)) if !server.files[id].is_switched_off() => FightEnd::DiesAs(id),
            _ if server.setup.saw_plugin_folder => return FightEnd::Vanishes,
            _ => return FightEnd::Unknown,
        };
    }
    end
}

fn world_of(location: &str) -> Option<&str> {
    Location::parse(location).ok()??.world
}

impl File {
    fn spawn_locations<'a>(&'a self, release: &'a Release) -> impl Iterator<Item = &'a str> {
        let listed = self.values(release).into_iter().flat_map(|boss| boss.list("spawnLocations"));
        listed.filter_map(Node::as_str)
    }

    /// The worlds in a boss's `spawnLocations`, whether or not the plugin uses the list.
    pub fn worlds<'a>(&'a self, release: &'a Release) -> impl Iterator<Item = &'a str> {
        self.spawn_locations(release).filter_map(world_of)
    }
}

impl Server {
    fn bosses(&self) -> &Bosses {
        self.index.bosses.get_or_init(|| Bosses::new(self))
    }

    pub fn boss(&self, id: FileId) -> &Boss {
        &self.bosses().by_file[id]
    }

    pub fn has_boss_in_world(&self, world: &str) -> bool {
        self.bosses().worlds.contains(world)
    }

    /// A boss whose fight has this file as a later phase, and if possible as the last one.
    pub fn first_phase(&self, id: FileId) -> Option<FileId> {
        let listing = self.boss(id).phase_of.iter().copied();
        let mut firsts = listing.filter(|&first| self.boss(first).starts_fights());
        let ends_with_it = |first: &FileId| self.boss(*first).end == FightEnd::DiesAs(id);
        firsts.clone().find(ends_with_it).or_else(|| firsts.next())
    }

    /// The [first phase](Self::first_phase) of a file that is neither placed nor spawned itself.
    pub fn only_a_phase_of(&self, id: FileId) -> Option<FileId> {
        self.first_phase(id).filter(|_| !self.boss(id).starts_fights())
    }

    /// Whether the plugin reads a boss's `spawnLocations`.
    pub fn uses_places(&self, boss: &File, release: &Release) -> bool {
        let is = |key| self.inherited_switch(boss, key, release);
        is("isRegionalBoss") && (!is("reinforcement") || is("instanced"))
    }

    /// Whether a boss stands somewhere without being summoned. The file may be an edited copy.
    pub fn is_placed(&self, boss: &File, release: &Release) -> bool {
        self.uses_places(boss, release) && boss.worlds(release).next().is_some()
    }
}
