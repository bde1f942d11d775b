//! Everything that `lint` says about the recorded cases, and each calculator's JSON, word for word.

use std::fmt::Write;
use std::path::Path;

use base64::Engine;
use serde_json::Value;

use crate::support::*;

const RELEASES: [&str; 2] = ["10.7.2", "10.9"];

pub fn assert_pinned(name: &str, text: &str) {
    let mut settings = insta::Settings::clone_current();
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.set_snapshot_path("../../testdata/snapshots/pinned");
    settings.bind(|| insta::assert_snapshot!(name, text));
}

fn all_findings(folder: impl AsRef<Path>, arguments: &str) -> String {
    let mut lines = String::new();
    for finding in findings(folder, arguments) {
        let [file, severity, rule, message, effect, help, fix] =
            ["file", "severity", "rule", "message", "effect", "help", "fix"]
                .map(|field| text(&finding[field]).replace(char::is_control, "?"));
        let [line, column, end_line, end_column] =
            ["line", "column", "end_line", "end_column"].map(|field| &finding[field]);
        let place = format!("{file}:{line}:{column}-{end_line}:{end_column}");
        writeln!(lines, "{place} {severity} {rule}: {message} | {effect} | {help} | {fix}")
            .unwrap();
    }
    lines
}

#[test]
fn lint_on_the_recorded_files() {
    for (folder, release) in ["items", "yaml"].map(|folder| RELEASES.map(|r| (folder, r))).concat()
    {
        let found = all_findings(
            Path::new("testdata/cases").join(folder),
            &format!(". --elitemobs {release}"),
        );
        assert_pinned(&format!("lint-{folder}-{release}"), &found);
    }
}

#[test]
fn lint_on_the_recorded_folders() {
    let groups = ["item-folders", "mistakes", "bosses", "content"];
    for (group, release) in groups.map(|group| RELEASES.map(|r| (group, r))).concat() {
        let lint = |case: &String| {
            all_findings(
                Path::new("testdata/cases").join(group),
                &format!("{case} --elitemobs {release}"),
            )
        };
        let found: String = case_folders(group).iter().map(lint).collect();
        assert_pinned(&format!("lint-{group}-{release}"), &found);
    }
}

#[test]
fn lint_on_the_damaged_files() {
    let folder = Folder::with(&[]);
    let cases = std::fs::read_to_string("testdata/cases/damaged-items.jsonl").unwrap();
    for (number, line) in cases.lines().enumerate() {
        let case: Value = serde_json::from_str(line).unwrap();
        let bytes = base64::prelude::BASE64_STANDARD.decode(text(&case["base64"])).unwrap();
        folder.write(format!("{number:04}.yml"), bytes);
    }
    assert_pinned("lint-damaged", &all_findings(&folder, ". --elitemobs 10.9"));
}

#[test]
fn each_calculators_json() {
    let mut all = String::new();
    for arguments in [
        "odds --weight 3..5",
        "odds --weight 214..215 --ticket",
        "odds --item harbor_blade.yml --book keen_book.yml",
        "odds --weight 10 --elitemobs 10.7.2 --set challengeChance=0.5",
        "plan --from 8 --to 11 --tickets 2 --challenge-win-rate 0.5",
        "plan --from 4 --books 2,1 --ticket-price 500",
        "simulate attempts --weight 10 --runs 1000 --seed 1",
        "simulate campaign --from 8 --to 11 --runs 1000 --seed 1 --budget 50000",
        "simulate scrap --level 60 --count 16 --runs 1000 --seed 1",
        "simulate drops --runs 1000 --seed 1",
        "scrap --level 60 --count 16",
        "scrap --level 60 --elitemobs next",
        "repair --damage 450",
        "repair --damage 125 --level 100 --material BOW --elitemobs next",
        "drops",
        "services",
    ] {
        let output = run("testdata/example", &format!("{arguments} --format json"));
        writeln!(all, "{arguments} -> {}\n{}", output.code, output.json()).unwrap();
    }
    assert_pinned("calculators", &all);
}

#[test]
fn the_inventory_and_the_recovery_records() {
    let items = run("testdata/example", "items --format json").json();
    let records = run("testdata/cases/economy", "recovery recovery --format json").json();
    assert_pinned("items", &format!("{items:#}"));
    assert_pinned("recovery", &format!("{records:#}"));
}
