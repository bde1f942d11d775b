//! Mistakes in what a script asks of the plugin. The server finds them only when the line runs.

use super::*;
use crate::game::lua::{self, GLOBALS, Member, MemberKind};
use crate::lint::nearest;
use crate::lint::rules::content::noun;
use crate::lint::wording::one_of;
use crate::server::lua::NameFault;

const STOPS_SCRIPT: &str = "When this line runs, the server logs an error and stops the script.";
const IS_NIL: &str = "It is nil, and the script stops with an error wherever it is used as more.";

pub(super) static LUA_UNKNOWN_GLOBAL: Rule = Rule {
    name: "lua-unknown-global",
    level: Error,
    summary: "A script uses a name that neither it nor the server defines.",
    explanation: "Scripts have em, math, string, table, bit32, coroutine and the basic functions, but \
        no os, io, require or load. A name that is only read is nil, and gives a warning. A script that \
        uses _G or _ENV is not checked for this.",
    example: power(
        "return { api_version = 1, on_spawn = function(context)\n  context.state.roll = os.time() % 6\nend }",
        "return { api_version = 1, on_spawn = function(context)\n  context.state.roll = math.random(6)\nend }",
    ),
    check: Check::File(|cx, report| each_fault(cx, report, unknown_global)),
};

fn unknown(message: String, name: &str, stops: bool) -> Draft {
    saying(message).about(name).level_if(!stops, Warning).effect(if stops {
        STOPS_SCRIPT
    } else {
        IS_NIL
    })
}

fn unknown_global(cx: &Context<'_>, fault: &Fault) -> Option<Draft> {
    let Fault::UnknownGlobal { name, stops } = fault else { return None };
    if lua::named(name).iter().any(|member| member.kind == MemberKind::Removed) {
        let draft = unknown(format!("the server gives scripts no {}", code(name)), name, *stops);
        return Some(draft.help("Scripts cannot reach files, the clock or other code."));
    }
    let draft = unknown(format!("nothing is called {} here", code(name)), name, *stops);
    let near = nearest(name, lua::names_on(GLOBALS, cx.release)).filter(|near| near.is_only);
    Some(cx.unless_api_is_newer(match (name.as_str(), near) {
        ("unpack", _) => draft.did_you_mean("table.unpack"),
        ("context", _) => draft.help("Only a hook gets the context. Pass it on as a parameter."),
        (_, Some(near)) => draft.did_you_mean(&near.name),
        _ => {
            draft.help("Check its spelling. A local must be declared above the lines that use it.")
        }
    }))
}

pub(super) static LUA_UNKNOWN_MEMBER: Rule = Rule {
    name: "lua-unknown-member",
    level: Error,
    summary: "A script uses a method or field that the plugin does not have there.",
    explanation: "Powers and NPC scripts have different tables for entities: apply_potion_effect in \
        one is add_potion_effect in the other. It is a warning for a field, where em-items cannot tell \
        what the method is called on, and from 10.9.",
    example: power(
        "return { api_version = 1, on_spawn = function(context)\n  context.boss:add_potion_effect('SPEED', 60, 0)\nend }",
        "return { api_version = 1, on_spawn = function(context)\n  context.boss:apply_potion_effect('SPEED', 60, 0)\nend }",
    ),
    check: Check::File(|cx, report| each_fault(cx, report, unknown_member)),
};

/// An owner as a script's author knows it.
fn owner_in_words(owner: &str) -> String {
    let first = owner.split('|').next().unwrap_or(owner);
    match first.trim_start_matches("basic_").trim_start_matches("npc_") {
        "living" | "object" | "entity" => "an entity".to_owned(),
        name => code(name),
    }
}

fn unknown_member(cx: &Context<'_>, fault: &Fault) -> Option<Draft> {
    let Fault::UnknownMember { owner, name, stops } = fault else { return None };
    let Some(owner) = *owner else {
        let message = format!("neither the plugin nor this script has a method {}", code(name));
        let draft = unknown(message, name, false).effect(STOPS_SCRIPT).help("Check its spelling.");
        return Some(cx.unless_api_is_newer(draft));
    };
    let draft = unknown(format!("{} has no {}", owner_in_words(owner), code(name)), name, *stops);
    if let Some(since) = lua::find(owner, name).first().and_then(|member| member.offered.since) {
        return Some(draft.help(format!("It needs EliteMobs {since} or later.")));
    }
    let known = lua::names_on(owner, cx.release);
    // The other kind of script often has the same name with another first word.
    let ending = name.split_once('_').map(|(_, ending)| ending);
    let has_ending =
        |known: &&str| ending.is_some() && known.split_once('_').map(|parts| parts.1) == ending;
    let alike = known.iter().copied().find(has_ending).map(str::to_owned);
    Some(cx.unless_api_is_newer(match nearest(name, known).map(|near| near.name).or(alike) {
        Some(near) => draft.did_you_mean(&near),
        None => draft,
    }))
}

