//! Rules about the members and difficulties of dungeons.

use indexmap::IndexSet;

use super::*;
use crate::game::kinds::Relation;
use crate::game::shipped_faults;
use crate::lint::nearest;
use crate::lint::wording::listed;
use crate::server::dungeons::{Dungeon, DungeonDifficulty, Runs, difficulties_of};
use crate::server::{FileId, any_case};
use crate::yaml::{Edit, Node, Span};

const MOST_LISTED: usize = 9;
const MINE: (&str, &str) = (
    "content_packages/salt_mine.yml",
    "contentType: INSTANCED_DUNGEON\nworldName: mine\ndungeonConfigFolderName: mine\n\
    startLocation: mine,0,70,0\ndungeonObjectives:\n- filename=test_boss.yml\ndifficulties:\n- name: calm\n  id: 0",
);

pub(super) static INSTANCED_MISMATCH: Rule = Rule {
    name: "instanced-mismatch",
    level: Warning,
    summary: "A boss, chest or NPC is placed in a dungeon, and never appears there.",
    explanation: "An instanced or dynamic dungeon copies its world for each run, and only files with \
        instanced: true are placed in the copies. An open dungeon or a hub has no copies, so its files \
        must not be instanced.",
    example: Example::file(
        "customtreasurechests/hoard.yml",
        "location: mine,4,70,9",
        "location: mine,4,70,9\ninstanced: true",
    )
    .beside(MINE.0, MINE.1),
    check: Check::File(|cx, report| report_each(report, wrongly_instanced(cx))),
};

fn wrongly_instanced(cx: &Context<'_>) -> Option<Draft> {
    let key = cx.kind().key("instanced")?;
    let values = cx.values().filter(|_| !cx.server.dungeons().is_empty())?;
    let is_instanced = cx.server.inherited_switch(cx.file, "instanced", cx.release);
    let of_other_type = |world: &str| {
        let in_world = || cx.server.dungeons_in(world);
        let fits = in_world().any(|dungeon| dungeon.is_instanced == is_instanced);
        in_world().find(|dungeon| dungeon.is_enabled && !fits)
    };
    let places = cx.server.places(cx.file, cx.release);
    let (node, dungeon) =
        places.iter().find_map(|&(node, world)| Some((node, of_other_type(world)?)))?;
    if !cx.release.does(key.read)
        || !cx.is_as_meant(values, "instanced")
        || is_reported_as_objective(cx, dungeon)
    {
        return None;
    }
    let (noun, world) = (cx.kind().noun(), code(&dungeon.world));
    let draft = match is_instanced {
        true => {
            Draft::new(node.span, format!("this {noun} is instanced, but {world} is an open world"))
                .effect(format!(
                    "The {noun} never appears there, since no copy of that world is made."
                ))
                .help("Write `instanced: false`.")
        }
        false => Draft::new(
            node.span,
            format!("{world} is an instanced dungeon, but this {noun} is not instanced"),
        )
        .effect(format!(
            "Players enter only copies of that world, and the {noun} never appears in them."
        ))
        .help("Write `instanced: true`."),
    };
    let mut draft = draft.about(&dungeon.world).related(Some(dungeon.package), None, "the dungeon");
    let is_only_there = places.iter().all(|&(_, world)| world == dungeon.world);
    if let Some(switch) = values.entry("instanced") {
        let flipped = Edit::replace(switch.node.span, (!is_instanced).to_string());
        draft = draft.also(switch.span(), "").guess(is_only_there.then_some(flipped));
    }
    Some(match is_only_there {
        true => draft,
        false => draft.help("Give the locations in that world a file of their own, with the other value of `instanced`."),
    })
}

/// A dungeon whose objective is not placed in it has a finding of its own.
fn is_reported_as_objective(cx: &Context<'_>, dungeon: &Dungeon) -> bool {
    let uses = cx.server.id_in_use(cx.file).map_or(&[][..], |id| cx.server.uses_of(id));
    dungeon.is_instanced
        && uses.iter().any(|&at| {
            at.file == dungeon.package && cx.server.reference(at).is(Relation::DungeonObjective)
        })
}

