//! A server's enchantments: which exist, which are on, and their caps.

use std::collections::BTreeMap;

use super::Era;
use crate::game::enchantments::{self as shipped, Fit, NATIVE_PREFIX, Shipped};

/// Up to 10.8 the plugin looks for the settings of these two under old names, and finds no cap.
const UNCAPPED_WITH_MARKERS: [&str; 2] = ["minecraft:respiration", "minecraft:blast_protection"];

/// Levels by namespaced id, such as `minecraft:sharpness` or `elitemobs:drilling`.
pub type Enchantments = BTreeMap<String, u32>;

pub(crate) fn is_native(id: &str) -> bool {
    id.starts_with(NATIVE_PREFIX)
}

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
    /// The plugin's defaults.
    pub fn new(era: Era) -> EnchantmentRules {
        let rule_of = |Shipped { id, enabled, cap, .. }: &Shipped| {
            let has_fit = !era.uses_markers() && !is_native(id);
            let fit = if has_fit { shipped::shipped_fit(id) } else { Fit::default() };
            let escapes_cap = era.uses_markers() && UNCAPPED_WITH_MARKERS.contains(id);
            ((*id).to_owned(), Rule { enabled: *enabled, cap: *cap, fit, escapes_cap })
        };
        let existing = shipped::all().iter().filter(|enchantment| enchantment.exists_in(era));
        EnchantmentRules {
            era,
            use_elite_enchantments: true,
            rules: existing.map(rule_of).collect(),
            has_caps: true,
            leaves_switched_off_out: true,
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

    /// For releases whose enchanter knows no caps. It also covers caps that are set later.
    pub(crate) fn lift_caps(&mut self) {
        self.has_caps = false;
    }

    /// For releases that put a switched-off Minecraft enchantment on items all the same.
    pub(crate) fn keep_switched_off(&mut self) {
        self.leaves_switched_off_out = false;
    }

    /// Whether the enchanter overlooks this enchantment's cap.
    pub(crate) fn set_escapes_cap(&mut self, id: &str, escapes: bool) {
        self.define(id).escapes_cap = escapes;
    }

    /// The highest level that the enchanter lets through.
    pub(super) fn cap(&self, id: &str) -> u32 {
        let capped = self.get(id).filter(|rule| self.has_caps && !rule.escapes_cap);
        capped.map_or(u32::MAX, |rule| rule.cap)
    }

    /// A new enchantment is on, has no cap and fits anything.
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
        let mut rules = EnchantmentRules::new(Era::Markers);
        let passes = |rules: &EnchantmentRules, id| {
            rules.obstacles_to_book(&levels(&[(id, 200)])).is_empty()
        };
        let ids = ["minecraft:respiration", "minecraft:sharpness"];
        assert_eq!(ids.map(|id| passes(&rules, id)), [true, false]);
        rules.set_escapes_cap(ids[0], false);
        rules.set_escapes_cap(ids[1], true);
        assert_eq!(ids.map(|id| passes(&rules, id)), [false, true]);
        rules.lift_caps();
        rules.set_cap(ids[0], 1);
        assert_eq!(ids.map(|id| passes(&rules, id)), [true, true]);

        let mending = levels(&[("minecraft:mending", 1)]);
        assert_eq!((rules.weight(&mending), rules.as_made(&mending).len()), (0, 0));
        rules.keep_switched_off();
        assert_eq!((rules.weight(&mending), rules.as_made(&mending).len()), (1, 1));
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
