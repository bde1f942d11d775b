//! EliteScript, which is alike in bosses and powers. Below a script's own five keys, keys ignore case.

pub mod types;

use super::Key;
use super::Loss::*;
use super::Syntax::*;
use super::Type::*;
use super::choices::*;
use crate::game::Behaviour;

/// An action's `Conditions` may be written in any case.
pub const ANY_CASE_CONDITIONS: Behaviour = Behaviour::since(10, 9, 0);
/// `target: TYPE`, in the style of 8.3.0, is rewritten as a section.
pub const CONVERTS_BARE_TARGETS: Behaviour = Behaviour::before(10, 0, 4);

/// The keys of an action that name other scripts.
pub const SCRIPT_LISTS: [&str; 2] = ["scripts", "landingScripts"];

#[rustfmt::skip]
pub static SCRIPT_KEYS: &[Key] = &[
    Key::new("Events", List(&ExactChoice(EVENTS)), "What starts the script; without it, only other scripts do.")
        .late_choices(LATE_EVENTS).if_lost(Other("No event starts this script.")).if_entry_lost(Other("This event does not start the script.")),
    Key::new("Conditions", Special(Conditions), "Tests that must pass before the script runs.").if_lost(ScriptsLost),
    Key::new("Zone", Special(Zone), "The area that ZONE_FULL and ZONE_BORDER mean.")
        .if_lost(Other("The script has no zone.")),
    Key::new("Cooldowns", Special(Cooldowns), "Pauses after a run; they hold only if both are above 0.")
        .if_lost(ScriptsLost).if_absent(Other("It is ignored without a message, so the script runs at every event.")),
    Key::new("Actions", List(&Special(Action)), "What the script does, in order.")
        .if_lost(Other("The script does nothing.")).if_entry_lost(EntrySkippedLogged),
];

#[rustfmt::skip]
pub static COOLDOWN_KEYS: &[Key] = &[
    Key::new("local", Special(ScriptInteger), "Ticks until this script may run again.").default("0").if_lost(BossFails),
    Key::new("global", Special(ScriptInteger), "Ticks during which the boss's other powers wait.").default("0").if_lost(BossFails),
];

