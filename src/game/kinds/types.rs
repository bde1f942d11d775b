//! What a key can hold.

use super::choices::{BOSS_CREATURES, FIREWORK_COLOURS, PROFESSIONS, TARGETS};
use super::{Key, Link, arena, boss, item, package, quest, script};
use crate::game::Minecraft;
use crate::game::vocabulary::Vocabulary;

#[derive(Clone, Copy, Debug)]
pub enum Type {
    Switch,
    Integer,
    Number,
    /// A fraction.
    Chance,
    /// Any single value, taken as text.
    Text,
    /// Text that players see.
    Prose,
    /// In any case. The table has the names as the plugin spells them.
    Choice(&'static [&'static str]),
    ExactChoice(&'static [&'static str]),
    /// The name of another file.
    Name(&'static Link),
    /// An entry of a loot list.
    Loot,
    List(&'static Type),
    Section(&'static [Key]),
    /// A value with a reader of its own.
    Special(Syntax),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    /// We do not know what it may hold, or the plugin does not use it.
    Unchecked,

    // In items and settings.
    Material,
    EnchantmentEntry,
    PotionEffectEntry,
    LootWeight,
    Consumable,
    Announcement,
    SpecialLootWeights,

    // In several kinds of content.
    /// Also one that exists only as a block.
    AnyMaterial,
    Location,
    /// `x,y,z`, or a mapping with those three keys.
    PatrolPoint,
    Song,
    /// A whole number, which may be quoted.
    WholeText,
    /// YAML text, and no number.
    TextOnly,
    /// The same, but what is lost depends on the release.
    DifficultyName,

    // In bosses.
    BlockState,
    BossCreature,
    DamageModifier,
    Equipment,
    Level,
    Mount,
    Phase,
    PowerEntry,
    SpawnLocation,
    Trail,

    // The sections of EliteScript.
    Scripts,
    Script,
    Action,
    Conditions,
    Cooldowns,
    ParticleEntry,
    RelativeVector,
    Target,
    Zone,

    // Its values. Numbers may be quoted, or be a range such as `10~30`.
    Block,
    FireworkColours,
    Offset,
    Particle,
    PotionEffect,
    RangedOffset,
    ScriptInteger,
    ScriptNumber,
    ScriptSwitch,

    // In the other kinds.
    ArenaBoss,
    ArenaMessage,
    ArenaPoint,
    Biome,
    DungeonObjective,
    Mimic,

    Objectives,
    Objective,
    Profession,
    Waypoint,
    WormholeEnd,
}

impl Syntax {
    /// The names of Minecraft that it takes.
    pub fn vocabulary(self) -> Option<Vocabulary> {
        Some(match self {
            Syntax::Material | Syntax::Equipment => Vocabulary::Item,
            Syntax::AnyMaterial => Vocabulary::Material,
            Syntax::Biome => Vocabulary::Biome,
            Syntax::Block => Vocabulary::Block,
            Syntax::Mount => Vocabulary::Creature,
            Syntax::Trail => Vocabulary::Trail,
            Syntax::Particle => Vocabulary::Particle,
            Syntax::PotionEffect => Vocabulary::Effect,
            _ => return None,
        })
    }
}

impl Type {
    /// The keys of its mapping form, or the fields of its `a=b:c=d` form.
    pub fn keys(self) -> &'static [Key] {
        let syntax = match self {
            Type::Section(keys) => return keys,
            Type::Special(syntax) => syntax,
            _ => return &[],
        };
        match syntax {
            Syntax::Consumable => item::CONSUMABLE_KEYS,
            Syntax::PowerEntry => boss::POWER_ENTRY_KEYS,
            Syntax::Script => script::SCRIPT_KEYS,
            Syntax::Action => script::ACTION_KEYS,
            Syntax::Conditions => script::CONDITION_KEYS,
            Syntax::Cooldowns => script::COOLDOWN_KEYS,
            Syntax::ParticleEntry => script::PARTICLE_KEYS,
            Syntax::RelativeVector => script::VECTOR_KEYS,
            Syntax::Target => script::TARGET_KEYS,
            Syntax::Zone => script::ZONE_KEYS,
            Syntax::ArenaBoss => arena::BOSS_FIELDS,
            Syntax::ArenaMessage => arena::MESSAGE_FIELDS,
            Syntax::ArenaPoint => arena::POINT_FIELDS,
            Syntax::DungeonObjective => package::OBJECTIVE_FIELDS,
            Syntax::Objective => quest::OBJECTIVE_KEYS,
            _ => &[],
        }
    }

    /// Whether its [`keys`](Self::keys) may be written in any case.
    pub fn ignores_case(self) -> bool {
        !matches!(
            self,
            Type::Section(_)
                | Type::Special(Syntax::Consumable | Syntax::Script | Syntax::Objective)
        )
    }

    /// Whether the server logs a key that is not among its [`keys`](Self::keys).
    pub fn logs_unknown_keys(self) -> bool {
        use Syntax::{
            Action, Conditions, Cooldowns, ParticleEntry, PowerEntry, RelativeVector, Zone,
        };
        matches!(
            self,
            Type::Special(
                Action
                    | Conditions
                    | Cooldowns
                    | ParticleEntry
                    | PowerEntry
                    | RelativeVector
                    | Zone
            )
        )
    }

    /// The row for a key in a mapping of this type. Every walk of a key table steps down by this.
    pub fn row(self, name: &str) -> Option<&'static Key> {
        match self.ignores_case() {
            true => Key::find_any_case(self.keys(), name),
            false => Key::find(self.keys(), name),
        }
    }

    /// What a mapping of this type holds under a key, whether the table or the author names it.
    pub fn under(self, name: &str) -> Option<Type> {
        self.named().or_else(|| Some(self.row(name)?.value))
    }

    /// What each entry holds, in a list.
    pub fn element(self) -> Option<Type> {
        if let Type::List(element) = self { Some(*element) } else { None }
    }

    /// What each name holds, in a mapping whose names are the author's to choose.
    pub fn named(self) -> Option<Type> {
        match self {
            Type::Special(Syntax::Scripts) => Some(Type::Special(Syntax::Script)),
            Type::Special(Syntax::Objectives) => Some(Type::Special(Syntax::Objective)),
            _ => None,
        }
    }

    /// Whether a list of these keeps only entries that can be taken as text.
    pub fn is_text_entry(self) -> bool {
        use Syntax::{Action, FireworkColours, ParticleEntry, PatrolPoint, PowerEntry};
        !matches!(
            self,
            Type::Loot
                | Type::Section(_)
                | Type::Special(
                    Action | FireworkColours | ParticleEntry | PatrolPoint | PowerEntry
                )
        )
    }

    /// The words that an editor can offer for it.
    pub fn words(self, minecraft: Minecraft) -> Vec<&'static str> {
        match self {
            Type::Switch | Type::Special(Syntax::ScriptSwitch) => vec!["true", "false"],
            Type::Choice(names) | Type::ExactChoice(names) => names.to_vec(),
            Type::Special(Syntax::BossCreature) => BOSS_CREATURES.to_vec(),
            Type::Special(Syntax::FireworkColours) => FIREWORK_COLOURS.to_vec(),
            Type::Special(Syntax::Level | Syntax::LootWeight) => vec!["dynamic"],
            Type::Special(Syntax::Profession) => PROFESSIONS.to_vec(),
            Type::Special(Syntax::Target) => TARGETS.to_vec(),
            Type::Special(syntax) => {
                syntax.vocabulary().map_or(Vec::new(), |names| names.all(minecraft))
            }
            _ => Vec::new(),
        }
    }
}
