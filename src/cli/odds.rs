//! `em-items odds`.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::calculator::{Calculator, CalculatorArgs};
use super::session::Session;
use super::{Exit, Outcome, values};
use crate::project::calculator::odds::Odds;
use crate::project::calculator::{Answer, Subject};
use crate::report::{chart, economy};

/// Which attempts to look at.
#[derive(clap::Args)]
pub struct AttemptArgs {
    /// The sum of the item's enchantment levels, or a range [default: 0..20]
    #[arg(long, value_parser = values::weights, conflicts_with = "item", allow_hyphen_values = true)]
    weight: Option<BTreeSet<u32>>,
    /// Take the weight from a real drop of this item
    #[arg(long, value_name = "FILE")]
    pub item: Option<PathBuf>,
    /// The book to put on the item
    #[arg(long, value_name = "FILE", requires = "item")]
    book: Option<PathBuf>,
    /// Use a lucky ticket
    #[arg(long)]
    ticket: bool,
}

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  em-items odds --weight 10 --ticket
  em-items odds --weight 0..30 --set challengeChance=50% --plot odds.svg
  em-items odds --item harbor_blade.yml --book keen_book.yml")]
pub struct Args {
    #[command(flatten)]
    attempt: AttemptArgs,
    /// Also draw a chart
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    #[command(flatten)]
    calculator: CalculatorArgs,
}

impl AttemptArgs {
    pub fn odds(&self, calculator: &Calculator<'_>) -> Answer<Odds> {
        let setup = &calculator.server.setup;
        let item = self.item.as_ref().map(|item| calculator.item_to_enchant(item)).transpose()?;
        let book = self.book.as_ref().map(|book| calculator.book(book)).transpose()?;
        let weights = self.weight.clone().map_or_else(|| (0..=20).collect(), Vec::from_iter);
        Ok(Odds::new(setup, weights, self.ticket, item.map(|item| Subject::new(item, book, setup))))
    }
}

pub fn run(session: &Session, args: &Args) -> Outcome {
    let calculator = args.calculator.open_enchanter(session, args.attempt.item.as_deref())?;
    calculator.answer(|| {
        let odds = args.attempt.odds(&calculator)?;
        if !odds.quotes().is_empty() {
            calculator.plot(args.plot.as_ref(), || chart::odds(&odds.rows, odds.ticket))?;
        }
        Ok((economy::odds::page(&odds), Exit::negative_if(odds.has_refusal())))
    })
}
