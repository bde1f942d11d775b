//! Simulated results, each beside its exact value.

use serde_json::{Map, Value, json};

use super::odds::say_refusals;
use crate::engine::{
    AttemptCounts, CampaignResults, Distribution, DropCounts, Interval, Quote, Scrapper, Tickets,
};
use crate::project::calculator::systems::{Drops, LootEntry};
use crate::project::calculator::upgrade::Planned;
use crate::project::calculator::{Refused, Subject};
use crate::report::Page;
use crate::report::numbers::{grouped, percent, whole};
use crate::report::page::Bar;
use crate::report::table::{Cell, Table};

const OUTCOMES: [&str; 4] = ["success", "critical", "challenge", "failure"];
const PERCENTILES: [(&str, f64); 4] = [("p10", 0.1), ("p50", 0.5), ("p90", 0.9), ("p99", 0.99)];
const ESTIMATE_COLUMNS: [(&str, &str); 4] =
    [("simulated", "Simulated"), ("low", "Low"), ("high", "High"), ("exact", "Exact")];

#[derive(Clone, Copy)]
pub struct Runs {
    pub count: u64,
    pub seed: u64,
}

impl Runs {
    fn start(self) -> Page {
        let mut page = Page::default();
        page.json(json!({"seed": self.seed, "runs": self.count}));
        page
    }

    fn finish(self, mut page: Page) -> Page {
        let (runs, seed) = (whole(self.count as f64), self.seed);
        page.text(format!("{runs} runs with seed {seed}; --seed {seed} repeats them. Low and High bound a 95% interval."));
        page
    }
}

/// An estimate, with the exact value where there is one.
struct Estimate(Interval, Option<f64>);

impl Estimate {
    fn cells(&self, cell: impl Fn(f64) -> Cell) -> impl Iterator<Item = Cell> {
        [self.0.estimate, self.0.low, self.0.high].into_iter().chain(self.1).map(cell)
    }

    fn to_json(&self) -> Value {
        json!({"estimate": self.0.estimate, "low": self.0.low, "high": self.0.high, "exact": self.1})
    }

    fn add_to(&self, table: &mut Table, name: &str, cell: impl Fn(f64) -> Cell) {
        table.row(std::iter::once(Cell::text(name)).chain(self.cells(cell)));
    }
}

fn spread_json(values: &Distribution, exact: f64) -> Value {
    let mean = values.mean();
    let mut fields =
        json!({"mean": mean.estimate, "low": mean.low, "high": mean.high, "exact": exact});
    PERCENTILES
        .iter()
        .for_each(|&(name, fraction)| fields[name] = values.percentile(fraction).into());
    fields
}

/// One stretch of a histogram. The last may be open.
pub struct Bin {
    pub from: u64,
    pub to: Option<u64>,
    pub share: f64,
}

/// About this many bins of a round width, up to the 99th percentile, and one for the rest.
pub fn bins(values: &Distribution, wanted: u64) -> Vec<Bin> {
    let (lowest, highest) = (values.percentile(0.0), values.percentile(0.99));
    let round_widths = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    let width = round_widths
        .into_iter()
        .find(|width| (highest - lowest) / width < wanted)
        .unwrap_or(u64::MAX);
    let share = |count: u64| count as f64 / values.count().max(1) as f64;
    let (mut bins, mut counted) = (Vec::new(), 0);
    for from in (lowest / width..=highest / width).map(|index| index * width) {
        let to = from.saturating_add(width - 1);
        let so_far = values.count_up_to(to);
        bins.push(Bin { from, to: Some(to), share: share(so_far - counted) });
        counted = so_far;
    }
    let rest = (highest / width + 1).saturating_mul(width);
    bins.extend((counted < values.count()).then(|| Bin {
        from: rest,
        to: None,
        share: share(values.count() - counted),
    }));
    bins
}

