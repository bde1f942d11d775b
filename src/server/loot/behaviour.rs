//! What releases do with loot lists.

use crate::game::{Behaviour, PluginVersion, Release};

/// Entries that begin with `upgrade_item:` or `scrap:`.
pub const UPGRADE_REWARDS: Behaviour = Behaviour::before(8, 4, 0);
pub const COMMAND_ENTRIES: Behaviour = Behaviour::since(8, 7, 0);
pub const COINS_IN_MAPPINGS: Behaviour = Behaviour::since(8, 7, 7);
/// Before, only a boss's list may hold mappings.
pub const MAPPINGS_IN_CHESTS_AND_ARENAS: Behaviour = Behaviour::since(9, 4, 0);
pub const MATERIAL_IN_MAPPINGS: Behaviour = Behaviour::since(9, 4, 0);
/// Holds for entries on one line. A mapping's missing item always shows only when it is rolled.
pub const MISSING_ITEMS_LOGGED_AT_START: Behaviour = Behaviour::before(10, 0, 0);
/// `difficultyID` on one line, in chests and as a list. Before, it is one value in a boss's mapping.
pub const DIFFICULTY_IN_EVERY_FORM: Behaviour = Behaviour::since(10, 9, 0);
const LENIENT_PARSER: Behaviour = Behaviour { since: None, until: Some(PluginVersion::NEXT) };
const STRICT_PARSER: Behaviour = Behaviour::since(10, 9, 0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parser {
    /// Keeps what it can read of an entry.
    Lenient,
    /// Drops an entry with any flaw.
    Strict,
}

impl Parser {
    /// Those that a server of this release may have, newest first. Builds of 10.9 differ.
    pub fn all_of(release: &Release) -> &'static [Parser] {
        match (release.does(STRICT_PARSER), release.does(LENIENT_PARSER)) {
            (true, true) => &[Parser::Strict, Parser::Lenient],
            (true, false) => &[Parser::Strict],
            (false, _) => &[Parser::Lenient],
        }
    }
}
