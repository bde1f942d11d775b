//! Facts about Minecraft and EliteMobs, by version. The tables are compiled in.

pub mod behaviour;
pub mod built_in;
pub mod effects;
pub mod enchantments;
pub mod formatting;
pub mod kinds;
pub mod materials;
mod release;
pub mod shipped_faults;
mod table;
mod version;
pub mod vocabulary;

pub use behaviour::Behaviour;
pub use release::{Release, Releases};
pub use version::{Era, Minecraft, PluginVersion};
