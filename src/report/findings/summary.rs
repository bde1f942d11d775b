//! The end of a run: what was checked and with what, what was not, and the counts.

use crate::files::{archive, display_path};
use crate::lint::wording::at_most;
use crate::lint::{Finding, Severity, count_of};
use crate::project::baseline::BaselineEntry;
use crate::project::lint::{CheckedFolder, FixMode, LintResult, Unwritten};
use crate::report::findings::coverage::left_out;
use crate::report::setup::minecraft_line;
use crate::report::terminal::{BOLD, DIM};
use crate::report::{Terminal, version_line};
use crate::server::{Server, Setup};

/// A longer list ends in a count.
const MOST_NAMED: usize = 5;
const MOST_FOLDERS: usize = 10;

fn is_unknown_release(server: &Server) -> bool {
    server.setup.version.nearest_known().is_some()
}

/// The counts.
pub(super) fn headline(run: &LintResult) -> String {
    counts(run, run.request.shows_notes)
}

/// The counts, with a hint at the flag for notes unless the reader has them.
pub(super) fn counts(run: &LintResult, has_notes: bool) -> String {
    let checked = run.files().count();
    let files = count_of(checked, "file");
    let [errors, warnings, notes] =
        Severity::ALL.map(|severity| count_of(run.count(severity), severity.name()));
    let is_clean = run.findings.is_empty() && run.count(Severity::Warning) == 0;
    match (run.count(Severity::Note), has_notes) {
        _ if is_clean && checked == 0 => format!("Checked {files}."),
        _ if is_clean && !run.failures.is_empty() => {
            format!("Checked {files} and found nothing there, but a part of the run failed.")
        }
        _ if is_clean && run.servers.iter().any(is_unknown_release) => {
            format!("Checked {files} and found nothing, but em-items does not know this release.")
        }
        _ if is_clean => format!("Checked {files}: no problems."),
        (0, _) => format!("Checked {files}: {errors}, {warnings}."),
        (_, true) => format!("Checked {files}: {errors}, {warnings}, {notes}."),
        (_, false) => format!("Checked {files}: {errors}, {warnings}, {notes} (see --notes)."),
    }
}

/// Says why the counts are higher than the number of findings that are listed.
fn repeats(run: &LintResult) -> Option<String> {
    let (all, listed) = (run.shown().map(Finding::count).sum::<usize>(), run.shown().count());
    (all > listed)
        .then(|| format!("Repeats are listed once, so {all} findings are listed as {listed}."))
}

fn unchecked_keys(run: &LintResult) -> Option<String> {
    let first = run.unchecked_keys.first()?;
    Some(format!(
        "Not checked, since em-items knows this release's settings only in part: {}, starting at {}:{}.",
        count_of(run.unchecked_keys.len(), "unknown key"),
        first.file.place.display_path(),
        first.line(),
    ))
}

fn fixable(run: &LintResult) -> Option<String> {
    let count = |is_certain| {
        let fixes = run.shown().flat_map(|finding| finding.fixes());
        fixes.filter(|fix| fix.is_certain == is_certain).count()
    };
    match (count(true), count(false)) {
        (0, 0) => None,
        (certain, 0) => Some(format!("{certain} fixable with --fix.")),
        (0, guesses) => Some(format!("{guesses} fixable by a guess, with --fix --unsafe-fixes.")),
        (certain, guesses) => Some(format!(
            "{certain} fixable with --fix, and {guesses} more by a guess with --unsafe-fixes."
        )),
    }
}

/// Says so if some of those fixes lie in an archive, where `--fix` would refuse them.
fn archive_to_unpack(run: &LintResult) -> Option<String> {
    let mut fixable = run.shown().filter(|finding| finding.fixes().next().is_some());
    let archive = fixable.find_map(|finding| archive::around(&finding.file.place.path))?;
    Some(format!("Before you use --fix: {}.", archive::unpack_first(archive)))
}

