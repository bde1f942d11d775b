//! Monte Carlo runs that roll as the server does.

mod campaign;
mod dice;
mod kills;
mod statistics;

use rayon::prelude::*;

pub use campaign::CampaignResults;
pub use kills::KillTotals;
pub use statistics::{Distribution, Interval};

use super::{Quote, Scrapper, SpecialLoot};
use dice::{Dice, Threshold};

/// A number of runs and a seed.
///
/// Runs are cut into chunks of a fixed size, each with a generator of its own, and all sums are
/// integers. So a seed gives the same result on any number of threads, and memory does not grow
/// with the runs. The work goes to the current `rayon` pool.
///
/// Each method calls `progress` with the number of runs that were just finished.
///
/// ```
/// use em_items::engine::{Enchanter, Interval, Simulation};
///
/// let quote = Enchanter::default().quote(10, false)?;
/// let counts = Simulation::new(100_000, 1).attempts(&quote, |_| {});
/// let success = Interval::of_share(counts.success, 100_000);
/// assert!((success.estimate - 0.36).abs() < 0.01);
/// # Ok::<(), em_items::engine::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Simulation {
    runs: u64,
    seed: u64,
}

/// How often each outcome of an attempt came up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AttemptCounts {
    /// Upgrades without a fight.
    pub success: u64,
    /// Critical failures.
    pub critical: u64,
    /// Challenges.
    pub challenge: u64,
    /// Plain failures.
    pub failure: u64,
}

/// What a number of boss kills dropped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DropCounts {
    /// In the order of [`SpecialLoot::weights`].
    pub by_entry: Vec<u64>,
}

fn add_counts(sums: &mut [u64], others: &[u64]) {
    for (sum, other) in sums.iter_mut().zip(others) {
        *sum += other;
    }
}

impl Simulation {
    /// This many runs from this seed.
    pub fn new(runs: u64, seed: u64) -> Simulation {
        Simulation { runs, seed }
    }

    /// Calls `play` for each chunk with a tally, the chunk's dice and its number of runs.
    fn tally<T: Send + Sync + Clone>(
        &self,
        chunk_size: u64,
        empty: T,
        play: impl Fn(&mut T, &mut Dice, u64) + Sync,
        merge: impl Fn(&mut T, T) + Sync,
        progress: impl Fn(u64) + Sync,
    ) -> T {
        let play_chunk = |mut tally: T, chunk: u64| {
            let runs = chunk_size.min(self.runs - chunk * chunk_size);
            play(&mut tally, &mut Dice::new(self.seed, chunk), runs);
            progress(runs);
            tally
        };
        let merged = |mut first: T, second: T| {
            merge(&mut first, second);
            first
        };
        let chunks = (0..self.runs.div_ceil(chunk_size)).into_par_iter();
        chunks.fold(|| empty.clone(), play_chunk).reduce_with(merged).unwrap_or(empty)
    }

    /// One attempt a run, with one roll each.
    pub fn attempts(&self, quote: &Quote, progress: impl Fn(u64) + Sync) -> AttemptCounts {
        let thresholds = quote.roll.bounds(&quote.menu).map(Threshold::new);
        let play = |tally: &mut [u64; 3], dice: &mut Dice, runs: u64| {
            add_counts(tally, &dice.count_below(thresholds, runs));
        };
        let merge = |tally: &mut [u64; 3], other: [u64; 3]| add_counts(tally, &other);
        let [first, second, third] = self.tally(1 << 18, [0; 3], play, merge, progress);
        let bands = [first, second - first, third - second, self.runs - third];
        let [success, critical, challenge, failure] = quote.roll.by_outcome(bands);
        AttemptCounts { success, critical, challenge, failure }
    }

    /// One stack of `count` items a run. The result is the scrap for each stack.
    pub fn scrap(
        &self,
        scrapper: &Scrapper,
        count: u32,
        progress: impl Fn(u64) + Sync,
    ) -> Distribution {
        let threshold = Threshold::new(scrapper.chance());
        let play = |tally: &mut Distribution, dice: &mut Dice, runs: u64| {
            for _ in 0..runs {
                tally.record((0..count).map(|_| u64::from(dice.roll() < threshold)).sum());
            }
        };
        self.tally(1 << 12, Distribution::default(), play, Distribution::merge, progress)
    }

    /// One player's boss kill a run. A strong boss has a `healthMultiplier` above 1.
    pub fn drops(
        &self,
        loot: &SpecialLoot,
        strong_boss: bool,
        progress: impl Fn(u64) + Sync,
    ) -> DropCounts {
        let [first, second] = loot.rolls(strong_boss).map(Threshold::new);
        let shares = loot.shares();
        let last_possible = shares.iter().rposition(|&share| share > 0.0).unwrap_or(0);
        let (mut sum, mut bounds) = (0.0, Vec::new());
        for share in &shares[..last_possible] {
            sum += share;
            bounds.push(Threshold::new(sum));
        }
        let play = |tally: &mut Vec<u64>, dice: &mut Dice, runs: u64| {
            for _ in 0..runs {
                if dice.roll() < first || dice.roll() < second {
                    let pick = dice.roll();
                    tally[bounds.partition_point(|&bound| bound <= pick)] += 1;
                }
            }
        };
        let merge = |tally: &mut Vec<u64>, other: Vec<u64>| add_counts(tally, &other);
        DropCounts { by_entry: self.tally(1 << 16, vec![0; shares.len()], play, merge, progress) }
    }
}
