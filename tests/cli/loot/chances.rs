//! The figures.

use serde_json::json;

use super::*;

const DROPS_BLADE: &str = "uniqueLootList:\n- blade.yml:0.25\n";

#[test]
fn entries_for_one_item_roll_independently() {
    let list = "uniqueLootList:\n- blade.yml:0.5\n- filename=blade:chance=0.5:amount=2\n- charm.yml:0.01\n";
    let drops = &source(&server(&[("custombosses/b.yml", list)]), "b")["drops"];
    let figures = |at: usize| {
        json!(
            ["item", "chance", "amount", "most", "average", "tries_50", "tries_95"]
                .map(|key| &drops[at][key])
        )
    };
    assert_eq!(figures(0), json!(["blade.yml", 0.75, 1, 3, 1.5, 1, 3]));
    assert_eq!(figures(1), json!(["charm.yml", 0.01, 1, 1, 0.01, 69, 299]));
}

#[test]
fn only_the_last_phase_drops() {
    let folder = server(&[
        (
            "custombosses/first.yml",
            "phases:\n- last.yml:0.3\n- middle.yml:0.6\nuniqueLootList:\n- charm.yml:1\n",
        ),
        ("custombosses/middle.yml", "uniqueLootList:\n- charm.yml:1\n"),
        ("custombosses/last.yml", DROPS_BLADE),
    ]);
    assert_eq!(gives(&folder, "first"), ["blade.yml 0.25", "charm.yml reason=earlier_phase"]);
    assert_eq!(gives(&folder, "middle"), ["charm.yml reason=earlier_phase"]);
    assert_eq!(gives(&folder, "last"), ["blade.yml 0.25"]);
    run(&folder, "items blade").expect(0, "boss first.yml 25%, in its last phase last.yml");
    run(&folder, "items charm")
        .expect(0, "Comes from nowhere Never from boss first.yml. The boss does not die");

    folder.write("customevents/e.yml", "eventType: BREAK_BLOCK\nbossFilenames:\n- middle.yml\n");
    assert_eq!(gives(&folder, "middle"), ["charm.yml 1"]);
    folder.write("custombosses/last.yml", "isEnabled: false\n");
    assert_eq!(gives(&folder, "first --elitemobs 10.7.2"), ["charm.yml reason=boss_vanishes"]);
    assert_eq!(gives(&folder, "first"), ["charm.yml reason=boss_fails"]);
}

#[test]
fn a_last_phase_that_cannot_be_read_leaves_the_loot_unknown() {
    let folder = server(&[
        ("custombosses/first.yml", "phases:\n- last.yml:0.3\n"),
        ("custombosses/last.yml", "name: [\n"),
    ]);
    let all = run(&folder, "loot --format json").json();
    assert_eq!(all["sources"][0]["is_known"], false);
    assert_eq!(all["unread"], json!(["custombosses/last.yml"]));
    run(&folder, "loot --all")
        .expect(0, "Its loot is not known")
        .expect(0, "No loot could be read from 1 file");
    assert!(run(&folder, "loot --format csv").stderr.contains("custombosses/last.yml"));
}

#[test]
fn a_list_is_inherited_whole_from_10_9() {
    let folder = server(&[
        ("custombosses/base.yml", &format!("isEnabled: false\n{DROPS_BLADE}")),
        ("custombosses/child.yml", "extends: Base\n"),
        ("custombosses/grandchild.yml", "extends: child.yml\n"),
        ("custombosses/own.yml", "extends: base.yml\nuniqueLootList:\n- charm.yml:0.5\n"),
        ("custombosses/loop.yml", &format!("extends: loop.yml\n{DROPS_BLADE}")),
    ]);
    assert_eq!(gives(&folder, "base"), ["blade.yml reason=switched_off"]);
    assert_eq!(gives(&folder, "grandchild"), ["blade.yml 0.25"]);
    assert_eq!(gives(&folder, "own"), ["charm.yml 0.5"]);
    assert_eq!(gives(&folder, "loop"), ["blade.yml reason=file_fails_to_load"]);
    assert_eq!(gives(&folder, "child --elitemobs 10.7.2"), [""; 0]);
    run(&folder, "loot --all")
        .expect(0, "The list is inherited from base.yml.")
        .expect(0, "Its list is the same as that of child.yml, above.");
}

