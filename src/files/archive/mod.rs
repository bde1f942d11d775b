//! Reads zips and tar archives entry by entry, without unpacking them to a disk.

mod tar;
mod unpacked;
pub mod zip;

use std::io::{self, Read, SeekFrom};
use std::path::Path;

pub use unpacked::Unpacked;

use super::{Stream, is_lfs_pointer};

pub const LONGEST_NAME: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArchiveFormat {
    Zip,
    TarGz,
    /// What some browsers make of a `.tar.gz`.
    Tar,
}

impl ArchiveFormat {
    /// Tells the format by the end of the name, in any letter case.
    pub fn of(path: &Path) -> Option<ArchiveFormat> {
        let name = path.file_name()?.to_string_lossy().to_ascii_lowercase();
        let (stem, extension) = name.rsplit_once('.')?;
        // A second download is saved as `server.tar (1).gz` or `server.tar(1).gz`.
        let is_tar = stem.rsplit_once('.').is_some_and(|(_, inner)| inner.starts_with("tar"));
        match extension {
            "zip" => Some(ArchiveFormat::Zip),
            "tgz" => Some(ArchiveFormat::TarGz),
            "gz" if is_tar => Some(ArchiveFormat::TarGz),
            "tar" => Some(ArchiveFormat::Tar),
            _ => None,
        }
    }

    fn noun(self) -> &'static str {
        match self {
            ArchiveFormat::Zip => "zip",
            ArchiveFormat::TarGz => ".tar.gz",
            ArchiveFormat::Tar => ".tar",
        }
    }
}

/// The outermost archive that a path leads into, going by the names alone.
pub fn around(path: &Path) -> Option<&Path> {
    path.ancestors().skip(1).filter(|above| ArchiveFormat::of(above).is_some()).last()
}

/// What to tell a user who wants a file in this archive changed.
pub fn unpack_first(archive: &Path) -> String {
    let name = super::display_path(archive);
    format!("em-items never changes an archive. Unpack {name}, and run this on the folder")
}

/// Why an archive cannot be read. A `String` is the name of an entry, unless it says otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ArchiveFault {
    /// With the cause in the words of the library that read it.
    Damaged(ArchiveFormat, String),
    LfsPointer,
    PointsOutside(String),
    Encrypted(String),
    OtherCompression(String),
    NameTooLong,
    /// With the limit.
    TooManyEntries(usize),
    /// With what is too large, and the limit in bytes.
    TooLarge(String, u64),
}

impl std::fmt::Display for ArchiveFault {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            ArchiveFault::Damaged(format, why) => {
                write!(f, "it is damaged, or not a {} ({why})", format.noun())
            }
            ArchiveFault::LfsPointer => f.write_str("it is a Git LFS pointer that was not fetched"),
            ArchiveFault::PointsOutside(name) => write!(f, "its entry `{name}` points outside it"),
            ArchiveFault::Encrypted(name) => write!(f, "its entry `{name}` needs a password"),
            ArchiveFault::OtherCompression(name) => {
                write!(f, "its entry `{name}` is compressed in another way than with Deflate")
            }
            ArchiveFault::NameTooLong => {
                write!(f, "the name of an entry is over the limit of {LONGEST_NAME} bytes")
            }
            ArchiveFault::TooManyEntries(limit) => {
                write!(f, "it is over the limit of {limit} entries")
            }
            ArchiveFault::TooLarge(what, limit) if *limit >= 1 << 30 => {
                write!(f, "{what} would unpack past the size limit of {} GiB", limit >> 30)
            }
            ArchiveFault::TooLarge(what, limit) => {
                write!(f, "{what} would unpack past the size limit of {} MiB", limit >> 20)
            }
        }
    }
}

impl ArchiveFault {
    /// What the user can do about it. `None` for a limit of ours.
    pub fn cure(&self) -> Option<&'static str> {
        match self {
            ArchiveFault::Damaged(..) => Some("Download or pack it again."),
            ArchiveFault::LfsPointer => Some("Run `git lfs pull` to get the real file."),
            ArchiveFault::PointsOutside(_) => {
                Some("Do not unpack it; ask its author for a sound copy.")
            }
            ArchiveFault::Encrypted(_) | ArchiveFault::OtherCompression(_) => {
                Some("Zip it again with the default settings and no password.")
            }
            _ => None,
        }
    }
}

