//! Findings and results as text, JSON and the other formats. Everything here returns a string.

pub mod chart;
mod columns;
pub mod comparison;
pub mod diff;
pub mod economy;
mod fields;
pub mod findings;
pub mod guide;
pub mod hover;
pub mod html;
pub mod items;
pub mod json;
pub mod loot;
pub mod migration;
mod numbers;
mod page;
pub mod recovery;
pub mod rename;
pub mod rules;
pub mod schema;
pub mod setup;
mod snippet;
mod table;
mod terminal;
pub mod undo;
pub mod upgrade;
pub mod writes;

pub use page::{Format, Page};
pub use terminal::{Terminal, printable};

use setup::setup_lines;
pub use setup::{LOOKS_MIGRATED, version_line};
