//! Explains where the server's reading of a file differs from what its author meant, and mends it.

pub mod baseline;
mod check;
pub mod config;
mod edits;
mod example;
mod finding;
pub mod fix;
mod meaning;
pub mod migrate;
mod rule;
pub mod rules;
mod suggest;
mod suppress;
pub mod template;
mod wording;

pub use check::{Linter, say_once};
pub use config::Config;
pub use finding::{Draft, Finding, Fix, Severity};
pub use meaning::{meant_fraction, meant_switch};
pub use rule::Rule;
pub use suggest::nearest;
pub use wording::count_of;
