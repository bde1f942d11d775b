//! A loot list as chances for one kill, opening or completion. Entries roll independently.

use std::collections::BTreeMap;

use super::behaviour::Parser;
use super::entry::{LootEntry, Reading, Reward, Roll};
use super::payout::{Loot, NeverGiven, Payout, PayoutRules};
use super::waves::PlayerLevels;
use crate::server::Kind;

/// Where the figures of a drop hold. An item without any `difficultyID` has only `Any`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    Any,
    /// Where `difficultyID` has no effect, so that every entry is rolled.
    OutsideDungeons,
    Id(String),
    /// Those that no entry for this item names.
    Others,
}

/// What tells the drops of one list apart.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DropKey {
    pub wave: Option<i32>,
    pub loot: Loot,
    pub difficulty: Difficulty,
    /// The figures are for a player who has this.
    pub permission: Option<String>,
}

/// All entries for one key.
#[derive(Clone, Debug, PartialEq)]
pub struct Drop {
    pub key: DropKey,
    /// On the latest builds of the release. Its chance is 0 where only earlier ones give it.
    pub payout: Payout,
    /// On the early builds of 10.9, where they differ.
    pub on_early_builds: Option<Payout>,
    /// Class loot takes a further roll, so its real chance is not known.
    pub is_class_loot: bool,
    /// Some of it is rolled for each player and then shared out. The chance is that of a player alone.
    pub is_group_loot: bool,
    /// What players call the difficulty; for `OutsideDungeons`, those without an id, which are alike.
    pub difficulty_name: Option<String>,
    /// In an arena, the players who are paid.
    pub player_levels: Option<PlayerLevels>,
}

impl Drop {
    /// `None` where it is not known.
    pub fn chance(&self) -> Option<f64> {
        (!self.is_class_loot).then_some(self.payout.chance)
    }

    /// On the early builds of 10.9, where it is known to be another.
    pub fn early_chance(&self) -> Option<f64> {
        let early = self.on_early_builds?.chance;
        (self.chance()? != early).then_some(early)
    }

    /// The least and the most that one gets, if any.
    pub fn amounts(&self) -> (u64, u64) {
        let payout = self.on_early_builds.filter(|_| self.payout.rolls == 0).unwrap_or(self.payout);
        (payout.least, payout.most)
    }

    /// The tries after which one has had it with at least this certainty, which is below 1.
    pub fn tries_for(&self, certainty: f64) -> Option<f64> {
        let chance = self.chance().filter(|&chance| chance > 0.0)?;
        Some(crate::engine::tries_for(chance, certainty))
    }
}

/// Something that a list names, and that no build of the release gives.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lost {
    pub obstacle: NeverGiven,
    /// Of an unreadable entry that names no item, the name is its text.
    pub loot: Loot,
}

#[derive(Debug, Default, PartialEq)]
pub struct LootTable {
    /// In the order of their keys.
    pub drops: Vec<Drop>,
    pub lost: Vec<Lost>,
}

/// The rolls for one loot at one wave, by what limits them.
type Rolls = BTreeMap<(Difficulty, Option<String>), Payout>;

/// What one parser makes of a list.
#[derive(Default)]
struct Tally {
    /// With whether the loot is class loot.
    by_loot: BTreeMap<(Option<i32>, Loot), (Rolls, bool)>,
    /// For each entry.
    losses: Vec<Option<Lost>>,
}

fn loot_of(roll: &Roll) -> Loot {
    Loot { reward: roll.reward, name: roll.name.clone() }
}

impl Tally {
    fn of(entries: &[LootEntry], rules: PayoutRules<'_>, parser: Parser) -> Tally {
        let fails = entries.iter().any(|entry| *entry.reading(parser) == Reading::FailsFile);
        let for_all = rules.context.obstacle.or(fails.then_some(NeverGiven::FileFailsToLoad));
        let mut tally = Tally::default();
        for entry in entries {
            let loss = tally.add(entry, rules, parser, for_all).err();
            tally.losses.push(loss);
        }
        tally
    }

    fn add(
        &mut self,
        entry: &LootEntry,
        rules: PayoutRules<'_>,
        parser: Parser,
        for_all: Option<NeverGiven>,
    ) -> Result<(), Lost> {
        let name = entry.name.as_ref().map(|name| name.text());
        let is_as_meant = |roll: &&Roll| roll.reward != Reward::Item || Some(&*roll.name) == name;
        let Some(roll) = entry.reading(parser).roll().filter(is_as_meant) else {
            let loot = match name {
                Some(name) => loot_of(&rules.settled(&Roll::of(Reward::Item, name))),
                None => Loot { reward: entry.reward, name: entry.written.text.clone() },
            };
            return Err(Lost { obstacle: for_all.unwrap_or(NeverGiven::EntryUnreadable), loot });
        };
        let roll = rules.settled(roll);
        let obstacle = for_all.or_else(|| rules.absence(&roll));
        let payout = obstacle.map_or_else(|| rules.payout(&roll, parser), Err);
        let payout = payout.map_err(|obstacle| Lost { obstacle, loot: loot_of(&roll) })?;
        let wave = roll.wave.filter(|_| rules.context.kind == Kind::Arena);
        let (rolls, is_class_loot) = self.by_loot.entry((wave, loot_of(&roll))).or_default();
        *is_class_loot = rules.is_class_loot(&roll);
        for difficulty in difficulties_of(&roll, rules) {
            let as_group_loot =
                matches!(difficulty, Difficulty::Id(_)) && rules.is_group_loot(&roll);
            let permission = rules.permission(&roll, as_group_loot);
            let sum = rolls.entry((difficulty, permission)).or_default();
            *sum = sum.and(payout);
        }
        Ok(())
    }
}

