//! The entries of `potionEffects`: `effect,amplifier[,target[,method]]`.

use super::load::Loader;
use crate::game::kinds::enchantment::EFFECT_SWITCHES;
use crate::game::kinds::item::SKIPS_BAD_EFFECTS;
use crate::game::{effects, enchantments, materials};
use crate::server::fact::{EffectFault as Fault, Fact};
use crate::yaml::java;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PotionEffect {
    pub name: &'static str,
    pub amplifier: i32,
    pub on_target: bool,
    pub on_hit: bool,
}

impl std::fmt::Display for PotionEffect {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let target = if self.on_target { "target" } else { "self" };
        let method = if self.on_hit { "onHit" } else { "continuous" };
        write!(f, "{},{},{target},{method}", self.name, self.amplifier)
    }
}

/// Whether a field is the second of two words; an absent one is the first.
fn is_second(field: Option<&&str>, [first, second]: [&str; 2]) -> Option<bool> {
    match field {
        Some(field) if field.eq_ignore_ascii_case(second) => Some(true),
        Some(field) => field.eq_ignore_ascii_case(first).then_some(false),
        None => Some(false),
    }
}

impl Loader<'_, '_> {
    pub(super) fn read_effects(&mut self) {
        for node in self.values.texts("potionEffects") {
            let text = node.to_text();
            let (fault, disables) = match self.parse_effect(&text) {
                Ok(effect) => {
                    let fault = self.doubtful_name(&text, &effect).or(self.why_inert(&effect));
                    self.item.effects.push(effect);
                    (fault, false)
                }
                Err(Fault::NoComma) => (Some(Fault::NoComma), false),
                Err(Fault::OnlyCommas) => {
                    self.crashes = true;
                    (Some(Fault::OnlyCommas), true)
                }
                // From 10.9 the entry is skipped; before, building the item fails.
                Err(fault) => (Some(fault), !self.era.does(SKIPS_BAD_EFFECTS)),
            };
            if let Some(fault) = fault {
                self.note(node.span, disables, Fact::PotionEffect { entry: node.scalar(), fault });
            }
        }
    }

    fn parse_effect(&self, text: &str) -> Result<PotionEffect, Fault> {
        let is_strict = self.era.does(SKIPS_BAD_EFFECTS);
        let (first, _) = text.split_once(',').ok_or(Fault::NoComma)?;
        let mut fields = java::split(text, ',');
        if fields.is_empty() {
            return Err(Fault::OnlyCommas);
        }
        if is_strict && effects::by_alias(first).is_none() {
            fields = text.split(',').collect();
        }
        if !is_strict && fields.iter().take(4).any(|field| java::trim(field) != *field) {
            return Err(Fault::Spaces);
        }
        for field in &mut fields {
            *field = java::trim(field);
        }
        let effect = effects::find(fields[0]).ok_or(Fault::UnknownName)?;
        if let Some(since) = materials::added_after(effect.name, self.setup.minecraft) {
            return Err(Fault::NotInMinecraft(since));
        }
        if !effect.usable {
            return Err(Fault::Unusable);
        }
        let amplifier = fields.get(1).and_then(|field| java::parse_int(field));
        let amplifier = amplifier.filter(|level| !is_strict || (0..=255).contains(level));
        let amplifier = amplifier.ok_or(Fault::BadAmplifier)?;
        if is_strict && (fields.len() > 4 || fields.last() == Some(&"")) {
            return Err(Fault::SurplusFields);
        }
        Ok(PotionEffect {
            name: effect.name,
            amplifier,
            on_target: is_second(fields.get(2), effects::TARGETS).ok_or(Fault::BadTarget)?,
            on_hit: is_second(fields.get(3), effects::METHODS).ok_or(Fault::BadMethod)?,
        })
    }

    /// Whether an old server may know the effect only by its old name. That is unproved, so the
    /// effect still counts.
    fn doubtful_name(&self, text: &str, effect: &PotionEffect) -> Option<Fault> {
        let is_modern =
            text.get(..=effect.name.len())?.strip_suffix(',')?.eq_ignore_ascii_case(effect.name);
        let old_name = effects::old_name(effect.name).filter(|_| is_modern)?;
        enchantments::needs_old_names(self.reader.release, self.setup.minecraft)
            .then_some(Fault::MayNeedOldName(old_name))
    }

    /// Why an effect that loads does nothing, or less than it says.
    fn why_inert(&self, effect: &PotionEffect) -> Option<Fault> {
        if effects::NEVER_APPLIED.contains(&effect.name) {
            Some(Fault::NeverApplied(effect.name))
        } else if self.era.does(EFFECT_SWITCHES)
            && self.setup.effects_switched_off.contains(&effect.name)
        {
            Some(Fault::SwitchedOff(effect.name))
        } else {
            (effect.on_target && !effect.on_hit).then_some(Fault::TargetIgnored)
        }
    }
}
