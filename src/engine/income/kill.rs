//! Who kills what: the inputs of [`IncomeRules`](super::IncomeRules).

use crate::engine::SpecialLoot;

/// The player whose income is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// The gear level up to 9.6.3, and the combat level from 10.0.0.
    pub level: i32,
    /// The active rank, up to 9.6.3. `None` stands for one that is high enough for everything.
    pub guild_rank: Option<u32>,
    /// Up to 9.6.3.
    pub prestige: u32,
}

impl Player {
    /// A player without prestige, whose rank limits nothing.
    pub fn of_level(level: i32) -> Player {
        Player { level, guild_rank: None, prestige: 0 }
    }
}

/// How a mob came into the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MobKind {
    /// A custom boss of an event, a command, a chest or a summon.
    Boss,
    /// A custom boss with a place of its own, in the open world or in an instanced dungeon.
    RegionalBoss,
    /// A custom boss in an arena's wave.
    ArenaBoss,
    /// An elite that spawned naturally.
    Natural,
    /// An elite from a mob spawner.
    FromSpawner,
}

/// What decides the loot of a mob. A boss with phases has the values of its last one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mob {
    /// How it came into the world.
    pub kind: MobKind,
    /// Its level. A dynamic boss has that of the strongest player nearby.
    pub level: i32,
    /// `healthMultiplier`.
    pub health_multiplier: f64,
    /// `dropsEliteMobsLoot`.
    pub drops_elite_loot: bool,
    /// `dropsRandomLoot`.
    pub drops_random_loot: bool,
    /// The factor of the power `bonus_coins`, if it has that.
    pub bonus_coins: Option<f64>,
    /// It has the power `bonus_loot`.
    pub bonus_loot: bool,
    /// It has the power `hyper_loot`.
    pub hyper_loot: bool,
    /// It fights, and pays, at each player's own level.
    pub is_scaled: bool,
    /// It is another boss's reinforcement or mount.
    pub is_summoned: bool,
}

impl Mob {
    /// The factor of a `bonus_coins` that names none.
    pub const USUAL_BONUS_COINS: f64 = 2.0;

    /// A mob with the plugin's defaults and no powers.
    pub fn new(kind: MobKind, level: i32) -> Mob {
        Mob {
            kind,
            level,
            health_multiplier: 1.0,
            drops_elite_loot: true,
            drops_random_loot: true,
            bonus_coins: None,
            bonus_loot: false,
            hyper_loot: false,
            is_scaled: false,
            is_summoned: false,
        }
    }

    pub(crate) fn is_strong(&self) -> bool {
        SpecialLoot::is_strong_boss(self.health_multiplier)
    }

    pub(super) fn is_custom_boss(&self) -> bool {
        !matches!(self.kind, MobKind::Natural | MobKind::FromSpawner)
    }
}

/// One player's part in one kill. Nothing is split in a party.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Kill {
    /// What dies.
    pub mob: Mob,
    /// Who is paid.
    pub player: Player,
    /// The player's damage, as a share of the mob's maximum health.
    pub damage_share: f64,
    /// The plugin took the fight for an exploit.
    pub triggered_anti_exploit: bool,
}

impl Kill {
    /// A fair fight of one player.
    pub fn alone(mob: Mob, player: Player) -> Kill {
        Kill { mob, player, damage_share: 1.0, triggered_anti_exploit: false }
    }
}
