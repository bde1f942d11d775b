//! What bosses, chests, arenas and quests give.

mod data;
mod text;
mod words;

use super::{Format, Page};
use crate::lint::count_of;
use crate::project::loot::LootReport;
use crate::server::File;

pub(super) use data::add_limits;
pub use text::card;
pub use words::{counted, in_brief, why_never};

/// The certainties for which the number of tries is given.
const CERTAINTIES: [f64; 2] = [0.5, 0.95];

/// Only the parts that the format shows are built.
pub fn page(survey: &LootReport<'_>, format: Format) -> Page {
    let (mut page, is_brief) = (Page::default(), survey.has_too_many_copies());
    match format {
        Format::Json => {
            let paths =
                |files: &[&File]| files.iter().map(|file| file.place.display_path()).collect();
            let sources = survey.sources.iter().map(|source| data::to_json(source, is_brief));
            page.versions(survey.servers);
            page.json_field("sources", sources.collect());
            page.json_field("unread", paths(&survey.unread));
            page.json_field("depends_on_release", paths(&survey.depends_on_release));
        }
        Format::Csv => page.table(data::to_csv(&survey.sources, is_brief)),
        Format::Human | Format::Markdown => text::write(survey, &mut page),
    }
    page.setups(survey.servers);
    page
}

/// `2 files: a.yml, b.yml`, or `None` for none.
fn some_of(files: &[&File]) -> Option<String> {
    const MOST_NAMED: usize = 10;
    let names = Vec::from_iter(files.iter().take(MOST_NAMED).map(|file| file.place.display_path()));
    let more = if files.len() > MOST_NAMED { " and others" } else { "" };
    (!files.is_empty())
        .then(|| format!("{}: {}{more}", count_of(files.len(), "file"), names.join(", ")))
}

/// A sentence for each thing that the figures leave open.
pub fn doubts(survey: &LootReport<'_>) -> impl Iterator<Item = String> {
    let unread = some_of(&survey.unread)
        .map(|files| format!("No loot could be read from {files}. `em-items lint` says why."));
    let varying = some_of(&survey.depends_on_release).map(|files| {
        format!(
            "The figures are for the newest release that this server may run. Older ones read the \
            loot otherwise in {files}. Name your release with --elitemobs."
        )
    });
    unread.into_iter().chain(varying)
}
