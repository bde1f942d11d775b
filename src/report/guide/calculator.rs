//! The guide's calculator: its controls, the figures that its script looks up, and a plain table.

use maud::{Markup, html};
use serde::Serialize;

use super::upgrades::EXAMPLE_WEIGHT;
use super::words::Words;
use crate::engine::Quote;
use crate::project::guide::{HEAVIEST_GOAL, PlanStep, Upgrades};
use crate::report::html::data;

const ATTEMPT_ROWS: [&str; 5] = ["price", "success", "failure", "challenge", "critical"];
const PLAN_ROWS: [&str; 5] = ["survival", "survival_lost", "attempts", "coins", "per_item"];
const EXAMPLE_GOAL: u32 = 20;
/// The table for readers without scripts ends here.
const HEAVIEST_IN_TABLE: usize = 30;

/// As `guide.js` declares it. All but the chart's chances are ready to show.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Figures {
    attempt_rows: [&'static str; 5],
    attempts: Vec<[[String; 5]; 2]>,
    menus: Vec<[Option<[String; 5]>; 2]>,
    plan_rows: [&'static str; 5],
    plans: Vec<[Vec<PlanFigures>; 2]>,
    heaviest_goal: u32,
    chart_scale: [String; 3],
}

/// The chance for the chart, and then the `PLAN_ROWS`.
type PlanFigures = (f64, String, String, String, String, String);

/// In the order of `ATTEMPT_ROWS`, from the order of the engine's rows.
fn attempt_figures(words: &Words<'_>, quote: &Quote, chances: [f64; 4]) -> [String; 5] {
    let [success, critical, challenge, failure] = chances.map(|chance| words.percent(chance));
    [words.whole(quote.price), success, failure, challenge, critical]
}

fn plan_figures(words: &Words<'_>, upgrades: &Upgrades, step: &PlanStep) -> PlanFigures {
    let lost = words.percent(step.survival_if_challenges_are_lost);
    (
        (step.survival * 1000.0).round() / 1000.0,
        words.percent(step.survival),
        if upgrades.may_have_challenges() { lost } else { String::new() },
        words.decimal(step.totals.attempts, 1),
        words.whole(step.totals.coins),
        words.whole(step.totals.coins_per_finished_item),
    )
}

fn figures(words: &Words<'_>, upgrades: &Upgrades) -> Figures {
    let rolled = |quote: Quote| attempt_figures(words, &quote, quote.rolled_chances());
    let shown = |quote: Quote| {
        let differs = quote.menu_chances() != quote.rolled_chances();
        differs.then(|| attempt_figures(words, &quote, quote.menu_chances()))
    };
    let steps = |steps: &Vec<PlanStep>| {
        steps.iter().map(|step| plan_figures(words, upgrades, step)).collect()
    };
    Figures {
        attempt_rows: ATTEMPT_ROWS,
        attempts: upgrades.quotes.iter().map(|both| both.map(rolled)).collect(),
        menus: upgrades.quotes.iter().map(|both| both.map(shown)).collect(),
        plan_rows: PLAN_ROWS,
        plans: upgrades.plans.iter().map(|both| both.each_ref().map(steps)).collect(),
        heaviest_goal: HEAVIEST_GOAL,
        chart_scale: [0.0, 0.5, 1.0].map(|chance| words.percent(chance)),
    }
}

pub(super) fn calculator(words: &Words<'_>, upgrades: &Upgrades) -> Markup {
    let figures = figures(words, upgrades);
    html! {
        div.cards #interactive hidden {
            div.card { (attempt(words, upgrades)) }
            div.card { (goal(words, upgrades)) }
        }
        details.entry #by-weight open {
            summary { (words.text("calculator.table")) }
            div.body { (by_weight(words, &figures)) }
        }
        (data("figures", &figures))
    }
}

/// A table whose cells the script fills.
fn empty_table(words: &Words<'_>, prefix: &str, rows: &[&str], with: &str) -> Markup {
    html! {
        table.figures {
            thead { tr {
                td {}
                th.number { (words.text("calculator.without")) }
                th.number { (words.text(with)) }
            } }
            tbody {
                @for row in rows {
                    tr data-row=(row) {
                        th scope="row" { (words.text(&format!("{prefix}.{row}"))) }
                        td.number {} td.number {}
                    }
                }
            }
        }
    }
}

