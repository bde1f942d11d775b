//! The rule about names that lead to a file which cannot do what is asked of it.

use super::links::{followed, target};
use super::*;
use crate::game::kinds::Relation;
use crate::game::kinds::package::SCHEMATIC_DUNGEONS;
use crate::server::{File, FileId, Reference};

pub(super) static FILE_UNSUITABLE: Rule = Rule {
    name: "file-unsuitable",
    level: Error,
    summary: "A name leads to a file that cannot do this job.",
    explanation: "Only a CUSTOM_QUEST_GIVER takes a quest back, a wormhole needs an open dungeon or \
        a hub, and em event a TIMED event. Two cases give a warning: a kill counts for a boss's first phase, and a dungeon counts \
        only the bosses that are placed in its world.",
    example: Example::file(
        "wormholes/mine.yml",
        "location1: town,0,70,0\nlocation2: salt_mine.yml",
        "location1: town,0,70,0\nlocation2: mine,0,70,0",
    )
    .beside("content_packages/salt_mine.yml", "contentType: META_PACKAGE"),
    check: Check::File(|cx, report| {
        report_each(report, followed(cx).filter_map(|named| unsuitable(cx, named)));
    }),
};

fn unsuitable(cx: &Context<'_>, named: &Reference) -> Option<Draft> {
    let check = match named.link.relation {
        Relation::TurnIn => takes_no_quests,
        Relation::Destination => has_no_fixed_place,
        Relation::Kill => is_later_phase,
        Relation::Command if named.link.to == Kind::Event => is_not_timed,
        Relation::DungeonObjective => is_not_in_dungeon,
        _ => return None,
    };
    let (index, file) = target(cx, named)?;
    if named.link.needs_enabled && file.is_switched_off() {
        return None;
    }
    let (name, draft) = (file.place.file_name(), check(cx, index, file)?);
    let message = format!("{} {}", code(name), draft.message);
    let draft = Draft { span: named.name.span(cx.source), message, ..draft }.about(name);
    Some(if draft.effect.is_empty() { draft.effect(named.link.if_missing) } else { draft })
}

/// Starts a finding with what is wrong with the file. The caller puts the file's name in front.
fn verdict(message: &str) -> Draft {
    Draft { message: message.to_owned(), ..Draft::default() }
}

fn takes_no_quests(cx: &Context<'_>, index: FileId, npc: &File) -> Option<Draft> {
    let values = cx.server.inherited(npc, "interactionType", cx.release)?;
    let written = values.entry("interactionType");
    let here = npc.values(cx.release)?.entry("interactionType");
    let kind = match written {
        None if npc.as_content()?.is_built_in || !cx.server.knows_ancestors(npc) => return None,
        None => "NONE",
        Some(_) => values.choice("interactionType")?,
    };
    (kind != "CUSTOM_QUEST_GIVER").then(|| {
        verdict("cannot take a quest back")
            .related(Some(index), here.map(Entry::span), format!("this NPC's type is {kind}"))
            .help("Give that NPC `interactionType: CUSTOM_QUEST_GIVER`.")
    })
}

fn has_no_fixed_place(cx: &Context<'_>, index: FileId, package: &File) -> Option<Draft> {
    let values = package.values(cx.release)?;
    let kind = values.choice("contentType")?;
    let has_place = matches!(kind, "OPEN_DUNGEON" | "HUB")
        || (kind == "SCHEMATIC_DUNGEON" && cx.release.does(SCHEMATIC_DUNGEONS));
    let is_shipped = cx.has_built_in_name() && package.as_content()?.is_built_in;
    (!has_place).then(|| {
        verdict("is no open dungeon or hub")
            .related(
                Some(index),
                values.entry("contentType").map(Entry::span),
                "has no fixed place",
            )
            .level_if(is_shipped, Note)
            .help("Write a location, or name a package of the type OPEN_DUNGEON or HUB.")
    })
}

fn is_not_timed(cx: &Context<'_>, id: FileId, event: &File) -> Option<Draft> {
    let values = event.values(cx.release)?;
    let kind = values.choice("eventType").filter(|kind| *kind != "TIMED")?;
    let written = values.entry("eventType").map(Entry::span);
    Some(
        verdict("is no TIMED event")
            .related(Some(id), written, format!("its type is {kind}"))
            .help("`em event` starts only TIMED events."),
    )
}

fn is_later_phase(cx: &Context<'_>, index: FileId, _: &File) -> Option<Draft> {
    let first = cx.server.only_a_phase_of(index)?;
    Some(
        verdict("is a later phase of a boss")
            .level(Warning)
            .effect("The kill counts for the first phase's file, so the quest does not advance.")
            .related(Some(first), None, "the first phase")
            .did_you_mean(cx.server.files[first].place.file_name()),
    )
}

fn is_not_in_dungeon(cx: &Context<'_>, index: FileId, boss: &File) -> Option<Draft> {
    let world = cx.values()?.text("worldName")?;
    let is_in_dungeon = |boss: &File| {
        ["isRegionalBoss", "instanced"]
            .iter()
            .all(|key| cx.server.inherited_switch(boss, key, cx.release))
            && boss.worlds(cx.release).any(|name| name == world)
    };
    let mut firsts = cx.server.boss(index).phase_of.iter();
    let counts = is_in_dungeon(boss) || firsts.any(|&first| is_in_dungeon(&cx.server.files[first]));
    (!counts && boss.as_content().is_some()).then(|| {
        verdict("is not placed in this dungeon")
            .level(Warning)
            .effect("Its death does not count, so the dungeon cannot be completed.")
            .related(Some(index), None, "the boss")
            .help(format!(
                "Give the boss `isRegionalBoss: true`, `instanced: true` and a place in {} under \
                 `spawnLocations`.",
                code(&world)
            ))
    })
}
