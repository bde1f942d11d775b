//! Income in words: amounts, how often a source can be had, and what the figures rest on.

use super::counted;
use crate::game::PluginVersion;
use crate::game::income::GUILD_RANKS;
use crate::lint::count_of;
use crate::lint::wording::with_article;
use crate::report::Page;
use crate::report::numbers::{grouped, percent, significant, whole};
use crate::report::table::{Cell, Table};
use crate::server::Server;
use crate::server::loot::income::{
    BossLevel, Earning, IncomeDoubt, KillRolls, NoCoins, NoSpecialLoot, PlayerChoice, Prize,
    Repeat, Try,
};

pub const LEFT_OUT: &str = "Left out: sales, natural elites, what commands and scripts pay, and the \
    time that a kill takes.";

pub fn try_noun(per: Try) -> &'static str {
    match per {
        Try::Kill => "kill",
        Try::Opening => "opening",
        Try::HandIn => "hand-in",
        Try::Run => "run",
    }
}

/// `a kill`, `an opening`.
pub fn one_try(per: Try) -> String {
    with_article(try_noun(per))
}

/// `24.6 a kill`, or for what is rare `one in 10.1 kills`.
pub fn rate(amount: f64, prize: Prize, per: Try) -> String {
    match amount {
        0.0 => "none".to_owned(),
        ..1.0 if prize != Prize::Coins => {
            format!("one in {} {}s", significant(amount.recip()), try_noun(per))
        }
        _ => format!("{} {}", significant(amount), one_try(per)),
    }
}

/// In the largest unit that it fills evenly.
fn duration(minutes: u32) -> String {
    match minutes {
        2880.. if minutes.is_multiple_of(1440) => format!("{} days", whole(minutes / 1440)),
        60.. if minutes.is_multiple_of(60) => format!("{} h", whole(minutes / 60)),
        _ => format!("{} min", whole(minutes)),
    }
}

/// Short enough for a table.
pub fn how_often(repeat: Repeat) -> String {
    match repeat {
        Repeat::Respawns { minutes: 0, .. }
        | Repeat::Waits { minutes: 0 }
        | Repeat::AnyTime { lockout_minutes: 0 }
        | Repeat::Refills { most_minutes: 0, .. } => "any time".to_owned(),
        Repeat::Respawns { minutes, locations: locations @ 2.. } => {
            format!("{locations} in {}", duration(minutes))
        }
        Repeat::Respawns { minutes, .. }
        | Repeat::Waits { minutes }
        | Repeat::Refills { most_minutes: minutes, .. } => format!("every {}", duration(minutes)),
        Repeat::AnyTime { lockout_minutes } => format!("lockout {}", duration(lockout_minutes)),
        Repeat::EachRun { locations } => format!("{locations} a run"),
        Repeat::WithEvent => "event".to_owned(),
        Repeat::AsChallenge => "challenge".to_owned(),
        Repeat::InArena => "in an arena".to_owned(),
        Repeat::Summoned => "summoned".to_owned(),
        Repeat::AsMimic => "mimic".to_owned(),
        Repeat::Once => "once".to_owned(),
        Repeat::DungeonOff => "not installed".to_owned(),
        Repeat::EventsOff => "events off".to_owned(),
        Repeat::NotPlaced => "not placed".to_owned(),
        Repeat::Never => "never".to_owned(),
    }
}

