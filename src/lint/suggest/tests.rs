use super::*;

#[test]
fn typos_are_found_among_many_names() {
    let names = Names::new((0..5000).map(|number| format!("river_{number}_blade.yml")));
    for written in ["rivr_2500_blade.yml", "river_2500_balde.yml", "River_2500_Blade"] {
        let meant = Suggestion { name: "river_2500_blade.yml".into(), is_only: true };
        assert_eq!(names.nearest(written), Some(meant));
    }
    assert_eq!(names.nearest("something_else.yml"), None);
}

#[test]
fn a_tie_is_no_fix_unless_one_name_is_preferred() {
    assert!(!nearest("blades", ["bladed", "blader"]).unwrap().is_only);
    let names = Names::preferring([("bladed".to_owned(), false), ("blader".to_owned(), true)]);
    assert_eq!(names.nearest("blades"), Some(Suggestion { name: "blader".into(), is_only: true }));
}

#[test]
fn a_file_is_meant_only_after_a_slip_of_the_finger() {
    for (written, name, is_meant) in [
        ("Reed_Knife.yml", "reed_knife.yml", true),
        ("reed knife", "reed_knife.yml", true),
        ("pack/reed_knife.yml.yml", "reed_knife.yml", true),
        ("reed_bow.yml", "reed_bow_.yml", true),
        ("reed_bwo.yml", "reed_bow.yml", true),
        ("attack_vaccuum.yml", "attack_vacuum.yml", true),
        ("iron_helmat.yml", "iron_helmet.yml", true),
        ("iron_swords.yml", "iron_sword.yml", true),
        ("a_sword.yml", "b_sword.yml", false),
        ("sword_a.yml", "sword.yml", false),
        ("swordA.yml", "swordB.yml", false),
        ("sword.yml", "sword_b.yml", false),
        ("boss_2.yml", "boss_3.yml", false),
        ("boss_12.yml", "boss_21.yml", false),
        ("boss.yml", "boss2.yml", false),
        ("relic_viii.yml", "relic_vii.yml", false),
        ("light_sword.yml", "night_sword.yml", false),
        ("ice_bow.yml", "ice_box.yml", false),
        ("frost_blade.yml", "frost_blaze.yml", false),
        ("dark_knight_axe.yml", "dark_knight_hoe.yml", false),
    ] {
        let is_only = nearest(written, [name]).is_some_and(|near| near.is_only);
        assert_eq!(is_only, is_meant, "{written} for {name}");
    }
}

#[test]
fn short_long_and_potion_names_are_known() {
    let names = Names::new([
        "REGENERATION",
        "RESISTANCE",
        "SPEED",
        "INSTANT_HEALTH",
        "JUMP_BOOST",
        "Cooldowns",
        "REDSTONE",
        "REDSTONE_ORE",
        "ICOSAHEDRON",
        "DIAMOND_CHESTPLATE",
        "GOLDEN_SWORD",
        "corner1",
    ]);
    for (written, name, is_only) in [
        ("REGEN", "REGENERATION", true),
        ("resist", "RESISTANCE", true),
        ("DIAMOND_CHEST", "DIAMOND_CHESTPLATE", true),
        ("Cooldown", "Cooldowns", true),
        ("ISOCAHEDRON", "ICOSAHEDRON", true),
        ("GOLD_SWORD", "GOLDEN_SWORD", true),
        ("SWIFTNESS", "SPEED", true),
        ("STRONG_HEALING", "INSTANT_HEALTH", true),
        ("INSTANT_HEAL", "INSTANT_HEALTH", true),
        ("leaping", "JUMP_BOOST", true),
        ("JUMP", "JUMP_BOOST", true),
        ("REDSTONE_DUST", "REDSTONE", false),
        ("corner3", "corner1", false),
    ] {
        assert_eq!(names.nearest(written), Some(Suggestion { name: name.into(), is_only }));
    }
    assert_eq!([names.nearest("RE"), names.nearest("HARMING")], [None, None]);
}
