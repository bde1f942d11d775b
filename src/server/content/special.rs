//! Hands each value with a syntax of its own to its reader, and reads the simple ones.

use super::fault::{Expected, Fault, KeyLoss};
use super::location::{Location, LocationFault};
use crate::game::kinds::choices::PROFESSIONS;
use crate::game::kinds::package::TRANSLATES_DIFFICULTIES;
use crate::game::kinds::spawn::BIOME_LIMITS;
use crate::game::kinds::{Key, Kind, Loss, Syntax, wormhole};
use crate::game::vocabulary::Vocabulary;
use crate::server::Part;
use crate::server::fact::{Fact, Pair};
use crate::server::reader::Reader;
use crate::yaml::{Entry, Node, Value, java};

/// The value that is being read: `node` is the entry's value, or an element of its list.
#[derive(Clone, Copy)]
pub(in crate::server) struct At<'a> {
    pub key: &'static Key,
    pub entry: &'a Entry,
    pub node: &'a Node,
}

impl At<'_> {
    pub fn key_loss(self) -> KeyLoss {
        let is_element = !std::ptr::eq(self.node, &self.entry.node);
        KeyLoss { key: self.key, loss: self.key.loss(is_element) }
    }

    pub fn pair(self) -> Pair {
        Pair::of(self.key, self.entry, self.node)
    }

    pub fn whole(self) -> Part {
        Part::whole(self.node.scalar())
    }

    /// `part` must be a slice of `text`, which is the value's text.
    pub fn part(self, text: &str, part: &str) -> Part {
        Part::within(&self.node.scalar(), text, part)
    }
}

/// Whether the text is a value, or two of them around a `~`.
pub(super) fn is_value_or_range(text: &str, is_value: impl Fn(&str) -> bool) -> bool {
    text.splitn(2, '~').all(is_value)
}

pub(super) fn is_integer(text: &str) -> bool {
    java::parse_int(text).is_some()
}

/// Whether the text is a whole number from 1 up.
pub(super) fn is_count(text: &str) -> bool {
    java::parse_int(text).is_some_and(|number| number >= 1)
}

pub(super) fn is_number(text: &str) -> bool {
    java::parse_double(text).is_some()
}

