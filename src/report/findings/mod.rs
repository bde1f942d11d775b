//! The result of `lint`, in each format.

mod coverage;
mod github;
mod gitlab;
mod html;
mod json;
mod junit;
mod sarif;
mod summary;
mod text;

use rustc_hash::FxHashMap;
use sha2::{Digest, Sha256};

pub use coverage::passed_over_lines;
pub use github::{annotations, job_summary};
pub use gitlab::code_quality;
pub use html::{html, html_part};
pub use json::json;
pub use junit::junit;
pub use sarif::sarif;
pub use summary::{fixed_in_files, summary};
pub use text::{concise, config_error, config_error_lines, human, one_finding, one_line};

use crate::lint::{Finding, Identity};
use crate::project::lint::LintResult;

/// A short digest, as CI systems want one for each finding.
fn fingerprint(text: &str) -> String {
    Sha256::digest(text)[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Each shown finding with an id that is unique in the run and survives moved lines.
fn with_fingerprints(run: &LintResult) -> Vec<(&Finding, String)> {
    let mut seen: FxHashMap<Identity, usize> = FxHashMap::default();
    let mut findings = Vec::new();
    for finding in run.shown() {
        let identity = finding.identity(run.path_in_repository(&finding.file));
        let earlier = seen.entry(identity.clone()).or_default();
        let Identity { file, rule, subject } = identity;
        findings.push((finding, fingerprint(&format!("{file}\0{rule}\0{subject}\0{earlier}"))));
        *earlier += 1;
    }
    findings
}

/// The message, the effect and the help as one text.
fn full_text(finding: &Finding) -> String {
    format!("{}. {}", finding.message(), finding.draft.advice()).trim_end().to_owned()
}

#[cfg(test)]
mod tests;
