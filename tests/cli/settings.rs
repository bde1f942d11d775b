//! Settings, menus, mob properties and skill bonuses.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::*;

const LISTED: &str = "--elitemobs 10.7.2";

fn server(files: &[(&str, &str)]) -> Folder {
    let folder = Folder::with(files);
    folder.write("customitems/pebble.yml", "material: FLINT\n");
    folder
}

/// The level, rule and line of each finding on one file.
fn check(path: &str, content: &str, release: &str) -> Vec<String> {
    let found = findings(server(&[(path, content)]).path(""), &format!("--elitemobs {release}"));
    let line = |one: &serde_json::Value| {
        format!("{} {} {}", text(&one["severity"]), text(&one["rule"]), one["line"])
    };
    found.iter().map(line).collect()
}

fn is_before(first: &str, second: &str) -> bool {
    let number =
        |text: &str| Vec::from_iter(text.split('.').map(|part| part.parse().unwrap_or(99)));
    number(first) < number(second)
}

#[test]
fn every_switch_and_number_with_a_wrong_type_is_found() {
    let table = include_str!("../../src/game/tables/settings-keys.tsv");
    for release in ["9.6.3", "10.7.2", "10.9.0"] {
        let (mut files, mut wanted) = (BTreeMap::<&str, String>::new(), BTreeSet::new());
        for row in table.lines().skip(1) {
            let mut cells = row.split('\t');
            let [file, key, kind, _, _, since, until] =
                [(); 7].map(|()| cells.next().unwrap_or(""));
            let is_read = (since.is_empty() || !is_before(release, since))
                && (until.is_empty() || is_before(release, until));
            // That one is also a section, and its keys stand for it.
            if !is_read
                || key == "payouts.coinFlip"
                || !["switch", "integer", "number", "chance", "slot"].contains(&kind)
            {
                continue;
            }
            let file = match file {
                "mobproperties" => "mobproperties/elite_zombie.yml",
                "potionEffects" => "potionEffects/glowing.yml",
                "skillbonuses" => "skillbonuses/swords_riposte.yml",
                file => file,
            };
            let content = files.entry(file).or_default();
            *content += &format!("{}: wrong\n", key.replace('*', "STONE"));
            wanted.insert(format!("{file}:{}", content.lines().count()));
        }
        let files = Vec::from_iter(files.iter().map(|(path, content)| (*path, content.as_str())));
        let mut found = BTreeSet::new();
        for one in findings(server(&files).path(""), &format!("--elitemobs {release}")) {
            assert!(["not-a-boolean", "not-a-number"].contains(&text(&one["rule"])), "{one}");
            found.insert(format!("{}:{}", text(&one["file"]), one["line"]));
        }
        assert!(wanted.len() > 250, "{}", wanted.len());
        assert_eq!(found, wanted, "{release}");
    }
}

#[test]
fn a_wrong_type_gives_the_default_of_that_file_and_release() {
    for (path, content, release, effect) in [
        ("MobCombatSettings.yml", "naturalEliteMobsLevelCap: '40'", "10.7.2", "uses 120"),
        ("MobCombatSettings.yml", "naturalEliteMobsLevelCap: '40'", "9.6.3", "uses 250"),
        ("mobproperties/elite_creeper.yml", "baseDamageV2: 3,5", "10.7.2", "uses 64.5"),
        ("potionEffects/glowing.yml", "isEnabled: 'false'", "10.7.2", "uses true"),
        ("skillbonuses/swords_riposte.yml", "isEnabled: 'true'", "10.7.2", "uses false"),
        ("skills.yml", "skillWorldExclusions: lobby", "10.7.2", "default list"),
    ] {
        run(server(&[(path, content)]).path(""), &format!("lint --elitemobs {release}"))
            .expect(1, effect);
    }
}

