//! Rules about keys that are not read, and values of the wrong kind.

use super::prelude::*;
use crate::game::keys::{self, ITEM_KEYS, ItemValue, SETTING_KEYS, SettingValue};
use crate::lint::edits::move_below_key;
use crate::lint::meaning::{
    Meant, meant_chance, meant_number, meant_switch, meant_whole_number, why_text,
};
use crate::lint::nearest;
use crate::lint::rule::DISABLES;
use crate::lint::suggest::Names;
use crate::lint::wording::one_of;
use crate::server::Kind;
use crate::server::fact::{Pair, SettingFault, Shape};
use crate::yaml::{Edit, Scalar, Span, Style, is_false_space, quote};

pub(super) const RULES: &[&Rule] = &[
    &UNKNOWN_KEY,
    &RETIRED_KEY,
    &NOT_A_BOOLEAN,
    &NOT_A_NUMBER,
    &UNKNOWN_CHOICE,
    &NOT_A_LIST,
    &LIST_ENTRY_DROPPED,
];

/// Words that people use for a key, with the key.
const SYNONYMS: [(&str, &str); 14] = [
    ("enabled", "isEnabled"),
    ("type", "itemType"),
    ("displayname", "name"),
    ("itemname", "name"),
    ("description", "lore"),
    ("enchants", "enchantments"),
    ("effects", "potionEffects"),
    ("potions", "potionEffects"),
    ("weight", "dropWeight"),
    ("itemlevel", "level"),
    ("scalable", "scalability"),
    ("soulbind", "soulbound"),
    ("custommodel", "customModelV2"),
    ("custommodeldata", "customModelV2"),
];

/// The pair, if the fact is about a key that the server does not read.
pub(super) fn ignored_key(fact: &Fact) -> Option<&Pair> {
    match fact {
        Fact::UnknownKey(pair)
        | Fact::NoKnownKey(Some(pair))
        | Fact::Setting(SettingFault::UnknownKey(pair)) => Some(pair),
        _ => None,
    }
}

static UNKNOWN_KEY: Rule = Rule {
    name: "unknown-key",
    level: Error,
    summary: "The plugin does not read this key.",
    explanation: "Keys are case-sensitive. An item file's unknown keys are ignored without a message; \
        those in SpecialItemSystems.yml are deleted. A key that resembles no real one gives a warning, \
        since it may be a remark of yours.",
    example: Example::item(
        "material: PAPER\nenchantmets:\n- UNBREAKING,1",
        "material: PAPER\nenchantments:\n- UNBREAKING,1",
    ),
    check: Check::Fact(|cx, fact| {
        let pair = ignored_key(fact).filter(|pair| {
            !matches!(fact, Fact::NoKnownKey(_)) && !pair.key.starts_with(is_false_space)
        })?;
        let draft = Draft::new(
            pair.key_span,
            format!("the server does not read the key {}", code(&pair.key)),
        )
        .about(&pair.key)
        .label("unknown key");
        let (draft, near) = match cx.file.place.kind {
            Kind::Settings(file) => {
                let near = nearest(
                    &pair.key,
                    SETTING_KEYS.iter().filter(|key| key.file == file).map(|key| key.name),
                );
                let draft = draft.effect(
                    "The server deletes it from the file, and the setting keeps its default.",
                );
                match pair.key.as_str() {
                    "criticalFailureChance" => return None,
                    "announceImportantEnchantments" => {
                        let draft = draft.effect(
                            "This key never existed, and the server deletes it from the file.",
                        );
                        return Some(
                            draft
                                .level(Warning)
                                .help("`successAnnouncement: false` switches announcements off."),
                        );
                    }
                    _ => (draft, near),
                }
            }
            _ => (draft.effect(effect_of_missing(&pair.key)), nearest_item_key(&pair.key)),
        };
        let draft =
            draft.level_if(near.is_none(), Warning).help("Remove it, or put `#` before it.");
        let is_plain = cx.source.slice(pair.key_span) == pair.key;
        let near = near.map(|near| crate::lint::suggest::Suggestion {
            is_only: near.is_only && is_plain,
            ..near
        });
        Some(draft.suggest(&pair.key, near, |name| Edit::replace(pair.key_span, name)))
    }),
};

