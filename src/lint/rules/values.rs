//! Rules about values of the wrong kind.

use super::keys::{RETIRED_KEY, UNKNOWN_KEY};
use super::lists::{LIST_ENTRY_DROPPED, NOT_A_LIST};
use super::prelude::*;
use crate::game::kinds::{Key, Loss, Type, power};
use crate::lint::finding::Text;
use crate::lint::meaning::{
    Meant, as_fraction, meant_chance, meant_number, meant_switch, meant_whole_number, why_text,
};
use crate::lint::nearest;
use crate::lint::wording::one_of;
use crate::server::fact::{Pair, Shape};
use crate::server::{Kind, Part};

pub(super) const RULES: &[&Rule] = &[
    &UNKNOWN_KEY,
    &RETIRED_KEY,
    &NOT_A_BOOLEAN,
    &NOT_A_NUMBER,
    &UNKNOWN_CHOICE,
    &NOT_A_LIST,
    &LIST_ENTRY_DROPPED,
];

static NOT_A_BOOLEAN: Rule = Rule {
    name: "not-a-boolean",
    level: Error,
    summary: "A switch is neither true nor false.",
    explanation: "Only true, false, yes, no, on and off without quotes count. In settings anything \
        else is the default, and in other files it is false, even 'true'. Nothing is logged. \
        It is a warning if the result happens to be what was meant.",
    example: Example::item(
        "isEnabled: 'true'\nmaterial: PAPER",
        "isEnabled: true\nmaterial: PAPER",
    ),
    check: Check::Fact(|cx, fact| {
        let Fact::NotABoolean { pair, used } = fact else { return None };
        let effect = match pair.if_lost() {
            Some(loss) => Text::from(loss),
            None => format!("The server uses {used}, without a message.").into(),
        };
        let meant = meant_switch(&pair.value.text);
        let is_as_meant = meant.as_ref().is_some_and(|meant| meant.value == *used);
        let draft =
            Draft::new(pair.value.span, format!("{} must be true or false", code(&pair.key)))
                .about(&pair.key)
                .label(why_text(&pair.value))
                .effect(effect)
                .level_if(is_as_meant && !(cx.is_item() && pair.key == "isEnabled"), Warning)
                .help("Write `true` or `false`, without quotes.")
                .offer(&pair.key, &pair.value, meant);
        Some(match cx.kind() {
            _ if pair.key != "isEnabled" => draft,
            Kind::Power if !power::obeys_switch(cx.file_name(), cx.release) => {
                draft.level(Note).effect("Bosses use the power whatever this key says.")
            }
            // The mistake switches the file off, and its author did not.
            kind if kind.is_content() && !is_as_meant => draft.despite_switch(),
            _ => draft,
        })
    }),
};

static NOT_A_NUMBER: Rule = Rule {
    name: "not-a-number",
    level: Error,
    summary: "A number is read as text, or as another number.",
    explanation: "Quotes, a decimal comma or a percent sign make a number text, which silently gives \
        the default in settings and 0 elsewhere. A leading zero makes it octal, so 050 is 40.",
    example: Example::settings("criticalFailureChanceV2: 0,05", "criticalFailureChanceV2: 0.05"),
    check: Check::Fact(|cx, fact| {
        let (Fact::NotANumber { pair, used } | Fact::NumberMisread { pair, used }) = fact else {
            return None;
        };
        let written = cx.source.slice(pair.value.span);
        let is_text = matches!(fact, Fact::NotANumber { .. });
        if is_text && let Some(draft) = super::content::colour_as_text(cx, pair) {
            return Some(draft);
        }
        // Content falls back to 0, which is seldom a good example.
        let example = match pair.row.filter(|_| cx.kind().is_content()) {
            Some(row) if row.default_number() != 0.0 => row.default_number(),
            Some(row) => {
                if matches!(row.value, Type::Chance) {
                    0.5
                } else {
                    5.0
                }
            }
            None => *used,
        };
        // The key's description names its unit.
        let help = match pair.row.map(|row| row.meaning).filter(|meaning| !meaning.is_empty()) {
            Some(meaning) => {
                format!("Write a plain number, such as {example}. This key means: {meaning}")
            }
            None => format!("Write a plain number, such as {example}."),
        };
        let text = if is_text { &pair.value.text } else { written };
        let meant = match pair.row.map(|row| row.value) {
            Some(Type::Chance) => meant_chance(text),
            Some(Type::Number) => meant_number(text),
            None if cx.kind().is_settings() => meant_number(text),
            _ => meant_whole_number(text)
                .map(|meant| Meant { value: meant.value.into(), is_certain: meant.is_certain }),
        };
        let (message, label) = match is_text {
            true if pair.shape == Shape::Text => {
                (format!("{} is text, not a number", code(&pair.value.text)), why_text(&pair.value))
            }
            true => (format!("{} must be a number", code(&pair.key)), ""),
            false if pair.shape == Shape::Integer && written.starts_with('0') => {
                (format!("{} is read as {used}", code(written)), "a leading zero means octal")
            }
            false => (format!("{} is read as {used}", code(written)), ""),
        };
        Some(
            Draft::new(pair.value.span, message)
                .about(&pair.key)
                .label(label)
                .effect(
                    match pair.row.filter(|row| is_text && !row.keeps_default).and(pair.if_lost()) {
                        Some(loss @ Loss::NoPatrol) => Text::from(loss),
                        _ => format!(
                            "The server uses {used} for {}, without a message.",
                            code(&pair.key)
                        )
                        .into(),
                    },
                )
                .level_if(meant.as_ref().is_some_and(|meant| meant.value == *used), Warning)
                .help(help)
                .offer(&pair.key, &pair.value, meant),
        )
    }),
};

