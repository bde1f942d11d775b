//! `em-items odds`.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::calculator::{Calculator, CalculatorArgs, ItemArgs};
use super::session::Session;
use super::{Exit, Outcome, values};
use crate::lint::Severity;
use crate::project::calculator::odds::{Odds, TicketChoice};
use crate::project::calculator::{Answer, Subject};
use crate::report::{chart, economy};

/// Which attempts to look at.
#[derive(clap::Args)]
pub struct AttemptArgs {
    /// The sum of the item's enchantment levels; also a list (0,5,10) or a range [default: 0..20]
    #[arg(long, value_parser = values::weights, conflicts_with_all = ["item", "enchant", "material"], allow_hyphen_values = true)]
    weight: Option<BTreeSet<u32>>,
    #[command(flatten)]
    item: ItemArgs,
    /// The book to put on the item: its file, or its enchantments (sharpness,2)
    #[arg(long, value_name = "BOOK")]
    book: Option<String>,
    /// Use a lucky ticket
    #[arg(long)]
    ticket: bool,
    /// Show each weight without and with a lucky ticket
    #[arg(long, conflicts_with = "ticket")]
    compare_ticket: bool,
}

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  em-items odds --weight 10 --ticket
  em-items odds --weight 0,5,10 --compare-ticket
  em-items odds --enchant sharpness,5 --enchant unbreaking,3 --book sharpness,2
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
    pub fn open<'a>(&self, session: &'a Session, args: &CalculatorArgs) -> Outcome<Calculator<'a>> {
        args.open_enchanter(session, &self.item, self.book.as_slice())
    }

    pub fn odds(&self, calculator: &Calculator<'_>) -> Answer<Odds> {
        let setup = &calculator.server.setup;
        let item = self.item.piece(calculator)?;
        let book = self.book.as_ref().map(|book| calculator.book(book)).transpose()?;
        let weights = self.weight.clone().map_or_else(|| (0..=20).collect(), Vec::from_iter);
        let tickets = match (self.compare_ticket, self.ticket) {
            (true, _) => TicketChoice::Both,
            (_, true) => TicketChoice::With,
            _ => TicketChoice::Without,
        };
        Ok(Odds::new(setup, weights, tickets, Subject::new(item, book, setup))?)
    }
}

pub fn run(session: &Session, args: &Args) -> Outcome {
    let calculator = args.attempt.open(session, &args.calculator)?;
    calculator.answer(|| {
        let odds = args.attempt.odds(&calculator)?;
        if odds.newest().quoted().next().is_some() {
            calculator.plot(args.plot.as_ref(), || chart::odds(&odds))?;
        } else if args.plot.is_some() {
            session
                .console
                .complain(Severity::Warning, "every weight is refused, so there is no chart");
        }
        Ok((economy::odds::page(&odds), Exit::negative_if(odds.has_refusal())))
    })
}
