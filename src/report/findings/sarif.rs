//! SARIF 2.1.0.

use std::cmp::Reverse;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::{full_text, with_fingerprints};
use crate::lint::{Finding, Rule, rules};
use crate::project::lint::LintResult;
use crate::report::rules::markdown_body;
use crate::server::File;
use crate::sort;
use crate::yaml::Span;

/// GitHub rejects a run with more.
const MOST_RESULTS: usize = 25_000;
const NOT_IN_A_PATH: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

fn describe(rule: &Rule) -> Value {
    json!({
        "id": rule.name,
        "shortDescription": {"text": rule.summary},
        "fullDescription": {"text": rule.explanation},
        "help": {"text": format!("{} {}", rule.summary, rule.explanation), "markdown": markdown_body(rule)},
        "defaultConfiguration": {"level": rule.level.name()},
    })
}

fn location(run: &LintResult, file: &File, span: Span) -> Value {
    let path = run.path_in_repository(file);
    let uri = match std::path::Path::new(&path).is_absolute() {
        true => {
            format!("file:///{}", utf8_percent_encode(path.trim_start_matches('/'), NOT_IN_A_PATH))
                .replacen("%3A/", ":/", 1)
        }
        false => utf8_percent_encode(&path, NOT_IN_A_PATH).to_string(),
    };
    let (start, end) = (file.source.position(span.start()), file.source.position(span.end()));
    json!({
        "artifactLocation": {"uri": uri},
        "region": {"startLine": start.line, "startColumn": start.column, "endLine": end.line, "endColumn": end.column},
    })
}

/// In a message, square brackets would start a link and braces a placeholder.
fn escaped(text: &str) -> String {
    text.replace('[', "\\[").replace(']', "\\]").replace('{', "{{").replace('}', "}}")
}

fn result(run: &LintResult, finding: &Finding, fingerprint: &str) -> Value {
    let mut text = escaped(&full_text(finding));
    let mut related = Vec::new();
    for (id, (file, span, label)) in finding.related_places().enumerate() {
        // GitHub shows a related place only where the message links to it.
        let line = file.source.position(span.start()).line;
        let link = format!("{}:{line}: {label}", run.path_in_repository(file));
        text += &format!("\n[{}]({id})", escaped(&link.replace('\\', "\\\\")));
        let place = location(run, file, span);
        related.push(
            json!({"id": id, "physicalLocation": place, "message": {"text": escaped(label)}}),
        );
    }
    json!({
        "ruleId": finding.rule.name,
        "ruleIndex": rules::all().position(|rule| rule.name == finding.rule.name),
        "level": finding.severity.name(),
        "message": {"text": text},
        "locations": [{"physicalLocation": location(run, &finding.file, finding.draft.span)}],
        "relatedLocations": related,
        "partialFingerprints": {"emItemsFinding/v1": fingerprint},
    })
}

fn invocation(run: &LintResult, left_out: usize) -> Value {
    let notification =
        |level, text: &str| json!({"level": level, "message": {"text": escaped(text)}});
    let failures = run.failures.iter().map(|why| notification("error", why));
    let cut = (left_out > 0)
        .then(|| notification("warning", &format!("{left_out} further results are left out.")));
    json!({
        "executionSuccessful": run.failures.is_empty(),
        "toolExecutionNotifications": failures.chain(cut).collect::<Vec<_>>(),
    })
}

pub fn sarif(run: &LintResult) -> String {
    let mut findings = with_fingerprints(run);
    let left_out = findings.len().saturating_sub(MOST_RESULTS);
    if left_out > 0 {
        sort::by_key(&mut findings, |(finding, _)| Reverse(finding.severity));
        findings.truncate(MOST_RESULTS);
    }
    let results = findings.iter().map(|(finding, fingerprint)| result(run, finding, fingerprint));
    crate::report::json::to_text(&json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": {"driver": {
                "name": "em-items",
                "version": env!("CARGO_PKG_VERSION"),
                "rules": rules::all().map(describe).collect::<Vec<_>>(),
            }},
            "invocations": [invocation(run, left_out)],
            "columnKind": "unicodeCodePoints",
            "results": results.collect::<Vec<_>>(),
        }],
    }))
}
