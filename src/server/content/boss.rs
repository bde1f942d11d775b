//! The single values of a boss file.

use super::fault::{Expected, Fault, WithoutData};
use super::location::LocationFault;
use super::special::{At, is_integer, is_number};
use crate::game::Behaviour;
use crate::game::kinds::boss::{ANY_CREATURE, STRICT_PHASES};
use crate::game::kinds::choices::{BOSS_CREATURES, NO_MOBS};
use crate::game::kinds::{Kind, Loss, boss};
use crate::game::vocabulary::{FIRST_TO_TRANSLATE_NAMES, OldNames, Vocabulary, needs_data_from};
use crate::server::reader::Reader;
use crate::server::values::knows_choice;
use crate::server::{Fact, Part, Reference};
use crate::yaml::java;

/// A leading `GOLD_` becomes `GOLDEN_`, and `CHAIN_` becomes `CHAINMAIL_`.
const RENAMES_EQUIPMENT: Behaviour = Behaviour::since(10, 0, 4);
/// In a block state that ends in `grass`, that word becomes `grass_block`.
const RENAMES_GRASS: Behaviour = Behaviour::since(9, 0, 0);
const STOPS_TRAILS_AT_LAVA: Behaviour = Behaviour::since(9, 4, 0);

/// The releases that skip a trail of a particle that needs data. The others throw at every tick.
fn skips_trail(particle: &str) -> Behaviour {
    match particle {
        "BLOCK" | "BLOCK_MARKER" => Behaviour::ALWAYS,
        "DUST" | "DUST_PILLAR" | "ENTITY_EFFECT" | "FALLING_DUST" | "ITEM" => {
            Behaviour::since(9, 0, 1)
        }
        _ => Behaviour::since(9, 6, 0),
    }
}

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
    /// Checks `entityType`.
    pub(super) fn boss_creature(&mut self, at: At<'_>) {
        let written = at.node.to_text().to_uppercase();
        let translated = OldNames::Entities.translate(&written);
        let name = translated.filter(|_| self.minecraft >= FIRST_TO_TRANSLATE_NAMES);
        let name = name.unwrap_or(&written);
        let is_known = (BOSS_CREATURES.contains(&name) && knows_choice(at.key, name, self.release))
            || (self.release.does(ANY_CREATURE)
                && Vocabulary::Creature.has(name, self.minecraft)
                && !NO_MOBS.contains(&name));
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
        let is_trail = self.kind == Kind::Boss;
        // Until the server translated both, BLOCK_CRACK and BLOCK_DUST were two particles.
        let is_crack = text == "BLOCK_CRACK" && self.minecraft < FIRST_TO_TRANSLATE_NAMES;
        let ends_list = || {
            (particle == "BLOCK" && !is_crack)
                || (text == "LAVA" && self.release.does(STOPS_TRAILS_AT_LAVA))
        };
        if is_trail && ends_list() {
            let list = at.entry.node.as_list().unwrap_or(&[]);
            let next = list.partition_point(|node| node.span.start() <= at.node.span.start());
            if let Some(first) = list.get(next) {
                self.fault(Fault::TrailsCut { at: at.node.span, first_lost: first.scalar() });
            }
        }
        if Vocabulary::Particle.has(particle, self.minecraft) || particle != upper {
            if let Some(from) = needs_data_from(particle).filter(|from| *from <= self.minecraft) {
                let floods_log =
                    is_trail && (is_crack || !self.release.does(skips_trail(particle)));
                let result = if floods_log { WithoutData::FloodsLog } else { WithoutData::Skipped };
                self.fault(Fault::ParticleNeedsData { name: at.whole(), from, result });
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
        let material = text
            .split(between)
            .find_map(|part| part.strip_prefix("material")?.strip_prefix(within));
        // A blank before the name ends up beside the number, where it does no harm.
        let multiplier = text
            .split(between)
            .find_map(|part| part.trim_start().strip_prefix("multiplier")?.strip_prefix(within));
        let Some((material, multiplier)) = material.zip(multiplier) else {
            return self.expect(false, at, Expected::DamageModifier);
        };
        let lost = at.key_loss();
        if !Vocabulary::Material.has(material, self.minecraft) {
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
        } else if java::parse_double(multiplier).is_some_and(|factor| factor < 0.0) {
            self.fault(Fault::NegativeModifier(at.part(&text, multiplier)));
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

    /// `x,y,z/minecraft:stone`. The block's properties are not checked.
    pub(super) fn block_state(&mut self, at: At<'_>) {
        let text = at.node.to_text();
        let is_sound = text.split_once('/').is_some_and(|(offset, block)| {
            !block.is_empty() && offset.split(',').count() == 3 && offset.split(',').all(is_number)
        });
        self.expect(is_sound, at, Expected::BlockState);
        if is_sound && let Some(state) = text.split('/').nth(1) {
            self.block_of_state(at, &text, state);
        }
    }

    /// `state` is a slice of `text`, which is the value's text.
    fn block_of_state(&mut self, at: At<'_>, text: &str, state: &str) {
        let name = state.split('[').next().unwrap_or(state);
        let name = name.strip_prefix("minecraft:").unwrap_or(name);
        let mut read = name.to_uppercase();
        if state.ends_with("grass") && self.release.does(RENAMES_GRASS) {
            read += "_BLOCK";
        }
        // Any other namespace is a mod's.
        if name.contains(':') || Vocabulary::Block.has(&read, self.minecraft) {
            return;
        }
        // A room can have thousands of one block.
        let is_same = |fact: &Fact| matches!(fact, Fact::Content(Fault::UnknownBlock { read: noted, .. }) if *noted == read);
        if !self.facts.iter().any(is_same) {
            self.fault(Fault::UnknownBlock { name: at.part(text, name), read });
        }
    }

    /// `file.yml:fraction`.
    pub(super) fn phase(&mut self, at: At<'_>) {
        let text = at.node.to_text();
        let is_strict = self.release.does(STRICT_PHASES);
        let mut parts = text.split(':').map(|part| if is_strict { part.trim() } else { part });
        let (name, written) = (parts.next().unwrap_or(&text), parts.next());
        let fraction = written.and_then(java::parse_double);
        let part = |part| -> Part { at.part(&text, part) };
        match (written, fraction) {
            (None | Some(""), _) => self.expect(false, at, Expected::Phase),
            _ if is_strict && parts.next().is_some() => self.expect(false, at, Expected::Phase),
            (Some(written), Some(fraction)) if is_strict && !(0.0..1.0).contains(&fraction) => {
                let (part, lost) = (part(written), at.key_loss());
                self.fault(Fault::Malformed { part, lost, expected: Expected::FractionBelowOne });
            }
            (Some(written), None) => {
                self.fault(Fault::Malformed {
                    part: part(written),
                    lost: at.key_loss(),
                    expected: Expected::Fraction,
                });
            }
            (Some(written), Some(fraction)) if fraction > 1.0 => {
                let lost = at.key_loss().with_loss(Loss::Other(
                    "The phase sorts before the boss's own, so the first hit switches to this file.",
                ));
                self.fault(Fault::Malformed {
                    part: part(written),
                    lost,
                    expected: Expected::Fraction,
                });
            }
            _ => {}
        }
        let link = if is_strict { &boss::NEEDED_PHASE } else { &boss::PHASE };
        let name = Reference { name: part(name), link, is_followed: true };
        self.references.push(name.clone());
        self.parsed.phases.push(Phase { name, fraction });
    }
}
