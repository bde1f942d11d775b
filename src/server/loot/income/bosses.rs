//! A boss's files as the engine's mob, and what its death pays beside its list.

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::sources::{Estimator, Venue};
use super::{Income, Repeat};
use crate::engine::{Kill, Mob, MobKind, Player};
use crate::game::Release;
use crate::game::income::PHASES_KEEP_FIXED_LEVEL;
use crate::game::kinds::Relation;
use crate::server::loot::LootSource;
use crate::server::{Effective, File, Kind, Server, any_case};
use crate::yaml::{Node, java};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum BossLevel {
    /// It is dynamic, scaled, or in a dynamic dungeon.
    FollowsPlayer,
    /// Its summoner or its chest sets it.
    FromSpawner,
    #[serde(untagged)]
    Fixed(i32),
}

impl BossLevel {
    pub fn fixed(self) -> Option<i32> {
        if let BossLevel::Fixed(level) = self { Some(level) } else { None }
    }
}

/// What a boss's death hands out beside its list.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct KillRolls {
    pub level: BossLevel,
    /// How often coins and special loot are handed out.
    pub passes: u32,
    /// The chance of special loot in each pass.
    pub special_chance: f64,
    /// The factor of the power of that name.
    pub bonus_coins: Option<f64>,
    pub no_coins: Option<NoCoins>,
    pub no_special_loot: Option<NoSpecialLoot>,
}

/// Why a kill drops no coins. The names in JSON are promised to users.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum NoCoins {
    /// On the whole server.
    SwitchedOff,
    LevelLockout,
    /// For the same reason, it has no special loot.
    NoPasses,
    /// Its tier, the player's rank or a factor is too low, or `bonus_coins` does not pay.
    TooLittle,
}

/// Why a kill never rolls for special loot. The names in JSON are promised to users.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum NoSpecialLoot {
    InArena,
    EliteLootOff,
    LevelBelowOne,
    /// `doEliteMobsLoot`.
    LootOffOnServer,
    RandomLootOff,
    SpecialLootOff,
}

impl Server {
    /// The `level` that a boss has or inherits. `None` where it is dynamic.
    pub fn written_level(&self, boss: &File, release: &Release) -> Option<i32> {
        let text = self.inherited(boss, "level", release)?.text("level")?;
        // The plugin holds `dynamic` as -1, and takes 1 for any other text.
        let level = java::parse_int(&text).unwrap_or(1);
        (level != -1 && !text.eq_ignore_ascii_case("dynamic")).then_some(level)
    }

    /// The file names of the bosses that some summon gives its summoner's level.
    pub(super) fn summons_that_inherit_level(&self, release: &Release) -> FxHashSet<String> {
        let mut names = FxHashSet::default();
        for file in self.files.iter().filter(|file| !file.is_switched_off()) {
            if file.place.kind != Kind::Boss
                || !file.references.iter().any(|named| named.is(Relation::Summoned))
            {
                continue;
            }
            let powers = file.values(release).and_then(|boss| boss.effective("powers"));
            let Some(Effective::List(entries)) = powers else { continue };
            for entry in &entries {
                let Effective::Section(fields) = entry else { continue };
                let field = |name: &str| fields.iter().find(|it| it.0 == name).map(|it| &it.1);
                if field("inheritLevel") == Some(&Effective::Switch(true)) {
                    names.extend(field("filename").and_then(Effective::as_text).map(str::to_owned));
                }
            }
        }
        names
    }
}

impl<'a> Estimator<'a> {
    /// The files with which a fight begins and ends.
    fn first_and_last(&self, source: &LootSource) -> [&'a File; 2] {
        [source.phase_of, source.last_phase]
            .map(|id| &*self.server.files[id.unwrap_or(source.file)])
    }

    pub(super) fn level_of(&self, source: &LootSource, met: Repeat, venue: Venue<'_>) -> BossLevel {
        let (server, release) = (self.server, self.release);
        let [first, last] = self.first_and_last(source);
        let is_set_by_spawner = met == Repeat::AsMimic
            || (met == Repeat::Summoned && self.inherit_level.contains(first.place.file_name()));
        let of_first = || server.written_level(first, release);
        let level = server
            .written_level(last, release)
            .or_else(|| of_first().filter(|_| release.does(PHASES_KEEP_FIXED_LEVEL)));
        match level {
            _ if venue.is_dynamic || server.inherited_switch(last, "scaledCombat", release) => {
                BossLevel::FollowsPlayer
            }
            _ if is_set_by_spawner => BossLevel::FromSpawner,
            Some(level) => BossLevel::Fixed(level),
            None => BossLevel::FollowsPlayer,
        }
    }

    /// Whether the plugin acts on a built-in power. One in Lua has no switch.
    fn is_power_on(&self, name: &str) -> bool {
        let file = self.server.index.find(Kind::Power, name).and_then(|target| target.file());
        let values = file.and_then(|id| self.server.files[id].values(self.release));
        self.server.setup.is_lua_power(name, self.release)
            || values.is_none_or(|power| power.switch("isEnabled"))
    }

