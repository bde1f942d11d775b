//! The baselines of a run: the one that the request names, or each server's own.

use std::path::{Path, PathBuf};

use indexmap::IndexMap;

use crate::files::Files;
use crate::lint::Finding;
use crate::project::Project;
use crate::project::baseline::{Baseline, BaselineUse};

/// By absolute path, each with the indices of the projects that use it.
#[derive(Default)]
pub(super) struct Baselines(IndexMap<PathBuf, (Baseline, Vec<usize>)>);

impl Baselines {
    pub fn read(
        files: &dyn Files,
        named: Option<&Path>,
        projects: &[Project<'_>],
    ) -> Result<Baselines, String> {
        let mut all = IndexMap::new();
        for (index, project) in projects.iter().enumerate() {
            let Some(path) = named.or(project.config.baseline.as_deref()) else { continue };
            let absolute = files.absolute(path);
            if !all.contains_key(&absolute) {
                all.insert(absolute.clone(), (Baseline::read(files, path)?, Vec::new()));
            }
            all[&absolute].1.push(index);
        }
        Ok(Baselines(all))
    }

    /// Takes the accepted findings out of those of one project, and uses up no entry.
    pub fn hide(&self, project: usize, findings: &mut Vec<Finding>) {
        if let Some((baseline, _)) = self.0.values().find(|(_, users)| users.contains(&project)) {
            baseline.clone().filter(findings);
        }
    }

    /// Takes the accepted findings out of those of each project, and says what each baseline did.
    pub fn apply(
        self,
        projects: &[Project<'_>],
        findings: &mut [Vec<Finding>],
    ) -> Vec<BaselineUse> {
        let mut uses = Vec::new();
        for (mut baseline, users) in self.0.into_values() {
            let mut matched = 0;
            for &index in &users {
                matched += baseline.filter(&mut findings[index]);
            }
            let stale =
                baseline.stale(&Vec::from_iter(users.iter().map(|&index| &projects[index])));
            uses.push(BaselineUse { path: baseline.path, matched, stale });
        }
        uses
    }
}

/// A baseline with this run's findings, for the caller to write.
pub struct NewBaseline {
    pub baseline: Baseline,
    /// How many findings it holds.
    pub count: usize,
    /// Every project's configuration names it, so later runs use it unasked.
    pub is_configured: bool,
}

impl NewBaseline {
    pub(super) fn new(
        mut baseline: Baseline,
        files: &dyn Files,
        projects: &[Project<'_>],
        findings: &[Finding],
    ) -> NewBaseline {
        let count = baseline.update(&Vec::from_iter(projects), findings);
        let is_it = |named: &Path| files.absolute(named) == files.absolute(&baseline.path);
        let is_configured =
            projects.iter().all(|project| project.config.baseline.as_deref().is_some_and(is_it));
        NewBaseline { baseline, count, is_configured }
    }
}
