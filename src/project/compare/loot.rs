//! What a boss, chest, arena or quest gives before and after.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::change::{Amount, Change, DropChange, Subject, differ};
use super::pairs::{Pair, States};
use crate::server::loot::{Drop, DropKey, LootSource, Reward};

/// Past so many rows that repeat those of another file, a shared list is given only once.
const MOST_COPIED_ROWS: usize = 10_000;

/// One drop before and after.
type Drops<'a> = [Option<&'a Drop>; 2];

fn chances(drops: Drops<'_>) -> [Option<f64>; 2] {
    drops.map(|drop| drop.map(|drop| drop.payout.chance))
}

fn amounts(drops: Drops<'_>) -> [Option<Amount>; 2] {
    drops.map(|drop| drop.map(|drop| Amount { min: drop.payout.least, max: drop.payout.most }))
}

/// The drops whose chance or amount differs between two lists.
fn differences(lists: [&[Drop]; 2]) -> Vec<(&DropKey, Drops<'_>)> {
    let mut by_key: BTreeMap<&DropKey, Drops<'_>> = BTreeMap::new();
    for (side, list) in lists.into_iter().enumerate() {
        for drop in list.iter().filter(|drop| drop.payout.chance > 0.0) {
            by_key.entry(&drop.key).or_default()[side] = Some(drop);
        }
    }
    let differs = |(_, drops): &(&DropKey, Drops<'_>)| {
        let [old, new] = chances(*drops).map(|chance| chance.unwrap_or(0.0));
        differ(old, new) || amounts(*drops)[0] != amounts(*drops)[1]
    };
    by_key.into_iter().filter(differs).collect()
}

impl<'a> States<'a> {
    /// Compares the drops of every file, edited or not: they also change with its parents, phases and items.
    pub(super) fn loot_changes(self, mut pairs: Vec<Pair>) -> Vec<Change> {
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

        let mut changes = Vec::new();
        for (pair, count, is_copy) in changed {
            // We do not hold the loot of built-in files, but none of them runs a command.
            let may_be_default = pair.contains(&None) && self.is_built_in_content(pair);
            if is_brief && is_copy && !may_be_default {
                let holders = self.files(self.list_files(pair));
                let names = holders.map(|file| file.map(|file| &*file.place.inner));
                changes.push(Change::new(&self.site(pair), Subject::SharedDrops(count), names));
                continue;
            }
            for (key, drops) in differences(self.drops(pair)) {
                if !may_be_default || key.loot.reward == Reward::Command {
                    changes.push(self.drop_change(pair, key, drops));
                }
            }
        }
        changes
    }

    fn sources(self, pair: Pair) -> [Option<&'a LootSource>; 2] {
        [0, 1].map(|side| self.servers[side].loot_source(pair[side]?))
    }

    fn drops(self, pair: Pair) -> [&'a [Drop]; 2] {
        self.sources(pair).map(|source| source.map_or(&[][..], |source| &source.table.drops))
    }

    /// The files whose loot lists count for this one.
    fn list_files(self, pair: Pair) -> Pair {
        self.sources(pair).map(|source| Some(source?.list_file))
    }

    fn drop_change(self, pair: Pair, key: &DropKey, drops: Drops<'_>) -> Change {
        let (chances, amounts) = (chances(drops), amounts(drops));
        let [old, new] = chances.map(|chance| chance.unwrap_or(0.0));
        let is_class_loot = drops.iter().flatten().any(|drop| drop.is_class_loot);
        let difficulty_name =
            drops.iter().rev().flatten().find_map(|drop| drop.difficulty_name.clone());
        let subject = Subject::Drop(Box::new(DropChange {
            key: key.clone(),
            amounts,
            is_class_loot,
            difficulty_name,
        }));
        // A lost drop comes first, and those of a file that is new or gone come last.
        let rank = match (pair, chances) {
            ([None, _] | [_, None], _) => 0.0,
            (_, [_, None]) => 4.0,
            _ => 2.0,
        };
        Change { size: rank + (new - old).abs(), ..Change::new(&self.site(pair), subject, chances) }
    }
}
