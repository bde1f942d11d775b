//! Fixes the selected files of a project, in memory.

use std::path::PathBuf;
use std::sync::Arc;

use super::Project;
use crate::files::{Change, Changes};
use crate::lint::fix::{FixFailure, FixOptions, apply_fixes, plan_fixes};
use crate::lint::{Finding, Severity};
use crate::server::{File, Server, map_files};

pub struct ProjectFixes {
    /// Each change has the rule of each finding that it fixes as a reason.
    pub changes: Changes,
    pub failures: Vec<(PathBuf, FixFailure)>,
}

impl Project<'_> {
    /// The findings with the fixes that their rules propose, which no user may see untried.
    pub fn check_with_untried_fixes(&self, server: &Server) -> Vec<Finding> {
        let (linter, has_links) = (self.linter(server), self.has_links());
        let check = |file: &Arc<File>| {
            let mut findings = linter.check(file);
            self.soften_protected(server, has_links, &mut findings);
            findings
        };
        map_files(server.reported(), check).into_iter().flatten().collect()
    }

    /// Leaves each finding from the level `least` up the fix that `--fix` would make, and the
    /// others none.
    pub fn try_fixes(&self, server: &Server, findings: &mut [Finding], least: Option<Severity>) {
        if let Some(least_shown) = least {
            let options = FixOptions { least_shown, ..FixOptions::CERTAIN };
            plan_fixes(&self.linter(server), findings, options);
        } else {
            for finding in findings {
                finding.draft.fix = None;
            }
        }
    }

    /// Fixes what `lint` counts as fixable. `filter` takes out the findings that a baseline hides.
    pub fn fix(&self, options: FixOptions, filter: impl FnOnce(&mut Vec<Finding>)) -> ProjectFixes {
        let server = self.load();
        let result = apply_fixes(&self.linter(&server), options, |linter| {
            let mut findings = self.check_with_untried_fixes(linter.server);
            filter(&mut findings);
            findings
        });
        let mut changes = Changes::new();
        for fixed in result.files {
            let (before, after) = (fixed.before.source.bytes(), fixed.after.source.bytes());
            changes
                .insert(fixed.before.place.path.clone(), Change::edit(before, after, fixed.rules));
        }
        let failures = result.failures.into_iter().map(|(place, why)| (place.path, why)).collect();
        ProjectFixes { changes, failures }
    }
}
