//! Whatever looks like content and was not checked as such is reported or named.

use crate::support::*;

const BROKEN: &str = "material: SHEILD\n";
const GOOD: &str = "material: SHIELD\n";
const LIVE_ITEM: &str = "plugins/EliteMobs/customitems/good.yml";

fn unread(names: &[&str]) -> Vec<String> {
    names.iter().map(|name| format!("{name}:1 warning file-not-read")).collect()
}

#[test]
fn a_misnamed_file_or_folder_is_reported() {
    for (case, names) in [
        (
            "silent-misnamed-settings",
            &["SpecialItemSystems (1).yml", "SpecialItemSystems.yml.txt"][..],
        ),
        ("silent-item-extension", &["buckler", "shield.txt", "targe.ylm"]),
    ] {
        assert_eq!(fault(case).lint(""), unread(names), "{case}");
        run(fault(case), "lint --strict").expect(1, "is never read");
    }
    // Where letter case does not count, the server does read `Customitems`.
    let by_case =
        if cfg!(target_os = "linux") { "warning file-not-read" } else { "error unknown-material" };
    let mut found = fault("silent-misnamed-folder").lint("");
    found.sort();
    assert_eq!(found.remove(1), format!("shield.yml:1 {by_case}"));
    assert_eq!(found, unread(&["buckler.yml", "targe.yml"]));
}

#[test]
fn settings_under_a_near_name_are_reported() {
    for name in [
        "SpecialItemSystems.yaml",
        "SpecialItemSystems.yml.yml",
        "ItemSetting.yml",
        "SpecialItemSystems (1).yml",
    ] {
        let path = format!("plugins/EliteMobs/{name}");
        let folder = Folder::with(&[(LIVE_ITEM, GOOD), (&path, "challengeChance: 0.1\n")]);
        assert_eq!(folder.lint(""), unread(&[name]));
        finish(command(&folder).args(["lint", "--strict", &path])).expect(1, "is never read");
    }
}

#[test]
fn a_pack_in_the_wrong_place_is_checked_when_named_and_reported_otherwise() {
    let folder = fault("silent-pack-inside-plugin");
    run(&folder, "lint plugins/EliteMobs/imports/crypt")
        .expect(1, "`SHEILD` is not a material")
        .expect(1, "the server does not read it where it lies");
    let wanted = ["shield.yml:1 warning file-not-read", "crypt:1 warning pack-not-imported"];
    assert_eq!(folder.lint(""), wanted);
}

#[test]
fn a_zip_outside_imports_is_reported() {
    let folder = Folder::with(&[(LIVE_ITEM, GOOD)]);
    let pack = crate::packs::zipped(&[("customitems/shield.yml", BROKEN)]);
    folder.write("plugins/EliteMobs/customitems/crypt.zip", &pack);
    folder.write("plugins/EliteMobs/backup.zip", &pack);
    assert_eq!(
        folder.lint(""),
        ["backup.zip:1 note file-not-read", "crypt.zip:1 warning file-not-read"]
    );
    run(&folder, "lint").expect(0, "Move it to `imports/crypt.zip`");
}

#[test]
fn each_subfolder_of_a_repository_named_like_the_plugin_is_a_pack() {
    let folder = Folder::with(&[("EliteMobs/crypt/customitems/shield.yml", BROKEN)]);
    run(folder.path("EliteMobs"), "lint").expect(1, "`SHEILD` is not a material");
}

#[test]
fn every_server_below_is_checked() {
    for case in ["silent-server-below-pack", "silent-skipped-server"] {
        assert_eq!(fault(case).lint(""), ["shield.yml:1 error unknown-material"], "{case}");
    }
    assert_eq!(fault("silent-double-star").lint("customitems/**").len(), 1);
}

#[test]
fn a_server_in_a_folder_that_a_search_skips_is_checked_or_named() {
    for name in ["target", "cache", "region", "exports", ".hidden", "world"] {
        let folder =
            Folder::with(&[(&format!("lobby/{LIVE_ITEM}"), GOOD), ("world/level.dat", "")]);
        folder.write(format!("{name}/plugins/EliteMobs/customitems/shield.yml"), BROKEN);
        let output = run(&folder, "lint");
        let is_named = output.text().contains("Not searched") && output.text().contains(name);
        assert!(output.code == 1 || is_named, "{name}: {}", output.text());
    }
}

