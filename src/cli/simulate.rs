//! `em-items simulate`.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressStyle};

use super::calculator::CalculatorArgs;
use super::odds::AttemptArgs;
use super::plan::UpgradeArgs;
use super::session::Session;
use super::systems::{BossArgs, StackArgs};
use super::{Exit, Outcome, values};
use crate::engine::{Plan, ScrapTier, Simulation};
use crate::project::calculator::odds::{Attempts, Row};
use crate::project::calculator::systems::{self, Drops};
use crate::report::chart;
use crate::report::economy::simulation::{self, Runs};

/// More would take hours.
const MOST_ROLLS: f64 = 1e12;
/// Fewer are over before a bar could be read.
const ROLLS_WORTH_A_BAR: f64 = 2e7;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  em-items simulate campaign --from 0 --to 15 --budget 200000")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Single enchantment attempts
    #[command(
        after_help = "Example:\n  em-items simulate attempts --weight 10 --ticket --runs 1000000 --seed 1"
    )]
    Attempts {
        #[command(flatten)]
        attempt: AttemptArgs,
        #[command(flatten)]
        runs: RunArgs,
    },
    /// Whole upgrades, each until the item is finished or destroyed
    #[command(
        override_usage = "em-items simulate campaign [OPTIONS] <--to|--books|--book>",
        after_help = "Example:\n  em-items simulate campaign --to 15 --budget 200000 --plot cost.svg"
    )]
    Campaign {
        #[command(flatten)]
        upgrade: UpgradeArgs,
        /// Show the chance of finishing for at most this much
        #[arg(long, value_name = "COINS", value_parser = values::amount)]
        budget: Option<f64>,
        /// Also draw a chart
        #[arg(long, value_name = "FILE.svg")]
        plot: Option<PathBuf>,
        #[command(flatten)]
        runs: RunArgs,
    },
    /// Stacks of items handed to the scrapper
    #[command(after_help = "Example:\n  em-items simulate scrap --level 60 --count 16")]
    Scrap {
        #[command(flatten)]
        stack: StackArgs,
        #[command(flatten)]
        runs: RunArgs,
    },
    /// Boss kills, and their special loot
    #[command(after_help = "Example:\n  em-items simulate drops --runs 1000000")]
    Drops {
        #[command(flatten)]
        boss: BossArgs,
        #[command(flatten)]
        runs: RunArgs,
    },
}

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
struct RunArgs {
    /// How many times to run
    #[arg(long, value_name = "N", value_parser = values::runs, default_value = "100000")]
    runs: u64,
    /// Gives the same result each time, on any number of threads [default: random]
    #[arg(long, value_parser = values::seed)]
    seed: Option<u64>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = values::threads)]
    threads: Option<usize>,
    #[command(flatten)]
    calculator: CalculatorArgs,
}

impl RunArgs {
    /// Calls `simulate` on the thread pool with a way to report finished runs.
    /// It makes `batches` simulations, of about `rolls` rolls a run.
    fn run<T: Send>(
        &self,
        batches: usize,
        rolls: f64,
        simulate: impl FnOnce(Runs, &(dyn Fn(u64) + Sync)) -> T + Send,
    ) -> Result<(Runs, T), String> {
        let total = self.runs.saturating_mul(batches as u64);
        if total as f64 * rolls > MOST_ROLLS {
            return Err("that would take over a trillion rolls; ask for fewer --runs".into());
        }
        // Short enough to type again.
        let runs = Runs {
            count: self.runs,
            seed: self.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000),
        };
        let bar = if total as f64 * rolls < ROLLS_WORTH_A_BAR {
            ProgressBar::hidden()
        } else {
            ProgressBar::new(total)
        };
        if let Ok(style) = ProgressStyle::with_template("[{bar:40}] {percent}%, about {eta} left") {
            bar.set_style(style.progress_chars("=> "));
        }
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0)).build();
        let result = pool
            .map_err(|error| format!("cannot start threads: {error}"))?
            .install(|| simulate(runs, &|done| bar.inc(done)));
        bar.finish_and_clear();
        Ok((runs, result))
    }
}

