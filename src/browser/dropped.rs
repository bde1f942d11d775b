//! Files that stay with the browser until they are read, so that worlds and jars cost no memory.

use std::ffi::OsString;
use std::io::{self, BufReader, ErrorKind, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

use crate::files::{FileStatus, Files, Memory, Stream, absolute};

/// Reads this many bytes from an offset of the file with this number.
pub type ReadAt = fn(usize, u64, usize) -> io::Result<Vec<u8>>;

/// A browser's read costs about the same for any length up to this.
const BUFFER_BYTES: usize = 256 << 10;
/// What was read is kept up to this sum, since each answer loads the server again.
const MOST_KEPT_BYTES: usize = 48 << 20;

#[derive(Clone, Copy)]
struct Handle {
    number: usize,
    size: u64,
    position: u64,
    read_at: ReadAt,
}

#[derive(Default)]
struct Kept {
    /// The start of each file, by its number.
    starts: FxHashMap<usize, Vec<u8>>,
    bytes: usize,
}

pub(super) struct Dropped {
    /// The folders and names, without content.
    tree: Memory,
    /// By absolute path.
    handles: FxHashMap<PathBuf, Handle>,
    kept: Mutex<Kept>,
}

impl Dropped {
    pub fn new(entries: impl IntoIterator<Item = (String, u64)>, read_at: ReadAt) -> Dropped {
        let (mut tree, mut handles) = (Memory::new("/dropped"), FxHashMap::default());
        for (number, (path, size)) in entries.into_iter().enumerate() {
            let path = absolute(tree.current_dir(), Path::new(&path));
            tree.add(&path, []);
            handles.insert(path, Handle { number, size, position: 0, read_at });
        }
        Dropped { tree, handles, kept: Mutex::default() }
    }

    pub fn top_level(&self) -> Vec<PathBuf> {
        let entries = self.list(Path::new("")).unwrap_or_default();
        entries.into_iter().map(|(name, _)| name.into()).collect()
    }

    fn handle(&self, path: &Path) -> io::Result<Handle> {
        Ok(*self.handles.get(&absolute(self.current_dir(), path)).ok_or(ErrorKind::NotFound)?)
    }
}

impl Files for Dropped {
    fn current_dir(&self) -> &Path {
        self.tree.current_dir()
    }

    fn entry(&self, path: &Path) -> io::Result<FileStatus> {
        self.tree.entry(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<(OsString, FileStatus)>> {
        self.tree.list(folder)
    }

    fn read(&self, path: &Path, most_bytes: usize) -> io::Result<Vec<u8>> {
        let handle = self.handle(path)?;
        let length = handle.left(most_bytes);
        let mut kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(bytes) = kept.starts.get(&handle.number).and_then(|start| start.get(..length)) {
            return Ok(bytes.to_vec());
        }
        let bytes = (handle.read_at)(handle.number, 0, length)?;
        if kept.bytes.saturating_add(length) <= MOST_KEPT_BYTES {
            kept.bytes += length;
            kept.starts.insert(handle.number, bytes.clone());
        }
        Ok(bytes)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Stream>> {
        Ok(Box::new(BufReader::with_capacity(BUFFER_BYTES, self.handle(path)?)))
    }
}

impl Handle {
    /// How many bytes follow the position, up to `most`.
    fn left(&self, most: usize) -> usize {
        usize::try_from(self.size.saturating_sub(self.position)).map_or(most, |left| left.min(most))
    }
}

impl Read for Handle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = (self.read_at)(self.number, self.position, self.left(buffer.len()))?;
        let count = bytes.as_slice().read(buffer)?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for Handle {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(offset) => Some(offset),
            SeekFrom::End(offset) => self.size.checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
