//! The kills or runs that it takes to earn what a plan uses up.

use indexmap::IndexMap;
use serde::Serialize;

use super::ItemStack;
use crate::engine::{Plan, PluginVersion};
use crate::server::Server;
use crate::server::loot::income::{
    Earning, Earnings, IncomeDoubt, PlayerChoice, Prize, Repeat, Try,
};

/// For each thing that the plan needs.
const MOST_SOURCES: usize = 3;

/// A server's best sources for a plan. The names in JSON are promised to users.
#[derive(Serialize)]
pub struct Farming {
    pub player: PlayerChoice,
    #[serde(skip)]
    pub doubts: Vec<IncomeDoubt>,
    #[serde(skip)]
    pub release: PluginVersion,
    pub needs: Vec<Need>,
    /// Some books were given by their enchantments. No list names those, so they are in no need.
    #[serde(skip)]
    pub has_stated_books: bool,
    /// The file name of a book that gives the same as the first of those.
    #[serde(skip)]
    pub like_stated_book: Option<String>,
    /// What nothing gives, or else what takes longest even at its best source. `None` where that
    /// cannot be told.
    pub bottleneck: Option<Prize>,
    /// The same, as the index of its need.
    #[serde(skip)]
    pub hardest: Option<usize>,
}

/// The coins, books or tickets of one item's upgrade, until it is finished or destroyed.
#[derive(Serialize)]
pub struct Need {
    pub prize: Prize,
    /// The file name of the one book that counts. `None` where any does, and for other prizes.
    pub book: Option<String>,
    pub amount: f64,
    /// By what one try gives, best first. The one that takes fewest kills is always among them.
    pub sources: Vec<Effort>,
    /// How many more can be farmed, and give an amount that is not known.
    pub unknown_sources: usize,
}

/// What it takes to meet a need at one source.
#[derive(Serialize)]
pub struct Effort {
    pub file: String,
    #[serde(skip)]
    pub file_name: String,
    pub difficulty: Option<String>,
    pub player_level: Option<i32>,
    pub per: Try,
    pub tries: f64,
    /// An opening or a hand-in counts as one kill, and a run as all of its own.
    pub kills: f64,
    pub repeat: Repeat,
}

impl Effort {
    fn at(server: &Server, source: &Earning, prize: Prize, amount: f64) -> Option<Effort> {
        let (each, difficulty) = source.best(prize)?;
        let (place, tries) = (&server.files[source.file].place, amount / each);
        let kills_a_try = source.run.map_or(1, |run| (run.kills + run.chests).max(1));
        Some(Effort {
            file: place.display_path(),
            file_name: place.file_name().to_owned(),
            difficulty: difficulty.map(str::to_owned),
            player_level: source.player_level,
            per: source.per,
            tries,
            kills: tries * kills_a_try as f64,
            repeat: source.repeat,
        })
    }
}

fn least_kills(sources: &[Effort]) -> f64 {
    sources.iter().map(|effort| effort.kills).fold(f64::INFINITY, f64::min)
}

impl Need {
    fn new(earnings: &Earnings<'_>, prize: Prize, amount: f64) -> Need {
        let best = earnings.best(prize).into_iter();
        let mut sources =
            Vec::from_iter(best.filter_map(|it| Effort::at(earnings.server, it, prize, amount)));
        // A long run gives most at a time, but a single boss can take far fewer kills.
        let others = sources.split_off(sources.len().min(MOST_SOURCES));
        let fewest =
            others.into_iter().min_by(|first, second| first.kills.total_cmp(&second.kills));
        sources.extend(fewest.filter(|other| other.kills < least_kills(&sources)));
        let unknown = earnings.farmable().filter(|source| source.best(prize).is_none());
        Need { prize, book: None, amount, sources, unknown_sources: unknown.count() }
    }

    /// What it takes in the same place as another need's effort, if that is among its sources.
    pub fn beside(&self, other: &Effort) -> Option<&Effort> {
        self.sources.iter().find(|own| {
            let difficulties = own.difficulty.as_ref().zip(other.difficulty.as_ref());
            own.file == other.file && difficulties.is_none_or(|(own, other)| own == other)
        })
    }

    /// Whether it takes more tries than the other prizes at its own best source, and at each other
    /// that gives them all. Tries at different sources differ in length and in wait, so they are
    /// never compared.
    fn takes_longest(&self, needs: &[Need]) -> bool {
        let is_longest_at = |own: &Effort| {
            let others = needs.iter().filter(|need| need.prize != self.prize);
            let tries: Option<Vec<f64>> = others.map(|it| Some(it.beside(own)?.tries)).collect();
            Some(own.tries.ceil() > tries?.into_iter().reduce(f64::max)?.ceil())
        };
        let mut verdicts = self.sources.iter().map(is_longest_at);
        verdicts.next() == Some(Some(true)) && verdicts.all(|verdict| verdict != Some(false))
    }
}

/// The need that holds a player back, by its index.
fn hardest(needs: &[Need]) -> Option<usize> {
    let has_any_source = needs.iter().any(|need| !need.sources.is_empty());
    let is_unmet = |need: &Need| need.sources.is_empty() && need.unknown_sources == 0;
    let unmet = needs.iter().rposition(is_unmet).filter(|_| has_any_source);
    unmet.or_else(|| needs.iter().position(|need| need.takes_longest(needs)))
}

impl Farming {
    /// `None` for a plan that uses up nothing, or a server without a boss, chest, arena or quest.
    pub(super) fn of(
        server: &Server,
        plan: &Plan,
        books: &[ItemStack],
        player: PlayerChoice,
    ) -> Option<Farming> {
        if plan.attempts == 0.0 || server.loot_sources().is_empty() {
            return None;
        }
        let earnings = server.earnings(player);
        let mut needs = vec![Need::new(&earnings, Prize::Coins, plan.coins)];
        if books.is_empty() {
            needs.push(Need::new(&earnings, Prize::Books, plan.attempts));
        }
        let mut by_file: IndexMap<&str, f64> = IndexMap::new();
        for step in &plan.steps {
            if let Some(file_name) = books.get(step.book).and_then(|it| it.file_name.as_deref()) {
                *by_file.entry(file_name).or_default() += step.attempts;
            }
        }
        for (book, amount) in by_file {
            let need = Need::new(&server.earnings_with(player, Some(book)), Prize::Books, amount);
            needs.push(Need { book: Some(book.to_owned()), ..need });
        }
        needs.push(Need::new(&earnings, Prize::Tickets, plan.tickets));
        needs.retain(|need| need.amount > 0.0);
        let stated = books.iter().find(|book| book.file_name.is_none());
        let alike = stated.and_then(|book| server.books_with(&book.listed).first().copied());
        let has_stated_books = stated.is_some();
        let hardest = hardest(&needs).filter(|_| !has_stated_books);
        Some(Farming {
            player,
            release: server.setup.version,
            doubts: server.income_doubts(player),
            bottleneck: hardest.map(|at| needs[at].prize),
            hardest,
            needs,
            has_stated_books,
            like_stated_book: alike.map(str::to_owned),
        })
    }
}
