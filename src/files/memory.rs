//! Files that are held in memory.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::{FileStatus, Files, Form, absolute};

const FOLDER: FileStatus = FileStatus { form: Form::Folder, is_link: false };

#[derive(Clone, Debug)]
pub struct Memory {
    here: PathBuf,
    /// The entries of each folder. Both maps are by absolute path.
    folders: FxHashMap<PathBuf, BTreeMap<OsString, FileStatus>>,
    contents: FxHashMap<PathBuf, Result<Vec<u8>, ErrorKind>>,
}

impl Memory {
    /// Makes a tree that holds only the current folder, which is an absolute path.
    pub fn new(here: impl Into<PathBuf>) -> Memory {
        let mut memory = Memory {
            here: here.into(),
            folders: FxHashMap::default(),
            contents: FxHashMap::default(),
        };
        memory.add_folder(Path::new(""));
        memory
    }

    /// Adds or replaces a file, with the folders above it.
    pub fn add(&mut self, path: impl AsRef<Path>, bytes: impl Into<Vec<u8>>) {
        self.add_as(path.as_ref(), false, Ok(bytes.into()));
    }

    /// Adds a file that may be a link, or fail to be read.
    pub fn add_as(&mut self, path: &Path, is_link: bool, content: Result<Vec<u8>, ErrorKind>) {
        let path = absolute(&self.here, path);
        self.enter_in_parents(&path, FileStatus { form: Form::File, is_link });
        self.contents.insert(path, content);
    }

    pub fn add_folder(&mut self, path: &Path) {
        let path = absolute(&self.here, path);
        self.enter_in_parents(&path, FOLDER);
        self.folders.entry(path).or_default();
    }

    fn enter_in_parents(&mut self, mut path: &Path, mut entry: FileStatus) {
        while let Some((parent, name)) = path.parent().zip(path.file_name()) {
            let was_known = self.folders.contains_key(parent);
            self.folders.entry(parent.to_owned()).or_default().insert(name.to_owned(), entry);
            if was_known {
                return;
            }
            (path, entry) = (parent, FOLDER);
        }
    }
}

impl Files for Memory {
    fn current_dir(&self) -> &Path {
        &self.here
    }

    fn entry(&self, path: &Path) -> io::Result<FileStatus> {
        let path = absolute(&self.here, path);
        let listed = || self.folders.get(path.parent()?)?.get(path.file_name()?).copied();
        let root = || self.folders.contains_key(&path).then_some(FOLDER);
        Ok(listed().or_else(root).ok_or(ErrorKind::NotFound)?)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<(OsString, FileStatus)>> {
        let entries = self.folders.get(&absolute(&self.here, folder)).ok_or(ErrorKind::NotFound)?;
        Ok(entries.iter().map(|(name, entry)| (name.clone(), *entry)).collect())
    }

    fn read(&self, path: &Path, most_bytes: usize) -> io::Result<Vec<u8>> {
        let content = self.contents.get(&absolute(&self.here, path)).ok_or(ErrorKind::NotFound)?;
        let bytes = content.as_ref().map_err(|kind| *kind)?;
        Ok(bytes[..bytes.len().min(most_bytes)].to_vec())
    }
}
