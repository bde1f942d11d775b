//! Checks of an NPC's type against its other keys. Each may be its own, or inherited.

use super::*;
use crate::game::kinds::choices::CLASS_ROOTS;
use crate::lint::nearest;
use crate::lint::wording::one_of;
use crate::yaml::Edit;

const TYPE: &str = "interactionType";
const GIVER: &str = "CUSTOM_QUEST_GIVER";
/// The NPCs that smelt, enhance and refine.
const SMITHS: Behaviour = Behaviour::before(8, 4, 0);
/// As many as fit in the menu.
const MOST_ROUTES: usize = 54;

/// The NPC's type, with where to point for it.
fn type_of(cx: &Context<'_>) -> Option<(&'static str, Span)> {
    let kind = cx.supplier_of(TYPE)?.choice(TYPE)?;
    Some((kind, cx.span_here(TYPE, cx.merged_entry(TYPE)?.node.span)))
}

/// The edit that gives the NPC another type, unless it inherits its type.
fn retyped(npc: Values<'_>, kind: &str) -> Option<Edit> {
    Some(npc.entry(TYPE)?.node.scalar().rewritten(kind))
}

/// A key that the NPC's type does not use, or a type that does nothing.
pub(super) fn unused_by_its_type(cx: &Context<'_>, npc: Values<'_>) -> Option<Draft> {
    // Its children may give it another type, and are checked themselves.
    if cx.server.is_template(cx.file) {
        return None;
    }
    list_not_offered(cx, npc, "questFileName", GIVER, "quests")
        .or_else(|| list_not_offered(cx, npc, "transportRoutes", "TRANSPORT", "routes"))
        .or_else(|| click_does_nothing(cx, npc))
}

/// A filled list that only an NPC of another type offers. An inherited one is left over on purpose.
fn list_not_offered(
    cx: &Context<'_>,
    npc: Values<'_>,
    key: &str,
    needed: &'static str,
    noun: &str,
) -> Option<Draft> {
    let list = npc.entry(key).filter(|_| !npc.list(key).is_empty())?;
    let draft = idle::idle(list, &format!("is used only by a {needed}"))
        .effect(format!("The NPC offers none of these {noun}."));
    if cx.merged_entry(TYPE).is_none() {
        return cx.lacks(npc, TYPE).then(|| draft.help(format!("Add `{TYPE}: {needed}`.")));
    }
    let (kind, span) = type_of(cx).filter(|(kind, _)| *kind != needed)?;
    let is_near = (kind, needed) == ("QUEST_GIVER", GIVER);
    Some(
        Draft { span, ..draft }
            .label(if is_near { "offers only generated quests" } else { "" })
            .also(list.key_span, "not used")
            .did_you_mean(needed)
            .guess(retyped(npc, needed).filter(|_| is_near)),
    )
}

fn click_does_nothing(cx: &Context<'_>, npc: Values<'_>) -> Option<Draft> {
    let (kind, span) = type_of(cx)?;
    let draft = |why: &str| Draft::new(span, format!("{kind} {why}")).about(kind);
    let command = npc.entry("command").filter(|entry| !is_blank(entry));
    match kind {
        _ if cx.has_built_in_name() => None,
        "ARENA" => Some(
            draft("opens no arena")
                .effect("A click does nothing.")
                .did_you_mean("ARENA_MASTER")
                .guess(retyped(npc, "ARENA_MASTER")),
        ),
        "SMELTER" | "ENHANCER" | "REFINER" if !cx.release.does(SMITHS) => Some(
            draft("ended with EliteMobs 8.4")
                .effect("A click only gives a message.")
                .help("Choose another type, such as ENCHANTER."),
        ),
        "COMMAND" => None,
        _ => command.map(|entry| {
            idle::idle(entry, "is used only by a COMMAND NPC")
                .effect("A click does not run it.")
                .help("Write `interactionType: COMMAND`.")
        }),
    }
}

pub(super) fn too_many_routes(cx: &Context<'_>, npc: Values<'_>) -> Option<Draft> {
    let list = npc.entry("transportRoutes")?;
    let routes = links::followed(cx).filter(|named| named.link.to == Kind::Route);
    let usable = routes.filter_map(|named| links::target(cx, named));
    let distinct: rustc_hash::FxHashSet<_> =
        usable.filter(|(_, route)| !route.is_switched_off()).map(|(id, _)| id).collect();
    (distinct.len() > MOST_ROUTES).then(|| {
        Draft::new(list.key_span, format!("an NPC can offer at most {MOST_ROUTES} routes"))
            .about(&list.key)
            .effect("A click only shows the player an error.")
            .help("Share them among several NPCs.")
    })
}

/// A trainer of a class that the plugin's source does not have.
pub(super) fn unknown_class(cx: &Context<'_>) -> Option<Draft> {
    let node = &cx.values_of(Kind::Npc)?.entry("classRoot").filter(|entry| !is_blank(entry))?.node;
    let (name, (kind, _)) = (Part::whole(node.scalar()), type_of(cx)?);
    let is_known = CLASS_ROOTS.iter().any(|class| class.eq_ignore_ascii_case(name.text()));
    (kind == "CLASS_TRAINER" && !is_known && !cx.has_built_in_name()).then(|| {
        let draft =
            Draft::new(node.span, format!("no known class is called {}", code(name.text())))
                .about(format!("classRoot {}", name.text()))
                .level(Warning)
                .effect("A click very probably opens no class.")
                .help(format!("The classes with a trainer are {}.", one_of(CLASS_ROOTS)));
        match nearest(name.text(), CLASS_ROOTS.iter().copied()) {
            Some(near) => draft.did_you_mean(&near.name).guess([name.rewritten(&near.name)]),
            None => draft,
        }
    })
}
