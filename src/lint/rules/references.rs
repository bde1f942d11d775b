//! Rules about names that lead from one file to an item.

use super::content::{followed_names, no_such_file, report_each};
use super::prelude::*;
use crate::game::kinds::item::ITEMS_WITHOUT_FILES;
use crate::game::kinds::quest::STRICT_OBJECTIVES;
use crate::game::vocabulary::Vocabulary;
use crate::game::{built_in, shipped_faults};
use crate::lint::meaning::Meant;
use crate::server::content::{Fetch, FetchFault};
use crate::server::item::Status;
use crate::server::{Kind, Part, Presence, Reference, Resolved};

pub(super) const RULES: &[&Rule] =
    &[&ITEM_MISSING, &ITEM_UNAVAILABLE, &FETCH_NEVER_COMPLETES, &UNOBTAINABLE];

fn item_references<'a>(cx: &Context<'a>) -> impl Iterator<Item = &'a Reference> + use<'a> {
    followed_names(cx).filter(|named| named.link.to == Kind::Item)
}

static ITEM_MISSING: Rule = Rule {
    name: "item-missing",
    level: Error,
    summary: "A loot table, quest or command names an item that does not exist.",
    explanation: "Items are known by their bare file name, and case matters, on Windows too. Nothing is \
        logged at start-up, so a typo in a rare drop can go unseen for months. Built-in items count \
        as present. It is a warning if no customitems folder is among those checked.",
    example: Example::boss(
        "uniqueLootList:\n- Blade.yml:0.25",
        "uniqueLootList:\n- blade.yml:0.25",
    ),
    check: Check::File(|cx, report| {
        let unresolved = item_references(cx).filter(|named| is_missing(cx, named));
        report_each(report, unresolved.map(|named| missing(cx, named)));
    }),
};

fn is_missing(cx: &Context<'_>, named: &Reference) -> bool {
    let is_pending = || {
        cx.era.does(ITEMS_WITHOUT_FILES) && built_in::WITHOUT_FILE.contains(&&*named.file_name())
    };
    let is_retired_scrap =
        || !cx.era.has_scrap() && built_in::scrap_tier(named.name.text()).is_some();
    cx.server.index.resolve(named).is_none() && !is_pending() && !is_retired_scrap()
}

fn missing(cx: &Context<'_>, named: &Reference) -> Draft {
    let (name, file_name) = (&named.name, &*named.file_name());
    let span = name.span(cx.source);
    if shipped_faults::is_missing_item(cx.file_name(), file_name) {
        return Draft::new(span, "the plugin's Christmas quest names items that are not installed")
            .about("christmas")
            .level(Note)
            .effect(
                "They come with a separate download; the quest cannot give or use them without it.",
            )
            .said_once();
    }
    let near = cx.file_names(Kind::Item).nearest(file_name);
    let is_typo = near.as_ref().is_some_and(|near| near.is_only);
    let is_material = Vocabulary::Item.has(name.text(), cx.setup.minecraft);
    let is_former = built_in::find_former(file_name).is_some();
    if !(is_typo || is_material || is_former)
        && cx.setup.saw_plugin_folder
        && cx.lacks_folder_for(named)
    {
        return cx.cannot_tell(named, "item").about(file_name);
    }
    let found = near.as_ref().and_then(|near| cx.server.item(&near.name));
    no_such_file(cx, named, "item", file_name, near.as_ref(), !cx.setup.saw_plugin_folder)
        .help(match is_material {
            true => format!(
                "For Minecraft's own item, start the entry with `material={}`.",
                name.text()
            ),
            false => "Add the item's file to customitems, or remove the entry.".to_owned(),
        })
        .related(
            found.and_then(|found| found.file),
            found.and_then(|found| found.item.at.name),
            "the nearest name is this item's",
        )
        .suggest(name.text(), near, |meant| name.rewritten(meant))
}

static ITEM_UNAVAILABLE: Rule = Rule {
    name: "item-unavailable",
    level: Error,
    summary: "A loot table, quest or command names an item that does not load.",
    explanation: "An item that is switched off, rejected or unparseable is the same as a missing one.",
    example: Example::boss(
        "uniqueLootList:\n- blade.yml:0.25",
        "uniqueLootList:\n- unbind_scroll.yml:0.25",
    )
    .beside("customitems/blade.yml", "isEnabled: false\nmaterial: IRON_SWORD"),
    check: Check::File(|cx, report| {
        report_each(
            report,
            item_references(cx).filter_map(|named| named_but_unavailable(cx, named)),
        );
    }),
};

fn named_but_unavailable(cx: &Context<'_>, named: &Reference) -> Option<Draft> {
    let (file_name, _) = cx.server.index.resolve(named)?;
    let found = cx.server.item(file_name)?;
    let draft = || Draft::new(named.name.span(cx.source), "").effect(named.link.if_missing);
    (named.link.needs_enabled && !found.item.exists && found.item.status != Status::Unreadable)
        .then(|| unavailable(cx, draft(), file_name, found))
}

