//! The one way in and the one way out: [`Files`] to read from, and [`Changes`] to them.

pub mod archive;
mod changes;
mod memory;
mod overlay;
pub mod pattern;
pub mod spelling;
pub mod steps;
mod walk;

use std::ffi::OsString;
use std::io;
use std::path::{Component, Path, PathBuf};

pub use changes::{Change, Changes};
pub use memory::Memory;
pub use overlay::Overlay;
pub use walk::{WalkTrouble, Walked};

/// What a path leads to, through any link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    File,
    Folder,
    /// A pipe or a device. Opening one could wait for ever.
    Special,
    /// A link that leads nowhere.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileStatus {
    pub form: Form,
    pub is_link: bool,
}

impl FileStatus {
    /// Fails for anything but a regular file.
    pub fn require_file(self) -> io::Result<()> {
        match self.form {
            Form::File => Ok(()),
            _ => Err(io::Error::other("it is not a regular file")),
        }
    }
}

pub trait Stream: io::Read + io::Seek {}

impl<T: io::Read + io::Seek> Stream for T {}

/// A tree of files: the disk, a zip, a git revision, or an editor's buffers over one of those.
/// The empty path is the current folder.
pub trait Files: Sync {
    /// An absolute path.
    fn current_dir(&self) -> &Path;

    fn entry(&self, path: &Path) -> io::Result<FileStatus>;

    /// In no particular order.
    fn list(&self, folder: &Path) -> io::Result<Vec<(OsString, FileStatus)>>;

    /// The same, only to tell how a name is spelled. That does not make it an input of the run.
    fn peek_list(&self, folder: &Path) -> io::Result<Vec<(OsString, FileStatus)>> {
        self.list(folder)
    }

    /// The start of a file that is known to be a regular one.
    fn read(&self, path: &Path, most_bytes: usize) -> io::Result<Vec<u8>>;

    /// The start of a file, only to tell what it is. That does not make it an input of the run.
    fn peek(&self, path: &Path, most_bytes: usize) -> io::Result<Vec<u8>> {
        self.entry(path)?.require_file()?;
        self.read(path, most_bytes)
    }

    /// A regular file, to read parts of.
    fn open(&self, path: &Path) -> io::Result<Box<dyn Stream>> {
        Ok(Box::new(io::Cursor::new(self.read(path, usize::MAX)?)))
    }

    /// The absolute path with every link resolved.
    fn real_path(&self, path: &Path) -> PathBuf {
        absolute(self.current_dir(), path)
    }
}

impl dyn Files + '_ {
    pub fn absolute(&self, path: &Path) -> PathBuf {
        absolute(self.current_dir(), path)
    }

    pub fn exists(&self, path: &Path) -> bool {
        self.entry(path).is_ok_and(|entry| entry.form != Form::Nothing)
    }

    pub fn is_folder(&self, path: &Path) -> bool {
        self.entry(path).is_ok_and(|entry| entry.form == Form::Folder)
    }

    pub fn is_file(&self, path: &Path) -> bool {
        self.entry(path).is_ok_and(|entry| entry.form == Form::File)
    }

    pub fn is_link(&self, path: &Path) -> bool {
        self.entry(path).is_ok_and(|entry| entry.is_link)
    }

    /// The names in a folder; none if it cannot be read.
    pub fn names_in(&self, folder: &Path) -> Vec<String> {
        let entries = self.list(folder).unwrap_or_default();
        entries.iter().map(|(name, _)| name.to_string_lossy().into_owned()).collect()
    }

    /// Reads a file that no walk has looked at, and refuses anything but a regular one.
    pub fn read_regular(&self, path: &Path, most_bytes: usize) -> io::Result<Vec<u8>> {
        self.entry(path)?.require_file()?;
        self.read(path, most_bytes)
    }
}

/// The path as seen from the absolute folder `here`, with `..` resolved and links left alone.
pub fn absolute(here: &Path, path: &Path) -> PathBuf {
    let joined = here.join(path);
    let mut result = PathBuf::with_capacity(joined.as_os_str().len());
    for component in joined.components() {
        match component {
            Component::ParentDir => drop(result.pop()),
            other => result.push(other),
        }
    }
    result
}

/// The path with `/`, and without a leading `./`.
pub fn display_path(path: &Path) -> String {
    let text = path.strip_prefix(".").unwrap_or(path).to_string_lossy();
    match text.as_ref() {
        "" => ".".to_owned(),
        _ if cfg!(windows) => without_verbatim_prefix(&text).replace('\\', "/"),
        _ => text.into_owned(),
    }
}

/// Windows puts `\\?\` before a resolved path, and people never do.
fn without_verbatim_prefix(path: &str) -> String {
    match path.strip_prefix(r"\\?\UNC\") {
        Some(share) => format!(r"\\{share}"),
        None => path.strip_prefix(r"\\?\").unwrap_or(path).to_owned(),
    }
}

/// The folder that a file lies in; the empty path for a bare name.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new(""))
}

/// Whether these are the first bytes of the stand-in that Git LFS leaves for a file it did not fetch.
pub fn is_lfs_pointer(start: &[u8]) -> bool {
    start.starts_with(b"version https://git-lfs.github.com/spec/")
}
