//! `em-items undo`.

use std::path::{Path, PathBuf};

use super::output::HumanOrJson;
use super::session::{OnFailure, Session, take_steps};
use super::{Exit, Outcome};
use crate::files::display_path;
use crate::host::journal::{self, Header, Journal, Record, Unreadable};
use crate::host::write::WriteError;
use crate::lint::Severity;
use crate::project::OpenError;
use crate::project::undo::{PastWrite, UndoHistory, UndoRequest, UndoResult};
use crate::report;

const NOTHING_TO_UNDO: &str = "there is nothing to undo: no write from or in this folder is in the journal. Run it in the folder where you ran that command";
const SKIP_FORGETS: &str = "`em-items undo --skip` forgets it";
const WHAT_NOW: &str = "`em-items undo` tries these files again. `em-items undo --skip` keeps them as they are, so that the next `undo` reaches the write before.";

#[derive(clap::Args)]
#[command(after_help = "\
It takes back the last write that was made from, or in, this folder. Run it
again for the one before. A file that was edited since is left as it is.
A rename goes back whole, through the references as they are now, or not at all.

Example:
  em-items undo --list")]
pub struct Args {
    /// Show the writes that can be taken back, and change nothing
    #[arg(long)]
    list: bool,
    /// Forget the last write without taking it back, to reach the one before
    #[arg(long, conflicts_with = "list")]
    skip: bool,
    /// How to show the result
    #[arg(long, value_enum, default_value_t)]
    format: HumanOrJson,
}

pub fn run(session: &Session, args: &Args) -> Outcome {
    let place = journal::place().map_err(|error| format!("cannot find the journal: {error}"))?;
    let cannot_use = |error| format!("cannot use the journal in {}: {error}", display_path(&place));
    let here = session.files().real_path(Path::new(""));
    let journal = session.files().exists(&place).then(|| Journal::open(&place));
    let journal = journal.transpose().map_err(cannot_use)?;
    let records = journal.as_ref().map(|journal| journal.records(&here));
    let records = records.transpose().map_err(cannot_use)?.unwrap_or_default();
    let unreadable = |records: &[Result<Record, Unreadable>]| {
        let failed = records.iter().filter_map(|record| record.as_ref().err());
        Vec::from_iter(failed.map(|record| cannot_read(&record.path, &record.error)))
    };
    if args.list {
        for problem in unreadable(&records) {
            session.console.complain(Severity::Warning, &format!("{problem}. {SKIP_FORGETS}"));
        }
        let writes = records.iter().flatten().map(|record| past_write(&record.header, &here));
        let history = UndoHistory { writes: writes.collect() };
        session.show(&report::undo::history(&history), args.format.into())?;
        return Ok(Exit::Fine);
    }
    // A record of which too little is left to tell its folder must not block every folder.
    let is_from_here = |record: &Result<Record, Unreadable>| {
        record.as_ref().err().is_none_or(|unreadable| unreadable.is_from_here)
    };
    let last = records.iter().position(is_from_here).unwrap_or(0);
    for problem in unreadable(&records[..last]) {
        session.console.complain(
            Severity::Warning,
            &format!("{problem}. Its folder is unknown, so it was passed over"),
        );
    }
    let (journal, last) = journal.zip(records.into_iter().nth(last)).ok_or(NOTHING_TO_UNDO)?;
    if args.skip {
        let (path, name) = match &last {
            Ok(record) => {
                (&record.path, report::undo::describe(&past_write(&record.header, &here)))
            }
            Err(unreadable) => (&unreadable.path, display_path(&unreadable.path)),
        };
        journal.forget(path).map_err(cannot_use)?;
        session.console.say(&format!("Forgot {name}. No file was changed."));
        return Ok(Exit::Fine);
    }
    let record =
        last.map_err(|last| format!("{}. {SKIP_FORGETS}", cannot_read(&last.path, &last.error)))?;
    take_back(session, args, &journal, record, &here)
}

fn cannot_read(path: &Path, error: &std::io::Error) -> String {
    format!("cannot read the write in {}: {error}", display_path(path))
}

