//! What a kill pays beside the boss's own list: coins, special loot and random gear.

mod kill;

pub use kill::{Kill, Mob, MobKind, Player};

use super::{SpecialLoot, as_chance};
use crate::game::PluginVersion;
use crate::game::income::*;

/// The share of a mob's health that a player must deal.
const LEAST_DAMAGE: f64 = 0.1;
/// Farming protection's distance between a player's level and a natural elite's.
const FARMING_GAP: i32 = 5;
const LEVELS_PER_RANK: i64 = 10;

/// The settings that decide income, on one release.
///
/// The rules are those of 8.6.1 to 10.7.2. A later release gets 10.7.2's. Before 8.6.1 coins
/// followed other rules, which are not modelled.
///
/// ```
/// use em_items::engine::{IncomeRules, Kill, Mob, MobKind, Player};
///
/// let rules = IncomeRules::for_release("10.7.2".parse()?);
/// let mut boss = Mob::new(MobKind::Boss, 50);
/// boss.health_multiplier = 4.0;
/// let income = rules.per_kill(&Kill::alone(boss, Player::of_level(50)));
/// assert!((income.coins - 24.6).abs() < 1e-12);
/// assert!((income.special_loot - 0.109).abs() < 1e-12);
///
/// // More than ten levels apart, there are no coins.
/// assert_eq!(rules.per_kill(&Kill::alone(boss, Player::of_level(61))).coins, 0.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct IncomeRules {
    release: PluginVersion,
    /// `doEliteMobsLoot`.
    pub drops_loot: bool,
    /// `enableCurrencyShower`.
    pub drops_coins: bool,
    /// `currencyShowerTierMultiplier`.
    pub coin_multiplier: f64,
    /// `maximumItemLevel`.
    pub maximum_item_level: i32,
    /// `lootLevelDifferenceLockout`.
    pub level_lockout: i32,
    /// `putLootDirectlyIntoPlayerInventory`.
    pub straight_to_inventory: bool,
    /// `limitLootBasedOnGuildTier`, up to 9.6.3.
    pub limits_by_rank: bool,
    /// `enableFarmingProtection`, from 10.0.0.
    pub farming_protection: bool,
    /// `flatDropRateV3`.
    pub gear_chance: f64,
    /// `regionalBossNonUniqueDropRate`.
    pub regional_gear_chance: f64,
    /// `levelIncreaseDropRateV2`.
    pub gear_chance_per_level: f64,
    /// The roll for books and tickets.
    pub special_loot: SpecialLoot,
}

/// The means for one player and one kill.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct KillIncome {
    /// How often the plugin hands out coins and rolls for special loot and gear.
    pub passes: u32,
    /// Coins.
    pub coins: f64,
    /// Items of special loot. [`SpecialLoot::share_of`] splits them into books and the rest.
    pub special_loot: f64,
    /// Pieces of random gear.
    pub gear: f64,
}

/// The tiers that a pass can draw for a level, each with its chance.
type Tiers = [(f64, f64); 4];

impl IncomeRules {
    /// The defaults of a release.
    pub fn for_release(release: PluginVersion) -> IncomeRules {
        IncomeRules {
            release,
            drops_loot: true,
            drops_coins: true,
            coin_multiplier: 1.0,
            maximum_item_level: if GUILD_RANKS.holds_in(release) { 200 } else { 100 },
            level_lockout: 10,
            straight_to_inventory: false,
            limits_by_rank: true,
            farming_protection: true,
            gear_chance: 0.2,
            regional_gear_chance: 0.05,
            gear_chance_per_level: 0.0,
            special_loot: SpecialLoot::new(release.era()),
        }
    }

