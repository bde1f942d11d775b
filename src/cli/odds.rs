//! `em-items odds`.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::calculator::{CalculatorArgs, ItemArgs, plot};
use super::session::Session;
use super::{Exit, Outcome};
use crate::lint::Severity;
use crate::project::calculator::odds::{OddsRequest, TicketChoice};
use crate::project::typed::values;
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
    book: Option<PathBuf>,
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
    pub fn request(&self) -> OddsRequest {
        OddsRequest {
            weights: self.weight.clone().map_or_else(|| (0..=20).collect(), Vec::from_iter),
            item: self.item.choice(),
            book: self.book.as_ref().map(|book| book.to_string_lossy().into_owned()),
            tickets: match (self.compare_ticket, self.ticket) {
                (true, _) => TicketChoice::Both,
                (_, true) => TicketChoice::With,
                _ => TicketChoice::Without,
            },
        }
    }
}

pub fn run(session: &Session, args: &Args) -> Outcome {
    let request = args.attempt.request();
    args.calculator.run(session, &request, |odds, _| {
        if odds.newest().quoted().next().is_some() {
            plot(session, args.plot.as_deref(), || chart::odds(odds))?;
        } else if args.plot.is_some() {
            session
                .console
                .complain(Severity::Warning, "every weight is refused, so there is no chart");
        }
        Ok((economy::odds::page(odds), Exit::negative_if(odds.has_refusal())))
    })
}
