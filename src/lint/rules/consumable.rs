//! Rules about the `consumable` section, which makes an item a scroll, scrap or ticket.

use super::prelude::*;
use crate::engine::ScrapTier;
use crate::game::kinds::item::{CONSUMABLE_FIELDS, CONSUMABLE_TYPES};
use crate::game::{formatting, materials};
use crate::lint::edits::{self, indentation};
use crate::lint::meaning::{cleaned, meant_whole_number, why_text};
use crate::lint::nearest;
use crate::lint::suggest::Suggestion;
use crate::lint::wording::{one_of, with_article};
use crate::server::fact::{ConsumableFault as Fault, Pair, Shape};
use crate::server::item::{Item, Role};
use crate::yaml::{Edit, Span, Style};

pub(super) const RULES: &[&Rule] = &[
    &NOT_A_SECTION,
    &NOT_INDENTED,
    &UNKNOWN_FIELD,
    &BAD_TYPE,
    &TIER_NOT_ALLOWED,
    &TIER_MISSING,
    &TIER_INVALID,
    &LOOKS_LIKE_CONSUMABLE,
];

fn fault(fact: &Fact) -> Option<&Fault> {
    if let Fact::Consumable(fault) = fact { Some(fault) } else { None }
}

fn nearest_type(written: &str) -> Option<Suggestion> {
    let lower = cleaned(written).to_lowercase();
    let by_word =
        [("unbind", 0), ("scroll", 0), ("scrap", 1), ("repair", 1), ("lucky", 2), ("ticket", 2)];
    let by_word = by_word
        .into_iter()
        .find(|(word, _)| lower.contains(word))
        .map(|(_, at)| CONSUMABLE_TYPES[at]);
    nearest(by_word.unwrap_or(written), CONSUMABLE_TYPES)
}

static NOT_A_SECTION: Rule = Rule {
    name: "consumable-not-a-section",
    level: Error,
    summary: "consumable holds a value or a list instead of type and tier.",
    explanation: "It is a section with indented keys. For a plain item leave it out; false does not mean none.",
    example: Example::item(
        "material: PAPER\nconsumable: unbind",
        "material: PAPER\nconsumable:\n  type: unbind",
    ),
    check: Check::Fact(not_a_section),
};

fn not_a_section(cx: &Context<'_>, fact: &Fact) -> Option<Draft> {
    let Fault::NotASection(pair) = fault(fact)? else { return None };
    let (source, value) = (cx.source, &pair.value);
    let written = source.slice(value.span);
    if written.starts_with("type:") && source.before(value.span.start()).trim().is_empty() {
        let colon = Span::new(value.span.start() + 4, value.span.start() + 5);
        return Some(super::structure::missing_space(cx, colon).disables_item());
    }
    let draft =
        Draft::new(pair.span, "`consumable` must be a section with a `type`").disables_item();
    Some(match (pair.shape, nearest_type(&value.text)) {
        (Shape::Boolean, _) if value.text == "false" => draft
            .help("For a plain item, remove this line.")
            .safe_fix([edits::remove(source, pair.span)]),
        (Shape::Text, Some(near)) if value.style != Style::PlainInBrackets => {
            let line = format!("  type: {}", near.name);
            let help = format!("Write {} on the next line, indented.", code(line.trim()));
            draft.help(help).fix(
                near.name.eq_ignore_ascii_case(&value.text),
                edits::move_below_key(source, pair.key_span, value.span, &[line]),
            )
        }
        (Shape::List, _) => draft.help("Remove the dashes, and indent `type` by two spaces."),
        _ => draft.help(format!("Below it, indent `type:` with {}.", one_of(&CONSUMABLE_TYPES))),
    })
}

fn indent(cx: &Context<'_>, pair: &Pair) -> Edit {
    Edit::insert(pair.key_span.start() - cx.source.before(pair.key_span.start()).len(), "  ")
}

static NOT_INDENTED: Rule = Rule {
    name: "consumable-not-indented",
    level: Error,
    summary: "type and tier are not inside the consumable section.",
    explanation: "Without indentation they are unknown top-level keys and the section is empty, so the \
        item loads as an ordinary one and nothing is logged. An empty section alone gives a warning.",
    example: Example::item(
        "material: FLINT\nconsumable:\ntype: repair_scrap\ntier: 3",
        "material: FLINT\nconsumable:\n  type: repair_scrap\n  tier: 3",
    ),
    check: Check::Fact(not_indented),
};

