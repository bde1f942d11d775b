//! How a name in one file leads to another file.

use super::Kind;

/// How the plugin finds a file from what is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookup {
    Exact,
    /// `.yml` is added to a name that does not contain it.
    AddsExtension,
    /// `.yml` is added to every name.
    Stem,
    AnyCase,
    /// Trimmed, in any case, and with or without `.yml`.
    Lenient,
}

/// What the named file is to the file that names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    // To a boss or a power. NPCs and routes have parents too.
    Parent,
    Power,
    Phase,
    Mount,
    Summoned,
    /// The spawn rules of a summon.
    SummonSpawn,

    // To an arena, a chest or an event.
    WaveBoss,
    /// The arena that lends its place.
    Container,
    Mimic,
    EventBoss,
    EventSpawn,

    // To a quest.
    TurnIn,
    Kill,
    /// What any other type of objective names.
    Objective,

    // To an NPC.
    OfferedQuest,
    OpenedArena,
    OfferedRoute,

    /// To a route: the boss that carries the player.
    Carrier,

    // To a wormhole or a package.
    Destination,
    DungeonObjective,
    /// A part of a package, for the setup menu.
    Listed,

    /// An item in a loot list.
    Loot,
    /// What an `em` subcommand names.
    Command,
}

impl Relation {
    /// Whether it brings the named boss into the world.
    pub fn spawns_boss(self) -> bool {
        use Relation::{Carrier, EventBoss, Mimic, Mount, Summoned, WaveBoss};
        matches!(self, Summoned | Mount | WaveBoss | Mimic | EventBoss | Carrier)
    }
}

/// One way in which a file names another.
#[derive(Debug)]
pub struct Link {
    pub relation: Relation,
    pub to: Kind,
    pub lookup: Lookup,
    /// A file that is switched off counts as missing.
    pub needs_enabled: bool,
    /// Nothing is lost in play if it leads nowhere.
    pub is_harmless: bool,
    /// What happens in the game if the name leads nowhere.
    pub if_missing: &'static str,
}

impl Link {
    pub const fn new(relation: Relation, to: Kind, if_missing: &'static str) -> Link {
        Link {
            relation,
            to,
            lookup: Lookup::Exact,
            needs_enabled: true,
            is_harmless: false,
            if_missing,
        }
    }

    pub const fn lookup(self, lookup: Lookup) -> Link {
        Link { lookup, ..self }
    }

    pub const fn harmless(self) -> Link {
        Link { is_harmless: true, ..self }
    }

    pub const fn even_if_off(self) -> Link {
        Link { needs_enabled: false, ..self }
    }
}
