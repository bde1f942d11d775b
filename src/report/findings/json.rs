//! Findings as JSON. The field names are promised to users.

use std::borrow::Cow;

use serde::Serialize;
use serde_json::{Value, json};

use super::Run;
use crate::files::display_path;
use crate::lint::Finding;
use crate::report::setup::release_json;

#[derive(Serialize)]
struct Output<'a> {
    elitemobs: Option<String>,
    files: usize,
    findings: Vec<Row<'a>>,
    release: Option<Value>,
    minecraft: Option<String>,
    folders: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fixed: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    baseline: Option<Value>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    baseline_files: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    written: Vec<Value>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    not_checked: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    excluded: Option<usize>,
    /// About the run, rather than about a file.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<&'a str>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    failures: &'a [String],
}

#[derive(Serialize)]
struct Row<'a> {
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
    related: Vec<Value>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    also_in: Vec<String>,
}

fn row(finding: &Finding) -> Row<'_> {
    let (start, end, draft) = (finding.start(), finding.end(), &finding.draft);
    let nearby = draft.other_labels.iter().map(|(span, label)| (&finding.file, *span, &**label));
    let related = nearby.chain(finding.related()).map(|(file, span, label)| {
        let at = file.source.position(span.start());
        json!({"file": file.place.display_path(), "line": at.line, "column": at.column, "label": label})
    });
    Row {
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

pub fn as_json(finding: &Finding) -> Value {
    json!(row(finding))
}

pub fn json(run: &Run<'_>) -> String {
    let folders =
        run.servers.iter().map(|server| &server.setup).enumerate().map(|(index, setup)| {
            let subject = run.subjects.get(index);
            json!({
                "path": setup.settings_from.as_deref().map(display_path),
                "elitemobs": setup.version.in_digits(),
            "release": release_json(setup),
                "version_source": setup.version_source.to_string(),
                "minecraft": setup.minecraft.to_string(),
                "checked": subject.map(|subject| display_path(&subject.folder)),
                "configuration": subject.and_then(|subject| subject.config.as_deref()).map(display_path),
            })
        });
    let first = run.servers.first().map(|server| &server.setup);
    crate::report::json::to_text(&Output {
        elitemobs: first.map(|setup| setup.version.in_digits()),
        release: first.map(release_json),
        minecraft: first.map(|setup| setup.minecraft.to_string()),
        files: run.files().count(),
        findings: run.findings.iter().map(row).collect(),
        folders: folders.collect(),
        fixed: run.fixed.map(|(fixes, _)| fixes),
        baseline: (!run.baselines.is_empty()).then(|| {
            let matched: usize = run.baselines.iter().map(|baseline| baseline.matched).sum();
            let stale = Vec::from_iter(run.baselines.iter().flat_map(|baseline| &baseline.stale));
            json!({"matched": matched, "stale": stale})
        }),
        baseline_files: run.baselines.iter().map(|baseline| display_path(&baseline.path)).collect(),
        written: (run.written.iter())
            .map(|(path, change)| json!({"file": display_path(path), "rules": change.reasons}))
            .collect(),
        not_checked: run.coverage.passed_over.iter().map(super::coverage::as_json).collect(),
        excluded: Some(run.coverage.excluded).filter(|count| *count > 0),
        warnings: run.coverage.cautions.iter().map(|caution| caution.text.as_str()).collect(),
        failures: &run.failures,
    })
}
