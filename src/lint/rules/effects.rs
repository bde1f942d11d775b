//! Rules about the entries of an item's `potionEffects`.

use std::sync::LazyLock;

use super::prelude::*;
use crate::game::effects;
use crate::game::effects::{METHODS, TARGETS};
use crate::game::enchantments::display_name;
use crate::game::kinds::item::SKIPS_BAD_EFFECTS;
use crate::lint::meaning::{Meant, cleaned, meant_whole_number, oddity};
use crate::lint::nearest;
use crate::lint::rule::DISABLES;
use crate::lint::suggest::Names;
use crate::server::fact::EffectFault as Fault;
use crate::yaml::Scalar;

pub(super) const RULES: &[&Rule] = &[&MALFORMED, &UNKNOWN, &NO_EFFECT];

fn fault(fact: &Fact) -> Option<(&Scalar, &Fault)> {
    if let Fact::PotionEffect { entry, fault } = fact { Some((entry, fault)) } else { None }
}

static NAMES: LazyLock<Names> = LazyLock::new(|| Names::new(effects::usable_names()));

/// The entry with each field put right.
fn meant_entry(text: &str) -> Option<Meant<String>> {
    let text = cleaned(text).trim_end_matches(',').trim_start_matches("minecraft:");
    let fields: Vec<&str> = text.split([',', ';', ':']).take(5).map(cleaned).collect();
    let word = |field: &str, words: [&str; 2]| nearest(field, words).map(|near| near.name);
    let amplifier = match fields.get(1) {
        Some(field) => meant_whole_number(field)?.value.clamp(0, 255),
        None => 0,
    };
    let mut meant =
        vec![NAMES.nearest(fields[0]).filter(|near| near.is_only)?.name, amplifier.to_string()];
    match fields.get(2..).unwrap_or(&[]) {
        [] => {}
        [only] => meant.extend(
            word(only, TARGETS)
                .map(|target| vec![target])
                .or(word(only, METHODS).map(|method| vec!["self".into(), method]))?,
        ),
        [first, second, ..] => meant.extend([
            word(first, TARGETS).or(word(second, TARGETS))?,
            word(second, METHODS).or(word(first, METHODS))?,
        ]),
    }
    let is_certain = meant.join(",").eq_ignore_ascii_case(&fields.join(","));
    Some(Meant { value: if is_certain { fields.join(",") } else { meant.join(",") }, is_certain })
}

fn draft(cx: &Context<'_>, entry: &Scalar, message: impl Into<String>) -> Draft {
    let effect =
        if cx.era.does(SKIPS_BAD_EFFECTS) { "The server skips this entry." } else { DISABLES };
    Draft::new(entry.span, message)
        .about(&entry.text)
        .label(oddity(&entry.text).unwrap_or(""))
        .effect(effect)
}

static MALFORMED: Rule = Rule {
    name: "potion-effect-malformed",
    level: Error,
    summary: "A potion effect is not effect,amplifier,target,method.",
    explanation: "The amplifier is a whole number from 0, which is level I, to 255. The target is self or \
        target and the method continuous or onHit; the last two may be left out. From 10.9 a bad \
        entry is skipped; before, it disables the item, as does a space.",
    example: Example::item(
        "potionEffects:\n- POISON,1,onHit",
        "potionEffects:\n- POISON,1,target,onHit",
    ),
    check: Check::Fact(|cx, fact| {
        let (entry, fault) = fault(fact)?;
        let is_field = |piece: &str| {
            piece.parse::<i32>().is_ok()
                || TARGETS.iter().chain(&METHODS).any(|word| word.eq_ignore_ascii_case(piece))
        };
        let draft = match fault {
            Fault::NoComma => match super::enchantments::split_by_brackets(cx, entry, is_field) {
                Some(draft) => return Some(draft),
                None => draft(cx, entry, "this entry needs a comma and an amplifier")
                    .effect("The server drops this entry."),
            },
            Fault::OnlyCommas => draft(cx, entry, "this entry has only commas")
                .effect("Reading the file crashes, so the item does not exist."),
            Fault::Spaces => draft(cx, entry, "this entry has a space beside a comma"),
            Fault::BadAmplifier => {
                draft(cx, entry, "the amplifier must be a whole number from 0 to 255")
            }
            Fault::BadTarget => draft(cx, entry, "the third field must be `self` or `target`"),
            Fault::BadMethod => {
                draft(cx, entry, "the fourth field must be `continuous` or `onHit`")
            }
            Fault::SurplusFields => {
                draft(cx, entry, "this entry has too many fields, or ends in a comma")
            }
            _ => return None,
        };
        Some(
            draft
                .help("Write it like `SPEED,0,self,continuous`.")
                .offer_text(entry, meant_entry(&entry.text)),
        )
    }),
};

static UNKNOWN: Rule = Rule {
    name: "unknown-potion-effect",
    level: Error,
    summary: "No potion effect that items can use has this name.",
    explanation: "Names take no minecraft: in front. Old Bukkit names such as FAST_DIGGING work. Bad Omen, \
        Hero of the Village and Breath of the Nautilus are not supported.",
    example: Example::item("potionEffects:\n- SPEEED,0", "potionEffects:\n- SPEED,0"),
    check: Check::Fact(|cx, fact| {
        let (entry, fault) = fault(fact)?;
        let written = entry.text.split(',').next()?;
        let name = code(written);
        Some(match fault {
            Fault::UnknownName => {
                let draft = draft(cx, entry, format!("no potion effect is called {name}"))
                    .help("Use a name such as SPEED or NIGHT_VISION.");
                match (meant_entry(&entry.text), NAMES.nearest(written)) {
                    (None, Some(near)) => draft.did_you_mean(&near.name),
                    (meant, _) => draft.offer_text(entry, meant),
                }
            }
            Fault::MayNeedOldName(old_name) => {
                let meant =
                    Meant { value: entry.text.replacen(written, old_name, 1), is_certain: true };
                draft(cx, entry, format!("this server probably knows {name} only by its old name"))
                    .level(Warning)
                    .effect("If so, it disables this item.")
                    .offer_text(entry, Some(meant))
            }
            Fault::Unusable => {
                draft(cx, entry, format!("the plugin does not support {name} on items"))
                    .help("Remove the entry.")
            }
            Fault::NotInMinecraft(since) => {
                draft(cx, entry, format!("{name} needs Minecraft {since}"))
            }
            _ => return None,
        })
    }),
};

static NO_EFFECT: Rule = Rule {
    name: "potion-effect-not-applied",
    level: Note,
    summary: "A potion effect loads, but is not applied as written.",
    explanation: "The plugin never applies Absorption or Health Boost, nor from 10.9 an effect that is \
        switched off in potionEffects. A continuous effect always goes to the holder.",
    example: Example::item(
        "potionEffects:\n- ABSORPTION,0,self,onHit",
        "potionEffects:\n- REGENERATION,0,self,onHit",
    ),
    check: Check::Fact(|_, fact| {
        let (entry, fault) = fault(fact)?;
        let (subject, message, effect) = match *fault {
            Fault::NeverApplied(name) => (
                name,
                format!("{} is never applied", display_name(name)),
                "It shows in the lore and does nothing.",
            ),
            Fault::SwitchedOff(name) => (
                name,
                format!("{} is switched off in potionEffects/{name}.yml", display_name(name)),
                "It has no effect.",
            ),
            Fault::TargetIgnored => (
                "target",
                "a continuous effect cannot go to the target".to_owned(),
                "The holder gets it instead.",
            ),
            _ => return None,
        };
        Some(Draft::new(entry.span, message).about(subject).effect(effect).said_once())
    }),
};
