//! Findings as JSON. The field names are promised to users.

use std::borrow::Cow;

use serde::Serialize;

use super::{coverage, related_places};
use crate::files::display_path;
use crate::lint::Finding;
use crate::project::baseline::Entry;
use crate::project::lint::{CheckedFolder, FixMode, LintResult};
use crate::report::setup::{ProvedRange, Versions};
use crate::server::Server;
use crate::yaml::Position;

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
    stale: Vec<&'a Entry>,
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

/// A finding, in every command that gives them.
#[derive(Serialize)]
struct FindingJson<'a> {
    rule: &'a str,
    severity: &'a str,
    file: String,
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
    message: Cow<'a, str>,
    effect: &'a str,
    help: Option<&'a str>,
    /// `safe`, `unsafe` or null.
    fix: Option<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    related: Vec<RelatedJson<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    also_in: Vec<String>,
}

#[derive(Serialize)]
struct RelatedJson<'a> {
    file: String,
    line: usize,
    column: usize,
    label: &'a str,
}

impl FindingJson<'_> {
    fn of(finding: &Finding) -> FindingJson<'_> {
        let (start, end, draft) = (finding.start(), finding.end(), &finding.draft);
        let related = related_places(finding).map(|(file, span, label)| {
            let Position { line, column } = file.source.position(span.start());
            RelatedJson { file: file.place.display_path(), line, column, label }
        });
        FindingJson {
            rule: finding.rule.name,
            severity: finding.severity.name(),
            file: finding.file.place.display_path(),
            line: start.line,
            column: start.column,
            end_line: end.line,
            end_column: end.column,
            message: finding.message(),
            effect: &draft.effect,
            help: draft.help.as_deref(),
            fix: (finding.fixes().map(|fix| fix.is_certain).max())
                .map(|is_certain| if is_certain { "safe" } else { "unsafe" }),
            related: related.collect(),
            also_in: finding.also_in.iter().map(|file| file.place.display_path()).collect(),
        }
    }
}

impl Serialize for Finding {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        FindingJson::of(self).serialize(serializer)
    }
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
        excluded: Some(run.coverage.excluded).filter(|count| *count > 0),
        warnings: run.coverage.cautions.iter().map(|caution| caution.text.as_str()).collect(),
        failures: &run.failures,
    })
}
