//! Rules about what the enchanter accepts, and about the `enchantments` folder.

use super::prelude::*;
use crate::engine::{Breach, Obstacle, is_native};
use crate::game::behaviour::{ENCHANTER, ENCHANTMENT_CAPS, MISSES_SHARPNESS_CAP, MISSES_TWO_CAPS};
use crate::game::built_in;
use crate::game::enchantments::{self as known, display_name, marker};
use crate::game::kinds::enchantment::{ENCHANTMENT_DEFINITIONS, VANILLA_BOOKS};
use crate::game::lua::Role;
use crate::game::materials::{BOOK, ENCHANTED_BOOK};
use crate::lint::edits::{add_lines_below, indentation};
use crate::lint::meaning::Meant;
use crate::lint::nearest;
use crate::lint::wording::at_most;
use crate::server::EnchantmentFile;
use crate::server::fact::DefinitionFault;
use crate::server::item::Item;
use crate::sort;
use crate::yaml::{Edit, Span};

pub(super) const RULES: &[&Rule] = &[
    &CANNOT_BE_ENCHANTED,
    &BOOK_MATERIAL,
    &BOOK_REFUSED,
    &BOOK_HALVED,
    &INVALID_DEFINITION,
    &SETTINGS_RESET,
];

/// The rules of the enchanter that an item or book breaks on this release.
fn on_this_release(cx: &Context<'_>, breach: Option<Breach>) -> Option<Breach> {
    let breach = breach.filter(|_| cx.release.does(ENCHANTMENT_CAPS))?;
    // The server's rules hold this already; asking notes that other releases may differ.
    match breach.obstacles.iter().any(|obstacle| obstacle.id() == Some("minecraft:sharpness")) {
        true => drop(cx.release.does(MISSES_SHARPNESS_CAP)),
        false => drop(cx.release.does(MISSES_TWO_CAPS)),
    }
    Some(breach)
}

fn cause(item: &Item, obstacle: &Obstacle) -> String {
    let listed = obstacle.id().and_then(|id| item.entry(id)).map(|entry| i64::from(entry.level));
    match obstacle {
        Obstacle::OverCap { level, .. } if Some(i64::from(*level)) != listed => {
            format!("even halved in a drop, {obstacle}")
        }
        _ => obstacle.to_string(),
    }
}

fn remedy(cx: &Context<'_>, obstacle: &Obstacle, is_alone: bool) -> String {
    let Obstacle::OverCap { id, level, cap } = obstacle else {
        let id = obstacle.id().filter(|_| !is_alone);
        return id
            .map_or("Remove the entry.".to_owned(), |id| format!("Remove {}.", display_name(id)));
    };
    let name = if is_alone { "it".to_owned() } else { display_name(id) };
    format!("Lower {name} to {cap}, or {}.", raise_cap(cx, id, *level))
}

/// How to raise a cap, in the enchantment's file as it is now.
fn raise_cap(cx: &Context<'_>, id: &str, level: u32) -> String {
    let (key, stem) = (EnchantmentFile::cap_key(id, cx.era), known::file_stem(id, cx.release));
    let raise = format!("raise `{key}` to {level} in enchantments/{stem}.yml");
    let Some(root) = cx.server.enchantment_keys(&stem) else { return raise };
    let parameters = root.get("parameters").and_then(|entry| entry.node.as_map());
    if cx.era.does(ENCHANTMENT_DEFINITIONS) && root.written("maxLevelV2").is_some() {
        format!("{raise} once 10.9 has started, which replaces that file")
    } else if root.written(key).is_none() {
        format!("add the line `{key}: {level}` to enchantments/{stem}.yml")
    } else if parameters.is_some_and(|map| map.present().any(|it| it.node.as_list().is_some())) {
        format!("{raise}, and give each list in its `parameters` {level} values")
    } else {
        raise
    }
}