fn histogram(values: &Distribution) -> Vec<Bar> {
    let bar = |Bin { from, to, share }| {
        let label = match to {
            Some(to) if to == from => whole(from as f64),
            Some(to) => format!("{} to {}", whole(from as f64), whole(to as f64)),
            None => format!("{} or more", whole(from as f64)),
        };
        Bar { label, share }
    };
    bins(values, 16).into_iter().map(bar).collect()
}

/// A weight with its quote and its counts, or with the reason for which there is no quote.
pub type Rolled = (u32, Result<(Quote, AttemptCounts), Refused>);

pub fn attempts(runs: Runs, rows: &[Rolled], ticket: bool, subject: Option<&Subject>) -> Page {
    let mut page = runs.start();
    subject.inspect(|subject| subject.describe(&mut page));
    let mut table = Table::named(
        [("weight", "Weight"), ("outcome", "Outcome"), ("count", "Count")]
            .into_iter()
            .chain(ESTIMATE_COLUMNS),
    );
    let by_outcome = |values: [Value; 4]| {
        OUTCOMES.map(str::to_owned).into_iter().zip(values).collect::<Map<_, _>>()
    };
    let (mut totals, mut json_rows) = ([0; 4], Vec::new());
    for (weight, rolled) in rows {
        let Ok((quote, counts)) = rolled else {
            json_rows.push(
                json!({"weight": weight, "ticket": ticket, "refused": rolled.as_ref().err().map(ToString::to_string)}),
            );
            continue;
        };
        let (counts, exact) = (
            [counts.success, counts.critical, counts.challenge, counts.failure],
            quote.rolled_chances(),
        );
        let estimates: [Estimate; 4] = std::array::from_fn(|at| {
            Estimate(Interval::of_share(counts[at], runs.count), Some(exact[at]))
        });
        for (at, estimate) in estimates.iter().enumerate() {
            let start =
                [Cell::whole(*weight), Cell::text(OUTCOMES[at]), Cell::whole(counts[at] as f64)];
            table.row(start.into_iter().chain(estimate.cells(Cell::percent)));
            totals[at] += counts[at];
        }
        let chances = by_outcome(estimates.map(|estimate| estimate.to_json()));
        json_rows.push(json!({"weight": weight, "ticket": ticket, "counts": by_outcome(counts.map(Value::from)), "chances": chances}));
    }
    let is_empty = table.is_empty();
    page.json(json!({"runs": totals.iter().sum::<u64>(), "counts": by_outcome(totals.map(Value::from)), "rows": json_rows}));
    if !is_empty {
        page.heading(if ticket {
            "Single attempts, with a lucky ticket"
        } else {
            "Single attempts, without a ticket"
        });
    }
    page.table(table);
    say_refusals(&mut page, rows);
    if is_empty { page } else { runs.finish(page) }
}

