//! The income of a whole run of a dungeon or an arena, for one player of one level.

use std::collections::BTreeMap;

use serde::Serialize;

use super::repeat::minutes;
use super::sources::{Estimator, Venue, by_difficulty};
use super::{BossLevel, Earning, Income, Repeat, Try};
use crate::game::income::DUNGEON_LOCKOUT_BY_DEFAULT;
use crate::server::dungeons::Dungeon;
use crate::server::loot::LootSource;
use crate::server::{Kind, Server, Values};

/// What a run consists of. Reinforcements, mounts and mimics are left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct RunSize {
    pub kills: usize,
    pub chests: usize,
    /// The coins if the level lockout took nothing, where that is more than the run pays.
    pub coins_without_lockout: Option<f64>,
}

/// A boss or chest of a dungeon.
struct Part<'a> {
    source: &'a LootSource,
    met: Repeat,
    times: usize,
}

#[derive(Default)]
struct Wave<'a> {
    rewards: Option<Income>,
    /// `None` for one whose file we do not have.
    bosses: Vec<Option<&'a LootSource>>,
    /// Of the bosses that have a level of their own.
    highest_level: i32,
    has_dynamic_boss: bool,
}

fn lost_to_lockout(paid: Income, at_own_levels: Income) -> Option<f64> {
    at_own_levels.coins.filter(|&all| paid.coins.is_some_and(|paid| all > paid * (1.0 + 1e-9)))
}

impl Server {
    /// Whether players get into a dungeon by enchanting, and not by choice.
    pub fn is_challenge(&self, dungeon: &Dungeon) -> bool {
        let release = self.setup.release();
        let package = self.files[dungeon.package].values(&release);
        dungeon.is_instanced && package.is_some_and(|it| it.switch("enchantmentChallenge"))
    }
}