/// A finding that names each entry that breaks a rule of the enchanter.
fn breach_draft(cx: &Context<'_>, item: &Item, breach: &Breach) -> Option<Draft> {
    const MOST_CAUSES: usize = 12;
    let span_of = |obstacle: &Obstacle| {
        obstacle.id().and_then(|id| item.entry(id)).map_or(Span::START, |entry| entry.span)
    };
    let mut obstacles: Vec<&Obstacle> = breach.obstacles.iter().collect();
    sort::by_key(&mut obstacles, |obstacle| span_of(obstacle));
    let causes = at_most(MOST_CAUSES, obstacles.iter().map(|obstacle| cause(item, obstacle)));
    obstacles.truncate(MOST_CAUSES);
    let label = |obstacle: &Obstacle| match obstacle {
        Obstacle::OverCap { cap, .. } => format!("the cap is {cap}"),
        Obstacle::Conflict(_, other) => format!("conflicts with {other}"),
        _ => "does not fit".to_owned(),
    };
    let (first, others) = obstacles.split_first()?;
    let mut remedies: Vec<String> =
        obstacles.iter().map(|obstacle| remedy(cx, obstacle, others.is_empty())).collect();
    remedies.dedup();
    let draft = Draft::new(span_of(first), causes.join("; "))
        .about(first.id().unwrap_or(""))
        .label(label(first))
        .help(remedies.join(" "));
    let draft = others.iter().fold(draft, |draft, other| draft.also(span_of(other), label(other)));
    Some(draft.level_if(!breach.in_every_drop, Note))
}

static CANNOT_BE_ENCHANTED: Rule = Rule {
    name: "cannot-be-enchanted",
    level: Warning,
    summary: "No book can ever be applied to this item.",
    explanation: "The enchanter checks the whole result, so an item that starts over a cap, or from 10.9 \
        with a custom enchantment that conflicts or does not fit, is refused with every book. The item \
        itself works. It is a note if only some drops of a scalable item are affected, or if the \
        plugin shipped the item so. It is listed once for each pack, or folder in customitems.",
    example: Example::item(
        "material: IRON_SWORD\nscalability: FIXED\nenchantments:\n- FIRE_ASPECT,4",
        "material: IRON_SWORD\nscalability: FIXED\nenchantments:\n- FIRE_ASPECT,2",
    ),
    check: Check::Item(|cx, item| {
        if item.role.is_some()
            || item.is_book(cx.era)
            || item.is_class_loot()
            || item.entries().is_empty()
        {
            return None;
        }
        let breach = on_this_release(cx, item.breach(cx.setup))?;
        let effect = match breach.in_every_drop {
            true => "The item works, but the enchanter refuses every book for it.",
            false => "The enchanter refuses every book for the drops that roll this high.",
        };
        // Nine of these were shipped so.
        let is_shipped = built_in::find_former(cx.file_name()).is_some();
        Some(
            breach_draft(cx, item, &breach)?
                .effect(effect)
                .level_if(is_shipped, Note)
                .said_once_a_pack(),
        )
    }),
};

static BOOK_MATERIAL: Rule = Rule {
    name: "not-an-enchanter-book",
    level: Warning,
    summary: "A book loads, but the enchanter does not see it as one.",
    explanation: "From 10.9, a book must have the material ENCHANTED_BOOK; a BOOK never works. Up to 10.8 \
        any material does, but it needs the entry ENCHANTED_SOURCE,1.",
    example: Example::item(
        "material: BOOK\nscalability: FIXED\nenchantments:\n- SHARPNESS,1",
        "material: ENCHANTED_BOOK\nscalability: FIXED\nenchantments:\n- SHARPNESS,1",
    ),
    check: Check::Item(|cx, item| {
        let material = item.at.material.as_ref()?;
        // A book with effects or only a curse is a charm, like the plugin's own.
        let is_meant = || {
            item.role.is_none()
                && item.effects.is_empty()
                && item.real_entries().any(|entry| !entry.id.ends_with("_curse"))
        };
        let draft = |message| {
            Draft::new(material.span, message)
                .effect("The item loads, but the enchanter does not take it as a book.")
        };
        match (cx.era.uses_markers(), item.material()) {
            (false, BOOK) if is_meant() => {
                Some(draft("from 10.9, a book must be an ENCHANTED_BOOK").offer_text(
                    material,
                    Some(Meant { value: ENCHANTED_BOOK.to_owned(), is_certain: false }),
                ))
            }
            (true, ENCHANTED_BOOK)
                if is_meant()
                    && item.entry(marker::BOOK).is_none()
                    && cx.release.does(ENCHANTER) =>
            {
                let is_newer =
                    cx.file.facts.iter().any(|fact| matches!(fact, Fact::NewerFormat(_)));
                (!is_newer).then(|| {
                    draft("before 10.9, a book needs the entry `ENCHANTED_SOURCE,1`")
                        .help("Add it to `enchantments`. If your server runs 10.9, pass `--elitemobs 10.9`.")
                })
            }
            _ => None,
        }
    }),
};

