//! Files that come, go, stop parsing or are edited. Items have rules of their own.

use super::change::{Change, Subject};
use super::pairs::{Pair, States};
use crate::game::kinds::enchantment::ENCHANTMENT_DEFINITIONS;
use crate::game::kinds::{Key, Syntax, Type};
use crate::server::{File, Kind};
use crate::yaml::{HIDDEN, changed_secrets};

/// The state of a file that the plugin can use, by its name in JSON.
pub(super) const LOADS: &str = "loads";

/// Why the plugin cannot use a file, by its name in JSON.
fn fault_of(file: &File) -> Option<&'static str> {
    if file.unreadable().is_some() {
        Some("unreadable")
    } else {
        file.syntax_error().map(|_| "unparseable")
    }
}

/// Loot lists and special loot are compared by what they give.
fn is_loot(key: &Key) -> bool {
    matches!(key.value, Type::List(Type::Loot) | Type::Special(Syntax::SpecialLootWeights))
}

impl States<'_> {
    /// Compares a file whose text differs.
    pub(super) fn file_changes(self, pair: Pair) -> Vec<Change> {
        if self.place(pair).is_some_and(|place| place.is_script()) {
            return Vec::from_iter(self.script_change(pair));
        }
        let (site, files) = (self.site(pair), self.files(pair));
        let faults = files.map(|file| fault_of(file?));
        let states = files.map(|file| file.map(|file| fault_of(file).unwrap_or(LOADS)));
        // The server writes a missing settings file again, so its absence only means the defaults.
        if states[0] == states[1] || (site.kind.is_settings() && faults == [None; 2]) {
            let mut changes = self.key_changes(pair, |key| !is_loot(key));
            changes.extend(self.item_level_changes(pair));
            if let [Some(old), Some(new)] = files {
                for key in changed_secrets(&old.source, &new.source) {
                    changes.push(Change::new(&site, Subject::Key(key), [HIDDEN, "(changed)"]));
                }
            }
            return changes;
        }
        let is_gone = files[1].is_none();
        let is_generated = self.is_built_in_content(pair)
            || match site.kind {
                Kind::Enchantment if is_gone => {
                    !self.servers[1].era().does(ENCHANTMENT_DEFINITIONS)
                }
                Kind::Enchantment => !self.servers[0].setup.saw_enchantments_folder,
                kind => kind == Kind::Other || kind.table().settings().is_some(),
            };
        let may_be_default = is_generated && faults == [None; 2];
        let size = if faults[1].is_some() { 2.0 } else { f64::from(is_gone) };
        let mut changes = if may_be_default { self.added_commands(pair) } else { Vec::new() };
        changes.push(Change { may_be_default, size, ..Change::new(&site, Subject::File, states) });
        changes
    }
}