/// Completes a finding about a chance that is not from 0 to 1, in settings or in content.
pub(super) fn advise_on_chance(draft: Draft, key: &Key, pair: &Pair, value: f64) -> Draft {
    let is_percentage = value > 1.0 && value <= 100.0;
    let meant = is_percentage.then(|| Meant { value: as_fraction(value), is_certain: false });
    draft
        .about(key.name)
        .level(Warning)
        .effect(if value > 1.0 { "It happens every time." } else { "It never happens." })
        .help("Write a fraction: 0.3 means 30%.")
        .offer(key.name, &pair.value, meant)
}

static UNKNOWN_CHOICE: Rule = Rule {
    name: "unknown-choice",
    level: Error,
    summary: "A key that takes one of a few words has another.",
    explanation: "Most keys then take their default. For itemType that is CUSTOM, so a misspelt UNIQUE \
        puts a boss's prize in the shop and among the random drops. In scripts, summons and objectives, \
        upper and lower case matter, and the entry is lost.",
    example: Example::item("material: BOW\nitemType: uniqe", "material: BOW\nitemType: DROPPABLE"),
    check: Check::Fact(unknown_choice),
};

/// More choices than this are left to `schema` and to the suggestion.
const MOST_CHOICES_LISTED: usize = 18;

fn unknown_choice(cx: &Context<'_>, fact: &Fact) -> Option<Draft> {
    let Fact::UnknownChoice { pair, choices } = fact else { return None };
    let (written, row) = (&pair.value.text, pair.row?);
    let is_late =
        |(name, _): &&(&str, _)| name.eq_ignore_ascii_case(written) && !choices.contains(name);
    let listed = match choices.len() {
        ..=MOST_CHOICES_LISTED => format!("Use {}.", one_of(choices)),
        _ => format!("`em-items schema {}` lists its values.", cx.kind().table().id),
    };
    let message = format!("{} is not a value of {}", code(written), code(&pair.key));
    let draft = Draft::new(pair.value.span, message)
        .effect(cx.effect_of_lost_value(row, row.loss(row.value.element().is_some())));
    let draft = match cx.kind().is_content() {
        true => draft.about(format!("{} {written}", pair.key)),
        false => draft.about(&pair.key),
    };
    if row.late_choices.iter().any(|late| is_late(&late)) {
        let newer = "This one needs a newer plugin; if you run one, name it with `--elitemobs`.";
        return Some(draft.help(format!("{listed} {newer}")));
    }
    let near = nearest(written, choices.iter().copied());
    let is_case = near.as_ref().is_some_and(|near| near.name.eq_ignore_ascii_case(written));
    let label = if is_case { "upper and lower case matter" } else { "" };
    Some(draft.label(label).help(listed).respell(&Part::whole(pair.value.clone()), near))
}
