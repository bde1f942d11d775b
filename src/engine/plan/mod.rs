//! The exact cost and risk of a whole upgrade.

mod order;
mod policy;

use std::fmt;
use std::ops::RangeInclusive;

use super::{Enchanter, EnchantmentRules, Enchantments, Fate, Refusal};
use order::Lattice;

/// How lucky tickets are used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tickets {
    /// In no attempt.
    #[default]
    Never,
    /// In every attempt.
    Always,
    /// This many, spent where they do most for survival. On a tie the ticket is kept.
    Limited(u32),
}

/// Market prices in coins, all 0 by default.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Prices {
    /// Of the item at its starting weight.
    pub item: f64,
    /// Of one book.
    pub book: f64,
    /// Of one lucky ticket.
    pub ticket: f64,
}

impl Prices {
    /// Coins, plus one item and these books and tickets.
    pub(super) fn total(&self, coins: f64, books: f64, tickets: f64) -> f64 {
        self.item + coins + books * self.book + tickets * self.ticket
    }
}

/// Plans the upgrade of one item, until it is finished or destroyed.
///
/// ```
/// use em_items::engine::{Enchanter, Planner};
///
/// let mut planner = Planner::new(Enchanter::default());
/// planner.challenge_win_rate = 0.5;
/// let plan = planner.with_books(4, &[5, 1, 3, 2])?;
/// let order: Vec<u32> = plan.steps.iter().map(|step| step.levels).collect();
/// assert_eq!(order, [1, 2, 3, 5]);
/// assert_eq!(format!("{:.2}", plan.coins_per_finished_item), "42355.87");
/// # Ok::<(), em_items::engine::PlanError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Planner {
    /// The server's settings.
    pub enchanter: Enchanter,
    /// The chance of winning a challenge. The default, 1, fits a server with none installed.
    pub challenge_win_rate: f64,
    /// None by default.
    pub tickets: Tickets,
    /// Counted in [`Plan::coins_per_finished_item`].
    pub prices: Prices,
}

/// Expectations for one item.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Plan {
    /// The chance that the item is finished rather than destroyed.
    pub survival: f64,
    /// Attempts, each of which uses one book.
    pub attempts: f64,
    /// Coins paid to the enchanter.
    pub coins: f64,
    /// Tickets used.
    pub tickets: f64,
    /// The coins, plus the item, books and tickets at their prices, divided by survival.
    pub coins_per_finished_item: f64,
    /// One for each book, in order.
    pub steps: Vec<Step>,
    planner: Planner,
}

/// The attempts with one book. Expectations count an item that was destroyed earlier as 0.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Step {
    /// The item's weight before the step.
    pub weight: u32,
    /// The weight that the book adds.
    pub levels: u32,
    /// The book's place in the list that was given.
    pub book: usize,
    /// The price of one attempt.
    pub price: u32,
    /// The chance that the item is still there after this step.
    pub survival: f64,
    /// Expected attempts.
    pub attempts: f64,
    /// Expected coins.
    pub coins: f64,
    /// Expected tickets.
    pub tickets: f64,
    /// With [`Tickets::Limited`]: the numbers of tickets in hand at which to spend one.
    pub spend_ticket_with: Vec<RangeInclusive<u32>>,
}

/// The expectations from the start of a plan to the end of one of its steps.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Totals {
    /// Attempts, and so books.
    pub attempts: f64,
    /// Coins paid to the enchanter.
    pub coins: f64,
    /// Tickets used.
    pub tickets: f64,
    /// As [`Plan::coins_per_finished_item`], for an item that gets this far.
    pub coins_per_finished_item: f64,
}

/// Where a ticket bought at its market price lowers the cost of a finished item.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TicketAdvice {
    /// The weights of those steps.
    pub pays_at: Vec<u32>,
    /// The cost when tickets are used at exactly those steps.
    pub coins_per_finished_item: f64,
}

