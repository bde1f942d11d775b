//! The tree that a file becomes.

use std::borrow::Cow;
use std::ops::Range;

use super::{Edit, Span, SyntaxError, java, quote};

#[derive(Clone, Debug, Default)]
pub struct Document {
    pub root: Map,
    /// Pairs that a later pair displaced.
    pub overridden: Vec<Overridden>,
    /// Anchors that no alias uses. Most are colour codes that lack quotes.
    pub unused_anchors: Vec<Span>,
    /// Anchors that an alias uses.
    pub used_anchors: Vec<Span>,
}

/// A pair that a later one with the same key displaced.
#[derive(Clone, Debug)]
pub struct Overridden {
    pub key: String,
    pub earlier: Span,
    pub later: Span,
    /// The same key twice, rather than a section and a dotted key that collide.
    pub is_duplicate: bool,
    pub loses_value: bool,
}

/// How a value is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    /// Unquoted and inside brackets, where a comma ends it.
    PlainInBrackets,
    SingleQuoted,
    DoubleQuoted,
    /// A `|` or `>` text, or an indented list or mapping.
    Block,
    Brackets,
}

#[derive(Clone, Debug)]
pub struct Node {
    pub value: Value,
    /// Without any anchor or tag. A copy made by an alias keeps the original's spans.
    pub span: Span,
    pub style: Style,
}

#[derive(Clone, Debug)]
pub enum Value {
    Null,
    Bool(bool),
    Int(i64),
    /// An integer beyond 64 bits, in decimal.
    Huge(Box<str>),
    Float(f64),
    /// A date, as Java prints it.
    Date(Box<str>),
    Text(String),
    List(Vec<Node>),
    Map(Map),
    /// Fails the file unless a duplicate key drops it. Never in a finished document.
    Invalid(Box<SyntaxError>),
}

/// Keys in file order, each once. Null values stay so that rules can point at them.
#[derive(Clone, Debug, Default)]
pub struct Map {
    pub entries: Vec<Entry>,
}

/// One key of a mapping, with its value.
#[derive(Clone, Debug)]
pub struct Entry {
    pub key: String,
    pub key_span: Span,
    pub node: Node,
}

impl Map {
    /// The pair with this key, even if its value is null.
    pub fn written(&self, key: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.key == key)
    }

    /// The pair as the server sees it: null counts as absent.
    pub fn get(&self, key: &str) -> Option<&Entry> {
        self.written(key).filter(|entry| !entry.node.is_null())
    }

    pub fn present(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| !entry.node.is_null())
    }
}

impl Entry {
    /// Key and value together; the key alone where the value stands elsewhere or is absent.
    pub fn span(&self) -> Span {
        if self.node.span.start() < self.key_span.start() {
            self.key_span
        } else {
            self.key_span.to(self.node.span)
        }
    }
}

impl Node {
    pub fn is_null(&self) -> bool {
        matches!(self.value, Value::Null)
    }

    pub fn as_bool(&self) -> Option<bool> {
        if let Value::Bool(value) = self.value { Some(value) } else { None }
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Value::Text(text) = &self.value { Some(text) } else { None }
    }

    pub fn as_list(&self) -> Option<&[Node]> {
        if let Value::List(list) = &self.value { Some(list) } else { None }
    }

    pub fn as_map(&self) -> Option<&Map> {
        if let Value::Map(map) = &self.value { Some(map) } else { None }
    }

    /// Any YAML number.
    pub fn as_number(&self) -> Option<f64> {
        match &self.value {
            Value::Int(value) => Some(*value as f64),
            Value::Huge(digits) => digits.parse().ok(),
            Value::Float(value) => Some(*value),
            _ => None,
        }
    }

    /// Any YAML number through Java's `intValue`: decimals are cut and integers wrap.
    pub fn as_int_value(&self) -> Option<i32> {
        match &self.value {
            Value::Int(value) => Some(*value as i32),
            Value::Huge(digits) => Some(digits.parse::<i128>().map_or(0, |value| value as i32)),
            Value::Float(value) => Some(*value as i32),
            _ => None,
        }
    }

    /// Only a YAML integer of 32 bits.
    pub fn as_exact_int(&self) -> Option<i32> {
        if let Value::Int(value) = self.value { i32::try_from(value).ok() } else { None }
    }

    /// The value as Java's `toString` gives it.
    pub fn to_text(&self) -> Cow<'_, str> {
        match &self.value {
            Value::Null | Value::Invalid(_) => "null".into(),
            Value::Bool(value) => value.to_string().into(),
            Value::Int(value) => value.to_string().into(),
            Value::Float(value) => java::double_to_string(*value).into(),
            Value::Huge(text) | Value::Date(text) => Cow::Borrowed(text),
            Value::Text(text) => text.into(),
            Value::List(list) => {
                let parts: Vec<_> = list.iter().map(Node::to_text).collect();
                format!("[{}]", parts.join(", ")).into()
            }
            Value::Map(map) => {
                let pair = |entry: &Entry| format!("{}={}", entry.key, entry.node.to_text());
                let parts: Vec<_> = map.entries.iter().map(pair).collect();
                format!("{{{}}}", parts.join(", ")).into()
            }
        }
    }

    /// Whether a string list keeps this entry.
    pub fn survives_in_string_list(&self) -> bool {
        matches!(self.value, Value::Text(_) | Value::Bool(_) | Value::Int(_) | Value::Float(_))
    }

    pub fn scalar(&self) -> Scalar {
        Scalar { text: self.to_text().into_owned(), span: self.span, style: self.style }
    }

    /// Visits this node and all below it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Node)) {
        visit(self);
        match &self.value {
            Value::List(list) => {
                for node in list {
                    node.walk(visit);
                }
            }
            Value::Map(map) => {
                for entry in &map.entries {
                    entry.node.walk(visit);
                }
            }
            _ => {}
        }
    }
}

/// A value as text, with what is needed to point into it and to rewrite it.
#[derive(Clone, Debug, PartialEq)]
pub struct Scalar {
    pub text: String,
    pub span: Span,
    pub style: Style,
}

impl Scalar {
    pub fn is_quoted(&self) -> bool {
        matches!(self.style, Style::SingleQuoted | Style::DoubleQuoted)
    }

    /// The span of a part of the text, or of the whole where escapes or folding shift it.
    pub fn part(&self, range: Range<usize>, file_text: &str) -> Span {
        let start = self.span.start() + usize::from(self.is_quoted());
        if file_text.get(start..start + self.text.len()) == Some(&self.text) && !range.is_empty() {
            Span::new(start + range.start, start + range.end)
        } else {
            self.span
        }
    }

    /// Replaces the value by another text, in the same quotes where they can hold it.
    pub fn rewritten(&self, text: &str) -> Edit {
        Edit::replace(self.span, quote::in_style(text, self.style))
    }
}