/// Where an entry gives something.
fn difficulties_of(roll: &Roll, rules: PayoutRules<'_>) -> Vec<Difficulty> {
    let Some(ids) = &roll.difficulties else { return vec![Difficulty::Any] };
    let (runs, fails) = (rules.runs(), rules.fails_as_group_loot(roll));
    let rolled = ids.iter().filter(|id| !fails && !runs.never_rolls(id));
    let mut named: Vec<Difficulty> = rolled.map(|id| Difficulty::Id(runs.id_of(id))).collect();
    named.sort();
    named.dedup();
    named.push(Difficulty::OutsideDungeons);
    named
}

/// Adds the rolls that every difficulty and every player gets to those that are limited.
fn combined(rolls: &Rolls, difficulty: &Difficulty, permission: &Option<String>) -> Payout {
    let mut limits = vec![
        (Difficulty::Any, None),
        (Difficulty::Any, permission.clone()),
        (difficulty.clone(), None),
        (difficulty.clone(), permission.clone()),
    ];
    limits.sort();
    limits.dedup();
    limits.iter().filter_map(|limit| rolls.get(limit).copied()).fold(Payout::default(), Payout::and)
}

impl LootTable {
    pub fn is_blank(&self) -> bool {
        self.drops.is_empty() && self.lost.is_empty()
    }

    /// The file name of each item that it names, even in vain.
    pub fn items(&self) -> impl Iterator<Item = &str> {
        let given = self.drops.iter().map(|drop| &drop.key.loot);
        given.chain(self.lost.iter().map(|lost| &lost.loot)).filter_map(Loot::item)
    }

    /// For a list without waves, whose drops are in the order of their loot.
    pub fn gives(&self, loot: &Loot) -> bool {
        self.drops.binary_search_by(|drop| drop.key.loot.cmp(loot)).is_ok()
    }

    /// `share` is that of the tries in which the list is rolled at all.
    pub(super) fn of(entries: &[LootEntry], rules: PayoutRules<'_>, share: f64) -> LootTable {
        let parsers = Parser::all_of(rules.release).iter();
        let tallies: Vec<Tally> =
            parsers.map(|&parser| Tally::of(entries, rules, parser)).collect();
        let mut keys: Vec<_> = tallies.iter().flat_map(|tally| tally.by_loot.keys()).collect();
        keys.sort();
        keys.dedup();
        let drops_of = |key| drops_of(key, &tallies, rules, share);
        let mut drops: Vec<Drop> = keys.into_iter().flat_map(drops_of).collect();
        drops.sort_by(|first, second| first.key.cmp(&second.key));
        let is_lost_to_all = |at: &usize| tallies.iter().all(|tally| tally.losses[*at].is_some());
        let mut lost: Vec<Lost> = (0..entries.len())
            .filter(is_lost_to_all)
            .filter_map(|at| tallies[0].losses[at].clone())
            .collect();
        lost.sort();
        lost.dedup();
        LootTable { drops, lost }
    }
}

fn drops_of(
    key: &(Option<i32>, Loot),
    tallies: &[Tally],
    rules: PayoutRules<'_>,
    share: f64,
) -> Vec<Drop> {
    let found = || tallies.iter().filter_map(|tally| tally.by_loot.get(key));
    let mut limits: Vec<_> = found().flat_map(|(rolls, _)| rolls.keys()).collect();
    limits.sort();
    limits.dedup();
    let (is_instanced, is_class_loot) =
        (rules.context.is_instanced, found().any(|(_, is_class_loot)| *is_class_loot));
    let has_difficulties = limits.iter().any(|(difficulty, _)| *difficulty != Difficulty::Any);
    limits.retain(|(difficulty, _)| !is_instanced || *difficulty != Difficulty::OutsideDungeons);
    let drop = |(difficulty, permission): &(Difficulty, Option<String>)| {
        let payout_in = |tally: &Tally| match tally.by_loot.get(key) {
            Some((rolls, _)) => combined(rolls, difficulty, permission).in_share(share),
            None => Payout::default(),
        };
        let payout = payout_in(&tallies[0]);
        let difficulty = match difficulty {
            Difficulty::Any if has_difficulties => Difficulty::Others,
            limited => limited.clone(),
        };
        let difficulty_name = match &difficulty {
            Difficulty::Id(id) => rules.runs().name_of(Some(id)),
            Difficulty::OutsideDungeons => rules.runs().name_of(None),
            Difficulty::Any | Difficulty::Others => None,
        };
        let is_group_loot = matches!(difficulty, Difficulty::Id(_))
            && rules.context.kind == Kind::Boss
            && !is_class_loot;
        Drop {
            key: DropKey {
                wave: key.0,
                loot: key.1.clone(),
                difficulty,
                permission: permission.clone(),
            },
            payout,
            on_early_builds: tallies.get(1).map(payout_in).filter(|early| *early != payout),
            is_class_loot,
            is_group_loot,
            difficulty_name,
            player_levels: None,
        }
    };
    limits.into_iter().map(drop).collect()
}
