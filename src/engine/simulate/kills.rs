//! Kills, with each pass rolled as the server does.

use super::Simulation;
use super::dice::{Dice, Threshold};
use crate::engine::{IncomeRules, Kill};

/// What a number of kills paid in all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct KillTotals {
    /// Coins.
    pub coins: u128,
    /// Items of special loot.
    pub special_loot: u64,
    /// Pieces of random gear.
    pub gear: u64,
}

fn draw_tier(dice: &mut Dice, rules: &IncomeRules, level: i32) -> f64 {
    if dice.roll() < Threshold::new(rules.upgrade_chance(level)) {
        return f64::from(level) + 1.0;
    }
    let roll = dice.roll();
    let lower = u8::from(roll < Threshold::new(0.5)) + u8::from(roll < Threshold::new(0.1));
    (f64::from(level) - f64::from(lower)).max(0.0)
}

impl Simulation {
    /// One kill a run. [`IncomeRules::per_kill`] gives the exact means.
    pub fn kills(
        &self,
        rules: &IncomeRules,
        kill: &Kill,
        progress: impl Fn(u64) + Sync,
    ) -> KillTotals {
        let [first, second] = rules.special_loot.rolls(kill.mob.is_strong()).map(Threshold::new);
        let (passes, rolls_special) = (rules.passes(kill), rules.rolls_special_loot(&kill.mob));
        let play = |totals: &mut KillTotals, dice: &mut Dice, runs: u64| {
            totals.coins += rules.bonus_coins(kill) as u128 * u128::from(runs);
            for _ in 0..runs * u64::from(passes) {
                let tier = draw_tier(dice, rules, rules.paid_level(kill));
                totals.coins += rules.shower(kill, tier) as u128;
                let tier = draw_tier(dice, rules, rules.gear_level(kill));
                let gear = Threshold::new(rules.gear_chance(kill, tier));
                totals.gear += u64::from(dice.roll() < gear);
                let is_special = rolls_special && (dice.roll() < first || dice.roll() < second);
                totals.special_loot += u64::from(is_special);
            }
        };
        let merge = |totals: &mut KillTotals, other: KillTotals| {
            totals.coins += other.coins;
            totals.special_loot += other.special_loot;
            totals.gear += other.gear;
        };
        self.tally(1 << 14, KillTotals::default(), play, merge, progress)
    }
}
