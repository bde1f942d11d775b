//! CSV from the types that JSON is made of, so that the two cannot differ.

use serde::Serialize;
use serde_json::Value;

use super::table::Cell;

/// A CSV row of these fields. `menu_success` is the field `success` within `menu`.
pub(super) fn csv_row(columns: &[&str], row: &impl Serialize) -> Vec<Cell> {
    // It fails only on a map whose keys are no text, and we have none.
    let row = serde_json::to_value(row).unwrap_or_default();
    let field = |name: &str| match name.split_once('_') {
        Some((outer, inner)) if row.get(name).is_none() => &row[outer][inner],
        _ => &row[name],
    };
    let cell = |value: &Value| match value.as_f64() {
        Some(number) => Cell::number(number, String::new()),
        None => Cell::text(text(value)),
    };
    columns.iter().map(|name| cell(field(name))).collect()
}

/// A value in one cell. The only objects that get there are ranges.
fn text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(list) => Vec::from_iter(list.iter().map(text)).join("; "),
        Value::Object(ends) => Vec::from_iter(ends.values().map(text)).join(" to "),
        other => other.to_string(),
    }
}
