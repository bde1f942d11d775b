//! Facts about Minecraft and EliteMobs, by version. The tables are compiled in.

pub mod behaviour;
pub mod built_in;
pub mod commands;
pub mod effects;
pub mod enchantments;
pub mod formatting;
pub mod income;
pub mod kinds;
pub mod language;
pub mod lua;
pub mod materials;
mod minecrafts;
mod release;
pub mod shipped_faults;
mod table;
mod version;
pub mod vocabulary;

pub use behaviour::Behaviour;
pub use minecrafts::Minecrafts;
pub use release::{Release, Releases};
pub use version::{Era, Minecraft, PluginVersion};

/// Reads the tables that nearly every check needs, for a thread that has nothing to do yet.
pub fn prepare_tables() {
    kinds::Kind::Boss.written();
    materials::all();
    enchantments::native("");
    built_in::named_like("");
    effects::all();
    for names in [vocabulary::Vocabulary::Creature, vocabulary::Vocabulary::Particle] {
        names.has("", Minecraft::NEWEST);
    }
}
