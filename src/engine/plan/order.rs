//! The best order for a set of books.
//!
//! Price and odds depend only on which books are already on the item, so the search runs over
//! sets of books rather than over orders.

use super::policy::{self, Outlook, Outlooks};
use super::{Attempt, Leg, PlanError, Planner, Tickets};

const TOO_MANY_BOOKS: PlanError = PlanError::TooLarge("16 different books");
const MOST_STATES: usize = 1 << 16;
/// Bounds the memory and the time of a search with limited tickets.
const MOST_OUTLOOKS: usize = 12_000_000;
const MOST_WORK: usize = 2_000_000_000;
const TOO_MUCH_WORK: PlanError =
    PlanError::TooLarge("about 12 different books when there are many tickets");

/// Equal books, which need no ordering among themselves.
struct Group {
    books: Vec<usize>,
    stride: usize,
}

impl Group {
    fn used_in(&self, state: usize) -> usize {
        state / self.stride % (self.books.len() + 1)
    }
}

/// Every combination of books on the item. A state counts the books used from each group.
pub(super) struct Lattice {
    groups: Vec<Group>,
    weights: Vec<u32>,
}

impl Lattice {
    /// `weight_with` gives the item's weight once the books at these indices are on it.
    pub fn new<B: Ord>(
        books: &[B],
        weight_with: impl Fn(&[usize]) -> u32,
    ) -> Result<Self, PlanError> {
        let mut sorted: Vec<usize> = (0..books.len()).collect();
        sorted.sort_by_key(|&index| &books[index]);
        let (mut groups, mut states) = (Vec::new(), 1);
        for equal in sorted.chunk_by(|&first, &second| books[first] == books[second]) {
            groups.push(Group { books: equal.to_vec(), stride: states });
            states *= equal.len() + 1;
            if states > MOST_STATES {
                return Err(TOO_MANY_BOOKS);
            }
        }
        let weight_of = |state: usize| {
            let used = groups.iter().flat_map(|group| &group.books[..group.used_in(state)]);
            weight_with(&used.copied().collect::<Vec<_>>())
        };
        let weights = (0..states).map(weight_of).collect();
        Ok(Lattice { groups, weights })
    }

    fn finished(&self) -> usize {
        self.weights.len() - 1
    }

    /// The books that can come next, smallest first, each with the state that it leads to.
    fn moves(&self, state: usize) -> impl Iterator<Item = (Leg, usize)> {
        self.groups.iter().filter_map(move |group| {
            let (book, next) = (*group.books.get(group.used_in(state))?, state + group.stride);
            let weight = self.weights[state];
            Some((Leg { weight, levels: self.weights[next].saturating_sub(weight), book }, next))
        })
    }

    pub fn ascending(&self) -> Vec<Leg> {
        let path = std::iter::successors(self.moves(0).next(), |&(_, at)| self.moves(at).next());
        path.map(|(leg, _)| leg).collect()
    }
}

/// The order with the lowest cost per finished item. The cheapest way to own an item in one
/// state is also the best start for every later one, so one pass finds it.
pub(super) fn cheapest(planner: &Planner, lattice: &Lattice) -> Option<Vec<Leg>> {
    let mut costs = vec![f64::INFINITY; lattice.weights.len()];
    let mut arrivals: Vec<Option<(Leg, usize)>> = vec![None; costs.len()];
    costs[0] = planner.prices.item;
    for (state, &weight) in lattice.weights.iter().enumerate() {
        let Ok(attempt) = planner.attempt(weight, planner.tickets == Tickets::Always) else {
            continue;
        };
        let cost = attempt.cost_after(costs[state]);
        for (leg, next) in lattice.moves(state) {
            if policy::exceeds(costs[next], cost) {
                (costs[next], arrivals[next]) = (cost, Some((leg, state)));
            }
        }
    }
    let path = std::iter::successors(Some(arrivals[lattice.finished()]?), |&(_, at)| arrivals[at]);
    let mut legs: Vec<Leg> = path.map(|(leg, _)| leg).collect();
    legs.reverse();
    Some(legs)
}

