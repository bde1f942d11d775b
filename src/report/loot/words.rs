//! The loot model's values in words.

use crate::report::numbers::{grouped, percent};
use crate::server::loot::{Difficulty, Drop, Loot, NeverGiven, Reward};
use crate::server::{Kind, Server};

pub fn loot_name(loot: &Loot) -> String {
    match loot.reward {
        Reward::Coins if loot.name.is_empty() => "coins".to_owned(),
        Reward::Command => format!("command: {}", loot.name),
        _ => loot.name.clone(),
    }
}

/// What players call an item or the coins, where the files say.
pub(super) fn game_name(server: &Server, loot: &Loot) -> Option<String> {
    match loot.reward {
        Reward::Coins => server.coin_name(),
        _ => server.plain_name_of(Kind::Item, loot.item()?),
    }
}

/// A plain name as it stands beside a file name, cut short if it is long.
pub fn quoted_name(name: &str) -> String {
    const LONGEST: usize = 60;
    format!("\"{}\"", String::from_iter(name.chars().take(LONGEST)))
}

/// `hard (1)`, or `difficulty 1` where its name is not known.
pub fn difficulty_label(id: &str, name: Option<&str>) -> String {
    name.map_or_else(|| format!("difficulty {id}"), |name| format!("{name} ({id})"))
}

/// When and for whom a drop's figures hold; `None` if always.
pub fn condition(drop: &Drop, shows_wave: bool) -> Option<String> {
    let (key, name) = (&drop.key, drop.difficulty_name.as_deref());
    let difficulty = match &key.difficulty {
        Difficulty::Any => None,
        Difficulty::OutsideDungeons => Some(match name {
            Some(name) => format!("on {name}, and outside instanced dungeons"),
            None => "outside instanced dungeons".to_owned(),
        }),
        Difficulty::Id(id) => Some(format!("on {}", difficulty_label(id, name))),
        Difficulty::Others => Some("on other difficulties".to_owned()),
    };
    let wave = key.wave.filter(|_| shows_wave).map(|wave| format!("at wave {wave}"));
    let permission = key.permission.as_ref().map(|name| format!("with the permission {name}"));
    let levels = drop
        .player_levels
        .map(|levels| format!("for players of level {} to {}", levels.min, levels.max));
    let limits: Vec<String> =
        [wave, difficulty, permission, levels].into_iter().flatten().collect();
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
    if let Some(limits) = condition(drop, true) {
        text += &format!(" {limits}");
    }
    text
}

/// The sentence that says why something is never given.
pub fn why_never(obstacle: NeverGiven) -> &'static str {
    match obstacle {
        NeverGiven::PluginDoesNotStart => "The plugin does not start.",
        NeverGiven::SwitchedOff => "The file is switched off.",
        NeverGiven::NamesakeIsUsed => {
            "Another file has the same name, and only one of them is used."
        }
        NeverGiven::FileFailsToLoad => "The file fails to load.",
        NeverGiven::BossVanishes => {
            "A phase is missing or switched off, so the boss vanishes without loot."
        }
        NeverGiven::BossFails => "A mistake in its phases keeps the boss from being created.",
        NeverGiven::EarlierPhase => "The boss does not die in this phase.",
        NeverGiven::AlwaysAMimic => "The chest is always a mimic.",
        NeverGiven::EntryUnreadable => "The server cannot read the entry.",
        NeverGiven::ItemMissing => "No item has this name.",
        NeverGiven::ItemDoesNotLoad => "The item is switched off or does not load.",
        NeverGiven::UnknownMaterial => "No Minecraft item has this name.",
        NeverGiven::ClassLootOff => "It is class loot, and the boss's classLoot is off.",
        NeverGiven::NotGivenByBosses => {
            "On this release, a boss's list gives no coins and runs no commands."
        }
        NeverGiven::NotGivenToInventory => {
            "A boss gives no vanilla items while putLootDirectlyIntoPlayerInventory is on."
        }
        NeverGiven::CommandNeverRuns => "On this release, a command with a chance of 1 never runs.",
        NeverGiven::NoWave => "The server finds no wave in the entry.",
        NeverGiven::PastLastWave => "Its wave comes after the last one.",
        NeverGiven::NoDifficultyMatches => "Its difficultyID matches no difficulty of the dungeon.",
        NeverGiven::GroupLootFails => {
            "A scalable item with a permission fails as group loot. Each time, the rest of that \
            death's loot is lost too, which the figures leave out."
        }
        NeverGiven::NoAmount => "Its amount is below 1.",
        NeverGiven::NoChance => "Its chance is not above 0.",
    }
}
