//! The parts of a script that the plugin reads, and does not use where they stand.

use std::cell::LazyCell;

use super::targets::TEST_APART;
use crate::game::kinds::script::types::{ActsOn, Gives};
use crate::game::kinds::script::{ACTION_KEYS, CONDITION_KEYS, COOLDOWN_KEYS};
use crate::lint::rules::content::idle::idle;
use crate::lint::rules::content::*;
use crate::server::any_case;
use crate::server::content::{Script, ScriptAction, ScriptFlow, ScriptTarget, least_number};

/// The plugin shifts a copy of each of a zone's places, and then uses the original.
const DROPS_ZONE_OFFSETS: Behaviour = Behaviour::since(8, 5, 5);

pub(in crate::lint::rules) fn idle_parts(cx: &Context<'_>, report: Report<'_>) {
    let Some(values) = cx.values() else { return };
    let flow = LazyCell::new(|| ScriptFlow::new(values));
    for script in values.scripts() {
        let is_only_called = || script.map.get("Events").is_none() && flow.starts(script).runs;
        let mut drafts = Vec::new();
        for action in script.known_actions() {
            drafts.extend(untested(cx, action));
            drafts.extend(runs_once(cx, action));
            if action.kind.acts_on(cx.release) == ActsOn::Event {
                drafts.extend(no_hit_to_change(script, action, is_only_called()));
            }
        }
        for target in script.targets() {
            drafts.extend(zone_offset(cx, &target).or_else(|| coverage_without_zone(&target)));
        }
        if let Some(cooldowns) = script.section("Cooldowns") {
            drafts.extend(match is_only_called() {
                true => unchecked_cooldown(cooldowns),
                false => never_waits(cx, cooldowns),
            });
        }
        if !drafts.into_iter().all(&mut *report) {
            return;
        }
    }
}

/// A test that only blocking conditions apply. The others filter what the action asks for.
fn untested(cx: &Context<'_>, action: ScriptAction<'_>) -> Option<Draft> {
    let conditions = action.conditions(cx.release)?;
    let types = Key::find(CONDITION_KEYS, "conditionType")?;
    if conditions.is_blocking()?
        || !cx.release.does(types.read)
        || cx.is_misspelt_in(conditions.map, CONDITION_KEYS, types.name)
    {
        return None;
    }
    let gives = conditions.aim()?.kind.gives;
    let idle_tests = action.idle_tests(conditions, gives, cx.release);
    let test = idle_tests.first()?;
    // Blocking conditions need creatures, and a filter of places cannot have them.
    let lacks_creatures = matches!(gives, Gives::EachTarget | Gives::Places);
    let has_filter = match lacks_creatures {
        true => idle_tests.len() < conditions.tests().count(),
        false => action.test_of_boss_block(conditions, cx.release).is_some(),
    };
    let help = if has_filter {
        format!("It cannot share these conditions with a filter: {TEST_APART}")
    } else if lacks_creatures {
        "Write `conditionType: BLOCKING` beside it, and change the `targetType` of these conditions \
         to SELF or another that gives creatures.".to_owned()
    } else {
        "Write `conditionType: BLOCKING` beside it.".to_owned()
    };
    Some(
        idle(test, "is never tested here")
            .effect("The action runs whether or not this test would pass.")
            .help(help),
    )
}

fn runs_once(cx: &Context<'_>, action: ScriptAction<'_>) -> Option<Draft> {
    let times = any_case(action.map, "times")?;
    let repeats = match any_case(action.map, "repeatEvery") {
        Some(pause) => pause.node.as_number().is_none_or(|ticks| ticks > 0.0),
        None => cx.is_misspelt_in(action.map, ACTION_KEYS, "repeatEvery"),
    };
    (least_number(times)? > 1.0 && !repeats).then(|| {
        idle(times, "needs `repeatEvery`")
            .effect("The action runs once.")
            .help("Write the ticks between the runs as `repeatEvery` beside it.")
    })
}

