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
use crate::report::writes::{self, PastWrite};

const NOTHING_TO_UNDO: &str = "there is nothing to undo: no write from or in this folder is in the journal. Run it in the folder where you ran that command";

#[derive(clap::Args)]
#[command(after_help = "\
It takes back the last write that was made from, or in, this folder. Run it
again for the one before. A file that was edited since is left as it is.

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
    let (journal, last) = journal.zip(records.into_iter().next()).ok_or(NOTHING_TO_UNDO)?;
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
    take_back(session, args, &journal, last.map_err(|last| cannot_read(&last))?, &here)
}

fn cannot_read(Unreadable { path, error }: &Unreadable) -> String {
    format!(
        "cannot read the write in {}: {error}. `em-items undo --skip` forgets it",
        display_path(path)
    )
}

fn from_here(path: &Path, here: &Path) -> PathBuf {
    path.strip_prefix(here).unwrap_or(path).to_owned()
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
        session.console.complain(Severity::Warning, &cannot_read(unreadable));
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
    for back in steps.into_iter().rev().map(Step::inverse) {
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
    let unreadable = |error| cannot_read(&Unreadable { path: record.path.clone(), error });
    let Undoing { taken, left, mut standing, was_interrupted } =
        undo_steps(record.steps().map_err(unreadable)?, here);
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