/// Says what stands in the way of the fixes that were not written.
fn before_another_try(run: &LintResult) -> Option<String> {
    let Unwritten { count, lacks_permission } = run.unwritten;
    let step = match lacks_permission {
        true => {
            "First allow writing: untick \"Read-only\" in a file's properties on Windows, and \
            elsewhere use `chmod u+w` or run em-items as the file's owner."
        }
        false => "The errors at the start of this run say why.",
    };
    (count > 0).then(|| format!("But --fix could not write {}. {step}", count_of(count, "file")))
}

/// `3 problems in 2 files`.
pub fn fixed_in_files(run: &LintResult) -> String {
    format!("{} in {}", count_of(run.fix_count(), "problem"), count_of(run.changes.len(), "file"))
}

fn stale_lines(stale: &[BaselineEntry]) -> Vec<String> {
    let entries = match stale.len() {
        0 => return Vec::new(),
        1 => "1 entry is".to_owned(),
        count => format!("{count} entries are"),
    };
    let heading = format!("{entries} stale; --write-baseline removes what no longer occurs:");
    let named = stale.iter().map(|entry| format!("{} in {}", entry.rule, entry.file));
    let bullets = at_most(MOST_NAMED, named).into_iter().map(|line| format!("- {line}"));
    std::iter::once(heading).chain(bullets).collect()
}

/// What was left out, and what fixing and the baselines did and can do.
pub(super) fn remarks(run: &LintResult) -> Vec<String> {
    let mut lines = left_out(&run.coverage);
    lines.extend(unchecked_keys(run));
    if run.request.fix == FixMode::Apply {
        lines.push(format!("Fixed {}.", fixed_in_files(run)));
    }
    lines.extend(repeats(run));
    lines.extend(fixable(run));
    lines.extend(archive_to_unpack(run));
    lines.extend(before_another_try(run));
    if run.servers.iter().any(Server::looks_migrated) {
        lines.push(crate::report::LOOKS_MIGRATED.to_owned());
    }
    for baseline in &run.baselines {
        let known = count_of(baseline.matched, "known finding");
        lines.push(format!("The baseline {} leaves out {known}.", display_path(&baseline.path)));
        lines.extend(stale_lines(&baseline.stale));
    }
    lines
}

/// Which folder was checked, with which settings, versions and configuration.
fn folder_line(setup: &Setup, checked: &CheckedFolder) -> String {
    let settings = setup.settings_from.as_deref().map(display_path);
    let folder = display_path(&checked.path);
    let with = match &settings {
        None => ", with default settings".to_owned(),
        Some(path) if *path == folder => String::new(),
        Some(path) if path == "." => ", with this folder's settings".to_owned(),
        Some(path) => format!(", with the settings of {path}"),
    };
    let folder = if folder == "." { "This folder" } else { &folder };
    let minecraft = minecraft_line(setup);
    let config = checked.config.as_deref();
    let config =
        config.map_or(String::new(), |path| format!(" Configuration: {}.", display_path(path)));
    format!("{folder}{with}: {}, {minecraft}.{config}", version_line(setup))
}

pub(super) fn folder_lines(run: &LintResult) -> Vec<String> {
    let servers = run.servers.iter().zip(&run.folders);
    let mut lines =
        Vec::from_iter(servers.map(|(server, checked)| folder_line(&server.setup, checked)));
    lines.dedup();
    at_most(MOST_FOLDERS, lines)
}

/// The folders and versions, then the remarks, then the counts on the last line.
pub fn summary(run: &LintResult, terminal: Terminal) -> String {
    let dim =
        |line: String| terminal.styled(DIM, terminal.wrapped(&line, "", "").trim_end()) + "\n";
    let folders = folder_lines(run).into_iter().map(dim);
    let remarks = remarks(run).into_iter().map(|line| terminal.wrapped(&line, "", ""));
    folders.chain(remarks).chain([terminal.styled(BOLD, &headline(run)) + "\n"]).collect()
}
