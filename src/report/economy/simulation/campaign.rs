//! Simulated whole upgrades.

use serde_json::{Value, json};

use super::{Estimate, PERCENTILES, Runs, histogram, measure_columns, spread_json, table};
use crate::engine::{CampaignResults, Distribution, Interval, Plan, Tickets};
use crate::project::calculator::upgrade::Planned;
use crate::report::Page;
use crate::report::economy::{plan, roll};
use crate::report::numbers::{percent, whole};
use crate::report::table::{Cell, Table};

/// The simulated items of one plan.
struct Campaign<'a> {
    planned: &'a Planned,
    plan: &'a Plan,
    results: &'a CampaignResults,
    runs: Runs,
    budget: Option<f64>,
}

/// What is counted for each item.
struct Measure<'a> {
    key: &'static str,
    title: &'static str,
    values: &'a Distribution,
    exact: f64,
    decimals: usize,
}

impl Campaign<'_> {
    fn measures(&self) -> [Measure<'_>; 3] {
        let Campaign { plan, results, .. } = self;
        [
            ("coins", "Coins", &results.coins, plan.coins, 0),
            ("attempts", "Attempts", &results.attempts, plan.attempts, 2),
            ("tickets", "Tickets", &results.tickets, plan.tickets, 2),
        ]
        .map(|(key, title, values, exact, decimals)| Measure {
            key,
            title,
            values,
            exact,
            decimals,
        })
    }

    fn shown_measures(&self) -> impl Iterator<Item = Measure<'_>> {
        let [coins, attempts, tickets] = self.measures();
        [coins, attempts]
            .into_iter()
            .chain((self.plan.planner().tickets != Tickets::Never).then_some(tickets))
    }

    fn survival(&self) -> Estimate {
        Estimate(
            Interval::of_share(self.results.finished, self.runs.count),
            Some(self.plan.survival),
        )
    }

    fn within_budget(&self) -> Estimate {
        Estimate(Interval::of_share(self.results.finished_within_budget, self.runs.count), None)
    }

    fn to_json(&self) -> Value {
        let mut fields = json!({"survival": self.survival().to_json()});
        for Measure { key, values, exact, .. } in self.measures() {
            fields[key] = spread_json(values, exact);
        }
        if let Some(budget) = self.budget {
            fields["budget"] = json!(budget);
            fields["within_budget"] = self.within_budget().to_json();
        }
        plan::add_menu_json(&mut fields, self.planned, self.plan);
        fields
    }

    fn estimates(&self) -> Vec<Vec<Cell>> {
        let mut rows = vec![self.survival().row("Survival", Cell::percent)];
        for Measure { title, values, exact, decimals, .. } in self.shown_measures() {
            rows.push(
                Estimate(values.mean(), Some(exact))
                    .row(title, |value| Cell::decimal(value, decimals)),
            );
        }
        rows.extend(self.budget.map(|_| self.within_budget().row("Within budget", Cell::percent)));
        rows
    }

    fn spread(&self) -> Table {
        let row = |Measure { title, values, .. }| {
            let percentiles =
                PERCENTILES.map(|(_, fraction)| Cell::whole(values.percentile(fraction) as f64));
            std::iter::once(Cell::text(title)).chain(percentiles).collect()
        };
        let columns = [
            ("measure", "Runs stay within"),
            ("p10", "10%"),
            ("p50", "50%"),
            ("p90", "90%"),
            ("p99", "99%"),
        ];
        table(columns, self.shown_measures().map(row).collect())
    }

    fn describe(&self, page: &mut Page) {
        page.table(table(measure_columns(), self.estimates()));
        if let Some(budget) = self.budget.map(whole) {
            let share = percent(self.within_budget().0.estimate);
            page.text(match self.planned.has_prices {
                true => format!("{share} of items are finished for at most {budget} coins, counting the item, books and tickets."),
                false => format!("{share} of items are finished for at most {budget} coins."),
            });
        }
        page.table(self.spread());
        page.heading("Coins paid until the item is finished or destroyed");
        page.bars(histogram(&self.results.coins));
        plan::say_menu(page, self.planned, self.plan);
        page.text(plan::assumption(self.planned, self.plan));
    }
}

/// `results` has one entry for each of the plans.
pub fn campaign(
    runs: Runs,
    planned: &Planned,
    results: &[CampaignResults],
    budget: Option<f64>,
) -> Page {
    let part = |(plan, results)| {
        (Plan::planner(plan).enchanter.roll, Campaign { planned, plan, results, runs, budget })
    };
    let parts: Vec<_> = planned.by_roll.iter().zip(results).map(part).collect();
    let mut page = runs.start();
    roll::add_json(&mut page, &parts, Campaign::to_json);
    page.csv(roll::csv(measure_columns().map(|(name, _)| name), &parts, Campaign::estimates));
    plan::introduce(&mut page, planned);
    roll::sections(&mut page, &parts, |page, campaign| campaign.describe(page));
    runs.finish(page)
}
