//! Rules about how the scripts of one file start, and whom they reach.

use rustc_hash::FxHashSet;

use super::*;
use crate::game::kinds::choices::EVENTS;
use crate::game::kinds::script::SCRIPT_KEYS;
use crate::lint::suggest::Names;
use crate::server::content::{Script, ScriptTarget};

const WITHOUT_DIRECT_TARGET: [&str; 6] = [
    "EliteMobDamagedEvent",
    "EliteMobDeathEvent",
    "EliteMobExitCombatEvent",
    "EliteMobHealEvent",
    "EliteMobSpawnEvent",
    "ElitePhaseSwitchEvent",
];

fn scripts<'a>(cx: &Context<'a>) -> impl Iterator<Item = Script<'a>> + use<'a> {
    cx.values().into_iter().flat_map(Values::scripts)
}

/// The scripts that this file's actions run, in lower case so that a wrong case is one mistake.
pub(super) fn called(cx: &Context<'_>) -> FxHashSet<String> {
    scripts(cx).flat_map(Script::calls).map(|name| name.to_text().to_lowercase()).collect()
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
        let called = std::cell::LazyCell::new(|| called(cx));
        let is_unused = |script: &Script<'_>| {
            script.map.get("Events").is_none_or(is_blank)
                && !called.contains(&script.name().to_lowercase())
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
        DIRECT_TARGET needs an event that involves a second party, and LANDING_LOCATION and the \
        INHERIT types need another script to run this one.",
    example: Example::file(
        "powers/storm.yml",
        "eliteScript:\n  Bolt:\n    Events: [EliteMobSpawnEvent]\n    Actions:\n    - action: STRIKE_LIGHTNING\n      Target:\n        targetType: ZONE_FULL",
        "eliteScript:\n  Bolt:\n    Events: [EliteMobSpawnEvent]\n    Zone:\n      radius: 3\n    Actions:\n    - action: STRIKE_LIGHTNING\n      Target:\n        targetType: ZONE_FULL",
    ),
    check: Check::File(empty_targets),
};

fn empty_targets(cx: &Context<'_>, report: Report<'_>) {
    let called = std::cell::LazyCell::new(|| called(cx));
    for script in scripts(cx) {
        let has_zone = script.map.written("Zone").is_some()
            || cx.is_misspelt_in(script.map, SCRIPT_KEYS, "Zone");
        let zone_events = script.events().iter().filter(|event| {
            !has_zone && matches!(event.as_str(), Some("ZoneEnterEvent" | "ZoneLeaveEvent"))
        });
        let zone_events = zone_events.map(|event| (event, no_zone("The event never fires.")));
        let is_called = || called.contains(&script.name().to_lowercase());
        let targets = script.targets();
        let targets = targets.iter().filter_map(|target| match target.kind.as_str()? {
            "ZONE_FULL" | "ZONE_BORDER" if !has_zone => {
                Some((target.kind, no_zone("It finds no targets, so the action does nothing.")))
            }
            _ => Some((target.kind, unsupplied(script, target).filter(|_| !is_called())?)),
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

/// A target that a script lacks if only its events start it.
fn unsupplied(script: Script<'_>, target: &ScriptTarget<'_>) -> Option<Draft> {
    let events = || script.events().iter().map(|event| event.as_str().unwrap_or(""));
    let (message, help) = match target.kind.as_str()? {
        _ if script.events().is_empty() || !events().all(|event| EVENTS.contains(&event)) => {
            return None;
        }
        "DIRECT_TARGET" if events().all(|event| WITHOUT_DIRECT_TARGET.contains(&event)) => {
            ("is not given by this script's events", "Use NEARBY_PLAYERS, or another event.")
        }
        "ACTION_TARGET" if target.action.is_some() => {
            ("works only in conditions and vectors", "Name whom the action affects.")
        }
        kind if kind == "LANDING_LOCATION" || kind.starts_with("INHERIT_SCRIPT_") => (
            "needs another script to run this one",
            "Name this script in an action's `scripts` or `landingScripts`.",
        ),
        _ => return None,
    };
    let draft = Draft { message: message.to_owned(), ..Draft::default() };
    Some(draft.level(Warning).effect("The action fails, or finds no targets.").help(help))
}
