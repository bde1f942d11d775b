//! How a fight with a boss begins and ends, which decides whose loot drops.

use crate::game::Release;
use crate::server::{File, Server, Target, Use};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    /// The boss has no later phase.
    AsItself,
    /// By the index of the last phase's file.
    DiesAs(usize),
    /// At a phase whose file is missing or off.
    Vanishes,
    /// We have no readable file of the last phase.
    Unknown,
}

pub(super) struct Fight {
    /// The later phases that are reached, by the index of their files.
    pub phases: Vec<usize>,
    pub end: End,
}

impl Fight {
    pub fn with(server: &Server, boss: &File, release: &Release) -> Fight {
        let all = server.phases(boss, release);
        let reached: Vec<Target> = all.iter().map_while(|&phase| phase).collect();
        let is_read = |&index: &usize| server.files[index].as_content().is_some();
        let end = match reached.last() {
            _ if reached.len() < all.len() && server.setup.saw_plugin_folder => End::Vanishes,
            _ if reached.len() < all.len() => End::Unknown,
            Some(last) => last.file().filter(is_read).map_or(End::Unknown, End::DiesAs),
            None => End::AsItself,
        };
        Fight { phases: reached.into_iter().filter_map(Target::file).collect(), end }
    }

    pub fn last_phase(&self) -> Option<usize> {
        if let End::DiesAs(last) = self.end { Some(last) } else { None }
    }
}

/// Whether a boss is placed in the world, or named by something that spawns it.
pub(super) fn is_spawned_by_itself(server: &Server, index: usize, release: &Release) -> bool {
    let file = &server.files[index];
    let is_regional = server.inherited(file, "isRegionalBoss", release);
    let is_placed = is_regional.is_some_and(|values| values.switch("isRegionalBoss"))
        && file.values(release).is_some_and(|values| !values.list("spawnLocations").is_empty());
    let spawns = |&at: &Use| {
        let reference = server.reference(at);
        reference.is_followed
            && !server.files[at.file].is_switched_off()
            && reference.link.relation.spawns_boss()
    };
    is_placed || server.uses_of(index).iter().any(spawns)
}
