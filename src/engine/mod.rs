//! The EliteMobs item economy as pure functions: no files, no printing.
//!
//! | To find | Use |
//! |---|---|
//! | The price and odds of one attempt | [`Enchanter::quote`] |
//! | What releases before 10.6.0 really roll | [`Enchanter::for_release`], [`Roll`] |
//! | The weight of an item or of a drop | [`EnchantmentRules::weight`], [`EnchantmentRules::drop_weight`] |
//! | Whether a book goes on an item | [`EnchantmentRules::apply`] |
//! | The cost and risk of a whole upgrade | [`Planner`] |
//! | The coins, special loot and gear of a kill | [`IncomeRules::per_kill`] |
//! | Percentiles and intervals | [`Simulation`] |
//! | Scrap, repairs and special loot | [`Scrapper`], [`ScrapTier`], [`repair_price`], [`SpecialLoot`] |
//!
//! Settings structs start from the plugin's defaults; change the fields that your server changes.
//!
//! ```
//! use em_items::engine::{Enchanter, Planner, Tickets};
//!
//! let enchanter = Enchanter::default();
//! let quote = enchanter.quote(10, false)?;
//! assert_eq!((quote.price, quote.success), (14_641, 0.36));
//!
//! let mut planner = Planner::new(enchanter);
//! planner.challenge_win_rate = 0.5;
//! planner.tickets = Tickets::Limited(5);
//! let plan = planner.to_weight(0, 20)?;
//! assert!((plan.survival - 0.591_677_91).abs() < 1e-8);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod drops;
mod enchantments;
mod income;
mod plan;
mod quote;
mod repair;
mod roll;
mod scrap;
mod simulate;
mod upgrade;
mod weight;

pub use drops::SpecialLoot;
pub use enchantments::{EnchantmentRules, Enchantments};
pub use income::{IncomeRules, Kill, KillIncome, Mob, MobKind, Player};
pub use plan::{Plan, PlanError, Planner, Prices, Step, TicketAdvice, Tickets, Totals};
pub use quote::{Announcements, Chances, Enchanter, Fate, Quote, Refusal};
pub use repair::{ScrapRepair, repair_price};
pub use roll::Roll;
pub use scrap::{ScrapTier, Scrapper};
pub use simulate::{
    AttemptCounts, CampaignResults, Distribution, DropCounts, Interval, KillTotals, Simulation,
};
pub use upgrade::{Obstacle, Target};
pub use weight::WeightRange;

pub use crate::game::{Era, PluginVersion};
pub(crate) use enchantments::is_native;
pub(crate) use income::{at_least_once, tries_for};
pub(crate) use repair::{MAGIC_WEAPON_DURABILITY, retired_scrap_coins};
pub(crate) use upgrade::{Breach, add_levels};
pub(crate) use weight::{live_level, narrow, native_levels_of_drop};

/// A setting as the share of uniform rolls that fall below it.
fn as_chance(setting: f64) -> f64 {
    if setting.is_nan() { 0.0 } else { setting.clamp(0.0, 1.0) }
}

/// Java's `Math.round`: ties go up, and the result is an integer, so never -0.
fn round_half_up(value: f64) -> i64 {
    let floor = value.floor();
    (floor as i64).saturating_add(i64::from(value - floor >= 0.5))
}