    /// What one kill pays on average, without the boss's own list.
    pub fn per_kill(&self, kill: &Kill) -> KillIncome {
        let passes = self.passes(kill);
        let mean = |tiers: Tiers, value: &dyn Fn(f64) -> f64| -> f64 {
            tiers.iter().map(|&(tier, chance)| chance * value(tier)).sum()
        };
        let shower = mean(self.tiers(self.paid_level(kill)), &|tier| self.shower(kill, tier));
        let gear = mean(self.tiers(self.gear_level(kill)), &|tier| self.gear_chance(kill, tier));
        let special = match self.rolls_special_loot(&kill.mob) {
            true => self.special_loot.chance_per_kill(kill.mob.is_strong()),
            false => 0.0,
        };
        KillIncome {
            passes,
            coins: f64::from(passes) * shower + self.bonus_coins(kill),
            special_loot: f64::from(passes) * special,
            gear: f64::from(passes) * gear,
        }
    }

    /// The factor on all coins that a player gets, those of loot lists too.
    pub fn prestige_factor(&self, prestige: u32) -> f64 {
        if GUILD_RANKS.holds_in(self.release) { 1.0 + f64::from(prestige) * 5.0 } else { 1.0 }
    }

    /// Whether two levels are too far apart for coins, in either direction.
    pub fn is_locked_out(&self, mob_level: i32, player_level: i32) -> bool {
        i64::from(mob_level.abs_diff(player_level)) > i64::from(self.level_lockout)
    }

    /// Whether an arena pays a player for a wave whose strongest boss has this level.
    pub fn pays_wave(&self, highest_level: i32, player: &Player) -> bool {
        let needed_rank = i64::from(highest_level) / LEVELS_PER_RANK;
        let lacks_rank = self.limiting_rank(player).is_some_and(|rank| rank < needed_rank);
        !self.locks_waves()
            || highest_level < 1
            || !(lacks_rank || self.is_locked_out(highest_level, player.level))
    }

    /// Whether the level of a wave's bosses decides who is paid for it.
    pub fn locks_waves(&self) -> bool {
        ARENA_LOCKOUT.holds_in(self.release)
    }

    /// The player's level that is locked out of the least, given levels and what each pays.
    /// Of several that do equally well, it is a high one. `None` if there are no levels.
    pub fn best_level(&self, paying: &[(i32, f64)]) -> Option<i32> {
        let mut paying = paying.to_vec();
        crate::sort::by_key(&mut paying, |&(level, _)| level);
        let lockout = self.level_lockout.max(0);
        let (mut lowest, mut sum, mut best) = (0, 0.0, None);
        for &(level, coins) in &paying {
            sum += coins;
            while paying[lowest].0.saturating_add(lockout) < level.saturating_sub(lockout) {
                sum -= paying[lowest].1;
                lowest += 1;
            }
            if best.is_none_or(|(most, _)| sum >= most) {
                best = Some((sum, level.min(paying[lowest].0.saturating_add(lockout))));
            }
        }
        best.map(|(_, level)| level)
    }

    pub(super) fn passes(&self, kill: &Kill) -> u32 {
        let Kill { mob, player, .. } = kill;
        let is_too_weak = self.protects_from_farming(mob)
            && WEAK_ELITES_PAY_NOTHING.holds_in(self.release)
            && self.fought_level(kill) < player.level.saturating_sub(FARMING_GAP);
        if kill.triggered_anti_exploit
            || kill.damage_share < LEAST_DAMAGE
            || !mob.drops_elite_loot
            || matches!(mob.kind, MobKind::ArenaBoss | MobKind::FromSpawner)
            || is_too_weak
        {
            return 0;
        }
        u32::from(self.drops_loot && mob.level >= 1)
            + u32::from(mob.bonus_loot)
            + 10 * u32::from(mob.hyper_loot)
    }

    pub(super) fn rolls_special_loot(&self, mob: &Mob) -> bool {
        mob.is_custom_boss() && mob.drops_random_loot
    }

    fn protects_from_farming(&self, mob: &Mob) -> bool {
        self.farming_protection && !mob.is_custom_boss()
    }

    fn fought_level(&self, kill: &Kill) -> i32 {
        let is_scaled = kill.mob.is_scaled && SCALED_COMBAT.holds_in(self.release);
        if is_scaled { kill.player.level.max(1) } else { kill.mob.level }
    }

