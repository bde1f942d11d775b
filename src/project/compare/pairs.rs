//! Two states of a server, and which file of one is which of the other.

use std::collections::BTreeMap;
use std::path::Path;

use super::change::Site;
use crate::files::display_path;
use crate::game::lua::Role;
use crate::server::{File, FileId, Kind, Place, Server};

/// One file before and after, by its index in each server. At least one is there.
pub(super) type Pair = [Option<FileId>; 2];

#[derive(Clone, Copy)]
pub(super) struct States<'a> {
    /// Before and after.
    pub servers: [&'a Server; 2],
    /// The later state's folder.
    pub folder: &'a Path,
}

/// The top folder and the file name, which stay the same when a file moves to another subfolder.
fn name_of(place: &Place) -> (&str, &str) {
    // A boss names its behavior by the whole path.
    if place.script_role() == Some(Role::Behavior) {
        return ("", &place.inner);
    }
    (place.inner.split_once('/').map_or("", |(top, _)| top), place.file_name())
}

/// Whether the plugin takes its values from this YAML file.
fn is_in_use(server: &Server, index: FileId) -> bool {
    let place = &server.files[index].place;
    let is_chosen = || {
        let chosen = server.index.find(place.kind, place.file_name());
        chosen.and_then(|target| target.file()).is_none_or(|chosen| chosen == index)
    };
    place.is_in_effect
        && !place.is_folder
        && !place.is_csv()
        && place.is_read_in(server.era())
        && (!place.kind.is_content() || is_chosen())
}

impl<'a> States<'a> {
    pub fn files(self, pair: Pair) -> [Option<&'a File>; 2] {
        [0, 1].map(|side| pair[side].map(|index| &*self.servers[side].files[index]))
    }

    /// Where the file lies in the later state, or else in the earlier one.
    pub fn place(self, pair: Pair) -> Option<&'a Place> {
        let [old, new] = self.files(pair);
        new.or(old).map(|file| &file.place)
    }

    /// False for a file that the user excluded, or did not ask about.
    pub fn is_wanted(self, pair: Pair) -> bool {
        self.files(pair).iter().flatten().any(|file| file.place.selected)
            || self.place(pair).is_none()
    }

    /// Whether the plugin writes this file when it is absent, with values that we do not hold.
    pub fn is_built_in_content(self, pair: Pair) -> bool {
        let release = self.servers[1].setup.release();
        self.place(pair).is_some_and(|place| place.kind.writes(place.file_name(), &release))
    }

    pub fn have_same_text(self, pair: Pair) -> bool {
        matches!(self.files(pair), [Some(old), Some(new)] if old.source.revealed().text() == new.source.revealed().text())
    }

    pub fn site(self, pair: Pair) -> Site {
        self.place(pair).map_or_else(|| self.site_at(""), Site::of)
    }

    /// The site at a path from the EliteMobs folder.
    pub fn site_at(self, inner: &str) -> Site {
        let display_path = display_path(self.folder.join(inner).components().as_path());
        Site { display_path, inner: inner.to_owned(), kind: Kind::of(inner) }
    }

    /// Pairs every file in use but the items, which the plugin chooses by rules of their own.
    pub fn pairs(self) -> Vec<Pair> {
        let mut by_name: BTreeMap<(&str, &str), [Vec<FileId>; 2]> = BTreeMap::new();
        for (side, server) in self.servers.into_iter().enumerate() {
            for (index, file) in server.each_file() {
                if file.place.kind != Kind::Item && is_in_use(server, index) {
                    by_name.entry(name_of(&file.place)).or_default()[side].push(index);
                }
            }
        }
        by_name.into_values().flat_map(|namesakes| self.pair_namesakes(namesakes)).collect()
    }

    /// Pairs files of one name by their paths. Where one is left on each side, it has moved.
    fn pair_namesakes(self, namesakes: [Vec<FileId>; 2]) -> Vec<Pair> {
        if namesakes.iter().all(|side| side.len() <= 1) {
            return vec![namesakes.map(|side| side.first().copied())];
        }
        let mut by_path: BTreeMap<&str, Pair> = BTreeMap::new();
        for (side, indexes) in namesakes.into_iter().enumerate() {
            for index in indexes {
                let path = &self.servers[side].files[index].place.inner;
                by_path.entry(path).or_default()[side] = Some(index);
            }
        }
        let (mut pairs, singles): (Vec<Pair>, Vec<Pair>) =
            by_path.into_values().partition(|pair| pair.iter().all(Option::is_some));
        match singles[..] {
            [[old @ Some(_), None], [None, new]] | [[None, new], [old @ Some(_), None]] => {
                pairs.push([old, new]);
            }
            _ => pairs.extend(singles),
        }
        pairs
    }
}
