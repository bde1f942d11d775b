//! `em-items undo`.

use std::path::{Path, PathBuf};

use super::output::HumanOrJson;
use super::session::{Interruption, Session};
use super::{Exit, Outcome};
use crate::files::display_path;
use crate::files::steps::Step;
use crate::host::journal::{self, Header, Journal, Record, Unreadable};
use crate::host::write::{self, Obstacle, Taken};
use crate::lint::Severity;
use crate::project::OpenError;
use crate::project::undo::{Undo, UndoRequest};
use crate::report::rename::add_leftovers;
use crate::report::writes::{self, PastWrite};

const NOTHING_TO_UNDO: &str = "there is nothing to undo: no write from or in this folder is in the journal. Run it in the folder where you ran that command";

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
    if args.list {
        return list(session, args, &records, &here);
    }
    // A record of which too little is left to tell its folder must not block every folder.
    let is_known = |record: &Result<Record, Unreadable>| {
        record.as_ref().err().is_none_or(|unreadable| unreadable.is_from_here)
    };
    let last = records.iter().position(is_known).unwrap_or(0);
    for Unreadable { path, error, .. } in
        records[..last].iter().filter_map(|record| record.as_ref().err())
    {
        let text = format!(
            "passed over a later write, whose folder is unknown, in {}: {error}",
            display_path(path)
        );
        session.console.complain(Severity::Warning, &text);
    }
    let (journal, last) = journal.zip(records.into_iter().nth(last)).ok_or(NOTHING_TO_UNDO)?;
    if args.skip {
        let (path, name) = match &last {
            Ok(record) => (&record.path, past_write(&record.header, &here).describe()),
            Err(unreadable) => (&unreadable.path, display_path(&unreadable.path)),
        };
        journal.forget(path).map_err(cannot_use)?;
        let done = format!("Forgot {name}. No file was changed.");
        session.console.say(&done);
        return Ok(Exit::Fine);
    }
    take_back(
        session,
        args,
        &journal,
        last.map_err(|last| cannot_read(&last.path, &last.error))?,
        &here,
    )
}

fn cannot_read(path: &Path, error: &std::io::Error) -> String {
    format!(
        "cannot read the write in {}: {error}. `em-items undo --skip` forgets it",
        display_path(path)
    )
}

fn from_here(path: &Path, here: &Path) -> PathBuf {
    path.strip_prefix(here).or(path.strip_prefix(".")).unwrap_or(path).to_owned()
}

fn past_write(header: &Header, here: &Path) -> PastWrite {
    PastWrite {
        command: header.command.clone(),
        time: header.time,
        age: journal::now().saturating_sub(header.time),
        files: header.files,
        folder: from_here(&writes::common_folder(header.folders()), here),
    }
}

fn list(
    session: &Session,
    args: &Args,
    records: &[Result<Record, Unreadable>],
    here: &Path,
) -> Outcome {
    for unreadable in records.iter().filter_map(|record| record.as_ref().err()) {
        session
            .console
            .complain(Severity::Warning, &cannot_read(&unreadable.path, &unreadable.error));
    }
    let past = records.iter().flatten().map(|record| past_write(&record.header, here));
    session.show(&writes::history(&Vec::from_iter(past)), args.format.into())?;
    Ok(Exit::Fine)
}

/// What became of the steps of a write.
#[derive(Default)]
struct Undoing {
    taken: Vec<Step>,
    left: Vec<(PathBuf, Obstacle)>,
    /// The steps that still stand, last one first.
    standing: Vec<Step>,
    was_interrupted: bool,
}

fn undo_steps(steps: Vec<Step>, here: &Path) -> Undoing {
    let interruption = Interruption::put_off();
    let mut undoing = Undoing::default();
    write::remove_staged_files(&steps);
    for back in steps {
        undoing.was_interrupted = interruption.was_asked();
        // A folder that we made cannot go while its file stays.
        if undoing.was_interrupted || (!back.is_about_a_file() && !undoing.left.is_empty()) {
            undoing.standing.push(back.inverse());
            continue;
        }
        match write::take(&back) {
            Ok(Taken::Now) => undoing.taken.push(back.with_paths(|path| from_here(path, here))),
            Ok(Taken::Earlier) => {}
            Err(obstacle) => {
                undoing.left.push((from_here(&back.path, here), obstacle));
                undoing.standing.push(back.inverse());
            }
        }
    }
    undoing
}

