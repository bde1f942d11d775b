//! What the plugin reads and a comparison could not look at. "No change" needs there to be none.

use std::io::{self, BufRead, BufReader};
use std::path::Path;

use rustc_hash::FxHashMap;

use super::History;
use super::effect::Site;
use crate::files::{Files, display_path};
use crate::project::Project;
use crate::server::fact::Unreadable;
use crate::server::locate::Listing;
use crate::server::pack::{Remark, zip_around};
use crate::server::{File, Place, Server};
use crate::yaml::{Cause, Limit};

/// A file or folder that may have changed unseen.
#[derive(Clone, Debug, PartialEq)]
pub struct NotCompared {
    pub site: Site,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// Git ignores it.
    Ignored,
    /// A link leads out of the repository.
    OutsideRepository,
    /// A submodule is not checked out, or lacks the earlier commit.
    Submodule,
    /// One state has only Git LFS's pointer to the content.
    LfsPointer,
    Limit(Limit),
    /// A pack in `imports/` that could not be opened.
    RefusedPack,
    /// A world or a resource pack in a zip, which is not unpacked.
    NotUnpacked,
    /// In the operating system's words, or git's.
    Unreadable(String),
}

/// The files whose content could not be read and is not the same in both states, by side.
pub(super) fn unread_files(
    projects: [&Project<'_>; 2],
    servers: [&Server; 2],
) -> [Vec<NotCompared>; 2] {
    [(0, 1), (1, 0)].map(|(side, other)| {
        let counterparts: FxHashMap<&str, &Path> = (servers[other].files.iter())
            .map(|file| (&*file.place.inner, &*file.place.path))
            .collect();
        let mut unread = Vec::new();
        for file in servers[side].selected() {
            let Some(reason) = why_unread(file) else { continue };
            let is_unchanged = counterparts.get(&*file.place.inner).is_some_and(|path| {
                let both =
                    [(projects[side].files, &*file.place.path), (projects[other].files, path)];
                have_same_bytes(both).unwrap_or(false)
            });
            if !is_unchanged {
                unread.push(NotCompared { site: Site::of(&file.place), reason });
            }
        }
        unread
    })
}

fn why_unread(file: &File) -> Option<Reason> {
    let mut remarks = file.place.import.iter().flat_map(|import| &import.remarks);
    if remarks.any(|remark| matches!(remark, Remark::Refused(_))) {
        return Some(Reason::RefusedPack);
    }
    match file.unreadable() {
        Some(Unreadable::Failed(why)) => return Some(Reason::Unreadable(why.clone())),
        Some(Unreadable::LfsPointer) => return Some(Reason::LfsPointer),
        _ => {}
    }
    match file.syntax_error()?.cause {
        Cause::Limit(limit) => Some(Reason::Limit(limit)),
        _ => None,
    }
}

fn have_same_bytes([first, second]: [(&dyn Files, &Path); 2]) -> io::Result<bool> {
    if !first.0.is_file(first.1) || !second.0.is_file(second.1) {
        return Ok(false);
    }
    let mut first = BufReader::new(first.0.open(first.1)?);
    let mut second = BufReader::new(second.0.open(second.1)?);
    loop {
        let (left, right) = (first.fill_buf()?, second.fill_buf()?);
        let length = left.len().min(right.len());
        if length == 0 || left[..length] != right[..length] {
            return Ok(left.is_empty() && right.is_empty());
        }
        first.consume(length);
        second.consume(length);
    }
}

impl Project<'_> {
    /// The listed files that the plugin reads, each with why git holds no earlier version of it.
    pub(super) fn places_in(
        &self,
        history: &dyn History,
    ) -> impl Iterator<Item = (&Place, Option<Reason>)> {
        let is_read = |place: &&Place| {
            place.selected && !place.is_folder && place.is_read_in(crate::game::Era::Consumables)
        };
        self.listing.places.iter().filter(is_read).map(move |place| {
            let zip = place.import.as_ref().and_then(|_| zip_around(self.files, &place.path));
            let is_folder = place.is_only_remarked() && self.files.is_folder(&place.path);
            (place, history.why_unknown(zip.unwrap_or(&place.path)).filter(|_| !is_folder))
        })
    }

    /// What git cannot compare in this folder.
    pub(super) fn unknown_to(&self, history: &dyn History) -> Vec<NotCompared> {
        let mut unknown = Vec::new();
        for (place, reason) in self.places_in(history) {
            if let Some(reason) = reason {
                unknown.push(NotCompared { site: Site::of(place), reason });
            }
        }
        unknown
    }

    /// The submodules in this folder whose files git lacks.
    pub(super) fn missing_submodules(&self, history: &dyn History) -> Vec<NotCompared> {
        let mut missing = Vec::new();
        let folder = self.files.real_path(self.folder());
        for submodule in history.missing_submodules() {
            let Ok(inside) = submodule.strip_prefix(&folder) else { continue };
            let place = Place::new(self.folder().join(inside), display_path(inside));
            if self.covers(&place.path) && !self.excludes(&place.inner) {
                missing.push(NotCompared { site: Site::of(&place), reason: Reason::Submodule });
            }
        }
        missing
    }

    /// Whether the user's argument takes in a path.
    pub(super) fn covers(&self, path: &Path) -> bool {
        let request = self.request.as_ref().filter(|request| !request.targets.is_empty());
        request.is_none_or(|request| request.covers(&self.files.absolute(path)))
    }

    /// Whether `exclude` names a path from the EliteMobs folder.
    pub(super) fn excludes(&self, inner: &str) -> bool {
        let place = Place::new(self.folder().join(inner), inner.to_owned());
        self.config.apply_exclusions(&mut Listing { places: vec![place], ..Listing::default() }) > 0
    }
}