impl Reader<'_> {
    pub(super) fn fault(&mut self, fault: Fault) {
        self.note(Fact::Content(fault));
    }

    /// Notes the value as malformed, unless `holds`.
    pub(super) fn expect(&mut self, holds: bool, at: At<'_>, expected: Expected) {
        if !holds {
            self.fault(Fault::Malformed { part: at.whole(), lost: at.key_loss(), expected });
        }
    }

    fn difficulty_name(&mut self, at: At<'_>) {
        if at.node.as_str().is_none() {
            let lost = match self.release.does(TRANSLATES_DIFFICULTIES) {
                true => at.key_loss().with_loss(Loss::FileLost),
                false => at.key_loss(),
            };
            self.fault(Fault::Malformed { part: at.whole(), lost, expected: Expected::Text });
        }
    }

    /// Notes a name that Minecraft does not have. `name` is the value as the plugin looks it up.
    fn name_among(&mut self, among: Vocabulary, at: At<'_>, name: &str) {
        if !among.has(name, self.minecraft) {
            self.fault(Fault::UnknownName { name: at.whole(), lost: at.key_loss(), among });
        }
    }

    /// Checks a location. `place` is a slice of `text`, which is the value's text.
    pub(super) fn location(&mut self, at: At<'_>, text: &str, place: &str) {
        let fault = match Location::parse(place) {
            Ok(Some(Location { world: None, .. })) if self.kind != Kind::Package => {
                LocationFault::NoWorld
            }
            Ok(_) => return,
            Err(fault) => fault,
        };
        self.fault(Fault::Location { part: at.part(text, place), lost: at.key_loss(), fault });
    }

    pub(in crate::server) fn special(&mut self, syntax: Syntax, at: At<'_>) {
        use Syntax::*;
        let text = || at.node.to_text();
        match syntax {
            Unchecked | Material | EnchantmentEntry | PotionEffectEntry | LootWeight
            | Consumable => {}
            Announcement => self.announcement(at),
            SpecialLootWeights => self.special_loot_weights(at),
            // A script's values do not ignore case.
            AnyMaterial if matches!(self.kind, Kind::Boss | Kind::Power) => {
                self.name_among(Vocabulary::Material, at, &text())
            }
            AnyMaterial => self.name_among(Vocabulary::Material, at, &text().to_uppercase()),
            Location => {
                let text = text();
                self.location(at, &text, &text);
            }
            PatrolPoint | Waypoint => self.point(at),
            Song => self.song(at),
            WholeText => self.expect(is_integer(&text()), at, Expected::WholeNumber),
            TextOnly => self.expect(at.node.as_str().is_some(), at, Expected::Text),
            DifficultyName => self.difficulty_name(at),

            BlockState => self.block_state(at),
            BossCreature => self.boss_creature(at),
            DamageModifier => self.damage_modifier(at),
            Equipment => self.equipment(at),
            Level => self.expect(
                text().eq_ignore_ascii_case("dynamic") || is_integer(&text()),
                at,
                Expected::Level,
            ),
            Mount => self.mount(at),
            Phase => self.phase(at),
            PowerEntry => self.power_entry(at),
            SpawnLocation => self.spawn_location(at),
            Trail => self.trail(at),

            Scripts | Script | Action | Conditions | Cooldowns | ParticleEntry | RelativeVector
            | Target | Zone => self.script_section(syntax, at),
            Block => self.name_among(Vocabulary::Block, at, &text()),
            FireworkColours => self.firework_colours(at),
            Offset => self.vector(at, is_number),
            Particle => self.script_particle(at),
            PotionEffect => {
                let name = text().to_uppercase();
                self.name_among(
                    Vocabulary::Effect,
                    at,
                    name.strip_prefix("MINECRAFT:").unwrap_or(&name),
                );
            }
            RangedOffset => self.ranged_offset(at),
            ScriptInteger => self.script_integer(at),
            ScriptNumber => self.script_number(at),
            ScriptSwitch => self.script_switch(at),

            ArenaBoss => self.arena_boss(at),
            ArenaMessage => self.arena_message(at),
            ArenaPoint => self.arena_point(at),
            Biome => self.biome(at),
            DungeonObjective => self.dungeon_objective(at),
            Mimic => self.mimic(at),

            Objectives | Objective => self.objectives(at),
            Profession => self.profession(at),
            WormholeEnd => self.wormhole_end(at),
        }
    }

    /// Checks `x,y,z`.
    pub(super) fn vector(&mut self, at: At<'_>, is_part: impl Fn(&str) -> bool) {
        let text = at.node.to_text();
        let parts = java::split(&text, ',');
        if parts.len() < 3 && at.key_loss().loss == Loss::ActionFails {
            let lost = at.key_loss().with_loss(Loss::Other("The server logs it, and uses 0,0,0."));
            return self.fault(Fault::Malformed {
                part: at.whole(),
                lost,
                expected: Expected::Vector,
            });
        }
        self.expect(
            parts.len() >= 3 && parts[..3].iter().all(|part| is_part(part)),
            at,
            Expected::Vector,
        );
    }

    /// Any text but `true` is false.
    fn script_switch(&mut self, at: At<'_>) {
        match &at.node.value {
            Value::Bool(_) => {}
            Value::Text(text)
                if ["true", "false"].iter().any(|word| text.eq_ignore_ascii_case(word)) => {}
            Value::Text(_) => {
                let lost =
                    at.key_loss().with_loss(Loss::Other("It counts as false, without a message."));
                self.fault(Fault::Malformed { part: at.whole(), lost, expected: Expected::Switch });
            }
            _ => self.expect(false, at, Expected::Switch),
        }
    }

    /// `name=key length=ms`, optionally with `->` and a second part.
    fn song(&mut self, at: At<'_>) {
        let text = at.node.to_text();
        let is_fatal = |word: &str| match word.split_once('=') {
            Some(("name", name)) => name.is_empty(),
            Some(("length", length)) => !is_integer(length),
            _ => false,
        };
        let words =
            || text.split("->").flat_map(|part| part.split(' ')).filter(|word| !word.is_empty());
        self.expect(!words().any(is_fatal), at, Expected::Song);
        if let Some(word) =
            words().find(|word| !matches!(word.split_once('='), Some(("name" | "length", _))))
        {
            let lost =
                at.key_loss().with_loss(Loss::Other("The server logs it, and ignores that word."));
            self.fault(Fault::Malformed {
                part: at.part(&text, word),
                lost,
                expected: Expected::Song,
            });
        }
    }

    /// In any case. One in another namespace than Minecraft's comes from a data pack.
    fn biome(&mut self, at: At<'_>) {
        let text = at.node.to_text();
        let (namespace, name) = text.split_once(':').unwrap_or(("minecraft", &text));
        if self.release.does(BIOME_LIMITS)
            && namespace.eq_ignore_ascii_case("minecraft")
            && !Vocabulary::Biome.has(&name.to_uppercase(), self.minecraft)
        {
            let lost = at
                .key_loss()
                .with_loss(Loss::Other("The server logs it, and disables this spawn."));
            let name = at.part(&text, name);
            self.fault(Fault::UnknownName { name, lost, among: Vocabulary::Biome });
        }
    }

    fn profession(&mut self, at: At<'_>) {
        let text = at.node.to_text();
        // The plugin itself writes a profession as the server prints it.
        let is_printed = text.contains("Profession{") || text.starts_with("minecraft:");
        if !is_printed && !PROFESSIONS.iter().any(|name| name.eq_ignore_ascii_case(&text)) {
            self.note(Fact::UnknownChoice { pair: at.pair(), choices: PROFESSIONS.to_vec() });
        }
    }

    /// A location, or without a comma the name of a package.
    fn wormhole_end(&mut self, at: At<'_>) {
        let text = at.node.to_text();
        if text.contains(',') {
            self.location(at, &text, &text);
        } else {
            self.refer(&wormhole::DESTINATION, at.whole());
        }
    }
}
