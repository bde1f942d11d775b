//! Whole upgrades.

use super::{Answer, NoAnswer, Piece, Refused, Subject, Unchecked};
use crate::engine::{Enchanter, Listed, Plan, PlanError, Planner, Prices, Roll, Tickets};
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
    /// One for each roll that the server may have, newest first, and never empty.
    pub by_roll: Vec<Plan>,
    /// `None` if the menu's figures would never finish the item.
    menu_plan: Option<Plan>,
    pub from: u32,
    pub subject: Subject,
    /// In the order given, where the books are more than levels.
    pub books: Vec<Piece>,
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

fn check_books(setup: &Setup, item: Option<&Piece>, books: &[Piece]) -> Result<(), Refused> {
    let refusal = |(book, obstacles): (Option<usize>, _)| match book {
        Some(index) => Refused::Book { name: books[index].name.clone(), obstacles },
        None => Refused::AllBooks(obstacles),
    };
    let unknown = Listed::default();
    let (target, listed) = item.map_or((None, &unknown), |item| (item.target, &item.listed));
    setup.enchantments.check_books(target, listed, &lists(books)).map_err(refusal)
}

fn lists(books: &[Piece]) -> Vec<&Listed> {
    books.iter().map(|book| &book.listed).collect()
}

impl Planned {
    pub fn new(setup: &Setup, question: Question) -> Answer<Planned> {
        let Question { from, item, goal, tickets, challenge_win_rate, prices } = question;
        let mut subject = Subject::new(item, None, setup);
        subject.refusal().map_or(Ok(()), Err)?;
        let item = subject.item.as_ref();
        let from = item.map_or(from, |item| item.weight.max);
        match &goal {
            Goal::Weight(to) if *to < from => {
                return Err(format!("the target weight {to} is below the start, {from}, and enchanting only adds levels").into());
            }
            Goal::Books(books) => {
                check_books(setup, item, books)?;
                subject.unchecked = Unchecked::of(item, &Vec::from_iter(books), setup);
            }
            _ => {}
        }
        let plan = |enchanter: Enchanter| {
            let planner = Planner {
                enchanter,
                challenge_win_rate,
                tickets,
                prices: prices.unwrap_or_default(),
            };
            let listed = item.map(|item| &item.listed);
            match &goal {
                Goal::Weight(to) => planner.to_weight(from, *to),
                Goal::Levels(levels) => planner.with_books(from, levels),
                Goal::Books(books) => {
                    planner.with_listed_books(&setup.enchantments, from, listed, &lists(books))
                }
            }
        };
        let enchanters = super::enchanters(setup)?;
        let by_roll: Vec<Plan> = enchanters.iter().copied().map(plan).collect::<Result<_, _>>()?;
        let menu_plan = match enchanters[..] {
            [only] if only.roll == Roll::Old => {
                plan(Enchanter { roll: Roll::FollowsMenu, ..only }).ok()
            }
            _ => by_roll.first().cloned(),
        };
        Ok(Planned {
            by_roll,
            menu_plan,
            from,
            subject,
            is_ordered: !matches!(goal, Goal::Weight(_)),
            books: if let Goal::Books(books) = goal { books } else { Vec::new() },
            has_prices: prices.is_some(),
            installed_challenges: setup.installed_challenges,
        })
    }

    pub fn newest(&self) -> &Plan {
        &self.by_roll[0]
    }

    /// What the menu's figures would give, where that is not what this plan gives.
    pub fn by_menu(&self, plan: &Plan) -> Option<&Plan> {
        self.menu_plan.as_ref().filter(|menu| menu.steps != plan.steps)
    }

    pub fn to(&self) -> u32 {
        self.newest().steps.last().map_or(self.from, |step| step.weight.saturating_add(step.levels))
    }
}
