//! Which item files the plugin uses: the start-up scan, and files that share a name.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::fact::Fact;
use super::item::{Item, Status};
use super::reader::Reader;
use super::{Content, File, Kind, Place};
use crate::game::kinds::item::{BUILT_INS_IN_SUBFOLDERS, STARTUP_SCAN};
use crate::game::{Era, built_in};
use crate::server::FileId;
use crate::yaml::{self, Cause, Document, Map, Span, SyntaxError};

const LARGEST_SCANNED: usize = 4 << 20;

/// The entry that gets a file of this name archived, if the start-up scan watches it.
fn watched_entry(place: &Place, era: Era) -> Option<&'static str> {
    let is_scanned = place.kind == Kind::Item && era.does(STARTUP_SCAN);
    is_scanned.then(|| built_in::named_like(place.file_name())?.archived_if_entry).flatten()
}

pub(super) fn is_forbidden_link(place: &Place, era: Era) -> bool {
    place.is_link && place.is_among_items() && era.does(STARTUP_SCAN)
}

/// The scan parses more strictly than the loader, but without its comment handling or key rules.
pub(super) fn fails_startup_scan(
    place: &Place,
    parsed: &Result<Document, SyntaxError>,
    reader: &mut Reader<'_>,
    era: Era,
) -> bool {
    let cause = parsed.as_ref().err().map(|error| &error.cause);
    if cause == Some(&Cause::Recursive) {
        return place.kind == Kind::Item;
    }
    if watched_entry(place, era).is_none() {
        return false;
    }
    if reader.source.text().len() > LARGEST_SCANNED {
        reader.note(Fact::TooLargeToScan);
        return true;
    }
    match parsed {
        Ok(document) => document.overridden.iter().any(|pair| pair.is_duplicate),
        Err(error) => !matches!(
            error.cause,
            Cause::MisplacedComment | Cause::EmptyKey | Cause::SerializedObject | Cause::Limit(_)
        ),
    }
}

/// The value for which the start-up scan moves this file to the archive.
pub(super) fn archived_because(place: &Place, root: &Map, era: Era) -> Option<Span> {
    let watched = watched_entry(place, era)?;
    let entries = root.get("enchantments").and_then(|entry| entry.node.as_list()).unwrap_or(&[]);
    let outdated = entries.iter().find(|node| {
        let name = node.as_str().and_then(|text| text.split_once(','));
        name.is_some_and(|(name, _)| name.eq_ignore_ascii_case(watched))
    });
    let retired_scrap = || {
        let kind = &root.get("consumable")?.node.as_map()?.get("type")?.node;
        let is_scrap = watched == "repair" && kind.as_str() == Some("repair_scrap");
        (is_scrap && !era.has_scrap()).then_some(kind)
    };
    outdated.or_else(retired_scrap).map(|node| node.span)
}

/// The name by which the plugin knows an item file.
pub(super) fn item_id(place: &Place, era: Era) -> &str {
    built_in::find(place.file_name(), era).map_or(place.file_name(), |item| item.file)
}

pub(super) fn is_candidate(file: &File) -> bool {
    file.item().is_some_and(|item| !matches!(item.status, Status::Ignored | Status::Archived))
}

fn give_the_same_item(first: &File, second: &File) -> bool {
    let other_values = |file: &File| {
        let root = yaml::parse(&file.source).ok()?.root;
        let keys = Kind::Item.keys().iter().filter(|key| !Item::holds(key));
        let text =
            |key: &str| root.get(key).map(|entry| file.source.slice(entry.node.span).to_owned());
        Some(keys.map(|key| text(key.name)).collect::<Vec<_>>())
    };
    first.source.text().lines().eq(second.source.text().lines())
        || (first.item().zip(second.item()).is_some_and(|(a, b)| a.is_same_as(b))
            && other_values(first) == other_values(second))
}

fn ignore(file: &mut Arc<File>, why: Fact) {
    // Nothing else holds a file while the server loads.
    let Some(file) = Arc::get_mut(file) else { return };
    if !file.stops_plugin {
        file.facts.clear();
    }
    file.facts.push(why);
    file.content = Content::Item(Box::new(Item::absent(Status::Ignored)));
}

/// Leaves one file for each item name, and marks the others as ignored.
pub(super) fn choose_among_namesakes(files: &mut [Arc<File>], era: Era) {
    for file in
        files.iter_mut().filter(|file| !era.does(BUILT_INS_IN_SUBFOLDERS) && is_candidate(file))
    {
        let is_built_in = file.item().is_some_and(|item| item.built_in.is_some())
            || (file.syntax_error().is_some()
                && built_in::find(file.place.file_name(), era).is_some());
        if file.place.is_in_subfolder() && is_built_in {
            ignore(file, Fact::BuiltInNameInSubfolder);
        }
    }
    let mut winners: FxHashMap<&str, FileId> = FxHashMap::default();
    let mut losers = Vec::new();
    for (index, file) in FileId::each(files).filter(|(_, file)| is_candidate(file)) {
        let winner = winners.entry(item_id(&file.place, era)).or_insert(index);
        if *winner != index {
            // Up to 10.8 the file system's order decides; we take the same file as 10.9 would.
            let rank = |index: FileId| files[index].place.inner.to_lowercase();
            let loser =
                if rank(index) < rank(*winner) { std::mem::replace(winner, index) } else { index };
            losers.push(loser);
        }
    }
    let with_winner = |loser: FileId| (loser, winners[item_id(&files[loser].place, era)]);
    for (loser, by) in losers.into_iter().map(with_winner).collect::<Vec<_>>() {
        let identical = give_the_same_item(&files[loser], &files[by]);
        ignore(&mut files[loser], Fact::Shadowed { by, identical });
    }
}
