//! Following a finding's help leads to a clean file.

use crate::support::*;

/// Checks that each finding's help has its words, and that none is left after the edits.
#[track_caller]
fn follow(release: &str, files: &[(&str, &str)], words: &[&str], edits: &[(&str, &str)]) {
    let folder = Folder::with(files);
    folder.write("customitems/plain.yml", "material: PAPER\n");
    let arguments = format!("--elitemobs {release}");
    let found = findings(&folder, &arguments);
    assert_eq!(found.len(), words.len(), "{found:?}");
    for (finding, words) in found.iter().zip(words) {
        assert!(text(&finding["help"]).contains(words), "{finding}");
    }
    let (path, written) = files[0];
    let edited = edits.iter().fold(written.to_owned(), |text, (old, new)| text.replace(old, new));
    folder.write(path, edited);
    assert_eq!(folder.lint(&arguments), [""; 0]);
}

const POWER: &str = "powers/p.yml";
const EACH: &str = "Target: {targetType: ACTION_TARGET}";

fn power(action: &str) -> String {
    format!("eliteScript:\n  A:\n    Events: [EliteMobSpawnEvent]\n    Actions: [{{{action}}}]\n")
}

#[test]
fn a_test_that_a_filter_of_places_cannot_apply_moves_out() {
    let strike = |tests: &str| format!("action: STRIKE_LIGHTNING, Target: NEARBY_PLAYERS, {tests}");
    let filter = strike(&format!("Conditions: {{isOnFloor: true, {EACH}}}"));
    let apart = power(
        "action: RUN_SCRIPT, scripts: [B], Conditions: {isAlive: true, conditionType: BLOCKING}",
    ) + &format!("  B:\n    Actions: [{{{filter}}}]\n");
    for (tests, words) in [
        ("Conditions: {isAlive: true, isOnFloor: true}", &["cannot test `isAlive`: remove it"][..]),
        ("conditions: {isAlive: true, isOnFloor: true}", &["cannot test `isAlive`: remove it"]),
        (&format!("Conditions: {{isAlive: true, isOnFloor: true, {EACH}}}"), &["RUN_SCRIPT"]),
        ("Conditions: {randomChance: 0.5, isOnFloor: true}", &["RUN_SCRIPT", "RUN_SCRIPT"]),
    ] {
        let written = power(&strike(tests));
        follow("10.7.2", &[(POWER, &written)], words, &[(&written, &power(&filter))]);
        follow("10.7.2", &[(POWER, &written)], words, &[(&written, &apart)]);
    }
    let alone = power(&strike(&format!("Conditions: {{isAlive: true, {EACH}}}")));
    let edits = [("isAlive", "conditionType: BLOCKING, isAlive"), ("ACTION_TARGET", "SELF")];
    follow("10.7.2", &[(POWER, &alone)], &["of these conditions to SELF"], &edits);
}

#[test]
fn the_particles_that_are_offered_work() {
    let script = power("action: SPAWN_PARTICLE, particles: [{particle: BLOCK_MARKER}]");
    for release in ["8.7.11", "9.6.3", "10.9"] {
        for particle in ["PORTAL", "CLOUD", "FLAME"] {
            follow(release, &[(POWER, &script)], &[particle], &[("BLOCK_MARKER", particle)]);
        }
    }
}

#[test]
fn a_cap_is_raised_in_the_file_as_it_is() {
    let item =
        ("customitems/a.yml", "material: BOW\nscalability: FIXED\nenchantments: ['FLAME,3']\n");
    let (path, line) = ("enchantments/flame.yml", "maxEnchantmentLevel: 3");
    let added = [("maxLevelV2: 1", &*format!("maxLevelV2: 1\n{line}"))];
    follow(
        "10.7.2",
        &[(path, "maxLevelV2: 1"), item],
        &[&format!("add the line `{line}`")],
        &added,
    );
    let words = ["raise `maxEnchantmentLevel` to 3 in"];
    follow("10.7.2", &[(path, "maxEnchantmentLevel: 2"), item], &words, &[("2", "3")]);

    let item = (item.0, "material: BOW\nscalability: FIXED\nenchantments: ['elitemobs:zap,2']\n");
    let zap = "name: Zap\nmaxLevel: 1\nscript: lightning.lua\nparameters: {power: [5]}\n";
    let edits = [("maxLevel: 1", "maxLevel: 2"), ("[5]", "[5, 6]")];
    follow("10.9", &[("enchantments/zap.yml", zap), item], &["`parameters` 2 values"], &edits);
}

#[test]
fn a_list_of_biomes_is_kept() {
    let (path, old) = ("customspawns/dunes.yml", "validBiomes: [DESERT]\n");
    let comment = "# em-items: ignore[key-without-effect]";
    let kept = format!("{comment}\nvalidBiomesV2");
    follow("10.7.2", &[(path, old)], &[comment], &[("validBiomes", &kept)]);
    follow("10.9", &[(path, old)], &["Use `validBiomesV2`."], &[("validBiomes", "validBiomesV2")]);

    let both = format!("{old}validBiomesV2: []\n");
    let edits = [("validBiomesV2: []\n", ""), ("validBiomes", "validBiomesV2")];
    follow("10.9", &[(path, &both)], &["Remove the empty `validBiomesV2`"], &edits);
}

#[test]
fn a_factor_below_zero_is_reported() {
    let boss = "custombosses/a.yml";
    for (path, written, words) in [
        (boss, "damageMultiplier: -1", "0 or more"),
        (boss, "movementSpeedAttribute: -1", "0 or more"),
        (boss, "scale: -1", "above 0"),
        (boss, "damageModifiers: ['material:BOW,multiplier:-1']", "0 or more"),
        (POWER, &power("action: DAMAGE, multiplier: -1"), "0 or more"),
    ] {
        let mended = if words == "above 0" { "0.1" } else { "0" };
        follow("10.7.2", &[(path, written)], &[words], &[("-1", mended)]);
    }
}

#[test]
fn migrate_says_when_lint_shows_the_further_findings() {
    let folder = Folder::with(&[
        ("enchantments/hunter.yml", "maxLevelV2: 3\nmaxEnchantmentLevel: 5\n"),
        (
            "customitems/a.yml",
            "material: IRON_HELMET\nscalability: FIXED\nenchantments: ['HUNTER,5']\n",
        ),
    ]);
    let words =
        |arguments| Vec::from_iter(run(&folder, arguments).text().split_whitespace()).join(" ");
    let when = "shows them after `em-items migrate --write`: - cannot-be-enchanted: 1";
    assert!(words("migrate").contains(when));
    assert!(words("migrate --write").contains("shows them: - cannot-be-enchanted: 1"));
    assert!(words("lint --elitemobs 10.9").contains("cannot-be-enchanted"));
}
