//! What releases of the plugin do. Code asks for one of these, and never for a release's number.
//!
//! Those that concern one kind of file stand beside its table in `kinds`.

use super::PluginVersion;

/// Something that holds for a stretch of releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Behaviour {
    /// The first release that has it.
    pub since: Option<PluginVersion>,
    /// The first release that no longer has it.
    pub until: Option<PluginVersion>,
}

impl Behaviour {
    pub const ALWAYS: Behaviour = Behaviour { since: None, until: None };

    pub const fn since(major: u32, minor: u32, patch: u32) -> Behaviour {
        Behaviour { since: Some(PluginVersion::new(major, minor, patch)), until: None }
    }

    pub const fn before(major: u32, minor: u32, patch: u32) -> Behaviour {
        Behaviour::ALWAYS.until(major, minor, patch)
    }

    pub const fn until(self, major: u32, minor: u32, patch: u32) -> Behaviour {
        Behaviour { until: Some(PluginVersion::new(major, minor, patch)), ..self }
    }

    pub fn holds_in(self, version: PluginVersion) -> bool {
        self.since.is_none_or(|since| since <= version) && !self.is_over_in(version)
    }

    pub fn is_over_in(self, version: PluginVersion) -> bool {
        self.until.is_some_and(|until| until <= version)
    }
}

/// The enchanter, books, tickets, five tiers of scrap and special loot.
pub const ENCHANTER: Behaviour = Behaviour::since(8, 4, 0);
pub const ANNOUNCEMENTS: Behaviour = Behaviour::since(8, 4, 1);
pub const ENCHANTMENT_CAPS: Behaviour = Behaviour::since(8, 6, 0);
/// A Minecraft enchantment that is switched off, or has no file, is left off items.
pub const LEAVES_ENCHANTMENTS_OFF: Behaviour = Behaviour::since(8, 6, 0);
/// Before, files in `enchantments/` have the old Bukkit names, and only the server looks names up.
pub const MODERN_NAMES: Behaviour = Behaviour::since(9, 0, 0);
/// The enchanter looks for the caps of Respiration and Blast Protection under their old names.
pub const MISSES_TWO_CAPS: Behaviour = Behaviour::since(9, 0, 0).until(10, 9, 0);
pub const MISSES_SHARPNESS_CAP: Behaviour = Behaviour::since(9, 0, 0).until(9, 3, 2);
/// An enchantment challenge counts only if its world is present. Before, `isEnabled` decides.
pub const CHALLENGES_NEED_WORLDS: Behaviour = Behaviour::since(9, 3, 2);
/// A content file that does not parse counts as empty. Before, it is skipped; after, it is too.
pub const READS_BROKEN_FILES_AS_EMPTY: Behaviour = Behaviour::since(9, 0, 5).until(10, 9, 0);
/// The 44 built-in items that are no longer written.
pub const FORMER_ITEMS: Behaviour = Behaviour::before(10, 0, 0);
/// Items carry their level as a tag. Before, scrapping estimates it from their stats.
pub const LEVEL_TAG: Behaviour = Behaviour::since(10, 0, 0);
/// `&#RRGGBB` and tags such as `<gradient>`. Before, only `&` codes work.
pub const COLOUR_TAGS: Behaviour = Behaviour::since(10, 0, 0);
/// Another language than English takes texts out of the files, and resets what they held.
pub const DELETES_TRANSLATED_KEYS: Behaviour = Behaviour::since(10, 0, 1).until(10, 9, 0);
pub const NUMERIC_MODEL_IDS: Behaviour = Behaviour::before(9, 2, 0);
pub const DROPPABLE_ITEMS: Behaviour = Behaviour::since(10, 3, 0);
/// Before, one roll is compared with each chance by itself.
pub const ROLL_FOLLOWS_MENU: Behaviour = Behaviour::since(10, 6, 0);
/// An admin's own content files are saved again at start-up, so a YAML error erases them.
pub const REWRITES_OWN_FILES: Behaviour = Behaviour::since(10, 6, 0);
/// The item format with a `consumable` section, and the other keys of items that came with it.
pub const CONSUMABLES: Behaviour = Behaviour::since(10, 9, 0);
/// A file with a built-in name that fails to load no longer keeps the plugin from starting.
pub const SURVIVES_BROKEN_BUILT_INS: Behaviour = Behaviour::since(10, 9, 0);
/// Of two content files with one name the first by path wins, where the directory's order decided.
/// The names of files that can be extended also ignore case.
pub const CONTENT_NAMESAKES_BY_PATH: Behaviour = Behaviour::since(10, 9, 0);
pub const SCRAP: Behaviour = Behaviour { since: None, until: Some(PluginVersion::NEXT) };
pub const COIN_REPAIRS: Behaviour = Behaviour { since: Some(PluginVersion::NEXT), until: None };
/// The importer knows more folders and trims `pack.meta`, and rejects a whole pack for one unknown
/// name. Powers load after it has run.
pub const STRICT_IMPORTER: Behaviour = Behaviour::since(10, 9, 0);
/// The releases before those, whose importer throws away what it does not know.
pub const LENIENT_IMPORTER: Behaviour = Behaviour { since: None, until: STRICT_IMPORTER.since };
/// The importer reads a zip with Java's `ZipInputStream`, which refuses more than its `ZipFile`.
/// The release is inferred from the date of the change in the plugin's library.
pub const UNZIPS_AS_STREAM: Behaviour = Behaviour::before(10, 4, 0);
