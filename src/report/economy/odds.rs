//! The table of prices and odds, and what the game's menu leaves out.

use serde_json::{Value, json};

use super::{roll, subject};
use crate::engine::{Enchanter, Quote, Roll};
use crate::project::calculator::odds::{Attempts, Odds, Row, TicketChoice};
use crate::report::Page;
use crate::report::numbers::{percent, stretches};
use crate::report::table::{Cell, Table};
use crate::server::services::Announcing;

/// In the order of [`Quote::rolled_chances`]: the name in JSON and CSV, and the title.
pub(super) const OUTCOMES: [(&str, &str); 4] = [
    ("success", "Success"),
    ("critical", "Critical"),
    ("challenge", "Challenge"),
    ("failure", "Failure"),
];
const MENU_COLUMNS: [&str; 4] = ["menu_success", "menu_critical", "menu_challenge", "menu_failure"];

pub(super) fn by_outcome<T: Into<Value>>(values: [T; 4]) -> Value {
    OUTCOMES.map(|(name, _)| name).into_iter().zip(values).collect()
}

pub(super) fn ticket_cell(ticket: bool) -> Cell {
    Cell::text(if ticket { "with" } else { "without" })
}

/// For CSV.
pub(super) fn ticket_flag(ticket: bool) -> Cell {
    Cell::text(ticket.to_string())
}

/// The refusals, with neighbouring weights that share a reason said once.
pub(super) fn say_refusals(page: &mut Page, rows: &[Row]) {
    for same in rows.chunk_by(|a, b| a.quote.as_ref().err() == b.quote.as_ref().err()) {
        if let Err(reason) = &same[0].quote {
            let weights = stretches(same.iter().map(|row| row.weight));
            page.text(format!("At weight {weights} the server refuses: {reason}."));
        }
    }
}

fn row_json(enchanter: &Enchanter, row: &Row) -> Value {
    let Row { weight, ticket, quote } = row;
    let quote = match quote {
        Ok(quote) => quote,
        Err(reason) => {
            return json!({"weight": weight, "ticket": ticket, "refused": reason.to_string()});
        }
    };
    let real = |win_rate| {
        let fate = enchanter.fate(quote, win_rate);
        let tidy = |chance: f64| (chance * 1e12).round() / 1e12;
        json!({"upgraded": tidy(fate.upgraded), "destroyed": tidy(fate.destroyed)})
    };
    let [success, critical, challenge, failure] = quote.rolled_chances();
    let mut fields = json!({
        "weight": weight, "ticket": ticket, "price": quote.price,
        "success": success, "critical": critical, "challenge": challenge, "failure": failure,
        "challenges_won": real(1.0), "challenges_lost": real(0.0),
    });
    if let Some(menu) = row.other_menu_chances() {
        fields["menu"] = by_outcome(menu);
    }
    fields
}

fn csv_row(row: &Row) -> Vec<Cell> {
    let mut cells = vec![Cell::whole(row.weight), ticket_flag(row.ticket)];
    match &row.quote {
        Ok(quote) => {
            cells.push(Cell::whole(quote.price));
            cells.extend(quote.rolled_chances().map(Cell::percent));
            cells.push(Cell::default());
            cells.extend(quote.menu_chances().map(Cell::percent));
        }
        Err(reason) => {
            cells.resize(cells.len() + 1 + OUTCOMES.len(), Cell::default());
            cells.push(Cell::text(reason.to_string()));
        }
    }
    cells
}

fn csv(parts: &[(Roll, &Attempts)]) -> Table {
    let mut names = vec!["weight", "ticket", "price"];
    names.extend(OUTCOMES.map(|(name, _)| name));
    names.push("refused");
    if parts.iter().any(|(roll, attempts)| *roll == Roll::Old || attempts.differs_from_menu()) {
        names.extend(MENU_COLUMNS);
    }
    roll::csv(names, parts, |attempts| attempts.rows.iter().map(csv_row).collect())
}

fn chance_cell((rolled, menu): (f64, f64)) -> Cell {
    match rolled == menu {
        true => Cell::percent(rolled),
        false => Cell::number(rolled, format!("{} ({})", percent(rolled), percent(menu))),
    }
}

fn table(attempts: &Attempts, tickets: TicketChoice) -> Table {
    let has_both = tickets == TicketChoice::Both;
    let mut columns = vec![("weight", "Weight"), ("price", "Price")];
    columns.extend(has_both.then_some(("ticket", "Ticket")));
    let mut table = Table::named(columns.into_iter().chain(OUTCOMES));
    for (row, quote) in attempts.quoted() {
        let mut cells = vec![Cell::whole(row.weight), Cell::whole(quote.price)];
        cells.extend(has_both.then(|| ticket_cell(row.ticket)));
        cells.extend(quote.rolled_chances().into_iter().zip(quote.menu_chances()).map(chance_cell));
        table.row(cells);
    }
    table
}

/// Why the figures are not the menu's, if they are not.
pub(super) fn why_not_the_menu(attempts: &Attempts) -> Option<&'static str> {
    attempts.differs_from_menu().then_some(match attempts.enchanter.roll {
        Roll::Old => roll::WHY_OLD,
        _ => "With a setting out of range, the menu shows chances that no roll can have.",
    })
}

