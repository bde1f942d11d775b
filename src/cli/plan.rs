//! `em-items plan`.

use std::path::{Path, PathBuf};

use super::calculator::{Calculator, CalculatorArgs};
use super::session::Session;
use super::{Exit, Outcome, Stop, values};
use crate::engine::{Listed, Plan, PlanError, Planner, Prices, Tickets};
use crate::report::chart;
use crate::report::economy::odds::Subject;
use crate::report::economy::plan::{self, Planned};
use crate::server::item::Item;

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

fn checked(plan: Result<Plan, PlanError>) -> Outcome<Plan> {
    plan.map_err(|error| match error {
        PlanError::Refused(refusal) => Stop::Refusal(refusal.to_string()),
        other => Stop::Failure(other.to_string()),
    })
}

impl UpgradeArgs {
    fn has_book_files(&self) -> bool {
        self.books.iter().any(|book| book.trim().parse::<f64>().is_err() && !book.is_empty())
    }

    /// A file that shows which server is meant.
    pub fn file(&self) -> Option<&Path> {
        self.item.as_deref().or(self.books.first().map(Path::new).filter(|_| self.has_book_files()))
    }

    fn planner(&self, calculator: &Calculator<'_>) -> Planner {
        let [item, book, ticket] =
            [self.item_price, self.book_price, self.ticket_price].map(|price| price.unwrap_or(0.0));
        Planner {
            enchanter: calculator.server.setup.settings.enchanter(),
            challenge_win_rate: self.challenge_win_rate,
            tickets: self.tickets.map_or(
                if self.ticket { Tickets::Always } else { Tickets::Never },
                Tickets::Limited,
            ),
            prices: Prices { item, book, ticket },
        }
    }

    pub fn plan(&self, calculator: &Calculator<'_>) -> Outcome<Planned> {
        let subject = self.item.as_ref().map(|item| calculator.subject(item, None)).transpose()?;
        if let Some(reason) = subject.as_ref().and_then(Subject::refusal) {
            return Err(Stop::Refusal(reason));
        }
        let from = subject.as_ref().map(|subject| subject.weight.max).or(self.from).unwrap_or(0);
        let planner = self.planner(calculator);
        let plan = match self.to {
            Some(to) if to < from => return Err(format!(
                "the target weight {to} is below the start, {from}, and enchanting only adds levels"
            )
            .into()),
            Some(to) => checked(planner.to_weight(from, to))?,
            None if self.has_book_files() => self.with_book_files(
                calculator,
                &planner,
                from,
                subject.as_ref().map(|own| &own.item),
            )?,
            None => {
                let level = |book: &String| {
                    values::positive_count(book)
                        .map_err(|why| format!("--books has `{book}` as a book's levels; {why}"))
                };
                checked(planner.with_books(
                    from,
                    &self.books.iter().map(level).collect::<Result<Vec<_>, _>>()?,
                ))?
            }
        };
        Ok(Planned {
            plan,
            from,
            subject,
            book_files: if self.has_book_files() { self.books.clone() } else { Vec::new() },
            is_ordered: self.to.is_none(),
            has_prices: self.item_price.or(self.book_price).or(self.ticket_price).is_some(),
        })
    }

    fn with_book_files(
        &self,
        calculator: &Calculator<'_>,
        planner: &Planner,
        from: u32,
        item: Option<&Item>,
    ) -> Outcome<Plan> {
        if self.books.iter().any(|book| book.parse::<f64>().is_ok()) {
            return Err("--books takes either levels or files, not both".into());
        }
        let rules = &calculator.server.setup.enchantments;
        let listed =
            |item: &Item| Listed { levels: item.listed(), is_scalable: item.is_scalable() };
        let book = |name: &String| Ok(listed(&calculator.book(Path::new(name))?));
        let books: Vec<Listed> = self.books.iter().map(book).collect::<Outcome<_>>()?;
        let start = item.map(listed);
        let refusal = |(book, obstacle): (Option<usize>, _)| match book {
            Some(index) => Stop::Refusal(format!("in {}, {obstacle}", self.books[index])),
            None => Stop::Refusal(format!("with all these books, {obstacle}")),
        };
        rules.check_books(item.map(Item::target).zip(start.as_ref()), &books).map_err(refusal)?;
        checked(planner.with_listed_books(rules, from, start.as_ref(), &books))
    }
}

pub fn run(session: &Session, args: &Args) -> Outcome {
    let calculator = args.calculator.open_enchanter(session, args.upgrade.file())?;
    calculator.answer(|| {
        let planned = args.upgrade.plan(&calculator)?;
        calculator.plot(args.plot.as_ref(), || chart::plan(&planned))?;
        Ok((plan::page(&calculator.server.setup, &planned), Exit::Fine))
    })
}
