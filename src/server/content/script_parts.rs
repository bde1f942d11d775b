//! A file's scripts, for the checks that compare their parts.

use crate::game::kinds::{Syntax, Type};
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
        collect_targets(self.map, Type::Special(Syntax::Script), &mut targets);
        targets
    }
}

/// Adds the targets in a mapping of this type, and in every section below it.
fn collect_targets<'a>(map: &'a Map, section: Type, targets: &mut Vec<ScriptTarget<'a>>) {
    let is_action = matches!(section, Type::Special(Syntax::Action));
    if is_action && any_case(map, "Target").is_none() {
        let kind = any_case(map, "targetType").map(|entry| &entry.node);
        targets.extend(kind.map(|kind| ScriptTarget { kind, keys: map, action: Some(map) }));
    }
    // Only an action may name its target with a bare word.
    for entry in map.present().filter(|entry| is_action || entry.node.as_str().is_none()) {
        let Some(key) = section.row(&entry.key) else { continue };
        if matches!(key.value, Type::Special(Syntax::Target)) {
            let target = entry.node.as_map();
            let kind = target.map_or(Some(entry), |target| any_case(target, "targetType"));
            let action = (is_action && key.name == "Target").then_some(map);
            let keys = target.unwrap_or(map);
            targets.extend(kind.map(|kind| ScriptTarget { kind: &kind.node, keys, action }));
        }
        let inner_type = key.value.element().unwrap_or(key.value);
        let nodes = entry.node.as_list().unwrap_or(std::slice::from_ref(&entry.node));
        for inner in nodes.iter().filter_map(Node::as_map) {
            collect_targets(inner, inner_type, targets);
        }
    }
}