fn how_often_in_full(repeat: Repeat) -> String {
    let after = |minutes| match minutes {
        0 => "at once".to_owned(),
        _ => format!("after {}", duration(minutes)),
    };
    match repeat {
        Repeat::Respawns { minutes, locations } => format!(
            "at {}, shared by all players; it is back {}",
            count_of(locations, "location"),
            after(minutes)
        ),
        Repeat::Waits { minutes: minutes @ 1.. } => {
            format!("every {} for each player", duration(minutes))
        }
        Repeat::AnyTime { lockout_minutes: minutes @ 1.. } => format!(
            "any time, but a boss's own list gives a player nothing for {} after a kill",
            duration(minutes)
        ),
        Repeat::Refills { least_minutes, most_minutes } if least_minutes < most_minutes => format!(
            "the first bosses or chests are back {}, and all {}",
            after(least_minutes),
            after(most_minutes)
        ),
        Repeat::Refills { most_minutes, .. } => format!("all is back {}", after(most_minutes)),
        Repeat::EachRun { locations } => format!("{locations} in each run of its dungeon"),
        Repeat::WithEvent => "when its event starts".to_owned(),
        Repeat::AsChallenge => "when enchanting leads to this challenge".to_owned(),
        Repeat::InArena => "in an arena's waves".to_owned(),
        Repeat::Summoned => "as another boss's reinforcement or mount".to_owned(),
        Repeat::AsMimic => "as a chest's mimic".to_owned(),
        Repeat::DungeonOff => "never, while its dungeon is not installed".to_owned(),
        Repeat::EventsOff => "never, while events.yml switches its event off".to_owned(),
        Repeat::NotPlaced => "nothing in this folder places, spawns or offers it".to_owned(),
        _ => how_often(repeat),
    }
}

/// Why a quest or a mimic is not placed, although a file names it.
fn without_location(server: &Server, earning: &Earning) -> Option<String> {
    let unplaced = Some(earning.file).filter(|_| earning.repeat == Repeat::NotPlaced)?;
    let giver = &server.files[server.unplaced_giver(unplaced)?].place;
    Some(format!("not placed: its {} {} has no location", giver.kind.noun(), giver.file_name()))
}

fn why_no_special_loot(cause: NoSpecialLoot) -> &'static str {
    match cause {
        NoSpecialLoot::InArena => "an arena's bosses drop only their own list",
        NoSpecialLoot::EliteLootOff => "its dropsEliteMobsLoot is off",
        NoSpecialLoot::LevelBelowOne => "its level is below 1",
        NoSpecialLoot::LootOffOnServer => "doEliteMobsLoot is off on this server",
        NoSpecialLoot::RandomLootOff => "its dropsRandomLoot is off",
        NoSpecialLoot::SpecialLootOff => "this server's settings allow none",
    }
}

fn why_no_coins(kill: &KillRolls) -> Option<&'static str> {
    Some(match kill.no_coins? {
        NoCoins::SwitchedOff => "enableCurrencyShower or soulbind is off on this server",
        NoCoins::LevelLockout => "the player's level is too far from the boss's",
        NoCoins::NoPasses => why_no_special_loot(kill.no_special_loot?),
        NoCoins::TooLittle if kill.bonus_coins.is_some() => "its bonus_coins pays nothing here",
        NoCoins::TooLittle => "the level, the rank or the multiplier is too low",
    })
}

/// Whether `--player-level` would make its coins known.
pub fn needs_level(earning: &Earning) -> bool {
    let follows =
        earning.kill.map_or(earning.run.is_some(), |it| it.level == BossLevel::FollowsPlayer);
    follows
        && earning.player_level.is_none()
        && earning.income.coins.is_none()
        && earning.income.books.is_some()
}

/// What one try gives, as a range where difficulties differ.
pub fn amount_cell(earning: &Earning, prize: Prize) -> Cell {
    let Some((most, _)) = earning.best(prize) else {
        return Cell::text(if needs_level(earning) { "by level" } else { "?" });
    };
    let amounts = earning.by_difficulty.iter().filter_map(|other| other.income.of(prize));
    let [low, high] = [amounts.fold(most, f64::min), most].map(significant);
    Cell::number(most, if low == high { high } else { format!("{low}-{high}") })
}

fn amount_in_words(earning: &Earning, prize: Prize) -> String {
    let kill = earning.kill.as_ref();
    let Some(amount) = earning.income.of(prize) else {
        return match kill.map(|kill| kill.level) {
            _ if needs_level(earning) => "by the player's level; give --player-level",
            Some(BossLevel::FromSpawner) => "not known: its summoner or chest sets its level",
            _ => "not known",
        }
        .to_owned();
    };
    let text = rate(amount, prize, earning.per);
    let remark = match prize {
        Prize::Coins if amount == 0.0 => kill.and_then(why_no_coins).map(str::to_owned),
        Prize::Coins => {
            kill.and_then(|kill| kill.bonus_coins).map(|by| format!("bonus_coins {by}"))
        }
        _ => None,
    };
    remark.map_or(text.clone(), |remark| format!("{text} ({remark})"))
}

