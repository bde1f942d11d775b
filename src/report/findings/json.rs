//! Findings as JSON. The field names are promised to users.

use serde::Serialize;

use super::coverage;
use crate::files::display_path;
use crate::lint::Finding;
use crate::project::baseline::BaselineEntry;
use crate::project::lint::{CheckedFolder, FixMode, LintResult};
use crate::report::setup::{ProvedRange, Versions};
use crate::server::Server;

#[derive(Serialize)]
struct LintJson<'a> {
    /// Those of the first folder.
    elitemobs: Option<String>,
    files: usize,
    findings: &'a [Finding],
    release: Option<ProvedRange>,
    minecraft: Option<String>,
    folders: Vec<FolderJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fixed: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    baseline: Option<BaselineJson<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    written: Vec<WrittenJson<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    not_checked: Vec<NotCheckedJson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unchecked_keys: Vec<UncheckedKeyJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    excluded: Option<usize>,
    /// About the run, rather than about a file.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<&'a str>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    failures: &'a [String],
}

#[derive(Serialize)]
struct FolderJson {
    checked: String,
    #[serde(flatten)]
    versions: Versions,
    version_source: String,
    configuration: Option<String>,
}

/// All baselines of the run together.
#[derive(Serialize)]
struct BaselineJson<'a> {
    matched: usize,
    stale: Vec<&'a BaselineEntry>,
}

#[derive(Serialize)]
struct WrittenJson<'a> {
    file: String,
    rules: &'a [&'static str],
}

#[derive(Serialize)]
struct NotCheckedJson {
    path: String,
    reason: &'static str,
}

#[derive(Serialize)]
struct UncheckedKeyJson {
    file: String,
    line: usize,
}

pub fn json(run: &LintResult) -> String {
    let first = || run.servers.first().map(|server| Versions::of(&server.setup));
    let folder = |(server, checked): (&Server, &CheckedFolder)| FolderJson {
        checked: display_path(&checked.path),
        versions: Versions::of(&server.setup),
        version_source: server.setup.version_source.to_string(),
        configuration: checked.config.as_deref().map(display_path),
    };
    let baseline = BaselineJson {
        matched: run.baselines.iter().map(|baseline| baseline.matched).sum(),
        stale: run.baselines.iter().flat_map(|baseline| &baseline.stale).collect(),
    };
    let is_fixing = run.request.fix == FixMode::Apply;
    let written = run.changes.iter().filter(|_| is_fixing);
    let written = written
        .map(|(path, change)| WrittenJson { file: display_path(path), rules: &change.reasons });
    let not_checked = run.coverage.passed_over.iter().map(|passed| NotCheckedJson {
        path: display_path(&passed.path),
        reason: coverage::words(passed.why).0,
    });
    let unchecked_keys = (run.unchecked_keys.iter())
        .map(|key| UncheckedKeyJson { file: key.file.place.display_path(), line: key.line() });
    crate::report::json::to_text(&LintJson {
        elitemobs: first().map(|versions| versions.elitemobs),
        files: run.files().count(),
        findings: &run.findings,
        release: first().map(|versions| versions.release),
        minecraft: first().map(|versions| versions.minecraft),
        folders: run.servers.iter().zip(&run.folders).map(folder).collect(),
        fixed: is_fixing.then(|| run.fix_count()),
        baseline: (!run.baselines.is_empty()).then_some(baseline),
        written: written.collect(),
        not_checked: not_checked.collect(),
        unchecked_keys: unchecked_keys.collect(),
        excluded: Some(run.coverage.excluded).filter(|count| *count > 0),
        warnings: run.coverage.cautions.iter().map(|caution| caution.text.as_str()).collect(),
        failures: &run.failures,
    })
}
