//! What a change does to the coins, books and tickets of each source and dungeon.

use super::change::{Change, IncomeChange, Subject, differ};
use super::pairs::{Pair, States};
use crate::server::loot::income::{Earning, Earnings, Income, PlayerChoice, Prize};

/// The player for whom coins are compared where they follow the player's level.
const EXAMPLE_LEVEL: i32 = 50;

fn earnings_of<'e>(earnings: &'e [Earnings<'_>; 2], pair: Pair) -> [Option<&'e Earning>; 2] {
    [0, 1].map(|side| earnings[side].of(pair[side]?))
}

/// The income before and after on each difficulty that either side tells apart, or else on all.
fn incomes(sides: [Option<&Earning>; 2]) -> Vec<(Option<&str>, [Income; 2])> {
    let mut names: Vec<Option<&str>> = Vec::new();
    for other in sides.iter().rev().flatten().flat_map(|side| &side.by_difficulty) {
        if !names.contains(&Some(&other.name)) {
            names.push(Some(&other.name));
        }
    }
    if names.is_empty() {
        names.push(None);
    }
    let on = |name: Option<&str>, side: Option<&Earning>| match side {
        Some(side) if side.by_difficulty.is_empty() => side.income,
        _ => (side.iter().flat_map(|side| &side.by_difficulty))
            .find(|other| Some(other.name.as_str()) == name)
            .map_or(Income::NOTHING, |other| other.income),
    };
    names.into_iter().map(|name| (name, sides.map(|side| on(name, side)))).collect()
}

/// The amounts that are known on both sides and differ. Where all difficulties agree, one stands for all.
fn differences(sides: [Option<&Earning>; 2], prize: Prize) -> Vec<(Option<&str>, [f64; 2])> {
    let mut known = Vec::new();
    for (difficulty, [old, new]) in incomes(sides) {
        known.extend(old.of(prize).zip(new.of(prize)).map(|both| (difficulty, both.into())));
    }
    let amounts: Option<[f64; 2]> = known.first().map(|&(_, amounts)| amounts);
    if known.iter().all(|&(_, other)| Some(other) == amounts) {
        known = Vec::from_iter(amounts.map(|amounts| (None, amounts)));
    }
    known.retain(|&(_, [old, new])| differ(old, new));
    known
}

impl States<'_> {
    /// The size of a change is its share of the most that anything pays of that prize.
    pub(super) fn income_changes(self, pairs: &[Pair]) -> Vec<Change> {
        let at = |level| {
            let player = PlayerChoice { level, ..PlayerChoice::default() };
            let (old, new) = rayon::join(
                || self.servers[0].earnings(player),
                || self.servers[1].earnings(player),
            );
            [old, new]
        };
        let (at_own_level, mut at_example_level) = (at(None), None);
        let most = Prize::ALL.map(|prize| {
            let all = at_own_level.iter().flat_map(|it| it.dungeons.iter().chain(&it.sources));
            all.filter_map(|earning| Some(earning.best(prize)?.0)).fold(1.0, f64::max)
        });
        let mut changes = Vec::new();
        for &pair in pairs {
            let sides = earnings_of(&at_own_level, pair);
            let Some(per) = sides.iter().flatten().map(|side| side.per).next() else { continue };
            let is_later_phase = |side: usize| {
                let source = pair[side].and_then(|file| self.servers[side].loot_source(file));
                source.is_some_and(|source| source.phase_of.is_some())
            };
            if (0..2).any(is_later_phase)
                || (pair.contains(&None) && self.is_built_in_content(pair))
            {
                continue;
            }
            for (prize, most) in Prize::ALL.into_iter().zip(most) {
                let is_known = sides.iter().flatten().all(|side| side.income.of(prize).is_some());
                let (sides, example_level) = match is_known {
                    true => (sides, None),
                    false => {
                        let earnings =
                            at_example_level.get_or_insert_with(|| at(Some(EXAMPLE_LEVEL)));
                        (earnings_of(earnings, pair), Some(EXAMPLE_LEVEL))
                    }
                };
                for (difficulty, [old, new]) in differences(sides, prize) {
                    let difficulty = difficulty.map(str::to_owned);
                    let subject =
                        Subject::Income(IncomeChange { prize, per, difficulty, example_level });
                    let size = (new - old).abs() / most;
                    changes.push(Change {
                        size,
                        ..Change::new(&self.site(pair), subject, [old, new])
                    });
                }
            }
        }
        changes
    }
}
