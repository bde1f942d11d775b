//! What a CI system around this run offers and expects.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::console::{is_in_github_actions, variable};
use super::session::Session;
use crate::host::write;
use crate::lint::Severity;
use crate::server::Server;

/// Where CI paths start: the nearest git checkout that holds all checked files.
pub fn checkout(session: &Session, servers: &[Server]) -> PathBuf {
    let files = session.files();
    // Files are listed in order, so a folder that holds the first and the last holds them all.
    let reported = servers.iter().map(Server::reported);
    let ends = reported.flat_map(|files| [files.first().copied(), files.last().copied()]);
    let paths: Vec<PathBuf> = ends.flatten().map(|file| files.absolute(&file.place.path)).collect();
    let mut above = paths.first().into_iter().flat_map(|path| path.ancestors().skip(1));
    // In a worktree or a submodule, `.git` is a file.
    let root = above.find(|folder| {
        paths.iter().all(|path| path.starts_with(folder)) && files.exists(&folder.join(".git"))
    });
    root.map_or_else(|| repository(session), Path::to_owned)
}

/// Where CI paths start without a checkout: the job's folder if the run is inside it, else here.
pub fn repository(session: &Session) -> PathBuf {
    let files = session.files();
    let here = files.current_dir();
    let named = ["GITHUB_WORKSPACE", "CI_PROJECT_DIR"].into_iter().find_map(variable);
    // The variable may reach the folder through a link, or spell it in another way.
    let job_folder = named.map(|folder| files.real_path(folder.as_ref()));
    let root = job_folder.and_then(|job| here.ancestors().find(|up| files.real_path(up) == job));
    root.unwrap_or(here).to_owned()
}

/// Keeps GitHub from running a patch's text as commands, and leaves that text as it is.
/// `git apply` and `patch` skip the two lines around it.
pub fn fenced(patch: &str) -> Cow<'_, str> {
    if !is_in_github_actions() || !(patch.contains("::") || patch.contains("##[")) {
        return patch.into();
    }
    // No text can hold its own hash, so none can end the fence early.
    let token: String = Sha256::digest(patch).iter().map(|byte| format!("{byte:02x}")).collect();
    format!("::stop-commands::{token}\n{patch}::{token}::\n").into()
}

pub fn add_job_summary(session: &Session, markdown: impl FnOnce() -> String) {
    let Some(path) = variable("GITHUB_STEP_SUMMARY") else { return };
    if let Err(error) = write::append(path.as_ref(), &markdown()) {
        let problem = format!("cannot write the job summary {path}: {error}");
        session.console.complain(Severity::Warning, &problem);
    }
}
