//! The single values of a boss file.

use super::fault::{Expected, Fault};
use super::location::LocationFault;
use super::special::{At, is_integer, is_number};
use crate::game::Behaviour;
use crate::game::kinds::boss::ANY_CREATURE;
use crate::game::kinds::choices::BOSS_CREATURES;
use crate::game::kinds::{Kind, Loss, boss};
use crate::game::vocabulary::{OldNames, Vocabulary, needs_data};
use crate::server::reader::Reader;
use crate::server::values::choice_of;
use crate::server::{Part, Reference};
use crate::yaml::java;

/// A leading `GOLD_` becomes `GOLDEN_`, and `CHAIN_` becomes `CHAINMAIL_`.
const RENAMES_EQUIPMENT: Behaviour = Behaviour::since(10, 0, 4);

/// An entry of `phases`.
#[derive(Debug)]
pub struct Phase {
    pub name: Reference,
    /// `None` if it cannot be read.
    pub fraction: Option<f64>,
}

fn is_uuid(text: &str) -> bool {
    let is_hex =
        |group: &str| group.bytes().all(|b| b.is_ascii_digit() || (b'a'..=b'f').contains(&b));
    text.split('-').map(str::len).eq([8, 4, 4, 4, 12]) && text.split('-').all(is_hex)
}

