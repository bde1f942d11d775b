//! `em-items scrap`, `repair`, `drops` and `services`.

use std::path::PathBuf;

use super::calculator::{Calculator, CalculatorArgs, SPECIAL_ITEMS};
use super::session::Session;
use super::{Exit, Outcome, Stop, values};
use crate::engine::{MAGIC_WEAPON_DURABILITY, ScrapTier, Scrapper, repair_price};
use crate::game::materials;
use crate::report::economy::{services, systems};
use crate::server::{Kind, Server};

const SCRAPPER: Kind = Kind::Scrapper;
const COIN_REPAIRS: [Kind; 2] = [Kind::ItemSettings, Kind::Economy];

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct StackArgs {
    /// The items' level
    #[arg(long, value_parser = values::amount)]
    level: f64,
    /// How many items there are
    #[arg(long, value_name = "N", value_parser = values::count, default_value = "1")]
    pub count: u32,
}

impl StackArgs {
    pub fn open<'a>(session: &'a Session, args: &CalculatorArgs) -> Outcome<Calculator<'a>> {
        args.open(session, None, &[SCRAPPER])
    }

    pub fn scrapper(&self, server: &Server) -> Outcome<(Scrapper, ScrapTier)> {
        let (tier, settings) = (ScrapTier::for_level(self.level), &server.setup.settings);
        if !server.era().has_scrap() {
            let coins = settings.retired_scrap_coins(tier, 1);
            return Err(Stop::Refusal(format!(
                "scrap is retired in this unreleased version, and the scrapper opens the sell menu. A tier {} scrap that a player still holds is worth {coins} coins",
                tier.number()
            )));
        }
        match server.scrapper_trouble(tier) {
            Some(trouble) => Err(Stop::Refusal(format!(
                "items of levels {} stay in the menu, because {} {trouble}",
                tier.levels(),
                tier.file_name()
            ))),
            None => Ok((settings.scrapper(), tier)),
        }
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
        let (scrapper, _) = args.stack.scrapper(&calculator.server)?;
        Ok((systems::scrap(&scrapper, args.stack.level, args.stack.count), Exit::Fine))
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

pub fn repair(session: &Session, args: &RepairArgs) -> Outcome {
    let calculator = args.calculator.open(session, args.item.as_deref(), &COIN_REPAIRS)?;
    let setup = &calculator.server.setup;
    calculator.answer(|| {
        if setup.era().has_scrap() {
            return Ok((systems::repair_with_scrap(args.damage), Exit::Fine));
        }
        let item = args.item.as_ref().map(|path| calculator.item(path)).transpose()?;
        let of_material = |name: &str| {
            let material = materials::find(&name.to_uppercase(), setup.minecraft);
            material.map(|own| own.durability).ok_or_else(|| format!("`{name}` is not a material; use a name such as IRON_SWORD"))
        };
        let durability = match (&item, &args.material) {
            (Some(item), _) if item.magic_weapon.is_some() => Some(MAGIC_WEAPON_DURABILITY),
            (Some(item), _) => Some(of_material(item.material())?),
            (None, Some(name)) => Some(of_material(name)?),
            (None, None) => args.max_durability,
        };
        let level = args.level.or(item.map(|item| item.level.max(0).unsigned_abs()).filter(|level| *level > 0));
        let (level, durability) = level.zip(durability).ok_or("in this version a repair costs coins; give --level, and --material or --max-durability")?;
        let price = repair_price(setup.settings.repair_cost_per_level(), level, args.damage, durability);
        Ok((systems::repair_with_coins(args.damage, level, durability, price), Exit::Fine))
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
    calculator
        .show(systems::drops(&calculator.server.special_loot(), args.boss.is_strong()), Exit::Fine)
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
    calculator.show(services::page(&calculator.server), Exit::Fine)
}
