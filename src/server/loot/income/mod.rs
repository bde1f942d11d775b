//! What a player earns from each boss, chest, arena, quest and dungeon, and how often.
//!
//! [`Server::earnings`] works it all out for one player. The formulas are the engine's.

mod bosses;
mod lists;
mod repeat;
mod runs;
mod settings;
mod sources;
mod special;

use serde::Serialize;

pub use bosses::{BossLevel, KillRolls, NoCoins, NoSpecialLoot};
pub use repeat::Repeat;
pub use runs::RunSize;
pub use settings::IncomeDoubt;
pub use special::{SpecialChance, SpecialLootBosses};

use super::LootSource;
use crate::game::built_in::BOOK_PREFIX;
use crate::server::item::Role;
use crate::server::{FileId, Kind, Server};
use sources::Estimator;

/// The player whom the figures are for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct PlayerChoice {
    /// `None` takes each source's own level. For a run, that is the one level that earns most.
    pub level: Option<i32>,
    /// `None` takes one that limits nothing.
    pub guild_rank: Option<u32>,
    pub prestige: u32,
}

/// What players farm for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Prize {
    Coins,
    Books,
    Tickets,
}

/// The means for one player and one try. `None` is not known.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Income {
    pub coins: Option<f64>,
    pub books: Option<f64>,
    pub tickets: Option<f64>,
}

impl Income {
    pub const NOTHING: Income = Income { coins: Some(0.0), books: Some(0.0), tickets: Some(0.0) };
    pub const UNKNOWN: Income = Income { coins: None, books: None, tickets: None };

    pub fn of(self, prize: Prize) -> Option<f64> {
        match prize {
            Prize::Coins => self.coins,
            Prize::Books => self.books,
            Prize::Tickets => self.tickets,
        }
    }

    fn add(&mut self, prize: Prize, amount: Option<f64>) {
        let sum = match prize {
            Prize::Coins => &mut self.coins,
            Prize::Books => &mut self.books,
            Prize::Tickets => &mut self.tickets,
        };
        *sum = sum.zip(amount).map(|(sum, amount)| sum + amount);
    }

    fn add_times(&mut self, times: usize, other: Income) {
        for prize in Prize::ALL {
            self.add(prize, other.of(prize).map(|amount| amount * times as f64));
        }
    }
}

impl Prize {
    pub const ALL: [Prize; 3] = [Prize::Coins, Prize::Books, Prize::Tickets];

    pub fn name(self) -> &'static str {
        match self {
            Prize::Coins => "coins",
            Prize::Books => "books",
            Prize::Tickets => "tickets",
        }
    }
}

/// What one figure is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Try {
    Kill,
    Opening,
    HandIn,
    Run,
}

impl Try {
    pub fn at(kind: Kind) -> Try {
        match kind {
            Kind::Boss => Try::Kill,
            Kind::Chest => Try::Opening,
            Kind::Quest => Try::HandIn,
            _ => Try::Run,
        }
    }
}

/// What a boss, chest, arena, quest or dungeon pays. The names in JSON are promised to users.
#[derive(Clone, Debug, Serialize)]
pub struct Earning {
    /// For a dungeon, its package.
    #[serde(skip)]
    pub file: FileId,
    pub per: Try,
    /// The level that the figures are for. `None` where it does not matter, or none follows.
    pub player_level: Option<i32>,
    /// Where difficulties differ, on the first.
    pub income: Income,
    /// In the order of the menu. Empty where all pay the same.
    pub by_difficulty: Vec<DifficultyIncome>,
    pub repeat: Repeat,
    /// For a boss that dies.
    pub kill: Option<KillRolls>,
    /// For a dungeon or an arena.
    pub run: Option<RunSize>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct DifficultyIncome {
    pub name: String,
    pub id: Option<String>,
    pub income: Income,
}

impl Earning {
    /// Whether it is known to pay no coins, books or tickets on any difficulty.
    pub fn is_nothing(&self) -> bool {
        self.income == Income::NOTHING && self.by_difficulty.is_empty()
    }