#[rustfmt::skip]
pub static ACTION_KEYS: &[Key] = &[
    Key::new("action", ExactChoice(ACTIONS), "What to do.")
        .late_choices(LATE_ACTIONS).if_lost(Other("The server logs it, and skips this action.")),
    Key::new("Target", Special(Target), "Whom or where it affects; a bare target type is allowed here.").default("SELF").bare_target(Behaviour::ALWAYS).if_lost(ScriptsLost),
    Key::new("FinalTarget", Special(Target), "Destination of TELEPORT and NAVIGATE; a bare target type is allowed here.").bare_target(Behaviour::ALWAYS).if_lost(ScriptsLost),
    Key::new("Conditions", Special(Conditions), "Tests for this action; before 10.9 only this spelling of the key counts.").if_lost(ScriptsLost),
    Key::new("RelativeVector", Special(RelativeVector), "A direction between two targets, in place of vValue.").read(Behaviour::since(8, 4, 1)).if_lost(ScriptsLost),
    Key::new("wait", Special(ScriptInteger), "Ticks before the action starts.").default("0").if_lost(ActionFails),
    Key::new("repeatEvery", Special(ScriptInteger), "Ticks between repeats; 0 runs once.").default("0").if_lost(ActionFails),
    Key::new("times", Special(ScriptInteger), "Number of runs when repeating; below 0, as long as the boss lives.").default("-1").if_lost(ActionFails),
    Key::new("duration", Special(ScriptInteger), "Ticks that the result lasts.").default("0").if_lost(FailsIfUsed),
    Key::new("scripts", List(&Text), "Scripts to run after this action, whatever its type.").if_lost(EmptyListLogged),
    Key::new("landingScripts", List(&Text), "Scripts to run where a falling block or summoned entity lands.").if_lost(EmptyListLogged),
    Key::new("onlyRunOneScript", Special(ScriptSwitch), "Run one of scripts at random.").default("false").if_lost(ScriptsLost),
    Key::new("sValue", Text, "Text of the action: a message, command, sound, boss file, entity type or animation."),
    Key::new("bValue", Special(ScriptSwitch), "Switch of the action, such as AI on or off.").if_lost(ActionFails),
    Key::new("vValue", Special(Offset), "Velocity or direction as x,y,z; no ranges.").if_lost(DefaultUsed),
    Key::new("amount", Special(ScriptNumber), "Damage, healing or freeze ticks.").default("1").if_lost(FailsIfUsed),
    Key::new("multiplier", Special(ScriptNumber), "Factor on damage.").default("1").if_lost(FailsIfUsed),
    Key::new("potionEffectType", Special(PotionEffect), "The effect; any case, minecraft: allowed.").if_lost(ActionFails),
    Key::new("amplifier", Special(ScriptInteger), "Strength of the effect, from 0; POTION_EFFECT fails without it.").if_lost(FailsIfUsed),
    Key::new("material", Special(Block), "Block to place or drop, in upper case.").default("TARGET").if_lost(ActionFails),
    Key::new("particles", List(&Special(ParticleEntry)), "Particles to show.")
        .if_lost(ScriptsLost).if_entry_lost(ScriptsLost),
    Key::new("tags", List(&Text), "Tags to add or remove.").if_lost(EmptyListLogged),
    Key::new("title", Prose, "Large line of a title."),
    Key::new("subtitle", Prose, "Small line of a title."),
    Key::new("fadeIn", Special(ScriptInteger), "Ticks in which a title appears.").default("1").if_lost(FailsIfUsed),
    Key::new("fadeOut", Special(ScriptInteger), "Ticks in which a title fades.").default("1").if_lost(FailsIfUsed),
    Key::new("barColor", ExactChoice(BAR_COLOURS), "Colour of the boss bar.").default("WHITE").if_lost(ActionFails),
    Key::new("barStyle", ExactChoice(BAR_STYLES), "Segments of the boss bar.").default("SOLID").if_lost(ActionFails),
    Key::new("fireworkEffects", List(&Special(FireworkColours)), "One list of colours for each burst.")
        .if_lost(NoBurst).if_entry_lost(Other("These colours and the later ones are lost.")),
    Key::new("fireworkEffectType", ExactChoice(FIREWORK_TYPES), "Shape of the burst.").default("BALL_LARGE").if_lost(NoBurst),
    Key::new("fireworkEffectTypes", List(&ExactChoice(FIREWORK_TYPES)), "One shape for each burst.").read(Behaviour::since(8, 3, 11))
        .if_lost(DefaultUsed).if_entry_lost(DefaultUsed),
    Key::new("flicker", Special(ScriptSwitch), "The burst twinkles.").default("true").if_lost(ScriptsLost),
    Key::new("withTrail", Special(ScriptSwitch), "The burst leaves trails.").default("true").if_lost(ScriptsLost),
    Key::new("power", Special(ScriptInteger), "Flight strength of the firework.").default("10").if_lost(NoBurst),
    Key::new("invulnerable", Special(ScriptSwitch), "False makes the targets vulnerable again.").default("true").if_lost(ScriptsLost),
    Key::new("time", Special(ScriptInteger), "Time of day in ticks.").default("0").if_lost(FailsIfUsed),
    Key::new("weather", ExactChoice(WEATHERS), "The weather to set.").default("CLEAR").if_lost(Other("The server logs it, and the weather stays as it is.")),
    Key::new("volume", Special(ScriptNumber), "Volume of the sound.").default("1").read(Behaviour::since(8, 7, 5)).if_lost(FailsIfUsed),
    Key::new("pitch", Special(ScriptNumber), "Pitch of the sound.").default("1").read(Behaviour::since(8, 7, 5)).if_lost(FailsIfUsed),
    Key::new("velocity", Special(ScriptNumber), "Walking speed for NAVIGATE.").default("1").read(Behaviour::since(9, 0, 2)).if_lost(FailsIfUsed),
    Key::new("scale", Special(ScriptNumber), "Size for SCALE.").default("1").read(Behaviour::since(9, 0, 5)).if_lost(FailsIfUsed),
    Key::new("offset", Special(RangedOffset), "Counts only if the action has no Target; belongs inside Target.").default("0,0,0").if_lost(ActionFails),
    Key::new("debug", Special(ScriptSwitch), "Show the targets' places in the game.").default("false").read(Behaviour::since(9, 1, 4)).if_lost(ScriptsLost),
    Key::new("location", Special(Location), "Retired here: belongs inside Target.").read(Behaviour::before(8, 5, 6)),
    Key::new("revertBlockPlacement", Special(Unchecked), "Use duration.").read(Behaviour::before(8, 3, 4)),
];

