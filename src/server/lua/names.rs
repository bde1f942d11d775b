//! The literal names that a script gives the plugin: of bosses, particles, effects and the like.

use super::value::{Id, Value};
use super::walk::Walk;
use super::{Fault, NameFault};
use crate::game::lua::{self, DETONATION_POWER, Member, SPAWNED, SPAWNED_SILENTLY};
use crate::game::vocabulary::{DUSTS, OldNames, Vocabulary, needs_data_from};
use crate::game::{Minecraft, materials};
use crate::yaml::Span;

/// A particle in a table, which may hold its colour.
const COLOURED_PARTICLE: &str = "coloured_particle";

/// `kind` is as in [`Parameter::names`](lua::Parameter::names).
fn name_fault(kind: &'static str, name: &str, minecraft: Minecraft) -> Option<NameFault> {
    let (upper, mut words) = (name.to_uppercase(), kind.split('|'));
    let unknown = |among: Vocabulary, name: &str| {
        (!among.has(name, minecraft)).then_some(NameFault::Unknown(among))
    };
    let material = |name: &str| {
        unknown(Vocabulary::Material, name)
            .filter(|_| materials::translated(name, minecraft).is_none())
    };
    let without_namespace = upper.strip_prefix("MINECRAFT:").unwrap_or(&upper);
    match words.next()? {
        kind @ ("particle" | "script_particle" | COLOURED_PARTICLE) => {
            let old_names = [OldNames::Particles, OldNames::ScriptParticles];
            if old_names.iter().any(|old| old.translate(&upper).is_some()) {
                return None;
            }
            // Of those that came to need data, we do not know whether the plugin gives it.
            let lacks_data = needs_data_from(&upper) == Some(Minecraft::OLDEST)
                && (kind == "particle" || !DUSTS.contains(&upper.as_str()));
            unknown(Vocabulary::Particle, &upper).or(lacks_data.then_some(NameFault::NeedsData))
        }
        "effect" => unknown(Vocabulary::Effect, without_namespace),
        "material" | "block" => material(&upper),
        "loose_material" => material(&without_namespace.trim().replace(' ', "_")),
        "entity_type" => unknown(Vocabulary::Entity, &upper)
            .filter(|_| OldNames::Entities.translate(&upper).is_none()),
        "sound_key" => name.contains(char::is_uppercase).then_some(NameFault::NoSoundKey),
        "sound_constant" => name.contains('.').then_some(NameFault::NoSoundConstant),
        kind => {
            let choices = Vec::from_iter(lua::choices(kind)?.chain(words));
            let is_one = choices.iter().any(|choice| choice.eq_ignore_ascii_case(name));
            (!is_one).then_some(NameFault::NotAmong(choices))
        }
    }
}

impl Walk<'_> {
    pub fn check_name(&mut self, member: &'static Member, kind: &'static str, span: Span) {
        let name = self.slice(span);
        if kind == "boss" {
            let link = if member.fails_silently { &SPAWNED_SILENTLY } else { &SPAWNED };
            self.found.references.push((span, link, true));
        } else if let Some(why) = name_fault(kind, name, self.minecraft) {
            self.fault(span, Fault::BadName { member, name: name.to_owned(), why });
        }
    }

    /// Checks the names in a table of options that is passed to `member`.
    pub fn check_names_in_table(&mut self, member: &'static Member, kind: Option<&str>, id: Id) {
        let text_under = |key: &str| {
            let entry = self.tables.get(&id)?.iter().rfind(|entry| entry.key == key)?;
            let Value::Text(span) = entry.value else { return None };
            span
        };
        if member.name == "summon_projectile" {
            let power = text_under("detonation_power");
            self.found.references.extend(power.map(|span| (span, &DETONATION_POWER, false)));
        } else if kind.is_some_and(|kind| kind.ends_with("particle|table"))
            && !self.known.assigned_members.contains("particle")
            && let Some(span) = text_under("particle")
        {
            self.check_name(member, COLOURED_PARTICLE, span);
        }
    }
}
