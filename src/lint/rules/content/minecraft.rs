//! Rules about Minecraft's names in content files.

use super::*;
use crate::game::kinds::boss::ANY_CREATURE;
use crate::game::kinds::choices::BOSS_CREATURES;
use crate::game::vocabulary::{FIRST_WITH_MORE_PARTICLE_DATA, OldNames, Vocabulary};
use crate::game::{Minecraft, materials};
use crate::lint::nearest;
use crate::server::any_case;
use crate::server::content::{KeyLoss, WithoutData};
use crate::yaml::Node;

pub(super) static UNKNOWN_NAME: Rule = Rule {
    name: "unknown-name",
    level: Error,
    summary: "A creature, material, particle, effect, biome or sound has a name that does not work here.",
    explanation: "Equipment and a script's materials must be in capitals, and a sound in lower case. A \
        boss can be only certain creatures. Names are those of the server's Minecraft, which \
        --minecraft sets where the files do not show it.",
    example: Example::boss("mainHand: IRON_SWROD", "mainHand: IRON_SWORD"),
    check: Check::All(&[
        Check::Fact(|cx, fact| match fault(fact)? {
            Fault::UnknownName { name, lost, among } => unknown(cx, name, *lost, *among),
            Fault::RenamedAway { name, lost } => Some(renamed_away(cx, name, *lost)),
            Fault::NoBossCreature(name) => no_boss_creature(cx, name),
            Fault::UnknownBlock { name, read } => Some(unknown_block(cx, name, read)),
            _ => None,
        }),
        Check::File(sound_constants),
        Check::File(|cx, report| report_each(report, npcs::unknown_class(cx))),
    ]),
};

pub(in crate::lint::rules) fn noun(among: Vocabulary) -> &'static str {
    match among {
        Vocabulary::Material => "material",
        Vocabulary::Item => "item material",
        Vocabulary::Block => "block",
        Vocabulary::Biome => "biome",
        Vocabulary::Entity | Vocabulary::Creature => "entity",
        Vocabulary::Particle => "particle",
        Vocabulary::Trail => "particle or item",
        Vocabulary::Effect => "potion effect",
    }
}

fn unknown(cx: &Context<'_>, name: &Part, lost: KeyLoss, among: Vocabulary) -> Option<Draft> {
    let (text, minecraft) = (name.text(), cx.setup.minecraft);
    let upper = text.to_uppercase();
    if cx.setup.options.extra_materials.iter().any(|extra| extra == text) {
        return None;
    }
    if among == Vocabulary::Entity && cx.server.index.find(Kind::Boss, text).is_some() {
        let draft =
            Draft::new(name.span(cx.source), format!("{} is a boss, and no entity", code(text)));
        let draft = draft.about(format!("{} {text}", lost.key.name)).effect(lost.loss);
        return Some(draft.help("The action for a boss is SUMMON_REINFORCEMENT."));
    }
    let today = match among {
        Vocabulary::Particle => OldNames::Particles.translate(&upper),
        _ => materials::translated(&upper, minecraft).map(|material| material.name),
    };
    let today = today.filter(|today| *today != upper && among.has(today, minecraft));
    let is_newer = among.has(text, Minecraft::NEWEST);
    let label = if today.is_some() {
        "an old name, which does not work here".to_owned()
    } else if is_newer {
        format!("not in Minecraft {minecraft}")
    } else if text.ends_with(".yml") {
        "this key takes no item file".to_owned()
    } else if Vocabulary::Material.has(text, minecraft) {
        "a material of another kind".to_owned()
    } else {
        String::new()
    };
    let near = today.map(|name| Suggestion { name: name.to_owned(), is_only: true });
    let near = near.or_else(|| cx.minecraft_names(among).nearest(text).filter(|_| !is_newer));
    // A data pack may add a biome, even under Minecraft's name.
    let is_unproved = among == Vocabulary::Biome
        || (cx.setup.minecrafts.is_newer_than_tables() && near.is_none());
    let message = match among.has(&upper, minecraft) {
        true => format!("{} must be in capitals here", code(text)),
        false => format!("no {} is called {}", noun(among), code(text)),
    };
    let draft = Draft::new(name.span(cx.source), message)
        .about(format!("{} {text}", lost.key.name))
        .label(label)
        .effect(cx.effect_of_lost_value(lost.key, lost.loss))
        .level_if(is_unproved, Warning)
        .respell(name, near);
    Some(cx.for_each_minecraft(draft, |minecraft| !among.has(text, minecraft)))
}

