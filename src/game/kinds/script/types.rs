//! What EliteScript's actions act on, what its targets give, and what its events bring along.

use crate::game::kinds::Loss;
use crate::game::{Behaviour, Release};

/// What an action asks its target for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActsOn {
    Creatures,
    /// It asks for creatures, and passes over all but players.
    Players,
    /// It asks for creatures, and passes over players.
    Mobs,
    Places,
    /// The hit that started the script. It asks for no target.
    Event,
    /// It asks for no target.
    Nothing,
}

impl ActsOn {
    pub fn asks_for_creatures(self) -> bool {
        matches!(self, ActsOn::Creatures | ActsOn::Players | ActsOn::Mobs)
    }
}

pub struct ActionType {
    pub name: &'static str,
    acts_on: ActsOn,
    /// What older releases acted on.
    formerly: Option<(ActsOn, Behaviour)>,
    /// The keys that it needs: one from each inner list.
    pub needs: &'static [&'static [&'static str]],
    /// What it does without them, if it still does something.
    pub without: Option<Loss>,
}

const fn action(
    name: &'static str,
    acts_on: ActsOn,
    needs: &'static [&'static [&'static str]],
) -> ActionType {
    ActionType { name, acts_on, formerly: None, needs, without: None }
}

impl ActionType {
    const fn without(self, effect: &'static str) -> ActionType {
        ActionType { without: Some(Loss::Other(effect)), ..self }
    }

    const fn formerly(self, acts_on: ActsOn, releases: Behaviour) -> ActionType {
        ActionType { formerly: Some((acts_on, releases)), ..self }
    }

    pub fn find(name: &str) -> Option<&'static ActionType> {
        ACTION_TYPES.iter().find(|action| action.name == name)
    }

    pub fn acts_on(&self, release: &Release) -> ActsOn {
        match self.formerly {
            Some((acts_on, releases)) if release.does(releases) => acts_on,
            _ => self.acts_on,
        }
    }
}

#[rustfmt::skip]
const ACTION_TYPES: &[ActionType] = {
    use ActsOn::*;
    const TEXT: &[&[&str]] = &[&["sValue"]];
    const DIRECTION: &[&[&str]] = &[&["vValue", "RelativeVector"]];
    &[
        action("TELEPORT", Creatures, &[&["FinalTarget"]]),
        action("MESSAGE", Players, TEXT),
        action("POTION_EFFECT", Creatures, &[&["potionEffectType"], &["amplifier"], &["duration"]]),
        action("DAMAGE", Creatures, &[]),
        action("RUN_SCRIPT", Nothing, &[&["scripts"]]),
        action("SET_ON_FIRE", Creatures, &[&["duration"]]).without("It only puts its target out."),
        action("VISUAL_FREEZE", Creatures, &[]),
        action("PLACE_BLOCK", Places, &[]),
        action("RUN_COMMAND_AS_PLAYER", Players, TEXT),
        action("RUN_COMMAND_AS_CONSOLE", Nothing, TEXT).formerly(Players, Behaviour::before(9, 1, 10)),
        action("STRIKE_LIGHTNING", Places, &[]),
        action("SPAWN_PARTICLE", Places, &[&["particles"]]),
        action("SET_MOB_AI", Creatures, &[&["bValue"]]),
        action("SET_MOB_AWARE", Mobs, &[&["bValue"]]),
        action("PLAY_SOUND", Places, TEXT),
        action("PUSH", Creatures, DIRECTION).without("It only stops its target."),
        action("SUMMON_REINFORCEMENT", Places, TEXT),
        action("BOSS_BAR_MESSAGE", Players, TEXT),
        action("ACTION_BAR_MESSAGE", Players, TEXT),
        action("TITLE_MESSAGE", Players, &[&["title", "subtitle"]]),
        action("SPAWN_FIREWORKS", Places, &[&["fireworkEffects"]]),
        action("MAKE_INVULNERABLE", Creatures, &[]),
        action("TAG", Creatures, &[&["tags"]]),
        action("UNTAG", Creatures, &[&["tags"]]),
        action("SET_TIME", Places, &[]),
        action("SET_WEATHER", Creatures, &[]),
        action("PLAY_ANIMATION", Mobs, TEXT),
        action("SPAWN_FALLING_BLOCK", Places, &[]),
        action("MODIFY_DAMAGE", Event, &[]),
        action("SUMMON_ENTITY", Places, TEXT),
        action("NAVIGATE", Mobs, &[&["FinalTarget"]]),
        action("SCALE", Creatures, &[]),
        action("SET_FACING", Creatures, DIRECTION),
        action("HEAL", Creatures, &[]),
        action("REMOVE_ELITE", Mobs, &[]),
    ]
};

/// What a target gives. Any creature also gives its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gives {
    Players,
    Boss,
    Mobs,
    /// Players or mobs, as the event or the calling script has it.
    Anyone,
    Places,
    /// A zone's blocks, and the creatures that its filter lets through.
    Zone,
    /// Nothing by itself: it stands for each target of the action in turn.
    EachTarget,
}

