//! Rules about how the scripts of one file start, and whom they reach.

pub(super) mod idle;
pub(super) mod targets;

use rustc_hash::FxHashSet;

use super::*;
use crate::game::kinds::script::SCRIPT_KEYS;
use crate::game::kinds::script::types::{Gives, Source};
use crate::lint::suggest::Names;
use crate::server::content::{Script, ScriptFlow, ScriptTarget, Starts};

fn scripts<'a>(cx: &Context<'a>) -> impl Iterator<Item = Script<'a>> + use<'a> {
    cx.values().into_iter().flat_map(Values::scripts)
}

pub(super) static SCRIPT_MISSING: Rule = Rule {
    name: "script-missing",
    level: Error,
    summary: "An action runs a script that this file does not have.",
    explanation: "An action reaches only the scripts of its own file, and case matters. The log says so \
        only when the action runs.",
    example: Example::file(
        "powers/storm.yml",
        "eliteScript:\n  Call:\n    Events: [EliteMobSpawnEvent]\n    Actions:\n    - action: RUN_SCRIPT\n      scripts: [bolt]\n  Bolt:\n    Actions:\n    - action: STRIKE_LIGHTNING",
        "eliteScript:\n  Call:\n    Events: [EliteMobSpawnEvent]\n    Actions:\n    - action: RUN_SCRIPT\n      scripts: [Bolt]\n  Bolt:\n    Actions:\n    - action: STRIKE_LIGHTNING",
    ),
    check: Check::File(|cx, report| {
        let section = cx.values().and_then(|values| values.entry("eliteScript")?.node.as_map());
        let Some(section) = section else { return };
        let known: FxHashSet<&str> = section.entries.iter().map(|entry| &*entry.key).collect();
        let names = std::cell::LazyCell::new(|| Names::new(known.iter().copied()));
        let calls = scripts(cx).flat_map(Script::calls);
        let missing = calls.filter(|name| !known.contains(&*name.to_text())).map(|node| {
            let name = Part::whole(node.scalar());
            Draft::new(node.span, format!("this file has no script {}", code(name.text())))
                .about(name.text())
                .effect("The action runs without it.")
                .help("An action reaches only the scripts of its own file.")
                .respell(&name, names.nearest(name.text()))
        });
        report_each(report, missing);
    }),
};

pub(super) static SCRIPT_UNUSED: Rule = Rule {
    name: "script-unused",
    level: Note,
    summary: "Nothing starts this script.",
    explanation: "It has no Events, and no action of its file runs it.",
    example: Example::file(
        "powers/storm.yml",
        "eliteScript:\n  Bolt:\n    Actions:\n    - action: STRIKE_LIGHTNING",
        "eliteScript:\n  Bolt:\n    Events: [EliteMobSpawnEvent]\n    Actions:\n    - action: STRIKE_LIGHTNING",
    ),
    check: Check::File(|cx, report| {
        let Some(values) = cx.values() else { return };
        let flow = std::cell::LazyCell::new(|| ScriptFlow::new(values));
        let is_unused = |script: &Script<'_>| {
            script.map.get("Events").is_none_or(is_blank)
                && !flow.starts(*script).is_called
                && !cx.is_misspelt_in(script.map, SCRIPT_KEYS, "Events")
        };
        let unused = scripts(cx).filter(is_unused).map(|script| {
            let message = format!("nothing starts the script {}", code(script.name()));
            Draft::new(script.entry.key_span, message)
                .about(script.name())
                .effect("It never runs.")
                .help("Give it `Events`, or name it in an action's `scripts`.")
        });
        report_each(report, unused);
    }),
};

pub(super) static SCRIPT_TARGET_EMPTY: Rule = Rule {
    name: "script-target-empty",
    level: Error,
    summary: "A script's target can never find anything.",
    explanation: "ZONE_FULL and ZONE_BORDER need a Zone in the same script. The others give a warning: \
        DIRECT_TARGET needs an event that involves a second party, here or in a script that leads \
        here. LANDING_LOCATION needs landingScripts, and the INHERIT types a script that runs this one.",
    example: Example::file(
        "powers/storm.yml",
        "eliteScript:\n  Bolt:\n    Events: [EliteMobSpawnEvent]\n    Actions:\n    - action: STRIKE_LIGHTNING\n      Target:\n        targetType: ZONE_FULL",
        "eliteScript:\n  Bolt:\n    Events: [EliteMobSpawnEvent]\n    Zone:\n      radius: 3\n    Actions:\n    - action: STRIKE_LIGHTNING\n      Target:\n        targetType: ZONE_FULL",
    ),
    check: Check::File(empty_targets),
};

