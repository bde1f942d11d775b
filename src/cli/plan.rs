//! `em-items plan`.

use std::path::{Path, PathBuf};

use super::calculator::{Calculator, CalculatorArgs};
use super::session::Session;
use super::{Exit, Outcome, values};
use crate::engine::{Prices, Tickets};
use crate::project::calculator::Answer;
use crate::project::calculator::upgrade::{Goal, Planned, Question};
use crate::report::{chart, economy};

/// Which upgrade to look at.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("goal").required(true).args(["to", "books"]), allow_negative_numbers = true)]
pub struct UpgradeArgs {
    /// The item's weight now: the sum of its enchantment levels [default: 0]
    #[arg(long, value_name = "WEIGHT", value_parser = values::count, conflicts_with = "item")]
    from: Option<u32>,
    /// Start from a real drop of this item
    #[arg(long, value_name = "FILE")]
    item: Option<PathBuf>,
    /// The weight to reach with books of one level
    #[arg(long, value_name = "WEIGHT", value_parser = values::count)]
    to: Option<u32>,
    /// The books to apply in their best order, as levels (5,1,3) or as files
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    books: Vec<String>,
    /// Use a lucky ticket in every attempt
    #[arg(long, conflicts_with = "tickets")]
    ticket: bool,
    /// Spend this many tickets where they do most for survival
    #[arg(long, value_name = "N", value_parser = values::count)]
    tickets: Option<u32>,
    /// The chance of winning a challenge; 1 if the server has none installed
    #[arg(long, value_name = "CHANCE", value_parser = values::chance, default_value = "1")]
    challenge_win_rate: f64,
    /// What one book costs on the market
    #[arg(long, value_name = "COINS", value_parser = values::amount)]
    book_price: Option<f64>,
    /// What one ticket costs on the market
    #[arg(long, value_name = "COINS", value_parser = values::amount)]
    ticket_price: Option<f64>,
    /// What it costs to replace the item
    #[arg(long, value_name = "COINS", value_parser = values::amount)]
    item_price: Option<f64>,
}

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  em-items plan --from 0 --to 20 --tickets 5 --challenge-win-rate 50%
  em-items plan --from 4 --books 5,1,3,2 --ticket-price 5000")]
pub struct Args {
    #[command(flatten)]
    upgrade: UpgradeArgs,
    /// Also draw a chart
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    #[command(flatten)]
    calculator: CalculatorArgs,
}

impl UpgradeArgs {
    fn has_book_files(&self) -> bool {
        self.books.iter().any(|book| book.trim().parse::<f64>().is_err() && !book.is_empty())
    }

    /// A file that shows which server is meant.
    pub fn file(&self) -> Option<&Path> {
        self.item.as_deref().or(self.books.first().map(Path::new).filter(|_| self.has_book_files()))
    }

    fn goal(&self, calculator: &Calculator<'_>) -> Answer<Goal> {
        if let Some(to) = self.to {
            return Ok(Goal::Weight(to));
        }
        if !self.has_book_files() {
            let level = |book: &String| {
                values::positive_count(book)
                    .map_err(|why| format!("--books has `{book}` as a book's levels; {why}"))
            };
            return Ok(Goal::Levels(self.books.iter().map(level).collect::<Result<_, _>>()?));
        }
        if self.books.iter().any(|book| book.parse::<f64>().is_ok()) {
            return Err("--books takes either levels or files, not both".to_owned().into());
        }
        let book = |name: &String| calculator.book(Path::new(name));
        Ok(Goal::Books(self.books.iter().map(book).collect::<Answer<_>>()?))
    }

    fn prices(&self) -> Option<Prices> {
        let given = [self.item_price, self.book_price, self.ticket_price];
        let [item, book, ticket] = given.map(|price| price.unwrap_or(0.0));
        given.iter().any(Option::is_some).then_some(Prices { item, book, ticket })
    }

    pub fn plan(&self, calculator: &Calculator<'_>) -> Answer<Planned> {
        let every_attempt = if self.ticket { Tickets::Always } else { Tickets::Never };
        let question = Question {
            from: self.from.unwrap_or(0),
            item: self.item.as_ref().map(|item| calculator.item_to_enchant(item)).transpose()?,
            goal: self.goal(calculator)?,
            tickets: self.tickets.map_or(every_attempt, Tickets::Limited),
            challenge_win_rate: self.challenge_win_rate,
            prices: self.prices(),
        };
        Planned::new(&calculator.server.setup, question)
    }
}

pub fn run(session: &Session, args: &Args) -> Outcome {
    let calculator = args.calculator.open_enchanter(session, args.upgrade.file())?;
    calculator.answer(|| {
        let planned = args.upgrade.plan(&calculator)?;
        calculator.plot(args.plot.as_ref(), || chart::plan(&planned))?;
        Ok((economy::plan::page(&planned), Exit::Fine))
    })
}
