//! Searches a folder for EliteMobs folders, and keeps a list of what it passes over.

use std::path::{Path, PathBuf};

use super::folders::PluginFolder;
use super::signs::{self, PLUGIN_NAME, PLUGINS, is_named, is_plugin_folder};
use crate::files::{Files, Form};

/// A server's or a build's folders, which are large and seldom hold a plugin's.
const BULK: [&str; 10] = [
    "cache",
    "crash-reports",
    "exports",
    "libraries",
    "logs",
    "node_modules",
    "playerdata",
    "region",
    "target",
    "versions",
];
/// Nobody expects these to be searched.
const TOOLS: [&str; 6] = [".git", ".github", ".idea", ".venv", ".vscode", "node_modules"];

/// Why something was not checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Omission {
    /// It looks like content, and lies in `plugins` beside the folder that the server reads.
    BesideThePlugin,
    /// Another server or a copy, in a run that changes files.
    NotLive,
    OtherPlugin,
    /// A file that the plugin has no use for.
    Foreign,
    Unreadable,
    Link,
    Hidden,
    /// A world, or a folder with a name in [`BULK`].
    Bulk,
}

/// A file or folder that was not checked.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PassedOver {
    pub why: Omission,
    pub path: PathBuf,
}

impl PassedOver {
    /// Its EliteMobs folder, if it is a server that a search did not enter.
    pub fn server(&self, files: &dyn Files) -> Option<PluginFolder> {
        let is_unentered = matches!(self.why, Omission::Link | Omission::Hidden);
        (is_unentered && holds_a_server(files, &self.path))
            .then(|| PluginFolder::at(files, &self.path.join(PLUGINS).join(PLUGIN_NAME)))
    }
}

/// The result of a search.
#[derive(Default)]
pub struct Search {
    pub found: Vec<PluginFolder>,
    pub passed_over: Vec<PassedOver>,
}

fn holds_a_server(files: &dyn Files, folder: &Path) -> bool {
    is_plugin_folder(files, &files.absolute(&folder.join(PLUGINS).join(PLUGIN_NAME)))
}

/// Why a search does not enter a folder.
pub(super) fn reason_to_skip(files: &dyn Files, folder: &Path) -> Option<Omission> {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    if name.starts_with('.') {
        return Some(Omission::Hidden);
    }
    if files.is_link(folder) {
        // Following any other link could loop, or leave the repository.
        let is_ours = |path: &Path| is_plugin_folder(files, &files.absolute(path));
        let leads_to_ours = (is_named(folder, PLUGIN_NAME) && is_ours(folder))
            || (is_named(folder, PLUGINS) && is_ours(&folder.join(PLUGIN_NAME)));
        return (!leads_to_ours).then_some(Omission::Link);
    }
    let is_bulk = BULK.contains(&name.as_ref()) || files.exists(&folder.join("level.dat"));
    (is_bulk && !holds_a_server(files, folder)).then_some(Omission::Bulk)
}

/// Whether a skipped folder need not be named. Every server has worlds and caches, and naming them
/// would bury what matters.
fn is_routine_skip(files: &dyn Files, parent: &Path, folder: &Path, why: Omission) -> bool {
    let is_in_server =
        signs::is_server_root(files, parent) || files.is_folder(&parent.join(PLUGINS));
    let is_usual = TOOLS.iter().any(|name| folder.ends_with(name))
        || (is_in_server && matches!(why, Omission::Bulk | Omission::Hidden));
    let shows_content =
        |path: &Path| holds_a_server(files, path) || is_plugin_folder(files, &files.absolute(path));
    is_usual
        && !shows_content(folder)
        && !subfolders(files, folder).unwrap_or_default().iter().any(|path| shows_content(path))
}

/// A folder's subfolders, sorted. `None` if it cannot be read.
fn subfolders(files: &dyn Files, folder: &Path) -> Option<Vec<PathBuf>> {
    let entries = files.list(folder).ok()?.into_iter();
    let folders = entries.filter(|(_, entry)| entry.form == Form::Folder);
    let mut paths: Vec<PathBuf> = folders.map(|(name, _)| folder.join(name)).collect();
    paths.sort();
    Some(paths)
}

impl Search {
    /// Searches at and below a folder, without entering worlds or other plugins' data.
    pub fn of(files: &dyn Files, folder: &Path) -> Search {
        let mut search = Search::default();
        search.visit(files, folder, None);
        search
    }

    /// Searches one folder and those below it. `outer` is the absolute path of the plugin folder
    /// around it.
    fn visit(&mut self, files: &dyn Files, folder: &Path, outer: Option<&Path>) {
        let absolute = files.absolute(folder);
        let is_found = match outer {
            Some(outer) => signs::stands_apart(files, outer, &absolute),
            None => is_plugin_folder(files, &absolute),
        };
        if is_found {
            self.found.push(PluginFolder::at(files, folder));
        }
        let Some(children) = subfolders(files, folder) else {
            // Within a plugin folder, it gets a finding.
            if outer.is_none() && !is_found {
                self.pass_over(folder, Omission::Unreadable);
            }
            return;
        };
        let holds_plugins = !is_found && signs::holds_plugins(files, &absolute);
        let outer = if is_found { Some(absolute.as_path()) } else { outer };
        for child in children {
            let name = Path::new(child.file_name().unwrap_or_default());
            let belongs_to_plugin = || {
                signs::is_in_section(files, folder, name) || signs::is_in_store(files, folder, name)
            };
            if holds_plugins && !is_named(&child, PLUGIN_NAME) {
                let is_misplaced = signs::sections().any(|section| name == Path::new(section))
                    || is_plugin_folder(files, &files.absolute(&child));
                if is_misplaced {
                    self.pass_over(&child, Omission::BesideThePlugin);
                }
            } else if !(is_found && belongs_to_plugin()) {
                match reason_to_skip(files, &child) {
                    None => self.visit(files, &child, outer),
                    Some(why) if is_routine_skip(files, folder, &child, why) => {}
                    Some(why) => self.pass_over(&child, why),
                }
            }
        }
    }

    fn pass_over(&mut self, path: &Path, why: Omission) {
        self.passed_over.push(PassedOver { why, path: path.to_owned() });
    }
}
