//! The table of prices and odds, and what the game's menu leaves out.

use serde_json::{Map, Value, json};

use super::csv_table;
use crate::engine::{Enchanter, Quote};
use crate::game::enchantments::{display_name, is_marker};
use crate::game::formatting;
use crate::project::calculator::odds::{Odds, Row};
use crate::project::calculator::{Refused, Subject};
use crate::report::Page;
use crate::report::numbers::{percent, range};
use crate::report::table::{Cell, Table};

impl Subject {
    pub fn describe(&self, page: &mut Page) {
        let name = self
            .item
            .name_in_game
            .as_deref()
            .map_or(String::new(), |name| format!(" ({})", formatting::strip(name)));
        let halves = if self.item.listed.is_scalable {
            " It is scalable, so a drop has half of the Minecraft levels in its file."
        } else {
            ""
        };
        page.text(format!(
            "A drop of {}{name} weighs {}.{halves}",
            self.item.name,
            range(self.item.weight.min, self.item.weight.max)
        ));
        page.json(json!({"item": {"file": self.item.name, "weight": {"min": self.item.weight.min, "max": self.item.weight.max}}}));
        let Some((book, pairing)) = &self.book else { return };
        let (book, refused) = (&book.name, self.refusal().map(|refusal| refusal.to_string()));
        if refused.is_some() {
            return page.json(json!({"book": {"file": book, "refused": refused}}));
        }
        let levels = || {
            let real = pairing.highest.iter().filter(|(id, _)| !is_marker(id));
            real.map(|(id, &high)| (id, pairing.lowest.get(id).copied().unwrap_or(0), high))
        };
        let result: Vec<String> = levels()
            .map(|(id, low, high)| format!("{} {}", display_name(id), range(low, high)))
            .collect();
        let result =
            if result.is_empty() { "no enchantment".to_owned() } else { result.join(", ") };
        page.text(format!(
            "With {book} it gets {result}, and then weighs {}.",
            range(pairing.weight.min, pairing.weight.max)
        ));
        if let Some(obstacle) = &pairing.obstacle {
            page.text(format!("Some drops are refused before payment: {obstacle}."));
        }
        let level = |(id, low, high): (&String, u32, u32)| {
            (id.clone(), if low == high { json!(low) } else { json!({"min": low, "max": high}) })
        };
        page.json(json!({"book": {
            "file": book,
            "result": levels().map(level).collect::<Map<_, _>>(),
            "weight": {"min": pairing.weight.min, "max": pairing.weight.max},
            "some_drops_refused": pairing.obstacle.as_ref().map(ToString::to_string),
        }}));
    }
}

/// The refusals, with neighbouring weights that share a reason said once.
pub(super) fn say_refusals<T>(page: &mut Page, rows: &[(u32, Result<T, Refused>)]) {
    for same in rows.chunk_by(|a, b| a.1.as_ref().err() == b.1.as_ref().err()) {
        if let (Err(reason), Some((last, _))) = (&same[0].1, same.last()) {
            page.text(format!(
                "At weight {} the server refuses: {reason}.",
                range(same[0].0, *last)
            ));
        }
    }
}

fn row_json(enchanter: &Enchanter, (weight, quote): &Row, ticket: bool) -> Value {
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
    json!({
        "weight": weight, "ticket": ticket, "price": quote.price,
        "success": quote.success, "critical": quote.critical, "challenge": quote.challenge, "failure": quote.failure,
        "challenges_won": real(1.0), "challenges_lost": real(0.0),
    })
}

