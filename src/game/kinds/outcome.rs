//! What the server does with a value that it cannot use, where many keys share the answer.

pub const EMPTY_LIST: &str = "The server reads this as an empty list, without a message.";
pub const EMPTY_LIST_LOGGED: &str = "The server logs it, and uses an empty list.";
pub const ACTION_FAILS: &str = "The action fails each time that it runs.";
pub const SCRIPTS_LOST: &str = "Every script of this file is lost.";
pub const BOSS_FAILS: &str = "Creating the boss fails, so it never spawns.";
pub const ENTRY_LOST: &str = "The server logs it, and skips this entry.";
pub const ZONE_EMPTY: &str = "The zone is empty, so nothing in it is hit.";
pub const FILE_LOST: &str = "The server cannot load this file.";
pub const DEFAULT_USED: &str = "The server logs it, and uses the default.";
pub const IGNORED: &str = "The server ignores it.";
pub const TEST_SKIPPED: &str = "The server skips this test.";
pub const SLOT_EMPTY: &str = "The boss wears nothing in this slot.";
pub const NO_LOCATION: &str = "The server has no location for this.";
pub const NO_ARENA: &str = "The arena does not exist.";
pub const NO_BURST: &str = "The firework does not burst.";
pub const FAILS_IF_USED: &str = "The server logs it, and an action that uses this key fails.";
pub const OBJECTIVE_DROPPED: &str = "The server drops this objective.";
pub const ASKS_FOR_ONE: &str = "The server asks for 1.";
