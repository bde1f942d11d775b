//! The plugin's recorded verdicts on item files.

use std::collections::{BTreeSet, HashMap};

use base64::Engine;
use serde_json::{Value, json};

use crate::support::*;

fn items_by_path(folder: impl AsRef<std::path::Path>, version: &str) -> HashMap<String, Value> {
    let items =
        list(&run(folder, &format!("items . --elitemobs {version} --format json")).json()["items"]);
    items.into_iter().map(|item| (text(&item["file"]).to_owned(), item)).collect()
}

/// A value as the tables write it.
fn cell(value: &Value) -> String {
    match value {
        Value::Null => "-".to_owned(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

fn joined(parts: impl IntoIterator<Item = String>) -> String {
    Some(parts.into_iter().collect::<Vec<_>>().join(" "))
        .filter(|own| !own.is_empty())
        .unwrap_or("-".to_owned())
}

fn levels(item: &Value) -> Vec<String> {
    let mut levels: Vec<String> = item["enchantments"]
        .as_object()
        .unwrap()
        .iter()
        .map(|(id, level)| format!("{id}={level}"))
        .collect();
    levels.sort();
    levels
}

fn effects(item: &Value) -> String {
    joined(list(&item["potion_effects"]).iter().map(|effect| text(effect).to_lowercase()))
}

#[track_caller]
fn assert_verdict(item: &Value, row: &HashMap<String, String>) {
    let actual = [
        &item["status"],
        &item["material"],
        &item["consumable"]["type"],
        &item["consumable"]["tier"],
    ]
    .map(cell);
    let expected = ["status", "material", "consumable_type", "consumable_tier"]
        .map(|column| row[column].clone());
    let compared = if row["status"] == "startup_aborted" { 1 } else { 4 };
    assert_eq!(actual[..compared], expected[..compared], "{}", row["file"]);
}

#[test]
fn every_verdict_for_10_9() {
    let items = items_by_path("testdata/cases/items", "10.9");
    let rows = table("items-10.9.tsv");
    assert_eq!((rows.len(), items.len()), (219, 219));
    rows.iter().for_each(|row| assert_verdict(&items[&row["file"]], row));
    for row in table("items-10.9-detail.tsv").iter().filter(|row| row["stage"] == "-") {
        let item = &items[&row["file"]];
        let texts =
            ["name", "lore"].map(|column| serde_json::from_str::<Value>(&row[column]).unwrap());
        assert_eq!([&item["name"], &item["lore"]], texts.each_ref(), "{}", row["file"]);
        for column in ["level", "soulbound", "item_type", "scalability"] {
            assert_eq!(cell(&item[column]), row[column], "{column} of {}", row["file"]);
        }
        assert_eq!(
            [joined(levels(item)), effects(item)],
            [&*row["enchantments"], &row["potion_effects"]],
            "{}",
            row["file"]
        );
    }
}

#[test]
fn every_verdict_for_10_7_2() {
    let items = items_by_path("testdata/cases/items", "10.7.2");
    let rows = table("items-10.7.2.tsv");
    assert_eq!(rows.len(), 219);
    for row in rows {
        let item = &items[&row["file"]];
        let columns = ["status", "item_exists", "material"];
        assert_eq!(
            columns.map(|column| cell(&item[column])),
            columns.map(|column| row[column].clone()),
            "{}",
            row["file"]
        );
        if row["item_exists"] == "true" {
            // The table has markers among the enchantments, and bare custom names.
            let marker = match text(&item["consumable"]["type"]) {
                "unbind" => Some("unbind=1".to_owned()),
                "lucky_ticket" => Some("lucky_source=1".to_owned()),
                "repair_scrap" => Some(format!("repair={}", item["consumable"]["tier"])),
                _ => (item["is_book"] == true).then(|| "enchanted_source=1".to_owned()),
            };
            let all: BTreeSet<String> = levels(item)
                .iter()
                .map(|own| own.replace("elitemobs:", ""))
                .chain(marker)
                .collect();
            assert_eq!(
                [joined(all), effects(item)],
                [&*row["enchantments"], &row["potion_effects"]],
                "{}",
                row["file"]
            );
        }
    }
}

#[test]
fn every_verdict_on_folders() {
    let rows = table("item-folders.tsv");
    assert_eq!(rows.len(), 31);
    for row in rows {
        let (folder, file) = row["file"].split_once('/').unwrap();
        let folder = format!("testdata/cases/item-folders/{folder}");
        assert_verdict(&items_by_path(&folder, "10.9")[file], &row);
        if row["status"] != "loads" {
            let found = findings(&folder, ". --elitemobs 10.9");
            let explains = |own: &Value| {
                own["file"] == file || text(&own["effect"]).contains("does not start")
            };
            assert!(found.iter().any(explains), "{}", row["file"]);
        }
    }
}

/// The files with an error or a warning.
fn reported(folder: impl AsRef<std::path::Path>, version: &str) -> BTreeSet<String> {
    let found = findings(folder, &format!(". --elitemobs {version}"));
    found
        .iter()
        .filter(|own| own["severity"] != "note")
        .map(|own| text(&own["file"]).to_owned())
        .collect()
}

#[test]
fn every_damaged_file_gets_its_verdict_and_a_reason() {
    let folder = Folder::with(&[]);
    let content = std::fs::read_to_string("testdata/cases/damaged-items.jsonl").unwrap();
    let cases: Vec<Value> =
        content.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(cases.len(), 2000);
    for case in &cases {
        folder.write(
            text(&case["file"]),
            base64::prelude::BASE64_STANDARD.decode(text(&case["base64"])).unwrap(),
        );
    }
    let (items, reported) = (items_by_path(&folder, "10.9"), reported(&folder, "10.9"));
    for case in &cases {
        let file = text(&case["file"]);
        for (key, expected) in case.as_object().unwrap().iter().filter(|(key, _)| *key != "base64")
        {
            assert_eq!(
                &items[file][key],
                expected,
                "{key} of {file}: {:?}",
                String::from_utf8_lossy(&std::fs::read(folder.path(file)).unwrap())
            );
        }
        assert!(case["status"] == "loads" || reported.contains(file), "{file} has no finding");
    }
}

#[test]
fn whatever_is_rejected_or_loses_something_gets_a_finding() {
    /// Cases that load without a warning from the plugin, yet lose what was written.
    const SILENT_LOSSES: &str = "consumable_by_name_only consumable_children_not_indented consumable_dotted_type_null \
        consumable_twice enchant_custom_space_after_colon enchant_dash_without_space enchant_mapping \
        enchant_native_colon_space enchant_native_duplicate enchant_plain_book_material level_decimal \
        level_leading_zero level_quoted lore_mixed_entries lore_scalar material_key_capitalised name_boolean_word \
        soulbound_quoted_true yaml_curly_quotes yaml_duplicate_key_null_last yaml_duplicate_material yaml_empty_file \
        yaml_hash_in_plain_name yaml_nested_under_item_name yaml_non_breaking_space_indent \
        yaml_unquoted_colour_in_lore yaml_unquoted_colour_one_word yaml_unquoted_colour_several_words \
        yaml_unquoted_hash_colour";
    let newer = reported("testdata/cases/items", "10.9");
    for (row, detail) in table("items-10.9.tsv").iter().zip(table("items-10.9-detail.tsv")) {
        let file = &row["file"];
        let is_silent_loss = SILENT_LOSSES.split(' ').any(|stem| format!("{stem}.yml") == *file);
        let is_faulty = row["status"] != "disabled"
            && (row["status"] != "loads" || detail["warning_lines"] != "0" || is_silent_loss);
        // The sound enchantment cases are scalable books, which lose half their levels.
        if is_faulty || !(file.starts_with("enchant_") || row["status"] == "disabled") {
            assert_eq!(newer.contains(file), is_faulty, "{file}");
        }
    }
    let older = reported("testdata/cases/items", "10.7.2");
    for row in table("items-10.7.2.tsv")
        .iter()
        .filter(|row| ["rejected", "unparseable"].contains(&&*row["status"]))
    {
        assert!(older.contains(&row["file"]), "{}", row["file"]);
    }
    let syntax = reported("testdata/cases/yaml", "10.9");
    assert!(
        table("yaml.tsv")
            .iter()
            .all(|row| row["status"] == "parses" || syntax.contains(&row["file"]))
    );
}

#[test]
fn a_finding_has_the_promised_fields() {
    let output = run("testdata/example", "lint ./customitems/festival_ticket.yml --format json");
    let (report, code) = (output.json(), output.code);
    assert_eq!((code, &report["elitemobs"], &report["files"]), (1, &json!("10.9"), &json!(1)));
    let expected = json!({
        "rule": "consumable-tier-not-allowed", "severity": "error", "file": "customitems/festival_ticket.yml",
        "line": 6, "column": 3, "end_line": 6, "end_column": 10,
        "message": "a lucky ticket cannot have a tier", "effect": "The server disables this item.",
        "help": "Only repair_scrap has a tier (1 to 5).",
    });
    expected
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(key, value)| assert_eq!(&report["findings"][0][key], value));
}

#[test]
fn names_depend_on_the_minecraft_version() {
    let folder = Folder::with(&[
        ("a.yml", "material: IRON_SPEAR\n"),
        ("b.yml", "material: CHAIN\nenchantments:\n- LUNGE,1\n"),
        ("c.yml", "material: NOT_YET\n"),
    ]);
    let verdicts = |version: &str| {
        let items = list(
            &run(&folder, &format!("items --minecraft {version} --format json")).json()["items"],
        );
        items
            .iter()
            .map(|item| format!("{} {}", text(&item["status"]), text(&item["material"])))
            .collect::<Vec<_>>()
    };
    assert_eq!(verdicts("1.21.4")[..2], ["rejected WOODEN_SWORD", "loads CHAIN"]);
    assert_eq!(verdicts("26.1")[..2], ["loads IRON_SPEAR", "loads IRON_CHAIN"]);
    assert_eq!(folder.lint("b.yml --minecraft 1.21.4"), ["b.yml:3 error unknown-enchantment"]);
    assert_eq!(folder.lint("--minecraft 26.3"), ["c.yml:1 warning unknown-material"]);
}
