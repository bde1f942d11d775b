//! Rules about lists that the server reads as empty, or with an entry less.

use super::prelude::*;
use crate::game::kinds::{Key, Loss, Syntax, Type};
use crate::lint::edits::move_below_key;
use crate::lint::meaning::Meant;
use crate::server::fact::{Pair, Shape};
use crate::yaml::{Edit, Scalar, Source, Span, Style, quote};

/// What people write for a list that they want empty.
const PLACEHOLDERS: [&str; 8] = ["none", "nothing", "empty", "null", "nil", "n/a", "na", "default"];

/// What people write for a list that they want to match everything.
const WILDCARDS: [&str; 6] = ["all", "any", "every", "everything", "always", "both"];

fn element_of(list: Option<&Key>) -> Type {
    list.and_then(|row| row.value.element()).unwrap_or(Type::Special(Syntax::Unchecked))
}

/// Whether an entry is a sentence or a command, in which a colon or a space means nothing.
fn is_free_text(element: Type) -> bool {
    matches!(element, Type::Prose | Type::Text)
}

/// Whether commas separate the parts of one entry.
fn has_commas(element: Type) -> bool {
    use Syntax::{ArenaPoint, BlockState, DamageModifier, Location, SpawnLocation};
    matches!(
        element,
        Type::Loot
            | Type::Special(Syntax::EnchantmentEntry | Syntax::PotionEffectEntry)
            | Type::Special(ArenaPoint | BlockState | DamageModifier | Location | SpawnLocation)
    )
}

/// A `key: value` pair as the list entry that it was meant to be, unquoted.
fn entry_from_pair(cx: &Context<'_>, element: Type, pair: &Pair) -> Option<String> {
    let (key, value) = (&pair.key, &pair.value.text);
    let written = cx.source.slice(pair.span.to(Span::at(pair.value.span.end())));
    if !pair.shape.is_scalar() || written.contains(['\n', '\r']) {
        return None;
    }
    match element {
        Type::Prose | Type::Text if written.starts_with(['\'', '"']) => {
            Some(format!("{key}: {value}"))
        }
        Type::Prose | Type::Text => Some(written.to_owned()),
        _ if pair.shape == Shape::Null => Some(key.clone()),
        // `elitemobs: drilling,1` has a stray space; `SHARPNESS: 5` has a colon for a comma.
        Type::Special(Syntax::EnchantmentEntry) if value.contains(',') => {
            Some(format!("{key}:{value}"))
        }
        Type::Special(Syntax::PotionEffectEntry) if key == "minecraft" => Some(value.clone()),
        Type::Special(Syntax::EnchantmentEntry | Syntax::PotionEffectEntry) => {
            Some(format!("{key},{value}"))
        }
        _ => None,
    }
}

pub static NOT_A_LIST: Rule = Rule {
    name: "not-a-list",
    level: Error,
    summary: "A key that takes a list has something else.",
    explanation: "Each entry stands on its own line after a dash and a space, even if there is only one. \
        Anything else counts as an empty list, or fails the file. Outside items and loot tables, the \
        same mistake in many files is shown once, and --fix mends them all.",
    example: Example::item("lore: '&7Cuts rope.'", "lore:\n- '&7Cuts rope.'"),
    check: Check::Fact(not_a_list),
};

fn not_a_list(cx: &Context<'_>, fact: &Fact) -> Option<Draft> {
    let Fact::NotAList { pair, fields } = fact else { return None };
    let is_loot = matches!(element_of(pair.row), Type::Loot);
    let effect = pair.if_lost().unwrap_or(match is_loot {
        true => Loss::Other(
            "Nothing in it is ever given, because the server reads this as an empty list.",
        ),
        false => Loss::EmptyList,
    });
    let start = pair.value.span.start();
    let lacks_space = pair.shape == Shape::Text
        && cx.source.after(start).starts_with('-')
        && cx.source.before(start).trim().is_empty();
    let draft = match lacks_space {
        true => super::structure::missing_space(cx, Span::new(start, start + 1)),
        false => offer_list(cx, pair, fields),
    };
    let draft = draft.effect(effect);
    // Keys of one name differ in their effect from one kind of file to the next.
    Some(match cx.kind().is_content() && !is_loot && !lacks_space {
        true => draft.about(format!("{}/{}", cx.kind().path(), pair.key)).said_once(),
        false => draft.about(&pair.key),
    })
}

