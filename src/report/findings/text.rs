//! Findings for people: annotated, or one to a line.

use super::full_text;
use crate::files::display_path;
use crate::lint::wording::listed;
use crate::lint::{Draft, Finding, Severity};
use crate::project::config::ConfigError;
use crate::project::lint::LintResult;
use crate::report::snippet::{self, Document};
use crate::report::terminal::{BOLD, style_of};
use crate::report::{Terminal, printable};
use crate::server::map_files;

const MOST_CONFIG_MISTAKES: usize = 100;

/// The heading, the excerpt with its labels, and the advice.
pub fn one_finding(finding: &Finding, terminal: Terminal) -> String {
    annotated(finding, terminal) + &other_files(finding, "--format json", terminal) + "\n"
}

fn annotated(finding: &Finding, terminal: Terminal) -> String {
    let name = finding.file.place.display_path();
    let related = finding
        .related()
        .map(|(file, span, label)| (file.place.display_path(), &file.source, span, label));
    let related = related
        .as_ref()
        .map(|(name, source, span, label)| (Document { name, source }, *span, *label));
    let document = Document { name: &name, source: &finding.file.source };
    format!(
        "{}: {}\n\n{}",
        terminal.styled(style_of(finding.severity), finding.severity.name()),
        terminal.styled(BOLD, finding.rule.name),
        snippet::draw(
            document,
            finding.severity,
            &finding.message(),
            &finding.draft,
            related,
            terminal
        ),
    )
}

/// The files that a merged finding stands for, and the flag that lists them all.
fn other_files(finding: &Finding, flag: &str, terminal: Terminal) -> String {
    const MOST_NAMED: usize = 8;
    if finding.also_in.is_empty() {
        return String::new();
    }
    let names = finding.also_in.iter().map(|file| file.place.file_name().to_owned());
    let ending = if names.len() > MOST_NAMED { &format!("; `{flag}` lists all.") } else { "." };
    let line = listed(MOST_NAMED, names) + ending;
    terminal.wrapped(&line, "  also: ", "        ")
}

/// The same in full, one path to a line.
fn all_other_files(finding: &Finding) -> String {
    let starts = std::iter::once("  also: ").chain(std::iter::repeat("        "));
    let paths = finding.also_in.iter().map(|file| file.place.display_path());
    starts.zip(paths).map(|(start, path)| format!("{start}{}\n", printable(&path))).collect()
}

/// The default format.
pub fn human(run: &LintResult, terminal: Terminal) -> String {
    let draw = |finding: &Finding| {
        let others = match run.request.unfolds {
            true => all_other_files(finding),
            false => other_files(finding, "--unfold", terminal),
        };
        annotated(finding, terminal) + &others + "\n"
    };
    map_files(run.shown().collect(), draw).concat()
}

/// Where, what and what follows, for a warning of another command.
pub fn one_line(finding: &Finding) -> String {
    format!(
        "{}:{}: {}",
        finding.file.place.display_path(),
        finding.start().line,
        full_text(finding)
    )
}

/// One line for each finding, as compilers print them.
pub fn concise(run: &LintResult, terminal: Terminal) -> String {
    let line = |finding: &Finding| {
        let start = finding.start();
        let help = finding.draft.help.as_deref().filter(|_| finding.draft.suggestion.is_some());
        format!(
            "{}:{}:{}: {} {}: {}{}\n",
            printable(&finding.file.place.display_path()),
            start.line,
            start.column,
            terminal.styled(style_of(finding.severity), finding.severity.name()),
            finding.rule.name,
            printable(&finding.message()),
            help.map_or(String::new(), |help| format!(". {}", printable(help))),
        )
    };
    map_files(run.shown().collect(), line).concat()
}

/// The mistakes of a configuration file, one to a line.
pub fn config_error_lines(error: &ConfigError) -> Vec<String> {
    let line = |draft: &Draft| {
        let number = error.source.line_number(draft.span.start());
        format!("{}:{number}: {}. {}", display_path(&error.path), draft.message, draft.advice())
    };
    error.mistakes.iter().take(MOST_CONFIG_MISTAKES).map(line).collect()
}

/// The mistakes of a configuration file, drawn like findings.
pub fn config_error(error: &ConfigError, terminal: Terminal) -> String {
    let document = Document { name: &display_path(&error.path), source: &error.source };
    let draw = |draft: &Draft| {
        snippet::draw(document, Severity::Error, &draft.message, draft, None, terminal) + "\n"
    };
    error.mistakes.iter().take(MOST_CONFIG_MISTAKES).map(draw).collect()
}
