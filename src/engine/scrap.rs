//! The scrapper, up to 10.9.

use serde::Serialize;

use super::{as_chance, round_half_up};
use crate::game::built_in::SCRAP_FILES;
use crate::game::kinds::{default_number, setting};

const LEVELS_PER_TIER: u32 = 50;

/// One of the five sizes of scrap.
///
/// ```
/// use em_items::engine::ScrapTier;
///
/// let tier = ScrapTier::for_level(49.5);
/// assert_eq!((tier.number(), tier.file_name()), (2, "elite_scrap_small.yml"));
/// assert_eq!(tier.repair(450).scraps, 3);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct ScrapTier(u32);

impl ScrapTier {
    /// From the smallest up.
    pub const ALL: [ScrapTier; 5] =
        [ScrapTier(1), ScrapTier(2), ScrapTier(3), ScrapTier(4), ScrapTier(5)];

    /// The tier with this number, from 1 to 5.
    pub fn new(number: i64) -> Option<ScrapTier> {
        ScrapTier::ALL.into_iter().find(|tier| i64::from(tier.0) == number)
    }

    /// The scrap that an item of this level gives. An estimated level is rounded half up.
    pub fn for_level(level: f64) -> ScrapTier {
        ScrapTier((round_half_up(level) / i64::from(LEVELS_PER_TIER)).clamp(0, 4) as u32 + 1)
    }

    /// From 1 to 5.
    pub fn number(self) -> u32 {
        self.0
    }

    /// The item file that the scrapper hands out.
    pub fn file_name(self) -> &'static str {
        SCRAP_FILES[self.0 as usize - 1]
    }

    /// The lowest item level that gives this tier, and the highest if there is one.
    pub(crate) fn level_range(self) -> (u32, Option<u32>) {
        let first = (self.0 - 1) * LEVELS_PER_TIER;
        (first, (self.0 < 5).then_some(first + LEVELS_PER_TIER - 1))
    }

    /// The same in words.
    pub(crate) fn levels(self) -> String {
        match self.level_range() {
            (first, None) => format!("{first} and up"),
            (first, Some(last)) => format!("{first} to {last}"),
        }
    }
}

/// The scrapper's setting, from `menus/scrapper_menu.yml`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scrapper {
    /// `scrapChance`. The server does not check its range, so 75 means always.
    pub scrap_chance: f64,
}

impl Default for Scrapper {
    fn default() -> Scrapper {
        Scrapper { scrap_chance: default_number(setting::SCRAP_CHANCE) }
    }
}

impl Scrapper {
    /// The chance that one item gives one scrap.
    pub fn chance(&self) -> f64 {
        as_chance(self.scrap_chance)
    }

    /// The mean yield of a stack.
    pub fn expected_scrap(&self, count: u32) -> f64 {
        f64::from(count) * self.chance()
    }

    /// The chance that a whole stack gives nothing.
    pub fn chance_of_nothing(&self, count: u32) -> f64 {
        (1.0 - self.chance()).powf(f64::from(count))
    }
}
