//! Rules about settings files. This file has those about the enchanter and special loot.

pub(super) mod keys;
mod values;

use super::prelude::*;
use super::values::advise_on_chance;
use crate::engine::Enchanter;
use crate::game::behaviour::DELETES_TRANSLATED_KEYS;
use crate::game::built_in;
use crate::game::kinds::settings::{
    BROADCASTS_FAIL_ALONE, CHECKS_ENCHANTER_SETTINGS, SKIPS_BAD_WEIGHTS,
};
use crate::game::kinds::{Kind, Type, setting};
use crate::lint::meaning::meant_switch;
use crate::lint::nearest;
use crate::server::fact::{SettingFault as Fault, Shape};
use crate::server::settings::SettingsMistake;
use crate::yaml::{Edit, Span};

pub(super) const RULES: &[&Rule] = &[
    &OUT_OF_RANGE,
    &ANNOUNCEMENT_SWITCH,
    &ANNOUNCEMENT_TEXT,
    &SPECIAL_LOOT_IGNORED,
    &BLANK_LORE_LINE,
    &values::STOPS_START,
    &values::SHARED_SLOT,
    &values::EMPTY_LIST,
    &values::NO_EFFECT,
    &values::LOGIN_ALTERED,
    &values::PLACEHOLDER,
];

fn fault(fact: &Fact) -> Option<&Fault> {
    if let Fact::Setting(fault) = fact { Some(fault) } else { None }
}

fn mistake(fact: &Fact) -> Option<&SettingsMistake> {
    if let Fault::Mistake(mistake) = fault(fact)? { Some(mistake) } else { None }
}

static OUT_OF_RANGE: Rule = Rule {
    name: "setting-out-of-range",
    level: Error,
    summary: "A chance, a slot of a menu or another number in the settings is out of range.",
    explanation: "Chances are fractions: 0.3 means 30%. From 10.9 a bad challengeChance, \
        criticalFailureChanceV2 or luckyTicketMultiplier blocks every purchase; before, the odds become \
        nonsense. The other chances are not checked and mean always or never, which gives a warning. \
        So does any other number that makes no sense. A slot outside its menu is an error.",
    example: Example::settings("challengeChance: 30", "challengeChance: 0.3"),
    check: Check::Fact(|cx, fact| {
        let &Fact::OutOfRange { ref pair, value } = fact else { return None };
        if cx.kind() != Kind::SpecialItems && pair.key != setting::SCRAP_CHANCE {
            return values::out_of_range(cx, pair, value);
        }
        let key = pair.row?;
        let is_chance = matches!(key.value, Type::Chance);
        let blocks = Enchanter::is_blocked_by(key.name, value);
        let written = code(cx.source.slice(pair.value.span));
        let message = match is_chance {
            true if value.is_finite() => {
                format!("{written} means {}%", format!("{value}e2").parse().unwrap_or(value))
            }
            true => format!("{written} is not a chance"),
            false if blocks => "the ticket multiplier must be a finite number above 0".to_owned(),
            false => "this multiplier is below 1".to_owned(),
        };
        let draft = Draft::new(pair.value.span, message);
        let draft = match is_chance {
            true => advise_on_chance(draft, key, pair, value).label("must be from 0 to 1"),
            false => draft
                .about(key.name)
                .level(Warning)
                .effect("A lucky ticket lowers the chance of success.")
                .help("The default, 2.0, doubles the chance."),
        };
        Some(match blocks {
            true if cx.era.does(CHECKS_ENCHANTER_SETTINGS) => draft
                .level(Error)
                .effect("The enchanter refuses every purchase, with or without a ticket."),
            true => draft.level(Error).effect(
                "The enchanter shows and rolls nonsense odds, and from 10.9 refuses every purchase.",
            ),
            false => draft,
        })
    }),
};

static ANNOUNCEMENT_SWITCH: Rule = Rule {
    name: "announcement-switch",
    level: Warning,
    summary: "An announcement is written as if it were a switch.",
    explanation: "successAnnouncement is read twice: as the text for a success, and as the switch for all \
        three announcements. Only false without quotes turns them off, which gives a note; true is \
        broadcast as a word.",
    example: Example::settings(
        "successAnnouncement: true",
        "successAnnouncement: '$player enchanted $itemName!'",
    ),
    check: Check::Fact(|cx, fact| {
        let Fault::AnnouncementSwitch(pair) = fault(fact)? else { return None };
        let is_the_switch = pair.key == setting::SUCCESS_ANNOUNCEMENT;
        // Such a server takes the texts from its translations, and writes `true` here itself.
        let is_rewritten =
            cx.setup.settings.is_translated && cx.release.does(DELETES_TRANSLATED_KEYS);
        let draft = |message: &str| Draft::new(pair.value.span, message).about(&pair.key);
        Some(match (pair.shape, pair.value.text.as_str()) {
            (Shape::Boolean, "false") if is_the_switch && is_rewritten => {
                draft("this switch lasts for one start only")
                    .effect("On a server that is not in English, the plugin sets it back to true.")
            }
            (Shape::Boolean, "false") if is_the_switch => {
                draft("this switches off all three announcements")
                    .level(Note)
                    .effect("Challenges and lost items are not broadcast either.")
            }
            (Shape::Boolean, _) if cx.setup.settings.is_translated => return None,
            (_, text) => {
                let means_off = meant_switch(text).is_none_or(|meant| !meant.value);
                let help = if means_off {
                    "Only `successAnnouncement: false`, without quotes, switches announcements off."
                } else {
                    "Write the message, or remove the line to get the default."
                };
                draft("this is the text of the announcement, not a switch")
                    .effect(format!(
                        "Announcements stay on, and the server broadcasts {}.",
                        if text.is_empty() {
                            "an empty line".to_owned()
                        } else {
                            format!("the word \"{text}\"")
                        }
                    ))
                    .help(help)
                    .guess(
                        (means_off && is_the_switch)
                            .then(|| Edit::replace(pair.value.span, "false")),
                    )
            }
        })
    }),
};