static BOOK_REFUSED: Rule = Rule {
    name: "book-refused",
    level: Warning,
    summary: "The enchanter never accepts this book, or it carries nothing.",
    explanation: "A book's levels must be within the caps and free of conflicts. A book with only \
        switched-off enchantments comes out empty: 10.9 refuses it, and older versions charge for nothing.",
    example: Example::item(
        "material: ENCHANTED_BOOK\nscalability: FIXED\nenchantments:\n- EFFICIENCY,6",
        "material: ENCHANTED_BOOK\nscalability: FIXED\nenchantments:\n- EFFICIENCY,5",
    ),
    check: Check::Item(|cx, item| {
        let listed =
            (item.is_book(cx.era) && item.enchantments.is_some()).then(|| item.listed())?;
        let rules = &cx.setup.enchantments;
        if let Some(breach) = on_this_release(cx, rules.breach(None, &listed, item.is_scalable())) {
            return Some(
                breach_draft(cx, item, &breach)?
                    .effect("The enchanter does not accept such a book."),
            );
        }
        // An entry that was lost to a mistake is reported as that, and the shipped Mending book is no one's fault.
        let only_off = |fact: &Fact| {
            matches!(
                fact,
                Fact::Enchantment {
                    fault: crate::server::fact::EnchantmentFault::SwitchedOff { .. },
                    ..
                }
            )
        };
        let is_empty =
            rules.as_made(&listed).keys().all(|id| known::is_marker(id)) && !item.has_random_extras;
        let first = item.real_entries().next().filter(|_| {
            is_empty && item.built_in.is_none() && cx.file.facts.iter().all(only_off)
        })?;
        Some(
            Draft::new(first.span, "this book comes out empty")
                .about("empty")
                .label("switched off")
                .effect(if cx.era.does(VANILLA_BOOKS) {
                    "The enchanter does not accept it."
                } else {
                    "The enchanter charges for it and adds nothing."
                })
                .help(format!(
                    "Write `isEnabled: true` in enchantments/{}.yml.",
                    known::file_stem(&first.id, cx.release)
                ))
                .explains(first.span),
        )
    }),
};

static BOOK_HALVED: Rule = Rule {
    name: "book-halved",
    level: Warning,
    summary: "A book drops with half of its levels.",
    explanation: "Items are SCALABLE unless they say otherwise, and a scalable drop draws half of its \
        Minecraft levels. /em loot give hands out the full list, so testing does not show it.",
    example: Example::item(
        "material: ENCHANTED_BOOK\nenchantments:\n- SHARPNESS,4",
        "material: ENCHANTED_BOOK\nscalability: FIXED\nenchantments:\n- SHARPNESS,4",
    ),
    check: Check::Item(|cx, item| {
        let listed = (item.is_book(cx.era) && item.is_scalable()).then(|| item.listed())?;
        let (total, drawn) = crate::engine::native_levels_of_drop(&listed);
        let first =
            item.entries().iter().find(|entry| is_native(&entry.id)).filter(|_| drawn < total)?;
        let edit = match (&item.at.scalability, &item.at.material) {
            (Some(written), _) => Some(Edit::replace(written.span, "FIXED")),
            (None, Some(material)) => {
                let at = material.span.start();
                Some(add_lines_below(
                    cx.source,
                    at,
                    indentation(cx.source, at),
                    &["scalability: FIXED".to_owned()],
                ))
            }
            _ => None,
        };
        Some(
            Draft::new(first.span, "this book drops at half its levels")
                .effect(format!(
                    "It is {}, so a drop carries {drawn} of the {total} Minecraft levels listed.",
                    item.scalability
                ))
                .help("Write `scalability: FIXED`.")
                .guess(edit),
        )
    }),
};

