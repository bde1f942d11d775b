//! The words that keys of content files choose from, and those that only later releases know.

pub use super::script::types::{ACTIONS, EVENTS, TARGETS};
use crate::game::Behaviour;

type Late = &'static [(&'static str, Behaviour)];

#[rustfmt::skip]
pub const BOSS_CREATURES: &[&str] = &[
    "BEE", "BLAZE", "BOGGED", "BREEZE", "CAVE_SPIDER", "CREEPER", "DROWNED", "ELDER_GUARDIAN",
    "ENDERMAN", "ENDERMITE", "ENDER_DRAGON", "EVOKER", "GHAST", "GOAT", "GUARDIAN", "HOGLIN",
    "HUSK", "ILLUSIONER", "IRON_GOLEM", "LLAMA", "MAGMA_CUBE", "PHANTOM", "PIGLIN", "PIGLIN_BRUTE",
    "PILLAGER", "POLAR_BEAR", "RABBIT", "RAVAGER", "SHULKER", "SILVERFISH", "SKELETON", "SLIME",
    "SPIDER", "STRAY", "VEX", "VINDICATOR", "WARDEN", "WITCH", "WITHER", "WITHER_SKELETON", "WOLF",
    "ZOGLIN", "ZOMBIE", "ZOMBIFIED_PIGLIN",
];
pub const LATE_BOSS_CREATURES: Late = &[
    ("BOGGED", Behaviour::since(9, 0, 0)),
    ("BREEZE", Behaviour::since(9, 0, 0)),
    ("MAGMA_CUBE", Behaviour::since(8, 3, 12)),
    ("WITHER", Behaviour::since(9, 0, 0)),
];
pub const BOSS_TYPES: &[&str] = &["NORMAL", "MINIBOSS", "BOSS", "REINFORCEMENT", "EVENT"];
pub const CLASS_LOOT_DIFFICULTIES: &[&str] = &["AUTO", "NORMAL", "HARD", "MYTHIC"];
pub const CLASS_LOOT_RANKS: &[&str] = &["AUTO", "TRASH", "MINIBOSS", "BOSS"];
/// The classes that have a trainer in the plugin's latest source.
pub const CLASS_ROOTS: &[&str] =
    &["adventurer", "berserker", "cleric", "paladin", "ranger", "spellcaster"];
/// Living entities that are no mobs, and so cannot be bosses in any release.
pub const NO_MOBS: &[&str] = &["ARMOR_STAND", "MANNEQUIN"];
pub const PATROL_MODES: &[&str] = &["LOOP", "REVERSE"];
#[rustfmt::skip]
pub const POWER_TYPES: &[&str] = &[
    "OFFENSIVE", "DEFENSIVE", "MISCELLANEOUS", "MAJOR_ZOMBIE", "MAJOR_SKELETON", "MAJOR_BLAZE",
    "MAJOR_ENDERMAN", "MAJOR_GHAST", "UNIQUE",
];
pub const SUMMON_TYPES: &[&str] =
    &["ONCE", "ON_HIT", "ON_COMBAT_ENTER", "ON_DEATH", "ON_COMBAT_ENTER_PLACE_CRYSTAL", "GLOBAL"];
pub const LATE_EVENTS: Late =
    &[("ZoneEnterEvent", Behaviour::since(9, 0, 0)), ("ZoneLeaveEvent", Behaviour::since(9, 0, 0))];
pub const LATE_ACTIONS: Late = &[
    ("MODIFY_DAMAGE", Behaviour::since(8, 3, 5)),
    ("SUMMON_ENTITY", Behaviour::since(8, 4, 1)),
    ("NAVIGATE", Behaviour::since(9, 0, 0)),
    ("SCALE", Behaviour::since(9, 0, 0)),
    ("SET_FACING", Behaviour::since(9, 1, 11)),
    ("HEAL", Behaviour::since(9, 5, 0)),
    ("REMOVE_ELITE", Behaviour::since(9, 5, 5)),
];
pub const LATE_TARGETS: Late =
    &[("NEARBY_MOBS", Behaviour::since(8, 6, 0)), ("NEARBY_ELITES", Behaviour::since(9, 5, 0))];
#[rustfmt::skip]
pub const SHAPES: &[&str] = &[
    "CYLINDER", "SPHERE", "DOME", "STATIC_RAY", "ROTATING_RAY", "TRANSLATING_RAY", "CUBOID", "CONE",
];
pub const LATE_SHAPES: Late = &[("CONE", Behaviour::since(9, 4, 0))];
pub const ZONE_FILTERS: &[&str] = &["PLAYER", "ELITE", "LIVING"];
pub const CONDITION_TYPES: &[&str] = &["BLOCKING", "FILTERING"];
pub const WEATHERS: &[&str] = &["CLEAR", "PRECIPITATION", "THUNDER"];
#[rustfmt::skip]
pub const BAR_COLOURS: &[&str] = &[
    "PINK", "BLUE", "RED", "GREEN", "YELLOW", "PURPLE", "WHITE",
];
pub const BAR_STYLES: &[&str] =
    &["SOLID", "SEGMENTED_6", "SEGMENTED_10", "SEGMENTED_12", "SEGMENTED_20"];
