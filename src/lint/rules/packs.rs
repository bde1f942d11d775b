//! Rules about packs as the plugin imports them.

use super::prelude::*;

pub(super) const RULES: &[&Rule] = &[];
