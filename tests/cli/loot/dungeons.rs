//! Dungeons, their difficulties, and who is paid.

use serde_json::json;

use super::*;

const OLD: &str = "--elitemobs 10.7.2";
const PACKAGE: &str = "content_packages/mine.yml";
const MINE: &str = "contentType: INSTANCED_DUNGEON\nworldName: mine\ndungeonConfigFolderName: mine\n\
    startLocation: mine,0,70,0\ndungeonObjectives:\n- filename=warden.yml\n\
    difficulties:\n- name: calm\n  id: 0\n- name: '&cflood'\n  id: 1\n";
const PLACED: &str = "isRegionalBoss: true\ninstanced: true\nspawnLocations:\n- mine,1,70,1\n";

fn blade_on(difficulty: &str) -> String {
    format!("uniqueLootList:\n- filename: blade.yml\n  chance: 0.5\n  difficultyID: {difficulty}\n")
}

/// A dungeon whose one placed boss has these further lines.
fn mine(warden: &str, others: &[(&str, &str)]) -> Folder {
    let warden = format!("{PLACED}{warden}");
    server(&[&[(PACKAGE, MINE), ("custombosses/warden.yml", &*warden)], others].concat())
}

#[test]
fn members_bring_their_phases_mounts_summons_and_mimics() {
    let folder = mine(
        "phases:\n- risen.yml:0.5\nmountedEntity: steed.yml\n",
        &[
            ("custombosses/risen.yml", "powers:\n- call.yml\n"),
            (
                "powers/call.yml",
                "eliteScript:\n  A:\n    Actions:\n    - action: SUMMON_REINFORCEMENT\n      sValue: imp.yml\n",
            ),
            ("custombosses/imp.yml", "powers:\n- {summonType: ONCE, filename: imp.yml}\n"),
            ("custombosses/steed.yml", "level: 1\n"),
            ("custombosses/mimic.yml", "level: 1\n"),
            ("custombosses/stray.yml", &PLACED.replace("mine", "Mine")),
            (
                "customtreasurechests/hoard.yml",
                "instanced: true\nlocation: mine,1,2,3\nmimicCustomBossesList:\n- mimic.yml\n",
            ),
            ("customquests/hunt.yml", "customObjectives:\n- KILL_CUSTOM:filename=imp.yml\n"),
        ],
    );
    for name in ["warden", "risen", "imp", "steed", "hoard", "mimic", "hunt"] {
        assert_eq!(source(&folder, name)["dungeon"], "mine.yml", "{name}");
    }
    assert_eq!(source(&folder, "stray")["dungeon"], json!(null));
}

#[test]
fn a_difficulty_has_the_name_that_players_see() {
    let folder = mine(&blade_on("'1'"), &[]);
    let drop = &source(&folder, "warden")["drops"][0];
    assert_eq!(json!([drop["difficulty_name"], drop["group_loot"]]), json!(["flood", true]));
    run(&folder, "loot warden").expect(0, "blade.yml on flood (1)").expect(0, "group loot");
    run(&folder, "items blade").expect(0, "50% on flood (1)");
    let other = mine(&blade_on("1").replace("0.5", "0.1"), &[]);
    finish(command(&folder).arg("diff").arg(".").arg(other.path(""))).expect(0, "flood (1)");
}

#[test]
fn an_id_that_no_difficulty_has_never_drops() {
    let summons = "powers:\n- {summonType: ONCE, filename: imp.yml}\n";
    let folder = mine(summons, &[("custombosses/imp.yml", &blade_on("1.0"))]);
    assert_eq!(folder.lint(OLD), ["imp.yml:4 warning difficulty-unreachable"]);
    assert_eq!(gives(&folder, "imp"), ["blade.yml reason=no_difficulty_matches"]);

    // It rolls on a difficulty without an id, and outside runs.
    folder.write(PACKAGE, format!("{MINE}- name: free\n"));
    assert_eq!(folder.lint(OLD), [""; 0]);
    run(&folder, &format!("loot imp {OLD}")).expect(0, "on free, and outside");
    folder.write(PACKAGE, MINE);
    folder.write("customevents/e.yml", "eventType: FISH\nchance: 0.1\nbossFilenames:\n- imp.yml\n");
    assert_eq!(folder.lint(OLD), [""; 0]);
}

