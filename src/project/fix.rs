//! Mends the selected files of a project, in memory.

use super::Project;
use crate::files::{Change, Changes};
use crate::lint::fix::{Fixing, convert_and_fix};
use crate::server::map_files;

/// A fix to one file can change how others load.
const MOST_ROUNDS: usize = 4;

impl Project<'_> {
    /// Each change has the rule of each of its fixes as a reason.
    pub fn fix(&self, fixing: Fixing) -> Changes {
        let mut changes = Changes::new();
        for _ in 0..MOST_ROUNDS {
            let server = self.load_edited(&changes);
            let linter = self.linter(&server);
            let results = map_files(server.selected().collect(), |file| {
                Some((file, convert_and_fix(&linter, file, fixing)?))
            });
            let mut has_changed = false;
            for (file, mut mended) in results.into_iter().flatten() {
                let first = || Change { before: Some(file.source.bytes()), ..Change::default() };
                let change = changes.entry(file.place.path.clone()).or_insert_with(first);
                change.after = Some(mended.source.bytes());
                change.reasons.append(&mut mended.rules);
                has_changed = true;
            }
            if !has_changed {
                break;
            }
        }
        changes
    }
}
