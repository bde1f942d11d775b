//! Changes as a sequence of steps, each of which can be turned round.

use std::path::{Path, PathBuf};

use super::{Change, Changes, Files, folder_of};

/// What a step does to its path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Edit {
        before: Vec<u8>,
        after: Vec<u8>,
    },
    Create(Vec<u8>),
    Delete(Vec<u8>),
    Move {
        to: PathBuf,
        content: Vec<u8>,
    },
    MakeFolder,
    /// Only if it is empty.
    RemoveFolder,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub path: PathBuf,
    pub action: Action,
}

impl Step {
    /// The step that takes this one back.
    pub fn inverse(self) -> Step {
        let Step { path, action } = self;
        let (path, action) = match action {
            Action::Edit { before, after } => (path, Action::Edit { before: after, after: before }),
            Action::Create(content) => (path, Action::Delete(content)),
            Action::Delete(content) => (path, Action::Create(content)),
            Action::Move { to, content } => (to, Action::Move { to: path, content }),
            Action::MakeFolder => (path, Action::RemoveFolder),
            Action::RemoveFolder => (path, Action::MakeFolder),
        };
        Step { path, action }
    }

    pub fn is_about_a_file(&self) -> bool {
        !matches!(self.action, Action::MakeFolder | Action::RemoveFolder)
    }

    /// The same step with its paths written another way.
    pub fn with_paths(self, convert: impl Fn(&Path) -> PathBuf) -> Step {
        let action = match self.action {
            Action::Move { to, content } => Action::Move { to: convert(&to), content },
            other => other,
        };
        Step { path: convert(&self.path), action }
    }
}

/// Whether `current` is what a kill leaves after `new` is written over the longer `old`, and before
/// the file is cut to its new length.
pub fn is_half_written(current: &[u8], old: &[u8], new: &[u8]) -> bool {
    current.strip_prefix(new).is_some_and(|rest| old.get(new.len()..) == Some(rest))
}

/// Whether a file is as an edit left it, or as a kill during that edit or its undo did.
pub fn is_result_of_edit(current: &[u8], before: &[u8], after: &[u8]) -> bool {
    current == after
        || is_half_written(current, before, after)
        || is_half_written(current, after, before)
}

/// The old and the new path of each file that moves. That is so where the changes delete one file
/// and make one, or two with the same two extensions, as for a Lua power and its `.yml`.
pub fn moved_files(changes: &Changes) -> Vec<(&Path, &Path)> {
    let paths = |applies: fn(&Change) -> bool| {
        let matching = changes.iter().filter(|(_, change)| applies(change));
        Vec::from_iter(matching.map(|(path, _)| path.as_path()))
    };
    let deleted = paths(|change| change.before.is_some() && change.after.is_none());
    let made = paths(|change| change.before.is_none() && change.after.is_some());
    match (&deleted[..], &made[..]) {
        (&[old], &[new]) => vec![(old, new)],
        (&[first, second], &[new_first, new_second])
            if first.extension() != second.extension()
                && first.extension() == new_first.extension()
                && second.extension() == new_second.extension() =>
        {
            vec![(first, new_first), (second, new_second)]
        }
        _ => Vec::new(),
    }
}

/// Turns changes into steps. A moved file really moves, which keeps its owner and mode, and works
/// for a new letter case.
pub fn plan(files: &dyn Files, changes: &Changes) -> Vec<Step> {
    let moves = moved_files(changes);
    let mut steps: Vec<Step> = Vec::new();
    for (path, Change { before, after, .. }) in changes {
        let step = |path: &Path, action| Step { path: path.to_owned(), action };
        if before.is_none() && after.is_some() {
            add_missing_folders(files, path, &mut steps);
        }
        let moved = moves.iter().copied().find(|(from, to)| from == path || to == path);
        match (before.clone(), after.clone(), moved) {
            (Some(before), Some(after), _) => {
                steps.push(step(path, Action::Edit { before, after }))
            }
            (None, Some(content), Some((from, _))) => {
                let before = changes[from].before.clone().unwrap_or_default();
                if before != content {
                    steps.push(step(from, Action::Edit { before, after: content.clone() }));
                }
                steps.push(step(from, Action::Move { to: path.clone(), content }));
            }
            (None, Some(content), None) => steps.push(step(path, Action::Create(content))),
            (Some(content), None, None) => steps.push(step(path, Action::Delete(content))),
            (_, None, _) => {}
        }
    }
    steps
}

fn add_missing_folders(files: &dyn Files, file: &Path, steps: &mut Vec<Step>) {
    let missing = folder_of(file).ancestors().take_while(|folder| files.entry(folder).is_err());
    for folder in Vec::from_iter(missing).into_iter().rev() {
        let step = Step { path: folder.to_owned(), action: Action::MakeFolder };
        if !steps.contains(&step) {
            steps.push(step);
        }
    }
}
