//! Plays a plan through, one item a run.

use super::dice::{Band, Dice, Threshold};
use super::{Distribution, Simulation};
use crate::engine::{Plan, Quote, Step, Tickets};

/// What happened to the simulated items, finished and destroyed alike.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CampaignResults {
    /// How many were finished.
    pub finished: u64,
    /// How many were finished within the budget.
    pub finished_within_budget: u64,
    /// Coins paid to the enchanter.
    pub coins: Distribution,
    /// Attempts, and so books.
    pub attempts: Distribution,
    /// Tickets used.
    pub tickets: Distribution,
}

impl CampaignResults {
    fn merge(&mut self, other: CampaignResults) {
        self.finished += other.finished;
        self.finished_within_budget += other.finished_within_budget;
        self.coins.merge(other.coins);
        self.attempts.merge(other.attempts);
        self.tickets.merge(other.tickets);
    }
}

#[derive(Default)]
struct Spent {
    coins: u64,
    attempts: u64,
    tickets: u64,
}

/// The rolls that give a success, a critical failure, a challenge and a failure.
fn outcome_bands(quote: &Quote) -> [Band; 4] {
    let [first, second, third] = quote.roll.bounds(&quote.menu);
    let bands = [(0.0, first), (first, second), (second, third), (third, 1.0)];
    quote.roll.by_outcome(bands.map(|(from, to)| Band::new(from, to)))
}

/// A plan, prepared for rolling.
struct Campaign<'a> {
    /// Each step with its bands without and with a ticket.
    steps: Vec<(&'a Step, [[Band; 4]; 2])>,
    always_ticket: bool,
    tickets_in_hand: u32,
    challenge_won: Threshold,
    challenge_fatal: Threshold,
}

impl Campaign<'_> {
    /// Enchants one item, adds up what that takes, and returns whether it was finished.
    fn play(&self, dice: &mut Dice, spent: &mut Spent) -> bool {
        let mut in_hand = self.tickets_in_hand;
        for (step, bands) in &self.steps {
            loop {
                let ticket = self.always_ticket || step.spends_ticket_with(in_hand);
                in_hand = in_hand.saturating_sub(ticket.into());
                spent.coins = spent.coins.saturating_add(step.price.into());
                spent.attempts += 1;
                spent.tickets += u64::from(ticket);
                let [success, critical, challenge, _] = bands[usize::from(ticket)];
                let roll = dice.roll();
                let fights = challenge.holds(roll);
                if success.holds(roll) || (fights && dice.roll() < self.challenge_won) {
                    break;
                }
                if critical.holds(roll) || (fights && dice.roll() < self.challenge_fatal) {
                    return false;
                }
            }
        }
        true
    }
}

impl Simulation {
    /// Follows the plan with one item a run. The budget covers coins, and the item, books and
    /// tickets at the plan's prices. The work is about the runs times [`Plan::attempts`].
    pub fn campaign(
        &self,
        plan: &Plan,
        budget: f64,
        progress: impl Fn(u64) + Sync,
    ) -> CampaignResults {
        let planner = plan.planner();
        let destroys = [0.0, 1.0, 0.0, 0.0].map(|chance| Band::new(0.0, chance));
        let bands = |step: &Step| {
            [false, true].map(|ticket| {
                // A plan exists only if the server quotes each of its steps.
                let quote = planner.enchanter.quote(step.weight, ticket);
                quote.map_or(destroys, |quote| outcome_bands(&quote))
            })
        };
        let campaign = Campaign {
            steps: plan.steps.iter().map(|step| (step, bands(step))).collect(),
            always_ticket: planner.tickets == Tickets::Always,
            tickets_in_hand: planner.tickets_in_hand(),
            challenge_won: Threshold::new(planner.challenge_win_rate),
            challenge_fatal: Threshold::new(planner.enchanter.challenge_loss_chance),
        };
        let play = |results: &mut CampaignResults, dice: &mut Dice, runs: u64| {
            for _ in 0..runs {
                let mut spent = Spent::default();
                let finished = campaign.play(dice, &mut spent);
                let Spent { coins, attempts, tickets } = spent;
                let cost = planner.prices.total(coins as f64, attempts as f64, tickets as f64);
                results.finished += u64::from(finished);
                results.finished_within_budget += u64::from(finished && cost <= budget);
                results.coins.record(coins);
                results.attempts.record(attempts);
                results.tickets.record(tickets);
            }
        };
        self.tally(1 << 12, CampaignResults::default(), play, CampaignResults::merge, progress)
    }
}
