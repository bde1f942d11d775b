//! An upgrade plan, step by step.

use serde::Serialize;

use super::csv_row;
use super::{farming, ingredients, roll};
use crate::engine::{Plan, Prices, Roll, Step, Tickets, Totals};
use crate::lint::count_of;
use crate::project::calculator::plan::PlannedUpgrade;
use crate::report::Page;
use crate::report::numbers::{grouped, percent, range, stretches, whole};
use crate::report::table::{Cell, Table};

pub fn title(upgrade: &PlannedUpgrade) -> String {
    let (from, to) = (upgrade.from, upgrade.to());
    match upgrade.newest().planner().tickets {
        Tickets::Always => format!("From weight {from} to {to}, with a ticket in every attempt"),
        Tickets::Limited(count) => {
            format!("From weight {from} to {to}, with {}", count_of(count as usize, "ticket"))
        }
        _ => format!("From weight {from} to {to}, without tickets"),
    }
}

pub(super) fn introduce(page: &mut Page, upgrade: &PlannedUpgrade) {
    page.heading(title(upgrade));
    ingredients::describe(page, &upgrade.ingredients);
    if upgrade.ingredients.item.as_ref().is_some_and(|item| item.weight.min != item.weight.max) {
        page.text(
            "The plan starts from the heaviest drop; use --enchant or --from for a particular one.",
        );
    }
}

/// The assumption about challenges, with the risk at the other extreme.
pub(super) fn assumption(upgrade: &PlannedUpgrade, plan: &Plan) -> String {
    let win_rate = plan.planner().challenge_win_rate;
    let mut sentences = vec![match win_rate {
        1.0 => "This assumes that every challenge is won (--challenge-win-rate 1).".to_owned(),
        _ => format!("This assumes that {} of challenges are won.", percent(win_rate)),
    }];
    if win_rate > 0.0 {
        let worst = plan.survival_at_win_rate(0.0);
        let (survival, risk) = (percent(worst), percent(1.0 - worst));
        sentences.push(format!("If all are lost, survival is {survival} and the risk {risk}."));
    }
    sentences.extend(super::challenge_remark(upgrade.installed_challenges));
    if !upgrade.may_have_challenges {
        sentences.push("Where none is installed, each counts as won.".to_owned());
    } else if upgrade.installed_challenges.is_none() {
        sentences.push("This server has challenges switched on.".to_owned());
    }
    sentences.join(" ")
}

/// Says what the menu's figures would give, if the old roll gives something else.
pub(super) fn say_menu(page: &mut Page, upgrade: &PlannedUpgrade, plan: &Plan) {
    if let Some(menu) = upgrade.by_menu(plan) {
        page.text(format!(
            "{} By the menu's figures, survival would be {}, with {} attempts and {} coins.",
            roll::WHY_OLD,
            percent(menu.survival),
            grouped(menu.attempts, 2),
            whole(menu.coins)
        ));
    }
}

fn when_to_spend(step: &Step, in_all: u32) -> String {
    let counts = step.spend_ticket_with.iter().map(|held| match (*held.start(), *held.end()) {
        (from, to) if to == in_all && from < to => format!("{from}+"),
        (from, to) => range(from, to),
    });
    let counts: Vec<String> = counts.collect();
    if counts.is_empty() { "keep".to_owned() } else { counts.join(", ") }
}

