//! `customspawns/`.

use super::Loss::*;
use super::Syntax::*;
use super::Type::*;
use super::choices::*;
use super::{FileKind, Key};
use crate::game::Behaviour;

/// `validBiomesV2` limits where bosses spawn. Before, it is read and not used.
pub const BIOME_LIMITS: Behaviour = Behaviour::since(10, 9, 0);

pub static KIND: FileKind = FileKind {
    telling_keys: &["lowestYLevel", "validWorldEnvironments", "isSurfaceSpawn"],
    ..FileKind::content("spawn", "customspawns", KEYS)
};

#[rustfmt::skip]
static KEYS: &[Key] = &[
    Key::new("isEnabled", Switch, "Whether events can use these rules.").default("true"),
    Key::new("lowestYLevel", Integer, "Lowest height allowed.").default("0"),
    Key::new("highestYLevel", Integer, "Greatest height allowed.").default("320"),
    Key::new("validWorlds", List(&Text), "Worlds allowed; if none of them is loaded, any world is.").if_lost(EmptyList),
    Key::new("validWorldEnvironments", List(&Choice(ENVIRONMENTS)), "Kinds of world allowed.")
        .if_lost(EmptyList).if_entry_lost(EntrySkippedLogged),
    Key::new("validBiomesV2", List(&Special(Biome)), "Biomes allowed; the list is never used before 10.9.").read(Behaviour::since(9, 2, 0))
        .if_lost(Other("Bosses spawn in every biome.")),
    Key::new("validBiomes", Special(Unchecked), "Biomes allowed.").read(Behaviour::before(9, 2, 0))
        .if_lost(Other("Bosses spawn in every biome.")).replaced_by("validBiomesV2"),
    Key::new("earliestTime", Integer, "Earliest time of day, in ticks.").default("0"),
    Key::new("latestTime", Integer, "Latest time of day, in ticks; the span cannot wrap past 24000.").default("24000"),
    Key::new("moonPhase", Choice(MOON_PHASES), "Moon phase to wait for.").if_lost(DefaultUsed),
    Key::new("isSurfaceSpawn", Switch, "Appear on the highest block.").default("false"),
    Key::new("isUndergroundSpawn", Switch, "Appear below ground; isSurfaceSpawn wins if both are set.").default("false"),
    Key::new("canSpawnInLight", Switch, "Allow places with a light level above 8.").default("false"),
    Key::new("canSpawnOnWater", Special(Unchecked), "Only some builds use it.").read(Behaviour::since(10, 9, 0)),
    Key::new("bypassWorldGuard", Special(Unchecked), "Read but not used.").default("false"),
    Key::new("validWorldTypes", Special(Unchecked), "Now validWorldEnvironments.").read(Behaviour::before(7, 3, 10)).replaced_by("validWorldEnvironments"),
];