impl Reader<'_> {
    /// Checks `entityType`. We do not know which further creatures 10.9 allows, so any passes there.
    pub(super) fn boss_creature(&mut self, at: At<'_>) {
        let is_known = choice_of(at.key, BOSS_CREATURES, at.node, self.release).is_some()
            || (self.release.does(ANY_CREATURE)
                && Vocabulary::Creature.has(&at.node.to_text().to_uppercase(), self.minecraft));
        if !is_known {
            self.fault(Fault::NoBossCreature(at.whole()));
        }
    }

    /// Checks a material, with a dye colour or a model's number after a colon, or a player's UUID.
    pub(super) fn equipment(&mut self, at: At<'_>) {
        let text = at.node.to_text();
        if text.is_empty() || is_uuid(&text) {
            return;
        }
        let (name, detail) =
            text.split_once(':').map_or((&*text, None), |(name, detail)| (name, Some(detail)));
        let renamed = [("GOLD_", "GOLDEN_"), ("CHAIN_", "CHAINMAIL_")]
            .iter()
            .find_map(|(old, new)| Some(format!("{new}{}", name.strip_prefix(old)?)))
            .filter(|_| self.release.does(RENAMES_EQUIPMENT));
        let is_item = |name: &str| name == "AIR" || Vocabulary::Item.has(name, self.minecraft);
        let (part, lost) = (|part| at.part(&text, part), at.key_loss());
        let fault = match detail {
            _ if !is_item(renamed.as_deref().unwrap_or(name)) => match is_item(name) {
                true => Fault::RenamedAway { name: part(name), lost },
                false if name == "minecraft" => {
                    Fault::UnknownName { name: at.whole(), lost, among: Vocabulary::Item }
                }
                false => Fault::UnknownName { name: part(name), lost, among: Vocabulary::Item },
            },
            Some(colour) if name.starts_with("LEATHER_") => match u32::from_str_radix(colour, 16) {
                Ok(..=0xFF_FFFF) => return,
                _ => Fault::Malformed { part: part(colour), lost, expected: Expected::DyeColour },
            },
            Some(model) if !is_integer(model) => {
                Fault::Malformed { part: part(model), lost, expected: Expected::WholeNumber }
            }
            _ => return,
        };
        self.fault(fault);
    }

    /// Takes a mount that is no creature for the name of a boss file.
    pub(super) fn mount(&mut self, at: At<'_>) {
        let name = at.node.to_text().to_uppercase();
        let today = OldNames::Entities.translate(&name).unwrap_or(&name);
        if !name.is_empty() && !Vocabulary::Creature.has(today, self.minecraft) {
            self.refer(&boss::MOUNT, at.whole());
        }
    }

    /// A particle in any case, or an item in upper case.
    pub(super) fn trail(&mut self, at: At<'_>) {
        let text = at.node.to_text();
        let upper = text.to_uppercase();
        let particle = OldNames::Particles.translate(&upper).unwrap_or(&upper);
        if self.kind == Kind::Boss && matches!(&*text, "LAVA" | "BLOCK") {
            let list = at.entry.node.as_list().unwrap_or(&[]);
            let next = list.partition_point(|node| node.span.start() <= at.node.span.start());
            if let Some(first) = list.get(next) {
                self.fault(Fault::TrailsCut { at: at.node.span, first_lost: first.scalar() });
            }
        }
        if Vocabulary::Particle.has(particle, self.minecraft) || particle != upper {
            if let Some(why) = needs_data(particle, self.minecraft) {
                self.fault(Fault::ParticleNeedsData { name: at.whole(), is_trail: true, why });
            }
        } else if !text.is_empty() && !Vocabulary::Material.has(&text, self.minecraft) {
            self.fault(Fault::UnknownName {
                name: at.whole(),
                lost: at.key_loss(),
                among: Vocabulary::Trail,
            });
        }
    }

    /// `material=BOW:multiplier=0.5`, or with any comma `material:BOW,multiplier:0.5`.
    pub(super) fn damage_modifier(&mut self, at: At<'_>) {
        let text = at.node.to_text();
        let (between, within) = if text.contains(',') { (',', ':') } else { (':', '=') };
        let field = |name: &str| {
            text.split(between).find_map(|part| part.strip_prefix(name)?.strip_prefix(within))
        };
        let Some((material, multiplier)) = field("material").zip(field("multiplier")) else {
            return self.expect(false, at, Expected::DamageModifier);
        };
        let lost = at.key_loss();
        if !Vocabulary::Material.has(&material.to_uppercase(), self.minecraft) {
            self.fault(Fault::UnknownName {
                name: at.part(&text, material),
                lost,
                among: Vocabulary::Item,
            });
        } else if !is_number(multiplier) {
            self.fault(Fault::Malformed {
                part: at.part(&text, multiplier),
                lost,
                expected: Expected::Number,
            });
        }
    }

    /// A location, and after a colon the time of the next respawn.
    pub(super) fn spawn_location(&mut self, at: At<'_>) {
        let text = at.node.to_text();
        let time = text.split(':').nth(1).filter(|time| !time.is_empty());
        if time.is_some_and(|time| time.parse::<i64>().is_err()) {
            self.fault(Fault::Location {
                part: at.whole(),
                lost: at.key_loss(),
                fault: LocationFault::BadRespawnTime,
            });
        } else {
            self.location(at, &text, &text);
        }
    }

    /// `x,y,z/minecraft:stone`. The plugin's commands write these, so the shape is enough.
    pub(super) fn block_state(&mut self, at: At<'_>) {
        let text = at.node.to_text();
        let is_sound = text.split_once('/').is_some_and(|(offset, block)| {
            !block.is_empty() && offset.split(',').count() == 3 && offset.split(',').all(is_number)
        });
        self.expect(is_sound, at, Expected::BlockState);
    }

    /// `file.yml:fraction`.
    pub(super) fn phase(&mut self, at: At<'_>) {
        let text = at.node.to_text();
        let mut parts = text.split(':');
        let (name, written) = (parts.next().unwrap_or(&text), parts.next());
        let fraction = written.and_then(java::parse_double);
        let part = |part| -> Part { at.part(&text, part) };
        match (written, fraction) {
            (None | Some(""), _) => self.expect(false, at, Expected::Phase),
            (Some(written), None) => {
                self.fault(Fault::Malformed {
                    part: part(written),
                    lost: at.key_loss(),
                    expected: Expected::Fraction,
                });
            }
            (Some(written), Some(fraction)) if fraction > 1.0 => {
                let lost = at.key_loss().with_loss(Loss::Other(
                    "The phase sorts before the boss's own, so the order is wrong.",
                ));
                self.fault(Fault::Malformed {
                    part: part(written),
                    lost,
                    expected: Expected::Fraction,
                });
            }
            _ => {}
        }
        let name = Reference { name: part(name), link: &boss::PHASE, is_followed: true };
        self.references.push(name.clone());
        self.parsed.phases.push(Phase { name, fraction });
    }
}
