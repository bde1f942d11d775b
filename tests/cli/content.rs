//! Bosses, powers, quests and the other content files.

mod commands;
mod effects;
mod release_10_9;
mod scripts;

use std::collections::BTreeSet;

use crate::support::*;

#[test]
fn no_cell_is_a_formula_where_a_spreadsheet_splits_at_semicolons() {
    let csv = run("testdata/cases/faults/csv-semicolon-formula", "items --format csv").stdout;
    assert!(csv.contains("Reed;'=1+1"), "{csv}");
}

#[test]
fn a_difficulty_needs_a_name_but_its_package_loads_without_one() {
    const NO_EFFECT: &str = "nothing in this entry takes effect";
    for (entries, release, rule, effect) in [
        ("- id: 0\n", "10.7.2", "missing-key", NO_EFFECT),
        ("- name: Hard\n- levelSync: 30\n", "10.7.2", "missing-key", "goes without `levelSync`"),
        ("- nmae: Hard\n", "10.7.2", "unknown-key", NO_EFFECT),
        ("- name: 1\n", "10.0.2", "malformed-value", NO_EFFECT),
        ("- name: 1\n", "10.0.3", "malformed-value", "cannot load this file"),
    ] {
        let package = format!("contentType: META_PACKAGE\ndifficulties:\n{entries}");
        let folder = Folder::with(&[("content_packages/p.yml", &package)]);
        let mut found = findings(&folder, &format!("--elitemobs {release}"));
        found.retain(|one| one["line"].as_u64() > Some(2));
        assert_eq!(Vec::from_iter(found.iter().map(|one| text(&one["rule"]))), [rule], "{entries}");
        assert!(text(&found[0]["effect"]).contains(effect), "{}", found[0]);
    }
}

/// Each recorded line has its severity, and no other line has an error or a warning.
fn check_recorded(group: &str) {
    let rows = table(&format!("{group}/expected.tsv"));
    for case in case_folders(group) {
        let release = if case.ends_with("10.9") { "10.9" } else { "10.7.2" };
        let rows = rows.iter().filter(|row| row["case"] == case && row["severity"] != "none");
        let wanted: BTreeSet<String> = rows
            .map(|row| format!("{}:{} {}", row["file"], row["line"], row["severity"]))
            .collect();
        let found =
            findings(format!("testdata/cases/{group}/{case}"), &format!("--elitemobs {release}"));
        let found = found.iter().map(|one| {
            format!("{}:{} {}", text(&one["file"]), one["line"], text(&one["severity"]))
        });
        let mut found: Vec<String> =
            found.filter(|one| !one.ends_with("note") || wanted.contains(one)).collect();
        found.sort();
        assert_eq!(found, Vec::from_iter(wanted), "{case}");
    }
}

#[test]
fn recorded_bosses_give_their_verdicts() {
    check_recorded("bosses");
}

#[test]
fn recorded_content_gives_its_verdicts() {
    check_recorded("content");
}

#[test]
fn a_folder_with_only_npcs_is_a_pack_and_not_items() {
    let pack = Folder::copy_of("testdata/cases/faults/pack-layout/npcs-only", "");
    let before = pack.contents();
    run(&pack, "lint --fix --unsafe-fixes --elitemobs 10.7.2").expect(0, "1 file: no problems");
    assert_eq!(pack.contents(), before);
}

