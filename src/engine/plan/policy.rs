//! When to spend a limited ticket, and what follows from a fixed order of books.

use std::ops::RangeInclusive;

use super::{Attempt, Leg, Plan, PlanError, Planner, Step, Tickets};

/// Two results this close differ only by rounding, and count as a tie.
const TIE: f64 = 1e-12;

pub(super) fn exceeds(first: f64, second: f64) -> bool {
    first > second * (1.0 + TIE)
}

/// What lies ahead of an item, given the tickets in hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Outlook {
    pub survival: f64,
    /// Expected coins, with books and tickets at their prices.
    pub cost: f64,
}

impl Outlook {
    pub const FINISHED: Outlook = Outlook { survival: 1.0, cost: 0.0 };
    pub const LOST: Outlook = Outlook { survival: 0.0, cost: 0.0 };

    /// Survival decides first, then cost.
    pub fn beats(self, other: Outlook) -> bool {
        exceeds(self.survival, other.survival)
            || (!exceeds(other.survival, self.survival) && exceeds(other.cost, self.cost))
    }
}

/// Outlooks by the number of tickets in hand. More tickets than the last entry's change nothing.
pub(super) type Outlooks = Vec<Outlook>;

pub(super) fn with_tickets(outlooks: &[Outlook], in_hand: usize) -> Outlook {
    outlooks.get(in_hand).or(outlooks.last()).copied().unwrap_or(Outlook::LOST)
}

/// The outlooks before a step, from those after it. `spend` hears where a ticket is best spent.
pub(super) fn step_back(
    [plain, lucky]: &[Attempt; 2],
    after: &[Outlook],
    most_tickets: usize,
    mut spend: impl FnMut(RangeInclusive<usize>),
) -> Outlooks {
    let passes = plain.survival();
    let plain_cost = if plain.repeats().is_finite() { plain.cost * plain.repeats() } else { 0.0 };
    let keeping = |next: Outlook| Outlook {
        survival: passes * next.survival,
        cost: plain_cost + passes * next.cost,
    };
    let mut before = Vec::with_capacity(after.len());
    let mut one_fewer = keeping(with_tickets(after, 0));
    before.push(one_fewer);
    for in_hand in 1..=most_tickets {
        let (kept, next) =
            (keeping(with_tickets(after, in_hand)), with_tickets(after, in_hand - 1));
        // A failed attempt has used its ticket, and the choice comes up again with one fewer.
        let (up, again) = (lucky.fate.upgraded, lucky.fate.unchanged);
        let spent = Outlook {
            survival: up * next.survival + again * one_fewer.survival,
            cost: lucky.cost + up * next.cost + again * one_fewer.cost,
        };
        let spends = exceeds(spent.survival, kept.survival);
        let best = if spends { spent } else { kept };
        let has_settled = in_hand >= after.len() && best == one_fewer;
        if spends {
            spend(in_hand..=if has_settled { most_tickets } else { in_hand });
        }
        if has_settled {
            break;
        }
        before.push(best);
        one_fewer = best;
    }
    before
}

/// The best use of the tickets for books in this order, and its expectations.
pub(super) fn evaluate(planner: &Planner, legs: &[Leg]) -> Result<Plan, PlanError> {
    let mut outlooks = vec![Outlook::FINISHED];
    let mut steps = Vec::with_capacity(legs.len());
    for &Leg { weight, levels, book } in legs.iter().rev() {
        let choices = planner.choices(weight)?;
        let mut ranges: Vec<RangeInclusive<u32>> = Vec::new();
        outlooks = step_back(&choices, &outlooks, planner.tickets_in_hand() as usize, |counts| {
            let joined = ranges.pop_if(|last| *last.end() as usize + 1 == *counts.start());
            let start = joined.map_or(*counts.start() as u32, |last| *last.start());
            ranges.push(start..=*counts.end() as u32);
        });
        steps.push(Step {
            weight,
            levels,
            book,
            price: choices[0].price,
            survival: 0.0,
            attempts: 0.0,
            coins: 0.0,
            tickets: 0.0,
            spend_ticket_with: ranges,
        });
    }
    steps.reverse();
    let plan = follow(planner, steps)?;
    if plan.coins_per_finished_item.is_finite() { Ok(plan) } else { Err(PlanError::Hopeless) }
}

/// Fills in the steps' expectations by carrying the chance of each ticket count forwards.
pub(super) fn follow(planner: &Planner, mut steps: Vec<Step>) -> Result<Plan, PlanError> {
    let mut holding = vec![0.0; planner.tickets_in_hand() as usize];
    holding.push(1.0);
    for step in &mut steps {
        let [plain, lucky] = planner.choices(step.weight)?;
        let mut passed = vec![0.0; holding.len()];
        (step.attempts, step.tickets) = (0.0, 0.0);
        for in_hand in (0..holding.len()).rev() {
            let chance = holding[in_hand];
            if step.spends_ticket_with(in_hand as u32) {
                step.attempts += chance;
                step.tickets += chance;
                passed[in_hand - 1] += chance * lucky.fate.upgraded;
                holding[in_hand - 1] += chance * lucky.fate.unchanged;
            } else if chance > 0.0 {
                step.attempts += chance * plain.repeats();
                passed[in_hand] += chance * plain.survival();
            }
        }
        if planner.tickets == Tickets::Always {
            step.tickets = step.attempts;
        }
        step.coins = step.attempts * f64::from(step.price);
        step.survival = passed.iter().sum::<f64>().min(1.0);
        if !step.attempts.is_finite() || (step.survival == 0.0 && plain.fate.upgraded == 0.0) {
            return Err(PlanError::NeverFinishes(step.weight));
        }
        holding = passed;
    }
    let total = |part: fn(&Step) -> f64| steps.iter().map(part).fold(0.0, |sum, part| sum + part);
    let (attempts, coins) = (total(|step| step.attempts), total(|step| step.coins));
    let tickets = total(|step| step.tickets);
    let survival = steps.last().map_or(1.0, |step| step.survival);
    let coins_per_finished_item = planner.prices.total(coins, attempts, tickets) / survival;
    Ok(Plan {
        survival,
        attempts,
        coins,
        tickets,
        coins_per_finished_item,
        steps,
        planner: *planner,
    })
}
