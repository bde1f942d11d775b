//! A file's scripts, for the checks that compare their parts.

use crate::game::kinds::script::{ACTION_KEYS, SCRIPT_KEYS};
use crate::game::kinds::{Key, Syntax, Type};
use crate::server::{Values, any_case};
use crate::yaml::{Entry, Map, Node};

#[derive(Clone, Copy)]
pub struct Script<'a> {
    pub entry: &'a Entry,
    pub map: &'a Map,
}

/// A target of any part of a script.
pub struct ScriptTarget<'a> {
    pub kind: &'a Node,
    /// The section that holds its other keys.
    pub keys: &'a Map,
    /// The action that affects it, as opposed to testing it or aiming at it.
    pub action: Option<&'a Map>,
}

fn elements(entry: Option<&Entry>) -> &[Node] {
    entry.and_then(|entry| entry.node.as_list()).unwrap_or(&[])
}

impl<'a> Values<'a> {
    pub fn scripts(self) -> impl Iterator<Item = Script<'a>> + use<'a> {
        let scripts = self.entry("eliteScript").and_then(|entry| entry.node.as_map());
        let entries = scripts.into_iter().flat_map(Map::present);
        entries.filter_map(|entry| Some(Script { entry, map: entry.node.as_map()? }))
    }
}

impl<'a> Script<'a> {
    pub fn name(self) -> &'a str {
        &self.entry.key
    }

    pub fn section(self, key: &str) -> Option<&'a Map> {
        self.map.get(key)?.node.as_map()
    }

    pub fn events(self) -> &'a [Node] {
        elements(self.map.get("Events"))
    }

    pub fn actions(self) -> impl Iterator<Item = (&'a Node, &'a Map)> {
        elements(self.map.get("Actions")).iter().filter_map(|node| Some((node, node.as_map()?)))
    }

    /// The names of the scripts that it runs. One that stands in place of a list is the
    /// author's too, although the plugin loses it.
    pub fn calls(self) -> impl Iterator<Item = &'a Node> {
        let lists = self.actions().flat_map(|(_, action)| {
            ["scripts", "landingScripts"].into_iter().filter_map(|key| any_case(action, key))
        });
        let names =
            lists.flat_map(|list| list.node.as_list().unwrap_or(std::slice::from_ref(&list.node)));
        names.filter(|name| name.survives_in_string_list())
    }

    pub fn targets(self) -> Vec<ScriptTarget<'a>> {
        let mut targets = Vec::new();
        collect_targets(self.map, SCRIPT_KEYS, &mut targets);
        targets
    }
}

fn collect_targets<'a>(map: &'a Map, keys: &'static [Key], targets: &mut Vec<ScriptTarget<'a>>) {
    let is_action = std::ptr::eq(keys, ACTION_KEYS);
    if is_action && any_case(map, "Target").is_none() {
        let kind = any_case(map, "targetType").map(|entry| &entry.node);
        targets.extend(kind.map(|kind| ScriptTarget { kind, keys: map, action: Some(map) }));
    }
    for entry in map.present() {
        let may_hold_target = is_action || entry.node.as_str().is_none();
        let is_its_row = |key: &&Key| may_hold_target && key.name.eq_ignore_ascii_case(&entry.key);
        let Some(key) = keys.iter().find(is_its_row) else { continue };
        if matches!(key.value, Type::Special(Syntax::Target)) {
            let section = entry.node.as_map();
            let kind = section.map_or(Some(entry), |section| any_case(section, "targetType"));
            let (keys, action) =
                (section.unwrap_or(map), (is_action && key.name == "Target").then_some(map));
            targets.extend(kind.map(|kind| ScriptTarget { kind: &kind.node, keys, action }));
        }
        let inner_keys = key.value.element().unwrap_or(key.value).keys();
        let nodes = entry.node.as_list().unwrap_or(std::slice::from_ref(&entry.node));
        for inner in nodes.iter().filter_map(Node::as_map).filter(|_| !inner_keys.is_empty()) {
            collect_targets(inner, inner_keys, targets);
        }
    }
}