pub(super) fn nearest_item_key(written: &str) -> Option<crate::lint::suggest::Suggestion> {
    static KEYS: std::sync::LazyLock<Names> = std::sync::LazyLock::new(|| {
        Names::new(
            ITEM_KEYS.iter().filter(|key| key.value != ItemValue::Retired).map(|key| key.name),
        )
    });
    let letters = written.to_lowercase().replace(['_', '-', ' '], "");
    let synonym = SYNONYMS.iter().find(|(word, _)| *word == letters);
    KEYS.nearest(synonym.map_or(written, |(_, key)| key))
}

fn effect_of_missing(written: &str) -> &'static str {
    match nearest_item_key(written).as_ref().map(|near| near.name.as_str()) {
        Some("material") => {
            "It is ignored without a message, and an item without `material` is a wooden sword."
        }
        Some("consumable") => {
            "It is ignored without a message, so the item is no scroll, scrap or ticket."
        }
        Some("itemType") => {
            "It is ignored without a message, and an item without `itemType` is sold and drops at random."
        }
        _ => "It is ignored without a message.",
    }
}

static RETIRED_KEY: Rule = Rule {
    name: "retired-key",
    level: Warning,
    summary: "The plugin used to read this key, and no longer does.",
    explanation: "customModelID gave way to customModelV2 in 9.2. The old key held a number and the new \
        one holds a model's name, so it cannot be converted. criticalFailureChance gave way to \
        criticalFailureChanceV2.",
    example: Example::item(
        "material: PAPER\ncustomModelID: 31173",
        "material: PAPER\ncustomModelV2: mypack:scroll",
    ),
    check: Check::Fact(|_, fact| {
        let (pair, effect, help) = match fact {
            Fact::RetiredKey(pair) => (
                pair,
                "The item gets no custom model.",
                "Use `customModelV2` with a model's name, such as `mypack:sword`.",
            ),
            Fact::Setting(SettingFault::UnknownKey(pair))
                if pair.key == "criticalFailureChance" =>
            {
                (pair, "The server deletes it from the file.", "Use `criticalFailureChanceV2`.")
            }
            _ => return None,
        };
        Some(
            Draft::new(pair.key_span, format!("{} is no longer read", code(&pair.key)))
                .about(&pair.key)
                .label("retired")
                .effect(effect)
                .help(help),
        )
    }),
};

static NOT_A_BOOLEAN: Rule = Rule {
    name: "not-a-boolean",
    level: Error,
    summary: "A switch is neither true nor false.",
    explanation: "Only true, false, yes, no, on and off without quotes count. In item and enchantment \
        files anything else is false, even 'true'; in settings it is the default. Nothing is logged. \
        It is a warning if the result happens to be what was meant.",
    example: Example::item(
        "isEnabled: 'true'\nmaterial: PAPER",
        "isEnabled: true\nmaterial: PAPER",
    ),
    check: Check::Fact(|cx, fact| {
        let Fact::NotABoolean { pair, used } = fact else { return None };
        let effect = match pair.key.as_str() {
            "isEnabled" if cx.is_item() => format!("It counts as false. {DISABLES}"),
            "soulbound" => "It counts as false, so players can trade the item.".to_owned(),
            _ => format!("The server uses {used}, without a message."),
        };
        let meant = meant_switch(&pair.value.text);
        let is_as_meant = meant.as_ref().is_some_and(|meant| meant.value == *used);
        Some(
            Draft::new(pair.value.span, format!("{} must be true or false", code(&pair.key)))
                .about(&pair.key)
                .label(why_text(&pair.value))
                .effect(effect)
                .level_if(is_as_meant && !(cx.is_item() && pair.key == "isEnabled"), Warning)
                .help("Write `true` or `false`, without quotes.")
                .offer(&pair.key, &pair.value, meant),
        )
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
        let text = if is_text { &pair.value.text } else { written };
        let meant = match keys::setting_key(&pair.key).map(|key| key.value) {
            Some(SettingValue::Chance(_)) => meant_chance(text),
            _ if matches!(cx.file.place.kind, Kind::Settings(_)) => meant_number(text),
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
                .effect(format!(
                    "The server uses {used} for {}, without a message.",
                    code(&pair.key)
                ))
                .level_if(meant.as_ref().is_some_and(|meant| meant.value == *used), Warning)
                .help(format!("Write a plain number, such as {used}."))
                .offer(&pair.key, &pair.value, meant),
        )
    }),
};

