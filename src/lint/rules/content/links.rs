//! Rules about names that lead from one content file to another. Items have rules of their own.

use super::*;
use crate::game::kinds::{Lookup, Relation, power};
use crate::game::lua::Role;
use crate::game::shipped_faults;
use crate::game::vocabulary::Vocabulary;
use crate::server::{File, FileId, Reference, Target};

/// Our table of the built-in content of these releases may be incomplete.
const UNLISTED_BUILT_INS: Behaviour = Behaviour::since(10, 9, 0);
/// No real chain of mounts or containers comes near.
const LONGEST_CHAIN: usize = 64;

/// The names that matter in play, of items and of content.
pub(in crate::lint::rules) fn followed_names<'a>(
    cx: &Context<'a>,
) -> impl Iterator<Item = &'a Reference> + use<'a> {
    // A built-in package lists its parts long before they are downloaded.
    let is_built_in = cx.has_built_in_name();
    let names = cx.file.references.iter();
    names.filter(move |named| named.is_followed && !(is_built_in && named.link.is_harmless))
}

/// Those of them that lead to content.
pub(super) fn followed<'a>(cx: &Context<'a>) -> impl Iterator<Item = &'a Reference> + use<'a> {
    // Every built-in package is written long before its bosses are downloaded.
    let is_downloaded = || {
        let world = cx.values().and_then(|package| package.text("worldName"));
        world.is_some_and(|world| cx.server.has_boss_in_world(&world))
    };
    let is_absent = cx.kind() == Kind::Package && cx.has_built_in_name() && !is_downloaded();
    let has_phases = cx.file.kin_by(Relation::Phase).next().is_some();
    let first_phase = || cx.server.only_a_phase_of(cx.server.id_in_use(cx.file)?);
    let is_later_phase = has_phases && first_phase().is_some();
    followed_names(cx).filter(move |named| {
        named.link.to != Kind::Item
            && !(is_absent && named.is(Relation::DungeonObjective))
            && !(is_later_phase && named.is(Relation::Phase))
    })
}

/// The file that a name leads to, with its index.
pub(super) fn target<'a>(cx: &Context<'a>, named: &Reference) -> Option<(FileId, &'a File)> {
    let index = cx.server.index.resolve(named)?.1.file()?;
    Some((index, &cx.server.files[index]))
}

pub(super) static FILE_MISSING: Rule = Rule {
    name: "file-missing",
    level: Error,
    summary: "A boss, power, quest, NPC, arena, spawn, route or package of this name does not exist.",
    explanation: "These are known by their bare file name with its .yml (a route without), and case \
        matters, on Windows too. Nothing is logged at start-up. Built-in names are valid without a file. It is a warning if \
        the folder that would hold the file is not among those checked.",
    example: Example::boss("powers:\n- attack_vaccuum.yml", "powers:\n- attack_vacuum.yml"),
    check: Check::All(&[
        Check::File(|cx, report| {
            let unresolved = followed(cx).filter(|named| !exists(cx, named));
            report_each(report, unresolved.map(|named| missing(cx, named)));
        }),
        Check::File(missing_npc_scripts),
        Check::File(|cx, report| report_each(report, behaviors::missing(cx))),
    ]),
};

/// Whether a name leads to a file, or to one that the plugin writes at the next start.
fn exists(cx: &Context<'_>, named: &Reference) -> bool {
    let (kind, found) = (named.link.to, cx.server.index.resolve(named));
    let written = named.file_name();
    let name = found.map_or(&*written, |(name, _)| name);
    matches!(found, Some((_, Target::File(_))))
        || kind.writes(name, cx.release)
        || (cx.setup.is_pack_alone() && kind.written_by(name).is_some())
        || (kind == Kind::Power && cx.setup.is_lua_power(name, cx.release))
}

