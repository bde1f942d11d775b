//! What a script really does: whom its actions reach, and what its scripts hand one another.

use super::*;

const POWER: &str = "powers/p.yml";
const HIT: &str = "Events: [EliteMobDamagedByPlayerEvent]";
const SPAWN: &str = "Events: [EliteMobSpawnEvent]";

/// One script on each line, from line 2 on. They are called A, B and C.
#[track_caller]
fn scripts(release: &str, scripts: &[&str], wanted: &[&str]) {
    let mut text = "eliteScript:\n".to_owned();
    for (name, script) in ["A", "B", "C"].iter().zip(scripts) {
        text += &format!("  {name}: {{{script}}}\n");
    }
    verdicts(release, &[(POWER, &text)], wanted);
}

/// One action in a script that has a zone and starts at a hit. `wanted` is empty for no finding.
#[track_caller]
fn action(release: &str, action: &str, wanted: &str) {
    let script = format!("{HIT}, Zone: {{filter: PLAYER}}, Actions: [{{action: {action}}}]");
    let finding = format!("2 {wanted}");
    scripts(release, &[&script], &[finding.as_str()][..usize::from(!wanted.is_empty())]);
}

#[test]
fn a_target_must_give_what_its_action_acts_on() {
    let place = "Target: {targetType: LOCATION, location: 'w,1,2,3'}";
    let (fails, misses) = ("error script-target-unsuitable", "warning script-target-unsuitable");
    action("10.7.2", &format!("SET_WEATHER, {place}"), fails);
    action("10.7.2", &format!("SET_TIME, {place}"), "");
    action("10.7.2", &format!("HEAL, Conditions: {{isOnFloor: true, {place}}}"), fails);
    action("10.7.2", &format!("SET_TIME, Conditions: {{isOnFloor: true, {place}}}"), "");
    action("10.7.2", "TITLE_MESSAGE, title: Hi", misses);
    action("10.7.2", "TITLE_MESSAGE, title: Hi, Target: NEARBY_MOBS", misses);
    action("10.7.2", "TITLE_MESSAGE, title: Hi, Target: ZONE_FULL", "");
    action("10.7.2", "TITLE_MESSAGE, title: Hi, Taget: ALL_PLAYERS", "error unknown-key");
    action("10.7.2", "REMOVE_ELITE, Target: ZONE_FULL", misses);
    action("9.1.9", "RUN_COMMAND_AS_CONSOLE, sValue: say hi", misses);
    action("9.1.10", "RUN_COMMAND_AS_CONSOLE, sValue: say hi", "");
    let own =
        format!("{HIT}, Conditions: {{isOnFloor: true, {place}}}, Actions: [{{action: HEAL}}]");
    scripts("10.7.2", &[&own], &[&format!("2 {fails}")]);
}

#[test]
fn a_filter_tests_only_what_its_action_asks_for() {
    let idle = "warning key-without-effect";
    let each = "Target: {targetType: ACTION_TARGET}";
    for (lines, wanted) in [
        ("STRIKE_LIGHTNING, Conditions: {hasTags: [a]}", idle),
        ("STRIKE_LIGHTNING, Conditions: {hasTags: [a], conditionType: BLOCKING}", ""),
        ("STRIKE_LIGHTNING, Conditions: {isAlive: true}", ""),
        ("HEAL, Conditions: {hasTags: [a]}", ""),
        ("MODIFY_DAMAGE, Conditions: {isOnFloor: true}", idle),
        ("HEAL, Conditions: {isOnFloor: true}", ""),
        (
            "HEAL, Target: ZONE_FULL, Conditions: {isOnFloor: true}",
            "warning script-target-unsuitable",
        ),
        (&format!("HEAL, Target: ZONE_FULL, Conditions: {{isOnFloor: true, {each}}}"), ""),
        ("HEAL, Target: ZONE_FULL, Conditions: {isOnFloor: true, Target: {targetType: SELF}}", ""),
    ] {
        action("10.7.2", lines, wanted);
    }
}

#[test]
fn a_called_script_has_what_its_callers_hand_it() {
    let run = |start: &str, name: &str| {
        format!("{start}Actions: [{{action: RUN_SCRIPT, scripts: [{name}]}}]")
    };
    let (on_hit, on_spawn) = (run(&format!("{HIT}, "), "B"), run(&format!("{SPAWN}, "), "B"));
    let direct = "Actions: [{action: DAMAGE, Target: DIRECT_TARGET}]";
    scripts("10.7.2", &[&on_hit, &run("", "C"), direct], &[]);
    scripts("10.7.2", &[&on_spawn, &run("", "C"), direct], &["4 warning script-target-empty"]);
    let landed = "Actions: [{action: STRIKE_LIGHTNING, Target: LANDING_LOCATION}]";
    let drops = format!("{HIT}, Actions: [{{action: SPAWN_FALLING_BLOCK, landingScripts: [B]}}]");
    scripts("10.7.2", &[&drops, &run("", "C"), landed], &[]);
    scripts("10.7.2", &[&on_hit, landed], &["3 warning script-target-empty"]);
    let modify = "Actions: [{action: MODIFY_DAMAGE}]";
    scripts("10.7.2", &[&on_hit, modify], &["3 warning key-without-effect"]);
}