/// Equipment whose name the plugin changes into one that does not exist.
fn renamed_away(cx: &Context<'_>, name: &Part, lost: KeyLoss) -> Draft {
    let (start, rest) = name.text().split_once('_').unwrap_or((name.text(), ""));
    let read = format!("{}_{rest}", if start == "GOLD" { "GOLDEN" } else { "CHAINMAIL" });
    let message = format!("the plugin reads {} as {}", code(name.text()), code(&read));
    Draft::new(name.span(cx.source), message)
        .about(format!("{} {}", lost.key.name, name.text()))
        .label("which does not exist")
        .effect(lost.loss)
        .help(format!("Choose a material whose name does not start with {start}_."))
}

/// The block of a block state. The plugin writes these itself, in the names of the Minecraft of
/// that day, and servers differ in which old names they still take.
fn unknown_block(cx: &Context<'_>, name: &Part, read: &str) -> Draft {
    let (text, span) = (name.text(), name.span(cx.source));
    let draft = if read.eq_ignore_ascii_case(text) {
        let near = match read {
            "GRASS" => Some(Suggestion { name: "SHORT_GRASS".to_owned(), is_only: true }),
            _ => cx.minecraft_names(Vocabulary::Block).nearest(text),
        };
        let near = near.map(|near| Suggestion { name: near.name.to_lowercase(), ..near });
        Draft::new(span, format!("no block is called {}", code(text))).respell(name, near)
    } else {
        let message = format!("the plugin reads {} as {}", code(text), code(&read.to_lowercase()));
        Draft::new(span, message)
            .label("which does not exist")
            .help(format!("Write {}, which it leaves alone.", code(&format!("{text}[]"))))
    };
    let draft = draft
        .about(format!("block {text}"))
        .level(Warning)
        .effect("The server logs it when the boss spawns, and places no block of this name.");
    cx.for_each_minecraft(draft, |minecraft| !Vocabulary::Block.has(read, minecraft))
}

fn no_boss_creature(cx: &Context<'_>, name: &Part) -> Option<Draft> {
    let (text, is_any_creature) = (name.text(), cx.release.does(ANY_CREATURE));
    let upper = text.to_uppercase();
    if is_unexamined(cx.release) {
        return None;
    }
    let today = OldNames::Entities.translate(&upper.replace(' ', "_"));
    let draft = match Vocabulary::Creature.has(&upper, Minecraft::NEWEST) {
        true => Draft::new(name.span(cx.source), format!("a boss cannot be {}", code(text))).help(
            match is_any_creature {
                true => "Choose a mob that this server's Minecraft has.",
                false => "On this release, only hostile mobs and a few others can be bosses.",
            },
        ),
        false => {
            let near = match today.filter(|today| is_any_creature || BOSS_CREATURES.contains(today))
            {
                Some(today) => Some(Suggestion { name: today.to_owned(), is_only: true }),
                None if is_any_creature => cx.minecraft_names(Vocabulary::Creature).nearest(text),
                None => nearest(text, BOSS_CREATURES.iter().copied()),
            };
            let message = format!("no creature is called {}", code(text));
            Draft::new(name.span(cx.source), message).respell(name, near)
        }
    };
    Some(draft.about(format!("entityType {text}")).effect(match is_any_creature {
        true => {
            Loss::Other("The server disables this boss. Early builds of 10.9 make it a zombie.")
        }
        false => Kind::Boss.key("entityType")?.loss(false),
    }))
}

/// Reports sounds that are written in capitals. Any lower-case name may come from a resource pack.
fn sound_constants(cx: &Context<'_>, report: Report<'_>) {
    let Some(values) = cx.values() else { return };
    for (_, action) in values.scripts().flat_map(|script| script.actions()) {
        if any_case(action, "action").is_some_and(|kind| kind.node.as_str() == Some("PLAY_SOUND"))
            && let Some(sound) = any_case(action, "sValue")
        {
            report_each(report, sound_constant(cx, "sValue", &sound.node));
        }
    }
    if cx.kind() == Kind::Quest {
        for key in ["questAcceptSound", "questCompleteSound"] {
            let sound = values.entry(key);
            report_each(report, sound.and_then(|sound| sound_constant(cx, key, &sound.node)));
        }
    }
}

