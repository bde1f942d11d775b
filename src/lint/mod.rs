//! Explains where the server's reading of a file differs from what its author meant, and mends it.

mod check;
mod compare;
pub mod edits;
mod example;
mod finding;
pub mod fix;
mod grading;
mod levels;
pub mod meaning;
mod minecraft;
mod names;
mod rule;
pub mod rules;
mod serialize;
mod suggest;
pub mod suppress;
mod tabs;
mod unparsed;
pub mod wording;

pub use check::Linter;
pub use compare::FindingDiff;
pub use finding::{Draft, Finding, Fix, Identity, Severity};
pub use grading::say_once;
pub use levels::{CONFIG_FILE, Levels, PatternBase};
pub use meaning::{meant_fraction, meant_switch};
pub use rule::Rule;
pub use suggest::nearest;
pub use wording::count_of;
