//! Rules about quests, events, spawns and arenas that load, and that players never get through.

use rustc_hash::FxHashSet;

use super::*;
use crate::lint::suggest::Names;
use crate::lint::wording::count_of;
use crate::server::content::{ParsedEntries, WaveBoss};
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

pub(super) static ARENA_WAVE_BROKEN: Rule = Rule {
    name: "arena-wave-broken",
    level: Error,
    summary: "An arena's wave has no boss, or a boss has no wave or no spawn point.",
    explanation: "A wave ends when its last boss dies, so the match never gets past an empty one. A boss \
        for a wave beyond waveCount is never used. Case matters in the name of a spawn point.",
    example: Example::file(
        "customarenas/wood_league.yml",
        "waveCount: 2\nspawnPoints:\n- name=north:location=pit,0,70,9\nbossList:\n- wave=1:spawnPoint=north:boss=test_boss.yml",
        "waveCount: 1\nspawnPoints:\n- name=north:location=pit,0,70,9\nbossList:\n- wave=1:spawnPoint=north:boss=test_boss.yml",
    ),
    check: Check::File(|cx, report| {
        let Some((arena, content)) = cx.values_of(Kind::Arena).zip(cx.file.as_content()) else {
            return;
        };
        let ParsedEntries { wave_bosses, spawn_points, .. } = &content.parsed;
        report_each(report, unmatched_waves(cx, arena, wave_bosses));
        report_each(report, unknown_points(cx, arena, wave_bosses, spawn_points));
    }),
};

/// Whether the entries that were read are all that the author wrote for a list.
fn is_whole(cx: &Context<'_>, arena: Values<'_>, key: &str, read: usize) -> bool {
    arena
        .entry(key)
        .and_then(|entry| entry.node.as_list())
        .map_or(cx.lacks(arena, key), |list| list.len() == read)
}

/// The first wave without a boss, and the bosses whose wave does not exist.
fn unmatched_waves(cx: &Context<'_>, arena: Values<'_>, bosses: &[WaveBoss]) -> Vec<Draft> {
    let mut drafts = Vec::new();
    if !cx.is_as_meant(arena, "waveCount") {
        return drafts;
    }
    let (written, count) = (arena.entry("waveCount"), arena.integer("waveCount"));
    let waves = || bosses.iter().filter_map(|boss| boss.wave.as_ref());
    let exists = |wave: &i32| (1..=count).contains(wave);
    let filled: FxHashSet<i32> = waves().map(|(wave, _)| *wave).filter(exists).collect();
    if let Some(written) = written
        && is_whole(cx, arena, "bossList", waves().count())
        && let Some(wave) = (1..=count).find(|wave| !filled.contains(wave))
    {
        let message = match count as usize - filled.len() - 1 {
            0 => format!("wave {wave} has no boss"),
            others => format!("wave {wave} and {} have no boss", count_of(others, "other")),
        };
        drafts.push(
            Draft::new(written.span(), message)
                .about("empty wave")
                .effect("The match never gets past that wave, without a message.")
                .help(format!(
                    "Add an entry with `wave={wave}` to `bossList`, or lower `waveCount`."
                )),
        );
    }
    let mut seen = FxHashSet::default();
    for (wave, part) in waves().filter(|(wave, _)| !exists(wave)) {
        // Without any waves, all entries share one mistake.
        if seen.insert(if count == 0 { 0 } else { *wave }) {
            drafts.push(
                Draft::new(part.span(cx.source), format!("this arena has no wave {wave}"))
                    .about(format!("wave {wave}"))
                    .also(written.map_or(Span::START, Entry::span), "")
                    .effect("The bosses of that wave never appear.")
                    .help(format!("Waves count from 1 to `waveCount`, which is {count}.")),
            );
        }
    }
    drafts
}

/// The bosses whose spawn point the arena does not have.
fn unknown_points<'a>(
    cx: &'a Context<'a>,
    arena: Values<'_>,
    bosses: &'a [WaveBoss],
    points: &'a [String],
) -> impl Iterator<Item = Draft> + 'a {
    let is_complete = is_whole(cx, arena, "spawnPoints", points.len());
    let known: FxHashSet<&str> = points.iter().map(String::as_str).collect();
    let names = std::cell::LazyCell::new(move || Names::new(points));
    let used = bosses.iter().filter_map(|boss| boss.spawn_point.as_ref());
    let is_unknown =
        move |name: &&Part| is_complete && !name.text().is_empty() && !known.contains(name.text());
    used.filter(is_unknown).map(move |name| {
        Draft::new(name.span(cx.source), format!("no spawn point is called {}", code(name.text())))
            .about(name.text())
            .effect("This boss does not appear. If no other of its wave does, the match never moves on.")
            .help("Add it to `spawnPoints`.")
            .respell(name, names.nearest(name.text()))
    })
}
