//! Scrapping, repairs, special loot, and the state of each service.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Serialize;

use super::loading::Calculator;
use super::{Answer, Calculation, Context, LoadError, NoFigures, Refused};
use crate::engine::{MAGIC_WEAPON_DURABILITY, ScrapTier, Scrapper, SpecialLoot, repair_price};
use crate::project::typed;
use crate::server::loot::income::Prize;
use crate::server::services::{Service, ServiceState};
use crate::server::{Kind, Server};
use crate::sort;

/// A stack of items for the scrapper.
pub struct ScrapRequest {
    pub level: f64,
    pub count: u32,
}

#[derive(Serialize)]
pub struct Scrap {
    pub level: f64,
    pub count: u32,
    pub tier: ScrapTier,
    pub file: &'static str,
    /// That one item gives one scrap.
    pub chance: f64,
    /// The mean yield of the stack.
    pub expected: f64,
    /// The chance that the whole stack gives nothing.
    pub nothing: f64,
    /// The durability that one scrap restores.
    pub restores: u32,
    #[serde(skip)]
    pub(super) scrapper: Scrapper,
}

impl Calculation for ScrapRequest {
    type Figures = Scrap;

    fn answer(&self, context: &Context<'_>) -> Result<Answer<Scrap>, LoadError> {
        let ScrapRequest { level, count } = *self;
        let tier = ScrapTier::for_level(level);
        context.calculate(None, &[Kind::Scrapper], |Calculator { server, .. }| {
            if !server.era().has_scrap() {
                let coins = server.setup.settings.retired_scrap_coins(tier, 1);
                return Err(Refused::ScrapRetired { tier, coins }.into());
            }
            if let Some(trouble) = server.scrapper_trouble(tier) {
                return Err(Refused::NotScrapped { tier, trouble }.into());
            }
            let scrapper = server.setup.settings.scrapper();
            Ok(Scrap {
                level,
                count,
                tier,
                file: tier.file_name(),
                chance: scrapper.chance(),
                expected: scrapper.expected_scrap(count),
                nothing: scrapper.chance_of_nothing(count),
                restores: tier.restores(),
                scrapper,
            })
        })
    }
}

/// All but the damage counts only where a repair costs coins.
pub struct RepairRequest {
    pub damage: u32,
    pub level: Option<u32>,
    pub max_durability: Option<u32>,
    /// As typed. It gives the durability.
    pub material: Option<String>,
    /// It gives the durability, and any level.
    pub item: Option<PathBuf>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Repair {
    WithScrap {
        damage: u32,
        tiers: [TierRepair; 5],
    },
    /// `price` is `None` where there is nothing to repair.
    WithCoins {
        damage: u32,
        level: u32,
        max_durability: u32,
        price: Option<u32>,
    },
}

/// A full repair with scrap of one tier.
#[derive(Serialize)]
pub struct TierRepair {
    pub tier: ScrapTier,
    pub file: &'static str,
    pub restores: u32,
    pub scraps: u32,
    pub wasted: u32,
}

impl Calculation for RepairRequest {
    type Figures = Repair;

    fn answer(&self, context: &Context<'_>) -> Result<Answer<Repair>, LoadError> {
        let needs = [Kind::ItemSettings, Kind::Economy];
        context.calculate(self.item.as_deref(), &needs, |calculator| {
            match calculator.server.era().has_scrap() {
                true => Ok(self.with_scrap()),
                false => self.with_coins(calculator),
            }
        })
    }
}

impl RepairRequest {
    fn with_scrap(&self) -> Repair {
        let tiers = ScrapTier::ALL.map(|tier| {
            let repair = tier.repair(self.damage);
            let (file, restores) = (tier.file_name(), tier.restores());
            TierRepair { tier, file, restores, scraps: repair.scraps, wasted: repair.wasted }
        });
        Repair::WithScrap { damage: self.damage, tiers }
    }

