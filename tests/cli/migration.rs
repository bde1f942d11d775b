//! `migrate`.

use serde_json::Value;

use crate::support::*;

#[test]
fn conversions_keep_every_other_byte_and_settle() {
    for (before, after) in [
        (
            "enchantments:\n- 'hunter,2' # x\n- LOUD_STRIKES,0\n- DRILLING,1\n- DRILLING,III\nname: a\n",
            "enchantments:\n- 'elitemobs:hunter,2' # x\n- elitemobs:drilling,3\nname: a\n",
        ),
        (
            "\u{FEFF}enchantments: # role\r\n- repair,3\r\nname: a\r\n",
            "\u{FEFF}enchantments: [] # role\r\nconsumable:\r\n  type: repair_scrap\r\n  tier: 3\r\nname: a\r\n",
        ),
        (
            "enchantments:\n  - LURE,1\n  - UNBIND,1",
            "enchantments:\n  - LURE,1\nconsumable:\n  type: unbind",
        ),
        (
            "enchantments:\n- UNBIND,1 # keep\n- LURE,1\n",
            "enchantments:\n# keep\n- LURE,1\nconsumable:\n  type: unbind\n",
        ),
        (
            "enchantments:\n- UNBIND,1 # keep\n",
            "enchantments: []\n# keep\nconsumable:\n  type: unbind\n",
        ),
        (
            "enchantments: ['LUCKY_SOURCE,1']\n",
            "enchantments: []\nconsumable:\n  type: lucky_ticket\n",
        ),
        (
            "{name: a, enchantments: ['LURE,1', 'UNBIND,1']}",
            "{name: a, consumable: {type: unbind}, enchantments: ['LURE,1']}",
        ),
        (
            "material: 'BOOK'\nenchantments:\n- ENCHANTED_SOURCE,1\n- LURE,1\n",
            "material: 'ENCHANTED_BOOK'\nenchantments:\n- LURE,1\n",
        ),
        (
            "enchantments:\n- LURE,1\n- ENCHANTED_SOURCE,1\n",
            "enchantments:\n- LURE,1\nmaterial: ENCHANTED_BOOK\n",
        ),
    ] {
        let folder = Folder::with(&[("a.yml", before)]);
        run(&folder, "migrate a.yml").expect(0, "+++ a.yml").expect(0, "server stopped");
        assert_eq!(folder.read("a.yml"), before);
        run(&folder, "migrate a.yml --write").expect(0, "Converted 1 of 1");
        assert_eq!(folder.read("a.yml"), after);
        run(&folder, "migrate a.yml --write").expect(0, "Nothing to convert");
    }
}

#[test]
fn every_case_that_loaded_loads_the_same_or_is_listed() {
    let folder = Folder::copy_of("testdata/cases/items", "customitems");
    let items = |version: &str| {
        list(&run(&folder, &format!("items --format json --elitemobs {version}")).json()["items"])
    };
    let before = items("10.7.2");
    let listed = list(&run(&folder, "migrate --write --format json").json()["needs_a_person"]);
    let mut compared = 0;
    for (old, new) in before.iter().zip(items("10.9")).filter(|(old, _)| old["status"] == "loads") {
        if listed.iter().all(|remark| remark["file"] != old["file"]) {
            compared += 1;
            assert_eq!(
                ["status", "name", "lore"].map(|key| &new[key]),
                ["status", "name", "lore"].map(|key| &old[key])
            );
            assert!(old["consumable"].is_null() || old["consumable"] == new["consumable"], "{new}");
            assert!(
                old["enchantments"]
                    .as_object()
                    .unwrap()
                    .iter()
                    .all(|(id, level)| new["enchantments"][id] == *level),
                "{new}"
            );
        }
    }
    assert!(compared >= 100, "only {compared} items were compared");
}

