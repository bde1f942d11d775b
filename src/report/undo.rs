//! What `undo` can take back, and what it took back.

use std::path::Path;

use super::Page;
use super::rename::add_leftovers;
use super::writes::{MOST_LISTED, folder_name, name_within};
use crate::files::steps::{Action, Step};
use crate::lint::wording::{at_most, count_of};
use crate::project::undo::{PastWrite, UndoHistory, UndoResult};

fn ago(seconds: u64) -> String {
    let units = [(86_400, "day"), (3600, "hour"), (60, "minute")];
    match units.into_iter().find(|(length, _)| seconds >= *length) {
        Some((length, unit)) => format!("{} ago", count_of((seconds / length) as usize, unit)),
        None => "just now".to_owned(),
    }
}

/// A write in a few words: its command, its age and its files.
pub fn describe(write: &PastWrite) -> String {
    let (files, folder) = (count_of(write.files, "file"), folder_name(Path::new(&write.folder)));
    format!("`em-items {}`, {}: {files} in {folder}", write.command, ago(write.age))
}

pub fn history(history: &UndoHistory) -> Page {
    let mut page = Page::default();
    page.heading(match history.writes[..] {
        [] => "No write from or in this folder is in the journal.",
        _ => "Writes that `em-items undo` takes back, in this order:",
    });
    page.bullets(history.writes.iter().map(describe));
    page.json(history);
    page
}

pub fn result(result: &UndoResult) -> Page {
    let (write, folder) = (describe(&result.write), Path::new(&result.write.folder));
    let line = |step: &Step| {
        let name = name_within(folder, &step.path);
        match &step.action {
            Action::Delete(_) => format!("{name}: removed"),
            Action::Move { to, .. } => {
                format!("{name}: renamed back to {}", name_within(folder, to))
            }
            _ => format!("{name}: restored"),
        }
    };
    let mut page = Page::default();
    page.heading(match (result.left.len(), result.taken_back.len()) {
        (0, 0) => format!("The files are already as they were before {write}."),
        (0, _) => format!("Took back {write}."),
        (_, 0) => format!("Took back nothing of {write}."),
        _ => format!("Took back part of {write}."),
    });
    page.bullets(at_most(MOST_LISTED, result.taken_back.iter().map(line)));
    let heading = "The name that the rename gave also stands here, and is left as it is:";
    add_leftovers(&mut page, heading, &result.leftovers);
    page.json(result);
    page
}
