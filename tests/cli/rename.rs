//! `rename`.

mod server;
mod translations;
mod undoing;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::support::*;
use server::{SUBJECTS, Saved, files, path_of, tree_of};

const ITEM: &str = "material: IRON_SWORD\n";

fn rename(folder: &Folder, old: &str, new: &str, release: &str) -> Output {
    finish(command(folder).args(["rename", old, new, "--write", "--elitemobs", release]))
}

fn dropping(entries: &str) -> String {
    format!("entityType: HUSK\nuniqueLootList:\n{entries}")
}

#[test]
fn every_syntax_of_reference_follows_and_undo_takes_it_back() {
    let saved = Saved::default();
    let folder = server::folder(saved);
    for (placeholder, name) in SUBJECTS {
        rename(&folder, &path_of(placeholder, name, saved), "fresh", "10.9").expect(0, "Renamed");
        assert_eq!(tree_of(&folder), files(saved, Some((placeholder, "fresh"))), "{name}");
        assert_eq!(run(&folder, "undo").code, 0);
        assert_eq!(tree_of(&folder), files(saved, None), "{name}");
    }
}

/// Every finding and every drop, with one name read as another.
fn verdict(folder: &Folder, release: &str, read: impl Fn(&str) -> String) -> Vec<String> {
    let findings = findings(folder, &format!("--elitemobs {release}"));
    let findings = findings
        .iter()
        .map(|own| format!("{} {} {} {}", own["file"], own["line"], own["severity"], own["rule"]));
    let loot = run(folder, &format!("loot --format json --elitemobs {release}")).json();
    let sources = list(&loot["sources"]);
    let drops = sources.iter().flat_map(|source| {
        list(&source["drops"]).into_iter().map(|drop| {
            format!("{} {} {} {}", source["file"], drop["item"], drop["chance"], drop["amount"])
        })
    });
    let drops = Vec::from_iter(drops);
    assert!(findings.len() != 0 && !drops.is_empty());
    let mut lines = Vec::from_iter(findings.chain(drops).map(|line| read(&line)));
    lines.sort();
    lines
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 16,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_rename_changes_nothing_in_the_game_and_renaming_back_restores_every_byte(
        (placeholder, old) in prop::sample::select(&SUBJECTS[..]),
        new in "[a-zA-Z_][a-z0-9_.-]{0,12}_v2",
        release in prop::sample::select(&["9.6.3", "10.7.2", "10.9", "next"][..]),
        (has_crlf, has_mark, is_in_subfolder) in any::<(bool, bool, bool)>(),
    ) {
        let saved = Saved { has_crlf, has_mark, is_in_subfolder };
        let folder = server::folder(saved);
        let before = verdict(&folder, release, str::to_owned);
        rename(&folder, &path_of(placeholder, old, saved), &new, release).expect(0, "Renamed");
        prop_assert_eq!(tree_of(&folder), files(saved, Some((placeholder, &new))));
        prop_assert_eq!(verdict(&folder, release, |line| line.replace(&new, old)), before);
        rename(&folder, &new, old, release).expect(0, "Renamed");
        prop_assert_eq!(tree_of(&folder), files(saved, None));
    }
}

#[test]
fn a_child_follows_its_parent_however_it_spells_the_name() {
    let folder = Folder::with(&[
        ("custombosses/base.yml", "entityType: HUSK\n"),
        ("custombosses/child.yml", "extends: ' Base '\n"),
    ]);
    rename(&folder, "base", "root", "10.9").expect(0, "1 reference in 1 file");
    assert_eq!(folder.read("custombosses/child.yml"), "extends: ' root '\n");
}

