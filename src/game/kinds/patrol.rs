//! The `patrol` section of bosses and NPCs.

use super::Key;
use super::Loss::NoPatrol;
use super::Syntax::PatrolPoint;
use super::Type::*;
use super::choices::PATROL_MODES;

/// How many of the keys, at their end, only NPCs have.
const ONLY_IN_NPCS: usize = 2;

pub static OF_BOSS: &[Key] = OF_NPC.split_at(OF_NPC.len() - ONLY_IN_NPCS).0;

#[rustfmt::skip]
pub static OF_NPC: &[Key] = &[
    Key::new("enabled", Switch, "False switches the patrol off.").default("true").keeps_default(),
    Key::new("nodes", List(&Special(PatrolPoint)), "Two or more points x,y,z, no two neighbours equal.")
        .if_lost(NoPatrol).if_entry_lost(NoPatrol),
    Key::new("relative", Switch, "Points count from the spawn place.").default("true").if_lost(NoPatrol),
    Key::new("mode", Choice(PATROL_MODES), "Walk in a circle, or there and back.").default("LOOP").if_lost(NoPatrol),
    Key::new("speed", Number, "Factor on the walking speed.").default("1").keeps_default().above_zero().if_lost(NoPatrol),
    Key::new("virtualSpeed", Number, "A second speed of the patrol, above 0.").above_zero().if_lost(NoPatrol),
    Key::new("startNodeWaitSeconds", Number, "Pause at the first point.").default("0").keeps_default().at_least(0.0).if_lost(NoPatrol),
    Key::new("pauseNearPlayersRadius", Number, "Distance within which a player stops the walk.").default("0").keeps_default().at_least(0.0)
        .if_lost(super::Loss::DefaultUsed),
    Key::new("faceNearbyPlayers", Switch, "Turn towards players close by.").default("false"),
];
