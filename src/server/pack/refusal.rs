//! Why a pack was not read: the importer refuses it, or em-items does.

use std::fmt;

use super::read::{MOST_FILES_READ, MOST_VALUES};
use crate::files::archive::ArchiveFault;

#[derive(Clone, Debug)]
pub enum Refusal {
    /// In the operating system's words.
    Unreadable(String),
    Archive(ArchiveFault),
    Java(JavaFault),
    /// An entry with this name is refused on Windows, and unpacked elsewhere.
    DriveLetter(String),
    TooManyFiles,
    TooManyValues,
    /// The packs before it in `imports/` have used up the limits.
    TooManyWaiting,
}

/// What stops the importer in a zip that other programs open. Each names the entry.
#[derive(Clone, Debug)]
pub enum JavaFault {
    NameNotUtf8(String),
    CommentNotUtf8(String),
    /// An entry such as `./` for the top of the zip.
    TopEntry(String),
    FileAndFolder(String),
}

impl From<ArchiveFault> for Refusal {
    fn from(fault: ArchiveFault) -> Refusal {
        Refusal::Archive(fault)
    }
}

impl Refusal {
    /// Whether the server may import the pack all the same.
    pub fn may_be_imported(&self) -> bool {
        use ArchiveFault::{Damaged, Encrypted, OtherCompression, PointsOutside};
        !matches!(
            self,
            Refusal::Java(_)
                | Refusal::Archive(
                    Damaged(..) | PointsOutside(_) | Encrypted(_) | OtherCompression(_)
                )
        )
    }

    /// What the user can do about it.
    pub fn cure(&self) -> &'static str {
        const FOR_LIMIT: &str = "If you trust it, unpack it and check the folder.";
        match self {
            Refusal::Unreadable(_) => "Check its permissions.",
            Refusal::Archive(fault) => fault.cure().unwrap_or(FOR_LIMIT),
            Refusal::Java(JavaFault::NameNotUtf8(_)) => {
                "Give it a name without accents or other scripts, and zip the pack again."
            }
            Refusal::Java(JavaFault::CommentNotUtf8(_)) => "Zip the pack again without comments.",
            Refusal::Java(JavaFault::TopEntry(_)) | Refusal::DriveLetter(_) => {
                "Zip it again from inside the pack, and name its folders, such as `customitems`."
            }
            Refusal::Java(JavaFault::FileAndFolder(_)) => {
                "Zip the pack again with only one of them."
            }
            Refusal::TooManyFiles | Refusal::TooManyValues => FOR_LIMIT,
            Refusal::TooManyWaiting => "Name it by itself, with `--server`.",
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Refusal::Unreadable(why) => write!(f, "it cannot be read ({why})"),
            Refusal::Archive(fault) => fault.fmt(f),
            Refusal::Java(JavaFault::NameNotUtf8(name)) => {
                write!(f, "the name of its entry `{name}` is not stored as UTF-8")
            }
            Refusal::Java(JavaFault::CommentNotUtf8(name)) => {
                write!(f, "the comment on its entry `{name}` is not stored as UTF-8")
            }
            Refusal::Java(JavaFault::TopEntry(name)) => {
                write!(f, "the importer takes its entry `{name}` to point outside the pack")
            }
            Refusal::Java(JavaFault::FileAndFolder(name)) => {
                write!(f, "`{name}` is both a file and a folder in it")
            }
            Refusal::DriveLetter(name) => {
                write!(f, "on Windows its entry `{name}` points outside the pack")
            }
            Refusal::TooManyFiles => {
                write!(f, "it is over the limit of {MOST_FILES_READ} YAML files")
            }
            Refusal::TooManyValues => {
                write!(f, "its YAML files are over the limit of {MOST_VALUES} values")
            }
            Refusal::TooManyWaiting => {
                f.write_str("the zips before it in this folder have used up the size limit")
            }
        }
    }
}
