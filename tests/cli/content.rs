//! Bosses, powers, quests and the other content files.

use crate::support::*;

#[test]
fn no_cell_is_a_formula_where_a_spreadsheet_splits_at_semicolons() {
    let csv = run("testdata/cases/faults/csv-semicolon-formula", "items --format csv").stdout;
    assert!(csv.contains("Reed;'=1+1"), "{csv}");
}
