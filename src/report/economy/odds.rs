//! The table of prices and odds, and what the game's menu leaves out.

use serde::Serialize;

use super::csv_row;
use super::{ingredients, roll};
use crate::engine::{Chances, Enchanter, Quote, Roll};
use crate::project::calculator::odds::{Attempt, Attempts, Odds, TicketChoice};
use crate::report::Page;
use crate::report::numbers::{percent, stretches};
use crate::report::table::{Cell, Table};
use crate::server::services::Announcing;

/// In the order of [`Quote::rolled_chances`]: the name in JSON and CSV, and the title.
pub(super) const OUTCOMES: [(&str, &str); 4] = [
    ("success", "Success"),
    ("critical", "Destroyed"),
    ("challenge", "Challenge"),
    ("failure", "Failure"),
];
const MENU_COLUMNS: [&str; 4] = ["menu_success", "menu_critical", "menu_challenge", "menu_failure"];

pub(super) fn ticket_cell(ticket: bool) -> Cell {
    Cell::text(if ticket { "with" } else { "without" })
}

/// Says why weights are refused, once for neighbours that share a reason.
pub(super) fn say_refusals(page: &mut Page, rows: &[Attempt]) {
    for same in rows.chunk_by(|a, b| a.quote.as_ref().err() == b.quote.as_ref().err()) {
        if let Err(reason) = &same[0].quote {
            let weights = stretches(same.iter().map(|row| row.weight));
            page.text(format!("At weight {weights} the server refuses: {reason}."));
        }
    }
}

/// A row of JSON or CSV: the figures of an attempt, or why it has none.
#[derive(Serialize)]
pub(super) struct RowJson<T> {
    weight: u32,
    ticket: bool,
    #[serde(flatten)]
    figures: Option<T>,
    #[serde(skip_serializing_if = "Option::is_none")]
    menu: Option<Chances>,
    #[serde(skip_serializing_if = "Option::is_none")]
    refused: Option<String>,
}

impl<T> RowJson<T> {
    pub fn new(row: &Attempt, figures: Option<T>) -> RowJson<T> {
        let refused = row.quote.as_ref().err().map(ToString::to_string);
        RowJson {
            weight: row.weight,
            ticket: row.ticket,
            figures,
            menu: row.other_menu_chances(),
            refused,
        }
    }
}

#[derive(Serialize)]
struct OddsJson {
    rows: Vec<RowJson<QuoteJson>>,
}

#[derive(Serialize)]
struct QuoteJson {
    price: u32,
    #[serde(flatten)]
    rolled: Chances,
    challenges_won: FateJson,
    challenges_lost: FateJson,
}

#[derive(Serialize)]
struct FateJson {
    upgraded: f64,
    destroyed: f64,
}

fn row_json(enchanter: &Enchanter, row: &Attempt) -> RowJson<QuoteJson> {
    let figures = row.quote.as_ref().ok().map(|quote| {
        let Quote { price, success, critical, challenge, failure, .. } = *quote;
        let [challenges_won, challenges_lost] = [1.0, 0.0].map(|win_rate| {
            let fate = enchanter.fate(quote, win_rate);
            let tidy = |chance: f64| (chance * 1e12).round() / 1e12;
            FateJson { upgraded: tidy(fate.upgraded), destroyed: tidy(fate.destroyed) }
        });
        let rolled = Chances { success, critical, challenge, failure };
        QuoteJson { price, rolled, challenges_won, challenges_lost }
    });
    RowJson::new(row, figures)
}

/// Whether CSV needs columns for the menu's figures.
pub(super) fn has_menu_columns(odds: &Odds) -> bool {
    odds.by_roll.iter().any(|part| part.enchanter.roll == Roll::Old || part.differs_from_menu())
}

fn csv(odds: &Odds, parts: &[(Roll, &Attempts)]) -> Table {
    let mut columns = vec!["weight", "ticket", "price"];
    columns.extend(OUTCOMES.map(|(name, _)| name));
    columns.push("refused");
    if has_menu_columns(odds) {
        columns.extend(MENU_COLUMNS);
    }
    roll::csv(columns.clone(), parts, |Attempts { enchanter, rows }| {
        let cells = |row: &Attempt| {
            // A column has no gaps where the menu agrees with the roll.
            let menu = row.quote.as_ref().ok().map(|quote| quote.menu);
            csv_row(&columns, &RowJson { menu, ..row_json(enchanter, row) })
        };
        rows.iter().map(cells).collect()
    })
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
    roll::add_json(&mut page, &parts, |Attempts { enchanter, rows }| OddsJson {
        rows: rows.iter().map(|row| row_json(enchanter, row)).collect(),
    });
    page.csv(csv(odds, &parts));
    ingredients::describe(&mut page, &odds.ingredients);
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

/// Adds the section on what the menu does not show.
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
    let is_risky =
        |(row, quote): &(&Attempt, &Quote)| row.ticket == ticket && quote.challenge > 0.0;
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

/// Says where a ticket does no good.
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

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum AnnouncedJson {
    Announced { success: bool, challenge: bool },
}

/// Says what is announced to everyone, and adds it to the JSON for a known item or book.
fn announcements(page: &mut Page, odds: &Odds) -> Option<String> {
    let [least, most] = odds.announcements()?;
    let is_on = matches!(odds.announcing, Announcing::On | Announcing::DependsOnRelease);
    if odds.ingredients.is_known() {
        let (success, challenge) = (is_on && most.success, is_on && most.challenge);
        page.json(AnnouncedJson::Announced { success, challenge });
    }
    let text = match odds.announcing {
        _ if !most.success && !odds.ingredients.is_known() => return None,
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
