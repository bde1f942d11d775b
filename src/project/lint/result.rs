//! What a run of `lint` found and did.

use std::path::PathBuf;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{LintRequest, NewBaseline};
use crate::files::{Changes, Files, absolute, display_path};
use crate::lint::{Finding, Severity};
use crate::project::Project;
use crate::project::arguments::Coverage;
use crate::project::baseline::BaselineUse;
use crate::project::upgrade::Upgrade;
use crate::server::settings::doubtful_key;
use crate::server::{File, Server};
use crate::yaml::Span;

#[derive(Default)]
pub struct LintResult {
    pub request: LintRequest,
    pub servers: Vec<Server>,
    /// One for each server.
    pub folders: Vec<CheckedFolder>,
    /// With the notes, and without what the fixes mend or a baseline accepts.
    pub findings: Vec<Finding>,
    /// The fixes, whether written or previewed.
    pub changes: Changes,
    pub upgrades: Vec<Upgrade>,
    pub baselines: Vec<BaselineUse>,
    pub new_baseline: Option<NewBaseline>,
    pub coverage: Coverage,
    pub unchecked_keys: Vec<UncheckedKey>,
    /// What went wrong with the run itself.
    pub failures: Vec<String>,
    pub unwritten: Unwritten,
    /// Where paths in reports for CI start. It is the current folder until the caller knows better.
    pub repository: PathBuf,
    pub(super) current_dir: PathBuf,
}

/// The files whose fixes could not be written.
#[derive(Clone, Copy, Default)]
pub struct Unwritten {
    pub count: usize,
    /// Some are read-only, or not this user's to write.
    pub lacks_permission: bool,
}

/// A key in a settings file that may be a mistake, or one of a release that is known only in part.
pub struct UncheckedKey {
    pub file: Arc<File>,
    pub span: Span,
}

impl UncheckedKey {
    /// Those in the selected files, less the ones that have a finding.
    pub(super) fn all(server: &Server, findings: &[Finding]) -> Vec<UncheckedKey> {
        let mut keys = Vec::new();
        for file in server.selected() {
            for pair in file.facts.iter().filter_map(doubtful_key) {
                keys.push(UncheckedKey { file: file.clone(), span: pair.key_span });
            }
        }
        if !keys.is_empty() {
            let judged = findings.iter().map(|found| (&found.file.place.path, found.draft.span));
            let judged = FxHashSet::from_iter(judged);
            keys.retain(|key| !judged.contains(&(&key.file.place.path, key.span)));
        }
        keys
    }

    pub fn line(&self) -> usize {
        self.file.source.line_number(self.span.start())
    }
}

/// What one server of a run was loaded for.
pub struct CheckedFolder {
    /// The folder or pack that is checked, wherever the settings come from.
    pub path: PathBuf,
    pub config: Option<PathBuf>,
}

impl CheckedFolder {
    pub(super) fn of(project: &Project<'_>) -> CheckedFolder {
        let request = project.request.as_ref().filter(|request| !request.targets.is_empty());
        let mut selected = project.listing.reported();
        let pack = || selected.find_map(|place| Some(&place.import.as_ref()?.pack));
        let path = request.map(|request| &request.folder.path).or_else(pack);
        CheckedFolder {
            path: path.cloned().unwrap_or_default(),
            config: project.config.path.clone(),
        }
    }
}

impl LintResult {
    /// A run that checked nothing.
    pub fn empty(files: &dyn Files) -> LintResult {
        let here = files.current_dir().to_owned();
        LintResult { repository: here.clone(), current_dir: here, ..LintResult::default() }
    }

    /// The findings that the user asked to see.
    pub fn shown(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|finding| finding.severity >= self.request.least_shown())
    }

    /// The files that were checked.
    pub fn files(&self) -> impl Iterator<Item = &Arc<File>> {
        let selected = self.servers.iter().flat_map(Server::selected);
        selected.filter(|file| !file.place.is_folder)
    }

    /// The findings of one level, with their repeats. A serious caution about the run counts as a warning.
    pub fn count(&self, severity: Severity) -> usize {
        let findings = self.findings.iter().filter(|finding| finding.severity == severity);
        let findings: usize = findings.map(Finding::count).sum();
        let cautions = self.coverage.cautions.iter().filter(|caution| caution.is_serious).count();
        findings + if severity == Severity::Warning { cautions } else { 0 }
    }

    /// How many problems the changes fix.
    pub fn fix_count(&self) -> usize {
        self.changes.values().map(|change| change.reasons.len()).sum()
    }

    /// Whether the findings fail the run.
    pub fn fails(&self) -> bool {
        self.count(Severity::Error) > 0
            || (self.request.strict && self.count(Severity::Warning) > 0)
    }

    pub fn path_in_repository(&self, file: &File) -> String {
        absolute(&self.current_dir, &file.place.path)
            .strip_prefix(&self.repository)
            .map_or_else(|_| file.place.display_path(), display_path)
    }
}
