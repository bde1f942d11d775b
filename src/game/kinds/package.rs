//! `content_packages/`.

use super::Loss::*;
use super::Syntax::*;
use super::Type::*;
use super::choices::*;
use super::{FileKind, Key, Kind, Link, Loss, Relation};
use crate::game::Behaviour;

/// Dungeons can be pasted into a world.
pub const SCHEMATIC_DUNGEONS: Behaviour = Behaviour::before(9, 0, 0);
/// A bad objective or start location loses the whole package.
pub const STRICT_DUNGEONS: Behaviour = Behaviour::since(10, 9, 0);
/// The names of difficulties are read at the start, so one that is no text loses the package.
pub const TRANSLATES_DIFFICULTIES: Behaviour = Behaviour::since(10, 0, 3);

pub const NO_DIFFICULTY: Loss =
    Other("The plugin finds a difficulty by its name, so nothing in this entry takes effect.");

pub static KIND: FileKind = FileKind {
    former_path: Some(("dungeonpackages", Behaviour::before(9, 1, 9))),
    telling_keys: &["contentType", "dungeonSizeCategory"],
    ..FileKind::content("package", "content_packages", KEYS)
};

pub static OBJECTIVE: Link =
    Link::new(Relation::DungeonObjective, Kind::Boss, "The dungeon can never be completed.");
pub static UNREADABLE_OBJECTIVE: Link =
    Link::new(Relation::DungeonObjective, Kind::Boss, "The server cannot load this package.");
pub static CONTAINED: Link = Link::new(
    Relation::Listed,
    Kind::Package,
    "Only the package's status in the setup menu changes.",
)
.even_if_off()
.harmless();
pub static LISTED_ITEM: Link =
    Link::new(Relation::Listed, Kind::Item, "Only the package's status in the setup menu changes.")
        .even_if_off()
        .harmless();
pub static LISTED_EVENT: Link = Link::new(
    Relation::Listed,
    Kind::Event,
    "Only the package's status in the setup menu changes.",
)
.even_if_off()
.harmless();

const WHOLE_LOCATION: &str = "Write the world, the position and the angles in `teleportLocation`.";

