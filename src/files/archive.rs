//! The files of a zip, read in memory.

use std::collections::BTreeMap;
use std::io::{self, Read, Seek};

use zip::CompressionMethod;
use zip::read::{Config, ZipReadOptions};
use zip::result::ZipError;
use zip::unstable::read::ZipIterable;

pub const MOST_ENTRIES: usize = 100_000;
pub const LONGEST_NAME: usize = 1000;

/// Each file by its path, with `/`. One that was not wanted has no bytes.
pub type Contents = BTreeMap<String, Option<Vec<u8>>>;

/// How much of the wanted files is unpacked, in real bytes.
#[derive(Clone, Copy)]
pub struct Budget {
    pub each: usize,
    pub together: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ZipFault {
    /// In the zip reader's words.
    Damaged(String),
    /// The name of the entry, as in the three below.
    PointsOutside(String),
    Encrypted(String),
    OtherCompression(String),
    FileTooLarge(String),
    TooLarge,
    TooManyEntries,
    NameTooLong,
}

impl From<ZipError> for ZipFault {
    fn from(error: ZipError) -> ZipFault {
        ZipFault::Damaged(error.to_string())
    }
}

impl From<io::Error> for ZipFault {
    fn from(error: io::Error) -> ZipFault {
        ZipFault::Damaged(error.to_string())
    }
}

/// An entry's name with `/` and without `.` or `..`. `None` if it leads out of the zip.
fn path_inside(name: &str) -> Option<String> {
    let has_drive = matches!(name.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic());
    if has_drive || name.starts_with(['/', '\\']) {
        return None;
    }
    let mut parts = Vec::new();
    for part in name.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

/// Lists every file and unpacks the wanted ones. Of two with one name, the later one stays.
pub fn read(
    zip: impl Read + Seek,
    mut budget: Budget,
    is_wanted: impl Fn(&str) -> bool,
) -> Result<Contents, ZipFault> {
    // Unlike `ZipArchive`, this tells the number of entries before it holds them all.
    let mut archive = ZipIterable::try_new(zip, Config::default())?;
    if archive.len() > MOST_ENTRIES {
        return Err(ZipFault::TooManyEntries);
    }
    let mut contents = Contents::new();
    let entries = archive.files()?;
    while let Some(entry) = entries.next().transpose()? {
        if entry.name_raw().len() > LONGEST_NAME {
            return Err(ZipFault::NameTooLong);
        }
        let name = entry.name()?.into_owned();
        let Some(path) = path_inside(&name) else { return Err(ZipFault::PointsOutside(name)) };
        match entry.compression() {
            _ if name.ends_with(['/', '\\']) || path.is_empty() => continue,
            _ if entry.encrypted() => return Err(ZipFault::Encrypted(path)),
            CompressionMethod::Stored | CompressionMethod::Deflated => {}
            _ => return Err(ZipFault::OtherCompression(path)),
        }
        let mut bytes = None;
        if is_wanted(&path) {
            let packed_size = usize::try_from(entry.compressed_size()).unwrap_or(usize::MAX);
            // Packed bytes count too, since they can take time and yield nothing.
            budget.check(packed_size, &path)?;
            let file = entry.with_reader(entries.reader_mut(), ZipReadOptions::new())?;
            let unpacked = bytes.insert(Vec::new());
            file.take(budget.each as u64 + 1).read_to_end(unpacked)?;
            budget.spend(unpacked.len().max(packed_size), &path)?;
        }
        contents.insert(path, bytes);
    }
    Ok(contents)
}

impl Budget {
    fn check(self, size: usize, path: &str) -> Result<(), ZipFault> {
        match size {
            _ if size > self.each => Err(ZipFault::FileTooLarge(path.to_owned())),
            _ if size > self.together => Err(ZipFault::TooLarge),
            _ => Ok(()),
        }
    }

    fn spend(&mut self, size: usize, path: &str) -> Result<(), ZipFault> {
        self.check(size, path)?;
        self.together -= size;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::path_inside;

    #[test]
    fn names_are_tidied_and_never_lead_outside() {
        for name in ["a/b.yml", "a\\b.yml", "./a//b.yml", "a/c/../b.yml"] {
            assert_eq!(path_inside(name).as_deref(), Some("a/b.yml"), "{name}");
        }
        for name in ["../b.yml", "a/../../b.yml", "a\\..\\..\\b.yml", "/b.yml", "C:\\b.yml"] {
            assert_eq!(path_inside(name), None, "{name}");
        }
    }
}
