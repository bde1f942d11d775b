//! Grades a finding about one of Minecraft's names by the versions that the server may run.

use super::rule::Context;
use super::{Draft, Severity};
use crate::game::Minecraft;

impl Context<'_> {
    /// Makes it a warning, and its fix a guess, unless `fails` holds on every such version.
    pub fn for_each_minecraft(&self, mut draft: Draft, fails: impl Fn(Minecraft) -> bool) -> Draft {
        let Some(from) = self.setup.minecrafts.failing_only_from(fails) else { return draft };
        draft.message = format!("{} (on Minecraft {from} or later)", draft.message);
        if let Some(fix) = &mut draft.fix {
            fix.is_certain = false;
        }
        let effect = format!(
            "{} The files do not show which Minecraft this server runs; `--minecraft` settles it.",
            draft.effect
        );
        draft.level(Severity::Warning).effect(effect)
    }

    /// The help for a name that only a later Minecraft has.
    pub fn checked_minecraft(&self) -> String {
        format!("This run checks against Minecraft {}.", self.setup.minecrafts)
    }
}
