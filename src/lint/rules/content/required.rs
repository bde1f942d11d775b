//! The rule about keys that a file, an entry or an action cannot do without.

use super::*;
use crate::game::kinds::boss::POWER_ENTRY_KEYS;
use crate::game::kinds::package::{DIFFICULTY_KEYS, NO_DIFFICULTY, SCHEMATIC_DUNGEONS};
use crate::game::kinds::script::types::{ActionType, Source};
use crate::game::kinds::script::{ACTION_KEYS, SCRIPT_KEYS, TARGET_KEYS, ZONE_KEYS};
use crate::lint::rules::dashes::StrayDash;
use crate::lint::wording::one_of;
use crate::server::any_case;
use crate::server::content::Script;
use crate::yaml::{Node, Span};

pub(super) static MISSING_KEY: Rule = Rule {
    name: "missing-key",
    level: Error,
    summary: "A file, an entry or an action lacks a key that it needs.",
    explanation: "What is needed often depends on a type: a TIMED event needs spawnType, and a \
        POTION_EFFECT action needs amplifier. Nothing is asked of a built-in file, whose missing keys \
        the plugin fills in.",
    example: Example::file(
        "npcs/guide.yml",
        "interactionType: COMMAND",
        "interactionType: COMMAND\ncommand: spawn",
    ),
    check: Check::All(&[
        Check::Fact(|cx, fact| {
            let &Fault::Absent { at, key, loss } = fault(fact)? else { return None };
            let first_line =
                Span::new(at.start(), at.end().min(cx.source.line_at(at.start()).end()));
            let draft = absent(first_line, "this entry", &[key]).effect(cx.effect_of_loss(loss));
            Some(match (cx.kind(), key) {
                (Kind::Boss, "filename") => {
                    or_stray_dash(cx, draft, at, POWER_ENTRY_KEYS, &[key, "summonType"])
                }
                _ => draft,
            })
        }),
        Check::File(|cx, report| {
            let Some(values) = cx.values() else { return };
            report_each(report, at_top(cx, values));
            if cx.kind() == Kind::Package {
                let listed = values.list("difficulties").iter();
                report_each(report, listed.filter_map(|entry| without_name(cx, entry)));
            }
            report_each(report, values.scripts().flat_map(|script| in_script(cx, script)));
        }),
    ]),
};

/// Starts a finding that `owner` needs one of these keys.
fn absent(span: Span, owner: &str, any_of: &[&str]) -> Draft {
    let keys = one_of(&any_of.iter().map(|key| code(key)).collect::<Vec<_>>());
    Draft::new(span, format!("{owner} needs {keys}"))
        .about(format!("{owner} {}", any_of.join(" ")))
        .help(format!("Add {keys}."))
}

/// Blames the entry's dash, if its keys fit the entry above.
fn or_stray_dash(
    cx: &Context<'_>,
    draft: Draft,
    entry: Span,
    keys: &'static [Key],
    naming: &[&str],
) -> Draft {
    match StrayDash::at(cx, entry, keys, naming) {
        Some(dash) => dash.explain(draft, None),
        None => draft,
    }
}

const NO_ENTRY: &str = "The dungeon cannot be entered.";
pub(super) const INSTANCED: &[&str] = &["INSTANCED_DUNGEON", "DYNAMIC_DUNGEON"];

/// A key that some choices of another key need, and what follows without it.
#[rustfmt::skip]
const BY_CHOICE: [(Kind, &str, &[&str], &str, &str); 7] = [
    (Kind::Npc, "interactionType", &["COMMAND"], "command", "A click does nothing, and is logged."),
    (Kind::Npc, "interactionType", &["ARENA_MASTER"], "arena", "A click only shows the player an error."),
    (Kind::Npc, "interactionType", &["CLASS_TRAINER"], "classRoot", "A click does nothing, without a message."),
    (Kind::Npc, "interactionType", &["TRANSPORT"], "transportRoutes", "A click only shows the player an error."),
    (Kind::Event, "eventType", &["TIMED"], "spawnType", "The event never starts."),
    (Kind::Package, "contentType", INSTANCED, "startLocation", NO_ENTRY),
    (Kind::Package, "contentType", INSTANCED, "difficulties", NO_ENTRY),
];