/// Completes a draft about an item that does not load, with a label in the item's own file.
pub(super) fn unavailable(
    cx: &Context<'_>,
    draft: Draft,
    file_name: &str,
    found: Resolved<'_>,
) -> Draft {
    let file = found.file.map(|id| &cx.server.files[id]);
    let cause =
        file.and_then(|file| file.syntax_error()).map(|error| error.span).or(found.item.at.failure);
    let (state, label, help) = match found.item.status {
        Status::Disabled => {
            ("is switched off", "switched off here", "Switch the item on, or remove the entry.")
        }
        _ if found.item.needs_models_plugin => (
            "needs FreeMinecraftModels",
            "this needs it",
            "Install that plugin, or remove the entry.",
        ),
        _ => ("does not load", "this keeps it from loading", "Fix the item's own file."),
    };
    let is_unproved = found.item.needs_models_plugin && cx.setup.models_plugin == Presence::Unknown;
    Draft { message: format!("the item {} {state}", code(file_name)), ..draft }
        .about(file_name)
        .related(found.file, cause, label)
        .help(help)
        .level_if(is_unproved, Warning)
        .level_if(found.item.needs_models_plugin && found.item.built_in.is_some(), Note)
}

static FETCH_NEVER_COMPLETES: Rule = Rule {
    name: "fetch-objective-broken",
    level: Error,
    summary: "A quest's fetch objective can never be completed as written.",
    explanation: "The quest counts items by a tag made of the full file name, so filename needs .yml here, \
        although loot tables do not. Later builds of 10.9 disable a quest with a broken objective.",
    example: Example::file(
        "customquests/errand.yml",
        "customObjectives:\n  Objective1:\n    objectiveType: FETCH_ITEM\n    filename: owl_charm",
        "customObjectives:\n  Objective1:\n    objectiveType: FETCH_ITEM\n    filename: owl_charm.yml",
    ),
    check: Check::File(|cx, report| {
        let Some(content) = cx.file.as_content() else { return };
        report_each(
            report,
            content.parsed.fetches.iter().filter_map(|fetch| broken_fetch(cx, fetch)),
        );
    }),
};

fn broken_fetch(cx: &Context<'_>, fetch: &Fetch) -> Option<Draft> {
    const NEVER: &str = "The quest can never be completed.";
    let broken = if !cx.era.does(STRICT_OBJECTIVES) {
        NEVER
    } else {
        "The objective is broken, and later builds disable the quest."
    };
    let name = fetch.name.as_ref();
    let at_name = name.map_or(fetch.span, |name| name.span(cx.source));
    let draft = match fetch.fault.as_ref()? {
        FetchFault::NoFileName => {
            Draft::new(fetch.span, "this objective has no `filename`").effect(broken)
        }
        FetchFault::IllegalCharacter => Draft::new(at_name, "no item can have this file name")
            .effect(NEVER)
            .help("Use only A to Z, digits, `_`, `-` and `.`."),
        FetchFault::NoExtension => {
            let meant = Meant {
                value: name?.replaced(&format!("{}.yml", name?.text())),
                is_certain: !name?.text().contains('.'),
            };
            Draft::new(at_name, "a fetch objective needs the `.yml` of the file name")
                .effect(NEVER)
                .offer_text(&name?.value, Some(meant))
        }
        FetchFault::BadAmount(amount) => {
            Draft::new(amount.span(cx.source), "the amount must be a whole number from 1 up")
                .effect(if !cx.era.does(STRICT_OBJECTIVES) {
                    "The quest does not ask for the amount that was meant."
                } else {
                    broken
                })
        }
        FetchFault::BadType(written) => {
            let span = written.as_ref().map_or(fetch.span, |written| written.value.span);
            Draft::new(span, "this objective has no valid `objectiveType`")
                .effect(broken)
                .help("For an item, write `objectiveType: FETCH_ITEM`.")
        }
    };
    Some(draft.about(name.map_or("", Part::text)))
}

static UNOBTAINABLE: Rule = Rule {
    name: "item-unobtainable",
    level: Note,
    summary: "A unique item is in no loot table.",
    explanation: "A UNIQUE item is not sold and is no random drop. That is fine if admins or other plugins \
        hand it out.",
    example: Example::item("material: BOW\nitemType: UNIQUE", "material: BOW\nitemType: CUSTOM"),
    check: Check::Item(|cx, item| {
        let is_orphan = item.item_type == "UNIQUE"
            && item.loads()
            && item.built_in.is_none()
            && !cx.file.place.is_loose
            && !item.drops_at_random(cx.era)
            && cx.server.origins(cx.file_name()).is_empty();
        is_orphan.then(|| {
            Draft::new(item.at.item_type.unwrap_or_default(), "nothing drops this unique item")
                .effect("It is not sold, and no boss, chest, arena or quest names it.")
                .help("Put it in a loot table, or use `itemType: CUSTOM`.")
        })
    }),
};
