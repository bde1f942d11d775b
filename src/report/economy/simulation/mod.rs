//! Simulated results, each beside its exact value.

mod attempts;
mod campaign;

use serde::Serialize;

pub use attempts::attempts;
pub use campaign::campaign;

use super::table;
use crate::engine::{Distribution, DropCounts, Interval};
use crate::game::built_in::BOOK_PREFIX;
use crate::project::calculator::simulation::Runs;
use crate::project::calculator::systems::{Drops, Scrap};
use crate::report::Page;
use crate::report::numbers::{grouped, whole};
use crate::report::page::Bar;
use crate::report::table::Cell;

const ESTIMATE_COLUMNS: [(&str, &str); 4] =
    [("simulated", "Simulated"), ("low", "Low"), ("high", "High"), ("exact", "Exact")];

fn start_page(runs: Runs) -> Page {
    let mut page = Page::default();
    page.json(runs);
    page
}

fn finish_page(mut page: Page, runs: Runs) -> Page {
    let (runs, seed) = (whole(runs.count as f64), runs.seed);
    page.text(format!("{runs} runs with seed {seed}; --seed {seed} repeats them. Low and High bound a 95% interval."));
    page
}

/// An estimate with its 95% interval, and the exact value where there is one.
#[derive(Clone, Copy, Serialize)]
struct Estimate {
    estimate: f64,
    low: f64,
    high: f64,
    exact: Option<f64>,
}

impl Estimate {
    fn of_share(hits: u64, runs: Runs, exact: Option<f64>) -> Estimate {
        let Interval { estimate, low, high } = Interval::of_share(hits, runs.count);
        Estimate { estimate, low, high, exact }
    }

    /// The cells under [`ESTIMATE_COLUMNS`].
    fn cells(self, cell: impl Fn(f64) -> Cell) -> [Cell; 4] {
        let Estimate { estimate, low, high, exact } = self;
        [cell(estimate), cell(low), cell(high), exact.map(&cell).unwrap_or_default()]
    }

    fn row(self, name: &str, cell: impl Fn(f64) -> Cell) -> Vec<Cell> {
        std::iter::once(Cell::text(name)).chain(self.cells(cell)).collect()
    }
}

/// The mean of a result with its 95% interval and exact value, and its percentiles.
#[derive(Clone, Copy, Serialize)]
struct Statistics {
    mean: f64,
    low: f64,
    high: f64,
    exact: f64,
    p10: u64,
    p50: u64,
    p90: u64,
    p99: u64,
}

impl Statistics {
    fn of(values: &Distribution, exact: f64) -> Statistics {
        let Interval { estimate: mean, low, high } = values.mean();
        let [p10, p50, p90, p99] = [0.1, 0.5, 0.9, 0.99].map(|share| values.percentile(share));
        Statistics { mean, low, high, exact, p10, p50, p90, p99 }
    }

    fn mean_row(self, name: &str, decimals: usize) -> Vec<Cell> {
        let Statistics { mean: estimate, low, high, exact, .. } = self;
        Estimate { estimate, low, high, exact: Some(exact) }
            .row(name, |value| Cell::decimal(value, decimals))
    }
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
    if counted < values.count() {
        bins.push(Bin { from: rest, to: None, share: share(values.count() - counted) });
    }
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

fn measure_columns() -> impl Iterator<Item = (&'static str, &'static str)> {
    [("measure", "Measure")].into_iter().chain(ESTIMATE_COLUMNS)
}

pub fn scrap(runs: Runs, exact: &Scrap, yields: &Distribution) -> Page {
    #[derive(Serialize)]
    struct ScrapJson {
        file: &'static str,
        count: u32,
        scrap: Statistics,
        nothing: Estimate,
    }
    let Scrap { file, count, .. } = *exact;
    let scrap = Statistics::of(yields, exact.expected);
    let nothing = Estimate::of_share(yields.count_up_to(0), runs, Some(exact.nothing));
    let mut page = start_page(runs);
    page.json(ScrapJson { file, count, scrap, nothing });
    page.heading(format!("Scrapping a stack of {} into {file}", whole(count)));
    let rows = [scrap.mean_row("Scrap", 3), nothing.row("Nothing at all", Cell::percent)];
    page.table(table(measure_columns(), rows));
    page.heading("Scrap from one stack");
    page.bars(histogram(yields));
    finish_page(page, runs)
}

pub fn drops(runs: Runs, drops: &Drops, counts: &DropCounts) -> Page {
    #[derive(Serialize)]
    struct DropsJson<'a> {
        strong_boss: bool,
        any: Estimate,
        items: Vec<DropJson<'a>>,
    }
    #[derive(Serialize)]
    struct DropJson<'a> {
        item: &'a str,
        count: u64,
        chance: Estimate,
    }
    let strong_boss = drops.strong_boss;
    let exact = drops.loot.chance_per_kill(strong_boss);
    let any = Estimate::of_share(counts.by_entry.iter().sum(), runs, Some(exact));
    let (mut rows, mut items) = (vec![any.row("any special loot", Cell::percent)], Vec::new());
    for drop in &drops.items {
        let count = counts.by_entry[drop.index];
        let chance = Estimate::of_share(count, runs, Some(drop.per_kill));
        if drop.per_kill > 0.0 {
            rows.push(chance.row(drop.item.trim_start_matches(BOOK_PREFIX), Cell::percent));
        }
        items.push(DropJson { item: &drop.item, count, chance });
    }
    let mut page = start_page(runs);
    page.json(DropsJson { strong_boss, any, items });
    page.heading(format!(
        "Special loot for each kill of {}",
        super::systems::boss_kind(strong_boss)
    ));
    page.table(table([("item", "Item")].into_iter().chain(ESTIMATE_COLUMNS), rows));
    if any.estimate > 0.0 {
        page.text(format!(
            "That was one drop in {} kills. Books are shown without `enchanted_book_`.",
            grouped(1.0 / any.estimate, 1)
        ));
    }
    finish_page(page, runs)
}
