//! `npcs/`.

use super::Loss::*;
use super::Syntax::*;
use super::Type::*;
use super::boss::EXTENDS;
use super::choices::*;
use super::route::ROUTES;
use super::{FileKind, Key, Kind, Link, Lookup, Relation, patrol};
use crate::game::Behaviour;

pub static KIND: FileKind = FileKind {
    id: "npc",
    is_sign: false,
    telling_keys: &["interactionType", "profession"],
    synonyms: &[
        ("quests", "questFileName"),
        ("quest", "questFileName"),
        ("type", "interactionType"),
    ],
    never_inherited: &["isEnabled", "spawnLocation", "spawnLocations"],
    ..FileKind::content("NPC", "npcs", KEYS)
};

static PARENT: Link = Link::new(Relation::Parent, Kind::Npc, "The server disables this NPC.")
    .lookup(Lookup::Lenient)
    .even_if_off();
static ROUTE: Link = Link::new(
    Relation::OfferedRoute,
    Kind::Route,
    "The NPC does not offer this route, without a message. With none left, a click shows an error.",
)
.lookup(Lookup::Stem);
pub static OFFERED: Link = Link::new(
    Relation::OfferedQuest,
    Kind::Quest,
    "The NPC does not offer this quest, and the player sees an error.",
)
.even_if_off();
pub static ARENA: Link =
    Link::new(Relation::OpenedArena, Kind::Arena, "A click only shows the player an error.");

#[rustfmt::skip]
static KEYS: &[Key] = &[
    Key::new("isEnabled", Switch, "Whether the NPC appears.").default("true")
        .if_lost(Other("It counts as false, so the NPC does not appear.")),
    Key::new("extends", Name(&PARENT), "File whose values this NPC inherits.").read(EXTENDS),
    Key::new("name", Prose, "Name above the NPC."),
    Key::new("role", Prose, "Line of text above the name."),
    Key::new("profession", Special(Profession), "Villager outfit.").default("nitwit")
        .if_lost(Other("The NPC is a nitwit.")),
    Key::new("spawnLocation", Special(Location), "Where it stands if spawnLocations is empty; the text null means nowhere.")
        .if_lost(Other("The NPC does not appear.")),
    Key::new("spawnLocations", List(&Special(Location)), "One copy stands at each place; replaces spawnLocation.")
        .if_lost(EmptyList).if_entry_lost(Other("The NPC does not appear there.")),
    Key::new("greetings", List(&Prose), "Lines said when a player comes near.").if_lost(EmptyList),
    Key::new("dialog", List(&Prose), "Lines said in conversation.").if_lost(EmptyList),
    Key::new("farewell", List(&Prose), "Lines said when a player leaves.").if_lost(EmptyList),
    Key::new("canTalk", Switch, "Whether speech bubbles are shown.").default("true"),
    Key::new("activationRadius", Number, "Distance in blocks at which it notices players.").default("3"),
    Key::new("interactionType", Choice(INTERACTIONS), "What a click on the NPC does.").default("NONE")
        .late_choices(LATE_INTERACTIONS).if_lost(Other("The server uses NONE, so a click does nothing.")),
    Key::new("timeout", Number, "Minutes until it disappears; 0 is never.").default("0"),
    Key::new("noPreviousLocationMessage", Prose, "TELEPORT_BACK: message when there is nowhere to return to."),
    Key::new("questFileName", List(&Name(&OFFERED)), "CUSTOM_QUEST_GIVER: the quests offered; a list despite its name.")
        .if_lost(Other("The NPC offers no quest, because the server reads this as an empty list.")),
    Key::new("arena", Name(&ARENA), "ARENA_MASTER: the arena it opens."),
    Key::new("command", Text, "COMMAND: run as the player, written without a slash."),
    Key::new("disguise", Text, "Disguise for the LibsDisguises plugin."),
    Key::new("customDisguiseData", Text, "Definition of a custom disguise."),
    Key::new("customModel", Text, "Model to show, if a model plugin has it."),
    Key::new("syncMovement", Switch, "Whether the model follows the villager's movement.").default("true").read(Behaviour::since(10, 0, 0)),
    Key::new("scale", Number, "Size factor.").default("1").read(Behaviour::since(9, 1, 3)),
    Key::new("instanced", Switch, "Appears in each copy of an instanced dungeon's world instead.").default("false").read(Behaviour::since(8, 4, 0)),
    Key::new("scripts", List(&Text), "Lua scripts that the NPC runs.").read(Behaviour::since(10, 4, 0)).if_lost(EmptyList),
    Key::new("classRoot", Text, "CLASS_TRAINER: the class it teaches.").read(Behaviour::since(10, 9, 0)),
    Key::new("transportRoutes", List(&Name(&ROUTE)), "TRANSPORT: the routes it offers, each without .yml.").read(ROUTES).if_lost(EmptyList),
    Key::new("patrol", Section(patrol::OF_NPC), "A route that the NPC walks.").read(Behaviour::since(10, 9, 0))
        .if_lost(Other("The NPC does not patrol.")),
    Key::new("nameplateScale", Special(Unchecked), "Size of the name; only some builds use it.").default("1").read(Behaviour::since(10, 9, 0)),
    Key::new("nameplateLineGap", Special(Unchecked), "Gap between the lines of the name; only some builds use it.").default("0.1").read(Behaviour::since(10, 9, 0)),
    Key::new("location", Special(Unchecked), "Now spawnLocation.").read(Behaviour::before(7, 2, 26)).replaced_by("spawnLocation"),
    Key::new("canMove", Special(Unchecked), "Retired.").read(Behaviour::before(7, 3, 5)),
    Key::new("canSleep", Special(Unchecked), "Retired.").read(Behaviour::before(7, 3, 5)),
];