static INVALID_DEFINITION: Rule = Rule {
    name: "invalid-enchantment-definition",
    level: Error,
    summary: "A custom enchantment's file has an unknown key or a bad value.",
    explanation: "From 10.9, every file under enchantments that is not named after a Minecraft enchantment \
        defines a custom one, and one flaw in one file fails them all at start-up. That includes \
        settings files from very old versions, which the upgrade does not archive.",
    example: Example::file(
        "enchantments/drilling.yml",
        "name: Drilling\nmaxEnchantmentLevel: 6\nscript: drilling.lua",
        "name: Drilling\nmaxLevel: 6\nscript: drilling.lua",
    ),
    check: Check::Fact(|cx, fact| {
        let Fact::Definition(fault) = fact else { return None };
        let draft = match fault {
            DefinitionFault::Ancient(span) => {
                Draft::new(*span, "this file is from a very old version of the plugin")
                    .about("ancient")
                    .label("not a key from 10.9 on")
                    .help("Delete the file; the plugin writes the ones that it needs.")
            }
            DefinitionFault::UnknownKey(pair) => {
                let near = nearest(
                    if pair.key == "maxEnchantmentLevel" { "maxLevel" } else { &pair.key },
                    cx.kind().keys().iter().map(|key| key.name),
                );
                Draft::new(
                    pair.key_span,
                    format!("a custom enchantment has no key {}", code(&pair.key)),
                )
                .about(&pair.key)
                .help("Remove it.")
                .suggest(
                    &pair.key,
                    near.filter(|near| near.name != pair.key),
                    |name| Edit::replace(pair.key_span, name),
                )
            }
            DefinitionFault::MissingKey(key) => {
                Draft::new(Span::START, format!("a custom enchantment needs `{key}`")).about(*key)
            }
            DefinitionFault::BadValue { pair, expected } => Draft::new(
                pair.span,
                format!("{} has a value that is not allowed", code(&pair.key)),
            )
            .about(&pair.key)
            .help(format!("It must be {expected}.")),
            DefinitionFault::ScriptMissing(pair) => Draft::new(
                pair.value.span,
                format!("there is no script {} under enchantments", code(&pair.value.text)),
            )
            .about("script file")
            .suggest(
                &pair.value.text,
                nearest(&pair.value.text, cx.setup.scripts.names(Role::Enchantment)),
                |name| pair.value.rewritten(name),
            ),
            DefinitionFault::BadFileName => {
                Draft::new(Span::START, "this file's name cannot be an enchantment's id")
                    .about("file name")
                    .help("Use only a to z, digits, `_`, `-` and `.`.")
            }
            DefinitionFault::TooLarge => {
                Draft::new(Span::START, "a custom enchantment's file may have at most 256 KiB")
                    .about("size")
            }
        };
        Some(draft.effect("The whole catalogue of custom enchantments fails at start-up."))
    }),
};

static SETTINGS_RESET: Rule = Rule {
    name: "enchantment-settings-reset",
    level: Warning,
    summary: "The upgrade to 10.9 resets a cap or switch that was changed.",
    explanation: "The first start of 10.9 archives every file under enchantments that has maxLevelV2, and \
        writes the default. em-items checks items against those defaults.",
    example: Example::file(
        "enchantments/mending.yml",
        "isEnabled: true\nmaxLevelV2: 1",
        "isEnabled: true\nmaxLevel: 1",
    ),
    check: Check::Fact(|_, fact| {
        let Fact::EnchantmentReset { span, changes } = fact else { return None };
        Some(
            Draft::new(*span, "the upgrade to 10.9 replaces this file")
                .effect(format!("The enchantment goes from {changes}."))
                .help("Set it again in the new file, after the first start."),
        )
    }),
};
