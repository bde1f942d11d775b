//! A parsed file's keys and texts by their place, each with what its key table wants there.

use crate::game::kinds::{Kind, Syntax, Type};
use crate::yaml::{Document, Map, Node, Span, Style, Value};

/// What a key table says that a value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TextRole {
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

impl TextRole {
    fn of(value: Option<Type>) -> TextRole {
        match value {
            None | Some(Type::Special(Syntax::Unchecked)) => TextRole::Unknown,
            Some(Type::Prose | Type::Special(Syntax::Announcement)) => TextRole::Prose,
            Some(Type::List(Type::Prose)) => TextRole::Lines,
            Some(Type::Text) => TextRole::Text,
            Some(Type::Switch | Type::Integer | Type::Number | Type::Chance) => TextRole::NoText,
            Some(Type::List(_) | Type::Section(_)) => TextRole::NoText,
            Some(_) => TextRole::Formal,
        }
    }
}

pub(super) struct TextValue<'a> {
    pub span: Span,
    pub text: &'a str,
    pub role: TextRole,
    /// The list that it is an entry of is written in this way.
    pub list: Option<Style>,
}

/// A file's texts and keys, in the order of the file.
#[derive(Default)]
pub(super) struct TextIndex<'a> {
    texts: Vec<TextValue<'a>>,
    /// Each with whether it has a value.
    keys: Vec<(Span, bool)>,
}

impl<'a> TextIndex<'a> {
    pub fn of(document: &'a Document, kind: Kind) -> TextIndex<'a> {
        let mut index = TextIndex::default();
        index.add_map(&document.root, Some(Type::Section(kind.nested_keys())));
        index.texts.sort_by_key(|text| text.span);
        index.keys.sort_unstable();
        index
    }

    fn add_map(&mut self, map: &'a Map, wanted: Option<Type>) {
        for entry in &map.entries {
            self.keys.push((entry.key_span, !entry.node.is_null()));
            let wanted = wanted.and_then(|section| section.under(&entry.key));
            self.add_node(&entry.node, wanted, None);
        }
    }

    fn add_node(&mut self, node: &'a Node, wanted: Option<Type>, list: Option<Style>) {
        match &node.value {
            Value::Map(map) => self.add_map(map, wanted),
            Value::List(entries) => {
                let element = wanted.and_then(Type::element);
                for entry in entries {
                    self.add_node(entry, element, Some(node.style));
                }
            }
            Value::Text(text) => {
                self.texts.push(TextValue {
                    span: node.span,
                    text,
                    role: TextRole::of(wanted),
                    list,
                });
            }
            _ => {}
        }
    }

    /// The text that shares a character with the span, or has it inside; the last of several.
    pub fn text_at(&self, span: Span) -> Option<&TextValue<'a>> {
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

/// Whether the word is a key of this kind of file, or has one stuck to its end.
pub(super) fn names_key(kind: Kind, word: &str) -> bool {
    const SHORTEST_AT_END: usize = 4;
    let mut names = kind.keys_at_any_depth().iter().map(|row| row.name);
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
