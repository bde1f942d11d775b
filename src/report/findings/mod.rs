//! The result of `lint`, in each format.

mod coverage;
mod github;
mod gitlab;
mod json;
mod junit;
mod sarif;
mod summary;
mod text;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;
use sha2::{Digest, Sha256};

pub use coverage::passed_over_lines;
pub use github::{annotations, job_summary};
pub use gitlab::code_quality;
pub use json::{as_json, json};
pub use junit::junit;
pub use sarif::sarif;
pub use summary::summary;
pub use text::{concise, config_error, human, one_finding, one_line};

use crate::files::{Changes, absolute, display_path};
use crate::lint::{Finding, Identity, Severity};
use crate::project::arguments::Coverage;
pub use crate::project::baseline::BaselineUse;
use crate::server::{File, Server};

/// What one server of a run was loaded for.
pub struct Subject {
    /// The folder or pack that is checked, wherever the settings come from.
    pub folder: PathBuf,
    pub config: Option<PathBuf>,
}

/// Everything that one run of `lint` has to say.
pub struct Run<'a> {
    pub servers: &'a [Server],
    /// With the notes.
    pub findings: Vec<Finding>,
    pub strict: bool,
    pub shows_notes: bool,
    /// How many things `--fix` mended, and in how many files.
    pub fixed: Option<(usize, usize)>,
    pub written: Changes,
    pub baselines: Vec<BaselineUse>,
    /// In the order of the servers.
    pub subjects: Vec<Subject>,
    pub coverage: Coverage,
    /// What went wrong with the run itself.
    pub failures: Vec<String>,
    /// The current folder.
    pub here: &'a Path,
    /// CI systems want paths from here.
    pub repository: &'a Path,
}

impl<'a> Run<'a> {
    /// A run with no flags, in which paths count from the current folder.
    pub fn new(servers: &'a [Server], findings: Vec<Finding>, here: &'a Path) -> Run<'a> {
        Run {
            servers,
            findings,
            strict: false,
            shows_notes: false,
            fixed: None,
            written: Changes::new(),
            baselines: Vec::new(),
            subjects: Vec::new(),
            coverage: Coverage::default(),
            failures: Vec::new(),
            here,
            repository: here,
        }
    }

    fn shown(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|finding| self.shows_notes || finding.severity > Severity::Note)
    }

    fn files(&self) -> impl Iterator<Item = &'a Arc<File>> + use<'a> {
        self.servers
            .iter()
            .flat_map(Server::selected)
            .filter(|file| !file.place.is_folder && !file.place.is_only_remarked())
    }

    fn count(&self, severity: Severity) -> usize {
        let found = self.findings.iter().filter(|finding| finding.severity == severity).count();
        found + if severity == Severity::Warning { self.serious_cautions() } else { 0 }
    }

    fn serious_cautions(&self) -> usize {
        self.coverage.cautions.iter().filter(|caution| caution.is_serious).count()
    }

    pub fn fails(&self) -> bool {
        self.findings.iter().any(|finding| finding.fails(self.strict))
            || (self.strict && self.serious_cautions() > 0)
    }

    fn path_in_repository(&self, file: &File) -> String {
        absolute(self.here, &file.place.path)
            .strip_prefix(self.repository)
            .map_or_else(|_| file.place.display_path(), display_path)
    }

    /// Each shown finding with an id that is unique in the run and survives moved lines.
    fn with_fingerprints(&self) -> impl Iterator<Item = (&Finding, String)> {
        let mut seen: FxHashMap<Identity, usize> = FxHashMap::default();
        self.shown().map(move |finding| {
            let identity = finding.identity(self.path_in_repository(&finding.file));
            let occurrence =
                *seen.entry(identity.clone()).and_modify(|count| *count += 1).or_default();
            let Identity { file, rule, subject } = identity;
            let digest = Sha256::digest(format!("{file}\0{rule}\0{subject}\0{occurrence}"));
            (finding, digest[..16].iter().map(|byte| format!("{byte:02x}")).collect())
        })
    }
}

/// The message, the effect and the help as one text.
fn full_text(finding: &Finding) -> String {
    format!("{}. {}", finding.message(), finding.draft.advice()).trim_end().to_owned()
}

#[cfg(test)]
mod tests;