/// A file that has this name after a prefix, as a pack's files often gain one.
fn with_prefix(cx: &Context<'_>, kind: Kind, text: &str) -> Option<Suggestion> {
    const MOST_COMPARED: usize = 4096;
    let names =
        Some(cx.server.index.names(kind)).filter(|names| names.size_hint().0 <= MOST_COMPARED)?;
    let is_prefixed =
        |name: &&str| name.strip_suffix(text).is_some_and(|start| start.ends_with('_'));
    names.filter(is_prefixed).min().map(|name| Suggestion { name: name.to_owned(), is_only: false })
}

fn nearest_name(cx: &Context<'_>, named: &Reference) -> Option<Suggestion> {
    let (kind, text) = (named.link.to, named.name.text());
    if named.link.lookup == Lookup::Stem {
        let file_name = format!("{}.yml", text.strip_suffix(".yml").unwrap_or(text));
        let near = match cx.server.index.find(kind, &file_name) {
            Some(_) => Suggestion { name: file_name, is_only: true },
            None => cx.file_names(kind).nearest(&file_name)?,
        };
        return Some(Suggestion { name: near.name.strip_suffix(".yml")?.to_owned(), ..near });
    }
    let is_another =
        |near: &Suggestion| near.name != text && (kind, &*near.name) != (cx.kind(), cx.file_name());
    let file = cx.file_names(kind).nearest(text).filter(is_another);
    if file.as_ref().is_some_and(|near| near.is_only) {
        return file;
    }
    match named.is(Relation::Mount) && !text.contains('.') {
        true => cx.minecraft_names(Vocabulary::Creature).nearest(text).or(file),
        false => with_prefix(cx, kind, text).filter(is_another).or(file),
    }
}

fn missing(cx: &Context<'_>, named: &Reference) -> Draft {
    let (kind, text, near) = (named.link.to, named.name.text(), nearest_name(cx, named));
    let noun = if named.is(Relation::Mount) { "creature or boss" } else { kind.noun() };
    let draft = Draft::new(named.name.span(cx.source), "").effect(named.link.if_missing);
    if shipped_faults::is_missing_file(cx.file_name(), text) {
        let message = format!("the plugin names the {noun} {} without shipping it", code(text));
        return Draft { message, ..draft }.about(cx.file_name()).level(Note).said_once();
    }
    let is_typo = near.as_ref().is_some_and(|near| near.is_only);
    if !is_typo && cx.lacks_folder_for(named) {
        return cx.cannot_tell(named, noun).about(format!("{}/", kind.path())).said_once();
    }
    if named.is(Relation::Power) && cx.server.index.find(Kind::Boss, text).is_some() {
        let message = format!("{} is a boss, and no power", code(text));
        return Draft { message, ..draft }
            .about(text)
            .help("To summon it, write a section with `summonType` and `filename`.");
    }
    // We do not know the powers of the oldest releases either.
    let may_be_built_in = (cx.has_built_in_name() && cx.release.does(UNLISTED_BUILT_INS))
        || (kind == Kind::Power && !is_typo && is_unexamined(cx.release));
    let found = near.as_ref().and_then(|near| cx.server.index.find(kind, &near.name)?.file());
    no_such_file(cx, named, noun, text, near.as_ref(), may_be_built_in)
        .help(format!("Add the file to {}, or remove the entry.", kind.path()))
        .related(found.filter(|_| is_typo), None, "the nearest name is this file's")
        .respell(&named.name, near)
}

impl Context<'_> {
    /// Whether a name matters in play, and the folder that would hold its file was not given.
    pub(in crate::lint::rules) fn lacks_folder_for(&self, named: &Reference) -> bool {
        !named.link.is_harmless && !self.setup.folders_seen.contains(&named.link.to)
    }

    /// The finding for such a name.
    pub(in crate::lint::rules) fn cannot_tell(&self, named: &Reference, noun: &str) -> Draft {
        let message = format!("cannot tell whether the {noun} {} exists", code(named.name.text()));
        Draft::new(named.name.span(self.source), message)
            .level(Warning)
            .effect(format!("If it does not: {}", named.link.if_missing))
            .help(format!(
                "No {} folder is among these files. `--server` names the folder to look in.",
                named.link.to.path()
            ))
    }
}

