//! How bosses, chests, arenas, quests and commands name items.

mod entry;
mod objectives;
mod sources;

pub use entry::{FIELDS, Flaw, LootEntry, Reading};
pub use objectives::{Fetch, FetchFault};
pub use sources::GeneralSource;

use super::values::Reader;
use crate::game::Era;
use crate::yaml::{Map, Scalar};

/// A kind of file that can name items.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Site {
    Boss,
    Chest,
    Arena,
    Quest,
    /// NPCs and powers, which name items only in commands.
    Commands,
}

impl Site {
    pub fn loot_key(self) -> Option<&'static str> {
        match self {
            Site::Boss => Some("uniqueLootList"),
            Site::Chest => Some("lootList"),
            Site::Arena => Some("rawArenaReward"),
            Site::Quest => Some("customRewards"),
            Site::Commands => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Site::Boss => "boss",
            Site::Chest => "chest",
            Site::Arena => "arena",
            Site::Quest => "quest",
            Site::Commands => "command",
        }
    }
}

/// An item's name inside some value.
#[derive(Clone, Debug)]
pub struct Reference {
    pub value: Scalar,
    /// The name's place in the value's text.
    pub range: std::ops::Range<usize>,
}

impl Reference {
    fn whole(value: Scalar) -> Reference {
        Reference { range: 0..value.text.len(), value }
    }

    /// `part` must be a slice of `text`, which is the value's text.
    fn to_part(value: &Scalar, text: &str, part: &str) -> Reference {
        let start = part.as_ptr() as usize - text.as_ptr() as usize;
        Reference { value: value.clone(), range: start..start + part.len() }
    }

    pub fn text(&self) -> &str {
        &self.value.text[self.range.clone()]
    }

    /// The file name that the plugin looks up.
    pub fn file_name(&self) -> String {
        let name = self.text();
        if name.contains(".yml") { name.to_owned() } else { format!("{name}.yml") }
    }

    /// The whole value with this part replaced.
    pub fn replaced(&self, part: &str) -> String {
        [&self.value.text[..self.range.start], part, &self.value.text[self.range.end..]].concat()
    }
}

/// A file that can name items.
#[derive(Debug)]
pub struct Owner {
    pub site: Site,
    pub enabled: bool,
    pub loot: Vec<LootEntry>,
    pub fetches: Vec<Fetch>,
    /// The items of `em loot give` and `em loot reward` commands.
    pub commands: Vec<Reference>,
    /// The boss whose loot this one inherits, from 10.9 on.
    pub extends: Option<String>,
}

impl Owner {
    pub(super) fn read(site: Site, root: &Map, reader: &mut Reader<'_>, era: Era) -> Owner {
        let list = site.loot_key().and_then(|key| root.get(key));
        let entries = list.map_or(&[][..], |list| reader.list(list));
        let mut commands = Vec::new();
        if reader.source.text().contains(" loot ") {
            for entry in &root.entries {
                entry.node.walk(&mut |node| {
                    commands.extend(
                        node.as_str().and_then(|text| command_item(text, || node.scalar())),
                    );
                });
            }
        }
        let inherits = site == Site::Boss && list.is_none() && !era.uses_markers();
        Owner {
            site,
            enabled: root.get("isEnabled").and_then(|entry| entry.node.as_bool()) != Some(false),
            loot: entries.iter().map(|node| LootEntry::parse(node, site)).collect(),
            fetches: if site == Site::Quest { objectives::read(root) } else { Vec::new() },
            commands,
            extends: root
                .get("extends")
                .filter(|_| inherits)
                .map(|e| e.node.to_text().into_owned()),
        }
    }
}

fn command_item(text: &str, scalar: impl Fn() -> Scalar) -> Option<Reference> {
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
    (is_command && !is_placeholder).then(|| Reference::to_part(&scalar(), text, name))
}

#[cfg(test)]
mod tests;
