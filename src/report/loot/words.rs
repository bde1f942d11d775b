//! The loot model's values in words.

use crate::report::numbers::{grouped, percent};
use crate::server::loot::{Difficulty, Drop, DropKey, Gift, Obstacle, Reward};

pub fn gift_name(gift: &Gift) -> String {
    match gift.reward {
        Reward::Coins if gift.name.is_empty() => "coins".to_owned(),
        Reward::Command => format!("command: {}", gift.name),
        _ => gift.name.clone(),
    }
}

/// When and for whom a drop's figures hold; `None` if always.
pub fn condition(key: &DropKey) -> Option<String> {
    let difficulty = match &key.difficulty {
        Difficulty::Any => None,
        Difficulty::OutsideDungeons => Some("outside instanced dungeons".to_owned()),
        Difficulty::Id(id) => Some(format!("on difficulty {id}")),
        Difficulty::Others => Some("on other difficulties".to_owned()),
    };
    let wave = key.wave.map(|wave| format!("at wave {wave}"));
    let permission = key.permission.as_ref().map(|name| format!("with the permission {name}"));
    let limits: Vec<String> = [wave, difficulty, permission].into_iter().flatten().collect();
    (!limits.is_empty()).then(|| limits.join(", "))
}

/// `1 kill`, `2,995 kills`.
pub fn counted(count: f64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count, 0), if count == 1.0 { "" } else { "s" })
}

/// `3`, or `1 to 3`.
pub(super) fn amount(drop: &Drop) -> String {
    let (least, most) = drop.amounts();
    let [low, high] = [least, most].map(|amount| grouped(amount as f64, 0));
    if least == most { low } else { format!("{low} to {high}") }
}

/// `25% for 3 at wave 10`.
pub fn in_brief(drop: &Drop) -> String {
    let mut text = drop.chance().map_or("as class loot".to_owned(), percent);
    if let Some(early) = drop.early_chance() {
        text += &format!(" ({} on early 10.9)", percent(early));
    }
    if drop.amounts().1 > 1 {
        text += &format!(" for {}", amount(drop));
    }
    if let Some(limits) = condition(&drop.prize) {
        text += &format!(" {limits}");
    }
    text
}

/// The sentence that says why something is never given.
pub fn why_never(obstacle: Obstacle) -> &'static str {
    match obstacle {
        Obstacle::PluginDoesNotStart => "The plugin does not start.",
        Obstacle::SwitchedOff => "The file is switched off.",
        Obstacle::NamesakeIsUsed => "Another file has the same name, and only one of them is used.",
        Obstacle::FileFailsToLoad => "The file fails to load.",
        Obstacle::BossVanishes => {
            "A phase is missing or switched off, so the boss vanishes without loot."
        }
        Obstacle::EarlierPhase => "The boss does not die in this phase.",
        Obstacle::AlwaysAMimic => "The chest is always a mimic.",
        Obstacle::EntryUnreadable => "The server cannot read the entry.",
        Obstacle::ItemMissing => "No item has this name.",
        Obstacle::ItemDoesNotLoad => "The item is switched off or does not load.",
        Obstacle::UnknownMaterial => "No Minecraft item has this name.",
        Obstacle::ClassLootOff => "It is class loot, and the boss's classLoot is off.",
        Obstacle::NotGivenByBosses => {
            "On this release, a boss's list gives no coins and runs no commands."
        }
        Obstacle::NotGivenToInventory => {
            "A boss gives no vanilla items while putLootDirectlyIntoPlayerInventory is on."
        }
        Obstacle::CommandNeverRuns => "On this release, a command with a chance of 1 never runs.",
        Obstacle::NoWave => "The server finds no wave in the entry.",
        Obstacle::PastLastWave => "Its wave comes after the last one.",
        Obstacle::NoDifficultyMatches => "On this release, a list of difficulties matches none.",
        Obstacle::NoAmount => "Its amount is below 1.",
        Obstacle::NoChance => "Its chance is not above 0.",
    }
}