static ANNOUNCEMENT_TEXT: Rule = Rule {
    name: "announcement-item-name",
    level: Error,
    summary: "An announcement ends in $itemName, or has it twice.",
    explanation: "The plugin splits the text at $itemName and expects one part after it. Up to 10.8 the \
        resulting error interrupts the attempt, and after a won fight the item is never handed over.",
    example: Example::settings(
        "successAnnouncement: '$player enchanted $itemName'",
        "successAnnouncement: '$player enchanted $itemName!'",
    ),
    check: Check::Fact(|cx, fact| {
        Some(match fault(fact)? {
            Fault::EndsInItemName(pair) => Draft::new(
                pair.value.span,
                "an announcement cannot end in `$itemName`",
            )
            .about(&pair.key)
            .effect(if !cx.era.does(BROADCASTS_FAIL_ALONE) {
                "The broadcast fails and interrupts the attempt, so a player can lose the item."
            } else {
                "The broadcast fails with an error."
            })
            .help("Put something after it, such as `!`.")
            .guess([pair.value.rewritten(&format!("{}!", pair.value.text))]),
            Fault::ItemNameTwice(pair) => {
                Draft::new(pair.value.span, "an announcement can use `$itemName` only once")
                    .about(&pair.key)
                    .effect("The text from the second one on is lost.")
            }
            _ => return None,
        })
    }),
};

static SPECIAL_LOOT_IGNORED: Rule = Rule {
    name: "special-loot-ignored",
    level: Error,
    summary: "An entry of enchantedBookWeightedDropChance is not used.",
    explanation: "The plugin reads a fixed list of keys, without .yml, so items of your own cannot be \
        added there. Use 0 to stop a drop; a negative weight, or all weights at 0, gives a warning.",
    example: Example::settings(
        "enchantedBookWeightedDropChance:\n  my_book: 50",
        "enchantedBookWeightedDropChance:\n  enchanted_book_lure: 50",
    ),
    check: Check::Fact(|cx, fact| {
        let is_picked = !cx.era.does(SKIPS_BAD_WEIGHTS);
        Some(match fault(fact)? {
            Fault::UnknownLootKey(pair) => {
                let is_own_item = cx
                    .server
                    .item(&format!("{}.yml", pair.key.trim_end_matches(".yml")))
                    .is_some_and(|found| found.item.built_in.is_none());
                let near = nearest(&pair.key, built_in::special_loot(cx.era).map(|(key, _)| key))
                    .filter(|_| !is_own_item);
                Draft::new(
                    pair.key_span,
                    format!("{} is not on the fixed list of special loot", code(&pair.key)),
                )
                .about(&pair.key)
                .label("never read")
                .effect("The server ignores this entry without a message.")
                .help("To drop an item of your own, put it in a boss's `uniqueLootList`.")
                .suggest(&pair.key, near, |name| Edit::replace(pair.key_span, name))
            }
            Fault::BadLootWeight(pair) if pair.key == setting::WEIGHTS => {
                Draft::new(pair.key_span, "this must be a section of `name: weight` lines")
                    .about(&pair.key)
                    .effect("The server uses the default weights.")
            }
            Fault::BadLootWeight(pair) => {
                Draft::new(pair.value.span, "a weight must be a finite number from 0 up")
                    .about(&pair.key)
                    .level(Warning)
                    .effect(if is_picked {
                        "It distorts which item is picked."
                    } else {
                        "The entry never drops."
                    })
                    .help("Write 0 to stop a drop.")
            }
            Fault::NoLootWeight(span) => Draft::new(*span, "every special-loot weight is 0")
                .level(Warning)
                .effect(if is_picked {
                    "An arbitrary entry drops all the same."
                } else {
                    "No special loot drops."
                })
                .help("To switch it off, write `dropSpecialLoot: false`."),
            _ => return None,
        })
    }),
};

static BLANK_LORE_LINE: Rule = Rule {
    name: "lore-structure-blank-entry",
    level: Warning,
    summary: "A bare dash in itemLoreStructureV2 prints the word null.",
    explanation: "An empty line in the lore of every item needs an empty text, in quotes.",
    example: Example::file(
        "ItemSettings.yml",
        "itemLoreStructureV2:\n- $itemSource\n-\n- $customLore",
        "itemLoreStructureV2:\n- $itemSource\n- ''\n- $customLore",
    ),
    check: Check::Fact(|cx, fact| {
        let &Fault::BlankLoreLine(span) = fault(fact)? else { return None };
        let line = cx.source.trimmed(cx.source.line_at(span.start()));
        let is_bare = cx.source.before(span.start()).ends_with('-');
        Some(
            Draft::new(
                if span.is_empty() { line } else { span },
                "this entry is empty, not an empty text",
            )
            .effect("Every elite item gets a lore line that says \"null\".")
            .help("Write `- ''`.")
            .safe_fix(is_bare.then(|| Edit::replace(Span::at(span.start()), " ''"))),
        )
    }),
};
