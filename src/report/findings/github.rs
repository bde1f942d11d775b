//! GitHub Actions: workflow commands, and a job summary.

use std::cmp::Reverse;

use super::text::{headline, remarks};
use super::{Run, full_text};
use crate::lint::{Finding, Severity};
use crate::report::printable;
use crate::report::table::{Cell, Table, markdown_text};

/// GitHub drops a step's summary above 1 MiB.
const MOST_SUMMARY_ROWS: usize = 300;

fn data(text: &str) -> String {
    printable(&text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")).into_owned()
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}

pub fn annotations(run: &Run<'_>) -> String {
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

pub fn job_summary(run: &Run<'_>) -> String {
    let mut findings: Vec<&Finding> = run.shown().collect();
    findings.sort_by_key(|finding| Reverse(finding.severity));
    let mut table = Table::named([
        ("level", "Level"),
        ("place", "Place"),
        ("rule", "Rule"),
        ("finding", "Finding"),
    ]);
    for finding in findings.iter().take(MOST_SUMMARY_ROWS) {
        let place = format!("{}:{}", run.path_in_repository(&finding.file), finding.start().line);
        table.row(
            [finding.severity.name(), &place, finding.rule.name, &full_text(finding)]
                .map(Cell::text),
        );
    }
    let mut parts = vec!["### em-items\n".to_owned()];
    let failures = run.failures.iter().take(MOST_SUMMARY_ROWS);
    parts.extend(failures.map(|why| format!("**The run failed:** {}\n", markdown_text(why))));
    if !run.servers.is_empty() {
        let lines = std::iter::once(headline(run)).chain(remarks(run));
        parts.extend(lines.map(|line| markdown_text(&line) + "\n"));
    }
    parts.extend((!table.is_empty()).then(|| table.to_markdown()));
    if findings.len() > MOST_SUMMARY_ROWS {
        parts
            .push(format!("The job's log has the other {}.\n", findings.len() - MOST_SUMMARY_ROWS));
    }
    parts.join("\n") + "\n"
}
