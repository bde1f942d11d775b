//! The journal of reports and charts that replaced nothing, or only an earlier one of ours.
//!
//! They are kept apart so that they neither stand between `undo` and a fix, nor push one out of the
//! journal. A report that replaces any other file is an ordinary write.

use std::io;
use std::path::{Path, PathBuf};

use super::{Journal, Record, Unreadable};
use crate::files::folder_of;
use crate::files::steps::{Action, Step};

/// Where it lies, for the journal in this folder.
pub fn place(journal: &Path) -> PathBuf {
    journal.join("reports")
}

/// What a step leaves in the file that it makes or edits.
fn written_by(step: &Step) -> Option<&[u8]> {
    match &step.action {
        Action::Create(content) | Action::Edit { after: content, .. } => Some(content),
        _ => None,
    }
}

/// The one step of a record that may be a report's.
fn report_step(record: &Record) -> Option<Step> {
    let command = &record.header.command;
    if record.header.files != 1 || !(command.contains("--output") || command.contains("--plot")) {
        return None;
    }
    record.steps().ok()?.pop()
}

/// Whether the file at a real path is a report that em-items wrote, and unchanged since.
pub fn is_earlier_report(journal: &Path, path: &Path, content: &[u8]) -> bool {
    [place(journal), journal.to_owned()].iter().any(|folder| {
        let records =
            Journal::open(folder).and_then(|journal| journal.newest_first(folder_of(path)));
        let records = records.unwrap_or_default();
        let last = records.iter().flatten().filter_map(report_step).find(|step| step.path == path);
        last.is_some_and(|step| written_by(&step) == Some(content))
    })
}

/// Adds the reports of a folder to its other writes, in the order in which `undo` takes them back:
/// last, except those that have since replaced the file of the next write.
pub(super) fn add_in_undo_order(
    journal: &Path,
    folder: &Path,
    records: &mut Vec<Result<Record, Unreadable>>,
) -> io::Result<()> {
    if !place(journal).is_dir() {
        return Ok(());
    }
    let reports = Journal::open(&place(journal))?.newest_first(folder)?;
    let mut reports = Vec::from_iter(reports.into_iter().flatten());
    if let Some(Ok(next)) = records.first()
        && let Some(step) = report_step(next)
    {
        // The headers' times are whole seconds, which is too coarse.
        let stored_at =
            |record: &Record| record.path.metadata().and_then(|file| file.modified()).ok();
        let has_replaced_it = |report: &mut Record| {
            stored_at(report) >= stored_at(next)
                && report_step(report).is_some_and(|later| later.path == step.path)
        };
        let first = Vec::from_iter(reports.extract_if(.., has_replaced_it).map(Ok));
        records.splice(..0, first);
    }
    records.extend(reports.into_iter().map(Ok));
    Ok(())
}
