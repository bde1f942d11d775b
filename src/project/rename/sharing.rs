//! Other servers that read some of the same files through links.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::translations::read;
use crate::files::{Changes, Files, display_path, folder_of};
use crate::project::{Choices, Project};
use crate::server::locate::{PluginFolder, Request, Scope};
use crate::server::translations::{self, FOLDER};
use crate::server::{File, Server};

/// The other EliteMobs folders in sight: below the folder of the work, in a server beside this
/// one, and where the links of the changed files lead.
fn other_folders(
    files: &dyn Files,
    folder: &PluginFolder,
    changed: &FxHashSet<PathBuf>,
    work_folder: &Path,
) -> Vec<PluginFolder> {
    let mut found = Vec::new();
    if folder.absolute.starts_with(files.absolute(work_folder)) {
        found = PluginFolder::below(files, work_folder);
    }
    if let Some(servers) = folder.absolute.ancestors().nth(3).filter(|_| folder.is_in_plugins()) {
        let beside = files
            .names_in(servers)
            .into_iter()
            .map(|name| servers.join(name).join("plugins/EliteMobs"));
        found.extend(
            beside.filter(|path| files.is_folder(path)).map(|path| PluginFolder::at(files, &path)),
        );
    }
    let root = files.real_path(&folder.path);
    let outside = changed.iter().filter(|path| !path.starts_with(&root));
    found.extend(outside.filter_map(|path| PluginFolder::around(files, folder_of(path))));
    let mut seen = FxHashSet::from_iter([root]);
    found.retain(|other| seen.insert(files.real_path(&other.path)));
    found
}

/// The files of another server that know its own file of this kind and name, and that file.
fn users_of_name(
    project: &Project<'_>,
    server: &Server,
    renamed: &File,
) -> Option<(Vec<PathBuf>, PathBuf)> {
    let index = match renamed.place.is_script() {
        true => server.find_file(|file| {
            super::lua::is_power(file) && file.place.file_name() == renamed.place.file_name()
        })?,
        false => server.index.find(renamed.place.kind, renamed.place.file_name())?.file()?,
    };
    let (file, root) = (&server.files[index], &project.request.as_ref()?.folder.path);
    let mut users = Vec::from_iter(
        server.uses_of(index).iter().map(|at| server.files[at.file].place.path.clone()),
    );
    for (name, format) in translations::language_files(project.files, root) {
        let path = root.join(FOLDER).join(name);
        let rows = read(project, &path).ok().and_then(|source| translations::rows(&source, format));
        if rows.is_some_and(|rows| rows.iter().any(|row| row.belongs_to(file))) {
            users.push(path);
        }
    }
    Some((users, file.place.path.clone()))
}

/// Refuses changes of which another server would see only a part: the new name without its
/// references, or the other way round.
pub(super) fn check(
    project: &Project<'_>,
    renamed: &File,
    changes: &Changes,
    work_folder: &Path,
) -> Result<(), String> {
    let (files, Some(request)) = (project.files, &project.request) else { return Ok(()) };
    let changed: FxHashSet<PathBuf> = changes.keys().map(|path| files.real_path(path)).collect();
    let is_changed = |path: &Path| changed.contains(&files.real_path(path));
    let has_links = |project: &Project<'_>, folder: &Path| {
        let translations = folder.join(FOLDER);
        project.has_links()
            || files.walk(&translations, |_| false).iter().any(|found| found.entry.is_link)
    };
    let choices = Choices { no_config: true, ..Choices::default() };
    for folder in other_folders(files, &request.folder, &changed, work_folder) {
        let whole = Some(Request::whole(folder.clone()));
        let Ok(mut other) = Project::open(files, whole, Scope::Everything, &choices) else {
            continue;
        };
        if !has_links(project, &request.folder.path) && !has_links(&other, &folder.path) {
            continue;
        }
        other.options = project.options.clone();
        let Some((users, file)) = users_of_name(&other, &other.load(), renamed) else { continue };
        if let Some(user) = users.iter().find(|user| is_changed(user) != is_changed(&file)) {
            return Err(format!(
                "{} shares files with this server through a link, and there {} would no longer find {}. Give each server its own copy first, or rename by hand in both",
                display_path(&folder.path),
                display_path(user),
                renamed.place.file_name()
            ));
        }
    }
    Ok(())
}
