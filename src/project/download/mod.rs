//! A host's download: a `.zip` or `.tar.gz` of a server or of its EliteMobs folder.
//!
//! [`Downloads`] shows each as the folder that it unpacks to, so no command has to know of them.

mod layout;
mod unpack;

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use crate::files::archive::{ArchiveFormat, OnProgress, Unpacked, unpack_first};
use crate::files::{FileStatus, Files, Form, Stream, folder_of, pattern, spelling};
use crate::server::pack::IMPORTS;

struct Download {
    /// As reached from the user's argument.
    path: PathBuf,
    absolute: PathBuf,
    /// Or a sentence that says why it cannot be read.
    content: Result<Unpacked, String>,
}

/// Some files, with a folder in the place of each download that was opened.
pub struct Downloads<F> {
    around: F,
    opened: Vec<Download>,
}

impl<F: Files> Downloads<F> {
    pub fn new(around: F) -> Downloads<F> {
        Downloads { around, opened: Vec::new() }
    }

    /// The files as they are, with each download as a file.
    pub fn around(&self) -> &F {
        &self.around
    }

    /// Opens each download that a user's path or pattern names, or leads into. A pack stays a file.
    /// A download that cannot be read becomes a folder that cannot be listed, for the same cause.
    ///
    /// `on_progress` is told how much of each archive has been read.
    pub fn open_named(&mut self, argument: &Path, on_progress: OnProgress<'_>) {
        let files: &dyn Files = &self.around;
        for (path, format) in archives_named_by(files, argument) {
            let absolute = files.absolute(&path);
            // The server takes whatever waits in `imports` for a pack.
            let is_waiting =
                format == ArchiveFormat::Zip && folder_of(&absolute).ends_with(IMPORTS);
            if is_waiting || self.opened.iter().any(|known| known.absolute == absolute) {
                continue;
            }
            let content = unpack::unpack(files, &path, format, on_progress);
            if let Some(content) = content.transpose() {
                self.opened.push(Download { path, absolute, content });
            }
        }
    }

    /// Fails for a path that is a download, or lies in one.
    pub fn check_writable(&self, path: &Path) -> Result<(), String> {
        match self.download_around(path) {
            Some(download) => Err(format!("nothing was written: {}", unpack_first(&download.path))),
            None => Ok(()),
        }
    }

    fn download_around(&self, path: &Path) -> Option<&Download> {
        if self.opened.is_empty() {
            return None;
        }
        let absolute = crate::files::absolute(self.current_dir(), path);
        self.opened.iter().find(|download| absolute.starts_with(&download.absolute))
    }

    /// The files in which a path is to be looked up.
    fn holder(&self, path: &Path) -> io::Result<&dyn Files> {
        match self.download_around(path).map(|download| &download.content) {
            None => Ok(&self.around),
            Some(Ok(unpacked)) => Ok(unpacked),
            Some(Err(why)) => Err(io::Error::other(why.clone())),
        }
    }
}

/// The existing archives at or above the paths that an argument stands for.
fn archives_named_by(files: &dyn Files, argument: &Path) -> Vec<(PathBuf, ArchiveFormat)> {
    let typed = spelling::retyped(files, argument);
    let mut candidates = Vec::new();
    for above in typed.ancestors().filter(|above| ArchiveFormat::of(above).is_some()) {
        if files.exists(above) {
            candidates.push(above.to_owned());
        } else {
            // Windows shells leave patterns to us.
            candidates.extend(pattern::expand(files, above).unwrap_or_default());
        }
    }
    let mut archives = Vec::new();
    for path in candidates.iter().filter(|path| files.is_file(path)) {
        let path = spelling::meant(files, path);
        if let Some(format) = ArchiveFormat::of(&path) {
            archives.push((path, format));
        }
    }
    archives
}

impl<F: Files> Files for Downloads<F> {
    fn current_dir(&self) -> &Path {
        self.around.current_dir()
    }

    fn entry(&self, path: &Path) -> io::Result<FileStatus> {
        let is_download = |download: &Download| {
            download.absolute == crate::files::absolute(self.current_dir(), path)
        };
        if self.opened.iter().any(is_download) {
            return Ok(FileStatus { form: Form::Folder, is_link: false });
        }
        self.holder(path)?.entry(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<(OsString, FileStatus)>> {
        self.holder(folder)?.list(folder)
    }

    fn read(&self, path: &Path, most_bytes: usize) -> io::Result<Vec<u8>> {
        self.holder(path)?.read(path, most_bytes)
    }

    fn peek(&self, path: &Path, most_bytes: usize) -> io::Result<Vec<u8>> {
        self.holder(path)?.peek(path, most_bytes)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Stream>> {
        self.holder(path)?.open(path)
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        self.holder(path).unwrap_or(&self.around).real_path(path)
    }
}
