//! Rules about the entries of an item's `enchantments`.

use super::prelude::*;
use crate::engine::is_native;
use crate::game::enchantments::{
    self as known, MOST_CUSTOM, NATIVE_PREFIX, OWN_PREFIX, display_name,
};
use crate::game::kinds::enchantment::ENCHANTMENT_DEFINITIONS;
use crate::lint::meaning::{Meant, cleaned, meant_whole_number, oddity};
use crate::lint::rule::DISABLES;
use crate::lint::suggest::Names;
use crate::server::fact::EnchantmentFault as Fault;
use crate::yaml::{Edit, Scalar, Span, Style, quote};

pub(super) const RULES: &[&Rule] = &[&MALFORMED, &UNKNOWN, &DUPLICATE, &SWITCHED_OFF, &NO_EFFECT];

const SKIPS: &str = "The server skips this entry.";

fn fault(fact: &Fact) -> Option<(&Scalar, &Fault)> {
    if let Fact::Enchantment { entry, fault, .. } = fact { Some((entry, fault)) } else { None }
}

/// The entry's name as the loader read it, and what follows its comma.
fn name_and_level(fact: &Fact) -> Option<(&str, &str)> {
    let Fact::Enchantment { entry, name_length, .. } = fact else { return None };
    let (name, rest) = entry.text.split_at_checked(*name_length)?;
    Some((name, rest.get(1..).unwrap_or("")))
}

/// Every name that works on this server.
fn names<'a>(cx: &Context<'a>) -> &'a Names {
    cx.linter.names.enchantments.get_or_init(|| {
        let spelling = |id: &String| {
            let is_bare = is_native(id) || !cx.era.does(ENCHANTMENT_DEFINITIONS);
            (if is_bare { known::bare_name(id).to_uppercase() } else { id.clone() }, true)
        };
        let aliases = known::aliases().iter().map(|alias| (alias.name.to_owned(), false));
        Names::preferring(cx.setup.enchantments.rules.keys().map(spelling).chain(aliases))
    })
}

/// The entry with its name, separator and level put right.
fn meant_entry(cx: &Context<'_>, text: &str) -> Option<Meant<String>> {
    let text = cleaned(text).trim_end_matches(',');
    let split = text.split_once([',', ';']).or_else(|| {
        text.rsplit_once([':', ' ', '=', '.'])
            .filter(|(_, level)| meant_whole_number(level).is_some())
    });
    let (name, rest) = split.unwrap_or((text, ""));
    let (name, level) = (
        cleaned(name),
        meant_whole_number(rest.split(',').next()?).filter(|level| level.value > 0),
    );
    let unprefixed = name
        .get(..NATIVE_PREFIX.len())
        .filter(|prefix| prefix.eq_ignore_ascii_case(NATIVE_PREFIX))
        .map(|prefix| &name[prefix.len()..]);
    let (name, is_exact) = match names(cx).exact(unprefixed.unwrap_or(name)) {
        Some(spelling) if spelling.contains(':') || unprefixed.is_some() => {
            (spelling.to_owned(), true)
        }
        Some(_) => (name.to_owned(), true),
        None => {
            names(cx).nearest(name).filter(|near| near.is_only).map(|near| (near.name, false))?
        }
    };
    let is_certain =
        is_exact && !rest.contains(',') && level.as_ref().is_some_and(|level| level.is_certain);
    Some(Meant { value: format!("{name},{}", level.map_or(1, |level| level.value)), is_certain })
}

/// In `[SHARPNESS,3]` the comma splits the entry. Joins the pieces that `is_field` accepts.
pub(super) fn split_by_brackets(
    cx: &Context<'_>,
    entry: &Scalar,
    is_field: impl Fn(&str) -> bool,
) -> Option<Draft> {
    let rest = cx
        .source
        .after(entry.span.end())
        .strip_prefix(',')
        .filter(|_| entry.style == Style::PlainInBrackets)?;
    let pieces = rest.split_inclusive([',', ']']).map(|piece| piece.trim_end_matches([',', ']']));
    let fields: Vec<&str> = pieces.take(3).take_while(|piece| is_field(piece.trim())).collect();
    if fields.is_empty() || is_field(&entry.text) {
        return None;
    }
    let span =
        Span::new(entry.span.start(), entry.span.end() + fields.join(",").trim_end().len() + 1);
    let joined = quote::quoted(&cx.source.slice(span).replace(' ', ""));
    Some(
        Draft::new(span, "inside brackets, a comma splits this entry in pieces")
            .about(&entry.text)
            .effect("The server drops the pieces.")
            .help(format!("Put it in quotes: {}.", code(&joined)))
            .safe_fix([Edit::replace(span, joined)])
            .explains(span),
    )
}

