//! The income of one kill, opening or hand-in, in the place where it happens.

use std::cell::RefCell;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{DifficultyIncome, Earning, Income, KillRolls, PlayerChoice, Prize, Repeat, Try};
use crate::engine::IncomeRules;
use crate::game::Release;
use crate::game::income::{GUILD_RANKS, RELATIVE_LEVEL_SYNC};
use crate::server::dungeons::{Dungeon, DungeonDifficulty};
use crate::server::loot::{LootSource, LootTable};
use crate::server::{Kind, Server};
use crate::yaml::java;

/// Works out the income on one server, for one player.
pub(super) struct Estimator<'a> {
    pub server: &'a Server,
    pub release: &'a Release,
    pub player: PlayerChoice,
    pub rules: IncomeRules,
    /// Whether we know the rules for the coins of a kill.
    pub knows_coins: bool,
    /// The file name of the only book that counts. `None` counts them all.
    pub book: Option<&'a str>,
    /// Of special loot.
    pub book_share: f64,
    pub ticket_share: f64,
    /// The file names of the summons that take their summoner's level.
    pub inherit_level: FxHashSet<String>,
    /// By the list and the id of a difficulty.
    pub lists: RefCell<FxHashMap<(*const LootTable, Option<String>), Income>>,
}

/// Where a try happens. The default is the open world.
#[derive(Clone, Copy, Default)]
pub(super) struct Venue<'a> {
    pub difficulty: Option<&'a DungeonDifficulty>,
    /// Players choose the level of every boss. We take it that they choose their own.
    pub is_dynamic: bool,
    level_cap: Option<LevelCap>,
}

/// A difficulty's `levelSync`.
#[derive(Clone, Copy)]
enum LevelCap {
    At(i32),
    AboveChosen(i32),
}

impl Venue<'_> {
    /// The level that counts for a player who brings this one.
    pub fn synced(self, level: i32) -> i32 {
        match self.level_cap {
            None => level,
            Some(LevelCap::At(cap)) => level.min(cap),
            Some(LevelCap::AboveChosen(offset)) => level.min(level.saturating_add(offset).max(1)),
        }
    }

    fn difficulty_id(&self) -> Option<&str> {
        self.difficulty?.id.as_deref()
    }
}

/// The income on each difficulty. It is empty where all pay the same.
pub(super) fn by_difficulty(
    venues: &[Venue<'_>],
    income_in: impl Fn(Venue<'_>) -> Income,
) -> Vec<DifficultyIncome> {
    let mut all = Vec::new();
    for &venue in venues {
        if let Some(DungeonDifficulty { name, id, .. }) = venue.difficulty {
            let (name, id) = (name.clone(), id.clone());
            all.push(DifficultyIncome { name, id, income: income_in(venue) });
        }
    }
    if all.iter().all(|other| other.income == all[0].income) { Vec::new() } else { all }
}

impl<'a> Estimator<'a> {
    pub fn new(
        server: &'a Server,
        release: &'a Release,
        player: PlayerChoice,
        book: Option<&'a str>,
    ) -> Estimator<'a> {
        let rules = server.income_rules(release);
        Estimator {
            server,
            release,
            player,
            knows_coins: server.knows_coins_of_kills(),
            book,
            book_share: match book {
                Some(book) => rules.special_loot.share_of(|stem| format!("{stem}.yml") == book),
                None => server.special_share(&rules.special_loot, Prize::Books),
            },
            ticket_share: server.special_share(&rules.special_loot, Prize::Tickets),
            inherit_level: server.summons_that_inherit_level(release),
            lists: RefCell::default(),
            rules,
        }
    }

    /// One for each difficulty that players can pick, and never none.
    pub fn venues(&self, dungeon: &'a Dungeon) -> Vec<Venue<'a>> {
        let package = self.server.files[dungeon.package].values(self.release);
        let is_dynamic = package.and_then(|it| it.choice("contentType")) == Some("DYNAMIC_DUNGEON");
        let content_level = package.map_or(0, |package| package.integer("contentLevel"));
        let level_cap = |difficulty: &DungeonDifficulty| {
            let text = difficulty.level_sync.as_deref()?.trim();
            let number = java::parse_int(text).filter(|_| self.release.does(GUILD_RANKS))?;
            if !text.starts_with(['+', '-']) || !self.release.does(RELATIVE_LEVEL_SYNC) {
                (number > 0).then_some(LevelCap::At(number))
            } else if is_dynamic {
                Some(LevelCap::AboveChosen(number))
            } else {
                let cap = content_level.saturating_add(number).max(1);
                (content_level >= 0).then_some(LevelCap::At(cap))
            }
        };
        let mut venues = Vec::new();
        for difficulty in dungeon.difficulties.iter().filter(|it| it.hidden_by.is_none()) {
            let level_cap = level_cap(difficulty);
            venues.push(Venue { difficulty: Some(difficulty), is_dynamic, level_cap });
        }
        if venues.is_empty() {
            venues.push(Venue { is_dynamic, ..Venue::default() });
        }
        venues
    }

    /// The list and the kill together. Without a level, the player has the source's.
    pub fn one_try(
        &self,
        source: &LootSource,
        met: Repeat,
        venue: Venue<'_>,
        player_level: Option<i32>,
    ) -> (Income, Option<KillRolls>) {
        if met == Repeat::Never {
            return (Income::NOTHING, None);
        }
        if !source.is_known || self.may_lack_defaults(source) {
            return (Income::UNKNOWN, None);
        }
        let mut income = self.list_income(source, venue.difficulty_id());
        if source.context.kind != Kind::Boss {
            return (income, None);
        }
        let (beside_list, rolls) = self.kill(source, met, venue, player_level);
        income.add_times(1, beside_list);
        (income, Some(rolls))
    }

    /// Whether it is a built-in boss whose file the server has yet to fill with values of its own.
    fn may_lack_defaults(&self, source: &LootSource) -> bool {
        let file = &self.server.files[source.last_phase.unwrap_or(source.file)];
        source.context.kind == Kind::Boss
            && file.as_content().is_some_and(|content| content.is_built_in)
            && file.values(self.release).is_some_and(|boss| boss.entry("entityType").is_none())
    }

    pub fn source(&self, source: &LootSource) -> Earning {
        let (repeat, per) = (self.server.repeat(source), Try::at(source.context.kind));
        if per == Try::Run && repeat != Repeat::Never {
            return self.arena(source, repeat);
        }
        let is_in_dungeon =
            per != Try::HandIn && !matches!(repeat, Repeat::WithEvent | Repeat::EventsOff);
        let dungeon = self.server.dungeon_of(source.file).filter(|_| is_in_dungeon);
        let venues = dungeon.map_or_else(|| vec![Venue::default()], |it| self.venues(it));
        let try_in = |venue: Venue<'_>| self.one_try(source, repeat, venue, self.player.level);
        let (income, kill) = try_in(venues[0]);
        Earning {
            file: source.file,
            per,
            player_level: kill.and_then(|kill| self.player.level.or(kill.level.fixed())),
            income,
            by_difficulty: by_difficulty(&venues, |venue| try_in(venue).0),
            repeat,
            kill,
            run: None,
        }
    }
}
