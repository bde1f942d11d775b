//! How the scripts of one file run one another, and what each is handed on the way.

use rustc_hash::FxHashMap;

use super::script_parts::{Script, ScriptAction};
use crate::game::kinds::script::types::EventType;
use crate::server::Values;
use crate::yaml::Node;

/// What a script can draw on, by any of the ways in which it starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Starts {
    /// An event starts it, or a script that leads to it.
    pub runs: bool,
    /// Some action names it.
    pub is_called: bool,
    pub has_direct_target: bool,
    pub has_landing: bool,
}

/// One name in an action's `scripts` or `landingScripts`.
struct Call<'a> {
    name: &'a Node,
    to: usize,
    is_landing: bool,
    /// It happens at once, and every time that the calling script's actions run.
    is_immediate: bool,
}

/// A file's scripts, with the calls of each.
pub struct ScriptFlow<'a> {
    /// In lower case, so that a wrong case is one mistake.
    by_name: FxHashMap<String, usize>,
    calls: Vec<Vec<Call<'a>>>,
    starts: Vec<Starts>,
}

fn by_its_events(script: Script<'_>) -> Starts {
    // We cannot tell what a misspelt event would give.
    let gives_target = |event: Option<&EventType>| event.is_none_or(|event| event.has_target);
    Starts {
        runs: !script.events().is_empty(),
        has_direct_target: script.event_types().any(gives_target),
        ..Starts::default()
    }
}

impl<'a> ScriptFlow<'a> {
    pub fn new(values: Values<'a>) -> ScriptFlow<'a> {
        let scripts: Vec<Script<'a>> = values.scripts().collect();
        let names = scripts.iter().map(|script| script.name().to_lowercase());
        let mut flow = ScriptFlow {
            by_name: names.zip(0..).collect(),
            calls: Vec::new(),
            starts: scripts.iter().copied().map(by_its_events).collect(),
        };
        let exact: FxHashMap<&str, usize> =
            scripts.iter().map(|script| script.name()).zip(0..).collect();
        let is_guarded: Vec<bool> =
            scripts.iter().map(|script| script.map.get("Conditions").is_some()).collect();
        for script in &scripts {
            let mut calls = Vec::new();
            for (_, map) in script.actions() {
                let runs_at_once = ScriptAction::of(map).is_some_and(ScriptAction::always_calls);
                for (list, name) in Script::calls_of(map) {
                    let text = name.to_text();
                    let exact = exact.get(&*text);
                    let Some(&to) = exact.or_else(|| flow.by_name.get(&text.to_lowercase())) else {
                        continue;
                    };
                    let is_landing = list == "landingScripts";
                    let is_immediate =
                        runs_at_once && exact.is_some() && !is_landing && !is_guarded[to];
                    flow.starts[to].is_called = true;
                    calls.push(Call { name, to, is_landing, is_immediate });
                }
            }
            flow.calls.push(calls);
        }
        flow.hand_on();
        // Names that differ only in case are rare, and share what either is handed.
        for (index, script) in scripts.iter().enumerate() {
            let shared = flow.by_name[&script.name().to_lowercase()];
            flow.starts[shared] = flow.starts[shared].or(flow.starts[index]);
        }
        flow
    }

    /// Passes what each running script has to those that it calls, until nothing changes.
    fn hand_on(&mut self) {
        let mut due: Vec<usize> = (0..self.starts.len()).collect();
        while let Some(caller) = due.pop() {
            let has = self.starts[caller];
            for call in self.calls[caller].iter().filter(|_| has.runs) {
                let handed = Starts { has_landing: has.has_landing || call.is_landing, ..has };
                let after = self.starts[call.to].or(handed);
                if after != self.starts[call.to] {
                    self.starts[call.to] = after;
                    due.push(call.to);
                }
            }
        }
    }

    pub fn starts(&self, script: Script<'_>) -> Starts {
        let index = self.by_name.get(&script.name().to_lowercase());
        index.map_or(Starts::default(), |&index| self.starts[index])
    }

    /// The calls that close a circle in which nothing waits and nothing is tested.
    pub fn endless_calls(&self) -> Vec<&'a Node> {
        #[derive(Clone, Copy, PartialEq)]
        enum Visit {
            Ahead,
            OnPath,
            Done,
        }
        let mut visits = vec![Visit::Ahead; self.calls.len()];
        let mut endless = Vec::new();
        for first in 0..self.calls.len() {
            if !self.starts[first].runs || visits[first] != Visit::Ahead {
                continue;
            }
            visits[first] = Visit::OnPath;
            let mut path = vec![(first, self.calls[first].iter())];
            while let Some((script, calls)) = path.last_mut() {
                let Some(call) = calls.find(|call| call.is_immediate) else {
                    visits[*script] = Visit::Done;
                    path.pop();
                    continue;
                };
                match visits[call.to] {
                    Visit::Ahead => {
                        visits[call.to] = Visit::OnPath;
                        path.push((call.to, self.calls[call.to].iter()));
                    }
                    Visit::OnPath => endless.push(call.name),
                    Visit::Done => {}
                }
            }
        }
        endless
    }
}

impl Starts {
    fn or(self, other: Starts) -> Starts {
        Starts {
            runs: self.runs || other.runs,
            is_called: self.is_called || other.is_called,
            has_direct_target: self.has_direct_target || other.has_direct_target,
            has_landing: self.has_landing || other.has_landing,
        }
    }
}
