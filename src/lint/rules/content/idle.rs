//! The rule about keys that the plugin knows, and does not use where they stand.

use rustc_hash::FxHashSet;

use super::scripts::targets::aim_at_each_target;
use super::*;
use crate::game::kinds::Relation;
use crate::game::kinds::quest::QUEST_SWITCH;
use crate::game::kinds::spawn::BIOME_LIMITS;
use crate::server::Reference;
use crate::yaml::Edit;

pub(super) static KEY_WITHOUT_EFFECT: Rule = Rule {
    name: "key-without-effect",
    level: Warning,
    summary: "The plugin knows this key, but does not use it here.",
    explanation: "Many keys count only beside another: spawnLocations needs isRegionalBoss, questFileName \
        a CUSTOM_QUEST_GIVER, times needs repeatEvery, and a local cooldown a global one. An action's \
        conditions only filter its targets, unless they are BLOCKING. It is an error where something is \
        certainly lost, as with a target's key outside Target, or extends before 10.9.",
    example: Example::boss(
        "spawnLocations:\n- town,12,70,-40",
        "isRegionalBoss: true\nspawnLocations:\n- town,12,70,-40",
    ),
    check: Check::All(&[
        Check::Fact(|_, fact| lost_key(fault(fact)?)),
        Check::File(|cx, report| {
            let Some(values) = cx.values() else { return };
            let at_top = match cx.kind() {
                Kind::Boss => places_unused(cx, values).or_else(|| phases_not_followed(cx, values)),
                Kind::Npc => npcs::unused_by_its_type(cx, values),
                Kind::Arena => arenas::replaced_by_container(cx, values),
                Kind::Quest => {
                    report_each(report, uncounted_amounts(values));
                    offered_although_off(cx, values)
                }
                Kind::Chest => {
                    report_each(report, replaced_mimics(cx));
                    places_hidden(values)
                }
                Kind::Spawn => biomes_ignored(cx, values),
                _ => None,
            };
            report_each(report, at_top);
        }),
        Check::File(super::scripts::idle::idle_parts),
    ]),
};

/// A key that the reader already found to be dropped.
fn lost_key(fault: &Fault) -> Option<Draft> {
    let (pair, draft) = match fault {
        Fault::ConditionsMisspelt { pair, if_aimed_at_each } => {
            let draft =
                Draft::new(pair.key_span, "an action's conditions count only as `Conditions`")
                    .effect(
                        "The server drops the test without a message, so the action always runs.",
                    );
            let draft = match if_aimed_at_each {
                Some(idle) => {
                    draft.help(format!("Write `Conditions`, and {}", aim_at_each_target(idle)))
                }
                None => draft
                    .help("Write `Conditions`.")
                    .safe_fix([Edit::replace(pair.key_span, "Conditions")]),
            };
            (pair, draft)
        }
        Fault::BesideTarget(pair) => (
            pair,
            Draft::new(pair.key_span, format!("{} belongs inside `Target`", code(&pair.key)))
                .effect("Beside `Target`, the server ignores it.")
                .help("Move it below `Target`, indented like `targetType`."),
        ),
        Fault::ExtendsIgnored(pair) => (
            pair,
            Draft::new(pair.key_span, "`extends` is read only from EliteMobs 10.9 on")
                .effect("The boss inherits nothing, without a message.")
                .help("Copy the parent's keys into this file."),
        ),
        _ => return None,
    };
    Some(draft.about(&pair.key).level(Error))
}

/// The entry of a list that is not empty.
fn filled<'a>(values: Values<'a>, key: &str) -> Option<&'a Entry> {
    values.entry(key).filter(|_| !values.list(key).is_empty())
}

/// Starts a finding about a key, with why it does nothing.
pub(super) fn idle(entry: &Entry, why: &str) -> Draft {
    Draft::new(entry.key_span, format!("{} {why}", code(&entry.key))).about(&entry.key)
}

fn places_unused(cx: &Context<'_>, boss: Values<'_>) -> Option<Draft> {
    let places = filled(boss, "spawnLocations")?;
    if cx.server.uses_places(cx.file, cx.release) || !cx.is_as_meant(boss, "isRegionalBoss") {
        return None;
    }
    let draft = match cx.server.inherited_switch(cx.file, "isRegionalBoss", cx.release) {
        true => idle(places, "is not used for a reinforcement")
            .help("Remove the list, or `reinforcement: true`."),
        false => idle(places, "is used only for a regional boss").help(
            match boss.entry("isRegionalBoss") {
                Some(_) => "Change `isRegionalBoss` to true.",
                None => "Add `isRegionalBoss: true`.",
            },
        ),
    };
    Some(draft.effect("The boss never appears there."))
}

