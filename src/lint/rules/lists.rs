//! Rules about lists that the server reads as empty, or with an entry less.

use super::prelude::*;
use crate::lint::edits::move_below_key;
use crate::lint::meaning::Meant;
use crate::server::fact::{Pair, Shape};
use crate::yaml::{Edit, Scalar, Span, Style, quote};

/// A `key: value` pair as the list entry that it was meant to be, unquoted.
fn entry_from_pair(cx: &Context<'_>, list: &str, pair: &Pair) -> Option<String> {
    let (key, value) = (&pair.key, &pair.value.text);
    let written = cx.source.slice(pair.span.to(Span::at(pair.value.span.end())));
    if !pair.shape.is_scalar() || written.contains(['\n', '\r']) {
        return None;
    }
    match list {
        "lore" if pair.value.is_quoted() || written.starts_with(['\'', '"']) => {
            Some(format!("{key}: {value}"))
        }
        "lore" => Some(written.to_owned()),
        _ if pair.shape == Shape::Null => Some(key.clone()),
        // `elitemobs: drilling,1` has a stray space; `SHARPNESS: 5` has a colon for a comma.
        "enchantments" if value.contains(',') => Some(format!("{key}:{value}")),
        "potionEffects" if key == "minecraft" => Some(value.clone()),
        "enchantments" | "potionEffects" => Some(format!("{key},{value}")),
        _ => None,
    }
}

pub static NOT_A_LIST: Rule = Rule {
    name: "not-a-list",
    level: Error,
    summary: "lore, enchantments, potionEffects or a loot table is not a list.",
    explanation: "Each entry stands on its own line after a dash and a space, even if there is only one. \
        Anything else counts as an empty list.",
    example: Example::item("lore: '&7Cuts rope.'", "lore:\n- '&7Cuts rope.'"),
    check: Check::Fact(|cx, fact| {
        let Fact::NotAList { pair, fields } = fact else { return None };
        let (source, value) = (cx.source, &pair.value);
        let effect = pair.if_lost().unwrap_or(
            "Nothing in it is ever given, because the server reads this as an empty list.",
        );
        let written = source.slice(value.span);
        let starts_line = source.before(value.span.start()).trim().is_empty();
        if pair.shape == Shape::Text && written.starts_with('-') && starts_line {
            let dash = Span::new(value.span.start(), value.span.start() + 1);
            return Some(
                super::structure::missing_space(source, dash).about(&pair.key).effect(effect),
            );
        }
        let draft = Draft::new(pair.span, format!("{} must be a list", code(&pair.key)))
            .about(&pair.key)
            .effect(effect);
        let as_entry = |field: &Pair| {
            Some(Edit::replace(
                field.span,
                format!("- {}", quote::plain_or_quoted(&entry_from_pair(cx, &pair.key, field)?)),
            ))
        };
        let edits = match (pair.shape, value.style) {
            (Shape::Map, Style::Block) => {
                fields.iter().map(as_entry).collect::<Option<_>>().unwrap_or_default()
            }
            (Shape::Map, _) | (_, Style::Block | Style::PlainInBrackets) => Vec::new(),
            _ if written.contains(['\n', '\r']) => Vec::new(),
            // What YAML took for an anchor is part of the text, and would stay behind.
            _ if source.before(value.span.start()).contains('&') => Vec::new(),
            _ if starts_line => vec![Edit::insert(value.span.start(), "- ")],
            _ => move_below_key(source, pair.key_span, value.span, &[format!("- {written}")]),
        };
        let first = edits.iter().map(|edit| edit.text.trim()).find(|text| text.len() > 1);
        let example = first.map_or(String::new(), |first| format!(", as in {}", code(first)));
        let is_certain = pair.shape == Shape::Map
            || (pair.shape == Shape::Text && (pair.key == "lore" || !written.contains(' ')));
        Some(
            draft
                .help(format!("Put each entry on a line of its own after a dash{example}."))
                .fix(is_certain, edits),
        )
    }),
};

pub static LIST_ENTRY_DROPPED: Rule = Rule {
    name: "list-entry-dropped",
    level: Error,
    summary: "A list entry is not text, so the server drops it.",
    explanation: "A colon and a space turn an entry into a mapping, and a dash alone is no entry at all. \
        Neither is logged. A bare dash gives a warning in lore, and a note elsewhere.",
    example: Example::item("enchantments:\n- SHARPNESS: 5", "enchantments:\n- SHARPNESS,5"),
    check: Check::Fact(|cx, fact| {
        let Fact::EntryDropped { list, entry, shape, fields } = fact else { return None };
        let list = list.name;
        let draft = |message: &str| {
            Draft::new(entry.span, message)
                .about(&entry.text)
                .effect("The server drops this entry without a message.")
        };
        let written = cx.source.slice(entry.span);
        let (draft, meant) = match (shape, &fields[..]) {
            (Shape::Null, _) if written.is_empty() => {
                return Some(empty_entry(draft("this entry is empty"), list, entry));
            }
            (Shape::Map, [field]) if entry.style == Style::Block => (
                draft("a colon makes this entry a mapping, not text").label("read as `key: value`"),
                entry_from_pair(cx, list, field),
            ),
            _ => {
                let is_line =
                    list == "lore" && !written.contains(['\n', '\r']) && !written.starts_with("- ");
                (draft("this entry is not read as text"), is_line.then(|| written.to_owned()))
            }
        };
        let plain = Scalar { style: Style::Plain, ..entry.clone() };
        let draft = draft.help("Write it as one line of text, in quotes.");
        Some(draft.offer_text(
            &Scalar { text: String::new(), ..plain },
            meant.map(|value| Meant { value, is_certain: true }),
        ))
    }),
};

fn empty_entry(draft: Draft, list: &str, entry: &Scalar) -> Draft {
    let dash =
        Draft { span: Span::new(entry.span.start().saturating_sub(1), entry.span.end()), ..draft };
    if list == "lore" {
        dash.level(Warning)
            .help("For an empty line, write `- ''`.")
            .safe_fix([Edit::insert(entry.span.end(), " ''")])
    } else {
        dash.level(Note).help("Remove the dash.")
    }
}
