//! The rule about targets that cannot give what an action or a test asks them for.

use crate::game::kinds::script::types::{ActsOn, Gives, Source};
use crate::lint::rules::content::*;
use crate::lint::wording::one_of;
use crate::server::any_case;
use crate::server::content::{Aim, Conditions, Script, ScriptAction};

/// Asking a place for creatures throws. Before, the action is logged and finds none.
const THROWS_WITHOUT_CREATURES: Behaviour = Behaviour::since(8, 3, 12);

pub(in crate::lint::rules) static SCRIPT_TARGET_UNSUITABLE: Rule = Rule {
    name: "script-target-unsuitable",
    level: Error,
    summary: "A script's target is of the wrong kind for its action or its test.",
    explanation: "An action such as DAMAGE, a script's own Conditions and any BLOCKING ones ask for \
        creatures, and fail on a location. It is a warning where the action runs and misses: a message \
        to the boss, which is the default target, or a test of the block that the boss stands in. \
        To test each block that an action reaches, give its Conditions the target ACTION_TARGET. They \
        then cannot be BLOCKING, and on an action that takes places they test nothing but blocks.",
    example: Example::file(
        "powers/storm.yml",
        "eliteScript:\n  Bolt:\n    Events: [EliteMobSpawnEvent]\n    Actions:\n    - action: DAMAGE\n      Target:\n        targetType: LOCATION\n        location: town,12,70,-40",
        "eliteScript:\n  Bolt:\n    Events: [EliteMobSpawnEvent]\n    Actions:\n    - action: DAMAGE\n      Target:\n        targetType: NEARBY_PLAYERS",
    ),
    check: Check::File(|cx, report| {
        for script in super::scripts(cx) {
            let mut drafts = Vec::from_iter(script.conditions().and_then(|tests| {
                no_creatures_to_test(tests, "A script's own `Conditions`", "The script")
            }));
            for action in script.known_actions() {
                drafts.extend(wrong_target(cx, script, action));
                drafts.extend(
                    action
                        .conditions(cx.release)
                        .and_then(|tests| wrong_test_target(cx, action, tests)),
                );
            }
            for draft in drafts {
                let subject = format!("{} {}", script.name(), draft.subject);
                if !report(draft.about(subject)) {
                    return;
                }
            }
        }
    }),
};

/// Whom a target finds when it is asked for creatures.
fn creatures_of(script: Script<'_>, aim: Aim<'_>) -> Gives {
    let zone = script.section("Zone").filter(|_| aim.kind.source == Source::Zone);
    let Some(zone) = zone else { return aim.kind.gives };
    match any_case(zone, "filter").and_then(|filter| filter.node.as_str()) {
        Some("PLAYER") => Gives::Players,
        Some("ELITE") => Gives::Mobs,
        _ => Gives::Anyone,
    }
}

fn wrong_target(cx: &Context<'_>, script: Script<'_>, action: ScriptAction<'_>) -> Option<Draft> {
    let (acts_on, aim) = (action.kind.acts_on(cx.release), action.aim()?);
    let (name, target) = (action.kind.name, aim.kind.name);
    let draft = |message: String| {
        let span = aim.written.unwrap_or(action.written).span;
        let label =
            if aim.written.is_none() { "without a `Target`, it aims at the boss" } else { "" };
        Draft::new(span, message).about(format!("{name} {target}")).label(label)
    };
    Some(match (acts_on, creatures_of(script, aim)) {
        (_, Gives::Places) if acts_on.asks_for_creatures() => {
            let loss = match cx.release.does(THROWS_WITHOUT_CREATURES) {
                true => Loss::ActionFails,
                false => Loss::Other("The server logs it, and the action does nothing."),
            };
            draft(format!("{name} needs creatures, and {target} gives only places"))
                .effect(loss)
                .help("Put a `Zone` around the place, and aim at ZONE_FULL.")
        }
        (ActsOn::Players, Gives::Boss | Gives::Mobs) if !has_unknown_keys(cx, action.map) => {
            draft(format!("{name} needs players, and {target} gives none"))
                .level(Warning)
                .effect("The action reaches no player.")
                .help("Aim it at NEARBY_PLAYERS or DIRECT_TARGET.")
        }
        (ActsOn::Mobs, Gives::Players) => {
            draft(format!("{name} acts on mobs, and {target} gives only players"))
                .level(Warning)
                .effect("The action does nothing.")
                .help("Aim it at SELF, or at other mobs.")
        }
        _ => return None,
    })
}

