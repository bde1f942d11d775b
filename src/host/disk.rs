//! The machine's own files.

use std::ffi::OsString;
use std::fs::{self, FileType};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;

use same_file::is_same_file;

use crate::files::spelling::Speller;
use crate::files::{FileStatus, Files, Form, Stream, absolute};

pub struct Disk {
    here: PathBuf,
    /// Every file that was read, if they are recorded.
    inputs: Option<Mutex<Vec<PathBuf>>>,
}

impl Disk {
    /// Starts in the current folder. If that was deleted, absolute paths still work.
    pub fn new() -> Disk {
        Disk { here: std::env::current_dir().unwrap_or_default(), inputs: None }
    }

    /// Corrects the letter case of the current folder, which PowerShell hands on as it was typed.
    pub fn with_current_dir_spelled(self) -> Disk {
        let here = Speller::new(&self).spelled(&self.here);
        Disk { here, ..self }
    }

    /// Makes it remember what it reads, for [`has_read`](Self::has_read).
    pub fn recording_inputs(self) -> Disk {
        Disk { inputs: Some(Mutex::default()), ..self }
    }

    fn record_input(&self, path: &Path) {
        if let Some(inputs) = &self.inputs {
            inputs.lock().unwrap_or_else(PoisonError::into_inner).push(path.to_owned());
        }
    }

    /// Whether this file was read, under any of its names.
    pub fn has_read(&self, path: &Path) -> bool {
        let Some(inputs) = &self.inputs else { return false };
        let inputs = inputs.lock().unwrap_or_else(PoisonError::into_inner);
        self.is_among(path, inputs.iter().map(PathBuf::as_path))
    }

    /// Whether one of the paths leads to this regular file, also by a symbolic or a hard link.
    pub fn is_among<'a>(&self, file: &Path, mut paths: impl Iterator<Item = &'a Path>) -> bool {
        let stamp = self.stamp(file);
        // The stamp rules out most files without opening them.
        let is_same = |path: &Path| {
            self.stamp(path) == stamp && path.is_file() && is_same_file(file, path).unwrap_or(false)
        };
        file.is_file() && paths.any(is_same)
    }

    /// When a file or folder last changed, and its length.
    pub fn stamp(&self, path: &Path) -> Option<(SystemTime, u64)> {
        let metadata = fs::metadata(or_here(path)).ok()?;
        Some((metadata.modified().ok()?, metadata.len()))
    }
}

/// `.` for the empty path, which the system does not take for the current folder.
pub(super) fn or_here(path: &Path) -> &Path {
    if path.as_os_str().is_empty() { Path::new(".") } else { path }
}

fn form_of(file_type: FileType) -> Form {
    match (file_type.is_file(), file_type.is_dir()) {
        (true, _) => Form::File,
        (_, true) => Form::Folder,
        _ => Form::Special,
    }
}

fn entry_of(file_type: FileType, path: impl FnOnce() -> PathBuf) -> FileStatus {
    let is_link = file_type.is_symlink();
    let form = if is_link {
        fs::metadata(path()).map_or(Form::Nothing, |target| form_of(target.file_type()))
    } else {
        form_of(file_type)
    };
    FileStatus { form, is_link }
}

fn read_start(path: &Path, most_bytes: usize) -> io::Result<Vec<u8>> {
    // Most files fit, which saves asking for their size.
    let mut bytes = Vec::with_capacity(2048);
    fs::File::open(path)?.take(most_bytes as u64).read_to_end(&mut bytes)?;
    bytes.shrink_to_fit();
    Ok(bytes)
}

impl Files for Disk {
    fn current_dir(&self) -> &Path {
        &self.here
    }

    fn entry(&self, path: &Path) -> io::Result<FileStatus> {
        Ok(entry_of(fs::symlink_metadata(or_here(path))?.file_type(), || path.to_owned()))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<(OsString, FileStatus)>> {
        let describe = |found: io::Result<fs::DirEntry>| {
            let found = found?;
            Ok((found.file_name(), entry_of(found.file_type()?, || found.path())))
        };
        fs::read_dir(or_here(folder))?.map(describe).collect()
    }

    fn read(&self, path: &Path, most_bytes: usize) -> io::Result<Vec<u8>> {
        self.record_input(path);
        read_start(path, most_bytes)
    }

    fn peek(&self, path: &Path, most_bytes: usize) -> io::Result<Vec<u8>> {
        self.entry(path)?.require_file()?;
        read_start(path, most_bytes)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Stream>> {
        self.record_input(path);
        Ok(Box::new(io::BufReader::new(fs::File::open(path)?)))
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        fs::canonicalize(or_here(path)).unwrap_or_else(|_| absolute(&self.here, path))
    }
}
