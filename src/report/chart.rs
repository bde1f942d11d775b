//! SVG charts, fit for a server's wiki. They hold only our own words and numbers.

use plotters::coord::Shift;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;

use super::economy::simulation::bins;
use super::numbers::{compact, percent, whole};
use crate::engine::CampaignResults;
use crate::project::calculator::odds::Row;
use crate::project::calculator::upgrade::Planned;

/// Tells a chart of ours, which may be replaced, from any other SVG file.
pub const MARK: &str = "<!-- Drawn by em-items -->";
const SIZE: (u32, u32) = (960, 540);
const FONT: &str = "sans-serif";
// Okabe and Ito's colours, which colour-blind readers can tell apart.
const GREEN: RGBColor = RGBColor(0x00, 0x9E, 0x73);
const BLUE: RGBColor = RGBColor(0x00, 0x72, 0xB2);
const ORANGE: RGBColor = RGBColor(0xE6, 0x9F, 0x00);
const RED: RGBColor = RGBColor(0xD5, 0x5E, 0x00);
const GREY: RGBColor = RGBColor(0xC8, 0xC8, 0xC8);
const INK: RGBColor = RGBColor(0x44, 0x44, 0x44);

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Chart<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<RangedCoordf64, RangedCoordf64>>;
type Drawn<T = ()> = Result<T, DrawingAreaErrorKind<std::io::Error>>;