/// Why there is no plan.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum PlanError {
    /// The target weight is below the start.
    TargetBelowStart,
    /// The server gives no quote for an attempt that the plan needs.
    Refused(Refusal),
    /// No attempt at this weight can upgrade the item.
    NeverFinishes(u32),
    /// The chance of finishing is too small to compute with.
    Hopeless,
    /// Past one of the planner's limits, which the text names.
    TooLarge(&'static str),
}

impl fmt::Display for PlanError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            PlanError::TargetBelowStart => {
                f.write_str("the target weight is below the start, and enchanting only adds levels")
            }
            PlanError::Refused(refusal) => write!(f, "the server refuses: {refusal}"),
            PlanError::NeverFinishes(weight) => {
                write!(f, "this plan can never finish: no attempt at weight {weight} can succeed")
            }
            PlanError::Hopeless => f.write_str("this plan has next to no chance of finishing"),
            PlanError::TooLarge(limit) => write!(f, "this plan is too large: the limit is {limit}"),
        }
    }
}

impl std::error::Error for PlanError {}

impl From<Refusal> for PlanError {
    fn from(refusal: Refusal) -> PlanError {
        PlanError::Refused(refusal)
    }
}

const MOST_STEPS: usize = 1000;
const MOST_TICKETS: u32 = 10_000;

/// One attempt at some weight.
#[derive(Clone, Copy)]
struct Attempt {
    price: u32,
    /// The price with the book, and the ticket if one is used.
    cost: f64,
    fate: Fate,
}

impl Attempt {
    /// The expected number of attempts until the item is upgraded or destroyed.
    fn repeats(&self) -> f64 {
        1.0 / (self.fate.upgraded + self.fate.destroyed)
    }

    /// The chance that repeating it ends in the upgrade.
    fn survival(&self) -> f64 {
        let Fate { upgraded, destroyed, .. } = self.fate;
        if upgraded > 0.0 { upgraded / (upgraded + destroyed) } else { 0.0 }
    }

    /// What an item costs after the upgrade, given what one costs before.
    fn cost_after(&self, cost_before: f64) -> f64 {
        match self.survival() {
            0.0 => f64::INFINITY,
            survival => (cost_before + self.cost * self.repeats()) / survival,
        }
    }
}

/// A book in its place in the order.
#[derive(Clone, Copy)]
struct Leg {
    weight: u32,
    levels: u32,
    book: usize,
}

impl Planner {
    /// Without tickets or market prices, and with every challenge won.
    pub fn new(enchanter: Enchanter) -> Planner {
        Planner {
            enchanter,
            challenge_win_rate: 1.0,
            tickets: Tickets::Never,
            prices: Prices::default(),
        }
    }

    /// From one weight to another with books of one level.
    ///
    /// # Errors
    /// See [`PlanError`].
    pub fn to_weight(&self, from: u32, to: u32) -> Result<Plan, PlanError> {
        let count = to.checked_sub(from).ok_or(PlanError::TargetBelowStart)?;
        if count > 0 {
            self.enchanter.quote(to - 1, false)?;
        }
        self.check_size(count as usize)?;
        let legs = (from..to).enumerate().map(|(book, weight)| Leg { weight, levels: 1, book });
        policy::evaluate(self, &legs.collect::<Vec<_>>())
    }

    /// Applies books of these levels in the order with the lowest cost per finished item.
    /// With limited tickets, survival decides first and cost second.
    ///
    /// # Errors
    /// See [`PlanError`].
    pub fn with_books(&self, from: u32, levels: &[u32]) -> Result<Plan, PlanError> {
        self.check_size(levels.len())?;
        let weight_with = |books: &[usize]| {
            books.iter().fold(from, |weight, &book| weight.saturating_add(levels[book]))
        };
        self.best_order(&Lattice::new(levels, weight_with)?)
    }

