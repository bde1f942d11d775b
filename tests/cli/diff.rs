//! What `diff` makes of two folders or zips.

mod completeness;
pub mod with_git;

use serde_json::Value;

use crate::packs::zipped;
use crate::support::*;

const BLADE: &str = "material: IRON_SWORD\nenchantments:\n- SHARPNESS,3\nitemType: UNIQUE\n";
const WARDEN: &str = "entityType: DROWNED\nlevel: 20\nuniqueLootList:\n- blade.yml:0.25\n";
const SETTINGS: &str = "luckyTicketMultiplier: 2.0\ncriticalFailureChanceV2: 0.01\n";
const SERVER: [(&str, &str); 3] = [
    ("customitems/blade.yml", BLADE),
    ("custombosses/warden.yml", WARDEN),
    ("SpecialItemSystems.yml", SETTINGS),
];

/// Each change as `kind file subject before after`.
fn briefly(changes: &Value) -> Vec<String> {
    let line = |change: &Value| {
        let [kind, subject] = ["kind", "subject"].map(|field| text(&change[field]));
        format!("{kind} {} {subject} {} {}", file_name(change), change["before"], change["after"])
    };
    list(changes).iter().map(line).collect()
}

/// The server as `old` and `new`, each with these files on top.
fn states(edits: &[(&str, &str, &str)]) -> Folder {
    let folder = Folder::with(&[]);
    for (path, old, new) in
        SERVER.iter().map(|&(path, text)| (path, text, text)).chain(edits.iter().copied())
    {
        for (side, text) in [("old", old), ("new", new)] {
            let path = format!("{side}/{path}");
            folder.write(&path, text);
            if text.is_empty() {
                std::fs::remove_file(folder.path(path)).unwrap();
            }
        }
    }
    folder
}

fn changes(folder: &Folder, arguments: &str) -> Vec<String> {
    briefly(&run(folder, &format!("diff --format json {arguments}")).json()["changes"])
}

fn changes_of(path: &str, old: &str, new: &str) -> Vec<String> {
    changes(&states(&[(path, old, new)]), "old new")
}

