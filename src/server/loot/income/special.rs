//! Which bosses give special loot, and how much of each item.

use std::collections::BTreeMap;

use super::{KillRolls, PlayerChoice, Prize};
use crate::engine::{SpecialLoot, at_least_once};
use crate::server::{FileId, Server};

/// What one kill gives of one item of special loot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpecialChance {
    /// Of at least one.
    pub chance: f64,
    pub average: f64,
    pub most: u32,
}

impl KillRolls {
    /// For an item with this share of special loot. `None` if this kill never gives it.
    pub fn chance_of(&self, share: f64) -> Option<SpecialChance> {
        let in_one_pass = Some(self.special_chance * share).filter(|&chance| chance > 0.0)?;
        Some(SpecialChance {
            chance: at_least_once(in_one_pass, self.passes),
            average: in_one_pass * f64::from(self.passes),
            most: self.passes,
        })
    }
}

/// The special loot of a whole server. It is the same for every player.
#[derive(Debug, Default)]
pub struct SpecialLootBosses {
    /// The share of each item that can drop, by its file name.
    pub shares: BTreeMap<String, f64>,
    /// How many bosses roll so many times at a kill. A boss with phases counts once.
    pub by_rolls: BTreeMap<u32, usize>,
    /// The boss that gives most. If any that rolls is placed or spawned, it is one of those.
    pub best: Option<(FileId, KillRolls)>,
}

impl SpecialLootBosses {
    fn of(server: &Server) -> SpecialLootBosses {
        let mut bosses = SpecialLootBosses::default();
        let loot = server.special_loot();
        for ((stem, _), share) in loot.weights.iter().zip(loot.shares()) {
            if loot.enabled && share > 0.0 {
                bosses.shares.insert(format!("{stem}.yml"), share);
            }
        }
        let mut most = (false, 0.0);
        let earnings = server.earnings(PlayerChoice::default());
        for (source, earning) in server.loot_sources().iter().zip(&earnings.sources) {
            let Some(kill) = earning.kill.filter(|_| source.phase_of.is_none()) else { continue };
            let rolls = if kill.no_special_loot.is_none() { kill.passes } else { 0 };
            *bosses.by_rolls.entry(rolls).or_default() += 1;
            let worth = (earning.repeat.is_in_play(), f64::from(rolls) * kill.special_chance);
            if rolls > 0 && worth > most {
                (most, bosses.best) = (worth, Some((source.file, kill)));
            }
        }
        bosses
    }

    /// How many bosses roll at all.
    pub fn rolling(&self) -> usize {
        self.by_rolls.range(1..).map(|(_, count)| count).sum()
    }
}

impl Server {
    pub fn special_loot_bosses(&self) -> &SpecialLootBosses {
        self.origins.special_loot.get_or_init(|| SpecialLootBosses::of(self))
    }

    /// The share of special loot that is books, or tickets.
    pub fn special_share(&self, loot: &SpecialLoot, prize: Prize) -> f64 {
        loot.share_of(|stem| self.prize(&format!("{stem}.yml")) == Some(prize))
    }
}
