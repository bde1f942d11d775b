//! `em-items diff`.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::session::{FormatArg, Session};
use super::{Exit, Outcome};
use crate::files::{Files, Overlay, display_path, folder_of};
use crate::host::git;
use crate::lint::Severity;
use crate::project::baseline::Baseline;
use crate::project::compare::{Backup, Comparison, Sides, sides};
use crate::report::comparison::Review;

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
    /// The old and the new folder or zip. With --base, one folder [default: here]
    #[arg(value_name = "PATH", num_args = 0..=2)]
    paths: Vec<PathBuf>,
    /// Compare the files on disk with this git commit, tag or branch
    #[arg(long, value_name = "REV")]
    base: Option<String>,
    /// Show every row of long sections
    #[arg(long)]
    all: bool,
    /// Fail on new warnings too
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
        (Some(base), []) => since_revision(session, args, base, Path::new(".")),
        (Some(base), [path]) => since_revision(session, args, base, path),
        (Some(_), _) => Err("--base takes the place of the old folder, so name only one path".into()),
        (None, [old, new]) => between_paths(session, args, [old, new]),
        (None, _) => Err("name two folders, as in `em-items diff OLD NEW`, or a git revision, as in `em-items diff --base HEAD`".into()),
    }
}

fn between_paths(session: &Session, args: &Args, paths: [&Path; 2]) -> Outcome {
    let files = session.files();
    let backups = [Backup::open(files, paths[0])?, Backup::open(files, paths[1])?];
    let trees = backups
        .each_ref()
        .map(|backup| backup.as_ref().map_or(files, |backup| backup as &dyn Files));
    let sides = sides::of_paths(trees, paths, &session.choices)
        .map_err(|error| session.cannot_open(error))?;
    let [old, mut new] = paths.map(display_path);
    if sides::is_import(trees, paths) {
        new = format!("the same once {new} is imported");
    }
    review(session, args, sides, [old, new], Vec::new())
}

fn since_revision(session: &Session, args: &Args, base: &str, path: &Path) -> Outcome {
    let files = session.files();
    // A folder that was deleted since is still known to git.
    let folder = path.ancestors().find(|above| files.is_folder(above)).unwrap_or(folder_of(path));
    let revision = git::revision(folder, base, sides::bytes_wanted)?;
    let past = Overlay::with_changes(files, &revision.way_back);
    let sides = sides::of_trees([&past, files], path, &session.choices);
    let mut sides = sides.map_err(|error| session.cannot_open(error))?;
    let seen: FxHashSet<PathBuf> = revision.seen.iter().map(|path| files.absolute(path)).collect();
    let mut failures = Vec::new();
    sides.retain(|sides| {
        let unknown = sides.folder_unknown_to(|path| seen.contains(path));
        failures.extend(unknown.iter().map(|folder| {
            format!("{folder} was not compared: this repository ignores its files, or it is a link or a submodule. Name the folder itself, or check .gitignore")
        }));
        unknown.is_none()
    });
    let commit = revision.commit.get(..7).unwrap_or_default();
    let old =
        if base.starts_with(commit) { commit.to_owned() } else { format!("{base} ({commit})") };
    review(session, args, sides, [old, "the files on disk".to_owned()], failures)
}

fn compare(session: &Session, args: &Args, sides: Sides<'_>) -> Outcome<Option<Comparison>> {
    let baseline = args.baseline.as_deref().or(sides.configured_baseline());
    let baseline = baseline.map(|path| Baseline::read(session.files(), path)).transpose()?;
    Ok(sides.compare(baseline, if args.notes { Severity::Note } else { Severity::Warning }))
}

fn review(
    session: &Session,
    args: &Args,
    sides: Vec<Sides<'_>>,
    [old, new]: [String; 2],
    mut failures: Vec<String>,
) -> Outcome {
    let compared = sides.into_iter().filter_map(|sides| compare(session, args, sides).transpose());
    let comparisons: Vec<Comparison> = compared.collect::<Outcome<_>>()?;
    failures.extend(comparisons.iter().flat_map(|comparison| comparison.failures.clone()));
    failures.iter().for_each(|failure| session.console.complain(Severity::Error, failure));
    if comparisons.iter().any(Comparison::looks_migrated) {
        session.console.complain(Severity::Warning, crate::report::LOOKS_MIGRATED);
    }
    if !comparisons.is_empty() {
        let review = Review { old, new, comparisons: &comparisons, shows_all: args.all };
        session.console.print(&review.render(args.format.format, session.console.out))?;
    }
    let mut findings = comparisons.iter().flat_map(|comparison| &comparison.new_findings);
    let exit = Exit::negative_if(findings.any(|finding| finding.fails(args.strict)));
    // The process ends here, and need not free each file.
    std::mem::forget(comparisons);
    Ok(exit.or_failed_if(!failures.is_empty()))
}
