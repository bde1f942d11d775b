//! What the plugin's importer makes of a pack: a zip, or a folder with a `pack.meta`.

mod import;
mod layout;
mod read;
mod refusal;
mod unzip;

use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

pub use layout::Importer;
pub use read::Pack;
pub use refusal::Refusal;
pub use unzip::StreamFault;

use super::{Kind, Place};
use crate::files::{Files, Form, folder_of};
use crate::game::{Behaviour, PluginVersion};

/// Where packs wait for the next start.
pub const IMPORTS: &str = "imports";
pub const META: &str = "pack.meta";

/// How a place came into a listing with a pack.
#[derive(Clone, Debug)]
pub struct Import {
    /// The zip or folder, as reached from the user's argument.
    pub pack: PathBuf,
    /// The content of a file in a zip.
    bytes: Option<Vec<u8>>,
    pub remarks: Vec<Remark>,
    /// The releases whose importer brings this file, or gives cause for this remark.
    releases: Behaviour,
    /// The file that it overwrites, which stays in the other releases.
    replaced: Option<Place>,
    /// On a remark: the pack is rejected, and none of its files were loaded.
    pub is_pack_left_out: bool,
}

/// What becomes of the files of a pack that the importer rejects as a whole.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IfRejected {
    /// The server stays as it is.
    LeaveOut,
    /// The user asks about the pack itself, and wants all of its mistakes at once.
    LoadAnyway,
}

impl Discard {
    /// Whether the strict importer rejects the whole pack for it.
    pub fn rejects_pack(self) -> bool {
        self != Discard::OtherPlugins
    }
}

impl Place {
    /// What lies at this place after a release has imported the packs.
    pub(super) fn after_import(&self, version: PluginVersion) -> Option<&Place> {
        match &self.import {
            Some(import) if !import.releases.holds_in(version) => {
                import.replaced.as_ref()?.after_import(version)
            }
            _ => Some(self),
        }
    }
}

impl Import {
    /// Whether this is a remark on a pack of which no file was loaded.
    pub fn is_about_unread_pack(&self) -> bool {
        self.is_pack_left_out || self.remarks.iter().any(|it| matches!(it, Remark::Refused(_)))
    }

    /// Whether the pack is an author's working folder, of which only a part may go into the zip.
    pub fn is_being_written(&self) -> bool {
        !has_zip_extension(&self.pack) && !folder_of(&self.pack).ends_with(IMPORTS)
    }

    /// Reads a file of the pack. `files` comes first, since a previewed fix lies over a zip's content.
    pub fn read(&self, files: &dyn Files, path: &Path, most_bytes: usize) -> io::Result<Vec<u8>> {
        files.read(path, most_bytes).or_else(|error| self.bytes.clone().ok_or(error))
    }
}

/// What the importer does that the pack's user may not expect.
#[derive(Clone, Debug)]
pub enum Remark {
    Refused(Refusal),
    /// Only the importer of an older release refuses the zip.
    RefusedAsStream(StreamFault),
    /// It lies in `imports/`, and is no pack.
    NotAPack {
        is_folder: bool,
    },
    /// Nothing in the pack has a place to go.
    Empty,
    /// The content of a `pack.meta` that names no plugin.
    UnknownPlugin(String),
    /// A name at the top that the importer does not know.
    Discarded(Discard),
    /// It takes the place of the file at this path.
    Replaces {
        path: PathBuf,
        is_identical: bool,
        is_one_of_many: bool,
    },
    /// The file at this path has the same name and stays.
    Collides {
        path: PathBuf,
        inner: String,
        is_identical: bool,
    },
    /// The world at this path is deleted first.
    ReplacesWorld(PathBuf),
    /// Two paths in a zip differ only in case.
    CaseTwins(String, String),
    /// The pack brings some of what is loaded before the import, which this names.
    NeedsSecondStart(&'static str),
}

/// Why the importer throws a part of a pack away, or rejects the pack for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Discard {
    /// A readme, or what a file manager left.
    Harmless,
    /// The pack's real folders lie inside this one.
    Wrapper,
    InnerZip,
    LooseFile,
    UnknownFolder,
    /// A folder of EliteMobs in a pack for BetterStructures.
    NotPassedOn,
    /// BetterStructures' own.
    OtherPlugins,
}

fn has_zip_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

pub fn is_zip(files: &dyn Files, path: &Path) -> bool {
    has_zip_extension(path) && files.is_file(path)
}

/// Whether it is a zip, or a folder with a `pack.meta`. A server's folder is no pack, although one
/// may have been unpacked into it.
pub fn is_pack(files: &dyn Files, path: &Path) -> bool {
    let is_server = || {
        [Kind::MainSettings, Kind::SpecialItems]
            .iter()
            .any(|kind| files.exists(&path.join(kind.path())))
    };
    is_zip(files, path) || (files.is_file(&path.join(META)) && !is_server())
}

/// The zip that a file's path leads into.
pub fn zip_around<'p>(files: &dyn Files, path: &'p Path) -> Option<&'p Path> {
    path.ancestors().skip(1).find(|above| is_zip(files, above))
}

/// What lies in a plugin folder's `imports/`, in order.
fn in_imports(files: &dyn Files, plugin_folder: &Path) -> Vec<PathBuf> {
    let imports = plugin_folder.join(IMPORTS);
    let mut entries = files.list(&imports).unwrap_or_default();
    entries.retain(|(name, entry)| !is_hidden(name) && entry.form != Form::Nothing);
    entries.sort_by(|first, second| first.0.cmp(&second.0));
    entries.into_iter().map(|(name, _)| imports.join(name)).collect()
}

fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

/// Whether a folder with a `pack.meta` waits in `imports/`. Other programs keep zips there too.
pub fn has_waiting_folder(files: &dyn Files, plugin_folder: &Path) -> bool {
    in_imports(files, plugin_folder).iter().any(|path| files.is_file(&path.join(META)))
}

/// The folder in whose `imports/` a pack lies.
pub fn waits_in(files: &dyn Files, pack: &Path) -> Option<PathBuf> {
    if !folder_of(&files.absolute(pack)).ends_with(IMPORTS) {
        return None;
    }
    // The path as typed may not reach that far up.
    if folder_of(pack).ends_with(IMPORTS) {
        Some(folder_of(folder_of(pack)).to_owned())
    } else if files.is_folder(pack) {
        Some(pack.join("../.."))
    } else {
        Some(folder_of(pack).join(".."))
    }
}
