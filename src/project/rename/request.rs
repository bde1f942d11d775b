//! From the names that the user typed to the file that is meant.

use std::path::{Path, PathBuf};

use super::{Rename, is_known_by_name, stem_of};
use crate::files::{Files, display_path, folder_of};
use crate::game::lua::Role;
use crate::lint::wording::{code, one_of};
use crate::project::{Choices, Project, lookup};
use crate::server::locate::PluginFolder;
use crate::server::{FileId, Kind, Server};

pub struct RenameRequest {
    /// The file, by its path or its bare name.
    pub old: String,
    /// Its new name, with or without `.yml`.
    pub new: String,
}

impl RenameRequest {
    /// The old name as a path, unless it is a bare name.
    fn path(&self, files: &dyn Files) -> Option<PathBuf> {
        let path = self.old.replace('\\', "/");
        (path.contains('/') || files.is_file(Path::new(&path))).then(|| path.into())
    }

    /// The paths to open for [`plan`](Self::plan). None stands for a search of the current folder.
    pub fn folders(&self, files: &dyn Files, choices: &Choices) -> Result<Vec<PathBuf>, String> {
        let chosen = choices.named_server(files)?;
        let Some(path) = self.path(files) else {
            return Ok(Vec::from_iter(chosen.as_ref().map(as_argument)));
        };
        let name = display_path(&path);
        files.entry(&path).map_err(|_| format!("cannot read {name}: there is no such file"))?;
        let folder = PluginFolder::around(files, folder_of(&path)).ok_or_else(|| {
            format!("{name} lies in no EliteMobs folder, so its references cannot be found")
        })?;
        if chosen.is_some_and(|chosen| chosen.absolute != folder.absolute) {
            return Err(format!("{name} does not lie in the folder that --server names"));
        }
        Ok(vec![as_argument(&folder)])
    }

    /// Plans the rename in the project that holds the file, or says why it is refused.
    pub fn plan(&self, files: &dyn Files, projects: &[Project<'_>]) -> Result<Rename, String> {
        if projects.iter().flat_map(|project| &project.request).any(|request| request.is_loose) {
            return Err("there is no EliteMobs folder here, so references cannot be found; name it with --server".into());
        }
        let servers: Vec<Server> = projects.iter().map(Project::load).collect();
        let (server, file) = match self.path(files) {
            Some(path) => find_by_path(files, &servers, &path)?,
            None => find_by_name(&servers, &self.old)?,
        };
        projects[server].rename(&servers[server], file, &self.new, Path::new(""))
    }
}

fn as_argument(folder: &PluginFolder) -> PathBuf {
    if folder.path.as_os_str().is_empty() { ".".into() } else { folder.path.clone() }
}

/// The index of the server that holds this file, and the file's index there.
fn find_by_path(
    files: &dyn Files,
    servers: &[Server],
    path: &Path,
) -> Result<(usize, FileId), String> {
    let wanted = files.absolute(path);
    for (at, server) in servers.iter().enumerate() {
        if let Some(index) = server.find_file(|file| files.absolute(&file.place.path) == wanted) {
            return Ok((at, index));
        }
    }
    Err(format!("{} is not an item or content file, so its name cannot change", display_path(path)))
}

/// The index of the server that holds the one file with this name, and the file's index there.
fn find_by_name(servers: &[Server], name: &str) -> Result<(usize, FileId), String> {
    let kinds = Vec::from_iter(Kind::ALL.iter().copied().filter(|kind| is_known_by_name(*kind)));
    let found = lookup::by_name(servers, &kinds, name);
    let indices = |found: &lookup::Found<'_>| {
        servers
            .iter()
            .position(|server| std::ptr::eq(server, found.server))
            .zip(found.target.file())
    };
    let mut files = Vec::from_iter(found.iter().filter_map(indices));
    // A Lua power answers to its `.yml` name too, and takes that file along.
    let script_name = format!("{}.lua", stem_of(name.trim()));
    for (at, server) in servers.iter().enumerate() {
        for (index, file) in server.each_file() {
            if file.place.script_role() == Some(Role::Power)
                && file.place.file_name() == script_name
            {
                files.retain(|&(other, found)| {
                    other != at || server.files[found].place.kind != Kind::Power
                });
                files.push((at, index));
            }
        }
    }
    match &files[..] {
        [] if found.is_empty() => Err(lookup::unknown(servers, &kinds, name)),
        [] => Err(format!("{} is built into the plugin, so it cannot be renamed", code(name))),
        [only] => Ok(*only),
        several => {
            let paths = several
                .iter()
                .map(|&(server, file)| servers[server].files[file].place.display_path());
            let paths = one_of(&Vec::from_iter(paths));
            Err(format!("several files are called {}; give the path of one: {paths}", code(name)))
        }
    }
}
