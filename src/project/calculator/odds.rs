//! Single attempts.

use super::{Refused, Subject};
use crate::engine::{Announcements, Enchanter, Quote};
use crate::server::Setup;
use crate::server::services::Announcing;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TicketChoice {
    Without,
    With,
    Both,
}

impl TicketChoice {
    /// Whether there is a ticket, for each row of one weight.
    pub fn cases(self) -> &'static [bool] {
        match self {
            TicketChoice::Without => &[false],
            TicketChoice::With => &[true],
            TicketChoice::Both => &[false, true],
        }
    }
}

pub struct Row {
    pub weight: u32,
    pub ticket: bool,
    pub quote: Result<Quote, Refused>,
}

impl Row {
    /// What the menu shows, where that is not what is rolled.
    pub fn other_menu_chances(&self) -> Option<[f64; 4]> {
        let quote = self.quote.as_ref().ok()?;
        Some(quote.menu_chances()).filter(|menu| *menu != quote.rolled_chances())
    }
}

/// The attempts under one roll, by rising weight.
pub struct Attempts {
    pub enchanter: Enchanter,
    pub rows: Vec<Row>,
}

impl Attempts {
    pub fn quoted(&self) -> impl DoubleEndedIterator<Item = (&Row, &Quote)> {
        self.rows.iter().filter_map(|row| Some((row, row.quote.as_ref().ok()?)))
    }

    pub fn differs_from_menu(&self) -> bool {
        self.rows.iter().any(|row| row.other_menu_chances().is_some())
    }

    pub fn wastes_ticket(&self, weight: u32) -> bool {
        let rolled =
            |ticket| self.enchanter.quote(weight, ticket).map(|quote| quote.rolled_chances());
        rolled(true) == rolled(false)
    }
}

pub struct Odds {
    /// One for each roll that the server may have, newest first, and never empty.
    pub by_roll: Vec<Attempts>,
    pub tickets: TicketChoice,
    pub subject: Subject,
    pub announcing: Announcing,
    /// `None` where the folder cannot tell.
    pub installed_challenges: Option<usize>,
}

impl Odds {
    /// An item's weights replace those that are given.
    pub fn new(
        setup: &Setup,
        weights: Vec<u32>,
        tickets: TicketChoice,
        subject: Subject,
    ) -> Result<Odds, Refused> {
        /// A file can make the range of its drops as wide as it likes.
        const MOST_WEIGHTS: usize = 1000;
        let of_item = subject.item.as_ref().map(|item| item.weight.min..=item.weight.max);
        let weights = of_item.map_or(weights, |range| range.take(MOST_WEIGHTS).collect());
        let refusal = subject.refusal();
        let attempts = |enchanter: Enchanter| {
            let row = |(weight, ticket)| {
                let quoted = || enchanter.quote(weight, ticket).map_err(Refused::Quote);
                Row { weight, ticket, quote: refusal.clone().map_or_else(quoted, Err) }
            };
            let cases = weights
                .iter()
                .flat_map(|&weight| tickets.cases().iter().map(move |&ticket| (weight, ticket)));
            Attempts { enchanter, rows: cases.map(row).collect() }
        };
        Ok(Odds {
            by_roll: super::enchanters(setup)?.into_iter().map(attempts).collect(),
            tickets,
            subject,
            announcing: setup.announcing(),
            installed_challenges: setup.installed_challenges,
        })
    }

    /// Prices and refusals are the same under each roll.
    pub fn newest(&self) -> &Attempts {
        &self.by_roll[0]
    }

    pub fn has_refusal(&self) -> bool {
        self.newest().rows.iter().any(|row| row.quote.is_err())
    }

    /// What is weighty enough to be announced, for the lightest and the heaviest attempt.
    pub fn announcements(&self) -> Option<[Announcements; 2]> {
        let weights = || self.newest().quoted().map(|(row, _)| row.weight);
        let (low, high) = (weights().next()?, weights().next_back()?);
        let (low_after, high_after) = self.subject.weights_after(low, high);
        Some([Announcements::new(low, low_after), Announcements::new(high, high_after)])
    }
}
