//! `em-items diff`.

use std::path::{Path, PathBuf};

use super::session::{FormatArg, Session};
use super::{Exit, Outcome};
use crate::files::{display_path, folder_of};
use crate::host::git::Revision;
use crate::lint::Severity;
use crate::project::baseline::Baseline;
use crate::project::compare::{Comparison, History, Reason, Sides, sides};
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
        (Some(base), []) => since_revision(session, args, base, Path::new(".")),
        (Some(base), [path]) => since_revision(session, args, base, path),
        (Some(_), _) => Err("--base takes the place of the old folder, so name only one path".into()),
        (None, [old, new]) => between_paths(session, args, [old, new]),
        (None, _) => Err("name two folders, as in `em-items diff OLD NEW`, or a git revision, as in `em-items diff --base HEAD`".into()),
    }
}

fn between_paths(session: &Session, args: &Args, paths: [&Path; 2]) -> Outcome {
    let files = session.files();
    let sides = sides::of_paths(files, paths, &session.choices)
        .map_err(|error| session.cannot_open(error))?;
    let [old, mut new] = paths.map(display_path);
    if sides::is_import(files, paths) {
        new = format!("the same once {new} is imported");
    }
    review(session, args, sides, [old, new], None)
}

fn since_revision(session: &Session, args: &Args, base: &str, path: &Path) -> Outcome {
    let files = session.files();
    // A folder that was deleted since is still known to git.
    let folder = path.ancestors().find(|above| files.is_folder(above)).unwrap_or(folder_of(path));
    let revision = Revision::open(files, folder, base)?;
    let sides = sides::of_trees(revision.states(), path, &session.choices);
    let sides = sides.map_err(|error| session.cannot_open(error))?;
    let names = [revision.base().label(), "the files on disk".to_owned()];
    review(session, args, sides, names, Some(&revision))
}

fn review(
    session: &Session,
    args: &Args,
    sides: Vec<Sides<'_>>,
    [old, new]: [String; 2],
    history: Option<&dyn History>,
) -> Outcome {
    let least = if args.notes { Severity::Note } else { Severity::Warning };
    let (mut comparisons, mut failures) = (Vec::new(), Vec::new());
    for sides in sides {
        if let Some(folder) = history.and_then(|history| sides.folder_unknown_to(history)) {
            failures.push(format!("{folder} was not compared: this repository ignores its files, or holds only a link to them. Name the folder itself, or check .gitignore"));
            continue;
        }
        let baseline = args.baseline.as_deref().or(sides.configured_baseline());
        let baseline = baseline.map(|path| Baseline::read(session.files(), path)).transpose()?;
        comparisons.extend(sides.compare(history, baseline, least));
    }
    let not_compared = || comparisons.iter().flat_map(|comparison| &comparison.not_compared);
    let is_complete = failures.is_empty() && not_compared().next().is_none();
    for gap in not_compared() {
        if let Reason::Unreadable(why) = &gap.reason {
            failures.push(format!("cannot read {}: {why}", gap.site.shown));
        }
    }
    for failure in &failures {
        session.console.complain(Severity::Error, failure);
    }
    if let Some(warning) = history.and_then(|history| history.base().warning.as_ref()) {
        session.console.complain(Severity::Warning, warning);
    }
    if comparisons.iter().any(Comparison::looks_migrated) {
        session.console.complain(Severity::Warning, crate::report::LOOKS_MIGRATED);
    }
    if !comparisons.is_empty() {
        let review = Review { old, new, comparisons: &comparisons, shows_all: args.all };
        session.console.print(&review.render(args.format.format, session.console.out))?;
    }
    let mut findings = comparisons.iter().flat_map(|comparison| &comparison.new_findings);
    let has_new_fault = findings.any(|finding| finding.fails(args.strict));
    let exit = Exit::negative_if(has_new_fault || (args.strict && !is_complete));
    // The process ends here, and need not free each file.
    std::mem::forget(comparisons);
    Ok(exit.or_failed_if(!failures.is_empty()))
}
