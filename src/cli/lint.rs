//! `em-items lint`.

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use encoding_rs::Encoding;

use super::console::is_in_github_actions;
use super::session::Session;
use super::{Exit, Outcome, Stop, ci};
use crate::files::{Changes, shown};
use crate::lint::fix::Fixing;
use crate::lint::{Finding, Severity, count_of, say_once};
use crate::project::Project;
use crate::project::baseline::Baseline;
use crate::project::upgrade::{self, Upgrade};
use crate::report;
use crate::report::findings::{self, Run};
use crate::server::Server;
use crate::server::fact::Unreadable;
use crate::server::locate::is_in_items_folder;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Human,
    Concise,
    Json,
    Github,
    Gitlab,
    Sarif,
    Junit,
}

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  em-items lint plugins/EliteMobs
  em-items lint customitems --fix
  em-items lint pack.zip --server plugins/EliteMobs
  em-items lint --write-baseline .em-items-baseline.yml")]
pub struct Args {
    /// Files, folders, patterns or a pack's .zip [default: every EliteMobs folder here]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// Show the notes
    #[arg(long)]
    notes: bool,
    /// With --elitemobs and a later release, show each finding below the summary of the upgrade
    #[arg(long)]
    unfold: bool,
    /// Apply the fixes whose meaning is certain
    #[arg(long)]
    fix: bool,
    /// With --fix or --diff, also apply guesses, such as the nearest name
    #[arg(long)]
    unsafe_fixes: bool,
    /// With --fix or --diff, convert files that are not UTF-8 from this encoding, such as windows-1252
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
    /// Show the fixes as a diff and write nothing
    #[arg(long, conflicts_with = "write_baseline")]
    diff: bool,
    /// Leave out the findings that this file lists
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Record today's errors and warnings in this file
    #[arg(long, value_name = "FILE")]
    write_baseline: Option<PathBuf>,
    /// How to show findings [default: human, or github inside GitHub Actions]
    #[arg(long, value_enum)]
    format: Option<Format>,
}

fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes()).ok_or(
        "expected a name such as windows-1252 (Western Europe), windows-1250 (Central Europe), windows-1251 (Cyrillic), gbk, shift_jis or utf-16",
    )
}

pub fn run(session: &Session, args: &Args) -> Outcome {
    let outcome = check(session, args);
    if let Err(Stop::Failure(message)) = &outcome {
        report_failure(session, args, message)?;
    }
    outcome
}

/// A CI system reads its report whatever the exit code, so the report says why the run failed.
fn report_failure(session: &Session, args: &Args, message: &str) -> Outcome<()> {
    if args.diff || args.write_baseline.is_some() {
        return Ok(());
    }
    let run = Run {
        failures: vec![message.to_owned()],
        repository: &ci::repository(session),
        ..Run::new(&[], Vec::new(), session.files().current_dir())
    };
    print_for_ci(session, &run, args.format())
}

impl Args {
    fn format(&self) -> Format {
        self.format.unwrap_or(if is_in_github_actions() { Format::Github } else { Format::Human })
    }
}

