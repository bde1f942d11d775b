//! What the plugin reads and a comparison could not look at. "No change" needs there to be none.

use std::fmt::{self, Display};
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use rustc_hash::FxHashMap;
use serde::{Serialize, Serializer};

use super::History;
use super::change::Site;
use super::sides::Sides;
use crate::files::{Change, Changes, Files, display_path};
use crate::game::Era;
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

impl Display for Reason {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Reason::Ignored => "git ignores it, so there is no earlier version. Commit it, or list it under `exclude`",
            Reason::OutsideRepository => "a link leads out of the repository, so there is no earlier version",
            Reason::Submodule => "this submodule is not checked out, or lacks the earlier commit. Run `git submodule update --init`, and `git fetch` in it",
            Reason::LfsPointer => "there is only a Git LFS pointer in place of its content. Install Git LFS, and run `git lfs pull`",
            Reason::Limit(Limit::FileSize) => "it is over the size limit of 8 MiB",
            Reason::Limit(Limit::CsvSize) => "it is over the limit of 64 MiB or a million cells",
            Reason::Limit(Limit::Values) => "it is over the limit of 500,000 values",
            Reason::Limit(Limit::AliasExpansion) => "its aliases expand past the limit of 500,000 values or 16 MiB",
            Reason::Limit(Limit::LootEntries) => "its loot list is over the limit of 100,000 entries",
            Reason::Limit(Limit::LuaTokens) => "it is over the limit of 500,000 tokens",
            Reason::Limit(Limit::LuaNesting) => "it is nested past the limit for scripts",
            Reason::Limit(Limit::Nesting) => "it is nested past the limit of 200 levels",
            Reason::RefusedPack => "this pack cannot be opened; `em-items lint` says why",
            Reason::NotUnpacked => "worlds and resource packs in an archive are not unpacked",
            Reason::Unreadable(why) => return write!(out, "it cannot be read: {why}"),
        })
    }
}

impl Serialize for NotCompared {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let reason = self.reason.to_string();
        serializer.collect_map([("file", &self.site.display_path), ("reason", &reason)])
    }
}

/// The files of one state whose content could not be read, and is not the same in the other.
#[derive(Default)]
pub(super) struct Unread {
    /// By the path from the EliteMobs folder.
    pub files: FxHashMap<String, NotCompared>,
    /// The other state's content for each, where that could be read.
    pub stand_ins: Changes,
}

impl Unread {
    pub fn in_both(projects: [&Project<'_>; 2], servers: [&Server; 2]) -> [Unread; 2] {
        [(0, 1), (1, 0)].map(|(side, other)| {
            let twins: FxHashMap<&str, &File> = servers[other]
                .files
                .iter()
                .chain(&servers[other].pack_parts)
                .map(|file| (&*file.place.inner, &**file))
                .collect();
            let mut unread = Unread::default();
            for file in servers[side].reported() {
                let Some(reason) = why_unread(file) else { continue };
                let place = &file.place;
                if let Some(twin) = twins.get(&*place.inner) {
                    let paths = [
                        (projects[side].files, &*place.path),
                        (projects[other].files, &twin.place.path),
                    ];
                    if have_same_bytes(paths).unwrap_or(false) {
                        continue;
                    }
                    if why_unread(twin).is_none() {
                        unread
                            .stand_ins
                            .insert(place.path.clone(), Change::put(None, twin.source.bytes()));
                    }
                }
                unread
                    .files
                    .insert(place.inner.clone(), NotCompared { site: Site::of(place), reason });
            }
            unread
        })
    }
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

/// The changed submodules below `path` whose files git lacks, and which may hold a further server.
pub(super) fn submodules_elsewhere(
    history: &dyn History,
    path: &Path,
    folders: &[Sides<'_>],
) -> Vec<NotCompared> {
    let [_, files] = history.states();
    let projects = Vec::from_iter(folders.iter().filter_map(|sides| sides.new.as_ref()));
    let mut missing = Vec::new();
    for submodule in history.missing_submodules().iter().filter(|submodule| submodule.has_changed) {
        let Ok(inside) = submodule.path.strip_prefix(files.real_path(path)) else { continue };
        let is_dealt_with = |project: &&Project<'_>| {
            submodule.path.starts_with(files.real_path(project.folder()))
                || project.excludes(&display_path(&files.absolute(&path.join(inside))))
        };
        if !projects.iter().any(is_dealt_with) {
            let place = Place::new(path.join(inside), display_path(inside));
            missing.push(NotCompared { site: Site::of(&place), reason: Reason::Submodule });
        }
    }
    missing
}

impl Project<'_> {
    /// The listed files that the plugin reads, each with why git holds no earlier version of it.
    fn places_in(&self, history: &dyn History) -> impl Iterator<Item = (&Place, Option<Reason>)> {
        let is_read = |place: &&Place| {
            place.selected && !place.is_folder && place.is_read_in(Era::Consumables)
        };
        let why_unknown = move |place: &Place| {
            let zip = place.import.as_ref().and_then(|_| zip_around(self.files, &place.path));
            history.why_unknown(zip.unwrap_or(&place.path))
        };
        let files = self.listing.places.iter().filter(is_read);
        let parts = self.listing.pack_parts.iter().filter(|part| part.selected);
        // Git knows no folders, so it lacks none.
        let of_part =
            move |part: &Place| why_unknown(part).filter(|_| !self.files.is_folder(&part.path));
        files
            .map(move |place| (place, why_unknown(place)))
            .chain(parts.map(move |part| (part, of_part(part))))
    }

    /// Whether git holds an earlier version of none of this folder's files.
    pub(super) fn is_unknown_to(&self, history: &dyn History) -> bool {
        self.places_in(history).all(|(_, reason)| reason.is_some())
    }

    /// The files of which git holds no earlier version.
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
            let Ok(inside) = submodule.path.strip_prefix(&folder) else { continue };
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

    /// Whether `exclude` names a path, which is absolute or from the EliteMobs folder.
    pub(super) fn excludes(&self, inner: &str) -> bool {
        let place = Place::new(self.folder().join(inner), inner.to_owned());
        self.config.apply_exclusions(&mut Listing { places: vec![place], ..Listing::default() }) > 0
    }
}
