//! Simulated single attempts.

use serde::Serialize;

use super::{ESTIMATE_COLUMNS, Estimate, Runs, finish_page, start_page, table};
use crate::engine::{AttemptCounts, Quote, Roll};
use crate::project::calculator::odds::{Attempts, Odds, TicketChoice};
use crate::report::Page;
use crate::report::economy::odds::{
    OUTCOMES, RowJson, has_menu_columns, say_refusals, ticket_cell, why_not_the_menu,
};
use crate::report::economy::{ingredients, roll};
use crate::report::table::Cell;

/// The attempts under one roll, with the counts for each row that has a quote.
type Rolled<'a> = (&'a Attempts, &'a [Option<AttemptCounts>]);

/// Each outcome's count and share, in the order of [`OUTCOMES`].
fn outcomes(runs: Runs, quote: &Quote, counts: &AttemptCounts) -> [(u64, Estimate); 4] {
    let counts = [counts.success, counts.critical, counts.challenge, counts.failure];
    let exact = quote.rolled_chances();
    std::array::from_fn(|at| (counts[at], Estimate::of_share(counts[at], runs, Some(exact[at]))))
}

#[derive(Serialize)]
struct ByOutcome<T> {
    success: T,
    critical: T,
    challenge: T,
    failure: T,
}

fn by_outcome<T>([success, critical, challenge, failure]: [T; 4]) -> ByOutcome<T> {
    ByOutcome { success, critical, challenge, failure }
}

/// `runs` and `counts` are the totals of the rows.
#[derive(Serialize)]
struct AttemptsJson {
    runs: u64,
    counts: ByOutcome<u64>,
    rows: Vec<RowJson<CountsJson>>,
}

#[derive(Serialize)]
struct CountsJson {
    counts: ByOutcome<u64>,
    chances: ByOutcome<Estimate>,
}

fn attempts_json(runs: Runs, (attempts, counts): &Rolled<'_>) -> AttemptsJson {
    let (mut totals, mut rows) = ([0; 4], Vec::new());
    for (row, counts) in attempts.rows.iter().zip(*counts) {
        let (Ok(quote), Some(counts)) = (&row.quote, counts) else {
            rows.push(RowJson::new(row, None));
            continue;
        };
        let outcomes = outcomes(runs, quote, counts);
        for (total, (count, _)) in totals.iter_mut().zip(outcomes) {
            *total += count;
        }
        let counts = by_outcome(outcomes.map(|(count, _)| count));
        let chances = by_outcome(outcomes.map(|(_, estimate)| estimate));
        rows.push(RowJson::new(row, Some(CountsJson { counts, chances })));
    }
    AttemptsJson { runs: totals.iter().sum(), counts: by_outcome(totals), rows }
}

fn ticket_flag(ticket: bool) -> Cell {
    Cell::text(ticket.to_string())
}

/// The columns that a table may go without.
#[derive(Clone, Copy)]
struct Layout {
    ticket: Option<fn(bool) -> Cell>,
    has_count: bool,
    has_menu: bool,
    /// Outcomes go by their names in JSON.
    is_exported: bool,
}

impl Layout {
    fn columns(self) -> Vec<(&'static str, &'static str)> {
        let mut columns = vec![("weight", "Weight")];
        columns.extend(self.ticket.map(|_| ("ticket", "Ticket")));
        columns.push(("outcome", "Outcome"));
        columns.extend(self.has_count.then_some(("count", "Count")));
        columns.extend(ESTIMATE_COLUMNS);
        columns.extend(self.has_menu.then_some(("menu", "Menu")));
        columns
    }

    fn rows(self, runs: Runs, (attempts, counts): &Rolled<'_>) -> Vec<Vec<Cell>> {
        let mut rows = Vec::new();
        for ((row, quote), counts) in attempts.quoted().zip(counts.iter().flatten()) {
            let named = OUTCOMES.into_iter().zip(quote.menu_chances());
            for (((name, title), menu), (count, estimate)) in
                named.zip(outcomes(runs, quote, counts))
            {
                let mut cells = vec![Cell::whole(row.weight)];
                cells.extend(self.ticket.map(|cell| cell(row.ticket)));
                let outcome = if self.is_exported { name } else { title };
                cells.push(Cell::text(outcome.to_lowercase()));
                cells.extend(self.has_count.then(|| Cell::whole(count as f64)));
                cells.extend(estimate.cells(Cell::percent));
                cells.extend(self.has_menu.then(|| Cell::percent(menu)));
                rows.push(cells);
            }
        }
        rows
    }
}

/// `counts` has an entry for each roll of the odds, and in that one for each row.
pub fn attempts(runs: Runs, odds: &Odds, counts: &[Vec<Option<AttemptCounts>>]) -> Page {
    let parts: Vec<(Roll, Rolled<'_>)> = odds
        .by_roll
        .iter()
        .zip(counts)
        .map(|(part, counts)| (part.enchanter.roll, (part, &counts[..])))
        .collect();
    let has_ticket = odds.tickets == TicketChoice::Both;
    let has_menu = has_menu_columns(odds);
    let mut page = start_page(runs);
    ingredients::describe(&mut page, &odds.ingredients);
    roll::add_json(&mut page, &parts, |rolled| attempts_json(runs, rolled));
    let exported = Layout {
        ticket: has_ticket.then_some(ticket_flag),
        has_count: true,
        has_menu,
        is_exported: true,
    };
    let names = exported.columns().into_iter().map(|(name, _)| name);
    page.csv(roll::csv(names, &parts, |rolled| exported.rows(runs, rolled)));
    if odds.newest().quoted().next().is_none() {
        say_refusals(&mut page, &odds.newest().rows);
        return page;
    }
    page.heading(match odds.tickets {
        TicketChoice::Without => "Single attempts, without a ticket",
        TicketChoice::With => "Single attempts, with a lucky ticket",
        TicketChoice::Both => "Single attempts, without and with a lucky ticket",
    });
    roll::sections(&mut page, &parts, |page, rolled| {
        let why = why_not_the_menu(rolled.0);
        // The count gives way, so that the table fits 80 columns.
        let has_count = !has_ticket && why.is_none();
        let shown = Layout {
            ticket: has_ticket.then_some(ticket_cell),
            has_count,
            has_menu: why.is_some(),
            is_exported: false,
        };
        page.table(table(shown.columns(), shown.rows(runs, rolled)));
        if let Some(why) = why {
            page.text(why);
        }
    });
    say_refusals(&mut page, &odds.newest().rows);
    finish_page(page, runs)
}