#[test]
fn only_a_circle_without_a_wait_or_a_test_is_endless() {
    let first = format!("{HIT}, Actions: [{{action: HEAL, scripts: [B]}}]");
    for (second, wanted) in [
        ("Actions: [{action: HEAL, scripts: [A]}]", &["3 error script-loop"][..]),
        ("Actions: [{action: HEAL, scripts: [A], wait: 1}]", &[]),
        ("Actions: [{action: SPAWN_FALLING_BLOCK, landingScripts: [A]}]", &[]),
        ("Conditions: {randomChance: 0.5}, Actions: [{action: HEAL, scripts: [A]}]", &[]),
    ] {
        scripts("10.7.2", &[&first, second], wanted);
    }
}

#[test]
fn ranges_and_particles_follow_the_release() {
    let particle = |keys: &str| format!("SPAWN_PARTICLE, particles: [{{particle: {keys}}}]");
    for (release, lines, wanted) in [
        ("10.7.2", "HEAL, amount: 10~30, wait: 5~5", ""),
        ("10.7.2", "HEAL, amount: 30~10", "error malformed-value"),
        ("10.7.2", "HEAL, amount: 0.5~2", "warning value-out-of-range"),
        ("9.3.2", "DAMAGE, multiplier: 0.5~2", "error malformed-value"),
        ("10.7.2", "SET_ON_FIRE, duration: null", "error malformed-value"),
        ("10.7.2", "HEAL, Target: {targetType: SELF, coverage: 0.5}", "warning key-without-effect"),
        ("10.7.2", &particle("flame"), ""),
        ("8.7.11", &particle("flame"), "error unknown-name"),
        ("10.7.2", &particle("REDSTONE, red: 256"), "error malformed-value"),
        ("10.7.2", &particle("FLAME, red: 256"), ""),
        ("10.7.2", &particle("BLOCK_CRACK"), "error particle-needs-data"),
        ("10.7.2", &particle("SPELL"), "warning particle-needs-data"),
        ("8.7.11", &particle("SPELL_WITCH"), ""),
    ] {
        action(release, lines, wanted);
    }
}

#[test]
fn a_trail_without_its_data_floods_the_log_until_a_release_skips_it() {
    let trail = |name: &str, release, wanted: &[&str]| {
        verdicts(release, &[(BOSS, &format!("trails: [{name}]\n"))], wanted);
    };
    let (floods, skipped) = (["1 error particle-needs-data"], ["1 note particle-needs-data"]);
    trail("REDSTONE", "8.7.11", &floods);
    trail("REDSTONE", "9.0.1", &skipped);
    trail("SHRIEK", "9.5.4", &floods);
    trail("SHRIEK", "9.6.0", &skipped);
    trail("SPELL_MOB", "8.7.11", &[]);
    trail("SPELL_MOB", "8.7.16", &["1 warning particle-needs-data"]);
    trail("SPELL_MOB", "8.7.16 --minecraft 1.21", &floods);
}

#[test]
fn values_of_bosses_and_arenas_are_read_as_the_plugin_reads_them() {
    let instanced = "isRegionalBoss: true\ninstanced: true\nspawnLocations: ['w,1,2,3:x']\n";
    let players = "minimumPlayerCount: 3\nmaximumPlayerCount: 2\n";
    let talk = "customObjectives:\n  A: {objectiveType: DIALOG, filename: guild_attendant.yml, amount: 3}\n";
    let dotted = format!("eliteScript:\n  A.1: {{{HIT}, Actions: [{{action: HEAL}}]}}\n");
    for (path, content, wanted) in [
        (BOSS, "entityType: pig_zombie\n", &[][..]),
        (BOSS, instanced, &[]),
        (BOSS, "healthMultiplier: 0\n", &["1 error value-out-of-range"]),
        (BOSS, "damageModifiers: ['material=bow:multiplier=2']\n", &["1 error unknown-name"]),
        (BOSS, "onSpawnBlockStates: ['0,0,0/minecraft:grass', '0,1,0/seagrass[]']\n", &[]),
        (
            BOSS,
            "onSpawnBlockStates: ['0,0,0/seagrass', '0,1,0/seagrass']\n",
            &["1 warning unknown-name"],
        ),
        (BOSS, &dotted, &["2 error unknown-key"]),
        ("customarenas/wood_league.yml", players, &["1 error value-out-of-range"]),
        ("customquests/q.yml", talk, &["2 warning key-without-effect"]),
    ] {
        verdicts("10.7.2", &[(path, content)], wanted);
    }
}

#[test]
fn fixes_leave_comments_outside_and_rename_retired_keys() {
    let folder = Folder::with(&[(
        BOSS,
        "name: Bob #on purpose\nspawnMessage: &6Hi there #too\nfollowRange: 30\n",
    )]);
    run(&folder, "lint --fix --unsafe-fixes --elitemobs 10.7.2").expect(0, "no problems");
    assert_eq!(
        folder.read(BOSS),
        "name: Bob #on purpose\nspawnMessage: '&6Hi there' #too\nfollowDistance: 30\n"
    );
    verdicts("10.7.2", &[(BOSS, "name: Bob #2\n")], &["1 warning unquoted-text"]);
    folder.write(BOSS, "followRange: 30\nfollowDistance: 10\n");
    run(&folder, "lint --fix --unsafe-fixes --elitemobs 10.7.2").expect(0, "no problems");
    assert_eq!(folder.read(BOSS), "followDistance: 10\n");
}