/// The order with the best survival, then the lowest cost, under the best use of the tickets.
///
/// A player who may change the order as tickets run out does at least as well as any fixed order.
/// That bound prunes a search over fixed orders, nearly always to a single path.
pub(super) fn safest(
    planner: &Planner,
    lattice: &Lattice,
    tickets: usize,
) -> Result<Option<Vec<Leg>>, PlanError> {
    let mut bounds: Vec<Outlooks> = vec![Vec::new(); lattice.weights.len()];
    bounds[lattice.finished()].push(Outlook::FINISHED);
    let mut stored = 0;
    for state in (0..lattice.finished()).rev() {
        let Ok(choices) = planner.choices(lattice.weights[state]) else { continue };
        let after = best_of(lattice.moves(state).map(|(_, next)| &bounds[next]));
        if !after.is_empty() {
            bounds[state] = policy::step_back(&choices, &after, tickets, |_| {});
        }
        stored += bounds[state].len();
        if stored > MOST_OUTLOOKS {
            return Err(TOO_MUCH_WORK);
        }
    }
    let mut search =
        Search { planner, lattice, bounds, tickets, path: Vec::new(), best: None, work: 0 };
    search.explore(0)?;
    Ok(search.best.map(|(_, legs)| legs))
}

/// The best outlook for each number of tickets. Empty outlooks mark a dead end.
fn best_of<'a>(options: impl Iterator<Item = &'a Outlooks>) -> Outlooks {
    let mut best: Outlooks = Vec::new();
    for option in options.filter(|option| !option.is_empty()) {
        if best.len() < option.len() {
            best.resize(option.len(), best.last().copied().unwrap_or(Outlook::LOST));
        }
        for (in_hand, so_far) in best.iter_mut().enumerate() {
            let other = policy::with_tickets(option, in_hand);
            if other.beats(*so_far) {
                *so_far = other;
            }
        }
    }
    best
}

struct Search<'a> {
    planner: &'a Planner,
    lattice: &'a Lattice,
    bounds: Vec<Outlooks>,
    tickets: usize,
    path: Vec<(Leg, [Attempt; 2])>,
    best: Option<(Outlook, Vec<Leg>)>,
    work: usize,
}

impl Search<'_> {
    /// The best that an order starting with the current path can do. Exact for a whole order.
    fn bound(&mut self, state: usize) -> Outlook {
        let mut outlooks = self.bounds[state].clone();
        for (_, choices) in self.path.iter().rev() {
            outlooks = policy::step_back(choices, &outlooks, self.tickets, |_| {});
            self.work += outlooks.len() + 20;
        }
        policy::with_tickets(&outlooks, self.tickets)
    }

    fn explore(&mut self, state: usize) -> Result<(), PlanError> {
        let Ok(choices) = self.planner.choices(self.lattice.weights[state]) else { return Ok(()) };
        let mut options = Vec::new();
        for (leg, next) in self.lattice.moves(state) {
            if !self.bounds[next].is_empty() {
                self.path.push((leg, choices));
                options.push((self.bound(next), leg, next));
                self.path.pop();
            }
        }
        if self.work > MOST_WORK {
            return Err(TOO_MUCH_WORK);
        }
        // Ties make `beats` no total order, so the best is picked each time rather than sorted.
        while let Some(index) = (0..options.len()).reduce(|best, other| {
            if options[other].0.beats(options[best].0) { other } else { best }
        }) {
            let (bound, leg, next) = options.remove(index);
            if self.best.as_ref().is_some_and(|(best, _)| !bound.beats(*best)) {
                continue;
            }
            self.path.push((leg, choices));
            if next == self.lattice.finished() {
                self.best = Some((bound, self.path.iter().map(|(leg, _)| *leg).collect()));
            } else {
                self.explore(next)?;
            }
            self.path.pop();
        }
        Ok(())
    }
}
