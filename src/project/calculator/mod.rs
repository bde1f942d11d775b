//! The calculators. Each is a request that implements [`Calculation`], and gives typed figures.

pub mod farming;
mod ingredients;
mod loading;
pub mod odds;
pub mod plan;
mod refused;
pub mod simulation;
pub mod systems;

pub use ingredients::{Ingredients, ItemChoice, ItemStack, LevelSource, Pairing, Unchecked};
pub use refused::Refused;

use super::{Choices, OpenError};
use crate::files::Files;
use crate::game::behaviour::ENCHANTER;
use crate::lint::Finding;
use crate::server::Setup;
use crate::server::settings::Override;

/// A request to one of the calculators.
pub trait Calculation {
    type Figures;

    /// Loads the server, and works out the figures with its settings.
    fn answer(&self, context: &Context<'_>) -> Result<Answer<Self::Figures>, LoadError>;
}

/// Where a calculator finds its server. With no server among the files, it uses the defaults.
pub struct Context<'a> {
    pub files: &'a dyn Files,
    pub choices: &'a Choices,
    /// Settings that replace the server's own.
    pub overrides: &'a [Override],
}

/// A calculator's result, with what it rests on.
pub struct Answer<T> {
    pub setup: Setup,
    /// Reasons to doubt the figures that belong to no line of a file.
    pub doubts: Vec<String>,
    /// What is wrong in the files that were used.
    pub findings: Vec<Finding>,
    pub figures: Result<T, NoFigures>,
}

/// Why a request gets no figures.
#[derive(Debug)]
pub enum NoFigures {
    /// The server would not do it, which is a result too.
    Refused(Refused),
    /// The request itself is at fault.
    BadRequest(String),
}

/// Why there is no server to calculate with.
pub enum LoadError {
    Open(OpenError),
    /// A file of settings does not parse, so any answer would be a guess.
    UnreadableSettings {
        file: String,
        findings: Vec<Finding>,
    },
}

impl From<Refused> for NoFigures {
    fn from(refused: Refused) -> NoFigures {
        NoFigures::Refused(refused)
    }
}

impl From<String> for NoFigures {
    fn from(cause: String) -> NoFigures {
        NoFigures::BadRequest(cause)
    }
}

/// Refuses a release from before the enchanter, which brought all that the calculators are about.
pub fn check_release(setup: &Setup) -> Result<(), Refused> {
    if setup.releases.any(ENCHANTER) { Ok(()) } else { Err(Refused::NoSystem) }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::odds::{OddsRequest, TicketChoice};
    use super::*;
    use crate::files::Memory;

    #[test]
    fn a_calculator_needs_no_disk_and_no_server() {
        let challenge_chance = |files: &Memory, overrides: &[Override]| {
            let request = OddsRequest {
                weights: vec![10],
                item: None,
                book: None,
                tickets: TicketChoice::Without,
            };
            let answer =
                request.answer(&Context { files, choices: &Choices::default(), overrides });
            let odds = answer.ok().unwrap().figures.unwrap();
            odds.newest().rows[0].quote.as_ref().unwrap().challenge
        };
        let mut files = Memory::new("/server");
        assert_eq!(challenge_chance(&files, &[]), 0.19);
        files.add(Path::new("SpecialItemSystems.yml"), b"challengeChance: 0.5\n".to_vec());
        assert_eq!(challenge_chance(&files, &[]), 0.32);
        let change = crate::project::typed::values::setting_override("challengeChance=0%").unwrap();
        assert_eq!(challenge_chance(&files, &[change]), 0.0);
    }
}