#[test]
fn reported_mistakes_are_found_with_their_cure() {
    for (case, release, wanted, cure) in [
        ("content-keys/two-dots", "10.7.2", "ferry_warden.yml:5 error not-a-number", "number"),
        (
            "content-keys/entity-type",
            "10.9",
            "ferry_warden.yml:1 error unknown-name",
            "WITHER_SKELETON",
        ),
        (
            "content-keys/capital-key",
            "10.7.2",
            "ferry_warden.yml:5 error unknown-key",
            "`leashRadius`",
        ),
        ("content-keys/drop-style", "10.7.2", "mill_barrel.yml:6 error unknown-choice", "GROUP"),
        (
            "content-keys/wrong-quest-giver",
            "10.7.2",
            "toll_clerk.yml:4 warning key-without-effect",
            "`CUSTOM_QUEST_GIVER`",
        ),
        (
            "content-links/kill-target-case",
            "10.7.2",
            "pay_the_toll.yml:5 error file-missing",
            "`ferry_warden.yml`",
        ),
        (
            "content-links/extends-missing",
            "10.9",
            "ferry_warden.yml:1 error file-missing",
            "`river_base.yml`",
        ),
        (
            "content-links/power-typo",
            "10.7.2",
            "ferry_warden.yml:6 error file-missing",
            "`attack_vacuum.yml`",
        ),
        (
            "content-links/mount-missing",
            "10.7.2",
            "ferry_warden.yml:4 error file-missing",
            "`river_horse.yml`",
        ),
    ] {
        let found =
            findings(format!("testdata/cases/faults/{case}"), &format!("--elitemobs {release}"));
        assert_eq!(brief(&found), [wanted], "{case}");
        assert!(found.iter().any(|one| text(&one["help"]).contains(cure)), "{found:?}");
    }
    let found =
        findings("testdata/cases/faults/content-keys/generator-quest-keys", "--elitemobs 10.7.2");
    let helps: Vec<&str> = found.iter().map(|one| text(&one["help"])).collect();
    assert_eq!(helps, ["Did you mean `name`?", "Did you mean `questCompleteMessage`?"]);
}

/// The findings on some files, as `line severity rule`, for the first of them.
#[track_caller]
fn verdicts(release: &str, files: &[(&str, &str)], wanted: &[&str]) {
    let folder = Folder::with(files);
    folder.write("customitems/plain.yml", "material: PAPER\n");
    let name = files[0].0.rsplit('/').next().unwrap();
    let wanted: Vec<String> = wanted.iter().map(|one| format!("{name}:{one}")).collect();
    assert_eq!(folder.lint(&format!("--elitemobs {release}")), wanted, "{files:?}");
}

const BOSS: &str = "custombosses/a.yml";
const PLAIN: &str = "entityType: HUSK\n";

#[test]
fn built_in_names_follow_the_release() {
    let rider = [(BOSS, "mountedEntity: balrog.yml\n")];
    verdicts("9.6.3", &rider, &[]);
    verdicts("10.7.2", &rider, &["1 error file-missing"]);
    let own_lua = [
        (BOSS, "powers:\n- hex.yml\n- hex.lua\n"),
        ("powers/hex.lua", "return { api_version = 1 }"),
    ];
    verdicts("10.7.2", &own_lua, &[]);
    verdicts("10.0.4", &own_lua, &["2 error file-missing"]);
    verdicts("10.7.2", &[(BOSS, "powers:\n- bonus_coins.lua\n")], &["2 error file-missing"]);
    let leftover = [("powers/taze.yml", "powerCooldown: soon\n")];
    verdicts("9.6.3", &leftover, &["1 error not-a-number"]);
    verdicts("10.7.2", &leftover, &["1 note file-superseded", "1 note not-a-number"]);
    let old_folder = [("dungeonpackages/mine.yml", "contentType: HUB\nworldName: mine\n")];
    verdicts("9.1.0", &old_folder, &[]);
    verdicts("9.1.9", &old_folder, &["1 warning file-superseded"]);
}

