//! `custombosses/`.

use super::Loss::*;
use super::Syntax::*;
use super::Type::*;
use super::choices::*;
use super::{FileKind, Key, Kind, Link, Lookup, Relation, patrol};
use crate::game::Behaviour;

/// A boss, an NPC or a route inherits from the file that `extends` names.
pub const EXTENDS: Behaviour = Behaviour::since(10, 9, 0);
/// A boss can be further creatures, and one that does not exist disables it.
pub const ANY_CREATURE: Behaviour = Behaviour::since(10, 9, 0);
/// A summon that cannot be read is skipped. Before, creating the boss fails.
pub const SKIPS_BAD_SUMMONS: Behaviour = Behaviour::since(10, 9, 0);
/// A placed boss that cannot be created no longer keeps the plugin from starting.
pub const BOSS_FAULTS_SPARE_PLUGIN: Behaviour = Behaviour::since(10, 9, 0);
/// The parts of a phase are trimmed, and any fault in one fails the boss.
pub const STRICT_PHASES: Behaviour = Behaviour::since(10, 9, 0);

/// The files that the plugin writes below `behaviors/` when they are absent.
pub const BUILT_IN_BEHAVIORS: [&str; 5] = [
    "basic_melee.lua",
    "modules/melee.lua",
    "modules/pursuit.lua",
    "modules/target.lua",
    "modules/wander.lua",
];

pub static KIND: FileKind = FileKind {
    telling_keys: &["uniqueLootList", "entityType"],
    synonyms: &[
        ("enabled", "isEnabled"),
        ("type", "entityType"),
        ("mob", "entityType"),
        ("displayname", "name"),
        ("health", "healthMultiplier"),
        ("damage", "damageMultiplier"),
        ("loot", "uniqueLootList"),
        ("lootlist", "uniqueLootList"),
        ("drops", "uniqueLootList"),
        ("speed", "movementSpeedAttribute"),
        ("mount", "mountedEntity"),
        ("weapon", "mainHand"),
        ("scripts", "eliteScript"),
    ],
    never_inherited: &["isEnabled", "powers", "eliteScript", "leashRadius", "spawnLocations"],
    ..FileKind::content("boss", "custombosses", KEYS)
};

pub static PARENT: Link = Link::new(Relation::Parent, Kind::Boss, "The server disables this boss.")
    .lookup(Lookup::Lenient)
    .even_if_off();
pub static POWER: Link = Link::new(
    Relation::Power,
    Kind::Power,
    "The boss lacks this power. The log says so only when it spawns.",
)
.even_if_off();
pub static SUMMONED: Link = Link::new(
    Relation::Summoned,
    Kind::Boss,
    "Nothing comes. The log says so only when the summoner spawns or acts.",
);
pub static SUMMON_SPAWN: Link =
    Link::new(Relation::SummonSpawn, Kind::Spawn, "The reinforcement never comes.");
pub static PHASE: Link = Link::new(
    Relation::Phase,
    Kind::Boss,
    "At that health the boss vanishes, without death or loot.",
);
pub static NEEDED_PHASE: Link =
    Link::new(Relation::Phase, Kind::Boss, "Creating the boss fails, so it never spawns.");
pub static MOUNT: Link = Link::new(
    Relation::Mount,
    Kind::Boss,
    "The boss has no mount. The log says so only when it spawns.",
);

