//! The price and the chances of single attempts.

use super::{
    Answer, Calculation, Context, Ingredients, ItemChoice, LoadError, Refused, check_release,
};
use crate::engine::{Announcements, Chances, Enchanter, Quote, WeightRange};
use crate::server::Setup;
use crate::server::services::Announcing;

pub struct OddsRequest {
    /// In rising order. An item's own weights replace them.
    pub weights: Vec<u32>,
    pub item: Option<ItemChoice>,
    /// Its file or its enchantments, as typed.
    pub book: Option<String>,
    pub tickets: TicketChoice,
}

impl Calculation for OddsRequest {
    type Figures = Odds;

    fn answer(&self, context: &Context<'_>) -> Result<Answer<Odds>, LoadError> {
        context.at_enchanter(
            self.item.as_ref(),
            self.book.as_slice(),
            &[],
            |calculator, item, mut books| {
                let setup = &calculator.server.setup;
                let ingredients = Ingredients::new(item, books.pop(), setup);
                let odds = Odds::new(setup, &self.weights, self.tickets, ingredients)?;
                Ok(Odds { installed_challenges: calculator.installed_challenges(), ..odds })
            },
        )
    }
}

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

/// One weight, with or without a ticket.
pub struct Attempt {
    pub weight: u32,
    pub ticket: bool,
    pub quote: Result<Quote, Refused>,
}

impl Attempt {
    /// What the menu shows, where that is not what is rolled.
    pub fn other_menu_chances(&self) -> Option<Chances> {
        let quote = self.quote.as_ref().ok()?;
        (quote.menu_chances() != quote.rolled_chances()).then_some(quote.menu)
    }
}

/// The attempts under one roll, by rising weight.
pub struct Attempts {
    pub enchanter: Enchanter,
    pub rows: Vec<Attempt>,
}

impl Attempts {
    /// The rows that the server does not refuse.
    pub fn quoted(&self) -> impl DoubleEndedIterator<Item = (&Attempt, &Quote)> {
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
    pub ingredients: Ingredients,
    pub announcing: Announcing,
    /// `None` where the folder cannot tell.
    pub installed_challenges: Option<usize>,
}

impl Odds {
    /// Quotes each weight. An item's own weights replace those that are given.
    pub fn new(
        setup: &Setup,
        weights: &[u32],
        tickets: TicketChoice,
        ingredients: Ingredients,
    ) -> Result<Odds, Refused> {
        /// A file can make the range of its drops as wide as it likes.
        const MOST_WEIGHTS: usize = 1000;
        check_release(setup)?;
        let weights = match &ingredients.item {
            Some(item) => (item.weight.min..=item.weight.max).take(MOST_WEIGHTS).collect(),
            None => weights.to_vec(),
        };
        let (refusal, mut by_roll) = (ingredients.refusal(), Vec::new());
        for enchanter in setup.enchanters() {
            let mut rows = Vec::new();
            for &weight in &weights {
                for &ticket in tickets.cases() {
                    let quote = match &refusal {
                        Some(refusal) => Err(refusal.clone()),
                        None => enchanter.quote(weight, ticket).map_err(Refused::Quote),
                    };
                    rows.push(Attempt { weight, ticket, quote });
                }
            }
            by_roll.push(Attempts { enchanter, rows });
        }
        Ok(Odds {
            by_roll,
            tickets,
            ingredients,
            announcing: setup.announcing(),
            installed_challenges: None,
        })
    }

    /// The attempts under the newest roll. Prices and refusals are the same under each.
    pub fn newest(&self) -> &Attempts {
        &self.by_roll[0]
    }

    pub fn has_refusal(&self) -> bool {
        self.newest().rows.iter().any(|row| row.quote.is_err())
    }

    /// What is weighty enough to be announced, for the lightest and the heaviest attempt.
    pub fn announcements(&self) -> Option<[Announcements; 2]> {
        let weights = || self.newest().quoted().map(|(row, _)| row.weight);
        let before = WeightRange { min: weights().next()?, max: weights().next_back()? };
        let after = self.ingredients.weight_after(before);
        Some([Announcements::new(before.min, after.min), Announcements::new(before.max, after.max)])
    }
}
