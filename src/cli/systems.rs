//! `em-items scrap`, `repair`, `drops` and `services`.

use std::path::PathBuf;

use super::calculator::CalculatorArgs;
use super::session::Session;
use super::{Exit, Outcome};
use crate::project::calculator::systems::{
    DropsRequest, RepairRequest, ScrapRequest, ServicesRequest,
};
use crate::project::typed::values;
use crate::report::economy;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct StackArgs {
    /// The items' level
    #[arg(long, value_parser = values::amount)]
    level: f64,
    /// How many items there are
    #[arg(long, value_name = "N", value_parser = values::count, default_value = "1")]
    count: u32,
}

impl StackArgs {
    pub fn request(&self) -> ScrapRequest {
        ScrapRequest { level: self.level, count: self.count }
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
    let request = args.stack.request();
    args.calculator
        .run(session, &request, |scrap, _| Ok((economy::systems::scrap(scrap), Exit::Fine)))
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
    let request = RepairRequest {
        damage: args.damage,
        level: args.level,
        max_durability: args.max_durability,
        material: args.material.clone(),
        item: args.item.clone(),
    };
    args.calculator
        .run(session, &request, |repair, _| Ok((economy::systems::repair(repair), Exit::Fine)))
}

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct BossArgs {
    /// The boss's healthMultiplier; above 1 it gets an extra roll
    #[arg(long, value_name = "NUMBER", value_parser = values::health_multiplier, default_value = "2")]
    health_multiplier: f64,
}

impl BossArgs {
    pub fn request(&self) -> DropsRequest {
        DropsRequest { health_multiplier: self.health_multiplier }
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
    let request = args.boss.request();
    args.calculator
        .run(session, &request, |drops, _| Ok((economy::systems::drops(drops), Exit::Fine)))
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  em-items services --server plugins/EliteMobs")]
pub struct ServicesArgs {
    #[command(flatten)]
    calculator: CalculatorArgs,
}

pub fn services(session: &Session, args: &ServicesArgs) -> Outcome {
    args.calculator.run(session, &ServicesRequest, |services, setup| {
        Ok((economy::services::page(services, setup), Exit::Fine))
    })
}