#[test]
fn an_unknown_key_counts_only_where_the_table_is_complete() {
    let content = "newFangledThing: 1\nflatDropRateV4: 0.1\nfixedItemDropWieght: 2\n";
    let on = |release| check("ItemSettings.yml", content, release);
    assert_eq!(
        on("10.7.2"),
        ["warning unknown-key 1", "error unknown-key 2", "error unknown-key 3"]
    );
    assert_eq!(on("10.9"), ["error unknown-key 3"]);
    assert_eq!(on("8.3.0"), [""; 0]);
    let beside = "fixedItemDropWeight: 2\nfixedItemDropWeights: 2\n";
    assert_eq!(check("ItemSettings.yml", beside, "10.9"), [""; 0]);
    assert_eq!(check("mobproperties/elite_pig.yml", "entityType: PIG", "10.9"), [""; 0]);
    let pig = check("mobproperties/elite_pig.yml", "entityType: PIG", "10.7.2");
    assert_eq!(pig, ["warning setting-has-no-effect 1"]);
}

#[test]
fn a_key_that_could_not_be_judged_is_named_as_not_checked() {
    let content = "fixedItemDropWieght: 2\nnewFangledThing: 1\n";
    let folder = Folder::with(&[("ItemSettings.yml", content), ("SpecialItemSystems.yml", "")]);
    let on = |release: &str| run(&folder, &format!("lint ItemSettings.yml --elitemobs {release}"));
    on("10.9").expect(1, "only in part: 1 unknown key, starting at ItemSettings.yml:2.");
    on("8.3.0").expect(0, "only in part: 2 unknown keys, starting at ItemSettings.yml:1.");
    assert!(!on("10.7.2").text().contains("Not checked"));
    let keys = &on("10.9 --format json").json()["unchecked_keys"];
    assert_eq!(*keys, serde_json::json!([{"file": "ItemSettings.yml", "line": 2}]));
}

#[test]
fn menus_recipes_and_texts() {
    for (path, content, wanted) in [
        ("menus/sell_menu.yml", "confirmSaleSlot: 19", &["error menu-slot-shared 1"][..]),
        ("menus/sell_menu.yml", "confirmSaleSlot: 27\ncancelButtonSlot: 35", &[]),
        ("menus/sell_menu.yml", "sellSlots: [19, 54]", &["error setting-out-of-range 1"]),
        ("menus/sell_menu.yml", "infoButton:\n  material: AIR", &["error setting-stops-start 2"]),
        ("menus/sell_menu.yml", "infoButton:\n  matrial: BOOK", &["error unknown-key 2"]),
        ("menus/sell_menu.yml", "cancelButton:\n  material: PLAYER_HEAD", &[]),
        ("menus/player_status_screen.yml", "statsMoneySlot: 4", &[]),
        ("PeaceBanner.yml", "recipeShape: [BB, BWB]", &["error setting-stops-start 1"]),
        ("PeaceBanner.yml", "craftable: false\nrecipeShape: [BB, BWB]", &[]),
        ("EconomySettings.yml", "materialWorth:\n  mace: 3", &["error unknown-name 2"]),
        ("SpecialItemSystems.yml", "newFundsMessage: '$pricex for $5 or $other'", &[]),
        ("Database.yml", "useMySQL: false\nmysqlPassword: 'a&ab'", &[]),
        (
            "Database.yml",
            "useMySQL: true\nmysqlPassword: 0123",
            &["error database-login-altered 2"],
        ),
    ] {
        assert_eq!(check(path, content, "10.7.2"), wanted, "{content}");
    }
}

#[test]
fn the_commands_of_an_elites_death_are_read() {
    let content = "commandsOnEliteMobDeath:\n- em loot give $players pebbel.yml\n";
    let found = check("MobCombatSettings.yml", content, "10.7.2");
    assert!(matches!(&found[..], [one] if one.ends_with(" 2")), "{found:?}");
}

#[test]
fn an_altered_password_is_never_shown() {
    let folder = server(&[("Database.yml", "useMySQL: true\nmysqlPassword: 'salt&apepper'\n")]);
    for arguments in ["lint", "lint --format json"] {
        let shown = run(folder.path(""), arguments).expect(1, "database-login-altered").text();
        assert!(!shown.contains("salt") && !shown.contains("pepper"), "{shown}");
    }
}