pub enum MemberForm {
    /// With the size that the archive states.
    File(u64),
    Folder,
    /// With the path from the top of the archive that it leads to. `None` if it leads outside.
    Link {
        target: Option<String>,
        is_symbolic: bool,
    },
}

/// One entry of an archive.
pub struct Member<'a> {
    /// With `/`, and without `.` or `..`.
    pub path: String,
    pub form: MemberForm,
    /// Unpacks at most this many bytes of a file. It can be called once.
    pub read: &'a mut dyn FnMut(usize) -> Result<Vec<u8>, ArchiveFault>,
}

/// Is shown each member, and may refuse the whole archive.
pub type Visitor<'a> = &'a mut dyn FnMut(Member<'_>) -> Result<(), ArchiveFault>;

/// Is told how much of the work is done, from 0 to 1.
pub type OnProgress<'a> = &'a dyn Fn(f64);

/// Shows each member to the visitor, in the archive's order.
pub fn visit(
    format: ArchiveFormat,
    stream: &mut dyn Stream,
    most_entries: usize,
    on_progress: OnProgress<'_>,
    visitor: Visitor<'_>,
) -> Result<(), ArchiveFault> {
    match format {
        ArchiveFormat::Zip => zip::visit(stream, most_entries, on_progress, visitor),
        _ => tar::visit(format, stream, most_entries, on_progress, visitor),
    }
}

/// Refuses a Git LFS pointer, and else goes back to the start and returns the length.
fn start_reading(format: ArchiveFormat, stream: &mut dyn Stream) -> Result<u64, ArchiveFault> {
    let mut start = Vec::new();
    let mut measure = || -> io::Result<u64> {
        stream.rewind()?;
        (&mut *stream).take(1024).read_to_end(&mut start)?;
        let length = stream.seek(SeekFrom::End(0))?;
        stream.rewind()?;
        Ok(length)
    };
    let length = measure().map_err(|error| ArchiveFault::Damaged(format, error.to_string()))?;
    if is_lfs_pointer(&start) { Err(ArchiveFault::LfsPointer) } else { Ok(length) }
}

/// An entry's name with `/`, and without `.`, `..` or a leading `/`. `None` if it leads outside.
pub fn path_inside(name: &str) -> Option<String> {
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

/// Whether a name starts as a Windows path does, with `C:`.
pub fn has_drive(name: &str) -> bool {
    matches!(name.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic())
}

fn member_path(name: &str) -> Result<String, ArchiveFault> {
    if name.len() > LONGEST_NAME {
        return Err(ArchiveFault::NameTooLong);
    }
    let path = path_inside(name).filter(|path| !has_drive(path));
    path.ok_or_else(|| ArchiveFault::PointsOutside(name.to_owned()))
}

/// The form of the symbolic link at `path` whose content is `written`.
fn symbolic_link(path: &str, written: &str) -> MemberForm {
    let is_relative = !written.starts_with('/') && written.len() <= LONGEST_NAME;
    let target = member_path(&format!("{path}/../{written}")).ok().filter(|_| is_relative);
    MemberForm::Link { target, is_symbolic: true }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_tidied_and_never_lead_outside() {
        for name in ["a/b.yml", "a\\b.yml", "./a//b.yml", "a/c/../b.yml", "/a/b.yml"] {
            assert_eq!(member_path(name).as_deref(), Ok("a/b.yml"), "{name}");
        }
        for name in ["../b.yml", "a/../../b.yml", "a\\..\\..\\b.yml", "C:\\b.yml"] {
            assert!(member_path(name).is_err(), "{name}");
        }
    }

    #[test]
    fn the_format_is_told_by_the_name() {
        for name in ["a.tar.gz", "A.TGZ", "a.tar (1).gz"] {
            assert_eq!(ArchiveFormat::of(Path::new(name)), Some(ArchiveFormat::TarGz), "{name}");
        }
        assert_eq!(ArchiveFormat::of(Path::new("latest.log.gz")), None);
    }
}
