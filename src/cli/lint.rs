//! `em-items lint`.

use std::path::PathBuf;

use clap::ValueEnum;
use encoding_rs::Encoding;

use super::console::{Console, is_in_github_actions};
use super::session::Session;
use super::{Exit, Outcome, Stop, ci};
use crate::files::{Changes, display_path};
use crate::lint::{Severity, count_of};
use crate::project::lint::{FixMode, LintRequest, LintResult, NewBaseline};
use crate::report::{self, findings};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Human,
    Concise,
    Json,
    Github,
    Gitlab,
    Sarif,
    Junit,
    Html,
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
    /// List every file of a repeated finding, and each finding below the summary of an upgrade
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
    let outcome = lint(session, args);
    // A CI system reads its report whatever the exit code, so the report says why the run failed.
    if let Err(Stop(message)) = &outcome
        && !args.diff
        && args.write_baseline.is_none()
    {
        let mut result = LintResult::empty(session.files());
        result.failures.push(message.clone());
        result.repository = ci::repository(session);
        print_for_ci(session, &result, args.format())?;
    }
    outcome
}

impl Args {
    fn format(&self) -> Format {
        self.format.unwrap_or(if is_in_github_actions() { Format::Github } else { Format::Human })
    }

    fn request(&self) -> LintRequest {
        let prints_findings = !self.diff && self.write_baseline.is_none();
        LintRequest {
            strict: self.strict,
            shows_notes: self.notes || self.format() == Format::Json,
            unfolds: self.unfold,
            fix: match (self.diff, self.fix) {
                (true, _) => FixMode::Preview,
                (false, true) => FixMode::Apply,
                (false, false) => FixMode::Off,
            },
            with_guesses: self.unsafe_fixes,
            encoding: self.encoding,
            baseline: self.baseline.clone(),
            write_baseline: self.write_baseline.clone(),
            previews_upgrade: prints_findings && self.format() == Format::Human,
        }
    }

    fn check_flags(&self, console: &Console) -> Outcome<()> {
        if self.diff && !matches!(self.format, None | Some(Format::Human | Format::Concise)) {
            return Err("--diff prints a diff, so it cannot go with this --format".into());
        }
        let for_fixes =
            [("--unsafe-fixes", self.unsafe_fixes), ("--encoding", self.encoding.is_some())];
        for (flag, is_given) in for_fixes {
            if is_given && !self.fix && !self.diff {
                let warning = format!("{flag} changes nothing without --fix or --diff");
                console.complain(Severity::Warning, &warning);
            }
        }
        Ok(())
    }
}

fn lint(session: &Session, args: &Args) -> Outcome {
    args.check_flags(&session.console)?;
    rayon::spawn(crate::game::prepare_tables);
    let request = args.request();
    let (fix, opened) = (request.fix, session.open(&args.paths, request.purpose())?);
    let mut prepared = request.prepare(session.files(), opened)?;
    for warning in &prepared.warnings {
        session.console.complain(Severity::Warning, warning);
    }
    let (problems, unwritten) = match fix {
        FixMode::Apply => session.write_each(&mut prepared.changes)?,
        _ => Default::default(),
    };
    prepared.opened.problems.extend(problems);
    let mut result = prepared.check();
    result.unwritten = unwritten;
    result.repository = ci::checkout(session, &result.servers);

    let exit = if let Some(baseline) = &result.new_baseline {
        write_baseline(session, &result, baseline)?;
        Exit::Fine
    } else if fix == FixMode::Preview {
        print_preview(session, &result)?;
        Exit::negative_if(result.fails() || !result.changes.is_empty())
    } else {
        print_findings(session, &result, args)?;
        Exit::negative_if(result.fails())
    };
    let exit = exit.or_failed_if(!result.failures.is_empty());
    // The process ends here, and freeing every file one by one takes a tenth of a large run.
    std::mem::forget(result);
    Ok(exit)
}

fn write_baseline(session: &Session, result: &LintResult, new: &NewBaseline) -> Outcome<()> {
    session.console.tell(&session.list_written(&result.changes, session.console.err));
    session.name_passed_over(&result.coverage.passed_over);
    let (path, name) = (&new.baseline.path, display_path(&new.baseline.path));
    session.check_place_is_free(path)?;
    session.write_silently(&Changes::from([(path.clone(), new.baseline.to_change()?)]))?;
    let mut done = format!("Wrote {} to {name}.", count_of(new.count, "finding"));
    if !new.is_configured {
        done += &format!(" From now on, run `em-items lint --baseline {name}`.");
    }
    session.console.say(&done);
    Ok(())
}

fn print_preview(session: &Session, result: &LintResult) -> Outcome<()> {
    session.print_patch(&result.changes)?;
    session.name_passed_over(&result.coverage.passed_over);
    session.console.say(&format!("Would fix {}.", findings::fixed_in_files(result)));
    Ok(())
}

fn print_findings(session: &Session, result: &LintResult, args: &Args) -> Outcome<()> {
    let (console, terminal) = (&session.console, session.console.out);
    let summary = |terminal| {
        session.list_written(&result.changes, terminal) + &findings::summary(result, terminal)
    };
    match args.format() {
        Format::Human => {
            let is_folded = !result.request.unfolds && report::upgrade::folds(result);
            let mut text = report::upgrade::text(&result.upgrades, is_folded, terminal);
            if !is_folded {
                text += &findings::human(result, terminal);
            }
            console.print(&(text + &summary(terminal)))
        }
        Format::Concise => {
            console.print(&(findings::concise(result, terminal) + &summary(terminal)))
        }
        Format::Json => console.print(&findings::json(result)),
        format => {
            print_for_ci(session, result, format)?;
            // These reports go to a file or a parser, and the job's log should still say how the run went.
            console.tell(&summary(console.err));
            Ok(())
        }
    }
}

/// Prints nothing in a format that is not for a CI system.
fn print_for_ci(session: &Session, result: &LintResult, format: Format) -> Outcome<()> {
    let console = &session.console;
    match format {
        Format::Github => {
            ci::add_job_summary(session, || findings::job_summary(result));
            console.print_commands(&findings::annotations(result))
        }
        Format::Gitlab => console.print(&findings::code_quality(result)),
        Format::Sarif => console.print(&findings::sarif(result)),
        Format::Junit => console.print(&findings::junit(result)),
        Format::Html => console.print(&findings::html(result)),
        Format::Human | Format::Concise | Format::Json => Ok(()),
    }
}
