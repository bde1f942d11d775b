//! The pieces that schemas are made of.
//!
//! yaml-language-server repeats a whole `enum` or `pattern` in its message, and all `enum` values and
//! `examples` on hover. So a pattern checks, with a message of its own, and snippets complete.

use serde_json::{Map, Value, json};

use crate::lint::wording::one_of;

/// The switches of YAML 1.1. Editors read YAML 1.2, in which they are text.
pub const OLD_SWITCHES: &str = "[Yy]es|YES|[Nn]o|NO|[Oo]n|ON|[Oo]ff|OFF";
/// The numbers that only YAML 1.1 has.
pub const OLD_NUMBERS: &str = "[-+]?(?:[0-9]+_[0-9_.]*|0b[01_]+|0x[0-9a-fA-F_]+)";
/// What Java reads as a number, from text.
pub const QUOTED_NUMBER: &str = " *[-+]?[0-9._]+(?:[eE][-+]?[0-9]+)?[dDfF]? *";
pub const QUOTED_INTEGER: &str = "[-+]?[0-9_]+";

fn letter_in_any_case(c: char) -> String {
    match c {
        'a'..='z' | 'A'..='Z' => format!("[{}{}]", c.to_ascii_uppercase(), c.to_ascii_lowercase()),
        _ if r"\.+*?()|[]{}^$".contains(c) => format!("\\{c}"),
        _ => c.to_string(),
    }
}

/// A pattern for one of the words. JSON Schema has no flag for letter case.
pub fn any_case<S: AsRef<str>>(words: impl IntoIterator<Item = S>) -> String {
    let pattern = |word: S| word.as_ref().chars().map(letter_in_any_case).collect::<String>();
    format!("(?:{})", Vec::from_iter(words.into_iter().map(pattern)).join("|"))
}

/// Adds the fields of `more` to a schema.
pub fn merge(mut schema: Value, more: Value) -> Value {
    if let (Some(fields), Value::Object(more)) = (schema.as_object_mut(), more) {
        fields.extend(more);
    }
    schema
}

pub fn described(schema: Value, meaning: &str) -> Value {
    merge(schema, json!({"description": meaning}))
}

/// Accepts any value. With an empty schema, the editor would complete the key without its colon.
pub fn anything() -> Value {
    json!({"anyOf": [{}]})
}

/// Completes the words, and checks nothing.
pub fn completions<S: AsRef<str>>(words: impl IntoIterator<Item = S>) -> Value {
    let snippet = |word: S| json!({"bodyText": word.as_ref()});
    json!({"defaultSnippets": Vec::from_iter(words.into_iter().map(snippet))})
}

/// One of `types`, or nothing. Text must match `pattern` as a whole.
pub fn text_matching(types: &[&str], pattern: &str, message: &str) -> Value {
    let types = [types, &["string", "null"]].concat();
    json!({"type": types, "pattern": format!("^(?:{pattern})$"), "errorMessage": message})
}

/// What to say of a word that is none of these.
pub fn expected(words: &[&str]) -> String {
    match words {
        [first, second, ..] if words.len() > 6 => {
            format!("Expected one of {} names, such as {first} or {second}.", words.len())
        }
        _ => format!("Expected {}.", one_of(words)),
    }
}

pub fn choice(words: &[&str]) -> Value {
    merge(text_matching(&[], &any_case(words), &expected(words)), completions(words))
}

pub fn exact_choice(words: &[&str]) -> Value {
    let message = format!("{} Letter case counts.", expected(words));
    merge(text_matching(&[], &words.join("|"), &message), completions(words))
}

pub fn switch() -> Value {
    text_matching(&["boolean"], OLD_SWITCHES, "Expected true or false.")
}

/// A list of such entries. An empty text or mapping is as good as an empty list.
pub fn list_of(entry: Value) -> Value {
    let list = text_matching(
        &["array", "object"],
        "",
        "Expected a list: one entry a line, each after a dash.",
    );
    merge(list, json!({"items": entry, "additionalProperties": false}))
}

/// A mapping that has no other keys than these.
pub fn section(properties: Map<String, Value>) -> Value {
    // Merges, and keys that reach into a section with a dot.
    let names = Vec::from_iter(properties.keys().map(String::as_str)).join("|");
    json!({
        "type": ["object", "null"],
        "properties": properties,
        "patternProperties": {format!("^(?:<<$|(?:{names})\\.)"): {}},
        "additionalProperties": false,
    })
}

pub fn document(title: &str, top: Value) -> Value {
    merge(json!({"$schema": "http://json-schema.org/draft-07/schema#", "title": title}), top)
}
