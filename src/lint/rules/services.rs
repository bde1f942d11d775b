//! Rules about the built-in items that scrapping, unbinding and special loot depend on.

use super::prelude::*;
use crate::engine::ScrapTier;
use crate::game::kinds::item::REFUSES_DISABLED_ITEMS;
use crate::game::{PluginVersion, built_in};
use crate::lint::finding::Text;
use crate::server::Content;
use crate::server::fact::{ConsumableFault, SettingFault};
use crate::server::item::{Role, Status};
use crate::server::services::{Trouble, expected_role};
use crate::yaml::Span;

pub(super) const RULES: &[&Rule] =
    &[&SCRAPPER_BROKEN, &ROLE_FILE_BROKEN, &SPECIAL_LOOT_CANNOT_DROP, &SCRAP_RETIRED];

/// A finding on a built-in role file that does not do its job, and the role that it should have.
fn broken_role_file(cx: &Context<'_>) -> Option<(Role, Trouble, Draft)> {
    let item = cx.file.item().filter(|item| item.status != Status::Unreadable)?;
    let file_name = item.built_in?.file;
    let expected = expected_role(file_name)?;
    let trouble = Trouble::of(item, expected)?;
    let span = if item.exists { item.at.role } else { item.at.failure };
    let help = match trouble {
        Trouble::NotLoaded(Status::Disabled) => "Write `isEnabled: true`.".to_owned(),
        Trouble::NotLoaded(_) => "Fix this file, or delete it to get the default.".to_owned(),
        Trouble::WrongRole(_) => {
            let lines: Vec<String> =
                expected.lines(cx.era).iter().map(|line| code(line.trim())).collect();
            format!("Under {} it needs {}.", lines[0], lines[1..].join(" and "))
        }
    };
    let draft = Draft::new(
        span.unwrap_or(Span::START),
        format!("{file_name} should be the {expected}, but {trouble}"),
    );
    Some((expected, trouble, draft.help(help).despite_switch()))
}

static SCRAPPER_BROKEN: Rule = Rule {
    name: "scrapper-broken",
    level: Error,
    summary: "A scrap file is switched off or declares the wrong tier.",
    explanation: "The scrapper hands out one of five fixed files by the item's level. If that file does not \
        load, or from 10.9 is not scrap of exactly its tier, items of those levels cannot be scrapped. \
        Before 10.9 a wrong tier is handed out as it is, which gives a warning.",
    example: Example::file(
        "customitems/elite_scrap_small.yml",
        "consumable:\n  type: repair_scrap\n  tier: 3",
        "consumable:\n  type: repair_scrap\n  tier: 2",
    ),
    check: Check::File(|cx, report| {
        let Some((Role::Scrap(tier), trouble, draft)) = broken_role_file(cx) else { return };
        let levels = ScrapTier::new(tier.into()).map(ScrapTier::levels).unwrap_or_default();
        report(match trouble.stops_scrapper(cx.era) {
            true => draft.effect(format!(
                "Items of levels {levels} cannot be scrapped; they stay in the menu."
            )),
            false => draft.level(Warning).effect(format!(
                "Items of levels {levels} are scrapped into this item all the same."
            )),
        });
    }),
};

static ROLE_FILE_BROKEN: Rule = Rule {
    name: "service-item-broken",
    level: Error,
    summary: "The built-in lucky ticket or unbind scroll has lost its role.",
    explanation: "Players still get the item, but no menu takes it. Switching the file off gives a warning, \
        because from 10.9 that also disarms every copy that players hold.",
    example: Example::file(
        "customitems/unbind_scroll.yml",
        "material: PAPER\nenchantments: []",
        "material: PAPER\nenchantments:\n- UNBIND,1",
    )
    .older(),
    check: Check::File(|cx, report| {
        let Some((role @ (Role::Ticket | Role::Unbind), trouble, draft)) = broken_role_file(cx)
        else {
            return;
        };
        let service = if role == Role::Ticket { "enchanter" } else { "unbinder" };
        report(match trouble {
            Trouble::WrongRole(_) => draft.effect(format!("The {service} does not take it.")),
            Trouble::NotLoaded(Status::Disabled) if !cx.era.does(REFUSES_DISABLED_ITEMS) => {
                draft.level(Warning).effect("No new ones drop.")
            }
            Trouble::NotLoaded(Status::Disabled) => draft.level(Warning).effect(format!(
                "No new ones drop, and the {service} refuses those that players hold."
            )),
            // Whatever keeps it from loading has a finding of its own.
            Trouble::NotLoaded(_) => return,
        });
    }),
};

