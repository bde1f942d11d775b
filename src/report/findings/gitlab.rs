//! GitLab's Code Quality report.

use serde_json::{Value, json};

use super::{fingerprint, full_text, with_fingerprints};
use crate::lint::Severity;
use crate::project::lint::LintResult;

/// The format has no place for the run's own errors, and GitLab takes an empty report for a clean one.
fn failure(why: &str) -> Value {
    json!({
        "description": format!("The run of em-items failed: {why}"),
        "check_name": "run-failed",
        "fingerprint": fingerprint(why),
        "severity": "blocker",
        "location": {"path": ".", "lines": {"begin": 1, "end": 1}},
    })
}

pub fn code_quality(run: &LintResult) -> String {
    let issues = with_fingerprints(run).into_iter().map(|(finding, fingerprint)| {
        let severity = match finding.severity {
            Severity::Error => "major",
            Severity::Warning => "minor",
            Severity::Note => "info",
        };
        json!({
            "description": full_text(finding),
            "check_name": finding.rule.name,
            "fingerprint": fingerprint,
            "severity": severity,
            "location": {
                "path": run.path_in_repository(&finding.file),
                "lines": {"begin": finding.start().line, "end": finding.end().line},
            },
        })
    });
    let failures = run.failures.iter().map(|why| failure(why));
    crate::report::json::to_text(&failures.chain(issues).collect::<Vec<_>>())
}
