//! Notices changes on the disk, whether or not the editor reports them.
//!
//! Loads read through a [`Watch`], so it knows exactly what their results rest on: also the
//! configuration above the workspace, and the jar that tells the release.

use std::ffi::OsString;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{PoisonError, RwLock};
use std::time::SystemTime;

use rustc_hash::FxHashMap;

use crate::files::{FileStatus, Files, Stream};
use crate::host::Disk;

/// How a path was when a load first asked for it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Seen {
    /// Only whether it exists, since the time of a busy folder such as `/tmp` changes for nothing.
    FileStatus(Option<FileStatus>),
    Content(Option<(SystemTime, u64)>),
    /// A folder's stamp, and a hash of its entries. Another plugin that saves a file by replacing it
    /// changes only the stamp.
    Listing(Option<(SystemTime, u64)>, Option<u64>),
}

/// A hash of a folder's entries that does not depend on their order.
fn hash_of(listing: &io::Result<Vec<(OsString, FileStatus)>>) -> Option<u64> {
    let hash = |(name, entry): &(OsString, FileStatus)| {
        BuildHasherDefault::<DefaultHasher>::default().hash_one((
            name,
            entry.form as u8,
            entry.is_link,
        ))
    };
    Some(listing.as_ref().ok()?.iter().map(hash).fold(0, u64::wrapping_add))
}

pub struct Watch {
    disk: Disk,
    entries: RwLock<FxHashMap<OsString, Seen>>,
    contents: RwLock<FxHashMap<OsString, Seen>>,
}

fn remember(seen: &RwLock<FxHashMap<OsString, Seen>>, path: &Path, look: impl FnOnce() -> Seen) {
    if !seen.read().unwrap_or_else(PoisonError::into_inner).contains_key(path.as_os_str()) {
        let now = look();
        seen.write().unwrap_or_else(PoisonError::into_inner).insert(path.into(), now);
    }
}

impl Watch {
    pub fn new() -> Watch {
        Watch { disk: Disk::new(), entries: RwLock::default(), contents: RwLock::default() }
    }

    /// Whether a load has asked for this path.
    pub fn knows(&self, path: &Path) -> bool {
        [&self.entries, &self.contents].iter().any(|seen| {
            let seen = seen.read().unwrap_or_else(PoisonError::into_inner);
            seen.keys().any(|known| Path::new(known) == path)
        })
    }

    pub fn has_changed(&self) -> bool {
        let differs = |(path, seen): (&OsString, &Seen)| match *seen {
            Seen::FileStatus(entry) => self.disk.entry(path.as_ref()).ok() != entry,
            Seen::Content(stamp) => self.disk.stamp(path.as_ref()) != stamp,
            Seen::Listing(stamp, hash) => {
                self.disk.stamp(path.as_ref()) != stamp
                    && hash_of(&self.disk.list(path.as_ref())) != hash
            }
        };
        [&self.entries, &self.contents]
            .iter()
            .any(|seen| seen.read().unwrap_or_else(PoisonError::into_inner).iter().any(differs))
    }

    /// Notes a file's stamp. That comes before the read, so that a write during the load is not
    /// missed.
    fn remember_content(&self, path: &Path) {
        remember(&self.contents, path, || Seen::Content(self.disk.stamp(path)));
    }
}

impl Files for Watch {
    fn current_dir(&self) -> &Path {
        self.disk.current_dir()
    }

    fn entry(&self, path: &Path) -> io::Result<FileStatus> {
        let entry = self.disk.entry(path);
        remember(&self.entries, path, || Seen::FileStatus(entry.as_ref().ok().copied()));
        entry
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<(OsString, FileStatus)>> {
        let (stamp, listing) = (self.disk.stamp(folder), self.disk.list(folder));
        remember(&self.contents, folder, || Seen::Listing(stamp, hash_of(&listing)));
        listing
    }

    /// Where case does not matter, every folder up to the drive is listed to spell a path.
    fn peek_list(&self, folder: &Path) -> io::Result<Vec<(OsString, FileStatus)>> {
        self.disk.list(folder)
    }

    fn read(&self, path: &Path, most_bytes: usize) -> io::Result<Vec<u8>> {
        self.remember_content(path);
        self.disk.read(path, most_bytes)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Stream>> {
        self.remember_content(path);
        self.disk.open(path)
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        self.disk.real_path(path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::{Overlay, spelling::Speller};

    #[test]
    fn a_folder_that_only_told_a_spelling_is_not_watched() {
        let (above, watch) = (tempfile::tempdir().unwrap(), Watch::new());
        std::fs::create_dir(above.path().join("Server")).unwrap();
        let files = Overlay::new(&watch);
        let spelled = Speller::new(&files).in_another_case(&above.path().join("server"));
        assert_eq!(spelled, Some(above.path().join("Server")));
        std::fs::write(above.path().join("notes.txt"), "").unwrap();
        assert!(!watch.has_changed());
        std::fs::remove_dir(above.path().join("Server")).unwrap();
        assert!(watch.has_changed());
    }
}
