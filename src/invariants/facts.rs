//! Each kind of fact has an input here or among the rules' examples, and a rule that reports it.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::*;
use crate::lint::rules;
use crate::server::Fact;
use crate::server::content::Fault;

/// A new fact or fault does not compile until it is listed.
macro_rules! facts {
    ($($fact:ident)* ; $($fault:ident)*) => {
        const ALL: &[&str] = &[$(stringify!($fact),)* $(concat!("Fault::", stringify!($fault)),)*];

        fn name_of(fact: &Fact) -> &'static str {
            match fact {
                $(Fact::$fact { .. } => stringify!($fact),)*
                $(Fact::Content(Fault::$fault { .. }) => concat!("Fault::", stringify!($fault)),)*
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
    PotionEffect Setting Definition EnchantmentReset
    ;
    Malformed UnknownName RenamedAway NoBossCreature ParticleNeedsData TrailsCut Location
    NotASection UnknownField Absent ConditionsMisspelt BesideTarget OldSummon ExtendsIgnored
    ObjectivesErased MessageCut ClearPercentage Command
    ParticleMisplaced RangeWidened UnknownBlock BadCoinMultiplier
    RepeatedField OnlyPoint RepeatedPoint NegativeModifier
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
    let (boss, arena) = ("custombosses/warden.yml", "customarenas/pit.yml");
    let action = |rest: &str| format!("eliteScript:\n  Hit:\n    Actions:\n    - {rest}");
    let misspelt_conditions = action("{action: DAMAGE, conditions: {isAlive: true}}");
    let beside_target = action("{action: DAMAGE, Target: {targetType: SELF}, range: 5}");
    let odd_values = action("{action: SPAWN_PARTICLE, particles: [{particle: WITCH, x: 0~0.5}]}");
    let further = [
        (boss, older, odd_values.as_str()),
        (boss, older, "damageModifiers: ['material:BOW,multiplier:-1']"),
        (boss, older, "powers: ['bonus_coins.yml:x']\nonSpawnBlockStates: ['0,0,0/stome']"),
        ("customitems/unbind_scroll.yml", newer, oversized.as_str()),
        (item, newer, "material: BOW\nname: Bow #2"),
        (item, newer, "material: BOW\nname: yes\nlevel: 010"),
        (item, newer, "material: BOW\nlore:\n- Old\n  - Worn"),
        (item, newer, "material: BOW\nweaponType: WANDS\nscriptedItem: zap"),
        (item, older, "material: LEGACY_WOOD_SWORD"),
        (item, older, "material: PAPER\nconsumable:\n  type: unbind"),
        (boss, older, "extends: base.yml\nentityType: ZOMBI\nhelmet: GOLD_BLOCK"),
        (
            boss,
            older,
            "trails: [LAVA, FLAME]\npatrol: 1\neliteScript: 1\npowers:\n- difficultyID: [1]",
        ),
        (boss, older, misspelt_conditions.as_str()),
        (boss, older, beside_target.as_str()),
        (arena, newer, "bossList: ['wave=1:wave=1:spawnPoint=a:boss=test_boss.yml']"),
        (boss, newer, "patrol: {nodes: ['0,0,0']}"),
        (boss, newer, "patrol: {nodes: ['0,0,0', '0,0,0']}"),
        (arena, older, "arenaMessages:\n- wave=1:message=Next:one\n- wafe=1:message=Go"),
        ("customquests/rats.yml", newer, "customObjectives:\n- objectiveType: DIALOG"),
        ("content_packages/mine.yml", newer, "dungeonObjectives:\n- clearpercentage=0.5"),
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
