//! Simulates what the other calculators work out exactly. The work goes to the current `rayon` pool.

use super::odds::{Attempts, Odds};
use super::plan::PlannedUpgrade;
use super::systems::{Drops, Scrap};
use crate::engine::{AttemptCounts, CampaignResults, Distribution, DropCounts, Simulation};

/// More would take hours.
const MOST_ROLLS: f64 = 1e12;

/// How often to run, and from which seed.
#[derive(Clone, Copy, serde::Serialize)]
pub struct Runs {
    pub seed: u64,
    #[serde(rename = "runs")]
    pub count: u64,
}

/// Follows a simulation while it runs.
pub trait Progress: Sync {
    /// There will be this many runs in all, which take about this many rolls.
    fn start(&self, runs: u64, rolls: f64);
    /// This many more runs are finished.
    fn advance(&self, runs: u64);
}

impl Runs {
    /// Starts `batches` simulations of about `rolls` rolls a run, unless that is too much work.
    fn start(self, batches: usize, rolls: f64, progress: &dyn Progress) -> Result<(), String> {
        let runs = self.count.saturating_mul(batches as u64);
        if runs as f64 * rolls > MOST_ROLLS {
            return Err("that would take over a trillion rolls; ask for fewer --runs".into());
        }
        progress.start(runs, runs as f64 * rolls);
        Ok(())
    }

    fn simulation(self) -> Simulation {
        Simulation::new(self.count, self.seed)
    }

    /// For each roll of the odds, the counts of each row. A row that is refused has none.
    pub fn attempts(
        self,
        odds: &Odds,
        progress: &dyn Progress,
    ) -> Result<Vec<Vec<Option<AttemptCounts>>>, String> {
        self.start(odds.by_roll.iter().flat_map(Attempts::quoted).count(), 1.0, progress)?;
        let mut by_roll = Vec::new();
        for attempts in &odds.by_roll {
            let mut counts = Vec::new();
            for row in &attempts.rows {
                // Each weight gets rolls of its own, and the same ones whether alone or in a range.
                let simulation =
                    Simulation::new(self.count, self.seed ^ (u64::from(row.weight) << 32));
                let quote = row.quote.as_ref().ok();
                counts.push(
                    quote.map(|quote| simulation.attempts(quote, |runs| progress.advance(runs))),
                );
            }
            by_roll.push(counts);
        }
        Ok(by_roll)
    }

    /// The results of each of the upgrade's plans.
    pub fn campaign(
        self,
        upgrade: &PlannedUpgrade,
        budget: Option<f64>,
        progress: &dyn Progress,
    ) -> Result<Vec<CampaignResults>, String> {
        let (plans, budget) = (&upgrade.by_roll, budget.unwrap_or(f64::INFINITY));
        self.start(
            plans.len(),
            plans.iter().map(|plan| plan.attempts).fold(1.0, f64::max),
            progress,
        )?;
        let play = |plan| self.simulation().campaign(plan, budget, |runs| progress.advance(runs));
        Ok(plans.iter().map(play).collect())
    }

    /// The scrap from each stack.
    pub fn scrap(self, scrap: &Scrap, progress: &dyn Progress) -> Result<Distribution, String> {
        self.start(1, scrap.count.into(), progress)?;
        Ok(self.simulation().scrap(&scrap.scrapper, scrap.count, |runs| progress.advance(runs)))
    }

    pub fn drops(self, drops: &Drops, progress: &dyn Progress) -> Result<DropCounts, String> {
        self.start(1, 1.0, progress)?;
        Ok(self.simulation().drops(&drops.loot, drops.strong_boss, |runs| progress.advance(runs)))
    }
}
