//! Rules about quests, events and spawns that load, and that players never get through.

use super::*;
use crate::yaml::Span;

pub(super) static NEVER_HAPPENS: Rule = Rule {
    name: "never-happens",
    level: Warning,
    summary: "A quest is never offered, an event never starts, or nothing can spawn.",
    explanation: "A quest's questAcceptPermission must be another quest's questLockoutPermission; a \
        permissions plugin does not count. An event needs a chance or a weight above 0. A spawn whose \
        times or heights are the wrong way round is an error, since time does not wrap at midnight.",
    example: Example::file(
        "customspawns/dawn.yml",
        "earliestTime: 22000\nlatestTime: 2000",
        "earliestTime: 0\nlatestTime: 2000",
    ),
    check: Check::File(|cx, report| {
        let Some(values) = cx.values() else { return };
        match cx.kind() {
            Kind::Quest => report_each(report, unearned_markers(cx, values)),
            Kind::Event => report_each(report, never_starts(cx, values)),
            Kind::Spawn => {
                report_each(report, empty_span(cx, values, "earliestTime", "latestTime"));
                report_each(report, empty_span(cx, values, "lowestYLevel", "highestYLevel"));
            }
            _ => {}
        }
    }),
};

/// The markers that a quest needs and that no player can get.
fn unearned_markers<'a>(
    cx: &'a Context<'a>,
    quest: Values<'a>,
) -> impl Iterator<Item = Draft> + 'a {
    let single = quest.entry("questAcceptPermission").map(|entry| &entry.node);
    let needed = single.into_iter().chain(quest.texts("questAcceptPermissions"));
    needed.filter(|node| node.survives_in_string_list()).filter_map(move |node| {
        let marker = Part::whole(node.scalar());
        let text = Some(marker.text()).filter(|text| !text.is_empty())?;
        if quest.text("questLockoutPermission").as_deref() == Some(text) {
            let draft =
                Draft::new(node.span, "this quest needs the marker that locks it").about(text);
            return Some(
                draft
                    .effect("This quest is never offered.")
                    .help("Name the marker of the quest that comes before."),
            );
        }
        (!cx.server.quest_markers().contains(text)).then(|| {
            Draft::new(node.span, format!("no quest gives {}", code(text)))
                .about(text)
                .effect("This quest is never offered. A permissions plugin does not count.")
                .help("Write it as the `questLockoutPermission` of the quest that comes before.")
                .respell(&marker, cx.quest_markers().nearest(text))
        })
    })
}

/// An event without the weight, chance or blocks that its type needs.
fn never_starts(cx: &Context<'_>, event: Values<'_>) -> Option<Draft> {
    let (kind, written) = (event.choice("eventType")?, event.entry("eventType")?);
    let is_unset = |key| event.valid_number(key) == Some(0.0) || cx.lacks(event, key);
    let (key, effect) = match kind {
        "DEFAULT" => {
            let draft = Draft::new(written.node.span, "DEFAULT is the same as no type");
            let draft = draft.about("eventType").level(Error).effect("The event is lost.");
            return Some(draft.help("Use TIMED, BREAK_BLOCK, FISH or TILL_SOIL."));
        }
        "TIMED" => ("weight", "It is not drawn while any other event is ready."),
        "BREAK_BLOCK" if !is_unset("chance") => ("breakableMaterials", "No block sets it off."),
        _ => ("chance", "It never happens."),
    };
    let span = event.entry(key).map_or(written.node.span, Entry::span);
    is_unset(key).then(|| {
        Draft::new(span, format!("this {kind} event has no {}", code(key)))
            .about(key)
            .effect(effect)
            .help(format!("Set {}, or write `isEnabled: false`.", code(key)))
    })
}

/// A lower limit of a spawn that lies above its upper one.
fn empty_span(cx: &Context<'_>, spawn: Values<'_>, low: &str, high: &str) -> Option<Draft> {
    let (from, to) = (spawn.integer(low), spawn.integer(high));
    let at = spawn.entry(low).or(spawn.entry(high))?;
    (from > to && cx.is_as_meant(spawn, low) && cx.is_as_meant(spawn, high)).then(|| {
        Draft::new(at.span(), format!("{} ({from}) is above {} ({to})", code(low), code(high)))
            .about(low)
            .also(spawn.entry(high).map_or(Span::START, Entry::span), "")
            .level(Error)
            .effect("Nothing ever spawns, without a message.")
            .help(match low {
                "earliestTime" => "Time does not wrap at 24000. Keep to one side of it.",
                _ => "Swap the two, or set both.",
            })
    })
}
