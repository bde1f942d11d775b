//! The chances of one attempt, as a stacked bar for each weight.

use plotters::prelude::*;

use super::{
    Area, Axis, BLUE, Chart, Drawn, Figure, GREEN, GREY, INK, PALE, RED, Swatch, WEIGHT_TITLE,
    axes, captioned,
};
use crate::engine::{Quote, Roll};
use crate::project::calculator::odds::{Attempt, Attempts, Odds, TicketChoice};
use crate::report::economy::roll;
use crate::report::numbers::whole;

/// From the bottom of a bar to its top.
const PARTS: [(&str, RGBColor); 4] =
    [("Success", GREEN), ("Challenge", BLUE), ("Failure", GREY), ("Item destroyed", RED)];

/// The bars stand side by side even where a list skips weights, so each then needs its label.
fn weight_axis(rows: &[&Attempt], pixels: u32) -> Axis {
    let weights: Vec<u32> = rows.iter().map(|row| row.weight).collect();
    let first = f64::from(weights.first().copied().unwrap_or(0));
    let has_skips = weights.windows(2).any(|pair| pair[0] + 1 != pair[1]);
    let widest_label = 12 + 8 * weights.last().map_or(1, |weight| whole(*weight).len());
    let fitting = (pixels.saturating_sub(90) as usize / widest_label).min(weights.len() + 3);
    let margin = if weights.len() < 3 { 1.5 } else { 0.6 };
    Axis {
        title: WEIGHT_TITLE,
        range: first - margin..first + weights.len() as f64 - 1.0 + margin,
        most_labels: if has_skips { fitting } else { fitting.min(12) },
        label: Box::new(move |x| {
            let weight =
                weights.get((x - first) as usize).filter(|_| x.fract() == 0.0 && *x >= first);
            weight.map_or(String::new(), |weight| whole(*weight))
        }),
    }
}

fn draw_bar(chart: &mut Chart<'_, '_>, row: &Attempt, [left, right]: [f64; 2]) -> Drawn {
    let Ok(quote) = &row.quote else {
        chart.draw_series([Rectangle::new([(left, 0.0), (right, 1.0)], PALE.mix(0.6).filled())])?;
        return Ok(());
    };
    let Quote { success, critical, challenge, failure, menu, .. } = *quote;
    let mut bottom = 0.0;
    for (chance, (_, colour)) in [success, challenge, failure, critical].into_iter().zip(PARTS) {
        let part = Rectangle::new([(left, bottom), (right, bottom + chance)], colour.filled());
        if chance > 0.0 {
            chart.draw_series([part])?;
        }
        bottom += chance;
    }
    let shown = menu.success.clamp(0.0, 1.0);
    let mark = PathElement::new([(left, shown), (right, shown)], INK.stroke_width(3));
    if shown != success {
        chart.draw_series([mark])?;
    }
    Ok(())
}

fn draw_panel(area: &Area<'_>, attempts: &Attempts, ticket: bool) -> Drawn {
    let rows: Vec<&Attempt> = attempts.rows.iter().filter(|row| row.ticket == ticket).collect();
    let mut chart =
        axes(area, weight_axis(&rows, area.dim_in_pixel().0), Axis::shares("Chance", 1.0))?;
    let half_width = if rows.len() > 60 { 0.5 } else { 0.42 };
    for (index, row) in rows.iter().enumerate() {
        let x = f64::from(rows[0].weight) + index as f64;
        draw_bar(&mut chart, row, [x - half_width, x + half_width])?;
    }
    Ok(())
}

fn subtitle(attempts: &Attempts) -> Option<String> {
    let ((first, cheapest), (last, dearest)) =
        (attempts.quoted().next()?, attempts.quoted().next_back()?);
    let (low, high) = (whole(cheapest.price), whole(dearest.price));
    Some(match first.weight == last.weight {
        true => format!("Price in coins: {low} at weight {}", first.weight),
        false => format!(
            "Price in coins: {low} at weight {}; {high} at weight {}",
            first.weight, last.weight
        ),
    })
}

pub fn odds(odds: &Odds) -> Result<String, String> {
    let mut legend = Vec::from(PARTS.map(|(name, colour)| (name.to_owned(), Swatch::Area(colour))));
    let differs = odds
        .by_roll
        .iter()
        .any(|part| part.enchanter.roll == Roll::Old && part.differs_from_menu());
    if differs {
        legend.push(("Success in the menu".to_owned(), Swatch::Line(INK)));
    }
    if odds.has_refusal() {
        legend.push(("Refused".to_owned(), Swatch::Area(PALE)));
    }
    let title = match odds.tickets {
        TicketChoice::Without => "Odds of one enchantment attempt, without a ticket",
        TicketChoice::With => "Odds of one enchantment attempt, with a lucky ticket",
        TicketChoice::Both => "Odds of one enchantment attempt",
    };
    let figure = Figure {
        title: title.to_owned(),
        subtitle: subtitle(odds.newest()).ok_or("there are no odds to draw")?,
        legend,
        rows: odds.by_roll.len(),
        explains_old_roll: differs,
    };
    figure.draw(|index, area| {
        let (attempts, cases) = (&odds.by_roll[index], odds.tickets.cases());
        let area = captioned(
            area,
            (odds.by_roll.len() > 1).then(|| roll::releases(attempts.enchanter.roll)),
        )?;
        for (area, &ticket) in area.split_evenly((1, cases.len())).iter().zip(cases) {
            let caption = if ticket { "With a lucky ticket" } else { "Without a ticket" };
            draw_panel(&captioned(area, (cases.len() > 1).then_some(caption))?, attempts, ticket)?;
        }
        Ok(())
    })
}
