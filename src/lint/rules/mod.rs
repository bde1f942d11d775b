//! The registry of rules. It feeds the linter, `explain`, the rule reference, SARIF and the schemas.

mod commands;
mod comments;
mod consumable;
mod content;
mod dashes;
mod effects;
mod enchanting;
mod enchantments;
mod files;
mod items;
mod keys;
mod language;
mod lists;
mod loot_entries;
mod lua;
mod misfiled;
mod namesakes;
mod packs;
mod quoting;
mod references;
mod releases;
mod services;
mod settings;
mod structure;
mod translations;
mod values;

pub(super) use comments::{INVALID_SUPPRESSION, UNUSED_SUPPRESSION};
pub use consumable::LOOKS_LIKE_CONSUMABLE;
pub use files::FILE_ENCODING;
pub(super) use files::too_many_findings;
pub use items::OTHER_FORMAT;
pub use packs::PACK_OVERWRITES;
pub(super) use releases::KEY_NOT_YET_READ;

use super::Rule;
use super::wording::{code, did_you_mean};

const ANY_FILE: &str = "Any file";
const ITEMS: &str = "Item files";
const SETTINGS: &str = "Settings files";
const CONTENT: &str = "Bosses, powers, quests, NPCs and other content";
const LOOT: &str = "Loot lists of bosses, chests, arenas and quests";
const SCRIPTS: &str = "Lua scripts";
const PACKS: &str = "Zips and imports";

/// The kinds of file by which the reference groups the topics.
pub const FILES: [&str; 7] = [ANY_FILE, ITEMS, SETTINGS, CONTENT, LOOT, SCRIPTS, PACKS];

/// The rules by topic, each with its kind of file, in the order in which they run.
pub static TOPICS: [(&str, &str, &[&Rule]); 22] = [
    (ANY_FILE, "Files", files::RULES),
    (ANY_FILE, "Quotes and colour codes", quoting::RULES),
    (ANY_FILE, "YAML structure", structure::RULES),
    (ANY_FILE, "Keys and values", values::RULES),
    (ITEMS, "Items", items::RULES),
    (ITEMS, "Scrolls, scrap and tickets", consumable::RULES),
    (ITEMS, "Enchantment entries", enchantments::RULES),
    (ITEMS, "Potion effects", effects::RULES),
    (ITEMS, "The enchanter", enchanting::RULES),
    (SETTINGS, "Settings", settings::RULES),
    (SETTINGS, "Translations", translations::RULES),
    (CONTENT, "Any content file", content::ANY_KIND),
    (CONTENT, "Bosses and powers", content::BOSSES_AND_POWERS),
    (CONTENT, "Quests, arenas, events and spawns", content::QUESTS_AND_PLACES),
    (CONTENT, "Commands", commands::RULES),
    (LOOT, "Loot entries", loot_entries::RULES),
    (LOOT, "References to items", references::RULES),
    (SETTINGS, "Services", services::RULES),
    (SCRIPTS, "Powers and NPC scripts", lua::RULES),
    (ANY_FILE, "Releases", releases::RULES),
    (PACKS, "Packs", packs::RULES),
    (ANY_FILE, "Suppression comments", comments::RULES),
];

pub fn all() -> impl Iterator<Item = &'static Rule> {
    TOPICS.iter().flat_map(|(.., rules)| rules.iter().copied())
}

/// The topics of one of [`FILES`].
pub fn topics_of(files: &str) -> impl Iterator<Item = (&'static str, &'static [&'static Rule])> {
    TOPICS.iter().filter(move |(kind, ..)| *kind == files).map(|&(_, topic, rules)| (topic, rules))
}

/// Whether a rule judges single keys, values and names, whose mistakes are copied from file to file.
pub(super) fn is_about_keys(rule: &Rule) -> bool {
    let topics = [values::RULES, content::ANY_KIND, content::BOSSES_AND_POWERS];
    topics.iter().flat_map(|rules| *rules).any(|listed| std::ptr::eq(*listed, rule))
}

pub fn find(name: &str) -> Option<&'static Rule> {
    all().find(|rule| rule.name == name)
}

/// What is wrong with a name that [`find`] does not know, and what to do.
pub fn explain_unknown(written: &str) -> (String, String) {
    let names = || all().map(|rule| rule.name);
    let containing = || names().find(|name| written.len() > 3 && name.contains(written));
    let near = super::nearest(written, names());
    let near = near.as_ref().map(|near| near.name.as_str()).or_else(containing);
    let help = near.map_or("`em-items explain` lists them.".to_owned(), did_you_mean);
    (format!("no rule is called {}", code(written)), help)
}

/// What every file of rules needs.
mod prelude {
    pub(super) use crate::lint::Rule;
    pub(super) use crate::lint::Severity::{Error, Note, Warning};
    pub(super) use crate::lint::example::Example;
    pub(super) use crate::lint::finding::Draft;
    pub(super) use crate::lint::rule::{Check, Context};
    pub(super) use crate::lint::wording::code;
    pub(super) use crate::server::Fact;
}
