//! Opens the packs that a user names, and those that wait in a server's `imports/`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::config::Config;
use super::{Choices, OpenError, Project};
use crate::files::{Changes, Files, shown};
use crate::server::locate::{PluginFolder, Request, Scope};
use crate::server::pack::{self, Pack};

/// Imports the waiting packs into the projects, and adds the named ones.
/// Returns a sentence for each named pack that is refused.
pub fn open<'a>(
    files: &'a dyn Files,
    projects: &mut Vec<Project<'a>>,
    named: &[PathBuf],
    choices: &Choices,
) -> Result<Vec<String>, OpenError> {
    projects.iter_mut().for_each(|project| project.import_waiting(None));
    let mut problems = Vec::new();
    for path in named {
        if projects.iter().any(|project| project.has_selected_pack(path)) {
            continue;
        }
        match read(files, path) {
            Ok(pack) => projects.push(Project::of_pack(files, pack, choices)?),
            Err(problem) => problems.push(problem),
        }
    }
    Ok(problems)
}

/// The pack, or a sentence that says why not.
pub fn read(files: &dyn Files, path: &Path) -> Result<Pack, String> {
    Pack::read(files, path)
        .map_err(|why| format!("{} was not checked: {why}. {}", shown(path), why.cure()))
}

/// Takes out the changes to files in zips, and returns a sentence for each such zip.
pub fn spare_zips(files: &dyn Files, changes: &mut Changes) -> Vec<String> {
    let mut zips: Vec<String> = Vec::new();
    changes
        .retain(|path, _| pack::zip_around(files, path).map(|zip| zips.push(shown(zip))).is_none());
    zips.dedup();
    zips.iter().map(|zip| left_alone(zip)).collect()
}

fn left_alone(zip: &str) -> String {
    format!(
        "{zip} was left as it is: em-items never changes a zip. Unpack it, and run this on the folder."
    )
}

impl<'a> Project<'a> {
    /// The pack over the chosen server, else over the one in which it waits, else by itself.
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
        project.import(pack, server.as_deref());
        Ok(project)
    }

    pub(super) fn import_waiting(&mut self, except: Option<&Path>) {
        if let Some(request) = self.request.as_ref().filter(|request| !request.is_loose) {
            self.listing.import_waiting(self.files, request, except);
        }
    }

    pub(super) fn import(&mut self, pack: Pack, server: Option<&Path>) {
        self.listing.import(self.files, pack, server, |_| true);
    }

    /// For each zip that is checked, a sentence that says that it is not changed.
    pub fn zips(&self) -> Vec<String> {
        let packs: BTreeSet<&Path> = self.selected_packs().collect();
        let zips = packs.into_iter().filter(|path| pack::is_zip(self.files, path));
        zips.map(|zip| left_alone(&shown(zip))).collect()
    }

    fn selected_packs(&self) -> impl Iterator<Item = &Path> {
        let selected = self.listing.places.iter().filter(|place| place.selected);
        selected.filter_map(|place| pack::zip_around(self.files, &place.path))
    }

    fn has_selected_pack(&self, path: &Path) -> bool {
        let wanted = self.files.absolute(path);
        self.selected_packs().any(|pack| self.files.absolute(pack) == wanted)
    }
}
