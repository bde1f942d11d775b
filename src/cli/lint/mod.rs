//! `em-items lint`.

mod baselines;

use std::path::PathBuf;

use clap::ValueEnum;
use encoding_rs::Encoding;

use super::console::is_in_github_actions;
use super::session::{Session, check_is_settled};
use super::{Exit, Outcome, Stop, ci};
use crate::files::{Changes, display_path, spelling};
use crate::lint::fix::FixOptions;
use crate::lint::{Finding, Severity, count_of, say_once};
use crate::project::Project;
use crate::project::arguments::{Opened, Purpose};
use crate::project::baseline::Baseline;
use crate::project::upgrade::{self, Upgrade};
use crate::report;
use crate::report::findings::{self, Run, Subject};
use crate::server::fact::Unreadable;
use crate::server::{Server, map_files};
use baselines::Baselines;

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
    if let Err(Stop(message)) = &outcome {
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
    /// The lowest level of finding that the output lists.
    fn least_shown(&self) -> Severity {
        let shows_notes = self.notes || self.format() == Format::Json;
        if shows_notes { Severity::Note } else { Severity::Warning }
    }

    fn format(&self) -> Format {
        self.format.unwrap_or(if is_in_github_actions() { Format::Github } else { Format::Human })
    }
}

/// The fixes that the flags ask for, in memory.
fn fix(session: &Session, args: &Args, projects: &[Project<'_>]) -> Outcome<Changes> {
    let warn = |text: String| session.console.complain(Severity::Warning, &text);
    let mut changes = Changes::new();
    if !args.fix && !args.diff {
        let idle = [(args.unsafe_fixes, "--unsafe-fixes"), (args.encoding.is_some(), "--encoding")];
        for (_, flag) in idle.iter().filter(|(is_given, _)| *is_given) {
            warn(format!("{flag} changes nothing without --fix or --diff"));
        }
        return Ok(changes);
    }
    let options = FixOptions {
        with_guesses: args.unsafe_fixes,
        least_shown: args.least_shown(),
        encoding: args.encoding,
    };
    for project in projects {
        let alone = std::slice::from_ref(project);
        let baselines = read_baselines(session, args, alone)?;
        let mut fixes = project.fix(options, |findings| {
            baselines.filter(alone, std::slice::from_mut(findings));
        });
        for (path, why) in &fixes.failures {
            warn(format!("{}: {why}", display_path(path)));
        }
        for (path, why) in project.spare_protected(&mut fixes.changes) {
            warn(format!("{} was left as it is: {why}", display_path(&path)));
        }
        changes.append(&mut fixes.changes);
    }
    Ok(changes)
}

/// The baselines that hide findings. None does in a run that writes one.
fn read_baselines(session: &Session, args: &Args, projects: &[Project<'_>]) -> Outcome<Baselines> {
    let files = session.files();
    let named = args.baseline.as_deref().map(|path| spelling::meant(files, path));
    let users = if args.write_baseline.is_some() { &[] } else { projects };
    Baselines::read(files, named.as_deref(), users)
}

fn unreadable_files(servers: &[Server]) -> impl Iterator<Item = String> {
    servers.iter().flat_map(Server::selected).filter_map(|file| {
        let Unreadable::Failed(why) = file.unreadable()? else { return None };
        Some(format!("cannot read {}: {why}", file.place.display_path()))
    })
}

fn subject_of(project: &Project<'_>) -> Subject {
    let request = project.request.as_ref().filter(|request| !request.targets.is_empty());
    let selected = project.listing.places.iter().filter(|place| place.selected);
    let pack = || Some(&selected.filter_map(|place| place.import.as_ref()).next()?.pack);
    let folder = request.map(|request| &request.folder.path).or_else(pack);
    Subject { folder: folder.cloned().unwrap_or_default(), config: project.config.path.clone() }
}

fn check(session: &Session, args: &Args) -> Outcome {
    if args.diff && !matches!(args.format, None | Some(Format::Human | Format::Concise)) {
        return Err("--diff prints a diff, so it cannot go with this --format".into());
    }
    let (files, is_writing) = (session.files(), args.fix && !args.diff);
    let purpose = if args.fix || args.diff { Purpose::Changing } else { Purpose::Reading };
    rayon::spawn(crate::game::prepare_tables);
    let opened = session.open(&args.paths, purpose)?;
    if is_writing || args.write_baseline.is_some() {
        check_is_settled(&opened)?;
    }
    let Opened { projects, problems: mut failures, coverage, .. } = opened;
    // Read first, so that a bad baseline stops the run before any file is changed.
    let meant = |path: &Option<PathBuf>| path.as_deref().map(|path| spelling::meant(files, path));
    let to_write =
        meant(&args.write_baseline).map(|path| Baseline::to_update(files, &path)).transpose()?;
    let baselines = read_baselines(session, args, &projects)?;

    let mut changes = fix(session, args, &projects)?;
    if is_writing {
        failures.extend(session.write_each(&mut changes)?);
    }
    let fixed = (changes.values().map(|change| change.reasons.len()).sum(), changes.len());
    let checked = map_files(projects.iter().collect(), |project| {
        let server = project.load_edited(&changes);
        let findings = project.check_with_untried_fixes(&server);
        (server, findings)
    });
    let (servers, mut by_project): (Vec<Server>, Vec<Vec<Finding>>) = checked.into_iter().unzip();
    failures.extend(unreadable_files(&servers));
    let has_failed = !failures.is_empty();
    let baselines = baselines.filter(&projects, &mut by_project);
    let least_with_fix = (!args.diff && to_write.is_none()).then(|| args.least_shown());
    for ((project, server), findings) in projects.iter().zip(&servers).zip(&mut by_project) {
        project.try_fixes(server, findings, least_with_fix);
    }
    let mut findings: Vec<Finding> = by_project.into_iter().flatten().collect();
    if let Some(baseline) = to_write {
        session.console.tell(&session.list_written(&changes, session.console.err));
        session.name_passed_over(&coverage.passed_over);
        baselines::write(session, baseline, &projects, &findings)?;
        return Ok(Exit::Fine.or_failed_if(has_failed));
    }
    let is_previewed = args.format() == Format::Human && !args.diff;
    let upgrades =
        if is_previewed { upgrade::previews(&projects, &servers, &findings) } else { Vec::new() };
    say_once(&mut findings);
    let run = Run {
        strict: args.strict,
        shows_notes: args.notes,
        fixed: Some(fixed).filter(|_| args.fix),
        written: if is_writing { std::mem::take(&mut changes) } else { Changes::new() },
        baselines,
        subjects: projects.iter().map(subject_of).collect(),
        coverage,
        failures,
        repository: &ci::checkout(session, &servers),
        ..Run::new(&servers, findings, files.current_dir())
    };
    if args.diff {
        session.print_patch(&changes)?;
        session.name_passed_over(&run.coverage.passed_over);
        let (problems, files) = (count_of(fixed.0, "problem"), count_of(fixed.1, "file"));
        session.console.say(&format!("Would fix {problems} in {files}."));
    } else {
        print(session, &run, &upgrades, args)?;
    }
    let exit = Exit::negative_if(run.fails() || !changes.is_empty()).or_failed_if(has_failed);
    // The process ends here, and freeing every file one by one takes a tenth of a large run.
    std::mem::forget(run);
    std::mem::forget((servers, projects));
    Ok(exit)
}

fn print(session: &Session, run: &Run<'_>, upgrades: &[Upgrade], args: &Args) -> Outcome<()> {
    let format = args.format();
    let (console, terminal) = (&session.console, session.console.out);
    let summary =
        |terminal| session.list_written(&run.written, terminal) + &findings::summary(run, terminal);
    let with_summary = |text: String| console.print(&(text + &summary(terminal)));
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
            console.tell(&summary(console.err));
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
