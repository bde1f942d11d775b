//! The schemas for editors, against the linter.

use std::path::Path;

use jsonschema::Validator;
use serde_json::Value;

use crate::support::*;

fn schema(arguments: &str) -> Value {
    run(Folder::with(&[]), &format!("schema {arguments}")).json()
}

fn validator(arguments: &str) -> Validator {
    jsonschema::validator_for(&schema(arguments)).unwrap()
}

fn accepts(validator: &Validator, yaml: &str) -> bool {
    validator.is_valid(&serde_yaml::from_str::<Value>(yaml).unwrap())
}

#[track_caller]
fn assert_judges(arguments: &str, valid: &[&str], invalid: &[&str]) {
    let validator = validator(arguments);
    valid.iter().for_each(|yaml| assert!(accepts(&validator, yaml), "{yaml}"));
    invalid.iter().for_each(|yaml| assert!(!accepts(&validator, yaml), "{yaml}"));
}

fn stored(path: &str) -> String {
    std::fs::read_to_string(Path::new("testdata").join(path)).unwrap()
}

#[test]
fn items_and_their_mistakes() {
    let valid = [
        "example/customitems/harbor_blade.yml",
        "cases/mistakes/clean-but-odd/customitems/river pack/Reed_Trident.yml",
        "cases/items/enchant_old_repair_scrap.yml",
        "cases/items/scrap_tier_3.yml",
        "cases/items/potion_all_forms.yml",
        "cases/items/enabled_no.yml",
    ]
    .map(stored);
    let invalid = [
        "material: SWROD",
        "nmae: a",
        "lore: one line",
        "itemType: rare",
        "enchantments: ['SHARPNESS, 5']",
        "consumable: {type: unbind, tier: 1}",
        "consumable: {type: Repair_Scrap}",
        "consumable: {type: repair_scrap, tier: 6}",
        "consumable: {tier: 1}",
    ];
    assert_judges("item", &valid.each_ref().map(String::as_str), &invalid);
}

#[test]
fn a_release_and_the_configuration_narrow_and_widen_it() {
    let (older, newer) = ("enchantments: ['REPAIR,1']", "consumable: {type: unbind}");
    assert_judges(
        "item --elitemobs 10.7.2 --minecraft 1.20.4",
        &[older],
        &[newer, "material: MACE"],
    );
    let config = "elitemobs: 10.9\nextra-materials: [ruby]\nextra-enchantments: [glow]\n";
    let schema = run(Folder::with(&[(".em-items.yml", config)]), "schema customitems").json();
    let validator = jsonschema::validator_for(&schema).unwrap();
    let verdicts = [older, newer, "{material: Ruby, enchantments: ['GLOW,1']}"]
        .map(|yaml| accepts(&validator, yaml));
    assert_eq!(verdicts, [false, true, true]);
}

#[test]
fn settings_and_the_configuration() {
    assert_judges(
        "settings",
        &[&stored("example/SpecialItemSystems.yml")],
        &["challengeChance: 30"],
    );
    let nested = "retiredScrapCoinValue: {tiny: a}";
    assert_judges("item-settings --elitemobs next", &["anyOtherKey: 1"], &[nested]);
    let invalid = [
        "rules: {nope: off}",
        "rules: {unknown-key: loud}",
        "ignore: {a: nope}",
        "ignore: {a: [nope]}",
    ];
    assert_judges("config", &[&stored("stored/v1/.em-items.yml"), "exclude: old"], &invalid);
}

#[test]
fn scripts_to_any_depth() {
    let script = |action: &str| format!("eliteScript: {{Roar: {{Actions: [{action}]}}}}");
    let valid = [
        "{action: PUSH, target: {TARGETTYPE: SELF}, wait: 10~30}",
        "{action: PUSH, Target: SELF}",
        "{action: PUSH, targetType: NEARBY_PLAYERS, range: '5'}",
    ];
    let invalid = [
        "{action: push}",
        "{action: PUSH, wiat: 1}",
        "{action: PUSH, WAIT: soon}",
        "{Target: {relativeOffset: {SourceTarget: {targetType: ME}}}}",
    ];
    let (valid, invalid) = (valid.map(script), invalid.map(script));
    assert_judges(
        "power",
        &valid.each_ref().map(String::as_str),
        &invalid.each_ref().map(String::as_str),
    );
    assert_judges(
        "quest",
        &[
            "customObjectives: {a: {objectiveType: DIALOG}}",
            "customObjectives: ['DIALOG:filename=a.yml']",
        ],
        &[
            "customObjectives: {a: {objectiveType: dialog}}",
            "customObjectives: {a: {Filename: a.yml}}",
        ],
    );
}