pub fn page(odds: &Odds) -> Page {
    let parts: Vec<(Roll, &Attempts)> =
        odds.by_roll.iter().map(|part| (part.enchanter.roll, part)).collect();
    let mut page = Page::default();
    roll::add_json(
        &mut page,
        &parts,
        |Attempts { enchanter, rows }| json!({"rows": rows.iter().map(|row| row_json(enchanter, row)).collect::<Value>()}),
    );
    page.csv(csv(&parts));
    subject::describe(&mut page, &odds.subject);
    if odds.newest().quoted().next().is_some() {
        page.heading(match odds.tickets {
            TicketChoice::Without => "One attempt, without a ticket",
            TicketChoice::With => "One attempt, with a lucky ticket",
            TicketChoice::Both => "One attempt, without and with a lucky ticket",
        });
        roll::sections(&mut page, &parts, |page, attempts| {
            page.table(table(attempts, odds.tickets));
            if let Some(why) = why_not_the_menu(attempts) {
                page.text(format!("The menu's figures are in brackets. {why}"));
            }
        });
        hidden_facts(&mut page, odds);
    }
    say_refusals(&mut page, &odds.newest().rows);
    page
}

fn hidden_facts(page: &mut Page, odds: &Odds) {
    let mut facts = Vec::new();
    for attempts in &odds.by_roll {
        for &ticket in odds.tickets.cases() {
            facts.extend(challenges(odds, attempts, ticket));
        }
    }
    facts.extend(super::challenge_remark(odds.installed_challenges).filter(|_| !facts.is_empty()));
    facts.extend(tickets(odds));
    facts.extend(announcements(page, odds));
    if odds.newest().enchanter.invalid_setting().is_some() {
        facts.insert(0, "A setting is out of range. This version computes on with it; 10.9 refuses every purchase.".to_owned());
    }
    if !facts.is_empty() {
        page.heading("What the menu does not show");
        page.bullets(facts);
    }
}

/// The real chances, for the first, middle and last weight at which a challenge can come up.
fn challenges(odds: &Odds, attempts: &Attempts, ticket: bool) -> Vec<String> {
    let is_risky = |(row, quote): &(&Row, &Quote)| row.ticket == ticket && quote.challenge > 0.0;
    let risky: Vec<_> = attempts.quoted().filter(is_risky).collect();
    let Some(last) = risky.len().checked_sub(1) else { return Vec::new() };
    let mut samples = vec![0, risky.len() / 2, last];
    samples.dedup();
    let has_one_weight = attempts.rows.len() == odds.tickets.cases().len();
    let at_win_rate = |win_rate| {
        let sample = |&at: &usize| {
            let (row, quote) = risky[at];
            let fate = attempts.enchanter.fate(quote, win_rate);
            let (upgraded, destroyed) = (percent(fate.upgraded), percent(fate.destroyed));
            match has_one_weight {
                true => format!("{upgraded} upgraded and {destroyed} destroyed"),
                false => format!(
                    "at weight {}, {upgraded} upgraded and {destroyed} destroyed",
                    row.weight
                ),
            }
        };
        samples.iter().map(sample).collect::<Vec<_>>().join("; ")
    };
    let which_roll = (odds.by_roll.len() > 1).then(|| roll::releases(attempts.enchanter.roll));
    let which_ticket = (odds.tickets == TicketChoice::Both).then_some(if ticket {
        "With a ticket"
    } else {
        "Without a ticket"
    });
    let label: String =
        which_roll.into_iter().chain(which_ticket).map(|label| format!("{label}. ")).collect();
    vec![
        format!("{label}If every challenge is won, or none is installed: {}.", at_win_rate(1.0)),
        format!("{label}If every challenge is lost: {}.", at_win_rate(0.0)),
    ]
}

fn tickets(odds: &Odds) -> Option<String> {
    if odds.newest().enchanter.lucky_ticket_multiplier < 1.0 {
        return Some("On this server a ticket lowers the chance of success.".to_owned());
    }
    let is_wasted =
        |weight: &u32| odds.by_roll.iter().all(|attempts| attempts.wastes_ticket(*weight));
    let wasted = stretches(odds.newest().quoted().map(|(row, _)| row.weight).filter(is_wasted));
    Some(match wasted.is_empty() {
        false => {
            format!("At weight {wasted} a ticket is wasted: it is used up and changes nothing.")
        }
        true => format!(
            "A ticket is used up whatever the outcome, and wasted up to weight {}.",
            (0..1000).take_while(is_wasted).last()?
        ),
    })
}

fn announcements(page: &mut Page, odds: &Odds) -> Option<String> {
    let [least, most] = odds.announcements()?;
    let is_on = matches!(odds.announcing, Announcing::On | Announcing::DependsOnRelease);
    if odds.subject.is_known() {
        page.json(json!({"announced": {"success": is_on && most.success, "challenge": is_on && most.challenge}}));
    }
    let text = match odds.announcing {
        _ if !most.success && !odds.subject.is_known() => return None,
        Announcing::NotInRelease => "This release announces nothing; that came with 8.4.1.",
        _ if !most.success => "This attempt is not announced; that starts above weight 10.",
        Announcing::SwitchedOff => "Announcements are switched off on this server.",
        _ if least != most => {
            "A success is announced to everyone if it takes the item above weight 10, and a challenge or a loss if it is there already."
        }
        _ if most.challenge => {
            "A success, a challenge and a lost item are all announced to everyone."
        }
        _ => "A success is announced to everyone, since it takes the item above weight 10.",
    };
    Some(match odds.announcing {
        Announcing::DependsOnRelease if most.success => {
            format!("{text} Before 8.4.1 nothing is announced.")
        }
        _ => text.to_owned(),
    })
}
