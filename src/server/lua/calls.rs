//! Holds a script's globals, members and calls against what the plugin offers.

use super::Fault;
use super::value::{Value, Values};
use super::walk::{Usage, Walk};
use crate::game::lua::{self, GLOBALS, LISTED_NPC_TABLES, Member, MemberKind, Role};
use crate::yaml::Span;

/// What the members agree on giving.
fn result_of(members: &[&'static Member]) -> Value {
    let first = members.first().and_then(|member| member.returns);
    let agreed = first.filter(|_| members.iter().all(|member| member.returns == first));
    agreed.map_or(Value::Unknown, Value::Api)
}

impl Walk<'_> {
    pub fn global(&mut self, span: Span, usage: Usage) -> Value {
        let name = self.slice(span);
        self.learnt.has_own_globals |= matches!(name, "_G" | "_ENV");
        if self.known.has_own_globals || self.known.assigned_globals.contains(name) {
            return Value::Unknown;
        }
        let members = lua::find(GLOBALS, name);
        if members.iter().any(|member| member.kind != MemberKind::Removed) {
            return if members[0].kind == MemberKind::Field {
                result_of(&members)
            } else {
                Value::Unknown
            };
        }
        if usage != Usage::CalledOrIndexed {
            self.learnt.tested.insert(name);
        }
        // `table.unpack or unpack` is how a script serves several versions of Lua.
        if usage != Usage::Alternative || lua::named(name).is_empty() {
            let stops = usage == Usage::CalledOrIndexed && !self.known.tested.contains(name);
            self.fault(span, Fault::UnknownGlobal { name: name.to_owned(), stops });
        }
        Value::Unknown
    }

    /// The owner of a value, if our table says all about this member of it.
    fn owner_of(&self, receiver: Value, name: &str) -> Option<&'static str> {
        let Value::Api(owner) = receiver else { return None };
        let is_unlisted = self.role == Role::Npc
            && matches!(owner, "basic_player" | "npc_event")
            && !self.release.does(LISTED_NPC_TABLES);
        let is_the_scripts =
            self.known.has_own_members || self.known.assigned_members.contains(name);
        (!owner.starts_with('[') && !is_unlisted && !is_the_scripts).then_some(owner)
    }

    /// What a name may be on this owner. Notes a fault if it is nothing.
    fn offered(
        &mut self,
        owner: &'static str,
        span: Span,
        is_called: bool,
    ) -> Vec<&'static Member> {
        let name = self.slice(span);
        let mut members = lua::find(owner, name);
        members.retain(|member| self.release.does(member.offered));
        // A zone is a plain table, whose keys have several spellings.
        if members.is_empty() && (is_called || owner != "zone") {
            if !is_called {
                self.learnt.tested.insert(name);
            }
            let stops = is_called && !self.known.tested.contains(name);
            self.fault(
                span,
                Fault::UnknownMember { owner: Some(owner), name: name.to_owned(), stops },
            );
        }
        members
    }

    /// Reads `receiver.name`. `is_in_its_hook` if the receiver is the context of the function around.
    pub fn member(&mut self, receiver: Value, span: Span, is_in_its_hook: bool) -> Value {
        let name = self.slice(span);
        if let Value::Table(_) = receiver
            && !name.starts_with("on_")
        {
            self.traced(receiver);
        }
        let Some(owner) = self.owner_of(receiver, name) else { return Value::Unknown };
        let members = self.offered(owner, span, false);
        match result_of(&members) {
            _ if members.iter().any(|member| member.kind != MemberKind::Field) => Value::Unknown,
            // A context whose player is first read after the hook has ended gives the other table.
            Value::Api("player") if !is_in_its_hook => Value::Api("player|basic_player"),
            value => value,
        }
    }

    /// Calls `receiver.name(…)` or `receiver:name(…)`.
    pub fn call_member(
        &mut self,
        receiver: Value,
        span: Span,
        has_colon: bool,
        mut arguments: Values,
    ) -> Value {
        let Some(owner) = self.owner_of(receiver, self.slice(span)) else {
            if let (Value::Table(_), false) = (receiver, has_colon) {
                self.member(receiver, span, false);
            }
            self.call_on_unknown(span, has_colon, &arguments);
            return Value::Unknown;
        };
        let mut members = self.offered(owner, span, true);
        let Some(&first) = members.first() else { return Value::Unknown };
        members.retain(|member| member.kind != MemberKind::Field);
        let Some(&member) = members.first() else {
            self.fault(span, Fault::FieldCalled(first));
            return Value::Unknown;
        };
        if member.kind == MemberKind::Function && has_colon {
            if !member.parameters().is_empty() || (owner == "math" && member.name != "randomseed") {
                self.fault(span, Fault::ColonOnFunction(member));
            }
            return Value::Unknown;
        }
        // With a dot, the receiver may be passed by hand.
        if member.kind == MemberKind::Method && !has_colon {
            match arguments.get(0) {
                given if given == receiver => _ = arguments.known.remove(0),
                Value::Unknown => return result_of(&members),
                _ => {}
            }
        }
        if members.iter().all(|other| other.arguments == member.arguments) {
            self.check_arguments(member, span, &arguments, true);
        }
        result_of(&members)
    }

    /// A method that only the plugin has still tells what its arguments name.
    fn call_on_unknown(&mut self, span: Span, has_colon: bool, arguments: &Values) {
        let name = self.slice(span);
        if self.known.assigned_members.contains(name) || self.known.constructor_keys.contains(name)
        {
            return;
        }
        match lua::named(name) {
            [] if has_colon && !self.known.has_own_members => {
                let name = name.to_owned();
                self.fault(span, Fault::UnknownMember { owner: None, name, stops: false });
            }
            [first, others @ ..]
                if first.kind == MemberKind::Method
                    && others.iter().all(|other| other.arguments == first.arguments)
                    && (has_colon || matches!(arguments.get(0), Value::Text(_))) =>
            {
                self.check_arguments(first, span, arguments, false);
            }
            _ => {}
        }
    }

    fn check_arguments(
        &mut self,
        member: &'static Member,
        span: Span,
        arguments: &Values,
        checks_types: bool,
    ) {
        let mut parameters = member.parameters();
        // A location in the first place may be left out, and the rest then move up.
        if parameters.first().is_some_and(|first| first.is_optional && first.takes == "location") {
            match arguments.get(0) {
                Value::Number(_) | Value::Text(_) => _ = parameters.remove(0),
                Value::Api(_) | Value::Table(_) => {}
                _ => return,
            }
        }
        for (index, parameter) in parameters.into_iter().enumerate() {
            let (argument, takes) = (arguments.get(index), parameter.takes);
            if checks_types && !parameter.is_optional && !argument.passes_for(takes, self.text) {
                let is_missing = argument == Value::Nil;
                return self.fault(
                    span,
                    Fault::BadArgument { member, position: index + 1, takes, is_missing },
                );
            }
            match (argument, parameter.names) {
                (Value::Function(id), _) if member.owner == "scheduler" && checks_types => {
                    let context = if self.role == Role::Npc { "npc_context" } else { "context" };
                    self.call_function(id, &[Value::Api(context)]);
                }
                (Value::Text(Some(name)), Some(names)) => self.check_name(member, names, name),
                (Value::Table(id), names) => self.check_names_in_table(member, names, id),
                _ => {}
            }
        }
    }
}
