//! What the readers of content files could not use.

use super::location::LocationFault;
use crate::game::Minecraft;
use crate::game::kinds::{Key, Loss};
use crate::game::vocabulary::Vocabulary;
use crate::server::Part;
use crate::server::commands::CommandFault;
use crate::server::fact::Pair;
use crate::yaml::{Scalar, Span};

/// The key that a value belongs to, and what the server does without that value.
#[derive(Clone, Copy, Debug)]
pub struct KeyLoss {
    pub key: &'static Key,
    pub loss: Loss,
}

impl KeyLoss {
    pub fn with_loss(self, loss: Loss) -> KeyLoss {
        KeyLoss { loss, ..self }
    }
}

/// What a value should have been.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    WholeNumber,
    /// A whole number from 1 up.
    Count,
    Number,
    /// Any value, where there is none.
    Filled,
    /// `10~30`, and not `30~10`.
    RisingRange,
    /// From 0 to 255.
    ColourPart,
    /// From 0 to 1.
    Fraction,
    FractionBelowOne,
    Switch,
    Text,
    Level,
    Vector,
    DyeColour,
    DamageModifier,
    BlockState,
    Song,
    Phase,
    PowerEntry,
    ColourList,
    DungeonObjective,
    ObjectiveType,
    /// `field=value`, with one of these fields.
    Field(&'static str),
}

/// What comes of a particle that lacks its data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WithoutData {
    ActionFails,
    Skipped,
    /// A trail that throws at every tick.
    FloodsLog,
}

#[derive(Clone, Debug)]
pub enum Fault {
    Command(CommandFault),
    Malformed {
        part: Part,
        lost: KeyLoss,
        expected: Expected,
    },
    UnknownName {
        name: Part,
        lost: KeyLoss,
        among: Vocabulary,
    },
    /// Equipment that the plugin renames, from `GOLD_` to `GOLDEN_`, into nothing.
    RenamedAway {
        name: Part,
        lost: KeyLoss,
    },
    NoBossCreature(Part),
    ParticleNeedsData {
        name: Part,
        from: Minecraft,
        result: WithoutData,
    },
    /// The multiplier of a boss's damage modifier.
    NegativeModifier(Part),
    /// A script's particle that is shown at fixed coordinates, and not at its target.
    ParticleMisplaced(Part),
    /// A range of decimals, with the upper end that the plugin makes of it.
    RangeWidened {
        range: Part,
        top: f64,
    },
    /// The block of a block state, with the name that the plugin looks up, in upper case.
    UnknownBlock {
        name: Part,
        read: String,
    },
    /// What follows the colon of `bonus_coins.yml`.
    BadCoinMultiplier(Part),
    /// The plugin stops reading a boss's trails at this one.
    TrailsCut {
        at: Span,
        first_lost: Scalar,
    },
    Location {
        part: Part,
        lost: KeyLoss,
        fault: LocationFault,
    },
    NotASection {
        pair: Pair,
        lost: KeyLoss,
    },
    /// A field of a one-line entry that the plugin does not know.
    UnknownField {
        name: Part,
        lost: KeyLoss,
        among: &'static [Key],
    },
    /// A field that a one-line entry has already given.
    RepeatedField {
        name: Part,
        lost: KeyLoss,
    },
    /// A route or a patrol has no other point than this.
    OnlyPoint {
        span: Span,
        lost: KeyLoss,
    },
    /// A point that equals the one before it.
    RepeatedPoint {
        span: Span,
        lost: KeyLoss,
    },
    /// `at` is the entry or section that lacks it.
    Absent {
        at: Span,
        key: &'static str,
        loss: Loss,
    },
    /// An action's `conditions` in any spelling but one.
    ConditionsMisspelt {
        pair: Pair,
        /// Set if, spelt right, they would test the block of the boss, and not those of the targets.
        /// It holds the tests that do not count once they aim at each target.
        if_aimed_at_each: Option<Vec<String>>,
    },
    /// A key of a target that stands beside `Target`.
    BesideTarget(Pair),
    /// A `summon:` string, with the fields of the mapping that says the same.
    OldSummon {
        entry: Scalar,
        fields: Option<Vec<(&'static str, String)>>,
    },
    /// `extends`, on a release that ignores it.
    ExtendsIgnored(Pair),
    /// `customObjectives` as a list of mappings.
    ObjectivesErased(Pair),
    /// What follows a colon in an arena's message.
    MessageCut(Part),
    /// `clearpercentage=`, which nothing counts towards.
    ClearPercentage(Scalar),
}
