//! What the server does with a value that it cannot use.

/// Code compares these, and `lint` puts them into words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    Ignored,
    DefaultUsed,
    EmptyList,
    EmptyListLogged,
    /// One entry of a list is left out.
    EntrySkipped,
    EntrySkippedLogged,
    NoLocation,
    FileLost,

    // In bosses and their scripts.
    BossFails,
    /// A slot of the boss's equipment.
    SlotEmpty,
    ScriptsLost,
    ActionFails,
    /// Only the types of action that read the key fail.
    FailsIfUsed,
    /// A condition is not tested.
    TestSkipped,
    ZoneEmpty,
    /// Of a firework.
    NoBurst,

    NoPatrol,
    RouteDisabled,

    // In arenas and quests.
    NoArena,
    ObjectiveDropped,
    /// An objective's amount becomes 1.
    AsksForOne,

    /// A loss that is particular to a key, in words. To act on one, first give it a variant.
    Other(&'static str),
}

impl Loss {
    /// Whether the server loses the file, or all of its scripts, and not only the one value.
    pub fn is_fatal(self) -> bool {
        use Loss::{BossFails, FileLost, NoArena, RouteDisabled, ScriptsLost};
        matches!(self, BossFails | FileLost | NoArena | RouteDisabled | ScriptsLost)
    }
}