pub(super) static LUA_BAD_CALL: Rule = Rule {
    name: "lua-bad-call",
    level: Error,
    summary: "A script calls something of the plugin's in a way that fails.",
    explanation: "The functions of event and em take a dot, and fail with a colon. A field cannot be \
        called. A required text, number, switch or function must be given, though numbers and numeric \
        texts stand for each other.",
    example: power(
        "return { api_version = 1, on_boss_damaged = function(context)\n  context.event:multiply_damage_amount(0.5)\nend }",
        "return { api_version = 1, on_boss_damaged = function(context)\n  context.event.multiply_damage_amount(0.5)\nend }",
    ),
    check: Check::File(|cx, report| each_fault(cx, report, bad_call)),
};

fn bad_call(cx: &Context<'_>, fault: &Fault) -> Option<Draft> {
    let draft = |member: &Member, state: &str| {
        saying(format!("{} {state}", code(member.name))).about(member.name).effect(STOPS_SCRIPT)
    };
    Some(match *fault {
        Fault::FieldCalled(member) => draft(member, "is a field, and cannot be called")
            .help(format!("Write `.{}`, without brackets.", member.name)),
        Fault::ColonOnFunction(member) => {
            draft(member, "takes a dot, and no colon").help(format!("Write `.{}(`.", member.name))
        }
        Fault::BadArgument { member, position, takes, is_missing } => {
            let wanted = match takes {
                "text" => "a text",
                "bool" => "true or false",
                "function" => "a function",
                _ => "a number",
            };
            let state = match is_missing {
                true => format!("lacks its argument {position}, {wanted}"),
                false => format!("needs {wanted} as its argument {position}"),
            };
            let help =
                format!("It takes `({})`, where `?` marks what may be left out.", member.arguments);
            draft(member, &state).help(help).level_if(cx.release.does(UNLISTED_API), Warning)
        }
        _ => return None,
    })
}

pub(super) static LUA_UNKNOWN_NAME: Rule = Rule {
    name: "lua-unknown-name",
    level: Error,
    summary: "A script names a particle, effect, material, entity or sound that does not work there.",
    explanation: "Only names that stand in the script as plain text are checked. Letter case counts \
        only in sounds, which give a warning. A missing boss is reported as file-missing.",
    example: power(
        "return { api_version = 1, on_spawn = function(context)\n  context.boss:spawn_particle_at_self('FLAMES', 12)\nend }",
        "return { api_version = 1, on_spawn = function(context)\n  context.boss:spawn_particle_at_self('FLAME', 12)\nend }",
    ),
    check: Check::File(|cx, report| each_fault(cx, report, bad_name)),
};

fn bad_name(cx: &Context<'_>, fault: &Fault) -> Option<Draft> {
    let Fault::BadName { member, name, why } = fault else { return None };
    let draft = |message: String| {
        saying(message).about(name).effect(match member.fails_silently {
            true => "The server goes on without it, and logs nothing.",
            false => "The server goes on without it each time that this line runs.",
        })
    };
    Some(match why {
        NameFault::Unknown(among) => {
            let upper = name.to_uppercase();
            if cx.setup.options.extra_materials.contains(&upper) {
                return None;
            }
            let draft = draft(format!("no {} is called {}", noun(*among), code(name)));
            let draft = match cx.minecraft_names(*among).nearest(name) {
                Some(near) => draft.did_you_mean(&near.name),
                None => draft
                    .help(cx.checked_minecraft())
                    .level_if(cx.setup.minecrafts.is_newer_than_tables(), Warning),
            };
            cx.for_each_minecraft(draft, |minecraft| !among.has(&upper, minecraft))
        }
        NameFault::NeedsData => {
            draft(format!("the particle {} needs data that this call does not give", code(name)))
                .help("Choose another. `DUST` works in a table with `red`, `green` and `blue`.")
                .level_if(cx.release.does(UNLISTED_API), Warning)
        }
        NameFault::NotAmong(choices) => cx.unless_api_is_newer(
            draft(format!("{} does not take {}", code(member.name), code(name)))
                .help(format!("Write {}.", one_of(choices))),
        ),
        NameFault::NoSoundKey => draft(format!("{} is not the key of a sound", code(name)))
            .level(Warning)
            .effect("The server very probably logs an error here, and stops the script.")
            .help("Write it as for /playsound, such as `entity.bat.death`."),
        NameFault::NoSoundConstant => {
            draft(format!("{} takes no key of a sound", code(member.name)))
                .level(Warning)
                .help("Write the sound as `ENTITY_BAT_DEATH`.")
        }
    })
}
