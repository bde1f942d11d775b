//! Findings that depend on other files, or on the plugin's version.

use crate::support::*;

#[test]
fn loot_is_judged_by_each_versions_parser() {
    let server = Folder::with(&[
        (
            "customarenas/wood_league.yml",
            "rawArenaReward:\n- level=10:filename=owl_charm.yml:wave=10\n",
        ),
        (
            "custombosses/boss.yml",
            "uniqueLootList:\n- filename: owl_charm.yml\n  chance: 25%\n- elite_scrap_small.yml:0.5\n",
        ),
    ]);
    let broken = "boss.yml:3 error loot-always-drops";
    assert_eq!(
        server.lint("--elitemobs 10.7.2"),
        ["wood_league.yml:2 note loot-entry-malformed", broken]
    );
    assert_eq!(
        server.lint("--elitemobs 10.9"),
        ["wood_league.yml:2 warning loot-entry-malformed", broken]
    );
    assert_eq!(
        server.lint("--elitemobs next"),
        ["wood_league.yml:2 error loot-entry-malformed", broken, "boss.yml:4 note scrap-retired"]
    );
    run(&server, "lint --elitemobs 10.7.2").expect(1, "The whole boss fails to load");
    run(&server, "lint --elitemobs 10.9").expect(1, "Builds of 10.9 differ");
    run(&server, "lint --elitemobs next --notes")
        .expect(1, "It pays 30 coins")
        .expect(1, "unreleased");
}

#[test]
fn quests_have_their_own_rules() {
    let quest = "customRewards:\n- filename: owl_charm.yml\ncustomObjectives:\n\
        - FETCH_ITEM:filename=Owl_Charm.yml:amount=3\n- FETCH_ITEM:filename=pelt.yml\n- FETCH_ITEM:filename=owl_charm\n";
    let christmas = "customRewards:\n- filename=xmas_treat.yml\n- filename=xmas_silver.yml\n- filename=mine.yml\n";
    let server = Folder::with(&[
        ("customitems/plain.yml", "material: PAPER\n"),
        ("customquests/q.yml", quest),
        ("customquests/xmas_quest_0.yml", christmas),
    ]);
    let expected = [
        "q.yml:2 error loot-entry-malformed",
        "q.yml:5 error item-missing",
        "q.yml:6 error fetch-objective-broken",
        "xmas_quest_0.yml:2 note item-missing",
        "xmas_quest_0.yml:4 error item-missing",
    ];
    assert_eq!(server.lint(""), expected);
}

#[test]
fn the_suggestion_prefers_an_item_that_nothing_drops_and_labels_both_files() {
    let server = Folder::with(&[
        ("customitems/blade_a.yml", "material: BOW\n"),
        ("customitems/blade_b.yml", "material: BOW\n"),
        ("customitems/off.yml", "material: BOW\nisEnabled: false\n"),
        (
            "custombosses/boss.yml",
            "uniqueLootList:\n- blade_a.yml:1\n- blade_c.yml:1\n- off.yml:1\n",
        ),
    ]);
    let found = findings(&server, "");
    assert_eq!(found[0]["help"], "Did you mean `blade_b.yml`?");
    assert_eq!(
        (file_name(&found[1]["related"][0]), &found[1]["related"][0]["line"]),
        ("off.yml", &2.into())
    );
}

#[test]
fn items_are_checked_against_this_servers_enchantments() {
    let item = |material: &str, entries: &str| {
        format!("material: {material}\nscalability: FIXED\nenchantments: [{entries}]\n")
    };
    let server = Folder::with(&[
        ("enchantments/fire_aspect.yml", "maxEnchantmentLevel: 5\n"),
        (
            "enchantments/glow.yml",
            "name: Glow\nmaxLevel: 2\nscript: glow.lua\nitemTypes: [BOW]\nconflicts: [minecraft:flame]\n",
        ),
        ("enchantments/glow.lua", ""),
        ("enchantments/hunter.yml", "isEnabled: false\n"),
        ("enchantments/odd.yml", "name: Odd\nmaxLevel: 0\nscript: none.lua\n"),
        ("potionEffects/speed.yml", "isEnabled: false\n"),
        ("customitems/a.yml", &item("BOW", "'FIRE_ASPECT,5', 'elitemobs:glow,2'")),
        ("customitems/b.yml", &item("STICK", "'elitemobs:glow,1'")),
        ("customitems/c.yml", &item("BOW", "'elitemobs:glow,1', 'FLAME,1'")),
        ("customitems/d.yml", &item("BOW", "'elitemobs:hunter,1'")),
        ("customitems/e.yml", &item("BOW", "'elitemobs:glwo,1'")),
        (
            "customitems/f.yml",
            "material: BOW\npotionEffects:\n- SPEED,0\nenchantments:\n- LOOTING,4\n- POWER,9\n",
        ),
        ("customitems/g.yml", "material: BOW\nenchantments:\n- LOOTING,7\n"),
    ]);
    let expected = [
        "b.yml:3 warning cannot-be-enchanted",
        "c.yml:3 warning cannot-be-enchanted",
        "d.yml:3 error enchantment-switched-off",
        "e.yml:3 error unknown-enchantment",
        "f.yml:3 note potion-effect-not-applied",
        "f.yml:5 note cannot-be-enchanted",
        "g.yml:3 warning cannot-be-enchanted",
        "odd.yml:2 error invalid-enchantment-definition",
        "odd.yml:3 error invalid-enchantment-definition",
    ];
    assert_eq!(server.lint(""), expected);
}

