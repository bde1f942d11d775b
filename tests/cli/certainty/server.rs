//! A certain fix leaves the whole server no worse, and `--fix` makes the fixes that `lint` counts.

use super::{BOSS, ITEM};
use crate::support::*;

const BLADE: (&str, &str) = ("customitems/blade.yml", "material: IRON_SWORD\nitemType: UNIQUE\n");

/// The files that `--fix` changes, with these flags.
fn changed_by_fix(folder: &Folder, flags: &str) -> Vec<String> {
    let before = folder.contents();
    let output = run(folder, &format!("lint --fix {flags}"));
    assert!(output.code < 2, "{}", output.text());
    folder.changed_since(&before)
}

#[test]
fn a_fix_that_harms_the_game_is_a_guess() {
    for (case, guesses) in [
        ("fix-loot-always-drops", 3),
        ("fix-phase-loses-loot", 1),
        ("fix-unique-becomes-random", 1),
        ("fix-mount-loop", 1),
        ("fix-all-becomes-none", 2),
    ] {
        let folder = fault(case);
        run(&folder, "lint").expect(1, &format!(" {guesses} fixable by a guess"));
        assert!(findings(&folder, "").iter().all(|finding| finding["fix"] != "safe"), "{case}");
        assert_eq!(changed_by_fix(&folder, "--notes"), [""; 0], "{case}");
        let output = run(&folder, "lint --fix --unsafe-fixes");
        assert!(output.text().contains(&format!("Fixed {guesses} problem")), "{}", output.text());
    }
}

#[test]
fn not_even_a_guess_keeps_the_plugin_from_starting() {
    assert_eq!(changed_by_fix(&fault("fix-stops-plugin"), "--unsafe-fixes --notes"), [""; 0]);
    let wormhole = "location1: a,1,2,3\nlocation2: b,1,2,3\n";
    let placed = "spawnLocations:\n- world,1,2,3,0,0\n";
    for (path, text) in [
        ("wormholes/a.yml", format!("{wormhole}particleColor: '99999999'\n")),
        ("wormholes/a.yml", format!("{wormhole}particleColor:99999999\n")),
        // The song's finding is there already. Only its effect changes.
        (BOSS, format!("isRegionalBoss: 'true'\n{placed}song: name=a length=long\n")),
    ] {
        let folder = Folder::with(&[(path, &text)]);
        let flags = "--unsafe-fixes --elitemobs 10.7.2";
        assert_eq!(changed_by_fix(&folder, flags), [""; 0], "{text}");
        folder.write(path, text.replace("99999999", "9999").replace("long", "5"));
        assert_eq!(changed_by_fix(&folder, flags), [path], "{text}");
    }
}

#[test]
fn a_chest_is_not_made_to_give_an_item_every_time() {
    let chest = "customtreasurechests/a.yml";
    let folder = Folder::with(&[BLADE, (chest, "lootList: blade.yml:5\n")]);
    assert_eq!(changed_by_fix(&folder, "--elitemobs 10.7.2"), [""; 0]);
    folder.write(chest, "lootList: blade.yml:0.5\n");
    assert_eq!(changed_by_fix(&folder, "--elitemobs 10.7.2"), [chest]);
}

#[test]
fn harm_counts_although_the_user_hides_it() {
    let list = "uniqueLootList: blade.yml:5\n";
    for (config, comment) in [
        ("rules:\n  loot-always-drops: off\n", ""),
        ("rules:\n  loot-always-drops: note\n", ""),
        ("", "# em-items: ignore-file[loot-always-drops, unused-suppression]\n"),
    ] {
        let config = format!("elitemobs: 10.7.2\n{config}");
        let boss = format!("{comment}{list}");
        let folder = Folder::with(&[BLADE, (BOSS, &boss), (".em-items.yml", &config)]);
        run(&folder, "lint").expect(1, "1 fixable by a guess");
        assert_eq!(changed_by_fix(&folder, ""), [""; 0]);
    }
}

#[test]
fn fixes_that_harm_only_together_are_not_both_certain() {
    let other = "custombosses/b.yml";
    let folder = Folder::with(&[
        (BOSS, "mountedEntity: b\nhealthMultiplier: 2,5\n"),
        (other, "mountedEntity: a\nhealthMultiplier: 3,5\n"),
    ]);
    run(&folder, "lint --elitemobs 10.7.2")
        .expect(1, "3 fixable with --fix, and 1 more by a guess");
    run(&folder, "lint --fix --elitemobs 10.7.2").expect(1, "Fixed 3 problems in 2 files");
    assert_eq!(folder.read(BOSS), "mountedEntity: b.yml\nhealthMultiplier: 2.5\n");
    assert_eq!(folder.read(other), "mountedEntity: a\nhealthMultiplier: 3.5\n");
}