#[rustfmt::skip]
pub static PARTICLE_KEYS: &[Key] = &[
    Key::new("particle", Special(Particle), "The particle, in upper case.").default("FLAME").if_lost(ActionFails),
    Key::new("amount", Special(ScriptInteger), "Number of particles; with 0, x, y and z are a direction.").default("1").if_lost(ActionFails),
    Key::new("x", Special(ScriptNumber), "Spread along x.").default("0.01").if_lost(ActionFails),
    Key::new("y", Special(ScriptNumber), "Spread along y.").default("0.01").if_lost(ActionFails),
    Key::new("z", Special(ScriptNumber), "Spread along z.").default("0.01").if_lost(ActionFails),
    Key::new("speed", Special(ScriptNumber), "Speed of the particles.").default("0.01").if_lost(ActionFails),
    Key::new("red", Special(ScriptInteger), "Red part of a dust colour, 0 to 255.").default("255").if_lost(ActionFails),
    Key::new("green", Special(ScriptInteger), "Green part of a dust colour, 0 to 255.").default("255").if_lost(ActionFails),
    Key::new("blue", Special(ScriptInteger), "Blue part of a dust colour, 0 to 255.").default("255").if_lost(ActionFails),
    Key::new("toRed", Special(ScriptInteger), "Red part of the colour that dust fades to.").default("255").if_lost(ActionFails),
    Key::new("toGreen", Special(ScriptInteger), "Green part of the colour that dust fades to.").default("255").if_lost(ActionFails),
    Key::new("toBlue", Special(ScriptInteger), "Blue part of the colour that dust fades to.").default("255").if_lost(ActionFails),
    Key::new("moveToTarget", Special(Unchecked), "Read, but has no effect in 10.7.2.").read(Behaviour::since(8, 3, 5)),
    Key::new("RelativeVector", Special(RelativeVector), "Direction in which the particle flies.").read(Behaviour::since(8, 4, 5)).if_lost(ScriptsLost),
];