    /// The most that it pays of something, with the difficulty where that matters.
    pub fn best(&self, prize: Prize) -> Option<(f64, Option<&str>)> {
        let first = self.income.of(prize)?;
        let mut best = (first, None);
        if self.by_difficulty.iter().any(|other| other.income.of(prize) != Some(first)) {
            for other in &self.by_difficulty {
                let amount = other.income.of(prize)?;
                if best.1.is_none() || amount > best.0 {
                    best = (amount, Some(other.name.as_str()));
                }
            }
        }
        Some(best)
    }
}

/// The income of a whole server, for one player.
pub struct Earnings<'a> {
    pub server: &'a Server,
    /// One for each of the server's loot sources, in their order.
    pub sources: Vec<Earning>,
    /// A run of each dungeon that has a boss or a chest, in the order of the server's dungeons.
    pub dungeons: Vec<Earning>,
}

impl Earnings<'_> {
    /// By the file of a boss, chest, arena, quest or package.
    pub fn of(&self, file: FileId) -> Option<&Earning> {
        match self.sources.binary_search_by_key(&file, |source| source.file) {
            Ok(at) => Some(&self.sources[at]),
            Err(_) if self.server.files[file].place.kind != Kind::Package => None,
            Err(_) => self.dungeons.iter().find(|dungeon| dungeon.file == file),
        }
    }

    /// What a player can go to again and again: dungeons, arenas, and the sources outside both.
    pub fn farmable(&self) -> impl Iterator<Item = &Earning> {
        let stands_alone = |source: &&Earning| {
            source.per == Try::HandIn
                || source.repeat == Repeat::WithEvent
                || !self.server.dungeon_of(source.file).is_some_and(|dungeon| dungeon.is_enabled)
        };
        let all = self.dungeons.iter().chain(self.sources.iter().filter(stands_alone));
        // A later phase is the same fight as its first.
        let is_phase = |file| self.server.loot_source(file).is_some_and(|it| it.phase_of.is_some());
        all.filter(move |earning| earning.repeat.can_be_farmed() && !is_phase(earning.file))
    }

    /// The [farmable](Self::farmable) sources that are known to give something, best try first.
    pub fn best(&self, prize: Prize) -> Vec<&Earning> {
        best_first(self.farmable(), prize)
    }
}

/// Those that are known to give something, by what one try gives.
pub fn best_first<'e>(all: impl Iterator<Item = &'e Earning>, prize: Prize) -> Vec<&'e Earning> {
    let amount = |earning: &Earning| earning.best(prize).map_or(0.0, |(amount, _)| amount);
    let mut giving = Vec::from_iter(all.filter(|earning| amount(earning) > 0.0));
    crate::sort::by(&mut giving, |first, second| amount(second).total_cmp(&amount(first)));
    giving
}

impl Server {
    /// Works out the income of every source and dungeon. Keep the result: it is not cached.
    pub fn earnings(&self, player: PlayerChoice) -> Earnings<'_> {
        self.earnings_with(player, None)
    }

    /// The same, where only the `book` with this file name counts as a book, if one is given.
    pub fn earnings_with(&self, player: PlayerChoice, book: Option<&str>) -> Earnings<'_> {
        let release = self.setup.release();
        let estimator = Estimator::new(self, &release, player, book);
        Earnings {
            server: self,
            sources: self.loot_sources().iter().map(|source| estimator.source(source)).collect(),
            dungeons: self.dungeons().iter().filter_map(|it| estimator.dungeon(it)).collect(),
        }
    }

    /// The income of one source alone.
    pub fn earning(&self, source: &LootSource, player: PlayerChoice) -> Earning {
        Estimator::new(self, &self.setup.release(), player, None).source(source)
    }

    /// Whether the item with this file name is a book or a ticket.
    pub fn prize(&self, file_name: &str) -> Option<Prize> {
        let item = self.item(file_name)?.item;
        let is_unseen_book = item.enchantments.is_none() && file_name.starts_with(BOOK_PREFIX);
        if item.role == Some(Role::Ticket) {
            Some(Prize::Tickets)
        } else {
            (item.is_book(self.era()) || is_unseen_book).then_some(Prize::Books)
        }
    }
}
