//! How one file of a server points at another.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use super::{File, Server};

/// A file, by its place among its server's files. It indexes any list that has an entry for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(usize);

impl FileId {
    pub(super) fn each(files: &[Arc<File>]) -> impl Iterator<Item = (FileId, &Arc<File>)> {
        files.iter().enumerate().map(|(index, file)| (FileId(index), file))
    }
}

impl<T> Index<FileId> for [T] {
    type Output = T;

    fn index(&self, id: FileId) -> &T {
        &self[id.0]
    }
}

impl<T> IndexMut<FileId> for [T] {
    fn index_mut(&mut self, id: FileId) -> &mut T {
        &mut self[id.0]
    }
}

impl<T> Index<FileId> for Vec<T> {
    type Output = T;

    fn index(&self, id: FileId) -> &T {
        &self[id.0]
    }
}

impl<T> IndexMut<FileId> for Vec<T> {
    fn index_mut(&mut self, id: FileId) -> &mut T {
        &mut self[id.0]
    }
}

impl Server {
    /// Every file with its id, in the order of their paths.
    pub fn each_file(&self) -> impl Iterator<Item = (FileId, &Arc<File>)> {
        FileId::each(&self.files)
    }

    /// The first file that passes the test.
    pub fn find_file(&self, passes: impl Fn(&File) -> bool) -> Option<FileId> {
        self.files.iter().position(|file| passes(file)).map(FileId)
    }

    /// The file at this path inside the plugin's folder.
    pub fn id_at(&self, inner: &str) -> Option<FileId> {
        self.files.binary_search_by(|file| file.place.inner.as_str().cmp(inner)).ok().map(FileId)
    }
}