#[test]
fn harm_counts_in_a_file_that_was_not_asked_for() {
    let folder = Folder::with(&[
        ("customitems/one/twin.yml", "material: BOW\nlevel: '3'\n"),
        ("customitems/two/twin.yml", "material: BOW\nlevel: '3'\n"),
    ]);
    assert_eq!(changed_by_fix(&folder, "customitems/one --elitemobs 10.7.2"), [""; 0]);
    folder.write("customitems/two/twin.yml", "material: STICK\n");
    assert_eq!(changed_by_fix(&folder, "customitems/one --elitemobs 10.7.2").len(), 1);
}

#[test]
fn a_mistake_that_a_fix_lays_bare_is_fixed_with_it() {
    let folder = Folder::with(&[BLADE, (BOSS, "uniqueLootList: blade.yml:25%\n")]);
    run(&folder, "lint --elitemobs 10.7.2").expect(1, "1 fixable with --fix.");
    run(&folder, "lint --fix --elitemobs 10.7.2").expect(0, "Fixed 1 problem in 1 file");
    assert_eq!(folder.read(BOSS), "uniqueLootList:\n- blade.yml:0.25\n");
}

#[test]
fn a_file_that_would_load_with_a_problem_is_repaired_only_as_a_guess() {
    let folder = Folder::with(&[BLADE, (BOSS, "name: &c&lA\nuniqueLootList:\n- blade.yml:5\n")]);
    assert_eq!(changed_by_fix(&folder, "--elitemobs 10.7.2"), [""; 0]);
    assert_eq!(changed_by_fix(&folder, "--elitemobs 10.7.2 --unsafe-fixes"), [BOSS]);
}

#[test]
fn a_note_is_fixed_only_where_it_is_shown() {
    let switched_off = [(ITEM, "isEnabled: false\nmaterial: BOW\nlevel: '3'\n")];
    for flags in ["", "--unsafe-fixes", "--format concise"] {
        assert_eq!(changed_by_fix(&Folder::with(&switched_off), flags), [""; 0]);
    }
    for flags in ["--notes", "--format json"] {
        assert_eq!(changed_by_fix(&Folder::with(&switched_off), flags), [ITEM]);
    }
}

#[test]
fn what_a_baseline_hides_is_not_fixed() {
    let folder = Folder::with(&[(ITEM, "material: BOW\nlevel: '3'\n")]);
    run(&folder, "lint --write-baseline known.json").expect(0, "Wrote 1 finding");
    folder.write(ITEM, "material: BOW\nlevel: '3'\nlore: Old\n");
    run(&folder, "lint --baseline known.json").expect(1, "1 fixable with --fix.");
    run(&folder, "lint --baseline known.json --fix").expect(0, "Fixed 1 problem");
    assert_eq!(folder.read(ITEM), "material: BOW\nlevel: '3'\nlore:\n- Old\n");
}

#[test]
fn a_finding_that_stands_for_many_files_counts_each_fix() {
    let folder = Folder::with(&[
        (BOSS, "trails: none\n"),
        ("custombosses/b.yml", "trails: FLAME\n"),
        ("custombosses/c.yml", "trails: CLOUD\n"),
    ]);
    run(&folder, "lint").expect(1, "2 fixable with --fix, and 1 more by a guess");
    assert_eq!(findings(&folder, "")[0]["fix"], "safe");
    run(&folder, "lint --fix").expect(1, "Fixed 2 problems in 2 files");
}

#[test]
fn a_file_with_too_many_findings_to_check_gets_only_guesses() {
    let folder = Folder::with(&[(ITEM, &format!("lore:\n{}", "- a: b\n".repeat(1500)))]);
    run(&folder, "lint --format concise").expect(1, " 1000 fixable by a guess");
    run(&folder, "lint --fix --unsafe-fixes --format concise")
        .expect(1, "Fixed 1000 problems in 1 file. 500 fixable with --fix.");
}

#[test]
fn many_harmful_fixes_hold_back_no_other_file() {
    let folder = Folder::with(&[(ITEM, "material: BOW\nlevel: '3'\n")]);
    for pair in 0..100 {
        folder.write(format!("custombosses/a{pair}.yml"), format!("mountedEntity: b{pair}.yml\n"));
        folder.write(format!("custombosses/b{pair}.yml"), format!("mountedEntity: a{pair}\n"));
    }
    assert_eq!(changed_by_fix(&folder, "--elitemobs 10.7.2"), [ITEM]);
}
