//! Findings for people: annotated, or one to a line.

use super::{Run, full_text};
use crate::files::shown;
use crate::lint::{Finding, Severity, count_of};
use crate::project::config::ConfigError;
use crate::report::snippet::{self, Document};
use crate::report::terminal::{BOLD, DIM, style_of};
use crate::report::{Terminal, printable, version_line};
use crate::server::{Server, map_files};

pub fn one_finding(finding: &Finding, terminal: Terminal) -> String {
    let name = finding.file.place.shown();
    let related = finding
        .related()
        .map(|(file, span, label)| (file.place.shown(), &file.source, span, label));
    let related = related
        .as_ref()
        .map(|(name, source, span, label)| (Document { name, source }, *span, *label));
    let document = Document { name: &name, source: &finding.file.source };
    format!(
        "{}: {}\n\n{}\n",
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

pub fn human(run: &Run<'_>, terminal: Terminal) -> String {
    map_files(run.shown().collect(), |finding| one_finding(finding, terminal)).concat()
}

/// Where, what and what follows, for a warning of another command.
pub fn one_line(finding: &Finding) -> String {
    format!("{}:{}: {}", finding.file.place.shown(), finding.start().line, full_text(finding))
}

pub fn concise(run: &Run<'_>, terminal: Terminal) -> String {
    let line = |finding: &Finding| {
        let start = finding.start();
        let help = finding.draft.help.as_deref().filter(|_| finding.draft.suggestion.is_some());
        format!(
            "{}:{}:{}: {} {}: {}{}\n",
            printable(&finding.file.place.shown()),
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

pub(super) fn headline(run: &Run<'_>) -> String {
    let files = count_of(run.files().count(), "file");
    let [errors, warnings, notes] =
        Severity::ALL.map(|severity| count_of(run.count(severity), severity.name()));
    match (run.count(Severity::Note), run.shows_notes) {
        _ if run.findings.is_empty() => format!("Checked {files}: no problems."),
        (0, _) => format!("Checked {files}: {errors}, {warnings}."),
        (_, true) => format!("Checked {files}: {errors}, {warnings}, {notes}."),
        (_, false) => format!("Checked {files}: {errors}, {warnings}, {notes} (see --notes)."),
    }
}

/// What fixing and the baseline did, and can do.
pub(super) fn remarks(run: &Run<'_>) -> Vec<String> {
    const STALE_NAMED: usize = 5;
    let mut lines = Vec::new();
    if let Some((fixes, files)) = run.fixed {
        lines.push(format!("Fixed {} in {}.", count_of(fixes, "problem"), count_of(files, "file")));
    }
    let fixable = |is_certain| {
        run.shown()
            .filter(|own| own.draft.fix.as_ref().is_some_and(|fix| fix.is_certain == is_certain))
            .count()
    };
    lines.extend(match (fixable(true), fixable(false)) {
        (0, 0) => None,
        (certain, 0) => Some(format!("{certain} fixable with --fix.")),
        (0, guesses) => Some(format!("{guesses} fixable by a guess, with --fix --unsafe-fixes.")),
        (certain, guesses) => Some(format!(
            "{certain} fixable with --fix, and {guesses} more by a guess with --unsafe-fixes."
        )),
    });
    if run.servers.iter().any(Server::looks_migrated) {
        lines.push(crate::report::LOOKS_MIGRATED.to_owned());
    }
    if let Some((matched, stale)) = &run.baseline {
        lines.push(format!("The baseline leaves out {}.", count_of(*matched, "known finding")));
        if !stale.is_empty() {
            let entries = if stale.len() == 1 {
                "1 entry is".to_owned()
            } else {
                format!("{} entries are", stale.len())
            };
            lines.push(format!("{entries} stale; --write-baseline removes what no longer occurs:"));
            lines.extend(
                stale
                    .iter()
                    .take(STALE_NAMED)
                    .map(|entry| format!("- {} in {}", entry.rule, entry.file)),
            );
            lines.extend(
                (stale.len() > STALE_NAMED)
                    .then(|| format!("- and {} more", stale.len() - STALE_NAMED)),
            );
        }
    }
    lines
}

/// The folders and versions, then the remarks, then the counts on the last line.
pub fn summary(run: &Run<'_>, terminal: Terminal) -> String {
    let mut folders: Vec<String> = (run.servers.iter().map(|server| &server.setup))
        .map(|setup| {
            let folder = setup.settings_from.as_deref().map(shown);
            let folder = folder.map_or("Default settings".to_owned(), |own| {
                if own == "." { "This folder".to_owned() } else { own }
            });
            let minecraft = crate::report::setup::minecraft_line(setup)
                .map_or(String::new(), |line| format!(", {line}"));
            format!("{folder}: {}{minecraft}.", version_line(setup))
        })
        .collect();
    folders.dedup();
    let folders = folders
        .iter()
        .map(|line| terminal.styled(DIM, terminal.wrapped(line, "", "").trim_end()) + "\n");
    let remarks = remarks(run).into_iter().map(|line| terminal.wrapped(&line, "", ""));
    folders.chain(remarks).chain([terminal.styled(BOLD, &headline(run)) + "\n"]).collect()
}

pub fn config_error(error: &ConfigError, terminal: Terminal) -> String {
    let document = Document { name: &shown(&error.path), source: &error.source };
    let draw = |draft: &crate::lint::Draft| {
        snippet::draw(document, Severity::Error, &draft.message, draft, None, terminal) + "\n"
    };
    error.mistakes.iter().take(100).map(draw).collect()
}
