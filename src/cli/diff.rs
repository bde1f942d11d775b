//! `em-items diff`.

use std::path::{Path, PathBuf};

use super::session::{FormatArg, Session};
use super::{Exit, Outcome};
use crate::files::folder_of;
use crate::host::git::Revision;
use crate::lint::Severity;
use crate::project::compare::{Between, DiffRequest, History, diff};
use crate::report::{LOOKS_MIGRATED, comparison};

/// Show what changes in the game between folders or commits
#[derive(clap::Args)]
#[command(
    override_usage = "em-items diff [OPTIONS] OLD NEW\n       em-items diff [OPTIONS] --base REV [PATH]",
    after_help = "\
Examples:
  em-items diff plugins/EliteMobs staging/plugins/EliteMobs
  em-items diff plugins/EliteMobs pack.zip
  em-items diff --base HEAD --format markdown"
)]
pub struct Args {
    /// The old and the new folder or archive. With --base, one folder [default: here]
    #[arg(value_name = "PATH", num_args = 0..=2)]
    paths: Vec<PathBuf>,
    /// Compare the files on disk with where their branch left this git commit, tag or branch
    #[arg(long, value_name = "REV")]
    base: Option<String>,
    /// Show every row of long sections
    #[arg(long)]
    all: bool,
    /// Fail on new warnings too, and if a file could not be compared
    #[arg(long)]
    strict: bool,
    /// Show new and mended notes too
    #[arg(long)]
    notes: bool,
    /// Leave out the new findings that this file lists
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    #[command(flatten)]
    format: FormatArg,
}

pub fn run(session: &Session, args: &Args) -> Outcome {
    match (&args.base, &args.paths[..]) {
        (Some(base), []) => since_commit(session, args, base, Path::new(".")),
        (Some(base), [path]) => since_commit(session, args, base, path),
        (Some(_), _) => Err("--base takes the place of the old folder, so name only one path".into()),
        (None, [old, new]) => compare(session, args, Between::Paths([old, new])),
        (None, _) => Err("name two folders, as in `em-items diff OLD NEW`, or a git revision, as in `em-items diff --base HEAD`".into()),
    }
}

fn since_commit(session: &Session, args: &Args, base: &str, path: &Path) -> Outcome {
    let files = session.files();
    // A folder that was deleted since is still known to git.
    let folder = path.ancestors().find(|above| files.is_folder(above)).unwrap_or(folder_of(path));
    let revision = Revision::open(files, folder, base)?;
    if let Some(warning) = &revision.base().warning {
        session.console.complain(Severity::Warning, warning);
    }
    compare(session, args, Between::Commits(&revision, path))
}

fn compare(session: &Session, args: &Args, between: Between<'_>) -> Outcome {
    let least = if args.notes { Severity::Note } else { Severity::Warning };
    let request = DiffRequest { between, baseline: args.baseline.as_deref(), least };
    let result = diff(session.files(), &session.choices, &request)
        .map_err(|error| session.cannot_open(error))?;
    for failure in &result.failures {
        session.console.complain(Severity::Error, failure);
    }
    if result.comparisons.iter().any(|comparison| comparison.server.looks_migrated()) {
        session.console.complain(Severity::Warning, LOOKS_MIGRATED);
    }
    session.show(&comparison::page(&result, args.format.format, args.all), args.format.format)?;
    let exit =
        Exit::negative_if(result.fails(args.strict)).or_failed_if(!result.failures.is_empty());
    // The process ends here, and need not free each file.
    std::mem::forget(result);
    Ok(exit)
}
