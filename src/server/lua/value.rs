//! What is known of a Lua value without running the script.

use crate::yaml::Span;

/// A function or a table, by the offset at which it is written.
pub(super) type Id = usize;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Value {
    #[default]
    Unknown,
    Nil,
    Bool,
    /// `None` for one that we do not work out.
    Number(Option<f64>),
    /// What stands between its quotes. `None` if that has an escape.
    Text(Option<Span>),
    Function(Id),
    Table(Id),
    /// One of the plugin's tables, as [`Member::returns`](crate::game::lua::Member::returns) has it.
    Api(&'static str),
}

impl Value {
    /// Whether the server takes it for a `text`, `int`, `number`, `bool` or `function`.
    /// True where we cannot tell.
    pub fn passes_for(self, takes: &str, script: &str) -> bool {
        match (takes, self) {
            (_, Value::Unknown | Value::Api(_)) => true,
            ("text", _) => matches!(self, Value::Text(_) | Value::Number(_)),
            ("int" | "number", Value::Text(Some(span))) => {
                let text = script[span.range()].trim();
                text.parse::<f64>().is_ok() || text.to_ascii_lowercase().contains("0x")
            }
            ("int" | "number", _) => matches!(self, Value::Text(_) | Value::Number(_)),
            ("bool", _) => self == Value::Bool,
            ("function", _) => matches!(self, Value::Function(_)),
            _ => true,
        }
    }
}

/// A key of a table that the script builds.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub key: &'a str,
    pub span: Span,
    pub value: Value,
}

/// The values of a list of expressions.
#[derive(Default)]
pub(super) struct Values {
    pub known: Vec<Value>,
    /// The last is a call or `...`, which gives any number of values.
    pub is_open: bool,
}

impl Values {
    pub fn get(&self, position: usize) -> Value {
        let beyond = if self.is_open { Value::Unknown } else { Value::Nil };
        self.known.get(position).copied().unwrap_or(beyond)
    }
}
