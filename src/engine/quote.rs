//! The price and odds of one enchantment attempt.

use std::fmt;

use serde::Serialize;

use super::{Era, PluginVersion, Roll, as_chance, round_half_up};
use crate::game::behaviour::ROLL_FOLLOWS_MENU;
use crate::game::enchantments::REFUSES_BAD_QUOTES;
use crate::game::kinds::{default_number, setting};

/// The enchanter's settings, from `SpecialItemSystems.yml`.
///
/// ```
/// let mut enchanter = em_items::engine::Enchanter::default();
/// enchanter.lucky_ticket_multiplier = 1.65;
/// assert_eq!(enchanter.quote(23, true).map(|quote| quote.success), Ok(0.28));
/// assert!(enchanter.quote(215, true).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Enchanter {
    /// Up to 10.8 the plugin refuses nothing and computes on with any setting.
    pub era: Era,
    /// `luckyTicketMultiplier`.
    pub lucky_ticket_multiplier: f64,
    /// `criticalFailureChanceV2`.
    pub critical_failure_chance: f64,
    /// `challengeChance`.
    pub challenge_chance: f64,
    /// `criticalFailureChanceDuringChallengeChance`.
    pub challenge_loss_chance: f64,
    /// It changed within an era, so [`Enchanter::for_release`] sets the two together.
    pub roll: Roll,
}

impl Default for Enchanter {
    fn default() -> Enchanter {
        Enchanter::for_release(PluginVersion::CURRENT)
    }
}

/// The price of an attempt, and the chances that the server rolls, as fractions in hundredths.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Quote {
    /// In coins.
    pub price: u32,
    /// The item is upgraded.
    pub success: f64,
    /// The item is destroyed.
    pub critical: f64,
    /// A boss fight decides.
    pub challenge: f64,
    /// The item comes back unchanged.
    pub failure: f64,
    /// What the menu shows. It differs under [`Roll::Old`], and up to 10.8 under settings that
    /// are out of range.
    pub menu: Chances,
    /// How the server gets from the menu's figures to an outcome.
    pub roll: Roll,
}

/// A chance for each outcome of an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Chances {
    /// The item is upgraded.
    pub success: f64,
    /// The item is destroyed.
    pub critical: f64,
    /// A boss fight decides.
    pub challenge: f64,
    /// The item comes back unchanged.
    pub failure: f64,
}

/// What becomes of the item in one attempt, once challenges are counted.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fate {
    /// By success or by a won challenge.
    pub upgraded: f64,
    /// By a critical failure or after a lost challenge.
    pub destroyed: f64,
    /// The rest.
    pub unchanged: f64,
}

/// Why the server gives no quote.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Refusal {
    /// A setting is out of range, which blocks every purchase.
    Setting {
        /// The plugin's name for it.
        key: &'static str,
        /// Its value.
        value: f64,
    },
    /// The price does not fit 32 bits.
    PriceTooHigh,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Refusal::Setting { key: key @ setting::TICKET_MULTIPLIER, value } => {
                write!(f, "{key} is {value}, but must be a finite number above 0")
            }
            Refusal::Setting { key, value } => {
                write!(f, "{key} is {value}, but must be from 0 to 1")
            }
            Refusal::PriceTooHigh => {
                f.write_str("from weight 215 the price is over 2,147,483,647 coins")
            }
        }
    }
}

impl std::error::Error for Refusal {}

/// Which outcomes of an attempt are broadcast, on a server that has announcements on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Announcements {
    /// An upgrade, and the item's loss after a lost fight. Both go by the upgraded weight.
    pub success: bool,
    /// The start of a challenge, and a critical failure. Both go by the present weight.
    pub challenge: bool,
}

impl Announcements {
    /// For an attempt that would take an item from one weight to another.
    pub fn new(weight: u32, upgraded_weight: u32) -> Announcements {
        const QUIET_UP_TO: u32 = 10;
        Announcements { success: upgraded_weight > QUIET_UP_TO, challenge: weight > QUIET_UP_TO }
    }
}

fn to_hundredths(chance: f64) -> f64 {
    round_half_up(chance * 100.0) as f64 / 100.0
}

impl Enchanter {
    /// The plugin's default settings, with the era and the roll of this release.
    pub fn for_release(release: PluginVersion) -> Enchanter {
        Enchanter::from_settings(release, default_number)
    }

