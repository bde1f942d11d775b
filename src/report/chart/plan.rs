//! Survival and cost along a plan.

use plotters::prelude::*;

use super::{Area, Axis, BLUE, Drawn, Figure, ORANGE, Swatch, WEIGHT_TITLE, axes, captioned};
use crate::engine::{Plan, Roll};
use crate::project::calculator::plan::PlannedUpgrade;
use crate::report::economy::{plan::title, roll};
use crate::report::numbers::{percent, whole};

type Line = (Vec<(f64, f64)>, RGBColor);

/// A plan's survival and coins, by the weight that the item has reached.
fn lines(from: u32, plan: &Plan, colour: RGBColor) -> (Line, Line) {
    let start = f64::from(from);
    let (mut survival, mut coins) = (vec![(start, 1.0)], vec![(start, 0.0)]);
    for (step, totals) in plan.steps.iter().zip(plan.running_totals()) {
        let reached = f64::from(step.weight) + f64::from(step.levels);
        survival.push((reached, step.survival));
        coins.push((reached, totals.coins));
    }
    ((survival, colour), (coins, colour))
}

fn draw_panel(area: &Area<'_>, upgrade: &PlannedUpgrade, y: Axis, lines: &[Line]) -> Drawn {
    let start = f64::from(upgrade.from);
    let x = Axis {
        title: WEIGHT_TITLE,
        range: start..f64::from(upgrade.to()).max(start + 1.0),
        most_labels: (upgrade.to() - upgrade.from).clamp(1, 10) as usize + 1,
        label: Box::new(|x| if x.fract() == 0.0 { whole(x.abs()) } else { String::new() }),
    };
    let mut chart = axes(area, x, y)?;
    // The first line is the one that counts, so it lies on top.
    for (points, colour) in lines.iter().rev() {
        chart.draw_series(LineSeries::new(points.iter().copied(), colour.stroke_width(3)))?;
        let marked = points.iter().filter(|_| points.len() <= 40);
        chart.draw_series(marked.map(|&point| Circle::new(point, 4, colour.filled())))?;
    }
    Ok(())
}

/// The plans to draw, each with its name in the legend.
fn compared(upgrade: &PlannedUpgrade) -> Vec<(&'static str, &Plan)> {
    let named = |plan| (roll::releases(Plan::planner(plan).enchanter.roll), plan);
    match (&upgrade.by_roll[..], upgrade.by_menu(upgrade.newest())) {
        ([plan], Some(menu)) => vec![("As rolled", plan), ("By the menu's figures", menu)],
        ([plan], None) => vec![("As rolled", plan)],
        (both, _) => both.iter().map(named).collect(),
    }
}

pub fn plan(upgrade: &PlannedUpgrade) -> Result<String, String> {
    let plans: Vec<_> = compared(upgrade).into_iter().zip([BLUE, ORANGE]).collect();
    let entry = |&((name, plan), colour): &((&str, &Plan), RGBColor)| {
        let (survival, coins) = (percent(plan.survival), whole(plan.coins));
        (format!("{name}: {survival}, {coins} coins"), Swatch::Line(colour))
    };
    let newest = upgrade.newest();
    let win_rate = percent(newest.planner().challenge_win_rate);
    let figure = Figure {
        title: title(upgrade),
        subtitle: match upgrade.by_roll.len() {
            1 => format!(
                "Assumes that {win_rate} of challenges are won. Counting destroyed items, a finished one costs {} coins.",
                whole(newest.coins_per_finished_item)
            ),
            _ => format!("Assumes that {win_rate} of challenges are won."),
        },
        legend: plans.iter().map(entry).collect(),
        rows: 1,
        explains_old_roll: plans.len() > 1
            && upgrade.by_roll.iter().any(|plan| plan.planner().enchanter.roll == Roll::Old),
    };
    let (survival, coins): (Vec<Line>, Vec<Line>) =
        plans.iter().map(|&((_, plan), colour)| lines(upgrade.from, plan, colour)).unzip();
    let most_coins = plans.iter().map(|((_, plan), _)| plan.coins).fold(1.0, f64::max);
    figure.draw(|_, area| {
        let (left, right) = area.split_horizontally(50.percent_width());
        let left = captioned(&left, Some("Chance that the item gets this far"))?;
        draw_panel(&left, upgrade, Axis::shares("Survival", 1.02), &survival)?;
        let right = captioned(&right, Some("Coins paid so far, on average"))?;
        draw_panel(&right, upgrade, Axis::coins("Coins", 0.0..most_coins * 1.05), &coins)
    })
}
