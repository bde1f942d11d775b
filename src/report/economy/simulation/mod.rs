//! Simulated results, each beside its exact value.

mod attempts;
mod campaign;

use serde_json::{Value, json};

pub use attempts::attempts;
pub use campaign::campaign;

use crate::engine::{Distribution, DropCounts, Interval, Scrapper};
use crate::project::calculator::systems::{Drops, LootEntry};
use crate::report::Page;
use crate::report::numbers::{grouped, whole};
use crate::report::page::Bar;
use crate::report::table::{Cell, Table};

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

    fn row(&self, name: &str, cell: impl Fn(f64) -> Cell) -> Vec<Cell> {
        std::iter::once(Cell::text(name)).chain(self.cells(cell)).collect()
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

fn table(
    columns: impl IntoIterator<Item = (&'static str, &'static str)>,
    rows: Vec<Vec<Cell>>,
) -> Table {
    let mut table = Table::named(columns);
    rows.into_iter().for_each(|row| table.row(row));
    table
}

fn measure_columns() -> impl Iterator<Item = (&'static str, &'static str)> {
    [("measure", "Measure")].into_iter().chain(ESTIMATE_COLUMNS)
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
    let mut table = Table::named(measure_columns());
    let mean = Estimate(yields.mean(), Some(scrapper.expected_scrap(count)));
    table.row(mean.row("Scrap", |value| Cell::decimal(value, 3)));
    table.row(nothing.row("Nothing at all", Cell::percent));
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
    table.row(any.row("any special loot", Cell::percent));
    let mut items = Vec::new();
    for &LootEntry { index, item, per_kill, .. } in &drops.entries {
        let count = counts.by_entry[index];
        let chance = estimate(count, per_kill);
        if per_kill > 0.0 {
            table.row(chance.row(item.trim_start_matches(Drops::BOOK_PREFIX), Cell::percent));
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
