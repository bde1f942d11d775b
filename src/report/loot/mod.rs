//! What bosses, chests, arenas and quests give.

mod data;
mod text;
mod words;

use super::setup::versions_json;
use super::{Format, Page};
use crate::lint::count_of;
use crate::project::loot::Survey;

pub(super) use data::add_limits;
pub use text::card;
pub use words::{condition, counted, gift_name, in_brief, why_never};

/// The certainties for which the number of tries is given.
const CERTAINTIES: [f64; 2] = [0.5, 0.95];

/// Only the parts that the format shows are built.
pub fn page(survey: &Survey<'_>, format: Format) -> Page {
    let mut page = Page::default();
    match format {
        Format::Json => {
            survey.servers.iter().take(1).for_each(|first| page.json(versions_json(&first.setup)));
            page.json_field("sources", survey.sources.iter().map(data::to_json).collect());
            page.json_field(
                "unread",
                survey.unread.iter().map(|file| file.place.shown()).collect(),
            );
        }
        Format::Csv => page.table(data::to_csv(&survey.sources)),
        Format::Human | Format::Markdown => text::write(survey, &mut page),
    }
    page.setups(survey.servers);
    page
}

/// The sentence about the files whose loot is not known, if there are any.
pub fn unread(survey: &Survey<'_>) -> Option<String> {
    let names = Vec::from_iter(survey.unread.iter().map(|file| file.place.shown()));
    let (files, list) = (count_of(names.len(), "file"), names.join(", "));
    (!names.is_empty())
        .then(|| format!("The server does not read {files}: {list}. `em-items lint` says why."))
}
