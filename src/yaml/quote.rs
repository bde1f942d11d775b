//! Writes text so that the server reads it back unchanged.

use std::fmt::Write;

use super::{Style, Value, bridge, resolve};

/// In single quotes, or in double quotes where the text needs escapes.
pub fn quoted(text: &str) -> String {
    if text.chars().any(needs_escape) {
        double_quoted(text)
    } else {
        format!("'{}'", text.replace('\'', "''"))
    }
}

/// Without quotes where that is certainly safe.
pub fn plain_or_quoted(text: &str) -> String {
    in_style(text, Style::Plain)
}

pub(super) fn in_style(text: &str, style: Style) -> String {
    match style {
        Style::Plain if can_stand_plain(text) => text.to_owned(),
        Style::PlainInBrackets if can_stand_plain(text) && !text.contains(',') => text.to_owned(),
        Style::DoubleQuoted => double_quoted(text),
        _ => quoted(text),
    }
}

fn can_stand_plain(text: &str) -> bool {
    text.starts_with(char::is_alphanumeric)
        && !text.ends_with([':', ' '])
        && !text.contains(": ")
        && text.chars().all(|c| c.is_alphanumeric() || "_-.,:=/+%() ".contains(c))
        && matches!(resolve::implicit(text), Ok(None) | Ok(Some(Value::Text(_))))
}

fn needs_escape(c: char) -> bool {
    c.is_control() || bridge::is_forbidden(c) || matches!(c, '\u{2028}' | '\u{2029}' | '\u{FEFF}')
}

fn double_quoted(text: &str) -> String {
    let mut result = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => result.extend(['\\', c]),
            _ if needs_escape(c) => {
                let _ = write!(result, "\\u{:04X}", u32::from(c));
            }
            _ => result.push(c),
        }
    }
    result.push('"');
    result
}