    fn with_coins(&self, calculator: &mut Calculator<'_>) -> Result<Repair, NoFigures> {
        let item = self.item.as_ref().map(|path| calculator.item(path)).transpose()?;
        let item = item.map(|named| named.item);
        let setup = &calculator.server.setup;
        let durability = match (&item, &self.material) {
            (Some(item), _) if item.magic_weapon.is_some() => Some(MAGIC_WEAPON_DURABILITY),
            (Some(item), _) => Some(typed::material(item.material(), setup.minecraft)?.1),
            (None, Some(name)) => Some(typed::material(name, setup.minecraft)?.1),
            (None, None) => self.max_durability,
        };
        let of_item = item.map(|item| item.level.max(0).unsigned_abs()).filter(|level| *level > 0);
        let (level, max_durability) = self.level.or(of_item).zip(durability).ok_or_else(|| {
            "in this version a repair costs coins; give --level, and --material or --max-durability".to_owned()
        })?;
        let (damage, rate) = (self.damage, setup.settings.repair_cost_per_level());
        let price = repair_price(rate, level, damage, max_durability);
        Ok(Repair::WithCoins { damage, level, max_durability, price })
    }
}

pub struct DropsRequest {
    pub health_multiplier: f64,
}

/// The special loot of one kind of boss. A number of kills is `None` for what never drops.
#[derive(Serialize)]
pub struct Drops {
    pub strong_boss: bool,
    pub chances: DropChances,
    pub kills_per_book: Option<f64>,
    pub kills_per_ticket: Option<f64>,
    /// Likeliest first.
    pub items: Vec<SpecialDrop>,
    /// How many of the server's bosses roll so many times at a kill. The figures are for one roll.
    pub bosses_by_rolls: BTreeMap<u32, usize>,
    /// `doEliteMobsLoot`. Without it, only the powers that add rolls give any.
    pub makes_usual_roll: bool,
    #[serde(skip)]
    pub loot: SpecialLoot,
}

/// The chance that one kill gives any special loot.
#[derive(Serialize)]
pub struct DropChances {
    pub strong_boss: f64,
    pub weak_boss: f64,
}

/// One entry of the special-loot table.
#[derive(Serialize)]
pub struct SpecialDrop {
    /// Its place in the table.
    #[serde(skip)]
    pub index: usize,
    pub item: String,
    pub weight: f64,
    pub share: f64,
    pub per_kill: f64,
    pub kills: Option<f64>,
}

impl Calculation for DropsRequest {
    type Figures = Drops;

    fn answer(&self, context: &Context<'_>) -> Result<Answer<Drops>, LoadError> {
        let strong_boss = SpecialLoot::is_strong_boss(self.health_multiplier);
        context.calculate(None, &[Kind::SpecialItems, Kind::Item, Kind::Boss], |calculator| {
            Ok(Drops::new(&calculator.server, strong_boss))
        })
    }
}

impl Drops {
    fn new(server: &Server, strong_boss: bool) -> Drops {
        let loot = server.special_loot();
        let kills_for = |share| {
            Some(loot.chance_of_share(share, strong_boss).recip()).filter(|kills| kills.is_finite())
        };
        let mut items = Vec::new();
        for (index, share) in loot.shares().into_iter().enumerate() {
            let (item, weight) = loot.weights[index].clone();
            let per_kill = loot.chance_of_share(share, strong_boss);
            items.push(SpecialDrop {
                index,
                item,
                weight,
                share,
                per_kill,
                kills: kills_for(share),
            });
        }
        sort::by(&mut items, |a, b| b.share.total_cmp(&a.share));
        Drops {
            strong_boss,
            chances: DropChances {
                strong_boss: loot.chance_per_kill(true),
                weak_boss: loot.chance_per_kill(false),
            },
            kills_per_book: kills_for(server.special_share(&loot, Prize::Books)),
            kills_per_ticket: kills_for(server.special_share(&loot, Prize::Tickets)),
            bosses_by_rolls: server.special_loot_bosses().by_rolls.clone(),
            makes_usual_roll: server.income_rules(&server.setup.release()).drops_loot,
            items,
            loot,
        }
    }
}

/// The files that the figures of the four services rest on.
pub const SETTINGS_OF_SERVICES: [Kind; 4] =
    [Kind::SpecialItems, Kind::Scrapper, Kind::ItemSettings, Kind::Economy];

pub struct ServicesRequest;

/// Whether each service works, with what a description needs beyond the settings.
pub struct Services {
    pub states: [ServiceState; 4],
    /// Those that use up an item which comes from nowhere.
    pub unsupplied: Vec<Service>,
    pub checks_soulbind: bool,
    pub kinds_of_scrap: usize,
    pub kinds_of_book: usize,
    /// How many of them have only enchantments that are switched off.
    pub empty_books: usize,
}

impl Calculation for ServicesRequest {
    type Figures = Services;

    fn answer(&self, context: &Context<'_>) -> Result<Answer<Services>, LoadError> {
        let needs = [&SETTINGS_OF_SERVICES[..], &[Kind::Boss]].concat();
        context.calculate(None, &needs, |Calculator { server, .. }| {
            let states = server.services();
            let working = states.iter().filter(|it| it.problems.is_empty()).map(|it| it.service);
            Ok(Services {
                unsupplied: working.filter(|&service| server.lacks_supply(service)).collect(),
                states,
                checks_soulbind: server.checks_soulbind(),
                kinds_of_scrap: server.kinds_of_scrap(),
                kinds_of_book: server.kinds_of_book(),
                empty_books: server.count_items(|item| {
                    item.is_book(server.era())
                        && server.setup.enchantments.adds_nothing(&item.listed())
                }),
            })
        })
    }
}