#[test]
fn bosses_are_followed_through_other_files() {
    let gone = [(BOSS, "powers:\n- old.yml\n"), ("powers/old.yml", "isEnabled: true\n")];
    verdicts("10.7.2", &gone, &["2 error file-unavailable"]);
    let copy = [("custombosses/z/a.yml", PLAIN), (BOSS, "entityType: STRAY\n")];
    verdicts("10.7.2", &copy, &["1 warning duplicate-file-name"]);
    verdicts(
        "10.7.2",
        &[("custombosses/z/test_boss.yml", PLAIN)],
        &["1 warning built-in-name-clash"],
    );
    let inherits = [
        (BOSS, "extends: b\nspawnLocations: ['w,1,2,3']\n"),
        ("custombosses/b.yml", "isRegionalBoss: true\n"),
    ];
    verdicts("10.9", &inherits, &[]);
    for key in ["extends", "mountedEntity"] {
        let (first, second) = (format!("{key}: b.yml\n"), format!("{key}: a.yml\n"));
        let folder = Folder::with(&[(BOSS, &first), ("custombosses/b.yml", &second)]);
        assert_eq!(folder.lint(""), ["a.yml:1 error boss-loop", "b.yml:1 error boss-loop"]);
    }
    verdicts("10.7.2", &[(BOSS, "isEnabled: false\nlevel: high\n")], &["2 note malformed-value"]);
}

#[test]
fn a_placed_boss_that_fails_stops_the_plugin() {
    let boss = "isRegionalBoss: true\nspawnLocations: ['w,1,2,3']\nsong: name=a length=long\n";
    let effect = |release| {
        let found = findings(Folder::with(&[(BOSS, boss)]), &format!("--elitemobs {release}"));
        text(&found[0]["effect"]).contains("does not start")
    };
    assert_eq!([effect("10.7.2"), effect("10.9")], [true, false]);
}

#[test]
fn a_script_is_checked_as_a_whole() {
    let script = |event: &str, action: &str, wanted: &[&str]| {
        let text =
            format!("eliteScript:\n  S:\n    Events: [{event}]\n    Actions:\n    - {action}\n");
        verdicts("10.7.2", &[("powers/p.yml", &text)], wanted);
    };
    let (spawn, hit) = ("EliteMobSpawnEvent", "EliteMobDamagedByPlayerEvent");
    let direct = "{action: DAMAGE, Target: {targetType: DIRECT_TARGET}}";
    script(hit, direct, &[]);
    script(spawn, direct, &["5 warning script-target-empty"]);
    script("ZoneEnterEvent", "{action: DAMAGE}", &["3 error script-target-empty"]);
    script(hit, "{action: SET_TIME, Target: {targetType: LOCATION}}", &["5 error missing-key"]);
    script(hit, "{action: SET_TIME, targetType: LOCATION, location: 'w,1,2,3'}", &[]);
    script(
        hit,
        "{action: DAMAGE, Target: {targetType: SELF}, range: 3}",
        &["5 error key-without-effect"],
    );
    script(hit, "{action: MESSAGE, sValeu: Hi}", &["5 error unknown-key"]);
    script(hit, "{sValue: Hi}", &["5 error missing-key"]);
    script(hit, "{action: PUSH}", &["5 warning missing-key"]);
    script(hit, "{action: PLAY_SOUND, sValue: ENTITY_BAT_DEATH}", &["5 warning unknown-name"]);
    script(hit, "{action: PLAY_SOUND, sValue: 'mypack:roar'}", &[]);
    script(hit, "{action: PLACE_BLOCK, material: STICK}", &["5 error unknown-name"]);
}

#[test]
fn quests_and_npcs_are_followed_to_the_player() {
    let quest = "customObjectives:\n  One:\n    objectiveType: KILL_CUSTOM\n    filename: b.yml\n";
    let phased = [
        ("customquests/q.yml", quest),
        (BOSS, "phases: ['b.yml:0.5']\n"),
        ("custombosses/b.yml", PLAIN),
    ];
    verdicts("10.7.2", &phased, &["4 warning file-unsuitable"]);
    verdicts("10.7.2", &[("customquests/q.yml", "name: Q\n")], &["1 error missing-key"]);
    verdicts("10.7.2", &[("customquests/test_quest.yml", "name: Q\n")], &[]);
    verdicts(
        "10.7.2",
        &[("npcs/n.yml", "interactionType: ARENA_MASTER\n")],
        &["1 error missing-key"],
    );
    let scripted = [
        ("npcs/n.yml", "scripts:\n- wave\n- wink\n"),
        ("npc_scripts/deep/wave.lua", "return { api_version = 1 }"),
    ];
    verdicts("10.7.2", &scripted, &["3 error file-missing"]);
}

