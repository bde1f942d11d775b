//! Each kind of fact has an input here or among the rules' examples, and a rule that reports it.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::*;
use crate::lint::rules;
use crate::server::Fact;

/// A new fact does not compile until it is listed.
macro_rules! facts {
    ($($variant:ident)*) => {
        const ALL: &[&str] = &[$(stringify!($variant)),*];

        fn name_of(fact: &Fact) -> &'static str {
            match fact {
                $(Fact::$variant { .. } => stringify!($variant)),*
            }
        }
    };
}

facts! {
    Unreadable Syntax InvalidUtf8 Overridden UnusedAnchor SwallowedLines CutByComment
    CurlyQuotes ColourShown NotRead SymbolicLink IllegalFileName Shadowed BuiltInNameInSubfolder
    Archived TooLargeToScan UnknownKey NoKnownKey RetiredKey KeyNotYetRead NotABoolean
    NotANumber NumberMisread OutOfRange TextConverted NotAList EntryDropped UnknownChoice
    UnknownMaterial LegacyMaterial NotAnItemMaterial BadDropWeight BadModelKey ClassLoot
    NeedsModelsPlugin ScriptedMagicWeapon OlderFormat NewerFormat Consumable Enchantment
    PotionEffect Content Setting Definition EnchantmentReset
}

/// The facts of a file without which it would get fewer findings.
fn reported(server: &Server, file: &Arc<File>) -> Vec<&'static str> {
    let linter = Linter::new(server, Levels::unchanged());
    let count_without = |name: &str| {
        let mut copy = file.with_source(file.source.clone(), &server.setup);
        let facts = file.facts.iter().filter(|fact| name_of(fact) != name);
        Arc::get_mut(&mut copy).unwrap().facts = facts.cloned().collect();
        linter.check(&copy).len()
    };
    let names = file.facts.iter().map(name_of);
    names.filter(|name| count_without(name) < count_without("")).collect()
}

#[test]
fn each_fact_is_reported_by_some_rule() {
    let oversized = format!("material: BOW\n#{}", "x".repeat(4 << 20));
    let [newer, older, _] = VERSIONS;
    let item = PATHS[0].as_str();
    let further = [
        ("customitems/unbind_scroll.yml", newer, oversized.as_str()),
        (item, newer, "material: BOW\nname: Bow #2"),
        (item, newer, "material: BOW\nname: yes\nlevel: 010"),
        (item, newer, "material: BOW\nlore:\n- Old\n  - Worn"),
        (item, newer, "material: BOW\nweaponType: WANDS\nscriptedItem: zap"),
        (item, older, "material: LEGACY_WOOD_SWORD"),
        (item, older, "material: PAPER\nconsumable:\n  type: unbind"),
    ];
    let further = further.map(|(path, version, text)| server(path, version, text.as_bytes()));
    let mut unreported = BTreeSet::from_iter(ALL);
    for server in rules::all().map(|rule| rule.example.server(true)).chain(further) {
        for name in server.files.iter().flat_map(|file| reported(&server, file)) {
            unreported.remove(&name);
        }
    }
    assert!(unreported.is_empty(), "{unreported:?}");
}