/// Starts the finding of `file-missing` or `item-missing`. `name` is what the plugin looks for.
pub(in crate::lint::rules) fn no_such_file(
    cx: &Context<'_>,
    named: &Reference,
    noun: &str,
    name: &str,
    near: Option<&Suggestion>,
    is_unproved: bool,
) -> Draft {
    let label = match near.map(|near| near.name.as_str()) {
        Some(near) if near.eq_ignore_ascii_case(name) => "upper and lower case matter",
        Some(near) if near.strip_suffix(".yml") == Some(name) => "`.yml` is not added here",
        Some(near) if name.strip_suffix(".yml") == Some(near) => "no `.yml` is written here",
        _ if name.contains(['/', '\\']) => "folders are no part of a name",
        _ if named.link.to == Kind::Item => "no such item",
        _ if named.link.to.written_by(name).is_some() => "built into other releases only",
        _ => "",
    };
    Draft::new(named.name.span(cx.source), format!("no {noun} is called {}", code(name)))
        .about(name)
        .label(label)
        .effect(named.link.if_missing)
        .level_if(is_unproved, Warning)
        .level_if(named.link.is_harmless, Note)
}

fn missing_npc_scripts(cx: &Context<'_>, report: Report<'_>) {
    let Some(npc) = cx.values_of(Kind::Npc).filter(|_| !cx.has_built_in_name()) else { return };
    let missing = npc.texts("scripts").filter(|node| !cx.setup.has_npc_script(&node.to_text()));
    let drafts = missing.map(|node| {
        let name = node.to_text();
        Draft::new(node.span, format!("no NPC script is called {}", code(&name)))
            .about(name)
            .level_if(!cx.setup.scripts.has_any(Role::Npc), Warning)
            .effect("The NPC goes without it. The log says so only when the NPC appears.")
            .help("Add its .lua file to npc_scripts, or remove the entry.")
    });
    report_each(report, drafts);
}

pub(super) static FILE_UNAVAILABLE: Rule = Rule {
    name: "file-unavailable",
    level: Error,
    summary: "A name leads to a file that is switched off, or to a power without scripts.",
    explanation: "A boss, NPC, arena or spawn with isEnabled: false is the same as a missing one. \
        Scripted powers and the parents of extends work either way. Most built-in powers before 10.0.4 \
        do not, which gives a warning.",
    example: Example::file(
        "custombosses/warden.yml",
        "mountedEntity: steed.yml",
        "mountedEntity: HORSE",
    )
    .beside("custombosses/steed.yml", "isEnabled: false"),
    check: Check::File(|cx, report| {
        report_each(report, followed(cx).filter_map(|named| unavailable(cx, named)));
    }),
};

/// An admin's own Lua power that the `.yml` beside it switches off.
fn lua_power_off(cx: &Context<'_>, named: &Reference) -> Option<Draft> {
    let text = named.name.text();
    let name = format!("{}.yml", text.rsplit_once('.').filter(|_| named.is(Relation::Power))?.0);
    let id = cx.server.index.find(Kind::Power, &name)?.file()?;
    let file = &cx.server.files[id];
    let values = file.values(cx.release)?;
    let switch = values.entry("isEnabled").filter(|_| !values.switch("isEnabled"))?;
    (!file.as_content()?.is_built_in && cx.server.sets_lua_power(file, cx.release)).then(|| {
        Draft::new(named.name.span(cx.source), format!("the power {} is switched off", code(text)))
            .about(name)
            .level(Warning)
            .effect("The server does not load it, so the boss very probably lacks it.")
            .related(Some(id), Some(switch.span()), "switched off here")
            .help("Switch it on, or remove the entry.")
    })
}