/// What a target draws on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    World,
    /// A key beside `targetType`.
    Key(&'static str),
    /// The script's own `Zone`.
    Zone,
    /// The second party of the event.
    Event,
    /// The script that runs this one.
    Caller,
    /// A falling block or an entity whose `landingScripts` lead here.
    Landing,
}

pub struct TargetType {
    pub name: &'static str,
    pub gives: Gives,
    pub source: Source,
}

const fn target(name: &'static str, gives: Gives, source: Source) -> TargetType {
    TargetType { name, gives, source }
}

impl TargetType {
    pub const DEFAULT: &str = "SELF";

    pub fn find(name: &str) -> Option<&'static TargetType> {
        TARGET_TYPES.iter().find(|target| target.name == name)
    }
}

const TARGET_TYPES: &[TargetType] = &[
    target("NEARBY_PLAYERS", Gives::Players, Source::World),
    target("NEARBY_MOBS", Gives::Mobs, Source::World),
    target("NEARBY_ELITES", Gives::Mobs, Source::World),
    target("WORLD_PLAYERS", Gives::Players, Source::World),
    target("ALL_PLAYERS", Gives::Players, Source::World),
    target("DIRECT_TARGET", Gives::Anyone, Source::Event),
    target("SELF", Gives::Boss, Source::World),
    target("SELF_SPAWN", Gives::Boss, Source::World),
    target("LOCATION", Gives::Places, Source::Key("location")),
    target("LOCATIONS", Gives::Places, Source::Key("locations")),
    target("ZONE_FULL", Gives::Zone, Source::Zone),
    target("ZONE_BORDER", Gives::Zone, Source::Zone),
    target("LANDING_LOCATION", Gives::Places, Source::Landing),
    target("ACTION_TARGET", Gives::EachTarget, Source::World),
    target("INHERIT_SCRIPT_TARGET", Gives::Anyone, Source::Caller),
    target("INHERIT_SCRIPT_ZONE_FULL", Gives::Zone, Source::Caller),
    target("INHERIT_SCRIPT_ZONE_BORDER", Gives::Zone, Source::Caller),
];

pub struct EventType {
    pub name: &'static str,
    /// It has a second party, which is the DIRECT_TARGET.
    pub has_target: bool,
    pub has_damage: bool,
    pub needs_zone: bool,
}

const fn event(name: &'static str) -> EventType {
    EventType { name, has_target: false, has_damage: false, needs_zone: false }
}

impl EventType {
    const fn with_target(self) -> EventType {
        EventType { has_target: true, ..self }
    }

    const fn with_damage(self) -> EventType {
        EventType { has_damage: true, ..self }
    }

    const fn in_zone(self) -> EventType {
        EventType { needs_zone: true, ..self }
    }

    pub fn find(name: &str) -> Option<&'static EventType> {
        EVENT_TYPES.iter().find(|event| event.name == name)
    }
}

const EVENT_TYPES: &[EventType] = &[
    event("EliteMobDamagedByEliteMobEvent").with_target().with_damage(),
    event("EliteMobDamagedByPlayerEvent").with_target().with_damage(),
    event("EliteMobDamagedEvent").with_damage(),
    event("EliteMobDeathEvent"),
    event("EliteMobEnterCombatEvent").with_target(),
    event("EliteMobExitCombatEvent"),
    event("EliteMobHealEvent"),
    event("EliteMobSpawnEvent"),
    event("EliteMobTargetPlayerEvent").with_target(),
    event("ElitePhaseSwitchEvent"),
    event("PlayerDamagedByEliteMobEvent").with_target().with_damage(),
    event("ZoneEnterEvent").with_target().in_zone(),
    event("ZoneLeaveEvent").with_target().in_zone(),
];

/// What a test in `Conditions` looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tested {
    /// Whether a creature is alive. That of the boss is tested before any action.
    Life,
    Creature,
    Block,
    /// A roll, or the number of targets.
    Whole,
}

pub const TESTS: [(&str, Tested); 9] = [
    ("randomChance", Tested::Whole),
    ("targetCountLowerThan", Tested::Whole),
    ("targetCountGreaterThan", Tested::Whole),
    ("isAlive", Tested::Life),
    ("hasTags", Tested::Creature),
    ("doesNotHaveTags", Tested::Creature),
    ("locationIsAir", Tested::Block),
    ("isOnFloor", Tested::Block),
    ("isStandingOnMaterial", Tested::Block),
];

/// The first column of a table.
macro_rules! names {
    ($table:ident) => {
        &{
            let mut names = [""; $table.len()];
            let mut row = 0;
            while row < names.len() {
                names[row] = $table[row].name;
                row += 1;
            }
            names
        }
    };
}

pub const ACTIONS: &[&str] = names!(ACTION_TYPES);
pub const TARGETS: &[&str] = names!(TARGET_TYPES);
pub const EVENTS: &[&str] = names!(EVENT_TYPES);
