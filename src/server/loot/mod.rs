//! How bosses, chests, arenas, quests and commands hand items out.
//!
//! A [`LootEntry`] is what the parsers read, a [`Payout`] what one entry then gives, a [`LootTable`]
//! a whole list as chances, and a [`LootSource`] the file that a player meets.
//! [`income`] adds what a kill pays beside its list, and sums up runs.

pub mod behaviour;
mod entry;
mod field_reader;
mod forms;
mod general;
pub mod income;
mod keys;
mod names;
mod origins;
mod payout;
mod sources;
mod table;
mod waves;

pub use behaviour::Parser;
pub use entry::{Flaw, LootEntry, Reading, Reward, Roll};
pub(super) use forms::key_of;
pub use general::GeneralSource;
pub use keys::ENTRY_KEYS;
pub use names::list_key;
pub(super) use names::{read_entry, read_unlisted};
pub use origins::{Origin, Origins};
pub use payout::{Loot, LootContext, NeverGiven, PayoutRules};
pub use sources::{LootSource, Mimic};
pub use table::{Difficulty, Drop, DropKey, LootTable, Lost};

#[cfg(test)]
mod tests;
