//! What simulated upgrades cost, as a histogram.

use std::ops::Range;

use plotters::prelude::*;

use super::{Area, Axis, BLUE, Drawn, Figure, INK, ORANGE, RED, Swatch, axes, captioned};
use crate::engine::{CampaignResults, Roll};
use crate::project::calculator::plan::PlannedUpgrade;
use crate::report::economy::simulation::bins;
use crate::report::economy::{plan::title, roll};
use crate::report::numbers::{percent, whole};

/// A stretch of coins, with the share of the items that cost so much.
type Bar = (Range<f64>, f64);

fn bars(results: &CampaignResults) -> Vec<Bar> {
    let closed = bins(&results.coins, 60)
        .into_iter()
        .filter_map(|bin| Some((bin.from as f64..bin.to? as f64 + 1.0, bin.share)));
    closed.collect()
}

fn percentiles(results: &CampaignResults) -> [f64; 2] {
    [0.5, 0.9].map(|fraction| results.coins.percentile(fraction) as f64)
}

fn caption(results: &CampaignResults) -> String {
    let survived = percent(results.finished as f64 / results.coins.count() as f64);
    let [median, ninth] = percentiles(results).map(whole);
    format!("{survived} survived. Half paid up to {median}, and 9 in 10 up to {ninth}.")
}

fn draw_panel(
    area: &Area<'_>,
    results: &CampaignResults,
    coins: Range<f64>,
    budget: Option<f64>,
) -> Drawn {
    let bars = bars(results);
    let top = (bars.iter().map(|(_, share)| *share).fold(0.0, f64::max) * 1.1).min(1.0);
    let x = Axis::coins("Coins paid until the item is finished or destroyed", coins);
    let mut chart = axes(area, x, Axis::shares("Share of items", top))?;
    chart.draw_series(bars.iter().map(|(Range { start, end }, share)| {
        Rectangle::new([(*start, 0.0), (end - (end - start) * 0.08, *share)], BLUE.filled())
    }))?;
    let marks = percentiles(results).into_iter().zip([ORANGE, RED]).chain(budget.zip(Some(INK)));
    chart.draw_series(
        marks.map(|(x, colour)| PathElement::new([(x, 0.0), (x, top)], colour.stroke_width(3))),
    )?;
    Ok(())
}

/// `results` has one entry for each of the plans.
pub fn campaign(
    upgrade: &PlannedUpgrade,
    results: &[CampaignResults],
    budget: Option<f64>,
) -> Result<String, String> {
    let stretches = results.iter().flat_map(bars).map(|(stretch, _)| stretch);
    let coins = stretches
        .reduce(|a, b| a.start.min(b.start)..a.end.max(b.end))
        .ok_or("there are no runs to draw")?;
    // With market prices the budget covers more than the coins on this axis.
    let budget = budget.filter(|budget| !upgrade.has_prices && coins.contains(budget));
    let mut legend = vec![
        ("Half of the items".to_owned(), Swatch::Line(ORANGE)),
        ("9 in 10".to_owned(), Swatch::Line(RED)),
    ];
    legend.extend(budget.map(|budget| (format!("Budget {}", whole(budget)), Swatch::Line(INK))));
    let runs = whole(results[0].coins.count() as f64);
    let win_rate = percent(upgrade.newest().planner().challenge_win_rate);
    let figure = Figure {
        title: title(upgrade),
        subtitle: format!(
            "Simulated items: {runs}. Challenges won: {win_rate}. The dearest 1% may be off the scale."
        ),
        legend,
        rows: results.len(),
        explains_old_roll: upgrade
            .by_roll
            .iter()
            .any(|plan| plan.planner().enchanter.roll == Roll::Old),
    };
    figure.draw(|index, area| {
        let releases = roll::releases(upgrade.by_roll[index].planner().enchanter.roll);
        let area = captioned(area, (results.len() > 1).then_some(releases))?;
        let area = captioned(&area, Some(&caption(&results[index])))?;
        draw_panel(&area, &results[index], coins.clone(), budget)
    })
}
