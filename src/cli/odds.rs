//! `em-items odds`.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::calculator::{Calculator, CalculatorArgs};
use super::session::Session;
use super::{Exit, Outcome, values};
use crate::report::chart;
use crate::report::economy::odds::{self, Row, Subject};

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
    pub ticket: bool,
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
    pub fn quotes(&self, calculator: &Calculator<'_>) -> Outcome<(Vec<Row>, Option<Subject>)> {
        /// A file can make the range of its drops as wide as it likes.
        const MOST_WEIGHTS: usize = 1000;
        let subject = self
            .item
            .as_ref()
            .map(|item| calculator.subject(item, self.book.as_deref()))
            .transpose()?;
        let weights: Vec<u32> = match &subject {
            Some(subject) => (subject.weight.min..=subject.weight.max).take(MOST_WEIGHTS).collect(),
            None => self.weight.clone().map_or_else(|| (0..=20).collect(), Vec::from_iter),
        };
        let (enchanter, obstacle) = (
            calculator.server.setup.settings.enchanter(),
            subject.as_ref().and_then(Subject::refusal),
        );
        let quote = |weight| match &obstacle {
            Some(reason) => Err(reason.clone()),
            None => enchanter.quote(weight, self.ticket).map_err(|refusal| refusal.to_string()),
        };
        Ok((weights.into_iter().map(|weight| (weight, quote(weight))).collect(), subject))
    }
}

pub fn run(session: &Session, args: &Args) -> Outcome {
    let calculator = args.calculator.open_enchanter(session, args.attempt.item.as_deref())?;
    calculator.answer(|| {
        let (rows, subject) = args.attempt.quotes(&calculator)?;
        if rows.iter().any(|(_, quote)| quote.is_ok()) {
            calculator.plot(args.plot.as_ref(), || chart::odds(&rows, args.attempt.ticket))?;
        }
        let page =
            odds::page(&calculator.server.setup, &rows, args.attempt.ticket, subject.as_ref());
        Ok((page, Exit::negative_if(rows.iter().any(|(_, quote)| quote.is_err()))))
    })
}
