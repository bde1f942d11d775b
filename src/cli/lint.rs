//! `em-items lint`.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use encoding_rs::Encoding;

use super::console::{is_in_github_actions, variable};
use super::session::{Project, Session};
use super::{Exit, Outcome, write};
use crate::lint::baseline::{Baseline, Entry};
use crate::lint::fix::{self, Rewrites};
use crate::lint::{Finding, Linter, Severity, count_of, say_once};
use crate::report::diff;
use crate::report::findings::{self, Run};
use crate::server::Server;
use crate::server::fact::Unreadable;
use crate::server::locate::{absolute, is_in_items_folder, shown};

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
  em-items lint --write-baseline .em-items-baseline.yml")]
pub struct Args {
    /// Files, folders or patterns [default: every EliteMobs folder here]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// Show the notes
    #[arg(long)]
    notes: bool,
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
    if args.diff && !matches!(args.format, None | Some(Format::Human | Format::Concise)) {
        return Err("--diff prints a diff, so it cannot go with this --format".into());
    }
    let (projects, mut has_failed) = session.projects(&args.paths)?;
    let configured = projects.iter().find_map(|project| project.config.baseline.as_deref());
    // Read first, so that a bad baseline stops the run before any file is changed.
    let mut baseline = match (&args.write_baseline, args.baseline.as_deref().or(configured)) {
        (Some(path), _) if !path.exists() => Some(Baseline::empty(path)),
        (Some(path), _) => {
            Some(Baseline::read(path).map_err(|why| format!("{why}. It was not overwritten"))?)
        }
        (None, path) => path.map(Baseline::read).transpose()?,
    };
    let mut rewrites = Rewrites::new();
    for project in projects.iter().filter(|_| args.fix || args.diff) {
        rewrites.extend(fix::fix_all(
            &project.listing,
            &project.options,
            &project.config,
            fix::Fixing { with_guesses: args.unsafe_fixes, encoding: args.encoding },
        ));
    }
    if args.fix && !args.diff {
        has_failed |= !session.write_all(&mut rewrites);
    } else if args.unsafe_fixes && !args.diff {
        session
            .console
            .complain(Severity::Warning, "--unsafe-fixes changes nothing without --fix or --diff");
    }
    let fixed = (rewrites.values().map(|rewrite| rewrite.count).sum(), rewrites.len());

    let servers: Vec<Server> = projects
        .iter()
        .map(|own| fix::load_rewritten(&own.listing, &own.options, &rewrites))
        .collect();
    has_failed |= servers
        .iter()
        .flat_map(Server::selected)
        .any(|file| matches!(file.unreadable(), Some(Unreadable::Failed(_))));
    let mut findings: Vec<Finding<'_>> = Vec::new();
    for (server, project) in servers.iter().zip(&projects) {
        let linter = Linter::new(server, &project.config);
        let mut own = linter.run();
        fix::retract_unsound(&linter, &mut own);
        findings.append(&mut own);
    }
    if let Some((path, baseline)) = args.write_baseline.as_ref().zip(baseline.as_mut()) {
        write_baseline(session, path, baseline, &findings, &projects)?;
        return Ok(Exit::Fine.or_failed_if(has_failed));
    }
    let baseline =
        baseline.as_mut().map(|baseline| apply_baseline(baseline, &mut findings, &projects));
    say_once(&mut findings);
    let run = Run {
        servers: &servers,
        findings,
        strict: args.strict,
        shows_notes: args.notes,
        fixed: Some(fixed).filter(|_| args.fix),
        baseline,
        repository: &repository(),
    };
    if args.diff {
        session.console.print(&diff::unified(&rewrites, session.console.out))?;
        session.console.tell(&format!(
            "Would fix {} in {}.\n",
            count_of(fixed.0, "problem"),
            count_of(fixed.1, "file")
        ));
    } else {
        print(session, &run, args.format)?;
    }
    let exit = Exit::negative_if(run.fails() || (args.diff && !rewrites.is_empty()))
        .or_failed_if(has_failed);
    // The process ends here, and freeing every file one by one takes a tenth of a large run.
    std::mem::forget(run);
    std::mem::forget((servers, projects));
    Ok(exit)
}

/// The checkout that CI paths start from.
fn repository() -> PathBuf {
    let root = ["GITHUB_WORKSPACE", "CI_PROJECT_DIR"].into_iter().find_map(variable);
    let here = absolute(Path::new(""));
    root.map(PathBuf::from).filter(|root| here.starts_with(root)).unwrap_or(here)
}

fn checked_files<'a>(
    baseline: &Baseline,
    projects: &'a [Project],
) -> impl Fn(&str) -> bool + use<'a> {
    let places = projects.iter().flat_map(|project| &project.listing.places);
    let requests = projects.iter().filter_map(|project| project.request.as_ref());
    baseline.checked_files(places.collect(), requests.collect())
}

fn apply_baseline(
    baseline: &mut Baseline,
    findings: &mut Vec<Finding<'_>>,
    projects: &[Project],
) -> (usize, Vec<Entry>) {
    let matched = baseline.filter(findings);
    (matched, baseline.stale(checked_files(baseline, projects)))
}

fn write_baseline(
    session: &Session,
    path: &Path,
    baseline: &mut Baseline,
    findings: &[Finding<'_>],
    projects: &[Project],
) -> Outcome<()> {
    let count = baseline.update(findings, checked_files(baseline, projects));
    let name = shown(path);
    write::create_or_replace(path, baseline.to_text()?.as_bytes())
        .map_err(|error| format!("cannot write {name}: {error}"))?;
    let done = format!(
        "Wrote {} to {name}. From now on, run `em-items lint --baseline {name}`.",
        count_of(count, "finding")
    );
    session.console.tell(&session.console.err.wrapped(&done, "", ""));
    if is_in_items_folder(path) && name.ends_with(".yml") {
        session.console.complain(Severity::Warning, "the server loads every .yml file in customitems as an item; move the baseline out of it");
    }
    Ok(())
}

fn print(session: &Session, run: &Run<'_>, format: Option<Format>) -> Outcome<()> {
    let (console, terminal) = (&session.console, session.console.out);
    let report =
        match format.unwrap_or(if is_in_github_actions() { Format::Github } else { Format::Human })
        {
            Format::Human => {
                return console
                    .print(&(findings::human(run, terminal) + &findings::summary(run, terminal)));
            }
            Format::Concise => {
                return console.print(
                    &(findings::concise(run, terminal) + &findings::summary(run, terminal)),
                );
            }
            Format::Json => return console.print(&findings::json(run)),
            Format::Github => {
                console.print_commands(&findings::annotations(run))?;
                add_job_summary(session, run);
                String::new()
            }
            Format::Gitlab => findings::code_quality(run),
            Format::Sarif => findings::sarif(run),
            Format::Junit => findings::junit(run),
        };
    console.print(&report)?;
    // These reports go to a file or a parser, and the job's log should still say how the run went.
    console.tell(&findings::summary(run, console.err));
    Ok(())
}

fn add_job_summary(session: &Session, run: &Run<'_>) {
    let Some(path) = variable("GITHUB_STEP_SUMMARY") else { return };
    let file = std::fs::File::options().append(true).create(true).open(&path);
    if let Err(error) =
        file.and_then(|mut file| file.write_all(findings::job_summary(run).as_bytes()))
    {
        session
            .console
            .complain(Severity::Warning, &format!("cannot write the job summary {path}: {error}"));
    }
}