fn attempt(words: &Words<'_>, upgrades: &Upgrades) -> Markup {
    let mut choices =
        Vec::from_iter(upgrades.enchantments.iter().map(|one| (words.enchantment(&one.id), one)));
    crate::sort::by_key(&mut choices, |(name, _)| name.to_lowercase());
    html! {
        h3 { (words.text("calculator.item")) }
        div.controls {
            label {
                (words.text("calculator.weight"))
                input #weight type="number" min="0" max=(upgrades.quotes.len() - 1) value=(EXAMPLE_WEIGHT);
            }
        }
        fieldset {
            legend.soft { (words.text("calculator.or")) }
            div.controls {
                label {
                    (words.text("calculator.enchantment"))
                    select #enchantment {
                        @for (index, (name, choice)) in choices.iter().enumerate() {
                            @let weights = Vec::from_iter(choice.by_level.iter().map(u32::to_string));
                            option value=(index) data-weights=(weights.join(",")) { (name) }
                        }
                    }
                }
                label { (words.text("calculator.level")) input #level type="number" min="1" value="1"; }
                button #add type="button" { (words.text("calculator.add")) }
            }
            p.problem #level-problem role="status" data-text=(words.text("calculator.bad_level")) {}
            p.chips #chosen data-remove=(words.text("calculator.remove")) {}
        }
        p.problem #weight-problem role="status" data-text=(words.text("calculator.bad_weight")) {}
        div #attempt aria-live="polite" data-menu=(words.text("calculator.menu")) {
            h3 { (words.text("calculator.attempt")) }
            (empty_table(words, "calculator", &ATTEMPT_ROWS, "calculator.with"))
            @if !upgrades.may_have_challenges() { p.soft { (words.text("risk.no_challenge")) } }
        }
    }
}

fn goal(words: &Words<'_>, upgrades: &Upgrades) -> Markup {
    let mut rows = Vec::from(PLAN_ROWS);
    rows.retain(|row| *row != "survival_lost" || upgrades.may_have_challenges());
    html! {
        h3 { (words.text("goal")) }
        div.controls {
            label {
                (words.text("goal.weight"))
                input #goal type="number" min="1" max=(HEAVIEST_GOAL) value=(EXAMPLE_GOAL);
            }
        }
        p.problem #goal-problem role="status" data-text=(words.text("goal.bad"))
            data-impossible=(words.text("goal.impossible")) {}
        div #plan {
            (empty_table(words, "goal", &rows, "goal.with"))
            figure {
                svg.chart #chart viewBox="0 0 400 184" role="img" aria-label=(words.text("goal.chart")) {}
                figcaption {
                    span.legend.without { (words.text("calculator.without")) } " "
                    span.legend.with { (words.text("goal.with")) } br;
                    (words.text("goal.chart")) ". " (words.text("goal.method"))
                }
            }
        }
    }
}

fn by_weight(words: &Words<'_>, figures: &Figures) -> Markup {
    let outcomes = &ATTEMPT_ROWS[1..];
    html! {
        div.scroll tabindex="0" role="region" aria-label=(words.text("calculator.table")) {
            table {
                thead {
                    tr {
                        th rowspan="2" { (words.text("calculator.weight")) }
                        th.number rowspan="2" { (words.text("calculator.price")) }
                        @for key in ["calculator.without", "calculator.with"] {
                            th.number colspan=(outcomes.len()) { (words.text(key)) }
                        }
                    }
                    tr {
                        @for row in outcomes.iter().chain(outcomes) {
                            th.number { (words.text(&format!("calculator.{row}"))) }
                        }
                    }
                }
                tbody {
                    @for (weight, [without, with]) in (0..=HEAVIEST_IN_TABLE).zip(&figures.attempts) {
                        tr {
                            th scope="row" { (weight) }
                            @for figure in without.iter().chain(&with[1..]) { td.number { (figure) } }
                        }
                    }
                }
            }
        }
    }
}
