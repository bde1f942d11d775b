//! Changes between releases that players or admins notice, and that no file is to blame for.

use crate::game::behaviour::{
    COIN_REPAIRS, CONSUMABLES, ENCHANTER, ENCHANTMENT_CAPS, LEVEL_TAG, MODERN_NAMES,
    REWRITES_OWN_FILES, ROLL_FOLLOWS_MENU, SCRAP,
};
use crate::game::{Behaviour, PluginVersion, Releases};

/// Each holds for a move from a release with the first behaviour to one with the second.
#[rustfmt::skip]
const SHIFTS: [(Behaviour, Behaviour, &str); 9] = [
    (Behaviour::before(8, 4, 0), ENCHANTER,
        "From 8.4 there are the enchanter, its books and tickets, and five tiers of scrap."),
    (Behaviour::before(8, 6, 0), ENCHANTMENT_CAPS,
        "From 8.6 the enchanter holds levels to their caps, and Mending is left off items."),
    (Behaviour::before(9, 0, 0), MODERN_NAMES,
        "From 9.0, 19 files in enchantments/ have new names. Changes in the old files are lost."),
    (Behaviour::before(9, 1, 9), Behaviour::since(9, 1, 9),
        "From 9.1.9 packages lie in content_packages/, and dungeonpackages/ is not read."),
    (ENCHANTER.until(10, 0, 0), LEVEL_TAG,
        "From 10.0 new items carry their level, which decides their tier of scrap in place of their stats."),
    (ENCHANTER.until(10, 6, 0), ROLL_FOLLOWS_MENU,
        "From 10.6 the enchanter rolls what its menu shows, so it succeeds less often."),
    (Behaviour::before(10, 6, 0), REWRITES_OWN_FILES.until(10, 9, 0),
        "From 10.6 a file with a YAML error is overwritten at start-up. Mend those first."),
    (Behaviour::before(10, 9, 0), CONSUMABLES,
        "In 10.9 the scrap, tickets, scrolls and books that players hold lose their role."),
    (SCRAP, COIN_REPAIRS,
        "Scrap is retired, and repairs cost coins."),
];

/// A sentence for each change on the way between these releases.
pub(super) fn between(from: Releases, to: PluginVersion) -> Vec<&'static str> {
    let applying = SHIFTS.iter().filter(|(was, is, _)| from.any(*was) && is.holds_in(to));
    applying.map(|(_, _, sentence)| *sentence).collect()
}
