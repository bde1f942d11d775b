//! `customarenas/`.

use super::Loss::*;
use super::Syntax::*;
use super::Type::*;
use super::{FileKind, Key, Kind, Link, Relation};
use crate::game::Behaviour;

/// The parts of an entry are trimmed, a message may hold colons, and almost any fault in the waves
/// or spawn points loses the arena.
pub const STRICT_ARENAS: Behaviour = Behaviour::since(10, 9, 0);

/// The keys that an arena takes from its `arenaContainer`, whatever it says itself.
pub const FROM_CONTAINER: [&str; 7] = [
    "corner1",
    "corner2",
    "startLocation",
    "exitLocation",
    "spawnPoints",
    "teleportLocation",
    "cylindricalArena",
];

pub static KIND: FileKind = FileKind {
    telling_keys: &["rawArenaReward", "waveCount"],
    synonyms: &[("rewards", "rawArenaReward"), ("bosses", "bossList"), ("waves", "waveCount")],
    ..FileKind::content("arena", "customarenas", KEYS)
};

pub static WAVE_BOSS: Link = Link::new(
    Relation::WaveBoss,
    Kind::Boss,
    "This boss does not appear. If no other of its wave does, the match never moves on.",
);

pub static NEEDED_WAVE_BOSS: Link =
    Link::new(Relation::WaveBoss, Kind::Boss, "At that wave, the match ends in defeat.");
static CONTAINER: Link = Link::new(Relation::Container, Kind::Arena, "The arena does not exist.");

#[rustfmt::skip]
static KEYS: &[Key] = &[
    Key::new("isEnabled", Switch, "Whether the arena exists.").default("true"),
    Key::new("arenaContainer", Name(&CONTAINER), "Another arena, whose corners, start, exit and spawn points this one uses.").read(Behaviour::since(10, 9, 0)),
    Key::new("arenaName", Prose, "Name in menus and announcements."),
    Key::new("corner1", Special(Location), "One corner of the arena.")
        .if_lost(NoArena).if_absent(NoArena),
    Key::new("corner2", Special(Location), "The opposite corner.")
        .if_lost(NoArena).if_absent(NoArena),
    Key::new("startLocation", Special(Location), "Where players begin the match.")
        .if_lost(NoArena).if_absent(NoArena),
    Key::new("exitLocation", Special(Location), "Where players are sent afterwards.")
        .if_lost(NoArena).if_absent(NoArena),
    Key::new("teleportLocation", Special(Location), "Where players wait before the match.").read(Behaviour::since(8, 7, 0)).if_lost(NoLocation),
    Key::new("cylindricalArena", Switch, "Use the cylinder between the corners instead of the box.").default("false"),
    Key::new("waveCount", Integer, "Waves to beat; each needs an entry in bossList.").default("0"),
    Key::new("delayBetweenWaves", Integer, "Seconds before each wave.").default("0"),
    Key::new("rawIntermissionWaves", List(&Special(WholeText)), "Waves whose delay is doubled.").read(Behaviour::since(9, 4, 2))
        .if_lost(EmptyList).if_entry_lost(EntrySkippedLogged),
    Key::new("spawnPoints", List(&Special(ArenaPoint)), "Named places where bosses appear.")
        .if_lost(EmptyList).if_entry_lost(Other("The bosses of this spawn point do not appear.")),
    Key::new("bossList", List(&Special(ArenaBoss)), "The bosses of every wave, one entry each.")
        .if_lost(EmptyList).if_entry_lost(EntrySkippedLogged),
    Key::new("rawArenaReward", List(&Loot), "Rewards, each paid after its wave."),
    Key::new("arenaMessages", List(&Special(ArenaMessage)), "Chat lines shown before waves.")
        .if_lost(EmptyList).if_entry_lost(EntrySkippedLogged),
    Key::new("minimumPlayerCount", Integer, "Players needed to start.").default("1"),
    Key::new("maximumPlayerCount", Integer, "Most players allowed; with 0, or without this key, nobody can join.").default("0")
        .if_absent(Other("It is 0, so nobody can join.")),
    Key::new("permission", Text, "Permission needed to join."),
];

#[rustfmt::skip]
pub static POINT_FIELDS: &[Key] = &[
    Key::new("name", Text, "What entries of bossList call this place.").if_absent(Other("No boss can use this spawn point.")),
    Key::new("location", Special(Location), "Where its bosses appear.").if_absent(Other("The bosses of this spawn point do not appear.")),
];

#[rustfmt::skip]
pub static BOSS_FIELDS: &[Key] = &[
    Key::new("wave", Integer, "The wave in which it appears.").if_absent(EntrySkippedLogged),
    Key::new("spawnPoint", Text, "The name of an entry of spawnPoints.").if_absent(Other("This boss does not appear.")),
    Key::new("boss", Name(&WAVE_BOSS), "The boss's file, or with mythicMob the mob's name.").if_absent(EntrySkippedLogged),
    Key::new("mythicMob", Switch, "Whether boss names a mob of MythicMobs."),
    Key::new("level", Integer, "The level of a MythicMobs mob."),
];

#[rustfmt::skip]
pub static MESSAGE_FIELDS: &[Key] = &[
    Key::new("wave", Integer, "The wave before which it is shown; one past the last is the victory."),
    Key::new("message", Prose, "The text; before 10.9, without a colon."),
];
