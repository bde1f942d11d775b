//! The schema of `.em-items.yml`.

use serde_json::{Value, json};

use super::shapes::{completions, described, document, merge, section, switch, text_matching};
use crate::game::kinds::{Key, Type};
use crate::lint::rules;
use crate::project::config;

/// A list of such entries, or a single one in its place.
fn one_or_more(entry: Value) -> Value {
    let types = json!({"type": ["array", "string", "number", "null"], "items": entry.clone()});
    merge(entry, types)
}

fn levels() -> Value {
    // To an editor that reads YAML 1.1, `off` is false.
    let level = text_matching(
        &["boolean"],
        &config::LEVELS.join("|"),
        "Expected error, warning, note or off.",
    );
    let level = merge(level, completions(config::LEVELS));
    section(
        rules::all()
            .map(|rule| (rule.name.to_owned(), described(level.clone(), rule.summary)))
            .collect(),
    )
}

fn ignored_rules() -> Value {
    let names = Vec::from_iter(rules::all().map(|rule| rule.name));
    let name = text_matching(
        &[],
        &names.join("|"),
        "There is no such rule. `em-items explain` lists them.",
    );
    json!({"type": ["object", "null"], "additionalProperties": one_or_more(merge(name, completions(names)))})
}

pub fn configuration() -> Value {
    let single = || json!({"type": ["string", "number", "null"]});
    let property = |key: &Key| {
        let schema = match (key.name, key.value) {
            ("rules", _) => levels(),
            ("ignore", _) => ignored_rules(),
            (_, Type::Switch) => switch(),
            (_, Type::List(_)) => one_or_more(single()),
            _ => single(),
        };
        (key.name.to_owned(), described(schema, key.meaning))
    };
    document("em-items configuration", section(config::KEYS.iter().map(property).collect()))
}