/// The background, title and legend, around what `draw` puts below them.
fn figure(
    title: &str,
    subtitle: &str,
    legend: &[(&str, RGBColor)],
    draw: impl FnOnce(&Area<'_>) -> Drawn,
) -> Result<String, String> {
    let mut svg = String::new();
    let frame = |svg: &mut String| -> Drawn {
        let root = SVGBackend::with_string(svg, SIZE).into_drawing_area();
        root.fill(&WHITE)?;
        root.draw(&Text::new(title, (24, 18), (FONT, 28)))?;
        root.draw(&Text::new(subtitle, (24, 52), (FONT, 18).into_font().color(&INK)))?;
        let mut x = 24;
        for (name, colour) in legend {
            root.draw(&Rectangle::new([(x, 82), (x + 14, 96)], colour.filled()))?;
            root.draw(&Text::new(*name, (x + 20, 83), (FONT, 17)))?;
            x += 48 + 8 * name.len() as i32;
        }
        draw(&root.margin(108, 8, 12, 28))?;
        root.present()
    };
    frame(&mut svg).map_err(|error| format!("cannot draw the chart: {error}"))?;
    Ok(format!("{MARK}\n{svg}"))
}

struct Axis {
    title: &'static str,
    range: std::ops::Range<f64>,
    label: fn(&f64) -> String,
}

fn weights(range: std::ops::Range<f64>) -> Axis {
    Axis {
        title: "Weight (sum of enchantment levels)",
        range,
        label: |x| if x.fract() == 0.0 { whole(x.abs()) } else { String::new() },
    }
}

fn shares(title: &'static str, top: f64) -> Axis {
    Axis { title, range: 0.0..top, label: |y| percent(*y) }
}

fn axes<'a, 'b>(area: &'a Area<'b>, x: Axis, y: Axis) -> Drawn<Chart<'a, 'b>> {
    let mut chart = ChartBuilder::on(area)
        .margin(6)
        .x_label_area_size(52)
        .y_label_area_size(76)
        .build_cartesian_2d(x.range, y.range)?;
    (chart
        .configure_mesh()
        .disable_x_mesh()
        .max_light_lines(0)
        .bold_line_style(GREY.mix(0.5))
        .axis_style(INK))
    .x_desc(x.title)
    .y_desc(y.title)
    .x_labels(12)
    .x_label_formatter(&x.label)
    .y_label_formatter(&y.label)
    .label_style((FONT, 16).into_font().color(&INK))
    .axis_desc_style((FONT, 17))
    .draw()?;
    Ok(chart)
}

pub fn odds(rows: &[Row], ticket: bool) -> Result<String, String> {
    let quotes: Vec<_> = rows
        .iter()
        .filter_map(|(weight, quote)| Some((f64::from(*weight), quote.as_ref().ok()?)))
        .collect();
    let (first, last) = quotes.first().zip(quotes.last()).ok_or("there are no odds to draw")?;
    let title = format!(
        "Odds of one enchantment attempt, {}",
        if ticket { "with a lucky ticket" } else { "without a ticket" }
    );
    let mut subtitle = format!("Price in coins: {} at weight {}", whole(first.1.price), first.0);
    subtitle.extend(
        (quotes.len() > 1).then(|| format!(", {} at weight {}", whole(last.1.price), last.0)),
    );
    let legend =
        [("Success", GREEN), ("Challenge", BLUE), ("Failure", GREY), ("Item destroyed", RED)];
    let half_width = if quotes.len() > 60 { 0.5 } else { 0.42 };
    figure(&title, &subtitle, &legend, |area| {
        let margin = if quotes.len() < 3 { 1.5 } else { 0.6 };
        let mut chart =
            axes(area, weights(first.0 - margin..last.0 + margin), shares("Chance", 1.0))?;
        for (weight, quote) in &quotes {
            let [success, critical, challenge, failure] = quote.rolled_chances();
            let mut top = 0.0;
            chart.draw_series(
                [success, challenge, failure, critical]
                    .into_iter()
                    .zip(legend)
                    .filter(|(chance, _)| *chance > 0.0)
                    .map(|(chance, (_, colour))| {
                        top += chance;
                        Rectangle::new(
                            [(weight - half_width, top - chance), (weight + half_width, top)],
                            colour.filled(),
                        )
                    }),
            )?;
        }
        Ok(())
    })
}

pub fn plan(planned: &Planned) -> Result<String, String> {
    let plan = &planned.plan;
    let start = f64::from(planned.from);
    let (mut survival, mut coins, mut spent) = (vec![(start, 1.0)], vec![(start, 0.0)], 0.0);
    for step in &plan.steps {
        let reached = f64::from(step.weight) + f64::from(step.levels);
        spent += step.coins;
        survival.push((reached, step.survival));
        coins.push((reached, spent));
    }
    let subtitle = format!(
        "{} of items survive. A finished one costs {} coins. {} of challenges are won.",
        percent(plan.survival),
        whole(plan.coins_per_finished_item),
        percent(plan.planner().challenge_win_rate),
    );
    let legend =
        [("Chance that the item gets this far", GREEN), ("Coins spent so far, on average", ORANGE)];
    figure(&planned.title(), &subtitle, &legend, |area| {
        let (left, right) = area.split_horizontally((50).percent_width());
        let coin_axis =
            Axis { title: "Coins", range: 0.0..(spent * 1.05).max(1.0), label: |y| compact(*y) };
        for (area, y, points, colour) in [
            (&left, shares("Survival", 1.02), &survival, GREEN),
            (&right, coin_axis, &coins, ORANGE),
        ] {
            let mut chart =
                axes(area, weights(start..f64::from(planned.to()).max(start + 1.0)), y)?;
            chart.draw_series(LineSeries::new(points.iter().copied(), colour.stroke_width(3)))?;
            chart.draw_series(
                points
                    .iter()
                    .filter(|_| points.len() <= 40)
                    .map(|&point| Circle::new(point, 4, colour.filled())),
            )?;
        }
        Ok(())
    })
}

pub fn campaign(
    planned: &Planned,
    results: &CampaignResults,
    budget: Option<f64>,
) -> Result<String, String> {
    let bins = bins(&results.coins, 60);
    let bars: Vec<(f64, f64, f64)> = bins
        .iter()
        .filter_map(|bin| Some((bin.from as f64, bin.to? as f64 + 1.0, bin.share)))
        .collect();
    let (first, last) = bars.first().zip(bars.last()).ok_or("there are no runs to draw")?;
    let top = bars.iter().map(|bar| bar.2).fold(0.0, f64::max) * 1.1;
    let [median, ninth] = [0.5, 0.9].map(|fraction| results.coins.percentile(fraction) as f64);
    let mut marks = vec![
        (format!("Half pay up to {}", whole(median)), median, ORANGE),
        (format!("9 in 10 pay up to {}", whole(ninth)), ninth, RED),
    ];
    marks.extend(
        budget
            .filter(|budget| (first.0..=last.1).contains(budget))
            .map(|budget| (format!("Budget {}", whole(budget)), budget, INK)),
    );
    let legend: Vec<(&str, RGBColor)> =
        marks.iter().map(|(name, _, colour)| (name.as_str(), *colour)).collect();
    let runs = results.coins.count() as f64;
    let subtitle = format!(
        "{} simulated items, of which {} survived. The dearest 1% may be off the scale.",
        whole(runs),
        percent(results.finished as f64 / runs)
    );
    figure(&planned.title(), &subtitle, &legend, |area| {
        let x = Axis {
            title: "Coins paid until the item is finished or destroyed",
            range: first.0..last.1,
            label: |x| compact(*x),
        };
        let mut chart = axes(area, x, shares("Share of items", top))?;
        chart.draw_series(bars.iter().map(|&(from, to, share)| {
            Rectangle::new([(from, 0.0), (to - (to - from) * 0.08, share)], BLUE.filled())
        }))?;
        chart.draw_series(marks.iter().map(|&(_, x, colour)| {
            PathElement::new([(x, 0.0), (x, top)], colour.stroke_width(3))
        }))?;
        Ok(())
    })
}