fn not_indented(cx: &Context<'_>, fact: &Fact) -> Option<Draft> {
    let Fault::Empty { key, strays } = fault(fact)? else { return None };
    let effect = match cx.file.item()?.role {
        Some(_) => "The server ignores these lines and uses the built-in item's role.",
        None => "The item loads as an ordinary one, without a message.",
    };
    let Some((first, rest)) = strays.split_first() else {
        let draft = Draft::new((*key)?, "`consumable` is empty").level(Warning).effect(effect);
        return Some(
            draft.help(format!("Below it, indent `type:` with {}.", one_of(&CONSUMABLE_TYPES))),
        );
    };
    let draft = Draft::new(first.span, format!("{} is not inside `consumable`", code(&first.key)))
        .label("not indented")
        .effect(effect);
    let draft = rest.iter().fold(draft, |draft, pair| draft.also(pair.span, "not indented"));
    let line = |span: Span| cx.source.line_number(span.start());
    let indents = strays.iter().map(|pair| indent(cx, pair));
    Some(match key {
        Some(key) => draft
            .also(*key, "this is empty")
            .help("Indent by two spaces.")
            .fix(line(*key) + 1 == line(first.span), indents),
        None => {
            let start = indent(cx, first);
            let heading = format!(
                "{}consumable:{}  ",
                indentation(cx.source, first.span.start()),
                cx.source.newline()
            );
            draft
                .help("Write `consumable:` above, and indent by two spaces.")
                .guess([Edit::replace(start.span, heading)].into_iter().chain(indents.skip(1)))
        }
    })
}

static UNKNOWN_FIELD: Rule = Rule {
    name: "consumable-unknown-field",
    level: Error,
    summary: "consumable has a key other than type and tier.",
    explanation: "Unlike at the top level, an unknown key here disables the item. Keys are case-sensitive.",
    example: Example::item(
        "consumable:\n  type: repair_scrap\n  teir: 3",
        "consumable:\n  type: repair_scrap\n  tier: 3",
    ),
    check: Check::Fact(unknown_field),
};

fn unknown_field(cx: &Context<'_>, fact: &Fact) -> Option<Draft> {
    let Fault::UnknownField(pair) = fault(fact)? else { return None };
    let is_top_level_key = cx.kind().key(&pair.key).is_some();
    let help = if is_top_level_key {
        "It belongs at the top level, without indentation."
    } else {
        "Only `type` and `tier` belong here."
    };
    let near = nearest(&pair.key, CONSUMABLE_FIELDS).filter(|_| !is_top_level_key);
    let draft = Draft::new(pair.key_span, format!("`consumable` has no key {}", code(&pair.key)))
        .about(&pair.key);
    Some(
        draft
            .label("unknown key")
            .disables_item()
            .help(help)
            .suggest(&pair.key, near, |name| Edit::replace(pair.key_span, name)),
    )
}

static BAD_TYPE: Rule = Rule {
    name: "consumable-type-invalid",
    level: Error,
    summary: "consumable.type is missing or unknown.",
    explanation: "The types are unbind, repair_scrap and lucky_ticket, in any case. Books have no \
        consumable section.",
    example: Example::item(
        "consumable:\n  type: lucky ticket",
        "consumable:\n  type: lucky_ticket",
    ),
    check: Check::Fact(bad_type),
};

fn bad_type(_: &Context<'_>, fact: &Fact) -> Option<Draft> {
    let draft = |span, message: String| {
        Draft::new(span, message)
            .disables_item()
            .help(format!("Set `type` to {}.", one_of(&CONSUMABLE_TYPES)))
    };
    match fault(fact)? {
        Fault::TypeMissing(key) => Some(draft(*key, "`consumable` has no `type`".to_owned())),
        Fault::TypeUnknown(Pair { value, .. }) => Some(
            draft(value.span, format!("{} is not a consumable type", code(&value.text)))
                .label("unknown type")
                .suggest(&value.text, nearest_type(&value.text), |name| value.rewritten(name)),
        ),
        _ => None,
    }
}

static TIER_NOT_ALLOWED: Rule = Rule {
    name: "consumable-tier-not-allowed",
    level: Error,
    summary: "An unbind scroll or lucky ticket has a tier.",
    explanation: "Only repair_scrap has a tier. Any tier on the other types, even 0, disables the item.",
    example: Example::item(
        "material: PAPER\nconsumable:\n  type: lucky_ticket\n  tier: 2",
        "material: PAPER\nconsumable:\n  type: lucky_ticket",
    ),
    check: Check::Fact(tier_not_allowed),
};

fn tier_not_allowed(cx: &Context<'_>, fact: &Fact) -> Option<Draft> {
    let Fault::TierNotAllowed { role, kind, tier } = fault(fact)? else { return None };
    let message = format!("{} cannot have a tier", with_article(&role.to_string()));
    let Some(tier) = tier else {
        let draft = Draft::new(*kind, message).label("this type takes no tier").disables_item();
        return Some(draft.help(
            "A file with this name inherits the tier of the built-in scrap. Use another file name.",
        ));
    };
    Some(
        Draft::new(tier.span, message)
            .label("remove this line")
            .also(*kind, "this type takes no tier")
            .disables_item()
            .help("Only repair_scrap has a tier (1 to 5).")
            .safe_fix([edits::remove(cx.source, tier.span)]),
    )
}

static TIER_MISSING: Rule = Rule {
    name: "consumable-tier-missing",
    level: Error,
    summary: "Repair scrap has no tier.",
    explanation: "The tier, from 1 to 5, stands beside type inside the section. One scrap restores 100 \
        durability for each tier.",
    example: Example::item(
        "consumable:\n  type: repair_scrap\ntier: 3",
        "consumable:\n  type: repair_scrap\n  tier: 3",
    ),
    check: Check::Fact(tier_missing),
};

