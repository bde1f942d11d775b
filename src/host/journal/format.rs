//! One write as it is stored: a line of JSON that describes it, then a line for each step.
//!
//! Later releases must open version 1, so its names never change.

use std::ffi::OsString;
use std::io::{self, BufRead};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::files::steps::{Action, Step};

pub const VERSION: u32 = 1;

/// A path, as text where it can be, so that a person can read the journal.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub enum StoredPath {
    Text(String),
    Raw(OsString),
}

impl StoredPath {
    pub fn new(path: &Path) -> StoredPath {
        path.as_os_str().to_owned().into_string().map_or_else(StoredPath::Raw, StoredPath::Text)
    }

    pub fn as_path(&self) -> &Path {
        match self {
            StoredPath::Text(text) => Path::new(text),
            StoredPath::Raw(raw) => Path::new(raw),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredBytes {
    Text(String),
    Bytes(Vec<u8>),
}

impl StoredBytes {
    fn new(bytes: &[u8]) -> StoredBytes {
        String::from_utf8(bytes.to_vec())
            .map_or_else(|error| StoredBytes::Bytes(error.into_bytes()), StoredBytes::Text)
    }

    fn into_bytes(self) -> Vec<u8> {
        match self {
            StoredBytes::Text(text) => text.into_bytes(),
            StoredBytes::Bytes(bytes) => bytes,
        }
    }
}

/// The first line of a record. All its paths are absolute.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Header {
    pub version: u32,
    /// The arguments of the run.
    pub command: String,
    /// Seconds since 1970.
    pub time: u64,
    /// The working directory of the run.
    pub from: StoredPath,
    /// The folders that hold its files.
    pub folders: Vec<StoredPath>,
    pub files: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "step", rename_all = "kebab-case")]
enum StoredStep {
    Edit { path: StoredPath, before: StoredBytes, after: StoredBytes },
    Create { path: StoredPath, content: StoredBytes },
    Delete { path: StoredPath, content: StoredBytes },
    Move { path: StoredPath, to: StoredPath, content: StoredBytes },
    MakeFolder { path: StoredPath },
    RemoveFolder { path: StoredPath },
}

impl StoredStep {
    fn new(step: &Step) -> StoredStep {
        let path = StoredPath::new(&step.path);
        match &step.action {
            Action::Edit { before, after } => StoredStep::Edit {
                path,
                before: StoredBytes::new(before),
                after: StoredBytes::new(after),
            },
            Action::Create(content) => {
                StoredStep::Create { path, content: StoredBytes::new(content) }
            }
            Action::Delete(content) => {
                StoredStep::Delete { path, content: StoredBytes::new(content) }
            }
            Action::Move { to, content } => StoredStep::Move {
                path,
                to: StoredPath::new(to),
                content: StoredBytes::new(content),
            },
            Action::MakeFolder => StoredStep::MakeFolder { path },
            Action::RemoveFolder => StoredStep::RemoveFolder { path },
        }
    }

    fn into_step(self) -> Step {
        let (path, action) = match self {
            StoredStep::Edit { path, before, after } => {
                (path, Action::Edit { before: before.into_bytes(), after: after.into_bytes() })
            }
            StoredStep::Create { path, content } => (path, Action::Create(content.into_bytes())),
            StoredStep::Delete { path, content } => (path, Action::Delete(content.into_bytes())),
            StoredStep::Move { path, to, content } => {
                let to = PathBuf::from(to.as_path());
                (path, Action::Move { to, content: content.into_bytes() })
            }
            StoredStep::MakeFolder { path } => (path, Action::MakeFolder),
            StoredStep::RemoveFolder { path } => (path, Action::RemoveFolder),
        };
        Step { path: path.as_path().to_owned(), action }
    }
}

pub fn encode(header: &Header, steps: &[Step]) -> io::Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec(header)?;
    for step in steps {
        bytes.push(b'\n');
        serde_json::to_writer(&mut bytes, &StoredStep::new(step))?;
    }
    bytes.push(b'\n');
    Ok(bytes)
}

fn damaged(_: serde_json::Error) -> io::Error {
    io::Error::other("it is damaged")
}

pub fn read_header(reader: &mut impl BufRead) -> io::Result<Header> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let mut line = String::new();
    reader.read_line(&mut line)?;
    match serde_json::from_str::<Versioned>(&line).map_err(damaged)?.version {
        VERSION => serde_json::from_str(&line).map_err(damaged),
        version => Err(io::Error::other(format!(
            "it has format version {version}, and this em-items reads version {VERSION}; update em-items"
        ))),
    }
}

/// Whether a record that cannot be read has this folder, or a path in it, anywhere in its text.
/// `None` if it has no step left to tell by.
pub fn mentions(record: &[u8], folder: &Path) -> Option<bool> {
    let text = String::from_utf8_lossy(record);
    let quoted = serde_json::to_string(&StoredPath::new(folder)).ok()?;
    let start = quoted.trim_end_matches(['"', '/', '\\']);
    let is_whole = |(at, _): (usize, &str)| text[at + start.len()..].starts_with(['"', '/', '\\']);
    let is_mentioned = text.match_indices(start).any(is_whole);
    (is_mentioned || text.contains("\"path\":")).then_some(is_mentioned)
}

/// Reads the lines that follow the header.
pub fn read_steps(reader: impl BufRead) -> io::Result<Vec<Step>> {
    let step = |line: io::Result<String>| serde_json::from_str(&line?).map_err(damaged);
    reader.lines().map(|line| step(line).map(StoredStep::into_step)).collect()
}