    /// The level that coins are paid for, and that the lockout compares with the player's.
    pub(super) fn paid_level(&self, kill: &Kill) -> i32 {
        let level = self.fought_level(kill);
        if self.protects_from_farming(&kill.mob) && STRONG_ELITES_PAY_LESS.holds_in(self.release) {
            return level.min(kill.player.level.max(1).saturating_add(FARMING_GAP));
        }
        level
    }

    pub(super) fn gear_level(&self, kill: &Kill) -> i32 {
        if kill.mob.is_custom_boss() { kill.mob.level } else { self.paid_level(kill) }
    }

    /// The chance that a pass draws the tier above the level.
    pub(super) fn upgrade_chance(&self, level: i32) -> f64 {
        as_chance(f64::from(self.maximum_item_level) / (10.0 * f64::from(level)))
    }

    fn tiers(&self, level: i32) -> Tiers {
        let (upgrade, level) = (self.upgrade_chance(level), f64::from(level));
        let lower = |by: f64, chance: f64| ((level - by).max(0.0), (1.0 - upgrade) * chance);
        [(level + 1.0, upgrade), lower(0.0, 0.5), lower(1.0, 0.4), lower(2.0, 0.1)]
    }

    fn limiting_rank(&self, player: &Player) -> Option<i64> {
        let has_limit = self.limits_by_rank && GUILD_RANKS.holds_in(self.release);
        player.guild_rank.filter(|_| has_limit).map(i64::from)
    }

    fn within_rank(&self, tier: f64, player: &Player) -> f64 {
        self.limiting_rank(player).map_or(tier, |rank| tier.min((rank * LEVELS_PER_RANK) as f64))
    }

    /// The coins of one pass that drew this tier.
    pub(super) fn shower(&self, kill: &Kill, tier: f64) -> f64 {
        match kill.mob.bonus_coins {
            Some(_) => 0.0,
            None => self.coins_for(kill, self.within_rank(tier, &kill.player)),
        }
    }

    /// The one shower that the power `bonus_coins` gives in place of those of all passes.
    pub(super) fn bonus_coins(&self, kill: &Kill) -> f64 {
        let is_paid = kill.damage_share > LEAST_DAMAGE
            && (!kill.mob.is_summoned || SUMMONS_PAY_BONUS_COINS.holds_in(self.release));
        let factor = kill.mob.bonus_coins.filter(|_| is_paid);
        factor.map_or(0.0, |by| self.coins_for(kill, f64::from(self.paid_level(kill)) * by))
    }

    fn coins_for(&self, kill: &Kill, tier: f64) -> f64 {
        if !self.drops_coins || self.is_locked_out(self.paid_level(kill), kill.player.level) {
            return 0.0;
        }
        // The order and the cut to a whole number are the plugin's: 100 with 2.3 gives 114.
        let prestige = self.prestige_factor(kill.player.prestige);
        let convert = |tier: f64| f64::from((tier / 2.0 * self.coin_multiplier * prestige) as i32);
        // Coins for the inventory are taken for a tier once more.
        let coins = if self.straight_to_inventory { convert(convert(tier)) } else { convert(tier) };
        coins.max(0.0)
    }

    pub(super) fn gear_chance(&self, kill: &Kill, tier: f64) -> f64 {
        let base = match kill.mob.kind {
            _ if !kill.mob.drops_random_loot => return 0.0,
            MobKind::RegionalBoss => self.regional_gear_chance,
            _ => self.gear_chance,
        };
        as_chance(base + self.gear_chance_per_level * self.within_rank(tier, &kill.player))
    }
}

/// The chance that at least one of several independent rolls succeeds.
pub(crate) fn at_least_once(chance: f64, rolls: u32) -> f64 {
    if rolls == 1 { chance } else { 1.0 - (1.0 - chance).powf(rolls.into()) }
}

/// The tries after which one has had a drop of this chance with at least this certainty, which is below 1.
pub(crate) fn tries_for(chance: f64, certainty: f64) -> f64 {
    const ROUNDING: f64 = 1e-9;
    ((-certainty).ln_1p() / (-chance).ln_1p() - ROUNDING).ceil().max(1.0)
}