#[rustfmt::skip]
static KEYS: &[Key] = &[
    Key::new("isEnabled", Switch, "False switches the boss off; nothing can then name it.").default("true")
        .if_lost(Other("It counts as false, so the boss does not exist.")),
    Key::new("extends", Name(&PARENT), "File whose values this boss inherits.").read(EXTENDS),
    Key::new("entityType", Special(BossCreature), "The mob that the boss is.").default("ZOMBIE")
        .if_lost(Other("The server logs it, and falls back to its default mob, a zombie.")).late_choices(LATE_BOSS_CREATURES),
    Key::new("name", Prose, "Name above the boss; takes colour codes and level placeholders such as $bossLevel.").default("Default Name"),
    Key::new("level", Special(Level), "A whole number, or dynamic to follow the players nearby.").default("dynamic")
        .if_lost(Other("The boss has level 1.")),
    Key::new("bossType", Choice(BOSS_TYPES), "Rank of the boss; no effect in 10.7.2.").default("NORMAL").if_lost(DefaultUsed),
    Key::new("healthMultiplier", Number, "Factor on the health that the level gives.").default("1"),
    Key::new("damageMultiplier", Number, "Factor on the damage that the level gives.").default("1"),
    Key::new("normalizedCombat", Switch, "Use the same base health and damage for every mob type.").default("false"),
    Key::new("scaledCombat", Switch, "Scale the fight to each player.").default("false").read(Behaviour::since(10, 0, 4)),
    Key::new("isBaby", Switch, "Spawn the young form, if the mob has one.").default("false"),
    Key::new("isPersistent", Switch, "Keep the boss when its chunk unloads.").default("false"),
    Key::new("frozen", Switch, "Set the walking speed to 0.").default("false"),
    Key::new("ai", Switch, "False switches the mob's AI off.").default("true").read(Behaviour::since(10, 0, 0)),
    Key::new("silent", Switch, "Mute the mob's own sounds.").default("false").read(Behaviour::since(9, 5, 8)),
    Key::new("neutral", Switch, "Do not keep a neutral mob angry.").default("false").read(Behaviour::since(8, 4, 0)),
    Key::new("alert", Switch, "A regional boss keeps its speed and sight outside combat.").default("false"),
    Key::new("alwaysShowName", Switch, "Show the name tag outside combat too.").default("false").read(Behaviour::since(10, 0, 0)),
    Key::new("scale", Number, "Factor on the size of the mob.").default("1").read(Behaviour::since(9, 0, 4)),
    Key::new("slimeSize", Integer, "Size of a slime or magma cube.").default("4").read(Behaviour::since(8, 3, 12)),
    Key::new("movementSpeedAttribute", Number, "Base walking speed; a zombie has 0.23."),
    Key::new("followDistance", Integer, "Blocks within which the boss notices players; 0 keeps the mob's own.").default("0"),
    Key::new("timeout", Integer, "Minutes until the boss escapes; 0 is never.").default("0"),
    Key::new("dropsEliteMobsLoot", Switch, "Drop the plugin's usual loot; uniqueLootList is separate.").default("true"),
    Key::new("dropsVanillaLoot", Switch, "Drop what the plain mob drops.").default("true"),
    Key::new("dropsRandomLoot", Switch, "Drop randomly generated items.").default("true"),
    Key::new("dropsSkillXP", Switch, "Give skill experience when killed.").default("true").read(Behaviour::since(10, 0, 0)),
    Key::new("uniqueLootList", List(&Loot), "This boss's own drops."),
    Key::new("classLoot", Switch, "Take part in the class loot roll.").default("true").read(Behaviour::since(10, 9, 0)),
    Key::new("classLootDifficulty", Choice(CLASS_LOOT_DIFFICULTIES), "Difficulty used for class loot.").default("AUTO").read(Behaviour::since(10, 9, 0)).if_lost(DefaultUsed),
    Key::new("classLootRank", Choice(CLASS_LOOT_RANKS), "Rank used for class loot.").default("AUTO").read(Behaviour::since(10, 9, 0)).if_lost(DefaultUsed),
    Key::new("helmet", Special(Equipment), "Worn on the head: a material, or a player's UUID for that head.").if_lost(SlotEmpty),
    Key::new("chestplate", Special(Equipment), "Material worn on the chest.").if_lost(SlotEmpty),
    Key::new("leggings", Special(Equipment), "Material worn on the legs.").if_lost(SlotEmpty),
    Key::new("boots", Special(Equipment), "Material worn on the feet.").if_lost(SlotEmpty),
    Key::new("mainHand", Special(Equipment), "Material held in the main hand.").if_lost(SlotEmpty),
    Key::new("offHand", Special(Equipment), "Material held in the off hand.").if_lost(SlotEmpty),
    Key::new("damageModifiers", List(&Special(DamageModifier)), "Weapons that deal more or less damage to this boss.")
        .if_lost(EmptyList).if_entry_lost(Other("The server skips this entry, so that weapon deals its usual damage.")),
    Key::new("trails", List(&Special(Trail)), "Particles or items that the boss leaves behind.")
        .if_lost(Other("The boss leaves no trail, because the server reads this as an empty list.")).if_entry_lost(Other("The server skips this trail without a message.")),
    Key::new("powers", List(&Special(PowerEntry)), "The boss's powers and reinforcements.")
        .if_lost(Other("The boss has no powers.")).if_entry_lost(EntrySkippedLogged),
    Key::new("phases", List(&Special(Phase)), "Other boss files that take over as health falls.")
        .if_lost(EmptyList).if_entry_lost(Other("The boss loses all its phases, and does not appear where it is placed.")),
    Key::new("phaseSpawnLocation", Special(Location), "Where the boss appears when this file's phase begins.")
        .if_lost(Other("The boss does not move there when the phase begins.")),
    Key::new("mountedEntity", Special(Mount), "A mob type or boss file to ride."),
    Key::new("isRegionalBoss", Switch, "Live at fixed places and respawn there.").default("false"),
    Key::new("instanced", Switch, "The regional boss belongs to an instanced dungeon.").default("false"),
    Key::new("reinforcement", Switch, "A regional boss that is only summoned; its spawnLocations are not used.").default("false"),
    Key::new("spawnLocations", List(&Special(SpawnLocation)), "Places of a regional boss; the plugin rewrites this list.")
        .if_lost(EmptyList).if_entry_lost(Other("The boss never spawns there.")),
    Key::new("spawnCooldown", Integer, "Minutes until a regional boss respawns.").default("0"),
    Key::new("leashRadius", Number, "Blocks that a regional boss may stray from its place; 0 is no limit.").default("0"),
    Key::new("removeAfterDeath", Switch, "A killed regional boss loses its place for good.").default("false").read(Behaviour::since(8, 3, 11)),
    Key::new("cullReinforcements", Switch, "Remove its reinforcements when the boss dies or leaves combat.").default("true"),
    Key::new("onSpawnBlockStates", List(&Special(BlockState)), "Blocks set when a regional boss spawns.")
        .if_lost(EmptyList).if_entry_lost(EntrySkippedLogged),
    Key::new("onRemoveBlockStates", List(&Special(BlockState)), "Blocks set when a regional boss goes.")
        .if_lost(EmptyList).if_entry_lost(EntrySkippedLogged),
    Key::new("announcementPriority", Integer, "From 1, messages go to everyone and the boss can be tracked; from 3, to Discord too.").default("0"),
    Key::new("spawnMessage", Prose, "Announced at spawn, if announcementPriority is 1 or more."),
    Key::new("deathMessage", Prose, "Sent when the boss dies, unless deathMessages has lines."),
    Key::new("deathMessages", List(&Prose), "Lines sent when the boss dies; can name the top three damagers.").if_lost(EmptyList),
    Key::new("escapeMessage", Prose, "Announced when timeout ends, if announcementPriority is 1 or more."),
    Key::new("locationMessage", Prose, "Text of the tracking bar."),
    Key::new("onKillMessage", Prose, "Death message of a player whom this boss kills.").read(Behaviour::since(8, 7, 5)),
    Key::new("onDamageMessages", List(&Prose), "Taunts shown as the boss's name when it hits a player.").if_lost(EmptyList),
    Key::new("onDamagedMessages", List(&Prose), "Taunts shown as the boss's name when it is hit.").if_lost(EmptyList),
    Key::new("onSpawnCommands", List(&Text), "Console commands run at spawn.").if_lost(EmptyList),
    Key::new("onDeathCommands", List(&Text), "Console commands run at death.").if_lost(EmptyList),
    Key::new("onCombatEnterCommands", List(&Text), "Console commands run when a fight starts.").if_lost(EmptyList),
    Key::new("onCombatLeaveCommands", List(&Text), "Console commands run when a fight ends.").if_lost(EmptyList),
    Key::new("disguise", Text, "Look given by LibsDisguises, if installed."),
    Key::new("customDisguiseData", Text, "Data for a custom LibsDisguises disguise."),
    Key::new("customModel", Text, "Model to show, if a models plugin has it."),
    Key::new("customModelMountPointID", Text, "Seat of a ModelEngine mount that this boss takes."),
    Key::new("song", Special(Song), "name=sound length=milliseconds; a second part after -> follows it.").if_lost(BossFails),
    Key::new("behavior", Text, "Lua file that steers the mob, by its path below behaviors; or native.").read(Behaviour::since(10, 9, 0)),
    Key::new("classTrial", Special(Unchecked), "Its key class makes the boss the instructor of that class.").read(Behaviour::since(10, 9, 0)),
    Key::new("trialActor", Special(Unchecked), "Stands in older official files, and is not used.").read(Behaviour::since(10, 9, 0)),
    Key::new("patrol", Section(patrol::OF_BOSS), "A route that the boss walks.").read(Behaviour::since(10, 9, 0))
        .if_lost(Other("The boss does not patrol.")),
    Key::new("eliteScript", Special(Scripts), "This boss's own scripts, by name.")
        .if_lost(Other("The boss has no scripts.")),
    Key::new("followRange", Special(Unchecked), "Now followDistance.").read(Behaviour::before(7, 2, 1)).replaced_by("followDistance"),
    Key::new("spawnLocation", Special(Unchecked), "Now the list spawnLocations.").read(Behaviour::before(7, 2, 17))
        .instead("Put it in the list `spawnLocations`."),
    Key::new("spawnChance", Special(Unchecked), "Bosses no longer spawn by a chance of their own.").read(Behaviour::before(7, 3, 5)),
];

