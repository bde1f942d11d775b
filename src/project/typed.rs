//! Reads what a user types: names, enchantments and numbers. Every command takes the same spellings.

mod enchantments;
pub mod values;

pub use enchantments::{SEPARATORS, TypedEnchantment, enchantment_id, enchantments, levels};

use crate::game::enchantments::NATIVE_PREFIX;
use crate::game::{Minecraft, materials};

/// The form in which names are compared: `Harbor Blade` is `harbor_blade`.
pub fn plain_name(typed: &str) -> String {
    typed.trim().to_lowercase().replace(' ', "_")
}

/// The same for one of Minecraft's names, which may have the game's namespace.
pub fn game_name(typed: &str) -> String {
    plain_name(typed).trim_start_matches(NATIVE_PREFIX).to_owned()
}

/// A material's name as the plugin writes it, and its durability.
pub fn material(typed: &str, minecraft: Minecraft) -> Result<(String, u32), String> {
    let name = game_name(typed).to_uppercase();
    match materials::find(&name, minecraft) {
        Some(material) => Ok((name, material.durability)),
        None => Err(format!("`{typed}` is not a material; use a name such as IRON_SWORD")),
    }
}