fn special_loot(kill: &KillRolls) -> String {
    match kill.no_special_loot {
        Some(cause) => format!("none ({})", why_no_special_loot(cause)),
        None if kill.passes == 1 => format!("{} of kills", percent(kill.special_chance)),
        None => format!("{} rolls a kill, each of {}", kill.passes, percent(kill.special_chance)),
    }
}

/// Adds what one source or dungeon pays.
pub fn describe(server: &Server, earning: &Earning, page: &mut Page) {
    if earning.repeat == Repeat::Never {
        return;
    }
    let mut fields = Vec::new();
    if let Some(run) = earning.run {
        let parts = [(run.kills, "kill"), (run.chests, "chest")];
        let parts = parts.iter().filter(|(count, _)| *count > 0);
        let parts = Vec::from_iter(parts.map(|&(count, noun)| counted(count as f64, noun)));
        fields.extend((!parts.is_empty()).then(|| ("A run", parts.join(" and "))));
    }
    fields.extend(earning.player_level.map(|level| ("Player level", level.to_string())));
    let mut by_difficulty = Table::new(["Difficulty", "Coins", "Books", "Tickets"]);
    for other in &earning.by_difficulty {
        let cell = |prize| match other.income.of(prize) {
            Some(amount) => Cell::number(amount, significant(amount)),
            None => amount_cell(earning, prize),
        };
        by_difficulty.row([Cell::text(&other.name)].into_iter().chain(Prize::ALL.map(cell)));
    }
    for (title, prize) in ["Coins", "Books", "Tickets"].into_iter().zip(Prize::ALL) {
        let is_telling = prize != Prize::Tickets || earning.income.tickets > Some(0.0);
        if by_difficulty.is_empty() && is_telling {
            fields.push((title, amount_in_words(earning, prize)));
        }
    }
    fields.extend(earning.kill.as_ref().map(|kill| ("Special loot", special_loot(kill))));
    let often = without_location(server, earning);
    fields.push(("How often", often.unwrap_or_else(|| how_often_in_full(earning.repeat))));
    page.fields(fields);
    page.table(by_difficulty);
    if let Some(all) = earning.run.and_then(|run| run.coins_without_lockout) {
        page.text(format!(
            "A run holds {} coins, but a player gets only those near their own level.",
            grouped(all, 0)
        ));
    }
}

/// Says whom the figures are for.
pub fn assumed_player(player: PlayerChoice, release: PluginVersion) -> String {
    let level = match player.level {
        Some(level) => format!("of level {level}"),
        None => "of each source's own level (--player-level)".to_owned(),
    };
    let mut sentence = format!("Means for one player {level}");
    if GUILD_RANKS.holds_in(release) {
        sentence += &match player.guild_rank {
            Some(rank) => format!(", with guild rank {rank}"),
            None => ", with a guild rank that is high enough".to_owned(),
        };
        sentence += &match player.prestige {
            0 => " and no prestige".to_owned(),
            prestige => format!(" and prestige {prestige}"),
        };
    }
    sentence + "."
}

pub fn doubt_in_words(doubt: &IncomeDoubt) -> String {
    match doubt {
        IncomeDoubt::ReleaseNotRead => {
            "Income follows the rules of EliteMobs 10.7.2; later releases may pay otherwise.".into()
        }
        IncomeDoubt::OlderCoinRules => {
            "The coins of a kill are not known for releases before 8.6.1.".into()
        }
        IncomeDoubt::SoulbindOff => "Soulbind is off, so kills pay coins only from Minecraft \
            1.21.4. Name yours with --minecraft."
            .into(),
        IncomeDoubt::ReleaseHasNoRanks => {
            "Guild ranks and prestige ended with EliteMobs 9.6.3, and change nothing here.".into()
        }
        IncomeDoubt::UnreadableSettings(path) => {
            format!("{path} cannot be read, so income is worked out with its defaults.")
        }
    }
}

/// A sentence for each reason to doubt the income.
pub fn income_doubts(player: PlayerChoice, server: &Server) -> Vec<String> {
    server.income_doubts(player).iter().map(doubt_in_words).collect()
}
