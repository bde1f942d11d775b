//! Repairs: with scrap up to 10.9, with coins once scrap is retired.

use super::ScrapTier;

const DURABILITY_PER_TIER: u32 = 100;
/// A wand's or staff's, whatever its material.
pub(crate) const MAGIC_WEAPON_DURABILITY: u32 = 384;

/// A full repair with scrap of one tier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScrapRepair {
    /// How many scraps it takes.
    pub scraps: u32,
    /// The durability that the last one could still have restored.
    pub wasted: u32,
}

impl ScrapTier {
    /// The durability that one scrap restores.
    pub fn restores(self) -> u32 {
        DURABILITY_PER_TIER * self.number()
    }

    /// A full repair of this much damage.
    pub fn repair(self, damage: u32) -> ScrapRepair {
        let each = self.restores();
        ScrapRepair { scraps: damage.div_ceil(each), wasted: (each - damage % each) % each }
    }
}

/// The coins for a full repair once scrap is retired, or `None` if there is nothing to repair.
/// `cost_per_level` is `repairCostPerItemLevel`; pass 0 for a server without an economy.
///
/// ```
/// // Exact arithmetic would give 14, but 35 / 250 is a little over 0.14 as a double.
/// assert_eq!(em_items::engine::repair_price(1.0, 100, 35, 250), Some(15));
/// ```
pub fn repair_price(cost_per_level: f64, level: u32, damage: u32, durability: u32) -> Option<u32> {
    if damage == 0 || durability == 0 {
        return None;
    }
    if cost_per_level.is_nan() || cost_per_level <= 0.0 {
        return Some(0);
    }
    let worn = (f64::from(damage) / f64::from(durability)).min(1.0);
    let price = ((cost_per_level * f64::from(level)) * worn).ceil();
    Some((price as i32).max(1).unsigned_abs())
}

/// What scrap is exchanged for once it is retired, given `retiredScrapCoinValue` for its size.
pub(crate) fn retired_scrap_coins(value: f64, amount: i32) -> u32 {
    (value as i32).max(0).saturating_mul(amount.max(0)).unsigned_abs()
}
