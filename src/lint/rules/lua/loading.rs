//! Mistakes for which the server rejects a script as it starts.

use super::*;
use crate::game::lua::{self, MOST_INCLUDE_LEVELS, MemberKind};
use crate::lint::nearest;
use crate::lint::wording::one_of;
use crate::server::lua::{IncludeFault, SyntaxFault};

/// For `file-encoding`.
pub(in crate::lint::rules) fn encoding(cx: &Context<'_>, report: Report<'_>) {
    each_fault(cx, report, |cx, fault| {
        let draft = match fault {
            Fault::NotUtf8 => saying("this script is not saved as UTF-8").help(
                "In an editor, use \"Reopen with Encoding\" until the letters are right, and then save it as UTF-8 without BOM.",
            ),
            Fault::ByteOrderMark => saying("this script starts with a byte order mark")
                .help("Save it as \"UTF-8\", and not as \"UTF-8 with BOM\"."),
            _ => return None,
        };
        Some(draft.effect(cx.effect_of_rejection()))
    });
}

/// For `file-not-read`.
pub(in crate::lint::rules) fn not_yet_read(cx: &Context<'_>, report: Report<'_>) {
    each_fault(cx, report, |cx, fault| {
        let role = cx.file.place.script_role().filter(|_| matches!(fault, Fault::NotYetRead))?;
        let draft = saying(format!("this release reads no Lua script in {}", role.folder()))
            .about(role.folder())
            .effect("The server skips it without a message.")
            .help(format!("It needs EliteMobs {} or later.", role.read().since?));
        Some(draft.said_once())
    });
}

pub(super) static LUA_SYNTAX: Rule = Rule {
    name: "lua-syntax",
    level: Error,
    summary: "A script is not valid Lua 5.2.",
    explanation: "The server runs Lua 5.2, which has goto, but no !=, +=, //, continue or bitwise \
        operators. It also refuses [[ inside [[ ]]. After a syntax error, the rest of the script is not \
        checked.",
    example: power(
        "return { api_version = 1, on_spawn = function(context)\n  if context.boss.level != 1 then context.boss:despawn() end\nend }",
        "return { api_version = 1, on_spawn = function(context)\n  if context.boss.level ~= 1 then context.boss:despawn() end\nend }",
    ),
    check: Check::File(|cx, report| {
        each_fault(cx, report, |cx, fault| {
            let Fault::Syntax(fault) = fault else { return None };
            Some(syntax(fault).effect(cx.effect_of_rejection()))
        });
    }),
};

fn syntax(fault: &SyntaxFault) -> Draft {
    match fault {
        SyntaxFault::Foreign { written, instead } => {
            let what = if written.starts_with('`') { "backticks".into() } else { code(written) };
            saying(format!("Lua 5.2 has no {what}")).help(*instead)
        }
        SyntaxFault::Character(character) => saying(format!(
            "Lua does not take the character {} (U+{:04X}) here",
            code(&character.to_string()),
            u32::from(*character)
        ))
        .help("Outside texts and comments, use only plain letters, spaces and straight quotes."),
        SyntaxFault::UnclosedText => saying("this text is never closed")
            .help("End it as it starts. Quotes close on the same line."),
        SyntaxFault::UnclosedComment => {
            saying("this comment is never closed").help("End it with `]]`.")
        }
        SyntaxFault::BadNumber => {
            saying("this is no number").help("Write it as `3`, `0.5` or `1e3`.")
        }
        SyntaxFault::NestedLongBrackets => saying("the server refuses `[[` inside `[[ ]]`")
            .help("Write the outer pair as `[=[` and `]=]`."),
        SyntaxFault::Unclosed { opener, closer } => {
            saying(format!("this {} has no {}", code(opener), code(closer))).help(format!(
                "Add the {}. It may also be one inside that is missing.",
                code(closer)
            ))
        }
        SyntaxFault::Unexpected { token, .. } if token == "continue" => {
            saying("Lua 5.2 has no `continue`")
                .help("Write `goto continue`, and `::continue::` before the loop's `end`.")
        }
        SyntaxFault::Unexpected { token, reason } => {
            let place = if token.is_empty() { "its end".to_owned() } else { code(token) };
            saying(format!("this script is not valid Lua at {place}"))
                .label(reason.clone())
                .help("Look here and just before for a missing comma, operator or keyword.")
        }
        SyntaxFault::BreakOutsideLoop => {
            saying("this `break` is in no loop").help("To leave a function, write `return`.")
        }
        SyntaxFault::NoLabel(name) => saying(format!("no label {} is in reach", code(name)))
            .help("Put the label in this block or one around it, in the same function."),
        SyntaxFault::DotsOutsideVarargs => {
            saying("this function has no `...`").help("Add `...` to its parameters.")
        }
    }
}

