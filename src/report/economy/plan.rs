//! An upgrade plan, step by step.

use serde_json::{Value, json};

use super::{roll, subject};
use crate::engine::{Plan, Prices, Roll, Step, Tickets, Totals};
use crate::lint::count_of;
use crate::project::calculator::upgrade::Planned;
use crate::report::Page;
use crate::report::numbers::{grouped, percent, range, stretches, whole};
use crate::report::table::{Cell, Table};

pub fn title(planned: &Planned) -> String {
    let (from, to) = (planned.from, planned.to());
    match planned.newest().planner().tickets {
        Tickets::Always => format!("From weight {from} to {to}, with a ticket in every attempt"),
        Tickets::Limited(count) => {
            format!("From weight {from} to {to}, with {}", count_of(count as usize, "ticket"))
        }
        _ => format!("From weight {from} to {to}, without tickets"),
    }
}

pub(super) fn introduce(page: &mut Page, planned: &Planned) {
    page.heading(title(planned));
    subject::describe(page, &planned.subject);
    if planned.subject.item.as_ref().is_some_and(|item| item.weight.min != item.weight.max) {
        page.text(
            "The plan starts from the heaviest drop; use --enchant or --from for a particular one.",
        );
    }
}

/// The assumption about challenges, with the risk at the other extreme.
pub(super) fn assumption(planned: &Planned, plan: &Plan) -> String {
    let win_rate = plan.planner().challenge_win_rate;
    let mut sentences = vec![match win_rate {
        1.0 => "This assumes that every challenge is won, as on a server with none installed (--challenge-win-rate 1).".to_owned(),
        _ => format!("This assumes that {} of challenges are won.", percent(win_rate)),
    }];
    if win_rate > 0.0 {
        let worst = plan.survival_at_win_rate(0.0);
        let (survival, risk) = (percent(worst), percent(1.0 - worst));
        sentences.push(format!("If all are lost, survival is {survival} and the risk {risk}."));
    }
    sentences.extend(super::challenge_remark(planned.installed_challenges));
    sentences.join(" ")
}

/// Why the old roll's figures are not what the menu leads one to expect, if they are not.
pub(super) fn say_menu(page: &mut Page, planned: &Planned, plan: &Plan) {
    if let Some(menu) = planned.by_menu(plan) {
        page.text(format!(
            "{} By the menu's figures, survival would be {}, with {} attempts and {} coins.",
            roll::WHY_OLD,
            percent(menu.survival),
            grouped(menu.attempts, 2),
            whole(menu.coins)
        ));
    }
}

