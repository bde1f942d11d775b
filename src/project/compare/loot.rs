//! What a boss, chest, arena or quest gives before and after.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde_json::json;

use super::effect::{DropChange, Effect, Subject, differ};
use super::pairs::{Pair, States};
use crate::server::loot::{Drop, DropKey};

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

impl States<'_> {
    /// A file's drops also change with its parents, phases and items, so its own text tells nothing.
    pub(super) fn loot_effects(self, pairs: impl Iterator<Item = Pair>) -> Vec<Effect> {
        // Heirs share their lists, which are compared once.
        let mut compared = FxHashMap::default();
        let mut effects = Vec::new();
        for pair in pairs.filter(|pair| !pair.contains(&None) || !self.is_built_in_content(*pair)) {
            let lists = [0, 1].map(|side| {
                let giver = pair[side].and_then(|file| self.servers[side].giver(file));
                giver.map_or(&[][..], |giver| &giver.table.drops)
            });
            let found =
                compared.entry(lists.map(std::ptr::from_ref)).or_insert_with(|| differences(lists));
            effects
                .extend(found.iter().map(|(prize, drops)| self.drop_effect(pair, prize, *drops)));
        }
        effects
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
