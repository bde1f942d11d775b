//! `powers/`.

use super::Loss::*;
use super::Syntax::*;
use super::Type::*;
use super::choices::*;
use super::{FileKind, Key};
use crate::game::{Behaviour, Release};

pub static KIND: FileKind = FileKind {
    is_sign: false,
    telling_keys: &["powerType", "eliteScript"],
    ..FileKind::content("power", "powers", KEYS)
};

/// The built-in powers that were written in Java until the Lua ones took their place.
#[rustfmt::skip]
const FORMER_JAVA_POWERS: [&str; 41] = [
    "arrow_fireworks", "arrow_rain", "attack_arrow", "attack_fireball", "attack_lightning",
    "attack_push", "attack_vacuum", "bonus_loot", "bullet_hell", "death_slice",
    "ender_dragon_empowered_lightning", "firestorm", "fireworks_barrage", "flame_pyre",
    "flamethrower", "frost_cone", "gold_explosion", "gold_shotgun", "ground_pound", "hyper_loot",
    "implosion", "invulnerability_arrow", "invulnerability_fall_damage",
    "invulnerability_fireworks", "invulnerability_knockback", "lightning_bolts", "meteor_shower",
    "shield_wall", "skeleton_pillar", "skeleton_tracking_arrow", "spirit_walk", "summon_embers",
    "summon_the_returned", "taunt", "taze", "thunderstorm", "tracking_fireball", "zombie_bloat",
    "zombie_friends", "zombie_necronomicon", "zombie_parents",
];

/// Whether `isEnabled: false` stops a power for the bosses that name it. A script ignores it.
pub fn obeys_switch(file_name: &str, release: &Release) -> bool {
    match file_name.strip_suffix(".yml") {
        Some("bonus_coins") => release.does(Behaviour::before(10, 9, 0)),
        Some(name) if FORMER_JAVA_POWERS.contains(&name) => {
            release.does(Behaviour::before(10, 0, 4))
        }
        _ => false,
    }
}

#[rustfmt::skip]
static KEYS: &[Key] = &[
    Key::new("isEnabled", Switch, "False stops some built-in powers; a boss that names a scripted one uses it all the same. From 10.9, false keeps your own Lua power beside it from loading.").default("true"),
    Key::new("powerType", Choice(POWER_TYPES), "Group in which the power is offered to natural elites.").if_lost(DefaultUsed),
    Key::new("effect", Special(Trail), "Item or particle that circles the mob; unused by script powers.")
        .if_lost(Other("The power shows nothing around the boss.")),
    Key::new("powerCooldown", Integer, "Pause of a built-in power; scripts use Cooldowns.").default("0"),
    Key::new("globalCooldown", Integer, "Pause of all powers after a built-in one; scripts use Cooldowns.").default("0"),
    Key::new("eliteScript", Special(Scripts), "The power's scripts, by name.").if_lost(Other("The power is lost.")),
    Key::new("name", Special(Unchecked), "Display name of the power.").read(Behaviour::before(8, 1, 2)),
    Key::new("freezeMessage", Special(Unchecked), "Only in the old built-in attack_freeze.yml: shown to the frozen player.").read(Behaviour::before(8, 2, 0)),
    Key::new("delayBetweenStrikes", Special(Unchecked), "Only in the old built-in attack_lightning.yml: pause between strikes.").read(Behaviour::before(10, 0, 4)),
    Key::new("fireballSpeed", Special(Unchecked), "Only in the old built-in tracking_fireball.yml: speed of the fireball.").read(Behaviour::before(10, 0, 4)),
    Key::new("onDamaged", Special(Unchecked), "Only in the old built-in taunt.yml: lines when hit.").read(Behaviour::before(10, 0, 4)),
    Key::new("onDamagedByBow", Special(Unchecked), "Only in the old built-in taunt.yml: lines when shot.").read(Behaviour::before(10, 0, 4)),
    Key::new("onDamage", Special(Unchecked), "Only in the old built-in taunt.yml: lines when hitting.").read(Behaviour::before(10, 0, 4)),
    Key::new("onDeath", Special(Unchecked), "Only in the old built-in taunt.yml: lines at death.").read(Behaviour::before(10, 0, 4)),
    Key::new("onTarget", Special(Unchecked), "Only in the old built-in taunt.yml: lines on picking a target.").read(Behaviour::before(10, 0, 4)),
    Key::new("summoningChant", Special(Unchecked), "Only in the old built-in zombie_necronomicon.yml: the chant.").read(Behaviour::before(10, 0, 4)),
    Key::new("friend1Name", Special(Unchecked), "Only in the old built-in zombie_friends.yml: name of the first friend.").read(Behaviour::before(10, 0, 4)),
    Key::new("friend2Name", Special(Unchecked), "Only in the old built-in zombie_friends.yml: name of the second friend.").read(Behaviour::before(10, 0, 4)),
    Key::new("friendDeathMessage", Special(Unchecked), "Only in the old built-in zombie_friends.yml: lines of the friends at its death.").read(Behaviour::before(10, 0, 4)),
    Key::new("originalEntityDialog", Special(Unchecked), "Only in the old built-in zombie_friends.yml: lines of the zombie.").read(Behaviour::before(10, 0, 4)),
    Key::new("reinforcementDialog", Special(Unchecked), "Only in the old built-in zombie_friends.yml: lines of the friends.").read(Behaviour::before(10, 0, 4)),
    Key::new("deathMessage", Special(Unchecked), "Only in the old built-in zombie_parents.yml: lines of the parents at its death.").read(Behaviour::before(10, 0, 4)),
    Key::new("bossEntityDialog", Special(Unchecked), "Only in the old built-in zombie_parents.yml: lines of the zombie.").read(Behaviour::before(10, 0, 4)),
    Key::new("zombieDad", Special(Unchecked), "Only in the old built-in zombie_parents.yml: lines of the father.").read(Behaviour::before(10, 0, 4)),
    Key::new("zombieMom", Special(Unchecked), "Only in the old built-in zombie_parents.yml: lines of the mother.").read(Behaviour::before(10, 0, 4)),
];