const OLD_SETTINGS: [(&str, &str); 6] = [
    ("ValidWorlds.yml", "# Ours\r\nValid worlds:\r\n  world: true\r\n  lobby: false\r\n"),
    ("CombatTag.yml", "Enable combat tag: true\nCombat tag message: Grounded\n"),
    ("MobCombatSettings.yml", "resistanceDamageMultiplier: 0.5\n"),
    ("config.yml", "setupDoneV4: true\n"),
    // These show a release before 10.0.
    ("enchantments/swift_sneak.yml", "maxLevelV2: 4\n"),
    ("enchantments/hunter.yml", "maxLevelV2: 4\n"),
];

#[test]
fn the_preview_lists_lost_settings_and_migrate_carries_them_over() {
    let folder = server(&OLD_SETTINGS);
    let preview = run(folder.path(""), "lint --elitemobs 10.9").text();
    for line in ["ValidWorlds.yml:2: `Valid worlds` (now `validWorlds`)", "MobCombatSettings.yml:1"]
    {
        assert!(preview.contains(line), "{preview}");
    }
    assert!(!preview.contains("Enable combat tag") && !preview.contains("setupDone"), "{preview}");

    run(folder.path(""), "migrate --write").expect(0, "resistanceDamageMultiplier");
    let worlds = "# Ours\r\nvalidWorlds:\r\n  world: true\r\n  lobby: false\r\n";
    assert_eq!(folder.read("ValidWorlds.yml"), worlds);
    assert_eq!(
        folder.read("CombatTag.yml"),
        "Enable combat tag: true\ncombatTagMessage: Grounded\n"
    );
    assert_eq!(folder.read("MobCombatSettings.yml"), OLD_SETTINGS[2].1);

    let fixed = server(&OLD_SETTINGS);
    run(fixed.path(""), &format!("lint {LISTED} --fix --notes"));
    assert_eq!(fixed.contents(), folder.contents());
}

#[test]
fn a_menu_keeps_old_keys_beside_the_new_ones() {
    let on = |content| check("menus/buy_or_sell_menu.yml", content, "10.7.2");
    assert_eq!(on("Shop name: A\nshopName: B\nBuy slot: 11\nbuySlot: 11"), [""; 0]);
    assert_eq!(on("Buy slot: 10\nbuySlot: 11"), ["warning retired-key 1"]);
    assert_eq!(on("Buy slot: 10\nbuySlot: 12"), [""; 0]);
}

#[test]
fn diff_knows_which_values_are_the_servers_own() {
    let folder = Folder::with(&[
        ("old/ItemSettings.yml", "doEliteMobsLoot: true\n"),
        ("new/ItemSettings.yml", "fixedItemDropWeight: 10\nflatDropRateV3: 0.5\n"),
        ("old/ValidWorlds.yml", "validWorlds:\n  world: true\n"),
        ("new/ValidWorlds.yml", "validWorlds:\n  world: true\n  end: true\n  lobby: false\n"),
        ("old/GamblingSettings.yml", "payouts:\n  coinFlip:\n    edgePayout: 5\n"),
        ("new/GamblingSettings.yml", "payouts:\n  coinFlip:\n    edgePayout: 7\n"),
    ]);
    let shown = run(folder.path(""), &format!("diff old new {LISTED}")).text();
    for changed in ["flatDropRateV3", "validWorlds.lobby", "payouts.coinFlip.edgePayout"] {
        assert!(shown.contains(changed), "{shown}");
    }
    for same in ["doEliteMobsLoot", "fixedItemDropWeight", "validWorlds.end", "defaults"] {
        assert!(!shown.contains(same), "{shown}");
    }
}

#[test]
fn a_schema_has_the_nested_keys() {
    let schema = run(".", "schema GamblingSettings.yml").json();
    let chance =
        &schema["properties"]["payouts"]["properties"]["blackjack"]["properties"]["normal"];
    assert!(text(&chance["description"]).contains("Default: 2."), "{chance}");
}
