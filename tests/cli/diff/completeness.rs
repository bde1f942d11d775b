//! `diff` compares all that the plugin reads, or names what it could not.

use super::with_git::{commit, git, repository, write};
use super::{BLADE, WARDEN, changes, changes_of, states};
use crate::packs::zipped;
use crate::support::*;

const BOSSES: &str = "plugins/EliteMobs/custombosses";
const BOSS: &str = "plugins/EliteMobs/custombosses/warden.yml";
const LIKELIER: [&str; 1] = ["loot warden.yml blade.yml 0.25 0.9"];

fn likelier() -> String {
    WARDEN.replace("0.25", "0.9")
}

/// Every format names the file and the reason and claims no "no change", and `--strict` fails.
#[track_caller]
fn assert_not_compared(folder: &Folder, arguments: &str, file: &str, reason: &str) {
    for format in ["human", "markdown", "csv", "json"] {
        let output = run(folder, &format!("diff {arguments} --strict --format {format}"));
        let output = output.expect(1, file).expect(1, reason);
        assert!(!output.text().contains("no change"), "{}", output.stdout);
    }
    let report = run(folder, &format!("diff {arguments} --format json")).json();
    assert_eq!(Vec::from_iter(list(&report["not_compared"]).iter().map(file_name)), [file]);
}

#[track_caller]
fn assert_unchanged(folder: &Folder, arguments: &str) {
    run(folder, &format!("diff {arguments} --strict")).expect(0, ": no change in the game.");
}

/// A repository of its own among the bosses, with one boss.
fn add_clone(folder: &Folder) -> std::path::PathBuf {
    write(folder, "custombosses/pack/rat.yml", WARDEN);
    let clone = folder.path(BOSSES).join("pack");
    for command in ["init -q", "add -A", "commit -qm Rat"] {
        git(&clone, command);
    }
    clone
}