fn tier_missing(cx: &Context<'_>, fact: &Fact) -> Option<Draft> {
    let Fault::TierMissing { kind, stray } = fault(fact)? else { return None };
    let draft = Draft::new(*kind, "repair scrap needs a tier")
        .label("this type needs a tier")
        .disables_item();
    let Some(stray) = stray else {
        return Some(draft.help("Add `tier: 1` (up to 5) below `type`."));
    };
    let spaces = Span::new(indent(cx, stray).span.start(), stray.key_span.start());
    let follows = cx.source.line_number(kind.start()) + 1 == cx.source.line_number(spaces.start());
    let edit = follows.then(|| Edit::replace(spaces, indentation(cx.source, kind.start())));
    Some(
        draft
            .also(stray.span, "this is outside the section")
            .help("Indent `tier` as far as `type`.")
            .safe_fix(edit),
    )
}

static TIER_INVALID: Rule = Rule {
    name: "consumable-tier-invalid",
    level: Error,
    summary: "The tier of repair scrap is not a whole number from 1 to 5.",
    explanation: "It must be typed as a whole number, so '3' and 3.0 disable the item too.",
    example: Example::item(
        "consumable:\n  type: repair_scrap\n  tier: '3'",
        "consumable:\n  type: repair_scrap\n  tier: 3",
    ),
    check: Check::Fact(tier_invalid),
};

fn tier_invalid(cx: &Context<'_>, fact: &Fact) -> Option<Draft> {
    let Fault::TierInvalid { kind, tier } = fault(fact)? else { return None };
    let is_tier = |number: i32| ScrapTier::new(number.into()).is_some();
    let meant = meant_whole_number(&tier.value.text).filter(|meant| is_tier(meant.value));
    let label = match tier.shape {
        Shape::Integer if cx.source.slice(tier.value.span) != tier.value.text => {
            format!("read as {}", tier.value.text)
        }
        Shape::Integer => "out of range".to_owned(),
        Shape::Decimal => "a decimal point is not allowed".to_owned(),
        _ => why_text(&tier.value).to_owned(),
    };
    Some(
        Draft::new(tier.span, "the tier must be a whole number from 1 to 5")
            .label(label)
            .also(*kind, "this type needs a tier")
            .disables_item()
            .help("Write 1, 2, 3, 4 or 5, without quotes.")
            .offer("tier", &tier.value, meant),
    )
}

pub static LOOKS_LIKE_CONSUMABLE: Rule = Rule {
    name: "looks-like-consumable",
    level: Warning,
    summary: "An item is named like a scroll, scrap or ticket, but is none.",
    explanation: "A name or lore gives an item no role. From 10.9 the consumable section does; before, a \
        marker enchantment.",
    example: Example::item(
        "material: PAPER\nname: '&5Unbind Scroll'",
        "material: PAPER\nname: '&5Unbind Scroll'\nconsumable:\n  type: unbind",
    ),
    check: Check::Item(looks_like_consumable),
};

fn looks_like_consumable(cx: &Context<'_>, item: &Item) -> Option<Draft> {
    // Any other fault in the file may be why the role is missing, and is reported as that.
    if item.role.is_some() || item.built_in.is_some() || !cx.file.facts.is_empty() {
        return None;
    }
    let name = item.name.as_ref()?.to_ascii_lowercase();
    if !["unbind", "ticket", "scrap"].iter().any(|word| name.contains(word)) {
        return None;
    }
    let name = formatting::strip(&name);
    let words: Vec<&str> =
        name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let has = |word: &str| words.iter().any(|written| written.starts_with(word));
    let is_gear = materials::find(item.material(), cx.setup.minecraft)
        .is_some_and(|material| material.durability > 0);
    let role = match words.last() {
        _ if is_gear && item.at.material.is_some() => return None,
        _ if has("unbind") && has("scroll") => Role::Unbind,
        _ if has("lucky") && has("ticket") => Role::Ticket,
        last if has("scrap") && (last == Some(&"scrap") || has("repair") || has("elite")) => {
            Role::Scrap(1)
        }
        _ => return None,
    };
    if role == Role::Scrap(1) && (!cx.era.has_scrap() || name.trim() == "netherite scrap") {
        return None;
    }
    let (what, service) = match role {
        Role::Unbind => ("an unbind scroll", "unbinder"),
        Role::Ticket => ("a lucky ticket", "enchanter"),
        Role::Scrap(_) => ("repair scrap", "repairman"),
    };
    let lines: Vec<String> = role.lines(cx.era).iter().map(|line| code(line.trim())).collect();
    Some(
        Draft::new(item.at.name?, format!("this item only looks like {what}"))
            .label("a name gives no role")
            .effect(format!("The {service} does not take it."))
            .help(format!("Add {}, and below it {}.", lines[0], lines[1..].join(" and "))),
    )
}
