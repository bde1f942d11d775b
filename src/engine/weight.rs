//! The weight of an item, which sets the price and odds of its next upgrade.

use serde::Serialize;

use super::{EnchantmentRules, Enchantments, is_native};
use crate::game::enchantments as shipped;

/// The lowest and highest weight that a drop can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct WeightRange {
    /// The lowest.
    pub min: u32,
    /// The highest.
    pub max: u32,
}

impl WeightRange {
    /// The range of the sum of two weights that are drawn apart.
    pub(crate) fn plus(self, other: WeightRange) -> WeightRange {
        WeightRange {
            min: self.min.saturating_add(other.min),
            max: self.max.saturating_add(other.max),
        }
    }
}

/// What one enchantment weighs: `each` a level, and 1 more for each level above `doubled_above`.
#[derive(Clone, Copy)]
struct Curve {
    each: u64,
    doubled_above: Option<u64>,
}

impl Curve {
    fn at(self, level: u64) -> u64 {
        self.each * level + self.doubled_above.map_or(0, |limit| level.saturating_sub(limit))
    }
}

/// A level or weight, capped at the largest that we hold.
pub(crate) fn narrow(value: u64) -> u32 {
    u32::try_from(value).unwrap_or(u32::MAX)
}

/// The weight of `count` levels taken in order from pools of (weight of a level, size).
fn take(pools: impl Iterator<Item = (u64, u64)>, mut count: u64) -> u64 {
    let mut weight = 0;
    for (each, size) in pools {
        weight += each * size.min(count);
        count -= size.min(count);
    }
    weight
}

/// What one of the nine overflowing enchantments weighs on a live item, from its native level
/// and the tag that holds its full level.
pub(crate) fn live_level(native: u32, tag: Option<u32>, vanilla_max: u32) -> u32 {
    native.saturating_add(tag.unwrap_or(native).saturating_sub(vanilla_max))
}

/// A scalable drop keeps this many of its listed native levels.
pub(super) fn levels_drawn(listed: u64) -> u64 {
    listed.div_ceil(2)
}

/// How many Minecraft levels a list has, and how many of them a scalable drop keeps.
pub(crate) fn native_levels_of_drop(listed: &Enchantments) -> (u64, u64) {
    let total =
        listed.iter().filter(|(id, _)| is_native(id)).map(|(_, &level)| u64::from(level)).sum();
    (total, levels_drawn(total))
}

impl EnchantmentRules {
    fn curve(&self, id: &str) -> Curve {
        let is_on = !self.leaves_off(id);
        // The excess is stored in a tag. That counts on top of a native level that already
        // holds it (elite enchantments off), or alone (the enchantment itself off).
        let doubled_above = shipped::by_id(id)
            .filter(|known| known.overflows && is_on != self.use_elite_enchantments)
            .map(|known| u64::from(known.vanilla_max));
        Curve { each: u64::from(is_on), doubled_above }
    }

    /// The weight of an item made from the whole list.
    pub fn weight(&self, listed: &Enchantments) -> u32 {
        narrow(listed.iter().map(|(id, &level)| self.curve(id).at(level.into())).sum())
    }

    /// The weight of a real drop. A scalable one draws half of the listed Minecraft levels.
    ///
    /// ```
    /// use em_items::engine::{EnchantmentRules, Enchantments, Era};
    ///
    /// let rules = EnchantmentRules::new(Era::Consumables);
    /// let listed = [("minecraft:sharpness", 5), ("minecraft:mending", 1), ("elitemobs:hunter", 2)];
    /// let listed: Enchantments = listed.map(|(id, level)| (id.to_owned(), level)).into();
    /// // Three of six levels are drawn, and Mending is off by default.
    /// let range = rules.drop_weight(&listed, true);
    /// assert_eq!((range.min, range.max), (4, 5));
    /// ```
    pub fn drop_weight(&self, listed: &Enchantments, scalable: bool) -> WeightRange {
        if !scalable {
            let weight = self.weight(listed);
            return WeightRange { min: weight, max: weight };
        }
        let levels = || listed.iter().map(|(id, &level)| (id, u64::from(level)));
        let custom: u64 = levels().filter(|(id, _)| !is_native(id)).map(|(_, level)| level).sum();
        let natives: Vec<(Curve, u64)> =
            levels().filter(|(id, _)| is_native(id)).map(|(id, l)| (self.curve(id), l)).collect();
        let (_, drawn) = native_levels_of_drop(listed);
        WeightRange {
            min: narrow(custom + lightest(&natives, drawn)),
            max: narrow(custom + heaviest(&natives, drawn)),
        }
    }