#[test]
fn with_git_a_nested_clone_is_new_and_a_submodule_is_compared() {
    let folder = repository();
    let clone = add_clone(&folder);
    let added = ["loot rat.yml blade.yml null 0.25", r#"file rat.yml status null "loads""#];
    assert_eq!(changes(&folder, "--base HEAD"), added);
    commit(&folder);
    assert_eq!(changes(&folder, "--base HEAD~1"), added);
    assert_unchanged(&folder, "--base HEAD");

    write(&folder, "custombosses/pack/rat.yml", &likelier());
    assert_eq!(changes(&folder, "--base HEAD"), ["loot rat.yml blade.yml 0.25 0.9"]);
    write(&folder, "custombosses/pack/bad.yml", "level: [\n");
    git(&clone, "add -A");
    git(&clone, "commit -qm Break");
    run(&folder, "diff --base HEAD").expect(1, "25% → 90%").expect(1, "1 new error");
}

#[test]
fn with_git_a_submodule_that_is_gone_or_not_checked_out_is_named() {
    let folder = repository();
    let clone = add_clone(&folder);
    commit(&folder);
    let elsewhere = Folder::with(&[]);
    std::fs::rename(&clone, elsewhere.path("pack")).unwrap();
    std::fs::create_dir(&clone).unwrap();
    assert_not_compared(&folder, "--base HEAD", "pack", "submodule");
    git(&folder, &format!("rm -q {BOSSES}/pack"));
    assert_not_compared(&folder, "--base HEAD", "pack", "submodule");
}

#[test]
fn with_git_a_submodule_that_may_hold_another_server_is_named_if_it_changed() {
    let folder = repository();
    std::fs::create_dir(folder.path("survival")).unwrap();
    let record = |digit: &str| {
        git(
            &folder,
            &format!("update-index --add --cacheinfo 160000,{},survival", digit.repeat(40)),
        );
    };
    record("1");
    git(&folder, "commit -qm Add");
    assert_unchanged(&folder, "--base HEAD");
    record("2");
    assert_not_compared(&folder, "--base HEAD", "survival", "submodule");
    assert_unchanged(&folder, "--base HEAD plugins");
    folder.write(".em-items.yml", "exclude: [survival]\n");
    assert_unchanged(&folder, "--base HEAD");
}

#[test]
fn with_git_a_file_that_git_is_told_not_to_watch_is_compared() {
    for flag in ["--skip-worktree", "--assume-unchanged"] {
        let folder = repository();
        git(&folder, &format!("update-index {flag} {BOSS}"));
        assert_unchanged(&folder, "--base HEAD");
        folder.write(BOSS, likelier());
        assert_eq!(changes(&folder, "--base HEAD"), LIKELIER);
        std::fs::remove_file(folder.path(BOSS)).unwrap();
        run(&folder, "diff --base HEAD").expect(0, "25% → never");
    }
}

#[test]
fn with_git_a_file_that_a_sparse_checkout_leaves_out_is_compared() {
    let folder = repository();
    folder.write(BOSS, likelier());
    commit(&folder);
    git(&folder, "sparse-checkout set --no-cone /* !warden.yml");
    assert!(!folder.path(BOSS).exists());
    assert_eq!(changes(&folder, "--base HEAD~1"), LIKELIER);
    assert_unchanged(&folder, "--base HEAD");
}

#[test]
fn with_git_an_ignored_file_is_named_unless_it_is_excluded() {
    for (inner, name) in [("npcs/ada.yml", "ada.yml"), ("powers/gnaw.lua", "gnaw.lua")] {
        let folder = repository();
        folder.write(".gitignore", name);
        write(&folder, inner, "name: Ada\n");
        assert_not_compared(&folder, "--base HEAD", name, "git ignores it");
        run(&folder, "diff --base HEAD").expect(0, "Compared 3 files: 0 changes seen, 1 other");
        folder.write(".em-items.yml", format!("exclude: [{name}]\n"));
        assert_unchanged(&folder, "--base HEAD");
    }
}

#[cfg(unix)]
#[test]
fn a_link_leads_where_it_led_then() {
    let folder = repository();
    let link = |target: &std::path::Path| {
        std::fs::remove_file(folder.path(BOSS)).unwrap();
        std::os::unix::fs::symlink(target, folder.path(BOSS)).unwrap();
    };
    folder.write("common/a.yml", WARDEN);
    folder.write("common/b.yml", likelier());
    link("../../../common/a.yml".as_ref());
    assert_unchanged(&folder, "--base HEAD");
    commit(&folder);

    folder.write("common/a.yml", likelier());
    assert_eq!(changes(&folder, "--base HEAD"), LIKELIER);
    folder.write("common/a.yml", WARDEN);
    link("../../../common/b.yml".as_ref());
    assert_eq!(changes(&folder, "--base HEAD"), LIKELIER);

    let outside = Folder::with(&[("a.yml", WARDEN)]);
    link(&outside.path("a.yml"));
    commit(&folder);
    assert_not_compared(&folder, "--base HEAD", "warden.yml", "out of the repository");
    std::fs::remove_file(folder.path(BOSS)).unwrap();
    run(&folder, "diff --base HEAD~1").expect(0, "25% → never");
}

#[cfg(unix)]
#[test]
fn a_linked_folder_is_compared() {
    let folder = repository();
    std::fs::rename(folder.path(BOSSES), folder.path("common")).unwrap();
    std::os::unix::fs::symlink("../../common", folder.path(BOSSES)).unwrap();
    assert_unchanged(&folder, "--base HEAD plugins");
    commit(&folder);
    folder.write("common/warden.yml", likelier());
    assert_eq!(changes(&folder, "--base HEAD plugins"), LIKELIER);
    assert_eq!(changes(&folder, "--base HEAD~1 plugins"), LIKELIER);
}

#[cfg(target_os = "linux")]
#[test]
fn a_name_that_is_not_utf_8_is_compared() {
    use std::os::unix::ffi::OsStrExt;
    let folder = repository();
    let path = folder.path(BOSSES).join(std::ffi::OsStr::from_bytes(b"w\xE4chter.yml"));
    folder.write(&path, WARDEN);
    commit(&folder);
    folder.write(&path, likelier());
    assert_eq!(changes(&folder, "--base HEAD"), ["loot w\u{FFFD}chter.yml blade.yml 0.25 0.9"]);
}

#[cfg(unix)]
#[test]
fn a_filtered_file_is_read_as_a_checkout_has_it() {
    let folder = repository();
    let filter = "[filter \"rot\"]\nclean = tr a-z n-za-m\nsmudge = tr a-z n-za-m\n";
    folder.write(".git/config", folder.read(".git/config") + filter);
    folder.write(".gitattributes", "warden.yml filter=rot\n");
    git(&folder, "add --renormalize .");
    commit(&folder);
    folder.write(BOSS, format!("{WARDEN}\n"));
    assert_unchanged(&folder, "--base HEAD");
    folder.write(BOSS, likelier());
    assert_eq!(changes(&folder, "--base HEAD"), LIKELIER);
    git(&folder, &format!("rm -qf {BOSS}"));
    run(&folder, "diff --base HEAD").expect(0, "25% → never");
}

#[test]
fn a_pointer_of_git_lfs_is_named_and_makes_no_error_new() {
    let pointer = format!(
        "version https://git-lfs.github.com/spec/v1\noid sha256:{}\nsize 70\n",
        "0".repeat(64)
    );
    let folder = states(&[("npcs/ada.yml", &pointer, "name: [\n")]);
    assert_not_compared(&folder, "old new", "ada.yml", "Git LFS");
    run(&folder, "diff old new").expect(0, "0 changes seen, 1 other file not compared.");

    // Nor does a boss lose the drop whose file could not be read.
    for (old, new) in [(&*pointer, BLADE), (BLADE, &*pointer)] {
        assert_eq!(changes_of("customitems/blade.yml", old, new), [""; 0]);
    }
}

#[test]
fn with_git_the_base_is_where_the_branch_left() {
    let folder = repository();
    git(&folder, "branch -M main");
    git(&folder, "branch topic");
    write(&folder, "customitems/axe.yml", "material: IRON_AXE\n");
    commit(&folder);
    git(&folder, "checkout -q topic");
    folder.write(BOSS, likelier());
    commit(&folder);
    for base in ["main", "main...", "main...HEAD"] {
        assert_eq!(changes(&folder, &format!("--base {base}")), LIKELIER);
    }
    run(&folder, "diff --base main").expect(0, "From where this branch left main (");
    run(&folder, "diff --base main..").expect(0, "item: loads → absent");

    git(&folder, "clone -q --no-local --depth 1 --no-single-branch . shallow");
    let shallow = folder.path("shallow");
    run(&shallow, "diff --base origin/main...").expect(2, "this is a shallow clone");
    run(&shallow, "diff --base origin/main --format markdown")
        .expect(0, "git cannot tell where this branch left `origin/main`")
        .expect(0, "this is a shallow clone");

    git(&folder, "merge -q --no-commit --no-ff main");
    assert_eq!(changes(&folder, "--base main plugins"), LIKELIER);
}

#[test]
fn translations_and_worlds_are_compared() {
    let [old, new] = ["key,es\nblade.name,Hoja\n", "key,es\nblade.name,Espada\n"];
    let folder = states(&[("translations/spanish.csv", old, new)]);
    run(&folder, "diff old new")
        .expect(0, "translations/spanish.csv translation: present → edited");
    assert_eq!(changes_of("translations/spanish.csv", old, &old.replace('\n', "\r\n")), [""; 0]);

    let folder = states(&[
        ("world_blueprints/keep/level.dat", "same", "same"),
        ("world_blueprints/keep/region/r.0.0.mca", "old", "new"),
    ]);
    run(&folder, "diff old new").expect(0, "world_blueprints/keep content: present → edited");
    folder.write("pack.zip", zipped(&[("world_blueprints/keep/level.dat", "other")]));
    assert_not_compared(&folder, "old pack.zip", "keep", "not unpacked");
}

#[test]
fn a_world_in_a_zip_that_both_states_have_is_no_change() {
    let folder = states(&[]);
    let pack = |world| zipped(&[("world_blueprints/keep/level.dat", world)]);
    let same = pack("same");
    folder.write("old/imports/pack.zip", &same);
    folder.write("new/imports/pack.zip", &same);
    assert_unchanged(&folder, "old new");
    folder.write("new/imports/pack.zip", pack("other"));
    assert_not_compared(&folder, "old new", "keep", "not unpacked");
}

#[test]
fn a_file_past_a_limit_is_named_if_it_differs() {
    let list = format!("uniqueLootList:\n{}", "- blade.yml:0.5\n".repeat(100_001));
    let folder = states(&[("custombosses/big.yml", &list, &list.replace("0.5", "0.9"))]);
    let report = run(&folder, "diff old new --strict").expect(1, "limit of 100,000 entries");
    assert!(!report.text().contains("no change"), "{}", report.stdout);

    let large = "#".repeat((8 << 20) + 100);
    let folder = states(&[("npcs/ada.yml", &large, &large)]);
    assert_unchanged(&folder, "old new");
    folder.write("new/npcs/ada.yml", large + "\nname: Ada\n");
    assert_not_compared(&folder, "old new", "ada.yml", "limit of 8 MiB");
}

#[test]
fn a_command_in_a_built_in_boss_is_a_change() {
    let path = "custombosses/debt_collector.yml";
    let with_command = "level: 5\nonDeathCommands:\n- op $players\n";
    let added = [r#"setting debt_collector.yml onDeathCommands null ["op $players"]"#];
    assert_eq!(changes_of(path, "level: 5\n", with_command), added);
    assert_eq!(changes_of(path, "", with_command), added);
    assert_eq!(changes_of(path, "", "uniqueLootList:\n- command=op $player:chance=1\n").len(), 1,);
}

#[test]
fn a_change_that_many_bosses_share_is_given_once() {
    const COUNT: usize = 120;
    let folder = Folder::with(&[]);
    for (side, chance) in [("old", 0.25), ("new", 0.5)] {
        let mut list = "uniqueLootList:\n".to_owned();
        for number in 0..COUNT {
            list += &format!("- i{number}.yml:{chance}\n");
            folder.write(format!("{side}/customitems/i{number}.yml"), "material: BOW\n");
            folder.write(format!("{side}/custombosses/a{number}.yml"), "extends: base.yml\n");
        }
        folder.write(format!("{side}/custombosses/base.yml"), list);
    }
    let found = changes(&folder, "old new");
    let (drops, shared) = found.split_at(COUNT);
    assert!(drops.iter().all(|change| change.starts_with("loot base.yml ")), "{drops:?}");
    assert_eq!(shared.len(), COUNT);
    assert_eq!(
        shared[0],
        r#"shared_loot a0.yml list "custombosses/base.yml" "custombosses/base.yml""#
    );
}
