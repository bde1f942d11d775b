//! The one way out. The journal is written first, so that `undo` also serves after a kill.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::Session;
use super::interruption::Interruption;
use crate::cli::{Outcome, Stop};
use crate::files::steps::{self, Step};
use crate::files::{Changes, display_path, folder_of};
use crate::host::journal::{self, Journal, Record, STATE_VARIABLE, reports};
use crate::host::write::{self, Taken, WriteError};
use crate::lint::{Severity, count_of};
use crate::project::lint::Unwritten;
use crate::report::writes;
use crate::server::locate::PluginFolder;

/// A folder that is read-only gives the same cause for every file.
const MOST_FAILURES_NAMED: usize = 10;

/// What happens to the other files when one cannot be written.
#[derive(Clone, Copy, PartialEq)]
pub enum OnFailure {
    TakeBack,
    GoOn,
}

/// Where a write stands among those that `undo` takes back.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum History {
    Newest,
    /// Just behind what else this run wrote.
    ReportOverFile,
    /// Behind all other writes.
    Report,
}

/// How far a write came.
#[derive(Default)]
pub struct Progress {
    /// The indices of the steps that stand, in order.
    pub taken: Vec<usize>,
    /// Those of them whose file was already as the step leaves it.
    pub taken_earlier: Vec<usize>,
    pub failed: Vec<(usize, WriteError)>,
    pub was_interrupted: bool,
}

impl Progress {
    /// Why not all of these steps were taken.
    pub fn failure(&self, steps: &[Step]) -> Option<String> {
        match self.failed.first() {
            Some((index, failure)) => Some(format!(
                "cannot write {}: {}",
                display_path(&steps[*index].path),
                cause_of(failure)
            )),
            None => self.was_interrupted.then(|| "the run was interrupted".to_owned()),
        }
    }
}

/// Takes the steps in order, without the journal.
pub fn take_steps(steps: &[Step], on_failure: OnFailure) -> Progress {
    let interruption = Interruption::put_off();
    let mut progress = Progress::default();
    write::remove_staged_files(steps);
    for (index, step) in steps.iter().enumerate() {
        progress.was_interrupted = interruption.was_asked();
        let has_failed = on_failure == OnFailure::TakeBack && !progress.failed.is_empty();
        if progress.was_interrupted || has_failed {
            break;
        }
        match write::take(step) {
            Ok(Taken::Now) => progress.taken.push(index),
            Ok(Taken::Earlier) => {
                progress.taken.push(index);
                progress.taken_earlier.push(index);
            }
            Err(failure) => progress.failed.push((index, failure)),
        }
    }
    if on_failure == OnFailure::TakeBack && progress.taken.len() < steps.len() {
        progress.taken.reverse();
        progress.taken.retain(|&index| write::take(&steps[index].clone().inverse()).is_err());
        progress.taken.reverse();
    }
    progress
}

fn cause_of(failure: &WriteError) -> String {
    match failure {
        WriteError::Changed => "it changed after em-items read it".to_owned(),
        WriteError::Failed(error) => error.to_string(),
    }
}

fn left_alone(path: &Path, cause: &str) -> String {
    format!("{} was left as it is: {cause}", display_path(path))
}

impl Session {
    /// Makes all of the changes or none, and says on standard error what was written.
    pub fn write(&self, changes: &Changes) -> Outcome<()> {
        self.write_silently(changes)?;
        self.console.tell(&self.list_written(changes, self.console.err));
        Ok(())
    }

    /// Like [`write`](Self::write), for a command that has a sentence of its own about it.
    pub fn write_silently(&self, changes: &Changes) -> Outcome<()> {
        self.write_all(changes, History::Newest)
    }

    pub(super) fn write_all(&self, changes: &Changes, history: History) -> Outcome<()> {
        let steps = steps::plan(self.files(), &self.without_repeats(changes));
        let progress = self.take_with_journal(&steps, OnFailure::TakeBack, history)?;
        let Some(cause) = progress.failure(&steps) else { return Ok(()) };
        Err(match progress.taken.len() {
            0 if history != History::Newest => cause,
            0 => format!("{cause}. Nothing was changed"),
            _ => format!("{cause}. Some files stay changed, and `em-items undo` takes that back"),
        }
        .into())
    }

    /// Edits each file that can be written, and keeps only those changes.
    /// Returns what it has said about the others, and their sum.
    pub fn write_each(&self, changes: &mut Changes) -> Outcome<(Vec<String>, Unwritten)> {
        let zips = crate::project::pack::spare_zips(self.files(), changes);
        for zip in &zips {
            self.console.complain(Severity::Warning, zip);
        }
        *changes = self.without_repeats(changes);
        let steps = steps::plan(self.files(), changes);
        let progress = self.take_with_journal(&steps, OnFailure::GoOn, History::Newest)?;
        let problem = |(index, failure): &(usize, WriteError)| {
            left_alone(&steps[*index].path, &cause_of(failure))
        };
        let problems: Vec<String> = progress.failed.iter().map(problem).collect();
        let (named, others) = problems.split_at(problems.len().min(MOST_FAILURES_NAMED));
        for problem in named {
            self.console.complain(Severity::Error, problem);
        }
        if !others.is_empty() {
            let more =
                format!("{} more could not be written either", count_of(others.len(), "file"));
            self.console.complain(Severity::Error, &more);
        }
        let written: FxHashSet<&PathBuf> =
            progress.taken.iter().map(|&index| &steps[index].path).collect();
        changes.retain(|path, _| written.contains(path));
        if progress.was_interrupted {
            self.console.tell(&self.list_written(changes, self.console.err));
            let (done, all) = (changes.len(), count_of(steps.len(), "file"));
            return Err(format!(
                "the run was interrupted after {done} of {all}. Run it again to write the rest"
            )
            .into());
        }
        let lacks_permission = progress.failed.iter().any(|(_, failure)| {
            matches!(failure, WriteError::Failed(error) if error.kind() == std::io::ErrorKind::PermissionDenied)
        });
        Ok((problems, Unwritten { count: progress.failed.len(), lacks_permission }))
    }