pub(super) static DIFFICULTY_UNREACHABLE: Rule = Rule {
    name: "difficulty-unreachable",
    level: Warning,
    summary: "A difficultyID matches no difficulty of the dungeon, or two difficulties have one name.",
    explanation: "difficultyID is compared as text with the id of the difficulty that the players chose, \
        and not with its name: 1 equals '1', but not 1.0. From 10.9, easy, normal, medium, hard and \
        mythic stand for ids too. It is judged only for files that are met in instanced dungeons and \
        nowhere else. Of two difficulties with one name, players always get the first.",
    example: Example::file(
        "customtreasurechests/hoard.yml",
        "location: mine,4,70,9\ninstanced: true\nlootList:\n- filename: unbind_scroll.yml\n  difficultyID: 1",
        "location: mine,4,70,9\ninstanced: true\nlootList:\n- filename: unbind_scroll.yml\n  difficultyID: 0",
    )
    .beside(MINE.0, MINE.1),
    check: Check::File(|cx, report| {
        let Some(values) = cx.values() else { return };
        match (cx.kind(), cx.server.id_in_use(cx.file)) {
            (Kind::Package, _) => report_each(report, repeated_names(values)),
            (Kind::Boss, Some(id)) => {
                report_each(report, unmatched_loot(cx, id));
                report_each(report, unmatched_powers(cx, id, values));
            }
            (Kind::Chest, Some(id)) => report_each(report, unmatched_loot(cx, id)),
            _ => {}
        }
    }),
};

fn repeated_names(package: Values<'_>) -> Vec<Draft> {
    let difficulties = difficulties_of(package);
    let repeated = |difficulty: &DungeonDifficulty| {
        let (first, name) = (&difficulties[difficulty.hidden_by?], &difficulty.written_name);
        Some(
            Draft::new(name.span, format!("two difficulties are called {}", code(&name.text)))
                .about(format!("name {}", name.text))
                .also(first.written_name.span, "players get this one")
                .effect("Whoever picks this difficulty plays the first one of that name.")
                .help("Give it a name of its own."),
        )
    };
    difficulties.iter().filter_map(repeated).collect()
}

fn unmatched_loot<'a>(cx: &'a Context<'a>, id: FileId) -> impl Iterator<Item = Draft> + 'a {
    let entries = cx.file.as_content().into_iter().flat_map(|content| &content.loot);
    entries.filter_map(move |entry| {
        let written = entry.difficulty.as_deref()?;
        let ids = entry.rolls(cx.release).find_map(|roll| roll.difficulties.as_ref())?;
        let runs = cx.server.runs(cx.server.reach_of_list(id));
        (!ids.is_empty() && ids.iter().all(|id| runs.never_rolls(id))).then(|| {
            unmatched(cx, runs, written, ids)
                .about(format!("loot {}", ids.join(",")))
                .effect("The entry never drops.")
        })
    })
}

fn unmatched_powers<'a>(
    cx: &'a Context<'a>,
    id: FileId,
    boss: Values<'a>,
) -> impl Iterator<Item = Draft> + 'a {
    boss.list("powers").iter().filter_map(Node::as_map).filter_map(move |power| {
        let written = &any_case(power, "difficultyID")?.node;
        let nodes = written.as_list()?;
        let ids: Vec<String> = nodes.iter().map(|id| id.to_text().into_owned()).collect();
        let runs = cx.server.runs(cx.server.reach(id));
        // A boss that is summoned gets every power.
        let is_judged = runs.is_confined() && !cx.server.is_summoned_in_dungeon(id);
        (is_judged && !ids.is_empty() && !ids.iter().any(|id| runs.has(id))).then(|| {
            let place = if let [only] = nodes { only } else { written };
            unmatched(cx, runs, &Part::whole(place.scalar()), &ids)
                .about(format!("power {}", ids.join(",")))
                .effect("The boss goes without this entry on every difficulty.")
        })
    })
}

