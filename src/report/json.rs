//! JSON that is also safe to print.

use serde::Serialize;

use super::terminal::is_unsafe;

/// Indented, with a final newline. serde leaves DEL and the C1 controls raw, so we escape them.
pub fn to_text(value: &impl Serialize) -> String {
    let text = serde_json::to_string_pretty(value).unwrap_or_default() + "\n";
    let needs_escape = |c: char| c != '\n' && is_unsafe(c);
    if (text.is_ascii() && !text.contains('\x7F')) || !text.contains(needs_escape) {
        return text;
    }
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        if needs_escape(c) {
            escaped += &format!("\\u{:04x}", u32::from(c))
        } else {
            escaped.push(c)
        }
    }
    escaped
}
