//! Faults in files that the plugin writes itself. They are notes, so that a fresh install passes.

use super::kinds::Kind;

const CHRISTMAS_QUEST: &str = "xmas_quest_0.yml";
const CHRISTMAS_ITEMS: [&str; 10] = [
    "xmas_treat.yml",
    "xmas_treat_v2.yml",
    "xmas_and_gold.yml",
    "xmas_and_goooooold.yml",
    "xmas_silver.yml",
    "xmas_siiiiilver.yml",
    "xmas_peppermint.yml",
    "xmas_cornelius_pick.yml",
    "xmas_substitute_elf_practice.yml",
    "xmas_lost_present.yml",
];

/// The Christmas quest names items that come with a separate download.
pub fn is_missing_item(owner_file: &str, item_file: &str) -> bool {
    owner_file == CHRISTMAS_QUEST && CHRISTMAS_ITEMS.contains(&item_file)
}

/// The first arena once wrote `level=` for `itemlevel=`.
pub fn is_unknown_loot_field(owner_file: &str, field: &str) -> bool {
    owner_file == "wood_league.yml" && field == "level"
}

/// By the subject of a finding.
pub fn is_in_content(kind: Kind, file_name: &str, subject: &str) -> bool {
    match (kind, file_name) {
        (Kind::Power, "attack_freeze.yml" | "attack_web.yml" | "corpse.yml") => {
            subject == "conditions"
        }
        (Kind::Other, "skeleton_pillar.lua") => subject == "BLOCK_NOTE_BLOCK_IRON_XYLOPHONE",
        (Kind::Boss, "lightning_fae.yml") => subject == "trails SPELL",
        (Kind::Package, "the_palace_sanctum.yml") => subject.starts_with("dungeonObjectives "),
        _ => false,
    }
}

/// Names in built-in files that lead to a separate download, or to nothing.
pub fn is_missing_file(owner_file: &str, name: &str) -> bool {
    match owner_file {
        "story_dungeons_quest_giver.yml" => is_offered_by_built_in(name),
        "ag_primis_introduction.yml" => name == "primis_captain.yml",
        "ag_welcome_quest_1.yml" => name == "training_dummy_lv1.yml",
        "goblin_kingdom.yml" => matches!(
            name,
            "GK_boss_snickersnap.yml" | "GK_boss_grubgulp.yml" | "GK_boss_boomfizzle.yml"
        ),
        "summon_embers.lua" => name == "ember.yml",
        "ender_dragon_endermite_bombardment.lua" => name.starts_with("binder_of_worlds_phase_1_"),
        "wood_league_arena_master.yml" => name == "wood_league.yml",
        "wood_league.yml" => name == "wood_league_wave_41_healer.yml",
        _ => false,
    }
}

/// The quests of a separate download, which a built-in NPC offers.
pub fn is_offered_by_built_in(quest_file: &str) -> bool {
    quest_file.starts_with("story_dungeons_quest_")
}