#[rustfmt::skip]
pub static ZONE_KEYS: &[Key] = &[
    Key::new("shape", ExactChoice(SHAPES), "Form of the zone.").default("CYLINDER")
        .late_choices(LATE_SHAPES).if_lost(ZoneEmpty),
    Key::new("filter", ExactChoice(ZONE_FILTERS), "Who counts as inside.").default("PLAYER").if_lost(Other("The server logs it, and uses LIVING.")),
    Key::new("Target", Special(Target), "Centre or start of the zone.").default("SELF").bare_target(CONVERTS_BARE_TARGETS)
        .if_lost(Other("The server logs it, and puts the zone around the boss.")),
    Key::new("Target2", Special(Target), "End of a ray or cone; these need it.").bare_target(CONVERTS_BARE_TARGETS).if_lost(ZoneEmpty),
    Key::new("FinalTarget", Special(Target), "Where the start of a TRANSLATING_RAY moves to.").bare_target(CONVERTS_BARE_TARGETS).if_lost(Ignored),
    Key::new("FinalTarget2", Special(Target), "Where the end of a TRANSLATING_RAY moves to.").bare_target(CONVERTS_BARE_TARGETS).if_lost(Ignored),
    Key::new("radius", Special(ScriptNumber), "Radius of a cylinder, sphere, dome or cone.").default("5").if_lost(ZoneEmpty),
    Key::new("borderRadius", Special(ScriptNumber), "Radius at which the border begins.").default("1").if_lost(ZoneEmpty),
    Key::new("height", Special(ScriptNumber), "Height of a cylinder.").default("1").if_lost(ZoneEmpty),
    Key::new("pointRadius", Special(ScriptNumber), "Thickness of a ray.").default("0.5").if_lost(ZoneEmpty),
    Key::new("x", Special(ScriptNumber), "Size of a cuboid along x.").default("0").if_lost(ZoneEmpty),
    Key::new("y", Special(ScriptNumber), "Size of a cuboid along y.").default("0").if_lost(ZoneEmpty),
    Key::new("z", Special(ScriptNumber), "Size of a cuboid along z.").default("0").if_lost(ZoneEmpty),
    Key::new("xBorder", Special(ScriptNumber), "Where a cuboid's border begins along x.").default("0").if_lost(ZoneEmpty),
    Key::new("yBorder", Special(ScriptNumber), "Where a cuboid's border begins along y.").default("0").if_lost(ZoneEmpty),
    Key::new("zBorder", Special(ScriptNumber), "Where a cuboid's border begins along z.").default("0").if_lost(ZoneEmpty),
    Key::new("animationDuration", Special(ScriptInteger), "Ticks in which a ray turns or moves.").default("0").if_lost(ActionFails),
    Key::new("pitchPreRotation", Special(ScriptNumber), "Degrees that a rotating ray is tilted before it starts.").default("0").if_lost(ZoneEmpty),
    Key::new("yawPreRotation", Special(ScriptNumber), "Degrees that a rotating ray is turned before it starts.").default("0").if_lost(ZoneEmpty),
    Key::new("pitchRotation", Special(ScriptNumber), "Degrees that a rotating ray tilts.").default("0").if_lost(ZoneEmpty),
    Key::new("yawRotation", Special(ScriptNumber), "Degrees that a rotating ray turns.").default("0").if_lost(ZoneEmpty),
    Key::new("ignoresSolidBlocks", Special(ScriptSwitch), "A ray passes through blocks.").default("true").if_lost(ScriptsLost),
];

#[rustfmt::skip]
pub static TARGET_KEYS: &[Key] = &[
    Key::new("targetType", ExactChoice(TARGETS), "Whom or where.").default("SELF")
        .late_choices(LATE_TARGETS).if_lost(ActionFails),
    Key::new("range", Special(ScriptNumber), "Reach in blocks of the NEARBY types.").default("20").if_lost(ActionFails),
    Key::new("location", Special(Location), "The place for LOCATION; the world may be same_as_boss.").if_lost(ActionFails),
    Key::new("locations", List(&Special(Location)), "The places for LOCATIONS.")
        .if_lost(EmptyListLogged).if_entry_lost(ActionFails),
    Key::new("offset", Special(RangedOffset), "Shift as x,y,z.").default("0,0,0").if_lost(ActionFails),
    Key::new("relativeOffset", Special(RelativeVector), "Shift along the line between two targets.").read(Behaviour::since(8, 4, 1)).if_lost(Ignored),
    Key::new("track", Special(ScriptSwitch), "False fixes the places when the script starts.").default("true").if_lost(ScriptsLost),
    Key::new("coverage", Special(ScriptNumber), "Share of a zone's blocks to use; other types log a value below 1 and use 1.").if_lost(ActionFails),
];

#[rustfmt::skip]
pub static VECTOR_KEYS: &[Key] = &[
    Key::new("SourceTarget", Special(Target), "Start of the line; the action fails without it.").read(Behaviour::since(8, 4, 1)).if_lost(ScriptsLost),
    Key::new("DestinationTarget", Special(Target), "End of the line; the action fails without it.").read(Behaviour::since(8, 4, 1)).if_lost(ScriptsLost),
    Key::new("normalize", Special(ScriptSwitch), "Shorten the line to length 1.").default("false").read(Behaviour::since(8, 4, 1)).if_lost(ScriptsLost),
    Key::new("multiplier", Special(ScriptNumber), "Factor on the length.").default("1").read(Behaviour::since(8, 4, 1)).if_lost(ActionFails),
    Key::new("offset", Special(RangedOffset), "Added at the end, as x,y,z.").default("0,0,0").read(Behaviour::since(8, 4, 1)).if_lost(ActionFails),
];

