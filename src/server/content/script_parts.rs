//! A file's scripts, for the checks that compare their parts.

use crate::game::Release;
use crate::game::kinds::script::types::{
    ActionType, ActsOn, EventType, Gives, TESTS, TargetType, Tested,
};
use crate::game::kinds::script::{ANY_CASE_CONDITIONS, SCRIPT_LISTS};
use crate::game::kinds::{Syntax, Type};
use crate::server::{Values, any_case};
use crate::yaml::{Entry, Map, Node, java};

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

impl ScriptTarget<'_> {
    pub fn kind_of(&self) -> Option<&'static TargetType> {
        TargetType::find(self.kind.as_str()?)
    }
}

/// An action whose type the plugin knows.
#[derive(Clone, Copy)]
pub struct ScriptAction<'a> {
    pub map: &'a Map,
    pub kind: &'static ActionType,
    /// The value of its `action`.
    pub written: &'a Node,
}

/// The `Conditions` of a script or of an action.
#[derive(Clone, Copy)]
pub struct Conditions<'a> {
    pub map: &'a Map,
}

/// The type of target that an action or a test ends up with.
#[derive(Clone, Copy)]
pub struct Aim<'a> {
    pub kind: &'static TargetType,
    /// `None` for the default.
    pub written: Option<&'a Node>,
}

impl<'a> Aim<'a> {
    /// That of a section with a `Target`. `None` if it cannot be read.
    fn of(section: &'a Map) -> Option<Aim<'a>> {
        let target = section.entries.iter().rfind(|entry| entry.key.eq_ignore_ascii_case("Target"));
        let written = match target.map(|target| (&target.node, target.node.as_map())) {
            Some((_, Some(keys))) => any_case(keys, "targetType").map(|entry| &entry.node),
            Some((bare, None)) => Some(bare),
            None => any_case(section, "targetType").map(|entry| &entry.node),
        };
        let name = written.map_or(Some(TargetType::DEFAULT), Node::as_str)?;
        Some(Aim { kind: TargetType::find(name)?, written })
    }
}

/// A script's number, or the lower end of its range.
pub fn least_number(entry: &Entry) -> Option<f64> {
    java::parse_double(entry.node.to_text().split('~').next()?)
}

impl<'a> ScriptAction<'a> {
    pub fn of(map: &'a Map) -> Option<ScriptAction<'a>> {
        let written = &any_case(map, "action")?.node;
        Some(ScriptAction { map, kind: ActionType::find(written.as_str()?)?, written })
    }

    pub fn aim(self) -> Option<Aim<'a>> {
        Aim::of(self.map)
    }

    /// Its conditions, if this release finds them under the key that they have.
    pub fn conditions(self, release: &Release) -> Option<Conditions<'a>> {
        let entry = any_case(self.map, "Conditions")?;
        let is_read = entry.key == "Conditions" || release.does(ANY_CASE_CONDITIONS);
        Some(Conditions { map: entry.node.as_map().filter(|_| is_read)? })
    }

    /// The `wait` or `repeatEvery` that puts it off to a later tick.
    pub fn delay(self) -> Option<&'a Entry> {
        let mut written =
            ["wait", "repeatEvery"].into_iter().filter_map(|key| any_case(self.map, key));
        written.find(|entry| least_number(entry).is_some_and(|ticks| ticks > 0.0))
    }

    /// Whether it runs all of its `scripts` at once, whatever happens.
    pub fn always_calls(self) -> bool {
        let is_off = |key| {
            any_case(self.map, key)
                .is_none_or(|entry| matches!(&*entry.node.to_text(), "0" | "false"))
        };
        ["wait", "repeatEvery", "onlyRunOneScript", "Conditions"].into_iter().all(is_off)
    }

    /// The tests that a filter of this action never applies, if its target gives this.
    pub fn idle_tests(
        self,
        tests: Conditions<'a>,
        gives: Gives,
        release: &Release,
    ) -> Vec<&'a Entry> {
        let acts_on = self.kind.acts_on(release);
        let is_applied = |tested| match tested {
            Tested::Whole => false,
            Tested::Life => gives == Gives::Boss || acts_on.asks_for_creatures(),
            Tested::Creature => acts_on.asks_for_creatures(),
            Tested::Block => acts_on.asks_for_creatures() || acts_on == ActsOn::Places,
        };
        tests.tests().filter(|(_, tested)| !is_applied(*tested)).map(|(test, _)| test).collect()
    }

    /// A filter's test of a block that names no target, while the action aims away from the boss.
    pub fn test_of_boss_block(self, tests: Conditions<'a>, release: &Release) -> Option<&'a Entry> {
        let acts_on = self.kind.acts_on(release);
        let is_astray = (acts_on == ActsOn::Places || acts_on.asks_for_creatures())
            && !tests.is_blocking()?
            && tests.aim()?.written.is_none()
            && self.aim()?.kind.gives != Gives::Boss;
        let (test, _) = tests.tests().find(|(_, tested)| is_astray && *tested == Tested::Block)?;
        Some(test)
    }
}

impl<'a> Conditions<'a> {
    pub fn aim(self) -> Option<Aim<'a>> {
        // Unlike an action, they take neither a bare type nor a target's keys in their own section.
        let target = any_case(self.map, "Target");
        let is_sound = target.map_or(any_case(self.map, "targetType").is_none(), |target| {
            target.node.as_map().is_some()
        });
        Aim::of(self.map).filter(|_| is_sound)
    }

    /// Whether those of an action stop it, and do not filter its targets. `None` if unreadable.
    pub fn is_blocking(self) -> Option<bool> {
        match any_case(self.map, "conditionType").map(|entry| entry.node.as_str()) {
            None | Some(Some("FILTERING")) => Some(false),
            Some(Some("BLOCKING")) => Some(true),
            Some(_) => None,
        }
    }

    pub fn tests(self) -> impl Iterator<Item = (&'a Entry, Tested)> {
        TESTS.into_iter().filter_map(move |(key, tested)| Some((any_case(self.map, key)?, tested)))
    }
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

    /// `None` for each that the plugin does not know.
    pub fn event_types(self) -> impl Iterator<Item = Option<&'static EventType>> + use<'a> {
        self.events().iter().map(|event| EventType::find(event.as_str()?))
    }

    pub fn conditions(self) -> Option<Conditions<'a>> {
        self.section("Conditions").map(|map| Conditions { map })
    }

    pub fn known_actions(self) -> impl Iterator<Item = ScriptAction<'a>> {
        self.actions().filter_map(|(_, map)| ScriptAction::of(map))
    }

    pub fn actions(self) -> impl Iterator<Item = (&'a Node, &'a Map)> {
        elements(self.map.get("Actions")).iter().filter_map(|node| Some((node, node.as_map()?)))
    }

    /// The names of the scripts that it runs.
    pub fn calls(self) -> impl Iterator<Item = &'a Node> {
        self.actions().flat_map(|(_, action)| Script::calls_of(action)).map(|(_, name)| name)
    }

    /// Those of one action, each with the key of its list. A name that stands in place of a list is
    /// the author's too, although the plugin loses it.
    pub(super) fn calls_of(action: &'a Map) -> impl Iterator<Item = (&'static str, &'a Node)> {
        let lists = SCRIPT_LISTS.into_iter().filter_map(|key| Some((key, any_case(action, key)?)));
        let names = lists.flat_map(|(key, list)| {
            let names = list.node.as_list().unwrap_or(std::slice::from_ref(&list.node));
            names.iter().map(move |name| (key, name))
        });
        names.filter(|(_, name)| name.survives_in_string_list())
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
