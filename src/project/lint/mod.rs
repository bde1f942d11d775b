//! A run of `lint`: check, fix, and apply or update baselines. Nothing here prints or writes.
//!
//! It has two steps, so that the findings are those of the files as they end up:
//! [`LintRequest::prepare`] works out the fixes, the caller writes those that it can, and
//! [`PreparedLint::check`] gives the result.

mod baselines;
mod result;

use std::path::PathBuf;

use encoding_rs::Encoding;

use super::arguments::{Opened, Purpose};
use super::baseline::Baseline;
use super::{Project, upgrade};
use crate::files::{Changes, Files, display_path, spelling};
use crate::lint::fix::FixOptions;
use crate::lint::{Finding, Severity, say_once};
use crate::server::fact::Unreadable;
use crate::server::{Server, map_files};
use baselines::Baselines;
pub use baselines::NewBaseline;
pub use result::{CheckedFolder, LintResult, UncheckedKey, Unwritten};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum FixMode {
    #[default]
    Off,
    /// The fixes are only shown.
    Preview,
    /// The caller writes the fixes.
    Apply,
}

/// What to do with the folders of a run.
#[derive(Clone, Default)]
pub struct LintRequest {
    /// Warnings fail the run too.
    pub strict: bool,
    /// Notes are shown, and so also fixed.
    pub shows_notes: bool,
    /// The report shortens no list of files, and no preview of an upgrade.
    pub unfolds: bool,
    pub fix: FixMode,
    pub with_guesses: bool,
    /// The encoding to convert from, for files that are not UTF-8.
    pub encoding: Option<&'static Encoding>,
    /// In place of the baselines that the configurations name.
    pub baseline: Option<PathBuf>,
    /// Record the findings for this file. No baseline then hides any.
    pub write_baseline: Option<PathBuf>,
    /// Sum up what a move to the chosen release would cost an older server.
    pub previews_upgrade: bool,
}

/// A run whose fixes are known, and whose files are not yet checked.
pub struct PreparedLint<'a> {
    /// The caller takes out those that it could not write.
    pub changes: Changes,
    /// A sentence for each file that was fixed in part or not at all.
    pub warnings: Vec<String>,
    /// The caller adds what went wrong in writing to its `problems`.
    pub opened: Opened<'a>,
    request: LintRequest,
    files: &'a dyn Files,
    baselines: Baselines,
    to_update: Option<Baseline>,
}

impl LintRequest {
    /// What to open the folders for.
    pub fn purpose(&self) -> Purpose {
        if self.fix == FixMode::Off { Purpose::Reading } else { Purpose::Changing }
    }

    fn least_shown(&self) -> Severity {
        if self.shows_notes { Severity::Note } else { Severity::Warning }
    }

    /// Reads the baselines and works out the fixes. An error comes before any file is changed.
    pub fn prepare<'a>(
        self,
        files: &'a dyn Files,
        mut opened: Opened<'a>,
    ) -> Result<PreparedLint<'a>, String> {
        opened.check_has_files()?;
        if self.fix == FixMode::Apply || self.write_baseline.is_some() {
            opened.check_is_settled()?;
        }
        let meant = |path: &PathBuf| spelling::meant(files, path);
        let (mut baselines, mut to_update) = (Baselines::default(), None);
        if let Some(path) = self.write_baseline.as_ref().map(meant) {
            to_update = Some(Baseline::to_update(files, &path)?);
        } else {
            let named = self.baseline.as_ref().map(meant);
            baselines = Baselines::read(files, named.as_deref(), &opened.projects)?;
        }
        let (changes, warnings) = self.fixes(&opened.projects, &baselines);
        Ok(PreparedLint { changes, warnings, opened, request: self, files, baselines, to_update })
    }

    fn fixes(&self, projects: &[Project<'_>], baselines: &Baselines) -> (Changes, Vec<String>) {
        let (mut changes, mut warnings) = (Changes::new(), Vec::new());
        if self.fix == FixMode::Off {
            return (changes, warnings);
        }
        let options = FixOptions {
            with_guesses: self.with_guesses,
            least_shown: self.least_shown(),
            encoding: self.encoding,
        };
        for (index, project) in projects.iter().enumerate() {
            let mut fixes = project.fix(options, |findings| baselines.hide(index, findings));
            for (path, why) in &fixes.failures {
                warnings.push(format!("{}: {why}", display_path(path)));
            }
            for (path, why) in project.spare_protected(&mut fixes.changes) {
                warnings.push(format!("{} was left as it is: {why}", display_path(&path)));
            }
            changes.append(&mut fixes.changes);
        }
        (changes, warnings)
    }
}

impl PreparedLint<'_> {
    /// Checks the files as they are with the changes.
    pub fn check(self) -> LintResult {
        let PreparedLint { changes, opened, request, files, baselines, to_update, .. } = self;
        let Opened { projects, problems: mut failures, coverage, .. } = opened;
        let checked = map_files(projects.iter().collect(), |project| {
            let server = project.load_edited(&changes);
            let findings = project.check_with_untried_fixes(&server);
            (server, findings)
        });
        let (servers, mut by_project): (Vec<Server>, Vec<Vec<Finding>>) =
            checked.into_iter().unzip();
        failures.extend(unreadable_files(&servers));
        let mut unchecked_keys = Vec::new();
        for (server, findings) in servers.iter().zip(&by_project) {
            unchecked_keys.extend(UncheckedKey::all(server, findings));
        }
        let baselines = baselines.apply(&projects, &mut by_project);

        // Trying a fix costs more than finding the fault, so only those that are offered are tried.
        let offers_fixes = request.fix != FixMode::Preview && to_update.is_none();
        for ((project, server), findings) in projects.iter().zip(&servers).zip(&mut by_project) {
            project.try_fixes(server, findings, offers_fixes.then(|| request.least_shown()));
        }
        let mut findings: Vec<Finding> = by_project.into_iter().flatten().collect();
        let new_baseline = to_update.map(|old| NewBaseline::new(old, files, &projects, &findings));
        let mut upgrades = Vec::new();
        if request.previews_upgrade {
            upgrades = upgrade::previews(&projects, &servers, &findings);
        }
        say_once(&mut findings);
        LintResult {
            folders: projects.iter().map(CheckedFolder::of).collect(),
            request,
            servers,
            findings,
            changes,
            upgrades,
            baselines,
            new_baseline,
            coverage,
            unchecked_keys,
            failures,
            ..LintResult::empty(files)
        }
    }
}

fn unreadable_files(servers: &[Server]) -> impl Iterator<Item = String> {
    servers.iter().flat_map(Server::selected).filter_map(|file| {
        let Unreadable::Failed(why) = file.unreadable()? else { return None };
        Some(format!("cannot read {}: {why}", file.place.display_path()))
    })
}

#[cfg(test)]
mod tests;
