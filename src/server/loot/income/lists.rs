//! The coins, books and tickets in a loot list.

use super::sources::Estimator;
use super::{Income, Prize};
use crate::game::income::GUILD_RANKS;
use crate::server::Kind;
use crate::server::loot::{Difficulty, Drop, LootSource, Reward};

/// The mean amount of one loot for a player without any permission, from the rows for that loot.
/// `id` is that of the run's difficulty. `None` where the amount is not known.
fn mean_of(rows: &[Drop], id: Option<&str>) -> Option<f64> {
    let row = |is_wanted: &dyn Fn(&Difficulty) -> bool| {
        rows.iter().find(|row| row.key.permission.is_none() && is_wanted(&row.key.difficulty))
    };
    let fitting = row(&|difficulty| match difficulty {
        Difficulty::Any => true,
        Difficulty::Id(named) => Some(named.as_str()) == id,
        Difficulty::OutsideDungeons => id.is_none(),
        Difficulty::Others => false,
    });
    // It is met only in runs, and we know none of their difficulties.
    if fitting.is_none() && id.is_none() && row(&|it| matches!(it, Difficulty::Id(_))).is_some() {
        return None;
    }
    match fitting.or_else(|| row(&|difficulty| *difficulty == Difficulty::Others)) {
        Some(row) => row.chance().map(|_| row.payout.average),
        None => Some(0.0),
    }
}

impl Estimator<'_> {
    /// What these rows of one list give together.
    pub(super) fn drops_income(&self, drops: &[Drop], difficulty: Option<&str>) -> Income {
        let prestige = self.rules.prestige_factor(self.player.prestige);
        let is_same_loot = |first: &Drop, second: &Drop| {
            (first.key.wave, &first.key.loot) == (second.key.wave, &second.key.loot)
        };
        let mut income = Income::NOTHING;
        for rows in drops.chunk_by(is_same_loot) {
            let loot = &rows[0].key.loot;
            if loot.reward == Reward::Coins {
                income.add(Prize::Coins, mean_of(rows, difficulty).map(|coins| coins * prestige));
            } else if let Some(prize) = loot.item().and_then(|name| self.server.prize(name))
                && (prize != Prize::Books || self.book.is_none_or(|book| book == loot.name))
            {
                income.add(prize, mean_of(rows, difficulty));
            }
        }
        income
    }

    /// What the own list of a boss, chest or quest gives.
    pub(super) fn list_income(&self, source: &LootSource, difficulty: Option<&str>) -> Income {
        if !source.is_known {
            return Income::UNKNOWN;
        }
        // A thousand heirs share one list.
        let key = (std::sync::Arc::as_ptr(&source.table), difficulty.map(str::to_owned));
        let mut income = *(self.lists.borrow_mut().entry(key))
            .or_insert_with(|| self.drops_income(&source.table.drops, difficulty));
        // Such a chest keeps its product with the prestige, and pays more at every opening.
        let grows = source.context.kind == Kind::Chest
            && self.player.prestige > 0
            && self.release.does(GUILD_RANKS)
            && !self.rules.straight_to_inventory;
        income.coins = income.coins.filter(|&coins| !grows || coins == 0.0);
        income
    }
}
