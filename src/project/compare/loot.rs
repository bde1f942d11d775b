//! What a boss, chest, arena or quest gives before and after.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::json;

use super::effect::{DropChange, Effect, Subject, differ};
use super::pairs::{Pair, States};
use crate::server::loot::{Drop, DropKey, LootSource, Reward};

/// Past so many rows that repeat those of another file, a shared list is given only once.
const MOST_COPIED_ROWS: usize = 10_000;

/// One prize before and after.
type Drops<'a> = [Option<&'a Drop>; 2];

fn chances(drops: Drops<'_>) -> [Option<f64>; 2] {
    drops.map(|drop| drop.map(|drop| drop.payout.chance))
}

fn amounts(drops: Drops<'_>) -> [Option<(u64, u64)>; 2] {
    drops.map(|drop| drop.map(|drop| (drop.payout.least, drop.payout.most)))
}

fn differences(lists: [&[Drop]; 2]) -> Vec<(&DropKey, Drops<'_>)> {
    let mut by_prize: BTreeMap<&DropKey, Drops<'_>> = BTreeMap::new();
    for (side, list) in lists.into_iter().enumerate() {
        for drop in list.iter().filter(|drop| drop.payout.chance > 0.0) {
            by_prize.entry(&drop.prize).or_default()[side] = Some(drop);
        }
    }
    let differs = |(_, drops): &(&DropKey, Drops<'_>)| {
        let [old, new] = chances(*drops).map(|chance| chance.unwrap_or(0.0));
        differ(old, new) || amounts(*drops)[0] != amounts(*drops)[1]
    };
    by_prize.into_iter().filter(differs).collect()
}

impl<'a> States<'a> {
    /// A file's drops also change with its parents, phases and items, so its own text tells nothing.
    pub(super) fn loot_effects(self, mut pairs: Vec<Pair>) -> Vec<Effect> {
        // A shared list is shown in full for the file that holds it.
        pairs.sort_by_key(|pair| self.list_files(*pair) != *pair);
        let mut counts = FxHashMap::default();
        let mut seen = FxHashSet::default();
        let mut changed = Vec::new();
        for pair in pairs {
            let lists = self.drops(pair);
            let addresses = lists.map(std::ptr::from_ref);
            let count = *counts.entry(addresses).or_insert_with(|| differences(lists).len());
            if count > 0 {
                let is_new =
                    [0, 1].map(|side| lists[side].is_empty() || seen.insert(addresses[side]));
                changed.push((pair, count, is_new != [true; 2]));
            }
        }
        let copies = changed.iter().filter(|(.., is_copy)| *is_copy);
        let is_brief = copies.map(|(_, count, _)| count).sum::<usize>() > MOST_COPIED_ROWS;

        let mut effects = Vec::new();
        for (pair, count, is_copy) in changed {
            // We do not hold the loot of built-in files, but none of them runs a command.
            let may_be_default = pair.contains(&None) && self.is_built_in_content(pair);
            if is_brief && is_copy && !may_be_default {
                let holders = self.files(self.list_files(pair));
                let names = holders.map(|file| file.map(|file| &*file.place.inner).into());
                effects.push(Effect::new(self.site(pair), Subject::SharedDrops(count), names));
                continue;
            }
            for (key, drops) in differences(self.drops(pair)) {
                if !may_be_default || key.gift.reward == Reward::Command {
                    effects.push(self.drop_effect(pair, key, drops));
                }
            }
        }
        effects
    }

    fn sources(self, pair: Pair) -> [Option<&'a LootSource>; 2] {
        [0, 1].map(|side| self.servers[side].giver(pair[side]?))
    }

    fn drops(self, pair: Pair) -> [&'a [Drop]; 2] {
        self.sources(pair).map(|source| source.map_or(&[][..], |source| &source.table.drops))
    }

    /// The files whose loot lists count for this one.
    fn list_files(self, pair: Pair) -> Pair {
        self.sources(pair).map(|source| Some(source?.list_file))
    }

    fn drop_effect(self, pair: Pair, prize: &DropKey, drops: Drops<'_>) -> Effect {
        let (chances, amounts) = (chances(drops), amounts(drops));
        let [old, new] = chances.map(|chance| chance.unwrap_or(0.0));
        let is_class_loot = drops.iter().flatten().any(|drop| drop.is_class_loot);
        let subject =
            Subject::Drop(Box::new(DropChange { prize: prize.clone(), amounts, is_class_loot }));
        // A lost drop comes first, and those of a file that is new or gone come last.
        let rank = match (pair, chances) {
            ([None, _] | [_, None], _) => 0.0,
            (_, [_, None]) => 4.0,
            _ => 2.0,
        };
        let effect = Effect::new(self.site(pair), subject, chances.map(|chance| json!(chance)));
        effect.of_size(rank + (new - old).abs())
    }
}
