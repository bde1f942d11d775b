//! `em-items scrap`, `repair`, `drops` and `services`.

use std::path::PathBuf;

use super::calculator::{Calculator, CalculatorArgs, SPECIAL_ITEMS};
use super::session::Session;
use super::{Exit, Outcome, values};
use crate::engine::{ScrapTier, repair_price};
use crate::project::calculator::Answer;
use crate::project::calculator::systems::{self, Drops};
use crate::report::{Page, economy};
use crate::server::Kind;

const SCRAPPER: Kind = Kind::Scrapper;
const COIN_REPAIRS: [Kind; 2] = [Kind::ItemSettings, Kind::Economy];

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct StackArgs {
    /// The items' level
    #[arg(long, value_parser = values::amount)]
    pub level: f64,
    /// How many items there are
    #[arg(long, value_name = "N", value_parser = values::count, default_value = "1")]
    pub count: u32,
}

impl StackArgs {
    pub fn open<'a>(session: &'a Session, args: &CalculatorArgs) -> Outcome<Calculator<'a>> {
        args.open(session, None, &[SCRAPPER])
    }
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  em-items scrap --level 60 --count 16")]
pub struct ScrapArgs {
    #[command(flatten)]
    stack: StackArgs,
    #[command(flatten)]
    calculator: CalculatorArgs,
}

pub fn scrap(session: &Session, args: &ScrapArgs) -> Outcome {
    let calculator = StackArgs::open(session, &args.calculator)?;
    calculator.answer(|| {
        let scrapper =
            systems::scrapper(&calculator.server, ScrapTier::for_level(args.stack.level))?;
        Ok((economy::systems::scrap(&scrapper, args.stack.level, args.stack.count), Exit::Fine))
    })
}

#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  em-items repair --damage 450
  em-items repair --damage 125 --level 100 --material BOW --elitemobs next"
)]
pub struct RepairArgs {
    /// The durability that the item has lost
    #[arg(long, value_parser = values::count)]
    damage: u32,
    /// The item's level, for the coin price under --elitemobs next
    #[arg(long, value_parser = values::count)]
    level: Option<u32>,
    /// The item's durability when new, for the coin price
    #[arg(long, value_name = "N", value_parser = values::count, alias = "durability", conflicts_with_all = ["material", "item"])]
    max_durability: Option<u32>,
    /// Take the durability from this material
    #[arg(long, conflicts_with = "item")]
    material: Option<String>,
    /// Take the durability, and any level, from this item
    #[arg(long, value_name = "FILE")]
    item: Option<PathBuf>,
    #[command(flatten)]
    calculator: CalculatorArgs,
}

impl RepairArgs {
    fn with_coins(&self, calculator: &Calculator<'_>) -> Answer<Page> {
        let setup = &calculator.server.setup;
        let item = self.item.as_ref().map(|path| calculator.item(path)).transpose()?;
        let durability = match (&item, &self.material) {
            (Some(item), _) => Some(systems::durability(item, setup)?),
            (None, Some(name)) => Some(systems::material(name, setup)?.1),
            (None, None) => self.max_durability,
        };
        let of_item = item.map(|item| item.level.max(0).unsigned_abs()).filter(|level| *level > 0);
        let (level, durability) = self.level.or(of_item).zip(durability).ok_or_else(|| {
            "in this version a repair costs coins; give --level, and --material or --max-durability".to_owned()
        })?;
        let price =
            repair_price(setup.settings.repair_cost_per_level(), level, self.damage, durability);
        Ok(economy::systems::repair_with_coins(self.damage, level, durability, price))
    }
}

pub fn repair(session: &Session, args: &RepairArgs) -> Outcome {
    let calculator = args.calculator.open(session, args.item.as_deref(), &COIN_REPAIRS)?;
    calculator.answer(|| match calculator.server.era().has_scrap() {
        true => Ok((economy::systems::repair_with_scrap(args.damage), Exit::Fine)),
        false => Ok((args.with_coins(&calculator)?, Exit::Fine)),
    })
}

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct BossArgs {
    /// The boss's healthMultiplier; above 1 it gets an extra roll
    #[arg(long, value_name = "NUMBER", value_parser = values::health_multiplier, default_value = "2")]
    health_multiplier: f64,
}

impl BossArgs {
    pub fn open<'a>(session: &'a Session, args: &CalculatorArgs) -> Outcome<Calculator<'a>> {
        args.open(session, None, &[SPECIAL_ITEMS, Kind::Item])
    }

    pub fn is_strong(&self) -> bool {
        crate::engine::SpecialLoot::is_strong_boss(self.health_multiplier)
    }
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  em-items drops --set bossChanceToDrop=25%")]
pub struct DropsArgs {
    #[command(flatten)]
    boss: BossArgs,
    #[command(flatten)]
    calculator: CalculatorArgs,
}

pub fn drops(session: &Session, args: &DropsArgs) -> Outcome {
    let calculator = BossArgs::open(session, &args.calculator)?;
    calculator.answer(|| {
        let loot = calculator.server.special_loot();
        Ok((economy::systems::drops(&Drops::new(&loot, args.boss.is_strong())), Exit::Fine))
    })
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  em-items services --server plugins/EliteMobs")]
pub struct ServicesArgs {
    #[command(flatten)]
    calculator: CalculatorArgs,
}

pub fn services(session: &Session, args: &ServicesArgs) -> Outcome {
    let calculator = args.calculator.open(
        session,
        None,
        &[SPECIAL_ITEMS, SCRAPPER, COIN_REPAIRS[0], COIN_REPAIRS[1]],
    )?;
    let server = &calculator.server;
    calculator.answer(|| Ok((economy::services::page(server, &server.services()), Exit::Fine)))
}
