//! `customquests/`.

use super::Loss::*;
use super::Syntax::*;
use super::Type::*;
use super::choices::*;
use super::{FileKind, Key, Kind, Link, Lookup, Relation};
use crate::game::Behaviour;

/// `isEnabled: false` switches a quest off. Before, NPCs offer it all the same.
pub const QUEST_SWITCH: Behaviour = Behaviour::since(10, 9, 0);
/// An objective that cannot be read disables its quest, and no amount may be a range.
pub const STRICT_OBJECTIVES: Behaviour = Behaviour::since(10, 9, 0);

pub static KIND: FileKind = FileKind {
    telling_keys: &["customObjectives", "customRewards"],
    synonyms: &[
        ("questname", "name"),
        ("questcompletedialog", "questCompleteMessage"),
        ("lore", "questLore"),
        ("objectives", "customObjectives"),
        ("rewards", "customRewards"),
        ("type", "objectiveType"),
    ],
    ..FileKind::content("quest", "customquests", KEYS)
};

pub static TURN_IN: Link =
    Link::new(Relation::TurnIn, Kind::Npc, "The quest can never be handed in.");
pub static ONLY_KILL: Link = Link::new(
    Relation::Kill,
    Kind::Boss,
    "The server drops the objective. Nothing is left to do, so the reward is free.",
);
pub static KILL: Link = Link::new(
    Relation::Kill,
    Kind::Boss,
    "The server drops the objective, and the quest's scoreboard fails.",
);
pub static KEPT_KILL: Link =
    Link::new(Relation::Kill, Kind::Boss, "The quest can never be completed.");
pub static DIALOG: Link =
    Link::new(Relation::Objective, Kind::Npc, "The quest can never be completed.");
pub static ARENA: Link =
    Link::new(Relation::Objective, Kind::Arena, "The quest can never be completed.");
pub static FETCH: Link = Link::new(
    Relation::Objective,
    Kind::Item,
    "Only copies that players already hold can complete the quest.",
)
.lookup(Lookup::AnyCase);

/// The markers that built-in quests give, in any release.
pub const BUILT_IN_MARKERS: [&str; 5] = [
    "elitequest.ag_adventurer_training.yml",
    "elitequest.ag_primis_introduction.yml",
    "elitequest.ag_story_mode_introduction.yml",
    "elitequest.ag_welcome_quest_0.yml",
    "elitequest.ag_welcome_quest_1.yml",
];

#[rustfmt::skip]
static KEYS: &[Key] = &[
    Key::new("isEnabled", Special(Unchecked), "From 10.9, false keeps NPCs from offering the quest.").default("true"),
    Key::new("name", Prose, "Title of the quest."),
    Key::new("questLore", List(&Prose), "Description shown in the quest menu.").if_lost(EmptyList),
    Key::new("questLevel", Integer, "Ten times this is the level shown in boss names and reward previews.").default("0"),
    Key::new("customObjectives", Special(Objectives), "The tasks; all must be done, in any order.")
        .if_lost(FileLost).if_absent(FileLost),
    Key::new("customRewards", List(&Loot), "What the player gets on handing the quest in."),
    Key::new("turnInNPC", Name(&TURN_IN), "The quest giver that takes the finished quest."),
    Key::new("questAcceptPermission", Text, "Marker from an earlier quest that the player must hold."),
    Key::new("questAcceptPermissions", List(&Text), "Markers from earlier quests; the player must hold all.").if_lost(EmptyList),
    Key::new("questLockoutPermission", Text, "Marker and permission given on completion; stops a repeat and unlocks later quests."),
    Key::new("questLockoutMinutes", Integer, "Wait before a repeat; below 1 the marker is kept for good.").default("-1"),
    Key::new("temporaryPermissions", List(&Text), "Permissions held while the quest is active.").if_lost(EmptyList),
    Key::new("questAcceptDialog", List(&Prose), "Lines said on accepting.").if_lost(EmptyList),
    Key::new("questCompleteMessage", List(&Prose), "Lines said on handing in.").if_lost(EmptyList),
    Key::new("questCompleteCommands", List(&Text), "Console commands run on handing in; $player, $getWorld, $getX, $getY and $getZ are filled in.").if_lost(EmptyList),
    Key::new("questAcceptSound", Text, "Sound played on accepting, in place of the usual one.").read(Behaviour::since(8, 7, 8)),
    Key::new("questCompleteSound", Text, "Sound played on handing in, in place of the usual one.").read(Behaviour::since(8, 7, 8)),
    Key::new("trackable", Switch, "Whether players can track the quest.").default("true"),
    Key::new("customQuestFormat", Special(Unchecked), "Retired.").read(Behaviour::before(7, 3, 12)),
];

#[rustfmt::skip]
pub static OBJECTIVE_KEYS: &[Key] = &[
    Key::new("objectiveType", ExactChoice(OBJECTIVE_TYPES), "Kind of task, in capitals.")
        .late_choices(LATE_OBJECTIVE_TYPES).if_lost(ObjectiveDropped).if_absent(ObjectiveDropped),
    Key::new("filename", Text, "The boss, item, NPC or arena, according to objectiveType.")
        .if_absent(ObjectiveDropped),
    Key::new("amount", Special(ScriptInteger), "Kills or items needed; may be quoted, and before 10.9 a range such as 2~5.").default("1")
        .if_lost(AsksForOne),
    Key::new("dialog", List(&Prose), "What the NPC says for a DIALOG task.").if_lost(FileLost),
    Key::new("location", Special(TextOnly), "Words that tell the player where the NPC is; not coordinates.").if_lost(FileLost),
    Key::new("npcName", Special(TextOnly), "Name shown for the task.").if_lost(FileLost),
    Key::new("itemName", Text, "Name shown for the task."),
    Key::new("name", Prose, "Name shown for the task; same as npcName and itemName."),
    Key::new("class", Text, "CLASS_UNLOCK: the class to unlock.").read(Behaviour::since(10, 9, 0)),
];
