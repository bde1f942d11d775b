//! Simulated whole upgrades.

use serde::Serialize;

use super::{
    Estimate, Runs, Statistics, finish_page, histogram, measure_columns, start_page, table,
};
use crate::engine::{CampaignResults, Plan, Tickets};
use crate::project::calculator::plan::PlannedUpgrade;
use crate::report::Page;
use crate::report::economy::plan::{self, PlanFigures};
use crate::report::economy::roll;
use crate::report::numbers::{percent, whole};
use crate::report::table::{Cell, Table};

/// The simulated items of one plan.
#[derive(Serialize)]
struct Campaign<'a> {
    survival: Estimate,
    coins: Statistics,
    attempts: Statistics,
    tickets: Statistics,
    #[serde(flatten)]
    budget: Option<Budget>,
    #[serde(skip_serializing_if = "Option::is_none")]
    menu: Option<PlanFigures>,
    #[serde(skip)]
    plan: &'a Plan,
    #[serde(skip)]
    results: &'a CampaignResults,
}

#[derive(Serialize)]
struct Budget {
    budget: f64,
    within_budget: Estimate,
}

impl Campaign<'_> {
    /// What is counted for each item, with its title and the decimals to show.
    fn measures(&self) -> Vec<(&'static str, Statistics, usize)> {
        let mut measures = vec![("Coins", self.coins, 0), ("Attempts", self.attempts, 2)];
        if self.plan.planner().tickets != Tickets::Never {
            measures.push(("Tickets", self.tickets, 2));
        }
        measures
    }

    fn estimates(&self) -> Vec<Vec<Cell>> {
        let mut rows = vec![self.survival.row("Survival", Cell::percent)];
        for (title, statistics, decimals) in self.measures() {
            rows.push(statistics.mean_row(title, decimals));
        }
        if let Some(budget) = &self.budget {
            rows.push(budget.within_budget.row("Within budget", Cell::percent));
        }
        rows
    }

    fn percentiles(&self) -> Table {
        let mut table = Table::new(["Runs stay within", "10%", "50%", "90%", "99%"]);
        for (title, Statistics { p10, p50, p90, p99, .. }, _) in self.measures() {
            let cells = [p10, p50, p90, p99].map(|value| Cell::whole(value as f64));
            table.row(std::iter::once(Cell::text(title)).chain(cells));
        }
        table
    }

    fn describe(&self, page: &mut Page, upgrade: &PlannedUpgrade) {
        page.table(table(measure_columns(), self.estimates()));
        if let Some(Budget { budget, within_budget }) = self.budget {
            let (share, budget) = (percent(within_budget.estimate), whole(budget));
            page.text(match upgrade.has_prices {
                true => format!("{share} of items are finished for at most {budget} coins, counting the item, books and tickets."),
                false => format!("{share} of items are finished for at most {budget} coins."),
            });
        }
        page.table(self.percentiles());
        page.heading("Coins paid until the item is finished or destroyed");
        page.bars(histogram(&self.results.coins));
        plan::say_menu(page, upgrade, self.plan);
        page.text(plan::assumption(upgrade, self.plan));
    }
}

/// The page for simulated upgrades. `results` has one entry for each of the plans.
pub fn campaign(
    runs: Runs,
    upgrade: &PlannedUpgrade,
    results: &[CampaignResults],
    budget: Option<f64>,
) -> Page {
    let mut campaigns = Vec::new();
    for (plan, results) in upgrade.by_roll.iter().zip(results) {
        let within_budget = Estimate::of_share(results.finished_within_budget, runs, None);
        campaigns.push(Campaign {
            survival: Estimate::of_share(results.finished, runs, Some(plan.survival)),
            coins: Statistics::of(&results.coins, plan.coins),
            attempts: Statistics::of(&results.attempts, plan.attempts),
            tickets: Statistics::of(&results.tickets, plan.tickets),
            budget: budget.map(|budget| Budget { budget, within_budget }),
            menu: upgrade.by_menu(plan).map(PlanFigures::of),
            plan,
            results,
        });
    }
    let parts = Vec::from_iter(
        campaigns.iter().map(|campaign| (campaign.plan.planner().enchanter.roll, campaign)),
    );
    let mut page = start_page(runs);
    roll::add_json(&mut page, &parts, |campaign| *campaign);
    page.csv(roll::csv(measure_columns().map(|(name, _)| name), &parts, |campaign| {
        campaign.estimates()
    }));
    plan::introduce(&mut page, upgrade);
    roll::sections(&mut page, &parts, |page, campaign| campaign.describe(page, upgrade));
    finish_page(page, runs)
}