#[test]
fn it_lists_what_needs_a_person_and_what_else_the_upgrade_does() {
    let server = Folder::with(&[
        ("customitems/big.yml", "enchantments:\n- REPAIR,7\n"),
        ("customitems/both.yml", "enchantments:\n- UNBIND,1\n- LUCKY_SOURCE,1\n"),
        ("customitems/colon.yml", "enchantments:\n- SHARPNESS:3\n"),
        ("customitems/elite_scrap_tiny.yml", "name: Mine\nenchantments:\n- repair,1\n- HUNTER,0\n"),
        ("enchantments/mending.yml", "isEnabled: true\nmaxLevelV2: 1\n"),
        ("enchantments/damage_all.yml", "maxLevel: 100\nvalue: 13.0\n"),
        ("customarenas/pit.yml", "rawArenaReward:\n- level=10:filename=owl_charm.yml:wave=10\n"),
    ]);
    let report = run(&server, "migrate customitems --write --format json").json();
    let files = |key: &str| {
        list(&report[key]).iter().map(|own| file_name(own).to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(files("needs_a_person"), ["big.yml", "both.yml", "colon.yml"]);
    assert_eq!(
        [files("removed_entries"), files("resets"), files("dropped_loot")],
        [["elite_scrap_tiny.yml"], ["mending.yml"], ["pit.yml"]]
    );
    assert_eq!(report["must_delete"], Value::from(["enchantments/damage_all.yml"]));
    let scrap =
        run(&server, "items customitems/elite_scrap_tiny.yml --elitemobs 10.9 --format json")
            .json();
    assert_eq!([&scrap["items"][0]["status"], &scrap["items"][0]["name"]], ["loads", "Mine"]);
}

#[test]
fn remarks_point_at_the_file_as_it_is_when_the_run_ends() {
    let item = "enchantments:\n- UNBIND,1\nitemType: UNIQUE\ndropWeight: 5\n";
    let book = "material: BOOK\nenchantments:\n- LURE,1\n- ENCHANTED_SOURCE,1\ndropWeight: 5%\n";
    let server = Folder::with(&[("customitems/a.yml", item), ("customitems/b.yml", book)]);
    let lines = |flags: &str| {
        let summary = run(&server, &format!("migrate --format json {flags}")).json();
        ["stop_dropping", "needs_a_person"].map(|list| summary[list][0]["line"].clone())
    };
    assert_eq!(lines(""), [4, 5]);
    assert_eq!(lines("--write"), [5, 4]);
}

#[test]
fn lint_points_out_a_folder_that_is_migrated_but_not_yet_upgraded() {
    let server = Folder::with(&[
        ("enchantments/sharpness.yml", "maxLevelV2: 5\n"),
        ("customitems/unbind_scroll.yml", "enchantments:\n- UNBIND,1\n"),
        ("customitems/elite_scrap_tiny.yml", "enchantments:\n- REPAIR,1\n"),
        ("customitems/elite_lucky_ticket.yml", "enchantments:\n- LUCKY_SOURCE,1\n"),
    ]);
    let hints =
        |flags: &str| run(&server, &format!("lint {flags}")).text().contains("looks migrated");
    assert!(!hints(""));
    run(&server, "migrate --write");
    assert!(hints("") && !hints("--elitemobs 10.9"));
    run(&server, "lint --elitemobs 1.21.4").expect(2, "a version of Minecraft");
}

#[test]
fn remarks_follow_their_line_past_entries_that_go() {
    let entries = "- HUNTER,1\n- MULTICAST,1\n".repeat(3);
    for newline in ["\n", "\r\n", "\r"] {
        let item = format!("enchantments:\n{entries}").replace('\n', newline);
        let server = Folder::with(&[("customitems/a.yml", &item)]);
        let lines = |flags: &str| -> Value {
            let summary = run(&server, &format!("migrate --format json {flags}")).json();
            list(&summary["needs_a_person"]).iter().map(|remark| remark["line"].clone()).collect()
        };
        assert_eq!(lines(""), Value::from([3, 5, 7]));
        assert_eq!(lines("--write"), Value::from([2, 3, 5]));
    }
}

#[test]
fn a_level_that_the_old_server_misreads_is_converted_as_it_was_typed() {
    let folder = fault("migrate-loses-level");
    run(&folder, "migrate --write")
        .expect(0, "scrap.yml:3: `REPAIR, 3` becomes level 3")
        .expect(0, "pick.yml:3: `DRILLING,II` becomes level 2");
    assert!(folder.read("plugins/EliteMobs/customitems/scrap.yml").contains("tier: 3"));
    assert!(folder.read("plugins/EliteMobs/customitems/pick.yml").contains("elitemobs:drilling,2"));
}

#[test]
fn a_level_with_several_readings_is_left_for_a_person() {
    for entry in ["HUNTER,two", "HUNTER,2,3", "HUNTER,1.5", "REPAIR,3x", "REPAIR, 9"] {
        let item = format!("enchantments:\n- {entry}\n");
        let folder = Folder::with(&[("a.yml", &item)]);
        let result = run(&folder, "migrate a.yml --write --format json").json();
        assert_eq!(result["needs_a_person"][0]["line"], 2, "{entry}");
        assert_eq!(folder.read("a.yml"), item);
    }
}

#[test]
fn a_translation_that_the_new_release_does_not_read_is_named() {
    let folder = Folder::with(&[
        ("config.yml", "language: spanish.yml\n"),
        ("customitems/blade.yml", "material: IRON_SWORD\n"),
        ("translations/french.yml", "blade:\n  name: Lame\n"),
        ("translations/spanish.yml", "blade:\n  name: Hoja\n"),
    ]);
    let unread = || list(&run(&folder, "migrate --format json").json()["unread_translations"]);
    assert_eq!(unread(), ["translations/spanish.yml"]);
    folder.write("translations/spanish.csv", "key,en,es\n");
    assert!(unread().is_empty());
}
