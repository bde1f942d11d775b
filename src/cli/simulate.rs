//! `em-items simulate`.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::calculator::{self, CalculatorArgs};
use super::odds::AttemptArgs;
use super::plan::UpgradeArgs;
use super::session::Session;
use super::systems::{BossArgs, StackArgs};
use super::{Exit, Outcome};
use crate::project::calculator::simulation::{Progress, Runs};
use crate::project::typed::values;
use crate::report::chart;
use crate::report::economy::simulation;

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

impl Progress for ProgressBar {
    fn start(&self, runs: u64, rolls: f64) {
        self.set_length(runs);
        if rolls >= ROLLS_WORTH_A_BAR {
            self.set_draw_target(ProgressDrawTarget::stderr());
        }
    }

    fn advance(&self, runs: u64) {
        self.inc(runs);
    }
}

impl RunArgs {
    /// Calls `simulate` on the chosen number of threads, with a progress bar.
    fn simulate<T: Send>(
        &self,
        simulate: impl FnOnce(Runs, &dyn Progress) -> Result<T, String> + Send,
    ) -> Result<(Runs, T), String> {
        // Short enough to type again.
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000);
        let (runs, bar) = (Runs { seed, count: self.runs }, ProgressBar::hidden());
        if let Ok(style) = ProgressStyle::with_template("[{bar:40}] {percent}%, about {eta} left") {
            bar.set_style(style.progress_chars("=> "));
        }
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0)).build();
        let pool = pool.map_err(|error| format!("cannot start threads: {error}"))?;
        let results = pool.install(|| simulate(runs, &bar));
        bar.finish_and_clear();
        Ok((runs, results?))
    }
}

pub fn run(session: &Session, args: &Args) -> Outcome {
    match &args.command {
        Command::Attempts { attempt, runs } => attempts(session, attempt, runs),
        Command::Campaign { upgrade, budget, plot, runs } => {
            campaign(session, upgrade, *budget, plot.as_deref(), runs)
        }
        Command::Scrap { stack, runs } => scrap(session, stack, runs),
        Command::Drops { boss, runs } => drops(session, boss, runs),
    }
}

fn attempts(session: &Session, attempt: &AttemptArgs, args: &RunArgs) -> Outcome {
    args.calculator.run(session, &attempt.request(), |odds, _| {
        let (runs, counts) = args.simulate(|runs, bar| runs.attempts(odds, bar))?;
        Ok((simulation::attempts(runs, odds, &counts), Exit::negative_if(odds.has_refusal())))
    })
}

fn campaign(
    session: &Session,
    upgrade: &UpgradeArgs,
    budget: Option<f64>,
    plot: Option<&Path>,
    args: &RunArgs,
) -> Outcome {
    let request = upgrade.request()?;
    args.calculator.run(session, &request, |upgrade, _| {
        let (runs, results) = args.simulate(|runs, bar| runs.campaign(upgrade, budget, bar))?;
        calculator::plot(session, plot, || chart::campaign(upgrade, &results, budget))?;
        Ok((simulation::campaign(runs, upgrade, &results, budget), Exit::Fine))
    })
}

fn scrap(session: &Session, stack: &StackArgs, args: &RunArgs) -> Outcome {
    args.calculator.run(session, &stack.request(), |scrap, _| {
        let (runs, yields) = args.simulate(|runs, bar| runs.scrap(scrap, bar))?;
        Ok((simulation::scrap(runs, scrap, &yields), Exit::Fine))
    })
}

fn drops(session: &Session, boss: &BossArgs, args: &RunArgs) -> Outcome {
    args.calculator.run(session, &boss.request(), |drops, _| {
        let (runs, counts) = args.simulate(|runs, bar| runs.drops(drops, bar))?;
        Ok((simulation::drops(runs, drops, &counts), Exit::Fine))
    })
}