#[cfg(unix)]
#[test]
fn a_linked_folder_is_named() {
    let elsewhere = Folder::with(&[("plugins/EliteMobs/customitems/shield.yml", BROKEN)]);
    let folder = Folder::with(&[(&format!("lobby/{LIVE_ITEM}"), GOOD)]);
    std::os::unix::fs::symlink(&elsewhere, folder.path("survival")).unwrap();
    run(&folder, "lint").expect(0, "Not searched unless you name it, as a link: survival.");
    run(&folder, "lint survival").expect(1, "SHEILD");
}

#[test]
fn each_argument_that_gives_no_file_is_reported() {
    let folder = fault("silent-argument-dropped");
    let arguments =
        "plugins/EliteMobs/customitems drafts plugins/EliteMobs/custombosses/warden.txt";
    assert_eq!(folder.lint(arguments), unread(&["warden.txt", "shield.txt"]));
    folder.write("plugins/EliteMobs/npcs/.keep", "");
    run(&folder, "lint --strict plugins/EliteMobs/customitems plugins/EliteMobs/npcs")
        .expect(1, "plugins/EliteMobs/npcs was not checked");
}

#[test]
fn a_configuration_that_does_nothing_or_too_much_is_named() {
    run(fault("silent-all-excluded"), "lint").expect(2, "nothing to check");
    run(fault("write-ignores-exclusion"), "migrate").expect(0, ".em-items.yaml is not read");
    let idle = Folder::with(&[(LIVE_ITEM, GOOD), (".em-items.yml", "exclude:\n- drafts/*\n")]);
    run(&idle, "lint").expect(0, "`drafts/*`").expect(0, "Configuration: .em-items.yml.");
}

#[test]
fn a_configuration_above_the_checkout_is_named_or_not_used() {
    let folder = Folder::with(&[
        (".em-items.yml", "rules:\n  unknown-material: off\n"),
        ("checkout/.git/HEAD", ""),
        ("checkout/customitems/shield.yml", BROKEN),
    ]);
    let output = run(folder.path("checkout"), "lint");
    assert!(output.code == 1 || output.text().contains("Configuration: "), "{}", output.text());
}

#[test]
fn each_server_has_its_own_baseline_entries() {
    run(fault("silent-baseline-of-other-server"), "lint")
        .expect(1, "survival/plugins/EliteMobs/customitems/shield.yml")
        .expect(1, "The baseline lobby/plugins/EliteMobs/known.yml");

    let item = |server: &str| format!("{server}/plugins/EliteMobs/customitems/shield.yml");
    let folder =
        Folder::with(&[(&item("lobby"), BROKEN), (&item("survival"), BROKEN), ("ci/.keep", "")]);
    run(&folder, "lint lobby --write-baseline ci/known.yml").expect(0, "Wrote 1 finding");
    run(&folder, "lint survival --baseline ci/known.yml").expect(1, "SHEILD");
    run(&folder, "lint survival --write-baseline ci/known.yml").expect(0, "Wrote");
    run(&folder, "lint --baseline ci/known.yml").expect(0, "leaves out 2 known findings");
}

#[test]
fn a_damaged_baseline_gets_its_cause_and_line() {
    run(fault("baseline-parser-words"), "lint --baseline known.yml")
        .expect(2, "known.yml:1: this is a no-break space");
    let folder = Folder::with(&[(LIVE_ITEM, GOOD)]);
    let nested = format!("version: 1\nfindings: {}\n", "[".repeat(20_000));
    for (content, cause) in [
        ("version: 1\nfindings:\n\t- file: a.yml\n", "known.yml:3"),
        ("version: 1\n<<<<<<< HEAD\nfindings: []\n=======\n", "known.yml:2"),
        (&nested, "nested more than 100 levels"),
    ] {
        folder.write("known.yml", content);
        run(&folder, "lint --baseline known.yml").expect(2, cause);
    }
}

#[cfg(unix)]
#[test]
fn a_pipe_is_no_baseline() {
    let folder = Folder::with(&[(LIVE_ITEM, GOOD)]);
    assert!(
        std::process::Command::new("mkfifo").arg(folder.path("pipe")).status().unwrap().success()
    );
    for arguments in [
        "--baseline pipe",
        "--write-baseline pipe",
        "--write-baseline /dev/stdout",
        "--output pipe",
    ] {
        run(&folder, &format!("lint {arguments}")).expect(2, "not a regular file");
    }
}