static SPECIAL_LOOT_CANNOT_DROP: Rule = Rule {
    name: "special-loot-cannot-drop",
    level: Warning,
    summary: "A special-loot entry has a weight, but its item does not load.",
    explanation: "The server warns once, and the other entries share its weight. A weight of 0 is the \
        quiet way to stop a drop.",
    example: Example::settings(
        "enchantedBookWeightedDropChance:\n  enchanted_book_lure: 10",
        "enchantedBookWeightedDropChance:\n  enchanted_book_lure: 0",
    )
    .beside("customitems/enchanted_book_lure.yml", "isEnabled: false"),
    check: Check::File(|cx, report| {
        let Content::Settings(read) = &cx.file.content else { return };
        for &(key, _, span) in &read.weights {
            let file_name = format!("{key}.yml");
            let found = cx.server.item(&file_name).filter(|found| !found.item.exists);
            if let Some(found) =
                found.filter(|_| cx.setup.settings.drops_as_special_loot(&file_name))
            {
                let draft =
                    super::references::unavailable(cx, Draft::new(span, ""), &file_name, found);
                report(
                    draft
                        .effect("It never drops, and the other entries share its weight.")
                        .help("Mend the item, or set this weight to 0."),
                );
            }
        }
    }),
};

fn retired(span: Span, message: &str, effect: impl Into<Text>) -> Draft {
    Draft::new(span, format!("{message} in the unreleased version without scrap")).effect(effect)
}

static SCRAP_RETIRED: Rule = Rule {
    name: "scrap-retired",
    level: Warning,
    summary: "Scrap is used, but is retired in the unreleased version.",
    explanation: "Only with --elitemobs next, which models source code that no release has yet. There the \
        scrap files are archived, repairs cost coins, and loot entries for the five built-in scraps \
        pay coins. What only changes its form gives a note.",
    example: Example::item(
        "material: FLINT\nconsumable:\n  type: repair_scrap\n  tier: 2",
        "material: FLINT",
    )
    .on(PluginVersion::NEXT),
    check: Check::All(&[
        Check::Fact(|cx, fact| {
            match fact {
            Fact::Consumable(ConsumableFault::ScrapRetired(span)) => Some(
                retired(*span, "`repair_scrap` is no longer a type", "The later of two known states disables this item; the other exchanges it for coins.")
                    .help("Remove the section or the item. Repairs cost coins there."),
            ),
            Fact::Archived(span) => {
                let tier = ScrapTier::new(built_in::scrap_tier(&cx.file_name().to_lowercase())?.into()).filter(|_| !cx.era.has_scrap())?;
                let coins = cx.setup.settings.retired_scrap_coins(tier, 1);
                let effect = format!("The server archives the file and does not write it again. Players exchange each one they hold for {coins} coins.");
                Some(retired(*span, "this scrap is retired", effect).level(Note))
            }
            Fact::Setting(SettingFault::Retired(pair)) => {
                let effect = "There is no scrap to give; the scrapper opens the sell menu.";
                Some(retired(pair.span, &format!("{} is not read", code(&pair.key)), effect).about(&pair.key).level(Note))
            }
            _ => None,
        }
        }),
        Check::Loot(|cx, entry| {
            let roll = entry.strict.roll().filter(|_| !cx.era.has_scrap())?;
            let coins = cx.setup.settings.retired_scrap_coins(
                ScrapTier::new(built_in::scrap_tier(&roll.name)?.into())?,
                roll.amount,
            );
            let is_limited = roll.difficulties.is_some();
            let effect = format!(
                "It pays {coins} coins instead{}.",
                if is_limited { ", on every difficulty" } else { "" }
            );
            Some(
                retired(entry.written.span, "this entry gives no scrap", effect)
                    .about(&roll.name)
                    .level_if(!is_limited, Note),
            )
        }),
    ]),
};
