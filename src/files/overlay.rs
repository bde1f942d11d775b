//! Files that lie over others: unsaved buffers, a pack, or changes that are not written yet.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::{Changes, FileStatus, Files, Memory, Stream};

pub struct Overlay<'a> {
    below: &'a dyn Files,
    above: Memory,
    /// By absolute path.
    removed: FxHashSet<PathBuf>,
}

impl<'a> Overlay<'a> {
    pub fn new(below: &'a dyn Files) -> Overlay<'a> {
        Overlay { below, above: Memory::new(below.current_dir()), removed: FxHashSet::default() }
    }

    /// The files as they would be once the changes are written.
    pub fn with_changes(below: &'a dyn Files, changes: &Changes) -> Overlay<'a> {
        let mut overlay = Overlay::new(below);
        for (path, change) in changes {
            if let Some(bytes) = &change.after {
                overlay.add(path, bytes.clone());
            } else {
                overlay.removed.insert(below.absolute(path));
            }
        }
        overlay
    }

    pub fn add(&mut self, path: &Path, bytes: impl Into<Vec<u8>>) {
        self.above.add(path, bytes);
    }

    fn check_not_removed(&self, path: &Path) -> io::Result<()> {
        let is_removed =
            !self.removed.is_empty() && self.removed.contains(&self.below.absolute(path));
        if is_removed { Err(ErrorKind::NotFound.into()) } else { Ok(()) }
    }

    fn listed_over(
        &self,
        folder: &Path,
        below: io::Result<Vec<(OsString, FileStatus)>>,
    ) -> io::Result<Vec<(OsString, FileStatus)>> {
        let mut entries = match (self.above.list(folder), below) {
            (Err(_), below) => below?,
            (Ok(above), below) => {
                let both = above.into_iter().chain(below.unwrap_or_default());
                BTreeMap::from_iter(both).into_iter().collect()
            }
        };
        if !self.removed.is_empty() {
            entries.retain(|(name, _)| self.check_not_removed(&folder.join(name)).is_ok());
        }
        Ok(entries)
    }
}

impl Files for Overlay<'_> {
    fn current_dir(&self) -> &Path {
        self.below.current_dir()
    }

    /// A link stays a link, whatever lies over its content.
    fn entry(&self, path: &Path) -> io::Result<FileStatus> {
        self.check_not_removed(path)?;
        self.below.entry(path).or_else(|error| self.above.entry(path).map_err(|_| error))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<(OsString, FileStatus)>> {
        self.listed_over(folder, self.below.list(folder))
    }

    fn peek_list(&self, folder: &Path) -> io::Result<Vec<(OsString, FileStatus)>> {
        self.listed_over(folder, self.below.peek_list(folder))
    }

    fn read(&self, path: &Path, most_bytes: usize) -> io::Result<Vec<u8>> {
        self.check_not_removed(path)?;
        self.above.read(path, most_bytes).or_else(|_| self.below.read(path, most_bytes))
    }

    fn peek(&self, path: &Path, most_bytes: usize) -> io::Result<Vec<u8>> {
        self.check_not_removed(path)?;
        self.above.read(path, most_bytes).or_else(|_| self.below.peek(path, most_bytes))
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Stream>> {
        self.check_not_removed(path)?;
        self.above.open(path).or_else(|_| self.below.open(path))
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        self.below.real_path(path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Change;

    #[test]
    fn changes_add_replace_and_remove_files() {
        let mut below = Memory::new("/server");
        for path in ["a/kept", "a/edited", "a/gone"] {
            below.add(path, "old");
        }
        let changes = Changes::from([
            ("a/edited".into(), Change::put(Some("old".into()), "new")),
            ("a/gone".into(), Change { before: Some("old".into()), ..Change::default() }),
            ("a/b/made".into(), Change::put(None, "new")),
        ]);
        let overlay: &dyn Files = &Overlay::with_changes(&below, &changes);
        let read = |path: &str| overlay.read_regular(Path::new(path), 9).ok();
        assert_eq!(overlay.names_in(Path::new("a")), ["b", "edited", "kept"]);
        assert_eq!(
            ["a/kept", "/server/a/edited", "a/gone", "a/b/../b/made"].map(read),
            [Some("old".into()), Some("new".into()), None, Some("new".into())]
        );
    }
}
