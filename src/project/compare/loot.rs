//! What a boss, chest, arena or quest gives before and after.

use std::collections::BTreeMap;

use serde_json::json;

use super::effect::{DropChange, Effect, Subject, differ};
use super::pairs::{Pair, States};
use crate::server::loot::{Drop, Prize};

impl States<'_> {
    /// A file's drops also change with its parents, phases and items, so its own text tells nothing.
    pub(super) fn loot_effects(self, pair: Pair) -> Vec<Effect> {
        let lists = [0, 1].map(|side| {
            let giver = pair[side].and_then(|file| self.servers[side].giver(file));
            giver.map_or(&[][..], |giver| &giver.table.drops)
        });
        if lists[0] == lists[1] || (pair.contains(&None) && self.is_built_in_content(pair)) {
            return Vec::new();
        }
        let mut by_prize: BTreeMap<&Prize, [Option<&Drop>; 2]> = BTreeMap::new();
        for (side, list) in lists.into_iter().enumerate() {
            for drop in list.iter().filter(|drop| drop.payout.chance > 0.0) {
                by_prize.entry(&drop.prize).or_default()[side] = Some(drop);
            }
        }
        by_prize
            .into_iter()
            .filter_map(|(prize, drops)| self.drop_effect(pair, prize, drops))
            .collect()
    }

    fn drop_effect(self, pair: Pair, prize: &Prize, drops: [Option<&Drop>; 2]) -> Option<Effect> {
        let chances = drops.map(|drop| drop.map(|drop| drop.payout.chance));
        let amounts = drops.map(|drop| drop.map(|drop| (drop.payout.least, drop.payout.most)));
        let [old, new] = chances.map(|chance| chance.unwrap_or(0.0));
        if !differ(old, new) && amounts[0] == amounts[1] {
            return None;
        }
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
        Some(effect.of_size(rank + (new - old).abs()))
    }
}