/// The keys that are missing at the top level of a file.
fn at_top(cx: &Context<'_>, values: Values<'_>) -> Vec<Draft> {
    let owner = format!("this {}", cx.kind().noun());
    let place = |key: &str| values.map.written(key).map_or(Span::START, |entry| entry.key_span);
    let mut drafts = Vec::new();
    // A file in a format that the plugin refuses has that one mistake.
    let is_refused = |fact: &Fact| matches!(fact, Fact::RetiredKey(pair) if pair.if_lost().is_some_and(Loss::is_fatal));
    if cx.file.facts.iter().any(is_refused) {
        return drafts;
    }
    for key in values.table.keys {
        if let Some(loss) = key.if_absent
            && !values.leaves_unread(key.name)
            && cx.lacks(values, key.name)
        {
            drafts
                .push(absent(place(key.name), &owner, &[key.name]).effect(cx.effect_of_loss(loss)));
        }
    }
    for (_, by, choices, key, effect) in BY_CHOICE.iter().filter(|need| need.0 == cx.kind()) {
        let choice = cx.supplier_of(by).and_then(|supplier| supplier.choice(by));
        if let Some((choice, entry)) = choice.zip(cx.merged_entry(by))
            && choices.contains(&choice)
            && cx.lacks(values, key)
            && !cx.server.is_template(cx.file)
            && let Some(row) = cx.kind().key(key)
        {
            let draft = absent(cx.span_here(by, entry.node.span), choice, &[key]);
            drafts.push(draft.effect(cx.effect_of_lost_value(row, Loss::Other(effect))));
        }
    }
    drafts.extend(match cx.kind() {
        Kind::Boss | Kind::Npc => without_nodes(cx, values),
        Kind::Route => (values.entry("name"))
            .filter(|entry| entry.node.to_text().trim().is_empty())
            .map(|entry| {
                absent(entry.key_span, &owner, &["name"])
                    .effect(Loss::RouteDisabled)
                    .help("Write a name, or remove the key.")
            }),
        Kind::Chest => without_mimics(cx, values),
        Kind::Package => without_type(cx, values)
            .or_else(|| without_objectives(cx, values))
            .or_else(|| without_world(cx, values)),
        _ => None,
    });
    drafts
}

fn without_name(cx: &Context<'_>, difficulty: &Node) -> Option<Draft> {
    let entries = &difficulty.as_map()?.entries;
    // An unknown key is most likely the missing one, misspelt.
    let is_other = |key: &str| key != "name" && Key::find(DIFFICULTY_KEYS, key).is_some();
    let first = entries.first().filter(|_| entries.iter().all(|entry| is_other(&entry.key)))?;
    let draft = absent(first.key_span, "this entry", &["name"]).effect(NO_DIFFICULTY);
    Some(or_stray_dash(cx, draft, difficulty.span, DIFFICULTY_KEYS, &["name"]))
}

fn without_nodes(cx: &Context<'_>, values: Values<'_>) -> Option<Draft> {
    let entry = values.entry("patrol").filter(|entry| !is_blank(entry))?;
    let (patrol, keys) = (entry.node.as_map()?, cx.kind().key("patrol")?.value.keys());
    let lacks_nodes =
        patrol.get("nodes").map_or(!cx.is_misspelt_in(patrol, keys, "nodes"), is_blank);
    (lacks_nodes && !values.leaves_unread("patrol") && !cx.has_built_in_name()).then(|| {
        absent(entry.key_span, "this patrol", &["nodes"])
            .level(Warning)
            .effect("There is no patrol.")
    })
}

fn without_mimics(cx: &Context<'_>, chest: Values<'_>) -> Option<Draft> {
    let chance = chest.entry("mimicChance").filter(|_| chest.number("mimicChance") > 0.0)?;
    cx.lacks(chest, "mimicCustomBossesList").then(|| {
        absent(chance.span(), "a chance of a mimic", &["mimicCustomBossesList"])
            .effect("When a mimic is drawn, the player gets neither a boss nor loot.")
            .help("List the bosses there, or write `mimicChance: 0`.")
    })
}

fn without_type(cx: &Context<'_>, package: Values<'_>) -> Option<Draft> {
    let telling = ["contentType", "customItemFilenames", "customEventFilenames", "modelNames"];
    let has_older_key = package.map.get("dungeonLocationType").is_some();
    let is_told = !telling.iter().all(|key| cx.lacks(package, key))
        || (has_older_key && cx.release.does(SCHEMATIC_DUNGEONS))
        || !cx.release.does(cx.kind().key("contentType")?.read);
    (!is_told).then(|| {
        absent(Span::START, "this package", &["contentType"])
            .effect("The package is lost, without a message.")
    })
}

