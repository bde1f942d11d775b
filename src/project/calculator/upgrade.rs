//! Whole upgrades.

use super::{Answer, NoAnswer, Piece, Refused, Subject};
use crate::engine::{Listed, Plan, PlanError, Planner, Prices, Tickets};
use crate::server::Setup;

pub enum Goal {
    /// With books of one level.
    Weight(u32),
    /// Books of these levels.
    Levels(Vec<u32>),
    Books(Vec<Piece>),
}

pub struct Question {
    /// Counts only without an item.
    pub from: u32,
    pub item: Option<Piece>,
    pub goal: Goal,
    pub tickets: Tickets,
    pub challenge_win_rate: f64,
    pub prices: Option<Prices>,
}

/// A plan with what it was made from.
pub struct Planned {
    pub plan: Plan,
    pub from: u32,
    pub subject: Option<Subject>,
    /// In the order given, where the books are more than levels.
    pub book_names: Vec<String>,
    /// The books were put in their best order.
    pub is_ordered: bool,
    /// A market price was given.
    pub has_prices: bool,
    /// `None` where the folder cannot tell.
    pub installed_challenges: Option<usize>,
}

impl From<PlanError> for NoAnswer {
    fn from(error: PlanError) -> NoAnswer {
        match error {
            PlanError::Refused(refusal) => Refused::Quote(refusal).into(),
            other => other.to_string().into(),
        }
    }
}

fn with_books(
    planner: &Planner,
    setup: &Setup,
    from: u32,
    item: Option<&Piece>,
    books: &[Piece],
) -> Answer<Plan> {
    let listed: Vec<Listed> = books.iter().map(|book| book.listed.clone()).collect();
    let refusal = |(book, obstacle): (Option<usize>, _)| match book {
        Some(index) => Refused::Book { name: books[index].name.clone(), obstacle },
        None => Refused::AllBooks(obstacle),
    };
    let rules = &setup.enchantments;
    rules.check_books(item.map(|item| (item.target, &item.listed)), &listed).map_err(refusal)?;
    Ok(planner.with_listed_books(rules, from, item.map(|item| &item.listed), &listed)?)
}

impl Planned {
    pub fn new(setup: &Setup, question: Question) -> Answer<Planned> {
        let Question { from, item, goal, tickets, challenge_win_rate, prices } = question;
        let subject = item.map(|item| Subject::new(item, None, setup));
        subject.as_ref().and_then(Subject::refusal).map_or(Ok(()), Err)?;
        let item = subject.as_ref().map(|subject| &subject.item);
        let from = item.map_or(from, |item| item.weight.max);
        let enchanter = setup.settings.enchanter();
        let planner =
            Planner { enchanter, challenge_win_rate, tickets, prices: prices.unwrap_or_default() };
        let plan = match &goal {
            Goal::Weight(to) if *to < from => {
                return Err(format!("the target weight {to} is below the start, {from}, and enchanting only adds levels").into());
            }
            Goal::Weight(to) => planner.to_weight(from, *to)?,
            Goal::Levels(levels) => planner.with_books(from, levels)?,
            Goal::Books(books) => with_books(&planner, setup, from, item, books)?,
        };
        let is_ordered = !matches!(goal, Goal::Weight(_));
        let books = if let Goal::Books(books) = goal { books } else { Vec::new() };
        let book_names = books.into_iter().map(|book| book.name).collect();
        Ok(Planned {
            plan,
            from,
            subject,
            book_names,
            is_ordered,
            has_prices: prices.is_some(),
            installed_challenges: setup.installed_challenges,
        })
    }

    pub fn to(&self) -> u32 {
        self.plan.steps.last().map_or(self.from, |step| step.weight.saturating_add(step.levels))
    }
}
