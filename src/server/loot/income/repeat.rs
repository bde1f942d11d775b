//! How often a source can be had.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use crate::game::Release;
use crate::game::income::QUEST_WAITS_WITHOUT_MARKER;
use crate::game::kinds::Relation;
use crate::server::loot::{LootSource, NeverGiven};
use crate::server::{FileId, Kind, Server};

/// How a player meets a source, and how soon again. The names in JSON are promised to users.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Repeat {
    /// At each location, so many minutes after its death or opening, for the whole server.
    Respawns {
        minutes: u32,
        locations: usize,
    },
    /// A quest or a group chest, for each player by themselves. 0 is at any time.
    Waits {
        minutes: u32,
    },
    /// An instanced dungeon or an arena. During a lockout, a boss's own list gives a player nothing.
    AnyTime {
        lockout_minutes: u32,
    },
    /// An open dungeon, whose bosses and chests come back after these times.
    Refills {
        least_minutes: u32,
        most_minutes: u32,
    },
    /// In each run of an instanced dungeon.
    EachRun {
        locations: usize,
    },
    WithEvent,
    /// A dungeon that only a challenge at the enchanter leads to.
    AsChallenge,
    InArena,
    /// As a reinforcement or a mount.
    Summoned,
    AsMimic,
    /// It does not come back.
    Once,
    /// Its dungeon is not installed.
    DungeonOff,
    /// Only events bring it or its summoners, and `events.yml` switches their type off.
    EventsOff,
    /// Nothing in the folder places, spawns or offers it. A command or a script still can.
    NotPlaced,
    /// It is switched off, does not load, or is an earlier phase.
    Never,
}

impl Repeat {
    /// Whether a player can go and get it again and again.
    pub fn can_be_farmed(self) -> bool {
        use Repeat::{AnyTime, Refills, Respawns, Waits, WithEvent};
        matches!(self, Respawns { .. } | Waits { .. } | AnyTime { .. } | Refills { .. } | WithEvent)
    }

    /// Whether players meet it without a command.
    pub fn is_in_play(self) -> bool {
        !matches!(self, Repeat::DungeonOff | Repeat::EventsOff | Repeat::NotPlaced | Repeat::Never)
    }

    /// Whether another boss or a chest brings it in.
    pub(super) fn is_brought_in(self) -> bool {
        matches!(self, Repeat::Summoned | Repeat::AsMimic)
    }
}

pub(super) fn minutes(written: i32) -> u32 {
    written.max(0).unsigned_abs()
}

impl Server {
    /// How players meet a source. It is the same for every player.
    pub fn repeat(&self, source: &LootSource) -> Repeat {
        let repeats = self.origins.repeats.get_or_init(|| {
            let release = &self.setup.release();
            let mut schedule = Schedule { server: self, release, dormant: FxHashSet::default() };
            schedule.dormant = schedule.find_dormant();
            self.loot_sources().iter().map(|it| (it.file, schedule.repeat(it))).collect()
        });
        repeats.get(&source.file).copied().unwrap_or(Repeat::Never)
    }

    /// The NPC that would offer this quest, or the chest that would hide this mimic, if it had a
    /// location.
    pub fn unplaced_giver(&self, id: FileId) -> Option<FileId> {
        let mut chests = self.followed_uses(id, Relation::Mimic).map(|at| at.file);
        let chest = || chests.find(|&chest| !self.files[chest].is_switched_off());
        self.quest_giver(id).or_else(chest).filter(|&giver| self.location_count(giver) == 0)
    }
}

struct Schedule<'a> {
    server: &'a Server,
    release: &'a Release,
    /// The bosses that would be met if no event were switched off in `events.yml`, and only then.
    dormant: FxHashSet<FileId>,
}

