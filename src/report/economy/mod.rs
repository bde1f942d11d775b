//! The results of the calculators.

mod farming;
mod ingredients;
pub mod odds;
pub mod plan;
pub mod roll;
pub mod services;
pub mod simulation;
pub mod systems;

use serde::Serialize;

use super::fields::csv_row;
use super::setup::Versions;
use super::table::{Cell, Table};
use super::{Page, findings, setup_lines};
use crate::files::display_path;
use crate::project::calculator::{Answer, Refused};

/// A line for each reason to doubt an answer.
pub fn warnings<T>(answer: &Answer<T>) -> Vec<String> {
    answer.doubts.iter().cloned().chain(answer.findings.iter().map(findings::one_line)).collect()
}

/// Why a calculator gives no figures at all.
pub fn unreadable_settings(file: &str) -> String {
    format!("the settings in {file} cannot be read, so there is no answer")
}

/// Ends a page with the release and the settings that it rests on.
pub fn add_basis<T>(page: &mut Page, answer: &Answer<T>) {
    #[derive(Serialize)]
    struct Basis {
        settings_from: Option<String>,
        warnings: Vec<String>,
    }
    let setup = &answer.setup;
    page.aside(setup_lines(setup));
    page.json(Versions::of(setup));
    let settings_from = setup.settings_from.as_deref().map(display_path);
    page.json(Basis { settings_from, warnings: warnings(answer) });
}

/// A page with nothing but the reason for which the server refuses.
pub fn refusal(reason: &Refused) -> Page {
    #[derive(Serialize)]
    struct Refusal {
        refused: String,
    }
    let mut page = Page::default();
    page.text(format!("Refused: {reason}."));
    page.json(Refusal { refused: reason.to_string() });
    page
}

/// A table whose columns each have a name for CSV and a title.
fn table(
    columns: impl IntoIterator<Item = (&'static str, &'static str)>,
    rows: impl IntoIterator<Item = Vec<Cell>>,
) -> Table {
    let mut table = Table::named(columns);
    for row in rows {
        table.row(row);
    }
    table
}

/// A CSV table of these fields of the rows that JSON has.
fn csv(columns: &[&'static str], rows: &[impl Serialize]) -> Table {
    table(columns.iter().map(|&name| (name, name)), rows.iter().map(|row| csv_row(columns, row)))
}

/// What the server's folder shows about challenges, if anything.
fn challenge_remark(installed: Option<usize>) -> Option<String> {
    Some(match installed? {
        0 => "This server has no challenge installed.".to_owned(),
        count => {
            format!("This server has {} installed.", crate::lint::count_of(count, "challenge"))
        }
    })
}