#[test]
fn each_difficulty_and_permission_has_its_own_chance() {
    let list = "uniqueLootList:\n- blade.yml:0.5\n- filename: blade.yml\n  chance: 0.5\n  difficultyID: 2\n\
        - charm.yml:0.1\n- charm.yml:0.1:vip\n";
    let folder = server(&[
        ("custombosses/b.yml", &format!("instanced: true\n{list}")),
        ("custombosses/open.yml", list),
    ]);
    assert_eq!(
        gives(&folder, "b"),
        [
            "blade.yml 0.75 difficulty=2",
            "blade.yml 0.5 difficulties=others",
            "charm.yml 0.1",
            "charm.yml 0.19 permission=vip"
        ]
    );
    assert_eq!(gives(&folder, "open")[0], "blade.yml 0.75 difficulties=outside_dungeons");
}

#[test]
fn an_arena_pays_only_its_waves() {
    let arena = "waveCount: 2\nrawArenaReward:\n- filename=blade.yml:wave=2:chance=0.2\n- currencyAmount=50:wave=1\n\
        - filename=charm.yml:wave=3\n- material=BREAD\n";
    assert_eq!(
        gives(&server(&[("customarenas/pit.yml", arena)]), "pit"),
        [
            "coins 1 wave=1",
            "blade.yml 0.2 wave=2",
            "BREAD reason=no_wave",
            "charm.yml reason=past_last_wave"
        ]
    );
}

#[test]
fn a_mimic_takes_the_place_of_the_loot() {
    let chest = "mimicChance: 0.2\nmimicCustomBossesList:\n- b.yml:3\n- gone.yml\nlootList:\n- blade.yml:0.5\n";
    let folder =
        server(&[("customtreasurechests/box.yml", chest), ("custombosses/b.yml", "level: 1\n")]);
    assert_eq!(gives(&folder, "box"), ["blade.yml 0.4"]);
    run(&folder, "loot box").expect(0, "in place of loot: b.yml 15%, gone.yml 5% (no such boss");
}

#[test]
fn coins_commands_and_materials_follow_the_parser() {
    let entries = "\n- currencyAmount=50:chance=0.5\n- material=BREAD:chance=0.5\n- command=say hi:chance=0.5\n";
    let folder = server(&[
        ("custombosses/b.yml", &format!("uniqueLootList:{entries}")),
        ("customquests/q.yml", &format!("customRewards:{entries}")),
    ]);
    assert_eq!(
        gives(&folder, "b --elitemobs 10.7.2"),
        ["BREAD 0.5", "coins reason=not_given_by_bosses", "say hi reason=not_given_by_bosses"]
    );
    assert_eq!(gives(&folder, "q --elitemobs 10.7.2"), ["coins 0.5", "BREAD 0.25", "say hi 0.25"]);
    assert_eq!(gives(&folder, "b --elitemobs next"), ["coins 0.5", "BREAD 0.5", "say hi 0.5"]);
    run(&folder, "loot q --elitemobs 10.9")
        .expect(0, "50% (25%)")
        .expect(0, "Builds of 10.9 differ");
}

#[test]
fn class_loot_has_no_figure() {
    let folder = server(&[
        (
            "customitems/relic.yml",
            "material: IRON_SWORD\nitemType: CLASS_LOOT\nname: Relic\nlore: []\n",
        ),
        ("custombosses/on.yml", "uniqueLootList:\n- relic.yml:1\n"),
        ("custombosses/off.yml", "classLoot: false\nuniqueLootList:\n- relic.yml:1\n"),
    ]);
    assert_eq!(gives(&folder, "on"), ["relic.yml"]);
    assert_eq!(gives(&folder, "off"), ["relic.yml reason=class_loot_off"]);
    assert!(
        !run(&folder, "items relic").expect(0, "boss on.yml as class loot").stdout.contains("100%")
    );
}
