//! The results of the calculators.

pub mod odds;
pub mod plan;
pub mod roll;
pub mod services;
pub mod simulation;
mod subject;
pub mod systems;

use serde_json::json;

use super::table::Table;
use super::{Page, setup_lines};
use crate::files::display_path;
use crate::project::calculator::Refused;
use crate::server::Setup;

/// Ends a page with the settings that it rests on.
pub fn sign(page: &mut Page, setup: &Setup) {
    page.aside(setup_lines(setup));
    let [from, to] =
        [setup.releases.from, setup.releases.to].map(|end| end.map(|release| release.to_string()));
    page.json(json!({
        "elitemobs": setup.version.to_string(),
        "release": {"from": from, "to": to},
        "minecraft": setup.minecraft.to_string(),
        "settings_from": setup.settings_from.as_deref().map(display_path),
    }));
}

/// A page with nothing but the reason for which the server refuses.
pub fn refusal(reason: &Refused) -> Page {
    let mut page = Page::default();
    page.text(format!("Refused: {reason}."));
    page.json(json!({"refused": reason.to_string()}));
    page
}

/// A table that only CSV shows, and that needs no titles.
fn csv_table(names: impl IntoIterator<Item = &'static str>) -> Table {
    Table::named(names.into_iter().map(|name| (name, name)))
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