fn unmatched(cx: &Context<'_>, runs: Runs<'_>, written: &Part, ids: &[String]) -> Draft {
    let named = listed(MOST_LISTED, ids.iter().map(|id| code(id)));
    let choice = |difficulty: &DungeonDifficulty| {
        Some(format!("{} for {}", code(difficulty.id.as_ref()?), code(&difficulty.name)))
    };
    let choices = IndexSet::<String>::from_iter(runs.difficulties().filter_map(choice));
    let mut by_name = runs.difficulties().filter(|it| it.name.eq_ignore_ascii_case(written.text()));
    let meant = by_name.next().filter(|_| by_name.next().is_none()).and_then(|it| it.id.as_ref());
    let packages = runs.dungeons().map(|it| code(cx.server.files[it.package].place.file_name()));
    let message = format!("no difficulty of {} has the id {named}", listed(MOST_LISTED, packages));
    Draft::new(written.span(cx.source), message)
        .label(if meant.is_some() { "this is a name, and not an id" } else { "" })
        .related(runs.dungeons().next().map(|dungeon| dungeon.package), None, "the dungeon")
        .help(match choices.is_empty() {
            true => "Give each of the package's `difficulties` an `id`.".to_owned(),
            false => format!("The dungeon has {}.", listed(MOST_LISTED, choices)),
        })
        .guess(meant.map(|id| written.rewritten(id)))
}

pub(super) static QUEST_NOT_OFFERED: Rule = Rule {
    name: "quest-not-offered",
    level: Warning,
    summary: "No NPC offers a quest.",
    explanation: "Only a CUSTOM_QUEST_GIVER that is switched on offers a quest, by listing it under \
        questFileName. turnInNPC does not, and no command starts one. It is judged only if the npcs \
        folder is among the files, and not for built-in quests.",
    example: Example::file(
        "npcs/clerk.yml",
        "interactionType: CUSTOM_QUEST_GIVER",
        "interactionType: CUSTOM_QUEST_GIVER\nquestFileName:\n- errand.yml",
    )
    .beside(
        "customquests/errand.yml",
        "customObjectives:\n  Hunt:\n    objectiveType: KILL_CUSTOM\n    filename: test_boss.yml",
    ),
    check: Check::File(|cx, report| report_each(report, not_offered(cx))),
};

fn not_offered(cx: &Context<'_>) -> Option<Draft> {
    const MOST_COMPARED: usize = 64;
    let (quest, name) = (cx.values_of(Kind::Quest)?, cx.file_name());
    let id = cx.server.id_in_use(cx.file)?;
    let is_exempt = !cx.setup.folders_seen.contains(&Kind::Npc)
        || cx.has_built_in_name()
        || shipped_faults::is_offered_by_built_in(name)
        || quest.written_switch("isEnabled") == Some(false);
    if is_exempt || cx.server.quest_giver(id).is_some() {
        return None;
    }
    // A mistake in an NPC that was meant to offer it has a finding of its own.
    let failed = cx.server.failed_offers();
    let misspelt = failed.unknown_names.iter().take(MOST_COMPARED);
    if failed.may_be_for(name) || nearest(name, misspelt).is_some() {
        return None;
    }
    let mut offers = cx.server.uses_of(id).iter();
    let switched_off = offers.find(|&&at| cx.server.reference(at).is(Relation::OfferedQuest));
    let span = quest.entry("name").map_or(Span::START, Entry::span);
    Some(
        Draft::new(span, "no NPC offers this quest")
            .effect("Nobody can take it.")
            .related(switched_off.map(|at| at.file), None, "this NPC lists it, but is switched off")
            .help(format!(
                "List {} under `questFileName` of a CUSTOM_QUEST_GIVER. `turnInNPC` alone does not offer it.",
                code(name)
            )),
    )
}