static UNKNOWN_CHOICE: Rule = Rule {
    name: "unknown-choice",
    level: Error,
    summary: "itemType, scalability or weaponType has a value that does not exist.",
    explanation: "The item loads with the default. For itemType that is CUSTOM, so a misspelt UNIQUE \
        puts a boss's prize in the shop and among the random drops.",
    example: Example::item("material: BOW\nitemType: uniqe", "material: BOW\nitemType: DROPPABLE"),
    check: Check::Fact(|_, fact| {
        let Fact::UnknownChoice { pair, choices } = fact else { return None };
        let written = &pair.value.text;
        let effect = match pair.key.as_str() {
            "itemType" => {
                "The server uses CUSTOM, so the item is sold in the shop and drops at random."
            }
            "scalability" => {
                "The server uses SCALABLE, so a drop has half of the Minecraft enchantment levels."
            }
            _ => "The server ignores it.",
        };
        let is_newer =
            pair.key == "itemType" && keys::ITEM_TYPES.contains(&written.to_uppercase().as_str());
        let other_version = if is_newer {
            " This one needs a newer plugin; if you run one, name it with `--elitemobs`."
        } else {
            ""
        };
        Some(
            Draft::new(
                pair.value.span,
                format!("{} is not a value of {}", code(written), code(&pair.key)),
            )
            .about(&pair.key)
            .effect(effect)
            .help(format!("Use {}.{other_version}", one_of(choices)))
            .suggest(written, nearest(written, choices.iter().copied()), |name| {
                pair.value.rewritten(name)
            }),
        )
    }),
};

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

static NOT_A_LIST: Rule = Rule {
    name: "not-a-list",
    level: Error,
    summary: "lore, enchantments, potionEffects or a loot table is not a list.",
    explanation: "Each entry stands on its own line after a dash and a space, even if there is only one. \
        Anything else counts as an empty list.",
    example: Example::item("lore: '&7Cuts rope.'", "lore:\n- '&7Cuts rope.'"),
    check: Check::Fact(|cx, fact| {
        let Fact::NotAList { pair, fields } = fact else { return None };
        let (source, value) = (cx.source, &pair.value);
        let lost = match pair.key.as_str() {
            "lore" => "The item has no lore",
            "enchantments" => "The item has no enchantments",
            "potionEffects" => "The item has no potion effects",
            _ => "Nothing in it is ever given",
        };
        let effect = format!("{lost}, because the server reads this as an empty list.");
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

static LIST_ENTRY_DROPPED: Rule = Rule {
    name: "list-entry-dropped",
    level: Error,
    summary: "A list entry is not text, so the server drops it.",
    explanation: "A colon and a space turn an entry into a mapping, and a dash alone is no entry at all. \
        Neither is logged. A bare dash gives a warning in lore, and a note elsewhere.",
    example: Example::item("enchantments:\n- SHARPNESS: 5", "enchantments:\n- SHARPNESS,5"),
    check: Check::Fact(|cx, fact| {
        let Fact::EntryDropped { list, entry, shape, fields } = fact else { return None };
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
                let is_line = *list == "lore"
                    && !written.contains(['\n', '\r'])
                    && !written.starts_with("- ");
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
