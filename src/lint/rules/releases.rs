//! Rules about what only some releases read.

use super::prelude::*;

pub(super) const RULES: &[&Rule] = &[];