pub fn page(odds: &Odds) -> Page {
    let Odds { enchanter, ticket, ref rows, .. } = *odds;
    let mut page = Page::default();
    page.json(json!({"rows": rows.iter().map(|row| row_json(&enchanter, row, ticket)).collect::<Vec<_>>()}));
    odds.subject.as_ref().inspect(|subject| subject.describe(&mut page));
    let quotes = odds.quotes();
    let titles = [
        ("price", "Price"),
        ("success", "Success"),
        ("critical", "Critical"),
        ("challenge", "Challenge"),
        ("failure", "Failure"),
    ];
    let cells = |quote: &Quote| {
        let chances =
            [quote.success, quote.critical, quote.challenge, quote.failure].map(Cell::percent);
        std::iter::once(Cell::whole(quote.price)).chain(chances)
    };
    let mut table = Table::named([("weight", "Weight")].into_iter().chain(titles));
    quotes.iter().for_each(|(weight, quote)| {
        table.row(std::iter::once(Cell::whole(*weight)).chain(cells(quote)))
    });
    let mut csv = csv_table(
        ["weight", "ticket"].into_iter().chain(titles.map(|(name, _)| name)).chain(["refused"]),
    );
    for (weight, quote) in rows {
        let rest: Vec<Cell> = match quote {
            Ok(quote) => cells(quote).collect(),
            Err(reason) => titles
                .map(|_| Cell::default())
                .into_iter()
                .chain([Cell::text(reason.to_string())])
                .collect(),
        };
        csv.row([Cell::whole(*weight), Cell::text(ticket.to_string())].into_iter().chain(rest));
    }
    page.csv(csv);
    if !quotes.is_empty() {
        page.heading(if ticket {
            "One attempt, with a lucky ticket"
        } else {
            "One attempt, without a ticket"
        });
        page.table(table);
        let mut hidden = challenges(&enchanter, &quotes);
        hidden.extend(
            super::challenge_remark(odds.installed_challenges).filter(|_| !hidden.is_empty()),
        );
        hidden.extend(tickets(odds, &quotes));
        hidden.extend(announcements(&mut page, odds));
        if enchanter.invalid_setting().is_some() {
            hidden.insert(0, "A setting is out of range. This version shows these numbers all the same; 10.9 refuses every purchase.".to_owned());
        }
        if !hidden.is_empty() {
            page.heading("What the menu does not show");
            page.bullets(hidden);
        }
    }
    say_refusals(&mut page, rows);
    page
}

/// The real chances, for the first, middle and last weight at which a challenge can come up.
fn challenges(enchanter: &Enchanter, quotes: &[(u32, Quote)]) -> Vec<String> {
    let risky: Vec<&(u32, Quote)> =
        quotes.iter().filter(|(_, quote)| quote.challenge > 0.0).collect();
    let mut samples: Vec<_> = [0, risky.len() / 2, risky.len().saturating_sub(1)]
        .iter()
        .filter_map(|&at| risky.get(at))
        .collect();
    samples.dedup();
    let at_win_rate = |win_rate| {
        let one = |(weight, quote): &&&(u32, Quote)| {
            let fate = enchanter.fate(quote, win_rate);
            let place =
                if quotes.len() > 1 { format!("at weight {weight}, ") } else { String::new() };
            format!(
                "{place}{} upgraded and {} destroyed",
                percent(fate.upgraded),
                percent(fate.destroyed)
            )
        };
        samples.iter().map(one).collect::<Vec<_>>().join("; ")
    };
    match samples.is_empty() {
        true => Vec::new(),
        false => vec![
            format!("If every challenge is won, or none is installed: {}.", at_win_rate(1.0)),
            format!("If every challenge is lost: {}.", at_win_rate(0.0)),
        ],
    }
}

fn tickets(odds: &Odds, quotes: &[(u32, Quote)]) -> Option<String> {
    if odds.enchanter.lucky_ticket_multiplier < 1.0 {
        return Some("On this server a ticket lowers the chance of success.".to_owned());
    }
    let is_wasted = |weight: &u32| odds.wastes_ticket(*weight);
    let wasted: Vec<u32> = quotes.iter().map(|(weight, _)| *weight).filter(is_wasted).collect();
    let stretches: Vec<String> =
        wasted.chunk_by(|a, b| a + 1 == *b).map(|run| range(run[0], run[run.len() - 1])).collect();
    Some(match stretches.is_empty() {
        false => format!(
            "At weight {} a ticket is wasted: it is used up and changes nothing.",
            stretches.join(", ")
        ),
        true => format!(
            "A ticket is used up whatever the outcome, and wasted up to weight {}.",
            (0..1000).take_while(is_wasted).last()?
        ),
    })
}

fn announcements(page: &mut Page, odds: &Odds) -> Option<String> {
    let ([least, most], is_on, subject) =
        (odds.announcements()?, odds.announces, odds.subject.as_ref());
    if subject.is_some() {
        page.json(json!({"announced": {"success": is_on && most.success, "challenge": is_on && most.challenge}}));
    }
    let text = match (most.success, most.challenge) {
        (false, _) => {
            return subject
                .map(|_| "This attempt is not announced; that starts above weight 10.".to_owned());
        }
        _ if !is_on => "Announcements are switched off on this server.",
        _ if least != most => {
            "A success is announced to everyone if it takes the item above weight 10, and a challenge or a loss if it is there already."
        }
        (true, false) => {
            "A success is announced to everyone, since it takes the item above weight 10."
        }
        (true, true) => "A success, a challenge and a lost item are all announced to everyone.",
    };
    Some(text.to_owned())
}
