//! A dash too many, which makes an entry of its own out of the keys of the entry above.

use super::prelude::*;
use crate::game::kinds::Key;
use crate::lint::wording::listed;
use crate::server::any_case;
use crate::yaml::{Edit, Map, Node, Span};

const MOST_NAMED: usize = 3;

pub(super) struct StrayDash<'a> {
    dash: Span,
    /// The keys that it splits off.
    pub keys: &'a Map,
    /// The entry that they belong to.
    pub owner: &'a Node,
}

/// The innermost list with an entry that starts at the offset, up to and with that entry.
fn list_up_to(root: &Map, offset: usize) -> Option<&[Node]> {
    let mut map = root;
    loop {
        let after = map.entries.partition_point(|entry| entry.key_span.start() <= offset);
        let mut node = &map.entries[..after].last()?.node;
        if let Some(list) = node.as_list() {
            let list = &list[..list.partition_point(|node| node.span.start() <= offset)];
            node = list.last()?;
            if node.span.start() == offset {
                return Some(list);
            }
        }
        map = node.as_map()?;
    }
}

impl<'a> StrayDash<'a> {
    /// For the entry at this place, in a list whose entries take `keys` and need one of `naming`.
    pub fn at(
        cx: &Context<'a>,
        entry: Span,
        keys: &'static [Key],
        naming: &[&str],
    ) -> Option<StrayDash<'a>> {
        let list = list_up_to(cx.file.values(cx.release)?.map, entry.start())?;
        let is_named = |node: &Node| {
            node.as_map().is_none_or(|map| naming.iter().any(|key| any_case(map, key).is_some()))
        };
        // In a list that starts with such keys, they may as well belong to the entry below.
        list.first().filter(|first| is_named(first))?;
        let distance = list.iter().rev().take(keys.len()).position(is_named)?;
        let (stray, above) = list[list.len() - 1 - distance..].split_last()?;
        let fits = |key: &str| {
            Key::find_any_case(keys, key).is_some()
                && above
                    .iter()
                    .all(|node| node.as_map().is_some_and(|map| any_case(map, key).is_none()))
        };
        let split_off = stray.as_map()?;
        let before = cx.source.before(split_off.entries.first()?.key_span.start());
        let start = cx.source.line_at(entry.start()).start() + before.find('-')?;
        let found =
            StrayDash { dash: Span::new(start, start + 1), keys: split_off, owner: above.first()? };
        (before.trim() == "-" && split_off.entries.iter().all(|entry| fits(&entry.key)))
            .then_some(found)
    }

    /// Rewords the finding about the entry. The fix is a guess, since a name may be missing instead.
    pub fn explain(&self, draft: Draft, effect_on_owner: Option<&str>) -> Draft {
        let keys = listed(MOST_NAMED, self.keys.entries.iter().map(|entry| code(&entry.key)));
        let without = format!("The entry above goes without {keys}");
        let effect = match effect_on_owner {
            Some(effect) => format!("{} {without}, so {effect}.", draft.effect),
            None => format!("{} {without}.", draft.effect),
        };
        let otherwise = draft.help.as_deref().unwrap_or("");
        let mut letters = otherwise.chars();
        let first = letters.next().unwrap_or(' ').to_ascii_lowercase();
        let help = format!(
            "Put a space in place of this dash. If you meant a new entry, {first}{}",
            letters.as_str()
        );
        Draft { message: format!("this dash splits {keys} from the entry above"), ..draft }
            .label("a new entry")
            .effect(effect)
            .help(help)
            .guess([Edit::replace(self.dash, " ")])
    }
}