/// A column of the table of steps: its title, and its cell.
type Column = (&'static str, fn(&Plan, &Step, &Totals) -> Cell);

fn columns(upgrade: &PlannedUpgrade) -> Vec<Column> {
    let has_limited_tickets = matches!(upgrade.newest().planner().tickets, Tickets::Limited(_));
    // What follows from the other columns gives way, so that no number is split in 80 columns.
    let is_crowded = upgrade.is_ordered || has_limited_tickets;
    let has_long_numbers = upgrade.by_roll.iter().any(|plan| plan.coins >= 1e7);
    let mut columns: Vec<Column> = vec![("Weight", |_, step, _| Cell::whole(step.weight))];
    if upgrade.is_ordered {
        columns.push(("Levels", |_, step, _| Cell::whole(step.levels)));
    }
    columns.push(("Price", |_, step, _| Cell::whole(step.price)));
    columns.push(("Attempts", |_, step, _| Cell::decimal(step.attempts, 2)));
    if !is_crowded && !has_long_numbers {
        columns.push(("Coins", |_, step, _| Cell::whole(step.coins)));
    }
    if !is_crowded || !has_long_numbers {
        columns.push(("Total books", |_, _, totals| Cell::decimal(totals.attempts, 2)));
    }
    columns.push(("Total coins", |_, _, totals| Cell::whole(totals.coins)));
    columns.push(("Survival", |_, step, _| Cell::percent(step.survival)));
    if has_limited_tickets {
        columns.push(("Ticket at", |plan, step, _| {
            Cell::text(when_to_spend(step, plan.planner().tickets_in_hand()))
        }));
    }
    columns
}

fn steps_table(upgrade: &PlannedUpgrade, plan: &Plan) -> Table {
    let columns = columns(upgrade);
    let mut table = Table::new(columns.iter().map(|&(title, _)| title));
    for (step, totals) in plan.steps.iter().zip(plan.running_totals()) {
        table.row(columns.iter().map(|(_, cell)| cell(plan, step, &totals)));
    }
    table
}

fn ticket_advice(plan: &Plan) -> String {
    let advice = plan.ticket_advice();
    let (price, cost) =
        (whole(plan.planner().prices.ticket), grouped(advice.coins_per_finished_item, 2));
    let Some(first) = advice.pays_at.first() else {
        return format!("At {price} coins, a ticket does not pay at any step of this plan.");
    };
    let from_first = plan.steps.iter().skip_while(|step| step.weight != *first).count();
    if from_first == advice.pays_at.len() {
        return format!(
            "At {price} coins, a ticket pays from weight {first}. Using one there in every attempt, a finished item costs {cost}."
        );
    }
    let weights = stretches(advice.pays_at);
    format!(
        "At {price} coins, a ticket pays only at weight {weights}. Using one there in every attempt, a finished item costs {cost}."
    )
}

#[derive(Serialize)]
struct PlanJson<'a> {
    #[serde(flatten)]
    figures: PlanFigures,
    tickets: f64,
    challenge_win_rate: f64,
    survival_if_challenges_lost: f64,
    steps: Vec<StepJson<'a>>,
    #[serde(flatten)]
    advice: Option<AdviceJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    menu: Option<PlanFigures>,
}

#[derive(Serialize)]
pub(super) struct PlanFigures {
    survival: f64,
    attempts: f64,
    coins: f64,
    coins_per_finished_item: f64,
}

impl PlanFigures {
    pub fn of(plan: &Plan) -> PlanFigures {
        let Plan { survival, attempts, coins, coins_per_finished_item, .. } = *plan;
        PlanFigures { survival, attempts, coins, coins_per_finished_item }
    }
}

#[derive(Serialize)]
struct AdviceJson {
    ticket_pays_at: Vec<u32>,
    coins_per_finished_item_with_paying_tickets: f64,
}

#[derive(Serialize)]
struct StepJson<'a> {
    weight: u32,
    levels: u32,
    book: Option<&'a str>,
    price: u32,
    attempts: f64,
    coins: f64,
    tickets: f64,
    survival: f64,
    spend_ticket_with: Vec<TicketsInHand>,
    total_attempts: f64,
    total_coins: f64,
    total_tickets: f64,
    coins_per_finished_item: f64,
}

const STEP_FIELDS: [&str; 13] = [
    "weight",
    "levels",
    "book",
    "price",
    "attempts",
    "coins",
    "tickets",
    "survival",
    "spend_ticket_with",
    "total_attempts",
    "total_coins",
    "total_tickets",
    "coins_per_finished_item",
];

#[derive(Serialize)]
struct TicketsInHand {
    min: u32,
    max: u32,
}

fn steps_json<'a>(upgrade: &'a PlannedUpgrade, plan: &Plan) -> Vec<StepJson<'a>> {
    let step_json = |(step, totals): (&Step, Totals)| {
        let Step { weight, levels, price, attempts, coins, tickets, survival, .. } = *step;
        let in_hand = step
            .spend_ticket_with
            .iter()
            .map(|held| TicketsInHand { min: *held.start(), max: *held.end() });
        StepJson {
            weight,
            levels,
            book: upgrade.books.get(step.book).map(|book| book.name.as_str()),
            price,
            attempts,
            coins,
            tickets,
            survival,
            spend_ticket_with: in_hand.collect(),
            total_attempts: totals.attempts,
            total_coins: totals.coins,
            total_tickets: totals.tickets,
            coins_per_finished_item: totals.coins_per_finished_item,
        }
    };
    plan.steps.iter().zip(plan.running_totals()).map(step_json).collect()
}

