//! What was written.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::Terminal;
use crate::files::steps::moved_files;
use crate::files::{Change, Changes, display_path, folder_of};
use crate::lint::wording::{count_of, listed};

/// A longer list is folded by what changed.
pub(super) const MOST_LISTED: usize = 40;
const EXAMPLES: usize = 3;

/// The deepest folder that holds all of these folders.
pub fn common_folder<'a>(folders: impl IntoIterator<Item = &'a Path>) -> PathBuf {
    let shared = |first: &'a Path, second: &'a Path| {
        first.ancestors().find(|above| second.starts_with(above)).unwrap_or(Path::new(""))
    };
    folders.into_iter().reduce(shared).map(Path::to_owned).unwrap_or_default()
}

pub(super) fn folder_name(folder: &Path) -> String {
    Some(display_path(folder)).filter(|name| name != ".").unwrap_or("this folder".to_owned())
}

pub(super) fn name_within(folder: &Path, path: &Path) -> String {
    display_path(path.strip_prefix(folder).unwrap_or(path))
}

/// Each reason once, with how often it applies.
fn reasons(change: &Change) -> String {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for reason in &change.reasons {
        *counts.entry(reason).or_default() += 1;
    }
    let counted = |(reason, count): (&str, usize)| match count {
        1 => reason.to_owned(),
        _ => format!("{reason} ({count} times)"),
    };
    match change {
        Change { before: None, .. } => "new".to_owned(),
        Change { after: None, .. } => "deleted".to_owned(),
        _ if counts.is_empty() => "edited".to_owned(),
        _ => Vec::from_iter(counts.into_iter().map(counted)).join(", "),
    }
}

fn file_by_file(changes: &Changes, folder: &Path) -> Vec<String> {
    let moves = moved_files(changes);
    let line = |(path, change): (&PathBuf, &Change)| {
        let name = name_within(folder, path);
        match moves.iter().copied().find(|(from, to)| from == path || to == path) {
            Some((from, _)) if from == path => None,
            Some((from, to)) if to == path => {
                Some(format!("{name}: renamed from {}", name_within(folder, from)))
            }
            _ => Some(format!("{name}: {}", reasons(change))),
        }
    };
    changes.iter().filter_map(line).collect()
}

fn folded(changes: &Changes, folder: &Path) -> Vec<String> {
    let mut by_reason: BTreeMap<String, Vec<&Path>> = BTreeMap::new();
    for (path, change) in changes {
        let named = change.reasons.iter().map(|reason| (*reason).to_owned());
        for reason in named.chain(change.reasons.is_empty().then(|| reasons(change))) {
            let paths = by_reason.entry(reason).or_default();
            if paths.last() != Some(&path.as_path()) {
                paths.push(path);
            }
        }
    }
    let line = |(reason, paths): (String, Vec<&Path>)| {
        let names = paths.iter().map(|path| name_within(folder, path));
        format!("{reason}: {}", listed(EXAMPLES, names))
    };
    by_reason.into_iter().map(line).collect()
}

fn bullets(heading: &str, lines: &[String], terminal: Terminal) -> String {
    let lines = lines.iter().map(|line| terminal.wrapped(line, "- ", "  "));
    terminal.wrapped(heading, "", "") + &lines.collect::<String>()
}

/// The folder, and each file with what changed in it. Empty if nothing did.
pub fn list(changes: &Changes, can_be_undone: bool, terminal: Terminal) -> String {
    if changes.is_empty() {
        return String::new();
    }
    let folder = common_folder(changes.keys().map(|path| folder_of(path)));
    let count = changes.len() - moved_files(changes).len();
    let lines = if count > MOST_LISTED { folded } else { file_by_file }(changes, &folder);
    let heading = format!("Wrote {} in {}:", count_of(count, "file"), folder_name(&folder));
    let undo = if can_be_undone { "`em-items undo` takes this back.\n" } else { "" };
    bullets(&heading, &lines, terminal) + undo
}