fn simulation(runs: Runs) -> Simulation {
    Simulation::new(runs.count, runs.seed)
}

pub fn run(session: &Session, args: &Args) -> Outcome {
    match &args.command {
        Command::Attempts { attempt, runs } => attempts(session, attempt, runs),
        Command::Campaign { upgrade, budget, plot, runs } => {
            campaign(session, upgrade, *budget, plot.as_ref(), runs)
        }
        Command::Scrap { stack, runs } => scrap(session, stack, runs),
        Command::Drops { boss, runs } => drops(session, boss, runs),
    }
}

fn attempts(session: &Session, attempt: &AttemptArgs, runs: &RunArgs) -> Outcome {
    let calculator = attempt.open(session, &runs.calculator)?;
    calculator.answer(|| {
        let odds = attempt.odds(&calculator)?;
        let batches = odds.by_roll.iter().flat_map(Attempts::quoted).count();
        let (runs, counts) = runs.run(batches, 1.0, |runs, progress| {
            let roll = |row: &Row| {
                // Each weight gets rolls of its own, and the same ones whether alone or in a range.
                let seed = runs.seed ^ (u64::from(row.weight) << 32);
                Some(Simulation::new(runs.count, seed).attempts(row.quote.as_ref().ok()?, progress))
            };
            Vec::from_iter(odds.by_roll.iter().map(|part| part.rows.iter().map(roll).collect()))
        })?;
        Ok((simulation::attempts(runs, &odds, &counts), Exit::negative_if(odds.has_refusal())))
    })
}

fn campaign(
    session: &Session,
    upgrade: &UpgradeArgs,
    budget: Option<f64>,
    plot: Option<&PathBuf>,
    runs: &RunArgs,
) -> Outcome {
    let calculator = upgrade.open(session, &runs.calculator)?;
    calculator.answer(|| {
        let planned = upgrade.plan(&calculator)?;
        let rolls = planned.by_roll.iter().map(|plan| plan.attempts).fold(1.0, f64::max);
        let (runs, results) = runs.run(planned.by_roll.len(), rolls, |runs, progress| {
            let play = |plan: &Plan| {
                simulation(runs).campaign(plan, budget.unwrap_or(f64::INFINITY), progress)
            };
            Vec::from_iter(planned.by_roll.iter().map(play))
        })?;
        calculator.plot(plot, || chart::campaign(&planned, &results, budget))?;
        Ok((simulation::campaign(runs, &planned, &results, budget), Exit::Fine))
    })
}

fn scrap(session: &Session, stack: &StackArgs, runs: &RunArgs) -> Outcome {
    let calculator = StackArgs::open(session, &runs.calculator)?;
    calculator.answer(|| {
        let (tier, count) = (ScrapTier::for_level(stack.level), stack.count);
        let scrapper = systems::scrapper(&calculator.server, tier)?;
        let (runs, yields) = runs.run(1, count.into(), |runs, progress| {
            simulation(runs).scrap(&scrapper, count, progress)
        })?;
        Ok((simulation::scrap(runs, &scrapper, count, tier.file_name(), &yields), Exit::Fine))
    })
}

fn drops(session: &Session, boss: &BossArgs, runs: &RunArgs) -> Outcome {
    let calculator = BossArgs::open(session, &runs.calculator)?;
    calculator.answer(|| {
        let (loot, is_strong) = (calculator.server.special_loot(), boss.is_strong());
        let (runs, counts) =
            runs.run(1, 1.0, |runs, progress| simulation(runs).drops(&loot, is_strong, progress))?;
        Ok((simulation::drops(runs, &Drops::new(&loot, is_strong), &counts), Exit::Fine))
    })
}
