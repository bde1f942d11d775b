//! An upgrade plan, step by step.

use serde_json::json;

use crate::engine::{Plan, Prices, Step, Tickets};
use crate::lint::count_of;
use crate::project::calculator::upgrade::Planned;
use crate::report::Page;
use crate::report::numbers::{grouped, percent, range, whole};
use crate::report::table::{Cell, Table};

impl Planned {
    pub fn title(&self) -> String {
        let tickets = match self.plan.planner().tickets {
            Tickets::Always => "with a ticket in every attempt".to_owned(),
            Tickets::Limited(count) => format!("with {}", count_of(count as usize, "ticket")),
            _ => "without tickets".to_owned(),
        };
        format!("From weight {} to {}, {tickets}", self.from, self.to())
    }

    pub(super) fn introduce(&self, page: &mut Page) {
        page.heading(self.title());
        if let Some(subject) = &self.subject {
            subject.describe(page);
            if subject.item.weight.min != subject.item.weight.max {
                page.text(
                    "The plan starts from the heaviest drop; use --from for a particular one.",
                );
            }
        }
    }

    /// The assumption about challenges, with the risk at the other extreme.
    pub(super) fn assumption(&self) -> String {
        let win_rate = self.plan.planner().challenge_win_rate;
        let assumed = match win_rate {
            1.0 => "This assumes that every challenge is won, as on a server with none installed (--challenge-win-rate 1).".to_owned(),
            _ => format!("This assumes that {} of challenges are won.", percent(win_rate)),
        };
        let worst = self.plan.survival_at_win_rate(0.0);
        let at_zero = (win_rate > 0.0).then(|| {
            format!(
                "If all are lost, survival is {} and the risk {}.",
                percent(worst),
                percent(1.0 - worst)
            )
        });
        std::iter::once(assumed)
            .chain(at_zero)
            .chain(super::challenge_remark(self.installed_challenges))
            .collect::<Vec<_>>()
            .join(" ")
    }
}

fn when_to_spend(step: &Step, in_all: u32) -> String {
    let counts = step.spend_ticket_with.iter().map(|held| match (*held.start(), *held.end()) {
        (from, to) if to == in_all && from < to => format!("{from}+"),
        (from, to) => range(from, to),
    });
    Some(counts.collect::<Vec<_>>().join(", "))
        .filter(|text| !text.is_empty())
        .unwrap_or_else(|| "keep".to_owned())
}

fn steps_table(planned: &Planned) -> Table {
    let limited = if let Tickets::Limited(count) = planned.plan.planner().tickets {
        Some(count)
    } else {
        None
    };
    let mut titles = vec![("weight", "Weight")];
    titles.extend(planned.is_ordered.then_some(("levels", "Levels")));
    titles.extend([
        ("price", "Price"),
        ("attempts", "Attempts"),
        ("coins", "Coins"),
        ("survival", "Survival"),
    ]);
    titles.extend(limited.map(|_| ("ticket_at", "Ticket at")));
    let mut table = Table::named(titles);
    for step in &planned.plan.steps {
        let mut cells = vec![Cell::whole(step.weight)];
        cells.extend(planned.is_ordered.then(|| Cell::whole(step.levels)));
        cells.extend([
            Cell::whole(step.price),
            Cell::decimal(step.attempts, 2),
            Cell::whole(step.coins),
            Cell::percent(step.survival),
        ]);
        cells.extend(limited.map(|count| Cell::text(when_to_spend(step, count))));
        table.row(cells);
    }
    table
}

fn ticket_advice(page: &mut Page, plan: &Plan) {
    let advice = plan.ticket_advice();
    let price = whole(plan.planner().prices.ticket);
    let from_first =
        plan.steps.iter().skip_while(|step| Some(&step.weight) != advice.pays_at.first()).count();
    let cost = grouped(advice.coins_per_finished_item, 2);
    page.text(match advice.pays_at.first() {
        None => format!("At {price} coins, a ticket does not pay at any step of this plan."),
        Some(first) => {
            let weights: Vec<String> = advice.pays_at.iter().map(u32::to_string).collect();
            let gaps = if from_first == weights.len() { String::new() } else { format!(" (only at {})", weights.join(", ")) };
            format!("At {price} coins, a ticket pays from weight {first}{gaps}. Using one there in every attempt, a finished item costs {cost}.")
        }
    });
    page.json(json!({
        "ticket_pays_from": advice.pays_at.first(),
        "ticket_pays_at": advice.pays_at,
        "coins_per_finished_item_with_paying_tickets": advice.coins_per_finished_item,
    }));
}

pub fn page(planned: &Planned) -> Page {
    let (plan, planner) = (&planned.plan, planned.plan.planner());
    let step_json = |step: &Step| {
        json!({
            "weight": step.weight, "levels": step.levels, "book": planned.book_names.get(step.book), "price": step.price,
            "attempts": step.attempts, "coins": step.coins, "tickets": step.tickets, "survival": step.survival,
            "spend_ticket_with": step.spend_ticket_with.iter().map(|held| json!({"min": held.start(), "max": held.end()})).collect::<Vec<_>>(),
        })
    };
    let mut page = Page::default();
    page.json(json!({
        "survival": plan.survival, "attempts": plan.attempts, "coins": plan.coins,
        "coins_per_finished_item": plan.coins_per_finished_item, "books": plan.attempts, "tickets": plan.tickets,
        "challenge_win_rate": planner.challenge_win_rate, "survival_if_challenges_lost": plan.survival_at_win_rate(0.0),
        "steps": plan.steps.iter().map(step_json).collect::<Vec<_>>(),
    }));
    planned.introduce(&mut page);
    if planned.is_ordered {
        let book = |step: &Step| {
            planned.book_names.get(step.book).cloned().unwrap_or(step.levels.to_string())
        };
        page.text(format!(
            "Best order of the books: {}.",
            plan.steps.iter().map(book).collect::<Vec<_>>().join(", ")
        ));
    }
    page.table(steps_table(planned));
    if matches!(planner.tickets, Tickets::Limited(_)) {
        page.aside(["Ticket at: spend a ticket on the attempt when you hold this many."]);
    }
    let priced = if planner.prices == Prices::default() {
        ""
    } else {
        ", with the item, books and tickets at your prices"
    };
    let mut fields = vec![
        (
            "Survival",
            format!(
                "{} (the item is destroyed in {} of cases)",
                percent(plan.survival),
                percent(1.0 - plan.survival)
            ),
        ),
        ("Attempts", format!("{} on average, and as many books", grouped(plan.attempts, 2))),
        (
            "Coins",
            format!("{} on average, until it is finished or destroyed", grouped(plan.coins, 2)),
        ),
    ];
    fields.extend(
        (planner.tickets != Tickets::Never)
            .then(|| ("Tickets", format!("{} on average", grouped(plan.tickets, 2)))),
    );
    fields.push((
        "Per finished item",
        format!("{} coins{priced}", grouped(plan.coins_per_finished_item, 2)),
    ));
    page.fields(fields);
    if planned.has_prices {
        ticket_advice(&mut page, plan);
    }
    page.text(planned.assumption());
    page
}