#[test]
fn a_preview_writes_nothing_and_says_what_it_cannot_follow() {
    let folder = Folder::with(&[
        ("customitems/blade.yml", ITEM),
        ("custombosses/a.yml", &dropping("- blade.yml:0.5\n# blade.yml is rare\n")),
        ("custombosses/broken.yml", "name: 'open\nuniqueLootList:\n- blade.yml\n"),
        ("powers/gift.lua", "give('blade.yml')\n"),
    ]);
    let before = tree_of(&folder);
    run(&folder, "rename blade edge")
        .expect(0, "-- blade.yml:0.5 +- edge.yml:0.5")
        .expect(0, "Copies that players already hold keep the old name")
        .expect(0, "powers/gift.lua:1: give('blade.yml')")
        .expect(0, "Nothing was written");
    let plan = run(&folder, "rename blade.yml edge.yml --format json").json();
    assert_eq!(plan["to"], "customitems/edge.yml");
    assert_eq!(plan["references"], json!([{"file": "custombosses/a.yml", "line": 3, "column": 3}]));
    let leftovers = list(&plan["leftovers"]);
    assert_eq!(
        Vec::from_iter(leftovers.iter().map(file_name)),
        ["a.yml", "broken.yml", "gift.lua"]
    );
    assert_eq!(plan["unsearched"], json!(["custombosses/broken.yml"]));
    assert_eq!(tree_of(&folder), before);
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    let folder = Folder::with(&[
        ("customitems/blade.yml", ITEM),
        ("customitems/pack/Taken.yml", ITEM),
        ("customitems/unbind_scroll.yml", ITEM),
        ("customitems/both.yml", ITEM),
        ("customitems/twin.yml", ITEM),
        ("customitems/pack/twin.yml", ITEM),
        ("customitems/echo.yml", ITEM),
        ("customitems/kept.yml", ITEM),
        ("custombosses/both.yml", &dropping("- blade:0.5\n- gone.yml:0.5\n- filename: blade\n")),
        ("custombosses/alias.yml", &dropping("- &it echo.yml\nname: *it\n")),
        ("custombosses/theirs.yml", &dropping("- kept.yml\n")),
        ("custombosses/test_boss.yml", "entityType: HUSK\n"),
        ("customitems/packed.yml", ITEM),
        ("imports/pack/custombosses/new.yml", &dropping("- packed.yml\n")),
        ("imports/pack/pack.meta", "elitemobs"),
        ("ItemSettings.yml", ""),
        (".em-items.yml", "exclude:\n- custombosses/theirs.yml\n"),
    ]);
    let before = tree_of(&folder);
    for (old, new, cause) in [
        ("blade", "taken", "is taken by customitems/pack/Taken.yml"),
        ("blade", "blade", "has that name already"),
        ("blade", "elite_lucky_ticket", "taken by a file that the plugin writes"),
        ("alias", "treasure_goblin", "taken by a file that the plugin writes"),
        ("blade", "gone", "both.yml:4 already names `gone.yml`"),
        ("blade", "my blade", "Use only A to Z"),
        ("blade", "меч", "Use only A to Z"),
        ("alias", "a:b", "Use only letters"),
        ("blade", "nul", "Windows cannot hold"),
        ("blade", "edge.YML", "in lower case"),
        ("blade", "../edge", "keeps the file in its folder"),
        ("blade", "", "must start with a letter"),
        ("unbind_scroll", "scroll", "built into the plugin"),
        ("test_boss", "mine", "built into the plugin"),
        ("elite_lucky_ticket", "mine", "built into the plugin"),
        ("blaed", "edge", "`blade.yml`"),
        ("both", "edge", "give the path of one"),
        ("customitems/twin.yml", "edge", "cannot be told apart"),
        ("echo", "edge", "a YAML alias copies the name"),
        ("kept", "edge", "the configuration excludes it"),
        ("packed", "edge", "a pack that is not imported yet"),
        ("new", "edge", "a pack that is not imported yet"),
        ("ItemSettings.yml", "edge", "not an item or content file"),
        ("customitems/none.yml", "edge", "there is no such file"),
    ] {
        rename(&folder, old, new, "10.9").expect(2, cause);
    }
    assert_eq!(tree_of(&folder), before);
}

