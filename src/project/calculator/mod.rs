//! What the calculators ask of a server, and the reasons for which it may refuse.

mod files;
pub mod odds;
mod refused;
mod subject;
pub mod systems;
pub mod upgrade;

pub use files::{UnreadableSettings, doubts};
pub use refused::Refused;
pub use subject::{Piece, Subject};

/// Why a question gets no figures.
#[derive(Debug)]
pub enum NoAnswer {
    /// The server would not do it, which is a result too.
    Refused(Refused),
    /// The question itself is at fault.
    Failed(String),
}

pub type Answer<T> = Result<T, NoAnswer>;

impl From<Refused> for NoAnswer {
    fn from(refused: Refused) -> NoAnswer {
        NoAnswer::Refused(refused)
    }
}

impl From<String> for NoAnswer {
    fn from(cause: String) -> NoAnswer {
        NoAnswer::Failed(cause)
    }
}