/// The path as it is reached from the working directory, if it lies in there.
fn from_here(path: &Path, here: &Path) -> PathBuf {
    path.strip_prefix(here).or(path.strip_prefix(".")).unwrap_or(path).to_owned()
}

fn past_write(header: &Header, here: &Path) -> PastWrite {
    PastWrite {
        command: header.command.clone(),
        time: header.time,
        age: journal::now().saturating_sub(header.time),
        files: header.files,
        folder: display_path(&from_here(&report::writes::common_folder(header.folders()), here)),
    }
}

/// Takes a write back, and leaves in the journal what still stands of it.
fn take_back(
    session: &Session,
    args: &Args,
    journal: &Journal,
    mut record: Record,
    here: &Path,
) -> Outcome {
    let steps = record
        .steps()
        .map_err(|error| format!("{}. {SKIP_FORGETS}", cannot_read(&record.path, &error)))?;
    let request = UndoRequest { command: record.header.command.clone(), steps };
    let mut result = UndoResult::new(past_write(&record.header, here));
    let plan = match request.plan(session.files(), &session.choices) {
        Ok(plan) => plan,
        Err(OpenError::Other(why)) => {
            result.left = request
                .steps
                .iter()
                .map(|step| display_path(&from_here(&step.path, here)))
                .collect();
            result.left.dedup();
            session.show(&report::undo::result(&result), args.format.into())?;
            session.console.complain(
                Severity::Warning,
                &format!("the rename stays, and no file was changed: {why}"),
            );
            session.console.say(WHAT_NOW);
            return Ok(Exit::Negative);
        }
        Err(error) => return Err(session.cannot_open(error)),
    };
    result.leftovers = plan.leftovers;
    let on_failure = if plan.is_all_or_nothing { OnFailure::TakeBack } else { OnFailure::GoOn };
    let progress = take_steps(&plan.steps, on_failure);
    if plan.is_all_or_nothing
        && let Some(cause) = progress.failure(&plan.steps)
    {
        let rest = "Some files stay changed, and `em-items undo` takes the rest back";
        let outcome = if progress.taken.is_empty() { "Nothing was changed" } else { rest };
        return Err(format!("{cause}. {outcome}").into());
    }

    let is_complete = progress.taken.len() == plan.steps.len();
    let mut standing = Vec::new();
    for (index, step) in plan.steps.iter().enumerate().rev() {
        let is_taken = progress.taken.binary_search(&index).is_ok();
        // A folder that we made cannot go while its file stays.
        if !is_complete && (!is_taken || !step.is_about_a_file()) {
            standing.push(step.clone().inverse());
        } else if step.is_about_a_file() && progress.taken_earlier.binary_search(&index).is_err() {
            result.taken_back.push(step.clone().with_paths(|path| from_here(path, here)));
        }
    }
    let kept = journal.keep_only(&mut record, &standing);
    if progress.was_interrupted {
        return Err("the run was interrupted. Run `em-items undo` again for the rest".into());
    }
    let mut failed = Vec::new();
    for (index, failure) in progress.failed.iter().rev() {
        failed.push((from_here(&plan.steps[*index].path, here), failure));
    }
    result.left = failed.iter().map(|(path, _)| display_path(path)).collect();
    session.show(&report::undo::result(&result), args.format.into())?;
    let mut exit = Exit::Fine;
    for (path, failure) in &failed {
        exit = exit.max(explain(session, path, failure));
    }
    if !failed.is_empty() {
        session.console.say(WHAT_NOW);
    }
    kept.map_err(|error| format!("cannot update {}: {error}", display_path(&record.path)))?;
    Ok(exit)
}

/// Says why a file was left as it is, and returns the exit code for that.
fn explain(session: &Session, path: &Path, failure: &WriteError) -> Exit {
    let (cause, severity, exit) = match failure {
        WriteError::Changed if !session.files().exists(path) => {
            ("it was moved or deleted since".to_owned(), Severity::Warning, Exit::Negative)
        }
        WriteError::Changed => {
            ("it was edited since".to_owned(), Severity::Warning, Exit::Negative)
        }
        WriteError::Failed(error) => (error.to_string(), Severity::Error, Exit::Failed),
    };
    session
        .console
        .complain(severity, &format!("{} was left as it is: {cause}", display_path(path)));
    exit
}
