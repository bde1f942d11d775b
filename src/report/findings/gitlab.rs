//! GitLab's Code Quality report.

use serde_json::json;

use super::{Run, full_text};
use crate::lint::Severity;

pub fn code_quality(run: &Run<'_>) -> String {
    let issues = run.with_fingerprints().map(|(finding, fingerprint)| {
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
    crate::report::json::to_text(&issues.collect::<Vec<_>>())
}