fn without_objectives(cx: &Context<'_>, package: Values<'_>) -> Option<Draft> {
    let choice = package.choice("contentType").filter(|choice| INSTANCED.contains(choice))?;
    let span = package.entry("contentType")?.node.span;
    (cx.lacks(package, "dungeonObjectives") && !cx.has_built_in_name()).then(|| {
        absent(span, choice, &["dungeonObjectives"])
            .level(Warning)
            .effect("The dungeon can never be completed.")
    })
}

fn without_world(cx: &Context<'_>, package: Values<'_>) -> Option<Draft> {
    let (choice, written) = package.choice("contentType").zip(package.entry("contentType"))?;
    let needed: &[&str] = match choice {
        "OPEN_DUNGEON" | "HUB" => &["worldName"],
        _ if INSTANCED.contains(&choice) => &["worldName", "dungeonConfigFolderName"],
        _ => &[],
    };
    let key = needed.iter().find(|key| cx.lacks(package, key) && !cx.has_built_in_name())?;
    Some(
        absent(written.node.span, choice, &[key])
            .level(Warning)
            .effect("The server cannot find its world."),
    )
}

/// The keys that are missing in a script, its actions, its targets and its zone.
fn in_script(cx: &Context<'_>, script: Script<'_>) -> Vec<Draft> {
    let has = |map: &Map, keys, key: &str| {
        // An empty section or number is reported as such.
        let is_empty_section = |entry: &Entry| {
            entry.key.eq_ignore_ascii_case(key)
                && matches!(
                    key,
                    "FinalTarget" | "RelativeVector" | "particles" | "amplifier" | "duration"
                )
        };
        any_case(map, key).is_some()
            || map.entries.iter().any(is_empty_section)
            || cx.is_misspelt_in(map, keys, key)
    };
    let needs = |by: &Node, any_of: &[&str]| absent(by.span, &by.to_text(), any_of);
    let mut drafts = Vec::new();
    if !has(script.map, SCRIPT_KEYS, "Actions") || script.map.get("Actions").is_some_and(is_blank) {
        let draft = absent(script.entry.key_span, "this script", &["Actions"]);
        drafts.push(draft.effect("The script does nothing."));
    }
    for (node, action) in script.actions() {
        let Some(kind) = any_case(action, "action").map(|entry| &entry.node) else {
            if !has(action, ACTION_KEYS, "action") {
                let first_key = action.entries.first().map_or(node.span, |entry| entry.key_span);
                let draft =
                    absent(first_key, "this entry", &["action"]).effect(Loss::EntrySkippedLogged);
                drafts.push(or_stray_dash(cx, draft, node.span, ACTION_KEYS, &["action"]));
            }
            continue;
        };
        let Some(known) = kind.as_str().and_then(ActionType::find) else { continue };
        let is_unmet = |any_of: &&&[&str]| !any_of.iter().any(|key| has(action, ACTION_KEYS, key));
        if let Some(any_of) = known.needs.iter().find(is_unmet) {
            drafts.push(match known.without {
                Some(loss) => needs(kind, any_of).level(Warning).effect(loss),
                None => needs(kind, any_of).effect("The action fails, or does nothing."),
            });
        }
    }
    for target in script.targets() {
        let Some(Source::Key(key)) = target.kind_of().map(|kind| kind.source) else { continue };
        // One that stands beside `Target` is reported there.
        let is_beside = target.action.is_some_and(|action| any_case(action, key).is_some());
        if !has(target.keys, TARGET_KEYS, key) && !is_beside {
            drafts.push(needs(target.kind, &[key]).effect(Loss::ActionFails));
        }
    }
    if let Some(zone) = script.section("Zone")
        && let Some(shape) = any_case(zone, "shape").map(|entry| &entry.node)
        && shape.as_str().is_some_and(|shape| shape.ends_with("_RAY") || shape == "CONE")
        && !has(zone, ZONE_KEYS, "Target2")
    {
        drafts.push(needs(shape, &["Target2"]).effect(Loss::ZoneEmpty));
    }
    drafts
}