pub(super) static LUA_INCLUDE: Rule = Rule {
    name: "lua-include",
    level: Error,
    summary: "A power's -- @include cannot be pasted in.",
    explanation: "From 10.9, such a line pastes a file into a power. The path counts from the file \
        that has the line, and may not leave the power's folder. Where em-items cannot read the file \
        but the server may, it is a warning, and the power is not checked.",
    example: Example::file(
        "powers/sting.lua",
        "-- @include helper.inc\nreturn { api_version = 1 }",
        "-- @include helpers.inc\nreturn { api_version = 1 }",
    )
    .beside("powers/helpers.inc", "local reach = 3"),
    check: Check::File(|cx, report| each_fault(cx, report, include)),
};

fn include(cx: &Context<'_>, fault: &Fault) -> Option<Draft> {
    let Fault::Include { path, why } = fault else { return None };
    let draft = |state: &str| {
        saying(format!("the include {} {state}", code(path)))
            .about(path)
            .effect(cx.effect_of_rejection())
    };
    Some(match why {
        IncludeFault::Missing => {
            let folder = cx.file.place.inner.strip_suffix(cx.file_name())?;
            let beside =
                cx.setup.scripts.paths(Role::Include).filter_map(|path| path.strip_prefix(folder));
            match nearest(path, beside).filter(|near| near.name != *path) {
                Some(near) => draft("does not exist").did_you_mean(&near.name),
                None => draft("does not exist")
                    .help("The path counts from the file that has this line."),
            }
        }
        IncludeFault::LeavesFolder => draft("lies outside the power's folder")
            .help("Move it beside the power, or below that."),
        IncludeFault::Cycle => draft("leads back to itself").help("Remove one of the lines."),
        IncludeFault::TooDeep => draft(&format!("is more than {MOST_INCLUDE_LEVELS} levels deep"))
            .help("Include it from the power itself."),
        IncludeFault::TooLarge => draft("makes the power larger than 4 MiB").help("Include less."),
        IncludeFault::NotUtf8 => {
            draft("is not saved as UTF-8").help("Save it as UTF-8 without BOM.")
        }
        IncludeFault::NotSeen => draft("cannot be looked into")
            .level(Warning)
            .effect("em-items did not check this power.")
            .help("It reads no include that holds a password, and in a zip only `.inc` files."),
    })
}

pub(super) static LUA_RETURNED_TABLE: Rule = Rule {
    name: "lua-returned-table",
    level: Error,
    summary: "A script does not return the table that the server expects.",
    explanation: "A power or an NPC script returns api_version = 1, its hooks, and a priority if it \
        likes. Any other key rejects the whole file: a misspelt hook, a name, or a function of the \
        script's own. From 10.9, which may have further hooks, an unknown key is a warning.",
    example: power(
        "return { api_version = 1, on_boss_death = function(context) end }",
        "return { api_version = 1, on_death = function(context) end }",
    ),
    check: Check::File(|cx, report| each_fault(cx, report, returned_table)),
};

fn returned_table(cx: &Context<'_>, fault: &Fault) -> Option<Draft> {
    let draft = match fault {
        Fault::NoTableReturned => saying("this script returns no table")
            .about("return")
            .help("End it with `return { api_version = 1 }`, with its hooks in the braces."),
        Fault::NoApiVersion => saying("the returned table has no `api_version`")
            .about("api_version")
            .help("Add `api_version = 1`."),
        Fault::BadValue(member) => {
            let wanted = match (member.kind, member.name) {
                (MemberKind::Hook, _) => "a function",
                (_, "api_version") => "1",
                _ => "a number",
            };
            saying(format!("{} must be {wanted}", code(member.name))).about(member.name)
        }
        Fault::UnknownKey { key, may_be_nil } => {
            let draft = unknown_key(cx, key)?.level_if(*may_be_nil, Warning);
            return Some(cx.unless_api_is_newer(draft.effect(cx.effect_of_rejection())));
        }
        _ => return None,
    };
    Some(draft.effect(cx.effect_of_rejection()))
}

fn unknown_key(cx: &Context<'_>, key: &str) -> Option<Draft> {
    let role = cx.file.place.script_role()?;
    let (owner, noun) =
        (role.returned_table()?, if role == Role::Npc { "an NPC script" } else { "a power" });
    let draft = saying(format!("{noun} has no hook called {}", code(key))).about(key);
    if let Some(since) = lua::find(owner, key).first().and_then(|hook| hook.offered.since) {
        return Some(draft.help(format!("It needs EliteMobs {since} or later.")));
    }
    let known = lua::names_on(owner, cx.release);
    let hooks = Vec::from_iter(known.iter().copied().filter(|name| name.starts_with("on_")));
    Some(match nearest(key, known).filter(|near| near.is_only) {
        Some(near) => draft.did_you_mean(&near.name),
        None if key.starts_with("on") => draft.help(format!("A hook is {}.", one_of(&hooks))),
        None => draft.help("Keep your own values and functions in locals, outside this table."),
    })
}
