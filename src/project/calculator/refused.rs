//! Every reason for which a server does not do what a calculator was asked about.

use std::fmt;

use crate::engine::{Era, Obstacle, Refusal, ScrapTier};
use crate::server::services::Trouble;

#[derive(Clone, Debug, PartialEq)]
pub enum Refused {
    /// The release is older than all that the calculators are about.
    NoSystem,
    Quote(Refusal),
    /// The item breaks a rule of the enchanter before any book is added.
    Item(Vec<Obstacle>),
    /// The item with its book does.
    Pair(Vec<Obstacle>),
    /// One of several books does.
    Book {
        name: String,
        obstacles: Vec<Obstacle>,
    },
    AllBooks(Vec<Obstacle>),
    SwitchedOff {
        name: String,
    },
    NotLoaded {
        name: String,
    },
    NotABook {
        name: String,
        era: Era,
    },
    /// With what one scrap of the tier is exchanged for.
    ScrapRetired {
        tier: ScrapTier,
        coins: u32,
    },
    NotScrapped {
        tier: ScrapTier,
        trouble: Trouble,
    },
}

fn causes(obstacles: &[Obstacle]) -> String {
    obstacles.iter().map(Obstacle::to_string).collect::<Vec<_>>().join("; ")
}

impl fmt::Display for Refused {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Refused::NoSystem => f.write_str(
                "this system does not exist before EliteMobs 8.4.0, which brought the enchanter, \
                books, tickets, special loot and the five tiers of scrap. Older releases scrap \
                and repair by other rules, which em-items does not know",
            ),
            Refused::Quote(refusal) => refusal.fmt(f),
            Refused::Item(obstacles) => {
                write!(f, "{}, so no book can be applied", causes(obstacles))
            }
            Refused::Pair(obstacles) => f.write_str(&causes(obstacles)),
            Refused::Book { name, obstacles } => write!(f, "in {name}, {}", causes(obstacles)),
            Refused::AllBooks(obstacles) => {
                write!(f, "with all these books, {}", causes(obstacles))
            }
            Refused::SwitchedOff { name } => {
                write!(f, "{name} is switched off, so the item does not exist")
            }
            Refused::NotLoaded { name } => {
                write!(f, "the server does not load {name}; `em-items lint` says why")
            }
            Refused::NotABook { name, era } if era.uses_markers() => {
                write!(
                    f,
                    "{name} is not a book to the enchanter; it needs the entry ENCHANTED_SOURCE,1"
                )
            }
            Refused::NotABook { name, .. } => {
                write!(
                    f,
                    "{name} is not a book to the enchanter; it needs the material ENCHANTED_BOOK"
                )
            }
            Refused::ScrapRetired { tier, coins } => write!(
                f,
                "scrap is retired in this unreleased version, and the scrapper opens the sell menu. \
                A tier {} scrap that a player still holds is worth {coins} coins",
                tier.number()
            ),
            Refused::NotScrapped { tier, trouble } => write!(
                f,
                "items of levels {} stay in the menu, because {} {trouble}",
                tier.levels(),
                tier.file_name()
            ),
        }
    }
}