    /// `number` gives the value of a setting by its key.
    pub(crate) fn from_settings(release: PluginVersion, number: impl Fn(&str) -> f64) -> Enchanter {
        Enchanter {
            era: release.era(),
            lucky_ticket_multiplier: number(setting::TICKET_MULTIPLIER),
            critical_failure_chance: number(setting::CRITICAL_CHANCE),
            challenge_chance: number(setting::CHALLENGE_CHANCE),
            challenge_loss_chance: number(setting::CHALLENGE_LOSS),
            roll: if ROLL_FOLLOWS_MENU.holds_in(release) { Roll::FollowsMenu } else { Roll::Old },
        }
    }

    /// Whether 10.9 refuses every purchase while this setting has this value.
    pub(crate) fn is_blocked_by(key: &str, value: f64) -> bool {
        match key {
            setting::TICKET_MULTIPLIER => !(value.is_finite() && value > 0.0),
            setting::CRITICAL_CHANCE | setting::CHALLENGE_CHANCE => !(0.0..=1.0).contains(&value),
            _ => false,
        }
    }

    /// The first setting that is out of range.
    pub(crate) fn invalid_setting(&self) -> Option<Refusal> {
        [
            (setting::TICKET_MULTIPLIER, self.lucky_ticket_multiplier),
            (setting::CRITICAL_CHANCE, self.critical_failure_chance),
            (setting::CHALLENGE_CHANCE, self.challenge_chance),
        ]
        .into_iter()
        .find(|&(key, value)| Enchanter::is_blocked_by(key, value))
        .map(|(key, value)| Refusal::Setting { key, value })
    }

    /// The quote for an item of this weight, which is the sum of its enchantment levels.
    ///
    /// # Errors
    /// From 10.9, when a setting is out of range or the weight is 215 or more.
    pub fn quote(&self, weight: u32, ticket: bool) -> Result<Quote, Refusal> {
        let price = i32::try_from((u64::from(weight) + 1).saturating_pow(4));
        if self.era.does(REFUSES_BAD_QUOTES) {
            if let Some(refusal) = self.invalid_setting() {
                return Err(refusal);
            }
            if price.is_err() {
                return Err(Refusal::PriceTooHigh);
            }
        }
        let price = price.unwrap_or(i32::MAX).unsigned_abs();
        let (menu, roll) = (self.menu(weight, ticket), self.roll);
        let [success, critical, challenge, failure] = roll.chances(&menu).map(to_hundredths);
        Ok(Quote { price, success, critical, challenge, failure, menu, roll })
    }

    /// The chances that the menu shows.
    fn menu(&self, weight: u32, ticket: bool) -> Chances {
        // The order of these operations decides ties in the rounding. Do not simplify them.
        let mut percent = (100.0 / (f64::from(weight) + 1.0)) * 4.0;
        let mut critical_share = self.critical_failure_chance;
        if ticket {
            percent *= self.lucky_ticket_multiplier;
            critical_share /= 2.0;
        }
        let uncapped = percent / 100.0;
        // Not `f64::min`: Java's keeps a NaN.
        let success = to_hundredths(if uncapped > 1.0 { 1.0 } else { uncapped });
        let critical = to_hundredths(critical_share * (1.0 - success));
        let rest = (1.0 - success) - critical;
        let challenge = to_hundredths(rest * self.challenge_chance);
        let failure = to_hundredths(rest - challenge);
        Chances { success, critical, challenge, failure }
    }

    /// The chance that a lost challenge destroys the item.
    pub(crate) fn loss_after_challenge(&self) -> f64 {
        as_chance(self.challenge_loss_chance)
    }

    /// What an attempt does to the item. The win rate is 1 on a server with no challenge installed.
    pub fn fate(&self, quote: &Quote, challenge_win_rate: f64) -> Fate {
        let Quote { success, critical, challenge, failure, .. } = *quote;
        let won = as_chance(challenge_win_rate);
        let lost = challenge * (1.0 - won);
        let fatal = self.loss_after_challenge();
        Fate {
            upgraded: success + challenge * won,
            destroyed: critical + lost * fatal,
            unchanged: failure + lost * (1.0 - fatal),
        }
    }
}

impl Quote {
    /// Success, critical failure, challenge and failure, as a row for a table.
    pub fn rolled_chances(&self) -> [f64; 4] {
        [self.success, self.critical, self.challenge, self.failure]
    }

    /// The same row for [`menu`](Self::menu).
    pub fn menu_chances(&self) -> [f64; 4] {
        [self.menu.success, self.menu.critical, self.menu.challenge, self.menu.failure]
    }
}
