//! Which of several folders a command that changes files is meant for.

use std::path::Path;

use rustc_hash::FxHashSet;

use crate::files::{Files, display_path, folder_of};
use crate::server::locate::{PluginFolder, Request, is_set_aside, signs};

/// Of the folders that a search of `start` found, the one that is live, if anything says so.
pub fn among<'f>(
    files: &dyn Files,
    start: &Path,
    found: &'f [PluginFolder],
) -> Option<&'f PluginFolder> {
    let start = files.absolute(start);
    let the_only = |applies: &dyn Fn(&PluginFolder) -> bool| {
        let mut matching = found.iter().filter(|folder| applies(folder));
        matching.next().filter(|_| matching.next().is_none())
    };
    let is_in_server = |folder: &PluginFolder| {
        folder.is_in_plugins()
            && signs::is_server_root(files, folder_of(folder_of(&folder.absolute)))
    };
    // The start is this folder's server, or that server's `plugins`.
    let is_started_from = |folder: &PluginFolder| {
        folder.is_in_plugins() && folder.absolute.ancestors().take(3).any(|above| above == start)
    };
    let is_near = |folder: &PluginFolder| folder.absolute == start || is_started_from(folder);
    match found.iter().any(is_in_server) {
        true => the_only(&|folder| is_in_server(folder) && is_near(folder))
            .or_else(|| the_only(&|folder| is_in_server(folder) || is_near(folder))),
        false => the_only(&is_near).or_else(|| the_only(&|_| true)),
    }
}

/// Takes out and returns what lies in or beside a live folder of the same run, and the backups in
/// its server. A `*` names such copies too.
pub fn extract_copies(requests: &mut Vec<Request>) -> Vec<Request> {
    let is_live = |request: &Request| !request.is_loose && request.folder.is_in_plugins();
    let live = requests.iter().filter(|request| is_live(request));
    let plugins: FxHashSet<_> =
        live.map(|request| folder_of(&request.folder.absolute).to_owned()).collect();
    let is_copy = |request: &mut Request| {
        let path = &request.folder.absolute;
        let is_backup_in = |root: &Path| {
            plugins.contains(&root.join("plugins"))
                && path.strip_prefix(root).is_ok_and(|inside| is_set_aside(&display_path(inside)))
        };
        (!is_live(request) && path.ancestors().any(|above| plugins.contains(above)))
            || path.ancestors().any(is_backup_in)
    };
    requests.extract_if(.., is_copy).collect()
}
