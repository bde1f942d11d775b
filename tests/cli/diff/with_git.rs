//! `diff --base`, on real repositories.

use std::path::Path;
use std::process::Command;

use super::{SERVER, SETTINGS, WARDEN, changes};
use crate::support::*;

const PLUGIN: &str = "plugins/EliteMobs";

pub fn git(folder: impl AsRef<Path>, arguments: &str) -> String {
    let mut git = Command::new("git");
    git.current_dir(&folder)
        .env("GIT_CONFIG_NOSYSTEM", "1")
        .env("GIT_CONFIG_GLOBAL", folder.as_ref().join("none"));
    git.args(["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]);
    finish(git.args(arguments.split(' '))).expect(0, "").stdout
}

pub(super) fn commit(folder: &Folder) {
    git(folder, "add -A");
    git(folder, "commit -qm Change");
}

pub(super) fn write(folder: &Folder, inner: &str, text: &str) {
    folder.write(format!("{PLUGIN}/{inner}"), text);
}

pub(super) fn repository() -> Folder {
    let folder = Folder::with(&[]);
    git(&folder, "init -q");
    SERVER.iter().for_each(|(inner, text)| write(&folder, inner, text));
    commit(&folder);
    folder
}

#[test]
fn a_balance_change_a_lost_drop_and_a_reformatting_show_as_just_that() {
    let folder = repository();
    write(&folder, "SpecialItemSystems.yml", &SETTINGS.replace("0.01", "0.5"));
    commit(&folder);
    let mut balance = changes(&folder, "--base HEAD~1");
    assert!(balance[0].starts_with("odds SpecialItemSystems.yml survival 0.7"), "{balance:?}");
    balance.retain(|change| !change.starts_with("odds "));
    assert_eq!(balance, ["setting SpecialItemSystems.yml criticalFailureChanceV2 0.01 0.5"]);

    git(&folder, "rm -q plugins/EliteMobs/custombosses/warden.yml");
    let rewritten = "isEnabled: true\r\nuniqueLootList: ['blade.yml:0.250']\r\nlevel: '20'\r\nentityType: DROWNED\r\n";
    write(&folder, "custombosses/river/warden.yml", rewritten);
    write(
        &folder,
        "SpecialItemSystems.yml",
        "# Harsh\ncriticalFailureChanceV2: 0.50\nluckyTicketMultiplier: 2\n",
    );
    run(&folder, "diff --base HEAD").expect(0, "Compared 3 files: no change in the game.");
    commit(&folder);

    write(&folder, "custombosses/river/warden.yml", &WARDEN.replace("\n- blade.yml:0.25", " []"));
    let lost = ["item blade.yml obtainable true false", "loot warden.yml blade.yml 0.25 null"];
    assert_eq!(changes(&folder, "--base HEAD"), lost);
    run(&folder, "diff --base HEAD --format markdown").expect(0, "| blade.yml | 25");
}

#[test]
fn the_checkout_stays_as_it_is_and_any_folder_of_it_will_do() {
    let folder = repository();
    write(&folder, "customitems/größe neu.yml", "material: BOW\n");
    std::fs::remove_file(folder.path("plugins/EliteMobs/custombosses/warden.yml")).unwrap();
    let state = || {
        (
            git(&folder, "--no-optional-locks status --porcelain"),
            std::fs::read(folder.path(".git/index")).unwrap(),
        )
    };
    let before = state();
    let from_the_top = changes(&folder, "--base HEAD");
    assert!(from_the_top.contains(&r#"file warden.yml status "loads" null"#.to_owned()));
    assert!(from_the_top.iter().any(|change| change.starts_with("item größe neu.yml status null")));
    assert_eq!(changes(&folder, "--base HEAD plugins/EliteMobs"), from_the_top);
    let inside =
        run(folder.path("plugins/EliteMobs/customitems"), "diff --base HEAD .. --format json");
    assert_eq!(super::briefly(&inside.json()["changes"]), from_the_top);
    assert_eq!(state(), before);
}

#[test]
fn a_shallow_clone_an_unknown_revision_and_no_repository_get_the_cure() {
    let folder = repository();
    write(&folder, "npcs/ada.yml", "name: Ada\n");
    commit(&folder);
    run(&folder, "diff --base mian")
        .expect(2, "does not know the revision `mian`")
        .expect(2, "git fetch");
    run(&folder, "diff --base=--output=x").expect(2, "does not know the revision");
    git(&folder, "clone -q --no-local --depth 1 . shallow");
    run(folder.path("shallow"), "diff --base HEAD~1")
        .expect(2, "shallow clone")
        .expect(2, "fetch-depth: 0");
    let plain = Folder::with(&SERVER);
    let mut outside = command(&plain);
    outside.env("GIT_CEILING_DIRECTORIES", plain.path("").parent().unwrap());
    finish(outside.args(["diff", "--base", "HEAD"])).expect(2, "needs a git repository");
}

#[test]
fn a_folder_that_git_ignores_is_not_called_unchanged() {
    let folder = repository();
    folder.write(".gitignore", "staging/\n");
    folder.write("staging/EliteMobs/customitems/axe.yml", "material: IRON_AXE\n");
    run(&folder, "diff --base HEAD staging").expect(2, "was not compared");
    run(&folder, "diff --base HEAD").expect(2, "0 changes seen, 1 other file not compared");
}
