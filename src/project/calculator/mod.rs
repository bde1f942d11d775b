//! What the calculators ask of a server, and the reasons for which it may refuse.

mod files;
pub mod odds;
mod refused;
pub mod stated;
mod subject;
pub mod systems;
pub mod upgrade;

pub use files::{UnreadableSettings, doubts};
pub use refused::Refused;
pub use subject::{Piece, Subject, Unchecked};

use crate::engine::Enchanter;
use crate::game::behaviour::{ENCHANTER, ENCHANTMENT_CAPS};
use crate::server::Setup;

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

/// Every calculator is about a system that came with the enchanter.
pub fn check_release(setup: &Setup) -> Result<(), Refused> {
    if setup.releases.any(ENCHANTER) { Ok(()) } else { Err(Refused::NoSystem) }
}

/// Never empty.
fn enchanters(setup: &Setup) -> Result<Vec<Enchanter>, Refused> {
    check_release(setup).map(|()| setup.enchanters())
}

/// What the answer cannot know, where the server's releases differ on it.
pub fn doubt_about_release(setup: &Setup, checks_items: bool) -> Option<&'static str> {
    let is_mixed = |behaviour| setup.releases.any(behaviour) && !setup.releases.all(behaviour);
    if is_mixed(ENCHANTER) {
        return Some(
            "this server may be older than EliteMobs 8.4.0, where this system does not exist; name its release with --elitemobs",
        );
    }
    (checks_items && is_mixed(ENCHANTMENT_CAPS)).then_some("this server may be on either side of EliteMobs 8.6.0, which brought caps and leaves switched-off enchantments off; name its release with --elitemobs")
}
