//! What a mistake in content does, and where it is none.

use super::*;

const POWER: &str = "powers/p.yml";

fn script(rest: &str) -> String {
    format!("eliteScript:\n  S:\n    Events: [EliteMobSpawnEvent]\n{rest}")
}

/// One action, whose first line is line 5.
fn action(lines: &str) -> String {
    script(&format!("    Actions:\n    - {}\n", lines.replace('\n', "\n      ")))
}

#[test]
fn a_file_that_a_mistake_switches_off_is_an_error() {
    verdicts("10.7.2", &[(BOSS, "isEnabled: 'true'\n")], &["1 error not-a-boolean"]);
    verdicts("10.7.2", &[("npcs/a.yml", "isEnabled: ture\n")], &["1 error not-a-boolean"]);
    verdicts("10.7.2", &[(BOSS, "isEnabled: 'false'\n")], &["1 note not-a-boolean"]);
    verdicts("10.7.2", &[(POWER, "isEnabled: 'true'\n")], &["1 note not-a-boolean"]);
}

#[test]
fn a_parent_that_is_off_counts_for_what_a_live_boss_inherits() {
    let base =
        (BOSS, "isEnabled: false\nentityType: ZOMBI\nhealthMultiplier: 1..5\nleashRadius: x\n");
    let heir = |text| [base, ("custombosses/heir.yml", text)];
    let off = ["2 note unknown-name", "3 note not-a-number", "4 note not-a-number"];
    verdicts(
        "10.9",
        &heir("extends: a\nhealthMultiplier: 2\n"),
        &["2 error unknown-name", off[1], off[2]],
    );
    verdicts("10.9", &heir("extends: a\nisEnabled: false\n"), &off);
}

#[test]
fn an_action_is_read_as_the_plugin_reads_it() {
    for (lines, wanted) in [
        (
            "action: POTION_EFFECT\npotionEffectType: minecraft:speed\namplifier: 1\nduration: 20",
            &[][..],
        ),
        ("action: PLACE_BLOCK\nmaterial: stone", &["6 error unknown-name"]),
        ("action: DAMAGE\non: 2", &["6 error unknown-key"]),
        ("action: DAMAGE\n'on': 2", &["6 warning unknown-key"]),
        (
            "action: PUSH\nRelativeVector: {SourceTarget: {targetType: SELF}}",
            &["6 error missing-key"],
        ),
        ("action: MODIFY_DAMAGE", &["5 warning key-without-effect"]),
    ] {
        verdicts("10.7.2", &[(POWER, &action(lines))], wanted);
    }
    verdicts("10.7.2", &[(POWER, &script("    Actions: []\n"))], &["2 error missing-key"]);
}

#[test]
fn lines_that_are_not_indented_are_one_mistake() {
    let cooldowns = action("action: DAMAGE") + "    Cooldowns:\n    local: 20\n    global: 2\n";
    verdicts("10.7.2", &[(POWER, &cooldowns)], &["6 error malformed-value"]);
    let quest =
        "customObjectives:\nObjective1:\n  objectiveType: KILL_CUSTOM\n  filename: test_boss.yml\n";
    verdicts("10.7.2", &[("customquests/q.yml", quest)], &["1 error malformed-value"]);
}

#[test]
fn only_the_phases_of_the_boss_that_is_spawned_count() {
    let first = ("custombosses/first.yml", "phases:\n- a.yml:0.5\n");
    verdicts(
        "10.7.2",
        &[(BOSS, "phases:\n- gone.yml:0.2\n"), first],
        &["1 warning key-without-effect"],
    );
    verdicts("10.7.2", &[(BOSS, first.1), first], &[]);
}

#[test]
fn what_loads_and_does_nothing_is_reported() {
    let self_locking = "questAcceptPermission: a\nquestLockoutPermission: a\ncustomObjectives:\n- DIALOG:filename=guild_attendant.yml\n";
    for (path, content, wanted) in [
        ("npcs/a.yml", "interactionType: ARENA\n", "1 warning key-without-effect"),
        ("npcs/a.yml", "interactionType: SMELTER\n", "1 warning key-without-effect"),
        ("npcs/a.yml", "interactionType: CHAT\ncommand: spawn\n", "2 warning key-without-effect"),
        ("content_packages/a.yml", "contentType: OPEN_DUNGEON\n", "1 warning missing-key"),
        (
            "content_packages/a.yml",
            "contentType: HUB\nworldName: w\nteleportLocation: 1,2,3,0,0\n",
            "3 error value-out-of-range",
        ),
        ("customquests/a.yml", "customObjectives: {}\n", "1 error missing-key"),
        ("customquests/a.yml", self_locking, "1 warning never-happens"),
    ] {
        verdicts("10.7.2", &[(path, content)], &[wanted]);
    }
}

#[test]
fn each_finding_has_the_effect_of_its_release_and_a_cure() {
    let objective =
        "customObjectives:\n  o:\n    objectiveType: KILL\n    filename: test_boss.yml\n";
    let summon = "powers:\n- summonType: ONCE\n  filename: test_boss.yml\n  amount: 1.5\n";
    let wormhole =
        |colour| format!("location1: w,0,0,0\nlocation2: w,1,1,1\nparticleColor: {colour}\n");
    for (release, path, content, said) in [
        ("10.7.2", "customquests/a.yml", objective, "drops this objective"),
        ("10.9", "customquests/a.yml", objective, "disables this quest"),
        ("10.7.2", "customquests/test_quest.yml", "customObjectives: {o: x}\n", "seldom starts"),
        ("10.7.2", BOSS, summon, "never spawns"),
        ("10.9", BOSS, summon, "skips this entry"),
        ("10.7.2", BOSS, "phaseSpawnLocation: same_as_boss,1,2\n", "vanishes"),
        ("10.7.2", BOSS, "healthMultiplier: 1..5\n", "such as 1."),
        ("10.7.2", BOSS, "powers:\n- test_boss.yml\n", "`summonType`"),
        ("10.7.2", BOSS, "uniqueLootList:\n- DIAMOND:0.5\n", "`material=DIAMOND`"),
        ("10.7.2", POWER, &action("action: DAMAGE\nremark: x"), "logs it, and ignores it"),
        ("10.7.2", POWER, &action("action: DAMAGE\noffset: 0,1"), "uses 0,0,0"),
        (
            "10.7.2",
            POWER,
            &action("action: SUMMON_ENTITY\nsValue: test_boss.yml"),
            "SUMMON_REINFORCEMENT",
        ),
        ("10.7.2", "wormholes/a.yml", &wormhole("#00FF00"), "Write `0x00FF00`"),
        ("10.7.2", "wormholes/a.yml", &wormhole("'0x00FF00'"), "Write `0x00FF00`"),
    ] {
        let folder = Folder::with(&[
            (path, content),
            ("customitems/plain.yml", "material: PAPER\n"),
            ("powers/.keep", ""),
        ]);
        let output = run(&folder, &format!("lint --elitemobs {release}")).text();
        assert!(output.contains(said), "{content}: {output}");
    }
}
