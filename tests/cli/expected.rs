//! The groups in `testdata/cases` whose `expected.tsv` gives a release, a place, a severity and a
//! word for each finding.

use std::collections::HashMap;

use serde_json::Value;

use crate::support::*;

type Row = HashMap<String, String>;

/// A cell of a case that the plugin's source or the severity policy overrules: the case, the
/// column and the right value. Give the reason in a comment.
type Correction = (&'static str, &'static str, &'static str);

/// Whether a finding is in the row's file, or below it where the row names a folder.
fn is_in_file(finding: &Value, row: &Row) -> bool {
    let below = text(&finding["file"]).strip_prefix(row["file"].as_str());
    below.is_some_and(|below| below.is_empty() || below.starts_with('/'))
}

/// A row without a line stands for any line.
fn is_at_place(finding: &Value, row: &Row) -> bool {
    let line = row["line"].parse::<u64>().ok();
    is_in_file(finding, row) && line.is_none_or(|line| finding["line"] == line)
}

fn words(finding: &Value) -> String {
    ["message", "effect", "help"].map(|field| text(&finding[field])).join(" ")
}

fn is_met(row: &Row, found: &[Value]) -> bool {
    if row["severity"] == "none" {
        return !found.iter().any(|one| is_in_file(one, row) && one["severity"] != "note");
    }
    found.iter().any(|one| {
        is_at_place(one, row)
            && text(&one["severity"]) == row["severity"]
            && words(one).to_lowercase().contains(&row["word"].to_lowercase())
    })
}

/// How the findings on a case differ from its rows. An error that no row places is a difference too.
fn differences(rows: &[Row], found: &[Value]) -> Vec<String> {
    let mut lines = Vec::new();
    for row in rows.iter().filter(|row| !is_met(row, found)) {
        let [file, line, severity, word] = ["file", "line", "severity", "word"].map(|c| &row[c]);
        lines.push(format!("wanted {file}:{line} {severity} {word:?}"));
    }
    let is_placed = |one: &Value| rows.iter().any(|row| is_at_place(one, row));
    if !lines.is_empty() || found.iter().any(|one| one["severity"] == "error" && !is_placed(one)) {
        for one in found {
            let [file, severity, rule] = ["file", "severity", "rule"].map(|key| text(&one[key]));
            lines.push(format!("found {file}:{} {severity} {rule}: {}", one["line"], words(one)));
        }
    }
    lines
}

/// Lints each case of a group, and lists all that differ.
fn check(group: &str, corrections: &[Correction]) {
    let all_rows = table(&format!("{group}/expected.tsv"));
    let mut failures = Vec::new();
    for case in case_folders(group) {
        let mut rows: Vec<Row> =
            all_rows.iter().filter(|row| row["case"] == case).cloned().collect();
        for (_, column, value) in corrections.iter().filter(|(name, ..)| *name == case) {
            for row in &mut rows {
                row.insert((*column).to_owned(), (*value).to_owned());
            }
        }
        let release = &rows.first().unwrap_or_else(|| panic!("{case} has no row"))["elitemobs"];
        let found =
            findings(format!("testdata/cases/{group}/{case}"), &format!("--elitemobs {release}"));
        let lines = differences(&rows, &found);
        if !lines.is_empty() {
            failures.push(format!("{case}\n  {}", lines.join("\n  ")));
        }
    }
    assert!(failures.is_empty(), "{} cases differ:\n{}", failures.len(), failures.join("\n"));
}

#[test]
fn release_10_9() {
    // That a boss then loses the power is only inferred, so it is no error.
    check("release-10.9", &[("lua-sidecar-off", "severity", "warning")]);
}

#[test]
fn behaviour() {
    let corrections = [
        // From 9.0.1 the plugin skips this particle by name. Those that it forgot do throw.
        ("trail-data-particle-before-9.6", "severity", "note"),
        ("trail-data-particle-before-9.6", "word", "skips"),
        // The finding points at the item's name, since the permission is in that file.
        ("loot-party-permission", "line", "7"),
    ];
    check("behaviour", &corrections);
}

#[test]
fn links() {
    check("links", &[]);
}

#[test]
fn settings() {
    check("settings", &[]);
}

#[test]
fn lua() {
    check("lua", &[]);
}
