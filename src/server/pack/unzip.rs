//! Reads a pack's zip as the importer does, which uses Java's `ZipFile`.

use std::collections::BTreeMap;

use zip::CompressionMethod;
use zip::read::ZipReadOptions;

use super::layout;
use super::refusal::{JavaFault, Refusal};
use crate::files::Stream;
use crate::files::archive::zip::{ZipEntry, for_each_entry};
use crate::files::archive::{ArchiveFault, has_drive, path_inside};
use crate::yaml::Limit;

pub(super) const MOST_ENTRIES: usize = 100_000;
/// For the files that are unpacked, together.
pub(super) const MOST_BYTES: usize = 32 << 20;

/// Each file by its path, with `/`. One that is not checked has no bytes.
pub(super) type Contents = BTreeMap<String, Option<Vec<u8>>>;

/// What Java's `ZipInputStream`, which older importers use, refuses. Each names the entry.
#[derive(Clone, Debug)]
pub enum StreamFault {
    WrongChecksum(String),
    StoredWithoutSize(String),
}

#[derive(Default)]
pub(super) struct Unzipped {
    pub contents: Contents,
    pub stream_fault: Option<StreamFault>,
    bytes_read: usize,
}

/// Lists every file and unpacks those that are checked. Of two with one name, the later one stays.
pub(super) fn unzip(stream: &mut dyn Stream) -> Result<Unzipped, Refusal> {
    let mut unzipped = Unzipped::default();
    for_each_entry(stream, MOST_ENTRIES, |entry| unzipped.add(entry))?;
    for path in unzipped.contents.keys() {
        let as_folder = format!("{path}/");
        let next = unzipped.contents.range(as_folder.clone()..).next();
        if next.is_some_and(|(below, _)| below.starts_with(&as_folder)) {
            return Err(Refusal::Java(JavaFault::FileAndFolder(path.clone())));
        }
    }
    Ok(unzipped)
}

impl Unzipped {
    fn add(&mut self, mut entry: ZipEntry<'_>) -> Result<(), Refusal> {
        entry.check_can_unpack()?;
        let stored = entry.stored_texts()?;
        // Java reads both as UTF-8, whatever the entry's flags and extra fields say.
        let Ok(name) = String::from_utf8(stored.name) else {
            return Err(Refusal::Java(JavaFault::NameNotUtf8(entry.name)));
        };
        if str::from_utf8(&stored.comment).is_err() {
            return Err(Refusal::Java(JavaFault::CommentNotUtf8(name)));
        }
        let path = match path_inside(&name) {
            None => return Err(ArchiveFault::PointsOutside(name).into()),
            Some(path) if path.is_empty() => return Err(Refusal::Java(JavaFault::TopEntry(name))),
            Some(path) if has_drive(&path) => return Err(Refusal::DriveLetter(name)),
            Some(path) => path,
        };
        if stored.has_data_descriptor && entry.header.compression() == CompressionMethod::Stored {
            self.stream_fault.get_or_insert(StreamFault::StoredWithoutSize(path.clone()));
        }
        if !name.ends_with(['/', '\\']) {
            let is_read = layout::may_be_read(&path);
            let bytes = if is_read { Some(self.unpack(entry, &path)?) } else { None };
            self.contents.insert(path, bytes);
        }
        Ok(())
    }

    fn unpack(&mut self, entry: ZipEntry<'_>, path: &str) -> Result<Vec<u8>, ArchiveFault> {
        // Packed bytes count too, since they can take time and yield nothing.
        let packed_size = usize::try_from(entry.header.compressed_size()).unwrap_or(usize::MAX);
        self.check_fits(packed_size, path)?;
        let stated_checksum = entry.header.crc32();
        let bytes = entry.read(Limit::FILE_BYTES + 1, ZipReadOptions::new().ignore_crc32(true))?;
        let size = bytes.len().max(packed_size);
        self.check_fits(size, path)?;
        self.bytes_read += size;
        let mut checksum = flate2::Crc::new();
        checksum.update(&bytes);
        if checksum.sum() != stated_checksum {
            self.stream_fault.get_or_insert(StreamFault::WrongChecksum(path.to_owned()));
        }
        Ok(bytes)
    }

    fn check_fits(&self, size: usize, path: &str) -> Result<(), ArchiveFault> {
        if size > Limit::FILE_BYTES {
            let what = format!("its entry `{path}`");
            return Err(ArchiveFault::TooLarge(what, Limit::FILE_BYTES as u64));
        }
        if self.bytes_read + size > MOST_BYTES {
            return Err(ArchiveFault::TooLarge("its YAML files".to_owned(), MOST_BYTES as u64));
        }
        Ok(())
    }
}
