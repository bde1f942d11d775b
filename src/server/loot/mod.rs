//! How bosses, chests, arenas, quests and commands hand items out.

mod entry;
mod origins;
mod sources;

pub use entry::{FIELDS, Flaw, LootEntry, Reading};
pub use origins::{Origin, Origins};
pub use sources::GeneralSource;

use super::reader::Reader;
use super::{Kind, Part, Reference};
use crate::game::kinds::{Link, Lookup};
use crate::yaml::{Map, Node};

const fn to_item(if_missing: &'static str) -> Link {
    Link::new(Kind::Item, if_missing).lookup(Lookup::AddsExtension)
}

static DROP: Link = to_item("Nothing drops. The log says so only when the drop is rolled.");
static QUEST_REWARD: Link = to_item("The quest completes without this reward.");
static ARENA_REWARD: Link =
    to_item("The reward is not paid. The log says so only when it is rolled.");
/// `em loot give` and `em loot reward`.
pub static COMMAND: Link = to_item("The command gives nothing.");

pub(super) fn read_entry(node: &Node, reader: &mut Reader<'_>) {
    let entry = LootEntry::parse(node, reader.kind);
    let link = match reader.kind {
        Kind::Quest => &QUEST_REWARD,
        Kind::Arena => &ARENA_REWARD,
        _ => &DROP,
    };
    let is_followed =
        entry.item_roll(reader.release.version.era()).is_some_and(|roll| roll.chance != 0.0);
    reader.references.extend(entry.name.clone().map(|name| Reference { name, link, is_followed }));
    reader.loot.push(entry);
}

/// Any text of a file may be a command.
pub(super) fn read_commands(root: &Map, reader: &mut Reader<'_>) {
    if !reader.source.text().contains(" loot ") {
        return;
    }
    for entry in &root.entries {
        entry.node.walk(&mut |node| {
            if let Some(name) = command_item(node) {
                reader.refer(&COMMAND, name);
            }
        });
    }
}

fn command_item(node: &Node) -> Option<Part> {
    let text = node.as_str()?;
    let start = ["em loot give ", "em loot reward "]
        .iter()
        .find_map(|verb| Some(text.find(verb)? + verb.len()))?;
    let is_command = text[..start].rsplit("em loot").nth(1).is_some_and(|before| {
        let before = before.trim_end_matches('/');
        before.is_empty() || before.ends_with(['=', ':'])
    });
    // In a loot entry, a colon ends the command.
    let name =
        text[start..].split(':').next()?.split(' ').filter(|word| !word.is_empty()).nth(1)?;
    let is_placeholder = name.contains(['$', '%', '<', '{']);
    (is_command && !is_placeholder).then(|| Part::within(&node.scalar(), text, name))
}

#[cfg(test)]
mod tests;