/// Conditions that ask their target for creatures, and get none. `who` and `what` start sentences.
fn no_creatures_to_test(tests: Conditions<'_>, who: &str, what: &str) -> Option<Draft> {
    let aim = tests.aim()?;
    let help = match aim.kind.gives {
        Gives::Places => {
            "To test a place, put filtering `Conditions` on an action that takes places."
        }
        Gives::EachTarget => {
            "Write SELF, or another target that gives creatures. ACTION_TARGET is only for an action's conditions that are not BLOCKING."
        }
        _ => return None,
    };
    Some(
        Draft::new(aim.written?.span, format!("{} gives no creatures to test", aim.kind.name))
            .about(format!("Conditions {}", aim.kind.name))
            .effect(format!("{who} always ask for creatures. {what} fails each time that it runs."))
            .help(help),
    )
}

fn wrong_test_target(
    cx: &Context<'_>,
    action: ScriptAction<'_>,
    tests: Conditions<'_>,
) -> Option<Draft> {
    let asks_for_creatures = action.kind.acts_on(cx.release).asks_for_creatures();
    let gives = tests.aim()?.kind.gives;
    let who = match tests.is_blocking()? {
        true => "BLOCKING conditions",
        false if asks_for_creatures && gives == Gives::Places => "The conditions of such an action",
        false => return block_of_boss(cx, action, tests),
    };
    no_creatures_to_test(tests, who, "The action")
        .filter(|_| cx.release.does(THROWS_WITHOUT_CREATURES))
}

pub(super) const TEST_APART: &str = "remove it here. To keep the test, move this action to a script \
    of its own, and start that from a RUN_SCRIPT action with the test and `conditionType: BLOCKING`.";

/// How to make conditions filter an action's targets, given the tests that then do not count.
pub(in crate::lint::rules) fn aim_at_each_target(idle_tests: &[String]) -> String {
    let aim = "add `Target` with `targetType: ACTION_TARGET` below it, to test each of the action's targets.";
    if idle_tests.is_empty() {
        return aim.to_owned();
    }
    let tests = Vec::from_iter(idle_tests.iter().map(|test| code(test)));
    format!("{aim} Such a filter cannot test {}: {TEST_APART}", one_of(&tests))
}

fn block_of_boss(
    cx: &Context<'_>,
    action: ScriptAction<'_>,
    tests: Conditions<'_>,
) -> Option<Draft> {
    let test = action.test_of_boss_block(tests, cx.release)?;
    (!has_unknown_keys(cx, tests.map)).then(|| {
        let idle = action.idle_tests(tests, Gives::EachTarget, cx.release);
        let idle = Vec::from_iter(idle.iter().map(|test| test.key.clone()));
        Draft::new(test.key_span, format!("{} tests the place of the boss here", code(&test.key)))
            .about(&test.key)
            .level(Warning)
            .effect("The action reaches all of its targets or none, whatever their blocks are.")
            .help(format!("Keep `Conditions`, and {}", aim_at_each_target(&idle)))
    })
}

/// Whether a section holds an unknown key at any depth, which may be the target that was meant.
fn has_unknown_keys(cx: &Context<'_>, map: &Map) -> bool {
    let Some((first, last)) = map.entries.first().zip(map.entries.last()) else { return false };
    let section = first.span().to(last.span());
    cx.file.facts.iter().any(
        |fact| matches!(fact, Fact::UnknownKey { pair, .. } if section.contains(pair.key_span)),
    )
}