fn check(session: &Session, args: &Args) -> Outcome {
    if args.diff && !matches!(args.format, None | Some(Format::Human | Format::Concise)) {
        return Err("--diff prints a diff, so it cannot go with this --format".into());
    }
    let files = session.files();
    let (projects, mut failures) = session.projects(&args.paths)?;
    let configured = projects.iter().find_map(|project| project.config.baseline.as_deref());
    // Read first, so that a bad baseline stops the run before any file is changed.
    let mut baseline = match (&args.write_baseline, args.baseline.as_deref().or(configured)) {
        (Some(path), _) if !files.exists(path) => Some(Baseline::empty(files, path)),
        (Some(path), _) => Some(
            Baseline::read(files, path).map_err(|why| format!("{why}. It was not overwritten"))?,
        ),
        (None, path) => path.map(|path| Baseline::read(files, path)).transpose()?,
    };
    let fixing = Fixing { with_guesses: args.unsafe_fixes, encoding: args.encoding };
    let to_fix = projects.iter().filter(|_| args.fix || args.diff);
    let mut changes: Changes = to_fix.flat_map(|project| project.fix(fixing)).collect();
    if args.fix && !args.diff {
        failures.extend(session.write_each(&mut changes)?);
    } else if args.unsafe_fixes && !args.diff {
        session
            .console
            .complain(Severity::Warning, "--unsafe-fixes changes nothing without --fix or --diff");
    }
    let fixed = (changes.values().map(|change| change.reasons.len()).sum(), changes.len());

    let servers: Vec<Server> =
        projects.iter().map(|project| project.load_edited(&changes)).collect();
    failures.extend(servers.iter().flat_map(Server::selected).filter_map(|file| {
        let Unreadable::Failed(why) = file.unreadable()? else { return None };
        Some(format!("cannot read {}: {why}", file.place.shown()))
    }));
    let has_failed = !failures.is_empty();
    let checked = projects.iter().zip(&servers).map(|(project, server)| project.check(server));
    let mut findings: Vec<Finding> = checked.flatten().collect();
    if let Some((path, baseline)) = args.write_baseline.as_ref().zip(baseline.as_mut()) {
        write_baseline(session, path, baseline, &findings, &projects)?;
        return Ok(Exit::Fine.or_failed_if(has_failed));
    }
    let baseline = baseline.as_mut().map(|baseline| {
        (baseline.filter(&mut findings), baseline.stale(checked_files(files, baseline, &projects)))
    });
    let is_previewed = args.format() == Format::Human && !args.diff;
    let upgrades =
        if is_previewed { upgrade::previews(&projects, &servers, &findings) } else { Vec::new() };
    say_once(&mut findings);
    let run = Run {
        strict: args.strict,
        shows_notes: args.notes,
        fixed: Some(fixed).filter(|_| args.fix),
        baseline,
        failures,
        repository: &ci::checkout(session, &servers),
        ..Run::new(&servers, findings, files.current_dir())
    };
    if args.diff {
        session.print_patch(&changes)?;
        session.console.tell(&format!(
            "Would fix {} in {}.\n",
            count_of(fixed.0, "problem"),
            count_of(fixed.1, "file")
        ));
    } else {
        print(session, &run, &upgrades, args)?;
    }
    let exit = Exit::negative_if(run.fails() || (args.diff && !changes.is_empty()))
        .or_failed_if(has_failed);
    // The process ends here, and freeing every file one by one takes a tenth of a large run.
    std::mem::forget(run);
    std::mem::forget((servers, projects));
    Ok(exit)
}

fn checked_files<'a>(
    files: &'a dyn crate::files::Files,
    baseline: &Baseline,
    projects: &'a [Project],
) -> impl Fn(&str) -> bool + use<'a> {
    let places = projects.iter().flat_map(|project| &project.listing.places);
    let requests = projects.iter().filter_map(|project| project.request.as_ref());
    baseline.checked_files(files, places.collect(), requests.collect())
}

fn write_baseline(
    session: &Session,
    path: &Path,
    baseline: &mut Baseline,
    findings: &[Finding],
    projects: &[Project],
) -> Outcome<()> {
    let count = baseline.update(findings, checked_files(session.files(), baseline, projects));
    let name = shown(path);
    session.write_silently(&Changes::from([(path.to_owned(), baseline.to_change()?)]))?;
    let done = format!(
        "Wrote {} to {name}. From now on, run `em-items lint --baseline {name}`.",
        count_of(count, "finding")
    );
    session.console.tell(&session.console.err.wrapped(&done, "", ""));
    if is_in_items_folder(session.files(), path) && name.ends_with(".yml") {
        session.console.complain(Severity::Warning, "the server loads every .yml file in customitems as an item; move the baseline out of it");
    }
    Ok(())
}

fn print(session: &Session, run: &Run<'_>, upgrades: &[Upgrade], args: &Args) -> Outcome<()> {
    let format = args.format();
    let (console, terminal) = (&session.console, session.console.out);
    let with_summary = |text: String| console.print(&(text + &findings::summary(run, terminal)));
    match format {
        Format::Human => {
            let is_folded = !args.unfold && report::upgrade::folds(upgrades, run);
            let details = if is_folded { String::new() } else { findings::human(run, terminal) };
            with_summary(report::upgrade::text(upgrades, is_folded, terminal) + &details)
        }
        Format::Concise => with_summary(findings::concise(run, terminal)),
        Format::Json => console.print(&findings::json(run)),
        _ => {
            print_for_ci(session, run, format)?;
            // These reports go to a file or a parser, and the job's log should still say how the run went.
            console.tell(&findings::summary(run, console.err));
            Ok(())
        }
    }
}

/// Prints nothing in a format that is not for a CI system.
fn print_for_ci(session: &Session, run: &Run<'_>, format: Format) -> Outcome<()> {
    let console = &session.console;
    match format {
        Format::Github => {
            ci::add_job_summary(session, || findings::job_summary(run));
            console.print_commands(&findings::annotations(run))
        }
        Format::Gitlab => console.print(&findings::code_quality(run)),
        Format::Sarif => console.print(&findings::sarif(run)),
        Format::Junit => console.print(&findings::junit(run)),
        Format::Human | Format::Concise | Format::Json => Ok(()),
    }
}
