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

const BOSS: &str = "custombosses/a.yml";

#[test]
fn a_file_in_the_folder_of_another_kind_has_one_finding() {
    let boss = "entityType: ZOMBIE\nname: Lost\nlevel: 20\nhealthMultiplier: 4\n";
    let after_a_start = format!("{boss}isEnabled: true\nmaterial: WOODEN_SWORD\nlore: []\n");
    for (path, written, effect, folder) in [
        ("customitems/mine/a.yml", boss, "an item: a wooden sword", "`custombosses`"),
        ("customitems/a.yml", &after_a_start, "a wooden sword", "`custombosses`"),
        ("customitems/a.yml", "entityType: HUSK\nscale: 2\n", "a wooden sword", "`custombosses`"),
        ("customquests/a.yml", boss, "takes it for a quest", "`custombosses`"),
        (BOSS, "material: BOW\nname: A\nlore: [b]\n", "no item", "`customitems`"),
        (
            "customitems/a.yml",
            "profession: NITWIT\nscale: 2\ntimeout: 1\ndisguise: a\n",
            "no NPC",
            "`npcs`",
        ),
        (BOSS, "profession: NITWIT\ninteractionType: CHAT\n", "no NPC", "`npcs`"),
    ] {
        let files = Folder::with(&[(path, written), ("customitems/b.yml", "material: BOW\n")]);
        let mut found = findings(&files, "--elitemobs 10.7.2");
        found.retain(|finding| file_name(finding) == "a.yml");
        let [only] = &found[..] else { panic!("{found:?}") };
        assert_eq!(only["rule"], "file-in-wrong-folder");
        assert!(text(&only["effect"]).contains(effect), "{only}");
        assert!(text(&only["help"]).contains(folder), "{only}");
    }
    let twice = Folder::with(&[("customitems/a.yml", boss), (BOSS, boss)]);
    run(&twice, "lint").expect(1, "There is a boss of this name already");
}

#[test]
fn a_few_keys_of_another_kind_do_not_move_a_file() {
    for (path, written) in [
        ("customitems/a.yml", "material: BOW\nentityType: HUSK\nscale: 2\npowers: []\n"),
        ("customitems/a.yml", "name: A\nhealthMultiplier: 2\ndamageMultiplier: 2\n"),
        (BOSS, "name: A\nmaterial: BOW\n"),
        (BOSS, "healthMultiplier: 2\nmaterial: BOW\nlore: [b]\n"),
    ] {
        let found = findings(Folder::with(&[(path, written)]), "");
        assert!(found.iter().any(|finding| finding["rule"] == "unknown-key"), "{found:?}");
    }
}

#[test]
fn a_stray_dash_is_named_and_its_removal_is_a_guess() {
    let script = "eliteScript:\n  A:\n    Events: [EliteMobSpawnEvent]\n    Actions:\n";
    for (above, stray, effect) in [
        ("uniqueLootList:\n- filename: bow.yml\n", "- chance: 0.05\n", "so it drops every time."),
        ("uniqueLootList:\n- filename: bow.yml\n", "- amount: 2\n", "goes without `amount`."),
        ("uniqueLootList:\n- material: BOW\n", "- chance: 0.5\n- amount: 2\n", "every time."),
        ("powers:\n- summonType: ONCE\n  filename: b.yml\n", "- amount: 2\n", "without `amount`."),
        (&format!("{script}    - action: STRIKE_LIGHTNING\n"), "    - wait: 5\n", "`wait`."),
    ] {
        let written = format!("{above}{stray}");
        let folder = Folder::with(&[
            (BOSS, &written),
            ("custombosses/b.yml", "name: B\n"),
            ("customitems/bow.yml", "material: BOW\n"),
        ]);
        run(&folder, "lint --fix --elitemobs 10.7.2")
            .expect(1, "this dash splits")
            .expect(1, effect);
        assert_eq!(folder.read(BOSS), written);
        run(&folder, "lint --fix --unsafe-fixes --elitemobs 10.7.2").expect(0, "no problems");
        assert_eq!(folder.read(BOSS), format!("{above}{}", stray.replace('-', " ")));
    }
}

#[test]
fn a_dash_is_not_blamed_where_the_entry_above_cannot_take_the_keys() {
    for list in [
        "- filename: bow.yml\n  chance: 0.1\n- chance: 0.2\n",
        "- bow.yml:0.1\n- amount: 2\n",
        "- chance: 0.1\n- filename: bow.yml\n- chance: 0.2\n- filename: bow.yml\n",
        "- filename: bow.yml\n- {chance: 0.2}\n",
    ] {
        let boss = format!("uniqueLootList:\n{list}");
        let folder = Folder::with(&[(BOSS, &boss), ("customitems/bow.yml", "material: BOW\n")]);
        let output = run(&folder, "lint --elitemobs 10.7.2").expect(1, "has no `filename`");
        assert!(!output.text().contains("dash"), "{list}");
    }
}

#[test]
fn an_offset_is_added_to_that_of_the_zone() {
    let zone =
        "    Zone: {shape: SPHERE, radius: 3, Target: {targetType: SELF, offset: '5,0,2'}}\n";
    let written =
        power("action: STRIKE_LIGHTNING, Target: {targetType: ZONE_FULL, offset: '0,1,0'}") + zone;
    let edits = [(", offset: '0,1,0'", ""), ("5,0,2", "5,1,2")];
    follow("10.7.2", &[(POWER, &written)], &["If one is there already, add the two up"], &edits);
}

#[test]
fn a_creature_is_found_by_what_players_call_it() {
    for release in ["9.6.3", "10.9"] {
        for name in ["Zombie Pigman", "ZOMBIE_PIGMAN", "Pig Zombie"] {
            let boss = format!("entityType: {name}\n");
            follow(
                release,
                &[(BOSS, &boss)],
                &["`ZOMBIFIED_PIGLIN`"],
                &[(name, "ZOMBIFIED_PIGLIN")],
            );
            let folder = Folder::with(&[(BOSS, &boss)]);
            run(&folder, &format!("lint --fix --elitemobs {release}"));
            assert_eq!(folder.read(BOSS), boss);
        }
    }
}

#[test]
fn a_number_with_a_unit_is_told_the_unit_of_its_key() {
    follow("10.7.2", &[(BOSS, "timeout: 30m\n")], &["Minutes until"], &[("30m", "30")]);
}

#[test]
fn a_trail_is_turned_on_only_where_it_does_no_harm() {
    let folder = Folder::with(&[(BOSS, "trails: DRAGON_BREATH\n")]);
    let fix = |release| {
        run(&folder, &format!("lint --fix --notes --minecraft 1.21.10 --elitemobs {release}"))
    };
    fix("9.5.0").expect(1, "Fixed 0 problems");
    fix("9.6.0").expect(0, "Fixed 1 problem").expect(0, "still trails the item of that name");
}

#[test]
fn unfold_lists_every_file_of_a_repeated_finding() {
    let folder = Folder::with(&[]);
    for number in 10..22 {
        folder.write(format!("custombosses/b{number}.yml"), "trails: CLOUD\n");
    }
    run(&folder, "lint").expect(1, "and 3 more; `--unfold` lists all.");
    run(&folder, "lint --unfold").expect(1, "custombosses/b20.yml custombosses/b21.yml");
}