static MALFORMED: Rule = Rule {
    name: "enchantment-malformed",
    level: Error,
    summary: "An enchantment entry is not name,level.",
    explanation: "The name and a whole number stand on either side of one comma, and nothing is trimmed. \
        A Minecraft enchantment with an unreadable level becomes level 1. From 10.9, any flaw in an \
        entry with a colon disables the item.",
    example: Example::item("enchantments:\n- SHARPNESS, 5", "enchantments:\n- SHARPNESS,5"),
    check: Check::Fact(|cx, fact| {
        let (entry, fault) = fault(fact)?;
        let (message, effect) = match *fault {
            Fault::NoComma { disables } => {
                if let Some(draft) =
                    split_by_brackets(cx, entry, |piece| piece.parse::<i32>().is_ok())
                {
                    return Some(draft);
                }
                (
                    "this entry needs a comma and a level",
                    if disables { DISABLES } else { "The server drops this entry." },
                )
            }
            Fault::OnlyCommas => (
                "this entry has no level after its comma",
                "Reading the file crashes, so the item does not exist.",
            ),
            Fault::MalformedId => {
                ("a custom enchantment's id must be `namespace:name` in lower case", DISABLES)
            }
            Fault::BadCustomLevel => {
                ("a custom enchantment needs exactly one level, from 1 up", DISABLES)
            }
            Fault::UnreadableLevel => {
                ("the server cannot read this level", "The enchantment becomes level 1.")
            }
            Fault::SurplusFields => {
                ("this entry goes on after its level", "The server ignores the rest.")
            }
            _ => return None,
        };
        let (_, level) = name_and_level(fact)?;
        Some(
            Draft::new(entry.span, message)
                .about(&entry.text)
                .label(oddity(level).or(oddity(&entry.text)).unwrap_or(""))
                .effect(effect)
                .help("Write one `NAME,level` on each line, without spaces.")
                .offer_text(
                    entry,
                    meant_entry(cx, &entry.text).filter(|_| !matches!(fault, Fault::SurplusFields)),
                ),
        )
    }),
};

static UNKNOWN: Rule = Rule {
    name: "unknown-enchantment",
    level: Error,
    summary: "No enchantment has this name.",
    explanation: "An unknown Minecraft name is skipped. From 10.9, a custom id that nothing defines \
        disables the item; that is a warning for an elitemobs: id if em-items saw no enchantments \
        folder. Old Bukkit names such as DAMAGE_ALL work in every release; EliteMobs 8 on Minecraft \
        1.20.2 or older knows no others.",
    example: Example::item("enchantments:\n- SILKTOUCH,1", "enchantments:\n- SILK_TOUCH,1"),
    check: Check::Fact(|cx, fact| {
        let (entry, fault) = fault(fact)?;
        let (name, level) = name_and_level(fact)?;
        let draft = |message: String| {
            Draft::new(entry.part(0..name.len(), cx.source.text()), message).about(name)
        };
        let unknown = || {
            draft(format!("no enchantment is called {}", code(name)))
                .label(oddity(name).unwrap_or("unknown enchantment"))
        };
        let draft = match fault {
            Fault::NotInMinecraft(since) => return Some(draft(format!("{} needs Minecraft {since}", code(name))).effect(SKIPS)),
            Fault::NotInRelease(since) => {
                let draft = draft(format!("{} needs EliteMobs {since}", code(name))).effect(SKIPS);
                return Some(match known::alias(name).filter(|alias| !cx.release.does(alias.known)) {
                    Some(alias) => respelt(draft, entry, &known::old_name(alias.native), level),
                    None => draft.help("Update the plugin, or remove the entry."),
                });
            }
            Fault::NeedsOldName(old_name) => {
                let message = format!("this server knows {} only by its old name, in upper case", code(name));
                return Some(respelt(draft(message).effect(SKIPS), entry, old_name, level));
            }
            Fault::UnknownName if name.eq_ignore_ascii_case("soulbind") => {
                return Some(unknown().effect(SKIPS).help("Items are soulbound unless their file says `soulbound: false`."));
            }
            Fault::UnknownName => unknown().effect(SKIPS).level_if(cx.setup.minecrafts.is_newer_than_tables(), Warning),
            Fault::UnknownId(id) if known::is_marker(id) => {
                return Some(unknown().disables_item().help("From 10.9, roles come from a `consumable` section, and books are ENCHANTED_BOOK."));
            }
            Fault::UnknownId(id) if id.starts_with(OWN_PREFIX) && !cx.setup.saw_enchantments_folder => unknown()
                .level(Warning)
                .effect("The server disables this item, unless a file in its enchantments folder defines the id."),
            Fault::UnknownId(_) => unknown().disables_item(),
            _ => return None,
        };
        let draft = draft.help(
            "If another plugin provides it, list it under `extra-enchantments` in .em-items.yml.",
        );
        Some(match (meant_entry(cx, &entry.text), names(cx).nearest(name)) {
            (None, Some(near)) if near.name != name => draft.did_you_mean(&near.name),
            (meant, _) => draft.offer_text(entry, meant),
        })
    }),
};