impl Schedule<'_> {
    /// A later phase is met as its first one is.
    fn repeat(&self, source: &LootSource) -> Repeat {
        let is_stopped = source.context.obstacle.is_some_and(|it| it != NeverGiven::AlwaysAMimic);
        let id = source.phase_of.unwrap_or(source.file);
        match source.context.kind {
            _ if is_stopped && source.is_known => Repeat::Never,
            Kind::Arena => Repeat::AnyTime { lockout_minutes: 0 },
            Kind::Quest => self.quest_repeat(id),
            _ => self.placed_repeat(id).unwrap_or_else(|| self.spawned_repeat(id)),
        }
    }

    /// `None` for a boss or chest without a location.
    fn placed_repeat(&self, id: FileId) -> Option<Repeat> {
        let (server, release, file) = (self.server, self.release, &self.server.files[id]);
        let in_dungeon = server.dungeon_of(id).and_then(|dungeon| {
            let at = dungeon.members.binary_search_by_key(&id, |member| member.file).ok()?;
            Some((dungeon, dungeon.members[at].locations)).filter(|&(_, count)| count > 0)
        });
        let locations = match in_dungeon {
            Some((dungeon, _)) if !dungeon.is_enabled => return Some(Repeat::DungeonOff),
            Some((_, locations)) => locations,
            None => Some(server.location_count(id)).filter(|&count| count > 0)?,
        };
        let is = |key| server.inherited_switch(file, key, release);
        let integer = |key| server.inherited(file, key, release).map_or(0, |it| it.integer(key));
        let is_chest = file.place.kind == Kind::Chest;
        let is_for_group = is_chest && file.values(release)?.choice("dropStyle") == Some("GROUP");
        let wait = integer(if is_chest { "restockTimer" } else { "spawnCooldown" });
        Some(match () {
            // A player opens a group chest once for all its locations.
            _ if is("instanced") => {
                Repeat::EachRun { locations: if is_for_group { 1 } else { locations } }
            }
            _ if is_for_group => Repeat::Waits { minutes: minutes(wait) },
            _ if !is_chest && (wait < 0 || is("removeAfterDeath")) => Repeat::Once,
            _ => Repeat::Respawns { minutes: minutes(wait), locations },
        })
    }

    /// The files that are switched on and name a boss in this way.
    fn spawners(&self, id: FileId, relation: Relation) -> impl Iterator<Item = FileId> {
        let all = self.server.followed_uses(id, relation).map(|at| at.file);
        all.filter(|&spawner| !self.server.files[spawner].is_switched_off())
    }

    fn is_spawned_as(&self, id: FileId, relation: Relation) -> bool {
        self.spawners(id, relation).any(|spawner| match relation {
            // A chest that stands nowhere is never opened.
            Relation::Mimic => self.server.location_count(spawner) > 0,
            Relation::EventBoss => self.allows_event(spawner),
            _ => !self.dormant.contains(&self.fight_of(spawner)),
        })
    }

    /// The first phase of a file that is only a later one, or else the file itself.
    fn fight_of(&self, id: FileId) -> FileId {
        self.server.loot_source(id).and_then(|source| source.phase_of).unwrap_or(id)
    }

    /// The bosses of the events that are off, and all that only they summon or ride.
    fn find_dormant(&self) -> FxHashSet<FileId> {
        let server = self.server;
        let mut brings: FxHashMap<FileId, Vec<FileId>> = FxHashMap::default();
        let mut pending = Vec::new();
        for id in server.loot_sources().iter().map(|source| source.file) {
            let other_ways = [Relation::EventBoss, Relation::Mimic, Relation::WaveBoss];
            // An heir or another fight may be met, and brings what this file does.
            let may_be_met = server.location_count(id) > 0
                || other_ways.into_iter().any(|way| self.is_spawned_as(id, way))
                || self.spawners(id, Relation::Parent).next().is_some()
                || server.first_phase(id).is_some();
            if may_be_met {
                continue;
            }
            pending.extend(self.spawners(id, Relation::EventBoss).next().map(|_| id));
            for by in
                self.spawners(id, Relation::Summoned).chain(self.spawners(id, Relation::Mount))
            {
                brings.entry(self.fight_of(by)).or_default().push(id);
            }
        }
        let mut dormant = FxHashSet::default();
        while let Some(id) = pending.pop() {
            if dormant.insert(id) {
                pending.extend(brings.get(&id).into_iter().flatten());
            }
        }
        // What any other boss brings is met after all.
        pending.extend(brings.iter().filter(|(by, _)| !dormant.contains(by)).flat_map(|it| it.1));
        while let Some(id) = pending.pop() {
            if dormant.remove(&id) {
                pending.extend(brings.get(&id).into_iter().flatten());
            }
        }
        dormant
    }

    /// Of several ways to meet a boss, the one in which it pays most.
    fn spawned_repeat(&self, id: FileId) -> Repeat {
        let ways = [
            (Relation::EventBoss, Repeat::WithEvent),
            (Relation::Summoned, Repeat::Summoned),
            (Relation::Mount, Repeat::Summoned),
            (Relation::Mimic, Repeat::AsMimic),
            (Relation::WaveBoss, Repeat::InArena),
        ];
        let has_event = || {
            self.dormant.contains(&id) || self.spawners(id, Relation::EventBoss).next().is_some()
        };
        match ways.into_iter().find(|&(relation, _)| self.is_spawned_as(id, relation)) {
            Some((_, repeat)) => repeat,
            None if has_event() => Repeat::EventsOff,
            None => Repeat::NotPlaced,
        }
    }

    /// Whether `events.yml` lets events of this file's type happen, even by command.
    fn allows_event(&self, event: FileId) -> bool {
        let is_on = |key| self.server.setup.settings.number_in(Kind::EventSettings, key) != 0.0;
        let (timed, by_action) = (is_on("timedEventsEnabled"), is_on("actionEventsEnabled"));
        match self.server.files[event].values(self.release).and_then(|it| it.choice("eventType")) {
            Some("TIMED") => timed,
            Some("BREAK_BLOCK" | "FISH" | "TILL_SOIL") => by_action,
            // The plugin fills in the type of a built-in event.
            _ => timed || by_action,
        }
    }

    fn quest_repeat(&self, id: FileId) -> Repeat {
        let server = self.server;
        let has_no_giver = server.setup.folders_seen.contains(&Kind::Npc)
            && server.standing_quest_giver(id).is_none();
        let Some(quest) = server.files[id].values(self.release).filter(|_| !has_no_giver) else {
            return Repeat::NotPlaced;
        };
        let has_marker = quest.text("questLockoutPermission").is_some_and(|it| !it.is_empty());
        match minutes(quest.integer("questLockoutMinutes")) {
            0 if has_marker => Repeat::Once,
            minutes if has_marker || self.release.does(QUEST_WAITS_WITHOUT_MARKER) => {
                Repeat::Waits { minutes }
            }
            _ => Repeat::Waits { minutes: 0 },
        }
    }
}
