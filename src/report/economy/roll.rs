//! How results tell the old roll from the menu's figures.

use serde::Serialize;

use crate::engine::Roll;
use crate::report::Page;
use crate::report::table::{Cell, Table};

pub const WHY_OLD: &str = "Before EliteMobs 10.6.0 the server does not roll what its menu shows: \
    destruction, challenge and failure overlap, and success gets the rest.";

const BOTH: &str = "This server's release is not known exactly, and 10.6.0 changed the roll, so \
    both are shown. Name the release with --elitemobs to see only yours.";

/// A roll's name in JSON and CSV.
pub(super) fn key(roll: Roll) -> &'static str {
    if roll == Roll::Old { "old" } else { "menu" }
}

/// The releases that have this roll, in words.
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

/// Adds the newest roll's fields at the top of the JSON, and a second one's under `old_roll`.
pub(super) fn add_json<T, F: Serialize>(
    page: &mut Page,
    parts: &[(Roll, T)],
    fields: impl Fn(&T) -> F,
) {
    #[derive(Serialize)]
    struct ByRoll<F> {
        #[serde(flatten)]
        newest: F,
        roll: &'static str,
        #[serde(skip_serializing_if = "Option::is_none")]
        old_roll: Option<F>,
    }
    if let Some((roll, newest)) = parts.first() {
        let old_roll = parts.get(1).map(|(_, old)| fields(old));
        page.json(ByRoll { newest: fields(newest), roll: key(*roll), old_roll });
    }
}

/// The rows of each roll, with a last column to tell them apart if there are two.
pub(super) fn csv<T>(
    names: impl IntoIterator<Item = &'static str>,
    parts: &[(Roll, T)],
    rows: impl Fn(&T) -> Vec<Vec<Cell>>,
) -> Table {
    let has_both = parts.len() > 1;
    let names = names.into_iter().chain(has_both.then_some("roll"));
    let mut table = Table::named(names.map(|name| (name, name)));
    for (roll, part) in parts {
        for cells in rows(part) {
            table.row(cells.into_iter().chain(has_both.then(|| Cell::text(key(*roll)))));
        }
    }
    table
}