#[test]
fn files_that_the_upgrade_regenerates_count_as_their_defaults() {
    let server = Folder::with(&[
        ("enchantments/fire_aspect.yml", "maxLevelV2: 2\nmaxEnchantmentLevel: 5\n"),
        ("enchantments/repair.yml", "maxLevelV2: 5\nvalue: 15.0\n"),
        (
            "customitems/a.yml",
            "material: BOW\nscalability: FIXED\nenchantments:\n- FIRE_ASPECT,5\n",
        ),
    ]);
    assert!(server.lint("").is_empty());
    assert_eq!(
        server.lint("--elitemobs 10.9"),
        [
            "a.yml:4 warning cannot-be-enchanted",
            "fire_aspect.yml:2 warning enchantment-settings-reset"
        ]
    );
}

#[test]
fn a_broken_scrap_file_names_the_levels_everywhere() {
    let server = Folder::with(&[("customitems/elite_scrap_small.yml", "isEnabled: false\n")]);
    run(&server, "lint").expect(1, "levels 50 to 99 cannot be scrapped");
    run(&server, "scrap --level 49.5").expect(1, "levels 50 to 99");
    run(&server, "scrap --level 49").expect(0, "elite_scrap_tiny.yml");
    let services = list(&run(&server, "services --format json").json()["services"]);
    assert_eq!(
        services.iter().map(|own| own["works"] == true).collect::<Vec<_>>(),
        [false, true, true, true]
    );
}

#[test]
fn scrap_files_and_settings_are_explained_for_the_unreleased_line() {
    let server = Folder::with(&[
        ("customitems/elite_scrap_huge.yml", "consumable:\n  type: repair_scrap\n  tier: 5\n"),
        ("menus/scrapper_menu.yml", "scrapChance: 0.5\n"),
        ("SpecialItemSystems.yml", "enchantedBookWeightedDropChance:\n  elite_scrap_huge: 100.0\n"),
    ]);
    assert!(server.lint("").is_empty());
    let expected = ["SpecialItemSystems.yml:2", "elite_scrap_huge.yml:2", "scrapper_menu.yml:1"]
        .map(|at| format!("{at} note scrap-retired"));
    assert_eq!(server.lint("--elitemobs next"), expected);
}

#[test]
fn settings_that_are_ignored_or_read_twice() {
    let settings = "announceImportantEnchantments: false\nsuccessAnnouncement: true\nChallengeChance: 0.5\n\
        enchantedBookWeightedDropChance:\n  elite_lucky_ticket.yml: 5\n";
    let server = Folder::with(&[
        ("SpecialItemSystems.yml", settings),
        ("menus/scrapper_menu.yml", "scrapChance: 75\n"),
    ]);
    let expected = [
        "SpecialItemSystems.yml:1 warning unknown-key",
        "SpecialItemSystems.yml:2 warning announcement-switch",
        "SpecialItemSystems.yml:3 error unknown-key",
        "SpecialItemSystems.yml:5 error special-loot-ignored",
        "scrapper_menu.yml:1 warning setting-out-of-range",
    ];
    assert_eq!(server.lint("--elitemobs 10.7.2"), expected);
    // A translated server writes `true` there itself.
    server.write("config.yml", "language: spanish\n");
    assert!(!server.lint("--elitemobs 10.7.2").contains(&expected[1].to_owned()));
}

#[test]
fn rewards_that_only_the_strict_parser_knows_are_judged_by_version() {
    let boss = "uniqueLootList:\n- type=DIAMOND:amount=1\n- command: say hi\n";
    let server = Folder::with(&[("custombosses/boss.yml", boss)]);
    assert_eq!(
        server.lint("--elitemobs 10.7.2"),
        ["boss.yml:2 error loot-entry-malformed", "boss.yml:3 error loot-entry-malformed"]
    );
    assert_eq!(server.lint("--elitemobs next"), [""; 0]);
}

#[test]
fn namesakes_that_differ_only_in_their_model_are_not_the_same() {
    let with_second = |second| {
        let first = ("customitems/a/x.yml", "material: BOW\ncustomModelV2: pack:a\n");
        run(Folder::with(&[first, ("customitems/b/x.yml", second)]), "lint --strict").code
    };
    assert_eq!(with_second("isEnabled: true\ncustomModelV2: pack:a\nmaterial: BOW\n"), 0);
    assert_eq!(with_second("material: BOW\ncustomModelV2: pack:b\n"), 1);
}

#[test]
fn calculators_say_when_the_plugin_does_not_start() {
    let server = Folder::with(&[("customitems/unbind_scroll.yml", "name: a\nname: b\n")]);
    run(&server, "drops").expect(0, "unbind_scroll.yml keeps the plugin from starting");
}

#[test]
fn a_verdict_does_not_depend_on_how_many_other_mistakes_a_file_has() {
    let unknown_keys: String = (0..1001).map(|number| format!("key{number}: 1\n")).collect();
    let item = format!("{unknown_keys}itemType: CLASS_LOOT\nmaterial: SWROD\nname: a\nlore: []\n");
    let folder = Folder::with(&[("customitems/a.yml", &item)]);
    assert_eq!(run(&folder, "items --format json").json()["items"][0]["status"], "rejected");
}
