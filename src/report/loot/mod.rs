//! What bosses, chests, arenas and quests give.

mod data;
pub(super) mod income;
mod rankings;
mod text;
mod words;

use super::{Format, Page};
use crate::lint::count_of;
use crate::lint::wording::listed;
use crate::project::loot::LootResult;
use crate::server::File;

pub(super) use data::Conditions;
pub use text::card;
pub use words::{counted, difficulty_label, in_brief, quoted_name, why_never};

/// The certainties for which the number of tries is given.
const CERTAINTIES: [f64; 2] = [0.5, 0.95];

/// The page for `loot`, with only the parts that the format shows.
pub fn page(report: &LootResult<'_>, format: Format) -> Page {
    let mut page = Page::default();
    match format {
        Format::Json => {
            page.versions(report.servers);
            page.json(data::to_json(report));
        }
        Format::Csv => page.table(data::to_csv(report)),
        Format::Human | Format::Markdown | Format::Html => text::write(report, &mut page),
    }
    page.setups(report.servers);
    page
}

/// `2 files: a.yml, b.yml`, or `None` for none.
fn some_of(files: &[&File]) -> Option<String> {
    const MOST_NAMED: usize = 10;
    let names = listed(MOST_NAMED, files.iter().map(|file| file.place.display_path()));
    (!files.is_empty()).then(|| format!("{}: {names}", count_of(files.len(), "file")))
}

/// A sentence for each thing that the figures leave open.
pub fn doubts(report: &LootResult<'_>) -> impl Iterator<Item = String> {
    let unread = some_of(&report.unread)
        .map(|files| format!("No loot could be read from {files}. `em-items lint` says why."));
    let varying = some_of(&report.depends_on_release).map(|files| {
        format!(
            "The figures are for the newest release that this server may run. Older ones read the \
            loot otherwise in {files}. Name your release with --elitemobs."
        )
    });
    let mut of_income = Vec::new();
    for server in report.servers {
        of_income.extend(income::income_doubts(report.player, server));
    }
    of_income.dedup();
    unread.into_iter().chain(varying).chain(of_income)
}
