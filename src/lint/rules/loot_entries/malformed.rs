//! Entries and fields that the server cannot read.

use super::chances::without_chance;
use super::{as_text, draft, has_lenient_parser, offer, with_effect};
use crate::game::shipped_faults;
use crate::lint::meaning::{Meant, meant_chance, meant_whole_number, oddity};
use crate::lint::rules::dashes::StrayDash;
use crate::lint::rules::prelude::*;
use crate::lint::{Severity, nearest};
use crate::server::loot::{ENTRY_KEYS, Flaw, LootContext, LootEntry, Parser, Reward};
use crate::server::{Kind, Part, any_case};
use crate::yaml::{Scalar, Span, Style};

const GIVES_NOTHING: &str = "It gives nothing.";
const IGNORED: &str = "The field is ignored.";
const ON_EVERY_DIFFICULTY: &str = "The field is ignored, so the entry counts on every difficulty.";

pub(super) static MALFORMED: Rule = Rule {
    name: "loot-entry-malformed",
    level: Error,
    summary: "The server cannot read all of a loot entry.",
    explanation: "An entry is file.yml:chance, or key=value fields joined by colons, or a mapping (not in \
        quests). One of filename, currencyAmount, material and command says what it gives; the other \
        fields are chance, amount, permission, wave, itemlevel and difficultyID. Up to early 10.9 the \
        parser skips what it cannot read; later builds drop the whole entry. Where builds of 10.9 \
        differ, it is a warning.",
    example: Example::boss(
        "uniqueLootList:\n- filename=blade.yml:chnace=0.25",
        "uniqueLootList:\n- filename=blade.yml:chance=0.25",
    ),
    check: Check::Loot(malformed),
};

fn malformed(cx: &Context<'_>, entry: &LootEntry) -> Option<Draft> {
    let (flaw, flawed) = (entry.flaw.as_ref()?, Flawed { cx, entry });
    flawed.in_form(flaw).or_else(|| flawed.in_value(flaw)).or_else(|| flawed.in_field(flaw))
}

fn certain(value: impl Into<String>) -> Option<Meant<String>> {
    Some(Meant { value: value.into(), is_certain: true })
}

#[derive(Clone, Copy)]
struct Flawed<'a> {
    cx: &'a Context<'a>,
    entry: &'a LootEntry,
}