fn offer_list(cx: &Context<'_>, pair: &Pair, fields: &[Pair]) -> Draft {
    let draft = Draft::new(pair.span, format!("{} must be a list", code(&pair.key)));
    if is_placeholder(pair) {
        return draft
            .help("For an empty list, write `[]`. Otherwise put each entry on a line of its own after a dash.")
            .guess([Edit::replace(pair.value.span, "[]")]);
    }
    if lacks_only_its_dash(pair, fields) {
        return draft
            .help("Put a dash and a space before the first key of each entry, and line the other keys up with it.")
            .safe_fix(as_one_entry(cx.source, pair.value.span));
    }
    let edits = as_list(cx, pair, fields);
    let help = match edits.iter().map(|edit| edit.text.trim()).find(|text| text.len() > 1) {
        Some(first) => {
            format!("Put each entry on a line of its own after a dash, as in {}.", code(first))
        }
        None => "Put each entry on a line of its own after a dash.".to_owned(),
    };
    draft.help(help).fix(is_certainly_a_list(pair), edits)
}

fn is_placeholder(pair: &Pair) -> bool {
    let text = pair.value.text.trim();
    let is_word = PLACEHOLDERS.iter().any(|word| text.eq_ignore_ascii_case(word));
    pair.shape.is_scalar() && (is_word || matches!(text, "false" | "[]" | "{}" | "-" | ""))
}

/// Whether a mapping stands where a list of such mappings belongs.
fn lacks_only_its_dash(pair: &Pair, fields: &[Pair]) -> bool {
    let element = element_of(pair.row);
    let is_field = |field: &Pair| match element {
        Type::Loot => matches!(field.key.as_str(), "filename" | "material"),
        _ => element.keys().iter().any(|row| row.name.eq_ignore_ascii_case(&field.key)),
    };
    pair.value.style == Style::Block && !element.is_text_entry() && fields.iter().any(is_field)
}

fn as_one_entry(source: &Source, mapping: Span) -> Vec<Edit> {
    let later = source.line_number(mapping.start()) + 1..=source.line_number(mapping.end());
    let lines = later.map(|number| source.line(number)).filter(|line| !line.is_empty());
    let indents = lines.map(|line| Edit::insert(line.start(), "  "));
    [Edit::insert(mapping.start(), "- ")].into_iter().chain(indents).collect()
}

/// Whether one value is one entry, and not several that a space or a comma is meant to separate.
fn is_certainly_a_list(pair: &Pair) -> bool {
    let text = &pair.value.text;
    match (pair.shape, element_of(pair.row)) {
        // Below a list of lines, `key: value` is as likely a key that was indented by mistake.
        (Shape::Map, element) => !is_free_text(element),
        (Shape::Text, _) if text.starts_with(['[', '-']) => false,
        (Shape::Text, Type::Prose) => true,
        (Shape::Text, Type::Text) if pair.key.ends_with("Commands") => !text.contains([',', ';']),
        // No rule checks these ids, so `all` or `0-2` would quietly become one that nothing has.
        (Shape::Text, Type::Text) if may_mean_several(text) => false,
        (Shape::Text, element) if has_commas(element) => !text.contains([' ', ';']),
        (Shape::Text, _) => !text.contains([' ', ',', ';']),
        (_, Type::Text | Type::Special(Syntax::WholeText)) => text.parse::<u32>().is_ok(),
        _ => false,
    }
}

