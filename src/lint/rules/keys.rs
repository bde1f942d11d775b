//! Rules about keys that are not read.

use super::content::{KEEP_BIOMES, is_blank};
use super::prelude::*;
use super::settings::keys::{retired_setting, unknown_setting};
use crate::game::kinds::spawn::BIOME_LIMITS;
use crate::game::kinds::{Key, Loss, Syntax, Type};
use crate::lint::edits;
use crate::lint::suggest::Suggestion;
use crate::server::Kind;
use crate::server::fact::{Pair, Shape};
use crate::yaml::{self, Edit, Source, is_false_space};

/// The pair, if the fact is about a key that the server does not read.
pub(super) fn ignored_key(fact: &Fact) -> Option<&Pair> {
    match fact {
        Fact::UnknownKey { pair, .. } | Fact::NoKnownKey(Some(pair)) => Some(pair),
        _ => None,
    }
}

pub static UNKNOWN_KEY: Rule = Rule {
    name: "unknown-key",
    level: Error,
    summary: "The plugin does not read this key.",
    explanation: "Keys are case-sensitive. Most unknown keys are ignored without a message, and those in \
        most settings files are deleted. A key that resembles no real one gives a warning, since it \
        may be a remark of yours. So does one in a quest, an NPC and their like, unless the file needs it.",
    example: Example::item(
        "material: PAPER\nenchantmets:\n- UNBREAKING,1",
        "material: PAPER\nenchantments:\n- UNBREAKING,1",
    ),
    check: Check::All(&[Check::Fact(unknown_key), Check::Fact(unknown_setting)]),
};

fn is_not_text(written: &str) -> bool {
    let as_value = yaml::parse(&Source::from_text(&format!("key: {written}")));
    as_value.is_ok_and(|read| read.root.entries.iter().any(|entry| entry.node.as_str().is_none()))
}

/// The name of a script or an objective, which a dot splits into a section and a key inside it.
fn dot_in_name(cx: &Context<'_>, pair: &Pair, section: Type) -> Option<Draft> {
    let (noun, loss) = match section {
        Type::Special(Syntax::Script) => ("a script", Loss::Other("This script is lost.")),
        Type::Special(Syntax::Objective) => ("an objective", Loss::ObjectiveDropped),
        _ => return None,
    };
    let written = cx.source.slice(pair.key_span);
    (written.contains('.') && pair.shape == Shape::Map).then(|| {
        Draft::new(pair.key_span, format!("the name of {noun} must not have a dot"))
            .about(&pair.key)
            .label("the server splits it at the dot")
            .effect(cx.effect_of_loss(loss))
            .help(format!("Write {}.", code(&written.replace('.', "_"))))
            .explains(pair.key_span)
    })
}

/// Whether this is `entityType`, and nothing else says what the boss is.
fn decides_creature(cx: &Context<'_>, key: &Key) -> bool {
    matches!(key.value, Type::Special(Syntax::BossCreature))
        && cx.file.as_content().is_some_and(|content| !content.is_built_in)
        && cx
            .file
            .values(cx.release)
            .is_some_and(|boss| boss.entry(key.name).is_none() && boss.entry("extends").is_none())
}

