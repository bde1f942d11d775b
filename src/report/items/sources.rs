//! Where an item comes from.

use serde::Serialize;

use crate::lint::wording::at_most;
use crate::project::items::ItemEntry;
use crate::report::loot;
use crate::report::numbers::percent;
use crate::server::Server;
use crate::server::loot::income::Repeat;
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

fn from_source(server: &Server, source: &LootSource, drop: &Drop) -> String {
    let place = &server.files[source.file].place;
    let mut text = format!("{} {} {}", place.kind.noun(), place.file_name(), loot::in_brief(drop));
    if let Some(last) = source.last_phase {
        text += &format!(", in its last phase {}", server.files[last].place.file_name());
    }
    if server.repeat(source) == Repeat::EventsOff {
        text += ", but events.yml switches its event off";
    }
    text
}

fn from_origin(server: &Server, origin: &Origin) -> Vec<String> {
    let Some(drop) = &origin.drop else {
        return vec![format!("a command in {}", server.files[origin.file].place.file_name())];
    };
    let sources = origin.spawned.iter().filter_map(|&file| server.loot_source(file));
    let mut lines =
        Vec::from_iter(sources.take(MOST_SHARERS).map(|source| from_source(server, source, drop)));
    if let (Some(last), more @ 1..) =
        (lines.last_mut(), origin.spawned.len().saturating_sub(MOST_SHARERS))
    {
        *last += &format!(", and {more} more with the same list");
    }
    lines
}

/// The best chance of an item as special loot. `None` where the folder has no bosses to tell by.
fn as_special_loot(server: &Server, file_name: &str) -> Option<String> {
    let bosses = server.special_loot_bosses();
    let share = *bosses.shares.get(file_name).filter(|_| !bosses.by_rolls.is_empty())?;
    let Some((boss, kill)) = bosses.best else {
        return Some("special loot, for which no boss here rolls".to_owned());
    };
    let (name, chance) = (server.files[boss].place.file_name(), kill.chance_of(share)?.chance);
    Some(match bosses.rolling() {
        1 => format!("special loot of {name} {}", percent(chance)),
        count => format!("special loot of {count} bosses, at best {name} {}", percent(chance)),
    })
}

/// One line for each source, up to this many.
pub(super) fn lines(entry: &ItemEntry<'_>, most: usize) -> Vec<String> {
    let name = |source| match source {
        GeneralSource::SpecialLoot => as_special_loot(entry.server, entry.file_name),
        _ => None,
    };
    let general = entry.general_sources().into_iter();
    let general = general.map(|source| name(source).unwrap_or_else(|| in_words(source).to_owned()));
    let general = Vec::from_iter(general).join(", ");
    let origins = entry.origins().iter().flat_map(|origin| from_origin(entry.server, origin));
    at_most(most, (!general.is_empty()).then_some(general).into_iter().chain(origins))
}

pub(super) fn or_nowhere(lines: Vec<String>) -> Vec<String> {
    if lines.is_empty() { vec!["nowhere".to_owned()] } else { lines }
}

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum SourceJson<'a> {
    General {
        kind: GeneralSource,
    },
    Command {
        kind: &'static str,
        file: String,
        chance: f64,
        amount: u32,
        wave: Option<i32>,
    },
    List {
        kind: &'static str,
        file: String,
        chance: Option<f64>,
        amount: u64,
        #[serde(flatten)]
        conditions: loot::Conditions<'a>,
        #[serde(skip_serializing_if = "Option::is_none")]
        shared_by: Option<usize>,
    },
}

/// Every source of an item. In brief, one boss stands for all that share its list.
pub(super) fn to_json<'a>(entry: &ItemEntry<'a>, is_brief: bool) -> Vec<SourceJson<'a>> {
    let general = entry.general_sources().into_iter().map(|kind| SourceJson::General { kind });
    let mut sources = Vec::from_iter(general);
    for origin in entry.origins() {
        for &index in origin.sources.iter().take(if is_brief { 1 } else { usize::MAX }) {
            let place = &entry.server.files[index].place;
            let file = place.display_path();
            sources.push(match &origin.drop {
                None => SourceJson::Command {
                    kind: "command",
                    file,
                    chance: 1.0,
                    amount: 1,
                    wave: None,
                },
                Some(drop) => SourceJson::List {
                    kind: place.kind.table().id,
                    file,
                    chance: drop.chance(),
                    amount: drop.payout.least,
                    conditions: loot::Conditions::of(drop),
                    shared_by: is_brief.then_some(origin.sources.len()),
                },
            });
        }
    }
    sources
}