pub(super) fn add_menu_json(fields: &mut Value, planned: &Planned, plan: &Plan) {
    if let Some(menu) = planned.by_menu(plan) {
        fields["menu"] = json!({
            "survival": menu.survival, "attempts": menu.attempts, "coins": menu.coins,
            "coins_per_finished_item": menu.coins_per_finished_item,
        });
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

/// A column of the table of steps: its name in CSV, its title, and its cell.
type Column = (&'static str, &'static str, fn(&Plan, &Step, &Totals) -> Cell);

const WEIGHT: Column = ("weight", "Weight", |_, step, _| Cell::whole(step.weight));
const LEVELS: Column = ("levels", "Levels", |_, step, _| Cell::whole(step.levels));
const PRICE: Column = ("price", "Price", |_, step, _| Cell::whole(step.price));
const ATTEMPTS: Column = ("attempts", "Attempts", |_, step, _| Cell::decimal(step.attempts, 2));
const COINS: Column = ("coins", "Coins", |_, step, _| Cell::whole(step.coins));
const SURVIVAL: Column = ("survival", "Survival", |_, step, _| Cell::percent(step.survival));
const TICKET_AT: Column = ("ticket_at", "Ticket at", |plan, step, _| {
    Cell::text(when_to_spend(step, plan.planner().tickets_in_hand()))
});
const TOTAL_ATTEMPTS: Column =
    ("total_attempts", "Total books", |_, _, totals| Cell::decimal(totals.attempts, 2));
const TOTAL_COINS: Column =
    ("total_coins", "Total coins", |_, _, totals| Cell::whole(totals.coins));
const TOTAL_TICKETS: Column =
    ("total_tickets", "Total tickets", |_, _, totals| Cell::decimal(totals.tickets, 2));
const PER_ITEM: Column = ("coins_per_finished_item", "Per finished item", |_, _, totals| {
    Cell::whole(totals.coins_per_finished_item)
});

/// The columns for people, and those for CSV, whose first ones never move.
fn columns(planned: &Planned) -> [Vec<Column>; 2] {
    let levels = planned.is_ordered.then_some(LEVELS);
    let ticket_at =
        matches!(planned.newest().planner().tickets, Tickets::Limited(_)).then_some(TICKET_AT);
    let start = || [WEIGHT].into_iter().chain(levels).chain([PRICE, ATTEMPTS]);
    // What follows from the other columns gives way, so that no number is split in 80 columns.
    let is_crowded = levels.is_some() || ticket_at.is_some();
    let has_long_numbers = planned.by_roll.iter().any(|plan| plan.coins >= 1e7);
    let coins = (!is_crowded && !has_long_numbers).then_some(COINS);
    let books = (!is_crowded || !has_long_numbers).then_some(TOTAL_ATTEMPTS);
    [
        start().chain(coins).chain(books).chain([TOTAL_COINS, SURVIVAL]).chain(ticket_at).collect(),
        (start().chain([COINS, SURVIVAL]).chain(ticket_at))
            .chain([TOTAL_ATTEMPTS, TOTAL_COINS, TOTAL_TICKETS, PER_ITEM])
            .collect(),
    ]
}

fn rows(plan: &Plan, columns: &[Column]) -> Vec<Vec<Cell>> {
    let row =
        |(step, totals)| columns.iter().map(|(_, _, cell)| cell(plan, step, &totals)).collect();
    plan.steps.iter().zip(plan.running_totals()).map(row).collect()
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

fn step_json(planned: &Planned, step: &Step, totals: Totals) -> Value {
    let held =
        step.spend_ticket_with.iter().map(|held| json!({"min": held.start(), "max": held.end()}));
    json!({
        "weight": step.weight, "levels": step.levels, "book": planned.books.get(step.book).map(|book| &book.name), "price": step.price,
        "attempts": step.attempts, "coins": step.coins, "tickets": step.tickets, "survival": step.survival,
        "spend_ticket_with": held.collect::<Value>(),
        "total_attempts": totals.attempts, "total_coins": totals.coins, "total_tickets": totals.tickets,
        "coins_per_finished_item": totals.coins_per_finished_item,
    })
}

fn plan_json(planned: &Planned, plan: &Plan) -> Value {
    let steps = plan.steps.iter().zip(plan.running_totals());
    let mut fields = json!({
        "survival": plan.survival, "attempts": plan.attempts, "coins": plan.coins,
        "coins_per_finished_item": plan.coins_per_finished_item, "books": plan.attempts, "tickets": plan.tickets,
        "challenge_win_rate": plan.planner().challenge_win_rate, "survival_if_challenges_lost": plan.survival_at_win_rate(0.0),
        "steps": steps.map(|(step, totals)| step_json(planned, step, totals)).collect::<Value>(),
    });
    if planned.has_prices {
        let advice = plan.ticket_advice();
        fields["ticket_pays_from"] = json!(advice.pays_at.first());
        fields["ticket_pays_at"] = json!(advice.pays_at);
        fields["coins_per_finished_item_with_paying_tickets"] =
            json!(advice.coins_per_finished_item);
    }
    add_menu_json(&mut fields, planned, plan);
    fields
}

fn summary(plan: &Plan) -> Vec<(&'static str, String)> {
    let (survival, risk) = (percent(plan.survival), percent(1.0 - plan.survival));
    let mut fields = vec![
        ("Survival", format!("{survival} (the item is destroyed in {risk} of cases)")),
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

fn describe(page: &mut Page, planned: &Planned, plan: &Plan, columns: &[Column]) {
    if planned.is_ordered {
        let book = |step: &Step| {
            planned.books.get(step.book).map_or(step.levels.to_string(), subject::name)
        };
        // A stated book has commas of its own.
        let separator =
            if planned.books.iter().any(|book| book.file().is_none()) { "; " } else { ", " };
        let order: Vec<String> = plan.steps.iter().map(book).collect();
        page.text(format!("Best order of the books: {}.", order.join(separator)));
    }
    let mut table = Table::named(columns.iter().map(|&(name, title, _)| (name, title)));
    rows(plan, columns).into_iter().for_each(|row| table.row(row));
    page.table(table);
    if matches!(plan.planner().tickets, Tickets::Limited(_)) {
        page.aside(["Ticket at: spend a ticket on the attempt when you hold this many."]);
    }
    page.fields(summary(plan));
    if planned.has_prices {
        page.text(ticket_advice(plan));
    }
    say_menu(page, planned, plan);
    page.text(assumption(planned, plan));
}

pub fn page(planned: &Planned) -> Page {
    let parts: Vec<(Roll, &Plan)> =
        planned.by_roll.iter().map(|plan| (plan.planner().enchanter.roll, plan)).collect();
    let [shown, exported] = columns(planned);
    let mut page = Page::default();
    roll::add_json(&mut page, &parts, |plan| plan_json(planned, plan));
    page.csv(roll::csv(exported.iter().map(|column| column.0), &parts, |plan| {
        rows(plan, &exported)
    }));
    introduce(&mut page, planned);
    roll::sections(&mut page, &parts, |page, plan| describe(page, planned, plan, &shown));
    page
}