/// Whether a value may stand for every entry, or for a range or a choice of them.
fn may_mean_several(text: &str) -> bool {
    let is_name = text.starts_with(char::is_alphabetic)
        && text.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '.'));
    let is_wildcard = WILDCARDS.iter().any(|word| text.eq_ignore_ascii_case(word));
    is_wildcard || !(is_name || text.parse::<u32>().is_ok())
}

fn as_list(cx: &Context<'_>, pair: &Pair, fields: &[Pair]) -> Vec<Edit> {
    let (source, value) = (cx.source, &pair.value);
    let (before, written) = (source.before(value.span.start()), source.slice(value.span));
    let as_entry = |field: &Pair| {
        let entry = entry_from_pair(cx, element_of(pair.row), field)?;
        Some(Edit::replace(field.span, format!("- {}", quote::plain_or_quoted(&entry))))
    };
    match (pair.shape, value.style) {
        (Shape::Map, Style::Block) => {
            fields.iter().map(as_entry).collect::<Option<_>>().unwrap_or_default()
        }
        (Shape::Map, _) | (_, Style::Block | Style::PlainInBrackets) => Vec::new(),
        _ if written.contains(['\n', '\r']) => Vec::new(),
        // What YAML took for an anchor is part of the text, and would stay behind.
        _ if before.contains('&') => Vec::new(),
        _ if before.trim().is_empty() => vec![Edit::insert(value.span.start(), "- ")],
        _ => move_below_key(source, pair.key_span, value.span, &[format!("- {written}")]),
    }
}

pub static LIST_ENTRY_DROPPED: Rule = Rule {
    name: "list-entry-dropped",
    level: Error,
    summary: "A list entry is not text, so the server drops it.",
    explanation: "A colon and a space turn an entry into a mapping, and a dash alone is no entry at all. \
        Neither is logged. A bare dash gives a warning among lines that players see, and a note elsewhere.",
    example: Example::item("enchantments:\n- SHARPNESS: 5", "enchantments:\n- SHARPNESS,5"),
    check: Check::Fact(entry_dropped),
};

fn entry_dropped(cx: &Context<'_>, fact: &Fact) -> Option<Draft> {
    let Fact::EntryDropped { list, entry, shape, fields } = fact else { return None };
    let element = element_of(Some(list));
    let draft = |message: &str| {
        Draft::new(entry.span, message)
            .about(&entry.text)
            .effect("The server drops this entry without a message.")
    };
    let written = cx.source.slice(entry.span);
    let (draft, meant) = match (shape, &fields[..]) {
        (Shape::Null, _) if written.is_empty() => {
            return Some(empty_entry(cx, draft("this entry is empty"), element, entry));
        }
        (Shape::Map, [field]) if entry.style == Style::Block => (
            draft("a colon makes this entry a mapping, not text").label("read as `key: value`"),
            entry_from_pair(cx, element, field),
        ),
        _ => {
            let is_line = matches!(element, Type::Prose)
                && !written.contains(['\n', '\r'])
                && !written.starts_with("- ");
            (draft("this entry is not read as text"), is_line.then(|| written.to_owned()))
        }
    };
    let plain = Scalar { text: String::new(), style: Style::Plain, span: entry.span };
    let meant = meant.map(|value| Meant { value, is_certain: *shape != Shape::Null });
    Some(draft.help("Write it as one line of text, in quotes.").offer_text(&plain, meant))
}

fn empty_entry(cx: &Context<'_>, draft: Draft, element: Type, entry: &Scalar) -> Draft {
    let before = cx.source.text().floor_char_boundary(entry.span.start().saturating_sub(1));
    let dash = Draft { span: Span::new(before, entry.span.end()), ..draft };
    if matches!(element, Type::Prose) {
        dash.level(Warning)
            .help("For an empty line, write `- ''`.")
            .safe_fix([Edit::insert(entry.span.end(), " ''")])
    } else {
        dash.level(Note).help("Remove the dash.")
    }
}
