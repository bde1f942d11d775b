//! One write as it is stored: a line of JSON that describes it, then a line for each step.
//!
//! Later releases must open version 1, so its names never change.

use std::ffi::OsString;
use std::io::{self, BufRead};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::files::steps::{Action, Step};

pub const VERSION: u32 = 1;

/// Text where it can be, so that a person can read the journal.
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
enum Content {
    Text(String),
    Bytes(Vec<u8>),
}

impl Content {
    fn new(bytes: &[u8]) -> Content {
        String::from_utf8(bytes.to_vec())
            .map_or_else(|error| Content::Bytes(error.into_bytes()), Content::Text)
    }

    fn into_bytes(self) -> Vec<u8> {
        match self {
            Content::Text(text) => text.into_bytes(),
            Content::Bytes(bytes) => bytes,
        }
    }
}

/// All paths are absolute.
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
enum Line {
    Edit { path: StoredPath, before: Content, after: Content },
    Create { path: StoredPath, content: Content },
    Delete { path: StoredPath, content: Content },
    Move { path: StoredPath, to: StoredPath, content: Content },
    MakeFolder { path: StoredPath },
    RemoveFolder { path: StoredPath },
}

impl Line {
    fn new(step: &Step) -> Line {
        let path = StoredPath::new(&step.path);
        match &step.action {
            Action::Edit { before, after } => {
                Line::Edit { path, before: Content::new(before), after: Content::new(after) }
            }
            Action::Create(content) => Line::Create { path, content: Content::new(content) },
            Action::Delete(content) => Line::Delete { path, content: Content::new(content) },
            Action::Move { to, content } => {
                Line::Move { path, to: StoredPath::new(to), content: Content::new(content) }
            }
            Action::MakeFolder => Line::MakeFolder { path },
            Action::RemoveFolder => Line::RemoveFolder { path },
        }
    }

    fn into_step(self) -> Step {
        let (path, action) = match self {
            Line::Edit { path, before, after } => {
                (path, Action::Edit { before: before.into_bytes(), after: after.into_bytes() })
            }
            Line::Create { path, content } => (path, Action::Create(content.into_bytes())),
            Line::Delete { path, content } => (path, Action::Delete(content.into_bytes())),
            Line::Move { path, to, content } => {
                let to = PathBuf::from(to.as_path());
                (path, Action::Move { to, content: content.into_bytes() })
            }
            Line::MakeFolder { path } => (path, Action::MakeFolder),
            Line::RemoveFolder { path } => (path, Action::RemoveFolder),
        };
        Step { path: path.as_path().to_owned(), action }
    }
}

pub fn encode(header: &Header, steps: &[Step]) -> io::Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec(header)?;
    for step in steps {
        bytes.push(b'\n');
        serde_json::to_writer(&mut bytes, &Line::new(step))?;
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

/// What follows the header.
pub fn read_steps(reader: impl BufRead) -> io::Result<Vec<Step>> {
    let step = |line: io::Result<String>| serde_json::from_str(&line?).map_err(damaged);
    reader.lines().map(|line| step(line).map(Line::into_step)).collect()
}
