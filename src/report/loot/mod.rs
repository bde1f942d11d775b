//! What bosses, chests, arenas and quests give.

mod words;

pub use words::{condition, gift_name, why_never};
