//! How bosses, chests, arenas, quests and commands hand items out.
//!
//! A [`LootEntry`] is what the parsers read, a [`Payout`] what one entry then gives, a [`Table`]
//! a whole list as chances, and a [`LootSource`] the file that a player meets.

pub mod behaviour;
mod entry;
mod field_reader;
mod forms;
mod givers;
mod keys;
mod names;
mod origins;
mod payout;
mod sources;
mod table;

pub use behaviour::Parser;
pub use entry::{Flaw, LootEntry, Reading, Reward, Roll};
pub use givers::{LootSource, Mimic};
pub use keys::ENTRY_KEYS;
pub use names::list_key;
pub(super) use names::{read_commands, read_entry};
pub use origins::{Origin, Origins};
pub use payout::{Gift, Judge, LootContext, Obstacle};
pub use sources::GeneralSource;
pub use table::{Difficulty, Drop, DropKey, Lost, Table};

#[cfg(test)]
mod tests;
