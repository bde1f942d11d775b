//! Opens the packs that a user names, and those that wait in a server's `imports/`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::config::Config;
use super::{Choices, OpenError, Project};
use crate::files::{Changes, Files, display_path};
use crate::lint::{Finding, Severity};
use crate::server::locate::{PluginFolder, Request, Scope};
use crate::server::pack::{self, IfRejected, Pack};

/// Imports the waiting packs into the projects, and adds the named ones.
/// Returns a sentence for each named pack that is refused.
pub fn open<'a>(
    files: &'a dyn Files,
    projects: &mut Vec<Project<'a>>,
    named: &[PathBuf],
    choices: &Choices,
) -> Result<Vec<String>, OpenError> {
    // A folder with a `pack.meta` was found as a plugin folder, and is opened again as a pack.
    let found: Vec<PathBuf> =
        projects.iter().filter_map(Project::as_pack).map(Path::to_owned).collect();
    projects.retain(|project| project.as_pack().is_none());
    for project in projects.iter_mut() {
        project.import_waiting(None);
    }
    let waiting = projects.iter().flat_map(Project::selected_packs);
    let mut opened: BTreeSet<PathBuf> = waiting.map(|path| files.absolute(path)).collect();
    let mut problems = Vec::new();
    for path in found.iter().chain(named) {
        if !opened.insert(files.absolute(path)) {
            continue;
        }
        match read(files, path) {
            Ok(pack) => projects.push(Project::of_pack(files, pack, choices)?),
            Err(problem) => problems.push(problem),
        }
    }
    Ok(problems)
}

/// Reads a pack, or returns a sentence that says why not.
pub fn read(files: &dyn Files, path: &Path) -> Result<Pack, String> {
    Pack::read(files, path)
        .map_err(|why| format!("{} was not checked: {why}. {}", display_path(path), why.cure()))
}

/// Takes out the changes to files in zips, and returns a sentence for each such zip.
pub fn spare_zips(files: &dyn Files, changes: &mut Changes) -> Vec<String> {
    let zip_around = |path: &PathBuf| pack::zip_around(files, path).map(display_path);
    let mut zips: Vec<String> = changes.keys().filter_map(zip_around).collect();
    changes.retain(|path, _| zip_around(path).is_none());
    zips.dedup();
    zips.iter().map(|zip| left_alone(zip)).collect()
}

/// A sentence for each of these findings that says that a pack, or a part of it, is not imported.
pub(super) fn lost_parts(findings: &[Finding]) -> Vec<String> {
    let mut sentences = Vec::new();
    for Finding { severity, file, draft, .. } in findings {
        if *severity == Severity::Error && file.is_pack_part() {
            let path = file.place.display_path();
            sentences.push(format!("{path}: {}. {}", draft.message, draft.advice()));
        }
    }
    sentences
}

fn left_alone(zip: &str) -> String {
    format!(
        "{zip} was left as it is: em-items never changes a zip. Unpack it, and run this on the folder."
    )
}

impl<'a> Project<'a> {
    /// Opens the pack over the chosen server, else over the one in which it waits, else by itself.
    fn of_pack(files: &'a dyn Files, pack: Pack, choices: &Choices) -> Result<Self, OpenError> {
        let waiting_in = || Some(PluginFolder::at(files, &pack::waits_in(files, &pack.path)?));
        let server = choices.named_server(files)?.or_else(waiting_in);
        let folder = server.clone().unwrap_or_else(|| PluginFolder::at(files, &pack.path));
        let request = Request::context_only(folder);
        let nearest = || Config::find(files, &files.absolute(&pack.path));
        let choices =
            Choices { config: choices.config.clone().or_else(nearest), ..choices.clone() };
        let mut project = Project::open(files, Some(request), Scope::Everything, &choices)?;
        if server.is_some() {
            project.import_waiting(Some(&pack.path));
        }
        let server = server.map(|folder| folder.path);
        project.import(pack, server.as_deref(), IfRejected::LoadAnyway);
        Ok(project)
    }

    /// Imports the packs in the folder's `imports/`, as the next start does.
    pub(super) fn import_waiting(&mut self, except: Option<&Path>) {
        if let Some(request) = self.request.as_ref().filter(|request| !request.is_loose) {
            self.listing.import_waiting(self.files, request, except);
        }
    }

    /// Imports a pack, and selects all of its files.
    pub(super) fn import(&mut self, pack: Pack, server: Option<&Path>, if_rejected: IfRejected) {
        self.listing.import(self.files, pack, server, if_rejected, |_| true);
    }

    /// The packs of which something is checked.
    pub(super) fn selected_packs(&self) -> BTreeSet<&Path> {
        let selected = self.listing.reported();
        let with_places = selected.filter_map(|place| Some(&place.import.as_ref()?.pack));
        let whole = self.listing.whole_packs.iter().map(|pack| &pack.path);
        with_places.chain(whole).map(PathBuf::as_path).collect()
    }

    /// A sentence for each error about a part of a pack that is not loaded.
    pub fn lost_pack_parts(&self) -> Vec<String> {
        if !self.listing.pack_parts.iter().any(|part| part.selected) {
            return Vec::new();
        }
        let server = self.load();
        let (linter, mut sentences) = (self.linter(&server), Vec::new());
        for part in server.pack_parts.iter().filter(|part| part.place.selected) {
            sentences.extend(lost_parts(&linter.check(part)));
        }
        sentences
    }

    /// Its folder, if that was asked for as a whole and has a `pack.meta`.
    fn as_pack(&self) -> Option<&Path> {
        let request =
            self.request.as_ref().filter(|request| request.covers(&request.folder.absolute))?;
        pack::is_pack(self.files, &request.folder.path).then_some(&request.folder.path)
    }
}