pub fn campaign(
    runs: Runs,
    planned: &Planned,
    results: &CampaignResults,
    budget: Option<f64>,
) -> Page {
    let plan = &planned.plan;
    let mut page = runs.start();
    let mut table = Table::named([("measure", "Measure")].into_iter().chain(ESTIMATE_COLUMNS));
    let survival = Estimate(Interval::of_share(results.finished, runs.count), Some(plan.survival));
    survival.add_to(&mut table, "Survival", Cell::percent);
    page.json(json!({"survival": survival.to_json()}));
    let mut spread = Table::named([
        ("measure", "Runs stay within"),
        ("p10", "10%"),
        ("p50", "50%"),
        ("p90", "90%"),
        ("p99", "99%"),
    ]);
    let measures = [
        ("coins", "Coins", &results.coins, plan.coins, 0, true),
        ("attempts", "Attempts", &results.attempts, plan.attempts, 2, true),
        (
            "tickets",
            "Tickets",
            &results.tickets,
            plan.tickets,
            2,
            plan.planner().tickets != Tickets::Never,
        ),
    ];
    for (key, name, values, exact, decimals, is_shown) in measures {
        page.json(json!({key: spread_json(values, exact)}));
        if is_shown {
            Estimate(values.mean(), Some(exact))
                .add_to(&mut table, name, |value| Cell::decimal(value, decimals));
            let percentiles =
                PERCENTILES.map(|(_, fraction)| Cell::whole(values.percentile(fraction) as f64));
            spread.row(std::iter::once(Cell::text(name)).chain(percentiles));
        }
    }
    let within = budget.map(|budget| {
        (budget, Estimate(Interval::of_share(results.finished_within_budget, runs.count), None))
    });
    if let Some((budget, estimate)) = &within {
        estimate.add_to(&mut table, "Within budget", Cell::percent);
        page.json(json!({"budget": budget, "within_budget": estimate.to_json()}));
    }
    planned.introduce(&mut page);
    page.table(table);
    if let Some((budget, estimate)) = &within {
        let priced = if planned.has_prices { ", counting the item, books and tickets" } else { "" };
        page.text(format!(
            "{} of items are finished for at most {} coins{priced}.",
            percent(estimate.0.estimate),
            whole(*budget)
        ));
    }
    page.table(spread);
    page.heading("Coins paid until the item is finished or destroyed");
    page.bars(histogram(&results.coins));
    page.text(planned.assumption());
    runs.finish(page)
}

pub fn scrap(
    runs: Runs,
    scrapper: &Scrapper,
    count: u32,
    file: &str,
    yields: &Distribution,
) -> Page {
    let mut page = runs.start();
    let nothing = Estimate(
        Interval::of_share(yields.count_up_to(0), runs.count),
        Some(scrapper.chance_of_nothing(count)),
    );
    let mut table = Table::named([("measure", "Measure")].into_iter().chain(ESTIMATE_COLUMNS));
    Estimate(yields.mean(), Some(scrapper.expected_scrap(count))).add_to(
        &mut table,
        "Scrap",
        |value| Cell::decimal(value, 3),
    );
    nothing.add_to(&mut table, "Nothing at all", Cell::percent);
    page.json(json!({"file": file, "count": count, "scrap": spread_json(yields, scrapper.expected_scrap(count)), "nothing": nothing.to_json()}));
    page.heading(format!("Scrapping a stack of {} into {file}", whole(count)));
    page.table(table);
    page.heading("Scrap from one stack");
    page.bars(histogram(yields));
    runs.finish(page)
}

pub fn drops(runs: Runs, drops: &Drops<'_>, counts: &DropCounts) -> Page {
    let mut page = runs.start();
    let strong_boss = drops.strong_boss;
    let estimate = |count, exact| Estimate(Interval::of_share(count, runs.count), Some(exact));
    let any = estimate(counts.by_entry.iter().sum(), drops.loot.chance_per_kill(strong_boss));
    let mut table = Table::named([("item", "Item")].into_iter().chain(ESTIMATE_COLUMNS));
    any.add_to(&mut table, "any special loot", Cell::percent);
    let mut items = Vec::new();
    for &LootEntry { index, item, per_kill, .. } in &drops.entries {
        let count = counts.by_entry[index];
        let chance = estimate(count, per_kill);
        if per_kill > 0.0 {
            chance.add_to(&mut table, item.trim_start_matches(Drops::BOOK_PREFIX), Cell::percent);
        }
        items.push(json!({"item": item, "count": count, "chance": chance.to_json()}));
    }
    page.json(json!({"strong_boss": strong_boss, "any": any.to_json(), "items": items}));
    page.heading(format!(
        "Special loot for each kill of {}",
        super::systems::boss_kind(strong_boss)
    ));
    page.table(table);
    if any.0.estimate > 0.0 {
        page.text(format!(
            "That was one drop in {} kills. Books are shown without `enchanted_book_`.",
            grouped(1.0 / any.0.estimate, 1)
        ));
    }
    runs.finish(page)
}
