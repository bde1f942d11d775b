//! Rules about how the entries of loot lists are written.

use super::prelude::*;
use crate::game::{Era, shipped_faults};
use crate::lint::Severity;
use crate::lint::meaning::{
    Meant, as_fraction, meant_chance, meant_whole_number, oddity, why_text,
};
use crate::lint::nearest;
use crate::server::loot::{FIELDS, Flaw, LootEntry, Reading};
use crate::server::{Kind, Part};
use crate::yaml::{Edit, Scalar, Span, Style};

pub(super) const RULES: &[&Rule] = &[&ALWAYS_DROPS, &MALFORMED, &NEVER_PAID];

/// A draft whose subject survives a change of order or quoting.
fn draft(entry: &LootEntry, span: Span, message: impl Into<String>) -> Draft {
    Draft::new(span, message)
        .about(entry.name.as_ref().map_or(entry.written.text.as_str(), Part::text))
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

/// Adds what each of the era's parsers does. `lenient` says what it does with an entry that it keeps.
fn with_effect(
    cx: &Context<'_>,
    entry: &LootEntry,
    draft: Draft,
    lenient: &str,
    loss: Severity,
) -> Draft {
    let (lenient, loss) = match entry.lenient {
        Reading::FailsFile => (format!("the whole {} fails to load", cx.kind().noun()), Error),
        Reading::Dropped => ("the entry is dropped".to_owned(), Error),
        Reading::WithoutFileName => ("the entry fails when it is rolled".to_owned(), Error),
        _ => (lenient.to_owned(), loss),
    };
    let strict = if entry.strict == Reading::Dropped { "the entry is dropped" } else { "it works" };
    let sentence = |text: &str| format!("{}{}.", text[..1].to_uppercase(), &text[1..]);
    let (effect, level) = match cx.era {
        Era::Markers => (sentence(&lenient), loss),
        Era::Consumables
            if entry.lenient != Reading::Dropped || entry.strict != Reading::Dropped =>
        {
            let both_lose = loss == Error && entry.strict == Reading::Dropped;
            let effect = format!(
                "Builds of 10.9 differ: with the earlier, lenient parser {lenient}; with the later, strict one {strict}."
            );
            (effect, if both_lose { Error } else { Warning })
        }
        _ => (sentence(strict), Error),
    };
    draft.effect(effect).level(level)
}

static ALWAYS_DROPS: Rule = Rule {
    name: "loot-always-drops",
    level: Error,
    summary: "A loot entry's chance is unreadable or above 1.",
    explanation: "A chance is a fraction: 0.25 means 25%. Up to early 10.9, an unreadable chance drops \
        every time, and in a mapping it fails the whole file; later builds drop the entry. A chance \
        above 1, or none at all after a bare file name, gives a warning.",
    example: Example::boss("uniqueLootList:\n- blade.yml:25%", "uniqueLootList:\n- blade.yml:0.25")
        .older(),
    check: Check::Loot(|cx, entry| {
        const ALWAYS: &str = "it drops every time";
        let whole = &entry.written;
        Some(match &entry.flaw {
            Some(Flaw::BadChance(chance)) => {
                let written = Scalar {
                    text: chance.text().to_owned(),
                    style: Style::Plain,
                    ..chance.value.clone()
                };
                let own = draft(
                    entry,
                    chance.span(cx.source),
                    format!("{} is not a chance", code(chance.text())),
                )
                .label(why_text(&written));
                let meant = meant_chance(chance.text()).map(|meant| Meant {
                    value: meant.value.to_string(),
                    is_certain: meant.is_certain,
                });
                let never = entry
                    .lenient
                    .roll()
                    .is_some_and(|roll| roll.chance.is_nan() || roll.chance < 0.0);
                let own = with_effect(
                    cx,
                    entry,
                    own,
                    if never { "it never drops" } else { ALWAYS },
                    Error,
                );
                offer(own.help("Write a fraction: 0.25 means 25%."), entry, chance, meant)
            }
            Some(Flaw::MixedForms(meant)) => {
                let roll = entry.lenient.roll()?;
                let lenient = match &roll.permission {
                    Some(field) => {
                        &format!("only players with the permission {} get it", code(field))
                    }
                    None if roll.chance >= 1.0 => ALWAYS,
                    None => "the named fields are ignored",
                };
                let meant = meant.clone().map(|value| Meant { value, is_certain: true });
                with_effect(cx, entry, mixed(entry), lenient, Error).offer_text(whole, meant)
            }
            Some(Flaw::UnnamedChance(chance)) => {
                let meant = meant_chance(chance.text()).map(|meant| Meant {
                    value: format!("chance={}", meant.value),
                    is_certain: meant.is_certain,
                });
                offer(with_effect(cx, entry, mixed(entry), ALWAYS, Error), entry, chance, meant)
            }
            Some(Flaw::NoChance) if cx.era.has_scrap() && cx.kind() != Kind::Arena => {
                draft(entry, whole.span, "this entry has no chance")
                    .level(Warning)
                    .effect("It drops every time, and up to early 10.9 the server warns about it.")
                    .offer_text(
                        whole,
                        Some(Meant { value: format!("{}:1", whole.text), is_certain: false }),
                    )
            }
            _ => {
                let value = entry
                    .readings(cx.era)
                    .find_map(Reading::roll)
                    .filter(|roll| roll.chance > 1.0)?
                    .chance;
                let chance = entry.chance.as_ref()?;
                let own =
                    draft(entry, chance.span(cx.source), format!("a chance of {value} is above 1"))
                        .label("must be from 0 to 1");
                let meant = (value <= 100.0)
                    .then(|| Meant { value: as_fraction(value).to_string(), is_certain: false });
                offer(
                    own.level(Warning)
                        .effect("It drops every time.")
                        .help("Write a fraction: 0.25 means 25%."),
                    entry,
                    chance,
                    meant,
                )
            }
        })
    }),
};

fn mixed(entry: &LootEntry) -> Draft {
    draft(entry, entry.written.span, "this entry mixes `file:chance` with `key=value`")
        .help("Name every field: `filename=file.yml:chance=0.25`.")
}

static MALFORMED: Rule = Rule {
    name: "loot-entry-malformed",
    level: Error,
    summary: "The server cannot read all of a loot entry.",
    explanation: "An entry is file.yml:chance, or key=value fields joined by colons, or a mapping (not in \
        quests). The fields are filename, chance, amount, permission, wave, itemlevel and difficultyID. \
        Up to early 10.9 the parser skips what it cannot read; later builds drop the whole entry. Where \
        builds of 10.9 differ, it is a warning.",
    example: Example::boss(
        "uniqueLootList:\n- filename=blade.yml:chnace=0.25",
        "uniqueLootList:\n- filename=blade.yml:chance=0.25",
    ),
    check: Check::Loot(malformed),
};

fn malformed(cx: &Context<'_>, entry: &LootEntry) -> Option<Draft> {
    let whole = &entry.written;
    let judged = |span, message: String, lenient: &str, loss| {
        with_effect(cx, entry, draft(entry, span, message), lenient, loss)
    };
    let lost = |message: &str| judged(whole.span, message.to_owned(), "it gives nothing", Error);
    let certain = |value: String| Some(Meant { value, is_certain: true });
    let is_lenient_too = cx.era.has_scrap();
    Some(match entry.flaw.as_ref()? {
        Flaw::NotAnEntry => lost("this is not a loot entry")
            .level_if(whole.span.is_empty(), Note)
            .help("Write `file.yml:chance`, or remove it."),
        Flaw::MappingInQuest => lost("a quest's reward cannot be a mapping")
            .help("Write it on one line: `filename=file.yml:chance=1`."),
        Flaw::NoFileName => lost("this entry has no `filename`").help("Name the item's file."),
        Flaw::AccidentalMapping(meant) => {
            let plain = Scalar { style: Style::Plain, ..whole.clone() };
            // Without a usable chance, the entry would go from never to always.
            let chance = meant.split(':').nth(1).map(|text| text.trim_start_matches("chance="));
            let is_certain = chance.and_then(meant_chance).is_some_and(|own| own.is_certain);
            lost("a space or line end after the colon makes this entry a mapping")
                .offer_text(&plain, Some(Meant { value: meant.clone(), is_certain }))
        }
        Flaw::RetiredType => lost("the plugin no longer has this type of reward")
            .help("Remove the entry, or name an item's file."),
        Flaw::NewerKind(key) if is_lenient_too => {
            lost(&format!("{} does not work like this in every build", code(key.text())))
                .help("Write the entry on one line, with `material=` or `command=`.")
        }
        Flaw::CapitalisedFileName(key) if is_lenient_too => {
            let own = judged(
                key.span(cx.source),
                "`filename=` must be in lower case".to_owned(),
                "it gives nothing",
                Error,
            );
            offer(own, entry, key, certain("filename".to_owned()))
        }
        Flaw::BadAmount(value) | Flaw::BadNumber(value) => {
            let own = judged(
                value.span(cx.source),
                format!("{} is not a whole number", code(value.text())),
                "the default is used",
                Error,
            );
            let meant = meant_whole_number(value.text()).map(|meant| Meant {
                value: meant.value.to_string(),
                is_certain: meant.is_certain,
            });
            offer(own.help("Write one whole number."), entry, value, meant)
        }
        Flaw::AmountRange(span) if !cx.era.uses_markers() => judged(
            *span,
            "an amount cannot be a range in every build".to_owned(),
            "one value is picked at start-up",
            Warning,
        )
        .help("Write one whole number."),
        Flaw::UnknownField(key) => {
            let name = key.text();
            let near = nearest(if name == "level" { "itemlevel" } else { name }, FIELDS);
            let is_shipped = shipped_faults::is_unknown_loot_field(cx.file_name(), name);
            let (lenient, loss) = match near.as_ref().map(|near| near.name.as_str()) {
                Some("chance") => ("the field is ignored, so the item drops every time", Error),
                Some("amount" | "permission" | "filename" | "wave") => {
                    ("the field is ignored", Error)
                }
                _ => ("the field is ignored", if is_shipped { Note } else { Warning }),
            };
            let own = judged(
                key.span(cx.source),
                format!("{} is not a field of a loot entry", code(name)),
                lenient,
                loss,
            );
            let meant = near.map(|near| Meant {
                is_certain: near.name.eq_ignore_ascii_case(name.trim()),
                value: near.name,
            });
            offer(
                own.label(oddity(name).unwrap_or("unknown field")).help("Remove it."),
                entry,
                key,
                meant,
            )
        }
        Flaw::RepeatedField(key) => judged(
            key.span(cx.source),
            format!("{} is given twice", code(key.text())),
            "the last one counts",
            Warning,
        )
        .help("Keep one of them."),
        Flaw::SurplusParts => {
            let own = judged(
                whole.span,
                "this entry has an empty or surplus part".to_owned(),
                "that part is ignored",
                Note,
            );
            own.help("Remove that part and its colon.")
                .offer_text(whole, certain(whole.text.trim_end_matches(':').to_owned()))
        }
        Flaw::ArenaFieldInMapping(span) if is_lenient_too => {
            let (lenient, loss) = if cx.kind() == Kind::Arena {
                ("the field is ignored, so the reward is never paid", Error)
            } else {
                ("the field is ignored", Note)
            };
            judged(
                *span,
                "`wave` and `itemlevel` do not work in a mapping in every build".to_owned(),
                lenient,
                loss,
            )
            .help("Write the entry on one line: `filename=file.yml:wave=10`.")
        }
        _ => return None,
    })
}

static NEVER_PAID: Rule = Rule {
    name: "loot-never-paid",
    level: Error,
    summary: "A loot entry can never give anything.",
    explanation: "An arena pays only entries with a wave from 1 up. An amount below 1 or a negative chance \
        gives a warning, and a chance of 0 a note.",
    example: Example::file(
        "customarenas/pit.yml",
        "rawArenaReward:\n- filename=unbind_scroll.yml:chance=0.5",
        "rawArenaReward:\n- filename=unbind_scroll.yml:chance=0.5:wave=10",
    ),
    check: Check::Loot(|cx, entry| {
        // Any other flaw is the likelier cause, and is reported as that.
        let rolls: Vec<_> = entry.readings(cx.era).filter_map(Reading::roll).collect();
        let roll = rolls.first().filter(|_| matches!(entry.flaw, None | Some(Flaw::NoChance)))?;
        let own = |message: &str| {
            draft(entry, entry.written.span, message).effect("The entry is never paid.")
        };
        if cx.kind() == Kind::Arena
            && rolls.iter().all(|roll| roll.wave.is_none_or(|wave| wave < 1))
        {
            Some(
                own("an arena's reward needs a wave")
                    .help("Write it like `filename=file.yml:wave=10`."),
            )
        } else if roll.amount < 1 {
            Some(
                own("this entry's amount is below 1")
                    .level(Warning)
                    .help("Write an amount from 1 up."),
            )
        } else {
            (roll.chance <= 0.0).then(|| {
                own("this entry's chance is not above 0").level(if roll.chance == 0.0 {
                    Note
                } else {
                    Warning
                })
            })
        }
    }),
};