    /// The folder, each file with what changed in it, and how to take that back.
    pub fn list_written(&self, changes: &Changes, terminal: crate::report::Terminal) -> String {
        writes::list(changes, self.keeps_journal, terminal)
    }

    /// Links can lead to one file by several paths, and it is written once.
    fn without_repeats(&self, changes: &Changes) -> Changes {
        let mut seen = FxHashSet::default();
        let mut distinct = changes.clone();
        distinct.retain(|path, change| {
            let is_edit = change.before.is_some() && change.after.is_some();
            change.before != change.after
                && (!is_edit || seen.insert((self.files().real_path(path), change.after.clone())))
        });
        distinct
    }

    /// The path through no linked folder, as far as its folders exist.
    pub(super) fn settled(&self, path: &Path) -> PathBuf {
        let files = self.files();
        let existing = folder_of(path).ancestors().find(|folder| files.is_folder(folder));
        let existing = existing.unwrap_or(Path::new(""));
        let rest = path.strip_prefix(existing).unwrap_or(path);
        // Part by part, since a resolved Windows path takes only backslashes.
        rest.iter().fold(files.real_path(existing), |path, part| path.join(part))
    }

    fn take_with_journal(
        &self,
        steps: &[Step],
        on_failure: OnFailure,
        history: History,
    ) -> Outcome<Progress> {
        for step in steps {
            self.disk.check_writable(&step.path)?;
        }
        if history == History::Newest {
            self.check_output_can_follow(&Vec::from_iter(steps.iter().map(|step| &*step.path)))?;
        }
        if steps.is_empty() || !self.keeps_journal {
            return Ok(take_steps(steps, on_failure));
        }
        let settle = |step: &Step| step.clone().with_paths(|path| self.settled(path));
        let stored: Vec<Step> = steps.iter().map(settle).collect();
        let is_edit = |step: &Step| matches!(step.action, steps::Action::Edit { .. });
        let (journal, mut record) = match self.record(&stored, history) {
            Ok(recorded) => recorded,
            // A new report costs no file, and a CI job may have no folder for a journal.
            Err(_) if history == History::Report && !steps.iter().any(is_edit) => {
                return Ok(take_steps(steps, on_failure));
            }
            Err(why) => return Err(no_journal(steps, &why)),
        };
        let progress = take_steps(steps, on_failure);
        if progress.taken.len() < steps.len() {
            let taken = Vec::from_iter(progress.taken.iter().map(|&index| stored[index].clone()));
            // If this fails the journal keeps steps that were never taken, which `undo` passes over.
            let _ = journal.keep_only(&mut record, &taken);
        }
        match history {
            History::Newest if !progress.taken.is_empty() => {
                *self.last_write.borrow_mut() = Some(record)
            }
            History::ReportOverFile => self.make_last_write_newest(&journal),
            _ => {}
        }
        journal.trim();
        Ok(progress)
    }

    /// Stores it once more, as the newest. If that fails, `undo` takes one run more to reach it.
    fn make_last_write_newest(&self, journal: &Journal) {
        if let Some(record) = &*self.last_write.borrow()
            && let Ok(steps) = record.steps()
            && journal.add(&self.command_line, record.header.from.as_path(), &steps).is_ok()
        {
            let _ = journal.forget(&record.path);
        }
    }

    fn record(&self, steps: &[Step], history: History) -> Result<(Journal, Record), String> {
        let mut place = journal::place().map_err(|error| error.to_string())?;
        if PluginFolder::around(self.files(), &place).is_some() {
            return Err(format!("{} lies in an EliteMobs folder", display_path(&place)));
        }
        if history == History::Report {
            place = reports::place(&place);
        }
        let from = self.files().real_path(Path::new(""));
        let add = |journal: Journal| {
            journal.add(&self.command_line, &from, steps).map(|record| (journal, record))
        };
        Journal::open(&place)
            .and_then(add)
            .map_err(|error| format!("{}: {error}", display_path(&place)))
    }
}

fn no_journal(steps: &[Step], why: &str) -> Stop {
    let cause = format!(
        "the journal for `undo` cannot be written ({why}). Set {STATE_VARIABLE} to a folder that you may write, or add --no-undo to do without it"
    );
    match steps {
        [only] if matches!(only.action, steps::Action::Edit { .. }) => {
            left_alone(&only.path, &cause)
        }
        _ => format!("nothing was changed: {cause}"),
    }
    .into()
}
