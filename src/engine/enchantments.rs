//! A server's enchantments: which exist, which are on, and their caps.

use std::collections::BTreeMap;

use super::{Era, PluginVersion};
use crate::game::behaviour::{
    ENCHANTMENT_CAPS, LEAVES_ENCHANTMENTS_OFF, MISSES_SHARPNESS_CAP, MISSES_TWO_CAPS,
};
use crate::game::enchantments::{self as shipped, CHECKS_BOOKS, Fit, NATIVE_PREFIX, Shipped};

/// Levels by namespaced id, such as `minecraft:sharpness` or `elitemobs:drilling`.
pub type Enchantments = BTreeMap<String, u32>;

pub(crate) fn is_native(id: &str) -> bool {
    id.starts_with(NATIVE_PREFIX)
}

/// The settings of one enchantment.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rule {
    pub enabled: bool,
    pub cap: u32,
    pub fit: Fit,
    /// The enchanter does not find the cap, whatever it is.
    escapes_cap: bool,
}

/// The contents of a server's `enchantments` folder.
///
/// ```
/// use em_items::engine::{EnchantmentRules, Enchantments, Era, Target};
///
/// let mut rules = EnchantmentRules::new(Era::Consumables);
/// let sword = Target::of_material("IRON_SWORD");
/// let flame = Enchantments::from([("minecraft:fire_aspect".to_owned(), 2)]);
/// assert!(rules.apply(sword, &flame, &flame).is_err());
///
/// rules.set_cap("minecraft:fire_aspect", 4);
/// let upgraded = rules.apply(sword, &flame, &flame).unwrap();
/// assert_eq!(rules.weight(&upgraded), 4);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct EnchantmentRules {
    pub(crate) era: Era,
    /// `useEliteEnchantments` in `ItemSettings.yml`.
    pub use_elite_enchantments: bool,
    pub(crate) rules: BTreeMap<String, Rule>,
    has_caps: bool,
    leaves_switched_off_out: bool,
}

impl EnchantmentRules {
    /// The plugin's defaults in the newest release of this era.
    pub fn new(era: Era) -> EnchantmentRules {
        EnchantmentRules::for_release(match era {
            Era::Markers => PluginVersion::LAST_WITH_MARKERS,
            Era::Consumables => PluginVersion::CURRENT,
            Era::ScrapRetired => PluginVersion::NEXT,
        })
    }

    /// The plugin's defaults in this release, with the caps that its enchanter overlooks.
    pub fn for_release(release: PluginVersion) -> EnchantmentRules {
        let era = release.era();
        let mut rules = BTreeMap::new();
        for &Shipped { id, enabled, cap, .. } in
            shipped::all().iter().filter(|shipped| shipped.exists_in(era))
        {
            let has_fit = era.does(CHECKS_BOOKS) && !is_native(id);
            let fit = if has_fit { shipped::shipped_fit(id) } else { Fit::default() };
            let escapes_cap = match id {
                "minecraft:respiration" | "minecraft:blast_protection" => {
                    MISSES_TWO_CAPS.holds_in(release)
                }
                "minecraft:sharpness" => MISSES_SHARPNESS_CAP.holds_in(release),
                _ => false,
            };
            rules.insert(id.to_owned(), Rule { enabled, cap, fit, escapes_cap });
        }
        EnchantmentRules {
            era,
            use_elite_enchantments: true,
            rules,
            has_caps: ENCHANTMENT_CAPS.holds_in(release),
            leaves_switched_off_out: LEAVES_ENCHANTMENTS_OFF.holds_in(release),
        }
    }

    /// Switches an enchantment on or off, and defines it if it is new.
    pub fn set_enabled(&mut self, id: &str, enabled: bool) {
        self.define(id).enabled = enabled;
    }

    /// Sets the highest level that the enchanter gives, and defines the enchantment if it is new.
    pub fn set_cap(&mut self, id: &str, cap: u32) {
        self.define(id).cap = cap;
    }

    /// The rules for items that exist already, and so keep what is switched off.
    pub(crate) fn for_existing_items(&self) -> EnchantmentRules {
        EnchantmentRules { leaves_switched_off_out: false, ..self.clone() }
    }