#[test]
fn an_item_that_stops_loading_comes_first_and_fails_the_run() {
    let broken = format!("{BLADE}consumable:\n  type: nonsense\n");
    let folder = states(&[("customitems/blade.yml", BLADE, &broken)]);
    let report = run(&folder, "diff old new --format json").expect(1, "").json();
    assert_eq!(
        briefly(&report["changes"]),
        [r#"item blade.yml status "loads" "rejected""#, "loot warden.yml blade.yml 0.25 null"]
    );
    let back = run(&folder, "diff new old --format json").expect(0, "").json();
    assert!(!list(&report["new_findings"]).is_empty());
    assert_eq!(back["fixed_findings"], report["new_findings"]);
    assert_eq!(
        report["new_findings"],
        Value::from(
            findings(&folder, "new")
                .into_iter()
                .filter(|found| found["severity"] != "note")
                .collect::<Vec<_>>()
        )
    );
}

#[test]
fn an_old_error_neither_shows_nor_fails_the_run_when_it_moves() {
    let folder = states(&[
        ("customitems/axe.yml", "material: NOTHING\n", ""),
        ("customitems/tools/axe.yml", "", "# An axe\nmaterial: 'NOTHING'\n"),
    ]);
    run(&folder, "diff old new").expect(0, "Compared 4 files: no change in the game.");
}

#[test]
fn enchantments_weight_and_values_of_an_item() {
    let stronger = BLADE.replace(",3", ",5") + "soulbound: false\n";
    let found = changes_of("customitems/blade.yml", BLADE, &stronger);
    assert_eq!(found[0], "item blade.yml minecraft:sharpness 3 5");
    assert!(found[1].starts_with("item blade.yml weight"), "{found:?}");
    assert_eq!(found[2..], ["item blade.yml soulbound true false"]);
}

#[test]
fn a_changed_value_shows_in_every_kind_of_content() {
    let script = |amount| {
        format!(
            "eliteScript:\n  Bite:\n    Events:\n    - EliteMobSpawnEvent\n    Actions:\n    - action: DAMAGE\n      amount: {amount}\n"
        )
    };
    for (path, old, new, change) in [
        ("custombosses", "level: 5", "level: 5\nhealthMultiplier: 4", "healthMultiplier 1 4"),
        ("custombosses", "name: '007'", "name: '7'", r#"name "007" "7""#),
        ("custombosses", "damageMultiplier: 2", "damageMultiplier: '2'", "damageMultiplier 2 0"),
        (
            "custombosses",
            "uniqueLootList:\n- filename=blade.yml:itemlevel=5",
            "uniqueLootList:\n- filename=blade.yml:itemlevel=9",
            "uniqueLootList[blade.yml].itemlevel 5 9",
        ),
        ("powers", &script(2), &script(20), "eliteScript.Bite.Actions[1].amount 2 20"),
        ("customquests", "questLevel: 5", "questLevel: 50", "questLevel 5 50"),
        ("npcs", "name: Ada", "name: Ada\ncanTalk: false", "canTalk true false"),
        ("customarenas", "waveCount: 5", "waveCount: 6", "waveCount 5 6"),
        ("customtreasurechests", "restockTimer: 5", "restockTimer: 60", "restockTimer 5 60"),
        ("customevents", "weight: 5", "weight: 0.5", "weight 5 0.5"),
        ("customspawns", "lowestYLevel: 5", "lowestYLevel: -5", "lowestYLevel 5 -5"),
        ("wormholes", "coinCost: 5", "coinCost: 500", "coinCost 5 500"),
        ("content_packages", "maxPlayerCount: 2", "name: ''", "maxPlayerCount 2 5"),
    ] {
        assert_eq!(
            changes_of(&format!("{path}/a.yml"), old, new),
            [format!("setting a.yml {change}")]
        );
    }
}

#[test]
fn a_value_in_a_section_shows_as_written_although_it_is_the_default() {
    let power =
        |rest: &str| format!("eliteScript:\n  A:\n    Actions:\n    - {{action: HEAL{rest}}}\n");
    for (old, new, wanted) in [
        (
            ", particles: [{particle: ASH}]",
            ", particles: [{particle: FLAME}]",
            r#"particles[1].particle "ASH" "FLAME""#,
        ),
        (
            ", Target: {targetType: SELF}",
            ", Target: {targetType: ALL_PLAYERS}",
            r#"Target.targetType "SELF" "ALL_PLAYERS""#,
        ),
        (", wait: 5", ", wait: 0, amount: 1", "wait 5 0"),
        (", wait: 5", "", "wait 5 null"),
        ("", ", particles: [{particle: FLAME}]", r#"particles null [{"particle":"FLAME"}]"#),
    ] {
        let wanted = format!("setting p.yml eliteScript.A.Actions[1].{wanted}");
        assert_eq!(changes_of("powers/p.yml", &power(old), &power(new)), [wanted]);
    }
    let defaults = power(", wait: 0, Target: {targetType: SELF, range: 20}");
    assert_eq!(changes_of("powers/p.yml", &power(""), &defaults), [""; 0]);
}

#[test]
fn a_line_added_to_an_enchantment_is_compared_with_its_shipped_value() {
    for (name, line, wanted) in [
        (
            "flamethrower",
            "maxEnchantmentLevel: 2",
            &["setting flamethrower.yml maxEnchantmentLevel 1 2"][..],
        ),
        ("flamethrower", "maxEnchantmentLevel: 1", &[]),
        (
            "mending",
            "isEnabled: true",
            &[
                r#"item enchanted_book_mending.yml weight {"min":1,"max":1} {"min":2,"max":2}"#,
                "setting mending.yml isEnabled false true",
            ],
        ),
    ] {
        let (path, new) = (format!("enchantments/{name}.yml"), format!("maxLevelV2: 1\n{line}\n"));
        let folder = states(&[(&path, "maxLevelV2: 1\n", &new)]);
        let report = run(&folder, "diff old new --elitemobs 10.7.2 --format json").json();
        assert_eq!(briefly(&report["changes"]), wanted);
        assert_eq!(briefly(&report["possible_defaults"]), [""; 0]);
    }
}

#[test]
fn what_the_server_rewrites_is_no_change() {
    for (path, old, new) in [
        (
            "customitems/a.yml",
            "level: 03",
            "isEnabled: true\nmaterial: WOODEN_SWORD\nname: Default name\nlore: []\nenchantments: []\npotionEffects: []\nlevel: 3",
        ),
        (
            "custombosses/a.yml",
            "entityType: husk\nlevel: 5",
            "isEnabled: true\r\nname: Default Name\r\nlevel: '5'\r\nentityType: HUSK\r\npowers: []\r\n",
        ),
        (
            "custombosses/a.yml",
            "spawnLocations:\n- world,1,64,3",
            "spawnLocations:\n- world,1.0,64.0,3.0,0.0,0.0:1609388165967",
        ),
        (
            "custombosses/a.yml",
            "powers:\n- summonable:summonType=ONCE:filename=warden.yml",
            "powers:\n- filename: warden.yml\n  summonType: ONCE",
        ),
        (
            "custombosses/a.yml",
            "uniqueLootList:\n- blade.yml:0.5",
            "uniqueLootList:\n- filename: blade.yml\n  chance: 0.5",
        ),
        ("customtreasurechests/a.yml", "restockTime: 0", "restockTime: 1700000000"),
        (
            "SpecialItemSystems.yml",
            "",
            "challengeChance: 0.3\nnewFundsMessage: You have $currentAmount",
        ),
        ("custombosses/debt_collector.yml", "", "entityType: ZOMBIE\nuniqueLootList:\n- DIAMOND:1"),
    ] {
        assert_eq!(changes_of(path, old, new), [""; 0], "{new}");
    }
}

#[test]
fn an_heir_changes_with_the_loot_of_its_parent() {
    let heir = "extends: warden\n";
    let folder = states(&[
        ("custombosses/warden.yml", WARDEN, &WARDEN.replace("0.25", "0.025")),
        ("custombosses/heir.yml", heir, &format!("{heir}level: 20\n")),
    ]);
    assert_eq!(
        changes(&folder, "old new"),
        ["loot warden.yml blade.yml 0.25 0.025", "loot heir.yml blade.yml 0.25 0.025"]
    );
}

#[test]
fn a_value_that_heirs_share_is_not_repeated_for_each() {
    let parent = |word: &str| format!("deathMessages:\n{}", format!("- {word}\n").repeat(21));
    let folder = states(&[
        ("custombosses/base.yml", &parent("Ah"), &parent("Oh")),
        ("custombosses/heir.yml", "extends: base\n", "extends: base\nlevel: 2\n"),
        ("custombosses/late.yml", "level: 2\n", "extends: base\nlevel: 2\n"),
    ]);
    let mut found = changes(&folder, "old new");
    found.retain(|change| change.contains(" deathMessages "));
    assert_eq!(found.len(), 2, "{found:?}");
    assert!(found[0].starts_with(r#"setting base.yml deathMessages ["Ah","#), "{found:?}");
    assert_eq!(found[1], r#"setting late.yml deathMessages null "as in custombosses/base.yml""#);
}

#[test]
fn odds_are_those_of_plan_on_the_same_release() {
    let folder = states(&[("SpecialItemSystems.yml", SETTINGS, &SETTINGS.replace("0.01", "0.1"))]);
    let survival = |release: &str| {
        let report =
            run(&folder, &format!("diff old new --format json --elitemobs {release}")).json();
        let planned = |side: &str| {
            let arguments = format!(
                "plan --from 0 --to 20 --format json --server {side} --elitemobs {release}"
            );
            run(&folder, &arguments).json()["survival"].clone()
        };
        let first = &report["changes"][0];
        assert_eq!([&first["kind"], &first["subject"]], ["odds", "survival"]);
        assert_eq!([&first["before"], &first["after"]], [&planned("old"), &planned("new")]);
        first["after"].clone()
    };
    assert_ne!(survival("10.9"), survival("9.6.3"));
}

#[test]
fn a_pack_lies_over_a_server_and_any_other_zip_is_a_state_of_its_own() {
    let folder = states(&[]);
    let rarer = WARDEN.replace("0.25", "0.1");
    let rarer = ("custombosses/warden.yml", &*rarer);
    let change = ["loot warden.yml blade.yml 0.25 0.1"];
    folder.write("pack.zip", zipped(&[rarer]));
    assert_eq!(changes(&folder, "old pack.zip"), change);
    run(&folder, "diff old pack.zip --strict").expect(0, "once pack.zip is imported");

    let backup = [SERVER[0], rarer, SERVER[2]]
        .map(|(path, text)| (format!("plugins/EliteMobs/{path}"), text));
    folder.write("backup.zip", zipped(&backup.each_ref().map(|(path, text)| (&**path, *text))));
    assert_eq!(changes(&folder, "old backup.zip"), change);
    assert_eq!(changes(&folder, "backup.zip old"), ["loot warden.yml blade.yml 0.1 0.25"]);

    std::fs::remove_file(folder.path("old/SpecialItemSystems.yml")).unwrap();
    folder.write("old/powers/gnaw.lua", "return {}\r\n");
    folder.write("old/npcs/ada.yml", "name: Ada");
    folder.write("v2.zip", zipped(&[SERVER[0], SERVER[1], ("powers/gnaw.lua", "return {}\n")]));
    assert_eq!(changes(&folder, "old v2.zip"), [r#"file ada.yml status "loads" null"#]);
}

#[test]
fn markdown_fits_a_comment_and_keeps_text_as_text() {
    let folder =
        states(&[("npcs/ada.yml", "name: Ada", "name: '@all | <b>[x](https://a.example) #1'")]);
    let markdown = run(&folder, "diff old new --format markdown").stdout;
    for live in ["@all", " | <b>", "[x](", "https://", " #1"] {
        assert!(!markdown.contains(live), "{markdown}");
    }
    for number in 0..700 {
        let name = |letter: &str| {
            format!("name: {}\nmaterial: NOTHING_{letter}{number}", letter.repeat(110))
        };
        folder.write(format!("old/customitems/{number}.yml"), name("a"));
        folder.write(format!("new/customitems/{number}.yml"), name("b"));
    }
    let markdown = run(&folder, "diff old new --format markdown").stdout;
    assert!(
        markdown.len() < 65_536
            && markdown.contains(" more; ")
            && markdown.contains("New findings")
    );
}

#[test]
fn bad_arguments_name_the_cause() {
    let folder = states(&[]);
    folder.write("bad.zip", "<html>");
    run(&folder, "diff old").expect(2, "name two folders");
    run(&folder, "diff old missing").expect(2, "no such file or folder");
    run(&folder, "diff old bad.zip").expect(2, "damaged, or not a zip");
    run(&folder, "diff old new --base HEAD").expect(2, "name only one path");
}

#[test]
fn every_settings_file_is_compared() {
    for (path, key) in [
        ("MobCombatSettings.yml", "doNaturalEliteMobSpawning"),
        ("EconomySettings.yml", "enableEconomy"),
    ] {
        let changed = changes_of(path, &format!("{key}: true\n"), &format!("{key}: false\n"));
        assert_eq!(changed, [format!("setting {path} {key} true false")]);
    }
}

#[test]
fn what_the_server_writes_again_is_no_certain_change() {
    let line = "customObjectives:\n- FETCH_ITEM:filename=blade.yml:amount=3\n";
    let section = "customObjectives:\n  Objective1: {objectiveType: FETCH_ITEM, filename: blade.yml, amount: '3'}\n";
    let folder = states(&[
        ("customquests/q.yml", line, section),
        ("customitems/goblin_poker.yml", "material: TRIDENT\nsoulbound: true\n", ""),
        ("custombosses/test_boss.yml", "entityType: ZOMBIE\n", ""),
    ]);
    assert_eq!(changes(&folder, "old new --elitemobs 9.6.3"), [""; 0]);
    run(&folder, "diff old new --elitemobs 9.6.3").expect(0, "no certain change");
}

#[test]
fn two_packs_are_judged_on_one_release() {
    let older = "material: BOW\nenchantments:\n- LIGHTNING,1\n";
    let folder = Folder::with(&[
        ("a/customitems/s.yml", older),
        ("b/customitems/s.yml", older),
        ("b/customitems/t.yml", "material: PAPER\nconsumable:\n  type: unbind\n"),
    ]);
    assert_eq!(changes(&folder, "a b"), ["item t.yml status null \"loads\""]);
}
