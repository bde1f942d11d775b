//! Mends the selected files of a project, in memory.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::Project;
use crate::files::{Change, Changes};
use crate::lint::fix::{Fixing, Obstacle, convert_and_fix};
use crate::server::map_files;

/// A fix to one file can change how others load.
const MOST_ROUNDS: usize = 4;

pub struct Mending {
    /// Each change has the rule of each of its fixes as a reason.
    pub changes: Changes,
    /// In the order of their paths.
    pub obstacles: Vec<(PathBuf, Obstacle)>,
}

impl Project<'_> {
    pub fn mend(&self, fixing: Fixing) -> Mending {
        let (mut changes, mut obstacles) = (Changes::new(), BTreeMap::new());
        for _ in 0..MOST_ROUNDS {
            let server = self.load_edited(&changes);
            let linter = self.linter(&server);
            let open = server.selected().filter(|file| !obstacles.contains_key(&file.place.path));
            let outcomes =
                map_files(open.collect(), |file| (file, convert_and_fix(&linter, file, fixing)));
            let mut has_changed = false;
            for (file, outcome) in outcomes {
                obstacles.extend(outcome.obstacle.map(|why| (file.place.path.clone(), why)));
                let Some(mut mended) = outcome.mended else { continue };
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
        Mending { changes, obstacles: obstacles.into_iter().collect() }
    }
}
