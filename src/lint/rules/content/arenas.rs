//! Checks of an arena as a whole: its waves, its spawn points and its container.

use rustc_hash::FxHashSet;

use super::*;
use crate::game::kinds::arena::FROM_CONTAINER;
use crate::lint::suggest::Names;
use crate::lint::wording::count_of;
use crate::server::Effective;
use crate::server::content::{Location, WaveBoss};

pub(super) static ARENA_WAVE_BROKEN: Rule = Rule {
    name: "arena-wave-broken",
    level: Error,
    summary: "An arena's wave has no boss, or a boss has no wave or no spawn point.",
    explanation: "A wave ends when its last boss dies, so the match never gets past an empty one. A boss \
        for a wave beyond waveCount is never used. Case matters in the name of a spawn point. From 10.9, \
        each of these loses the whole arena.",
    example: Example::file(
        "customarenas/wood_league.yml",
        "waveCount: 2\nspawnPoints:\n- name=north:location=pit,0,70,9\nbossList:\n- wave=1:spawnPoint=north:boss=test_boss.yml",
        "waveCount: 1\nspawnPoints:\n- name=north:location=pit,0,70,9\nbossList:\n- wave=1:spawnPoint=north:boss=test_boss.yml",
    ),
    check: Check::File(|cx, report| {
        let Some((arena, content)) = cx.values_of(Kind::Arena).zip(cx.file.as_content()) else {
            return;
        };
        let bosses = &content.parsed.wave_bosses;
        report_each(report, unmatched_waves(cx, arena, bosses));
        if let Some(points) = spawn_points(cx, arena) {
            report_each(report, unknown_points(cx, bosses, points));
        }
    }),
};

/// The effect of a broken wave, given the one before 10.9.
fn effect(cx: &Context<'_>, earlier: &'static str) -> Loss {
    if cx.release.does(STRICT_ARENAS) { Loss::NoArena } else { Loss::Other(earlier) }
}

/// The names of the spawn points that the arena has or borrows, if we know them all.
fn spawn_points<'a>(cx: &Context<'a>, arena: Values<'_>) -> Option<&'a [String]> {
    let venue = cx.server.venue(cx.file)?;
    let points = &venue.as_content()?.parsed.spawn_points;
    let is_complete = match arena.has_container() {
        true => {
            !points.is_empty()
                && venue.values(cx.release)?.list("spawnPoints").len() == points.len()
        }
        false => is_whole(cx, arena, "spawnPoints", points.len()),
    };
    is_complete.then_some(points)
}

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
                .effect(effect(cx, "The match never gets past that wave, without a message."))
                .help(format!(
                    "Add an entry with `wave={wave}` to `bossList`, or lower `waveCount`."
                )),
        );
    }
    if count < 1
        && waves().next().is_none()
        && cx.lacks(arena, "bossList")
        && cx.release.does(STRICT_ARENAS)
    {
        drafts.push(
            Draft::new(written.map_or(Span::START, Entry::span), "this arena has no waves")
                .about("no waves")
                .effect(Loss::NoArena)
                .help("Set `waveCount` to 1 or more, and give each wave an entry in `bossList`."),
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
                    .effect(effect(cx, "The bosses of that wave never appear."))
                    .help(format!("Waves count from 1 to `waveCount`, which is {count}.")),
            );
        }
    }
    drafts
}

/// The bosses whose spawn point the arena does not have.
fn unknown_points<'a>(
    cx: &'a Context<'a>,
    bosses: &'a [WaveBoss],
    points: &'a [String],
) -> impl Iterator<Item = Draft> + 'a {
    let known: FxHashSet<&str> = points.iter().map(String::as_str).collect();
    let names = std::cell::LazyCell::new(move || Names::new(points));
    let used = bosses.iter().filter_map(|boss| boss.spawn_point.as_ref());
    let is_unknown = move |name: &&Part| !name.text().is_empty() && !known.contains(name.text());
    used.filter(is_unknown).map(move |name| {
        Draft::new(name.span(cx.source), format!("no spawn point is called {}", code(name.text())))
            .about(name.text())
            .effect(effect(cx, "This boss does not appear. If no other of its wave does, the match never moves on."))
            .help("Add it to `spawnPoints`.")
            .respell(name, names.nearest(name.text()))
    })
}

/// A corner or a spawn point that lies in another world than the start.
pub(super) fn in_another_world(cx: &Context<'_>, arena: Values<'_>) -> Option<Draft> {
    if arena.has_container() || !cx.release.does(STRICT_ARENAS) {
        return None;
    }
    let (start, place) = arena.locations("startLocation").next()?;
    let corners = ["corner1", "corner2"].into_iter().flat_map(|key| arena.locations(key));
    let points = cx
        .file
        .as_content()?
        .parsed
        .spawn_places
        .iter()
        .filter_map(|part| Some((part.span(cx.source), Location::parse(part.text()).ok()??)));
    let mut others = corners.map(|(node, other)| (node.span, other)).chain(points);
    let (span, other) =
        others.find(|(_, other)| other.world.is_some() && other.world != place.world)?;
    let world = code(place.world?);
    Some(
        Draft::new(span, format!("this lies in {}, and the start in {world}", code(other.world?)))
            .about("world")
            .also(start.span, "")
            .level(Warning)
            .effect("The server very probably logs it, and the arena does not exist.")
            .help("Keep the corners, the start and the spawn points in one world."),
    )
}

/// The places that an arena gives itself, where its container's differ and are used.
pub(super) fn replaced_by_container(cx: &Context<'_>, arena: Values<'_>) -> Option<Draft> {
    let venue = cx.server.venue(cx.file).filter(|_| arena.has_container())?.values(cx.release)?;
    let container = arena.entry("arenaContainer")?;
    let is_replaced = |key: &&str| {
        let written = arena.effective(key).filter(|value| *value != Effective::Empty);
        written.is_some_and(|value| {
            value != Effective::Switch(false) && Some(value) != venue.effective(key)
        })
    };
    let entry = arena.entry(FROM_CONTAINER.into_iter().find(is_replaced)?)?;
    Some(
        idle::idle(entry, "is not used beside `arenaContainer`")
            .also(container.key_span, "")
            .effect("The arena takes its corners, start, exit and spawn points from its container.")
            .help("Remove it, or change it in the container."),
    )
}
