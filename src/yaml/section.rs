//! Bukkit's rules for keys: a dot separates sections, and `==` marks a serialised object.

use indexmap::IndexMap;

use super::{Cause, Document, Entry, Limit, Map, Node, Overridden, Style, SyntaxError, Value};

pub(super) fn expand_dotted_keys(document: &mut Document) -> Result<(), SyntaxError> {
    expand(&mut document.root, &mut document.overridden, 0)
}

fn expand(
    map: &mut Map,
    overridden: &mut Vec<Overridden>,
    depth: usize,
) -> Result<(), SyntaxError> {
    let mut has_dots = false;
    for entry in &mut map.entries {
        let dots = entry.key.bytes().filter(|&b| b == b'.').count();
        has_dots |= dots > 0;
        if depth + dots > Limit::NESTING {
            return Err(SyntaxError::new(Cause::Limit(Limit::Nesting), entry.key_span));
        }
        let ends_in_dot = entry.key.ends_with('.') && dots < entry.key.len();
        if entry.key.is_empty() || (ends_in_dot && !entry.node.is_null()) {
            return Err(SyntaxError::constructing(Cause::EmptyKey, entry.key_span));
        }
        match &mut entry.node.value {
            Value::Map(section) if section.written("==").is_none() => {
                expand(section, overridden, depth + dots + 1)?;
            }
            Value::Map(_) | Value::List(_) => check_serialized_objects(&entry.node)?,
            _ => {}
        }
    }
    if has_dots {
        let mut section = SectionBuilder::default();
        for entry in std::mem::take(&mut map.entries) {
            section.set(entry, overridden);
        }
        *map = section.into_map();
    }
    Ok(())
}

/// Fails for a `==` key whose type the server cannot know. We cannot rebuild its objects, so any
/// plausible name passes.
fn check_serialized_objects(node: &Node) -> Result<(), SyntaxError> {
    const ALIASES: [&str; 9] = [
        "ItemMeta",
        "Vector",
        "BlockVector",
        "Color",
        "PotionEffect",
        "Firework",
        "Pattern",
        "BoundingBox",
        "PlayerProfile",
    ];
    let is_type = |name: &str| name.contains('.') || ALIASES.contains(&name);
    let mut result = Ok(());
    node.walk(&mut |node| {
        let marker = node.as_map().and_then(|map| map.written("=="));
        if let Some(marker) = marker.filter(|marker| !marker.node.as_str().is_some_and(is_type)) {
            result = Err(SyntaxError::constructing(Cause::SerializedObject, marker.key_span));
        }
    });
    result
}

/// A mapping under construction, hashed so that many dotted keys stay linear.
#[derive(Default)]
struct SectionBuilder {
    entries_by_key: IndexMap<String, PendingEntry>,
}

struct PendingEntry {
    entry: Entry,
    /// Takes the place of the entry's value once a dotted key reaches into it.
    opened: Option<SectionBuilder>,
}

impl SectionBuilder {
    /// Adds an entry, making a section for each part of its key before a dot.
    fn set(&mut self, mut entry: Entry, overridden: &mut Vec<Overridden>) {
        let path = std::mem::take(&mut entry.key);
        let (parents, last) = path.rsplit_once('.').unwrap_or(("", &path));
        let mut section = self;
        for name in parents.split('.').filter(|name| !name.is_empty()) {
            let placeholder = |value| Entry {
                key: name.to_owned(),
                key_span: entry.key_span,
                node: Node { value, span: entry.span(), style: Style::Block },
            };
            let slot = section
                .entries_by_key
                .entry(name.to_owned())
                .or_insert_with(|| PendingEntry { entry: placeholder(Value::Null), opened: None });
            if slot.opened.is_none() && slot.entry.node.as_map().is_none() {
                if entry.node.is_null() {
                    return;
                }
                let created = placeholder(Value::Map(Map::default()));
                if !slot.entry.node.is_null() {
                    overridden.push(Overridden::new(&slot.entry, &created, false));
                }
                slot.entry = created;
            }
            section = slot.open();
        }
        entry.key = last.to_owned();
        let slot = PendingEntry { entry, opened: None };
        if let (index, Some(earlier)) = section.entries_by_key.insert_full(last.to_owned(), slot) {
            let later = &section.entries_by_key[index].entry;
            overridden.push(Overridden::new(&earlier.into_entry(), later, false));
        }
    }

    fn into_map(self) -> Map {
        Map { entries: self.entries_by_key.into_values().map(PendingEntry::into_entry).collect() }
    }
}

impl PendingEntry {
    fn open(&mut self) -> &mut SectionBuilder {
        self.opened.get_or_insert_with(|| {
            let entries = match &mut self.entry.node.value {
                Value::Map(map) => std::mem::take(&mut map.entries),
                _ => Vec::new(),
            };
            let slot = |entry: Entry| (entry.key.clone(), PendingEntry { entry, opened: None });
            SectionBuilder { entries_by_key: entries.into_iter().map(slot).collect() }
        })
    }

    fn into_entry(mut self) -> Entry {
        if let Some(section) = self.opened {
            self.entry.node.value = Value::Map(section.into_map());
        }
        self.entry
    }
}
