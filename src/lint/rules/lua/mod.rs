//! Rules about Lua scripts. None of them offers a fix.

mod api;
mod loading;

pub(super) use loading::{encoding, not_yet_read};

use super::prelude::*;
use crate::game::PluginVersion;
use crate::game::lua::{Role, UNLISTED_API};
use crate::server::lua::{Fault, Located};

pub(super) const RULES: &[&Rule] = &[
    &loading::LUA_SYNTAX,
    &loading::LUA_INCLUDE,
    &loading::LUA_RETURNED_TABLE,
    &api::LUA_UNKNOWN_GLOBAL,
    &api::LUA_UNKNOWN_MEMBER,
    &api::LUA_BAD_CALL,
    &api::LUA_UNKNOWN_NAME,
];

type Report<'a> = &'a mut dyn FnMut(Draft) -> bool;

const fn power(bad: &'static str, good: &'static str) -> Example {
    Example::file("powers/sting.lua", bad, good).on(PluginVersion::LAST_WITH_MARKERS)
}

/// Reports each fault of a script for which `describe` has words. It need not set the span.
fn each_fault(
    cx: &Context<'_>,
    report: Report<'_>,
    describe: fn(&Context<'_>, &Fault) -> Option<Draft>,
) {
    let Some(script) = cx.file.script() else { return };
    for Located { span, within, fault } in &script.faults {
        let Some(mut draft) = describe(cx, fault) else { continue };
        draft.span = *span;
        if let Some((path, line)) = within {
            draft.message = format!("{} (in {}, line {line})", draft.message, code(path));
        }
        if !report(draft) {
            break;
        }
    }
}

fn saying(message: impl Into<String>) -> Draft {
    Draft { message: message.into(), ..Draft::default() }
}

impl Context<'_> {
    /// What the server does with a script that it cannot load.
    fn effect_of_rejection(&self) -> &'static str {
        match self.file.place.script_role() {
            Some(Role::Npc) => "The server logs it and rejects the file, so NPCs go without it.",
            Some(Role::Behavior) => {
                "The server logs it, and a boss with this behavior does not appear."
            }
            Some(Role::Enchantment) => {
                "The server rejects the file, and the enchantments that use it."
            }
            _ => "The server logs it and rejects the file, so bosses go without this power.",
        }
    }

    /// Makes it a warning on a release that may offer names which our table lacks.
    fn unless_api_is_newer(&self, draft: Draft) -> Draft {
        if !self.release.does(UNLISTED_API) {
            return draft;
        }
        let effect =
            format!("{} This release may have names that em-items does not know.", draft.effect);
        draft.level(Warning).effect(effect)
    }
}