pub const FIREWORK_TYPES: &[&str] = &["BALL", "BALL_LARGE", "STAR", "BURST", "CREEPER"];
#[rustfmt::skip]
pub const FIREWORK_COLOURS: &[&str] = &[
    "WHITE", "SILVER", "GRAY", "BLACK", "RED", "MAROON", "YELLOW", "OLIVE", "LIME", "GREEN", "AQUA",
    "TEAL", "BLUE", "NAVY", "FUCHSIA", "PURPLE", "ORANGE",
];
#[rustfmt::skip]
pub const FACES: &[&str] = &[
    "NORTH", "EAST", "SOUTH", "WEST", "UP", "DOWN", "NORTH_EAST", "NORTH_WEST", "SOUTH_EAST",
    "SOUTH_WEST", "WEST_NORTH_WEST", "NORTH_NORTH_WEST", "NORTH_NORTH_EAST", "EAST_NORTH_EAST",
    "EAST_SOUTH_EAST", "SOUTH_SOUTH_EAST", "SOUTH_SOUTH_WEST", "WEST_SOUTH_WEST", "SELF",
];
#[rustfmt::skip]
pub const CONTENT_TYPES: &[&str] = &[
    "OPEN_DUNGEON", "INSTANCED_DUNGEON", "DYNAMIC_DUNGEON", "HUB", "SCHEMATIC_DUNGEON",
    "META_PACKAGE", "ITEMS_PACKAGE", "EVENTS_PACKAGE", "MODELS_PACKAGE",
];
pub const LATE_CONTENT_TYPES: Late = &[("DYNAMIC_DUNGEON", Behaviour::since(9, 6, 0))];
pub const DROP_STYLES: &[&str] = &["SINGLE", "GROUP"];
#[rustfmt::skip]
pub const DUNGEON_SIZES: &[&str] = &[
    "LAIR", "SANCTUM", "MINIDUNGEON", "DUNGEON", "RAID", "ADVENTURE", "OTHER", "ARENA", "REALM",
];
pub const LATE_DUNGEON_SIZES: Late = &[("REALM", Behaviour::since(9, 5, 2))];
pub const ENVIRONMENTS: &[&str] = &["NORMAL", "NETHER", "THE_END", "CUSTOM"];
pub const EVENT_TYPES: &[&str] = &["DEFAULT", "BREAK_BLOCK", "FISH", "TILL_SOIL", "TIMED"];
#[rustfmt::skip]
pub const INTERACTIONS: &[&str] = &[
    "GUILD_GREETER", "CHAT", "CUSTOM_SHOP", "PROCEDURALLY_GENERATED_SHOP", "BAR", "ARENA",
    "QUEST_GIVER", "CUSTOM_QUEST_GIVER", "NONE", "SELL", "TELEPORT_BACK", "SCRAPPER", "SMELTER",
    "REPAIRMAN", "ENHANCER", "REFINER", "UNBINDER", "ARENA_MASTER", "COMMAND", "ENCHANTER",
    "SCROLL_APPLIER", "ARROW_SHOP", "GAMBLING_BLACKJACK", "GAMBLING_COINFLIP", "GAMBLING_SLOTS",
    "GAMBLING_HIGHERLOWER", "CLASS_TRAINER", "TRANSPORT",
];
pub const LATE_INTERACTIONS: Late =
    &[("CLASS_TRAINER", Behaviour::since(10, 9, 0)), ("TRANSPORT", Behaviour::since(10, 9, 0))];
#[rustfmt::skip]
pub const MOON_PHASES: &[&str] = &[
    "FULL_MOON", "WANING_GIBBOUS", "LAST_QUARTER", "WANING_CRESCENT", "NEW_MOON", "WAXING_CRESCENT",
    "FIRST_QUARTER", "WAXING_GIBBOUS",
];
pub const OBJECTIVE_TYPES: &[&str] =
    &["KILL_CUSTOM", "FETCH_ITEM", "DIALOG", "ARENA", "CLASS_UNLOCK"];
pub const LATE_OBJECTIVE_TYPES: Late = &[("CLASS_UNLOCK", Behaviour::since(10, 9, 0))];
#[rustfmt::skip]
pub const PROFESSIONS: &[&str] = &[
    "NONE", "ARMORER", "BUTCHER", "CARTOGRAPHER", "CLERIC", "FARMER", "FISHERMAN", "FLETCHER",
    "LEATHERWORKER", "LIBRARIAN", "MASON", "NITWIT", "SHEPHERD", "TOOLSMITH", "WEAPONSMITH",
];
pub const WORMHOLE_STYLES: &[&str] = &["NONE", "CRYSTAL", "ICOSAHEDRON", "CUBE"];
