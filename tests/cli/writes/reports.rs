//! Reports, charts and baselines cost no file, and stand in the way of no `undo`.

use super::{LIVE_BOW, QUOTED, UNQUOTED};
use crate::support::*;

const ITEMS: &str = "plugins/EliteMobs/customitems";
/// A report that the journal does not know.
const EARLIER: &str = "This folder: EliteMobs 10.9\n";

#[test]
fn no_file_of_the_plugin_or_of_this_run_is_written() {
    let folder = fault("output-over-files");
    folder.write("logs/latest.log", "[10:00:00] [Server thread/INFO]: Done\n");
    folder.write("server.properties", "");
    folder.write("plugins/EliteMobs/Database.yml", "useMySQL: false\n");
    folder.write("plugins/EliteMobs/imports/pack/pack.meta", "elitemobs");
    folder.write(".em-items.yml", "baseline: known.json\n");
    folder.write("known.json", r#"{"version": 1, "findings": []}"#);
    let before = folder.contents();
    for arguments in [
        "items --format csv --output plugins/EliteMobs/translations/spanish.csv",
        "items --format csv --output plugins/EliteMobs/translations/new.csv",
        "explain --output plugins/EliteMobs/imports/pack/pack.meta",
        "explain --output plugins/EliteMobs/Database.yml",
        "explain --output .em-items.yml",
        &format!("lint {ITEMS}/b.yml.txt --output {ITEMS}/b.yml.txt"),
        &format!("lint --write-baseline {ITEMS}/known.yml"),
        "lint notes.txt --output notes.txt",
        "lint --output known.json",
        "lint --output logs/latest.log",
        "lint --write-baseline b.json --output ./b.json",
        "odds --plot c.svg --output c.svg",
        "new item x --output x.yml",
    ] {
        run(&folder, arguments).expect(2, "choose another name");
        assert_eq!(folder.changed_since(&before), [""; 0], "{arguments}");
    }
}

#[test]
fn a_file_that_is_no_report_is_not_replaced() {
    let folder = Folder::with(&[(LIVE_BOW, UNQUOTED)]);
    let files: [(&str, &[u8]); 7] = [
        ("start.sh", b"#!/bin/sh\nem-items lint plugins/EliteMobs && java -jar paper.jar\n"),
        ("ops.json", b"[\n  {\n    \"uuid\": \"1\",\n    \"level\": 4\n  }\n]"),
        ("eula.txt", b"eula=true\n"),
        ("index.html", b"<!DOCTYPE html><html lang=\"en\"><p>Hello, world"),
        ("prices.csv", b"item,price\nbow,5\n"),
        ("a.yml.bak", b"material: BOW\n"),
        ("world/region/r.0.0.mca", b"\0\0\x02\xff"),
    ];
    for (name, content) in files {
        folder.write(name, content);
        let before = folder.contents();
        for command in [
            "lint --format json",
            "lint --format html",
            "items --format csv",
            "lint --fix",
            "lint --no-undo",
        ] {
            run(&folder, &format!("{command} --output {name}")).expect(2, "look like a report");
            assert_eq!(folder.changed_since(&before), [""; 0], "{command} {name}");
        }
    }
}

#[test]
fn a_report_that_the_journal_does_not_know_is_replaced_and_can_be_brought_back() {
    for (command, name) in [
        ("lint", "r.txt"),
        ("lint --format concise", "r.txt"),
        ("lint --format json", "r"),
        ("lint --format gitlab", "r.json"),
        ("lint --format sarif", "r.sarif"),
        ("lint --format junit", "r.xml"),
        ("lint --format html", "r.html"),
        ("items --format csv", "r.csv"),
        ("items --format markdown", "r.md"),
    ] {
        let folder = Folder::with(&[(LIVE_BOW, QUOTED)]);
        folder.write(name, run(&folder, command).stdout);
        folder.write(LIVE_BOW, UNQUOTED);
        let before = folder.contents();
        let output = run(&folder, &format!("{command} --output {name}"));
        assert!(output.text().contains("`em-items undo` brings back"), "{}", output.text());
        assert_eq!(folder.changed_since(&before), [name]);
        run(&folder, "undo").expect(0, "restored");
        assert_eq!(folder.contents(), before);
    }
}

#[test]
fn a_report_with_findings_gives_way_to_the_one_of_the_run_that_mends_them() {
    for format in ["human", "concise", "gitlab", "github"] {
        let folder = Folder::with(&[(LIVE_BOW, UNQUOTED)]);
        let lint = format!("lint --format {format}");
        folder.write("r.log", run(&folder, &lint).stdout);
        assert!(folder.read("r.log").contains("unquoted-colour"));
        run(&folder, &format!("{lint} --fix --output r.log")).expect(0, "Wrote r.log");
        assert!(!folder.read("r.log").contains("needs quotes"), "{format}");
    }
}

#[test]
fn a_report_too_large_for_the_journal_is_left_alone() {
    let folder = Folder::with(&[(LIVE_BOW, QUOTED)]);
    folder.write("r.txt", EARLIER.repeat((32 << 20) / EARLIER.len() + 1));
    let before = folder.contents();
    run(&folder, "lint --output r.txt").expect(2, "over 32 MiB");
    assert_eq!(folder.changed_since(&before), [""; 0]);
}

#[test]
fn a_failed_run_empties_nothing() {
    let folder = fault("output-over-files");
    let before = folder.contents();
    run(&folder, "lint nosuch --output notes.txt").expect(2, "nosuch");
    assert_eq!(folder.contents(), before);
}

#[test]
fn undo_reaches_a_fix_before_the_reports_made_with_it_or_since() {
    let folder = Folder::with(&[(LIVE_BOW, UNQUOTED), ("notes.txt", EARLIER)]);
    let before = folder.contents();
    run(&folder, "lint --fix --output notes.txt").expect(0, "A second `em-items undo`");
    for arguments in [
        "items --output notes.txt",
        "lint --output r.txt",
        "items --output r.txt",
        "odds --plot c.svg",
    ] {
        run(&folder, arguments).expect(0, "Wrote");
    }
    run(&folder, "undo").expect(0, "--fix");
    assert_eq!(folder.read(LIVE_BOW), UNQUOTED);
    for _ in 0..5 {
        run(&folder, "undo").expect(0, "Took back");
    }
    assert_eq!(folder.contents(), before);
}

#[test]
fn reports_over_one_file_go_back_in_their_order() {
    let folder = Folder::with(&[(LIVE_BOW, QUOTED), ("notes.txt", EARLIER)]);
    let mut earlier = Vec::new();
    for command in ["lint", "items"].repeat(2) {
        earlier.push(folder.read("notes.txt"));
        run(&folder, &format!("{command} --output notes.txt")).expect(0, "Wrote");
    }
    while let Some(content) = earlier.pop() {
        run(&folder, "undo").expect(0, "restored");
        assert_eq!(folder.read("notes.txt"), content);
    }
}

#[test]
fn undo_reaches_a_rename_whatever_became_of_its_report() {
    let folder = Folder::with(&[(LIVE_BOW, QUOTED)]);
    run(&folder, "rename bow reed --write --output r.txt").expect(0, "Wrote r.txt");
    folder.write("r.txt", "edited");
    run(&folder, "undo").expect(0, "renamed back");
    assert_eq!(folder.read(LIVE_BOW), QUOTED);
}

#[test]
fn a_report_in_the_plugins_folder_can_be_written_again() {
    let folder = Folder::with(&[(LIVE_BOW, QUOTED)]);
    for place in ["plugins/EliteMobs", ITEMS].repeat(2) {
        run(folder.path(place), "lint --output report.txt").expect(0, "Wrote report.txt");
    }
}

#[test]
fn without_a_journal_a_report_is_made_but_replaces_nothing() {
    let folder = Folder::with(&[(LIVE_BOW, QUOTED), ("notes.txt", EARLIER)]);
    let report_to = |name| {
        let state = folder.path("notes.txt/state");
        finish(command(&folder).env("EM_ITEMS_STATE_DIR", state).args(["lint", "--output", name]))
    };
    report_to("new.txt").expect(0, "Wrote new.txt");
    report_to("notes.txt").expect(2, "--no-undo");
    assert_eq!(folder.read("notes.txt"), EARLIER);
}

#[test]
fn a_new_item_goes_into_no_other_folder_of_the_plugin() {
    let folder = fault("new-into-bosses");
    let before = folder.contents();
    run(&folder, "new item plugins/EliteMobs/custombosses/x.yml --material BOW")
        .expect(2, &format!("Items go in {ITEMS}"));
    assert_eq!(folder.contents(), before);
}

#[cfg(unix)]
#[test]
fn no_link_leads_a_report_into_a_file_of_the_plugin() {
    let folder = Folder::with(&[(LIVE_BOW, QUOTED), ("shared/axe.txt", QUOTED)]);
    std::os::unix::fs::symlink(LIVE_BOW, folder.path("soft.txt")).unwrap();
    std::fs::hard_link(folder.path(LIVE_BOW), folder.path("hard.txt")).unwrap();
    std::os::unix::fs::symlink(folder.path("shared/axe.txt"), folder.path(ITEMS).join("axe.yml"))
        .unwrap();
    let before = folder.contents();
    for name in ["soft.txt", "hard.txt", "shared/axe.txt"] {
        run(&folder, &format!("explain --output {name}")).expect(2, "EliteMobs reads");
    }
    assert_eq!(folder.contents(), before);
}

#[cfg(unix)]
#[test]
fn a_report_can_go_to_a_device() {
    let folder = Folder::with(&[(LIVE_BOW, UNQUOTED)]);
    let (printed, dropped) = (run(&folder, "lint"), run(&folder, "lint --output /dev/null"));
    assert_eq!((dropped.code, &*dropped.text()), (printed.code, ""));
    assert_eq!(run(&folder, "lint --output /dev/stdout").stdout, printed.stdout);
    assert_eq!(run(&folder, "lint --output /dev/stderr").stderr, printed.stdout);
}

#[cfg(unix)]
#[test]
fn a_limit_on_file_size_is_named_and_leaves_a_linked_file_whole() {
    let long = format!("{UNQUOTED}{}", "# padding\n".repeat(1000));
    let folder = Folder::with(&[(LIVE_BOW, &long)]);
    std::fs::hard_link(folder.path(LIVE_BOW), folder.path("twin")).unwrap();
    for flag in ["--no-undo", ""] {
        let mut shell = std::process::Command::new("sh");
        shell.current_dir(&folder).env("EM_ITEMS_STATE_DIR", state_folder());
        let script = format!("ulimit -f 2; exec \"$0\" lint --fix --format concise {flag}");
        finish(shell.args(["-c", &script, env!("CARGO_BIN_EXE_em-items")])).expect(2, "too large");
        assert_eq!(folder.read(LIVE_BOW), long);
    }
}
