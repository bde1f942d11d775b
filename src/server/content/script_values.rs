//! The numbers, ranges and particles of EliteScript.

use super::fault::{Expected, Fault, WithoutData};
use super::special::{At, is_integer, is_number, is_value_or_range};
use crate::game::Behaviour;
use crate::game::kinds::{Syntax, Type};
use crate::game::vocabulary::{
    DUSTS, FIRST_TO_TRANSLATE_NAMES, OldNames, Vocabulary, needs_data_from,
};
use crate::server::reader::Reader;
use crate::server::{Fact, Part, any_case};
use crate::yaml::{Map, Scalar, Style, java};

/// Numbers with decimals may be a range, whose upper end the plugin raises by 1.
const DECIMAL_RANGES: Behaviour = Behaviour::since(9, 4, 0);
/// The plugin has its own list of old particle names, which comes before the server's.
const RENAMES_PARTICLES: Behaviour = Behaviour::since(9, 0, 5);
/// The particles that the plugin shows at the coordinates `x`, `y` and `z`.
const MISPLACED_PARTICLES: [(&str, Behaviour); 2] =
    [("ENTITY_EFFECT", Behaviour::before(9, 0, 0)), ("WITCH", Behaviour::since(9, 0, 0))];

const COLOUR_PARTS: [&str; 6] = ["red", "green", "blue", "toRed", "toGreen", "toBlue"];

/// The two ends of `low~high`.
fn ends(range: &str) -> Option<(f64, f64)> {
    let (low, high) = range.split_once('~')?;
    java::parse_double(low).zip(java::parse_double(high))
}

impl Reader<'_> {
    pub(super) fn script_integer(&mut self, at: At<'_>) {
        let text = at.node.to_text();
        if !is_value_or_range(&text, is_integer) {
            self.expect(false, at, Expected::WholeNumber);
        } else if let Some((low, high)) = ends(&text) {
            self.expect(low <= high, at, Expected::RisingRange);
        }
    }

    pub(super) fn script_number(&mut self, at: At<'_>) {
        let text = at.node.to_text();
        // A key with limits is a chance, which takes no range.
        let takes_range = !at.key.range.start().is_finite();
        match java::parse_double(&text) {
            Some(value) if at.key.is_out_of_range(value) => {
                self.note(Fact::OutOfRange { pair: at.pair(), value });
            }
            Some(_) => {}
            None if takes_range && ends(&text).is_some() => self.decimal_range(at, &text, &text),
            None => self.expect(false, at, Expected::Number),
        }
    }

    /// `x,y,z`, of which each may be a range.
    pub(super) fn ranged_offset(&mut self, at: At<'_>) {
        let facts_before = self.facts.len();
        self.vector(at, |part| is_value_or_range(part, is_number));
        let text = at.node.to_text();
        for part in text.split(',').take(3) {
            // One finding stands for all three parts.
            if self.facts.len() == facts_before {
                self.decimal_range(at, &text, part);
            }
        }
    }

    /// Checks `range` if it is one. It is a slice of `text`, which is the value's text.
    fn decimal_range(&mut self, at: At<'_>, text: &str, range: &str) {
        let Some((low, high)) = ends(range) else { return };
        let has_decimals = low.fract() != 0.0 || high.fract() != 0.0;
        let part = at.part(text, range);
        let expected = if !self.release.does(DECIMAL_RANGES) {
            // Some of these keys were whole numbers then, and took ranges of those.
            has_decimals.then_some(Expected::Number)
        } else if low >= high + 1.0 {
            Some(Expected::RisingRange)
        } else {
            // Across a wide range of whole numbers, one more is hardly noticed.
            if has_decimals || high - low <= 1.0 {
                self.fault(Fault::RangeWidened { range: part.clone(), top: high + 1.0 });
            }
            None
        };
        if let Some(expected) = expected {
            self.fault(Fault::Malformed { part, lost: at.key_loss(), expected });
        }
    }

    /// Notes the numbers without a value in an entry of a list. Elsewhere the server drops such keys.
    pub(super) fn empty_numbers(&mut self, section: Type, map: &Map) {
        for entry in map.entries.iter().filter(|entry| entry.node.is_null()) {
            if let Some(key) = section.row(&entry.key)
                && matches!(key.value, Type::Special(Syntax::ScriptInteger | Syntax::ScriptNumber))
            {
                let name =
                    Scalar { text: entry.key.clone(), span: entry.key_span, style: Style::Plain };
                let lost = At { key, entry, node: &entry.node }.key_loss();
                let expected = Expected::Filled;
                self.fault(Fault::Malformed { part: Part::whole(name), lost, expected });
            }
        }
    }

    /// An entry of an action's `particles`.
    pub(super) fn particle_entry(&mut self, map: &Map) {
        let section = Type::Special(Syntax::ParticleEntry);
        self.section(section, map, true, |_| false);
        self.empty_numbers(section, map);
        let particle = any_case(map, "particle").and_then(|entry| entry.node.as_str());
        let colours = match particle.and_then(|name| self.particle_named(name)).as_deref() {
            Some("DUST") => &COLOUR_PARTS[..3],
            Some("DUST_COLOR_TRANSITION") => &COLOUR_PARTS[..],
            _ => return,
        };
        for name in colours {
            let Some((entry, key)) = any_case(map, name).zip(section.row(name)) else { continue };
            let text = entry.node.to_text();
            let mut parts = text.split('~').filter_map(java::parse_int);
            let fits = parts.all(|part| (0..=255).contains(&part));
            self.expect(fits, At { key, entry, node: &entry.node }, Expected::ColourPart);
        }
    }

    /// Today's name of the particle that a script gets for this text.
    fn particle_named(&self, text: &str) -> Option<String> {
        let upper = text.to_uppercase();
        let renamed = OldNames::ScriptParticles.translate(&upper);
        if let Some(name) = renamed.filter(|_| self.release.does(RENAMES_PARTICLES)) {
            return Some(name.to_owned());
        }
        let name = if self.minecraft >= FIRST_TO_TRANSLATE_NAMES { &upper } else { text };
        let is_current = || Vocabulary::Particle.has(name, self.minecraft).then_some(name);
        OldNames::Particles.translate(name).or_else(is_current).map(str::to_owned)
    }

    pub(super) fn script_particle(&mut self, at: At<'_>) {
        let Some(particle) = self.particle_named(&at.node.to_text()) else {
            let among = Vocabulary::Particle;
            return self.fault(Fault::UnknownName { name: at.whole(), lost: at.key_loss(), among });
        };
        let is_misplaced = MISPLACED_PARTICLES
            .iter()
            .any(|&(name, releases)| name == particle && self.release.does(releases));
        if is_misplaced {
            self.fault(Fault::ParticleMisplaced(at.whole()));
        } else if let Some(from) = needs_data_from(&particle)
            && from <= self.minecraft
            && !DUSTS.contains(&particle.as_str())
        {
            let result = WithoutData::ActionFails;
            self.fault(Fault::ParticleNeedsData { name: at.whole(), from, result });
        }
    }
}