#[test]
fn a_name_can_change_its_case_or_lose_what_the_plugin_cannot_use() {
    let folder = Folder::with(&[
        ("customitems/Blade.yml", ITEM),
        ("customitems/my axe.yml", ITEM),
        ("custombosses/a.yml", &dropping("- Blade.yml:0.5\n- my axe.yml:0.5\n")),
    ]);
    rename(&folder, "Blade", "blade", "10.9").expect(0, "Renamed");
    rename(&folder, "customitems\\my axe.yml", "customitems/my_axe.yml", "10.9")
        .expect(0, "Renamed");
    let tree = tree_of(&folder);
    assert!(tree.keys().eq([
        "custombosses/a.yml",
        "customitems/blade.yml",
        "customitems/my_axe.yml"
    ]));
    assert_eq!(tree["custombosses/a.yml"], dropping("- blade.yml:0.5\n- my_axe.yml:0.5\n"));
}

#[test]
fn a_reference_in_a_file_that_is_not_utf8_stops_the_rename() {
    let folder = Folder::with(&[("customitems/blade.yml", ITEM)]);
    folder.write("custombosses/a.yml", b"name: W\xe4chter\nuniqueLootList:\n- blade.yml\n");
    rename(&folder, "blade", "edge", "10.9").expect(2, "is not UTF-8");
    assert_eq!(folder.read("customitems/blade.yml"), ITEM);
}

#[test]
fn only_the_server_that_holds_the_file_changes() {
    let boss = dropping("- blade.yml:0.5\n");
    let folder = Folder::with(&[]);
    for server in ["live", "test"] {
        folder.write(format!("{server}/plugins/EliteMobs/customitems/blade.yml"), ITEM);
        folder.write(format!("{server}/plugins/EliteMobs/custombosses/a.yml"), &boss);
    }
    run(&folder, "rename blade edge --write").expect(2, "give the path of one");
    run(&folder, "rename blade edge --write --server test").expect(0, "Renamed");
    assert_eq!(folder.read("live/plugins/EliteMobs/custombosses/a.yml"), boss);
    assert_eq!(
        folder.read("test/plugins/EliteMobs/custombosses/a.yml"),
        dropping("- edge.yml:0.5\n")
    );
}

#[test]
fn a_bare_name_never_means_a_file_in_a_backup() {
    let folder = fault("rename-into-backup");
    let before = folder.contents();
    run(&folder, "rename oldblade sabre --write").expect(2, "`oldblade` is no file");
    assert_eq!(folder.contents(), before);
}

#[cfg(unix)]
#[test]
fn a_folder_that_two_servers_share_is_refused_from_either() {
    let folder = fault("rename-shared-folder");
    let items = |server: &str| format!("{server}/plugins/EliteMobs/customitems");
    std::os::unix::fs::symlink(folder.path(items("lobby")), folder.path(items("survival")))
        .unwrap();
    let before = folder.contents();
    for server in ["lobby", "survival"] {
        run(&folder, &format!("rename {}/blade.yml sabre --write", items(server)))
            .expect(2, "shares files");
        run(folder.path(server), "rename blade sabre --write").expect(2, "shares files");
    }
    assert_eq!(folder.contents(), before);
    folder.write("lobby/plugins/EliteMobs/custombosses/b.yml", "entityType: HUSK\n");
    run(folder.path("survival"), "rename blade sabre --write").expect(0, "1 reference");
    run(folder.path("survival"), "undo").expect(0, "Took back");
    assert_eq!(folder.changed_since(&before), ["lobby/plugins/EliteMobs/custombosses/b.yml"]);
}

/// A limit on the size of files makes the last edit fail, whoever runs the test.
#[cfg(unix)]
#[test]
fn a_write_that_fails_takes_the_others_back() {
    let boss = dropping("- blade.yml:0.5\n");
    let folder = Folder::with(&[
        ("custombosses/a.yml", &boss),
        ("customitems/blade.yml", ITEM),
        (
            "customtreasurechests/z.yml",
            &format!("lootList:\n- blade.yml\n{}", "# long\n".repeat(999)),
        ),
    ]);
    let before = tree_of(&folder);
    let script = "trap '' XFSZ; ulimit -f 2; exec \"$0\" rename blade edge --write --no-undo";
    let mut shell = std::process::Command::new("sh");
    shell.current_dir(&folder).args(["-c", script, env!("CARGO_BIN_EXE_em-items")]);
    finish(&mut shell).expect(2, "z.yml").expect(2, "Nothing was changed");
    assert_eq!(tree_of(&folder), before);
}