fn empty_targets(cx: &Context<'_>, report: Report<'_>) {
    let Some(values) = cx.values() else { return };
    let flow = std::cell::LazyCell::new(|| ScriptFlow::new(values));
    for script in scripts(cx) {
        let has_zone = script.map.written("Zone").is_some()
            || cx.is_misspelt_in(script.map, SCRIPT_KEYS, "Zone");
        let zone_events = script.events().iter().zip(script.event_types());
        let zone_events = zone_events
            .filter(|(_, event)| !has_zone && event.is_some_and(|event| event.needs_zone))
            .map(|(event, _)| (event, no_zone("The event never fires.")));
        let targets = script.targets();
        let targets = targets.iter().filter_map(|target| match target.kind_of()?.source {
            Source::Zone if !has_zone => {
                Some((target.kind, no_zone("It finds no targets, so the action does nothing.")))
            }
            _ => Some((target.kind, unsupplied(target, || flow.starts(script))?)),
        });
        // The same type twice in one script is one mistake.
        let mut seen = FxHashSet::default();
        for (node, draft) in
            zone_events.chain(targets).filter(|(node, _)| seen.insert(node.as_str()))
        {
            let kind = node.to_text();
            let draft =
                Draft { span: node.span, message: format!("{kind} {}", draft.message), ..draft };
            if !report(draft.about(format!("{} {kind}", script.name()))) {
                return;
            }
        }
    }
}

fn no_zone(effect: &'static str) -> Draft {
    Draft { message: "needs a `Zone` in this script".to_owned(), ..Draft::default() }
        .effect(effect)
        .help("Add a `Zone`. That of the script which runs this one is INHERIT_SCRIPT_ZONE_FULL.")
}

/// A target that none of the ways in which its script starts can supply.
fn unsupplied(target: &ScriptTarget<'_>, starts: impl Fn() -> Starts) -> Option<Draft> {
    let lacks = |has: fn(Starts) -> bool| {
        let starts = starts();
        starts.runs && !has(starts)
    };
    let kind = target.kind_of()?;
    let (message, help) = match kind.source {
        Source::Event if lacks(|starts| starts.has_direct_target) => (
            "is not given by the events that lead to this script",
            "Use NEARBY_PLAYERS, or another event.",
        ),
        Source::Landing if lacks(|starts| starts.has_landing) => (
            "needs something to land",
            "Name this script in the `landingScripts` of a falling block or a summoned entity.",
        ),
        Source::Caller if lacks(|starts| starts.is_called) => (
            "needs another script to run this one",
            "Name this script in an action's `scripts` or `landingScripts`.",
        ),
        _ if kind.gives == Gives::EachTarget && target.action.is_some() => {
            ("works only in conditions and vectors", "Name whom the action affects.")
        }
        _ => return None,
    };
    let draft = Draft { message: message.to_owned(), ..Draft::default() };
    Some(draft.level(Warning).effect("The action fails, or finds no targets.").help(help))
}

pub(super) static SCRIPT_LOOP: Rule = Rule {
    name: "script-loop",
    level: Error,
    summary: "A script runs itself without end, directly or through other scripts.",
    explanation: "Cooldowns do not hold back a script that another runs. Without a wait or a condition \
        somewhere in the circle, it goes on within one tick until the server gives up.",
    example: Example::file(
        "powers/storm.yml",
        "eliteScript:\n  Bolt:\n    Events: [EliteMobSpawnEvent]\n    Actions:\n    - action: STRIKE_LIGHTNING\n      scripts: [Bolt]",
        "eliteScript:\n  Bolt:\n    Events: [EliteMobSpawnEvent]\n    Actions:\n    - action: STRIKE_LIGHTNING\n      repeatEvery: 100",
    ),
    check: Check::File(|cx, report| {
        let has_calls = || scripts(cx).flat_map(Script::calls).next().is_some();
        let Some(values) = cx.values().filter(|_| has_calls()) else { return };
        let drafts = ScriptFlow::new(values).endless_calls().into_iter().map(|call| {
            let name = call.to_text();
            Draft::new(call.span, format!("the script {} runs itself without end", code(&name)))
                .about(name)
                .effect("It repeats within one tick until the stack overflows.")
                .help("Give this action a `wait`, or use `repeatEvery` in place of the call.")
        });
        report_each(report, drafts);
    }),
};