/// The old name works in every release.
fn respelt(draft: Draft, entry: &Scalar, old_name: &str, level: &str) -> Draft {
    draft.offer_text(entry, Some(Meant { value: format!("{old_name},{level}"), is_certain: true }))
}

static DUPLICATE: Rule = Rule {
    name: "duplicate-enchantment",
    level: Error,
    summary: "An enchantment is listed twice.",
    explanation: "Levels do not add: the last entry wins, also where one uses an old name. The same level \
        twice gives a note. From 10.9 a repeated custom id, or more than 64 of them, disables the item.",
    example: Example::item(
        "enchantments:\n- SHARPNESS,3\n- DAMAGE_ALL,5",
        "enchantments:\n- SHARPNESS,5",
    ),
    check: Check::Fact(|_, fact| match fault(fact)? {
        (entry, &Fault::Repeated { other, disables, same_level }) => Some(
            Draft::new(entry.span, "this enchantment is already in the list")
                .about(&entry.text)
                .label("listed again")
                .also(other, "first listed here")
                .effect(if disables { DISABLES } else { "The server keeps only the last level." })
                .help("Keep one entry.")
                .level_if(same_level && !disables, Note),
        ),
        (entry, Fault::TooManyCustom) => Some(
            Draft::new(
                entry.span,
                format!("an item can have at most {MOST_CUSTOM} custom enchantments"),
            )
            .disables_item(),
        ),
        _ => None,
    }),
};

static SWITCHED_OFF: Rule = Rule {
    name: "enchantment-switched-off",
    level: Note,
    summary: "The enchantment is switched off on this server.",
    explanation: "A Minecraft enchantment with isEnabled: false in its file is left off every item; Mending \
        is off by default. From 10.9, a custom enchantment that is off disables the item, which is an error.",
    example: Example::item("enchantments:\n- MENDING,1", "enchantments:\n- UNBREAKING,3"),
    check: Check::Fact(|cx, fact| {
        let (entry, Fault::SwitchedOff { id, disables }) = fault(fact)? else { return None };
        let draft =
            Draft::new(entry.span, format!("{} is switched off on this server", display_name(id)))
                .about(id)
                .help(format!(
                    "To use it, write `isEnabled: true` in enchantments/{}.yml.",
                    known::file_stem(id, cx.release)
                ));
        Some(if *disables {
            draft.level(Error).disables_item()
        } else {
            draft.effect("The server leaves it off the item.").said_once()
        })
    }),
};

static NO_EFFECT: Rule = Rule {
    name: "enchantment-has-no-effect",
    level: Note,
    summary: "An enchantment entry does nothing.",
    explanation: "Levels start at 1, and staves and wands lose Punch. A custom entry below level 1 disables \
        the item from 10.9 on, so `em-items migrate` removes it.",
    example: Example::item("enchantments:\n- SHARPNESS,0", "enchantments:\n- SHARPNESS,1"),
    check: Check::Fact(|_, fact| {
        let (entry, fault) = fault(fact)?;
        let message = match fault {
            Fault::LevelBelowOne => "a level below 1 does nothing",
            Fault::PunchOnMagicWeapon => "staves and wands lose Punch",
            _ => return None,
        };
        Some(
            Draft::new(entry.span, message)
                .about(&entry.text)
                .effect("The item works as if the entry were not there.")
                .help("Remove it."),
        )
    }),
};