fn sound_constant(cx: &Context<'_>, key: &str, node: &Node) -> Option<Draft> {
    let sound = node.as_str().filter(|sound| sound.contains(char::is_uppercase))?;
    let draft = Draft::new(node.span, format!("{} is not the key of a sound", code(sound)))
        .about(format!("{key} {sound}"))
        .level(if cx.has_built_in_name() && cx.kind() == Kind::Quest { Note } else { Warning })
        .effect("The server very probably logs it, and plays nothing.");
    // Some keys keep an underscore, and we have no table of them.
    let likely = code(&sound.to_lowercase().replace('_', "."));
    Some(draft.help(format!("Write it as for /playsound, which is probably {likely}.")))
}

pub(super) static PARTICLE_NEEDS_DATA: Rule = Rule {
    name: "particle-needs-data",
    level: Error,
    summary: "The plugin cannot show this particle.",
    explanation: "Some particles need a block, an item or a colour, which the plugin does not give them. \
        That fails a script's action, which is an error. From 9.6.0 such a trail is only skipped, which \
        is a note; before, many of them log an error at every tick. It is a warning for DRAGON_BREATH \
        and three others, which need data from Minecraft 1.21.9 on. So it is for WITCH, which a script \
        draws far from its target, and for SPELL, SPELL_MOB and SPELL_WITCH, which it reads as WITCH.",
    example: Example::file(
        "powers/dust.yml",
        "eliteScript:\n  Dust:\n    Events: [EliteMobSpawnEvent]\n    Actions:\n    - action: SPAWN_PARTICLE\n      particles:\n      - particle: FALLING_DUST",
        "eliteScript:\n  Dust:\n    Events: [EliteMobSpawnEvent]\n    Actions:\n    - action: SPAWN_PARTICLE\n      particles:\n      - particle: ASH",
    ),
    check: Check::Fact(|cx, fact| {
        match fault(fact)? {
        Fault::ParticleNeedsData { name, from, result } => {
            Some(without_data(cx, name, *from, *result))
        }
        Fault::ParticleMisplaced(name) => Some(
            unshown(cx, name)
                .label("shown at the wrong place")
                .level(Warning)
                .effect("The plugin draws it near the world's point 0, 0, 0 and not at the target, so nobody sees it.")
                .said_once(),
        ),
        _ => None,
    }
    }),
};

fn unshown(cx: &Context<'_>, name: &Part) -> Draft {
    let message = format!("the plugin cannot show the particle {}", code(name.text()));
    Draft::new(name.span(cx.source), message)
        .about(name.text())
        .help("Choose one that works on every release, such as PORTAL, CLOUD or FLAME.")
}

fn without_data(cx: &Context<'_>, name: &Part, from: Minecraft, result: WithoutData) -> Draft {
    let mut draft = unshown(cx, name).label("needs data that the plugin does not give");
    let is_recent = from == FIRST_WITH_MORE_PARTICLE_DATA;
    if is_recent && result != WithoutData::FloodsLog {
        draft.message += &format!(" from Minecraft {from} on");
    }
    let draft = match result {
        WithoutData::Skipped => {
            // A trail is tried as a particle, and then as an item.
            let is_item_too =
                cx.kind() == Kind::Boss && Vocabulary::Item.has(name.text(), cx.setup.minecraft);
            let effect = match is_item_too {
                true => {
                    "The server skips the particle without a message. The boss still trails the item of that name."
                }
                false => "The server skips it without a message.",
            };
            return draft.level(Note).effect(effect).said_once();
        }
        WithoutData::ActionFails if is_recent => {
            return draft.level(Warning).effect("On such a server, the action fails.").said_once();
        }
        WithoutData::ActionFails => draft.effect(Loss::ActionFails),
        WithoutData::FloodsLog => draft.about(format!("trails {}", name.text())).effect(
            "The server logs a stack trace at every tick, 20 times a second, while the boss lives.",
        ),
    };
    cx.for_each_minecraft(draft, |minecraft| minecraft >= from)
}
