//! The kills or runs that it takes to earn what a plan uses up.

use serde::Serialize;

use crate::engine::{Plan, PluginVersion};
use crate::server::Server;
use crate::server::loot::income::{Earning, IncomeDoubt, PlayerChoice, Prize, Repeat, Try};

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
    /// What takes most kills at its best known source. `None` where that cannot be told.
    pub bottleneck: Option<Prize>,
}

/// The coins, books or tickets of one item's upgrade, until it is finished or destroyed.
#[derive(Serialize)]
pub struct Need {
    pub prize: Prize,
    pub amount: f64,
    /// By what one try gives, best first.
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

impl Need {
    /// At the source that takes fewest. It is infinite where there is none.
    pub fn least_kills(&self) -> f64 {
        self.sources.iter().map(|effort| effort.kills).fold(f64::INFINITY, f64::min)
    }
}

impl Farming {
    /// `None` for a plan that uses up nothing, or a server without a boss, chest, arena or quest.
    pub(super) fn of(server: &Server, plan: &Plan, player: PlayerChoice) -> Option<Farming> {
        if plan.attempts == 0.0 || server.loot_sources().is_empty() {
            return None;
        }
        let earnings = server.earnings(player);
        let mut needs = Vec::new();
        for (prize, amount) in Prize::ALL.into_iter().zip([plan.coins, plan.attempts, plan.tickets])
        {
            let best = earnings.best(prize).into_iter().take(MOST_SOURCES);
            let sources = best.filter_map(|source| Effort::at(server, source, prize, amount));
            let unknown = earnings.farmable().filter(|source| source.best(prize).is_none());
            let (sources, unknown_sources) = (sources.collect(), unknown.count());
            needs.extend((amount > 0.0).then_some(Need {
                prize,
                amount,
                sources,
                unknown_sources,
            }));
        }
        let hardest = needs.iter().max_by(|a, b| a.least_kills().total_cmp(&b.least_kills()));
        let can_be_told = |need: &&Need| {
            let has_any_source = needs.iter().any(|need| !need.sources.is_empty());
            !need.sources.is_empty() || (need.unknown_sources == 0 && has_any_source)
        };
        let bottleneck = hardest.filter(can_be_told).map(|need| need.prize);
        Some(Farming {
            player,
            release: server.setup.version,
            doubts: server.income_doubts(player),
            needs,
            bottleneck,
        })
    }
}
