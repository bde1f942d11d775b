//! `em-items plan`.

use std::path::PathBuf;

use super::calculator::{CalculatorArgs, ItemArgs, plot};
use super::loot::PlayerArgs;
use super::session::Session;
use super::{Exit, Outcome};
use crate::engine::{Prices, Tickets};
use crate::project::calculator::plan::{Goal, PlanRequest};
use crate::project::typed::values;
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
    books: Vec<PathBuf>,
    /// One book, by its enchantments (sharpness,2) or its file; repeat it for more
    #[arg(long, value_name = "BOOK")]
    book: Vec<PathBuf>,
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
    player: PlayerArgs,
    #[command(flatten)]
    calculator: CalculatorArgs,
}

/// Books are parsed as paths, so that one may lie in a server's archive.
fn as_typed(books: &[PathBuf]) -> Vec<String> {
    books.iter().map(|book| book.to_string_lossy().into_owned()).collect()
}

/// Whether this is a book's levels, well or badly typed, and not its name.
fn is_number(book: &str) -> bool {
    !book.contains(char::is_alphabetic) || book.trim().parse::<f64>().is_ok()
}

impl UpgradeArgs {
    fn goal(&self) -> Result<Goal, String> {
        let levels = |book: &String| {
            values::positive_count(book)
                .map_err(|why| format!("--books has `{book}` as a book's levels; {why}"))
        };
        let books = as_typed(&self.books);
        if let Some(to) = self.to {
            Ok(Goal::Weight(to))
        } else if books.is_empty() {
            Ok(Goal::Books(as_typed(&self.book)))
        } else if books.iter().all(|book| is_number(book)) {
            books.iter().map(levels).collect::<Result<_, _>>().map(Goal::Levels)
        } else if books.iter().any(|book| is_number(book)) {
            Err("--books takes either levels or files, not both; give each book a --book of its own, as in --book sharpness,2".into())
        } else {
            Ok(Goal::Books(books))
        }
    }

    fn prices(&self) -> Option<Prices> {
        let given = [self.item_price, self.book_price, self.ticket_price];
        let [item, book, ticket] = given.map(|price| price.unwrap_or(0.0));
        given.iter().any(Option::is_some).then_some(Prices { item, book, ticket })
    }

    pub fn request(&self) -> Result<PlanRequest, String> {
        let every_attempt = if self.ticket { Tickets::Always } else { Tickets::Never };
        Ok(PlanRequest {
            from: self.from.unwrap_or(0),
            item: self.item.choice(),
            goal: self.goal()?,
            tickets: self.tickets.map_or(every_attempt, Tickets::Limited),
            challenge_win_rate: self.challenge_win_rate,
            prices: self.prices(),
            player: None,
        })
    }
}

pub fn run(session: &Session, args: &Args) -> Outcome {
    let request = PlanRequest { player: Some(args.player.choice()), ..args.upgrade.request()? };
    args.calculator.run(session, &request, |upgrade, _| {
        plot(session, args.plot.as_deref(), || chart::plan(upgrade))?;
        Ok((economy::plan::page(upgrade), Exit::Fine))
    })
}
