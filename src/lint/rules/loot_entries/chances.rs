//! Chances that are not the ones that the author wrote.

use super::{as_text, draft, has_lenient_parser, offer, only_on_early_builds, with_effect};
use crate::lint::meaning::{Meant, as_fraction, meant_chance, why_text};
use crate::lint::rules::prelude::*;
use crate::server::loot::{Flaw, LootContext, LootEntry, Parser, PayoutRules, Reward};
use crate::server::{Kind, Part};
use crate::yaml::{Scalar, Style};

const ALWAYS: &str = "It drops every time.";
const WRITE_A_FRACTION: &str = "Write a fraction: 0.25 means 25%.";

pub(super) static ALWAYS_DROPS: Rule = Rule {
    name: "loot-always-drops",
    level: Error,
    summary: "A loot entry's chance is unreadable or above 1.",
    explanation: "A chance is a fraction: 0.25 means 25%. Up to early 10.9, an unreadable chance drops \
        every time, and in a mapping it fails the whole file; later builds drop the entry. A chance \
        above 1, or none at all after a bare file name, gives a warning.",
    example: Example::boss("uniqueLootList:\n- blade.yml:25%", "uniqueLootList:\n- blade.yml:0.25")
        .older(),
    check: Check::Loot(always_drops),
};

fn always_drops(cx: &Context<'_>, entry: &LootEntry) -> Option<Draft> {
    match &entry.flaw {
        Some(Flaw::BadChance(chance)) => Some(unreadable(cx, entry, chance)),
        Some(Flaw::MixedForms(meant)) => mixed_forms(cx, entry, meant.clone()),
        Some(Flaw::UnnamedChance(chance)) => {
            let meant = as_text(meant_chance(chance.text()))
                .map(|meant| Meant { value: format!("chance={}", meant.value), ..meant });
            let draft = with_effect(cx, entry, mixed(entry), without_chance(cx, entry), Error);
            Some(offer(draft, entry, chance, meant))
        }
        Some(Flaw::NoChance) if cx.kind() != Kind::Arena && has_lenient_parser(cx) => {
            let whole = &entry.written;
            let meant = Meant { value: format!("{}:1", whole.text), is_certain: false };
            let draft = draft(entry, whole.span, "this entry has no chance")
                .level(Warning)
                .effect("It drops every time, and up to early 10.9 the server warns about it.");
            Some(draft.offer_text(whole, Some(meant)))
        }
        _ => above_one(cx, entry),
    }
}

/// What the lenient parser does with an entry whose chance it did not get.
pub(super) fn without_chance(cx: &Context<'_>, entry: &LootEntry) -> &'static str {
    let is_never =
        entry.lenient.roll().is_some_and(|roll| roll.chance.is_nan() || roll.chance < 0.0);
    match entry.reward {
        Reward::Command => "The command never runs.",
        Reward::Coins if cx.kind() == Kind::Boss => "A boss never pays the coins.",
        _ if is_never => "It never drops.",
        _ => ALWAYS,
    }
}

fn unreadable(cx: &Context<'_>, entry: &LootEntry, chance: &Part) -> Draft {
    let text = chance.text();
    let written = Scalar { text: text.to_owned(), style: Style::Plain, ..chance.value.clone() };
    let draft = draft(entry, chance.span(cx.source), format!("{} is not a chance", code(text)))
        .label(why_text(&written))
        .help(WRITE_A_FRACTION);
    let draft = with_effect(cx, entry, draft, without_chance(cx, entry), Error);
    offer(draft, entry, chance, as_text(meant_chance(text)))
}

fn mixed(entry: &LootEntry) -> Draft {
    draft(entry, entry.written.span, "this entry mixes `file:chance` with `key=value`")
        .help("Name every field: `filename=file.yml:chance=0.25`.")
}

fn mixed_forms(cx: &Context<'_>, entry: &LootEntry, meant: Option<String>) -> Option<Draft> {
    let roll = entry.lenient.roll()?;
    let if_kept = match &roll.permission {
        Some(field) => &format!("Only players with the permission {} get it.", code(field)),
        None if roll.chance >= 1.0 => ALWAYS,
        None => "The named fields are ignored.",
    };
    let meant = meant.map(|value| Meant { value, is_certain: true });
    Some(with_effect(cx, entry, mixed(entry), if_kept, Error).offer_text(&entry.written, meant))
}

fn above_one(cx: &Context<'_>, entry: &LootEntry) -> Option<Draft> {
    let written = entry.chance.as_ref()?;
    let chance = entry.rolls(cx.release).next().filter(|roll| roll.chance > 1.0)?.chance;
    let effect = if has_lenient_parser(cx) { without_chance(cx, entry) } else { ALWAYS };
    let draft = draft(entry, written.span(cx.source), format!("a chance of {chance} is above 1"))
        .label("must be from 0 to 1")
        .level(Warning)
        .effect(effect)
        .help(WRITE_A_FRACTION);
    let meant = (chance <= 100.0).then(|| Meant { value: as_fraction(chance), is_certain: false });
    Some(offer(draft, entry, written, as_text(meant)))
}

pub(super) static ROLLED_TWICE: Rule = Rule {
    name: "loot-rolled-twice",
    level: Warning,
    summary: "A command or vanilla item comes less often than its chance says.",
    explanation: "Up to early 10.9, a command must pass its roll and then fail a second one, so it runs \
        at most one time in four. A vanilla item that goes straight into the inventory, as from \
        quests and arenas, is rolled again before each copy.",
    example: Example::file(
        "customtreasurechests/crate.yml",
        "lootList:\n- command=say Lucky find:chance=0.5",
        "lootList:\n- material=BREAD:chance=0.5",
    )
    .older(),
    check: Check::Loot(rolled_twice),
};

fn rolled_twice(cx: &Context<'_>, entry: &LootEntry) -> Option<Draft> {
    let is_at_risk = matches!(entry.reward, Reward::Command | Reward::Material);
    let roll = entry.lenient.roll().filter(|_| is_at_risk && entry.flaw.is_none())?;
    let context = LootContext::of(cx.server, cx.file, cx.release);
    let rules = PayoutRules { server: cx.server, release: cx.release, context };
    let real = rules.payout(roll, Parser::Lenient).ok()?.chance;
    if real >= roll.chance.min(1.0) || !has_lenient_parser(cx) {
        return None;
    }
    let real = format!("{real:.2e}").parse::<f64>().ok()?;
    let (effect, help) = match entry.reward {
        Reward::Command => (
            format!(
                "The command must pass one roll and fail another, so its real chance is {real}."
            ),
            "No chance makes it run more than one time in four.",
        ),
        _ => (
            format!(
                "It is rolled again before each copy, so the real chance of getting any is {real}."
            ),
            "Raise the chance, or give a custom item.",
        ),
    };
    let span = entry.chance.as_ref()?.span(cx.source);
    let draft = draft(entry, span, "this chance is rolled more than once").help(help);
    Some(match Parser::all_of(cx.release) {
        [_] => draft.effect(effect),
        _ => only_on_early_builds(draft, &effect),
    })
}
