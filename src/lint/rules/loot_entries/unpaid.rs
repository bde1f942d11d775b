//! Entries that the server reads, and never pays.

use super::{draft, only_on_early_builds};
use crate::lint::rules::prelude::*;
use crate::server::Kind;
use crate::server::loot::{
    Flaw, LootContext, LootEntry, NeverGiven, Parser, PayoutRules, Reward, Roll,
};

const NEVER: &str = "The entry is never paid.";

pub(super) static NEVER_PAID: Rule = Rule {
    name: "loot-never-paid",
    level: Error,
    summary: "A loot entry can never give anything.",
    explanation: "An arena pays only the waves from 1 to its waveCount. Up to early 10.9, a boss never \
        gives coins or runs a command from its list, and elsewhere a command with a chance of 1 never \
        runs. An amount below 1, a negative chance, and class loot on a boss whose classLoot is off \
        give a warning, and a chance of 0 a note.",
    example: Example::file(
        "custombosses/warden.yml",
        "uniqueLootList:\n- filename: unbind_scroll.yml\n  amount: 0",
        "uniqueLootList:\n- filename: unbind_scroll.yml\n  amount: 1",
    ),
    check: Check::File(never_paid),
};

fn never_paid(cx: &Context<'_>, report: &mut dyn FnMut(Draft) -> bool) {
    let Some(content) = cx.file.as_content().filter(|content| !content.loot.is_empty()) else {
        return;
    };
    let context = LootContext::of(cx.server, cx.file, cx.release);
    let rules = PayoutRules { server: cx.server, release: cx.release, context };
    // Any other flaw is the likelier cause, and is reported as that.
    let sound =
        content.loot.iter().filter(|entry| matches!(entry.flaw, None | Some(Flaw::NoChance)));
    for draft in sound.filter_map(|entry| unpaid_entry(cx, rules, entry)) {
        if !report(draft) {
            break;
        }
    }
}

fn unpaid_entry(cx: &Context<'_>, rules: PayoutRules<'_>, entry: &LootEntry) -> Option<Draft> {
    let parsers = Parser::all_of(cx.release);
    let obstacle = |&parser: &Parser| {
        let roll = entry.reading(parser).roll()?;
        Some((parser, roll, rules.payout(roll, parser).err()?))
    };
    let (parser, roll, obstacle) = parsers.iter().find_map(obstacle)?;
    let draft = explain(cx, entry, roll, obstacle, rules.context)?;
    if parser == parsers[0] {
        return Some(draft);
    }
    let effect = draft.effect.clone();
    Some(only_on_early_builds(draft, &effect))
}

fn explain(
    cx: &Context<'_>,
    entry: &LootEntry,
    roll: &Roll,
    obstacle: NeverGiven,
    context: LootContext,
) -> Option<Draft> {
    let unpaid = |message: &str| draft(entry, entry.written.span, message).effect(NEVER);
    Some(match obstacle {
        NeverGiven::NoWave => {
            unpaid("an arena's reward needs a wave").help("Write it like `filename=file.yml:wave=10`.")
        }
        NeverGiven::PastLastWave => {
            // An arena without waves is one mistake, however many rewards it has.
            let last = context.last_wave.filter(|&last| last >= 1)?;
            let message = format!("this reward is for wave {}, but the last wave is {last}", roll.wave?);
            draft(entry, entry.wave.as_ref()?.span(cx.source), message)
                .effect(NEVER)
                .help("Name an earlier wave, or raise `waveCount`.")
        }
        NeverGiven::NoAmount => {
            unpaid("this entry's amount is below 1").level(Warning).help("Write an amount from 1 up.")
        }
        NeverGiven::NoChance => unpaid("this entry's chance is not above 0")
            .level(if roll.chance == 0.0 { Note } else { Warning }),
        NeverGiven::NotGivenByBosses if roll.reward == Reward::Coins => {
            unpaid("a boss does not pay coins from its loot list")
                .help("Only late builds of 10.9 do. The power `bonus_coins.yml` makes a boss drop more coins.")
        }
        NeverGiven::NotGivenByBosses => unpaid("a boss does not run commands from its loot list")
            .help("Only late builds of 10.9 do. Put the command under `onDeathCommands`."),
        // A chance above 1 has a finding of its own.
        NeverGiven::CommandNeverRuns if roll.chance <= 1.0 => {
            unpaid("a command with a chance of 1 never runs")
                .effect("The command must pass one roll and fail another, which cannot happen.")
                .help(match cx.kind() {
                    Kind::Quest => "Put it under `questCompleteCommands`, with `$player` for the player.",
                    _ => "With `chance=0.5` it runs one time in four, which is the most before late 10.9.",
                })
        }
        NeverGiven::NotGivenToInventory => {
            unpaid("a boss's vanilla item cannot go straight into the inventory")
                .help("Make it a custom item, or switch off `putLootDirectlyIntoPlayerInventory` in ItemSettings.yml.")
        }
        NeverGiven::GroupLootFails => unpaid("a scalable item with a permission cannot be group loot")
            .level_if(Parser::all_of(cx.release).contains(&Parser::Strict), Warning)
            .effect("When it is rolled the server fails, and the rest of that death's loot is lost too.")
            .help("Move `permission` from the item's file to this entry."),
        NeverGiven::ClassLootOff => unpaid("this boss takes no part in the class loot roll")
            .level(Warning)
            .effect("The item is class loot, so this boss never drops it.")
            .help("Write `classLoot: true`."),
        _ => return None,
    })
}

pub(super) static IN_EARLY_PHASE: Rule = Rule {
    name: "loot-in-early-phase",
    level: Warning,
    summary: "A loot list is in a phase in which the boss never dies.",
    explanation: "Loot comes from the file of the last phase. It is a note where the last phase gives \
        the same things, or where the file is also spawned by itself.",
    example: Example::boss(
        "phases:\n- enraged.yml:0.5\nuniqueLootList:\n- unbind_scroll.yml:0.25",
        "phases:\n- enraged.yml:0.5",
    )
    .beside("custombosses/enraged.yml", "entityType: HUSK"),
    check: Check::File(in_early_phase),
};

fn in_early_phase(cx: &Context<'_>, report: &mut dyn FnMut(Draft) -> bool) {
    if let Some(draft) = early_list(cx) {
        report(draft);
    }
}

fn early_list(cx: &Context<'_>) -> Option<Draft> {
    if cx.kind() != Kind::Boss || cx.file.as_content()?.loot.is_empty() {
        return None;
    }
    let early = cx.server.early_list(cx.server.id_in_use(cx.file)?)?;
    let key = cx.file.values(cx.release)?.entry("uniqueLootList")?.key_span;
    let last = code(cx.server.files[early.last_phase].place.file_name());
    let draft = Draft::new(key, "the boss never dies in this phase")
        .about("uniqueLootList")
        .related(Some(early.last_phase), None, "the last phase");
    Some(match (early.is_repeated, early.drops_elsewhere) {
        (true, _) => draft
            .level(Note)
            .effect(format!("Only the list of {last} drops, which names the same things.")),
        (_, true) => draft.level(Note).effect(format!(
            "This list drops only where the file is used outside the fight that ends with {last}."
        )),
        _ => draft
            .effect("Only the last phase's loot drops, so this list gives nothing.")
            .help(format!("Move the entries to {last}.")),
    })
}