    /// As [`with_books`](Self::with_books), for real enchantments, whose weight need not add up.
    /// Check the books with [`EnchantmentRules::apply`] first.
    ///
    /// # Errors
    /// See [`PlanError`].
    pub fn with_books_on_item(
        &self,
        rules: &EnchantmentRules,
        item: &Enchantments,
        books: &[Enchantments],
    ) -> Result<Plan, PlanError> {
        self.check_size(books.len())?;
        let weight_with = |applied: &[usize]| {
            let mut result = item.clone();
            for &book in applied {
                super::upgrade::add_levels(&mut result, &books[book]);
            }
            rules.weight(&result)
        };
        let by_weight: Vec<_> = books.iter().map(|book| (rules.weight(book), book)).collect();
        self.best_order(&Lattice::new(&by_weight, weight_with)?)
    }

    fn best_order(&self, lattice: &Lattice) -> Result<Plan, PlanError> {
        let legs = match self.tickets {
            Tickets::Limited(tickets) => order::safest(self, lattice, tickets as usize)?,
            _ => order::cheapest(self, lattice),
        };
        // Where no order works, the ascending one shows why.
        policy::evaluate(self, &legs.unwrap_or_else(|| lattice.ascending()))
    }

    fn check_size(&self, steps: usize) -> Result<(), PlanError> {
        match self.tickets {
            _ if steps > MOST_STEPS => Err(PlanError::TooLarge("1,000 steps")),
            Tickets::Limited(count) if count > MOST_TICKETS => {
                Err(PlanError::TooLarge("10,000 tickets"))
            }
            _ => Ok(()),
        }
    }

    fn attempt(&self, weight: u32, ticket: bool) -> Result<Attempt, Refusal> {
        let quote = self.enchanter.quote(weight, ticket)?;
        let extras = self.prices.book + if ticket { self.prices.ticket } else { 0.0 };
        Ok(Attempt {
            price: quote.price,
            cost: f64::from(quote.price) + extras,
            fate: self.enchanter.fate(&quote, self.challenge_win_rate),
        })
    }

    /// The attempt without a limited ticket, and the attempt with one.
    fn choices(&self, weight: u32) -> Result<[Attempt; 2], Refusal> {
        Ok([self.attempt(weight, self.tickets == Tickets::Always)?, self.attempt(weight, true)?])
    }

    pub(crate) fn tickets_in_hand(&self) -> u32 {
        if let Tickets::Limited(count) = self.tickets { count } else { 0 }
    }
}

impl Step {
    pub(super) fn spends_ticket_with(&self, in_hand: u32) -> bool {
        self.spend_ticket_with.iter().any(|range| range.contains(&in_hand))
    }
}

impl Plan {
    /// The assumptions that the plan was made with.
    pub fn planner(&self) -> &Planner {
        &self.planner
    }

    /// The totals after each step. The last are the plan's.
    pub fn running_totals(&self) -> Vec<Totals> {
        let (mut sum, mut totals) = (Totals::default(), Vec::new());
        for step in &self.steps {
            sum.attempts += step.attempts;
            sum.coins += step.coins;
            sum.tickets += step.tickets;
            let cost = self.planner.prices.total(sum.coins, sum.attempts, sum.tickets);
            sum.coins_per_finished_item = cost / step.survival;
            totals.push(sum);
        }
        totals
    }

    /// The chance of finishing when the same steps and ticket choices meet another win rate.
    pub fn survival_at_win_rate(&self, challenge_win_rate: f64) -> f64 {
        let planner = Planner { challenge_win_rate, ..self.planner };
        policy::follow(&planner, self.steps.clone()).map_or(0.0, |plan| plan.survival)
    }

    /// At which of this plan's steps a ticket is worth [`Prices::ticket`].
    pub fn ticket_advice(&self) -> TicketAdvice {
        let mut advice =
            TicketAdvice { pays_at: Vec::new(), coins_per_finished_item: self.planner.prices.item };
        for step in &self.steps {
            let [without, with] = [false, true].map(|ticket| {
                let attempt = self.planner.attempt(step.weight, ticket);
                attempt.map_or(f64::INFINITY, |a| a.cost_after(advice.coins_per_finished_item))
            });
            if policy::exceeds(without, with) {
                advice.pays_at.push(step.weight);
            }
            advice.coins_per_finished_item = without.min(with);
        }
        advice
    }
}