    /// The file name in an entry of `powers` that applies, and what follows its colon.
    fn power_in<'n>(
        &self,
        entry: &'n Node,
        applies: &dyn Fn(&[Node]) -> bool,
    ) -> Option<(&'n str, Option<&'n str>)> {
        let Some(map) = entry.as_map() else {
            let mut parts = entry.as_str()?.split(':');
            return Some((parts.next()?, parts.next()));
        };
        let ids = any_case(map, "difficultyID").and_then(|ids| ids.node.as_list()).unwrap_or(&[]);
        let is_power = any_case(map, "summonType").is_none() && (ids.is_empty() || applies(ids));
        Some((map.get("filename").filter(|_| is_power)?.node.as_str()?, None))
    }

    fn mob(&self, source: &LootSource, met: Repeat, venue: Venue<'_>, level: i32) -> Mob {
        let (server, release) = (self.server, self.release);
        let [_, last] = self.first_and_last(source);
        let mut mob = match met {
            Repeat::InArena => Mob::new(MobKind::ArenaBoss, level),
            Repeat::Respawns { .. } | Repeat::EachRun { .. } | Repeat::Once => {
                Mob::new(MobKind::RegionalBoss, level)
            }
            _ => Mob::new(MobKind::Boss, level),
        };
        mob.is_summoned = met == Repeat::Summoned;
        mob.drops_elite_loot = server.inherited_switch(last, "dropsEliteMobsLoot", release);
        mob.drops_random_loot = server.inherited_switch(last, "dropsRandomLoot", release);
        if let Some(values) = server.inherited(last, "healthMultiplier", release) {
            mob.health_multiplier = values.number("healthMultiplier");
        }
        // Only a boss that is placed in a run picks its powers by the difficulty.
        let applies = |ids: &[Node]| {
            let runs = server.runs(server.reach(source.file));
            venue.difficulty.filter(|_| !met.is_brought_in()).is_none_or(|difficulty| {
                ids.iter().any(|id| difficulty.id == Some(runs.id_of(&id.to_text())))
            })
        };
        for entry in last.values(release).map_or(&[][..], |boss| boss.list("powers")) {
            let Some((name, factor)) = self.power_in(entry, &applies) else { continue };
            let is = |stem: &str| {
                name.strip_prefix(stem).is_some_and(|extension| {
                    extension == ".yml" || server.setup.is_lua_power(name, release)
                })
            };
            if name == "bonus_coins.yml" && mob.bonus_coins.is_none() {
                // Switched off, it still takes the place of the usual coins.
                let factor = factor.and_then(java::parse_double).unwrap_or(Mob::USUAL_BONUS_COINS);
                mob.bonus_coins = Some(if self.is_power_on(name) { factor } else { 0.0 });
            }
            mob.bonus_loot |= is("bonus_loot") && self.is_power_on(name);
            mob.hyper_loot |= is("hyper_loot") && self.is_power_on(name);
        }
        mob
    }

    /// What a boss's death pays beside its list. Without a level, the player has the boss's.
    pub(super) fn kill(
        &self,
        source: &LootSource,
        met: Repeat,
        venue: Venue<'_>,
        player_level: Option<i32>,
    ) -> (Income, KillRolls) {
        let level = self.level_of(source, met, venue);
        let brought = player_level.or(level.fixed());
        let counted = brought.map(|brought| venue.synced(brought));
        let boss_level = match level {
            BossLevel::Fixed(level) => Some(level),
            BossLevel::FollowsPlayer if venue.is_dynamic => brought.map(|level| level.max(1)),
            BossLevel::FollowsPlayer => counted.map(|level| level.max(1)),
            BossLevel::FromSpawner => None,
        };
        // Only the coins depend on the levels, so any level serves for the rest.
        let (mob_level, player_level) = boss_level.zip(counted).unwrap_or((1, 1));
        let mob = self.mob(source, met, venue, mob_level);
        let paid = self.rules.per_kill(&Kill::alone(mob, self.player_at(player_level)));
        let has_no_shower = paid.passes == 0 && mob.bonus_coins.is_none();
        let is_known = boss_level.is_some() && self.knows_coins;
        let no_coins = match () {
            _ if has_no_shower => Some(NoCoins::NoPasses),
            _ if !self.rules.drops_coins => Some(NoCoins::SwitchedOff),
            _ if !is_known || paid.coins > 0.0 => None,
            _ if self.rules.is_locked_out(mob_level, player_level) => Some(NoCoins::LevelLockout),
            _ => Some(NoCoins::TooLittle),
        };
        let income = Income {
            coins: (is_known || no_coins.is_some()).then_some(paid.coins),
            books: Some(paid.special_loot * self.book_share),
            tickets: Some(paid.special_loot * self.ticket_share),
        };
        let no_special_loot = (paid.special_loot == 0.0).then_some(match mob.kind {
            MobKind::ArenaBoss => NoSpecialLoot::InArena,
            _ if !mob.drops_elite_loot => NoSpecialLoot::EliteLootOff,
            _ if paid.passes == 0 && mob.level < 1 => NoSpecialLoot::LevelBelowOne,
            _ if paid.passes == 0 => NoSpecialLoot::LootOffOnServer,
            _ if !mob.drops_random_loot => NoSpecialLoot::RandomLootOff,
            _ => NoSpecialLoot::SpecialLootOff,
        });
        let special_chance = match no_special_loot {
            None => self.rules.special_loot.chance_per_kill(mob.is_strong()),
            Some(_) => 0.0,
        };
        let (passes, bonus_coins) = (paid.passes, mob.bonus_coins);
        (
            income,
            KillRolls { level, passes, special_chance, bonus_coins, no_coins, no_special_loot },
        )
    }

    pub(super) fn player_at(&self, level: i32) -> Player {
        Player { level, guild_rank: self.player.guild_rank, prestige: self.player.prestige }
    }
}
