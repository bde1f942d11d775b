//! The registry of rules. It feeds the linter, `explain`, the rule reference, SARIF and the schemas.

mod comments;
mod consumable;
mod content;
mod effects;
mod enchanting;
mod enchantments;
mod files;
mod items;
mod keys;
mod lists;
mod loot_entries;
mod namesakes;
mod packs;
mod quoting;
mod references;
mod releases;
mod services;
mod settings;
mod structure;
mod values;

pub(super) use comments::{INVALID_SUPPRESSION, UNUSED_SUPPRESSION};
pub use consumable::LOOKS_LIKE_CONSUMABLE;
pub(super) use files::{FILE_ENCODING, too_many_findings};

use super::Rule;
use super::wording::{code, did_you_mean};

/// The rules by topic.
pub static TOPICS: [(&str, &[&Rule]); 19] = [
    ("Files", files::RULES),
    ("Quotes and colour codes", quoting::RULES),
    ("YAML structure", structure::RULES),
    ("Keys and values", values::RULES),
    ("Items", items::RULES),
    ("Scrolls, scrap and tickets", consumable::RULES),
    ("Enchantment entries", enchantments::RULES),
    ("Potion effects", effects::RULES),
    ("The enchanter", enchanting::RULES),
    ("Settings", settings::RULES),
    ("Any content file", content::ANY_KIND),
    ("Bosses and powers", content::BOSSES_AND_POWERS),
    ("Quests, arenas, events and spawns", content::QUESTS_AND_PLACES),
    ("Loot entries", loot_entries::RULES),
    ("References to items", references::RULES),
    ("Services", services::RULES),
    ("Releases", releases::RULES),
    ("Packs", packs::RULES),
    ("Suppression comments", comments::RULES),
];

pub fn all() -> impl Iterator<Item = &'static Rule> {
    TOPICS.iter().flat_map(|(_, rules)| rules.iter().copied())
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