/// Of an entry of `powers` that is a mapping. All but the first two are for summons.
#[rustfmt::skip]
pub static POWER_ENTRY_KEYS: &[Key] = &[
    Key::new("filename", Text, "The power, or with summonType the boss to summon.").if_absent(EntrySkippedLogged),
    Key::new("difficultyID", List(&Text), "Difficulties of an instanced dungeon on which the entry applies.")
        .if_lost(Other("The entry applies on every difficulty.")),
    Key::new("summonType", ExactChoice(SUMMON_TYPES), "When the reinforcement comes; makes the entry a summon.").if_lost(EntrySkippedLogged),
    Key::new("chance", Special(Unchecked), "Chance from 0 to 1 for each trigger.").default("1"),
    Key::new("amount", Special(ScriptInteger), "How many come at once.").default("1").if_lost(BossFails),
    Key::new("location", Special(Offset), "Offset x,y,z from the boss, or from a regional boss's spawn place.")
        .if_lost(Other("The reinforcement comes without this offset, and 10.9 drops the entry.")),
    Key::new("spawnNearby", Special(ScriptSwitch), "Appear at a random spot within 15 blocks.").default("false").if_lost(BossFails),
    Key::new("inheritLevel", Special(ScriptSwitch), "Take the summoner's level.").default("false").if_lost(BossFails),
    Key::new("inheritAggro", Special(ScriptSwitch), "Read, but has no effect in 10.7.2.").default("false").if_lost(BossFails),
    Key::new("lightningRod", Special(ScriptSwitch), "The placed end crystal draws lightning.").default("false").if_lost(BossFails),
    Key::new("customSpawn", Text, "Spawn rules of a GLOBAL reinforcement."),
    Key::new("summonable", Special(Unchecked), "Accepted and unused."),
];
