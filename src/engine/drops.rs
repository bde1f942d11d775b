//! The special-loot roll, which is where books and tickets come from.

use super::{Era, as_chance};
use crate::game::built_in;
use crate::game::kinds::{default_number, setting};

/// The special-loot settings, from `SpecialItemSystems.yml`.
///
/// Most custom bosses make the roll once for each player who dealt a tenth of their health.
/// [`IncomeRules`](super::IncomeRules) says which never do, and which make it more often.
///
/// ```
/// use em_items::engine::{Era, SpecialLoot};
///
/// let loot = SpecialLoot::new(Era::Consumables);
/// assert!((loot.chance_per_kill(true) - 0.109).abs() < 1e-12);
/// assert_eq!(loot.shares().len(), 47);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SpecialLoot {
    /// `dropSpecialLoot`.
    pub enabled: bool,
    /// `bossChanceToDrop`.
    pub boss_chance: f64,
    /// `normalChanceToDrop`.
    pub normal_chance: f64,
    /// Item file stems with their weights. Leave out items that do not load.
    pub weights: Vec<(String, f64)>,
}

impl SpecialLoot {
    /// The plugin's defaults.
    pub fn new(era: Era) -> SpecialLoot {
        SpecialLoot {
            enabled: true,
            boss_chance: default_number(setting::BOSS_CHANCE),
            normal_chance: default_number(setting::NORMAL_CHANCE),
            weights: built_in::special_loot(era).map(|(key, w)| (key.to_owned(), w)).collect(),
        }
    }

    /// Whether a boss with this `healthMultiplier` gets the extra roll.
    pub fn is_strong_boss(health_multiplier: f64) -> bool {
        health_multiplier > 1.0
    }

    /// Whether an entry with this weight can be picked.
    pub(crate) fn can_pick(weight: f64) -> bool {
        weight.is_finite() && weight > 0.0
    }

    /// The chances of the two rolls; the second is made if the first fails.
    pub(super) fn rolls(&self, strong_boss: bool) -> [f64; 2] {
        let drops = self.enabled && self.weights.iter().any(|(_, w)| SpecialLoot::can_pick(*w));
        [(strong_boss, self.boss_chance), (true, self.normal_chance)]
            .map(|(applies, chance)| if drops && applies { as_chance(chance) } else { 0.0 })
    }

    /// The chance of any special loot. A strong boss has a `healthMultiplier` above 1.
    pub fn chance_per_kill(&self, strong_boss: bool) -> f64 {
        let [first, second] = self.rolls(strong_boss);
        first + (1.0 - first) * second
    }

    /// The chance that one kill gives an entry with this share.
    pub(crate) fn chance_of_share(&self, share: f64, strong_boss: bool) -> f64 {
        share * self.chance_per_kill(strong_boss)
    }

    /// The share of the drops that goes to the entries whose file stem passes the test.
    pub fn share_of(&self, is_wanted: impl Fn(&str) -> bool) -> f64 {
        let entries = self.weights.iter().zip(self.shares());
        entries.filter(|((stem, _), _)| is_wanted(stem)).fold(0.0, |sum, (_, share)| sum + share)
    }

    /// Each entry's share of the drops, in the order of [`weights`](Self::weights).
    pub fn shares(&self) -> Vec<f64> {
        let usable = || self.weights.iter().map(|&(_, w)| if Self::can_pick(w) { w } else { 0.0 });
        // Scaled by a power of two, which is exact, so that huge weights cannot overflow the sum.
        let scale = if usable().any(|weight| weight > 1e300) { 0.5_f64.powi(64) } else { 1.0 };
        let total: f64 = usable().map(|weight| weight * scale).sum();
        usable().map(|weight| if weight > 0.0 { weight * scale / total } else { 0.0 }).collect()
    }
}