fn unavailable(cx: &Context<'_>, named: &Reference) -> Option<Draft> {
    if let Some(draft) = lua_power_off(cx, named) {
        return Some(draft);
    }
    let (index, file) = target(cx, named)?;
    let (name, values) = (file.place.file_name(), file.values(cx.release)?);
    let draft = |state: &str| {
        let message = format!("the {} {} {state}", named.link.to.noun(), code(name));
        Draft::new(named.name.span(cx.source), message).about(name).effect(named.link.if_missing)
    };
    let switch = values.entry("isEnabled").filter(|entry| entry.node.as_bool() == Some(false));
    let switched_off = |switch: &Entry| {
        draft("is switched off")
            // That such an arena lends nothing is known only from the plugin's latest source.
            .level_if(named.is(Relation::Container), Warning)
            .related(Some(index), Some(switch.span()), "switched off here")
            .help("Switch it on, or remove the entry.")
    };
    if named.is(Relation::Power) {
        if let Some(switch) = switch.filter(|_| power::obeys_switch(name, cx.release)) {
            // An admin may well mean this for every boss.
            let draft = switched_off(switch).level(Warning).said_once();
            return Some(draft.effect("The boss never uses this power, without a message."));
        }
        let is_empty = values.entry("eliteScript").is_none()
            && Kind::Power.written_by(name).is_none()
            && !cx.setup.is_lua_power(name, cx.release)
            && !cx.is_misspelt_in(values.map, values.table.keys, "eliteScript")
            && !is_unexamined(cx.release);
        return is_empty.then(|| {
            draft("has no scripts")
                .related(Some(index), None, "this file has no `eliteScript`")
                .help("Remove the entry. A file like this is often left from a removed power.")
        });
    }
    switch.filter(|_| named.link.needs_enabled && file.is_switched_off()).map(switched_off)
}

pub(super) static BOSS_LOOP: Rule = Rule {
    name: "boss-loop",
    level: Error,
    summary: "A file rides, extends or contains itself, directly or through others.",
    explanation: "A boss that rides itself has no mount, and two that ride each other spawn without \
        end. A loop of extends disables every boss, NPC or route in it, and one of arenaContainer every arena.",
    example: Example::boss("mountedEntity: warden.yml", "mountedEntity: HORSE"),
    check: Check::File(|cx, report| {
        report_each(report, followed(cx).filter_map(|named| looping(cx, named)));
    }),
};

/// A mount, a parent or a container that leads back to this file.
fn looping(cx: &Context<'_>, named: &Reference) -> Option<Draft> {
    let relation = named.link.relation;
    if !matches!(relation, Relation::Mount | Relation::Parent | Relation::Container) {
        return None;
    }
    let (index, first) = target(cx, named)?;
    let is_this = |file: &File| file.place.inner == cx.file.place.inner;
    let next = |file: &&File| {
        let (_, next) = target(cx, file.kin_by(relation).next()?)?;
        (!file.is_switched_off()).then_some(next)
    };
    let comes_back = || std::iter::successors(Some(first), next).take(LONGEST_CHAIN).any(is_this);
    let (verb, effect) = match relation {
        Relation::Mount if is_this(first) => ("rides", "The boss has no mount."),
        Relation::Mount if comes_back() => ("rides", "They spawn each other without end."),
        Relation::Parent if cx.server.extends_itself(cx.file) => ("extends", named.link.if_missing),
        Relation::Container if comes_back() => ("contains", named.link.if_missing),
        _ => return None,
    };
    let other = Some(index).filter(|_| !is_this(first));
    let through = other.map_or(String::new(), |_| format!(", through {}", code(named.name.text())));
    let onward = first.kin_by(relation).next().map(|onward| onward.name.value.span);
    let message = format!("this {} {verb} itself{through}", cx.kind().noun());
    Some(
        Draft::new(named.name.span(cx.source), message)
            .about(verb)
            .effect(effect)
            .related(other, onward, "the loop goes on here")
            .help("Name another file, or remove the key."),
    )
}
