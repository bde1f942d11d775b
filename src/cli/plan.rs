//! `em-items plan`.

use std::path::PathBuf;

use super::calculator::{Calculator, CalculatorArgs, ItemArgs, may_be_stated};
use super::session::Session;
use super::{Exit, Outcome, values};
use crate::engine::{Prices, Tickets};
use crate::project::calculator::Answer;
use crate::project::calculator::upgrade::{Goal, Planned, Question};
use crate::report::{chart, economy};

/// Which upgrade to look at.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("goal").required(true).args(["to", "books", "book"]), allow_negative_numbers = true)]
pub struct UpgradeArgs {
    /// The item's weight now: the sum of its enchantment levels [default: 0]
    #[arg(long, value_name = "WEIGHT", value_parser = values::count, conflicts_with_all = ["item", "enchant", "material"])]
    from: Option<u32>,
    #[command(flatten)]
    item: ItemArgs,
    /// The weight to reach with books of one level
    #[arg(long, value_name = "WEIGHT", value_parser = values::count)]
    to: Option<u32>,
    /// The books to apply in their best order, as levels (5,1,3) or as files
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    books: Vec<String>,
    /// One book, by its enchantments (sharpness,2) or its file; repeat it for more
    #[arg(long, value_name = "BOOK")]
    book: Vec<String>,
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
  em-items plan --from 4 --books 5,1,3,2 --ticket-price 5000
  em-items plan --enchant sharpness,5 --book sharpness,3 --book unbreaking,2")]
pub struct Args {
    #[command(flatten)]
    upgrade: UpgradeArgs,
    /// Also draw a chart of cost and survival
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    #[command(flatten)]
    calculator: CalculatorArgs,
}

/// A book's levels, well or badly typed, as opposed to its name.
fn is_number(book: &str) -> bool {
    !book.contains(char::is_alphabetic) || book.trim().parse::<f64>().is_ok()
}

impl UpgradeArgs {
    /// The books that are given by more than their levels.
    fn named_books(&self) -> Result<Vec<String>, String> {
        let is_stated = |pair: &[String]| matches!(pair, [name, level] if !is_number(name) && may_be_stated(name) && is_number(level));
        match self.books.iter().filter(|book| is_number(book)).count() {
            numbers if numbers == self.books.len() => Ok(self.book.clone()),
            0 => Ok(self.books.clone()),
            // The commas of `--books sharpness,2,unbreaking,1` have parted each name from its level.
            _ if self.books.chunks(2).all(is_stated) => Ok(self.books.chunks(2).map(|pair| pair.join(",")).collect()),
            _ => Err("--books takes either levels or files, not both; give each book a --book of its own, as in --book sharpness,2".into()),
        }
    }

    pub fn open<'a>(&self, session: &'a Session, args: &CalculatorArgs) -> Outcome<Calculator<'a>> {
        args.open_enchanter(session, &self.item, &self.named_books()?)
    }

    fn goal(&self, calculator: &Calculator<'_>) -> Answer<Goal> {
        let level = |book: &String| {
            values::positive_count(book)
                .map_err(|why| format!("--books has `{book}` as a book's levels; {why}"))
        };
        Ok(match (self.to, &self.named_books()?[..]) {
            (Some(to), _) => Goal::Weight(to),
            (None, []) => Goal::Levels(self.books.iter().map(level).collect::<Result<_, _>>()?),
            (None, named) => {
                Goal::Books(named.iter().map(|book| calculator.book(book)).collect::<Answer<_>>()?)
            }
        })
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
            item: self.item.piece(calculator)?,
            goal: self.goal(calculator)?,
            tickets: self.tickets.map_or(every_attempt, Tickets::Limited),
            challenge_win_rate: self.challenge_win_rate,
            prices: self.prices(),
        };
        Planned::new(&calculator.server.setup, question)
    }
}

pub fn run(session: &Session, args: &Args) -> Outcome {
    let calculator = args.upgrade.open(session, &args.calculator)?;
    calculator.answer(|| {
        let planned = args.upgrade.plan(&calculator)?;
        calculator.plot(args.plot.as_ref(), || chart::plan(&planned))?;
        Ok((economy::plan::page(&planned), Exit::Fine))
    })
}
