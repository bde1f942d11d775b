//! A server's enchantments: which exist, which are on, and their caps.

use std::collections::BTreeMap;

use super::Era;
use crate::game::enchantments::{self as shipped, Fit, NATIVE_PREFIX};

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
}

impl EnchantmentRules {
    /// The plugin's defaults.
    pub fn new(era: Era) -> EnchantmentRules {
        let rules = shipped::all().iter().filter(|own| own.exists_in(era)).map(|own| {
            let has_fit = !era.uses_markers() && !is_native(own.id);
            let fit = if has_fit { shipped::shipped_fit(own.id) } else { Fit::default() };
            (own.id.to_owned(), Rule { enabled: own.enabled, cap: own.cap, fit })
        });
        EnchantmentRules { era, use_elite_enchantments: true, rules: rules.collect() }
    }

    /// Switches an enchantment on or off, and defines it if it is new.
    pub fn set_enabled(&mut self, id: &str, enabled: bool) {
        self.define(id).enabled = enabled;
    }

    /// Sets the highest level that the enchanter gives, and defines the enchantment if it is new.
    pub fn set_cap(&mut self, id: &str, cap: u32) {
        self.define(id).cap = cap;
    }

    /// A new enchantment is on, has no cap and fits anything.
    pub(crate) fn define(&mut self, id: &str) -> &mut Rule {
        let unrestricted = || Rule { enabled: true, cap: u32::MAX, fit: Fit::default() };
        self.rules.entry(id.to_owned()).or_insert_with(unrestricted)
    }

    pub(crate) fn get(&self, id: &str) -> Option<&Rule> {
        self.rules.get(id)
    }

    /// Whether a new item goes without this enchantment although its file lists it.
    pub(crate) fn leaves_off(&self, id: &str) -> bool {
        is_native(id) && self.get(id).is_some_and(|rule| !rule.enabled)
    }

    /// What an item made from this list carries: switched-off Minecraft enchantments are left off.
    pub fn as_made(&self, listed: &Enchantments) -> Enchantments {
        let kept = listed.iter().filter(|&(id, &level)| level > 0 && !self.leaves_off(id));
        kept.map(|(id, &level)| (id.clone(), level)).collect()
    }
}
