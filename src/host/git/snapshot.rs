//! The disk, with some of its files taken from git instead.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::{FxHashMap, FxHashSet};

use super::repository::{Mode, Repository, TreeEntry, path_from};
use crate::files::{FileStatus, Files, Form, Stream, folder_of};

/// Linux gives up after as many.
const MOST_LINKS: usize = 40;

/// A file or link that is read from git.
pub(super) struct Blob {
    pub repository: Arc<Repository>,
    pub entry: TreeEntry,
    pub is_filtered: bool,
}

impl Blob {
    fn read(&self, most_bytes: usize) -> io::Result<Vec<u8>> {
        if !self.is_filtered || self.entry.mode == Mode::Link {
            return self.repository.read(&self.entry, most_bytes);
        }
        let mut bytes = self.repository.read_filtered(&self.entry)?;
        bytes.truncate(most_bytes);
        Ok(bytes)
    }
}

/// Where the snapshot gets what lies at a path.
pub(super) enum Origin<'a> {
    Blob(&'a Blob),
    /// A folder with a blob somewhere below it.
    Folder,
    Absent,
    Disk,
}

/// Links lead to the snapshot's own files. So every key is an absolute path with no link above it.
pub struct Snapshot<'a> {
    disk: &'a dyn Files,
    blobs: FxHashMap<PathBuf, Blob>,
    /// The names in each folder that are blobs, or lead to one.
    folders: FxHashMap<PathBuf, BTreeSet<OsString>>,
    /// What the disk has and the snapshot lacks, with all below it.
    removed: FxHashSet<PathBuf>,
    /// Where each folder that was asked for really lies.
    resolved: Mutex<FxHashMap<PathBuf, PathBuf>>,
}

impl<'a> Snapshot<'a> {
    pub(super) fn of(disk: &'a dyn Files) -> Snapshot<'a> {
        Snapshot {
            disk,
            blobs: FxHashMap::default(),
            folders: FxHashMap::default(),
            removed: FxHashSet::default(),
            resolved: Mutex::default(),
        }
    }

    pub(super) fn add(&mut self, path: PathBuf, blob: Blob) {
        for (child, folder) in path.ancestors().zip(path.ancestors().skip(1)) {
            let name = child.file_name().unwrap_or_default().to_owned();
            if !self.folders.entry(folder.to_owned()).or_default().insert(name) {
                break;
            }
        }
        self.blobs.insert(path, blob);
    }

    pub(super) fn remove(&mut self, path: PathBuf) {
        self.removed.insert(path);
    }

    fn is_removed(&self, path: &Path) -> bool {
        !self.removed.is_empty() && path.ancestors().any(|above| self.removed.contains(above))
    }

    pub(super) fn origin(&self, path: &Path) -> Origin<'_> {
        match self.blobs.get(path) {
            Some(blob) => Origin::Blob(blob),
            None if self.folders.contains_key(path) => Origin::Folder,
            None if self.is_removed(path) => Origin::Absent,
            None => Origin::Disk,
        }
    }

    /// The absolute path with every link resolved. Nothing need lie there.
    pub(super) fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        self.follow(&self.current_dir().join(path), MOST_LINKS)
    }

    fn follow(&self, path: &Path, links_left: usize) -> io::Result<PathBuf> {
        let place = self.locate(path, links_left)?;
        match self.link_target(&place)? {
            None => Ok(place),
            Some(_) if links_left == 0 => Err(io::Error::other("its links lead in a circle")),
            Some(target) => self.follow(&folder_of(&place).join(target), links_left - 1),
        }
    }

    /// Resolves the links above an absolute path, but not the path itself.
    fn locate(&self, path: &Path, links_left: usize) -> io::Result<PathBuf> {
        let Some(parent) = path.parent() else { return Ok(self.disk.real_path(path)) };
        let mut place = self.follow_folder(parent, links_left)?;
        match path.components().next_back() {
            Some(Component::Normal(name)) => place.push(name),
            Some(Component::ParentDir) => drop(place.pop()),
            _ => {}
        }
        Ok(place)
    }

    fn follow_folder(&self, folder: &Path, links_left: usize) -> io::Result<PathBuf> {
        let resolved = || self.resolved.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(real) = resolved().get(folder) {
            return Ok(real.clone());
        }
        let mut real = self.follow(folder, links_left)?;
        if matches!(self.origin(&real), Origin::Disk) {
            // Windows and macOS take any letter case, and the keys have the true one.
            real = self.disk.real_path(&real);
        }
        resolved().insert(folder.to_owned(), real.clone());
        Ok(real)
    }

    fn link_target(&self, place: &Path) -> io::Result<Option<PathBuf>> {
        Ok(match self.origin(place) {
            Origin::Blob(blob) if blob.entry.mode == Mode::Link => {
                Some(path_from(&blob.read(usize::MAX)?))
            }
            Origin::Disk => std::fs::read_link(place).ok(),
            _ => None,
        })
    }

    fn form_at(&self, real: &Path) -> io::Result<Form> {
        match self.origin(real) {
            Origin::Blob(_) => Ok(Form::File),
            Origin::Folder => Ok(Form::Folder),
            Origin::Absent => Err(ErrorKind::NotFound.into()),
            Origin::Disk => Ok(self.disk.entry(real)?.form),
        }
    }
}

impl Files for Snapshot<'_> {
    fn current_dir(&self) -> &Path {
        self.disk.current_dir()
    }

    fn entry(&self, path: &Path) -> io::Result<FileStatus> {
        let place = self.locate(&self.current_dir().join(path), MOST_LINKS)?;
        if self.link_target(&place)?.is_none() {
            return Ok(FileStatus { form: self.form_at(&place)?, is_link: false });
        }
        let form = self.resolve(&place).and_then(|real| self.form_at(&real));
        Ok(FileStatus { form: form.unwrap_or(Form::Nothing), is_link: true })
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<(OsString, FileStatus)>> {
        let real = self.follow_folder(&self.current_dir().join(folder), MOST_LINKS)?;
        let on_disk = match self.origin(&real) {
            Origin::Disk => self.disk.list(&real)?,
            Origin::Folder if self.is_removed(&real) || !self.disk.is_folder(&real) => Vec::new(),
            Origin::Folder => self.disk.list(&real)?,
            Origin::Blob(_) | Origin::Absent => return Err(ErrorKind::NotFound.into()),
        };
        let mut entries = BTreeMap::new();
        let mut others = self.folders.get(&real).cloned().unwrap_or_default();
        for (name, entry) in on_disk {
            if entry.is_link {
                others.insert(name);
            } else if !self.removed.contains(&real.join(&name)) {
                entries.insert(name, entry);
            }
        }
        for name in others {
            if let Ok(entry) = self.entry(&real.join(&name)) {
                entries.insert(name, entry);
            }
        }
        Ok(entries.into_iter().collect())
    }

    fn read(&self, path: &Path, most_bytes: usize) -> io::Result<Vec<u8>> {
        let real = self.resolve(path)?;
        match self.origin(&real) {
            Origin::Blob(blob) => blob.read(most_bytes),
            Origin::Disk => self.disk.read(&real, most_bytes),
            Origin::Folder | Origin::Absent => Err(ErrorKind::NotFound.into()),
        }
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Stream>> {
        let real = self.resolve(path)?;
        match self.origin(&real) {
            Origin::Disk => self.disk.open(&real),
            _ => Ok(Box::new(io::Cursor::new(self.read(&real, usize::MAX)?))),
        }
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        let real = self.follow_folder(&self.current_dir().join(path), MOST_LINKS);
        real.unwrap_or_else(|_| self.disk.absolute(path))
    }
}
