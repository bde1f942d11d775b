//! Rules about the entries of loot lists.

mod chances;
mod malformed;
mod materials;
mod unpaid;

use super::prelude::*;
use crate::lint::Severity;
use crate::lint::meaning::Meant;
use crate::server::loot::{LootEntry, Parser, Reading};
use crate::server::{Kind, Part};
use crate::yaml::{Edit, Span};

pub(super) const RULES: &[&Rule] = &[
    &chances::ALWAYS_DROPS,
    &malformed::MALFORMED,
    &materials::UNKNOWN_MATERIAL,
    &unpaid::NEVER_PAID,
    &chances::ROLLED_TWICE,
    &unpaid::IN_EARLY_PHASE,
];

const DROPPED: &str = "The entry is dropped.";

/// A draft whose subject survives a change of order or quoting.
fn draft(entry: &LootEntry, span: Span, message: impl Into<String>) -> Draft {
    Draft::new(span, message).about(entry.subject())
}

/// Offers another text for a part of an entry.
fn offer(draft: Draft, entry: &LootEntry, part: &Part, meant: Option<Meant<String>>) -> Draft {
    let Some(meant) = meant else { return draft };
    if entry.is_mapping {
        let help = format!("Write {}.", code(&meant.value));
        return draft
            .help(help)
            .fix(meant.is_certain, [Edit::replace(part.value.span, meant.value)]);
    }
    draft.offer_text(&part.value, Some(Meant { value: part.replaced(&meant.value), ..meant }))
}

fn as_text<T: ToString>(meant: Option<Meant<T>>) -> Option<Meant<String>> {
    meant.map(|meant| Meant { value: meant.value.to_string(), is_certain: meant.is_certain })
}

fn has_lenient_parser(cx: &Context<'_>) -> bool {
    Parser::all_of(cx.release).contains(&Parser::Lenient)
}

/// Adds the effect of a flaw under each of the release's parsers.
/// `if_kept` and `loss` are for a lenient parser that keeps the entry.
fn with_effect(
    cx: &Context<'_>,
    entry: &LootEntry,
    draft: Draft,
    if_kept: &str,
    loss: Severity,
) -> Draft {
    let (lenient, loss) = match (&entry.lenient, cx.kind()) {
        (Reading::FailsFile, Kind::Boss) => ("The whole boss fails to load.", Error),
        (Reading::FailsFile, Kind::Chest) => ("The whole chest fails to load.", Error),
        (Reading::FailsFile, _) => ("The whole arena fails to load.", Error),
        (Reading::Dropped, _) => (DROPPED, Error),
        (Reading::WithoutFileName, _) => ("The entry fails when it is rolled.", Error),
        (Reading::Kept(_), _) => (if_kept, loss),
    };
    match (Parser::all_of(cx.release), &entry.strict) {
        ([Parser::Lenient], _) => draft.effect(lenient.to_owned()).level(loss),
        ([Parser::Strict], _) => draft.effect(DROPPED).level(Error),
        (_, Reading::Kept(_)) => only_on_early_builds(draft, lenient),
        _ if entry.lenient == Reading::Dropped => draft.effect(DROPPED).level(Error),
        _ => draft
            .effect(format!("{lenient} Builds of 10.9 differ: later ones drop the entry instead."))
            .level(loss.max(Warning)),
    }
}

fn only_on_early_builds(draft: Draft, effect: &str) -> Draft {
    let effect = format!("{effect} Builds of 10.9 differ: on later ones it works.");
    draft.effect(effect).level(Warning)
}
