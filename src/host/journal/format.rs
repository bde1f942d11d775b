//! One write as it is stored: a line of JSON that describes it, then a line for each step.
//!
//! Later releases must open version 1, so its names never change.

use std::ffi::OsString;
use std::fmt;
use std::io::{self, BufRead};
use std::path::Path;

use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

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

#[derive(Serialize)]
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

// The derived reader would first buffer each number of a list, at 32 bytes apiece.
impl<'de> Deserialize<'de> for StoredBytes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<StoredBytes, D::Error> {
        deserializer.deserialize_any(BytesVisitor)
    }
}

struct BytesVisitor;

impl<'de> Visitor<'de> for BytesVisitor {
    type Value = StoredBytes;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a text or a list of bytes")
    }

    fn visit_str<E>(self, text: &str) -> Result<StoredBytes, E> {
        Ok(StoredBytes::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<StoredBytes, A::Error> {
        let mut bytes = Vec::new();
        while let Some(byte) = list.next_element()? {
            bytes.push(byte);
        }
        Ok(StoredBytes::Bytes(bytes))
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
#[serde(rename_all = "kebab-case")]
enum StepKind {
    Edit,
    Create,
    Delete,
    Move,
    MakeFolder,
    RemoveFolder,
}

/// A step with the fields of its kind. A tagged enum would be buffered like a list of bytes.
#[derive(Serialize, Deserialize)]
struct StoredStep {
    step: StepKind,
    path: StoredPath,
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<StoredPath>,
    #[serde(skip_serializing_if = "Option::is_none")]
    before: Option<StoredBytes>,
    #[serde(skip_serializing_if = "Option::is_none")]
    after: Option<StoredBytes>,
    #[serde(skip_serializing_if = "Option::is_none")]
    content: Option<StoredBytes>,
}

impl StoredStep {
    fn new(step: &Step) -> StoredStep {
        let bare = |kind| StoredStep {
            step: kind,
            path: StoredPath::new(&step.path),
            to: None,
            before: None,
            after: None,
            content: None,
        };
        let stored = |bytes: &[u8]| Some(StoredBytes::new(bytes));
        let with_content = |kind, bytes| StoredStep { content: stored(bytes), ..bare(kind) };
        match &step.action {
            Action::Edit { before, after } => {
                StoredStep { before: stored(before), after: stored(after), ..bare(StepKind::Edit) }
            }
            Action::Create(content) => with_content(StepKind::Create, content),
            Action::Delete(content) => with_content(StepKind::Delete, content),
            Action::Move { to, content } => StoredStep {
                to: Some(StoredPath::new(to)),
                ..with_content(StepKind::Move, content)
            },
            Action::MakeFolder => bare(StepKind::MakeFolder),
            Action::RemoveFolder => bare(StepKind::RemoveFolder),
        }
    }

    /// `None` if a field of its kind is missing.
    fn into_step(self) -> Option<Step> {
        let [before, after, content] =
            [self.before, self.after, self.content].map(|bytes| bytes.map(StoredBytes::into_bytes));
        let action = match self.step {
            StepKind::Edit => Action::Edit { before: before?, after: after? },
            StepKind::Create => Action::Create(content?),
            StepKind::Delete => Action::Delete(content?),
            StepKind::Move => Action::Move { to: self.to?.as_path().to_owned(), content: content? },
            StepKind::MakeFolder => Action::MakeFolder,
            StepKind::RemoveFolder => Action::RemoveFolder,
        };
        Some(Step { path: self.path.as_path().to_owned(), action })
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

fn damaged() -> io::Error {
    io::Error::other("it is damaged")
}

pub fn read_header(reader: &mut impl BufRead) -> io::Result<Header> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let mut line = String::new();
    reader.read_line(&mut line)?;
    match serde_json::from_str::<Versioned>(&line).map_err(|_| damaged())?.version {
        VERSION => serde_json::from_str(&line).map_err(|_| damaged()),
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
    let step = |line: io::Result<String>| {
        let stored: Option<StoredStep> = serde_json::from_str(&line?).ok();
        stored.and_then(StoredStep::into_step).ok_or_else(damaged)
    };
    reader.lines().map(step).collect()
}
