//! What `undo` needs: one private file for each write, stored before its first change.

pub mod format;
pub mod reports;

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::BaseStrategy;

use crate::files::folder_of;
use crate::files::steps::Step;
use crate::sort;
pub use format::Header;
use format::StoredPath;

pub const STATE_VARIABLE: &str = "EM_ITEMS_STATE_DIR";
/// Past either limit, the oldest writes are forgotten.
const MOST_WRITES: usize = 100;
const MOST_BYTES: u64 = 256 << 20;
const EXTENSION: &str = "jsonl";

/// The folder of stored writes, locked for one run at a time.
pub struct Journal {
    folder: PathBuf,
    _lock: File,
}

/// One stored write.
pub struct Record {
    pub path: PathBuf,
    pub header: Header,
}

/// A stored write that this release cannot open.
pub struct Unreadable {
    pub path: PathBuf,
    pub error: io::Error,
    /// Whether enough of it is left to tell that it concerns the folder that was asked about.
    pub is_from_here: bool,
}

pub fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_secs())
}

/// Where the journal lies. It may not exist yet.
pub fn place() -> io::Result<PathBuf> {
    let of_the_system = || {
        let system = etcetera::choose_base_strategy().map_err(io::Error::other)?;
        // Windows has no folder for state, and this one is the user's local one.
        io::Result::Ok(system.state_dir().unwrap_or(system.cache_dir()).join("em-items"))
    };
    let chosen = std::env::var_os(STATE_VARIABLE).filter(|value| !value.is_empty());
    Ok(chosen.map_or_else(of_the_system, |value| Ok(value.into()))?.join("journal"))
}

impl Header {
    /// Whether the write was made from this real path, or changed a file below it.
    fn concerns(&self, folder: &Path) -> bool {
        self.from.as_path() == folder
            || self.folders.iter().any(|written| written.as_path().starts_with(folder))
    }

    pub fn folders(&self) -> impl Iterator<Item = &Path> {
        self.folders.iter().map(StoredPath::as_path)
    }

    fn describe(&mut self, steps: &[Step]) {
        let files = files_of(steps);
        let folders = BTreeSet::from_iter(files.iter().copied().map(folder_of));
        self.folders = folders.into_iter().map(StoredPath::new).collect();
        self.files = files.len();
    }
}

fn files_of(steps: &[Step]) -> BTreeSet<&Path> {
    steps.iter().filter(|step| step.is_about_a_file()).map(|step| step.path.as_path()).collect()
}

impl Record {
    /// The write at this path, unless it has nothing to do with this real folder.
    fn open(path: PathBuf, folder: &Path) -> Option<Result<Record, Unreadable>> {
        match File::open(&path).and_then(|file| format::read_header(&mut BufReader::new(file))) {
            Ok(header) => header.concerns(folder).then_some(Ok(Record { path, header })),
            Err(error) => {
                let mentions = format::mentions(&fs::read(&path).unwrap_or_default(), folder);
                let is_from_here = mentions == Some(true);
                (mentions != Some(false)).then_some(Err(Unreadable { path, error, is_from_here }))
            }
        }
    }

    /// All steps of the write. A record that has lost some is damaged.
    pub fn steps(&self) -> io::Result<Vec<Step>> {
        let mut reader = BufReader::new(File::open(&self.path)?);
        format::read_header(&mut reader)?;
        let steps = format::read_steps(reader)?;
        match files_of(&steps).len() {
            count if count == self.header.files => Ok(steps),
            count => Err(io::Error::other(format!(
                "it is damaged, and has {count} of its {} files",
                self.header.files
            ))),
        }
    }
}

impl Journal {
    /// Makes the folder if need be, and waits until no other run uses it.
    pub fn open(folder: &Path) -> io::Result<Journal> {
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(folder)?;
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let lock = options.write(true).create(true).open(folder.join("lock"))?;
        match lock.lock() {
            Err(error) if error.kind() != ErrorKind::Unsupported => Err(error),
            _ => Ok(Journal { folder: folder.to_owned(), _lock: lock }),
        }
    }

    /// The files of the writes with their numbers, newest first.
    fn numbered(&self) -> io::Result<Vec<(u64, PathBuf)>> {
        let with_number = |path: PathBuf| {
            let number = path.file_stem()?.to_str()?.parse().ok()?;
            (path.extension()? == EXTENSION).then_some((number, path))
        };
        let paths = fs::read_dir(&self.folder)?.flatten().map(|entry| entry.path());
        let mut numbered: Vec<(u64, PathBuf)> = paths.filter_map(with_number).collect();
        sort::by(&mut numbered, |first, second| second.cmp(first));
        Ok(numbered)
    }

    /// The writes made from or in a real path, in the order in which `undo` takes them back.
    pub fn records(&self, folder: &Path) -> io::Result<Vec<Result<Record, Unreadable>>> {
        let mut records = self.newest_first(folder)?;
        reports::add_in_undo_order(&self.folder, folder, &mut records)?;
        Ok(records)
    }

    /// The writes made from or in a real path. One that cannot be read may be such.
    fn newest_first(&self, folder: &Path) -> io::Result<Vec<Result<Record, Unreadable>>> {
        Ok(self
            .numbered()?
            .into_iter()
            .filter_map(|(_, path)| Record::open(path, folder))
            .collect())
    }

    /// Stores steps that are about to be taken. Their paths, and `from`, are real ones.
    pub fn add(&self, command: &str, from: &Path, steps: &[Step]) -> io::Result<Record> {
        let last = self.numbered()?.first().map_or(0, |(number, _)| *number);
        let path = self.folder.join(format!("{:08}.{EXTENSION}", last.saturating_add(1)));
        let header = Header {
            version: format::VERSION,
            command: command.to_owned(),
            time: now(),
            from: StoredPath::new(from),
            folders: Vec::new(),
            files: 0,
        };
        let mut record = Record { path, header };
        self.keep_only(&mut record, steps)?;
        Ok(record)
    }

    /// Replaces the steps of a write. With none left, it is forgotten.
    pub fn keep_only(&self, record: &mut Record, steps: &[Step]) -> io::Result<()> {
        if steps.is_empty() {
            return self.forget(&record.path);
        }
        record.header.describe(steps);
        let bytes = format::encode(&record.header, steps)?;
        if bytes.len() as u64 > MOST_BYTES {
            return Err(io::Error::other("this write is over the journal's limit of 256 MiB"));
        }
        // One fixed name, so that what a kill leaves behind is replaced by the next write.
        let mut staging = tempfile::Builder::new();
        staging.prefix("next.tmp").rand_bytes(0);
        let _ = fs::remove_file(self.folder.join("next.tmp"));
        let mut staged = staging.tempfile_in(&self.folder)?;
        staged.as_file_mut().write_all(&bytes)?;
        staged.as_file().sync_all()?;
        staged.persist(&record.path)?;
        // The new name must outlast a power cut too. Windows cannot open a folder, and needs no such call.
        let _ = File::open(&self.folder).and_then(|folder| folder.sync_all());
        Ok(())
    }

    pub fn forget(&self, record: &Path) -> io::Result<()> {
        fs::remove_file(record)
    }

    /// Forgets the oldest writes until the rest are within the limits.
    pub fn trim(&self) {
        let mut bytes = 0;
        for (index, (_, path)) in self.numbered().unwrap_or_default().iter().enumerate() {
            bytes += path.metadata().map_or(0, |metadata| metadata.len());
            if index >= MOST_WRITES || bytes > MOST_BYTES {
                let _ = self.forget(path);
            }
        }
    }
}
