//! A parsed file's keys and texts by their place, each with what its key table wants there.

use std::sync::OnceLock;

use crate::game::kinds::{Key, Kind, Syntax, Type};
use crate::yaml::{Document, Map, Node, Span, Style, Value};

/// What a key table says that a value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wanted {
    /// Text that players see.
    Prose,
    /// A list of such lines.
    Lines,
    /// Any text, such as a command.
    Text,
    /// Text in a form that the plugin takes apart, such as a name or a loot entry.
    Formal,
    /// A number, a switch, a section or another list.
    NoText,
    /// The table does not say.
    Unknown,
}

impl Wanted {
    fn of(value: Option<Type>) -> Wanted {
        match value {
            None | Some(Type::Special(Syntax::Unchecked)) => Wanted::Unknown,
            Some(Type::Prose | Type::Special(Syntax::Announcement)) => Wanted::Prose,
            Some(Type::List(Type::Prose)) => Wanted::Lines,
            Some(Type::Text) => Wanted::Text,
            Some(Type::Switch | Type::Integer | Type::Number | Type::Chance) => Wanted::NoText,
            Some(Type::List(_) | Type::Section(_)) => Wanted::NoText,
            Some(_) => Wanted::Formal,
        }
    }
}

pub(super) struct Text<'a> {
    pub span: Span,
    pub text: &'a str,
    pub wanted: Wanted,
    /// The list that it is an entry of is written in this way.
    pub list: Option<Style>,
}

/// Both lists are in the order of the file.
#[derive(Default)]
pub(super) struct Outline<'a> {
    texts: Vec<Text<'a>>,
    /// Each with whether it has a value.
    keys: Vec<(Span, bool)>,
}

/// The keys that a value of this type may have, or each of its entries.
fn rows_in(value: Type) -> &'static [Key] {
    value.element().or(value.named()).unwrap_or(value).keys()
}

/// What a mapping of this type holds under a key.
fn type_under(section: Type, key: &str) -> Option<Type> {
    let is_its_row = |row: &&Key| {
        row.name == key || (section.ignores_case() && row.name.eq_ignore_ascii_case(key))
    };
    section.named().or_else(|| Some(section.keys().iter().find(is_its_row)?.value))
}

impl<'a> Outline<'a> {
    pub fn of(document: &'a Document, kind: Kind) -> Outline<'a> {
        let mut outline = Outline::default();
        outline.add_map(&document.root, Some(Type::Section(kind.keys())));
        outline.texts.sort_by_key(|text| text.span);
        outline.keys.sort_unstable();
        outline
    }

    fn add_map(&mut self, map: &'a Map, wanted: Option<Type>) {
        for entry in &map.entries {
            self.keys.push((entry.key_span, !entry.node.is_null()));
            let wanted = wanted.and_then(|section| type_under(section, &entry.key));
            self.add_node(&entry.node, wanted, None);
        }
    }

    fn add_node(&mut self, node: &'a Node, wanted: Option<Type>, list: Option<Style>) {
        match &node.value {
            Value::Map(map) => self.add_map(map, wanted),
            Value::List(entries) => {
                let element = wanted.and_then(Type::element);
                entries.iter().for_each(|entry| self.add_node(entry, element, Some(node.style)));
            }
            Value::Text(text) => {
                self.texts.push(Text { span: node.span, text, wanted: Wanted::of(wanted), list });
            }
            _ => {}
        }
    }

    /// The text that shares a character with the span, or has it inside; the last of several.
    pub fn text_at(&self, span: Span) -> Option<&Text<'a>> {
        let started = self.texts.partition_point(|text| text.span.start() < span.end());
        self.texts[..started].last().filter(|text| text.span.end() > span.start())
    }

    fn keys_in(&self, span: Span) -> impl Iterator<Item = &(Span, bool)> {
        let first = self.keys.partition_point(|(key, _)| key.start() < span.start());
        self.keys[first..].iter().take_while(move |(key, _)| key.start() < span.end())
    }

    pub fn has_key_in(&self, span: Span) -> bool {
        self.keys_in(span).next().is_some()
    }

    pub fn has_empty_key_in(&self, span: Span) -> bool {
        self.keys_in(span).any(|(_, has_value)| !has_value)
    }
}

/// The rows of a kind's table at every depth, the top level first.
fn all_rows(kind: Kind) -> &'static [&'static Key] {
    static ROWS: [OnceLock<Vec<&'static Key>>; Kind::ALL.len() + 1] =
        [const { OnceLock::new() }; Kind::ALL.len() + 1];
    ROWS[kind as usize].get_or_init(|| {
        let mut rows: Vec<&Key> = kind.keys().iter().collect();
        let mut next = 0;
        // Sections may hold one another.
        while let Some(row) = rows.get(next) {
            for inner in rows_in(row.value) {
                if !rows.iter().any(|known| std::ptr::eq(*known, inner)) {
                    rows.push(inner);
                }
            }
            next += 1;
        }
        rows
    })
}

/// The row of this name, in whichever section.
pub(in crate::lint) fn row_anywhere(kind: Kind, name: &str) -> Option<&'static Key> {
    all_rows(kind).iter().copied().find(|row| row.name == name)
}

/// Whether the word is a key of this kind of file, or has one stuck to its end.
pub(super) fn names_key(kind: Kind, word: &str) -> bool {
    const SHORTEST_AT_END: usize = 4;
    let mut names = all_rows(kind).iter().map(|row| row.name);
    names.any(|name| word == name || (name.len() >= SHORTEST_AT_END && word.ends_with(name)))
}

/// Whether the word is a top-level key in any case, or a long one with one letter wrong.
pub(super) fn resembles_key(kind: Kind, word: &str) -> bool {
    const SHORTEST_WITH_SLIP: usize = 8;
    let is_near = |name: &str| {
        let may_slip = name.len() >= SHORTEST_WITH_SLIP && name.len().abs_diff(word.len()) <= 1;
        name.eq_ignore_ascii_case(word) || (may_slip && strsim::osa_distance(name, word) == 1)
    };
    kind.keys().iter().any(|key| is_near(key.name))
}
