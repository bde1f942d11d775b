//! Where an item comes from.

use serde_json::{Value, json};

use crate::project::items::Entry;
use crate::report::loot;
use crate::server::Server;
use crate::server::loot::{Drop, GeneralSource, LootSource, Origin};

/// Those that inherit one list are named up to this many.
const MOST_SHARERS: usize = 3;

fn in_words(source: GeneralSource) -> &'static str {
    match source {
        GeneralSource::Shop => "shop",
        GeneralSource::RandomDrops => "random drops",
        GeneralSource::ClassLoot => "class loot",
        GeneralSource::SpecialLoot => "special loot",
        GeneralSource::Scrapper => "scrapper",
    }
}

fn from_giver(server: &Server, giver: &LootSource, drop: &Drop) -> String {
    let place = &server.files[giver.file].place;
    let mut text = format!("{} {} {}", place.kind.noun(), place.file_name(), loot::in_brief(drop));
    let last_phase = giver.last_phase.map(|last| server.files[last].place.file_name());
    text.extend(last_phase.map(|last| format!(", in its last phase {last}")));
    text
}

fn from_origin(server: &Server, origin: &Origin) -> Vec<String> {
    let Some(drop) = &origin.drop else {
        return vec![format!("a command in {}", server.files[origin.file].place.file_name())];
    };
    let givers = origin.spawned.iter().filter_map(|&file| server.giver(file));
    let mut lines =
        Vec::from_iter(givers.take(MOST_SHARERS).map(|giver| from_giver(server, giver, drop)));
    if let (Some(last), more @ 1..) =
        (lines.last_mut(), origin.spawned.len().saturating_sub(MOST_SHARERS))
    {
        *last += &format!(", and {more} more with the same list");
    }
    lines
}

/// One line for each source, up to about this many.
pub(super) fn lines(entry: &Entry<'_>, most: usize) -> Vec<String> {
    let ways = Vec::from_iter(entry.general_sources().into_iter().map(in_words)).join(", ");
    let origins = entry.origins().iter().flat_map(|origin| from_origin(entry.server, origin));
    let mut lines = Vec::from_iter(Some(ways).filter(|ways| !ways.is_empty()));
    lines.extend(origins);
    shortened(lines, most)
}

pub(super) fn shortened(mut lines: Vec<String>, most: usize) -> Vec<String> {
    if lines.len().saturating_sub(1) > most {
        let more = lines.split_off(most).len();
        lines.push(format!("{more} more places"));
    }
    lines
}

pub(super) fn or_nowhere(lines: Vec<String>) -> Vec<String> {
    if lines.is_empty() { vec!["nowhere".to_owned()] } else { lines }
}

/// In brief, one boss stands for all that share its list.
pub(super) fn to_json(entry: &Entry<'_>, is_brief: bool) -> Value {
    let one = |origin: &Origin, giver: usize| {
        let place = &entry.server.files[giver].place;
        let Some(drop) = &origin.drop else {
            return json!({"kind": "command", "file": place.display_path(), "chance": 1.0, "amount": 1, "wave": null});
        };
        let mut fields = json!({
            "kind": place.kind.table().id,
            "file": place.display_path(),
            "chance": drop.chance(),
            "amount": drop.payout.least,
            "wave": drop.prize.wave,
        });
        loot::add_limits(&drop.prize, &mut fields);
        if is_brief {
            fields["shared_by"] = json!(origin.givers.len());
        }
        fields
    };
    let most = if is_brief { 1 } else { usize::MAX };
    let general = entry.general_sources().into_iter().map(|way| json!({"kind": way}));
    let origins = (entry.origins().iter())
        .flat_map(|origin| origin.givers.iter().take(most).map(move |&giver| one(origin, giver)));
    general.chain(origins).collect()
}
