//! The table that a power or an NPC script returns: its version, its priority and its hooks.

use indexmap::IndexMap;

use super::Fault;
use super::value::{Entry, Value};
use super::walk::Walk;
use crate::game::lua::{self, Member, MemberKind};
use crate::yaml::Span;

const API_VERSION: &str = "api_version";

impl Walk<'_> {
    pub fn check_returned_table(&mut self) {
        let Some(owner) = self.role.returned_table() else { return };
        let (span, id) = match self.returns[..] {
            [] => return self.fault(Span::START, Fault::NoTableReturned),
            [(span, Value::Table(id))] => (span, id),
            [(_, Value::Unknown)] | [_, _, ..] => return,
            [(span, _)] => return self.fault(span, Fault::NoTableReturned),
        };
        self.traced(Value::Table(id));
        // Otherwise it may have keys that we did not see, or have lost some.
        let is_whole = self.is_traced(id);
        let written = self.tables.remove(&id).unwrap_or_default();
        let mut entries: IndexMap<&str, Entry<'_>> =
            written.into_iter().map(|entry| (entry.key, entry)).collect();
        entries.retain(|_, entry| entry.value != Value::Nil);
        if is_whole && !entries.contains_key(API_VERSION) {
            self.fault(span, Fault::NoApiVersion);
        }
        for Entry { key, span, value } in entries.into_values() {
            let member = lua::find(owner, key).pop();
            let member = member.filter(|member| self.release.does(member.offered));
            match (member, value) {
                (Some(hook), Value::Function(id)) if hook.kind == MemberKind::Hook => {
                    let context = Some(hook.arguments).filter(|owner| !owner.is_empty());
                    self.learnt.hooks.insert(id);
                    self.call_function(id, &[context.map_or(Value::Unknown, Value::Api)]);
                }
                _ if !is_whole => {}
                (Some(member), _) if self.suits(member, value) => {}
                (Some(member), _) => self.fault(span, Fault::BadValue(member)),
                (None, _) => {
                    let may_be_nil = value == Value::Unknown;
                    self.fault(span, Fault::UnknownKey { key: key.to_owned(), may_be_nil });
                }
            }
        }
    }

    fn suits(&self, member: &Member, value: Value) -> bool {
        let takes = if member.kind == MemberKind::Hook { "function" } else { "number" };
        let number = match value {
            Value::Number(number) => number,
            Value::Text(Some(span)) => self.slice(span).trim().parse().ok(),
            _ => None,
        };
        let is_other_version =
            member.name == API_VERSION && number.is_some_and(|number| number.trunc() != 1.0);
        value.passes_for(takes, self.text) && !is_other_version
    }
}
