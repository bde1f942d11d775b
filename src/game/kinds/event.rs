//! `customevents/`.

use super::Loss::*;
use super::Syntax::*;
use super::Type::*;
use super::choices::*;
use super::{FileKind, Key, Kind, Link, Relation};

pub static KIND: FileKind = FileKind {
    telling_keys: &["eventType", "bossFilenames"],
    synonyms: &[("bosses", "bossFilenames"), ("type", "eventType")],
    ..FileKind::content("event", "customevents", KEYS)
};

pub static EVENT_BOSS: Link = Link::new(
    Relation::EventBoss,
    Kind::Boss,
    "A timed event goes without this boss, and any other is cancelled.",
);
pub static SPAWN: Link = Link::new(Relation::EventSpawn, Kind::Spawn, "The event never starts.");

#[rustfmt::skip]
static KEYS: &[Key] = &[
    Key::new("isEnabled", Switch, "Whether the event can happen.").default("true"),
    Key::new("eventType", Choice(EVENT_TYPES), "What sets the event off.")
        .if_lost(Other("The event is lost.")).if_absent(Other("The event is lost.")),
    Key::new("bossFilenames", List(&Name(&EVENT_BOSS)), "Bosses that appear; all of them do.")
        .if_lost(EmptyList).if_absent(Other("The event has no bosses, so nothing appears.")),
    Key::new("spawnType", Name(&SPAWN), "TIMED: the rules for where and when bosses appear."),
    Key::new("weight", Number, "TIMED: share in the draw among events.").default("0"),
    Key::new("localCooldown", Number, "TIMED: minutes before this event can recur.").default("0"),
    Key::new("globalCooldown", Number, "TIMED: minutes before any timed event can follow.").default("0"),
    Key::new("chance", Chance, "Not TIMED: chance from 0 to 1 for each action.").default("0"),
    Key::new("breakableMaterials", List(&Special(AnyMaterial)), "BREAK_BLOCK: blocks that can set it off.")
        .if_lost(EmptyList).if_entry_lost(EntrySkippedLogged),
    Key::new("minimumPlayerCount", Integer, "Not TIMED: players who must be online.").default("1"),
    Key::new("eventDuration", Number, "Minutes until it ends; 0 is no limit.").default("0"),
    Key::new("eventEndTime", Integer, "Time of day in ticks after which it ends; -1 is none.").default("-1"),
    Key::new("endEventWithBossDeath", Switch, "Whether it ends when its bosses are gone.").default("true"),
    Key::new("startMessage", Prose, "Announcement at the start."),
    Key::new("endMessage", Prose, "Announcement at the end."),
    Key::new("announcementPriority", Integer, "Reach of announcements; 3 or more adds Discord.").default("0"),
    Key::new("eventStartCommands", List(&Text), "Console commands run at the start.").if_lost(EmptyList),
    Key::new("eventEndCommands", List(&Text), "Console commands run at the end.").if_lost(EmptyList),
];
