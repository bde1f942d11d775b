//! What releases do with coins and loot. The source was read from 8.6.1 to 10.7.2.

use super::Behaviour;

/// Before, coins followed other rules, which we do not model.
pub const KNOWN_COIN_RULES: Behaviour = Behaviour::since(8, 6, 1);
/// These get the figures of 10.7.2.
pub const UNREAD_RELEASES: Behaviour = Behaviour::since(10, 8, 0);
/// Players have a rank and a prestige, and their level is that of their gear, which a dungeon caps.
pub const GUILD_RANKS: Behaviour = Behaviour::before(10, 0, 0);
/// An arena pays only for the waves near the player's level.
pub const ARENA_LOCKOUT: Behaviour = Behaviour::since(9, 1, 4);
pub const SCALED_COMBAT: Behaviour = Behaviour::since(10, 0, 4);
pub const SUMMONS_PAY_BONUS_COINS: Behaviour = Behaviour::before(10, 4, 0);
/// Under farming protection, for natural elites well below the player.
pub const WEAK_ELITES_PAY_NOTHING: Behaviour = Behaviour::since(10, 0, 0).until(10, 5, 0);
/// Under farming protection, for natural elites well above the player.
pub const STRONG_ELITES_PAY_LESS: Behaviour = Behaviour::since(10, 5, 0);
/// Coins on the ground are real items on every Minecraft, and need soulbind.
pub const COINS_ARE_ITEMS: Behaviour = Behaviour::before(10, 0, 0);
/// A `levelSync` with a sign counts from the dungeon's level.
pub const RELATIVE_LEVEL_SYNC: Behaviour = Behaviour::since(9, 6, 0);
/// Before, a package without `dungeonLockoutMinutes` has no lockout.
pub const DUNGEON_LOCKOUT_BY_DEFAULT: Behaviour = Behaviour::since(10, 3, 1);
/// `questLockoutMinutes` applies without `questLockoutPermission` too.
pub const QUEST_WAITS_WITHOUT_MARKER: Behaviour = Behaviour::since(10, 0, 0);
/// A later phase with a dynamic level keeps the level of the first.
pub const PHASES_KEEP_FIXED_LEVEL: Behaviour = Behaviour::since(10, 3, 1);