impl Flawed<'_> {
    fn at(self, span: Span, message: impl Into<String>, if_kept: &str, loss: Severity) -> Draft {
        with_effect(self.cx, self.entry, draft(self.entry, span, message), if_kept, loss)
    }

    fn at_part(
        self,
        part: &Part,
        message: impl Into<String>,
        if_kept: &str,
        loss: Severity,
    ) -> Draft {
        self.at(part.span(self.cx.source), message, if_kept, loss)
    }

    fn lost(self, message: impl Into<String>) -> Draft {
        self.at(self.entry.written.span, message, GIVES_NOTHING, Error)
    }

    /// Flaws of the entry as a whole.
    fn in_form(self, flaw: &Flaw) -> Option<Draft> {
        let whole = &self.entry.written;
        Some(match flaw {
            Flaw::NotAnEntry => (self.lost("this is not a loot entry"))
                .level_if(whole.span.is_empty(), Note)
                .help("Write `file.yml:chance`, or remove it."),
            Flaw::MappingNotRead(line) => self
                .lost(match self.cx.kind() {
                    Kind::Quest => "a quest's reward cannot be a mapping",
                    _ => "before EliteMobs 9.4.0, only a boss's loot can be a mapping",
                })
                .help(format!("Write it on one line: {}.", code(line))),
            Flaw::NoFileName => self.no_file_name(),
            Flaw::NoMaterial => (self.lost("this entry has no `material`"))
                .help("Write it like `material=DIAMOND:chance=0.25`."),
            Flaw::AccidentalMapping(meant) => self.accidental_mapping(meant),
            Flaw::RetiredType => (self.lost("the plugin no longer has this type of reward"))
                .help("Remove the entry, or name an item's file."),
            Flaw::NewerKind(key) if has_lenient_parser(self.cx) => self
                .lost(format!("{} does not work like this in every build", code(key.text())))
                .help("Write the entry on one line, with `material=` or `command=`."),
            Flaw::NotYetKnown(key, behaviour) => self
                .lost(format!(
                    "{} works like this only from EliteMobs {}",
                    code(key.text()),
                    behaviour.since?
                ))
                .help(match self.entry.is_mapping {
                    true => "Write the entry on one line, as `key=value` fields joined by colons.",
                    false => "Update the plugin, or remove the entry.",
                }),
            Flaw::SurplusParts => self
                .at(
                    whole.span,
                    "this entry has an empty or surplus part",
                    "That part is ignored.",
                    Note,
                )
                .help("Remove that part and its colon.")
                .offer_text(whole, certain(whole.text.trim_end_matches(':'))),
            _ => return None,
        })
    }

    fn no_file_name(self) -> Draft {
        let Flawed { cx, entry } = self;
        let draft = self.lost("this entry has no `filename`").help("Name the item's file.");
        let naming = ["filename", "material", "type", "currencyAmount", "command"];
        let Some(dash) = StrayDash::at(cx, entry.written.span, ENTRY_KEYS, &naming) else {
            return draft;
        };
        let loot = cx.file.as_content().map_or(&[][..], |content| &content.loot);
        let start = dash.owner.span.start();
        let owner = loot.get(loot.partition_point(|entry| entry.written.span.start() < start));
        let always_drops = owner.is_some_and(|owner| {
            owner.written.span.start() == start
                && matches!(owner.reward, Reward::Item | Reward::Material)
                && owner.rolls(cx.release).next().is_some_and(|roll| roll.chance >= 1.0)
                && any_case(dash.keys, "chance").is_some()
        });
        dash.explain(draft, always_drops.then_some("it drops every time"))
    }

    fn accidental_mapping(self, meant: &str) -> Draft {
        let plain = Scalar { style: Style::Plain, ..self.entry.written.clone() };
        // Without a usable chance, the entry would go from never to always.
        let chance = meant.split(':').nth(1).map(|text| text.trim_start_matches("chance="));
        let is_certain = chance.and_then(meant_chance).is_some_and(|chance| chance.is_certain);
        self.lost("a space or line end after the colon makes this entry a mapping")
            .offer_text(&plain, Some(Meant { value: meant.to_owned(), is_certain }))
    }

    fn in_value(self, flaw: &Flaw) -> Option<Draft> {
        Some(match flaw {
            Flaw::BadAmount(value) | Flaw::BadCoins(value) | Flaw::BadNumber(value) => {
                // YAML makes `200.0` of `200.000`.
                let typed = self.cx.source.slice(value.value.span);
                let typed = if typed.parse::<f64>().is_ok() { typed } else { value.text() };
                let message = format!("{} is not a whole number", code(typed));
                let draft = self.at_part(value, message, "The default is used.", Error);
                let meant = as_text(meant_whole_number(typed));
                offer(draft.help("Write one whole number."), self.entry, value, meant)
            }
            Flaw::AmountRange(span) if Parser::all_of(self.cx.release).contains(&Parser::Strict) => {
                let message = "an amount cannot be a range in every build";
                self.at(*span, message, "One value is picked at start-up.", Warning)
                    .help("Write one whole number.")
            }
            Flaw::ColonInCommand(rest) => self
                .at_part(rest, "a colon ends the command", "The command is cut at the colon.", Error)
                .label("no part of the command")
                .help("Write the command without a colon. The game's own names work without `minecraft:`."),
            Flaw::DifficultyList(key) => self.difficulty_list(key),
            _ => return None,
        })
    }

    fn difficulty_list(self, key: &Part) -> Draft {
        let is_instanced =
            LootContext::of(self.cx.server, self.cx.file, self.cx.release).is_instanced;
        let message = "before EliteMobs 10.9, `difficultyID` takes one value";
        let effect =
            "A list matches no difficulty, so the item never drops in an instanced dungeon.";
        self.at_part(key, message, effect, if is_instanced { Error } else { Warning })
            .help("Write one entry for each difficulty.")
            .about("a list of difficulties")
            .said_once()
    }

    fn in_field(self, flaw: &Flaw) -> Option<Draft> {
        Some(match flaw {
            Flaw::CapitalisedField(key, right) if has_lenient_parser(self.cx) => {
                let message = format!("this field must be spelt {}", code(right));
                offer(
                    self.at_part(key, message, GIVES_NOTHING, Error),
                    self.entry,
                    key,
                    certain(*right),
                )
            }
            Flaw::UnknownField(key) => self.unknown_field(key),
            Flaw::RepeatedField(key) => self
                .at_part(
                    key,
                    format!("{} is given twice", code(key.text())),
                    "The last one counts.",
                    Warning,
                )
                .help("Keep one of them."),
            Flaw::ArenaFieldInMapping(span) if has_lenient_parser(self.cx) => {
                self.arena_field(*span)
            }
            Flaw::PermissionOnMaterial(key) => {
                draft(self.entry, key.span(self.cx.source), "a vanilla item takes no `permission`")
                    .effect("The field is ignored, so every player can get it.")
                    .help("Make it a custom item, or remove the field.")
            }
            Flaw::DifficultyWithoutItem(key) => self
                .at_part(key, "only a custom item takes `difficultyID`", ON_EVERY_DIFFICULTY, Error)
                .help("Remove the field."),
            Flaw::DifficultyNotRead(key) => {
                let message =
                    "before EliteMobs 10.9, `difficultyID` works only in a boss's mapping";
                let help = match self.cx.kind() {
                    Kind::Boss => {
                        "Write the entry as a mapping, with each field on a line of its own."
                    }
                    _ => "Remove the field, or keep it for 10.9.",
                };
                self.at_part(key, message, ON_EVERY_DIFFICULTY, Warning)
                    .help(help)
                    .about(format!("difficultyID in a {}", self.cx.kind().noun()))
                    .said_once()
            }
            _ => return None,
        })
    }

    fn arena_field(self, span: Span) -> Draft {
        let (if_kept, loss) = match self.cx.kind() {
            Kind::Arena => ("The field is ignored, so the reward is never paid.", Error),
            _ => (IGNORED, Note),
        };
        self.at(
            span,
            "`wave` and `itemlevel` do not work in a mapping in every build",
            if_kept,
            loss,
        )
        .help(match self.entry.reward {
            Reward::Coins => "Write the entry on one line: `currencyAmount=50:wave=10`.",
            _ => "Write the entry on one line: `filename=file.yml:wave=10`.",
        })
    }

    fn unknown_field(self, key: &Part) -> Draft {
        let name = key.text();
        let near =
            nearest(if name == "level" { "itemlevel" } else { name }, self.entry.reward.fields());
        let is_shipped = shipped_faults::is_unknown_loot_field(self.cx.file_name(), name);
        let (if_kept, loss) = match near.as_ref().map(|near| near.name.as_str()) {
            Some("chance") => {
                (&*format!("{IGNORED} {}", without_chance(self.cx, self.entry)), Error)
            }
            Some("amount" | "permission" | "filename" | "wave") => (IGNORED, Error),
            _ => (IGNORED, if is_shipped { Note } else { Warning }),
        };
        let message = match name.eq_ignore_ascii_case("filename") {
            true => "one entry gives one thing, so this one takes no `filename`".to_owned(),
            false => format!("{} is not a field of a loot entry", code(name)),
        };
        let meant = near.map(|near| Meant {
            is_certain: near.name.eq_ignore_ascii_case(name.trim()),
            value: near.name,
        });
        let draft = self.at_part(key, message, if_kept, loss);
        offer(
            draft.label(oddity(name).unwrap_or("unknown field")).help("Remove it."),
            self.entry,
            key,
            meant,
        )
    }
}