/// An action on the event's damage, where there is none or it has been dealt.
fn no_hit_to_change(
    script: Script<'_>,
    action: ScriptAction<'_>,
    is_only_called: bool,
) -> Option<Draft> {
    let name = action.kind.name;
    let has_no_damage = !script.events().is_empty()
        && script.event_types().all(|event| event.is_some_and(|event| !event.has_damage));
    let draft = if has_no_damage || is_only_called {
        let draft = Draft::new(action.written.span, format!("{name} acts only on a damage event"));
        draft.help(match is_only_called {
            true => "A script that another runs gets no event. Move the action into that one.",
            false => "Use an event such as EliteMobDamagedByPlayerEvent.",
        })
    } else {
        let delay = action.delay()?;
        Draft::new(delay.span(), format!("{name} comes after the hit with {}", code(&delay.key)))
            .help(format!("Remove {}.", code(&delay.key)))
    };
    Some(draft.about(format!("{} {name}", script.name())).effect("The action does nothing."))
}

fn zone_offset(cx: &Context<'_>, target: &ScriptTarget<'_>) -> Option<Draft> {
    target.kind_of().filter(|kind| kind.gives == Gives::Zone)?;
    // Beside `Target`, the key is reported as such.
    if target.action.is_some_and(|action| any_case(action, "Target").is_some_and(is_single_value)) {
        return None;
    }
    let shifts = |entry: &&Entry| entry.node.to_text().contains(|c| matches!(c, '1'..='9'));
    let offset = any_case(target.keys, "offset").filter(shifts);
    let offset = offset.or(any_case(target.keys, "relativeOffset"))?;
    // Repeats are listed with the first one's help, so it must hold whatever the zone has.
    let if_taken = match offset.key.eq_ignore_ascii_case("offset") {
        true => "add the two up: `5,0,2` and `0,1,0` make `5,1,2`",
        false => "change that one instead",
    };
    cx.release.does(DROPS_ZONE_OFFSETS).then(|| {
        idle(offset, "does not move the places of a zone")
            .effect("The server ignores it without a message.")
            .help(format!(
                "Remove it here. To move the whole zone, for every action of this script, put it in \
                 the `Target` of the `Zone`, and in any `Target2`. If one is there already, {if_taken}."
            ))
    })
}

fn coverage_without_zone(target: &ScriptTarget<'_>) -> Option<Draft> {
    let coverage = any_case(target.keys, "coverage")?;
    (target.kind_of()?.gives != Gives::Zone && least_number(coverage)? < 1.0).then(|| {
        idle(coverage, "counts only for a zone")
            .effect("The server logs it, and uses every target.")
            .help("Remove it, or aim at ZONE_FULL or ZONE_BORDER.")
    })
}

fn is_single_value(entry: &Entry) -> bool {
    entry.node.as_map().is_none()
}

/// A local cooldown in a script that only others run. The global one does hold the others back.
fn unchecked_cooldown(cooldowns: &Map) -> Option<Draft> {
    let local = any_case(cooldowns, "local")?;
    let global = any_case(cooldowns, "global").map_or(Some(0.0), least_number)?;
    (least_number(local)? > global.max(1.0)).then(|| {
        idle(local, "does not hold back a script that another runs")
            .effect("The script runs each time that it is called.")
            .help("Remove it here, and set the pause in the `Cooldowns` of the script that has the `Events`.")
    })
}

/// A local cooldown without a global one.
fn never_waits(cx: &Context<'_>, cooldowns: &Map) -> Option<Draft> {
    let is_zero = |entry: &Entry| entry.node.to_text().parse::<i32>().is_ok_and(|ticks| ticks <= 0);
    let local = any_case(cooldowns, "local").filter(|entry| !is_zero(entry))?;
    let lacks_global = match any_case(cooldowns, "global") {
        Some(global) => is_zero(global),
        None => !cx.is_misspelt_in(cooldowns, COOLDOWN_KEYS, "global"),
    };
    lacks_global.then(|| {
        idle(local, "needs a `global` cooldown above 0")
            .effect("The script never waits, so it runs at every event.")
            .help("Write `global: 1` beside it.")
    })
}
