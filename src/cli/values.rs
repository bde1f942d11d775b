//! Parsers for argument values.

pub use crate::project::calculator::typed::values::*;