#[rustfmt::skip]
pub static CONDITION_KEYS: &[Key] = &[
    Key::new("Target", Special(Target), "Whom or where to test; ACTION_TARGET filters the action's own targets.").default("SELF").if_lost(ScriptsLost),
    Key::new("conditionType", ExactChoice(CONDITION_TYPES), "Stop altogether, or leave out the targets that fail.").read(Behaviour::since(8, 3, 11)).if_lost(DefaultUsed),
    Key::new("isAlive", Special(ScriptSwitch), "Whether the target must be alive.").if_lost(TestSkipped),
    Key::new("hasTags", List(&Text), "Tags that the target must all have.").if_lost(EmptyListLogged),
    Key::new("doesNotHaveTags", List(&Text), "Fails if the target has all these tags.")
        .if_lost(Other("The test never passes.")),
    Key::new("locationIsAir", Special(ScriptSwitch), "Whether the place must be air.").if_lost(TestSkipped),
    Key::new("isOnFloor", Special(ScriptSwitch), "Whether the place must be free with solid ground below.").if_lost(TestSkipped),
    Key::new("isStandingOnMaterial", Special(AnyMaterial), "Block that must be below, in upper case.").read(Behaviour::since(8, 6, 0)).if_lost(TestSkipped),
    Key::new("randomChance", Special(ScriptNumber), "Chance from 0 to 1; in an action it needs conditionType BLOCKING.").range(0.0..=1.0).if_lost(TestSkipped),
    Key::new("targetCountLowerThan", Special(ScriptInteger), "Passes with fewer targets than this; in an action it needs BLOCKING.").read(Behaviour::since(9, 5, 0)).if_lost(TestSkipped),
    Key::new("targetCountGreaterThan", Special(ScriptInteger), "Passes with more targets than this; in an action it needs BLOCKING.").read(Behaviour::since(9, 5, 0)).if_lost(TestSkipped),
    Key::new("runIfAliveIs", Special(ScriptSwitch), "False turns the test isAlive round.").default("true").read(Behaviour::since(9, 5, 0)).if_lost(TestSkipped),
    Key::new("runIfHasTagIs", Special(ScriptSwitch), "False turns the test hasTags round.").default("true").read(Behaviour::since(9, 5, 0)).if_lost(TestSkipped),
    Key::new("runIfDoesNotHaveTagIs", Special(ScriptSwitch), "False turns the test doesNotHaveTags round.").default("true").read(Behaviour::since(9, 5, 0)).if_lost(TestSkipped),
    Key::new("runIfLocationIsAirIs", Special(ScriptSwitch), "False turns the test locationIsAir round.").default("true").read(Behaviour::since(9, 5, 0)).if_lost(TestSkipped),
    Key::new("runIfIsOnFloorIs", Special(ScriptSwitch), "False turns the test isOnFloor round.").default("true").read(Behaviour::since(9, 5, 0)).if_lost(TestSkipped),
    Key::new("runIfIsStandingOnMaterialIs", Special(ScriptSwitch), "False turns the test isStandingOnMaterial round.").default("true").read(Behaviour::since(9, 5, 0)).if_lost(TestSkipped),
    Key::new("runIfRandomChanceIs", Special(ScriptSwitch), "False turns the test randomChance round.").default("true").read(Behaviour::since(9, 5, 0)).if_lost(TestSkipped),
    Key::new("runIfTargetCountLowerThanIs", Special(ScriptSwitch), "False turns the test targetCountLowerThan round.").default("true").read(Behaviour::since(9, 5, 0)).if_lost(TestSkipped),
    Key::new("runIfTargetCountGreaterThanIs", Special(ScriptSwitch), "False turns the test targetCountGreaterThan round.").default("true").read(Behaviour::since(9, 5, 0)).if_lost(TestSkipped),
    Key::new("runIfConditionTypeIs", Special(Unchecked), "Read, but has no effect in 10.7.2.").read(Behaviour::since(9, 5, 0)),
    Key::new("conditionTarget", Special(Unchecked), "Now Target.").read(Behaviour::before(8, 3, 2))
        .instead("Write `Target`, with `targetType` on an indented line below it."),
];