fn plan_json<'a>(upgrade: &'a PlannedUpgrade, plan: &Plan) -> PlanJson<'a> {
    PlanJson {
        figures: PlanFigures::of(plan),
        tickets: plan.tickets,
        challenge_win_rate: plan.planner().challenge_win_rate,
        survival_if_challenges_lost: plan.survival_at_win_rate(0.0),
        steps: steps_json(upgrade, plan),
        advice: upgrade.has_prices.then(|| plan.ticket_advice()).map(|advice| AdviceJson {
            ticket_pays_at: advice.pays_at,
            coins_per_finished_item_with_paying_tickets: advice.coins_per_finished_item,
        }),
        menu: upgrade.by_menu(plan).map(PlanFigures::of),
    }
}

/// Where challenges can come up, the best case alone would mislead.
fn survival(upgrade: &PlannedUpgrade, plan: &Plan) -> String {
    let (survival, risk) = (percent(plan.survival), percent(1.0 - plan.survival));
    let [worst, best] = [0.0, 1.0].map(|win_rate| percent(plan.survival_at_win_rate(win_rate)));
    if !upgrade.may_have_challenges || worst == best {
        format!("{survival} (the item is destroyed in {risk} of cases)")
    } else if plan.planner().challenge_win_rate == 1.0 {
        format!("{worst} to {best}, from every challenge lost to every one won")
    } else {
        format!("{survival} ({worst} with every challenge lost, {best} with every one won)")
    }
}

fn summary(upgrade: &PlannedUpgrade, plan: &Plan) -> Vec<(&'static str, String)> {
    let mut fields = vec![
        ("Survival", survival(upgrade, plan)),
        ("Attempts", format!("{} on average, and as many books", grouped(plan.attempts, 2))),
        (
            "Coins",
            format!("{} on average, until it is finished or destroyed", grouped(plan.coins, 2)),
        ),
    ];
    if plan.planner().tickets != Tickets::Never {
        fields.push(("Tickets", format!("{} on average", grouped(plan.tickets, 2))));
    }
    let cost = grouped(plan.coins_per_finished_item, 2);
    fields.push((
        "Per finished item",
        match plan.planner().prices == Prices::default() {
            true => format!("{cost} coins"),
            false => format!("{cost} coins, with the item, books and tickets at your prices"),
        },
    ));
    fields
}

fn describe(page: &mut Page, upgrade: &PlannedUpgrade, plan: &Plan) {
    if upgrade.is_ordered {
        let book = |step: &Step| {
            upgrade.books.get(step.book).map_or(step.levels.to_string(), ingredients::name)
        };
        // A stated book has commas of its own.
        let separator =
            if upgrade.books.iter().any(|book| book.file().is_none()) { "; " } else { ", " };
        let order: Vec<String> = plan.steps.iter().map(book).collect();
        page.text(format!("Best order of the books: {}.", order.join(separator)));
    }
    page.table(steps_table(upgrade, plan));
    if matches!(plan.planner().tickets, Tickets::Limited(_)) {
        page.aside(["Ticket at: spend a ticket on the attempt when you hold this many."]);
    }
    page.fields(summary(upgrade, plan));
    if upgrade.has_prices {
        page.text(ticket_advice(plan));
    }
    say_menu(page, upgrade, plan);
    page.text(assumption(upgrade, plan));
}

pub fn page(upgrade: &PlannedUpgrade) -> Page {
    let parts: Vec<(Roll, &Plan)> =
        upgrade.by_roll.iter().map(|plan| (plan.planner().enchanter.roll, plan)).collect();
    let mut page = Page::default();
    roll::add_json(&mut page, &parts, |plan| plan_json(upgrade, plan));
    page.csv(roll::csv(STEP_FIELDS, &parts, |plan| {
        steps_json(upgrade, plan).iter().map(|step| csv_row(&STEP_FIELDS, step)).collect()
    }));
    introduce(&mut page, upgrade);
    roll::sections(&mut page, &parts, |page, plan| describe(page, upgrade, plan));
    if let Some(farming) = &upgrade.farming {
        farming::describe(&mut page, farming);
    }
    page
}