fn phases_not_followed(cx: &Context<'_>, boss: Values<'_>) -> Option<Draft> {
    let list = filled(boss, "phases")?;
    let first = cx.server.only_a_phase_of(cx.server.id_in_use(cx.file)?)?;
    let followed = FxHashSet::from_iter(
        cx.server.files[first].kin_by(Relation::Phase).map(|named| named.name.text()),
    );
    // Packs copy the first phase's list into every phase.
    let is_unreached = |named: &&Reference| {
        !followed.contains(&named.name.text())
            && named.name.text() != cx.server.files[first].place.file_name()
    };
    let unreached = cx.file.kin_by(Relation::Phase).find(is_unreached)?;
    Some(
        idle(list, "is not followed in a later phase")
            .effect(format!(
                "The fight never reaches {}, nor its loot.",
                code(unreached.name.text())
            ))
            .related(Some(first), None, "only this boss's list counts")
            .help("Move the entries to the `phases` of the boss that is spawned."),
    )
}

fn offered_although_off(cx: &Context<'_>, quest: Values<'_>) -> Option<Draft> {
    let switch = quest.entry("isEnabled").filter(|entry| entry.node.as_bool() == Some(false))?;
    let npc = cx.server.quest_giver(cx.server.id_in_use(cx.file)?)?;
    (!cx.release.does(QUEST_SWITCH)).then(|| {
        idle(switch, "does not switch a quest off")
            .effect("The NPC offers the quest all the same.")
            .related(Some(npc), None, "this NPC lists it")
            .help("Take the quest out of the NPC's `questFileName`.")
    })
}

/// An `amount` above 1 in an objective that is done at the first time.
fn uncounted_amounts(quest: Values<'_>) -> impl Iterator<Item = Draft> {
    let objectives = quest.entry("customObjectives").and_then(|entry| entry.node.as_map());
    objectives.into_iter().flat_map(Map::present).filter_map(|objective| {
        let keys = objective.node.as_map()?;
        let kind = keys.get("objectiveType")?.node.as_str()?;
        let amount = keys.get("amount").filter(|amount| amount.node.as_number() > Some(1.0))?;
        matches!(kind, "DIALOG" | "ARENA").then(|| {
            idle(amount, &format!("is not counted for {kind}"))
                .effect("Once is enough.")
                .help("Remove it.")
        })
    })
}

/// The mimics that an earlier entry already names.
fn replaced_mimics<'a>(cx: &'a Context<'a>) -> impl Iterator<Item = Draft> + 'a {
    let mimics = cx.file.as_content().into_iter().flat_map(|chest| &chest.parsed.mimics);
    let mut seen = FxHashSet::default();
    mimics.filter(move |(name, _)| !seen.insert(name.text())).map(|(name, _)| {
        Draft::new(name.span(cx.source), format!("{} is listed twice", code(name.text())))
            .about(name.text())
            .effect("It counts once, with its last weight.")
            .help(format!(
                "List it once with a weight, as in {}.",
                code(&format!("{}:2", name.text()))
            ))
    })
}

/// A chest's `locations` beside a `location`.
fn places_hidden(chest: Values<'_>) -> Option<Draft> {
    let single = chest.entry("location").filter(|entry| !is_blank(entry))?;
    Some(
        idle(filled(chest, "locations")?, "is not read beside `location`")
            .also(single.key_span, "only this counts")
            .effect("No chest is placed at these locations.")
            .help("Move the one location into the list."),
    )
}

fn biomes_ignored(cx: &Context<'_>, spawn: Values<'_>) -> Option<Draft> {
    let biomes = filled(spawn, "validBiomesV2").filter(|_| !cx.has_built_in_name())?;
    (!cx.release.does(BIOME_LIMITS)).then(|| {
        idle(biomes, "is not used before EliteMobs 10.9")
            .effect("Bosses spawn in every biome.")
            .help(KEEP_BIOMES)
    })
}

pub(in crate::lint::rules) const KEEP_BIOMES: &str = "No file can limit biomes before 10.9. Keep the \
    list for then, under the key `validBiomesV2`, with the line \
    `# em-items: ignore[key-without-effect]` above it.";
