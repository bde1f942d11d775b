//! Reads a pack's list of files, and those of them that the plugin loads.

use std::fmt;
use std::io;
use std::path::{Path, PathBuf};

use super::{META, is_hidden, layout};
use crate::files::archive::{self, Budget, Contents, LONGEST_NAME, MOST_ENTRIES, ZipFault};
use crate::files::{Files, Form, WalkTrouble, display_path};
use crate::yaml::{self, Cause, Limit, Source};

const BUDGET: Budget = Budget { each: Limit::FILE_BYTES, together: 32 << 20 };
const MOST_FILES_READ: usize = 20_000;
const MOST_VALUES: usize = 300_000;

pub struct Pack {
    /// As reached from the user's argument.
    pub path: PathBuf,
    pub(super) is_zip: bool,
    /// In a folder, only `pack.meta` has its bytes here.
    pub(super) contents: Contents,
    /// How much of the limits it uses up, from 0 to 1.
    pub(super) load: f64,
}

/// Why a pack was not read.
#[derive(Clone, Debug)]
pub enum Refusal {
    /// In the operating system's words.
    Unreadable(String),
    Zip(ZipFault),
    TooManyFiles,
    TooManyValues,
    /// The packs before it in `imports/` have used up the limits.
    TooManyWaiting,
}

impl Pack {
    pub fn read(files: &dyn Files, path: &Path) -> Result<Pack, Refusal> {
        let is_zip = !files.is_folder(path);
        let (contents, load) = match is_zip {
            true => read_within_limits(files, path, layout::may_be_read)?,
            false => (list_folder(files, path)?, 0.0),
        };
        Ok(Pack { path: path.to_owned(), is_zip, contents, load })
    }
}

fn unreadable(error: io::Error) -> Refusal {
    Refusal::Unreadable(error.to_string())
}

/// Every file's name, and the content of the wanted ones.
pub fn read_zip(
    files: &dyn Files,
    path: &Path,
    is_wanted: impl Fn(&str) -> bool,
) -> Result<Contents, Refusal> {
    Ok(read_within_limits(files, path, is_wanted)?.0)
}

/// With the largest share that it takes of any limit.
fn read_within_limits(
    files: &dyn Files,
    path: &Path,
    is_wanted: impl Fn(&str) -> bool,
) -> Result<(Contents, f64), Refusal> {
    let zip = files.open(path).map_err(unreadable)?;
    let contents = archive::read(zip, BUDGET, is_wanted).map_err(Refusal::Zip)?;
    let read = || contents.values().flatten();
    if read().count() > MOST_FILES_READ {
        return Err(Refusal::TooManyFiles);
    }
    // A small zip can hold many files that each stay just within the limits for one.
    let mut values = 0;
    for bytes in read() {
        values += count_values(bytes);
        if values > MOST_VALUES {
            return Err(Refusal::TooManyValues);
        }
    }
    let shares = [
        (contents.len(), MOST_ENTRIES),
        (read().count(), MOST_FILES_READ),
        (read().map(Vec::len).sum(), BUDGET.together),
        (values, MOST_VALUES),
    ];
    let load = shares.iter().map(|&(used, limit)| used as f64 / limit as f64).fold(0.0, f64::max);
    Ok((contents, load))
}

fn count_values(bytes: &[u8]) -> usize {
    let mut count = 0;
    match yaml::parse(&Source::new(bytes.to_vec())) {
        Ok(document) => {
            document.root.entries.iter().for_each(|entry| entry.node.walk(&mut |_| count += 1));
            count
        }
        Err(error)
            if matches!(error.cause, Cause::Limit(Limit::Values | Limit::AliasExpansion)) =>
        {
            MOST_VALUES / 2
        }
        Err(_) => bytes.len() / 16,
    }
}

/// Hidden names at the top, such as `.git`, are the author's tools and no part of the pack.
fn list_folder(files: &dyn Files, folder: &Path) -> Result<Contents, Refusal> {
    let inside = |path: &Path| path.strip_prefix(folder).unwrap_or(path).to_owned();
    let is_visible = |path: &Path| !inside(path).iter().next().is_some_and(is_hidden);
    let mut contents = Contents::new();
    for found in files.walk(folder, is_visible) {
        if let Some(WalkTrouble::Failed(why)) = found.trouble {
            return Err(Refusal::Unreadable(format!("{}: {why}", display_path(&found.path))));
        }
        if found.entry.form == Form::File && is_visible(&found.path) {
            let name = display_path(&inside(&found.path));
            let meta = name.eq_ignore_ascii_case(META).then(|| files.read(&found.path, 1024));
            contents.insert(name, meta.transpose().map_err(unreadable)?);
        }
    }
    Ok(contents)
}

impl Refusal {
    /// Whether the trouble is ours alone, and the server may import the pack all the same.
    pub fn is_our_limit(&self) -> bool {
        use ZipFault::{Damaged, Encrypted, OtherCompression, PointsOutside};
        !matches!(
            self,
            Refusal::Zip(Damaged(_) | PointsOutside(_) | Encrypted(_) | OtherCompression(_))
        )
    }

    pub fn cure(&self) -> &'static str {
        match self {
            Refusal::TooManyWaiting => "Name it by itself, with `--server`.",
            Refusal::Unreadable(_) => "Check its permissions.",
            Refusal::Zip(ZipFault::Damaged(_)) => "Download or zip it again.",
            Refusal::Zip(ZipFault::PointsOutside(_)) => {
                "Do not unpack it; ask its author for a sound copy."
            }
            Refusal::Zip(ZipFault::Encrypted(_) | ZipFault::OtherCompression(_)) => {
                "Zip it again with the default settings and no password."
            }
            _ => "If you trust it, unpack it and check the folder.",
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fault = match self {
            Refusal::Unreadable(why) => return write!(f, "it cannot be read ({why})"),
            Refusal::TooManyFiles => {
                return write!(f, "it is over the limit of {MOST_FILES_READ} YAML files");
            }
            Refusal::TooManyValues => {
                return write!(f, "its YAML files are over the limit of {MOST_VALUES} values");
            }
            Refusal::TooManyWaiting => {
                return f
                    .write_str("the zips before it in this folder have used up the size limit");
            }
            Refusal::Zip(fault) => fault,
        };
        let (each, together) = (BUDGET.each >> 20, BUDGET.together >> 20);
        match fault {
            ZipFault::Damaged(why) => write!(f, "it is damaged, or not a zip ({why})"),
            ZipFault::PointsOutside(name) => {
                write!(f, "its entry `{name}` points outside the pack")
            }
            ZipFault::Encrypted(name) => write!(f, "its entry `{name}` needs a password"),
            ZipFault::OtherCompression(name) => {
                write!(f, "its entry `{name}` is compressed in a way that Java cannot read")
            }
            ZipFault::FileTooLarge(name) => {
                write!(f, "its entry `{name}` unpacks past the size limit of {each} MiB")
            }
            ZipFault::TooLarge => {
                write!(f, "its YAML files unpack past the size limit of {together} MiB")
            }
            ZipFault::TooManyEntries => write!(f, "it is over the limit of {MOST_ENTRIES} entries"),
            ZipFault::NameTooLong => {
                write!(f, "the name of an entry is over the limit of {LONGEST_NAME} bytes")
            }
        }
    }
}
