//! GitHub Actions: workflow commands, and a job summary.

use std::cmp::Reverse;

use super::full_text;
use super::summary::{headline, remarks};
use crate::lint::{Finding, Severity};
use crate::project::lint::LintResult;
use crate::report::printable;
use crate::report::table::inert;
use crate::sort;

/// GitHub drops a step's summary above 1 MiB.
const MOST_SUMMARY_BYTES: usize = 1_000_000;
const MOST_SUMMARY_ROWS: usize = 300;

/// Escapes the message of a workflow command.
fn data(text: &str) -> String {
    printable(&text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")).into_owned()
}

/// Escapes the value of a workflow command's property.
fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}

/// A workflow command for each failure and each finding.
pub fn annotations(run: &LintResult) -> String {
    let command = |finding: &Finding| {
        let (start, end) = (finding.start(), finding.end());
        // Columns are allowed on a single line only, and the last one is inclusive.
        let columns = match start.line == end.line {
            true => format!(",col={},endColumn={}", start.column, start.column.max(end.column - 1)),
            false => String::new(),
        };
        let path = run.path_in_repository(&finding.file);
        format!(
            "::{} file={},line={},endLine={}{columns},title={}::{}\n",
            if finding.severity == Severity::Note { "notice" } else { finding.severity.name() },
            property(&path),
            start.line,
            end.line,
            property(&format!("em-items ({})", finding.rule.name)),
            // The log shows only this part, and only ten of each level become annotations.
            data(&format!("{path}:{}:{}: {}", start.line, start.column, full_text(finding))),
        )
    };
    // First, because GitHub shows only the first ten errors.
    let failures =
        run.failures.iter().map(|why| format!("::error title=em-items::{}\n", data(why)));
    failures.chain(run.shown().map(command)).collect()
}

/// Markdown for the job's page, with the gravest findings first.
pub fn job_summary(run: &LintResult) -> String {
    let mut lines = vec!["### em-items\n\n".to_owned()];
    for why in run.failures.iter().take(MOST_SUMMARY_ROWS) {
        lines.push(format!("**The run failed:** {}\n\n", inert(why)));
    }
    if !run.servers.is_empty() {
        let paragraphs = std::iter::once(headline(run)).chain(remarks(run));
        lines.extend(paragraphs.map(|paragraph| inert(&paragraph) + "\n\n"));
    }
    let mut findings: Vec<&Finding> = run.shown().collect();
    sort::by_key(&mut findings, |finding| Reverse(finding.severity));
    if !findings.is_empty() {
        lines.push("| Level | Place | Rule | Finding |\n| --- | --- | --- | --- |\n".to_owned());
    }
    let first_row = lines.len();
    for finding in findings.iter().take(MOST_SUMMARY_ROWS) {
        let place = format!("{}:{}", run.path_in_repository(&finding.file), finding.start().line);
        let cells = [finding.severity.name(), &place, finding.rule.name, &full_text(finding)];
        lines.push(format!("| {} |\n", cells.map(inert).join(" | ")));
    }
    let mut bytes: usize = lines.iter().map(String::len).sum();
    while bytes > MOST_SUMMARY_BYTES {
        bytes -= lines.pop().map_or(bytes, |line| line.len());
    }
    let left_out = Finding::total(findings.into_iter().skip(lines.len().saturating_sub(first_row)));
    if left_out > 0 {
        lines.push(format!("\nThe job's log has the other {left_out}.\n"));
    }
    lines.concat() + "\n"
}
