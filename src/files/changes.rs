//! What a command wants to write, as a plain value.

use std::collections::BTreeMap;
use std::path::PathBuf;

/// One file's bytes. `None` is a file that does not exist.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Change {
    pub before: Option<Vec<u8>>,
    pub after: Option<Vec<u8>>,
    /// One word for each thing that changed, such as the name of a rule.
    pub reasons: Vec<&'static str>,
}

/// By path, as reached from the user's argument.
pub type Changes = BTreeMap<PathBuf, Change>;

impl Change {
    pub fn edit(before: Vec<u8>, after: Vec<u8>, reasons: Vec<&'static str>) -> Change {
        Change { before: Some(before), after: Some(after), reasons }
    }

    /// Makes a file, or replaces the one that was read as `before`.
    pub fn put(before: Option<Vec<u8>>, after: impl Into<Vec<u8>>) -> Change {
        Change { before, after: Some(after.into()), reasons: Vec::new() }
    }
}
