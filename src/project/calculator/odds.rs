//! Single attempts.

use super::{Refused, Subject};
use crate::engine::{Announcements, Enchanter, Quote};
use crate::game::kinds::setting;
use crate::server::Setup;

/// A weight with its quote, or with the reason for which there is none.
pub type Row = (u32, Result<Quote, Refused>);

pub struct Odds {
    pub enchanter: Enchanter,
    pub ticket: bool,
    pub rows: Vec<Row>,
    pub subject: Option<Subject>,
    pub announces: bool,
    /// `None` where the folder cannot tell.
    pub installed_challenges: Option<usize>,
}

impl Odds {
    /// An item's own weights replace those that are given.
    pub fn new(setup: &Setup, weights: Vec<u32>, ticket: bool, subject: Option<Subject>) -> Odds {
        /// A file can make the range of its drops as wide as it likes.
        const MOST_WEIGHTS: usize = 1000;
        let of_item = subject.as_ref().map(|subject| subject.item.weight);
        let weights = of_item.map_or(weights, |w| (w.min..=w.max).take(MOST_WEIGHTS).collect());
        let enchanter = setup.settings.enchanter();
        let refusal = subject.as_ref().and_then(Subject::refusal);
        let quote = |weight| match &refusal {
            Some(refusal) => Err(refusal.clone()),
            None => enchanter.quote(weight, ticket).map_err(Refused::Quote),
        };
        let rows = weights.into_iter().map(|weight| (weight, quote(weight))).collect();
        let announces = setup.settings.is_on(setting::SUCCESS_ANNOUNCEMENT);
        Odds {
            enchanter,
            ticket,
            rows,
            subject,
            announces,
            installed_challenges: setup.installed_challenges,
        }
    }

    pub fn quotes(&self) -> Vec<(u32, Quote)> {
        let quoted = |(weight, quote): &Row| Some((*weight, *quote.as_ref().ok()?));
        self.rows.iter().filter_map(quoted).collect()
    }

    pub fn has_refusal(&self) -> bool {
        self.rows.iter().any(|(_, quote)| quote.is_err())
    }

    pub fn wastes_ticket(&self, weight: u32) -> bool {
        self.enchanter.quote(weight, true) == self.enchanter.quote(weight, false)
    }

    /// What is weighty enough to be announced, for the lightest and the heaviest attempt.
    pub fn announcements(&self) -> Option<[Announcements; 2]> {
        let quotes = self.quotes();
        let (low, high) = (quotes.first()?.0, quotes.last()?.0);
        let book = self.subject.as_ref().and_then(|subject| subject.book.as_ref());
        let (low_after, high_after) = match book {
            Some((_, pairing)) => (pairing.weight.min, pairing.weight.max),
            None => (low.saturating_add(1), high.saturating_add(1)),
        };
        Some([Announcements::new(low, low_after), Announcements::new(high, high_after)])
    }
}