#[test]
fn words_stand_for_ids_from_10_9() {
    let folder = mine(&blade_on("HARD"), &[]);
    assert_eq!(folder.lint(OLD), ["warden.yml:8 warning difficulty-unreachable"]);
    assert_eq!(folder.lint("--elitemobs 10.9"), [""; 0]);
    assert_eq!(gives(&folder, "warden --elitemobs 10.9"), ["blade.yml 0.5 difficulty=1"]);
    folder.write(PACKAGE, MINE.replace("calm", "easy"));
    assert_eq!(folder.lint("--elitemobs 10.9"), ["warden.yml:8 warning difficulty-unreachable"]);
}

#[test]
fn a_summoned_boss_gets_its_powers_on_every_difficulty() {
    let power = "powers:\n- filename: attack_fire.yml\n  difficultyID: [7]\n";
    let warden = format!("{power}- {{summonType: ONCE, filename: imp.yml}}\n");
    let folder = mine(&warden, &[("custombosses/imp.yml", power)]);
    assert_eq!(folder.lint(OLD), ["warden.yml:7 warning difficulty-unreachable"]);
}

#[test]
fn two_difficulties_of_one_name() {
    let folder = mine("", &[]);
    folder.write(PACKAGE, format!("{MINE}- name: calm\n  id: 2\n"));
    assert_eq!(folder.lint(OLD), ["mine.yml:12 warning difficulty-unreachable"]);
}

#[test]
fn instanced_must_fit_the_type_of_the_dungeon() {
    let folder = mine(
        "",
        &[
            (
                "content_packages/town.yml",
                "contentType: HUB\nworldName: town\nteleportLocation: town,0,0,0\n",
            ),
            ("npcs/guide.yml", "spawnLocation: mine,1,2,3\n"),
            ("npcs/mayor.yml", "spawnLocation: town,1,2,3\ninstanced: true\n"),
            ("npcs/smith.yml", "spawnLocation: town,1,2,3\n"),
        ],
    );
    assert_eq!(
        folder.lint(OLD),
        ["guide.yml:1 warning instanced-mismatch", "mayor.yml:1 warning instanced-mismatch"]
    );
}

#[test]
fn a_mistake_in_the_giver_is_not_also_a_quest_without_one() {
    let quest =
        "customObjectives:\n  A:\n    objectiveType: KILL_CUSTOM\n    filename: warden.yml\n";
    let folder = mine("", &[("customquests/long_errand.yml", quest)]);
    assert_eq!(folder.lint(OLD), [""; 0]);
    let giver = "interactionType: CUSTOM_QUEST_GIVER\nquestFileName:";
    for (npc, found) in [
        (
            format!("{giver}\n- long_errand.yml\nisEnabled: false\n"),
            "long_errand.yml:1 warning quest-not-offered",
        ),
        (format!("{giver}\n- long_erand.yml\n"), "clerk.yml:3 error file-missing"),
        (format!("{giver} long_errand.yml\n"), "clerk.yml:2 error"),
    ] {
        folder.write("npcs/clerk.yml", npc);
        let all = folder.lint(OLD);
        assert!(all.len() == 1 && all[0].starts_with(found), "{all:?}");
    }
}

