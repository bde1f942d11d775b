//! Certain fixes never add an error or a warning to a server.
//!
//! The servers are small and full of mistakes whose fixes wake values in other files. The result is
//! loaded afresh from its bytes, so nothing here relies on the fixer's own check.

use std::collections::BTreeMap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::VERSIONS;
use crate::files::Memory;
use crate::lint::fix::{FixOptions, apply_fixes};
use crate::lint::{Identity, Levels, Linter, Severity};
use crate::server::{Options, Server, map_files};

/// A file takes at most one line of each row. `@` stands for the name of any boss.
type Lines = &'static [&'static [&'static str]];

const BOSS: Lines = &[
    &["name: &c&lWarden", "name: &cWarden", "name: Warden"],
    &["isEnabled: 'true'", "isEnabled: true", "isEnabled: false"],
    &["isRegionalBoss: 'true'", "isRegionalBoss: true"],
    &["spawnLocations: minecraft:overworld,1,2,3", "spawnLocations: world,1,2,3,0,0"],
    &["mountedEntity: @", "mountedEntity: @.yml"],
    &["phases: @.yml:0.5", "phases:\n- @.yml:0,5", "phases: gone.yml:0.5"],
    &["extends: @.yml", "extends: @"],
    &[
        "uniqueLootList: blade.yml:5",
        "uniqueLootList: blade.yml:25%",
        "uniqueLootList:\n- bow.yml:0.5",
    ],
    &["healthMultiplier: 2,5", "powers: attack_fire.yml"],
];
const ITEM: Lines = &[
    &["material: BOW", "material:BOW", "material: IRON_SWORD"],
    &["isEnabled: 'true'", "isEnabled: 'false'", "level: '3'"],
    &["itemType: UNIQUE"],
    &["dropWeight: 0,5", "lore: &7Old"],
    &["enchantments: POWER,4", "enchantments:\n- POWER: 9", "enchantments:\n- POWER,4"],
];
const ENCHANTMENT: Lines =
    &[&["isEnabled: 'true'", "isEnabled: 'false'", "isEnabled: true"], &["maxLevelV2: '3'"]];
const SETTINGS: Lines = &[&["challengeChance: 0,05", "challengeChance: '30'"]];
const FILES: [(&str, Lines); 8] = [
    ("custombosses/a.yml", BOSS),
    ("custombosses/b.yml", BOSS),
    ("custombosses/c.yml", BOSS),
    ("customitems/blade.yml", ITEM),
    ("customitems/bow.yml", ITEM),
    ("customitems/copy/bow.yml", ITEM),
    ("enchantments/power.yml", ENCHANTMENT),
    ("SpecialItemSystems.yml", SETTINGS),
];

fn any_server(dice: &mut Xoshiro256PlusPlus) -> BTreeMap<String, String> {
    let mut texts = BTreeMap::new();
    for (path, rows) in FILES {
        let mut text = String::new();
        for row in rows {
            if dice.random_bool(0.4) {
                let boss = ["a", "b", "c"].choose(dice).unwrap();
                text += &(row.choose(dice).unwrap().replace('@', boss) + "\n");
            }
        }
        texts.insert(path.to_owned(), text);
    }
    if dice.random_bool(0.5) {
        texts.insert("customitems/copy/bow.yml".to_owned(), texts["customitems/bow.yml"].clone());
    }
    texts
}

fn load(texts: &BTreeMap<String, String>, options: &Options) -> Server {
    let mut files = Memory::new("/server");
    for (path, text) in texts {
        files.add(path, text.as_str());
    }
    Server::load_here(&files, options)
}

/// How many findings of each identity are at least this grave.
fn counts(server: &Server, least: Severity) -> BTreeMap<Identity, usize> {
    let mut counts = BTreeMap::new();
    for finding in Linter::new(server, Levels::unchanged()).run() {
        if finding.severity >= least {
            *counts.entry(finding.identity(finding.file.place.inner.clone())).or_default() += 1;
        }
    }
    counts
}

/// Returns how many findings were fixed.
fn fix_and_compare(seed: u64) -> usize {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let options = Options::for_release(*VERSIONS.choose(&mut dice).unwrap());
    let mut texts = any_server(&mut dice);
    let before = load(&texts, &options);
    let linter = Linter::new(&before, Levels::unchanged());
    let mut fixes = 0;
    for fixed in apply_fixes(&linter, FixOptions::CERTAIN, |linter| linter.run()).files {
        texts.insert(fixed.after.place.inner.clone(), fixed.after.source.text().to_owned());
        fixes += fixed.rules.len();
    }
    let after = load(&texts, &options);
    for least in [Severity::Warning, Severity::Error] {
        let known = counts(&before, least);
        for (identity, count) in counts(&after, least) {
            assert!(
                known.get(&identity) >= Some(&count),
                "seed {seed}: {identity:?} in {texts:#?}"
            );
        }
    }
    fixes
}

#[test]
fn certain_fixes_never_add_an_error_or_a_warning_to_a_server() {
    let fixes: usize = map_files((0..300).collect(), fix_and_compare).into_iter().sum();
    assert!(fixes > 600, "only {fixes} fixes were made, so this shows little");
}

#[test]
fn edited_settings_give_the_findings_of_a_fresh_load() {
    const ITEM: &str = "material: BOW\nenchantments:\n- POWER,9\n- DRILLING,1\n\
        potionEffects:\n- SPEED,0,self,continuous\n";
    let mut changed = 0;
    for (path, text) in [
        ("config.yml", "language: spanish"),
        ("ItemSettings.yml", "useEliteEnchantments: false"),
        ("SpecialItemSystems.yml", "dropSpecialLoot: false"),
        ("enchantments/power.yml", "isEnabled: false"),
        ("enchantments/drilling.yml", "isEnabled: false"),
        ("potionEffects/speed.yml", "isEnabled: false"),
    ] {
        for options in VERSIONS.map(Options::for_release) {
            let [before, fresh] = ["", text].map(|text| {
                let texts = [("customitems/bow.yml", ITEM), (path, text)];
                load(&texts.map(|(path, text)| (path.into(), text.into())).into(), &options)
            });
            let edited = before.with_edited([&fresh.files[fresh.id_at(path).unwrap()]]);
            let [before, fresh, edited] = [before, fresh, edited].map(|server| {
                let item = server.item("bow.yml").unwrap().item;
                (format!("{item:?}"), counts(&server, Severity::Note))
            });
            assert_eq!(edited, fresh, "{path} on {:?}", options.version);
            changed += usize::from(before != fresh);
        }
    }
    assert!(changed > 6, "only {changed} edits changed anything, so this shows little");
}
