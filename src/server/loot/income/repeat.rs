//! How often a source can be had.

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
    /// Only events bring it, and `events.yml` switches their type off.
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
            let schedule = Schedule { server: self, release: &self.setup.release() };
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

    /// Of several ways to meet a boss, the one in which it pays most.
    fn spawned_repeat(&self, id: FileId) -> Repeat {
        let server = self.server;
        let spawners = |relation: Relation| {
            let all = server.followed_uses(id, relation).map(|at| at.file);
            all.filter(|&spawner| !server.files[spawner].is_switched_off())
        };
        let is_spawned_as = |relation: Relation| {
            spawners(relation).any(|spawner| match relation {
                // A chest that stands nowhere is never opened.
                Relation::Mimic => server.location_count(spawner) > 0,
                Relation::EventBoss => self.allows_event(spawner),
                _ => true,
            })
        };
        let ways = [
            (Relation::EventBoss, Repeat::WithEvent),
            (Relation::Summoned, Repeat::Summoned),
            (Relation::Mount, Repeat::Summoned),
            (Relation::Mimic, Repeat::AsMimic),
            (Relation::WaveBoss, Repeat::InArena),
        ];
        let way = ways.into_iter().find(|&(relation, _)| is_spawned_as(relation));
        match way {
            Some((_, repeat)) => repeat,
            None if spawners(Relation::EventBoss).next().is_some() => Repeat::EventsOff,
            None => Repeat::NotPlaced,
        }
    }

    /// Whether `events.yml` lets an event of this file's type happen. If not, no command starts it either.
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
