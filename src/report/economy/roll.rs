//! How results tell the old roll from the menu's figures.

use serde_json::{Value, json};

use super::csv_table;
use crate::engine::Roll;
use crate::report::Page;
use crate::report::table::{Cell, Table};

pub const WHY_OLD: &str = "Before EliteMobs 10.6.0 the server does not roll what its menu shows: \
    critical failure, challenge and failure overlap, and success gets the rest.";

const BOTH: &str = "This server's release is not known exactly, and 10.6.0 changed the roll, so \
    both are shown. Name the release with --elitemobs to see only yours.";

/// Its name in JSON and CSV.
pub(super) fn key(roll: Roll) -> &'static str {
    if roll == Roll::Old { "old" } else { "menu" }
}

pub fn releases(roll: Roll) -> &'static str {
    if roll == Roll::Old { "Before EliteMobs 10.6.0" } else { "From EliteMobs 10.6.0" }
}

/// Writes a part of the page for each roll, under headings if there are two.
pub(super) fn sections<T>(
    page: &mut Page,
    parts: &[(Roll, T)],
    mut write: impl FnMut(&mut Page, &T),
) {
    if parts.len() > 1 {
        page.text(BOTH);
    }
    for (roll, part) in parts {
        if parts.len() > 1 {
            page.heading(releases(*roll));
        }
        write(page, part);
    }
}

/// The first roll's fields stand at the top, and a second one's under `old_roll`.
pub(super) fn add_json<T>(page: &mut Page, parts: &[(Roll, T)], fields: impl Fn(&T) -> Value) {
    let Some(((roll, first), others)) = parts.split_first() else { return };
    page.json(fields(first));
    page.json(json!({"roll": key(*roll)}));
    others.iter().for_each(|(_, part)| page.json(json!({"old_roll": fields(part)})));
}

/// The rows of each roll, with a last column to tell them apart if there are two.
pub(super) fn csv<T>(
    names: impl IntoIterator<Item = &'static str>,
    parts: &[(Roll, T)],
    rows: impl Fn(&T) -> Vec<Vec<Cell>>,
) -> Table {
    let names: Vec<&str> = names.into_iter().collect();
    let has_both = parts.len() > 1;
    let mut table = csv_table(names.iter().copied().chain(has_both.then_some("roll")));
    for (roll, part) in parts {
        for mut cells in rows(part) {
            cells.resize(names.len(), Cell::default());
            table.row(cells.into_iter().chain(has_both.then(|| Cell::text(key(*roll)))));
        }
    }
    table
}