    /// The lowest and the highest level that a drop can have of each enchantment.
    pub(crate) fn level_bounds(&self, listed: &Enchantments, scalable: bool) -> [Enchantments; 2] {
        let mut highest = self.as_made(listed);
        let mut lowest = highest.clone();
        let (total, drawn) = native_levels_of_drop(listed);
        for ((id, low), high) in lowest.iter_mut().zip(highest.values_mut()) {
            if scalable && is_native(id) {
                *low = narrow(drawn.saturating_sub(total - u64::from(*low)));
                *high = narrow(drawn.min((*high).into()));
            }
        }
        lowest.retain(|_, level| *level > 0);
        [lowest, highest]
    }
}

/// The lowest weight of a draw. Each curve only gets steeper, so the lightest levels go first.
fn lightest(natives: &[(Curve, u64)], drawn: u64) -> u64 {
    let mut pools = Vec::new();
    for &(curve, level) in natives {
        let plain = level.min(curve.doubled_above.unwrap_or(level));
        pools.extend([(curve.each, plain), (curve.each + 1, level - plain)]);
    }
    pools.sort_unstable();
    take(pools.into_iter(), drawn)
}

/// The highest weight of a draw. A bent curve is the higher of two straight lines, and at most
/// nine bend, so each choice of lines is tried.
fn heaviest(natives: &[(Curve, u64)], drawn: u64) -> u64 {
    let bends = |&(curve, level): &(Curve, u64)| curve.doubled_above.is_some_and(|at| level > at);
    let (bent, straight): (Vec<_>, Vec<_>) = natives.iter().copied().partition(bends);
    let with_steep_lines = |choice: u32| {
        let mut pools: Vec<_> =
            straight.iter().map(|&(curve, level)| (curve.each, level)).collect();
        let mut offset = 0;
        for (index, &(curve, level)) in bent.iter().enumerate() {
            let steep = u64::from(choice >> index & 1);
            offset += steep * curve.doubled_above.unwrap_or(0);
            pools.push((curve.each + steep, level));
        }
        pools.sort_unstable();
        take(pools.into_iter().rev(), drawn).saturating_sub(offset)
    };
    (0..1 << bent.len()).map(with_steep_lines).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Era;

    #[test]
    fn the_range_of_a_drop_matches_every_possible_draw() {
        let ids = ["minecraft:sharpness", "minecraft:thorns", "minecraft:looting"];
        let list = |levels: [u32; 3]| -> Enchantments {
            ids.iter().map(|id| (*id).to_owned()).zip(levels).collect()
        };
        let triples = |[a, b, c]: [u32; 3]| {
            (0..=a).flat_map(move |a| (0..=b).flat_map(move |b| (0..=c).map(move |c| [a, b, c])))
        };
        for switches in 0..16 {
            let mut rules = EnchantmentRules::new(Era::Consumables);
            rules.use_elite_enchantments = switches & 8 > 0;
            for (index, id) in ids.iter().enumerate() {
                rules.set_enabled(id, switches >> index & 1 > 0);
            }
            for listed in [[12, 7, 2], [7, 9, 0], [3, 1, 5], [20, 0, 1]] {
                let drawn = listed.iter().sum::<u32>().div_ceil(2);
                let weights: Vec<u32> = triples(listed)
                    .filter(|draw| draw.iter().sum::<u32>() == drawn)
                    .map(|draw| rules.weight(&list(draw)))
                    .collect();
                let range = rules.drop_weight(&list(listed), true);
                assert_eq!(Some(&range.min), weights.iter().min(), "{switches} {listed:?}");
                assert_eq!(Some(&range.max), weights.iter().max(), "{switches} {listed:?}");
            }
        }
    }

    #[test]
    fn the_excess_counts_twice_without_elite_enchantments() {
        let mut rules = EnchantmentRules::new(Era::Markers);
        let sword = Enchantments::from([("minecraft:sharpness".to_owned(), 10)]);
        assert_eq!(rules.weight(&sword), 10);
        rules.use_elite_enchantments = false;
        assert_eq!(rules.weight(&sword), 15);
    }
}