#[rustfmt::skip]
static KEYS: &[Key] = &[
    Key::new("isEnabled", Switch, "Whether it is installed once its files are there.").default("true"),
    Key::new("name", Prose, "Name in menus."),
    Key::new("contentType", Choice(CONTENT_TYPES), "Kind of package; customItemFilenames, customEventFilenames or modelNames overrides it.").read(Behaviour::since(8, 3, 7))
        .late_choices(LATE_CONTENT_TYPES).if_lost(Other("The package is lost.")),
    Key::new("dungeonSizeCategory", Choice(DUNGEON_SIZES), "Size class shown to players.").default("LAIR")
        .late_choices(LATE_DUNGEON_SIZES).if_lost(Other("The package is lost.")),
    Key::new("worldName", Text, "Folder name of its world."),
    Key::new("wormholeWorldName", Text, "Second world, loaded with an open dungeon."),
    Key::new("environment", Choice(ENVIRONMENTS), "Kind of world.").default("NORMAL")
        .if_lost(Other("The dungeon's world does not load.")),
    Key::new("dungeonConfigFolderName", Text, "Folder under world_blueprints that holds the world."),
    Key::new("teleportLocation", Special(Location), "Where players arrive; the lobby of an instanced dungeon.").if_lost(NoLocation),
    Key::new("startLocation", Special(Location), "Where an instanced dungeon's run begins.")
        .if_lost(Other("The dungeon cannot be entered.")),
    Key::new("dungeonObjectives", List(&Special(DungeonObjective)), "What must be killed to finish an instanced dungeon.")
        .if_lost(EmptyList).if_entry_lost(EntrySkippedLogged),
    Key::new("difficulties", List(&Section(DIFFICULTY_KEYS)), "The one to nine difficulties that players choose from.")
        .if_lost(Other("The dungeon cannot be entered.")).if_entry_lost(FileLost),
    Key::new("contentLevel", Integer, "Level of an instanced dungeon; -1 for a dynamic one.").default("0"),
    Key::new("minPlayerCount", Integer, "Players needed to start.").default("1"),
    Key::new("maxPlayerCount", Integer, "Most players in one run.").default("5"),
    Key::new("permission", Text, "Permission needed to enter."),
    Key::new("dungeonLockoutMinutes", Integer, "Wait before a boss gives a player loot again; 0 is none.").default("4320").read(Behaviour::since(9, 6, 0)),
    Key::new("enchantmentChallenge", Switch, "Makes it one of the challenges that enchanting can lead to.").default("false").read(Behaviour::since(8, 4, 0)),
    Key::new("listedInTeleports", Switch, "Whether the teleport menu lists it.").default("true").read(Behaviour::since(9, 0, 2)),
    Key::new("playerInfo", Prose, "Description in the teleport menu."),
    Key::new("protect", Switch, "Whether its world is protected from changes.").default("true"),
    Key::new("allowExplosionBlockDamage", Switch, "Let explosions break blocks in the protected world.").default("false").read(Behaviour::since(9, 0, 0)),
    Key::new("allowLiquidFlow", Switch, "Let water and lava flow in the protected world.").default("true").read(Behaviour::since(9, 1, 3)),
    Key::new("allowElytra", Switch, "Allow gliding in the protected world.").default("false").read(Behaviour::since(10, 2, 0)),
    Key::new("song", Special(Song), "name=SOUND length=MILLISECONDS, optionally -> and a second track.").read(Behaviour::since(9, 1, 3))
        .if_lost(Other("The song fails when the world loads.")),
    Key::new("containedPackages", List(&Name(&CONTAINED)), "META_PACKAGE: the packages installed together.").read(Behaviour::since(9, 1, 9)).if_lost(EmptyList),
    Key::new("customItemFilenames", List(&Name(&LISTED_ITEM)), "Items that the package switches on and off.").read(Behaviour::since(9, 1, 9)).if_lost(EmptyList),
    Key::new("customEventFilenames", List(&Name(&LISTED_EVENT)), "Events that the package switches on and off.").read(Behaviour::since(9, 1, 9)).if_lost(EmptyList),
    Key::new("modelNames", List(&Text), "Models whose presence shows that it is installed.").read(Behaviour::since(9, 1, 9)).if_lost(EmptyList),
    Key::new("setupMenuDescription", List(&Prose), "Description in the setup menu.").read(Behaviour::since(9, 1, 9)).if_lost(EmptyList),
    Key::new("downloadLink", Text, "Where to get the files."),
    Key::new("dungeonVersion", Integer, "Version of the content, for update notices.").default("0"),
    Key::new("customInfo", Special(Unchecked), "Read but not used."),
    Key::new("regionEnterMessage", Special(Unchecked), "Read but not used."),
    Key::new("regionLeaveMessage", Special(Unchecked), "Read but not used."),
    Key::new("hasCustomModels", Special(Unchecked), "Read but not used.").default("false"),
    Key::new("schematicName", Special(Unchecked), "Left from schematic dungeons."),
    Key::new("relativeBossLocations", Special(Unchecked), "Left from schematic dungeons."),
    Key::new("relativeTreasureChestLocations", Special(Unchecked), "Left from schematic dungeons."),
    Key::new("anchorPoint", Special(Unchecked), "Left from schematic dungeons."),
    Key::new("defaultSchematicRotation", Special(Unchecked), "Left from schematic dungeons."),
    Key::new("calculatedRotation", Special(Unchecked), "Left from schematic dungeons.").default("0"),
    Key::new("teleportLocationOffset", Special(Unchecked), "Left from schematic dungeons."),
    Key::new("corner1", Special(Unchecked), "Left from schematic dungeons."),
    Key::new("corner2", Special(Unchecked), "Left from schematic dungeons."),
    Key::new("dungeonLocationType", Special(Unchecked), "Now contentType.").read(Behaviour::before(9, 0, 0)).replaced_by("contentType"),
    Key::new("downloadLinkV2", Special(Unchecked), "Now downloadLink.").read(Behaviour::since(9, 1, 9).until(9, 1, 11)).replaced_by("downloadLink"),
    Key::new("wormholeEnvironment", Special(Unchecked), "Retired.").read(Behaviour::before(7, 3, 13)),
    Key::new("rotation", Special(Unchecked), "Retired.").read(Behaviour::before(8, 0, 0)),
    Key::new("teleportPoint", Special(Unchecked), "Now teleportLocation.").read(Behaviour::before(8, 0, 0)).instead(WHOLE_LOCATION),
    Key::new("teleportPointPitch", Special(Unchecked), "Now teleportLocation.").read(Behaviour::before(8, 0, 0)).instead(WHOLE_LOCATION),
    Key::new("teleportPointYaw", Special(Unchecked), "Now teleportLocation.").read(Behaviour::before(8, 0, 0)).instead(WHOLE_LOCATION),
];

#[rustfmt::skip]
pub static DIFFICULTY_KEYS: &[Key] = &[
    Key::new("name", Special(DifficultyName), "Name shown to players.")
        .if_lost(NO_DIFFICULTY).if_absent(NO_DIFFICULTY),
    Key::new("id", Text, "What difficultyID in loot and powers is compared with."),
    Key::new("levelSync", Special(WholeText), "Cap on gear level; a quoted +N or -N counts from the dungeon's level.").default("0")
        .if_lost(Other("Gear is not capped on this difficulty.")),
];

#[rustfmt::skip]
pub static OBJECTIVE_FIELDS: &[Key] = &[
    Key::new("filename", Name(&OBJECTIVE), "The boss that must die."),
    Key::new("amount", Integer, "How many of them.").default("1"),
];
