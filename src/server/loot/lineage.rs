//! The other boss files that decide a boss's loot: its parents and its phases.

use crate::game::Release;
use crate::game::kinds::Lookup;
use crate::server::reference::file_name_for;
use crate::server::{File, Kind, Server, Use};
use crate::yaml::java;

/// Ends a chain of `extends` that loops.
const LONGEST_ANCESTRY: usize = 64;

/// How a fight with a boss goes on.
#[derive(Default)]
pub(super) struct Ending {
    /// The later phases that are reached, by the index of their files.
    pub phases: Vec<usize>,
    /// After those comes one whose file is missing or off.
    pub vanishes: bool,
}

impl Ending {
    /// The later phase in which the boss dies.
    pub fn last_phase(&self) -> Option<usize> {
        self.phases.last().copied().filter(|_| !self.vanishes)
    }
}

pub(super) fn index_of(server: &Server, boss: &File) -> Option<usize> {
    server.index.find(Kind::Boss, boss.place.file_name())?.file()
}

fn parent<'a>(server: &'a Server, boss: &File, release: &Release) -> Option<&'a File> {
    let written = boss.values(release)?.text("extends")?;
    let name = server.index.spelling_of(Kind::Boss, &file_name_for(&written, Lookup::Lenient))?;
    Some(&*server.files[server.index.find(Kind::Boss, name)?.file()?])
}

/// The file that supplies a key, or else the file itself.
pub(super) fn supplier<'a>(
    server: &'a Server,
    file: &'a File,
    key: &str,
    release: &Release,
) -> &'a File {
    let ancestry = std::iter::successors(Some(file), |boss| parent(server, boss, release));
    let has_key =
        |boss: &&File| boss.values(release).is_some_and(|values| values.entry(key).is_some());
    ancestry.take(LONGEST_ANCESTRY).find(has_key).unwrap_or(file)
}

/// Whether `extends` leads nowhere or in a circle, which disables the boss.
pub(super) fn is_broken(server: &Server, file: &File, release: &Release) -> bool {
    let ancestry = std::iter::successors(Some(file), |boss| parent(server, boss, release));
    let last = ancestry.take(LONGEST_ANCESTRY).last().and_then(|boss| boss.values(release));
    last.is_some_and(|values| values.entry("extends").is_some())
}

pub(super) fn ending(server: &Server, file: &File, release: &Release) -> Ending {
    let Some(values) = supplier(server, file, "phases", release).values(release) else {
        return Ending::default();
    };
    let phase = |text: &str| {
        let (name, fraction) = text.split_once(':')?;
        let found = server.index.find(Kind::Boss, name).and_then(|target| target.file());
        Some((
            found.filter(|&at| !server.files[at].is_switched_off()),
            java::parse_double(fraction)?,
        ))
    };
    let phases: Option<Vec<_>> =
        values.texts("phases").map(|node| phase(&node.to_text())).collect();
    let mut phases = phases.unwrap_or_default();
    phases.sort_by(|first, second| second.1.total_cmp(&first.1));
    let reached: Vec<usize> = phases.iter().map_while(|phase| phase.0).collect();
    Ending { vanishes: reached.len() < phases.len(), phases: reached }
}

/// Whether a boss is placed in the world, or named by something that spawns it.
pub(super) fn is_spawned_by_itself(server: &Server, index: usize, release: &Release) -> bool {
    let file = &server.files[index];
    let is_regional = supplier(server, file, "isRegionalBoss", release).values(release);
    let is_placed = is_regional.is_some_and(|values| values.switch("isRegionalBoss"))
        && file.values(release).is_some_and(|values| !values.list("spawnLocations").is_empty());
    is_placed || server.uses_of(index).iter().any(|&at| spawns(server, at, release))
}

fn spawns(server: &Server, at: Use, release: &Release) -> bool {
    let (user, reference) = (&server.files[at.file], server.reference(at));
    let stands_under = |key: &&str| {
        let entry = user.values(release).and_then(|values| values.entry(key));
        entry.is_some_and(|entry| entry.node.span.contains(reference.name.value.span))
    };
    let only_mentions = ["phases", "extends", "customObjectives", "dungeonObjectives"];
    reference.is_followed && !user.is_switched_off() && !only_mentions.iter().any(stands_under)
}