fn take_back(
    session: &Session,
    args: &Args,
    journal: &Journal,
    mut record: Record,
    here: &Path,
) -> Outcome {
    let past = past_write(&record.header, here);
    let steps = record.steps().map_err(|error| cannot_read(&record.path, &error))?;
    let request = UndoRequest { command: record.header.command.clone(), steps };
    let undo = match request.plan(session.files(), &session.choices) {
        Ok(undo) if undo.is_all_or_nothing => {
            return take_whole(session, args, journal, &record, undo, here);
        }
        Ok(undo) => undo,
        Err(OpenError::Other(why)) => {
            session
                .show(&writes::undone(&past, &[], &[past.folder.clone()]), args.format.into())?;
            session.console.complain(
                Severity::Warning,
                &format!("the rename stays, and no file was changed: {why}"),
            );
            session.console.say("`em-items undo` tries again. `em-items undo --skip` keeps the rename, so that the next `undo` reaches the write before.");
            return Ok(Exit::Negative);
        }
        Err(error) => return Err(session.cannot_open(error)),
    };
    let Undoing { taken, left, mut standing, was_interrupted } = undo_steps(undo.steps, here);
    standing.reverse();
    let kept = journal.keep_only(&mut record, &standing);
    if was_interrupted {
        return Err("the run was interrupted. Run `em-items undo` again for the rest".into());
    }
    let left_paths = Vec::from_iter(left.iter().rev().map(|(path, _)| path.clone()));
    session.show(&writes::undone(&past, &taken, &left_paths), args.format.into())?;
    let exits = left.iter().rev().map(|(path, obstacle)| explain(session, path, obstacle));
    let exit = exits.max().unwrap_or(Exit::Fine);
    if !left.is_empty() {
        let advice = "`em-items undo` tries these files again. `em-items undo --skip` keeps them as they are, so that the next `undo` reaches the write before.";
        session.console.say(advice);
    }
    kept.map_err(|error| format!("cannot update {}: {error}", display_path(&record.path)))?;
    Ok(exit)
}

fn take_all_or_none(steps: &[Step]) -> Outcome<()> {
    let _interruption = Interruption::put_off();
    write::remove_staged_files(steps);
    for (index, step) in steps.iter().enumerate() {
        let cause = match write::take(step) {
            Ok(_) => continue,
            Err(Obstacle::Changed) => "it changed after em-items read it".to_owned(),
            Err(Obstacle::Failed(error)) => error.to_string(),
        };
        let mut outcome = "Nothing was changed";
        for taken in steps[..index].iter().rev() {
            if write::take(&taken.clone().inverse()).is_err() {
                outcome = "Some files stay changed, and `em-items undo` takes the rest back";
            }
        }
        return Err(format!("cannot write {}: {cause}. {outcome}", display_path(&step.path)).into());
    }
    Ok(())
}

fn take_whole(
    session: &Session,
    args: &Args,
    journal: &Journal,
    record: &Record,
    undo: Undo,
    here: &Path,
) -> Outcome {
    take_all_or_none(&undo.steps)?;
    let past = past_write(&record.header, here);
    let taken = Vec::from_iter(
        undo.steps.into_iter().rev().map(|step| step.with_paths(|path| from_here(path, here))),
    );
    let mut page = writes::undone(&past, &taken, &[]);
    add_leftovers(
        &mut page,
        "The name that the rename gave also stands here, and is left as it is:",
        &undo.leftovers,
    );
    let forgotten = journal.forget(&record.path);
    session.show(&page, args.format.into())?;
    forgotten.map_err(|error| format!("cannot update {}: {error}", display_path(&record.path)))?;
    Ok(Exit::Fine)
}

fn explain(session: &Session, path: &Path, obstacle: &Obstacle) -> Exit {
    let (cause, severity, exit) = match obstacle {
        Obstacle::Changed if !session.files().exists(path) => {
            ("it was moved or deleted since".to_owned(), Severity::Warning, Exit::Negative)
        }
        Obstacle::Changed => ("it was edited since".to_owned(), Severity::Warning, Exit::Negative),
        Obstacle::Failed(error) => (error.to_string(), Severity::Error, Exit::Failed),
    };
    session
        .console
        .complain(severity, &format!("{} was left as it is: {cause}", display_path(path)));
    exit
}
