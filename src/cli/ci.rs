//! What a CI system around this run offers and expects.

use std::path::PathBuf;

use super::console::variable;
use super::session::Session;
use crate::host::write;
use crate::lint::Severity;

/// The checkout that CI paths start from.
pub fn repository(session: &Session) -> PathBuf {
    let root = ["GITHUB_WORKSPACE", "CI_PROJECT_DIR"].into_iter().find_map(variable);
    let here = session.files().current_dir();
    root.map(PathBuf::from).filter(|root| here.starts_with(root)).unwrap_or(here.to_owned())
}

pub fn add_job_summary(session: &Session, markdown: impl FnOnce() -> String) {
    let Some(path) = variable("GITHUB_STEP_SUMMARY") else { return };
    if let Err(error) = write::append(path.as_ref(), &markdown()) {
        let problem = format!("cannot write the job summary {path}: {error}");
        session.console.complain(Severity::Warning, &problem);
    }
}