    /// The highest level that the enchanter lets through.
    pub(super) fn cap(&self, id: &str) -> u32 {
        let capped = self.get(id).filter(|rule| self.has_caps && !rule.escapes_cap);
        capped.map_or(u32::MAX, |rule| rule.cap)
    }

    /// The enchantment's settings, to change. A new one is on, has no cap and fits anything.
    pub(crate) fn define(&mut self, id: &str) -> &mut Rule {
        let unrestricted =
            || Rule { enabled: true, cap: u32::MAX, fit: Fit::default(), escapes_cap: false };
        self.rules.entry(id.to_owned()).or_insert_with(unrestricted)
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = &str> {
        self.rules.keys().map(String::as_str)
    }

    pub(crate) fn get(&self, id: &str) -> Option<&Rule> {
        self.rules.get(id)
    }

    /// Whether a new item goes without this enchantment although its file lists it.
    pub(crate) fn leaves_off(&self, id: &str) -> bool {
        self.leaves_switched_off_out
            && is_native(id)
            && self.get(id).is_some_and(|rule| !rule.enabled)
    }

    /// Whether a book with this list changes nothing, since all that it lists is switched off.
    /// The level of an overflowing enchantment is also kept in a tag, which does pass to the item.
    pub(crate) fn adds_nothing(&self, listed: &Enchantments) -> bool {
        let mut ids = listed.keys().filter(|id| !shipped::is_marker(id)).peekable();
        ids.peek().is_some() && ids.all(|id| self.is_lost_from_book(id))
    }

    /// Whether the enchanter takes a book with this enchantment, and leaves no trace of it on the item.
    pub(crate) fn is_lost_from_book(&self, id: &str) -> bool {
        self.leaves_off(id)
            && !self.era.does(CHECKS_BOOKS)
            && !shipped::by_id(id).is_some_and(|known| known.overflows)
    }

    /// What an item made from this list carries: switched-off Minecraft enchantments are left off.
    pub fn as_made(&self, listed: &Enchantments) -> Enchantments {
        let kept = listed.iter().filter(|&(id, &level)| level > 0 && !self.leaves_off(id));
        kept.map(|(id, &level)| (id.clone(), level)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Obstacle, Target};

    fn levels(entries: &[(&str, u32)]) -> Enchantments {
        entries.iter().map(|&(id, level)| (id.to_owned(), level)).collect()
    }

    #[test]
    fn older_releases_overlook_caps_and_switches() {
        let rules = |release: &str| EnchantmentRules::for_release(release.parse().unwrap());
        let uncapped = |release| {
            ["minecraft:respiration", "minecraft:sharpness", "minecraft:lure"]
                .map(|id| rules(release).obstacles_to_book(&levels(&[(id, 200)])).is_empty())
        };
        assert_eq!(uncapped("8.5.0"), [true, true, true]);
        assert_eq!(uncapped("8.7.0"), [false, false, false]);
        assert_eq!(uncapped("9.3.1"), [true, true, false]);
        assert_eq!(uncapped("10.7.2"), [true, false, false]);
        assert_eq!(uncapped("10.9"), [false, false, false]);

        let mending = levels(&[("minecraft:mending", 1)]);
        assert_eq!(["8.5.0", "8.6.0"].map(|release| rules(release).weight(&mending)), [1, 0]);
    }

    #[test]
    fn a_breach_holds_every_cause() {
        let listed = levels(&[
            ("elitemobs:drilling", 99),
            ("elitemobs:earthquake", 1),
            ("elitemobs:plasma_boots", 1),
            ("minecraft:efficiency", 6),
            ("minecraft:lure", 4),
        ]);
        let boots = Some(Target::of_material("IRON_BOOTS"));
        let breach = EnchantmentRules::new(Era::Consumables).breach(boots, &listed, false).unwrap();
        use Obstacle::{Conflict, DoesNotFit, OverCap};
        let causes = &breach.obstacles[..];
        assert!(
            matches!(
                causes,
                [OverCap { .. }, DoesNotFit { .. }, Conflict(..), OverCap { .. }, OverCap { .. }]
            ),
            "{causes:?}"
        );
    }
}
