//! Rules about suppression comments. `suppress` reports them.

use super::prelude::*;

pub(super) const RULES: &[&Rule] = &[&INVALID_SUPPRESSION, &UNUSED_SUPPRESSION];

pub static INVALID_SUPPRESSION: Rule = Rule {
    name: "invalid-suppression",
    level: Warning,
    summary: "A suppression comment is malformed or names no rule.",
    explanation: "A suppression comment stands on a line of its own and names rules in brackets.",
    example: Example::item(
        "material: PAPER\n# em-items: ignore[unknwn-key]\nauthor: Reed",
        "material: PAPER\n# em-items: ignore[unknown-key]\nauthor: Reed",
    ),
    check: Check::BuiltIn,
};

pub static UNUSED_SUPPRESSION: Rule = Rule {
    name: "unused-suppression",
    level: Warning,
    summary: "A suppression comment has nothing to hide.",
    explanation: "A comment that outlives its finding would hide the next real mistake in that place.",
    example: Example::item(
        "# em-items: ignore[unknown-material]\nmaterial: PAPER",
        "material: PAPER",
    ),
    check: Check::BuiltIn,
};
