//! Facts about Minecraft and EliteMobs, by version. The tables are compiled in.

pub mod built_in;
pub mod effects;
pub mod enchantments;
pub mod formatting;
pub mod keys;
pub mod materials;
pub mod shipped_faults;
mod table;
mod version;

pub use version::{Era, Minecraft, PluginVersion};