fn unknown_key(cx: &Context<'_>, fact: &Fact) -> Option<Draft> {
    let &Fact::UnknownKey { ref pair, section } = fact else { return None };
    let among = section.keys();
    if let Some(draft) = dot_in_name(cx, pair, section) {
        return Some(draft);
    }
    if pair.key.starts_with(is_false_space) || cx.kind().table().settings().is_some() {
        return None;
    }
    let message = format!("the server does not read the key {}", code(&pair.key));
    let draft = Draft::new(pair.key_span, message).about(&pair.key).label("unknown key");
    let needs_text_keys = matches!(section, Type::Special(Syntax::Action | Syntax::ParticleEntry));
    if needs_text_keys && is_not_text(cx.source.slice(pair.key_span)) {
        return Some(
            draft
                .label("YAML does not read this as text")
                .effect(Loss::ScriptsLost)
                .help("Remove it."),
        );
    }
    let near = cx.nearest_key(&pair.key, among);
    let meant = near.as_ref().and_then(|near| Key::find(among, &near.name));
    let loss = match meant.and_then(|key| key.if_absent) {
        Some(loss) => loss,
        None if meant.is_some_and(|key| decides_creature(cx, key)) => {
            Loss::Other("It is ignored without a message, so the boss is a zombie.")
        }
        None if section.logs_unknown_keys() => Loss::Other("The server logs it, and ignores it."),
        None => Loss::Other("It is ignored without a message."),
    };
    // What the author wrote is certainly lost only if we know which key it was meant for.
    let is_loss = match (cx.kind(), meant) {
        (_, None) => false,
        (kind, Some(_)) if !kind.is_content() => true,
        (_, Some(key)) if key.default == pair.value.text => false,
        (Kind::Boss | Kind::Power, Some(_)) => near.as_ref().is_some_and(|near| near.is_only),
        (_, Some(key)) => key.if_absent.is_some(),
    };
    let draft = draft
        .effect(cx.effect_of_loss(loss))
        .level_if(!is_loss, Warning)
        .help("Remove it, or put `#` before it.");
    let is_plain = cx.source.slice(pair.key_span) == pair.key;
    let near = near.map(|near| Suggestion { is_only: near.is_only && is_plain, ..near });
    Some(draft.suggest(&pair.key, near, |name| Edit::replace(pair.key_span, name)))
}

pub static RETIRED_KEY: Rule = Rule {
    name: "retired-key",
    level: Warning,
    summary: "The plugin used to read this key, and no longer does.",
    explanation: "customModelID gave way to customModelV2 in 9.2. The old key held a number and the new \
        one holds a model's name, so it cannot be converted. criticalFailureChance gave way to \
        criticalFailureChanceV2. In a transport route, a retired key is an error. So is an edited \
        setting whose value can move to a new key.",
    example: Example::item(
        "material: PAPER\ncustomModelID: 31173",
        "material: PAPER\ncustomModelV2: mypack:scroll",
    ),
    check: Check::All(&[Check::Fact(retired_key), Check::Fact(retired_setting)]),
};

fn retired_key(cx: &Context<'_>, fact: &Fact) -> Option<Draft> {
    let Fact::RetiredKey(pair) = fact else { return None };
    let row = pair.row.filter(|_| pair.shape != Shape::List || pair.value.text != "[]")?;
    let draft = Draft::new(pair.key_span, format!("{} is no longer read", code(&pair.key)));
    let draft = draft.about(&pair.key).label("retired").effect(row.loss(false));
    let draft = draft.level_if(row.loss(false).is_fatal(), Error);
    Some(match row.replaced_by {
        Some("validBiomesV2") if !cx.release.does(BIOME_LIMITS) => draft.help(KEEP_BIOMES),
        Some(newer) => offer_newer_key(cx, draft, pair, newer),
        None if row.instead.is_empty() => draft.help("Remove it."),
        None => draft.help(row.instead),
    })
}

/// Offers to rename a top-level key. It is a guess, since a forgotten value then takes effect.
fn offer_newer_key(cx: &Context<'_>, draft: Draft, pair: &Pair, newer: &str) -> Draft {
    let document = yaml::parse(cx.source).ok();
    let successor = document.as_ref().and_then(|file| file.root.written(newer));
    if successor.is_some_and(|entry| entry.node.is_null() || is_blank(entry)) {
        // The server adds the new key without a value, so the old one holds the only copy.
        draft.help(format!("Remove the empty {}, and give this key that name.", code(newer)))
    } else if successor.is_some() {
        let help =
            format!("Use {}, which this file already has, and remove this key.", code(newer));
        draft.help(help).guess([edits::remove(cx.source, pair.span)])
    } else {
        draft.help(format!("Use {}.", code(newer))).guess([Edit::replace(pair.key_span, newer)])
    }
}