#[test]
fn an_items_permission_is_not_always_tested() {
    let folder = mine(&blade_on("1"), &[("customquests/q.yml", "customRewards:\n- blade.yml:1\n")]);
    let blade = |scalability| format!("{}permission: vip\nscalability: {scalability}\n", BLADE.1);
    folder.write(BLADE.0, blade("FIXED"));
    assert_eq!(gives(&folder, "warden"), ["blade.yml 0.5 difficulty=1"]);
    assert_eq!(gives(&folder, "q"), ["blade.yml 1 permission=vip"]);
    folder.write(BLADE.0, blade("LIMITED"));
    assert_eq!(gives(&folder, "q"), ["blade.yml 1"]);
    folder.write(BLADE.0, blade("SCALABLE"));
    assert_eq!(gives(&folder, "warden"), ["blade.yml reason=group_loot_fails"]);
    assert!(folder.lint(OLD).contains(&"warden.yml:6 error loot-never-paid".to_owned()));
}

#[test]
fn a_wave_pays_the_levels_near_its_highest_boss() {
    let arena = "waveCount: 2\nbossList:\n- wave=1:boss=low.yml\n- wave=1:boss=high.yml\n\
        - wave=2:boss=high.yml\n- wave=2:boss=any.yml\n\
        rawArenaReward:\n- filename=blade.yml:wave=1\n- filename=blade.yml:wave=2\n";
    let folder = server(&[
        ("customarenas/pit.yml", arena),
        ("custombosses/low.yml", "level: 5\n"),
        ("custombosses/high.yml", "level: 30\n"),
        ("custombosses/any.yml", "level: dynamic\n"),
        ("ItemSettings.yml", "lootLevelDifferenceLockout: 4\n"),
    ]);
    let levels = |release: &str, row: usize| {
        let drop = &source(&folder, &format!("pit --elitemobs {release}"))["drops"][row];
        json!([drop["min_level"], drop["max_level"]])
    };
    assert_eq!(levels("9.1.4", 0), json!([26, 34]));
    assert_eq!(
        [levels("9.1.4", 1), levels("9.1.3", 0)],
        [json!([null, null]), json!([null, null])]
    );
    for (gap, shown) in [(100, json!([0, 130])), (10_000, json!([null, null]))] {
        folder.write("ItemSettings.yml", format!("lootLevelDifferenceLockout: {gap}\n"));
        assert_eq!(levels("9.1.4", 0), shown);
    }
}

#[test]
fn a_mimic_that_is_named_twice_has_its_last_weight() {
    let chest = "mimicChance: 0.5\nmimicCustomBossesList:\n- a.yml:9\n- b.yml:3\n- a.yml:1\n";
    let mimics = list(&source(&server(&[("customtreasurechests/c.yml", chest)]), "c")["mimics"]);
    let chances =
        Vec::from_iter(mimics.iter().map(|mimic| json!([mimic["boss"], mimic["chance"]])));
    assert_eq!(chances, [json!(["a.yml", 0.125]), json!(["b.yml", 0.375])]);
}

#[test]
fn a_range_of_amounts_counts_with_its_mean() {
    for (range, wanted) in [("1~3", json!([0.5, 1, 3, 1.0])), ("0~3", json!([0.375, 1, 3, 0.75]))] {
        let boss =
            format!("uniqueLootList:\n- {{filename: blade.yml, chance: 0.5, amount: {range}}}\n");
        let folder = server(&[("custombosses/b.yml", &boss)]);
        let drop = &source(&folder, &format!("b {OLD}"))["drops"][0];
        assert_eq!(json!(["chance", "amount", "most", "average"].map(|key| &drop[key])), wanted);
    }
}

#[test]
fn a_phase_above_one_leaves_the_boss_its_own_loot() {
    let folder = server(&[
        ("custombosses/first.yml", "phases:\n- last.yml:50\nuniqueLootList:\n- charm.yml:1\n"),
        ("custombosses/last.yml", "uniqueLootList:\n- blade.yml:1\n"),
    ]);
    assert_eq!(gives(&folder, &format!("first {OLD}")), ["charm.yml 1"]);
    assert_eq!(gives(&folder, "first --elitemobs 10.9"), ["charm.yml reason=boss_fails"]);
    assert_eq!(gives(&folder, &format!("last {OLD}")), ["blade.yml reason=earlier_phase"]);
}