#[test]
fn chests_events_and_packages_that_cannot_work_are_reported() {
    let chest =
        |text, wanted: &[&str]| verdicts("10.7.2", &[("customtreasurechests/c.yml", text)], wanted);
    chest("facing: UP\n", &["1 error value-out-of-range"]);
    chest("facing: UP\nchestType: BARREL\n", &[]);
    chest("mimicChance: 0.5\n", &["1 error missing-key"]);
    chest(
        "mimicChance: 50\nmimicCustomBossesList: [test_boss.yml]\n",
        &["1 warning value-out-of-range"],
    );
    chest("location: w,1,2,3\nlocations: ['w,4,5,6']\n", &["2 warning key-without-effect"]);
    let event = |text: &str, wanted: &[&str]| {
        let text = format!("{text}bossFilenames: [test_boss.yml]\n");
        verdicts("10.7.2", &[("customevents/e.yml", &text)], wanted);
    };
    event("eventType: FISH\n", &["1 warning never-happens"]);
    event("eventType: BREAK_BLOCK\nchance: 0.1\n", &["1 warning never-happens"]);
    event("eventType: TIMED\nweight: 5\n", &["1 error missing-key"]);
    event("eventType: FISH\nchance: 5%\n", &["2 error not-a-number"]);
    let dungeon = "contentType: INSTANCED_DUNGEON\nworldName: mine\nstartLocation: mine,1,2,3\n\
                   dungeonObjectives: [filename=a.yml]\ndifficulties:\n- name: Hard\n  levelSync: +5\ndungeonConfigFolderName: mine\n";
    let placed = "isRegionalBoss: true\ninstanced: true\nspawnLocations: ['mine,1,2,3']\n";
    let package = "content_packages/p.yml";
    verdicts("10.7.2", &[(package, dungeon), (BOSS, placed)], &["7 warning value-out-of-range"]);
    verdicts(
        "10.7.2",
        &[(package, dungeon), (BOSS, PLAIN)],
        &["4 warning file-unsuitable", "7 warning value-out-of-range"],
    );
    verdicts("10.7.2", &[(package, "name: Mine\n")], &["1 error missing-key"]);
    verdicts("10.7.2", &[(package, "customItemFilenames: [gone.yml]\n")], &["1 note item-missing"]);
}

#[test]
fn a_habit_of_a_pack_is_said_once_and_fixed_everywhere() {
    let folder = Folder::with(&[]);
    for name in ["a", "b", "c", "d"] {
        folder.write(format!("custombosses/{name}.yml"), "powers:\n- frost_cone\n- frost_cone\n");
    }
    let found = findings(&folder, "");
    assert_eq!(found.len(), 1);
    assert!(text(&found[0]["message"]).ends_with("(also on line 3 and in 3 other files)"));
    run(&folder, "lint --fix").expect(0, "");
    assert_eq!(folder.read("custombosses/d.yml"), "powers:\n- frost_cone.yml\n- frost_cone.yml\n");
}

#[test]
fn certain_fixes_change_only_the_mistake() {
    let broken = "helmet: iron_helmet\r\nlevel: 20.0 # mid\r\npowers:\r\n- summon:onHit:0.2:test_boss.yml\r\n- attack_vaccuum.yml\r\n";
    let folder = Folder::with(&[(BOSS, broken)]);
    run(&folder, "lint --fix --elitemobs 10.7.2").expect(1, "attack_vacuum.yml");
    assert_eq!(
        folder.read(BOSS),
        "helmet: IRON_HELMET\r\nlevel: 20 # mid\r\npowers:\r\n- summonType: ON_HIT\r\n  chance: 0.2\r\n  \
         filename: test_boss.yml\r\n- attack_vaccuum.yml\r\n"
    );
}