impl<'a> Estimator<'a> {
    /// The bosses and chests that are there at every visit.
    fn parts(&self, dungeon: &Dungeon) -> Vec<Part<'a>> {
        let mut parts = Vec::new();
        for member in dungeon.members.iter().filter(|member| member.locations > 0) {
            let Some(source) = self.server.loot_source(member.file) else { continue };
            let met = match self.server.repeat(source) {
                Repeat::Never | Repeat::Once => continue,
                met => met,
            };
            let is_once = matches!(met, Repeat::Waits { .. } | Repeat::EachRun { locations: 1 });
            let times = if is_once && member.kind == Kind::Chest { 1 } else { member.locations };
            parts.push(Part { source, met, times });
        }
        parts
    }

    /// The level of the player for whom a dungeon is made, if one follows from its files.
    fn dungeon_level(
        &self,
        parts: &[Part<'_>],
        venue: Venue<'_>,
        package: Values<'_>,
    ) -> Option<i32> {
        let mut paying = Vec::new();
        for part in parts {
            let (income, kill) = self.one_try(part.source, part.met, venue, None);
            match (kill.map(|kill| kill.level), income.coins) {
                (Some(BossLevel::Fixed(level)), coins) => {
                    paying.push((level, coins.unwrap_or(0.0) * part.times as f64));
                }
                (Some(BossLevel::FollowsPlayer), None) => {
                    return Some(package.integer("contentLevel")).filter(|&level| level > 0);
                }
                _ => {}
            }
        }
        // A prop of level 1 says nothing about the dungeon.
        if paying.iter().any(|&(_, coins)| coins > 0.0) {
            paying.retain(|&(_, coins)| coins > 0.0);
        }
        self.rules.best_level(&paying)
    }

    fn dungeon_repeat(&self, dungeon: &Dungeon, parts: &[Part<'_>], package: Values<'_>) -> Repeat {
        const LOCKOUT: &str = "dungeonLockoutMinutes";
        if !dungeon.is_enabled {
            return Repeat::DungeonOff;
        }
        if self.server.is_challenge(dungeon) {
            return Repeat::AsChallenge;
        }
        if dungeon.is_instanced {
            let has_lockout =
                package.entry(LOCKOUT).is_some() || self.release.does(DUNGEON_LOCKOUT_BY_DEFAULT);
            let lockout_minutes = if has_lockout { minutes(package.integer(LOCKOUT)) } else { 0 };
            return Repeat::AnyTime { lockout_minutes };
        }
        let waits = parts.iter().filter_map(|part| match part.met {
            Repeat::Respawns { minutes, .. } | Repeat::Waits { minutes } => Some(minutes),
            _ => None,
        });
        let (least, most) = (waits.clone().min(), waits.max());
        Repeat::Refills { least_minutes: least.unwrap_or(0), most_minutes: most.unwrap_or(0) }
    }

    /// Each boss killed, and each chest opened, once at each of its locations.
    /// `None` for a dungeon that has neither.
    pub(super) fn dungeon(&self, dungeon: &'a Dungeon) -> Option<Earning> {
        let parts = Some(self.parts(dungeon)).filter(|parts| !parts.is_empty())?;
        let package = self.server.files[dungeon.package].values(self.release)?;
        let venues = self.venues(dungeon);
        let run = |venue: Venue<'_>, level: Option<i32>| {
            let mut sum = Income::NOTHING;
            for part in &parts {
                sum.add_times(part.times, self.one_try(part.source, part.met, venue, level).0);
            }
            sum
        };
        let count = |kind: Kind| {
            let of_kind = parts.iter().filter(|part| part.source.context.kind == kind);
            of_kind.map(|part| part.times).sum()
        };
        let level = self.player.level.or_else(|| self.dungeon_level(&parts, venues[0], package));
        let income = run(venues[0], level);
        Some(Earning {
            file: dungeon.package,
            per: Try::Run,
            player_level: level,
            income,
            by_difficulty: by_difficulty(&venues, |venue| run(venue, level)),
            repeat: self.dungeon_repeat(dungeon, &parts, package),
            kill: None,
            run: Some(RunSize {
                kills: count(Kind::Boss),
                chests: count(Kind::Chest),
                coins_without_lockout: lost_to_lockout(income, run(venues[0], None)),
            }),
        })
    }

    fn waves(&self, arena: &LootSource) -> Vec<Wave<'a>> {
        let mut waves: BTreeMap<i32, Wave<'a>> = BTreeMap::new();
        for drops in arena.table.drops.chunk_by(|first, second| first.key.wave == second.key.wave) {
            let number = drops[0].key.wave.unwrap_or(0);
            waves.entry(number).or_default().rewards = Some(self.drops_income(drops, None));
        }
        let played = 1..=arena.context.last_wave.unwrap_or(i32::MAX);
        for (number, file) in self.server.wave_bosses(arena.file) {
            if !played.contains(&number) {
                continue;
            }
            let wave = waves.entry(number).or_default();
            wave.bosses.push(file.and_then(|id| self.server.loot_source(id)));
            match file
                .and_then(|id| self.server.written_level(&self.server.files[id], self.release))
            {
                Some(level) => wave.highest_level = wave.highest_level.max(level),
                None => wave.has_dynamic_boss = true,
            }
        }
        // A wave without bosses is judged by those of the one before.
        let mut before = (0, false);
        for wave in waves.values_mut() {
            if wave.bosses.is_empty() {
                (wave.highest_level, wave.has_dynamic_boss) = before;
            }
            before = (wave.highest_level, wave.has_dynamic_boss);
        }
        waves.into_values().collect()
    }

    /// Its rewards, and what its bosses drop. Without a level, the player has the wave's.
    fn wave_income(&self, wave: &Wave<'_>, level: Option<i32>) -> Income {
        let player = self.player_at(level.unwrap_or(wave.highest_level));
        let highest = wave.highest_level.max(if wave.has_dynamic_boss { player.level } else { 0 });
        let rewards = wave.rewards.filter(|_| self.rules.pays_wave(highest, &player));
        let mut sum = rewards.unwrap_or(Income::NOTHING);
        for boss in &wave.bosses {
            let drops = match boss {
                None => Income::UNKNOWN,
                Some(boss) if self.server.repeat(boss) == Repeat::Never => Income::NOTHING,
                Some(boss) => self.one_try(boss, Repeat::InArena, Venue::default(), level).0,
            };
            sum.add_times(1, drops);
        }
        sum
    }

    /// Every wave, to the last.
    pub(super) fn arena(&self, arena: &LootSource, repeat: Repeat) -> Earning {
        let waves = self.waves(arena);
        let run = |level: Option<i32>| {
            let mut sum = Income::NOTHING;
            for wave in &waves {
                sum.add_times(1, self.wave_income(wave, level));
            }
            sum
        };
        let best_level = || {
            let locked = waves.iter().filter(|it| self.rules.locks_waves() && it.highest_level > 0);
            let coins = |wave| self.wave_income(wave, None).coins.unwrap_or(0.0);
            self.rules.best_level(&Vec::from_iter(locked.map(|it| (it.highest_level, coins(it)))))
        };
        let level = self.player.level.or_else(best_level);
        let income = run(level);
        Earning {
            file: arena.file,
            per: Try::Run,
            player_level: level,
            income,
            by_difficulty: Vec::new(),
            repeat,
            kill: None,
            run: Some(RunSize {
                kills: waves.iter().map(|wave| wave.bosses.len()).sum(),
                chests: 0,
                coins_without_lockout: lost_to_lockout(income, run(None)),
            }),
        }
    }
}
