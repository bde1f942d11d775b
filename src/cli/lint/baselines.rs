//! The baselines of a run: the one that a flag names, or each server's own.

use std::path::{Path, PathBuf};

use indexmap::IndexMap;

use crate::cli::Outcome;
use crate::cli::session::Session;
use crate::files::{Changes, Files, display_path};
use crate::lint::{Finding, count_of};
use crate::project::Project;
use crate::project::baseline::Baseline;
use crate::report::findings::BaselineUse;

/// By absolute path, each with the indices of the projects that use it.
pub struct Baselines(IndexMap<PathBuf, (Baseline, Vec<usize>)>);

impl Baselines {
    pub fn read(
        files: &dyn Files,
        named: Option<&Path>,
        projects: &[Project<'_>],
    ) -> Outcome<Baselines> {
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

    /// Takes the accepted findings out of those of each project.
    pub fn filter(
        self,
        projects: &[Project<'_>],
        findings: &mut [Vec<Finding>],
    ) -> Vec<BaselineUse> {
        let apply = |(mut baseline, users): (Baseline, Vec<usize>)| {
            let matched = users.iter().map(|&index| baseline.filter(&mut findings[index])).sum();
            let stale =
                baseline.stale(&Vec::from_iter(users.iter().map(|&index| &projects[index])));
            BaselineUse { path: baseline.path, matched, stale }
        };
        self.0.into_values().map(apply).collect()
    }
}

pub fn write(
    session: &Session,
    mut baseline: Baseline,
    projects: &[Project<'_>],
    findings: &[Finding],
) -> Outcome<()> {
    let count = count_of(baseline.update(&Vec::from_iter(projects), findings), "finding");
    let (files, path, name) = (session.files(), &baseline.path, display_path(&baseline.path));
    session.check_place_is_free(path)?;
    session.write_silently(&Changes::from([(path.clone(), baseline.to_change()?)]))?;
    let is_configured = |project: &Project| {
        project.config.baseline.as_deref().map(|named| files.absolute(named))
            == Some(files.absolute(path))
    };
    let mut done = format!("Wrote {count} to {name}.");
    if !projects.iter().all(is_configured) {
        done += &format!(" From now on, run `em-items lint --baseline {name}`.");
    }
    session.console.say(&done);
    Ok(())
}
